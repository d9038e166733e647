//! How the form is laid out.

use endroll_model::layout::Part::{Die, Fields, Fold, Note, Search, Wide};
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::specs;

use super::fields::*;
use crate::gemstone::profile;

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group {
        title: "You",
        parts: &[Wide(&CS.spec), Fold(profile::TITLE, profile::WARDING), Fold("Build CS from training", CS_PARTS)],
    },
    Group {
        title: "Spell",
        parts: &[
            Fields(specs![CIRCLE, SPHERE]),
            Die(&ROLL.spec, Some(&DIE.spec)),
            Fold("Unusual rolls", &[Fields(specs![DIE, BONUS])]),
        ],
    },
    Group {
        title: "Target",
        parts: &[
            Search(&CREATURE.spec),
            Fields(specs![TD, CVA, TARGET_ASG, MAGIC_ARMOR]),
            Fold("Build TD from level and spells", TD_PARTS),
        ],
    },
]);

static CS_PARTS: &[Part] = &[
    Note("These count while the CS box is left alone. A CS that you type wins."),
    Fields(specs![LEVEL, CIRCLE_RANKS, SECOND_RANKS, THIRD_RANKS, FOURTH_RANKS, AURA, WISDOM, CS_BONUS]),
];

static TD_PARTS: &[Part] = &[
    Note("These count while the TD box is left alone. They add to a creature's own TD, unless you type a level."),
    Fields(specs![TARGET_LEVEL, TARGET_AURA, TARGET_WISDOM, TARGET_DISCIPLINE, ELEMENTAL_TD, SPIRITUAL_TD, TD_BONUS]),
];
