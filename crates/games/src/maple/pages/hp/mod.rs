//! `#/maple/hp`: HP at a later level, the bosses that it survives, and the fewest AP Resets for more.

mod figures;
mod report;

use std::cell::OnceCell;

use endroll_formulas::maple::hp::{MOST_HP, NoWash, Outlook, WashGoal, WashPlan};
use endroll_formulas::maple::{Character, Class, ExpTable, Job};
use endroll_formulas::odds::Dist;
use endroll_model::calculation::Calculation;
use endroll_model::field::{Field, Inputs, Needs, Role};
use endroll_model::layout::Part::{Fields, Fold, Levels};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use super::common::future::{self, TO_JOB, TO_LEVEL};
use crate::maple::character::server::{HP_RULES, SERVER};
use crate::maple::character::totals::{GEAR_INT, HP, MP};
use crate::maple::character::{self, JOB, LEVEL, passives};

pub static PAGE: Page = Page {
    question: "How much HP will I have, and how much must I wash?",
    summary: "Your HP at a later level, the bosses that it survives, and the fewest AP Resets for a goal.",
    examples: &[
        Example {
            name: "Level 90 Ranger",
            keys: "guess=1&server=royals&job=311&level=90&ap.str=95&ap.dex=322&ap.int=54&ap.luk=4&hp=2750&mp=2400\
                   &wash.gear_int=60&to_level=135&goal.hp=7000",
        },
        Example { name: "A new thief", keys: "server=legends&to_job=412&to_level=155&goal.hp=6000&wash.gear_int=40" },
        Example {
            name: "A new Hero, to 30,000",
            keys: "server=legends&to_job=112&to_level=180&goal.hp=30000&goal.mp=2000&wash.gear_int=40",
        },
    ],
    layout: Layout::beside(&[
        Group {
            title: "Goal",
            parts: &[
                Fields(specs![TO_LEVEL, GOAL_HP, TO_JOB]),
                Fold("MP to keep, and when INT goes back", &[Fields(specs![GOAL_MP, INT_BACK_AT])]),
            ],
        },
        Group {
            title: "You now",
            parts: &[
                Fields(specs![JOB, LEVEL, HP, MP]),
                Fields(specs![SERVER, LEVELING_INT]),
                Levels(specs![passives::HYPER_BODY]),
                Fold("Your server's HP", &[Fields(specs![HP_RULES, EXTRA_HP])]),
            ],
        },
    ]),
    ..Page::new("maple/hp", &crate::maple::GAME, "HP", PageKind::Calculator(&figures::ALL))
};

pub static GOAL_HP: Field<Option<u32>> = Field::whole("goal.hp", "HP goal", 1, 999_999)
    .help("As the game shows it: with your gear, and with Hyper Body if that is on.")
    .step(500.0)
    .of_question()
    .role(Role::Given);
pub static GOAL_MP: Field<u32> = Field::whole("goal.mp", "MP to keep", 0, MOST_HP as i64)
    .help("The game's own minimum is always kept.")
    .step(500.0)
    .when(has_goal)
    .role(Role::Given);
pub static INT_BACK_AT: Field<u32> =
    Field::whole("int_back_at", "INT goes back at level", 1, ExpTable::TOP_LEVEL as i64)
        .help("Until then it adds MP to every level, and takes from your damage.")
        .default(1.0)
        .auto(|inputs| inputs.value(&TO_LEVEL))
        .when(|inputs| has_goal(inputs) && inputs.get(&JOB).class() != Class::Magician)
        .role(Role::Given);
pub static LEVELING_INT: Field<u32> = Field::whole("wash.gear_int", "INT from gear", 0, 32_767)
    .help("What you wear as you level up. Each 10 adds 1 MP to a level, so washers keep INT gear for that moment.")
    .auto(|inputs| inputs.value(&GEAR_INT))
    .step(10.0);
pub static EXTRA_HP: Field<u32> = Field::whole("hp.extra", "More HP by then", 0, MOST_HP as i64)
    .help("From gear that you will get, or from MapleLegends' HP Challenges.")
    .step(100.0)
    .role(Role::Given);

fn has_goal(inputs: &Inputs) -> bool {
    inputs.typed(&GOAL_HP).is_some()
}

pub struct Growing {
    inputs: Inputs,
    character: Character,
    job: Job,
    level: u32,
    outlook: Outlook,
    goal: Result<WashGoal, Needs>,
    unwashed: OnceCell<Dist>,
    plan: OnceCell<Option<Result<WashPlan, NoWash>>>,
}

impl Growing {
    fn unwashed(&self) -> &Dist {
        self.unwashed.get_or_init(|| self.outlook.hp_at(self.level))
    }

    /// `None` with no goal.
    fn plan(&self) -> Option<&Result<WashPlan, NoWash>> {
        self.plan.get_or_init(|| Some(self.outlook.wash(self.goal.as_ref().ok()?))).as_ref()
    }
}

impl Calculation for Growing {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let (character, level) = (character::character(inputs), inputs.get(&TO_LEVEL));
        let outlook_as = |job| Outlook::new(&character, job, inputs.get(&MP));
        // Thieves, bowmen and magicians grow alike on either branch, so only the others are asked which they take.
        let job = future::job(inputs).or_else(|needs| {
            let futures = future::futures(inputs);
            let mean = |&job: &Job| outlook_as(job).map(|outlook| outlook.growth.mean_hp_at(level));
            futures.first().copied().filter(|first| futures.iter().all(|other| mean(other) == mean(first))).ok_or(needs)
        })?;
        let unknown =
            || inputs.needs(&JOB, "Nobody has published how HP grows for Cygnus Knights or Aran. Pick an explorer.");
        let mut outlook = outlook_as(job).ok_or_else(unknown)?;
        outlook.growth.gear_int = inputs.get(&LEVELING_INT);
        outlook.extra_hp += inputs.get(&EXTRA_HP);
        let start = outlook.growth.start.level;
        if level < start {
            return Err(inputs
                .needs(&TO_LEVEL, format!("You are level {start} already. Type that or a higher one, up to 200.")));
        }
        let goal = inputs.require(&GOAL_HP, "Type an HP goal, or pick a boss, for a washing plan.").map(|hp| {
            let mut goal = WashGoal::new(level, hp);
            (goal.mp, goal.int_back_at) = (inputs.get(&GOAL_MP), inputs.get(&INT_BACK_AT));
            goal
        });
        let (unwashed, plan) = Default::default();
        Ok(Self { inputs: inputs.clone(), character, job, level, outlook, goal, unwashed, plan })
    }

    fn report(&self) -> Report {
        report::unwashed(self)
    }

    fn slow_report(&self) -> Report {
        report::washed(self)
    }
}
