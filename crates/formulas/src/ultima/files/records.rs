//! The bytes of one record. Source: Exult, `shapes/shapeinf/{weapon,ammo,armor,monst}inf.cc`.

use crate::Named;
use crate::ultima::tables::{Game, Slot};
use crate::ultima::{Ammo, AmmoKind, Armor, Arms, DamageType, Effect, Fighter, Flag, Set, Swings, Usage, Weapon};

/// A record of MONSTERS.DAT.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Creature {
    /// Its listed stats, with nothing worn. Each one spawned varies: see [`spawned_stat`](crate::ultima::spawned_stat).
    pub fighter: Fighter,
    /// What it attacks with when unarmed: the weapon record of its own shape, or else bare hands with its reach.
    pub arms: Arms,
    /// What it usually fights with.
    pub usual: UsualWeapon,
}

/// What a kind of creature usually fights with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UsualWeapon {
    /// Its own [`arms`](Creature::arms).
    Own,
    /// The weapon of this shape: the likeliest one that does damage, of those that it carries at least half the time.
    Carried(u16, Arms),
    /// That cannot be told without this file.
    Needs(super::FileKind),
}

/// In place of an ammunition family: the weapon spends nothing.
const NO_AMMO: i16 = -1;
/// In place of an ammunition family: the weapon spends charges.
const CHARGES: i16 = -2;
/// In place of a projectile's shape: the weapon itself flies.
const ITSELF: i16 = -3;

fn bit(byte: u8, place: u8) -> bool {
    byte >> place & 1 == 1
}

/// Exult rolls the types that have no name as it rolls normal damage.
fn damage_type(number: u8) -> DamageType {
    DamageType::ALL.get(usize::from(number)).copied().unwrap_or_default()
}

fn flags(lucky: bool, always_hits: bool, explodes: bool, powers: u8) -> Set<Flag> {
    Set::EMPTY
        .with(Flag::Lucky, lucky)
        .with(Flag::AlwaysHits, always_hits)
        .with(Flag::Explodes, explodes)
        .with(Flag::NoDamage, bit(powers, 7))
}

pub(super) fn arms(shape: u16, record: &[u8], ammo_of: &dyn Fn(u16) -> Ammo) -> Arms {
    let weapon = Weapon {
        damage: record[6],
        damage_type: damage_type(record[7] >> 4),
        usage: Usage::ALL[usize::from(record[8] >> 1 & 3)],
        range: record[8] >> 3,
        flags: flags(bit(record[7], 0), bit(record[8], 0), bit(record[7], 1), record[11]),
        effects: Set::from_bits(record[11]),
    };
    let [family, projectile] = [2, 4].map(|at| i16::from_le_bytes([record[at], record[at + 1]]));
    let own = ammo_of(shape);
    let ammo = match (weapon.usage, family) {
        (Usage::Melee, _) => own.unspent(),
        (_, 0..) => ammo_of(family as u16),
        (_, NO_AMMO) if projectile != ITSELF => {
            // What flies sets the damage, but luck is read from the weapon's own record.
            let flying = u16::try_from(projectile).map(ammo_of).unwrap_or_default();
            Ammo { flags: flying.flags.with(Flag::Lucky, own.flags.contains(Flag::Lucky)), ..flying }
        }
        _ => own,
    };
    let swing = Swings::from_codes(record[10]).toe_to_toe(&weapon);
    Arms { ammo, fires: ammo_kind(family).filter(|_| weapon.usage == Usage::Missile), swing, ..Arms::new(weapon) }
}

pub(super) fn ammo(record: &[u8]) -> Ammo {
    Ammo {
        damage: record[6],
        damage_type: damage_type(record[9] >> 4),
        flags: flags(bit(record[7], 0), bit(record[7], 1), bit(record[7], 6), record[10]),
        effects: Set::from_bits(record[10]),
    }
}

pub(super) fn armor(record: &[u8]) -> Armor {
    Armor { protection: record[2].into(), immune: Set::from_bits(record[4]) }
}

pub(super) fn fighter(record: &[u8]) -> Fighter {
    let unshakable = bit(record[6], 2);
    Fighter {
        dexterity: record[3] >> 2,
        intelligence: record[4] >> 2,
        natural_armor: record[6] >> 4,
        cannot_die: bit(record[6], 1),
        vulnerable: Set::from_bits(record[10]),
        immune: Set::from_bits(record[11]),
        resists: Set::EMPTY
            .with(Effect::Sleep, unshakable || bit(record[2], 0))
            .with(Effect::Charm, unshakable || bit(record[2], 1))
            .with(Effect::Curse, unshakable || bit(record[3], 0))
            .with(Effect::Paralyze, unshakable || bit(record[3], 1))
            .with(Effect::Poison, bit(record[4], 0)),
        ..Fighter::new(record[2] >> 2, (record[5] >> 2).min(Fighter::MOST_COMBAT))
    }
}

pub(super) fn reach(record: &[u8]) -> u8 {
    record[8] & 0x0f
}

/// Which record of EQUIP.DAT a creature draws its gear from, if any.
pub(super) fn outfit_number(record: &[u8]) -> Option<usize> {
    usize::from(record[14]).checked_sub(1)
}

/// Each shape in a record of EQUIP.DAT, with the percent chance that a creature spawns with it.
pub(super) fn outfit(record: &[u8]) -> impl Iterator<Item = (u16, u8)> {
    record.chunks_exact(6).map(|entry| (u16::from_le_bytes([entry[0], entry[1]]), entry[2]))
}

/// From a record of READY.DAT. Both games give the two hands slot 20.
pub(super) fn is_two_handed(record: &[u8]) -> bool {
    record[2] >> 3 == 20
}

/// From a record of READY.DAT, whose numbers differ by game. Anything that is held counts as a weapon.
pub(super) fn slot(record: &[u8], game: Game) -> Slot {
    match (game, record[2] >> 3) {
        (_, 1 | 20) | (Game::BlackGate, 2) | (Game::SerpentIsle, 0) => Slot::Weapon,
        (Game::BlackGate, 4) | (Game::SerpentIsle, 3) => Slot::Neck,
        (Game::BlackGate, 5) | (Game::SerpentIsle, 12) => Slot::Torso,
        (Game::BlackGate, 6) | (Game::SerpentIsle, 8) => Slot::Ring,
        (Game::BlackGate, 9) | (Game::SerpentIsle, 4) => Slot::Head,
        (Game::BlackGate, 10) | (Game::SerpentIsle, 14) => Slot::Legs,
        (Game::BlackGate, 11) | (Game::SerpentIsle, 13) => Slot::Feet,
        (Game::BlackGate, 21) | (Game::SerpentIsle, 5) => Slot::Hands,
        (Game::SerpentIsle, 2) => Slot::Cloak,
        (Game::SerpentIsle, 9) => Slot::Ears,
        (Game::SerpentIsle, 11) => Slot::Belt,
        _ => Slot::Other,
    }
}

/// A family goes by the shape of its plain member, which is the same in both games.
pub(super) fn ammo_kind(family: i16) -> Option<AmmoKind> {
    match family {
        ..0 => None,
        722 => Some(AmmoKind::Arrows),
        723 => Some(AmmoKind::Bolts),
        581 => Some(AmmoKind::Shot),
        _ => Some(AmmoKind::Other),
    }
}

pub(super) fn is_charged(weapon: &[u8]) -> bool {
    family(weapon) == CHARGES
}

/// The family of ammunition that a weapon fires, or that a piece of ammunition is of.
pub(super) fn family(record: &[u8]) -> i16 {
    i16::from_le_bytes([record[2], record[3]])
}
