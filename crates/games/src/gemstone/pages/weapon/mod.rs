//! `#/gemstone/weapon`: weapons, bows and bolts.

mod advice;
pub mod figures;
mod layout;
mod report;

use std::cell::OnceCell;

use endroll_formulas::gemstone::advice::Method;
use endroll_formulas::gemstone::weapon::{self, Hit, Outcome};
use endroll_formulas::gemstone::{Adventurer, Armor, Foe, KillTime, Need, NoFight};
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::{Field, Inputs, Needs, Role};
use endroll_model::figure::{Answer, Goal};
use endroll_model::job::Job;
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;
use endroll_model::specs;

use super::common::cases::Cases;
use super::common::roll::{BODY_PART, BONUS, DIE};
use super::common::timing::Timed;
use crate::gemstone::GAME;
use crate::gemstone::character::{
    AS, AVD, DS, METHOD, NO_HIT, UNAIMED, WEAPON, adventurer, ask, fitting_armors, foe, why_not,
};
use crate::gemstone::target::{self, TARGET_ARMOR, TARGET_HP};

pub static PAGE: Page = Page {
    short_title: "Weapons",
    question: "How fast does my weapon or bolt kill?",
    summary: "AS against DS: your damage and time to kill, the fastest weapon or bolt, and whether to aim.",
    blank: || vec![BODY_PART.to(UNAIMED)],
    suits: |inputs| inputs.get(&METHOD) == Method::Weapon,
    examples: &[
        Example {
            name: "The wiki's battlesword",
            keys: "as=195&ds=49&roll=4&weapon=two-handed-sword&target_asg=10&body_part=hand",
        },
        Example {
            name: "Warrior and troll",
            keys: "level=30&weapon=broadsword&edged_ranks=64&maneuvers=32&ambush=32&str_bonus=25&dex_bonus=10&agi_bonus=10\
                   &enchant=20&as_bonus=40&asg=16&armor_ranks=70&left=shield-large&creature=hunter-troll&body_part=unaimed",
        },
        Example {
            name: "Dagger to the eye",
            keys: "as=340&weapon=dagger&creature=moor-witch&body_part=eye&weighting=15&aim=eye&hidden=1&ambush=70\
                   &maneuvers=35&dex_bonus=25&agi_bonus=20",
        },
        Example {
            name: "Long bow",
            keys: "level=30&weapon=long-bow&ranged_ranks=62&perception=62&ambush=31&dex_bonus=25&str_bonus=20&enchant=20\
                   &creature=hunter-troll&body_part=unaimed",
        },
        Example {
            name: "Fire bolt",
            keys: "level=30&weapon=minor-fire-906&spell_aiming=62&dex_bonus=25&ranks.wizard=30&ranks.major-elemental=20\
                   &ranks.minor-elemental=25&lore.fire=20&spells=425,513&creature=cyclops&body_part=unaimed",
        },
    ],
    questions: &[
        Question::new("AS to never miss", &AS.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("AS to hit 95%", &AS.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(0.95)),
        Question::new("Highest DS I never miss", &DS.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("DS that I cannot be hit at", &DS.spec, &figures::HIT_CHANCE.spec, Goal::AtMost(0.0)),
        Question::new("AS for half my hits to kill", &AS.spec, &figures::FATAL_CHANCE.spec, Goal::AtLeast(0.5))
            .when(|inputs| inputs.get(&WEAPON).is_some()),
        Question::new("AS to kill in 20 s", &AS.spec, &figures::SECONDS_MEAN.spec, Goal::AtMost(20.0))
            .when(|inputs| inputs.get(&TARGET_HP).is_some()),
    ],
    layout: layout::LAYOUT,
    ..Page::new("gemstone/weapon", &GAME, "Weapons and bolts", PageKind::Calculator(&figures::ALL))
};

pub static DF: Field<Option<f64>> = Field::decimal("df", "Damage factor", 0.0, 9.999, 3)
    .help("The raw damage of each point of endroll above 100, such as 0.45. The weapon fills it in, before any lore.")
    .step(0.025)
    .auto(|inputs| Some((inputs.get(&WEAPON)?.df(inputs.get(&TARGET_ARMOR)?) as f64 / 1000.0).into()))
    .role(Role::Given)
    .cleared_by(specs![WEAPON]);

pub struct Swing {
    inputs: Inputs,
    adventurer: Adventurer,
    foe: Foe,
    /// The blow on show.
    blow: Cases<Outcome>,
    time: OnceCell<Result<KillTime, NoFight>>,
}

impl Swing {
    /// A figure of a hit, which is `None` where the damage type is unknown.
    fn of_hit(&self, read: fn(&Hit) -> Option<f64>) -> impl Fn(&Outcome) -> Answer {
        move |outcome| match &outcome.hit {
            Some(hit) => read(hit).ok_or_else(|| ask(&self.inputs, Need::DamageType)).into(),
            None if outcome.df.is_some() => Answer::missing(NO_HIT),
            None => Answer::Needs(ask(&self.inputs, Need::Weapon)),
        }
    }

    /// Counts a miss as 0.
    fn per_attack(&self, read: fn(&Hit) -> Option<f64>) -> Answer {
        self.blow.answer(|outcome| match (self.of_hit(read)(outcome), outcome.endrolls.hit_chance()) {
            (_, 0.0) => Answer::Is(0.0),
            (Answer::Is(mean), hit_chance) => Answer::Is(mean * hit_chance),
            (missing, _) => missing,
        })
    }

    /// A figure of the character alone. It needs no target, but a way of fighting that the game allows.
    fn of_adventurer(&self, read: impl Fn(&Adventurer) -> Result<Answer, Need>) -> Answer {
        let allowed = self.adventurer.conflict().map_or(Ok(()), |conflict| Err(NoFight::Impossible(conflict)));
        allowed.and_then(|()| Ok(read(&self.adventurer)?)).unwrap_or_else(|cause| why_not(&self.inputs, cause))
    }
}

/// The armors that a typed AvD leaves possible, where nothing else names the target's armor.
fn armors_by_avd(inputs: &Inputs) -> Option<Vec<Armor>> {
    let is_unnamed = !target::names_armor(inputs) && inputs.typed(&TARGET_ARMOR).is_none();
    let weapon = inputs.get(&WEAPON).filter(|_| is_unnamed && inputs.typed(&AVD).is_some())?;
    Some(fitting_armors(inputs, weapon))
}

impl Timed for Swing {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn time(&self) -> Result<KillTime, NoFight> {
        *self.time.get_or_init(|| self.adventurer.time_with_weapon(&self.foe))
    }
}

impl Calculation for Swing {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let (mut adventurer, mut foe) = (adventurer(inputs), foe(inputs));
        adventurer.given.avd = inputs.typed_number(&AVD);
        adventurer.given.df = inputs.typed_number(&DF).map(|df| (df * 1000.0).round() as u16);
        (adventurer.armed.die, adventurer.armed.roll_bonus) = (inputs.get(&DIE), inputs.get(&BONUS));
        if let Some(fitting) = armors_by_avd(inputs) {
            foe.armors = if fitting.is_empty() { Foe::default().armors } else { fitting };
        }
        let aim = inputs.get(&BODY_PART).into();
        let against =
            |(foe, armor): (Foe, Armor)| Ok(weapon::resolve(&adventurer.weapon_attack(&foe, armor)?.with_aim(aim)));
        let blow = Cases::new(inputs, foe.extremes().into_iter().map(against));
        Ok(Self { inputs: inputs.clone(), adventurer, foe, blow, time: OnceCell::new() })
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn is_light(&self) -> bool {
        !advice::is_wanted(self)
    }

    fn long_job(&self) -> Option<Box<dyn Job>> {
        advice::is_wanted(self).then(|| advice::job(self))
    }

    fn damage(&self) -> Option<Damage> {
        let outcome = self.blow.only()?;
        let hit = outcome.hit.as_ref()?;
        let (label, landed) = match &hit.wound {
            Some(wound) => ("Damage of a hit", &wound.total_damage),
            // The game never prints raw damage, so Check my hits has to say how to get it.
            None => ("Raw damage (the printed damage less its critical)", &hit.raw_damage),
        };
        Some(Damage::new(label, landed.clone(), outcome.endrolls.hit_chance()))
    }
}
