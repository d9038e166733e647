//! What a change did besides setting its field, and how the form says so.

use endroll_model::field::FieldSpec;
use endroll_model::format;
use endroll_model::link::Link;

/// A sentence beside a control.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub field: &'static FieldSpec,
    pub text: String,
    /// The link to go back to, if the change replaced something.
    pub undo: Option<Link>,
}

impl Remark {
    pub(super) fn about(field: &'static FieldSpec, before: &Link, after: &Link) -> Option<Self> {
        about_losses(field, before, after).or_else(|| about_totals(field, before, after))
    }
}

fn about_totals(field: &'static FieldSpec, before: &Link, after: &Link) -> Option<Remark> {
    let (was, is) = (before.inputs(), after.inputs());
    let totals = is.all_typed().filter(|(total, _)| total.is_total() && *total != field);
    let moved = totals.filter(|(total, value)| was.typed(total).is_some_and(|old| old != *value));
    let named: Vec<_> =
        moved.map(|(total, value)| format!("{} {}", total.label, total.describe(Some(value)))).collect();
    let text = format!("With this change you have {}.", format::listed(&named));
    (!named.is_empty()).then_some(Remark { field, text, undo: None })
}

/// The fields other than `changed` whose typed values are gone or replaced. A total that only moved is not lost.
pub(super) fn lost(before: &Link, after: &Link, changed: &FieldSpec) -> Vec<&'static FieldSpec> {
    let (was, is) = (before.inputs(), after.inputs());
    let is_lost = |field: &'static FieldSpec, old| is.typed(field).is_none_or(|new| new != old && !field.is_total());
    was.all_typed().filter(|(field, old)| *field != changed && is_lost(field, *old)).map(|(field, _)| field).collect()
}

fn about_losses(field: &'static FieldSpec, before: &Link, after: &Link) -> Option<Remark> {
    let inputs = before.inputs();
    let lost = lost(before, after, field).into_iter().filter(|lost| Some(*lost) != field.name_field());
    let mut labels: Vec<String> = lost.map(|lost| lost.label_for(&inputs).to_owned()).collect();
    labels.dedup();
    let text = |labels| format!("This replaced what was set for {}.", format::first_few(labels));
    (!labels.is_empty()).then(|| Remark { field, text: text(labels), undo: Some(before.clone()) })
}
