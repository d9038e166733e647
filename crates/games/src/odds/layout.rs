//! How the form is laid out.

use endroll_model::layout::Part::{Fields, Note};
use endroll_model::layout::{Group, Layout};
use endroll_model::specs;

use super::{HIT, HP, MAX, MIN, WITHIN};

pub(super) static LAYOUT: Layout =
    Layout::beside(&[ATTACK, Group { title: "Target", parts: &[Fields(specs![HP, WITHIN])] }]);

pub(super) static ATTACK: Group = Group {
    title: "Attack",
    parts: &[Fields(specs![MIN, MAX]), Note("Every whole number in the range is equally likely."), Fields(specs![HIT])],
};
