use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::{Hit, Strike, lowest_critical_endroll};
use endroll_model::calculation::Calculation;
use endroll_model::field::Value;
use endroll_model::format::{self, mid_sentence, whole_range};
use endroll_model::report::{Block, Cell, Chart, Report, Section, Table};

use super::{NO_HIT, PAGE, Unarmed, fields, notices, penalty_tables};
use crate::gemstone::criticals;
use crate::gemstone::roll::{how_often, total};

pub(super) fn report(unarmed: &Unarmed) -> Report {
    let hit = unarmed.outcome.hit.as_ref();
    let sections = [
        Some(roll(unarmed)),
        fields::DEFENSE.both_ends(&PAGE, &unarmed.inputs),
        hit.map(|hit| raw_damage(unarmed, hit)),
        Some(side_by_side(unarmed)),
        hit.map(|hit| criticals(unarmed, hit)),
        Some(breakdown(unarmed)),
        Some(penalty_tables::in_force(&unarmed.inputs)),
    ];
    Report {
        sentence: sentence(unarmed),
        notices: notices::notices(unarmed),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

fn sentence(Unarmed { outcome, .. }: &Unarmed) -> String {
    let attack = &outcome.attack;
    let (uaf, mm, udf) = (attack.uaf.0, attack.mm.0, attack.udf.get());
    let opening = format!("With UAF {uaf} and MM {mm} against UDF {udf}, a {}", mid_sentence(attack.strike.name()));
    let Some(hit) = &outcome.hit else { return format!("{opening} cannot hit.") };
    let hits = how_often("hits", outcome.endrolls);
    format!(
        "{opening} {hits} and deals {} to the {} from {} positioning.",
        whole_range(hit.total_min, hit.total_max),
        mid_sentence(attack.body_part.name()),
        mid_sentence(attack.tier.name()),
    )
}

fn roll(Unarmed { outcome, roll: d100, .. }: &Unarmed) -> Section {
    let roll = outcome.roll(*d100);
    let result = roll.critical.map_or_else(
        || "A miss: the endroll must be above 100.".to_owned(),
        |critical| {
            let (raw, least, most) = (roll.raw_damage, critical.damage_min, critical.damage_max);
            let (total, critical) = (whole_range(raw + least, raw + most), whole_range(least, most));
            format!("A hit for {total}: {} raw and {critical} critical.", format::whole(raw))
        },
    );
    Section::new("Your roll", vec![Block::GameText(outcome.game_line(*d100)), Block::Text(result)])
}

fn raw_damage(Unarmed { outcome, roll: d100, .. }: &Unarmed, hit: &Hit) -> Section {
    let chart = Chart::distribution("Raw damage", &[("Chance", &hit.raw_damage)]);
    let chart = match outcome.roll(*d100).raw_damage {
        0 => chart,
        rolled => chart.marked(rolled as f64, "Your roll"),
    };
    Section::new("Raw damage of a hit", vec![chart.into()])
}

fn side_by_side(unarmed: &Unarmed) -> Section {
    let row = |&strike: &Strike| {
        let change = fields::ATTACK.to(Value::of(strike));
        let other = Unarmed::new(&PAGE.trying(&unarmed.inputs, change.clone()));
        let total = |seconds: f64| match &other.outcome.hit {
            Some(hit) => Cell::range(tenths(hit.total_min as f64 / seconds), tenths(hit.total_max as f64 / seconds)),
            None => Cell::text(NO_HIT),
        };
        vec![
            Cell::text(strike.name()).current(strike == unarmed.outcome.attack.strike).sets(&[change]),
            Cell::whole(other.outcome.attack.mm.0.into()),
            Cell::chance(other.outcome.endrolls.hit_chance()),
            total(1.0),
            Cell::shown(other.roundtime(), format::duration(other.roundtime())),
            total(other.roundtime()),
        ]
    };
    let columns = ["Attack", "MM", "Hits", "Damage", "RT", "Per second"];
    let table = Table::new("", &columns, Strike::ALL.iter().map(row).collect());
    let note = "Damage is raw plus critical, for a hit. Per second divides it by the roundtime (RT).";
    Section::new("All four attacks", vec![table.into(), Block::note(note)])
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn criticals(Unarmed { outcome, roll: d100, .. }: &Unarmed, hit: &Hit) -> Section {
    let (attack, roll) = (&outcome.attack, outcome.roll(*d100));
    let rolled = roll.critical.map(|critical| critical.ranks).unwrap_or_default();
    let rows = hit.critical.ranks.iter().map(|entry @ (rank, critical)| {
        let damage = i64::from(critical.damage);
        let total = if rolled.contains(entry) { Cell::whole(roll.raw_damage + damage) } else { Cell::text("—") };
        vec![Cell::text(rank.to_string()), Cell::whole(damage), total, Cell::text(criticals::effects(critical))]
    });
    let summary = format!(
        "A {} to the {} from {} positioning adds {} critical damage.",
        mid_sentence(attack.strike.name()),
        mid_sentence(attack.body_part.name()),
        mid_sentence(attack.tier.name()),
        whole_range(hit.critical.damage_min, hit.critical.damage_max),
    );
    let note = format!(
        "How the game picks a rank within the tier is unknown, so no rank has a chance here. An endroll below {} is rank 0.",
        lowest_critical_endroll(attack.target_armor)
    );
    let table = Table::new("", &["Rank", "Critical", "Total on your roll", "Effects"], rows.collect());
    Section::new("Criticals", vec![Block::Text(summary), table.into(), Block::Note(note)])
}

fn breakdown(Unarmed { inputs, outcome, .. }: &Unarmed) -> Section {
    let blocks = [
        total(inputs, &fields::UAF, &fields::built_uaf(inputs)),
        total(inputs, &fields::MM, &fields::built_mm(inputs)),
        vec![Block::steps(&outcome.steps)],
    ];
    Section::new("Breakdown", blocks.concat())
}
