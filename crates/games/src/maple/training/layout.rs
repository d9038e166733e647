//! How the form is laid out.

use endroll_model::layout::Part::Fields;
use endroll_model::layout::{Group, Layout};
use endroll_model::specs;

use super::fields;
use crate::maple::defence::DEFENSE;
use crate::maple::layout::{ATTACK, YOU};
use crate::maple::monster::STUNNED;

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group { title: "List", parts: &[Fields(fields::ALL), Fields(specs![STUNNED])] },
    YOU,
    ATTACK,
    DEFENSE,
]);
