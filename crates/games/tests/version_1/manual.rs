//! `docs/keys.md` comes from the declarations.

use std::{env, fs};

use endroll_games::GAMES;
use endroll_model::field::Inputs;
use endroll_model::field::{FieldSpec, Kind, Range, Row};
use endroll_model::figure::{FigureSpec, Unit};
use endroll_model::format;
use endroll_model::page::{NAME, Page, pages_of};

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/keys.md");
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
        Kind::Bag(_) => format!("list, in which an id may repeat, of {}", ids(field)),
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
    let is_listed = |field: &FieldSpec| *field != *NAME && (page.is_sheet() || !page.is_of_character(field));
    let parts = page.layout.parts();
    let lists = parts.iter().map(|part| part.rows()).filter(|rows| rows.len() > 1 && is_listed(&rows[0].fields()[0]));
    // Of rows that repeat, such as `party.1` to `party.8`, the first stands for all.
    let repeats = |field: &FieldSpec| field.row().is_some_and(|row| lists.clone().any(|rows| rows[1..].contains(row)));
    let fields =
        page.own_fields().filter(|field| is_listed(field) && !repeats(field) && mirrored(page, field).is_none());
    let rows: String = fields.map(row).collect();
    let note = |rows: &[Row]| {
        let others: Vec<String> = rows[1..].iter().map(|row| format!("`{}`", row.key)).collect();
        format!("\n{} have the same keys as `{}`.\n", format::listed(&others), rows[0].key)
    };
    let notes: String = lists.clone().map(note).collect();
    if rows.is_empty() {
        rows
    } else {
        format!("\n| Key | Meaning | Values | Default |\n|---|---|---|---|\n{rows}{notes}")
    }
}

fn figure_table(page: &Page) -> String {
    let row = |figure: &&FigureSpec| {
        let unit = match figure.unit {
            Unit::Number | Unit::Estimate => "",
            Unit::Chance | Unit::Share => " (0 to 1)",
            Unit::Multiplier => " (1 is no change)",
            Unit::Seconds => " (seconds)",
        };
        format!("| `{}` | {}{unit} |\n", figure.name, figure.label)
    };
    let rows: String = page.figures().iter().map(row).collect();
    if rows.is_empty() { rows } else { format!("\n| Figure | Meaning |\n|---|---|\n{rows}") }
}

fn tables() -> String {
    let section = |page: &Page| format!("\n## `#/{}`\n{}{}", page.route, key_table(page), figure_table(page));
    pages_of(GAMES).map(section).collect()
}

#[test]
fn the_manual_lists_the_keys_and_figures_that_are_declared() {
    let manual = fs::read_to_string(MANUAL).unwrap().replace("\r\n", "\n");
    let wanted = format!("{}{MARK}{}", manual.split_once(MARK).unwrap().0, tables());
    if env::var_os("ENDROLL_WRITE_DOCS").is_some() {
        fs::write(MANUAL, wanted).unwrap();
    } else {
        assert!(manual == wanted, "docs/keys.md is out of date. {MARK}");
    }
}
