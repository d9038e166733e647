//! `#/gemstone/unarmed`: jab, punch, grapple and kick.

mod advice;
pub mod figures;
mod report;

use std::cell::OnceCell;

use advice::Advice;
use endroll_formulas::gemstone::advice::Method;
use endroll_formulas::gemstone::unarmed::{self, Hit, Outcome, Strike, UnarmedFight};
use endroll_formulas::gemstone::{Adventurer, Foe, KillTime, NoFight};
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::{Field, Inputs, Needs, Role};
use endroll_model::figure::{Answer, Goal};
use endroll_model::layout::Part::{Die, Fields, Fold, Note, Search, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;
use endroll_model::specs;

use super::common::cases::Cases;
use super::common::roll::BODY_PART;
use super::common::timing::Timed;
use crate::gemstone::GAME;
use crate::gemstone::character::{
    ATTACK, LEFT, METHOD, MM, NO_HIT, OPEN_JAB, OPEN_OTHER, PLAN, RIGHT, STANCE, TIER, UAF, UNAIMED, adventurer, foe,
};
use crate::gemstone::target::{
    CREATURE, CRIT_IMMUNE, DEFENDER_MM, NON_CORPOREAL, TARGET_ARMOR, TARGET_HP, UDF, UNDEAD,
};

pub static PAGE: Page = Page {
    short_title: "Unarmed",
    question: "How should I fight unarmed?",
    summary: "Your endroll, damage and time to kill with jab, punch, grapple and kick, and the best order to use them in.",
    blank: || vec![BODY_PART.to(UNAIMED)],
    suits: |inputs| inputs.get(&METHOD) == Method::Unarmed,
    examples: &[
        Example {
            name: "The wiki's kick",
            keys: "uaf=418&udf=246&mm=89&roll=20&attack=kick&tier=good&body_part=arm&target_armor=plate",
        },
        Example {
            name: "Monk with a cestus",
            keys: "udf=260&right=cestus&asg=2&target_armor=scale&brawling=82&maneuvers=40&str_bonus=15&agi_bonus=20\
                   &glove_enchant=20&boot_enchant=20&right_enchant=10&tier=good",
        },
        Example {
            name: "Shield in the fog",
            keys: "uaf=310&udf=290&stance=advance&left=shield-small&shield_training=2&asg=12&light=foggy&target_armor=leather",
        },
        Example { name: "A whole fight", keys: "rules=current&uaf=250&mm=100&body_part=unaimed&creature=cyclops" },
        Example { name: "Past the cap", keys: "uaf=583&udf=286&mm=124&roll=57&tier=excellent&target_armor=leather" },
    ],
    questions: &[
        Question::new("UAF to never miss", &UAF.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("UAF to hit 95%", &UAF.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(0.95)),
        Question::new("MM to never miss", &MM.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("Highest UDF I never miss", &UDF.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("UAF to kill in 20 s", &UAF.spec, &figures::SECONDS_MEAN.spec, Goal::AtMost(20.0))
            .when(|inputs| inputs.get(&TARGET_HP).is_some()),
    ],
    layout: Layout::beside(&[
        Group {
            title: "Target",
            parts: &[
                Search(&CREATURE.spec),
                Fields(specs![UDF, TARGET_HP, TARGET_ARMOR, TIER]),
                Fold(
                    "Undead, immunities and evasion",
                    &[Fields(specs![UNDEAD, NON_CORPOREAL, CRIT_IMMUNE, DEFENDER_MM])],
                ),
            ],
        },
        Group {
            title: "Your attack",
            parts: &[
                Fields(specs![UAF, MM, ATTACK, STANCE, RIGHT, LEFT]),
                Die(&ROLL.spec, None),
                Fold(
                    "Body part, order and openings",
                    &[
                        Wide(&BODY_PART.spec),
                        Wide(&PLAN.spec),
                        Note(
                            "Nobody has published how often a hit gives an opening. These start at what 24 logged strikes show.",
                        ),
                        Fields(specs![OPEN_JAB, OPEN_OTHER]),
                    ],
                ),
            ],
        },
    ]),
    ..Page::new("gemstone/unarmed", &GAME, "Unarmed combat", PageKind::Calculator(&figures::ALL))
};

pub static ROLL: Field<u8> = Field::whole("roll", "Your roll", 1, 100).default(50.0).role(Role::Given).of_question();

pub struct Unarmed {
    inputs: Inputs,
    adventurer: Adventurer,
    foe: Foe,
    /// The blow on show.
    blow: Cases<Outcome>,
    time: OnceCell<Result<KillTime, NoFight>>,
    time_range: OnceCell<Option<(f64, f64)>>,
    advice: OnceCell<Option<Advice>>,
}

impl Unarmed {
    fn strike(&self) -> Strike {
        self.adventurer.unarmed.strike
    }

    fn roundtime(&self, strike: Strike) -> f64 {
        self.adventurer.unarmed.rules.roundtime(strike).into()
    }

    /// The fight, where the target's armor is known.
    fn fight(&self) -> Option<UnarmedFight> {
        UnarmedFight::between(&self.adventurer, &self.foe, self.blow.only()?.attack.target_armor).ok()
    }

    fn time_range(&self) -> Option<(f64, f64)> {
        *self.time_range.get_or_init(|| advice::time_range(&self.inputs, self.fight()?))
    }

    fn advice(&self) -> Option<&Advice> {
        self.advice.get_or_init(|| Advice::new(self.fight()?, self.adventurer.unarmed.plan)).as_ref()
    }
}

fn blow(inputs: &Inputs, adventurer: &Adventurer, foe: &Foe, strike: Strike) -> Cases<Outcome> {
    let aim = inputs.get(&BODY_PART).into();
    let in_armor = |group| Ok(unarmed::resolve(&adventurer.unarmed_attack(strike, foe, group)?.with_aim(aim)));
    Cases::new(inputs, foe.group_ends().into_iter().map(in_armor))
}

/// The least and the most damage of a hit, for each of so many seconds.
fn damage_ends(blow: &Cases<Outcome>, seconds: f64) -> [Answer; 2] {
    let of_hit = |read: fn(&Hit) -> i64| {
        move |outcome: &Outcome| Answer::or(outcome.hit.as_ref().map(|hit| read(hit) as f64 / seconds), NO_HIT)
    };
    blow.ends(of_hit(|hit| hit.total_min), of_hit(|hit| hit.total_max))
}

impl Timed for Unarmed {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn time(&self) -> Result<KillTime, NoFight> {
        *self.time.get_or_init(|| self.adventurer.time_unarmed(&self.foe))
    }
}

impl Calculation for Unarmed {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let (adventurer, foe) = (adventurer(inputs), foe(inputs));
        let blow = blow(inputs, &adventurer, &foe, adventurer.unarmed.strike);
        let (time, time_range, advice) = Default::default();
        Ok(Self { inputs: inputs.clone(), adventurer, foe, blow, time, time_range, advice })
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn slow_report(&self) -> Report {
        advice::report(self)
    }

    fn is_light(&self) -> bool {
        self.foe.health.is_none()
    }

    fn damage(&self) -> Option<Damage> {
        let outcome = self.blow.only().filter(|outcome| outcome.attack.resistance == 0)?;
        let hit = outcome.hit.as_ref()?;
        let unknown_extras = hit.critical.ranks.iter().map(|(_, critical)| critical.damage.into()).collect();
        let raw = Damage::new("Damage of a hit", hit.raw_damage.clone(), outcome.endrolls.hit_chance());
        Some(Damage { unknown_extras, ..raw })
    }
}
