//! A route in words, figures and a timeline.

use endroll_formulas::Named;
use endroll_formulas::maple::training::{Leg, RouteLevel};
use endroll_model::calculation::Figures;
use endroll_model::field::Needs;
use endroll_model::figure::{Answer, Unit};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Chart, Column, Notice, Place, Report, Section, Table};

use crate::maple::pages::common::hunting::{self, Hunter, map_name};

pub(super) struct Totals {
    exp: u64,
    /// `None` if some level has no map.
    hours: Option<f64>,
}

type Figure = endroll_model::figure::Figure<Totals>;

pub(super) static FIGURES: Figures<Totals> = Figures(&[&HOURS, &EXP_NEEDED]);
static HOURS: Figure =
    Figure::new("hours", "Hours of training", Unit::Estimate, |it| Answer::or(it.hours, "No safe map"))
        .less_is_better()
        .slow()
        .headline()
        .decides(1, "gets there {} sooner");
static EXP_NEEDED: Figure =
    Figure::number("exp_needed", "EXP to earn", |it| it.exp.into()).less_is_better().slow().headline();

const GROWTH: &str = "You advance on time, and spend new AP and SP as the guides of the time did. Your weapon and armor \
    keep their lead over ordinary ones. Quests, party quests and travel are left out.";

pub(super) fn of(hunter: &Hunter, levels: &[RouteLevel]) -> Report {
    let legs: Vec<Leg> = Leg::all(levels).collect();
    let (Some(first), Some(last)) = (levels.first(), legs.last()) else { return Report::default() };
    let totals = Totals { exp: legs.iter().map(Leg::exp).sum(), hours: legs.iter().map(Leg::hours).sum() };
    let verdict = match (totals.hours, levels.iter().find(|level| level.best.is_none())) {
        (_, Some(stuck)) => format!("At level {}, there is no map that you can clear safely.", stuck.level),
        (hours, None) => {
            format!("Level {} to {} takes about {}.", first.level, last.span().end, hours_text(hours.unwrap_or(0.0)))
        }
    };
    let start =
        first.best.as_ref().map(|rate| format!("Start at {}, until level {}.", map_name(rate.map), legs[0].span().end));
    Report {
        verdict,
        sentence: start.unwrap_or_default(),
        figures: FIGURES.answers(&totals),
        notices: [vec![hunting::roughness(&hunter.inputs, first.scale), Notice::info(GROWTH)], hunter.notices()]
            .concat(),
        sections: vec![timeline(&legs), pace(levels)],
        ..Report::default()
    }
}

/// The EXP to earn is known even while the way to earn it is not.
pub(super) fn waiting(exp: u64, needs: Needs) -> Report {
    let figures = vec![HOURS.is(Answer::Needs(needs.clone())), EXP_NEEDED.is(exp.into())];
    Report { figures, ..Report::asking(needs) }
}

fn hours_text(hours: f64) -> String {
    match hours {
        ..1.0 => format::count((60.0 * hours).round().max(1.0), "minute"),
        _ => format::count(format::three_digits(hours), "hour"),
    }
}

fn timeline(legs: &[Leg]) -> Section {
    let map = |leg: &Leg| match &leg.levels[0].best {
        None => Cell::text("No safe map"),
        Some(rate) => {
            let monsters: Vec<&str> = rate.supply.mix.iter().take(2).map(|(monster, _)| monster.name).collect();
            Cell::text(map_name(rate.map)).detail(format!("{} · {}", rate.map.region.name(), monsters.join(", ")))
        }
    };
    let skills = |leg: &Leg| {
        let hunted = leg.levels.iter().filter(|level| level.best.is_some());
        let mut names: Vec<&str> = hunted.map(|level| level.skill.map_or("Plain attack", |it| it.skill.name)).collect();
        names.dedup();
        Cell::text(names.join(", then "))
    };
    let estimate = |value: Option<f64>| value.map_or_else(|| Cell::text("—"), Cell::estimate);
    let columns = [
        Column::new("Levels", |leg: &Leg| {
            Cell::text(format::whole_range(leg.span().start.into(), leg.span().end.into()))
        }),
        Column::new("Map", map),
        Column::new("Hours", |leg: &Leg| estimate(leg.hours())).deciding(),
        Column::new("Skill", skills),
        Column::new("EXP an hour", |leg: &Leg| estimate(leg.hours().map(|hours| leg.exp() as f64 / hours))),
    ];
    Section::new("route", "Your route", vec![Table::of(legs, &columns).timeline().into()]).at(Place::Answer)
}

fn pace(levels: &[RouteLevel]) -> Section {
    let points: Vec<(f64, f64)> = levels.iter().filter_map(|it| Some((it.level.into(), it.hours()?))).collect();
    Section::new(
        "pace",
        "Hours for each level",
        vec![Block::Chart(Chart::line("Level", "Hours", Unit::Estimate, &points))],
    )
}
