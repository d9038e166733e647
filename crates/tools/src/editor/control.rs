//! What a field's control shows.

use endroll_model::field::{FieldSpec, Inputs, Value};
use endroll_model::format;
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
    /// What the last change to it did besides, and whether that can be undone.
    pub remark: Option<(String, bool)>,
    /// On the sheet, for a typed total: how much of it the other fields do not explain.
    pub unexplained: Option<String>,
}

/// Where the value in force comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Plain,
    LookedUp,
    Guessed,
    /// Typed in place of this looked-up value, in the player's words.
    TypedOver(String),
    /// Set for one compared build alone.
    Differs,
}

impl Editor {
    /// `inputs` are those of the build on show, which the caller works out once for all of its controls.
    pub fn shown(&self, field: &'static FieldSpec, inputs: &Inputs) -> Shown {
        let text_of = |value: &Option<Value>| value.as_ref().map(Value::link_text).unwrap_or_default();
        let (typed, looked_up) = (inputs.typed(field), field.auto_value(inputs));
        let guessed = looked_up.is_none().then(|| field.guessed_value(inputs)).flatten();
        let differs = self.link.differs(self.link.shown(), field);
        let origin = match (typed, &looked_up) {
            (Some(_), _) | (None, None) if differs => Origin::Differs,
            (None, None) if guessed.is_some() => Origin::Guessed,
            (None, Some(_)) => Origin::LookedUp,
            (Some(typed), Some(looked_up)) if typed != looked_up && looked_up.number() != Some(0.0) => {
                Origin::TypedOver(field.describe(Some(looked_up)))
            }
            _ => Origin::Plain,
        };
        let unexplained = self.link.page.is_sheet().then(|| unexplained(field, typed?, looked_up.as_ref()?)).flatten();
        let untyped = looked_up.or(guessed).or_else(|| field.default_value());
        let placeholder = text_of(&untyped);
        let (value, build) = (typed.cloned().or(untyped), self.build_for(field));
        let draft = self.drafts.iter().find(|draft| draft.build == build && draft.field == field);
        Shown {
            name: format!("{}{}", BUILD_PREFIXES[build], field.key),
            label: field.label_for(inputs),
            text: draft.map_or_else(|| text_of(&value), |draft| draft.text.clone()),
            mistake: draft.and_then(|draft| draft.mistake.clone()),
            remark: self.remark_on(field).map(|remark| (remark.text.clone(), remark.undo.is_some())),
            unexplained,
            value,
            placeholder,
            origin,
        }
    }
}

fn unexplained(total: &FieldSpec, typed: &Value, built_up: &Value) -> Option<String> {
    let (typed, built_up) = (typed.number()?, built_up.number()?);
    let (rest, of_parts) = (format::signed(typed - built_up), format::number(built_up));
    (total.is_total() && typed != built_up).then(|| format!("The sheet gives {of_parts}, so {rest} is unexplained."))
}
