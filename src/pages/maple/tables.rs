use endroll_calculators::maple::character::{LEVEL, VERSION};
use endroll_calculators::maple::tables::{ADVANCED_COMBO, CALCULATOR, COMBO};

use crate::pages::{Layout, Shape};
use crate::ui::form::Group;
use crate::ui::form::Part::Fields;

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Columns,
    groups: &[
        Group { title: "You", parts: &[Fields(&[&LEVEL, &VERSION])] },
        Group { title: "Skill levels for the Combo table", parts: &[Fields(&[&COMBO, &ADVANCED_COMBO])] },
    ],
};
