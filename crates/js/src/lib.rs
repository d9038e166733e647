//! The wasm of the npm package. `package/` holds the JavaScript around it.

mod table;

use std::collections::BTreeMap;

use endroll_games::GAMES;
use endroll_model::link::{BUILD_PREFIXES, LeftOut, Link, Route};
use endroll_model::report::Report;
use endroll_tools::tool::Tool;
use endroll_tools::work::{Request, Runner, Task};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use self::table::PlainTable;

#[derive(Serialize)]
#[serde(untagged)]
enum Evaluated {
    Answer { figures: BTreeMap<String, f64>, sentence: String, notices: Vec<String>, tables: Vec<PlainTable> },
    Refusal { code: &'static str, message: String },
}

/// The answer to a link, or why it is refused, as JSON. The link is a whole address, or the part from `#` on.
#[wasm_bindgen]
pub fn evaluate(link: &str) -> String {
    let address = link.find('#').map_or(link, |start| &link[start..]).trim();
    let evaluated = match Route::parse(address, GAMES) {
        Route::Bare(page) => answer(&Link::opening(page), Vec::new()),
        Route::Link(link, left_out) => answer(&link, left_out),
        Route::Refused(refusal) => Evaluated::Refusal { code: refusal.code, message: refusal.sentence },
        Route::Home | Route::About => {
            Evaluated::Refusal { code: "no_calculation", message: "This link leads to no calculator.".to_owned() }
        }
    };
    serde_json::to_string(&evaluated).unwrap_or_default()
}

/// All that the page would show: its own report, and that of each tool in the link.
fn answer(link: &Link, left_out: Vec<LeftOut>) -> Evaluated {
    let run = |task| Runner::new(GAMES).run(&Request::new(task, link));
    let mut page = link.page.quick_report(&link.inputs()).followed_by(run(Task::Page));
    for (name, _) in &mut page.figures {
        name.insert_str(0, BUILD_PREFIXES[link.shown()]);
    }
    let tools = Tool::all_for(link.page).into_iter().filter(|tool| tool.is_in(link));
    let of_tools = tools.filter_map(|tool| Some((Some(tool), run(tool.task()?))));
    let (tools, reports): (Vec<Option<Tool>>, Vec<Report>) = [(None, page)].into_iter().chain(of_tools).unzip();
    let figures = reports.iter().flat_map(|report| &report.figures);
    let notices = reports.iter().flat_map(|report| &report.notices).map(|notice| notice.text.clone());
    Evaluated::Answer {
        figures: figures.filter_map(|(name, answer)| Some((name.clone(), answer.value()?))).collect(),
        sentence: reports.iter().map(Report::text).collect::<Vec<_>>().join(" ").trim().to_owned(),
        notices: left_out.into_iter().map(|key| key.sentence).chain(notices).collect(),
        tables: reports.iter().zip(tools).flat_map(|(report, tool)| PlainTable::all_in(report, tool)).collect(),
    }
}
