//! Compare: the tabs above the form, and the builds side by side.

use endroll_calculators::link::{BUILD_NAMES, Link};
use endroll_calculators::work::Task;
use leptos::prelude::*;

use super::{findings, work};
use crate::browser::page;
use crate::sheet::Sheet;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{block, button, flag, group, live, nothing, paragraph, toggle, when};

const TABS: &str = "builds";

pub fn panel(sheet: Sheet) -> AnyView {
    findings(sheet, work(sheet, Task::Compare, None), nothing())
}

/// Starts a comparison with a copy of the build, or ends it and keeps the first.
pub fn switch(sheet: Sheet) {
    if sheet.link.read_untracked().build_count() == 1 {
        rearrange(sheet, Link::copy_build);
        request_animation_frame(|| page::reveal(TABS));
    } else {
        rearrange(sheet, |link| (1..link.build_count()).rev().for_each(|build| link.remove_build(build)));
        sheet.toast.show("Comparison closed. Back restores it.");
    }
}

fn rearrange(sheet: Sheet, mut change: fn(&mut Link)) {
    sheet.drafts.write().retain(|draft| draft.build == 0);
    sheet.jump(&mut change);
}

/// Which build the form edits.
pub fn tabs(sheet: Sheet) -> AnyView {
    let count = move || sheet.link.read().build_count();
    let draw = move || {
        let tab = |(build, name): (usize, &'static str)| {
            let draw = move || {
                let show = move || sheet.update(&mut |link| link.show(build));
                toggle(name, flag(move || sheet.build.get() == build), Box::new(show))
            };
            when(move || build < count(), draw)
        };
        let remove = move || {
            rearrange(sheet, |link| link.remove_build(link.shown()));
            if !sheet.is_comparing.get_untracked() {
                page::focus("heading");
            }
        };
        let copy = move || {
            rearrange(sheet, Link::copy_build);
            // With four builds, this button is gone.
            page::focus(TABS);
        };
        let mut buttons: Vec<AnyView> = BUILD_NAMES.into_iter().enumerate().map(tab).collect();
        buttons.push(when(move || count() < BUILD_NAMES.len(), move || button("quiet", "Add a copy", copy)));
        buttons.push(button("quiet", "Remove this one", remove));
        let hint = live(move || match BUILD_NAMES[sheet.build.get()] {
            "A" => paragraph("note", "You are editing A. A change reaches every build that shares the field."),
            name => paragraph(
                "note",
                format!("You are editing {name}. A change to A reaches it wherever it does not differ."),
            ),
        });
        let sharing = attributes()
            .set("type", "checkbox")
            .property("checked", move || sheet.shares_target.get())
            .on("change", move |event| sheet.shares_target.set(event_target_checked(&event)));
        let sharing = view! { <label class="chip"><input {..sharing.done()} />"A change to the target reaches every build"</label> };
        let tabs =
            attributes().set("class", "card builds").set("id", TABS).set("role", "group").set("aria-label", "Builds");
        block(tabs.set("tabindex", "-1"), vec![group("buttons", buttons), hint, sharing.into_any()])
    };
    when(move || count() > 1, draw)
}
