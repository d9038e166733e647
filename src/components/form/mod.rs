//! Draws a page's layout as controls.

mod combobox;
mod control;
mod controls;
mod from_saved;
mod own_files;
mod parts;
mod paste;
mod reader;
mod rows;

use endroll_model::layout::{Group, fields_in};
use endroll_model::page::BUILD_NAME;
use leptos::prelude::*;

use self::controls::FieldControl;
use self::parts::{IfRelevant, Parts};
use super::tools::BuildTabs;
use crate::state::{Controls, Sheet};

#[component]
pub fn Form() -> impl IntoView {
    let sheet: Sheet = expect_context();
    provide_context(Controls::new(sheet));
    let is_comparing = move || sheet.link.read().build_count() > 1;
    let group = |&Group { title, parts }: &Group| {
        view! {
            <IfRelevant fields=fields_in(parts, None)>
                <fieldset class="card" tabindex="-1">
                    <legend><h2>{title}</h2></legend>
                    <Parts parts row=None />
                </fieldset>
            </IfRelevant>
        }
    };
    view! {
        <div class="form" id="form" tabindex="-1">
            <Show when=is_comparing>
                <BuildTabs><FieldControl field=&BUILD_NAME /></BuildTabs>
            </Show>
            {sheet.page.layout.groups.iter().map(group).collect_view()}
            <Show when=move || sheet.page.has_character() && !is_comparing()>
                <div class="card"><FieldControl field=&BUILD_NAME /></div>
            </Show>
        </div>
    }
}
