//! What the fight page says.

use endroll_formulas::ultima::fight::{Fight, Outcome, Side};
use endroll_model::field::Inputs;
use endroll_model::figure::{Answer, Unit};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Chart, ChartStyle, Column, Place, Report, Section, Series, Table};

use crate::ultima::character::fighter::{COMPANIONS, FOES, in_use, name, weapon_name};
use crate::ultima::pages::common::caveats;
use crate::ultima::pages::common::outcome::{self, chance_text, win_chance};
use crate::ultima::rules::DIFFICULTY;

const MOST_POINTS: usize = 120;

pub(super) fn quick(inputs: &Inputs, fight: &Fight) -> Report {
    let table = |heading, side: Side, rows| {
        let (rows, target) = (in_use(inputs, rows), &fight.side(side.other())[0]);
        let fighters: Vec<_> = rows.iter().zip(fight.side(side)).collect();
        let columns = [
            Column::new(heading, |(row, _): &(&Inputs, &_)| {
                Cell::text(name(row)).detail(format!("with {}", weapon_name(row)))
            }),
            Column::new("Damage a second", |(_, it): &(_, &_)| Cell::number(fight.damage_a_second(side, it, target))),
            Column::new("Hit chance", |(_, it): &(_, &_)| Cell::chance(fight.blow(side, it, target).hit_chance())),
            Column::new("Armor", |(_, it): &(_, &_)| {
                Cell::whole(fight.blow(side.other(), target, it).defender.total_armor())
            }),
        ];
        Table::of(&fighters, &columns).into()
    };
    let blocks = vec![
        table("Companion", Side::Party, &COMPANIONS),
        table("Foe", Side::Foes, &FOES),
        Block::note("Against the first of the other side."),
    ];
    let mut report = caveats::report(inputs);
    report.sections.insert(0, Section::new("fighters", "Each fighter", blocks));
    report
}

/// `solved` has each difficulty that is done, and starts with the fight's own.
pub(super) fn slow(solved: &[&(i8, Outcome)]) -> Report {
    let (difficulty, outcome) = solved[0];
    if outcome.is_too_long() {
        return outcome::too_long();
    }
    let sections = [Some(difficulties(solved, *difficulty)), cost(outcome), over_time(outcome)];
    Report {
        sentence: sentence(outcome),
        sections: sections.into_iter().flatten().collect(),
        ..Report::saying(verdict(outcome))
    }
}

fn difficulties(solved: &[&(i8, Outcome)], current: i8) -> Section {
    let mut rows = solved.to_vec();
    rows.sort_by_key(|(level, _)| *level);
    let level = Column::new("Difficulty", |&(level, _): &(i8, Outcome)| {
        let word = match level {
            -3 => "easiest",
            0 => "normal",
            3 => "hardest",
            _ => "",
        };
        Cell::text(format::signed(level.into())).detail(word).current(level == current).sets(&[DIFFICULTY.to(level)])
    });
    let [chance, fallen] = outcome::columns(|(_, outcome)| outcome);
    let table = Table::of(rows, &[level, chance, fallen]);
    Section::new("difficulties", "All seven difficulties", vec![table.into()]).at(Place::Answer)
}

fn verdict(outcome: &Outcome) -> String {
    match (outcome.win_chance, win_chance(outcome)) {
        (0.0, Answer::Is(_)) if outcome.loss_chance == 0.0 => "Neither side can win.".to_owned(),
        (0.0, Answer::Is(_)) => "Your party cannot win.".to_owned(),
        (1.0, _) => "Your party always wins.".to_owned(),
        (_, Answer::Is(..0.001) | Answer::Between(_, ..0.001)) => "Your party almost never wins.".to_owned(),
        (0.999.., _) => "Your party almost always wins.".to_owned(),
        _ => format!("Your party wins {} of the time.", chance_text(outcome)),
    }
}

/// Only what the figures leave unsaid.
fn sentence(outcome: &Outcome) -> String {
    const CAUSE: &str = "side has someone whom the other cannot hurt.";
    match outcome.stalemate_chance {
        _ if outcome.seconds_mean.is_none() => format!("Each {CAUSE}"),
        0.0 if outcome.at_best.is_some() => "Sleep and poison turn on timers, so the figures are ranges.".to_owned(),
        0.0 => String::new(),
        chance => format!("{} of the time it never ends: each {CAUSE}", format::chance(chance)),
    }
}

fn cost(outcome: &Outcome) -> Option<Section> {
    let win = |(fallen, &chance): (usize, &f64)| {
        (if fallen == 0 { "Win with nobody down".to_owned() } else { format!("Win with {fallen} down") }, chance)
    };
    let wins = outcome.wins_by_fallen.iter().enumerate().filter(|(_, chance)| **chance > 0.0).map(win);
    let rows: Vec<(String, f64)> = wins.chain([("Lose".to_owned(), outcome.loss_chance)]).collect();
    let columns = [
        Column::new("Ending", |(ending, _): &(String, f64)| Cell::text(ending)),
        Column::new("Chance", |(_, chance): &(String, f64)| Cell::chance(*chance)).deciding(),
    ];
    (rows.len() > 2 && outcome.at_best.is_none())
        .then(|| Section::new("fallen", "How many fall", vec![Table::of(&rows, &columns).into()]).folded())
}

/// Up to the time by which 999 in 1,000 endings have come.
fn over_time(outcome: &Outcome) -> Option<Section> {
    let (won, lost) = *outcome.by_second.last().filter(|_| outcome.at_best.is_none())?;
    let length = 2 + outcome.by_second.partition_point(|(win, loss)| win + loss < 0.999 * (won + lost));
    let points: Vec<_> =
        outcome.by_second.iter().take(length).zip(0u32..).step_by(length.div_ceil(MOST_POINTS)).collect();
    let series = |name: &str, read: fn(&(f64, f64)) -> f64| Series {
        name: name.to_owned(),
        ys: points.iter().map(|(chances, _)| Some(read(chances))).collect(),
    };
    let chart = Chart {
        style: ChartStyle::Lines,
        x_label: "Seconds".to_owned(),
        y_label: "Chance".to_owned(),
        y_unit: Unit::Chance,
        xs: points.iter().map(|&(_, second)| second.into()).collect(),
        series: vec![series("Won by then", |chances| chances.0), series("Lost by then", |chances| chances.1)],
        ..Chart::default()
    };
    chart.has_a_shape().then(|| Section::new("time", "The fight over time", vec![chart.into()]).folded())
}
