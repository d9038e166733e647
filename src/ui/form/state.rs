//! What a field's control shows.

use endroll_calculators::field::{Choice, Field, Value};
use endroll_calculators::link::BUILD_PREFIXES;
use leptos::prelude::*;

use crate::sheet::Sheet;
use crate::ui::attributes::{Attributes, attributes};
use crate::ui::widgets::effect;

#[derive(Clone, Copy)]
pub struct Control {
    pub sheet: Sheet,
    pub field: &'static Field,
    pub shown: RwSignal<Shown>,
}

#[derive(PartialEq)]
pub struct Shown {
    pub name: String,
    pub value: Option<Value>,
    /// What is being typed, or else the value.
    pub text: String,
    pub placeholder: String,
    pub mistake: Option<String>,
    pub origin: Origin,
}

/// Where the value in force comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Plain,
    LookedUp,
    TypedOver,
    /// Set for one compared build alone.
    Differs,
}

impl Control {
    pub fn new(sheet: Sheet, field: &'static Field) -> Self {
        let shown = RwSignal::new(untrack(|| Shown::of(sheet, field)));
        // A memo would wake every reader to ask. This way a keystroke costs a field that it leaves alone one effect.
        effect(move || {
            let now = Shown::of(sheet, field);
            if *shown.read_untracked() != now {
                shown.set(now);
            }
        });
        Self { sheet, field, shown }
    }

    pub fn id(self) -> String {
        format!("field-{}", self.field.key)
    }

    /// The id of one of its parts: "label", "about".
    pub fn part_id(self, part: &str) -> String {
        format!("{part}-{}", self.field.key)
    }

    /// What ties a control to its key, its label and its help.
    pub fn identity(self) -> Attributes {
        self.named().set("id", self.id()).set("aria-describedby", self.part_id("about"))
    }

    pub fn named(self) -> Attributes {
        attributes().bind("name", move || self.shown.read().name.clone())
    }

    /// Sets the field from link text, such as an option's value.
    pub fn choose(self, text: &str) {
        self.sheet.set(self.field, self.field.parse(text).ok().flatten());
    }

    /// The choices on offer. Their list can be long, so it too wakes its readers only when it changes.
    pub fn offered(self) -> RwSignal<Vec<&'static Choice>> {
        let offered = RwSignal::new(self.field.offered_choices(&self.sheet.inputs.read_untracked()));
        effect(move || {
            let now = self.field.offered_choices(&self.sheet.inputs.read());
            if !offered.read_untracked().iter().map(|choice| &choice.id).eq(now.iter().map(|choice| &choice.id)) {
                offered.set(now);
            }
        });
        offered
    }

    pub fn is_picked(self, choice: &Choice) -> bool {
        matches!(&self.shown.read().value, Some(Value::Words(ids)) if ids.contains(&choice.id))
    }
}

impl Shown {
    fn of(sheet: Sheet, field: &'static Field) -> Self {
        let (inputs, draft) = (sheet.inputs.read(), sheet.draft(field));
        let text_of = |value: &Option<Value>| value.as_ref().map(Value::link_text).unwrap_or_default();
        let (typed, looked_up) = (inputs.typed(field), field.auto.and_then(|auto| auto(&inputs)));
        let origin = match (typed, &looked_up) {
            _ if sheet.differs(field) => Origin::Differs,
            (_, None) => Origin::Plain,
            (None, Some(_)) => Origin::LookedUp,
            (Some(_), Some(_)) => Origin::TypedOver,
        };
        let untyped = looked_up.or_else(|| field.default_value());
        let placeholder = text_of(&untyped);
        let value = typed.cloned().or(untyped);
        let (text, mistake) = draft.map_or_else(|| (text_of(&value), None), |draft| (draft.text, draft.mistake));
        Self {
            name: format!("{}{}", BUILD_PREFIXES[sheet.build_for(field)], field.key),
            value,
            text,
            placeholder,
            mistake,
            origin,
        }
    }
}
