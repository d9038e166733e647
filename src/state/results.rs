//! What follows from the open page's link: its quick report, and the worker's reports as they come.

use endroll_model::figure::{Answer, FigureSpec};
use endroll_model::link::Link;
use endroll_model::report::{Notice, Report};
use endroll_tools::tool::Tool;
use endroll_tools::work::{Request, Task};
use leptos::prelude::*;

use super::{Pasted, Sheet, Store, Work};
use crate::browser::storage;

#[derive(Clone, Copy)]
pub struct Results {
    sheet: Sheet,
    pub quick: Memo<Report>,
    pub slow: Work,
    /// The text of Check my hits. It can be hundreds of trials, so it lasts as long as the browser's tab.
    pub hits: RwSignal<String>,
    tools: StoredValue<Vec<(Tool, Work)>>,
}

impl Results {
    pub fn new(sheet: Sheet) -> Self {
        let hits = RwSignal::new(storage::read_for_tab(&hits_key(sheet)).unwrap_or_default());
        if !hits.read_untracked().is_empty() && sheet.tool.get_untracked().is_none_or(|tool| tool == Tool::Compare) {
            sheet.tool.set(Some(Tool::Hits));
        }
        let with_work = |tool: Tool| Some((tool, tool_work(sheet, tool, tool.task()?, hits)));
        Self {
            sheet,
            quick: Memo::new(move |_| sheet.page.quick_report(&sheet.inputs.read())),
            slow: page_work(sheet),
            hits,
            tools: StoredValue::new(Tool::all_for(sheet.page).into_iter().filter_map(with_work).collect()),
        }
    }

    /// Whether the browser will keep it.
    pub fn set_hits(self, text: String) -> bool {
        let is_kept = storage::write_for_tab(&hits_key(self.sheet), &text);
        self.hits.set(text);
        is_kept
    }

    pub fn work_of(self, tool: Tool) -> Option<Work> {
        self.tools.read_value().iter().find(|(listed, _)| *listed == tool).map(|(_, work)| *work)
    }

    pub fn answer(self, figure: &FigureSpec) -> Answer {
        if figure.slow { self.slow.report.read().answer(figure.name) } else { self.quick.read().answer(figure.name) }
    }

    /// Whether the worker has yet to answer for the inputs as they stand.
    pub fn is_awaited(self, figure: &FigureSpec) -> bool {
        figure.slow && self.slow.is_stale.get()
    }

    /// Whether it depends on a field whose text cannot be read.
    pub fn is_withheld(self, figure: &FigureSpec) -> bool {
        self.sheet.mistakes.read().iter().any(|field| field.is_fed_to(figure))
    }

    /// Whether a figure applies to these inputs, or may yet turn out to.
    pub fn shows(self, figure: &FigureSpec) -> bool {
        self.answer(figure) != Answer::Irrelevant
            || self.is_awaited(figure) && self.slow.report.read().figures.is_empty()
    }

    /// The page's verdict, sentence and notices.
    pub fn words(self) -> Report {
        let mistakes: Vec<String> =
            self.sheet.mistakes.read().iter().map(|field| format!("“{}”", field.full_label())).collect();
        if !mistakes.is_empty() {
            return Report {
                sentence: format!("Fix {} to see the result.", mistakes.join(" and ")),
                ..Report::default()
            };
        }
        words_of(&self.quick.read()).followed_by(words_of(&self.slow.report.read()))
    }

    /// The words of the open tool, once it has answered.
    pub fn tool_words(self) -> Option<Report> {
        let work = self.work_of(self.sheet.tool.get()?).filter(|work| !work.is_stale.get())?;
        Some(words_of(&work.report.read())).filter(|words| !words.text().is_empty())
    }

    pub fn is_working(self) -> bool {
        self.slow.is_running() || self.tools.read_value().iter().any(|(_, work)| work.is_running())
    }
}

fn words_of(report: &Report) -> Report {
    let notices: Vec<Notice> = report.notices.clone();
    Report { verdict: report.verdict.clone(), sentence: report.sentence.clone(), notices, ..Report::default() }
}

fn hits_key(sheet: Sheet) -> String {
    format!("endroll.hits.{}", sheet.page.route)
}

fn page_work(sheet: Sheet) -> Work {
    let (page, work) = (sheet.page, Work::new(Task::Page));
    let (store, pasted): (Store, Pasted) = (expect_context(), expect_context());
    let own_targets = Memo::new(move |_| {
        let saved = store.own_targets(page).into_iter().map(|target| Link::with(page, &target.sets).to_string());
        saved.chain(store.learned_links(page)).collect::<Vec<_>>()
    });
    if page.has_slow_work() {
        Effect::new(move || {
            pasted.track();
            let inputs = sheet.inputs.get();
            let request = Request {
                own_targets: own_targets.get(),
                list_views: pasted.list_views.get(),
                ..Request::new(Task::Page, &Link::of(page, inputs.clone()))
            };
            if page.is_light(&inputs) { work.do_now(&request) } else { work.ask(Some(request)) }
        });
    }
    work
}

/// Asks again whenever the question changes. A tool that is not asked does no work, nor does any while text is bad.
fn tool_work(sheet: Sheet, tool: Tool, task: Task, hits: RwSignal<String>) -> Work {
    let work = Work::new(task);
    let is_asked = Memo::new(move |_| tool.is_in(&sheet.link.read()) || sheet.tool.get() == Some(tool));
    let request = Memo::new(move |_| {
        (is_asked.get() && !sheet.editor.read().has_mistakes()).then(|| {
            let hits = if task == Task::Hits { hits.get() } else { String::new() };
            Request { hits, ..Request::new(task, &sheet.link.read()) }
        })
    });
    Effect::new(move || {
        if !is_asked.get() {
            work.report.set(Report::default());
        }
        work.ask(request.get());
    });
    work
}
