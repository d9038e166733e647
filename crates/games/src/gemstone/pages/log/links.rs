//! Carries what a log shows into the calculators. Only numbers and ids from our own tables go into a link.

use endroll_formulas::Named;
use endroll_formulas::gemstone::Creature;
use endroll_formulas::gemstone::log::{Exchange, Group, Kind, Roll, Spread, creature_called};
use endroll_formulas::gemstone::unarmed::Strike;
use endroll_formulas::gemstone::weapon::Weapon;
use endroll_model::field::{Change, Changes, FieldSpec};
use endroll_model::link::Link;
use endroll_model::page::Page;
use endroll_model::report::Action;

use crate::gemstone::GAME;
use crate::gemstone::character::{ATTACK, TIER, WEAPON};
use crate::gemstone::pages::common::roll::{BONUS, DIE};
use crate::gemstone::target::{self, CREATURE, TARGET_ASG};

/// The page of a kind of roll, and its fields for the three numbers that the roll prints.
pub(super) fn calculator(kind: Kind) -> (&'static Page, [&'static FieldSpec; 3]) {
    let (route, keys) = match kind {
        Kind::Unarmed => ("gemstone/unarmed", ["uaf", "udf", "mm"]),
        Kind::Warding => ("gemstone/warding", ["cs", "td", "cva"]),
        _ => ("gemstone/weapon", ["as", "ds", "avd"]),
    };
    let page = GAME.pages().find(|page| page.route == route).expect("released routes stay");
    (page, keys.map(|key| page.field(key).expect("released keys stay")))
}

/// Opens one roll.
pub(super) fn to_roll(roll @ Roll { numbers, exchange, .. }: &Roll) -> Action {
    let mut keys: Changes = strike(numbers.kind, exchange).into_iter().chain(creature(exchange)).collect();
    keys.extend(calculator(numbers.kind).0.field("roll").map(|field| field.to(numbers.roll)));
    if numbers.kind == Kind::Unarmed {
        keys.extend(exchange.tier.map(|tier| TIER.to(tier.id())));
    } else if numbers.die != 100 || numbers.extra != 0 {
        keys.extend([DIE.to(numbers.die), BONUS.to(numbers.extra)]);
    }
    if let Some(weapon) = roll.weapon(None) {
        keys.push(WEAPON.to(weapon.id));
        keys.extend(armor(weapon, numbers.modifier, creature_of(exchange)));
    }
    open(numbers.kind, [numbers.attack, numbers.defense, numbers.modifier].map(f64::from), keys)
}

/// Opens the averages of a group, with the attack or the target that its rolls share.
pub(super) fn to_group(group: &Group, attack: Option<&Exchange>, target: Option<&Exchange>) -> Action {
    let keys = attack.and_then(|it| strike(group.kind, it)).into_iter().chain(target.and_then(creature));
    let means = [group.attack, group.defense, group.modifier].map(|seen: Spread| seen.mean().unwrap_or(0.0).round());
    open(group.kind, means, keys.collect())
}

/// What a weapon's AvD tells of the target's armor, where the bestiary lacks it or is contradicted.
pub(super) fn armor(weapon: &Weapon, avd: i32, creature: Option<&Creature>) -> Option<Change> {
    let fitting = weapon.armors_with_avd(avd.into());
    match (creature.and_then(|creature| creature.armor), &fitting[..]) {
        (Some(listed), _) if fitting.contains(&listed) => None,
        (_, [only]) => Some(TARGET_ASG.to(only.asg.to_string())),
        _ => Some(TARGET_ASG.to(target::UNKNOWN)),
    }
}

pub(super) fn creature_of(exchange: &Exchange) -> Option<&'static Creature> {
    creature_called(exchange.target.as_deref()?)
}

fn creature(exchange: &Exchange) -> Option<Change> {
    Some(CREATURE.to(creature_of(exchange)?.id))
}

fn strike(kind: Kind, exchange: &Exchange) -> Option<Change> {
    let strike = exchange.attack.and_then(Strike::from_id).filter(|_| kind == Kind::Unarmed)?;
    Some(ATTACK.to(strike.id()))
}

fn open(kind: Kind, numbers: [f64; 3], mut keys: Changes) -> Action {
    let (page, fields) = calculator(kind);
    keys.extend(fields.into_iter().zip(numbers).map(|(field, number)| field.to(number)));
    Action::open(&Link::with(page, &keys))
}
