//! Weapons, ammunition, armor and characters that are known without the game's files.
//!
//! `docs/ultima.md` gives the source of each table and how far to trust it.

use super::{Ammo, DamageType, Effect, Fighter, Flag, Set, Usage, Weapon};

named! {
    /// One of the two parts of Ultima VII. They share their rules and differ in their data.
    pub enum Game {
        BlackGate = "black-gate", "The Black Gate";
        SerpentIsle = "serpent-isle", "Serpent Isle";
    }
}

named! {
    /// Who uses an attack. Model-labelled from its name.
    #[non_exhaustive]
    pub enum WeaponKind {
        Item = "item", "Weapons";
        Creature = "creature", "Creature attacks";
        Spell = "spell", "Spells and traps";
    }
}

named! {
    /// Where a piece of armor is usually worn. Model-labelled from its name; the rules count every slot alike.
    #[non_exhaustive]
    pub enum Slot {
        Head = "head", "Head";
        Ears = "ears", "Ears";
        Neck = "neck", "Neck";
        Cloak = "cloak", "Cloak";
        Torso = "torso", "Torso";
        Hands = "hands", "Hands";
        Ring = "ring", "Ring";
        Belt = "belt", "Belt";
        Legs = "legs", "Legs";
        Feet = "feet", "Feet";
        Shield = "shield", "Shield";
        Weapon = "weapon", "Weapon";
        Other = "other", "Other";
    }
}

named! {
    /// A character's part in the game.
    #[non_exhaustive]
    pub enum Role {
        /// The Avatar and those who can join.
        Companion = "companion", "Party";
        /// Its natural armor and immunities are unknown, and left at none.
        Named = "named", "Others";
        /// A kind of creature, whose stats vary: see [`spawned_stat`](super::spawned_stat).
        Creature = "creature", "Creatures";
    }
}

/// A row of one of the tables.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<T> {
    /// The id that links use. It never changes. Serpent Isle's start with `si-`.
    pub id: &'static str,
    /// What players call it.
    pub name: &'static str,
    /// The game that it is from.
    pub game: Game,
    /// Its figures.
    pub value: T,
}

/// A weapon from the table.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnownWeapon {
    /// Who uses it.
    pub kind: WeaponKind,
    /// Its figures.
    pub weapon: Weapon,
    /// The id in [`AMMO`] of its plain ammunition. Empty where it has none, or none that is known.
    pub ammo: &'static str,
    /// Where sources conflict or fall silent. Often empty.
    pub note: &'static str,
}

/// A piece of armor from the table. Its immunities are unknown.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArmorPiece {
    /// Where it is usually worn.
    pub slot: Slot,
    /// Sides added to the armor die.
    pub protection: u8,
}

/// Someone as a new game has them.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Character {
    /// Their part in the game.
    pub role: Role,
    /// Their stats, with nothing worn.
    pub fighter: Fighter,
    /// What they start with, in words. Empty where that is unknown.
    pub gear: &'static str,
    /// Where sources conflict. Often empty.
    pub note: &'static str,
}

/// The Black Gate's named attacks that harm or afflict, and nine weapons of Serpent Isle.
pub static WEAPONS: &[Entry<KnownWeapon>] = include!(concat!(env!("OUT_DIR"), "/ultima_weapons.rs"));

/// The ammunition that wikis give figures for. Its damage types are unknown, and left as normal.
pub static AMMO: &[Entry<Ammo>] = include!(concat!(env!("OUT_DIR"), "/ultima_ammo.rs"));

/// Armor, from the in-game book and the clue book.
pub static ARMOR: &[Entry<ArmorPiece>] = include!(concat!(env!("OUT_DIR"), "/ultima_armor.rs"));

/// The party and some of their foes.
pub static CHARACTERS: &[Entry<Character>] = include!(concat!(env!("OUT_DIR"), "/ultima_characters.rs"));
