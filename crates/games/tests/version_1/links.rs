//! Every release opens the links of `data/version_1_links.txt` alike. Its header explains the format.

use endroll_games::GAMES;
use endroll_model::field::{FieldSpec, Kind, Role};
use endroll_model::link::{BUILD_PREFIXES, Link, Route, Study};
use endroll_model::page::NAME;
use endroll_model::report::{Block, Report};
use endroll_tools::work::{Request, Runner, Task};

use crate::support::pages;

const LOG: &str = include_str!("../../../formulas/tests/data/gemstone/hunt.log");
/// The file holds nine significant digits.
const TOLERANCE: f64 = 1e-8;

type Numbers = Vec<(String, f64)>;

struct Released {
    route: &'static str,
    /// `key=value`.
    pairs: Vec<&'static str>,
    numbers: Numbers,
}

impl Released {
    fn address(&self) -> String {
        format!("{}?{}", self.route, self.pairs.join("&"))
    }

    fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.pairs.iter().map(|pair| pair.split_once('=').unwrap().0)
    }

    /// A line for each number that the link no longer gives.
    fn departures(&self) -> Vec<String> {
        let given = numbers_of(&open(&self.address()));
        let departure = |(name, frozen): &(String, f64)| {
            let now = given.iter().find(|(given, _)| given == name).map(|(_, value)| *value);
            let is_alike = now.is_some_and(|now| (now - frozen).abs() <= TOLERANCE * frozen.abs().max(1.0));
            (!is_alike).then(|| format!("{name} was {frozen} and is {now:?}"))
        };
        self.numbers.iter().filter_map(departure).collect()
    }

    fn depends_on(&self, key: &str) -> bool {
        let others = self.pairs.iter().zip(self.keys()).filter(|(_, held)| unprefixed(held) != key);
        let mut pairs: Vec<&str> = others.map(|(pair, _)| *pair).collect();
        if pairs.len() == self.pairs.len() {
            return false;
        }
        // A build must not vanish with its only key.
        pairs.push(["builds=1", "builds=2", "builds=3", "builds=4"][open(&self.address()).build_count() - 1]);
        !Self { route: self.route, pairs, numbers: self.numbers.clone() }.departures().is_empty()
    }
}

fn released() -> Vec<Released> {
    let read = |entry: Vec<&'static str>| {
        let (link, numbers) = entry.split_at(entry.iter().position(|word| *word == "gives").unwrap());
        let (route, keys) = link[0].split_once('?').unwrap();
        let pairs = [&[keys], &link[1..]].concat().into_iter().flat_map(|keys| keys.split('&'));
        let numbers = numbers[1..].iter().map(|pair| pair.split_once('=').unwrap());
        Released {
            route,
            pairs: pairs.filter(|pair| !pair.is_empty()).collect(),
            numbers: numbers.map(|(name, value)| (name.to_owned(), value.parse().unwrap())).collect(),
        }
    };
    let is_under_test = |link: &Released| pages().any(|page| link.route[2..].starts_with(page.game.id));
    crate::entries(crate::data("_links.txt")).into_iter().map(read).filter(is_under_test).collect()
}

fn unprefixed(key: &str) -> &str {
    BUILD_PREFIXES[1..].iter().find_map(|prefix| key.strip_prefix(prefix)).unwrap_or(key)
}

fn open(address: &str) -> Link {
    match Route::parse(address, GAMES) {
        Route::Bare(page) => Link::opening(page),
        Route::Link(link, dropped) if dropped.is_empty() => link,
        Route::Link(_, dropped) => panic!("{address}: {dropped:?}"),
        other => panic!("{address} gives {other:?}"),
    }
}

fn blocks(report: &Report) -> impl Iterator<Item = &Block> {
    report.sections.iter().flat_map(|section| &section.blocks)
}

/// The length of the first table, and the numbers of its first row by column.
fn first_table(name: &str, report: &Report) -> Numbers {
    let table = blocks(report).find_map(Block::as_table);
    let Some(table) = table else { return Vec::new() };
    let top = table.columns.iter().zip(table.rows.first().into_iter().flatten()).filter_map(|(column, cell)| {
        let words: Vec<&str> = column.split(|letter: char| !letter.is_ascii_alphanumeric()).collect();
        Some((format!("{name}.{}", words.join("_").to_lowercase()), cell.value?))
    });
    [(format!("{name}.rows"), table.rows.len() as f64)].into_iter().chain(top).collect()
}

fn sweep_ends(report: &Report) -> Option<Numbers> {
    let chart = blocks(report).find_map(|block| if let Block::Chart(chart) = block { Some(chart) } else { None })?;
    let ys = &chart.series.first()?.ys;
    Some(vec![("sweep.first".to_owned(), (*ys.first()?)?), ("sweep.last".to_owned(), (*ys.last()?)?)])
}

/// Everything comes by the ways that the page itself asks.
fn numbers_of(link: &Link) -> Numbers {
    let mut runner = Runner::new(GAMES);
    runner.paste(vec![LOG.to_owned()]);
    let run = |task| runner.run(&Request::new(task, link));
    let (quick, slow) = (link.page.quick_report(&link.inputs()), run(Task::Page));
    let figures = [quick.figures.clone(), slow.figures.clone(), run(Task::Solve).figures].concat();
    let mut numbers: Numbers = figures.into_iter().filter_map(|(name, answer)| Some((name, answer.value()?))).collect();
    if link.build_count() > 1 {
        for block in blocks(&run(Task::Compare)) {
            let Block::Table(table) = block else { continue };
            numbers.extend(table.rows.iter().flatten().filter_map(|cell| cell.output.clone().zip(cell.value)));
        }
    }
    if link.page.figures().is_empty() || link.page.is_list() {
        numbers.extend(first_table("table", &Report { sections: [slow.sections, quick.sections].concat(), ..quick }));
    }
    if link.study.helps {
        numbers.extend(first_table("helps", &run(Task::Helps)));
    }
    numbers.extend(sweep_ends(&run(Task::Sweep)).unwrap_or_default());
    numbers
}

#[test]
fn every_link_opens_whole_and_gives_what_it_gave() {
    let mut faults = Vec::new();
    for link in released() {
        let mut departures = link.departures();
        if link.numbers.is_empty() {
            let given = numbers_of(&open(&link.address())).into_iter().map(|(name, value)| format!("{name}={value}"));
            departures.push(format!("gives {}", given.collect::<Vec<_>>().join(" ")));
        }
        faults.extend(departures.iter().map(|departure| format!("{} {departure}", link.address())));
    }
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// A key that need only be held: it names a thing, chooses what is listed, or is kept for later.
fn is_silent(field: &FieldSpec) -> bool {
    matches!(field.kind, Kind::Text)
        || field.advice.role == Role::View

        // EXP shows only in the training list, for a saved monster.
        || field.key == "monster.exp"
        // These only say what a GemStone character can use, so they give a figure or withhold it.
        || ["thrown_ranks", "multi_opponent_ranks"].contains(&field.key)
}

#[test]
fn every_key_moves_a_frozen_figure() {
    let (released, mut checked, mut idle) = (released(), Vec::new(), Vec::new());
    for page in pages() {
        let shares = |link: &&Released| open(link.route).page.game == page.game;
        let links: Vec<&Released> = released.iter().filter(shares).collect();
        // A field that a page only keeps for the others is checked there.
        for field in page.own_fields() {
            let is_covered = |copy: &FieldSpec| {
                let mut holding = links.iter().filter(|link| link.keys().any(|key| unprefixed(key) == copy.key));
                holding.any(|link| is_silent(copy) || link.depends_on(copy.key))
            };
            let is_checked = *field == *NAME || checked.contains(&field.original());
            if !is_checked && !page.all_fields().filter(|copy| copy.original() == field.original()).any(is_covered) {
                idle.push(format!("{page:?} {}", field.key));
            }
            checked.push(field.original());
        }
    }
    assert!(idle.is_empty(), "add a link to a data/*_links.txt in which these matter: {idle:?}");
}

#[test]
fn every_page_figure_and_tool_key_is_covered() {
    let released = released();
    for page in pages() {
        let links: Vec<&Released> = released.iter().filter(|link| link.route[2..] == *page.route).collect();
        assert!(!links.is_empty(), "no link opens {page:?}");
        let is_frozen = |wanted| links.iter().flat_map(|link| &link.numbers).any(|(name, _)| name == wanted);
        let missing: Vec<&str> = page.figures().iter().map(|it| it.name).filter(|name| !is_frozen(*name)).collect();
        assert!(missing.is_empty(), "no link of {page:?} gives {missing:?}");
    }
    let keys: Vec<&str> = released.iter().flat_map(Released::keys).collect();
    for key in Study::KEYS.iter().chain(&["v", "builds", "show"]) {
        assert!(keys.contains(key), "no link holds {key}");
    }
    for prefix in BUILD_PREFIXES {
        assert!(keys.iter().any(|key| key.starts_with(prefix)), "no key starts with {prefix}");
    }
}
