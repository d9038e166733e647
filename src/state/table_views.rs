//! How the player left each table: its search, its order and its page. Back then finds the same view.

use std::collections::BTreeMap;

use leptos::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct TableView {
    pub search: String,
    /// A column, and whether it descends.
    pub order: Option<(usize, bool)>,
    pub page: usize,
}

/// By a page's route and a table's columns.
#[derive(Clone, Copy, Default)]
pub struct TableViews(StoredValue<BTreeMap<(&'static str, Vec<String>), TableView>>);

impl TableViews {
    /// A signal that starts where this table was left, and is remembered as it changes.
    pub fn view_of(self, route: &'static str, columns: Vec<String>) -> RwSignal<TableView> {
        let key = (route, columns);
        let view = RwSignal::new(self.0.read_value().get(&key).cloned().unwrap_or_default());
        let remember = move |view: &TableView, _: Option<&TableView>, _| {
            drop(self.0.write_value().insert(key.clone(), view.clone()));
        };
        Effect::watch(move || view.get(), remember, false);
        view
    }
}
