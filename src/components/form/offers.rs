//! Lists that are no field: choosing from one fills in fields, or says what a list is to make best.

use endroll_model::field::{Changes, Choice, FieldSpec, Inputs, Row, Totals};
use endroll_model::figure::FigureSpec;
use endroll_model::layout::ReadBuild;
use leptos::prelude::*;

use crate::components::common::Options;
use crate::games::games;
use crate::state::{Kept, LoadedFiles, PageState, Toast};

/// A list that goes back to its prompt after each choice. It is left out while it has nothing to offer.
#[component]
fn Prompt(label: &'static str, choices: Memo<Vec<Choice>>, #[prop(into)] take: Callback<(Choice,)>) -> impl IntoView {
    let picked = RwSignal::new(String::new());
    let choose = move |event| {
        let id = event_target_value(&event);
        if let Some(choice) = choices.get_untracked().into_iter().find(|choice| choice.id == id) {
            take.run((choice,));
        }
        picked.set(String::new());
    };
    let options = move || view! { <Options choices=[vec![Choice::new("", format!("{label}…"))], choices.get()].concat() picked /> };
    view! {
        <Show when=move || !choices.read().is_empty()>
            <select aria-label=label on:change=choose>{options}</select>
        </Show>
    }
}

fn in_row(row: Option<&'static Row>, changes: Changes) -> Changes {
    changes.into_iter().map(|(field, value)| (row.map_or(field, |row| row.field(field)), value)).collect()
}

#[component]
pub fn Offer(label: &'static str, choices: fn(&Inputs) -> Vec<Choice>, row: Option<&'static Row>) -> impl IntoView {
    let state: PageState = expect_context();
    let choices =
        Memo::new(move |_| state.inputs.with(|it| choices(&row.map_or_else(|| it.clone(), |row| it.row(row)))));
    view! { <Prompt label choices take=move |choice: Choice| state.apply(&in_row(row, choice.sets)) /> }
}

/// The player's other characters, and then their saved builds.
#[component]
pub fn FromRoster(label: &'static str, read: ReadBuild, row: Option<&'static Row>) -> impl IntoView {
    let (state, kept, toast): (PageState, Kept, Toast) = (expect_context(), expect_context(), expect_context());
    let game = state.page.game;
    let builds = Memo::new(move |_| kept.saved.read().saved().builds_of(game, games()));
    let choices = Memo::new(move |_| {
        let on_show = state.open.read().id();
        let others = kept.roster.read().names(game.id).into_iter().filter(|(id, _)| Some(*id) != on_show);
        let saved = builds.get().into_iter().map(|(name, _)| Choice::new(format!("saved {name}"), name));
        let saved = saved.map(|choice| Choice { group: "Saved builds", ..choice });
        others.map(|(id, name)| Choice::new(id.to_string(), name)).chain(saved).collect()
    });
    let take = move |choice: Choice| {
        let build = match choice.id.parse() {
            Ok(id) => kept.roster.read_untracked().get(id).map(|character| character.link(state.page).character()),
            Err(_) => builds.get_untracked().into_iter().find(|(name, _)| *name == choice.label).map(|(_, it)| it),
        };
        match build.map(|build| read(&choice.label, &build, &state.inputs.get_untracked())) {
            Some(Ok(changes)) => state.apply(&in_row(row, changes)),
            Some(Err(cause)) => toast.show(&cause),
            None => {}
        }
    };
    view! { <Prompt label choices take /> }
}

/// What the player's game files can add to a field.
#[component]
pub fn FromOwnFiles(label: &'static str, field: &'static FieldSpec) -> impl IntoView {
    let state: PageState = expect_context();
    let loaded = expect_context::<Option<LoadedFiles>>()?;
    let choices = Memo::new(move |_| loaded.choices(field, &state.inputs.read()));
    let take = move |choice: Choice| state.press(|editor| editor.apply(&choice.sets, Totals::Move));
    Some(view! { <Prompt label choices take /> })
}

#[component]
pub fn FigureChoice(label: &'static str, figures: &'static [&'static FigureSpec]) -> impl IntoView {
    let state: PageState = expect_context();
    let choices = figures.iter().map(|figure| Choice::new(figure.name, figure.label)).collect();
    let picked = Memo::new(move |_| state.link.read().study.figure.unwrap_or(figures[0]).name.to_owned());
    let choose =
        move |event| state.update_link(|link| link.study.figure = state.page.figure(&event_target_value(&event)));
    view! {
        <label class="field">
            <span class="label">{label}</span>
            <select name="figure" autocomplete="off" on:change=choose><Options choices picked /></select>
        </label>
    }
}
