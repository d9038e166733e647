use endroll_formulas::Named;
use endroll_formulas::gemstone::Aim;
use endroll_formulas::gemstone::BodyPart;
use endroll_formulas::gemstone::weapon::{self, DamageType, Hit, Outcome};
use endroll_formulas::odds::Dist;
use endroll_model::format::{self, whole_range};
use endroll_model::report::{Block, Cell, Chart, Place, Report, Section, Table};

use super::{PAGE, Swing, fields, figures, notices};
use crate::gemstone::character::where_it_lands;
use crate::gemstone::criticals;
use crate::gemstone::roll;

pub(super) fn report(swing: &Swing) -> Report {
    let hit = swing.outcome.hit.as_ref();
    let sections = [
        Some(your_roll(swing)),
        fields::DEFENSE.both_ends(
            &PAGE,
            &swing.inputs,
            &[&figures::HIT_CHANCE, &figures::TOTAL_MEAN, &figures::SECONDS_MEAN],
        ),
        hit.map(damage),
        hit.map(|hit| ranks(swing, hit)),
        swing.wound().map(|_| body_parts(&swing.outcome)),
        Some(breakdown(swing)),
    ];
    let sections = sections.into_iter().flatten().collect();
    let sentence = sentence(swing) + &swing.timing().sentence();
    Report { verdict: verdict(swing), sentence, notices: notices::notices(swing), sections, ..Report::default() }
}

fn ends(dist: &Dist) -> String {
    whole_range(dist.min(), dist.max())
}

fn verdict(swing @ Swing { inputs, outcome, .. }: &Swing) -> String {
    let weapon = outcome.attack.weapon.and_then(|weapon| weapon.name.split(',').next()).unwrap_or("attack");
    swing.timing().verdict(inputs, &format!("Your {weapon} {}", roll::how_often("hits", outcome.endrolls)))
}

fn sentence(swing @ Swing { inputs, outcome, .. }: &Swing) -> String {
    let opening = format!(
        "With AS {} against DS {} and AvD {}",
        format::whole(outcome.attack.attack_strength.0.into()),
        format::whole(outcome.attack.defensive_strength.0.into()),
        format::signed(outcome.avd as f64),
    );
    match (swing.wound(), &outcome.hit) {
        (Some(wound), _) => format!(
            "{opening}, a {}hit deals {} {}, stuns {} of the time and kills outright {}.",
            if outcome.hit_least_padded.is_some() { "fully padded " } else { "" },
            ends(&wound.total_damage),
            where_it_lands(inputs),
            format::chance(wound.stun_chance),
            format::chance(wound.fatal_chance),
        ),
        (None, Some(hit)) => format!("{opening}, a hit deals {} before the critical.", ends(&hit.raw_damage)),
        (None, None) => {
            format!("{opening}, the endroll is {}.", whole_range(outcome.endrolls.min(), outcome.endrolls.max()))
        }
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
    Section::new("Your roll", vec![Block::GameText(outcome.game_line(*roll)), Block::Text(result)]).at(Place::Answer)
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

fn ranks(Swing { inputs, outcome: Outcome { attack, .. }, .. }: &Swing, hit: &Hit) -> Section {
    // An unaimed blow has a different critical on each body part.
    let types: Vec<DamageType> = DamageType::ALL
        .iter()
        .copied()
        .filter(|&each| attack.aim != Aim::Unaimed && attack.share_of(each) > 0.0)
        .collect();
    let row = |(rank, chance): (i64, f64)| {
        let entries = types.iter().filter_map(|&each| weapon::critical(each, attack.aim.part()?, rank as u8));
        let entries =
            entries.map(|entry| Cell::text(format!("+{}", entry.damage)).detail(criticals::effects_on(inputs, &entry)));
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
        let aimed = attack.with_aim(Aim::At(part));
        let wound = weapon::resolve(&aimed).hit?.wound?;
        Some(vec![
            Cell::text(part.name()).current(attack.aim == Aim::At(part)).sets(&[fields::BODY_PART.to(part.id())]),
            Cell::whole(attack.target_armor.critical_divisor(part)),
            Cell::number(wound.total_damage.mean()),
            Cell::chance(wound.stun_chance),
            Cell::chance(wound.fatal_chance),
        ])
    };
    let columns = ["Body part", "Divisor", "Mean damage", "Stun", "Fatal"];
    let table = Table::new("", &columns, BodyPart::ALL.iter().filter_map(row).collect()).ranking();
    let note = "For a hit that lands there. What aiming costs is not counted. The divisor is the raw damage that each critical rank takes.";
    Section::new("By body part", vec![table.into(), Block::note(note)])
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
