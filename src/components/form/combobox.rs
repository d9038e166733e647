//! A picker for long lists: found as you type, by pointer or by keyboard.

use endroll_model::field::{self, Choice, FieldSpec};
use endroll_model::format::quoted;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::control::{Control, Frame};
use crate::browser::page;
use crate::components::common::{TextInput, aria};
use crate::state::{Controls, Kept, LoadedFiles, Toast};

const MOST_SHOWN: usize = 60;

#[derive(Clone, Copy)]
struct Search {
    control: Control,
    is_open: RwSignal<bool>,
    /// What has been typed since the list opened.
    query: RwSignal<Option<String>>,
    found: Memo<Vec<Choice>>,
    /// The place of the marked choice.
    active: RwSignal<usize>,
    /// What choosing does.
    take: fn(Control, Choice),
    toast: Toast,
}

#[component]
pub fn Combobox(field: &'static FieldSpec) -> impl IntoView {
    let control = Control::new(field);
    let picked = expect_context::<Controls>().follow(move |_, inputs| field.picked_name(inputs).unwrap_or_default());
    let take = |Control { state, field, .. }, choice: Choice| {
        let own = if choice.sets.is_empty() { field.to(choice.id) } else { field.cleared() };
        state.edit(|editor| editor.pick(field, &[vec![own], choice.sets].concat()));
    };
    view! { <Frame control><SearchBox control picked take placeholder="Type to search" /></Frame> }
}

/// `picked` is what the box reads while nothing is being typed.
#[component]
pub fn SearchBox(
    control: Control,
    #[prop(into)] picked: Signal<String>,
    take: fn(Control, Choice),
    placeholder: &'static str,
) -> impl IntoView {
    let search = Search::new(control, take);
    let Search { is_open, query, found, active, .. } = search;
    let has_list = move || !found.read().is_empty();
    let open = move |event: leptos::ev::MouseEvent| {
        if !is_open.get_untracked() {
            page::select_text(&event);
            search.open(None);
        }
    };
    view! {
        <div class="combobox">
            <TextInput
                text=Signal::derive(move || query.get().unwrap_or_else(|| picked.get()))
                {..}
                id=control.id()
                name=move || control.name()
                role="combobox"
                placeholder=placeholder
                aria-autocomplete="list"
                aria-describedby=control.part_id("about")
                aria-expanded=move || aria(has_list())
                aria-controls=move || has_list().then(|| control.part_id("list"))
                aria-activedescendant=move || has_list().then(|| search.option_id(active.get()))
                on:click=open
                on:input=move |event| search.open(Some(event_target_value(&event)))
                on:keydown=move |event| search.press(&event)
                on:blur=move |_| search.leave(picked)
            />
            <Show when=has_list>
                <FoundList search />
            </Show>
            <div aria-live="polite">
                <Show when=move || is_open.get() && !has_list()>
                    <p class="popup note">"Nothing by that name."</p>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn FoundList(search: Search) -> impl IntoView {
    let option = move |(index, choice): (usize, &Choice)| {
        let detail = search.control.field.detail_of(&search.control.state.inputs.read_untracked(), choice);
        let details: Vec<&str> = [detail.as_str(), choice.group].into_iter().filter(|it| !it.is_empty()).collect();
        view! {
            <li
                role="option"
                id=search.option_id(index)
                aria-selected=move || aria(search.active.get() == index)
                on:click=move |_| search.pick(index)
            >
                <span>{choice.label.clone()}</span> " " <small>{details.join(" · ")}</small>
            </li>
        }
    };
    view! {
        <ul
            class="popup"
            role="listbox"
            tabindex="-1"
            id=search.control.part_id("list")
            aria-label=search.control.field.label
            // The box must keep the focus, or the list would close before the click.
            on:mousedown=|event| event.prevent_default()
        >
            {move || search.found.read().iter().enumerate().map(option).collect_view()}
        </ul>
    }
}

impl Search {
    fn new(control: Control, take: fn(Control, Choice)) -> Self {
        let Control { state, field, .. } = control;
        let (kept, files): (Kept, Option<LoadedFiles>) = (expect_context(), expect_context());
        let (is_open, query) = (RwSignal::new(false), RwSignal::new(None::<String>));
        let found = Memo::new(move |_| {
            if !is_open.get() {
                return Vec::new();
            }
            let inputs = state.inputs.get_untracked();
            let mut own = files.map(|files| files.choices(field, &inputs)).unwrap_or_default();
            if state.page.game.own_targets.is_some_and(|targets| (targets.picker)() == field) {
                own.extend(kept.own_targets(state.page.game));
            }
            let all: Vec<&Choice> = own.iter().chain(field.offered_choices(&inputs)).collect();
            field::search(&all, &query.get().unwrap_or_default()).into_iter().take(MOST_SHOWN).cloned().collect()
        });
        Self { control, is_open, query, found, active: RwSignal::new(0), take, toast: expect_context() }
    }

    fn option_id(self, index: usize) -> String {
        format!("{}-{index}", self.control.part_id("option"))
    }

    fn open(self, query: Option<String>) {
        self.is_open.set(true);
        self.query.set(query);
        self.active.set(0);
    }

    fn close(self) {
        self.is_open.set(false);
        self.query.set(None);
    }

    fn press(self, event: &KeyboardEvent) {
        let (count, active) = (self.found.read_untracked().len(), self.active.get_untracked());
        let move_to = |index: usize| {
            self.active.set(index % count);
            page::reveal(&self.option_id(index % count));
        };
        match event.key().as_str() {
            "ArrowDown" | "ArrowUp" if count == 0 => self.open(None),
            "ArrowDown" => move_to(active + 1),
            "ArrowUp" => move_to(active + count - 1),
            "Enter" => self.pick(active),
            "Escape" => self.close(),
            _ => return,
        }
        event.prevent_default();
    }

    fn pick(self, index: usize) {
        let Some(choice) = self.found.read_untracked().get(index).cloned() else { return };
        self.close();
        (self.take)(self.control, choice);
    }

    /// Leaving the box after typing takes the marked choice, as Enter would.
    fn leave(self, picked: Signal<String>) {
        // A box can lose the focus by being removed along with its page.
        let Some(query) = self.query.try_get_untracked() else { return };
        let finds_nothing = self.found.read_untracked().is_empty();
        match query.as_deref().map(str::trim) {
            None => {}
            Some("") if picked.read_untracked().is_empty() => {}
            Some("") => self.control.set(None),
            Some(name) if finds_nothing => self.toast.show(&format!("Nothing is called {}.", quoted(name))),
            Some(_) => self.pick(self.active.get_untracked()),
        }
        self.close();
    }
}
