//! The keys of What helps most, Sweep and Solve.

use super::read::is_on;
use crate::field::{FieldSpec, Range, number};
use crate::figure::{FigureSpec, Goal};
use crate::format::quoted;
use crate::page::Page;

/// Which of the tools that study one figure are open, and what they are asked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Study {
    pub helps: bool,
    pub sweep: Option<&'static FieldSpec>,
    pub sweep_from: Option<f64>,
    pub sweep_to: Option<f64>,
    pub solve: Option<&'static FieldSpec>,
    pub goal: Option<Goal>,
    /// The figure that all three are about.
    pub figure: Option<&'static FigureSpec>,
}

impl Study {
    /// Wide enough for any figure or field.
    pub const ANY_NUMBER: Range = Range { min: -1e12, max: 1e12, places: 9 };
    pub const KEYS: [&str; 8] = ["helps", "sweep", "sweep_from", "sweep_to", "solve", "figure", "at_least", "at_most"];

    pub fn figure_or_first(&self, page: &Page) -> Option<&'static FigureSpec> {
        self.figure.or_else(|| page.figures().first().copied())
    }

    /// Reads one of [`KEYS`](Self::KEYS). Blank text clears it.
    pub(super) fn read(&mut self, page: &Page, key: &str, text: &str) -> Result<(), String> {
        let given = Some(text).filter(|text| !text.is_empty());
        let number = || given.map(|text| number::parse(text, Self::ANY_NUMBER, "")).transpose();
        let field = |fits: fn(&FieldSpec) -> bool, verb: &str| {
            let refusal = |key| format!("{} is not a field that can be {verb}.", quoted(key));
            given.map(|key| page.field(key).filter(|field| fits(field)).ok_or_else(|| refusal(key))).transpose()
        };
        match key {
            "helps" => self.helps = is_on(text),
            "sweep" => self.sweep = field(FieldSpec::can_be_swept, "swept")?,
            "sweep_from" => self.sweep_from = number()?,
            "sweep_to" => self.sweep_to = number()?,
            "solve" => self.solve = field(FieldSpec::can_be_solved, "solved for")?,
            "at_least" => self.goal = number()?.map(Goal::AtLeast),
            "at_most" => self.goal = number()?.map(Goal::AtMost),
            _ => {
                let find = |name| page.figure(name).ok_or_else(|| format!("There is no figure {}.", quoted(name)));
                self.figure = given.map(find).transpose()?;
            }
        }
        Ok(())
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (&'static str, String)> {
        let (at_least, at_most) = match self.goal {
            Some(Goal::AtLeast(value)) => (Some(value), None),
            Some(Goal::AtMost(value)) => (None, Some(value)),
            None => (None, None),
        };
        let key = |field: Option<&FieldSpec>| field.map(|field| field.key.to_owned());
        let number = |value: Option<f64>| value.map(|value| value.to_string());
        let texts = [
            self.helps.then(|| "1".to_owned()),
            key(self.sweep),
            number(self.sweep_from),
            number(self.sweep_to),
            key(self.solve),
            self.figure.map(|figure| figure.name.to_owned()),
            number(at_least),
            number(at_most),
        ];
        Self::KEYS.into_iter().zip(texts).filter_map(|(key, text)| Some((key, text?)))
    }
}
