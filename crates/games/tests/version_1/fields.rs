//! A release may add a key or an id, or widen a range. It may not rename, narrow or change a default.

use endroll_games::GAMES;
use endroll_model::field::Inputs;
use endroll_model::field::{FieldSpec, Kind};
use endroll_model::link::Link;
use endroll_model::page::NAME;

use crate::support::pages;

struct Promise {
    route: &'static str,
    key: &'static str,
    default: &'static str,
    kind: &'static str,
    values: Vec<&'static str>,
}

fn promises() -> Vec<Promise> {
    let (mut routes, mut promises) = (Vec::new(), Vec::<Promise>::new());
    for entry in crate::entries(crate::data("_fields.txt")) {
        let Some((key, default)) = entry[0].split_once('=') else {
            routes = entry;
            continue;
        };
        let values = match entry[2..] {
            ["like", other] => promises.iter().rfind(|promise| promise.key == other).unwrap().values.clone(),
            _ => entry[2..].to_vec(),
        };
        for route in &routes {
            promises.push(Promise { route, key, default, kind: entry[1], values: values.clone() });
        }
    }
    promises
}

fn neutral_default(field: &'static FieldSpec) -> String {
    Inputs::default().value(field).map(|value| value.link_text()).unwrap_or_default()
}

/// Its kind and its values, in the words of the data file.
fn declared(field: &'static FieldSpec) -> (&'static str, Vec<String>) {
    let ids = field.choices().iter().flat_map(|choice| [&choice.id].into_iter().chain(&choice.other_ids));
    let ends = |min: f64, max: f64| vec![min.to_string(), max.to_string()];
    match field.kind {
        Kind::Number(range) => (if range.places == 0 { "whole" } else { "decimal" }, ends(range.min, range.max)),
        Kind::NumberOr(range, word) => ("whole", [ends(range.min, range.max), vec![word.to_owned()]].concat()),
        Kind::Switch => ("switch", Vec::new()),
        Kind::Choice(_) => ("one", ids.cloned().collect()),
        Kind::List(_) | Kind::Bag(_) => ("any", ids.cloned().collect()),
        Kind::Text if field.parse("x").is_err() => ("notation", Vec::new()),
        Kind::Text => ("text", vec![FieldSpec::LONGEST_NAME.to_string()]),
    }
}

#[test]
fn every_released_key_keeps_its_default_and_takes_what_it_took() {
    for Promise { route, key, default, kind, values } in promises() {
        if pages().all(|tested| !route[2..].starts_with(tested.game.id)) {
            continue;
        }
        let page = Link::parse(route, GAMES).unwrap_or_else(|| panic!("{route} is gone")).page;
        let field = page.field(key).unwrap_or_else(|| panic!("{route} has lost {key}"));
        assert_eq!(neutral_default(field), default, "the default of {key} on {route}");
        let further = match kind {
            "decimal" => vec![(values[0].parse::<f64>().unwrap() + 0.5).to_string()],
            "switch" => vec!["0".to_owned(), "1".to_owned()],
            "any" => vec![values.join(",")],
            "text" => vec!["x".repeat(values[0].parse().unwrap())],
            _ => Vec::new(),
        };
        for text in values.into_iter().chain(further.iter().map(String::as_str)) {
            assert_eq!(field.parse(text).err(), None, "{route}?{key}={text}");
        }
    }
}

#[test]
fn every_key_range_and_id_is_frozen() {
    let (promises, mut missing) = (promises(), Vec::new());
    for page in pages() {
        let route = format!("#/{}", page.route);
        for field in
            page.own_fields().filter(|field| **field != *NAME && (page.is_sheet() || !page.is_of_character(field)))
        {
            let (kind, values) = declared(field);
            let mut kept = promises
                .iter()
                .filter(|promise| promise.key == field.key && promise.route[2..].starts_with(page.game.id));
            if !kept.any(|it| it.kind == kind && values.iter().all(|value| it.values.contains(&&**value))) {
                if !missing.contains(&route) {
                    missing.push(route.clone());
                }
                missing.push(format!("{}={} {kind} {}", field.key, neutral_default(field), values.join(" ")));
            }
        }
    }
    assert!(missing.is_empty(), "add to a data/*_fields.txt:\n{}\n", missing.join("\n"));
}
