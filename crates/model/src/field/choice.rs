//! The options of a picker.

use endroll_formulas::Named;

use super::{Changes, FieldSpec, Inputs, Kind, Value};

/// What [`choices!`](crate::choices) makes.
pub type Choices = fn() -> &'static [Choice];

/// One option of a picker.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    /// What links call it.
    pub id: String,
    pub label: String,
    /// A heading that it shares with its neighbors.
    pub group: &'static str,
    /// Shown beside the label in a search: "Lv 55 · 4,600 HP".
    pub detail: String,
    /// Other words that find it.
    pub nicknames: &'static str,
    /// Further ids that mean the same thing.
    pub other_ids: Vec<String>,
    /// For something that only this browser knows: what picking it sets, in place of its id.
    pub sets: Changes,
}

impl Choice {
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { id: id.into(), label: label.into(), ..Self::default() }
    }
}

/// The choices of an enum.
pub fn choices_of<T: Named>() -> Vec<Choice> {
    T::ALL.iter().map(|choice| Choice::new(choice.id(), choice.name())).collect()
}

impl FieldSpec {
    /// Everything that a link may name.
    pub fn choices(&self) -> &'static [Choice] {
        self.kind.options().map_or(&[], |options| (options.all)())
    }

    /// What the form offers for these inputs. What is already picked is always among them.
    pub fn offered_choices(&'static self, inputs: &Inputs) -> Vec<&'static Choice> {
        let Some(options) = self.kind.options() else { return Vec::new() };
        let (picked, view) = (inputs.ids(self), self.view_of(inputs));
        self.choices().iter().filter(|choice| picked.contains(&choice.id) || (options.offered)(&view, choice)).collect()
    }

    pub fn is_advised(&'static self, inputs: &Inputs, value: &Value) -> bool {
        let Kind::Choice(options) = self.kind else { return true };
        self.choice_by_id(&value.link_text()).is_none_or(|choice| (options.advised)(&self.view_of(inputs), choice))
    }

    /// What a search shows beside a choice's label.
    pub fn detail_of(&self, inputs: &Inputs, choice: &Choice) -> String {
        let Some(options) = self.kind.options() else { return String::new() };
        (options.detail)(&self.view_of(inputs), &choice.id).unwrap_or_else(|| choice.detail.clone())
    }

    pub fn choice_by_id(&'static self, id: &str) -> Option<&'static Choice> {
        let is_named =
            |choice: &&Choice| choice.id.eq_ignore_ascii_case(id) || choice.other_ids.iter().any(|other| other == id);
        self.choices().iter().find(is_named)
    }

    /// The name of what a picker holds, whether it is from a table or the player's own.
    pub fn picked_name(&'static self, inputs: &Inputs) -> Option<String> {
        let listed = inputs.ids(self).first().and_then(|id| self.choice_by_id(id));
        listed.map(|choice| choice.label.clone()).or_else(|| inputs.ids(self.name_field()?).pop())
    }
}
