//! A picker for long lists: found as you type, by pointer or by keyboard.

use endroll_model::field::{self, Choice, FieldSpec};
use endroll_model::format::quoted;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::control::{Control, Frame};
use crate::browser::page;
use crate::components::common::{TextInput, aria};
use crate::state::{AllOwnFiles, Controls, Store, Toast};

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
    toast: Toast,
}

#[component]
pub fn Combobox(field: &'static FieldSpec) -> impl IntoView {
    let control = Control::new(field);
    let search = Search::new(control);
    let Search { is_open, query, found, active, .. } = search;
    let has_list = move || !found.read().is_empty();
    let picked = expect_context::<Controls>().follow(move |_, inputs| field.picked_name(inputs).unwrap_or_default());
    let open = move |event: leptos::ev::MouseEvent| {
        if !is_open.get_untracked() {
            page::select_text(&event);
            search.open(None);
        }
    };
    view! {
        <Frame control>
            <div class="combobox">
                <TextInput
                    text=Signal::derive(move || query.get().unwrap_or_else(|| picked.get()))
                    {..}
                    id=control.id()
                    name=move || control.name()
                    role="combobox"
                    placeholder="Type to search"
                    aria-autocomplete="list"
                    aria-describedby=control.part_id("about")
                    aria-expanded=move || aria(has_list())
                    aria-controls=move || has_list().then(|| control.part_id("list"))
                    aria-activedescendant=move || has_list().then(|| search.option_id(active.get()))
                    on:click=open
                    on:input=move |event| search.open(Some(event_target_value(&event)))
                    on:keydown=move |event| search.press(&event)
                    on:blur=move |_| search.leave()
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
        </Frame>
    }
}

#[component]
fn FoundList(search: Search) -> impl IntoView {
    let option = move |(index, choice): (usize, &Choice)| {
        let detail = search.control.field.detail_of(choice);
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
    fn new(control: Control) -> Self {
        let Control { sheet, field, .. } = control;
        let (store, files) = (expect_context::<Store>(), expect_context::<AllOwnFiles>().of(sheet.page.game));
        let (is_open, query) = (RwSignal::new(false), RwSignal::new(None::<String>));
        let found = Memo::new(move |_| {
            if !is_open.get() {
                return Vec::new();
            }
            let inputs = sheet.inputs.get_untracked();
            let mut own = files.map(|files| files.choices(field, &inputs)).unwrap_or_default();
            if sheet.page.own_target.as_ref().is_some_and(|target| (target.picker)() == field) {
                own.extend(store.own_targets(sheet.page));
            }
            own.extend(store.learned_choices(sheet.page, field));
            let all: Vec<&Choice> = own.iter().chain(field.offered_choices(&inputs)).collect();
            field::search(&all, &query.get().unwrap_or_default()).into_iter().take(MOST_SHOWN).cloned().collect()
        });
        Self { control, is_open, query, found, active: RwSignal::new(0), toast: expect_context() }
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
        let Control { sheet, field, .. } = self.control;
        self.close();
        let own = if choice.sets.is_empty() { field.to(choice.id) } else { field.cleared() };
        sheet.edit(|editor| editor.pick(field, &[vec![own], choice.sets].concat()));
    }

    /// Leaving the box after typing takes the marked choice, as Enter would.
    fn leave(self) {
        // A box can lose the focus by being removed along with its page.
        let Some(query) = self.query.try_get_untracked() else { return };
        let finds_nothing = self.found.read_untracked().is_empty();
        match query.as_deref().map(str::trim) {
            None => {}
            Some("") => self.control.set(None),
            Some(name) if finds_nothing => self.toast.show(&format!("Nothing is called {}.", quoted(name))),
            Some(_) => self.pick(self.active.get_untracked()),
        }
        self.close();
    }
}
