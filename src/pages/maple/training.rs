use endroll_calculators::maple::defence::fields::{GUARDS, TOTALS};
use endroll_calculators::maple::monster::STUNNED;
use endroll_calculators::maple::training::{CALCULATOR, fields};

use super::parts::{ATTACK, YOU};
use crate::pages::{Layout, Shape};
use crate::ui::form::Group;
use crate::ui::form::Part::{Fields, Fold};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Beside,
    groups: &[
        Group { title: "List", parts: &[Fields(fields::ALL), Fields(&[&STUNNED])] },
        YOU,
        ATTACK,
        Group { title: "Defence", parts: &[Fields(TOTALS), Fold("Defensive skills", &[Fields(GUARDS)])] },
    ],
};
