//! A picker for long lists: found as you type, by pointer or by keyboard.

use endroll_calculators::field::{self, Choice, Field};
use endroll_calculators::format::quoted;
use endroll_calculators::report::Action;
use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;

use super::frame::frame;
use super::state::Control;
use crate::browser::page;
use crate::sheet::Sheet;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{announcing, group, live, paragraph, span, text_input, when};

const MOST_SHOWN: usize = 60;

#[derive(Clone, Copy)]
struct Combobox {
    sheet: Sheet,
    field: &'static Field,
    /// What has been typed. `None` while the list is closed.
    query: RwSignal<Option<String>>,
    found: Memo<Vec<Choice>>,
    active: RwSignal<usize>,
}

pub fn combobox(control: Control, extra: fn() -> Vec<Choice>) -> AnyView {
    let Control { sheet, field, .. } = control;
    let query = RwSignal::new(None::<String>);
    let found = Memo::new(move |_| {
        let Some(query) = query.get() else { return Vec::new() };
        let mut own = extra();
        if sheet.calculator.own_target.as_ref().is_some_and(|target| target.picker == field) {
            own.extend(sheet.store.own_targets(sheet.calculator));
        }
        let all: Vec<&Choice> = own.iter().chain(field.offered_choices(&sheet.inputs.read_untracked())).collect();
        field::search(&all, &query).into_iter().take(MOST_SHOWN).cloned().collect()
    });
    let combobox = Combobox { sheet, field, query, found, active: RwSignal::new(0) };
    frame(control, combobox.view(control))
}

impl Combobox {
    fn view(self, control: Control) -> AnyView {
        let Self { field, query, found, active, .. } = self;
        let has_list = move || !found.read().is_empty();
        let open = move |event| {
            if query.read_untracked().is_none() {
                page::select_text(&event);
                self.search(String::new());
            }
        };
        let leave = move |text: String| {
            if !query.is_disposed() {
                self.leave(&text);
            }
        };
        let input = control
            .identity()
            .set("role", "combobox")
            .set("placeholder", "Type to search")
            .set("aria-autocomplete", "list")
            .bind("aria-expanded", has_list)
            .bind("aria-controls", move || has_list().then(|| format!("list-{}", field.key)))
            .bind("aria-activedescendant", move || has_list().then(|| self.option_id(active.get())))
            .on("click", open)
            .on_value("input", move |text| self.search(text))
            .on("keydown", move |event| self.press(&event))
            .on_value("blur", leave);
        let input = text_input(input, Box::new(move |_| query.read().is_none().then(|| self.picked_label())));
        let finds_nothing = move || query.read().is_some() && !has_list();
        let no_match = when(finds_nothing, || paragraph("popup note", "Nothing by that name."));
        group("combobox", vec![input, when(has_list, move || self.list()), announcing("", vec![no_match])])
    }

    fn list(self) -> AnyView {
        let option = move |(index, choice): (usize, &Choice)| {
            let detail = [choice.detail.as_str(), choice.group].into_iter().filter(|text| !text.is_empty());
            let option = attributes()
                .set("role", "option")
                .set("id", self.option_id(index))
                .bind("aria-selected", move || self.active.get() == index)
                .upon("click", move || self.pick(index));
            let detail = detail.collect::<Vec<_>>().join(" · ");
            view! { <li {..option.done()}>{span("", &choice.label)} " " <small>{detail}</small></li> }.into_any()
        };
        let list = attributes()
            .set("role", "listbox")
            .set("tabindex", "-1")
            .set("id", format!("list-{}", self.field.key))
            .set("aria-label", self.field.label)
            // The box must keep the focus, or the list would close before the click.
            .on("mousedown", |event: Event| event.prevent_default());
        let options = live(move || self.found.read().iter().enumerate().map(option).collect::<Vec<_>>().into_any());
        view! { <ul class="popup" {..list.done()}>{options}</ul> }.into_any()
    }

    fn option_id(self, index: usize) -> String {
        format!("option-{}-{index}", self.field.key)
    }

    fn picked_label(self) -> String {
        let inputs = self.sheet.inputs.read();
        let own_target = self.sheet.calculator.own_target.as_ref().filter(|own| own.picker == self.field);
        match self.field.choice_by_id(&inputs.word(self.field)) {
            Some(choice) => choice.label.clone(),
            None => {
                own_target.map(|own| own.name).or(self.field.named_by).map(|name| inputs.word(name)).unwrap_or_default()
            }
        }
    }

    fn search(self, text: String) {
        self.query.set(Some(text));
        self.active.set(0);
    }

    fn press(self, event: &KeyboardEvent) {
        let (count, active) = (self.found.read_untracked().len(), self.active.get_untracked());
        let move_to = |index: usize| {
            self.active.set(index % count);
            page::reveal(&self.option_id(index % count));
        };
        match event.key().as_str() {
            "ArrowDown" | "ArrowUp" if count == 0 => self.search(String::new()),
            "ArrowDown" => move_to(active + 1),
            "ArrowUp" => move_to(active + count - 1),
            "Enter" => self.pick(active),
            "Escape" => self.query.set(None),
            _ => return,
        }
        event.prevent_default();
    }

    fn pick(self, index: usize) {
        let Some(choice) = self.found.read_untracked().get(index).cloned() else { return };
        self.query.set(None);
        if choice.keys.is_empty() {
            self.sheet.set(self.field, Some(choice.id.as_str().into()));
        } else {
            self.sheet.act(&Action::Set(format!("{}=&{}", self.field.key, choice.keys)));
        }
    }

    /// Leaving the box after typing takes the marked choice, as Enter would.
    fn leave(self, text: &str) {
        let was_edited = self.query.read_untracked().is_some() && text != untrack(|| self.picked_label());
        let finds_nothing = self.found.read_untracked().is_empty();
        match text.trim() {
            _ if !was_edited => {}
            "" => self.sheet.set(self.field, None),
            name if finds_nothing => self.sheet.toast.show(&format!("Nothing is called {}.", quoted(name))),
            _ => self.pick(self.active.get_untracked()),
        }
        self.query.set(None);
    }
}
