use endroll_calculators::gemstone::warding::CALCULATOR;
use endroll_calculators::gemstone::warding::fields::*;

use crate::pages::{Layout, Shape};
use crate::ui::form::Part::{DieWithSides, Fields, Fold, Note, Search, Wide};
use crate::ui::form::{Group, Part};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Beside,
    groups: &[
        Group { title: "You", parts: &[Wide(&CS), Fold("Build CS from training", CS_PARTS)] },
        Group {
            title: "Spell",
            parts: &[Wide(&SPHERE), DieWithSides(&ROLL, &DIE), Fold("Unusual rolls", &[Fields(&[&DIE, &BONUS])])],
        },
        Group {
            title: "Target",
            parts: &[
                Search(&CREATURE, Vec::new),
                Fields(&[&TD, &CVA, &TARGET_ASG, &MAGIC_ARMOR]),
                Fold("Build TD from level and spells", TD_PARTS),
            ],
        },
    ],
};

static CS_PARTS: &[Part] = &[
    Note("These count while the CS box is left alone. A CS that you type is taken as seen."),
    Fields(&[&LEVEL, &CIRCLE_RANKS, &SECOND_RANKS, &THIRD_RANKS, &FOURTH_RANKS, &AURA, &WISDOM, &CS_BONUS]),
];

static TD_PARTS: &[Part] = &[
    Note("These count while the TD box is left alone."),
    Fields(&[&TARGET_LEVEL, &TARGET_AURA, &TARGET_WISDOM, &TARGET_DISCIPLINE, &ELEMENTAL_TD, &SPIRITUAL_TD, &TD_BONUS]),
];
