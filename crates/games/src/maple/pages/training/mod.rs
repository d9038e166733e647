//! `#/maple/training`: every monster, ranked by the EXP that it gives this character.

pub mod fields;
mod report;

use endroll_model::calculation::NO_FIGURES;
use endroll_model::job::{self, Context, Job};
use endroll_model::layout::Part::{Fields, Fold, Hidden};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use self::fields::{BOSSES, BY_SECOND, GROUP, MAX_LEVEL, MIN_LEVEL, SPAWNING};
use super::common::hunting::Hunter;
use crate::maple::character::LEVEL;
use crate::maple::character::attack;
use crate::maple::character::server::EXP_RATE;
use crate::maple::character::totals::HP;
use crate::maple::target::{self, MONSTER, STUNNED};

pub static PAGE: Page = Page {
    question: "Which monsters give the most EXP?",
    summary: "Monsters ranked by the EXP that each attack, or each second of attacking, earns you.",
    examples: &[
        Example {
            name: "Level 50 Fighter",
            keys: "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&booster=20&skill=1001004\
                   &hp=2600&wdef=280&mdef=50&list.spawning=1",
        },
        Example {
            name: "Cleric with Heal",
            keys: "job=230&level=55&weapon=wand&int=250&luk=58&magic=340&magic_guard=20&invincible=20&skill=2301002\
                   &targets=3&hp=900&list.spawning=1",
        },
        Example {
            name: "Night Lord",
            keys: "job=412&level=130&weapon=claw&speed=4&dex=120&luk=640&atk=120&weapon_mastery=20&critical=30\
                   &shadow_partner=30&booster=20&nimble_body=20&skill=4121007&hp=3800&wdef=380&mdef=120\
                   &list.min_level=90&list.group=open&list.spawning=1",
        },
    ],
    blank: || vec![SPAWNING.to(true)],
    layout: Layout::beside(&[
        Group {
            title: "You",
            parts: &[Fields(specs![LEVEL, HP, EXP_RATE, STUNNED]), Hidden(specs![MONSTER]), Hidden(target::NUMBERS)],
        },
        attack::GROUP,
        Group {
            title: "List",
            parts: &[
                Fields(specs![MIN_LEVEL, MAX_LEVEL]),
                Fold("More filters", &[Fields(specs![BY_SECOND, GROUP, BOSSES, SPAWNING])]),
            ],
        },
    ]),
    ..Page::new(
        "maple/training",
        &crate::maple::GAME,
        "Monsters",
        PageKind::List(List {
            report: |inputs| attack::require_attack(inputs).map(|()| Report::default()),
            job,
            figures: &NO_FIGURES,
        }),
    )
};

fn job(context: &Context) -> Box<dyn Job> {
    let hunter = Hunter::new(context);
    job::collect(hunter.trainee().monster_rates(&fields::filter(&hunter.inputs)), move |rates| {
        report::of(&hunter, rates)
    })
}
