//! The parts of the form that MapleStory's pages share.

use endroll_calculators::field::Field;
use endroll_calculators::link;
use endroll_calculators::maple::character::*;
use endroll_calculators::maple::{attack, overrides, passives};
use endroll_calculators::report::Action;
use leptos::prelude::*;

use crate::sheet::Sheet;
use crate::ui::form::Group;
use crate::ui::form::Part::{Custom, Fields, Fold, Note, Wide};
use crate::ui::widgets::{button, group, when};

pub const YOU: Group = Group {
    title: "You",
    parts: &[
        Fields(&[&JOB, &LEVEL, &WEAPON, &SPEED, &STR, &DEX, &INT, &LUK, &ATK, &WINDOW_MAX, &MAGIC, &ACC]),
        Custom(|sheet| max_skills(sheet, passives::OWN, "Max my job's passives")),
        Fold("Skill levels", &[Fields(passives::OWN)]),
        Fold(
            "Buffs and debuffs",
            &[
                Note("The totals above are taken as your stat window shows them, so a buff never counts twice."),
                Fields(passives::BUFFS),
                Fields(&[&ATK_POTION, &GEAR_STR, &GEAR_DEX, &GEAR_INT, &GEAR_LUK]),
            ],
        ),
    ],
};

pub const ATTACK: Group = Group {
    title: "Attack",
    parts: &[
        Fields(attack::FIELDS),
        Wide(&RULES),
        Fold("Your server's numbers", &[Wide(&VERSION), Fields(overrides::FIELDS)]),
    ],
};

/// A button that sets the job's own among `skills` to their top level.
pub fn max_skills(sheet: Sheet, skills: &'static [&Field], label: &'static str) -> AnyView {
    let changes = move || passives::at_top_level(&sheet.inputs.read(), skills);
    let press = move || sheet.act(&Action::Set(link::keys(&untrack(changes))));
    when(move || !changes().is_empty(), move || group("buttons", vec![button("button", label, press)]))
}
