//! Reads weapons, ammunition, armor and creatures from the player's own copy of the game.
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
mod names;
mod records;
mod table;

pub use error::FileError;
pub use records::{Armor, Arms, Creature};

use super::{Ammo, Weapon};
use crate::Named;
use names::Names;
use table::Table;

/// The most bytes that a file may have. The game's own have well under 100 KB.
pub const SIZE_LIMIT: usize = 4 << 20;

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

    fn record_size(self) -> Option<usize> {
        match self {
            Self::Weapons => Some(21),
            Self::Ammo => Some(13),
            Self::Armor => Some(10),
            Self::Monsters => Some(25),
            Self::Text => None,
        }
    }
}

/// What has been read so far. Everything is keyed by its shape, the number of its picture, and listed in that order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameFiles {
    /// One for each of the `.DAT` files, in the order of [`FileKind`].
    tables: [Table; 4],
    names: Names,
}

impl GameFiles {
    /// Reads a file on top of any earlier one of its kind, as Exult reads a mod. Returns how many entries it held.
    ///
    /// # Errors
    /// If the file is too large, cut short or of another kind. Nothing changes then.
    pub fn load(&mut self, kind: FileKind, bytes: &[u8]) -> Result<usize, FileError> {
        match kind.record_size() {
            _ if bytes.len() > SIZE_LIMIT => Err(FileError::TooLarge),
            _ if bytes.is_empty() => Err(FileError::Empty),
            Some(size) => self.tables[kind as usize].load(bytes, size),
            None => self.names.load(bytes),
        }
    }

    /// How many entries of this kind are held.
    pub fn count(&self, kind: FileKind) -> usize {
        self.tables.get(kind as usize).map_or_else(|| self.names.count(), Table::count)
    }

    /// One file that [`load`](Self::load) turns into everything of this kind that is held.
    pub fn export(&self, kind: FileKind) -> Vec<u8> {
        self.tables.get(kind as usize).map_or_else(|| self.names.export(), Table::export)
    }

    /// The singular name of a shape, if TEXT.FLX gave it one. Several shapes may share a name.
    pub fn name(&self, shape: u16) -> Option<&str> {
        self.names.get(shape)
    }

    /// Every weapon, spell and creature attack.
    pub fn weapons(&self) -> Vec<(u16, Arms)> {
        self.table(FileKind::Weapons).iter().map(|(shape, record)| (shape, self.arms(shape, record))).collect()
    }

    /// Every kind of ammunition, which includes the flying form of some weapons and spells.
    pub fn ammo(&self) -> Vec<(u16, Ammo)> {
        self.table(FileKind::Ammo).iter().map(|(shape, record)| (shape, records::ammo(record))).collect()
    }

    /// Every piece of armor. The file does not say where it is worn.
    pub fn armor(&self) -> Vec<(u16, Armor)> {
        self.table(FileKind::Armor).iter().map(|(shape, record)| (shape, records::armor(record))).collect()
    }

    /// Every kind of creature.
    pub fn creatures(&self) -> Vec<(u16, Creature)> {
        let creature = |shape, record| {
            // The natural damage in MONSTERS.DAT never reaches Exult's roll, so it is not read.
            let bare_hands = Weapon { range: records::reach(record), ..Weapon::BARE_HANDS };
            let arms = match self.table(FileKind::Weapons).get(shape) {
                Some(own) => self.arms(shape, own),
                None => Arms { weapon: bare_hands, ammo: Ammo::default() },
            };
            Creature { fighter: records::fighter(record), arms }
        };
        self.table(FileKind::Monsters).iter().map(|(shape, record)| (shape, creature(shape, record))).collect()
    }

    fn arms(&self, shape: u16, record: &[u8]) -> Arms {
        records::arms(shape, record, &|shape| {
            self.table(FileKind::Ammo).get(shape).map(records::ammo).unwrap_or_default()
        })
    }

    fn table(&self, kind: FileKind) -> &Table {
        &self.tables[kind as usize]
    }
}
