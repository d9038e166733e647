//! `#/maple/damage`: what one attack does to one monster.

mod examples;
pub mod figures;
mod report;
mod targets;

use std::cell::OnceCell;

use endroll_formulas::maple::{self, Fight, Means, NoDamage, Outcome, SkillKind};
use endroll_formulas::odds::Kill;
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::{Inputs, Needs};
use endroll_model::layout::Part::Fields;
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use crate::maple::character::{JOB, LEVEL, attack, totals};
use crate::maple::{GAME, target};

pub static PAGE: Page = Page {
    question: "How hard do I hit?",
    summary: "Your damage, your chance to hit and the hits that a kill takes, for any job, skill and monster.",
    examples: examples::EXAMPLES,
    questions: examples::QUESTIONS,
    layout: Layout::beside(&[
        target::GROUP,
        Group {
            title: "You",
            parts: &[Fields(specs![JOB, LEVEL]), Fields(attack::USUAL), Fields(totals::STATS), Fields(totals::OFFENSE)],
        },
        Group { title: "This fight", parts: &[Fields(attack::USE), Fields(specs![target::WITHIN])] },
    ]),
    ..Page::new("maple/damage", &GAME, "Damage", PageKind::Calculator(&figures::ALL))
};

pub struct DamageDealt {
    inputs: Inputs,
    fight: Fight,
    outcome: Result<Outcome, NoFigures>,
    means: OnceCell<Means>,
    kill: OnceCell<Kill>,
}

enum NoFigures {
    Needs(Needs),
    NoDamage(NoDamage),
}

impl DamageDealt {
    fn means(&self, outcome: &Outcome) -> Means {
        *self.means.get_or_init(|| outcome.means())
    }

    fn kill(&self, outcome: &Outcome) -> &Kill {
        self.kill.get_or_init(|| outcome.attacks_to_kill())
    }

    /// Seconds from one attack to the next.
    fn period(&self) -> Result<f64, Needs> {
        let period = self.fight.period().ok_or_else(|| attack::needs_period(&self.inputs))?;
        Ok(f64::from(period.milliseconds) / 1000.0)
    }

    fn within(&self) -> u64 {
        self.inputs.get(&target::WITHIN)
    }

    fn has_hp(&self) -> bool {
        target::hp(&self.inputs).is_ok()
    }

    /// The seconds that its poison takes to leave 1 HP, if that is sooner than its hits alone would kill.
    fn quicker_poison(&self, outcome: &Outcome) -> Option<u32> {
        self.has_hp().then(|| self.fight.quicker_poison(outcome))?
    }
}

impl Calculation for DamageDealt {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let fight = target::fight(inputs);
        let known = match fight.kind() {
            // Their damage is a share of the monster's HP.
            SkillKind::Web | SkillKind::HeavensHammer => target::hp(inputs).map(drop),
            _ => attack::require_attack(inputs),
        };
        let outcome =
            known.map_err(NoFigures::Needs).and_then(|()| maple::resolve(&fight).map_err(NoFigures::NoDamage));
        Ok(Self { inputs: inputs.clone(), fight, outcome, means: OnceCell::new(), kill: OnceCell::new() })
    }

    fn report(&self) -> Report {
        report::quick(self)
    }

    fn is_light(&self) -> bool {
        // Wide tables, long fights and a heap of lines floored at 1 are what make kill odds dear.
        let is_small = |outcome: &Outcome| outcome.attack_range().1 <= 5_000 && outcome.line_range().0 > 1;
        self.outcome.as_ref().is_ok_and(is_small) && self.fight.monster.hp <= 1_000_000
    }

    fn slow_report(&self) -> Report {
        self.outcome.as_ref().map(|outcome| report::slow(self, outcome)).unwrap_or_default()
    }

    fn damage(&self) -> Option<Damage> {
        let outcome = self.outcome.as_ref().ok()?;
        Some(Damage::new("Damage of a line", outcome.line_dist()?, outcome.accuracy.chance))
    }
}
