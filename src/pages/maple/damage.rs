use endroll_calculators::maple::attack::DARKNESS;
use endroll_calculators::maple::damage::{CALCULATOR, WITHIN};
use endroll_calculators::maple::monster::*;

use super::parts::{ATTACK, YOU};
use crate::pages::{Layout, Shape};
use crate::ui::form::Group;
use crate::ui::form::Part::{Fields, Fold, Search};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Beside,
    groups: &[
        YOU,
        ATTACK,
        Group {
            title: "Monster",
            parts: &[
                Search(&MONSTER, Vec::new),
                Fields(&[&LEVEL, &HP, &WITHIN, &STUNNED, &PHYSICAL_RESISTANCE]),
                Fold(
                    "Its other numbers",
                    &[
                        Fields(&[&WDEF, &MDEF, &AVOID, &KNOCKBACK, &FIXED_DAMAGE, &NAME]),
                        Fields(&REACTIONS),
                        Fields(&[&BOSS, &UNDEAD]),
                    ],
                ),
                Fold("Its EXP and attacks, for the other pages", &[Fields(ATTACKS), Fields(&[&EXP])]),
                Fold("Its buffs and your ailments", &[Fields(&[&GUARD, &CANCEL, &DARKNESS])]),
            ],
        },
    ],
};
