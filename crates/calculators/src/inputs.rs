//! One build: the values that the player has set, and typed access to the values in force.

use endroll_formulas::Named;

use crate::calculator::Calculator;
use crate::field::{Carry, Field, Value};

/// New values for some fields. `None` takes the typed value away.
pub type Changes = Vec<(&'static Field, Option<Value>)>;

/// Holds only what differs from the defaults. Every value in it has passed its field's validation.
#[derive(Clone, Debug, Default)]
pub struct Inputs(Vec<(&'static Field, Value)>);

impl Inputs {
    /// What the player set, if anything.
    pub fn typed(&self, field: &Field) -> Option<&Value> {
        self.0.iter().find(|(set, _)| *set == field).map(|(_, value)| value)
    }

    /// The number that the player set, if any.
    pub fn typed_number(&self, field: &Field) -> Option<f64> {
        self.typed(field)?.number()
    }

    /// The value in force: typed, or else built up or looked up, or else the default.
    pub fn value(&self, field: &Field) -> Option<Value> {
        self.typed(field).cloned().or_else(|| self.untyped_value(field))
    }

    /// What would be in force if nothing were typed in this field.
    pub fn untyped_value(&self, field: &Field) -> Option<Value> {
        field.auto.and_then(|auto| auto(self)).or_else(|| field.default_value())
    }

    /// The number in force, for a field that may be empty or hold a word.
    pub fn optional(&self, field: &Field) -> Option<f64> {
        self.value(field)?.number()
    }

    pub fn number(&self, field: &Field) -> f64 {
        self.optional(field).unwrap_or(0.0)
    }

    pub fn whole(&self, field: &Field) -> i64 {
        self.number(field) as i64
    }

    pub fn is_on(&self, field: &Field) -> bool {
        self.number(field) != 0.0
    }

    /// The id of a choice, or a text. Empty for none.
    pub fn word(&self, field: &Field) -> String {
        self.words(field).pop().unwrap_or_default()
    }

    pub fn words(&self, field: &Field) -> Vec<String> {
        match self.value(field) {
            Some(Value::Word(word)) => vec![word],
            Some(Value::Words(words)) => words,
            _ => Vec::new(),
        }
    }

    /// The choice in force, as one of the formula crate's enums.
    pub fn pick<T: Named + Default>(&self, field: &Field) -> T {
        T::from_id(&self.word(field)).unwrap_or_default()
    }

    pub fn picks<T: Named>(&self, field: &Field) -> Vec<T> {
        self.words(field).iter().filter_map(|id| T::from_id(id)).collect()
    }

    /// Sets one field as the form does: no typed total moves.
    pub fn set(&mut self, field: &'static Field, value: Option<Value>) {
        self.0.retain(|(set, _)| *set != field);
        // A default still counts as typed where it overrides something that would be looked up.
        let kept = value.filter(|value| field.auto.is_some() || field.default_value().as_ref() != Some(value));
        self.0.extend(kept.map(|value| (field, value)));
    }

    /// A copy with one field [set](Self::set).
    pub fn with(&self, field: &'static Field, value: impl Into<Value>) -> Self {
        let mut changed = self.clone();
        changed.set(field, Some(value.into()));
        changed
    }

    /// The build that these changes would make.
    ///
    /// A typed total was seen with this build as it stands, so it keeps its unexplained remainder and its known
    /// parts move. Otherwise a weapon's penalty would look free, and the stat behind a total worthless.
    pub fn varied(&self, calculator: &Calculator, changes: &[(&'static Field, Option<Value>)]) -> Self {
        let (mut before, mut after) = (self.clone(), self.clone());
        for (field, value) in changes {
            after.set(field, value.clone());
            // Other rules are another reading of the same observation, not another build.
            if field.is_rule_set {
                before.set(field, value.clone());
            }
        }
        for total in calculator.all_fields().filter(|field| field.is_observed()) {
            let is_retyped = changes.iter().any(|(field, _)| *field == total);
            let seen = self.typed_number(total).filter(|_| !is_retyped);
            let (Some(seen), Some(range)) = (seen, total.range()) else { continue };
            let built_up = |inputs: &Self| inputs.untyped_value(total).and_then(|value| value.number()).unwrap_or(0.0);
            let shift = match total.carry {
                Carry::By(shift) => shift(&before, &after),
                Carry::LikeAuto | Carry::None => built_up(&after) - built_up(&before),
            };
            if shift != 0.0 {
                after.set(total, Some(range.snap(seen + shift).into()));
            }
        }
        after
    }
}

impl PartialEq for Inputs {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|(field, value)| other.typed(field) == Some(value))
    }
}
