//! How the form is laid out.

use endroll_model::layout::Part::{Fields, Fold, Search};
use endroll_model::layout::{Group, Layout};
use endroll_model::specs;

use super::WITHIN;
use crate::maple::attack::DARKNESS;
use crate::maple::layout::{JOB_AND_SKILL, SERVER_RULES, STATS};
use crate::maple::monster::*;

pub(super) static LAYOUT: Layout = Layout::beside(&[JOB_AND_SKILL, TARGET, STATS, SERVER_RULES]);

pub(in crate::maple) static TARGET: Group = Group {
    title: "Monster",
    parts: &[
        Search(&MONSTER.spec),
        Fields(specs![LEVEL, HP, WITHIN, UNDEAD, STUNNED, PHYSICAL_RESISTANCE]),
        Fold(
            "Its other numbers",
            &[
                Fields(specs![WDEF, MDEF, AVOID, KNOCKBACK, FIXED_DAMAGE, NAME]),
                Fields(specs![FIRE, ICE, LIGHTNING, POISON, HOLY, PHYSICAL]),
                Fields(specs![BOSS]),
            ],
        ),
        Fold("Its EXP and attacks, for the other pages", &[Fields(ATTACKS), Fields(specs![EXP])]),
        Fold("Its buffs and your ailments", &[Fields(specs![GUARD, CANCEL, DARKNESS])]),
    ],
};
