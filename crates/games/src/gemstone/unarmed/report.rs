use endroll_formulas::Named;
use endroll_formulas::gemstone::Aim;
use endroll_formulas::gemstone::unarmed::{Hit, Strike, lowest_critical_endroll, stance_mm};
use endroll_formulas::gemstone::{BodyPart, Stance};
use endroll_model::calculation::Calculation;
use endroll_model::field::{Inputs, Value};
use endroll_model::format::{self, mid_sentence, whole_range};
use endroll_model::report::{Block, Cell, Chart, Place, Report, Section, Table};

use super::{NO_HIT, PAGE, Unarmed, fields, figures, notices, penalty_tables};
use crate::gemstone::character::where_it_lands;
use crate::gemstone::roll::{how_often, total};
use crate::gemstone::{criticals, target};

pub(super) fn report(unarmed: &Unarmed) -> Report {
    let hit = unarmed.outcome.hit.as_ref();
    let sections = [
        Some(roll(unarmed)),
        fields::DEFENSE.both_ends(
            &PAGE,
            &unarmed.inputs,
            &[&figures::HIT_CHANCE, &figures::TOTAL_MIN, &figures::SECONDS_MEAN],
        ),
        hit.map(|hit| raw_damage(unarmed, hit)),
        Some(side_by_side(unarmed)),
        hit.map(|hit| criticals(unarmed, hit)),
        Some(breakdown(unarmed)),
        Some(penalty_tables::in_force(&unarmed.inputs)),
    ];
    Report {
        verdict: verdict(unarmed),
        sentence: sentence(unarmed) + &unarmed.timing().sentence(),
        notices: notices::notices(unarmed),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

fn verdict(unarmed @ Unarmed { inputs, outcome, .. }: &Unarmed) -> String {
    let attack = format!("Your {} {}", mid_sentence(outcome.attack.strike.name()), how_often("hits", outcome.endrolls));
    unarmed.timing().verdict(inputs, &attack)
}

fn sentence(Unarmed { inputs, outcome, .. }: &Unarmed) -> String {
    let attack = &outcome.attack;
    let opening = format!("With UAF {} and MM {} against UDF {}", attack.uaf.0, attack.mm.0, attack.udf.get());
    let Some(hit) = &outcome.hit else { return format!("{opening}, no endroll is above 100.") };
    let (damage, tier) = (whole_range(hit.total_min, hit.total_max), mid_sentence(attack.tier.name()));
    format!("{opening}, a hit from {tier} positioning deals {damage} {}.", where_it_lands(inputs))
}

fn roll(Unarmed { inputs, outcome, roll: d100, .. }: &Unarmed) -> Section {
    let roll = outcome.roll(*d100);
    let result = roll.critical.map_or_else(
        || "A miss: the endroll must be above 100.".to_owned(),
        |critical| {
            let (raw, least, most) = (roll.raw_damage, critical.damage_min, critical.damage_max);
            let (total, critical) = (whole_range(raw + least, raw + most), whole_range(least, most));
            format!("A hit for {total}: {} raw and {critical} critical.", format::whole(raw))
        },
    );
    let blocks = vec![Block::GameText(outcome.game_line(*d100)), Block::Text(result), Block::Text(in_force(inputs))];
    Section::new("Your roll", blocks).at(Place::Answer)
}

/// What raises or lowers MM from that of an offensive stance with empty hands.
fn in_force(inputs: &Inputs) -> String {
    let stance = inputs.get(&fields::STANCE);
    let from_stance = (format!("{} stance", stance.name()), (stance_mm(stance) - stance_mm(Stance::Offensive)) as f64);
    let built = fields::built_mm(inputs);
    // Each step holds the running total.
    let others = built
        .steps
        .iter()
        .zip(built.steps.iter().skip(1))
        .map(|(before, step)| (step.rule.name.to_owned(), step.low - before.low));
    let terms = [from_stance].into_iter().chain(others).filter(|(_, mm)| *mm != 0.0);
    let terms: Vec<String> =
        terms.map(|(name, mm)| format!("{} {}", mid_sentence(&name), format::signed(mm))).collect();
    if terms.is_empty() {
        "No MM penalty is in force.".to_owned()
    } else {
        format!("In your MM: {}.", terms.join(", "))
    }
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
    let columns = ["Attack", "MM", "Hits", "Damage", "Roundtime", "Per second"];
    let table = Table::new("", &columns, Strike::ALL.iter().map(row).collect());
    let note = "Damage is raw plus critical, for a hit. Per second divides it by the roundtime.";
    Section::new("All four attacks", vec![table.into(), Block::note(note)])
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn criticals(unarmed @ Unarmed { inputs, outcome, .. }: &Unarmed, hit: &Hit) -> Section {
    let attack = &outcome.attack;
    let summary = format!(
        "From {} positioning, a {} adds {} critical damage {}.",
        mid_sentence(attack.tier.name()),
        mid_sentence(attack.strike.name()),
        whole_range(hit.critical.damage_min, hit.critical.damage_max),
        where_it_lands(inputs),
    );
    let note = format!(
        "How the game picks a rank within the tier is unknown, so no rank has a chance here. An endroll below {} is rank 0.",
        lowest_critical_endroll(attack.target_armor)
    );
    let table = if attack.aim == Aim::Unaimed { unaimed_ranks(unarmed, hit) } else { ranks(unarmed, hit) };
    Section::new("Criticals", vec![Block::Text(summary), table.into(), Block::Note(note)])
}

fn ranks(Unarmed { inputs, outcome, roll: d100, .. }: &Unarmed, hit: &Hit) -> Table {
    let roll = outcome.roll(*d100);
    let rolled = roll.critical.map(|critical| critical.ranks).unwrap_or_default();
    let rows = hit.critical.ranks.iter().map(|entry @ (rank, critical)| {
        let damage = i64::from(critical.damage);
        let total = if rolled.contains(entry) { Cell::whole(roll.raw_damage + damage) } else { Cell::text("—") };
        vec![
            Cell::text(rank.to_string()),
            Cell::whole(damage),
            total,
            Cell::text(criticals::effects_on(inputs, critical)),
        ]
    });
    Table::new("", &["Rank", "Critical", "Total on your roll", "Effects"], rows.collect())
}

fn unaimed_ranks(Unarmed { inputs, .. }: &Unarmed, hit: &Hit) -> Table {
    let rows = hit.critical.ranks.chunks(BodyPart::ALL.len()).map(|of_rank| {
        let damages = || of_rank.iter().map(|(_, critical)| f64::from(critical.damage));
        let fatal = BodyPart::ALL
            .iter()
            .zip(of_rank)
            .filter(|(_, (_, critical))| critical.fatal && !target::survives_criticals(inputs));
        let fatal: Vec<&str> = fatal.map(|(part, _)| part.name()).collect();
        vec![
            Cell::text(of_rank[0].0.to_string()),
            Cell::range(damages().fold(f64::MAX, f64::min), damages().fold(0.0, f64::max)),
            Cell::text(if fatal.is_empty() { "—".to_owned() } else { fatal.join(", ") }),
        ]
    });
    Table::new("", &["Rank", "Critical", "Fatal to"], rows.collect())
}

fn breakdown(Unarmed { inputs, outcome, .. }: &Unarmed) -> Section {
    let blocks = [
        total(inputs, &fields::UAF, &fields::built_uaf(inputs)),
        total(inputs, &fields::MM, &fields::built_mm(inputs)),
        vec![Block::steps(&outcome.steps)],
    ];
    Section::new("Breakdown", blocks.concat())
}
