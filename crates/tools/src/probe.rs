//! Asks what one figure would be if one field were different.

use endroll_model::field::Inputs;
use endroll_model::field::{FieldSpec, Kind, Totals, Value};
use endroll_model::figure::{Answer, FigureSpec};
use endroll_model::link::Link;
use endroll_model::page::{Evaluation, Page};
use endroll_model::report::Action;

pub(crate) struct Probe {
    pub(crate) page: &'static Page,
    pub(crate) inputs: Inputs,
    pub(crate) figure: &'static FigureSpec,
    /// What a sentence about it starts with, while builds are compared: "B: ".
    pub(crate) name_prefix: String,
}

impl Probe {
    pub(crate) fn new(link: &Link, build: usize) -> Option<Self> {
        let figure = link.study.figure_or_first(link.page)?;
        Some(Self { page: link.page, inputs: link.build(build), figure, name_prefix: link.name_prefix(build) })
    }

    pub(crate) fn as_it_stands(&self) -> Answer {
        self.page.answer(&self.inputs, self.figure)
    }

    pub(crate) fn evaluation(&self, field: &'static FieldSpec, value: Value) -> Evaluation {
        // Picking again what is picked already must not clear what was typed over it.
        if matches!(field.kind, Kind::Choice(_)) && self.inputs.value(field).as_ref() == Some(&value) {
            return self.page.evaluate(&self.inputs);
        }
        self.page.evaluate(&self.page.apply(&self.inputs, &[field.to(value)], Totals::Move))
    }

    pub(crate) fn at(&self, field: &'static FieldSpec, value: Value) -> Answer {
        self.evaluation(field, value).figure(self.figure)
    }

    /// Whether the field has no bearing on the figure.
    pub(crate) fn ignores(&self, field: &'static FieldSpec) -> bool {
        !self.page.unmoved_by(&self.inputs, field, &[self.figure]).is_empty()
    }

    /// Every value of a field that is not a number, with its name. For a list: as it is, and with each item toggled.
    pub(crate) fn alternatives(&self, field: &'static FieldSpec) -> Vec<(String, Value)> {
        let named = |value: Value| (field.describe(Some(&value)), value);
        let offered = field.offered_choices(&self.inputs).into_iter();
        match field.kind {
            Kind::Switch => vec![named(false.into()), named(true.into())],
            Kind::Choice(_) => offered.map(|choice| (choice.label.clone(), choice.id.as_str().into())).collect(),
            Kind::List(_) => {
                let picked = self.inputs.ids(field);
                let toggled = |toggle: &str| {
                    let ids = field.choices().iter().map(|choice| &choice.id);
                    named(Value::Words(ids.filter(|id| picked.contains(id) != (*id == toggle)).cloned().collect()))
                };
                [toggled("")].into_iter().chain(offered.map(|choice| toggled(&choice.id))).collect()
            }
            Kind::Number(_) | Kind::NumberOr(..) | Kind::Bag(_) | Kind::Text => Vec::new(),
        }
    }
}

/// The action that makes a probed value real.
pub(crate) fn apply(field: &'static FieldSpec, value: Value) -> Action {
    Action::apply(&[field.to(value)], Totals::Move)
}
