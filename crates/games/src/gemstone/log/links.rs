//! Carries what a log shows into the calculators. Only numbers and ids from our own tables go into a link.

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{Exchange, Group, Kind, Roll, Spread, creature_called};
use endroll_formulas::gemstone::unarmed::Strike;
use endroll_formulas::gemstone::weapon::WEAPONS;
use endroll_formulas::gemstone::{ARMORS, Creature};
use endroll_model::field::{Changes, FieldSpec, Value};
use endroll_model::link::Link;
use endroll_model::page::Page;
use endroll_model::report::Action;

use crate::gemstone::pages::common::roll;
use crate::gemstone::pages::{unarmed, warding, weapon};
use crate::gemstone::{character, target};

/// Opens one roll.
pub(super) fn to_roll(logged @ Roll { numbers, exchange, .. }: &Roll) -> Action {
    let mut address = Address::of_roll(logged);
    let die: &FieldSpec = match numbers.kind {
        Kind::Unarmed => &unarmed::ROLL,
        Kind::Warding => &roll::ROLL,
        _ => &roll::ROLL,
    };
    address.set(die, numbers.roll);
    if numbers.kind == Kind::Unarmed {
        exchange.tier.inspect(|tier| address.set(&character::TIER, tier.id()));
    } else if numbers.die != 100 || numbers.extra != 0 {
        address.set(&roll::DIE, i64::from(numbers.die));
        address.set(&roll::BONUS, i64::from(numbers.extra));
    }
    address.add_attack(exchange);
    address.open()
}

/// What a roll of a weapon or a spell tells of its target's armor: the AvD or CvA, and the weapon if that fits.
pub(super) fn armor_keys(roll: &Roll) -> Changes {
    // The first two keys are the attack and the defense.
    Address::of_roll(roll).keys.split_off(2)
}

/// Opens the means of a group, with the attack or the target that its rolls share.
pub(super) fn to_group(group: &Group, attack: Option<&Exchange>, target: Option<&Exchange>) -> Action {
    let mut address = Address::new(group.kind, means(group));
    attack.inspect(|exchange| address.add_attack(exchange));
    target.and_then(|exchange| address.add_target(exchange));
    address.open()
}

/// Attack, defense and modifier, each to the nearest whole number.
pub(super) fn means(group: &Group) -> [i64; 3] {
    [group.attack, group.defense, group.modifier].map(|spread: Spread| spread.mean().unwrap_or(0.0).round() as i64)
}

struct Address {
    kind: Kind,
    page: &'static Page,
    keys: Changes,
}

impl Address {
    fn new(kind: Kind, numbers: [i64; 3]) -> Self {
        let (page, fields) = match kind {
            Kind::Unarmed => (&unarmed::PAGE, [&character::UAF.spec, &target::UDF.spec, &character::MM.spec]),
            Kind::Warding => (&warding::PAGE, [&character::CS.spec, &character::TD.spec, &warding::CVA.spec]),
            _ => (&weapon::PAGE, [&character::AS.spec, &character::DS.spec, &character::AVD.spec]),
        };
        let keys = fields.into_iter().zip(numbers.map(|number| Some(number.into()))).collect();
        Self { kind, page, keys }
    }

    /// A roll's three numbers, its target and its weapon.
    fn of_roll(Roll { numbers, exchange, .. }: &Roll) -> Self {
        let mut address = Self::new(numbers.kind, [numbers.attack, numbers.defense, numbers.modifier].map(i64::from));
        let creature = address.add_target(exchange);
        if numbers.kind == Kind::Weapon {
            address.add_weapon(exchange, numbers.modifier, creature);
        }
        address
    }

    fn set(&mut self, field: &'static FieldSpec, value: impl Into<Value>) {
        self.keys.push((field, Some(value.into())));
    }

    fn add_attack(&mut self, exchange: &Exchange) {
        if let Some(strike) = exchange.attack.and_then(Strike::from_id).filter(|_| self.kind == Kind::Unarmed) {
            self.set(&character::ATTACK, strike.id());
        }
    }

    fn add_target(&mut self, exchange: &Exchange) -> Option<&'static Creature> {
        let creature = creature_called(exchange.target.as_deref()?)?;
        self.set(&target::CREATURE, Value::Word(creature.id.to_owned()));
        Some(creature)
    }

    /// A weapon's damage needs the target's armor, so it is named only where the logged AvD bears one armor out.
    fn add_weapon(&mut self, exchange: &Exchange, avd: i32, creature: Option<&'static Creature>) -> Option<()> {
        // By whole words: a well-balanced warblade is no lance.
        let text = format!(" {} ", exchange.weapon.as_deref()?);
        let named = WEAPONS.iter().filter(|weapon| text.contains(&format!(" {} ", weapon.name)));
        let weapon = named.max_by_key(|weapon| weapon.name.len())?;
        let fitting: Vec<_> = ARMORS.iter().copied().filter(|&armor| weapon.avd(armor) == i64::from(avd)).collect();
        match (creature.and_then(|creature| creature.armor), &fitting[..]) {
            (Some(listed), _) if fitting.contains(&listed) => {}
            (_, [only]) => self.set(&target::TARGET_ASG, Value::Word(only.asg.to_string())),
            _ => return None,
        }
        self.set(&character::WEAPON, Value::Word(weapon.id.to_owned()));
        Some(())
    }

    fn open(self) -> Action {
        Action::open(&Link::with(self.page, &self.keys))
    }
}
