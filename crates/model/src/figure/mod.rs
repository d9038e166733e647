//! A figure is one number that a page gives. It is declared once, with the function that reads it.

mod answer;

use std::fmt;
use std::ops::Deref;

pub use answer::{Answer, Unit};

/// A figure that is read from the calculation `C`.
pub struct Figure<C> {
    pub spec: FigureSpec,
    read: fn(&C) -> Answer,
    bracket: fn(&C) -> Option<(f64, f64)>,
}

/// What every figure has, whatever it is read from. Tiles, tools and links all go by it.
pub struct FigureSpec {
    /// Its `<output name>` and its name in links. It never changes.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: Unit,
    pub better: Better,
    /// Worked out in the worker, not on the keystroke.
    pub slow: bool,
    /// Shown large, while it has a value. A page shows the first four of those, and folds every other figure away.
    pub headline: bool,
    /// The label of a tile that shows a range from this figure to another.
    pub range: Option<(&'static str, &'static FigureSpec)>,
    pub decides: Option<Decides>,
}

/// How a figure decides a comparison.
#[derive(Clone, Copy)]
pub struct Decides {
    /// Of the figures that tell the builds apart, the one with the lowest rank gives the verdict.
    pub rank: u8,
    /// What the winner does, with `{}` for the margin: "kills {} faster".
    pub phrase: &'static str,
    /// A chance that must be over a half in every build: a short fight is no virtue if it is lost.
    pub if_likely: Option<&'static FigureSpec>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Better {
    More,
    Less,
}

/// What the solver is to make of a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
}

impl<C> Figure<C> {
    pub const fn new(name: &'static str, label: &'static str, unit: Unit, read: fn(&C) -> Answer) -> Self {
        Self { spec: FigureSpec::new(name, label, unit), read, bracket: |_| None }
    }

    pub const fn number(name: &'static str, label: &'static str, read: fn(&C) -> Answer) -> Self {
        Self::new(name, label, Unit::Number, read)
    }

    pub const fn chance(name: &'static str, label: &'static str, read: fn(&C) -> Answer) -> Self {
        Self::new(name, label, Unit::Chance, read)
    }

    pub const fn less_is_better(mut self) -> Self {
        self.spec.better = Better::Less;
        self
    }

    pub const fn slow(mut self) -> Self {
        self.spec.slow = true;
        self
    }

    pub const fn headline(mut self) -> Self {
        self.spec.headline = true;
        self
    }

    /// Shows this figure and `upper` in one tile, as a range.
    pub const fn up_to(mut self, upper: &'static Self, label: &'static str) -> Self {
        self.spec.range = Some((label, &upper.spec));
        self
    }

    /// See [`Decides`].
    pub const fn decides(mut self, rank: u8, phrase: &'static str) -> Self {
        self.spec.decides = Some(Decides { rank, phrase, if_likely: None });
        self
    }

    /// As [`decides`](Self::decides), but only while `chance` is over a half in every build.
    pub const fn decides_if_likely(mut self, chance: &'static FigureSpec, rank: u8, phrase: &'static str) -> Self {
        self.spec.decides = Some(Decides { rank, phrase, if_likely: Some(chance) });
        self
    }

    /// A cheap, proven range for a slow figure. Sweeps draw it first, and the solver skips what it rules out.
    pub const fn bracket(self, bracket: fn(&C) -> Option<(f64, f64)>) -> Self {
        Self { bracket, ..self }
    }

    pub fn read(&self, calculation: &C) -> Answer {
        (self.read)(calculation)
    }

    pub(crate) fn read_bracket(&self, calculation: &C) -> Option<(f64, f64)> {
        (self.bracket)(calculation)
    }

    /// Its entry in a job's report.
    pub fn entry(&self, calculation: &C) -> (String, Answer) {
        self.is(self.read(calculation))
    }
}

impl<C> Deref for Figure<C> {
    type Target = FigureSpec;

    fn deref(&self) -> &FigureSpec {
        &self.spec
    }
}

impl FigureSpec {
    const fn new(name: &'static str, label: &'static str, unit: Unit) -> Self {
        Self { name, label, unit, better: Better::More, slow: false, headline: false, range: None, decides: None }
    }

    pub fn is(&self, answer: Answer) -> (String, Answer) {
        (self.name.to_owned(), answer)
    }

    pub fn upper_end(&self) -> Option<&'static FigureSpec> {
        self.range.map(|(_, upper)| upper)
    }

    pub fn tile_label(&self) -> &'static str {
        self.range.map_or(self.label, |(label, _)| label)
    }

    /// What its tile reads, as plain text.
    pub fn tile_text(&self, answer: &dyn Fn(&FigureSpec) -> Answer) -> String {
        let low = answer(self);
        match self.upper_end() {
            Some(upper) if low.value().is_some() && low != answer(upper) => {
                format!("{}–{}", low.text(self.unit), answer(upper).text(upper.unit))
            }
            _ => low.text(self.unit),
        }
    }

    /// How much better `after` is than `before`. Worse is negative.
    pub fn gain(&self, before: f64, after: f64) -> f64 {
        if self.better == Better::More { after - before } else { before - after }
    }
}

/// Each figure is one static, and equals only itself.
impl PartialEq for FigureSpec {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for FigureSpec {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}
