//! The same attack with one thing changed, side by side.

use endroll_formulas::Named;
use endroll_formulas::ultima::{Attack, RuleSet, advice};
use endroll_model::field::{Change, Value};
use endroll_model::figure::Figure;
use endroll_model::format;
use endroll_model::report::{Block, Cell, Column, Place, Section, Table};

use super::Blow;
use super::figures::{ATTACK_MEAN, ATTACKS_MEAN, ATTACKS_TO_FALL, HIT_CHANCE, HIT_MEAN};
use super::notices::CORRECTION;
use crate::ultima::character::fighter::{
    ARMOR, ATTACKER, CHARACTER, COMBAT, DEFENDER, STRENGTH, WEAPON, WEAPON_DAMAGE,
};
use crate::ultima::rules::{DIFFICULTY, RULES};

type Figures = [(&'static str, &'static Figure<Blow>)];

static TO_THE_END: &Figures = &[
    ("Hit chance", &HIT_CHANCE),
    ("Damage a hit", &HIT_MEAN),
    ("Attacks to knock out", &ATTACKS_TO_FALL),
    ("Attacks to kill", &ATTACKS_MEAN),
];
static ONE_ATTACK: &Figures =
    &[("Damage an attack", &ATTACK_MEAN), ("Hit chance", &HIT_CHANCE), ("Damage a hit", &HIT_MEAN)];

/// A row: its heading, the change that choosing it makes, and the attack that comes of that.
type Alternative = (String, Option<Change>, Attack);

pub(super) fn difficulties(blow: &Blow) -> Section {
    let row =
        |level: i8| (format::signed(level.into()), Some(DIFFICULTY.to(level)), blow.attack.with_difficulty(level));
    let table = table(blow, "Difficulty", (-3..=3).map(row), TO_THE_END);
    let blocks = vec![table.into(), Block::note("−3 is the easiest for the party.")];
    Section::new("difficulties", "All seven difficulties", blocks).at(Place::Decision)
}

pub(super) fn rule_sets(blow: &Blow) -> Section {
    let row = |&rules: &RuleSet| (rules.to_string(), Some(RULES.to(Value::of(rules))), blow.attack.with_rules(rules));
    let parting = "As described in 2009, a helpless target keeps its Combat and is hurt through immunity, and range costs only \
                   the penalty that you type. In current Exult a helpless target has Combat 1 and stays immune, and only throws \
                   lose accuracy with distance.";
    let table = table(blow, "Rules", RuleSet::ALL.iter().map(row), TO_THE_END);
    Section::new("rules", "Both rule sets", vec![table.into(), Block::note(parting), Block::note(CORRECTION)]).folded()
}

pub(super) fn weapons(blow: &Blow) -> Section {
    let attacker = blow.inputs.row(&ATTACKER);
    let (held, game) = (attacker.get(&WEAPON), attacker.get(&CHARACTER).map(|pick| pick.game).unwrap_or_default());
    let rows = advice::weapons(blow.attack, game).map(|(item, attack)| match item.id {
        id if id == held.map(|held| held.id) => (item.name.into(), None, blow.attack),
        id => (item.name.into(), id.map(|id| ATTACKER.field(&WEAPON).to(id)), attack),
    });
    let table = table(blow, "Weapon", rows, ONE_ATTACK).sorted_by(1, true).searchable();
    let note = format!("The weapons of {game} against this defender, at this distance.");
    Section::new("weapons", "Which weapon is best?", vec![Block::note(note), table.into()]).folded()
}

/// What the next step of each number that a player can train or buy would do.
pub(super) fn points(blow: &Blow) -> Section {
    let next = |field, label: &str, step: u8, raise: fn(&mut Attack, u8)| {
        let (raised, mut attack) = (blow.inputs.number(field)? + f64::from(step), blow.attack);
        field.range_for(&blow.inputs).filter(|range| raised <= range.max)?;
        raise(&mut attack, step);
        Some((format!("{label} +{step}"), Some(field.to(raised)), attack))
    };
    let strength = blow.attack.attacker.strength_to_a_larger_die();
    let rows = [
        Some(("Nothing".to_owned(), None, blow.attack)),
        next(ATTACKER.field(&COMBAT), "Attacker's Combat", 1, |it, step| it.attacker.combat += step),
        next(ATTACKER.field(&STRENGTH), "Attacker's Strength", strength, |it, step| it.attacker.strength += step),
        next(ATTACKER.field(&WEAPON_DAMAGE), "Weapon", 1, |it, step| it.weapon.damage += step),
        next(DEFENDER.field(&COMBAT), "Defender's Combat", 1, |it, step| it.defender.combat += step),
        next(DEFENDER.field(&ARMOR), "Defender's armor", 1, |it, step| it.defender.armor += u16::from(step)),
    ];
    let table = table(blow, "Change", rows.into_iter().flatten(), ONE_ATTACK);
    let note = "The strength die grows only at multiples of 3. Damage an attack counts the misses.";
    Section::new("points", "What a point is worth", vec![table.into(), Block::note(note)]).folded()
}

fn table(blow: &Blow, first: &str, rows: impl Iterator<Item = Alternative>, figures: &'static Figures) -> Table {
    let row = |(heading, change, attack): Alternative| {
        let is_current = change.as_ref().is_none_or(|(field, value)| blow.inputs.value(field) == *value);
        let heading = Cell::text(heading).current(is_current);
        let heading = if let Some(change) = change { heading.sets(&[change]) } else { heading };
        (heading, (attack != blow.attack).then(|| Blow::of(&blow.inputs, attack)))
    };
    let column = |&(heading, figure): &(&str, &'static Figure<Blow>)| {
        let cell = move |(_, other): &(Cell, Option<Blow>)| {
            Cell::answer(&figure.read(other.as_ref().unwrap_or(blow)), figure.unit)
        };
        if figure.spec == ATTACK_MEAN.spec { Column::new(heading, cell).deciding() } else { Column::new(heading, cell) }
    };
    let heading = Column::new(first, |(heading, _): &(Cell, Option<Blow>)| heading.clone());
    let columns: Vec<_> = [heading].into_iter().chain(figures.iter().map(column)).collect();
    Table::of(&rows.map(row).collect::<Vec<_>>(), &columns)
}
