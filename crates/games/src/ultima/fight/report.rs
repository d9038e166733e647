//! What the fight page says.

use endroll_formulas::ultima::fight::{Combatant, Fight, Outcome, Side};
use endroll_model::field::Inputs;
use endroll_model::figure::Unit;
use endroll_model::format;
use endroll_model::job::Job;
use endroll_model::report::{Block, Cell, Chart, ChartStyle, Place, Report, Section, Series, Table};

use super::fields::in_use;
use super::trials::{COLUMNS, Ticket, Trials};
use super::{FALLEN_MEAN, SECONDS_MEAN, WIN_CHANCE, fallen_mean, notices, seconds_mean, win_chance};
use crate::ultima::fighter::{COMPANIONS, FOES, name, weapon_name};
use crate::ultima::rules::DIFFICULTY;

const MOST_POINTS: usize = 120;

pub(super) fn quick(inputs: &Inputs, fight: &Fight) -> Report {
    let rows = |side, rows, ours: &[Combatant], target: &Combatant| -> Vec<Vec<Cell>> {
        let row = |(inputs, striker): (&Inputs, &Combatant)| {
            let fighter = &striker.fighter;
            vec![
                Cell::text(name(inputs)).detail(format!("with {}", weapon_name(inputs))),
                Cell::number(fight.damage_a_second(side, striker, target)),
                Cell::chance(fight.blow(side, striker, target).hit_chance()),
                striker
                    .seconds_between_blows()
                    .map_or(Cell::text("Never"), |time| Cell::shown(time, format::duration(time))),
                Cell::whole(fighter.current_health()),
                Cell::whole(i64::from(fighter.armor) + i64::from(fighter.natural_armor)),
            ]
        };
        in_use(inputs, rows).iter().zip(ours).map(row).collect()
    };
    let table = |caption, rows| {
        Table::new(caption, &["Fighter", "Damage a second", "Hit chance", "Strikes every", "Health", "Armor"], rows)
            .into()
    };
    let blocks = vec![
        table("The party", rows(Side::Party, &COMPANIONS, &fight.party, &fight.foes[0])),
        table("The foes", rows(Side::Foes, &FOES, &fight.foes, &fight.party[0])),
        Block::note("Against the first of the other side."),
    ];
    Report {
        notices: notices::notices(inputs),
        sections: vec![
            Section::new("Who deals what", blocks).at(Place::Explanation).id("fighters"),
            notices::assumptions(),
        ],
        ..Report::default()
    }
}

/// Solves the fight as it is set, shows that, and goes on to the other difficulties.
pub(super) struct AtEachDifficulty {
    trials: Trials,
    asked: Ticket,
    levels: Vec<(i8, Ticket)>,
    difficulty: i8,
}

impl AtEachDifficulty {
    pub(super) fn new(fight: &Fight) -> Self {
        let mut trials = Trials::default();
        let asked = trials.add(fight.clone());
        let levels = (-3..=3).map(|level| (level, trials.add(fight.clone().with_difficulty(level)))).collect();
        Self { trials, asked, levels, difficulty: fight.difficulty }
    }

    fn difficulties(&self) -> Section {
        let row = |&(level, ticket): &(i8, Ticket)| {
            let word = match level {
                -3 => "easiest",
                0 => "normal",
                3 => "hardest",
                _ => "",
            };
            let heading = Cell::text(format::signed(level.into())).detail(word).current(level == self.difficulty);
            [heading.sets(&[DIFFICULTY.to(level)])].into_iter().chain(self.trials.cells(Some(ticket))).collect()
        };
        let table = Table::new("", &[&["Difficulty"][..], &COLUMNS].concat(), self.levels.iter().map(row).collect());
        Section::new("All seven difficulties", vec![table.into()]).id("difficulties")
    }
}

impl Job for AtEachDifficulty {
    fn advance(&mut self) -> Option<f64> {
        self.trials.advance()
    }

    fn report(&self) -> Option<Report> {
        let outcome = self.trials.outcome(self.asked)?;
        Some(Report {
            verdict: verdict(outcome),
            sentence: sentence(outcome),
            figures: vec![
                WIN_CHANCE.spec.is(win_chance(outcome)),
                SECONDS_MEAN.spec.is(seconds_mean(outcome)),
                FALLEN_MEAN.spec.is(fallen_mean(outcome)),
            ],
            sections: [Some(self.difficulties()), cost(outcome), over_time(outcome)].into_iter().flatten().collect(),
            ..Report::default()
        })
    }
}

fn verdict(outcome: &Outcome) -> String {
    let (least, most) = (outcome.win_chance, (outcome.win_chance + outcome.unsettled).min(1.0));
    match least {
        _ if outcome.unsettled > 0.0 => {
            format!("Your party wins between {} and {} of the time.", format::chance(least), format::chance(most))
        }
        0.0 if outcome.loss_chance == 0.0 => "Neither side can win.".to_owned(),
        0.0 => "Your party cannot win.".to_owned(),
        1.0 => "Your party always wins.".to_owned(),
        ..0.001 => "Your party almost never wins.".to_owned(),
        0.999.. => "Your party almost always wins.".to_owned(),
        chance => format!("Your party wins {} of the time.", format::chance(chance)),
    }
}

fn sentence(outcome: &Outcome) -> String {
    let Some((seconds, fallen)) = outcome.seconds_mean.zip(outcome.fallen_mean) else {
        let is_too_long = outcome.unsettled > 0.0;
        let cause = if is_too_long {
            "This fight is too long to follow to its end."
        } else {
            "Each side has someone whom the other cannot hurt."
        };
        return cause.to_owned();
    };
    let standoff = match outcome.stalemate_chance {
        0.0 => String::new(),
        chance => format!(
            " {} of the time it never ends: each side has someone whom the other cannot hurt.",
            format::chance(chance)
        ),
    };
    let toll = match outcome.wins_by_fallen.len() {
        1 => String::new(),
        party => format!(", with {} of your {party} down", format::decimal(fallen, 1)),
    };
    format!("On average it is over in {}{toll}.{standoff}", format::duration(seconds.round()))
}

fn cost(outcome: &Outcome) -> Option<Section> {
    let win = |(fallen, &chance): (usize, &f64)| {
        let ending = if fallen == 0 { "Win with nobody down".to_owned() } else { format!("Win with {fallen} down") };
        vec![Cell::text(ending), Cell::chance(chance)]
    };
    let wins = outcome.wins_by_fallen.iter().enumerate().filter(|(_, chance)| **chance > 0.0).map(win);
    let rows: Vec<_> = wins.chain([vec![Cell::text("Lose"), Cell::chance(outcome.loss_chance)]]).collect();
    (rows.len() > 2 && outcome.unsettled == 0.0)
        .then(|| Section::new("How many fall", vec![Table::new("", &["Ending", "Chance"], rows).into()]).id("fallen"))
}

/// Up to the time by which 999 in 1,000 endings have come.
fn over_time(outcome: &Outcome) -> Option<Section> {
    let (won, lost) = *outcome.by_second.last()?;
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
    chart.has_a_shape().then(|| Section::new("The fight over time", vec![chart.into()]).id("time"))
}
