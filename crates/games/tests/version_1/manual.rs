//! The tables of `docs/links.md` come from the declarations.

use std::{env, fs};

use endroll_games::GAMES;
use endroll_model::field::Inputs;
use endroll_model::field::{FieldSpec, Kind, Range};
use endroll_model::figure::{FigureSpec, Unit};
use endroll_model::format::mid_sentence;
use endroll_model::link::Study;
use endroll_model::page::Page;
use endroll_model::page::pages_of;

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/links.md");
const MARK: &str = "<!-- The rest is generated: ENDROLL_WRITE_DOCS=1 cargo test -p endroll-games manual -->\n";
/// In characters. A longer list of ids is described, and so is one of serial numbers.
const LONGEST_LIST: usize = 175;

fn ids(field: &'static FieldSpec) -> String {
    let choices = field.choices();
    let is_serial = |id: &str| id.parse().is_ok_and(|number: u32| number > 9999);
    let length: usize = choices.iter().map(|choice| choice.id.len() + 1).sum();
    if length <= LONGEST_LIST && !is_serial(&choices[0].id) {
        return choices.iter().map(|choice| format!("`{}`", choice.id)).collect::<Vec<_>>().join(", ");
    }
    let example = &choices[choices.len() / 2];
    format!("one of {} ids, such as `{}` for {}", choices.len(), example.id, example.label)
}

fn values(field: &'static FieldSpec) -> String {
    let span = |range: Range| {
        let notes = [field.unit, if range.places > 0 { "decimal" } else { "" }];
        let notes = notes.into_iter().filter(|note| !note.is_empty()).collect::<Vec<_>>().join(", ");
        format!("{} to {}{}", range.min, range.max, if notes.is_empty() { notes } else { format!(" ({notes})") })
    };
    match field.kind {
        Kind::Number(range) => span(range),
        Kind::NumberOr(range, word) => format!("{}, or `{word}`", span(range)),
        Kind::Switch => "`0`, `1`".to_owned(),
        Kind::Choice(_) => ids(field),
        Kind::List(_) => format!("list of {}", ids(field)),
        Kind::Text => "text".to_owned(),
    }
}

fn default(field: &'static FieldSpec) -> String {
    let value = Inputs::default().value(field).map(|value| format!("`{}`", value.link_text()));
    match (field.is_auto(), value) {
        (true, Some(value)) => format!("auto, {value}"),
        (true, None) => "auto".to_owned(),
        (false, value) => value.unwrap_or_default(),
    }
}

/// The attacker's key that a defender's key mirrors.
fn mirrored(page: &Page, field: &'static FieldSpec) -> Option<&'static FieldSpec> {
    let rest = field.key.strip_prefix("defender")?;
    let twin = page.field(&format!("attacker{rest}")).or_else(|| page.field(rest.strip_prefix('.')?))?;
    (values(twin) == values(field) && default(twin) == default(field)).then_some(twin)
}

fn key_table(page: &Page) -> String {
    let row = |field: &'static FieldSpec| {
        let has_mirror = page.all_fields().any(|other| mirrored(page, other) == Some(field));
        let (mark, label) = if has_mirror { (" ⇄", field.label.to_owned()) } else { ("", field.full_label()) };
        format!("| `{}`{mark} | {label} | {} | {} |\n", field.key, values(field), default(field))
    };
    // Of rows that repeat, such as `party.1` to `party.8`, the page's first stands for all.
    let repeats =
        |field: &FieldSpec| field.row().is_some_and(|row| page.list_of(row).len() > 1 && *row != page.rows[0][0]);
    let is_listed =
        |field: &&'static FieldSpec| field.key != "name" && !repeats(field) && mirrored(page, field).is_none();
    let rows: String = page.all_fields().filter(is_listed).map(row).collect();
    let lists = page.rows.iter().filter(|rows| rows.len() > 1);
    let spans: Vec<String> = lists.map(|rows| format!("`{}` to `{}`", rows[0].key, rows[rows.len() - 1].key)).collect();
    let rows =
        if spans.is_empty() { rows } else { format!("{rows}\n{} all have the same keys.\n", spans.join(" and ")) };
    format!("\n| Key | Meaning | Values | Default |\n|---|---|---|---|\n{rows}")
}

fn figure_table(page: &Page) -> String {
    let row = |figure: &&FigureSpec| {
        let unit = match figure.unit {
            Unit::Number => "",
            Unit::Chance | Unit::Share => " (0 to 1)",
            Unit::Multiplier => " (1 is no change)",
            Unit::Seconds => " (seconds)",
        };
        format!("| `{}` | {}{unit} |\n", figure.name, figure.label)
    };
    let rows: String = page.figures().iter().map(row).collect();
    if rows.is_empty() { rows } else { format!("\n| Figure of `#/{}` | Meaning |\n|---|---|\n{rows}", page.route) }
}

/// A field whose key is one of the tools', on a page that has no tools.
fn own_tool_keys(page: &Page) -> String {
    let own = page.all_fields().filter(|field| Study::KEYS.contains(&field.key));
    own.map(|field| {
        format!("\n`#/{}` also takes `{}`: {}, {}.\n", page.route, field.key, mid_sentence(field.label), values(field))
    })
    .collect()
}

fn tables() -> String {
    let shared = |page: &Page| page.all_fields().filter(|field| !Study::KEYS.contains(&field.key));
    let section = |pages: &[&Page]| {
        let routes: Vec<String> = pages.iter().map(|page| format!("`#/{}`", page.route)).collect();
        let figures: String = pages.iter().map(|page| figure_table(page) + &own_tool_keys(page)).collect();
        format!("\n### {}\n{}{figures}", routes.join(", "), key_table(pages[0]))
    };
    pages_of(GAMES).collect::<Vec<_>>().chunk_by(|one, next| shared(one).eq(shared(next))).map(section).collect()
}

#[test]
fn the_manual_lists_the_keys_and_figures_that_are_declared() {
    let manual = fs::read_to_string(MANUAL).unwrap().replace("\r\n", "\n");
    let wanted = format!("{}{MARK}{}", manual.split_once(MARK).unwrap().0, tables());
    if env::var_os("ENDROLL_WRITE_DOCS").is_some() {
        fs::write(MANUAL, wanted).unwrap();
    } else {
        assert!(manual == wanted, "docs/links.md is out of date. {MARK}");
    }
}
