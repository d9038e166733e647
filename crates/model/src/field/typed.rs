//! The kinds of field, and the type that each one reads as.

use std::ops::Deref;

use endroll_formulas::Named;

use super::{Change, Choices, Fallback, FieldSpec, Kind, Options, Range, Role, Subject, Value};

/// A field whose value reads as a `T`.
///
/// ```
/// use endroll_model::field::{Field, Inputs};
///
/// static LEVEL: Field<u8> = Field::whole("level", "Level", 1, 200).default(1.0);
///
/// assert_eq!(Inputs::default().get(&LEVEL), 1);
/// assert_eq!(Inputs::default().with(&LEVEL, 30).get(&LEVEL), 30);
/// ```
///
/// A range that the type cannot hold does not compile:
///
/// ```compile_fail
/// static HP: endroll_model::field::Field<u8> = endroll_model::field::Field::whole("hp", "HP", 1, 30_000);
/// ```
pub struct Field<T> {
    pub spec: FieldSpec,
    reader: Reader<T>,
}

enum Reader<T> {
    Number(fn(Option<f64>) -> T),
    Id(fn(&str) -> T),
    Ids(fn(&[String]) -> T),
}

/// What a number field can read as. As an `Option`, the field may be left empty. Otherwise it is 0 by default.
pub trait Number: Sized {
    /// The type without its `Option`.
    type Plain: Number;
    const MIN: f64;
    const MAX: f64;
    const HAS_FRACTIONS: bool;
    const DEFAULT: Fallback;

    fn read(number: Option<f64>) -> Self;
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Number for $type {
            type Plain = Self;
            const MIN: f64 = <$type>::MIN as f64;
            const MAX: f64 = <$type>::MAX as f64;
            const HAS_FRACTIONS: bool = 0.5 as $type != 0.0 as $type;
            const DEFAULT: Fallback = Fallback::Number(0.0);

            // The field's range was checked against the type when it was declared, so the cast loses nothing.
            fn read(number: Option<f64>) -> Self {
                number.unwrap_or(0.0) as $type
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, i8, i16, i32, i64, f64);

impl<T: Number> Number for Option<T> {
    type Plain = T;
    const MIN: f64 = T::MIN;
    const MAX: f64 = T::MAX;
    const HAS_FRACTIONS: bool = T::HAS_FRACTIONS;
    const DEFAULT: Fallback = Fallback::None;

    fn read(number: Option<f64>) -> Self {
        number.map(|number| T::read(Some(number)))
    }
}

impl<T: Number> Field<T> {
    pub const fn whole(key: &'static str, label: &'static str, min: i64, max: i64) -> Self {
        Self::decimal(key, label, min as f64, max as f64, 0)
    }

    /// Any number. Tools work to `places` decimals.
    pub const fn decimal(key: &'static str, label: &'static str, min: f64, max: f64, places: u8) -> Self {
        assert!(T::MIN <= min && max <= T::MAX && (places == 0 || T::HAS_FRACTIONS), "the type cannot hold the range");
        let kind = Kind::Number(Range { min, max, places });
        Self { spec: FieldSpec::new(key, label, kind, T::DEFAULT), reader: Reader::Number(T::read) }
    }

    /// The neutral default, which is frozen once released.
    pub const fn default(mut self, default: f64) -> Self {
        self.spec.default = Fallback::Number(default);
        self
    }
}

impl<T: Number> Field<Option<T>> {
    /// Also takes one word, such as `none`, which reads as `None`.
    pub const fn or_word(mut self, word: &'static str) -> Self {
        if let Kind::Number(range) = self.spec.kind {
            self.spec.kind = Kind::NumberOr(range, word);
        }
        self
    }
}

impl Field<bool> {
    pub const fn switch(key: &'static str, label: &'static str) -> Self {
        let spec = FieldSpec::new(key, label, Kind::Switch, Fallback::Number(0.0));
        Self { spec, reader: Reader::Number(|number| number == Some(1.0)) }
    }
}

impl Field<String> {
    pub const fn text(key: &'static str, label: &'static str) -> Self {
        let spec = FieldSpec::new(key, label, Kind::Text, Fallback::None);
        Self { spec, reader: Reader::Id(str::to_owned) }.role(Role::View)
    }

    /// Text that is more than a name. `check` says what is wrong with it, in a sentence for the player.
    pub const fn notation(key: &'static str, label: &'static str, check: fn(&str) -> Result<(), String>) -> Self {
        let mut field = Self::text(key, label);
        field.spec.form.check_text = check;
        field
    }
}

impl<T: Named + Default> Field<T> {
    /// One of an enum's variants. `default` is an id.
    pub const fn choice(key: &'static str, label: &'static str, all: Choices, default: &'static str) -> Self {
        Self::lookup(key, label, all, |id| T::from_id(id).unwrap_or_default()).default_id(default)
    }

    /// The `rules` field. The page reports what the other choices would give, and totals do not move with it.
    pub const fn rule_set(all: Choices, default: &'static str) -> Self {
        let mut field = Self::choice("rules", "Rules", all, default).role(Role::Given);
        field.spec.subject = Subject::Rules;
        field
    }
}

impl<T: IntoIterator<Item: Named> + FromIterator<T::Item>> Field<T> {
    /// Any of an enum's variants.
    pub const fn list(key: &'static str, label: &'static str, all: Choices) -> Self {
        Self::list_among(key, label, all, |ids| ids.iter().filter_map(|id| T::Item::from_id(id)).collect())
    }
}

impl<T> Field<T> {
    /// One of `all`, such as a row of a game's table. `find` gets its id, or "" while nothing is picked.
    pub const fn lookup(key: &'static str, label: &'static str, all: Choices, find: fn(&str) -> T) -> Self {
        let kind = Kind::Choice(Options::new(all));
        Self { spec: FieldSpec::new(key, label, kind, Fallback::None), reader: Reader::Id(find) }
    }

    /// Any of `all`, each once. `find` gets their ids.
    pub const fn list_among(key: &'static str, label: &'static str, all: Choices, find: fn(&[String]) -> T) -> Self {
        let kind = Kind::List(Options::new(all));
        Self { spec: FieldSpec::new(key, label, kind, Fallback::None), reader: Reader::Ids(find) }
    }

    /// Any of `all`, each any number of times. `find` gets their ids.
    pub const fn bag(key: &'static str, label: &'static str, all: Choices, find: fn(&[String]) -> T) -> Self {
        let kind = Kind::Bag(Options::new(all));
        Self { spec: FieldSpec::new(key, label, kind, Fallback::None), reader: Reader::Ids(find) }
    }

    /// The choice in force while none is picked.
    pub const fn default_id(mut self, id: &'static str) -> Self {
        self.spec.default = Fallback::Id(id);
        self
    }

    pub(super) fn read(&self, value: Option<&Value>) -> T {
        match self.reader {
            Reader::Number(read) => read(value.and_then(Value::number)),
            Reader::Id(read) => read(value.and_then(|value| value.ids().first()).map_or("", String::as_str)),
            Reader::Ids(read) => read(value.map_or(&[], Value::ids)),
        }
    }
}

impl<T> Deref for Field<T> {
    type Target = FieldSpec;

    fn deref(&self) -> &FieldSpec {
        &self.spec
    }
}

impl FieldSpec {
    /// The change that gives it this value.
    pub fn to(&'static self, value: impl Into<Value>) -> Change {
        (self, Some(value.into()))
    }

    /// The change that takes its typed value away.
    pub fn cleared(&'static self) -> Change {
        (self, None)
    }
}
