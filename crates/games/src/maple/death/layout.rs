//! How the form is laid out.

use endroll_model::layout::Part::{Fields, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::specs;

use super::DEATH;
use crate::maple::character::{JOB, LEVEL, LUK};

pub(super) static LAYOUT: Layout =
    Layout::beside(&[Group { title: "You", parts: &[Wide(&JOB.spec), Fields(specs![LEVEL, LUK]), Wide(&DEATH.spec)] }]);
