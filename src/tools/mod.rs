//! The tools' panels, which every calculator gets. Knows no game. A closed tool does no work.

pub mod compare;
mod controls;
mod hits;
mod questions;
mod saved;
mod saved_file;
pub mod store;

use endroll_calculators::field::Field;
use endroll_calculators::link::{Link, Tools};
use endroll_calculators::work::{Request, Task};
use leptos::prelude::*;

use crate::browser::page;
use crate::sheet::Sheet;
use crate::ui::attributes::attributes;
use crate::ui::results::{self, Results};
use crate::ui::widgets::{block, button, flag, group, live, nothing, paragraph, toggle, when};
use crate::ui::work::Work;

const BAR: &str = "tools";

pub fn panels(results: Results) -> AnyView {
    let (sheet, calculator) = (results.sheet, results.sheet.calculator);
    let can_vary = !calculator.figures.is_empty() && calculator.all_fields().any(Field::can_be_swept);
    if !can_vary && !calculator.shares_inputs {
        return nothing();
    }
    let (mut buttons, mut panels) = (Vec::new(), Vec::new());
    let mut add = |title: &'static str, is_open: Memo<bool>, switch: Box<dyn Fn()>, draw: fn(Sheet) -> AnyView| {
        let id = move || title.replace(' ', "-");
        let press = move || {
            request_animation_frame(move || page::reveal(&id()));
            switch();
        };
        buttons.push(toggle(title, is_open, Box::new(press)));
        let panel = move || {
            let panel = attributes().set("id", id());
            view! { <section class="card tool" {..panel.done()}><h2>{title}</h2>{draw(sheet)}</section> }.into_any()
        };
        panels.push(when(move || is_open.get(), panel));
    };
    let in_link = |is_open: fn(&Tools) -> bool| flag(move || is_open(&sheet.link.read().tools));
    let switch = |change: fn(&mut Link)| Box::new(move || sheet.update(&mut |link| change(link)));
    let local = |is_open: bool| {
        let is_open = RwSignal::new(is_open);
        (flag(move || is_open.get()), Box::new(move || is_open.set(!is_open.get_untracked())))
    };
    if can_vary {
        add("Compare", sheet.is_comparing, Box::new(move || compare::switch(sheet)), compare::panel);
        add("What helps most", in_link(|tools| tools.helps), switch(Link::switch_helps), questions::helps);
        add("Sweep", in_link(|tools| tools.sweep.is_some()), switch(Link::switch_sweep), questions::sweep);
        add("Solve", in_link(|tools| tools.solve.is_some()), switch(Link::switch_solve), questions::solve);
    }
    if calculator.has_damage() {
        let (is_open, switch) = local(!hits::kept(sheet).is_empty());
        add("Check my hits", is_open, switch, hits::panel);
    }
    let (is_open, switch) = local(false);
    add("Saved", is_open, switch, saved::panel);

    let asks_figure = in_link(Tools::study_a_figure);
    panels.insert(panels.len().min(1), when(move || asks_figure.get(), move || questions::figure(results)));
    let bar = attributes().set("class", "buttons toolbar").set("role", "group").set("aria-label", "Tools");
    group("tools", vec![block(bar.set("id", BAR).set("tabindex", "-1"), buttons), panels.into_any()])
}

/// On a phone the tools are below the whole form.
pub fn shortcut() -> AnyView {
    button("button shortcut", "Tools", || page::go_to(BAR))
}

/// Asks the worker again whenever the question changes. While any text cannot be read, the answer is withheld.
fn work(sheet: Sheet, task: Task, pasted: Option<RwSignal<String>>) -> Work {
    let is_withheld = flag(move || sheet.drafts.read().iter().any(|draft| draft.mistake.is_some()));
    let request = Memo::new(move |_| {
        let pasted = pasted.map(|text| text.get().into_bytes()).unwrap_or_default();
        (!is_withheld.get()).then(|| Request { pasted, ..Request::new(task, &sheet.link.read()) })
    });
    let work = Work::new(task, Box::new(move || request.get()));
    sheet.tools.write().push(work);
    on_cleanup(move || {
        sheet.tools.try_update(|tools| tools.retain(|tool| *tool != work));
    });
    work
}

/// A tool's sentence, notices and blocks, under whatever `lead` shows.
fn findings(sheet: Sheet, work: Work, lead: AnyView) -> AnyView {
    let sentence = live(move || match work.report.read().sentence.as_str() {
        "" => nothing(),
        sentence => paragraph("sentence", sentence),
    });
    let notices = group("notices", vec![results::notices(Box::new(move || work.report.read().notices.clone()))]);
    let sections = results::sections(sheet, "", Box::new(move || work.sections()), work.is_stale);
    let found = attributes().bind("class", move || if work.is_stale.get() { "blocks stale" } else { "blocks" });
    group("findings", vec![work.progress_bar(), block(found, vec![lead, sentence, notices, sections])])
}
