//! What Exult puts in someone's hands when a fight starts.
//!
//! Source: Exult, `ready_best_weapon`, `ready_ammo` and `ready_best_shield` in `actors.cc`, and `get_base_strength` in
//! `weaponinf.cc`, `ammoinf.cc` and `armorinf.cc`.

use super::{Fighter, Item, Member, Spot};
use crate::ultima::tables::Slot;
use crate::ultima::{Ammo, Attack, DamageType, Effect, Flag, Set, Usage, Weapon};

impl Member {
    /// Draws a weapon, ammunition and a shield from what they carry, as Exult does. What they put away goes in `pack`.
    ///
    /// A weapon that is in hand and can be used stays there, and so does anything that is in the off hand.
    pub fn ready(&mut self, pack: &mut Vec<Item>) {
        let carried: Vec<Item> = self.outfit.iter().map(|(_, item)| item).chain(&*pack).cloned().collect();
        let is_usable =
            |item: &Item| item.arms.is_some() && (!item.needs_ammo() || carried.iter().any(|it| item.fires(it)));
        if !self.outfit.get(Spot::WeaponHand).is_some_and(is_usable) {
            let fighter = self.fighter;
            let appeal = |item: &Item| Some(weapon_appeal(item.arms.filter(|_| is_usable(item))?.weapon, fighter));
            self.draw(Spot::WeaponHand, pack, appeal);
        }
        if let Some(weapon) = self.outfit.get(Spot::WeaponHand).cloned()
            && !self.outfit.get(Spot::Quiver).is_some_and(|ammo| weapon.fires(ammo))
        {
            self.draw(Spot::Quiver, pack, |item| Some(ammo_appeal(item.ammo.filter(|_| weapon.fires(item))?.1)));
        }
        if self.outfit.arms().two_handed {
            pack.extend(self.outfit.take(Spot::OffHand));
        } else if self.outfit.get(Spot::OffHand).is_none() {
            self.draw(Spot::OffHand, pack, shield_appeal);
        }
    }

    /// Moves the item that appeals most to `spot`. The weapon hand is never emptied for it.
    fn draw(&mut self, spot: Spot, pack: &mut Vec<Item>, appeal: impl Fn(&Item) -> Option<i64>) {
        let equipped = self.outfit.iter().filter(|(at, _)| *at != Spot::WeaponHand);
        let best_equipped = equipped.filter_map(|(at, item)| Some((appeal(item)?, at))).max();
        let best_packed = pack.iter().enumerate().filter_map(|(place, item)| Some((appeal(item)?, place))).max();
        let drawn = match (best_equipped, best_packed) {
            (Some((worn, at)), packed) if packed.is_none_or(|(packed, _)| worn >= packed) => self.outfit.take(at),
            (_, packed) => packed.map(|(_, place)| pack.remove(place)),
        };
        pack.extend(drawn.and_then(|item| self.outfit.put(spot, item)));
    }
}

fn weapon_appeal(weapon: Weapon, fighter: Fighter) -> i64 {
    let has = |flag| weapon.flags.contains(flag);
    let strength = match weapon.usage {
        Usage::Melee if has(Flag::Explodes) => -50,
        _ if has(Flag::Explodes) => 3000,
        _ => {
            let damage = if has(Flag::NoDamage) { 0 } else { weapon.damage.into() };
            let effects = worth(weapon.effects, |effect| match effect {
                Effect::Sleep | Effect::Paralyze => 25,
                Effect::Charm => 20,
                Effect::Poison => 10,
                Effect::Curse => 5,
                Effect::Magebane => 0,
            });
            with_flags(damage + effects + 10 * i64::from(weapon.damage_type != DamageType::Normal), weapon.flags)
        }
    };
    strength + Attack::new(fighter, weapon, fighter).farthest().unwrap_or(0)
}

fn ammo_appeal(ammo: Ammo) -> i64 {
    let effects = worth(ammo.effects, |effect| match effect {
        Effect::Sleep | Effect::Paralyze | Effect::Charm => 10,
        Effect::Poison | Effect::Curse | Effect::Magebane => 5,
    });
    let harmless = 10 * i64::from(ammo.flags.contains(Flag::NoDamage));
    let special = 5 * i64::from(ammo.damage_type != DamageType::Normal);
    with_flags(i64::from(ammo.damage) + effects + harmless + special, ammo.flags)
}

fn shield_appeal(item: &Item) -> Option<i64> {
    let is_held_armor = matches!(item.slot, Slot::Shield | Slot::Weapon) && !item.armor.is_none();
    is_held_armor.then(|| i64::from(item.armor.protection) * if item.armor.immune.is_empty() { 1 } else { 2 })
}

fn worth(effects: Set<Effect>, each: fn(Effect) -> i64) -> i64 {
    effects.iter().map(each).sum()
}

fn with_flags(strength: i64, flags: Set<Flag>) -> i64 {
    let strength = strength + 5 * i64::from(flags.contains(Flag::Lucky));
    if flags.contains(Flag::AlwaysHits) { 2 * strength } else { strength }
}
