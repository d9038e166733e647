//! The tools' tabs: which a page has, which a link opens, and what each one opens on.

use endroll_model::field::FieldSpec;
use endroll_model::figure::{Answer, FigureSpec, Unit};
use endroll_model::link::{Link, Study};
use endroll_model::page::{Page, PageKind, Question};

use crate::work::Task;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Compare,
    Helps,
    Sweep,
    Solve,
    Saved,
    Hits,
}

impl Tool {
    /// The tools of a page, in the order of its tabs.
    pub fn all_for(page: &'static Page) -> Vec<Self> {
        match page.kind {
            _ if page.is_sheet() => Vec::new(),
            PageKind::Calculator(_) => {
                let has_damage = page.evaluate(&Link::opening(page).inputs()).damage().is_some();
                let always = [Self::Compare, Self::Helps, Self::Sweep, Self::Solve, Self::Saved];
                always.into_iter().chain(has_damage.then_some(Self::Hits)).collect()
            }
            PageKind::List(_) if page.figures().iter().any(|figure| figure.decides.is_some()) => {
                vec![Self::Compare, Self::Saved]
            }
            PageKind::List(_) => vec![Self::Saved],
            PageKind::Reader(_) | PageKind::Reference(_) => Vec::new(),
        }
    }

    /// The tool that a link is most about.
    pub fn leading(link: &Link) -> Option<Self> {
        [Self::Solve, Self::Sweep, Self::Helps, Self::Compare].into_iter().find(|tool| tool.is_in(link))
    }

    pub fn id(self) -> &'static str {
        self.names().0
    }

    pub fn title(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Compare => ("compare", "Compare"),
            Self::Helps => ("helps", "What helps most"),
            Self::Sweep => ("sweep", "Try a range"),
            Self::Solve => ("solve", "Reach a goal"),
            Self::Saved => ("saved", "Saved"),
            Self::Hits => ("hits", "Check my hits"),
        }
    }

    /// What the worker does for it.
    pub fn task(self) -> Option<Task> {
        match self {
            Self::Compare => Some(Task::Compare),
            Self::Helps => Some(Task::Helps),
            Self::Sweep => Some(Task::Sweep),
            Self::Solve => Some(Task::Solve),
            Self::Hits => Some(Task::Hits),
            Self::Saved => None,
        }
    }

    /// Whether a link holds this tool's question. It then gives its figures, whichever tab is open.
    pub fn is_in(self, link: &Link) -> bool {
        match self {
            Self::Compare => link.build_count() > 1,
            Self::Helps => link.study.helps,
            Self::Sweep => link.study.sweep.is_some(),
            Self::Solve => link.study.solve.is_some(),
            Self::Saved | Self::Hits => false,
        }
    }

    /// Puts this tool's question in a link, in place of any other's. Compared builds stay.
    pub fn open(self, link: &mut Link) {
        let asked = link.study;
        let bare = Study { figure: asked.figure, ..Study::default() };
        link.study = match self {
            Self::Compare | Self::Saved | Self::Hits => bare,
            Self::Helps => Study { helps: true, figure: asked.figure.or_else(|| figure_to_improve(link)), ..bare },
            Self::Sweep if asked.sweep.is_some() => Study { helps: false, solve: None, goal: None, ..asked },
            Self::Solve if asked.solve.is_some() => Study { solve: asked.solve, goal: asked.goal, ..bare },
            Self::Sweep => {
                let usual = first_question(link);
                Study { sweep: usual.solve, figure: asked.figure.or(usual.figure), ..bare }
            }
            Self::Solve => first_question(link),
        };
        if self == Self::Compare && link.build_count() == 1 {
            link.copy_build();
        }
    }

    pub fn close(self, link: &mut Link) {
        link.study = Study { figure: link.study.figure.filter(|_| link.page.is_list()), ..Study::default() };
        if self == Self::Compare {
            link.stop_comparing();
        }
    }
}

/// The solver's keys for one of a page's usual questions.
pub fn study_of(question: &Question) -> Study {
    Study {
        solve: Some(question.field()),
        figure: Some(question.figure),
        goal: Some(question.goal),
        ..Study::default()
    }
}

/// The page's first figure. A chance to hit gives way to the time to kill, or to the next figure if it is certain.
fn figure_to_improve(link: &Link) -> Option<&'static FigureSpec> {
    let figures = link.page.figures();
    let first = figures.first().filter(|first| first.unit == Unit::Chance && !first.slow)?;
    let evaluation = link.page.evaluate(&link.inputs());
    let decides_first = |figure: &&FigureSpec| !figure.slow && figure.decides.is_some_and(|decides| decides.rank == 1);
    let time = figures.iter().copied().find(decides_first).filter(|time| evaluation.figure(time).value().is_some());
    time.or_else(|| figures.get(1).copied().filter(|_| evaluation.figure(first) == Answer::Is(1.0)))
}

/// What this game's players ask first, of the questions that change nothing in the form.
fn first_question(link: &Link) -> Study {
    let (page, inputs) = (link.page, link.inputs());
    let fits = |field: &&'static FieldSpec| field.can_be_solved() && page.is_affected_by(field, &inputs);
    match page.questions.iter().find(|question| (question.offered)(&inputs) && (question.sets)().is_empty()) {
        Some(question) => study_of(question),
        None => Study { solve: page.layout.fields().into_iter().find(fits), ..Study::default() },
    }
}
