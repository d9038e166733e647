mod game_files;

use endroll_calculators::ultima::fields::{
    DIFFICULTY, DISTANCE, HIT_MODIFIER, RANGE_PENALTY, RULES, attacker, defender,
};
use endroll_calculators::ultima::{CALCULATOR, OwnFiles, swap_sides};
use game_files::offered;
use leptos::prelude::*;

use crate::pages::{Layout, Shape};
use crate::sheet::Sheet;
use crate::ui::form::Part::{Custom, Fields, Fold, Note, Search, Wide};
use crate::ui::form::{Group, Part};
use crate::ui::widgets::{button, group};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Beside,
    groups: &[
        Group { title: "Attacker", parts: ATTACKER },
        Group { title: "Defender", parts: DEFENDER },
        Group {
            title: "Fight",
            parts: &[
                Fields(&[&DIFFICULTY, &DISTANCE]),
                Wide(&RULES),
                Fold("Other hit modifiers", &[Fields(&[&HIT_MODIFIER, &RANGE_PENALTY])]),
            ],
        },
        Group { title: "Your game's files", parts: &[Custom(game_files::loader)] },
    ],
};

static ATTACKER: &[Part] = &[
    Search(&attacker::CHARACTER, || offered(|files| files.creatures(&attacker::SIDE))),
    Search(&attacker::WEAPON, || offered(OwnFiles::weapons)),
    Fields(&[&attacker::STRENGTH, &attacker::COMBAT, &attacker::WEAPON_DAMAGE]),
    Search(&attacker::AMMO, || offered(OwnFiles::ammo)),
    Fold(
        "Weapon details",
        &[
            Fields(&[&attacker::WEAPON_TYPE, &attacker::WEAPON_USE, &attacker::WEAPON_RANGE]),
            Wide(&attacker::WEAPON_FLAGS),
            Wide(&attacker::WEAPON_EFFECTS),
        ],
    ),
    Fold(
        "Ammunition details",
        &[
            Fields(&[&attacker::AMMO_DAMAGE, &attacker::AMMO_TYPE]),
            Wide(&attacker::AMMO_FLAGS),
            Wide(&attacker::AMMO_EFFECTS),
        ],
    ),
    Fold(
        "Status and other stats",
        &[
            Wide(&attacker::STATUS),
            Fields(&[&attacker::DEXTERITY, &attacker::INTELLIGENCE, &attacker::HEALTH, &attacker::PARTY]),
        ],
    ),
    Custom(swap_button),
];

static DEFENDER: &[Part] = &[
    Search(&defender::CHARACTER, || offered(|files| files.creatures(&defender::SIDE))),
    Fields(&[&defender::STRENGTH, &defender::COMBAT, &defender::HEALTH]),
    Fields(&[&defender::ARMOR, &defender::NATURAL_ARMOR]),
    Fold(
        "Armor by slot",
        &[
            Note("Everything equipped counts, even a shield on the back. The pieces add up to worn armor."),
            Fields(defender::WORN),
            Custom(game_files::armor_picker),
        ],
    ),
    Fold(
        "Immunities",
        &[
            Wide(&defender::IMMUNE),
            Wide(&defender::VULNERABLE),
            Wide(&defender::ARMOR_IMMUNE),
            Wide(&defender::RESISTS),
            Wide(&defender::CANNOT_DIE),
        ],
    ),
    Fold("Status and other stats", &[Wide(&defender::STATUS), Fields(&[&defender::INTELLIGENCE, &defender::PARTY])]),
];

fn swap_button(sheet: Sheet) -> AnyView {
    let swap = move || {
        sheet.drafts.set(Vec::new());
        sheet.jump(&mut |link| link.edit_each(swap_sides));
    };
    group("buttons", vec![button("button", "Swap sides", swap)])
}
