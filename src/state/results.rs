//! What follows from the open page's link: its quick report, and the worker's reports as they come.

use endroll_model::field::Needs;
use endroll_model::figure::{Answer, FigureSpec};
use endroll_model::link::Link;
use endroll_model::report::Report;
use endroll_tools::tool::Tool;
use endroll_tools::work::{Request, Task};
use leptos::prelude::*;

use super::{Kept, PageState, Pasted, TableViews, Work};
use crate::browser::storage;

#[derive(Clone, Copy)]
pub struct Results {
    state: PageState,
    pub quick: Memo<Report>,
    pub slow: Work,
    /// The values that the page asks for.
    pub needs: Memo<Vec<Needs>>,
    /// The figures that rest on a box whose text cannot be read.
    withheld: Memo<Vec<&'static FigureSpec>>,
    /// The text of Check my hits. It can be hundreds of trials, so it lasts as long as the browser's tab.
    pub hits: RwSignal<String>,
    tools: StoredValue<Vec<(Tool, Work)>>,
}

impl Results {
    pub fn new(state: PageState) -> Self {
        let hits = RwSignal::new(storage::read_for_tab(&hits_key(state)).unwrap_or_default());
        if !hits.read_untracked().is_empty() && state.tool.get_untracked().is_none_or(|tool| tool == Tool::Compare) {
            state.tool.set(Some(Tool::Hits));
        }
        let own_targets = own_targets(state);
        let with_work = |tool: Tool| Some((tool, tool_work(state, tool, tool.task()?, hits, own_targets)));
        let (quick, slow) =
            (Memo::new(move |_| state.page.quick_report(&state.inputs.read())), page_work(state, own_targets));
        let needs = Memo::new(move |_| {
            let needs = [quick.read().all_needs(), slow.report.read().all_needs()].concat();
            Report { needs, ..Report::default() }.all_needs()
        });
        let tools = StoredValue::new(Tool::all_for(state.page).into_iter().filter_map(with_work).collect());
        Self { state, quick, slow, needs, withheld: Memo::new(move |_| withheld(state)), hits, tools }
    }

    /// Whether the browser will keep it.
    pub fn set_hits(self, text: String) -> bool {
        let is_kept = storage::write_for_tab(&hits_key(self.state), &text);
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
        self.withheld.read().contains(&figure)
    }

    /// The few large figures. Each has a number or a range, or may yet turn out to.
    pub fn headlines(self) -> Vec<&'static FigureSpec> {
        self.state.page.headlines(|figure| self.answer(figure).bounds().is_some() || self.is_unheard_of(figure))
    }

    /// Whether a figure applies to these inputs, or may yet turn out to.
    pub fn shows(self, figure: &FigureSpec) -> bool {
        self.answer(figure) != Answer::Irrelevant || self.is_unheard_of(figure)
    }

    fn is_unheard_of(self, figure: &FigureSpec) -> bool {
        self.is_awaited(figure) && self.slow.report.read().figures.is_empty() && self.quick.read().needs.is_empty()
    }

    /// The page's verdict, sentence and notices.
    pub fn words(self) -> Report {
        let mistakes: Vec<String> =
            self.state.mistakes.read().iter().map(|field| format!("“{}”", field.full_label())).collect();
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
        let work = self.work_of(self.state.tool.get()?).filter(|work| !work.is_stale.get())?;
        Some(words_of(&work.report.read())).filter(|words| !words.text().is_empty())
    }

    pub fn is_working(self) -> bool {
        self.slow.is_running() || self.tools.read_value().iter().any(|(_, work)| work.is_running())
    }
}

fn withheld(state: PageState) -> Vec<&'static FigureSpec> {
    let (page, mistakes) = (state.page, state.mistakes.get());
    if mistakes.is_empty() {
        return Vec::new();
    }
    let inputs = state.inputs.get();
    let mut sound = page.figures();
    for field in mistakes {
        // Slow work that would hold the page up is not tried.
        let ends = field.range().into_iter().flat_map(|range| [range.min, range.max]);
        let is_light = page.is_light(&inputs) && ends.into_iter().all(|end| page.is_light(&inputs.with(field, end)));
        sound.retain(|figure| is_light || !figure.slow);
        sound = page.unmoved_by(&inputs, field, &sound);
    }
    page.figures().into_iter().filter(|figure| !sound.contains(figure)).collect()
}

fn words_of(report: &Report) -> Report {
    let Report { verdict, sentence, needs, notices, .. } = report;
    Report {
        verdict: verdict.clone(),
        sentence: sentence.clone(),
        needs: needs.clone(),
        notices: notices.clone(),
        ..Report::default()
    }
}

fn hits_key(state: PageState) -> String {
    format!("endroll.hits.{}", state.page.route)
}

/// The targets that the player has saved, each as an address. Only a list ranks them.
fn own_targets(state: PageState) -> Memo<Vec<String>> {
    let (page, kept): (_, Kept) = (state.page, expect_context());
    Memo::new(move |_| {
        let targets = if page.is_list() { kept.own_targets(page.game) } else { Vec::new() };
        targets.into_iter().map(|target| Link::with(page, &target.sets).to_string()).collect()
    })
}

fn page_work(state: PageState, own_targets: Memo<Vec<String>>) -> Work {
    let (page, work) = (state.page, Work::new(Task::Page));
    let (views, pasted): (TableViews, Pasted) = (expect_context(), expect_context());
    let request = Memo::new(move |_| {
        let mut link = Link::of(page, state.inputs.get());
        link.study = state.link.read().study;
        Request { own_targets: own_targets.get(), views: views.of_excerpts.get(), ..Request::new(Task::Page, &link) }
    });
    if page.has_slow_work() {
        Effect::new(move || {
            pasted.track();
            let request = request.get();
            if page.is_light(&state.inputs.read_untracked()) { work.do_now(&request) } else { work.ask(Some(request)) }
        });
    }
    work
}

/// Asks again whenever the question changes. A tool that is not asked does no work, nor does any while text is bad.
fn tool_work(state: PageState, tool: Tool, task: Task, hits: RwSignal<String>, own_targets: Memo<Vec<String>>) -> Work {
    let work = Work::new(task);
    let is_asked = Memo::new(move |_| tool.is_in(&state.link.read()) || state.tool.get() == Some(tool));
    let request = Memo::new(move |_| {
        (is_asked.get() && !state.open.read().editor().has_mistakes()).then(|| {
            let hits = if task == Task::Hits { hits.get() } else { String::new() };
            Request { hits, own_targets: own_targets.get(), ..Request::new(task, &state.link.read()) }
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
