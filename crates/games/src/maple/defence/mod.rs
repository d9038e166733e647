//! `#/maple/defence`: what one monster does to the character.

pub(super) mod attacks;
pub mod fields;
pub mod figures;
mod layout;
mod report;

use std::cell::OnceCell;

use endroll_formulas::maple::{Defender, Monster, MonsterAttack, Taken};
use endroll_formulas::odds::Kill;
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::{Inputs, Value};
use endroll_model::figure::Goal;
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;

pub(super) use self::layout::DEFENSE;
use super::monster;

pub static PAGE: Page = Page {
    question: "Will I survive it?",
    summary: "What a monster's touch and spells do to you, how often you dodge, and the HP that always survives a hit.",
    fields: super::FIELDS,
    rows: super::ROWS,
    uses: fields::is_used,
    examples: &[
        Example {
            name: "Fighter and Hector",
            keys: "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&booster=20&skill=1001004\
                   &hp=2600&wdef=280&mdef=50&monster=5130104",
        },
        Example {
            name: "Night Lord and Skelosaurus",
            keys: "job=412&level=130&weapon=claw&speed=4&dex=120&luk=640&atk=120&weapon_mastery=20&critical=30\
                   &nimble_body=20&shadow_shifter=30&skill=4121007&hp=3800&wdef=380&mdef=120&monster=8190004",
        },
        Example {
            name: "Priest with Magic Guard",
            keys: "job=231&level=90&weapon=wand&int=420&luk=93&magic=560&magic_guard=20&invincible=20&skill=2311004\
                   &hp=1400&wdef=250&mdef=620&monster=9400013",
        },
    ],
    questions: &[
        Question::new("HP to survive 2 hits", &fields::HP.spec, &figures::HITS_SURVIVED.spec, Goal::AtLeast(2.0)),
        Question::new("HP to survive 3 hits", &fields::HP.spec, &figures::HITS_SURVIVED.spec, Goal::AtLeast(3.0)),
        Question::new(
            "Weapon defense to take 1 from a touch",
            &fields::WDEF.spec,
            &figures::TAKEN_MAX.spec,
            Goal::AtMost(1.0),
        )
        .when(|inputs| inputs.is_on(&monster::WATK))
        .setting(|| vec![fields::HIT_BY.to(Value::of(MonsterAttack::Touch))]),
        Question::new(
            "Avoidability to dodge half",
            &fields::AVOID.spec,
            &figures::DODGE_CHANCE.spec,
            Goal::AtLeast(0.5),
        ),
    ],
    layout: layout::LAYOUT,
    ..Page::new("maple/defence", &super::GAME, "Defense", PageKind::Calculator(&figures::ALL))
};

pub struct Defence {
    inputs: Inputs,
    defender: Defender,
    monster: Monster,
    hp: Option<u32>,
    /// The attack that the figures are for, if the monster has it.
    taken: Option<Taken>,
    /// Whether the chosen attack leaves 1 HP, in place of dealing damage.
    is_deadly: bool,
    death: OnceCell<Kill>,
}

impl Defence {
    /// `None` for a typed monster with no accuracy, which would otherwise look easy to dodge.
    fn dodge_chance(&self) -> Option<f64> {
        let is_known = monster::picked(&self.inputs).is_some() || self.inputs.typed(&monster::ACCURACY).is_some();
        self.taken.as_ref().filter(|_| is_known).map(|taken| taken.dodge_chance)
    }

    /// How many attacks the typed HP lasts.
    fn death(&self) -> Option<&Kill> {
        self.dodge_chance()?;
        let (taken, hp) = self.taken.as_ref().zip(self.hp)?;
        Some(self.death.get_or_init(|| taken.attacks_to_die(hp)))
    }
}

impl Calculation for Defence {
    fn new(inputs: &Inputs) -> Self {
        let (defender, monster) = (fields::defender(inputs), monster::monster(inputs));
        let numbered =
            inputs.get(&fields::ATTACK).map(|number| monster.moves().into_iter().find(|it| it.number == Some(number)));
        let taken = match (numbered, inputs.get(&fields::HIT_BY)) {
            (Some(used), _) => used.and_then(|used| defender.hit_by_move(&monster, &used)),
            (None, Some(kind)) => defender.hit_by(&monster, kind),
            (None, None) => defender.strongest_hit_by(&monster),
        };
        let is_deadly = numbered.flatten().is_some_and(|used| used.deadly);
        let hp = inputs.get(&fields::HP);
        Self { inputs: inputs.clone(), defender, monster, hp, taken, is_deadly, death: OnceCell::new() }
    }

    fn report(&self) -> Report {
        report::quick(self)
    }

    fn slow_report(&self) -> Report {
        report::slow(self)
    }

    fn damage(&self) -> Option<Damage> {
        let taken = self.taken.as_ref()?;
        Some(Damage::new("HP lost", taken.dist(), 1.0 - self.dodge_chance().unwrap_or(0.0)))
    }
}
