//! What the log measures that no table has, and the button that makes the calculators use it.

use std::collections::BTreeMap;

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{
    Kind, Log, Measured, MeasuredDefense, Party, Rate, Roll, Spread, creature_called,
};
use endroll_formulas::gemstone::{Creature, Defense};
use endroll_model::field::{Changes, FieldSpec, Value};
use endroll_model::format;
use endroll_model::link::Link;
use endroll_model::page::Page;
use endroll_model::report::{Action, Block, Cell, SavedTarget, Section, Table};

use super::links;
use super::summary::{MOST_GROUPS, mean_cell};
use crate::gemstone::pages::{unarmed, warding, weapon};
use crate::gemstone::target::CREATURE;
use crate::gemstone::{character, target};

struct Learned {
    kind: &'static str,
    field: &'static FieldSpec,
}

static UDF: Learned = Learned { kind: "creature UDF", field: &target::UDF.spec };
static DS: Learned = Learned { kind: "creature DS", field: &character::DS.spec };
static TD: Learned = Learned { kind: "creature TD", field: &character::TD.spec };

/// With fewer hits than this, a rate says less than the published one does.
const FEWEST_HITS: usize = 5;

pub(super) fn section(log: &Log) -> Option<Section> {
    let measured = &log.measured();
    let mut blocks = vec![Block::Buttons(vec![Cell::text("Use these numbers").action(lesson(log, measured)?)])];
    let tables = [prompts(measured), tiers(measured), defenses(measured)];
    blocks.extend(tables.into_iter().filter(|table| !table.rows.is_empty()).map(Block::from));
    blocks.push(Block::note(
        "Your character learns one attack: UAF, MM and prompt rates if you fought unarmed, or else the AS or CS that you used most, with its AvD or CvA. Each creature then comes first in the creature list, with the defense that you saw. They are kept in this browser, among your saved builds. The log is not.",
    ));
    Some(Section::new("What your log measures", blocks))
}

/// The page of a kind of roll, its attack, and its defense.
fn calculator(kind: Kind) -> (&'static Page, &'static FieldSpec, &'static Learned) {
    match kind {
        Kind::Unarmed => (&unarmed::PAGE, &character::UAF, &UDF),
        Kind::Warding => (&warding::PAGE, &character::CS, &TD),
        _ => (&weapon::PAGE, &character::AS, &DS),
    }
}

/// The mean as a field's value, if the field can hold it.
fn mean_for(field: &'static FieldSpec, seen: Spread) -> Changes {
    let fits = |mean: &f64| field.range().is_some_and(|range| (range.min..=range.max).contains(mean));
    seen.mean().map(f64::round).filter(fits).map(|mean| field.to(mean)).into_iter().collect()
}

fn target_keys(defense: &MeasuredDefense) -> Option<Changes> {
    let number = mean_for(calculator(defense.style.kind()).2.field, defense.seen).pop()?;
    Some(
        defense
            .creature
            .map(|creature| CREATURE.to(Value::Word(creature.id.to_owned())))
            .into_iter()
            .chain([number])
            .collect(),
    )
}

fn lesson(log: &Log, measured: &Measured) -> Option<Action> {
    let target = |defense: &MeasuredDefense| {
        let (page, _, learned) = calculator(defense.style.kind());
        let link = Link::with(page, &target_keys(defense)?).to_string();
        Some(SavedTarget { kind: learned.kind.to_owned(), name: format::capitalized(&defense.name), link })
    };
    // Only the unarmed page has a place for MM and the prompt rates.
    let (kind, attack) = measured.attacks.first().map(|attack| (attack.style.kind(), attack.seen))?;
    let (page, attack_field, _) = calculator(kind);
    let mut keys = mean_for(attack_field, attack);
    keys.extend(mean_for(&character::MM, measured.mm));
    for (field, rate) in
        [(&character::OPEN_JAB, measured.jab_prompts), (&character::OPEN_OTHER, measured.other_prompts)]
    {
        keys.extend(
            rate.share().filter(|_| rate.chances >= FEWEST_HITS).map(|share| field.to((share * 100.0).round())),
        );
    }
    let most_fought =
        measured.defenses.iter().find(|defense| defense.style.kind() == kind && defense.creature.is_some());
    keys.extend(most_fought.and_then(target_keys).unwrap_or_default());
    if kind != Kind::Unarmed {
        let roll = last_roll(log, kind, most_fought.and_then(|defense| defense.creature));
        keys.extend(roll.map(links::armor_keys).unwrap_or_default());
    }
    let targets = measured.defenses.iter().take(MOST_GROUPS).filter_map(target).collect();
    Some(Action::All(vec![Action::Save(targets), Action::open(&Link::with(page, &keys))]))
}

/// The player's last roll of this kind against a creature, missiles aside.
fn last_roll<'a>(log: &'a Log, kind: Kind, creature: Option<&'static Creature>) -> Option<&'a Roll> {
    let rolls = log.counted(Some(Party::You)).map(|(_, roll)| roll);
    // Looking a name up is slow, so each is looked up once.
    let mut by_target = BTreeMap::new();
    for roll in rolls.filter(|roll| roll.numbers.kind == kind) {
        by_target.insert(roll.exchange.target.as_deref(), roll);
    }
    let against_it = by_target.into_iter().filter(|(name, _)| name.and_then(creature_called) == creature);
    against_it.map(|(_, roll)| roll).max_by_key(|roll| roll.line)
}

fn prompts(measured: &Measured) -> Table {
    let row = |(name, rate): (&str, Rate)| {
        let (share, (low, high)) = (rate.share()?, rate.interval()?);
        let caveat = if rate.chances < FEWEST_HITS { "too few hits to use" } else { "" };
        Some(vec![
            Cell::text(name),
            Cell::shown(share, format!("{:.0}%", share * 100.0)).detail(caveat),
            Cell::text(format!("{:.0}–{:.0}%", low * 100.0, high * 100.0)),
            Cell::text(format!("{} of {}", format::whole(rate.times as i64), format::whole(rate.chances as i64))),
        ])
    };
    let rates = [("Jab", measured.jab_prompts), ("Punch, grapple or kick", measured.other_prompts)];
    let rows = rates.into_iter().filter_map(row).collect();
    Table::new("Follow-up prompts, on hits below excellent", &["Attack", "Prompts", "95% interval", "Hits"], rows)
}

fn tiers(measured: &Measured) -> Table {
    let row = |(name, mm): (&str, Spread)| vec![Cell::text(name), mean_cell(mm), Cell::whole(mm.count as i64)];
    let tiers = measured.mm_by_tier.iter().map(|(tier, mm)| (tier.name(), *mm));
    let all = (measured.mm.count > 0).then_some(("All", measured.mm));
    Table::new("MM by tier", &["Positioning", "Your MM", "Rolls"], tiers.chain(all).map(row).collect())
}

fn defenses(measured: &Measured) -> Table {
    let row = |defense: &MeasuredDefense| {
        let label = defense.style.kind().labels()[1];
        let mean = mean_cell(defense.seen);
        vec![
            Cell::text(format::capitalized(&defense.name)),
            Cell { text: format!("{label} {}", mean.text), ..mean },
            listed(defense.creature, defense.style.kind()),
            Cell::whole(defense.seen.count as i64),
        ]
    };
    let rows = measured.defenses.iter().take(MOST_GROUPS).map(row).collect();
    Table::new("Creatures' defenses", &["Creature", "You saw", "Others saw", "Rolls"], rows)
}

fn listed(creature: Option<&'static Creature>, kind: Kind) -> Cell {
    let defense = match kind {
        Kind::Unarmed => Defense::Udf,
        Kind::Weapon => Defense::MeleeDs,
        _ => return Cell::text("Depends on the spell"),
    };
    let seen = creature.and_then(|creature| creature.defense(defense));
    seen.map_or_else(|| Cell::text("Unknown"), |seen| Cell::range(seen.min.into(), seen.max.into()))
}
