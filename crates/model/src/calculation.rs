//! The trait that joins a page to its rules.

use endroll_formulas::odds::Dist;

use crate::field::{Inputs, Needs};
use crate::figure::{Answer, Figure, FigureSpec};
use crate::job::Job;
use crate::report::Report;

/// A page's rules at work on one set of inputs. Work out each thing when it is first asked for.
pub trait Calculation: 'static {
    /// Reads the inputs, or asks for one that every figure rests on. Keep it cheap: a sweep calls it at every point.
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs>
    where
        Self: Sized;

    /// What the page shows on the keystroke, apart from the figures. It must not touch slow work.
    fn report(&self) -> Report;

    /// What the worker adds. Its sentence follows the quick one, and its verdict replaces the quick one.
    fn slow_report(&self) -> Report {
        Report::default()
    }

    /// Whether the slow work is sure to take only a few milliseconds this time. It is then done on the keystroke,
    /// since a browser holds back the worker's reply until it has painted.
    fn is_light(&self) -> bool {
        false
    }

    /// Slow work that is long enough to need progress, in place of [`slow_report`](Self::slow_report). Its report
    /// holds the slow figures too.
    fn long_job(&self) -> Option<Box<dyn Job>> {
        None
    }

    /// The numbers that a player sees in the game, for overlays and for checking hits against.
    fn damage(&self) -> Option<Damage> {
        None
    }
}

/// The distribution of one damage number.
pub struct Damage {
    /// "Damage of a line".
    pub label: &'static str,
    /// Given that the attack lands.
    pub landed: Dist,
    pub hit_chance: f64,
    /// What the game adds to it, by odds that nobody knows, before it prints the number. Empty for nothing.
    pub unknown_extras: Vec<i64>,
}

impl Damage {
    pub fn new(label: &'static str, landed: Dist, hit_chance: f64) -> Self {
        Self { label, landed, hit_chance, unknown_extras: Vec::new() }
    }
}

/// The figures of a page, each of which reads the calculation `C`. The first is the one that tools start on.
pub struct Figures<C: 'static>(pub &'static [&'static Figure<C>]);

impl<C> Figures<C> {
    /// Every figure's answer, for a job's [`Report::figures`].
    pub fn answers(&self, calculation: &C) -> Vec<(String, Answer)> {
        self.0.iter().map(|figure| figure.entry(calculation)).collect()
    }
}

/// [`Figures`] of anything, so that pages of different games fit in one list.
pub trait AnyFigures: Sync {
    fn specs(&self) -> Vec<&'static FigureSpec>;
}

/// For a page that has none.
pub static NO_FIGURES: Figures<()> = Figures(&[]);

/// [`Figures`] of a [`Calculation`].
pub trait Calculator: AnyFigures {
    fn start(&self, inputs: &Inputs) -> Result<Box<dyn AnyCalculation>, Needs>;
}

/// A calculation of any type, with the figures that read it.
pub trait AnyCalculation {
    fn calculation(&self) -> &dyn Calculation;
    /// `None` for a figure of another page.
    fn figure(&self, figure: &FigureSpec) -> Option<Answer>;
    fn bracket(&self, figure: &FigureSpec) -> Option<(f64, f64)>;
}

impl<C> AnyFigures for Figures<C> {
    fn specs(&self) -> Vec<&'static FigureSpec> {
        self.0.iter().map(|figure| &figure.spec).collect()
    }
}

impl<C: Calculation> Calculator for Figures<C> {
    fn start(&self, inputs: &Inputs) -> Result<Box<dyn AnyCalculation>, Needs> {
        Ok(Box::new(WithFigures { calculation: C::from_inputs(inputs)?, figures: self.0 }))
    }
}

struct WithFigures<C: 'static> {
    calculation: C,
    figures: &'static [&'static Figure<C>],
}

impl<C> WithFigures<C> {
    fn find(&self, spec: &FigureSpec) -> Option<&'static Figure<C>> {
        self.figures.iter().copied().find(|figure| figure.spec == *spec)
    }
}

impl<C: Calculation> AnyCalculation for WithFigures<C> {
    fn calculation(&self) -> &dyn Calculation {
        &self.calculation
    }

    fn figure(&self, figure: &FigureSpec) -> Option<Answer> {
        Some(self.find(figure)?.read(&self.calculation))
    }

    fn bracket(&self, figure: &FigureSpec) -> Option<(f64, f64)> {
        self.find(figure)?.read_bracket(&self.calculation)
    }
}
