//! `#/maple/damage`: what one attack does to one monster.

mod examples;
pub mod figures;
pub(super) mod layout;
mod notices;
mod report;
mod targets;

use std::cell::OnceCell;

use endroll_formulas::maple::{self, Fight, Means, NoDamage, Outcome, SkillKind};
use endroll_formulas::odds::Kill;
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::{Feeds, Field, FieldSpec, Inputs, Role};
use endroll_model::page::{Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use super::{attack, death, defence, monster, passives, training};

pub static PAGE: Page = Page {
    question: "How hard do I hit?",

    summary: "Your damage, your chance to hit and the attacks that a kill takes, for any job, skill and monster.",
    fields: super::FIELDS,
    rows: super::ROWS,
    uses,
    examples: examples::EXAMPLES,
    questions: examples::QUESTIONS,
    layout: layout::LAYOUT,
    ..Page::new("maple/damage", &super::GAME, "Damage", PageKind::Calculator(&figures::ALL))
};

pub static WITHIN: Field<u64> = Field::whole("within", "Goal: kill within", 1, 1_000_000_000)
    .unit("attacks")
    .help("The page gives your chance of a kill within this many attacks.")
    .default(1.0)
    .when(has_hp)
    .role(Role::Given)
    .feeds(Feeds::Only(specs![figures::KILL_CHANCE]));

fn uses(field: &'static FieldSpec) -> bool {
    let of_defence = [defence::fields::TOTALS, defence::fields::OF_ONE_MONSTER, passives::DEFENSIVE, monster::ATTACKS];
    !super::is_of_world(field)
        && !super::is_among(field, &of_defence)
        && !super::is_among(field, &[specs![monster::EXP, death::DEATH], training::fields::ALL])
}

fn has_hp(inputs: &Inputs) -> bool {
    inputs.get(&monster::HP).is_some()
}

pub struct Strike {
    inputs: Inputs,
    fight: Fight,
    outcome: Result<Outcome, NoDamage>,
    means: OnceCell<Means>,
    kill: OnceCell<Kill>,
}

impl Strike {
    fn means(&self, outcome: &Outcome) -> Means {
        *self.means.get_or_init(|| outcome.means())
    }

    fn kill(&self, outcome: &Outcome) -> &Kill {
        self.kill.get_or_init(|| outcome.attacks_to_kill())
    }

    /// Seconds from one attack to the next.
    fn period(&self) -> Option<f64> {
        self.fight.period().map(|period| f64::from(period.milliseconds) / 1000.0)
    }

    fn within(&self) -> u64 {
        self.inputs.get(&WITHIN)
    }
}

impl Calculation for Strike {
    fn new(inputs: &Inputs) -> Self {
        let fight = attack::fight(inputs);
        let outcome = match fight.kind() {
            SkillKind::Web | SkillKind::HeavensHammer if !has_hp(inputs) => Err(NoDamage::UnknownSkill),
            _ => maple::resolve(&fight),
        };
        Self { inputs: inputs.clone(), fight, outcome, means: OnceCell::new(), kill: OnceCell::new() }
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
