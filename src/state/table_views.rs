//! How the player left each table: its search, its order and its length. Back then finds the same view.

use std::collections::BTreeMap;

use endroll_model::report::TableView;
use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct TableViews {
    by_place: StoredValue<BTreeMap<String, TableView>>,
    /// Those of the tables that are too long to send whole, which the worker has to know.
    pub of_excerpts: RwSignal<Vec<TableView>>,
}

impl TableViews {
    /// A signal that starts where the table at this place was left, and is remembered as it changes. `excerpt` is the
    /// id of a table that the worker cuts.
    pub fn view_of(self, place: String, excerpt: Option<String>) -> RwSignal<TableView> {
        let left = self.by_place.read_value().get(&place).cloned();
        let view = RwSignal::new(TableView { id: excerpt.clone().unwrap_or_default(), ..left.unwrap_or_default() });
        let remember = move |view: &TableView, _: Option<&TableView>, _| {
            self.by_place.write_value().insert(place.clone(), view.clone());
            if excerpt.is_some() {
                self.of_excerpts.update(|views| {
                    views.retain(|last| last.id != view.id);
                    views.push(view.clone());
                });
            }
        };
        Effect::watch(move || view.get(), remember, false);
        view
    }
}
