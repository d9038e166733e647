//! The best AP, in words.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Stat, Stats};
use endroll_formulas::maple::plan::{ApPlan, ApSplit, NoPlan};
use endroll_model::field::Needs;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Column, Notice, Place, Report, Section, Table};

use super::{Planning, figures, gain_cell, monster_name};
use crate::maple::character::ap;

const NOTE: &str =
    "Only splits that let you wear your gear are tried. Moving a point that is already spent takes an AP Reset.";

pub(super) fn report(it: &Planning) -> Report {
    let report = Report { figures: figures::ALL.answers(it), ..Report::default() };
    match it.ap() {
        Ok(plan) if !it.ap_come_first() => Report { sections: vec![section(it, plan).folded()], ..report },
        Ok(plan) => Report {
            verdict: verdict(plan),
            sentence: sentence(it, plan),
            notices: Vec::from_iter(left_off(plan.best())),
            sections: vec![section(it, plan)],
            ..report
        },
        // The best upgrade is still known, and gives the verdict.
        Err(NoPlan::UnnamedGear(_)) => Report { needs: vec![needs_base_stats(it)], ..report },
        Err(why) => Report { verdict: why.to_string(), ..report },
    }
}

pub(super) fn needs_base_stats(it: &Planning) -> Needs {
    let stat = it.character.job.main_stat(it.character.weapon_type());
    let request =
        "Your stats include gear, so the best AP needs your base stats. Type them, or name your gear on your sheet.";
    let unknown = [stat].into_iter().chain(Stat::ALL.iter().copied()).find(|&stat| it.character.ap[stat].is_none());
    it.inputs.needs(ap::base(unknown.unwrap_or(stat)), request)
}

fn verdict(plan: &ApPlan) -> String {
    match (&plan.now, &plan.spend, &plan.reset) {
        (Some(now), Some(spend), _) => {
            let added = spend.base - now.base;
            match Stat::ALL.iter().find(|&&stat| added[stat] == added.sum()) {
                Some(stat) => format!("Put all {} AP in {stat}.", added.sum()),
                None => format!("Put {}.", amounts(added, "AP in ")),
            }
        }
        (Some(now), None, Some(reset)) => {
            format!(
                "With AP Resets, trade {} for {}.",
                amounts(now.base - reset.base, ""),
                amounts(reset.base - now.base, "")
            )
        }
        (Some(_), None, None) => "Your AP are already at their best.".to_owned(),
        (None, ..) => {
            match amounts(
                Stats::from_fn(|stat| {
                    Some(plan.best().base[stat]).filter(|&it| it > Stats::UNSPENT[stat]).unwrap_or(0)
                }),
                "",
            ) {
                raised if raised.is_empty() => "You have no AP to spend.".to_owned(),
                raised => format!("Your best base stats are {raised}."),
            }
        }
    }
}

/// It is about the split that the verdict names.
fn sentence(it: &Planning, plan: &ApPlan) -> String {
    let (measure, monster) = (it.goal.measure, monster_name(&it.inputs));
    let text = |split: &ApSplit| figures::cell(measure, split.value).text;
    let advised = plan.spend.as_ref().or(plan.reset.as_ref());
    let Some((now, best)) = plan.now.as_ref().zip(advised).filter(|(now, best)| text(now) != text(best)) else {
        return format!("That is against {monster}.");
    };
    let better = gain(it, plan, best).map(|gain| format!(": {} better", format::percent(gain))).unwrap_or_default();
    let from = now.value.map_or_else(|| "none".to_owned(), |_| text(now));
    format!("Against {monster}, {} goes from {from} to {}{better}.", mid_sentence(measure.name()), text(best))
}

fn gain(it: &Planning, plan: &ApPlan, split: &ApSplit) -> Option<f64> {
    it.goal.gain(plan.now.as_ref()?.value?, split.value?)
}

fn section(it: &Planning, plan: &ApPlan) -> Section {
    /// A split, with its name and the label of its button.
    type Row<'a> = (&'a str, Option<&'a str>, &'a ApSplit);
    let reset = if plan.now.is_some() { ("Best with AP Resets", "Apply with AP Resets") } else { ("Best", "Apply") };
    let rows = [
        plan.now.as_ref().map(|split| ("Now", None, split)),
        plan.spend.as_ref().map(|split| ("Best for your free AP", Some("Apply"), split)),
        plan.reset.as_ref().map(|split| (reset.0, Some(reset.1), split)),
    ];
    let rows: Vec<Row> = rows.into_iter().flatten().collect();
    let mut columns = vec![
        Column::new("Split", |(name, button, _): &Row| Cell::text(*name).current(button.is_none())),
        Column::new(it.goal.measure.name(), |(.., split): &Row| figures::cell(it.goal.measure, split.value)),
    ];
    if rows.len() > 1 {
        columns.insert(1, Column::new("Gain", |(_, button, split): &Row| gain_cell(button.and(gain(it, plan, split)))));
    }
    for &stat in
        Stat::ALL.iter().filter(|&&stat| rows.iter().any(|(.., split)| split.base[stat] != Stats::UNSPENT[stat]))
    {
        columns.push(Column::new(stat.name(), move |(.., split): &Row| Cell::whole(split.base[stat].into())));
    }
    let button =
        |(_, label, split): &Row| Some(Cell::text((*label)?).action(it.becoming(&split.character, Vec::new())));
    let buttons: Vec<Cell> = rows.iter().filter_map(button).collect();
    let table = Table::of(&rows, &columns).into();
    match buttons[..] {
        [] => Section::new("ap", "Your AP", vec![table, Block::note(NOTE)]).folded(),
        _ => {
            Section::new("ap", "The best AP", vec![table, Block::Buttons(buttons), Block::note(NOTE)]).at(Place::Answer)
        }
    }
}

fn left_off(split: &ApSplit) -> Option<Notice> {
    let names: Vec<String> = split.left_off.iter().map(|piece| piece.item.name.to_owned()).collect();
    let text = format!("You have too few free AP to wear {}, so this plan does not try to.", format::listed(&names));
    (!names.is_empty()).then(|| Notice::warning(text))
}

/// "20 STR and 5 DEX", for each stat that is above 0, the largest first.
pub(super) fn amounts(points: Stats, between: &str) -> String {
    let mut stats: Vec<Stat> = Stat::ALL.iter().copied().filter(|&stat| points[stat] > 0).collect();
    stats.sort_by_key(|&stat| -points[stat]);
    format::listed(&stats.iter().map(|&stat| format!("{} {between}{stat}", points[stat])).collect::<Vec<_>>())
}
