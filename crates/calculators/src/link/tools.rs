use super::Link;
use crate::calculator::Calculator;
use crate::field::{Field, Kind, Range, Role, number};
use crate::figure::{Answer, Figure, Unit};
use crate::format::quoted;
use crate::work::Task;

/// Which tools are open, and what they are asked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tools {
    pub helps: bool,
    pub sweep: Option<&'static Field>,
    pub sweep_from: Option<f64>,
    pub sweep_to: Option<f64>,
    pub solve: Option<&'static Field>,
    pub goal: Option<Goal>,
    /// The figure that all three are about.
    pub figure: Option<&'static Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
}

impl Tools {
    /// Wide enough for any figure or field.
    pub const ANY_NUMBER: Range = Range { min: -1e12, max: 1e12, places: 9 };

    pub const KEYS: [&str; 8] = ["helps", "sweep", "sweep_from", "sweep_to", "solve", "figure", "at_least", "at_most"];

    pub fn figure_or_first(&self, calculator: &Calculator) -> Option<&'static Figure> {
        self.figure.or(calculator.figures.first().copied())
    }

    /// The part that a task reads.
    pub(crate) fn read_by(self, task: Task) -> Self {
        match task {
            Task::Page | Task::Compare | Task::Hits => Self::default(),
            Task::Helps => Self { figure: self.figure, ..Self::default() },
            Task::Sweep => Self { helps: false, solve: None, goal: None, ..self },
            Task::Solve => Self { helps: false, sweep: None, sweep_from: None, sweep_to: None, ..self },
        }
    }

    /// Whether a tool is open that asks about a figure.
    pub fn study_a_figure(&self) -> bool {
        self.helps || self.sweep.is_some() || self.solve.is_some()
    }

    /// Reads one of [`KEYS`](Self::KEYS). Blank text clears it.
    pub(super) fn read(&mut self, calculator: &Calculator, key: &str, text: &str) -> Result<(), String> {
        let given = Some(text.trim()).filter(|text| !text.is_empty());
        let number = || given.map(|text| number::parse(text, Self::ANY_NUMBER, "")).transpose();
        let field = |fits: fn(&Field) -> bool, verb: &str| {
            let find = |key| calculator.field(key).filter(|field| fits(field));
            given
                .map(|key| find(key).ok_or_else(|| format!("{} is not a field that can be {verb}.", quoted(key))))
                .transpose()
        };
        match key {
            "helps" => self.helps = given.is_some_and(|text| text != "0"),
            "sweep" => self.sweep = field(Field::can_be_swept, "swept")?,
            "sweep_from" => self.sweep_from = number()?,
            "sweep_to" => self.sweep_to = number()?,
            "solve" => self.solve = field(Field::can_be_solved, "solved for")?,
            "at_least" => self.goal = number()?.map(Goal::AtLeast),
            "at_most" => self.goal = number()?.map(Goal::AtMost),
            _ => {
                let find =
                    |name| calculator.figure(name).ok_or_else(|| format!("There is no figure {}.", quoted(name)));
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
        let key = |field: Option<&Field>| field.map(|field| field.key.to_owned());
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

impl Link {
    /// Opens or closes What helps most. It opens on a figure that has room to improve.
    pub fn switch_helps(&mut self) {
        self.tools.helps = !self.tools.helps;
        let (inputs, mut figures) = (self.inputs(), self.calculator.figures.iter().copied());
        let is_certain =
            |figure: &Figure| figure.unit == Unit::Chance && self.calculator.answer(&inputs, figure) == Answer::Is(1.0);
        if self.tools.helps && self.tools.figure.is_none() && figures.next().is_some_and(is_certain) {
            self.tools.figure = figures.next();
        }
    }

    /// Closes the sweep, or opens it on the field and figure that this game's players ask about first.
    pub fn switch_sweep(&mut self) {
        let question = self.first_question();
        self.tools = match self.tools.sweep {
            Some(_) => Tools { sweep: None, sweep_from: None, sweep_to: None, ..self.tools },
            None if self.tools.study_a_figure() => Tools { sweep: question.solve, ..self.tools },
            None => Tools { sweep: question.solve, figure: self.tools.figure.or(question.figure), ..self.tools },
        };
    }

    /// Closes the solver, or opens it on the first of the usual questions, unless another figure is being studied.
    pub fn switch_solve(&mut self) {
        let question = self.first_question();
        let is_other_figure = self.tools.figure_or_first(self.calculator) != question.figure_or_first(self.calculator);
        self.tools = match self.tools.solve {
            Some(_) => Tools { solve: None, goal: None, ..self.tools },
            None if self.tools.study_a_figure() && is_other_figure => {
                Tools { solve: question.solve, goal: None, ..self.tools }
            }
            None => Tools { solve: question.solve, goal: question.goal, figure: question.figure, ..self.tools },
        };
    }

    fn first_question(&self) -> Tools {
        let (inputs, mut asked) = (self.inputs(), Self::new(self.calculator));
        if let Some(question) = self.calculator.questions.iter().find(|question| (question.offered)(&inputs)) {
            asked.take_keys(question.keys);
        }
        let any_number = || {
            self.calculator.all_fields().find(|field| field.can_be_solved() && self.calculator.feels(field, &inputs))
        };
        Tools { solve: asked.tools.solve.or_else(any_number), ..asked.tools }
    }
}

impl Field {
    pub fn can_be_swept(&self) -> bool {
        self.role != Role::View && !matches!(self.kind, Kind::Text)
    }

    pub fn can_be_solved(&self) -> bool {
        self.role != Role::View && self.range().is_some()
    }
}
