//! What every field has, whatever its type.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use super::{Changes, Fallback, Inputs, Kind, Range, Row, Value};

/// Works something out from the inputs. For a field in a [`Row`], they are seen from that row.
pub(super) type FromInputs<T> = fn(&Inputs) -> T;

/// The methods of [`Field`](super::Field) that set these members say what each one means.
#[derive(Clone)]
pub struct FieldSpec {
    /// Its key in links and its control's name. It never changes.
    pub key: &'static str,
    pub kind: Kind,
    pub default: Fallback,
    pub subject: Subject,

    pub label: &'static str,
    pub owner: &'static str,
    pub help: &'static str,
    pub unit: &'static str,

    pub(super) source: Source,
    pub(super) form: InForm,
    pub advice: Advice,
    /// For a row's copy of a field: the row, and the field that it copies.
    pub(super) copy_of: Option<(&'static Row, &'static FieldSpec)>,
}

/// What a field is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// The character, or what they do. Each compared build has its own.
    Build,
    /// Which source's rules apply. The page says what the others would give, and typed totals never move with it.
    Rules,
    /// The foe. Compared builds share it.
    Target,
    /// What is asked, such as "within how many attacks?". Compared builds share it.
    Question,
}

/// Where a field's value comes from while nothing is typed, and what becomes of a typed one.
#[derive(Clone)]
pub(super) struct Source {
    pub(super) auto: Option<FromInputs<Option<Value>>>,
    pub(super) guess: Option<FromInputs<Option<Value>>>,
    pub(super) total: Option<TotalShift>,
    pub(super) cleared_by: &'static [&'static FieldSpec],
}

/// How a field's control behaves.
#[derive(Clone)]
pub(super) struct InForm {
    pub(super) relevant: Option<FromInputs<bool>>,
    pub(super) own_label: Option<FromInputs<Option<&'static str>>>,
    pub(super) typed_as: TypedAs,
    pub(super) check_text: fn(&str) -> Result<(), String>,
    pub(super) also_sets: fn(&Inputs, &Value) -> Changes,
    pub(super) named_by: Option<&'static FieldSpec>,
}

/// Reads the players' own way of writing a number. Gives the plain number, and whatever else the text tells.
pub type TypedAs = fn(&str) -> Result<(String, Changes), String>;

/// What the tools may do with a field.
#[derive(Clone)]
pub struct Advice {
    pub role: Role,
    pub step: f64,
    pub is_steady: bool,
    /// Whether players ask what one point of it is worth in points of another.
    pub is_stat: bool,
    pub(super) is_own: FromInputs<bool>,
    pub(super) limits: Option<FromInputs<RangeInclusive<f64>>>,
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
    /// A fact, such as the target's HP. It can be swept and solved, but is no advice.
    Given,
    /// It only changes what is shown, such as a filter. No tool.
    View,
}

impl FieldSpec {
    pub(super) const fn new(key: &'static str, label: &'static str, kind: Kind, default: Fallback) -> Self {
        Self {
            key,
            kind,
            default,
            subject: Subject::Build,
            label,
            owner: "",
            help: "",
            unit: "",
            source: Source { auto: None, guess: None, total: None, cleared_by: &[] },
            form: InForm {
                relevant: None,
                own_label: None,
                typed_as: |text| Ok((text.to_owned(), Vec::new())),
                check_text: Self::check_name,
                also_sets: |_, _| Vec::new(),
                named_by: None,
            },
            advice: Advice {
                role: Role::Yours,
                step: 1.0,
                is_steady: false,
                is_stat: false,
                is_own: |_| false,
                limits: None,
            },
            copy_of: None,
        }
    }

    /// The label for these inputs: "Critical Throw" for a thief, where a bowman has "Critical Shot".
    pub fn label_for(&self, inputs: &Inputs) -> &'static str {
        self.form.own_label.and_then(|label| label(&self.view_of(inputs))).unwrap_or(self.label)
    }

    /// The label away from the form: "Defender: Combat".
    pub fn full_label(&self) -> String {
        with_owner(self.owner, self.label)
    }

    /// The same for these inputs, with the name of whoever is in its row: "Dupre: Combat".
    pub fn full_label_for(&self, inputs: &Inputs) -> String {
        with_owner(&self.owner_for(inputs), self.label_for(inputs))
    }

    pub fn owner_for(&self, inputs: &Inputs) -> String {
        self.row()
            .filter(|row| row.name == self.owner)
            .map_or_else(|| self.owner.to_owned(), |row| row.name_for(inputs))
    }

    /// What a link may give, for a field that holds one number.
    pub fn range(&self) -> Option<Range> {
        match self.kind {
            Kind::Number(range) | Kind::NumberOr(range, _) => Some(range),
            Kind::Switch | Kind::Choice(_) | Kind::List(_) | Kind::Bag(_) | Kind::Text => None,
        }
    }

    /// The part of its range that this character can reach. Advice stays inside it.
    pub fn range_for(&self, inputs: &Inputs) -> Option<Range> {
        let range = self.range()?;
        let Some(limits) = self.advice.limits.map(|limits| limits(&self.view_of(inputs))) else { return Some(range) };
        let min = range.snap(*limits.start());
        Some(Range { min, max: range.snap(*limits.end()).max(min), ..range })
    }

    /// Its role for this character, who may have a [`Role::Buff`] as a skill of their own.
    pub fn role_for(&self, inputs: &Inputs) -> Role {
        if self.advice.role == Role::Buff && (self.advice.is_own)(&self.view_of(inputs)) {
            Role::Yours
        } else {
            self.advice.role
        }
    }

    pub fn is_target(&self) -> bool {
        self.subject == Subject::Target
    }

    /// Whether compared builds have it in common, unless the player says otherwise.
    pub fn is_shared(&self) -> bool {
        matches!(self.subject, Subject::Target | Subject::Question)
    }

    pub fn is_total(&self) -> bool {
        self.source.total.is_some()
    }

    /// Whether something other than its default may fill it.
    pub fn is_auto(&self) -> bool {
        self.source.auto.is_some() || self.source.guess.is_some()
    }

    pub fn is_relevant(&self, inputs: &Inputs) -> bool {
        self.form.relevant.is_none_or(|relevant| relevant(&self.view_of(inputs)))
    }

    pub fn is_always_relevant(&self) -> bool {
        self.form.relevant.is_none()
    }

    pub fn is_cleared_by(&self, pick: &'static FieldSpec) -> bool {
        self.source.cleared_by.iter().any(|&listed| listed == pick.original() && self.sibling(listed) == pick)
    }

    pub fn can_be_swept(&self) -> bool {
        self.advice.role != Role::View && !matches!(self.kind, Kind::Text | Kind::Bag(_))
    }

    pub fn can_be_solved(&self) -> bool {
        self.advice.role != Role::View && self.range().is_some()
    }

    /// What is built up or looked up for it, whatever is typed.
    pub fn auto_value(&self, inputs: &Inputs) -> Option<Value> {
        (self.source.auto?)(&self.view_of(inputs))
    }

    /// What is guessed for it, whatever is typed.
    pub fn guessed_value(&self, inputs: &Inputs) -> Option<Value> {
        (self.source.guess?)(&self.view_of(inputs))
    }

    /// What else the form sets with this value.
    pub fn also_set(&self, inputs: &Inputs, value: &Value) -> Changes {
        self.for_siblings((self.form.also_sets)(&self.view_of(inputs), value))
    }

    /// On a picker: the text field that names a pick which only one browser knows.
    pub fn name_field(&self) -> Option<&'static FieldSpec> {
        self.form.named_by.map(|name| self.sibling(name))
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

    pub(super) fn for_siblings(&self, changes: Changes) -> Changes {
        changes.into_iter().map(|(field, value)| (self.sibling(field), value)).collect()
    }
}

fn with_owner(owner: &str, label: &str) -> String {
    if owner.is_empty() { label.to_owned() } else { format!("{owner}: {label}") }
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
