//! How the form is laid out.

use endroll_model::layout::Part::{Fields, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::specs;

use super::goal::FIGURE;
use super::{LEVELS_AHEAD, RARE_ITEMS};
use crate::maple::damage::layout::TARGET;
use crate::maple::layout::{AP_AND_GEAR, JOB_AND_SKILL, SERVER_RULES};

pub(super) static LAYOUT: Layout = Layout::beside(&[
    JOB_AND_SKILL,
    AP_AND_GEAR,
    TARGET,
    Group { title: "Goal", parts: &[Wide(&FIGURE.spec), Fields(specs![LEVELS_AHEAD, RARE_ITEMS])] },
    SERVER_RULES,
]);
