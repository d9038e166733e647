//! One build: the values that the player has set, and typed access to the values in force.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Field, FieldSpec, Number, Row, Subject, TotalShift, Value};

/// A new value for a field. `None` takes the typed value away.
pub type Change = (&'static FieldSpec, Option<Value>);
pub type Changes = Vec<Change>;

/// What a change does to the totals that the player typed from the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Totals {
    /// The change describes the character, so it explains a total and leaves it alone.
    Keep,
    /// The change asks "what if". If you typed MM 95 while holding a cestus (−5), a tiger-claw (−15) gives 85.
    Move,
}

/// Holds only what differs from the defaults. Every value in it has passed its field's validation. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    typed: Arc<Vec<(&'static FieldSpec, Value)>>,
    row: Option<&'static Row>,
}

impl Inputs {
    /// The value in force: typed, or else built up or looked up, or else guessed, or else the default.
    pub fn get<T>(&self, field: &'static Field<T>) -> T {
        field.read(self.value(field).as_ref())
    }

    /// The number that the player set, if any.
    pub fn typed_number<T: Number>(&self, field: &'static Field<T>) -> Option<T::Plain> {
        self.typed(field)?.number().map(|number| T::Plain::read(Some(number)))
    }

    /// What the player set, if anything.
    pub fn typed(&self, field: &'static FieldSpec) -> Option<&Value> {
        let field = self.in_row(field);
        self.typed.iter().find(|(set, _)| *set == field).map(|(_, value)| value)
    }

    /// As [`get`](Self::get), for code that handles any field.
    pub fn value(&self, field: &'static FieldSpec) -> Option<Value> {
        self.typed(field).cloned().or_else(|| self.untyped_value(field))
    }

    /// The value in force, if it is a number.
    pub fn number(&self, field: &'static FieldSpec) -> Option<f64> {
        self.value(field)?.number()
    }

    /// Whether a switch is on, or a level is above 0.
    pub fn is_on(&self, field: &'static FieldSpec) -> bool {
        self.number(field).is_some_and(|number| number != 0.0)
    }

    /// The ids that are picked.
    pub fn ids(&self, field: &'static FieldSpec) -> Vec<String> {
        self.value(field).map(|value| value.ids().to_vec()).unwrap_or_default()
    }

    /// What would be in force if nothing were typed in this field.
    pub fn untyped_value(&self, field: &'static FieldSpec) -> Option<Value> {
        let field = self.in_row(field);
        field.auto_value(self).or_else(|| field.guessed_value(self)).or_else(|| field.default_value())
    }

    /// The same inputs seen from one row, where `STR` stands for `party.2.str`. Other fields read as usual.
    pub fn row(&self, row: &'static Row) -> Self {
        Self { typed: self.typed.clone(), row: Some(row) }
    }

    /// The row that these inputs are seen from, if any.
    pub fn current_row(&self) -> Option<&'static Row> {
        self.row
    }

    /// Whether any of a row's fields is set.
    pub fn has_row(&self, row: &Row) -> bool {
        self.typed.iter().any(|(field, _)| field.row() == Some(row))
    }

    /// Everything that the player has set.
    pub fn all_typed(&self) -> impl Iterator<Item = (&'static FieldSpec, &Value)> {
        self.typed.iter().map(|(field, value)| (*field, value))
    }

    pub(super) fn in_row(&self, field: &'static FieldSpec) -> &'static FieldSpec {
        self.row.map_or(field, |row| row.field(field))
    }

    /// Sets one field. No typed total moves.
    pub fn set(&mut self, field: &'static FieldSpec, value: Option<Value>) {
        let field = self.in_row(field);
        // A default still counts as typed where something else could be looked up.
        let kept = value.filter(|value| field.is_auto() || field.default_value().as_ref() != Some(value));
        let typed = Arc::make_mut(&mut self.typed);
        typed.retain(|(set, _)| *set != field);
        typed.extend(kept.map(|value| (field, value)));
    }

    /// A copy with one field [set](Self::set).
    pub fn with(&self, field: &'static FieldSpec, value: impl Into<Value>) -> Self {
        self.with_all(&[field.to(value)])
    }

    /// A copy with several fields [set](Self::set).
    pub fn with_all(&self, changes: &[Change]) -> Self {
        let mut changed = self.clone();
        for (field, value) in changes {
            changed.set(field, value.clone());
        }
        changed
    }

    /// A copy with these changes, in which each typed total has [moved](Totals::Move) with its parts.
    pub fn with_totals_moved(&self, changes: &[Change]) -> Self {
        // Other rules are another reading of the same observation, not another build.
        let rules: Changes = changes.iter().filter(|(field, _)| field.subject == Subject::Rules).cloned().collect();
        let (before, mut after) = (self.with_all(&rules), self.with_all(changes));
        let is_retyped = |total: &FieldSpec| changes.iter().any(|(field, _)| self.in_row(field) == total);
        let totals: Vec<_> = self.all_typed().filter(|(field, _)| field.is_total() && !is_retyped(field)).collect();
        // One total can be part of another, as DEX is of accuracy, so they are moved until none moves further.
        for _ in 0..totals.len() {
            let last = after.clone();
            for &(total, seen) in &totals {
                let Some((seen, range)) = seen.number().zip(total.range()) else { continue };
                let shift = shift_of(total, &before, &after);
                after.set(total, Some(if shift == 0.0 { seen } else { range.snap(seen + shift) }.into()));
            }
            if after == last {
                break;
            }
        }
        after
    }
}

fn shift_of(total: &'static FieldSpec, before: &Inputs, after: &Inputs) -> f64 {
    let built_up = |inputs: &Inputs| inputs.untyped_value(total).and_then(|value| value.number()).unwrap_or(0.0);
    match total.source.total {
        Some(TotalShift::By(shift)) => shift(&total.view_of(before), &total.view_of(after)),
        Some(TotalShift::LikeAuto) => built_up(after) - built_up(before),
        None => 0.0,
    }
}

impl PartialEq for Inputs {
    fn eq(&self, other: &Self) -> bool {
        self.typed.len() == other.typed.len() && self.typed.iter().all(|entry| other.typed.contains(entry))
    }
}
