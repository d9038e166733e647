//! A field is declared once. Its control, its validation, its place in links and what tools do with it all follow.

mod choice;
pub mod number;
mod value;

pub use choice::{Choice, choices_of, search};
pub use value::Value;

use crate::inputs::{Changes, Inputs};

#[derive(Debug)]
pub struct Field {
    /// Its key in links and its control's name. Neither the key nor the default ever changes.
    pub key: &'static str,
    pub label: &'static str,
    /// Whose it is, where the label alone is ambiguous outside the form: "Defender".
    pub owner: &'static str,
    pub help: &'static str,
    /// Shown after the number. With "%" or "x", players may type that too.
    pub unit: &'static str,
    pub kind: Kind,
    /// The neutral default as link text. Empty for nothing.
    pub default: &'static str,
    /// What a player would add at a time: 1 Strength, 10 UAF.
    pub step: f64,
    /// Rewrites a number's text before it is read, where players have a way of their own to write it.
    pub tidy: fn(&str) -> String,
    /// Whether it matters for these inputs. If not, the form and the tools leave it out; links keep it.
    pub relevant: fn(&Inputs) -> bool,
    /// The value while nothing is typed: built up from parts, or looked up from a picker.
    pub auto: Option<fn(&Inputs) -> Option<Value>>,
    pub carry: Carry,
    /// The fields whose typed values a new pick clears.
    pub fills: &'static [&'static Field],
    /// What else the form sets with a new pick, such as a job's usual weapon. A link sets only what it names.
    pub brings: fn(&Inputs, &Value) -> Changes,
    /// On a picker: the text field that names a pick which only one browser knows.
    pub named_by: Option<&'static Field>,
    pub role: Role,
    pub is_rule_set: bool,
    pub feeds: Feeds,
}

#[derive(Debug)]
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
}

/// What happens to a typed total when a tool varies the build that it was seen with.
#[derive(Clone, Copy, Debug)]
pub enum Carry {
    /// Nothing: it is not a total.
    None,
    /// It moves as much as its [`auto`](Field::auto) value does.
    LikeAuto,
    /// It moves by this much, given the inputs before and after.
    By(fn(&Inputs, &Inputs) -> f64),
}

/// Which tools may vary a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The player can change it in the game. Every tool.
    Lever,
    /// Part of the question, such as the target's HP. It can be swept and solved, but is no advice.
    Given,
    /// It only changes what is shown, such as a filter. No tool.
    View,
}

/// The figures that are withheld while the field holds bad text.
#[derive(Clone, Copy, Debug)]
pub enum Feeds {
    Only(&'static [&'static str]),
    AllBut(&'static [&'static str]),
}

impl Field {
    const fn new(key: &'static str, label: &'static str, kind: Kind, default: &'static str) -> Self {
        Self {
            key,
            label,
            owner: "",
            help: "",
            unit: "",
            kind,
            default,
            step: 1.0,
            tidy: str::to_owned,
            relevant: |_| true,
            auto: None,
            carry: Carry::None,
            fills: &[],
            named_by: None,
            brings: |_, _| Vec::new(),
            role: Role::Lever,
            is_rule_set: false,
            feeds: Feeds::AllBut(&[]),
        }
    }

    /// A whole number, 0 by default.
    pub const fn whole(key: &'static str, label: &'static str, min: i64, max: i64) -> Self {
        Self::decimal(key, label, min as f64, max as f64, 0)
    }

    /// Any number, 0 by default. Tools work to `places` decimals.
    pub const fn decimal(key: &'static str, label: &'static str, min: f64, max: f64, places: u8) -> Self {
        Self::new(key, label, Kind::Number(Range { min, max, places }), "0")
    }

    /// A whole number or `word`, with no default.
    pub const fn whole_or(key: &'static str, label: &'static str, min: i64, max: i64, word: &'static str) -> Self {
        Self::new(key, label, Kind::NumberOr(Range { min: min as f64, max: max as f64, places: 0 }, word), "")
    }

    pub const fn switch(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Switch, "0")
    }

    /// One of `all`. With an empty `default`, picking nothing is allowed.
    pub const fn choice(
        key: &'static str,
        label: &'static str,
        all: fn() -> Vec<Choice>,
        default: &'static str,
    ) -> Self {
        Self::new(key, label, Kind::Choice(Options { all, offered: |_, _| true }), default)
    }

    /// Any of `all`.
    pub const fn list(key: &'static str, label: &'static str, all: fn() -> Vec<Choice>) -> Self {
        Self::new(key, label, Kind::List(Options { all, offered: |_, _| true }), "")
    }

    pub const fn text(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Text, "").role(Role::View)
    }

    /// The `rules` field. The page reports what the other choices would give, and totals do not carry across it.
    pub const fn rule_set(all: fn() -> Vec<Choice>, default: &'static str) -> Self {
        Self { is_rule_set: true, ..Self::choice("rules", "Rules", all, default).role(Role::Given) }
    }

    /// Use "" for a number that may be left out.
    pub const fn default(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    pub const fn owner(self, owner: &'static str) -> Self {
        Self { owner, ..self }
    }

    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub const fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    pub const fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    pub const fn tidy(self, tidy: fn(&str) -> String) -> Self {
        Self { tidy, ..self }
    }

    pub const fn when(self, relevant: fn(&Inputs) -> bool) -> Self {
        Self { relevant, ..self }
    }

    pub const fn auto(self, auto: fn(&Inputs) -> Option<Value>) -> Self {
        Self { auto: Some(auto), ..self }
    }

    /// Marks a total that is taken as seen in the game.
    pub const fn observed(self, carry: Carry) -> Self {
        Self { carry, ..self }
    }

    pub const fn fills(self, fills: &'static [&'static Field]) -> Self {
        Self { fills, ..self }
    }

    pub const fn brings(self, brings: fn(&Inputs, &Value) -> Changes) -> Self {
        Self { brings, ..self }
    }

    pub const fn named_by(self, name: &'static Field) -> Self {
        Self { named_by: Some(name), ..self }
    }

    pub const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub const fn feeds(self, feeds: Feeds) -> Self {
        Self { feeds, ..self }
    }

    pub const fn offered(mut self, offered: fn(&Inputs, &Choice) -> bool) -> Self {
        if let Kind::Choice(options) | Kind::List(options) = &mut self.kind {
            options.offered = offered;
        }
        self
    }

    /// The label away from the form: "Defender: Combat".
    pub fn full_label(&self) -> String {
        if self.owner.is_empty() { self.label.to_owned() } else { format!("{}: {}", self.owner, self.label) }
    }

    /// The range of a field that holds one number.
    pub fn range(&self) -> Option<Range> {
        match self.kind {
            Kind::Number(range) | Kind::NumberOr(range, _) => Some(range),
            _ => None,
        }
    }

    pub fn is_observed(&self) -> bool {
        !matches!(self.carry, Carry::None)
    }

    pub fn is_fed_to(&self, figure: &str) -> bool {
        match self.feeds {
            Feeds::Only(names) => names.contains(&figure),
            Feeds::AllBut(names) => !names.contains(&figure),
        }
    }

    /// What giving it this value amounts to: a new pick also clears what was typed over the old one.
    pub fn changes(&'static self, inputs: &Inputs, value: Option<Value>) -> Changes {
        let brought = value.as_ref().map(|value| (self.brings)(inputs, value)).unwrap_or_default();
        self.fills.iter().map(|&filled| (filled, None)).chain(brought).chain([(self, value)]).collect()
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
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
