//! The skill to raise next, and each attack that the job has.

use endroll_formulas::Named;
use endroll_formulas::maple::plan::{self, AttackRow, SkillPoint};
use endroll_model::field::Changes;
use endroll_model::format;
use endroll_model::report::{Block, Cell, Column, Report, Section, Table};

use super::{Planning, figures, gain_cell};
use crate::maple::character::attack::{self, CHARGE_LEVEL, SKILL_LEVEL};

pub(super) fn report(it: &Planning, rows: &[AttackRow]) -> Report {
    let sections = [next_points(it), attacks(it, rows)];
    Report { sections: sections.into_iter().flatten().filter(|_| it.has_lists()).collect(), ..Report::default() }
}

fn next_points(it: &Planning) -> Option<Section> {
    let (rows, measure) = (plan::skill_points(it.spent(), &it.goal), it.goal.quick().measure);
    let raising = |row: &SkillPoint| {
        let raised = [(row.fight.skill, &SKILL_LEVEL), (row.fight.charge, &CHARGE_LEVEL)].into_iter();
        let levels: Changes =
            raised.filter(|(own, _)| *own == Some(row.learned)).map(|(_, field)| field.to(row.learned.level)).collect();
        (!row.needs_a_level).then(|| it.becoming(&row.character, levels))
    };
    let name = |row: &SkillPoint| {
        let when = if row.needs_a_level { ", once you level up" } else { "" };
        Cell::text(row.learned.skill.name).detail(format!("to level {}{when}", row.learned.level))
    };
    let columns = [
        Column::new("Skill", name).action(raising),
        Column::new("Gain for each point", |row: &SkillPoint| gain_cell(Some(row.gain / f64::from(row.points))))
            .deciding(),
        Column::new("Points", |row: &SkillPoint| Cell::whole(row.points.into())),
        Column::new(measure.name(), |row: &SkillPoint| figures::cell(measure, Some(row.value))).in_detail(),
    ];
    let title = format!("Your next skill point: {}", rows.first()?.learned.skill.name);
    Some(Section::new("skill-points", &title, vec![Table::of(&rows, &columns).ranking().into()]))
}

fn attacks(it: &Planning, rows: &[AttackRow]) -> Option<Section> {
    let is_own = |row: &AttackRow| it.goal.fight.skill == Some(row.learned);
    let name = |row: &AttackRow| {
        Cell::text(row.learned.skill.name).detail(format!("Level {}", row.learned.level)).current(is_own(row))
    };
    let using = |row: &AttackRow| (!is_own(row)).then(|| it.becoming(it.spent(), attack::using(row.learned)));
    let known = |value: Option<f64>, cell: fn(f64) -> Cell| value.map_or_else(|| Cell::text("—"), cell);
    let columns = [
        Column::new("Skill", name).action(using),
        Column::new("DPS", |row: &AttackRow| known(row.dps, Cell::number)).deciding(),
        Column::new("Average per attack", |row: &AttackRow| known(row.mean, Cell::number)),
        Column::new("Hits to kill", |row: &AttackRow| known(row.attacks_to_kill, Cell::estimate)),
        Column::new("Chance to hit", |row: &AttackRow| Cell::chance(row.fight.accuracy().chance)),
        Column::new("Monsters hit", |row: &AttackRow| Cell::whole(row.fight.most_targets().into())),
    ];
    let note = "Against one monster, with misses. The skill that you picked is at its own level, and each other is at \
                the highest that your SP could buy. Cooldowns and MP are not counted.";
    let title = format!("Your {}", format::count(rows.len() as f64, "attack"));
    let table = Table::of(rows, &columns).ranking().sorted_by(1, true);
    (!rows.is_empty()).then(|| Section::new("skills", &title, vec![table.into(), Block::note(note)]).folded())
}
