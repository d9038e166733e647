use std::fmt;

/// Why a file was not read. Its text follows the file's name: "WEAPONS.DAT is empty".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileError {
    /// The name is not that of a file that holds combat data.
    UnknownName,
    /// It is over [`SIZE_LIMIT`](super::SIZE_LIMIT).
    TooLarge,
    /// It has no bytes.
    Empty,
    /// It ends before the data that it announces.
    Cut {
        /// The bytes that it should have, at least.
        needed: u64,
        /// The bytes that it has.
        found: u64,
    },
    /// It goes on after the records that it announces. The format has no signature, so this is the only sign.
    Overlong {
        /// The bytes that it should have.
        needed: u64,
        /// The bytes that it has.
        found: u64,
    },
    /// It lacks the signature of a Flex archive.
    NotFlex,
    /// A textmsg.txt has no section of shape names.
    NoNames,
    /// A save is no archive that can be unpacked.
    NotASave,
    /// A save is an archive with no `npc.dat` in it.
    NoCharacters,
    /// A save's `npc.dat` would be over [`SIZE_LIMIT`](super::SIZE_LIMIT) once unpacked.
    TooLargeUnpacked,
    /// The records of `npc.dat` do not fill it exactly.
    DamagedCharacters,
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownName => {
                formatter.write_str("is not WEAPONS.DAT, AMMO.DAT, ARMOR.DAT, MONSTERS.DAT, EQUIP.DAT, READY.DAT, TEXT.FLX, textmsg.txt, npc.dat or an Exult save")
            }
            Self::TooLarge => write!(formatter, "is over the limit of {} MB", super::SIZE_LIMIT >> 20),
            Self::Empty => formatter.write_str("is empty"),
            Self::Cut { needed, found } => {
                write!(formatter, "is cut short, or is another kind of file: it needs {needed} bytes and has {found}")
            }
            Self::Overlong { needed, found } => {
                write!(
                    formatter,
                    "is another kind of file: its record count calls for {needed} bytes and it has {found}"
                )
            }
            Self::NoNames => formatter.write_str("has no item names: it lacks the line “%%section shapes”"),
            Self::NotASave => formatter.write_str("is damaged, or is not an Exult save: it cannot be unpacked"),
            Self::NoCharacters => formatter.write_str("is not an Exult save: it holds no npc.dat"),
            Self::TooLargeUnpacked => write!(formatter, "unpacks to more than the limit of {} MB", super::SIZE_LIMIT >> 20),
            Self::DamagedCharacters => formatter.write_str("is damaged, or was not written by Exult: its characters cannot be read"),
            Self::NotFlex => formatter.write_str("is another kind of file: it lacks the signature of a Flex archive"),
        }
    }
}

impl std::error::Error for FileError {}
