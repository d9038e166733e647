//! What every field has, whatever its type.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use super::{Changes, Choice, Fallback, Inputs, Row, Value};
use crate::figure::FigureSpec;

/// Works something out from the inputs. For a field in a [`Row`], they are seen from that row.
type FromInputs<T> = fn(&Inputs) -> T;

/// The methods of [`Field`](super::Field) that set these members say what each one means.
#[derive(Clone)]
pub struct FieldSpec {
    /// Its key in links and its control's name. Neither the key nor the default ever changes.
    pub key: &'static str,
    pub label: &'static str,
    pub owner: &'static str,
    pub help: &'static str,
    pub unit: &'static str,
    pub kind: Kind,
    pub default: Fallback,
    pub step: f64,
    pub role: Role,
    pub feeds: Feeds,
    pub is_target: bool,
    pub is_rule_set: bool,
    pub is_stat: bool,
    pub is_steady: bool,
    pub(super) total: Option<TotalShift>,
    pub(super) normalize: fn(&str) -> String,
    pub(super) also_reads: fn(&str) -> Changes,
    pub(super) also_sets: fn(&Inputs, &Value) -> Changes,
    pub(super) relevant: Option<FromInputs<bool>>,
    pub(super) is_own: FromInputs<bool>,
    pub(super) auto: Option<FromInputs<Option<Value>>>,
    pub(super) unknown: Option<FromInputs<Option<String>>>,
    pub(super) limits: Option<FromInputs<RangeInclusive<f64>>>,
    pub(super) own_label: Option<FromInputs<Option<&'static str>>>,
    pub(super) cleared_by: &'static [&'static FieldSpec],
    pub(super) named_by: Option<&'static FieldSpec>,
    /// For a row's copy of a field: the row, and the field that it copies.
    pub(super) copy_of: Option<(&'static Row, &'static FieldSpec)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number(Range),
    /// A number, or one word such as `none`.
    NumberOr(Range, &'static str),
    Switch,
    Choice(Options),
    List(Options),
    /// A name.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    /// The decimals that tools work to. With 0, only whole numbers are valid.
    pub places: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Everything that a link may name. Called once.
    pub all: fn() -> Vec<Choice>,
    /// Which of them the form and the tools offer.
    pub offered: fn(&Inputs, &Choice) -> bool,
    /// Which of those What helps most may advise.
    pub advised: fn(&Inputs, &Choice) -> bool,
    /// The detail of the choice with this id, where it is worked out only for showing.
    pub detail: fn(&str) -> Option<String>,
}

/// How far a typed total moves when one of its parts changes.
#[derive(Clone, Copy, Debug)]
pub enum TotalShift {
    /// As far as its [`auto`](super::Field::auto) value does.
    LikeAuto,
    /// By this much, given the inputs before and after.
    By(fn(&Inputs, &Inputs) -> f64),
}

/// Which tools may vary a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The player can train it, buy it or choose it. Every tool.
    Yours,
    /// It helps, but somebody else has to cast it. What helps most lists these apart.
    Buff,
    /// Part of the question, such as the target's HP. It can be swept and solved, but is no advice.
    Given,
    /// It only changes what is shown, such as a filter. No tool.
    View,
}

/// The figures that depend on a field. They are withheld while it is unknown or holds bad text.
#[derive(Clone, Copy, Debug)]
pub enum Feeds {
    Only(&'static [&'static FigureSpec]),
    AllBut(&'static [&'static FigureSpec]),
}

impl FieldSpec {
    pub(super) const fn new(key: &'static str, label: &'static str, kind: Kind, default: Fallback) -> Self {
        Self {
            key,
            label,
            owner: "",
            help: "",
            unit: "",
            kind,
            default,
            step: 1.0,
            role: Role::Yours,
            feeds: Feeds::AllBut(&[]),
            is_target: false,
            is_rule_set: false,
            is_stat: false,
            is_steady: false,
            total: None,
            normalize: str::to_owned,
            also_reads: |_| Vec::new(),
            also_sets: |_, _| Vec::new(),
            relevant: None,
            is_own: |_| false,
            auto: None,
            unknown: None,
            limits: None,
            own_label: None,
            cleared_by: &[],
            named_by: None,
            copy_of: None,
        }
    }

    /// The label for these inputs: "Critical Throw" for a thief, where a bowman has "Critical Shot".
    pub fn label_for(&self, inputs: &Inputs) -> &'static str {
        self.own_label.and_then(|label| label(&self.view_of(inputs))).unwrap_or(self.label)
    }

    /// The label away from the form: "Defender: Combat".
    pub fn full_label(&self) -> String {
        self.with_owner(self.label)
    }

    pub fn full_label_for(&self, inputs: &Inputs) -> String {
        self.with_owner(self.label_for(inputs))
    }

    fn with_owner(&self, label: &str) -> String {
        if self.owner.is_empty() { label.to_owned() } else { format!("{}: {label}", self.owner) }
    }

    /// What a link may give, for a field that holds one number.
    pub fn range(&self) -> Option<Range> {
        match self.kind {
            Kind::Number(range) | Kind::NumberOr(range, _) => Some(range),
            Kind::Switch | Kind::Choice(_) | Kind::List(_) | Kind::Text => None,
        }
    }

    /// The part of its range that this character can reach. Advice stays inside it.
    pub fn range_for(&self, inputs: &Inputs) -> Option<Range> {
        let range = self.range()?;
        let Some(limits) = self.limits.map(|limits| limits(&self.view_of(inputs))) else { return Some(range) };
        let min = range.snap(*limits.start());
        Some(Range { min, max: range.snap(*limits.end()).max(min), ..range })
    }

    /// Its role for this character, who may have a [`Role::Buff`] as a skill of their own.
    pub fn role_for(&self, inputs: &Inputs) -> Role {
        if self.role == Role::Buff && (self.is_own)(&self.view_of(inputs)) { Role::Yours } else { self.role }
    }

    /// Whether it describes the character, and not the target or the view.
    pub fn is_of_character(&self) -> bool {
        !self.is_target && self.role != Role::View
    }

    pub fn is_total(&self) -> bool {
        self.total.is_some()
    }

    pub fn is_auto(&self) -> bool {
        self.auto.is_some()
    }

    pub fn is_relevant(&self, inputs: &Inputs) -> bool {
        self.relevant.is_none_or(|relevant| relevant(&self.view_of(inputs)))
    }

    pub fn is_always_relevant(&self) -> bool {
        self.relevant.is_none()
    }

    pub fn is_fed_to(&self, figure: &FigureSpec) -> bool {
        match self.feeds {
            Feeds::Only(figures) => figures.contains(&figure),
            Feeds::AllBut(figures) => !figures.contains(&figure),
        }
    }

    pub fn is_cleared_by(&self, pick: &'static FieldSpec) -> bool {
        self.cleared_by.iter().any(|&listed| listed == pick.original() && self.sibling(listed) == pick)
    }

    pub fn can_be_swept(&self) -> bool {
        self.role != Role::View && !matches!(self.kind, Kind::Text)
    }

    pub fn can_be_solved(&self) -> bool {
        self.role != Role::View && self.range().is_some()
    }

    /// What is built up or looked up for it, whatever is typed.
    pub fn auto_value(&self, inputs: &Inputs) -> Option<Value> {
        (self.auto?)(&self.view_of(inputs))
    }

    /// While nobody knows its value and none is typed: the sentence that asks for it.
    pub fn unknown_because(&'static self, inputs: &Inputs) -> Option<String> {
        let unknown = self.unknown.filter(|_| inputs.typed(self).is_none())?;
        unknown(&self.view_of(inputs))
    }

    /// What else the form sets with this value.
    pub fn also_set(&self, inputs: &Inputs, value: &Value) -> Changes {
        self.for_siblings((self.also_sets)(&self.view_of(inputs), value))
    }

    /// What else this text in its box tells.
    pub fn also_read(&self, text: &str) -> Changes {
        self.for_siblings((self.also_reads)(text))
    }

    /// On a picker: the text field that names a pick which only one browser knows.
    pub fn name_field(&self) -> Option<&'static FieldSpec> {
        self.named_by.map(|name| self.sibling(name))
    }

    /// The row that it is in, if any.
    pub fn row(&self) -> Option<&'static Row> {
        self.copy_of.map(|(row, _)| row)
    }

    /// The field as it was declared, before a row copied it.
    pub fn original(&'static self) -> &'static FieldSpec {
        self.copy_of.map_or(self, |(_, original)| original)
    }

    /// The inputs as its declaration expects to see them.
    pub(super) fn view_of(&self, inputs: &Inputs) -> Inputs {
        self.row().map_or_else(|| inputs.clone(), |row| inputs.row(row))
    }

    fn sibling(&self, field: &'static FieldSpec) -> &'static FieldSpec {
        self.row().map_or(field, |row| row.field(field))
    }

    fn for_siblings(&self, changes: Changes) -> Changes {
        changes.into_iter().map(|(field, value)| (self.sibling(field), value)).collect()
    }
}

/// Each field is one static, and equals only itself.
impl PartialEq for FieldSpec {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for FieldSpec {}

impl Hash for FieldSpec {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Debug for FieldSpec {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.key)
    }
}

impl Options {
    pub(super) const fn new(all: fn() -> Vec<Choice>) -> Self {
        Self { all, offered: |_, _| true, advised: |_, _| true, detail: |_| None }
    }
}

impl Range {
    /// The nearest valid value that tools work with.
    pub fn snap(self, value: f64) -> f64 {
        ((value * self.scale()).round() / self.scale()).clamp(self.min, self.max) + 0.0
    }

    /// How many of the smallest steps make 1.
    pub fn scale(self) -> f64 {
        10f64.powi(self.places.into())
    }
}
