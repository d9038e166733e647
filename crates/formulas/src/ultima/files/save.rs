//! An Exult save: an 80-byte title and a zip archive or, in old ones, a Flex archive. Source: Exult, `gamedat.cc`.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::{FileError, SIZE_LIMIT, Save, names};
use crate::ultima::tables::Game;

/// Each entry of a Flex save starts with a file name of this length.
const NAME_LENGTH: usize = 13;
/// With Exult's `save_compression_level` at 2, this one entry of the zip holds the other files.
const BUNDLE: &str = "GAMEDAT";
/// A save holds a few hundred files.
const MOST_ENTRIES: usize = 10_000;

impl Save {
    /// Reads a save such as `exult01bg.sav`, or a mod's `initgame.dat`. It needs the feature `ultima-saves`.
    ///
    /// # Errors
    /// If it is damaged, of another kind, or over [`SIZE_LIMIT`] before or after unpacking.
    pub fn from_archive(bytes: &[u8]) -> Result<Self, FileError> {
        match bytes.len() {
            0 => return Err(FileError::Empty),
            length if length > SIZE_LIMIT => return Err(FileError::TooLarge),
            _ => {}
        }
        let characters = unpack(bytes, "npc.dat")?.ok_or(FileError::NoCharacters)?;
        let identity = unpack(bytes, "identity")?.unwrap_or_default();
        let is_any = |names: [&str; 2]| names.iter().any(|name| identity.starts_with(name.as_bytes()));
        let black_gate = is_any(["ULTIMA7", "FORGE"]).then_some(Game::BlackGate);
        let serpent_isle = is_any(["SERPENT ISLE", "SILVER SEED"]).then_some(Game::SerpentIsle);
        Self::from_npc_dat(&characters, black_gate.or(serpent_isle))
    }
}

fn unpack(save: &[u8], name: &str) -> Result<Option<Vec<u8>>, FileError> {
    if let Ok(entries) = names::entries(save, MOST_ENTRIES) {
        let is_named = |stored: &[u8]| stored[..name.len()].eq_ignore_ascii_case(name.as_bytes());
        let mut files = entries.into_iter().filter_map(|entry| entry.split_at_checked(NAME_LENGTH));
        return Ok(files.find(|(stored, _)| is_named(stored)).map(|(_, contents)| contents.to_vec()));
    }
    let mut archive = ZipArchive::new(Cursor::new(save)).map_err(|_| FileError::NotASave)?;
    match read(&mut archive, name)? {
        None => Ok(read(&mut archive, BUNDLE)?.map(|bundle| unbundle(&bundle, name)).transpose()?.flatten()),
        found => Ok(found),
    }
}

fn read(archive: &mut ZipArchive<Cursor<&[u8]>>, name: &str) -> Result<Option<Vec<u8>>, FileError> {
    let file = match archive.by_name(name) {
        Err(ZipError::FileNotFound) => return Ok(None),
        found => found.map_err(|_| FileError::NotASave)?,
    };
    // The size that the archive states may be false, so the reading itself is limited.
    let mut contents = Vec::new();
    file.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut contents).map_err(|_| FileError::NotASave)?;
    if contents.len() > SIZE_LIMIT { Err(FileError::TooLargeUnpacked) } else { Ok(Some(contents)) }
}

/// Each file of the bundle is a name of 12 bytes, a size of 4 and its contents. An empty name ends it.
fn unbundle(mut bundle: &[u8], name: &str) -> Result<Option<Vec<u8>>, FileError> {
    while let Some((stored, rest)) = bundle.split_first_chunk::<12>().filter(|(stored, _)| stored[0] != 0) {
        let (size, rest) = rest.split_first_chunk().ok_or(FileError::NotASave)?;
        let (contents, rest) = rest.split_at_checked(u32::from_le_bytes(*size) as usize).ok_or(FileError::NotASave)?;
        if stored[..name.len()].eq_ignore_ascii_case(name.as_bytes()) {
            return Ok(Some(contents.to_vec()));
        }
        bundle = rest;
    }
    Ok(None)
}
