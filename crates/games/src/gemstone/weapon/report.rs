use endroll_formulas::Named;
use endroll_formulas::gemstone::BodyPart;
use endroll_formulas::gemstone::weapon::{self, DamageType, Hit, Outcome};
use endroll_formulas::odds::Dist;
use endroll_model::format::{self, mid_sentence, whole_range};
use endroll_model::report::{Block, Cell, Chart, Report, Section, Table};

use super::{PAGE, Swing, fields, notices};
use crate::gemstone::criticals;
use crate::gemstone::roll;

pub(super) fn report(swing: &Swing) -> Report {
    let hit = swing.outcome.hit.as_ref();
    let sections = [
        Some(your_roll(swing)),
        fields::DEFENSE.both_ends(&PAGE, &swing.inputs),
        hit.map(damage),
        hit.map(|hit| ranks(&swing.outcome, hit)),
        swing.wound().map(|_| body_parts(&swing.outcome)),
        Some(breakdown(swing)),
    ];
    let sections = sections.into_iter().flatten().collect();
    Report { sentence: sentence(swing), notices: notices::notices(swing), sections, ..Report::default() }
}

fn ends(dist: &Dist) -> String {
    whole_range(dist.min(), dist.max())
}

fn sentence(swing @ Swing { outcome, .. }: &Swing) -> String {
    let attack = &outcome.attack;
    let opening = format!(
        "With AS {} against DS {} and AvD {}, your {} {}",
        format::whole(attack.attack_strength.0.into()),
        format::whole(attack.defensive_strength.0.into()),
        format::signed(outcome.avd as f64),
        attack.weapon.and_then(|weapon| weapon.name.split(',').next()).unwrap_or("attack"),
        roll::how_often("hits", outcome.endrolls),
    );
    match (swing.wound(), &outcome.hit) {
        (Some(wound), _) => format!(
            "{opening}. {} hit to the {} deals {}, stuns {} of the time and kills outright {}.",
            if outcome.hit_least_padded.is_some() { "Fully padded, a" } else { "A" },
            mid_sentence(attack.body_part.name()),
            ends(&wound.total_damage),
            format::chance(wound.stun_chance),
            format::chance(wound.fatal_chance),
        ),
        (None, Some(hit)) => format!("{opening} for {} before the critical.", ends(&hit.raw_damage)),
        (None, None) => format!("{opening}."),
    }
}

fn your_roll(Swing { outcome, roll, .. }: &Swing) -> Section {
    let result = match outcome.roll(*roll) {
        Some(Hit { raw_damage, rank, wound, .. }) => {
            let total = wound.map(|wound| format!(" for {}", ends(&wound.total_damage))).unwrap_or_default();
            format!("A hit{total}: {} raw and a critical of rank {}.", ends(&raw_damage), ends(&rank))
        }
        None if outcome.endrolls.with_roll(*roll) > 100 => "A hit.".to_owned(),
        None => "A miss: the endroll must be above 100.".to_owned(),
    };
    Section::new("Your roll", vec![Block::GameText(outcome.game_line(*roll)), Block::Text(result)])
}

fn damage(hit: &Hit) -> Section {
    let chart = match &hit.wound {
        Some(wound) => {
            Chart::distribution("Damage", &[("With the critical", &wound.total_damage), ("Raw", &hit.raw_damage)])
        }
        None => Chart::distribution("Raw damage", &[("Chance", &hit.raw_damage)]),
    };
    Section::new("Damage of a hit", vec![chart.into()])
}

fn ranks(Outcome { attack, .. }: &Outcome, hit: &Hit) -> Section {
    let types: Vec<DamageType> = DamageType::ALL.iter().copied().filter(|&each| attack.share_of(each) > 0.0).collect();
    let row = |(rank, chance): (i64, f64)| {
        let entries = types.iter().filter_map(|&each| weapon::critical(each, attack.body_part, rank as u8));
        let entries = entries.map(|entry| Cell::text(format!("+{}", entry.damage)).detail(criticals::effects(&entry)));
        [Cell::text(rank.to_string()), Cell::chance(chance)].into_iter().chain(entries).collect()
    };
    let mut table = Table::new("", &["Rank", "Chance"], hit.rank.iter().map(row).collect());
    table
        .columns
        .extend(types.iter().map(|&each| format!("{} ({})", each.name(), format::chance(attack.share_of(each)))));
    Section::new("Criticals", vec![table.into()])
}

fn body_parts(Outcome { attack, .. }: &Outcome) -> Section {
    let row = |&part: &BodyPart| {
        let mut aimed = *attack;
        aimed.body_part = part;
        let wound = weapon::resolve(&aimed).hit?.wound?;
        Some(vec![
            Cell::text(part.name()).current(part == attack.body_part).sets(&[fields::BODY_PART.to(part.id())]),
            Cell::whole(attack.target_armor.critical_divisor(part)),
            Cell::number(wound.total_damage.mean()),
            Cell::chance(wound.stun_chance),
            Cell::chance(wound.fatal_chance),
        ])
    };
    let columns = ["Body part", "Divisor", "Mean damage", "Stun", "Fatal"];
    let table = Table::new("", &columns, BodyPart::ALL.iter().filter_map(row).collect()).ranking();
    let note = "For a hit that lands there. The odds of landing where you aim are unknown.";
    Section::new("Where to aim", vec![table.into(), Block::note(note)])
}

fn breakdown(Swing { inputs, outcome, .. }: &Swing) -> Section {
    let mut blocks = roll::total(inputs, &fields::AS, &fields::built_as(inputs));
    let ds = fields::moved_ds(inputs);
    if ds.steps.len() > 1 {
        blocks.extend([Block::text("DS moves:"), Block::steps(&ds.steps)]);
    }
    blocks.push(Block::steps(&outcome.steps));
    blocks.push(Block::note("A target may evade, block or parry before any roll, by odds that nobody has published."));
    Section::new("Breakdown", blocks)
}
