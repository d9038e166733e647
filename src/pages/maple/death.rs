use endroll_calculators::maple::character::{JOB, LEVEL, LUK};
use endroll_calculators::maple::death::{CALCULATOR, DEATH};

use crate::pages::{Layout, Shape};
use crate::ui::form::{Group, Part};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Beside,
    groups: &[Group { title: "You", parts: &[Part::Wide(&JOB), Part::Fields(&[&LEVEL, &LUK]), Part::Wide(&DEATH)] }],
};
