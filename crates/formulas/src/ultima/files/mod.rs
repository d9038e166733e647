//! Reads weapons, ammunition, armor, creatures and the party from the player's own copy of the game.
//!
//! ```
//! use endroll_formulas::ultima::files::{FileKind, GameFiles};
//!
//! let mut files = GameFiles::default();
//! let kind = FileKind::of("armor.dat")?;
//! files.load(kind, &[1, 0x9a, 0x02, 5, 0, 0, 0, 0, 0, 0, 0])?;
//!
//! let (shape, armor) = files.armor()[0];
//! assert_eq!((shape, armor.protection), (666, 5));
//! # Ok::<(), endroll_formulas::ultima::files::FileError>(())
//! ```

mod error;
mod mod_names;
mod names;
mod npc;
mod party;
mod records;
#[cfg(feature = "ultima-saves")]
mod save;
mod table;

pub use error::FileError;
pub use npc::{Carried, Save, SavedCharacter};
pub use records::{Creature, UsualWeapon};

use super::{Ammo, Armor, Arms, Flag, Weapon};
use crate::Named;
use mod_names::ModNames;
use names::Names;
use table::Table;

/// The most bytes that a file may have. The game's own have well under 100 KB.
pub const SIZE_LIMIT: usize = 4 << 20;

/// A file with more bytes than this after its records, and more than in them, is taken for another kind.
const MOST_PADDING: u64 = 256;

named! {
    /// A file in the game's `STATIC` folder.
    #[non_exhaustive]
    pub enum FileKind {
        Weapons = "weapons", "WEAPONS.DAT";
        Ammo = "ammo", "AMMO.DAT";
        Armor = "armor", "ARMOR.DAT";
        Monsters = "monsters", "MONSTERS.DAT";
        /// The names of everything.
        Text = "text", "TEXT.FLX";
        /// What creatures carry.
        Equip = "equip", "EQUIP.DAT";
        /// Where things are held and worn.
        Ready = "ready", "READY.DAT";
        /// A mod's names.
        ModText = "mod-text", "TEXTMSG.TXT";
    }
}

impl FileKind {
    /// Which file has this name, in any letter case. A copy's name, such as `weapons (1).dat`, will do.
    ///
    /// # Errors
    /// [`FileError::UnknownName`] if it is none of them.
    pub fn of(file_name: &str) -> Result<Self, FileError> {
        let upper = file_name.to_ascii_uppercase();
        let matches = |kind: &Self| {
            let (stem, extension) = kind.name().split_at(kind.name().len() - ".DAT".len());
            let between = upper.strip_prefix(stem).and_then(|rest| rest.strip_suffix(extension));
            between.is_some_and(|between| !between.starts_with(|next: char| next.is_ascii_alphabetic()))
        };
        Self::ALL.iter().copied().find(matches).ok_or(FileError::UnknownName)
    }

    /// Whether a mod's file of this kind replaces the game's whole.
    pub fn replaces(self) -> bool {
        matches!(self, Self::Text | Self::Equip)
    }

    fn record_size(self) -> Option<usize> {
        match self {
            Self::Weapons => Some(21),
            Self::Ammo => Some(13),
            Self::Armor => Some(10),
            Self::Monsters => Some(25),
            Self::Equip => Some(60),
            Self::Ready => Some(9),
            Self::Text | Self::ModText => None,
        }
    }
}

/// What has been read so far. Everything is keyed by its shape, the number of its picture, and listed in that order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameFiles {
    weapons: Table,
    ammo: Table,
    armor: Table,
    monsters: Table,
    ready: Table,
    /// The records of EQUIP.DAT, which go by their place and not by a shape.
    outfits: Vec<Vec<u8>>,
    names: Names,
    mod_names: ModNames,
}

/// What [`GameFiles::load`] read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loaded {
    /// How many entries the file held.
    pub entries: usize,
    /// How many bytes followed them.
    pub ignored_bytes: u64,
}

impl GameFiles {
    /// Reads a file as Exult reads a mod: on top of any earlier one of its kind, or [in its place](FileKind::replaces).
    /// Like Exult, it ignores bytes after the last record.
    ///
    /// # Errors
    /// If the file is too large, cut short or of another kind. One whose length fits another kind exactly, or that is
    /// mostly spare bytes, is taken to be of another kind. Nothing changes then.
    pub fn load(&mut self, kind: FileKind, bytes: &[u8]) -> Result<Loaded, FileError> {
        let mut sizes = FileKind::ALL.iter().filter_map(|other| other.record_size());
        let fits_a_kind = sizes.any(|size| table::records(bytes, size).is_ok());
        match self.load_records(kind, bytes) {
            Err(FileError::Overlong { needed, found })
                if !fits_a_kind && found - needed <= needed.max(MOST_PADDING) =>
            {
                Ok(Loaded {
                    entries: self.load_records(kind, &bytes[..needed as usize])?,
                    ignored_bytes: found - needed,
                })
            }
            exact => exact.map(|entries| Loaded { entries, ignored_bytes: 0 }),
        }
    }

    fn load_records(&mut self, kind: FileKind, bytes: &[u8]) -> Result<usize, FileError> {
        let size = kind.record_size().unwrap_or_default();
        match kind {
            _ if bytes.len() > SIZE_LIMIT => Err(FileError::TooLarge),
            _ if bytes.is_empty() => Err(FileError::Empty),
            FileKind::Weapons => self.weapons.load(bytes, size),
            FileKind::Ammo => self.ammo.load(bytes, size),
            FileKind::Armor => self.armor.load(bytes, size),
            FileKind::Monsters => self.monsters.load(bytes, size),
            FileKind::Ready => self.ready.load(bytes, size),
            FileKind::Equip => {
                self.outfits = table::records(bytes, size)?.map(<[u8]>::to_vec).collect();
                Ok(self.outfits.len())
            }
            FileKind::Text => self.names.load(bytes),
            FileKind::ModText => self.mod_names.load(bytes),
        }
    }

    /// How many entries of this kind are held.
    pub fn count(&self, kind: FileKind) -> usize {
        match kind {
            FileKind::Weapons => self.weapons.count(),
            FileKind::Ammo => self.ammo.count(),
            FileKind::Armor => self.armor.count(),
            FileKind::Monsters => self.monsters.count(),
            FileKind::Ready => self.ready.count(),
            FileKind::Equip => self.outfits.len(),
            FileKind::Text => self.names.count(),
            FileKind::ModText => self.mod_names.count(),
        }
    }

    /// One file that [`load`](Self::load) turns into everything of this kind that is held.
    pub fn export(&self, kind: FileKind) -> Vec<u8> {
        match kind {
            FileKind::Weapons => self.weapons.export(),
            FileKind::Ammo => self.ammo.export(),
            FileKind::Armor => self.armor.export(),
            FileKind::Monsters => self.monsters.export(),
            FileKind::Ready => self.ready.export(),
            FileKind::Equip => table::framed(&self.outfits),
            FileKind::Text => self.names.export(),
            FileKind::ModText => self.mod_names.export(),
        }
    }

    /// The singular name of a shape, if TEXT.FLX or a mod gave it one. Several shapes may share a name.
    pub fn name(&self, shape: u16) -> Option<&str> {
        self.mod_names.get(shape).or_else(|| self.names.get(shape))
    }

    /// Every weapon, spell and creature attack.
    pub fn weapons(&self) -> Vec<(u16, Arms)> {
        self.weapons.iter().map(|(shape, record)| (shape, self.arms(shape, record))).collect()
    }

    /// Every kind of ammunition, which includes the flying form of some weapons and spells.
    pub fn ammo(&self) -> Vec<(u16, Ammo)> {
        self.ammo.iter().map(|(shape, record)| (shape, records::ammo(record))).collect()
    }

    /// Every piece of armor. The file does not say where it is worn.
    pub fn armor(&self) -> Vec<(u16, Armor)> {
        self.armor.iter().map(|(shape, record)| (shape, records::armor(record))).collect()
    }

    /// Every kind of creature.
    pub fn creatures(&self) -> Vec<(u16, Creature)> {
        let creature = |shape, record| {
            // The natural damage in MONSTERS.DAT never reaches Exult's roll, so it is not read.
            let bare_hands = Weapon { range: records::reach(record), ..Weapon::BARE_HANDS };
            let arms = self.weapon(shape).unwrap_or(Arms { weapon: bare_hands, ..Arms::default() });
            Creature { fighter: records::fighter(record), arms, usual: self.usual_weapon(record) }
        };
        self.monsters.iter().map(|(shape, record)| (shape, creature(shape, record))).collect()
    }

    /// The weapon of one shape, with its plain ammunition.
    pub fn weapon(&self, shape: u16) -> Option<Arms> {
        Some(self.arms(shape, self.weapons.get(shape)?))
    }

    /// Whether READY.DAT says that a shape takes both hands.
    pub fn is_two_handed(&self, shape: u16) -> Option<bool> {
        self.ready.get(shape).map(records::is_two_handed)
    }

    fn usual_weapon(&self, monster: &[u8]) -> UsualWeapon {
        let outfit = match records::outfit_number(monster).map(|number| self.outfits.get(number)) {
            Some(None) => return UsualWeapon::Needs(FileKind::Equip),
            _ if self.weapons.count() == 0 => return UsualWeapon::Needs(FileKind::Weapons),
            None => return UsualWeapon::Own,
            Some(Some(outfit)) => outfit,
        };
        let hurts = |arms: &Arms| arms.weapon.damage > 0 && !arms.weapon.flags.contains(Flag::NoDamage);
        let usual = records::outfit(outfit).filter(|(_, percent)| *percent >= 50);
        let weapons = usual.filter_map(|(shape, percent)| Some((percent, shape, self.weapon(shape).filter(hurts)?)));
        let likeliest = weapons.max_by_key(|(percent, _, arms)| (*percent, arms.weapon.damage));
        likeliest.map_or(UsualWeapon::Own, |(_, shape, arms)| UsualWeapon::Carried(shape, arms))
    }

    fn arms(&self, shape: u16, record: &[u8]) -> Arms {
        records::arms(shape, record, &|shape| self.ammo.get(shape).map(records::ammo).unwrap_or_default())
    }
}
