//! What a change does besides setting its field, and how the form says so.
//!
//! A typed total is an observation, and changing one of its parts is a question: the total moves. But a player who has
//! just typed the total, and now sets a part for the first time, is describing what they saw: it stays.

use endroll_model::field::{Change, FieldSpec};
use endroll_model::format;
use endroll_model::link::Link;

const MOST_NAMED: usize = 3;

/// A sentence beside a control, with a button for the other way to take the change.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub field: &'static FieldSpec,
    pub text: String,
    pub button: String,
    other: Link,
    /// For a remark on totals: whether they moved.
    moved: Option<bool>,
}

impl Remark {
    pub(super) fn other_way(self, now: &Link) -> (Link, Option<Self>) {
        let back = self.moved.and_then(|moved| about_totals(self.field, now.shown(), &self.other, now, !moved));
        (self.other, back)
    }
}

/// The link after a change to `field`, and what to say of it. The totals among `just_typed` stay as they are.
pub(super) fn outcome(
    before: &Link,
    build: usize,
    field: &'static FieldSpec,
    changes: &[Change],
    just_typed: &[&'static FieldSpec],
) -> (Link, Option<Remark>) {
    let (mut kept, mut moved) = (before.clone(), before.clone());
    kept.edit(build, changes);
    moved.vary(build, changes);
    let totals = differing(&kept, &moved, build);
    let stays = field.is_stat || field.is_total() || totals.iter().any(|total| just_typed.contains(total));
    let (taken, other) = if stays { (kept, moved) } else { (moved, kept) };
    let of_totals =
        || about_totals(field, build, &taken, &other, !stays).filter(|_| !field.is_stat && !field.is_total());
    let remark = about_losses(field, before, &taken).or_else(of_totals);
    (taken, remark)
}

fn differing(one: &Link, other: &Link, build: usize) -> Vec<&'static FieldSpec> {
    let (inputs, others) = (one.build(build), other.build(build));
    one.page.all_fields().filter(|field| inputs.typed(field) != others.typed(field)).collect()
}

fn about_totals(field: &'static FieldSpec, build: usize, taken: &Link, other: &Link, moved: bool) -> Option<Remark> {
    let totals = Some(differing(taken, other, build)).filter(|totals| !totals.is_empty())?;
    let values = |link: &Link| {
        let inputs = link.build(build);
        let named = totals.iter().map(|total| format!("{} {}", total.label, total.describe(inputs.typed(total))));
        format::listed(&named.collect::<Vec<_>>())
    };
    let (text, button) = if moved {
        (format!("With this change you would have {}.", values(taken)), format!("Keep {}", values(other)))
    } else {
        (format!("Kept {}, as seen with this.", values(taken)), format!("Move to {}", values(other)))
    };
    Some(Remark { field, text, button, other: other.clone(), moved: Some(moved) })
}

/// The fields other than `changed` whose typed values are gone or replaced. A total that only moved is not lost.
pub(super) fn lost(before: &Link, after: &Link, changed: &FieldSpec) -> Vec<&'static FieldSpec> {
    let (was, is) = (before.inputs(), after.inputs());
    let is_lost = |field: &&'static FieldSpec| match (was.typed(field), is.typed(field)) {
        (Some(old), Some(new)) => old != new && !field.is_total(),
        (old, _) => old.is_some(),
    };
    before.page.all_fields().filter(|field| *field != changed).filter(is_lost).collect()
}

fn about_losses(field: &'static FieldSpec, before: &Link, after: &Link) -> Option<Remark> {
    let inputs = before.inputs();
    let lost = lost(before, after, field).into_iter().filter(|lost| Some(*lost) != field.name_field());
    let mut labels: Vec<String> = lost.map(|lost| lost.label_for(&inputs).to_owned()).collect();
    labels.dedup();
    if labels.len() > MOST_NAMED + 1 {
        let more = labels.split_off(MOST_NAMED).len();
        labels.push(format!("{more} more"));
    }
    let text = format!("This replaced what was set for {}.", format::listed(&labels));
    let remark = Remark { field, text, button: "Undo".to_owned(), other: before.clone(), moved: None };
    (!labels.is_empty()).then_some(remark)
}
