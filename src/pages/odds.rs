use endroll_calculators::odds::{CALCULATOR, HIT, HP, MAX, MIN, WITHIN};

use crate::pages::{Layout, Shape};
use crate::ui::form::Group;
use crate::ui::form::Part::{Fields, Note};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Beside,
    groups: &[
        Group {
            title: "Attack",
            parts: &[
                Fields(&[&MIN, &MAX]),
                Note("Every whole number in the range is equally likely."),
                Fields(&[&HIT]),
            ],
        },
        Group { title: "Target", parts: &[Fields(&[&HP, &WITHIN])] },
    ],
};
