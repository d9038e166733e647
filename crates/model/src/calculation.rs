//! The trait that joins a page to its rules.

use endroll_formulas::odds::Dist;

use crate::field::Inputs;
use crate::figure::{Answer, Figure, FigureSpec};
use crate::job::Job;
use crate::report::Report;

/// A page's rules at work on one set of inputs. Work out each thing when it is first asked for.
pub trait Calculation: 'static {
    /// Reads the inputs. Keep it cheap: a sweep calls it at every point.
    fn new(inputs: &Inputs) -> Self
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

/// [`Figures`] of any calculation, so that pages of different games fit in one list.
pub trait Calculator: Sync {
    fn figures(&self) -> Vec<&'static FigureSpec>;
    fn start(&self, inputs: &Inputs) -> Box<dyn Started>;
}

/// A calculation of any type, with the figures that read it.
pub trait Started {
    fn calculation(&self) -> &dyn Calculation;
    /// `None` for a figure of another page.
    fn figure(&self, figure: &FigureSpec) -> Option<Answer>;
    fn bracket(&self, figure: &FigureSpec) -> Option<(f64, f64)>;
}

impl<C: Calculation> Calculator for Figures<C> {
    fn figures(&self) -> Vec<&'static FigureSpec> {
        self.0.iter().map(|figure| &figure.spec).collect()
    }

    fn start(&self, inputs: &Inputs) -> Box<dyn Started> {
        Box::new(WithFigures { calculation: C::new(inputs), figures: self.0 })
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

impl<C: Calculation> Started for WithFigures<C> {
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
