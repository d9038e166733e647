//! `#/maple/death`: the EXP that a death costs, on the character's server and under each other account.

pub mod figures;
mod report;

use endroll_formulas::maple::{Class, Death, ExpLoss, LossAccount, Server, StatWindow};
use endroll_model::calculation::Calculation;
use endroll_model::field::{Field, Inputs, Needs, Role};
use endroll_model::figure::{Answer, Goal};
use endroll_model::layout::Part::{Fields, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;
use endroll_model::{choices, specs};

use crate::maple::character::server::{EXP_TABLE, SERVER};
use crate::maple::character::totals::LUK;
use crate::maple::character::{self, LEVEL};

pub static PAGE: Page = Page {
    question: "What does a death cost?",
    summary: "The EXP that a death costs. Servers differ, so here are the known rules side by side.",
    examples: &[
        Example { name: "Warrior with 15 LUK", keys: "job=110&level=50&weapon=sword-2h&luk=15" },
        Example { name: "Level 120 Bowmaster", keys: "job=312&level=120&weapon=bow" },
        Example { name: "Level 150 Night Lord", keys: "job=412&level=150&weapon=claw&luk=750" },
    ],
    questions: &[Question::new("LUK to lose 6% at most", &LUK.spec, &figures::LOSS.spec, Goal::AtMost(0.06))],
    layout: Layout::beside(&[Group {
        title: "You",
        parts: &[Wide(&DEATH.spec), Fields(specs![LEVEL, LUK, SERVER, EXP_TABLE])],
    }]),
    ..Page::new("maple/death", &crate::maple::GAME, "Death", PageKind::Calculator(&figures::ALL))
};

pub static DEATH: Field<Death> = Field::choice("death", "You die", choices!(of Death), "hunting").role(Role::Given);

#[derive(Clone)]
pub struct Loss {
    character: StatWindow,
    server: Server,
    death: Death,
}

impl Loss {
    fn under(&self, account: LossAccount) -> Option<ExpLoss> {
        account.loss(&self.character, self.death, self.server.exp_table)
    }

    fn share(&self, account: LossAccount) -> Answer {
        Answer::or(self.under(account).map(|loss| loss.share), "No rate known")
    }

    fn points(&self, account: LossAccount) -> Answer {
        self.under(account).and_then(|loss| loss.points).map_or(Answer::Irrelevant, Answer::from)
    }

    /// Whether the accounts can disagree.
    fn is_disputed(&self) -> bool {
        self.death == Death::Hunting && self.character.job.class() != Class::Beginner
    }
}

impl Calculation for Loss {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let character = character::character(inputs);
        Ok(Self { character: character.stat_window(), server: character.server, death: inputs.get(&DEATH) })
    }

    fn report(&self) -> Report {
        report::of(self)
    }
}
