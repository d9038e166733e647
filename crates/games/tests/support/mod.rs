//! Ways to open a link and read its answer, as the site does.

// Each test program uses some of these.
#![allow(dead_code, unused_imports)]

mod opened;
mod player;

pub(crate) use opened::Opened;
pub(crate) use player::Player;

use endroll_games::GAMES;
use endroll_model::field::{FieldSpec, Inputs, Kind, Range, Value};
use endroll_model::figure::Answer;
use endroll_model::link::{Link, Route};
use endroll_model::page::{Page, pages_of};
use endroll_model::report::{Action, Block, Cell, Report};
use endroll_tools::editor::Editor;
use endroll_tools::work::{Request, Runner, Task};

/// Every page, or with `ENDROLL_GAME=maple` only that game's, which is quicker.
pub(crate) fn pages() -> impl Iterator<Item = &'static Page> {
    let only = std::env::var("ENDROLL_GAME").ok();
    pages_of(GAMES).filter(move |page| only.as_ref().is_none_or(|game| page.game.id == game))
}

/// Fails unless the link opens whole.
#[track_caller]
pub(crate) fn parse(address: &str) -> Link {
    match Route::parse(address, GAMES) {
        Route::Link(link, left_out) if left_out.is_empty() => link,
        Route::Bare(page) => Link::opening(page),
        other => panic!("{address} gives {other:?}"),
    }
}

pub(crate) fn work(task: Task, link: &Link) -> Report {
    Runner::new(GAMES).run(&Request::new(task, link))
}

pub(crate) fn slow(page: &'static Page, inputs: &Inputs) -> Report {
    work(Task::Page, &Link::of(page, inputs.clone()))
}

/// All that the page shows for the build on show.
pub(crate) fn whole_report(link: &Link) -> Report {
    link.page.quick_report(&link.inputs()).followed_by(work(Task::Page, link))
}

/// Whether any of the page's notices holds these words.
pub(crate) fn says(link: &Link, words: &str) -> bool {
    whole_report(link).notices.iter().any(|notice| notice.text.contains(words))
}

pub(crate) fn check_hits(link: &Link, hits: &str) -> Report {
    Runner::new(GAMES).run(&Request { hits: hits.to_owned(), ..Request::new(Task::Hits, link) })
}

pub(crate) fn editor(address: &str) -> Editor {
    Editor::new(parse(address), Vec::new())
}

/// Sets controls one after another, as a player would: `right=cestus&mm=95`.
#[track_caller]
pub(crate) fn enter(editor: &mut Editor, keys: &str) {
    for (key, text) in keys.split('&').map(|pair| pair.split_once('=').unwrap()) {
        let field = editor.link().page.field(key).unwrap_or_else(|| panic!("no field {key}"));
        field.parse(text).unwrap();
        editor.type_in(field, text.to_owned());
        editor.finish_typing(field);
    }
}

/// Does what choosing a cell does to the form.
#[track_caller]
pub(crate) fn choose(editor: &mut Editor, cell: &Cell) {
    let Some(Action::Apply(edits, totals)) = &cell.action else { panic!("{cell:?} sets nothing") };
    editor.apply_edits(edits, *totals);
}

/// The link after a player has opened it and set these controls.
#[track_caller]
pub(crate) fn after(address: &str, keys: &str) -> Link {
    let mut editor = editor(address);
    enter(&mut editor, keys);
    editor.link().clone()
}

/// A valid value, made from a random number. Numbers favor the ends of their range.
pub(crate) fn value_of(field: &'static FieldSpec, seed: u64) -> Value {
    let number = |range: Range, seed: u64| match seed % 4 {
        0 => range.min,
        1 => range.max,
        2 => range.snap((seed / 4 % 200) as f64),
        _ => range.snap(range.min + (range.max - range.min) * (seed / 4 % 10_007) as f64 / 10_007.0),
    };
    let ids = field.choices().iter().map(|choice| choice.id.clone());
    match field.kind {
        Kind::NumberOr(_, word) if seed.is_multiple_of(5) => word.into(),
        Kind::Number(range) | Kind::NumberOr(range, _) => number(range, seed).into(),
        Kind::Switch => seed.is_multiple_of(2).into(),
        Kind::Choice(_) => Value::Word(ids.filter(|id| !id.is_empty()).cycle().nth(seed as usize % 3000).unwrap()),
        Kind::List(_) | Kind::Bag(_) => {
            Value::Words(ids.enumerate().filter(|(bit, _)| seed >> (bit % 64) & 1 == 1).map(|(_, id)| id).collect())
        }
        Kind::Text => {
            let texts = ["<b>Zakum</b>", "a&amp;b=c+d, 100%", "자쿰 (#2).", "Kite & <i>co</i>: shield armor=3"];
            texts.into_iter().filter(|text| field.parse(text).is_ok()).cycle().nth(seed as usize % 4).unwrap().into()
        }
    }
}

/// Fails on a number that is not finite, on text that shows one or an unfilled slot, and on an action that cannot apply.
#[track_caller]
pub(crate) fn assert_sound(link: &Link, report: &Report) {
    let (mut numbers, mut texts, mut cells) = (Vec::new(), vec![report.text()], Vec::new());
    texts.extend(report.notices.iter().map(|notice| notice.text.clone()));
    for (_, answer) in &report.figures {
        match *answer {
            Answer::Is(value) => numbers.push(value),
            Answer::Between(low, high) => numbers.extend([low, high]),
            Answer::Missing(_) | Answer::Needs(_) | Answer::Irrelevant => {}
        }
    }
    for needs in report.all_needs() {
        assert!(link.page.field(&needs.key).is_some(), "{link} needs {needs:?}");
    }
    for (place, section) in report.sections.iter().enumerate() {
        assert!(report.sections[..place].iter().all(|it| it.id != section.id), "{link} has {:?} twice", section.id);
    }
    for block in report.blocks() {
        match block {
            Block::Text(text) | Block::Note(text) | Block::GameText(text) => texts.push(text.clone()),
            Block::Steps(steps) => texts.extend(steps.iter().map(|step| format!("{} {}", step.working, step.result))),
            Block::Chart(chart) => {
                numbers.extend(chart.xs.iter().chain(chart.series.iter().flat_map(|it| it.ys.iter().flatten())));
            }
            Block::Strip(strip) => cells.extend(&strip.cells),
            Block::Buttons(buttons) => cells.extend(buttons),
            Block::Table(table) => {
                assert!(table.rows.iter().all(|row| row.len() == table.columns.len()), "{link}: {:?}", table.columns);
                cells.extend(table.rows.iter().flatten());
            }
        }
    }
    for cell in cells {
        texts.push(format!("{} {}", cell.text, cell.detail));
        numbers.extend(cell.value);
        if let Some(Action::Apply(edits, _)) = &cell.action {
            for (field, value) in edits.changes(|key| link.page.field(key)).unwrap() {
                assert!(value.is_none_or(|value| field.parse(&value.link_text()).is_ok()), "{link}: {cell:?}");
            }
        }
    }
    assert!(numbers.iter().all(|number| number.is_finite()), "{link}");
    for text in texts {
        let is_junk = |word: &str| matches!(word, "NaN" | "inf");
        assert!(
            !text.contains("{}") && !text.split(|letter: char| !letter.is_alphabetic()).any(is_junk),
            "{link}: {text}"
        );
    }
}
