//! Between one side's fields and the formula crate's fighter, weapon and ammunition, in both directions.

use endroll_formulas::Named;
use endroll_formulas::ultima::tables::{AMMO, ARMOR, CHARACTERS, Character, Entry, KnownWeapon, WEAPONS};
use endroll_formulas::ultima::{Ammo, DamageType, Effect, Fighter, Flag, Set, Weapon};

use super::fields::{attacker, defender};
use crate::field::{Field, Value};
use crate::inputs::{Changes, Inputs};

pub(super) type Values = Vec<(&'static Field, Value)>;

/// The fields of the attacker or of the defender.
pub struct Side {
    pub(super) character: &'static Field,
    pub(super) name: &'static Field,
    pub(super) party: &'static Field,
    pub(super) strength: &'static Field,
    pub(super) combat: &'static Field,
    pub(super) dexterity: &'static Field,
    pub(super) intelligence: &'static Field,
    pub(super) health: &'static Field,
    pub(super) status: &'static Field,
    pub(super) armor: &'static Field,
    pub(super) worn: &'static [&'static Field],
    pub(super) natural_armor: &'static Field,
    pub(super) armor_immune: &'static Field,
    pub(super) immune: &'static Field,
    pub(super) vulnerable: &'static Field,
    pub(super) resists: &'static Field,
    pub(super) cannot_die: &'static Field,
    pub(super) weapon: &'static Field,
    pub(super) weapon_name: &'static Field,
    pub(super) usage: &'static Field,
    pub(super) range: &'static Field,
    pub(super) weapon_harm: Harm,
    pub(super) ammo: &'static Field,
    pub(super) ammo_name: &'static Field,
    pub(super) ammo_harm: Harm,
}

/// What weapons and ammunition both have: damage, type, flags and effects.
type Harm = [&'static Field; 4];

impl Side {
    pub(super) fn fighter(&self, inputs: &Inputs) -> Fighter {
        let mut fighter = Fighter::new(byte(inputs, self.strength), byte(inputs, self.combat));
        fighter.in_party = inputs.is_on(self.party);
        fighter.dexterity = byte(inputs, self.dexterity);
        fighter.intelligence = byte(inputs, self.intelligence);
        let health = inputs.typed(self.health).cloned().or_else(|| self.looked_up(self.health, inputs));
        fighter.health = health.and_then(|health| health.number()).map(|health| health as i16);
        fighter.status = set(inputs, self.status);
        fighter.armor = inputs.whole(self.armor) as u16;
        fighter.natural_armor = byte(inputs, self.natural_armor);
        fighter.armor_immune = set(inputs, self.armor_immune);
        fighter.immune = set(inputs, self.immune);
        fighter.vulnerable = set(inputs, self.vulnerable);
        fighter.resists = set(inputs, self.resists);
        fighter.cannot_die = inputs.is_on(self.cannot_die);
        fighter
    }

    pub(super) fn weapon(&self, inputs: &Inputs) -> Weapon {
        let mut weapon = Weapon::BARE_HANDS;
        (weapon.damage, weapon.damage_type, weapon.flags, weapon.effects) = harm(inputs, self.weapon_harm);
        (weapon.usage, weapon.range) = (inputs.pick(self.usage), byte(inputs, self.range));
        weapon
    }

    pub(super) fn ammo(&self, inputs: &Inputs) -> Ammo {
        let mut ammo = Ammo::default();
        (ammo.damage, ammo.damage_type, ammo.flags, ammo.effects) = harm(inputs, self.ammo_harm);
        ammo
    }

    /// The protection of the picked pieces, and of any further armor.
    pub(super) fn worn_total(&self, inputs: &Inputs) -> i64 {
        let points = |field: &&Field| match picked(ARMOR, inputs, field) {
            Some(piece) => piece.value.protection.into(),
            None => inputs.whole(field),
        };
        self.worn.iter().map(points).sum()
    }

    pub(super) fn picked_character(&self, inputs: &Inputs) -> Option<&'static Entry<Character>> {
        picked(CHARACTERS, inputs, self.character)
    }

    pub(super) fn picked_weapon(&self, inputs: &Inputs) -> Option<&'static Entry<KnownWeapon>> {
        picked(WEAPONS, inputs, self.weapon)
    }

    /// What this side's picks put in `field`.
    pub(super) fn looked_up(&self, field: &Field, inputs: &Inputs) -> Option<Value> {
        let values = if field == self.ammo {
            let is_own = inputs.typed(self.ammo_name).is_some();
            return self
                .picked_weapon(inputs)
                .map(|entry| entry.value.ammo)
                .filter(|id| !id.is_empty() && !is_own)
                .map(Value::from);
        } else if self.ammo_harm.contains(&field) {
            self.ammo_values(&picked(AMMO, inputs, self.ammo)?.value)
        } else if self.weapon_harm.contains(&field) || field == self.usage || field == self.range {
            self.weapon_values(&self.picked_weapon(inputs)?.value.weapon)
        } else {
            self.fighter_values(&self.picked_character(inputs)?.value.fighter)
        };
        values.into_iter().find(|(filled, _)| *filled == field).map(|(_, value)| value)
    }

    pub(super) fn fighter_values(&self, fighter: &Fighter) -> Values {
        let mut values = vec![
            (self.party, fighter.in_party.into()),
            (self.strength, number(fighter.strength)),
            (self.combat, number(fighter.combat)),
            (self.dexterity, number(fighter.dexterity)),
            (self.intelligence, number(fighter.intelligence)),
            (self.natural_armor, number(fighter.natural_armor)),
            (self.immune, list(fighter.immune)),
            (self.vulnerable, list(fighter.vulnerable)),
            (self.resists, list(fighter.resists)),
            (self.cannot_die, fighter.cannot_die.into()),
        ];
        values.extend(fighter.health.map(|health| (self.health, i64::from(health).into())));
        values
    }

    pub(super) fn weapon_values(&self, weapon: &Weapon) -> Values {
        let mut values =
            harm_values(self.weapon_harm, (weapon.damage, weapon.damage_type, weapon.flags, weapon.effects));
        values.extend([(self.usage, weapon.usage.id().into()), (self.range, number(weapon.range))]);
        values
    }

    pub(super) fn ammo_values(&self, ammo: &Ammo) -> Values {
        harm_values(self.ammo_harm, (ammo.damage, ammo.damage_type, ammo.flags, ammo.effects))
    }
}

/// The changes that make the defender attack the attacker.
pub fn swap_sides(inputs: &Inputs) -> Changes {
    let pairs = attacker::GROUPS.iter().copied().flatten().zip(defender::GROUPS.iter().copied().flatten());
    let mut swapped = inputs.clone();
    let mut changes = Changes::new();
    for (to, from) in pairs.flat_map(|(&one, &other)| [(one, other), (other, one)]) {
        swapped.set(to, inputs.typed(from).cloned());
        // The sides start in different parties, so a value that nobody typed may have to be spelled out.
        let value = if to.default == from.default {
            inputs.typed(from).cloned()
        } else {
            inputs.value(from).filter(|value| swapped.untyped_value(to).as_ref() != Some(value))
        };
        changes.push((to, value));
    }
    changes
}

fn picked<T>(table: &'static [Entry<T>], inputs: &Inputs, picker: &Field) -> Option<&'static Entry<T>> {
    let Value::Word(id) = inputs.value(picker)? else { return None };
    table.iter().find(|entry| entry.id == id)
}

type HarmFigures = (u8, DamageType, Set<Flag>, Set<Effect>);

fn harm(inputs: &Inputs, [damage, damage_type, flags, effects]: Harm) -> HarmFigures {
    (byte(inputs, damage), inputs.pick(damage_type), set(inputs, flags), set(inputs, effects))
}

fn harm_values(fields: Harm, (damage, damage_type, flags, effects): HarmFigures) -> Values {
    fields.into_iter().zip([number(damage), damage_type.id().into(), list(flags), list(effects)]).collect()
}

fn byte(inputs: &Inputs, field: &Field) -> u8 {
    inputs.whole(field) as u8
}

fn number(byte: u8) -> Value {
    i64::from(byte).into()
}

pub(super) fn set<T: Named>(inputs: &Inputs, field: &Field) -> Set<T> {
    inputs.picks(field).into_iter().collect()
}

pub(super) fn list<T: Named>(set: Set<T>) -> Value {
    Value::Words(set.iter().map(|choice| choice.id().to_owned()).collect())
}
