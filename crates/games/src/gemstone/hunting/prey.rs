//! What the character does to one creature, by the page of their attack.

use endroll_formulas::Named;
use endroll_formulas::gemstone::Creature;
use endroll_model::field::{Change, Changes, Inputs};
use endroll_model::figure::{Answer, FigureSpec};
use endroll_model::link::Link;
use endroll_model::page::Page;

use super::fields::{METHOD, Method};
use crate::gemstone::defense::ListedDefense;
use crate::gemstone::{character, target, unarmed, warding, weapon};

pub(super) struct Prey {
    pub(super) hit_chance: Answer,
    /// Irrelevant for a spell, whose damage is not modeled.
    pub(super) seconds: Answer,
    /// What to doubt about the creature's defense. It may be empty.
    pub(super) doubt: String,
    /// Opens this very fight.
    pub(super) link: Link,
}

impl Prey {
    /// `own` is what the player has measured of the creature, which wins over the tables.
    pub(super) fn new(hunter: &Inputs, creature: &Creature, own: Option<&Inputs>) -> Self {
        let (page, hit_chance, seconds): (&'static Page, &FigureSpec, Option<&FigureSpec>) = match hunter.get(&METHOD) {
            Method::Unarmed => (&unarmed::PAGE, &unarmed::figures::HIT_CHANCE, Some(&unarmed::figures::SECONDS_MEAN)),
            Method::Weapon => (&weapon::PAGE, &weapon::figures::HIT_CHANCE, Some(&weapon::figures::SECONDS_MEAN)),
            Method::Spell => (&warding::PAGE, &warding::figures::HIT_CHANCE, None),
        };
        let mut keys: Changes = typed(page, hunter).collect();
        keys.extend(own.into_iter().flat_map(|own| typed(page, own)).filter(|(field, _)| field.is_target()));
        keys.push(target::CREATURE.to(creature.id));
        keys.extend(seconds.map(|_| character::unaimed()));
        let link = Link::with(page, &keys);
        let evaluation = page.evaluate(&link.inputs());
        let seconds = seconds.map(|seconds| evaluation.figure(seconds)).unwrap_or_default();
        Self {
            hit_chance: evaluation.figure(hit_chance),
            seconds,
            doubt: doubt(hunter.get(&METHOD), &link.inputs()),
            link,
        }
    }
}

/// The defense that this kind of attack meets.
pub(super) fn defense(method: Method) -> &'static ListedDefense {
    match method {
        Method::Unarmed => &unarmed::fields::DEFENSE,
        Method::Weapon => &weapon::fields::DEFENSE,
        Method::Spell => &warding::fields::DEFENSE,
    }
}

fn doubt(method: Method, fight: &Inputs) -> String {
    let defense = defense(method);
    let borrowed = warding::fields::borrowed_circle(fight).filter(|_| method == Method::Spell);
    let far_off = defense
        .far_off(fight)
        .map(|other| format!("{} {} on the test server", defense.field.label, target::range(other)));
    borrowed.map(|circle| format!("TD borrowed from {}", circle.name())).or(far_off).unwrap_or_default()
}

fn typed(page: &Page, inputs: &Inputs) -> impl Iterator<Item = Change> {
    page.all_fields().filter_map(|field| Some(field.to(inputs.typed(field)?.clone())))
}
