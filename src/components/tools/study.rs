//! The three tools that study one figure: What helps most, Sweep and Solve.

use endroll_model::field::{Choice, FieldSpec};
use endroll_model::figure::{Better, FigureSpec, Goal, Unit};
use endroll_model::link::Study;
use endroll_model::page::Question;
use endroll_tools::SOLUTION;
use endroll_tools::tool::Tool;
use leptos::prelude::*;

use super::findings::Findings;
use super::settings::{NumberSetting, SelectSetting};
use crate::state::{PageState, Results};

fn study(state: PageState) -> Study {
    state.link.read().study
}

fn studied_figure(state: PageState) -> Option<&'static FigureSpec> {
    study(state).figure_or_first(state.page)
}

#[component]
pub fn HelpsPanel() -> impl IntoView {
    view! { <Findings tool=Tool::Helps><div class="settings"><FigureSelect tool=Tool::Helps label="What to improve" /></div></Findings> }
}

#[component]
pub fn SweepPanel() -> impl IntoView {
    let state: PageState = expect_context();
    let pick = move |field| {
        state.update_link(|link| link.study = Study { sweep: field, sweep_from: None, sweep_to: None, ..link.study });
    };
    view! {
        <Findings tool=Tool::Sweep>
            <div class="settings">
                <FieldSelect label="Try every" name="sweep" fits=FieldSpec::can_be_swept picked=|study| study.sweep pick />
                <FigureSelect tool=Tool::Sweep label="And show" />
                <Show when=move || study(state).sweep.is_some_and(FieldSpec::can_be_solved)>
                    <NumberSetting
                        label="From"
                        name="sweep_from"
                        value=Signal::derive(move || study(state).sweep_from)
                        set=move |from| state.update_link(|link| link.study.sweep_from = from)
                    />
                    <NumberSetting
                        label="To"
                        name="sweep_to"
                        value=Signal::derive(move || study(state).sweep_to)
                        set=move |to| state.update_link(|link| link.study.sweep_to = to)
                    />
                </Show>
            </div>
        </Findings>
    }
}

#[component]
pub fn SolvePanel() -> impl IntoView {
    let state: PageState = expect_context();
    let work = expect_context::<Results>().work_of(Tool::Solve)?;
    let solution = move || work.report.read().answer(SOLUTION);
    let question = move |question: &'static Question| {
        view! {
            <Show when=move || (question.offered)(&state.inputs.read())>
                <button class="chip" on:click=move |_| state.edit_with_history(|editor| editor.ask(question))>{question.label}</button>
            </Show>
        }
    };
    let pick = move |field| state.update_link(|link| link.study.solve = field);
    Some(view! {
        <div class="solution" class:stale=move || work.is_stale.get()>
            <output aria-live="off" name=SOLUTION data-value=move || solution().value().filter(|_| !work.is_stale.get())>
                {move || solution().text(Unit::Number)}
            </output>
        </div>
        <Findings tool=Tool::Solve />
        <Show when=move || study(state).goal.is_none()>
            <p class="note">"Choose a question, or type a goal."</p>
        </Show>
        <div class="chips">{state.page.questions.iter().map(question).collect_view()}</div>
        <div class="settings">
            <FieldSelect label="Solve for" name="solve" fits=FieldSpec::can_be_solved picked=|study| study.solve pick />
            <FigureSelect tool=Tool::Solve label="To get" />
            <GoalSettings />
        </div>
    })
}

/// The three tools share one figure, so only the open one has its control.
#[component]
fn FigureSelect(tool: Tool, label: &'static str) -> impl IntoView {
    let (state, results): (PageState, Results) = (expect_context(), expect_context());
    let choices = Memo::new(move |_| {
        let applies = |figure: &&FigureSpec| results.shows(figure) || Some(*figure) == studied_figure(state);
        state.page.figures().into_iter().filter(applies).map(|figure| Choice::new(figure.name, figure.label)).collect()
    });
    let picked = Signal::derive(move || studied_figure(state).map_or("", |figure| figure.name).to_owned());
    // The old goal was in another figure's units.
    let pick = move |name: String| {
        state.update_link(|link| (link.study.figure, link.study.goal) = (state.page.figure(&name), None));
    };
    view! { <Show when=move || state.tool.get() == Some(tool)><SelectSetting label name="figure" choices picked pick /></Show> }
}

#[component]
fn FieldSelect(
    label: &'static str,
    name: &'static str,
    fits: fn(&FieldSpec) -> bool,
    picked: fn(Study) -> Option<&'static FieldSpec>,
    #[prop(into)] pick: Callback<(Option<&'static FieldSpec>,)>,
) -> impl IntoView {
    let state: PageState = expect_context();
    let choices = Memo::new(move |_| {
        let (picked, inputs) = (picked(study(state)), state.inputs.get());
        let is_offered = |&field: &&'static FieldSpec| {
            Some(field) == picked || fits(field) && state.page.is_affected_by(field, &inputs)
        };
        let in_form = state.page.layout.fields();
        let (here, elsewhere): (Vec<_>, Vec<_>) =
            state.page.own_fields().filter(is_offered).partition(|it| in_form.contains(it));
        let choice = |field: &'static FieldSpec| Choice::new(field.key, field.full_label_for(&inputs));
        let on_the_sheet = elsewhere.into_iter().map(|field| Choice { group: "On the sheet", ..choice(field) });
        here.into_iter().map(choice).chain(on_the_sheet).collect()
    });
    let picked = Signal::derive(move || picked(study(state)).map_or("", |field| field.key).to_owned());
    view! { <SelectSetting label name choices picked pick=move |key: String| pick.run((state.page.field(&key),)) /> }
}

#[component]
fn GoalSettings() -> impl IntoView {
    let state: PageState = expect_context();
    // While there is no goal, the direction is the player's last choice, or else the one that is better.
    let chosen = RwSignal::new(None::<bool>);
    let is_at_least = move || match study(state).goal {
        Some(goal) => matches!(goal, Goal::AtLeast(_)),
        None => {
            chosen.get().unwrap_or_else(|| studied_figure(state).is_none_or(|figure| figure.better == Better::More))
        }
    };
    let key = Signal::derive(move || if is_at_least() { "at_least" } else { "at_most" });
    let value = Signal::derive(move || study(state).goal.map(|(Goal::AtLeast(value) | Goal::AtMost(value))| value));
    let set = move |is_at_least: bool, value: Option<f64>| {
        chosen.set(value.is_none().then_some(is_at_least));
        state.update_link(|link| link.study.goal = value.map(if is_at_least { Goal::AtLeast } else { Goal::AtMost }));
    };
    view! {
        <SelectSetting
            label="Which way"
            name="direction"
            choices=Memo::new(|_| vec![Choice::new("at_least", "At least"), Choice::new("at_most", "At most")])
            picked=Signal::derive(move || key.get().to_owned())
            pick=move |id: String| set(id == "at_least", value.get_untracked())
        />
        <NumberSetting
            label="Goal"
            name=key
            value
            is_percent=Signal::derive(move || studied_figure(state).is_some_and(|figure| figure.unit.is_percent()))
            set=move |value| set(untrack(is_at_least), value)
        />
    }
}
