//! Moves typed totals from the build that they were typed for, and not from the last click's.
//!
//! Rounding and a field's limits then never add up, so changing a part and changing it back restores every total.

use endroll_model::field::{Change, Changes, Inputs, Subject};

#[derive(Clone, Default)]
pub(super) struct Observed {
    /// The build as it was when its totals were last set.
    seen: Inputs,
    since: Changes,
    /// What those changes have made of it.
    now: Inputs,
}

impl Observed {
    /// `build` with these changes, and its totals moved.
    pub(super) fn moved(&mut self, build: &Inputs, changes: &[Change]) -> Inputs {
        let sets_a_total = |(field, value): &Change| field.is_total() && build.typed(field) != value.as_ref();
        if changes.iter().any(|change| sets_a_total(change) || change.0.subject == Subject::Rules) {
            return build.with_totals_moved(changes);
        }
        if self.now != *build {
            (self.seen, self.since) = (build.clone(), Vec::new());
        }
        self.since.retain(|(earlier, _)| changes.iter().all(|(field, _)| field != earlier));
        self.since.extend_from_slice(changes);
        self.now = self.seen.with_totals_moved(&self.since);
        self.now.clone()
    }
}
