//! How the hunt went: kills, time, damage, and what became of each attack.

use std::cmp::Reverse;

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{Hunt, HuntTotals, Maneuvers, Party, Side, Stop};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Column, Notice, Place, Report, Section, Table};

use super::summary::{MOST_GROUPS, mean_cell};

const KILLS_MAY_BE_MORE: &str =
    "Some creatures die in words that are not recognized. Search them, and those kills count too.";

pub(super) fn report(hunt: &Hunt) -> Report {
    let (yours, at_you) = (hunt.side(Party::You), hunt.side(Party::AtYou));
    let notices = [(yours.hits > 0).then(|| Notice::info(KILLS_MAY_BE_MORE)), unclear(&hunt.side(Party::Unknown))];
    Report {
        verdict: verdict(hunt.totals, &at_you),
        notices: notices.into_iter().flatten().collect(),
        sections: [foes(hunt), attacks(&yours, &at_you), maneuvers(hunt)].into_iter().flatten().collect(),
        ..Report::default()
    }
}

fn verdict(HuntTotals { kills, damage, .. }: HuntTotals, at_you: &Side) -> String {
    let taken = if at_you.damage == 0 { "no".to_owned() } else { format::whole(at_you.damage) };
    match kills {
        0 if damage + at_you.damage == 0 => String::new(),
        0 => format!("You dealt {} damage, and took {}.", format::whole(damage), format::whole(at_you.damage)),
        _ => format!("You killed {}, and took {taken} damage.", format::count(kills as f64, "creature")),
    }
}

fn unclear(Side { damage, kills, .. }: &Side) -> Option<Notice> {
    let parts = [
        (*damage > 0).then(|| format!("{} damage", format::whole(*damage))),
        (*kills > 0).then(|| format::count(*kills as f64, "kill")),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    let text = format!("The log leaves {} unclear, so that counts for nobody.", format::listed(&parts));
    (!parts.is_empty()).then(|| Notice::warning(text))
}

fn count(count: usize) -> Cell {
    Cell::whole(count as i64)
}

fn foes(hunt: &Hunt) -> Option<Section> {
    type Foe<'a> = (&'a str, HuntTotals);
    let mut foes: Vec<Foe> = hunt.by_foe.iter().map(|(name, totals)| (&**name, *totals)).collect();
    foes.sort_by_key(|(_, totals)| Reverse((totals.kills, totals.damage)));
    let seconds = |(_, totals): &Foe| {
        totals.seconds_per_kill().map_or_else(|| Cell::text("—"), |it| Cell::shown(it, format::duration(it)))
    };
    let columns = [
        Column::new("Creature", |(name, _): &Foe| Cell::text(format::capitalized(name))),
        Column::new("Kills", |(_, totals): &Foe| count(totals.kills)).deciding(),
        Column::new("Roundtime per kill", seconds),
        Column::new("Damage dealt", |(_, totals): &Foe| Cell::whole(totals.damage)),
    ];
    let table = Table::of(foes.iter().take(MOST_GROUPS), &columns).ranking();
    let note = "Roundtime counts all your attacks on it, with misses and unfinished fights. Damage includes flares.";
    let section = Section::new("creatures", "By creature", vec![table.into(), Block::note(note)]);
    (hunt.totals.kills > 0 || foes.len() > 1).then(|| section.at(Place::Answer))
}

fn attacks(yours: &Side, at_you: &Side) -> Option<Section> {
    type Outcome = (&'static str, [usize; 2]);
    let outcome = |label, read: &dyn Fn(&Side) -> usize| (label, [yours, at_you].map(read));
    let mut outcomes: Vec<Outcome> =
        vec![outcome("Hit", &|side| side.hits), outcome("Missed or warded off", &|side| side.rolls - side.hits)];
    outcomes.extend(
        Stop::ALL.iter().map(|stop| outcome(stop.name(), &|side| side.stopped.get(stop).copied().unwrap_or(0))),
    );
    outcomes.push(outcome("Fumbled", &|side| side.fumbles));
    outcomes.retain(|(_, counts)| *counts != [0, 0]);
    let columns = [
        Column::new("Outcome", |(label, _): &Outcome| Cell::text(*label)),
        Column::new("Your attacks", |(_, [yours, _]): &Outcome| count(*yours)),
        Column::new("Attacks on you", |(_, [_, at_you]): &Outcome| count(*at_you)),
    ];
    let section = Section::new("outcomes", "How the attacks went", vec![Table::of(&outcomes, &columns).into()]);
    (!outcomes.is_empty()).then(|| section.folded())
}

fn maneuvers(hunt: &Hunt) -> Option<Section> {
    type Row = (Party, Maneuvers);
    let parties = [Party::You, Party::AtYou, Party::Others, Party::Unknown].into_iter();
    let rows: Vec<Row> =
        parties.map(|party| (party, hunt.side(party).maneuvers)).filter(|(_, rolls)| rolls.result.count > 0).collect();
    let columns = [
        Column::new("Whose", |(party, _): &Row| Cell::text(party.name())),
        Column::new("Rolls", |(_, rolls): &Row| count(rolls.result.count)),
        Column::new("Successes", |(_, rolls): &Row| count(rolls.successes)),
        Column::new("Result", |(_, rolls): &Row| mean_cell(rolls.result)),
        Column::new("Open d100", |(_, rolls): &Row| mean_cell(rolls.die)),
        Column::new("Hidden modifiers", |(_, rolls): &Row| mean_cell(rolls.hidden)),
    ];
    let note = "The hidden modifiers are the result less the die and any printed bonus or penalty. Nobody has published their weights, so there is no calculator for these rolls.";
    let blocks = vec![Table::of(&rows, &columns).ranking().into(), Block::note(note)];
    (!rows.is_empty()).then(|| Section::new("maneuvers", "Maneuver rolls (SMR)", blocks).folded())
}
