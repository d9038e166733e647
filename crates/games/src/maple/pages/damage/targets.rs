//! Tables for attacks that do different things to several monsters, or show several piles as one number.

use endroll_formulas::maple::{self, Fight, Outcome, SkillKind};
use endroll_model::figure::Unit;
use endroll_model::format;
use endroll_model::report::{Block, Cell, Section, Table};

use super::report::{damage_cell, damage_range};
use crate::maple::character::attack::POSITION;

const TITLE: &str = "Each target";

/// A row for every monster that the attack can hit, if they differ or several are hit.
pub(super) fn each_target(fight: &Fight, mean_attack: f64) -> Option<Section> {
    let hit = fight.targets.max(fight.position);
    let total = |mean: f64| {
        Block::text(format!(
            "Over {}, an attack deals {} on average.",
            format::count(hit.into(), "monster"),
            format::number(mean)
        ))
    };
    if !fight.differs_by_target() {
        return (hit > 1).then(|| Section::new("targets", TITLE, vec![total(mean_attack * f64::from(hit))]));
    }

    let at = |position| {
        let mut fight = fight.clone();
        (fight.position, fight.targets) = (position, hit.max(2));
        fight
    };
    let has_follow_up = at(1).final_attack().is_some();
    let (mut rows, mut sum) = (Vec::new(), 0.0);
    for position in 1..=fight.most_targets().max(hit) {
        let target = at(position);
        let outcome = maple::resolve(&target).ok()?;
        let mean = outcome.means().attack;
        sum += if position <= hit { mean } else { 0.0 };
        let heading = Cell::whole(position.into()).current(position == fight.position);
        let mut row = vec![heading.sets(&[POSITION.to(position)]), line_cell(&target, &outcome)];
        if has_follow_up {
            let follow_up = target.final_attack().and_then(|(_, it)| Some(line_cell(&it, &maple::resolve(&it).ok()?)));
            row.push(follow_up.unwrap_or_else(|| Cell::text("—")));
        }
        row.push(Cell::number(mean));
        rows.push(row);
    }
    let columns: &[&str] = if has_follow_up {
        &["Target", "Line", "Final Attack", "Average per attack"]
    } else {
        &["Target", "Line", "Average per attack"]
    };
    let note = "These factors come after the floor of 1 and the cap, so a line can fall to a MISS or pass the cap.";
    let series = (fight.kind() == SkillKind::FinalAttack).then(|| {
        Block::text("This is Final Attack after Slash Blast. The figures above are for it from 2 monsters hit.")
    });
    let blocks =
        [series, Some(Table::new("", columns, rows).into()), (hit > 1).then(|| total(sum)), Some(Block::note(note))];
    Some(Section::new("targets", TITLE, blocks.into_iter().flatten().collect()))
}

fn line_cell(fight: &Fight, outcome: &Outcome) -> Cell {
    damage_cell(outcome.line_range()).detail(Unit::Multiplier.text(fight.target_factor()))
}

pub(super) fn meso_numbers(fight: &Fight, outcome: &Outcome) -> Option<Section> {
    let shown = fight.shown_numbers(outcome);
    let row = |(number, shown): (i64, &maple::ShownNumber)| {
        vec![Cell::whole(number), Cell::whole(shown.piles.into()), damage_cell(shown.range)]
    };
    let summary = format!(
        "Each pile deals {}, and the damage of {} is summed into {}. The sums are not capped.",
        damage_range(outcome.line_range()),
        format::count(outcome.lines.into(), "pile"),
        format::count(shown.len() as f64, "number"),
    );
    let table = Table::new("", &["Number", "Piles", "Damage"], (1..).zip(&shown).map(row).collect());
    (!shown.is_empty()).then(|| Section::new("numbers", "The numbers shown", vec![Block::Text(summary), table.into()]))
}
