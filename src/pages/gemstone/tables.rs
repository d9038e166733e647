use endroll_calculators::gemstone::tables::CALCULATOR;
use endroll_calculators::gemstone::unarmed::fields::RULES;

use crate::pages::{Layout, Shape};
use crate::ui::form::{Group, Part};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Columns,
    groups: &[Group { title: "Rule set", parts: &[Part::Fields(&[&RULES])] }],
};
