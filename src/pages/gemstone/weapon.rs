use endroll_calculators::gemstone::weapon::CALCULATOR;
use endroll_calculators::gemstone::weapon::fields::*;

use crate::pages::{Layout, Shape};
use crate::ui::form::Part::{DieWithSides, Fields, Fold, Note, Search};
use crate::ui::form::{Group, Part};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Beside,
    groups: &[
        Group { title: "You", parts: &[Fields(&[&AS, &STANCE]), Fold("Build melee AS from training", AS_PARTS)] },
        Group {
            title: "Attack",
            parts: &[
                Search(&WEAPON, Vec::new),
                Fields(&[&AVD, &DF, &BODY_PART, &WEIGHTING]),
                DieWithSides(&ROLL, &DIE),
                Fold("Damage type and unusual rolls", &[Fields(&[&DAMAGE_TYPE, &DIE, &BONUS])]),
            ],
        },
        Group {
            title: "Target",
            parts: &[
                Search(&CREATURE, Vec::new),
                Fields(&[&DS, &TARGET_ASG, &PADDING, &NON_CORPOREAL]),
                Fold("What moves its DS", CONDITIONS),
            ],
        },
    ],
};

static AS_PARTS: &[Part] = &[
    Note("These count while the AS box is left alone. An AS that you type is taken as seen."),
    Fields(&[&WEAPON_RANKS, &MANEUVERS, &STR_BONUS, &ENCHANT, &AS_BONUS]),
];

static CONDITIONS: &[Part] = &[
    Note("These are added to the DS above. A DS from a log already has the ones that held at the time."),
    Fields(&[&LIGHT, &STUNNED, &PRONE, &BOUND]),
];
