use endroll_calculators::maple::character::{ACC, DEX, INT, JOB, LEVEL, LUK, STR};
use endroll_calculators::maple::defence::CALCULATOR;
use endroll_calculators::maple::defence::fields::*;
use endroll_calculators::maple::monster;

use super::parts::max_skills;
use crate::pages::{Layout, Shape};
use crate::ui::form::Group;
use crate::ui::form::Part::{Custom, Fields, Fold, Note, Search, Wide};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Beside,
    groups: &[
        Group {
            title: "You",
            parts: &[
                Fields(&[&JOB, &LEVEL, &STR, &DEX, &INT, &LUK]),
                Fields(TOTALS),
                Custom(|sheet| max_skills(sheet, GUARDS, "Max my job's defensive skills")),
                Fold("Defensive skills", &[Fields(GUARDS), Fields(OTHER_SKILLS)]),
                Fold(
                    "Buffs",
                    &[
                        Note(
                            "The totals above are taken as your stat window shows them, so a buff never counts twice.",
                        ),
                        Fields(IN_TOTALS),
                    ],
                ),
            ],
        },
        Group {
            title: "Monster",
            parts: &[
                Search(&monster::MONSTER, Vec::new),
                Wide(&HIT_BY),
                Wide(&RESISTS_SPELL),
                Fold("Its numbers", &[Fields(&[&monster::NAME, &monster::LEVEL]), Fields(monster::ATTACKS)]),
                Fold("Debuffs on it", &[Fields(DEBUFFS)]),
                Fold(
                    "What Power Guard depends on",
                    &[Fields(&[&monster::HP, &monster::AVOID, &monster::FIXED_DAMAGE, &ACC, &monster::BOSS])],
                ),
            ],
        },
    ],
};
