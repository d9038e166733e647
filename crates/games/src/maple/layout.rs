//! The parts of the form that MapleStory's pages share.

use endroll_model::layout::Group;
use endroll_model::layout::Part::{Button, Fields, Fold, Levels, Note, Wide};
use endroll_model::specs;

use super::character::*;
use super::{attack, overrides, passives};

pub(super) static YOU: Group = Group {
    title: "You",
    parts: &[
        Fields(specs![JOB, LEVEL, WEAPON, SPEED, STR, DEX, INT, LUK, ATK, WINDOW_MAX, MAGIC, ACC]),
        Button("Max my job's passives", |inputs| passives::at_top_level(inputs, passives::OWN)),
        Fold("Skill levels", &[Levels(passives::OWN)]),
        Fold(
            "Buffs and debuffs",
            &[
                Note("The totals above are taken as your stat window shows them, so a buff never counts twice."),
                Levels(passives::BUFFS),
                Fields(specs![ATK_POTION, GEAR_STR, GEAR_DEX, GEAR_INT, GEAR_LUK]),
            ],
        ),
    ],
};

pub(super) static ATTACK: Group = Group {
    title: "Attack",
    parts: &[
        Fields(attack::FIELDS),
        Wide(&RULES.spec),
        Fold("Your server's numbers", &[Wide(&VERSION.spec), Fields(overrides::FIELDS)]),
    ],
};
