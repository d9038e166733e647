//! The three tools that ask about one figure: What helps most, Sweep and Solve.

use endroll_calculators::field::{Choice, Field};
use endroll_calculators::figure::{Better, Figure, Unit};
use endroll_calculators::link::{Goal, Tools};
use endroll_calculators::report::Action;
use endroll_calculators::tools::SOLUTION;
use endroll_calculators::work::Task;
use leptos::prelude::*;

use super::controls::{Number, number_box, select};
use super::{findings, work};
use crate::sheet::Sheet;
use crate::ui::results::{Results, output};
use crate::ui::widgets::{button, group, nothing, paragraph, when};

fn tools(sheet: Sheet) -> Tools {
    sheet.link.read().tools
}

fn chosen_figure(sheet: Sheet) -> Option<&'static Figure> {
    tools(sheet).figure_or_first(sheet.calculator)
}

pub fn figure(results: Results) -> AnyView {
    let sheet = results.sheet;
    let state = move || {
        let applies = |&&figure: &&&Figure| results.shows(figure) || Some(figure) == chosen_figure(sheet);
        let figures = sheet.calculator.figures.iter().filter(applies);
        let choices = figures.map(|figure| Choice::new(figure.name, figure.label)).collect();
        (choices, chosen_figure(sheet).map_or("", |figure| figure.name).to_owned())
    };
    let pick = move |name: String| {
        // The old goal was in another figure's units.
        sheet.update(&mut |link| (link.tools.figure, link.tools.goal) = (sheet.calculator.figure(&name), None));
    };
    group("card settings", vec![select("Figure to study", "figure", Box::new(state), Box::new(pick))])
}

fn field_select(
    sheet: Sheet,
    (label, name): (&'static str, &'static str),
    fits: fn(&Field) -> bool,
    picked: fn(Tools) -> Option<&'static Field>,
    pick: fn(&mut Tools, Option<&'static Field>),
) -> AnyView {
    let state = move || {
        let (picked, inputs) = (picked(tools(sheet)), sheet.inputs.read());
        let fields = sheet
            .calculator
            .all_fields()
            .filter(|&field| Some(field) == picked || fits(field) && sheet.calculator.feels(field, &inputs));
        let choices = fields.map(|field| Choice::new(field.key, field.full_label())).collect();
        (choices, picked.map_or("", |field| field.key).to_owned())
    };
    let pick = move |key: String| sheet.update(&mut |link| pick(&mut link.tools, sheet.calculator.field(&key)));
    select(label, name, Box::new(state), Box::new(pick))
}

pub fn helps(sheet: Sheet) -> AnyView {
    findings(sheet, work(sheet, Task::Helps, None), nothing())
}

pub fn sweep(sheet: Sheet) -> AnyView {
    let field = field_select(
        sheet,
        ("Vary", "sweep"),
        Field::can_be_swept,
        |tools| tools.sweep,
        |tools, field| {
            (tools.sweep, tools.sweep_from, tools.sweep_to) = (field, None, None);
        },
    );
    let end = move |label, name, place: fn(&mut Tools) -> &mut Option<f64>| {
        let state = move || Number { label, name, value: *place(&mut tools(sheet)), is_percent: false };
        number_box(state, Box::new(move |value| sheet.update(&mut |link| *place(&mut link.tools) = value)))
    };
    let ends = when(
        move || tools(sheet).sweep.is_some_and(Field::can_be_solved),
        move || {
            vec![
                end("From", "sweep_from", |tools| &mut tools.sweep_from),
                end("To", "sweep_to", |tools| &mut tools.sweep_to),
            ]
            .into_any()
        },
    );
    vec![group("settings", vec![field, ends]), findings(sheet, work(sheet, Task::Sweep, None), nothing())].into_any()
}

pub fn solve(sheet: Sheet) -> AnyView {
    let ask = |question: &'static endroll_calculators::calculator::Question| {
        let press = move || sheet.act(&Action::Set(question.keys.to_owned()));
        when(move || (question.offered)(&sheet.inputs.read()), move || button("chip", question.label, press))
    };
    let questions = group("chips", sheet.calculator.questions.iter().map(ask).collect());
    let field = field_select(
        sheet,
        ("Solve for", "solve"),
        Field::can_be_solved,
        |tools| tools.solve,
        |tools, field| tools.solve = field,
    );

    let work = work(sheet, Task::Solve, None);
    let solution = move || work.report.read().answer(SOLUTION);
    let value = move || solution().value().filter(|_| !work.is_stale.get());
    let solution =
        output(Box::new(|| SOLUTION.to_owned()), Box::new(value), Box::new(move || solution().text(Unit::Number)));
    let prompt = when(move || tools(sheet).goal.is_none(), || paragraph("note", "Type a goal for the figure."));
    let lead = vec![group("solution", vec![solution]), prompt].into_any();
    vec![questions, group("settings", vec![field, goal(sheet)]), findings(sheet, work, lead)].into_any()
}

fn goal(sheet: Sheet) -> AnyView {
    // While there is no goal, the direction is the player's last choice, or else the one that is better.
    let chosen = RwSignal::new(None::<bool>);
    let is_at_least = move || match tools(sheet).goal {
        Some(goal) => matches!(goal, Goal::AtLeast(_)),
        None => chosen.get().unwrap_or_else(|| chosen_figure(sheet).is_none_or(|figure| figure.better == Better::More)),
    };
    let key = move || if is_at_least() { "at_least" } else { "at_most" };
    let value = move || tools(sheet).goal.map(|(Goal::AtLeast(value) | Goal::AtMost(value))| value);
    let set = move |is_at_least: bool, value: Option<f64>| {
        chosen.set(value.is_none().then_some(is_at_least));
        sheet.update(&mut |link| link.tools.goal = value.map(if is_at_least { Goal::AtLeast } else { Goal::AtMost }));
    };
    let directions =
        move || (vec![Choice::new("at_least", "At least"), Choice::new("at_most", "At most")], key().to_owned());
    let direction = select(
        "Make the figure",
        "direction",
        Box::new(directions),
        Box::new(move |id| set(id == "at_least", untrack(value))),
    );
    let state = move || {
        let is_percent = chosen_figure(sheet).is_some_and(|figure| figure.unit.is_percent());
        Number { label: "Goal", name: key(), value: value(), is_percent }
    };
    vec![direction, number_box(state, Box::new(move |value| set(untrack(is_at_least), value)))].into_any()
}
