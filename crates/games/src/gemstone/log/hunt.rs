//! How the hunt went: kills, time, damage, and what became of each attack.

use std::cmp::Reverse;

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{Hunt, HuntTotals, Party, Side, Spread, Stop};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Notice, Place, Report, Section, Table};

use super::summary::{MOST_GROUPS, mean_cell};

pub(super) fn report(hunt: &Hunt) -> Report {
    let (yours, at_you) = (hunt.side(Party::You), hunt.side(Party::AtYou));
    let unplaced = hunt.side(Party::Unknown).damage;
    let notices = [
        (yours.hits > 0).then(|| {
            Notice::info("A kill counts only where the log says so in plain words or you search the body, so there may have been more.")
        }),
        (unplaced > 0).then(|| {
            Notice::warning(format!("The log does not say who dealt {} more damage.", format::whole(unplaced)))
        }),
    ];
    Report {
        verdict: verdict(hunt, &at_you),
        notices: notices.into_iter().flatten().collect(),
        sections: [foes(hunt), attacks(&yours, &at_you), maneuvers(hunt)].into_iter().flatten().collect(),
        ..Report::default()
    }
}

fn verdict(hunt: &Hunt, at_you: &Side) -> String {
    let HuntTotals { kills, damage, .. } = hunt.totals;
    let (killed, taken) = (format::count(kills as f64, "creature"), format::whole(at_you.damage));
    match hunt.totals.seconds_per_kill() {
        Some(seconds) => {
            format!(
                "You killed {killed} and took {taken} damage. Counting every attack, a kill cost {} of roundtime.",
                format::duration(seconds)
            )
        }
        None if kills > 0 => format!("You killed {killed}, and took {taken} damage."),
        None if damage + at_you.damage > 0 => format!("You dealt {} damage, and took {taken}.", format::whole(damage)),
        None => String::new(),
    }
}

fn count(count: usize) -> Cell {
    Cell::whole(count as i64)
}

fn foes(hunt: &Hunt) -> Option<Section> {
    let mut foes: Vec<_> = hunt.by_foe.iter().collect();
    foes.sort_by_key(|(_, fights)| Reverse((fights.kills, fights.damage)));
    let row = |(name, fights): (&str, &HuntTotals)| {
        let seconds = fights.seconds_per_kill().map(|seconds| Cell::shown(seconds, format::duration(seconds)));
        let name = Cell::text(format::capitalized(name));
        vec![name, seconds.unwrap_or_else(|| Cell::text("—")), count(fights.kills), Cell::whole(fights.damage)]
    };
    let rows = foes.into_iter().take(MOST_GROUPS).map(|(name, fights)| row((name, fights))).collect();
    let table = Table::new("", &["Creature", "Roundtime a kill", "Kills", "Damage dealt"], rows).ranking();
    let note =
        "Roundtime is that of all your attacks on it, misses and unfinished fights included. Damage includes flares.";
    (hunt.totals.kills > 0).then(|| Section::new("Kills", vec![table.into(), Block::note(note)]).at(Place::Answer))
}

fn attacks(yours: &Side, at_you: &Side) -> Option<Section> {
    let row = |label: &str, read: &dyn Fn(&Side) -> usize| {
        (read(yours) + read(at_you) > 0).then(|| vec![Cell::text(label), count(read(yours)), count(read(at_you))])
    };
    let mut rows = vec![row("Hit", &|side| side.hits), row("Missed or warded off", &|side| side.rolls - side.hits)];
    rows.extend(Stop::ALL.iter().map(|stop| row(stop.name(), &|side| side.stopped.get(stop).copied().unwrap_or(0))));
    rows.push(row("Fumbled", &|side| side.fumbles));
    let table = Table::new("", &["Outcome", "Your attacks", "Attacks on you"], rows.into_iter().flatten().collect());
    (!table.rows.is_empty()).then(|| Section::new("How the attacks went", vec![table.into()]))
}

fn maneuvers(hunt: &Hunt) -> Option<Section> {
    let row = |party: Party| {
        let rolls = hunt.side(party).maneuvers;
        let counts = [Cell::text(party.name()), count(rolls.result.count), count(rolls.successes)];
        let means: [Spread; 3] = [rolls.result, rolls.die, rolls.hidden];
        (rolls.result.count > 0).then(|| counts.into_iter().chain(means.map(mean_cell)).collect())
    };
    let rows = [Party::You, Party::AtYou, Party::Others, Party::Unknown].into_iter().filter_map(row).collect();
    let table = Table::new("", &["Whose", "Rolls", "Above 100", "Result", "Die", "Hidden modifiers"], rows);
    let note = "The hidden modifiers are the result less the die and any printed bonus or penalty. Nobody has published their weights, so there is no calculator for these rolls.";
    (!table.rows.is_empty()).then(|| Section::new("Maneuver rolls (SMR)", vec![table.into(), Block::note(note)]))
}
