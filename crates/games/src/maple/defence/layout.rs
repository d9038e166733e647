//! How the form is laid out.

use endroll_model::layout::Part::{Fields, Fold, Levels, Note, Search, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::specs;

use super::fields::*;
use crate::maple::character::{ACC, DEX, INT, JOB, LEVEL, LUK, STR};
use crate::maple::layout::MAX_PASSIVES;
use crate::maple::{gear, monster};

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group {
        title: "You",
        parts: &[
            Fields(specs![JOB, LEVEL, STR, DEX, INT, LUK]),
            Fields(TOTALS),
            Fold("Base AP", &[Fields(gear::AP)]),
            Fold("Gear", &gear::PICKERS),
            MAX_PASSIVES,
            Fold("Defensive skills", &[Levels(GUARDS), Levels(OTHER_SKILLS)]),
            Fold(
                "Buffs",
                &[
                    Note("The totals above are taken as your stat window shows them, so a buff never counts twice."),
                    Levels(IN_TOTALS),
                ],
            ),
        ],
    },
    Group {
        title: "Monster",
        parts: &[
            Search(&monster::MONSTER.spec),
            Fields(specs![ATTACK, HIT_BY]),
            Wide(&monster::BUFFED.spec),
            Wide(&RESISTS_SPELL.spec),
            Fold("Its numbers", &[Fields(specs![monster::NAME, monster::LEVEL]), Fields(monster::ATTACKS)]),
            Fold("Debuffs on it", &[Levels(DEBUFFS)]),
            Fold(
                "What Power Guard depends on",
                &[Fields(specs![monster::HP, monster::AVOID, monster::FIXED_DAMAGE, ACC, monster::BOSS])],
            ),
        ],
    },
]);

/// For the pages that weigh danger beside damage.
pub(in crate::maple) static DEFENSE: Group = Group {
    title: "Defense",
    parts: &[Fields(TOTALS), Fold("Defensive skills", &[Levels(GUARDS), Levels(OTHER_SKILLS)])],
};
