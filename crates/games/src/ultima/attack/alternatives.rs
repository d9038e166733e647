//! The same fight with one thing changed, side by side.

use endroll_formulas::Named;
use endroll_formulas::ultima::RuleSet;
use endroll_formulas::ultima::tables::{self, Game};
use endroll_model::calculation::Calculation;
use endroll_model::field::{FieldSpec, Value};
use endroll_model::figure::Figure;
use endroll_model::format;
use endroll_model::report::{Block, Cell, Section, Table};

use super::figures::{ATTACK_MEAN, ATTACKS_MEAN, ATTACKS_TO_FALL, HIT_CHANCE, HIT_MEAN, HIT_ZERO_CHANCE};
use super::notices::CORRECTION;
use super::{Fight, PAGE};
use crate::ultima::fighter::{ARMOR, ATTACKER, COMBAT, DEFENDER, STRENGTH, WEAPON, WEAPON_DAMAGE};
use crate::ultima::rules::{DIFFICULTY, RULES};

const DIFFICULTIES: &str = "All seven difficulties";
const RULE_SETS: &str = "Both rule sets";
const WEAPONS: &str = "Which weapon is best?";

type Columns = [(&'static str, &'static Figure<Fight>)];

static WHOLE_FIGHT: &Columns = &[
    ("Hit chance", &HIT_CHANCE),
    ("Hits that do nothing", &HIT_ZERO_CHANCE),
    ("Damage a hit", &HIT_MEAN),
    ("To knock out", &ATTACKS_TO_FALL),
    ("To kill", &ATTACKS_MEAN),
];
static ONE_ATTACK: &Columns =
    &[("Damage an attack", &ATTACK_MEAN), ("Hit chance", &HIT_CHANCE), ("Damage a hit", &HIT_MEAN)];

pub(super) fn difficulties(fight: &Fight) -> Section {
    let row = |level: i64| row(fight, format::signed(level as f64), &DIFFICULTY, level.into(), WHOLE_FIGHT);
    let note = "−3 is the easiest for the party. The last two columns are mean numbers of attacks.";
    Section::new(
        DIFFICULTIES,
        vec![table("Difficulty", WHOLE_FIGHT, (-3..=3).map(row).collect()).into(), Block::note(note)],
    )
}

pub(super) fn rule_sets(fight: &Fight) -> Section {
    let row = |rules: &RuleSet| row(fight, rules.name().to_owned(), &RULES, rules.id().into(), WHOLE_FIGHT);
    let parting = "As described in 2009, a helpless target keeps its Combat and is hurt through immunity, and range costs only \
                   the penalty that you type. In current Exult a helpless target has Combat 1 and stays immune, and only throws \
                   lose accuracy with distance.";
    let table = table("Rules", WHOLE_FIGHT, RuleSet::ALL.iter().map(row).collect());
    Section::new(RULE_SETS, vec![table.into(), Block::note(parting), Block::note(CORRECTION)])
}

pub(super) fn weapons(fight: &Fight) -> Section {
    let mut rows = Vec::new();
    for entry in tables::WEAPONS.iter().filter(|entry| entry.game == Game::BlackGate && entry.value.can_carry) {
        rows.push(row(fight, entry.name.to_owned(), ATTACKER.field(&WEAPON), entry.id.into(), ONE_ATTACK));
    }
    let table = table("Weapon", ONE_ATTACK, rows).sorted_by(1, true).searchable();
    let note = "The Black Gate's weapons against this defender, at this distance, by mean damage.";
    Section::new(WEAPONS, vec![Block::note(note), table.into()]).folded()
}

/// What the next step of each number that a player can train or buy would do.
pub(super) fn points(fight: &Fight) -> Section {
    let next = |field: &'static FieldSpec, label: &str, step: i64| {
        let raised =
            (fight.inputs.number(field).unwrap_or(0.0) + step as f64).min(field.range().map_or(0.0, |range| range.max));
        row(fight, format!("{label} +{step}"), field, raised.into(), ONE_ATTACK)
    };
    let to_next_third = 3 - i64::from(fight.attack.attacker.strength % 3);
    let rows = vec![
        [Cell::text("Nothing")].into_iter().chain(cells(fight, ONE_ATTACK)).collect(),
        next(ATTACKER.field(&COMBAT), "Attacker's Combat", 1),
        next(ATTACKER.field(&STRENGTH), "Attacker's Strength", to_next_third),
        next(ATTACKER.field(&WEAPON_DAMAGE), "Weapon", 1),
        next(DEFENDER.field(&COMBAT), "Defender's Combat", 1),
        next(DEFENDER.field(&ARMOR), "Defender's armor", 1),
    ];
    let note = "The strength die grows only at multiples of 3. Damage an attack counts the misses.";
    Section::new("What a point is worth", vec![table("Change", ONE_ATTACK, rows).into(), Block::note(note)]).folded()
}

/// The figures with `field` set to `value`, under a heading that applies the change.
fn row(fight: &Fight, heading: String, field: &'static FieldSpec, value: Value, columns: &Columns) -> Vec<Cell> {
    let is_current = fight.inputs.value(field).as_ref() == Some(&value);
    let change = field.to(value);
    let other = Fight::new(&PAGE.trying(&fight.inputs, change.clone()));
    let heading = Cell::text(heading).current(is_current).sets(&[change]);
    [heading].into_iter().chain(cells(if other.attack == fight.attack { fight } else { &other }, columns)).collect()
}

fn cells(fight: &Fight, columns: &Columns) -> Vec<Cell> {
    columns.iter().map(|(_, figure)| Cell::answer(&figure.read(fight), figure.unit)).collect()
}

fn table(first: &str, columns: &Columns, rows: Vec<Vec<Cell>>) -> Table {
    let headings: Vec<&str> = [first].into_iter().chain(columns.iter().map(|(heading, _)| *heading)).collect();
    Table::new("", &headings, rows)
}
