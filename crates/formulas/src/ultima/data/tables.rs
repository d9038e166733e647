//! Weapons, ammunition, armor and characters that are known without the game's files.
//!
//! `docs/ultima-rules.md` gives the source of each table and how far to trust it.

use crate::ultima::{Ammo, AmmoKind, DamageType, Effect, Fighter, Flag, Set, Swings, Usage, Weapon};
use crate::{Named, NotFound};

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
    /// Where an item belongs. Source: Exult's `paperdol_info.txt`.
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
        Quiver = "quiver", "Quiver";
        /// Nobody can be given it, as with a dragon's breath, or its place is unknown.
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
        /// A kind of creature, whose stats vary: see [`spawned_stat`](crate::ultima::spawned_stat).
        Creature = "creature", "Creatures";
        /// One particular foe, with fixed stats and the natural armor and immunities of its kind.
        Individual = "individual", "Particular creatures";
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
    /// The number that the game's files and saves know an item by, where that is known.
    pub shape: Option<u16>,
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
    /// The id in [`AMMO`] of its plain ammunition. Empty where it needs none.
    pub ammo: &'static str,
    /// How long its attacks take. Unknown in Serpent Isle.
    pub swings: Option<Swings>,
    /// The hands that it takes, if it is held.
    pub hands: Option<u8>,
    /// Whether its first attack uses it up.
    pub single_use: bool,
    /// Whether it works only while it has charges.
    pub charged: bool,
    /// Whether a party member can take it into a fight.
    pub can_carry: bool,
    /// Where sources conflict or fall silent. Often empty.
    pub note: &'static str,
}

/// Ammunition from the table.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnownAmmo {
    /// Its family.
    pub kind: AmmoKind,
    /// Its figures.
    pub ammo: Ammo,
}

/// A piece of armor from the table. Its immunities are unknown.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArmorPiece {
    /// Where it is worn.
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
    /// What they fight with: a character's starting weapon, or a creature's usual one.
    pub wields: Wields,
    /// The ids in [`ARMOR`] of what they wear once a fight starts. For a kind of creature, the pieces that more
    /// than half of them spawn with.
    pub worn: &'static [&'static str],
    /// What they start with, in words, or the further armor that a kind of creature may spawn with. Often empty.
    pub gear: &'static str,
    /// Where sources conflict. Often empty.
    pub note: &'static str,
}

/// What a character fights with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wields {
    /// Bare hands.
    Nothing,
    /// The weapon with this id in [`WEAPONS`].
    Weapon(&'static str),
    /// Something that no table has figures for.
    Unknown,
}

/// The Black Gate's named attacks that harm or afflict, and nine weapons of Serpent Isle.
pub static WEAPONS: &[Entry<KnownWeapon>] = include!(concat!(env!("OUT_DIR"), "/ultima_weapons.rs"));

/// The ammunition that wikis give figures for, and plain bolts and shot, which count as adding nothing. Damage types
/// are unknown, and left as normal.
pub static AMMO: &[Entry<KnownAmmo>] = include!(concat!(env!("OUT_DIR"), "/ultima_ammo.rs"));

/// Armor, from the in-game book and the clue book.
pub static ARMOR: &[Entry<ArmorPiece>] = include!(concat!(env!("OUT_DIR"), "/ultima_armor.rs"));

/// The party and some of their foes.
pub static CHARACTERS: &[Entry<Character>] = include!(concat!(env!("OUT_DIR"), "/ultima_characters.rs"));

/// The Black Gate's 59 kinds of creature and 36 rows of Serpent Isle. They come from mods, and are unconfirmed.
pub static BESTIARY: &[Entry<Character>] = include!(concat!(env!("OUT_DIR"), "/ultima_bestiary.rs"));

/// The weapon with this id or, failing that, this name in any case. A name that both games use is The Black Gate's.
///
/// # Errors
/// If there is none.
pub fn weapon(name: &str) -> Result<&'static Entry<KnownWeapon>, NotFound> {
    find("weapon", WEAPONS.iter(), name)
}

/// The ammunition with this id or name, as [`weapon`] finds it.
///
/// # Errors
/// If there is none.
pub fn ammo(name: &str) -> Result<&'static Entry<KnownAmmo>, NotFound> {
    find("ammunition", AMMO.iter(), name)
}

/// The armor with this id or name, as [`weapon`] finds it.
///
/// # Errors
/// If there is none.
pub fn armor(name: &str) -> Result<&'static Entry<ArmorPiece>, NotFound> {
    find("armor", ARMOR.iter(), name)
}

/// The character or creature with this id or name, as [`weapon`] finds it.
///
/// # Errors
/// If there is none.
pub fn character(name: &str) -> Result<&'static Entry<Character>, NotFound> {
    find("character", CHARACTERS.iter().chain(BESTIARY), name)
}

/// The game that an id belongs to.
pub fn game_of(id: &str) -> Game {
    if id.starts_with("si-") { Game::SerpentIsle } else { Game::BlackGate }
}

/// The most armor that one person can wear of a game's listed pieces, each at its own spot.
pub fn most_armor(game: Game) -> u16 {
    let best = |slot: Slot| {
        let pieces = ARMOR.iter().filter(|piece| piece.game == game && piece.value.slot == slot);
        pieces.map(|piece| u16::from(piece.value.protection)).max().unwrap_or(0) * slot.spots().len() as u16
    };
    let no_room = if game == Game::BlackGate { best(Slot::Hands).min(best(Slot::Ring)) } else { 0 };
    Slot::ALL.iter().map(|&slot| best(slot)).sum::<u16>() - no_room
}

/// The row of a table for one game's shape.
pub fn with_shape<T>(table: &[Entry<T>], game: Game, shape: u16) -> Option<&Entry<T>> {
    table.iter().find(|entry| entry.game == game && entry.shape == Some(shape))
}

fn find<T>(
    kind: &'static str,
    mut entries: impl Iterator<Item = &'static Entry<T>> + Clone,
    name: &str,
) -> Result<&'static Entry<T>, NotFound> {
    let by_id = entries.clone().find(|entry| entry.id == name);
    by_id
        .or_else(|| entries.find(|entry| entry.name.eq_ignore_ascii_case(name)))
        .ok_or_else(|| NotFound::new(kind, name))
}
