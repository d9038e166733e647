use endroll_calculators::gemstone::unarmed::CALCULATOR;
use endroll_calculators::gemstone::unarmed::fields::*;

use crate::pages::{Layout, Shape};
use crate::ui::form::Part::{Die, Fields, Fold, Note, Search, Wide};
use crate::ui::form::{Group, Part};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Beside,
    groups: &[
        Group {
            title: "You",
            parts: &[
                Fields(&[&UAF, &MM, &RIGHT, &LEFT, &WEAPON_TRAINING, &SHIELD_TRAINING, &STANCE, &ASG]),
                Fold("Build UAF from training", UAF_PARTS),
                Fold("Lighting and specialization", &[Fields(&[&LIGHT, &PUNCH_RANKS, &GRAPPLE_RANKS, &KICK_RANKS])]),
            ],
        },
        Group { title: "Attack", parts: &[Fields(&[&ATTACK, &TIER, &BODY_PART, &RULES]), Die(&ROLL)] },
        Group {
            title: "Target",
            parts: &[
                Search(&CREATURE, Vec::new),
                Fields(&[&UDF, &TARGET_ARMOR]),
                Fold("Its effect on your MM", &[Wide(&DEFENDER_MM)]),
            ],
        },
    ],
};

static UAF_PARTS: &[Part] = &[
    Note("These count while the UAF box is left alone. A UAF that you type is taken as seen."),
    Fields(&[
        &BRAWLING,
        &MANEUVERS,
        &STR_BONUS,
        &AGI_BONUS,
        &GLOVE_ENCHANT,
        &BOOT_ENCHANT,
        &RIGHT_ENCHANT,
        &LEFT_ENCHANT,
        &UAF_BONUS,
    ]),
];
