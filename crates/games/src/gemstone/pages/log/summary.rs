//! What the game never shows: the real MM, each target's defense, and how the dice fell.

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{Group, Kind, Log, Party, Spread, Summary};
use endroll_formulas::odds::Dist;
use endroll_model::field::Inputs;
use endroll_model::format;
use endroll_model::report::{Block, Cell, Chart, Column, Notice, Report, Section, Table};

use super::fields::WHOSE;
use super::{links, lists};

pub(super) const MOST_GROUPS: usize = 500;
/// A chart's memory grows with the distance between its ends, and a log can say anything.
const WIDEST_CHART: u32 = 10_000;

pub(super) fn report(log: &Log, inputs: &Inputs, mismatched: usize) -> Report {
    if log.rolls.is_empty() {
        return Report::default();
    }
    let asked = inputs.get(&WHOSE);
    let party = asked.filter(|&party| party != Party::You || log.rolls.iter().any(|roll| roll.exchange.party == party));
    let summary = log.summary(party);
    let unknown = log.rolls.iter().filter(|roll| roll.exchange.party == Party::Unknown).count();
    let notices = [
        (party != asked).then(|| Notice::info("No roll is shown to be yours, so the summary covers every roll.")),
        (party.is_some() && unknown > 0).then(|| {
            Notice::info(format!(
                "The summary leaves out {} with no attacker named.",
                format::count(unknown as f64, "roll")
            ))
        }),
        (mismatched > 0).then(|| {
            Notice::warning(format!(
                "The summary leaves out {} whose numbers do not add up.",
                format::count(mismatched as f64, "roll")
            ))
        }),
    ];
    let sections = summary.by_kind.iter().map(|kind| of_kind(log, party, &summary, kind));
    Report {
        sentence: sentence(party, &summary),
        notices: notices.into_iter().flatten().collect(),
        sections: sections.chain(luck(&summary)).collect(),
        ..Report::default()
    }
}

fn tenths(value: f64) -> String {
    format::decimal(value, 1)
}

fn ends(spread: Spread) -> String {
    format::range(spread.min.into(), spread.max.into())
}

fn sentence(party: Option<Party>, Summary { totals, by_kind, .. }: &Summary) -> String {
    if totals.rolls == 0 {
        return "There are no such rolls to sum up.".to_owned();
    }
    let who = match party {
        Some(Party::You) => "You hit",
        Some(Party::AtYou) => "You were hit",
        Some(_) => "Others hit",
        None => "The attacks hit",
    };
    let unarmed = by_kind.iter().find(|group| group.kind == Kind::Unarmed);
    let mm = unarmed.and_then(|group| Some(format!(" MM averaged {}.", tenths(group.modifier.mean()?))));
    format!(
        "{who} on {} of {}, where the odds gave {}.{}",
        format::whole(totals.hits as i64),
        format::count(totals.rolls as f64, "roll"),
        tenths(totals.expected_hits),
        mm.unwrap_or_default()
    )
}

fn of_kind(log: &Log, party: Option<Party>, summary: &Summary, all: &Group) -> Section {
    let exchange = |group: &Group| &log.rolls[group.first].exchange;
    let attack = Column::new("Attack", |group: &Group| Cell::text(lists::attack_name(exchange(group))))
        .action(|group| Some(links::to_group(group, Some(exchange(group)), None)));
    let target = Column::new("Target", |group: &Group| Cell::text(lists::target_name(exchange(group))))
        .action(|group| Some(links::to_group(group, None, Some(exchange(group)))));
    // A phone has room for the first three columns.
    let [of_attack, of_defense, of_modifier] = all.kind.labels();
    let strength = || Column::new(of_attack, |group: &Group| mean_cell(group.attack));
    let defense = || Column::new(of_defense, |group: &Group| mean_cell(group.defense));
    let modifier = || Column::new(of_modifier, |group: &Group| mean_cell(group.modifier));
    let mut blocks = vec![
        groups("By attack", all.kind, &summary.by_attack, [attack, strength(), modifier(), defense()]),
        groups("By target", all.kind, &summary.by_target, [target, defense(), modifier(), strength()]),
        Block::note("Each number is an average, with its range under it. Choose a row to open it in the calculator."),
    ];
    blocks.extend(mm_chart(log, party, all));
    let section = Section::new(all.kind.id(), &format!("{} rolls", all.kind.name()), blocks);
    // The player's own rolls are summed up above. Anybody else's were asked for.
    if party == Some(Party::You) { section.folded() } else { section }
}

/// A mean, with its range under it.
pub(super) fn mean_cell(spread: Spread) -> Cell {
    match spread.mean() {
        Some(mean) if spread.min < spread.max => Cell::shown(mean, tenths(mean)).detail(ends(spread)),
        Some(mean) => Cell::number(mean),
        None => Cell::text("—"),
    }
}

fn groups(caption: &str, kind: Kind, groups: &[Group], first: [Column<Group>; 4]) -> Block {
    let hits = |Group { totals, .. }: &Group| {
        let [hits, rolls] = [totals.hits, totals.rolls].map(|count| format::whole(count as i64));
        Cell::shown(totals.hits as f64, format!("{hits} of {rolls}"))
    };
    let expected = |group: &Group| Cell::shown(group.totals.expected_hits, tenths(group.totals.expected_hits));
    let rest = [
        Column::new("Hits", hits),
        Column::new("Damage of a hit", |group: &Group| mean_cell(group.totals.damage)),
        Column::new("Hits that the odds gave", expected).in_detail(),
        Column::new("Total damage", |group: &Group| Cell::whole(group.totals.damage.sum)).in_detail(),
    ];
    let columns: Vec<_> = first.into_iter().chain(rest).collect();
    let groups: Vec<&Group> = groups.iter().filter(|group| group.kind == kind).collect();
    let cut = if groups.len() > MOST_GROUPS { format!(": the {MOST_GROUPS} most common") } else { String::new() };
    Table::of(groups.into_iter().take(MOST_GROUPS), &columns).captioned(format!("{caption}{cut}")).ranking().into()
}

fn mm_chart(log: &Log, party: Option<Party>, all: &Group) -> Option<Block> {
    let width = all.modifier.min.abs_diff(all.modifier.max);
    if all.kind != Kind::Unarmed || !(1..=WIDEST_CHART).contains(&width) {
        return None;
    }
    let unarmed = log.counted(party).filter(|(_, roll)| roll.numbers.kind == Kind::Unarmed);
    let seen: Vec<(i64, f64)> = unarmed.map(|(_, roll)| (roll.numbers.modifier.into(), 1.0)).collect();
    let chart = Chart::distribution("MM", &[("Share of rolls", &Dist::from_weights(&seen))]);
    Some(Chart { y_label: "Share of rolls".to_owned(), ..chart }.into())
}

fn luck(Summary { totals, .. }: &Summary) -> Option<Section> {
    let luck = totals.luck()?;
    let verdict = match luck.abs() {
        ..1.0 => "ordinary",
        ..2.0 if luck > 0.0 => "a little high",
        ..2.0 => "a little low",
        _ if luck > 0.0 => "unusually high",
        _ => "unusually low",
    };
    let text = format!(
        "The dice were {verdict}. They averaged {} over {}, where fair dice average {}: {} standard deviations.",
        tenths(totals.dice.mean()?),
        format::count(totals.rolls as f64, "roll"),
        tenths(totals.fair_mean_roll()?),
        format::signed((luck * 100.0).round() / 100.0),
    );
    let note =
        "Fair dice stay within 2 standard deviations about 19 times in 20. A log of chosen highlights will look lucky.";
    Some(Section::new("luck", "Luck", vec![Block::Text(text), Block::note(note)]).folded())
}
