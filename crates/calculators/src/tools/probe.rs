//! Asks what one figure would be if one field were different.

use crate::calculator::{Calculation, Calculator};
use crate::field::{Field, Kind, Value};
use crate::figure::{Answer, Figure};
use crate::inputs::Inputs;
use crate::link::{self, Link};
use crate::report::Action;

pub(super) struct Probe {
    pub(super) calculator: &'static Calculator,
    pub(super) inputs: Inputs,
    pub(super) figure: &'static Figure,
    /// What a sentence about it starts with, while builds are compared: "B: ".
    pub(super) whose: String,
}

impl Probe {
    pub(super) fn new(link: &Link, build: usize) -> Option<Self> {
        let figure = link.tools.figure_or_first(link.calculator)?;
        Some(Self { calculator: link.calculator, inputs: link.build(build), figure, whose: link.whose(build) })
    }

    pub(super) fn as_it_stands(&self) -> Answer {
        self.calculator.answer(&self.inputs, self.figure)
    }

    pub(super) fn calculation(&self, field: &'static Field, value: Value) -> Box<dyn Calculation> {
        // Picking again what is picked already must not clear what was typed over it.
        if matches!(field.kind, Kind::Choice(_)) && self.inputs.value(field).as_ref() == Some(&value) {
            return (self.calculator.start)(&self.inputs);
        }
        (self.calculator.start)(&self.inputs.varied(self.calculator, &field.changes(&self.inputs, Some(value))))
    }

    pub(super) fn at(&self, field: &'static Field, value: Value) -> Answer {
        self.calculation(field, value).figure(self.figure)
    }

    /// Every value of a field that is not a number, with its name. For a list: as it is, and with each item toggled.
    pub(super) fn alternatives(&self, field: &'static Field) -> Vec<(String, Value)> {
        let named = |value: Value| (field.describe(Some(&value)), value);
        let offered = field.offered_choices(&self.inputs).into_iter();
        match field.kind {
            Kind::Switch => vec![named(false.into()), named(true.into())],
            Kind::Choice(_) => offered.map(|choice| (choice.label.clone(), choice.id.as_str().into())).collect(),
            Kind::List(_) => {
                let picked = self.inputs.words(field);
                let toggled = |toggle: &str| {
                    let ids = field.choices().iter().map(|choice| &choice.id);
                    named(Value::Words(ids.filter(|id| picked.contains(id) != (*id == toggle)).cloned().collect()))
                };
                [toggled("")].into_iter().chain(offered.map(|choice| toggled(&choice.id))).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The action that makes a probed value real.
pub(super) fn apply(field: &'static Field, value: Value) -> Action {
    Action::Vary(link::keys(&[(field, Some(value))]))
}
