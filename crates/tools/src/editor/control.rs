//! What a field's control shows.

use endroll_model::field::{FieldSpec, Inputs, Value};
use endroll_model::link::BUILD_PREFIXES;

use super::Editor;

#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    /// The control's `name`: its key, in the build that it edits.
    pub name: String,
    pub label: &'static str,
    pub value: Option<Value>,
    /// What is being typed, or else the value.
    pub text: String,
    pub placeholder: String,
    pub mistake: Option<String>,
    pub origin: Origin,
    /// What the last change to it did besides, and the label of the button that takes it the other way.
    pub remark: Option<(String, String)>,
}

/// Where the value in force comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Plain,
    LookedUp,
    TypedOver,
    /// Set for one compared build alone.
    Differs,
    /// Nobody knows it. The sentence asks for it.
    Unknown(String),
}

impl Editor {
    /// `inputs` are those of the build on show, which the caller works out once for all of its controls.
    pub fn shown(&self, field: &'static FieldSpec, inputs: &Inputs) -> Shown {
        let text_of = |value: &Option<Value>| value.as_ref().map(Value::link_text).unwrap_or_default();
        let (typed, looked_up) = (inputs.typed(field), field.auto_value(inputs));
        let origin = match (field.unknown_because(inputs), typed, &looked_up) {
            (Some(request), ..) => Origin::Unknown(request),
            (_, Some(_), _) if self.link.differs(self.link.shown(), field) => Origin::Differs,
            (_, None, None) if self.link.differs(self.link.shown(), field) => Origin::Differs,
            (_, _, None) => Origin::Plain,
            (_, None, Some(_)) => Origin::LookedUp,
            (_, Some(_), Some(_)) => Origin::TypedOver,
        };
        let is_unknown = matches!(origin, Origin::Unknown(_));
        let untyped = looked_up.or_else(|| field.default_value()).filter(|_| !is_unknown);
        let placeholder = if is_unknown { "Unknown".to_owned() } else { text_of(&untyped) };
        let (value, build) = (typed.cloned().or(untyped), self.build_for(field));
        let draft = self.drafts.iter().find(|draft| draft.build == build && draft.field == field);
        Shown {
            name: format!("{}{}", BUILD_PREFIXES[build], field.key),
            label: field.label_for(inputs),
            text: draft.map_or_else(|| text_of(&value), |draft| draft.text.clone()),
            mistake: draft.and_then(|draft| draft.mistake.clone()),
            remark: self.remark_on(field).map(|remark| (remark.text.clone(), remark.button.clone())),
            value,
            placeholder,
            origin,
        }
    }
}
