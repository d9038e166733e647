//! The frame that the `.DAT` files share: a count, then records of one size that start with a shape.
//!
//! Source: Exult, `shapes/data_utils.h`.

use std::cmp::Ordering;
use std::slice::ChunksExact;

use super::FileError;

/// As the count, it says that a 16-bit count follows. As a record's last byte, it deletes the shape's entry.
const ESCAPE: u8 = 0xff;

/// Whole records, sorted by shape.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Table(Vec<Vec<u8>>);

impl Table {
    pub(super) fn load(&mut self, bytes: &[u8], record_size: usize) -> Result<usize, FileError> {
        let records = records(bytes, record_size)?;
        let count = records.len();
        for record in records {
            match (self.find(shape(record)), record.ends_with(&[ESCAPE])) {
                (Ok(place), true) => drop(self.0.remove(place)),
                (Ok(place), false) => self.0[place] = record.to_vec(),
                (Err(place), false) if self.0.len() < usize::from(u16::MAX) => self.0.insert(place, record.to_vec()),
                (Err(_), _) => {}
            }
        }
        Ok(count)
    }

    pub(super) fn export(&self) -> Vec<u8> {
        framed(&self.0)
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn get(&self, shape: u16) -> Option<&[u8]> {
        self.find(shape).ok().map(|place| &self.0[place][..])
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (u16, &[u8])> {
        self.0.iter().map(|record| (shape(record), &record[..]))
    }

    fn find(&self, wanted: u16) -> Result<usize, usize> {
        self.0.binary_search_by_key(&wanted, |record| shape(record))
    }
}

/// The records of a file whose length fits its count exactly.
pub(super) fn records(bytes: &[u8], record_size: usize) -> Result<ChunksExact<'_, u8>, FileError> {
    let found = bytes.len() as u64;
    let (count, header) = match *bytes {
        [ESCAPE, low, high, ..] => (usize::from(u16::from_le_bytes([low, high])), 3),
        [ESCAPE, ..] | [] => return Err(FileError::Cut { needed: 3, found }),
        [count, ..] => (usize::from(count), 1),
    };
    let needed = (header + count * record_size) as u64;
    match found.cmp(&needed) {
        Ordering::Less => Err(FileError::Cut { needed, found }),
        Ordering::Greater => Err(FileError::Overlong { needed, found }),
        Ordering::Equal => Ok(bytes[header..].chunks_exact(record_size)),
    }
}

/// The file that holds these records.
pub(super) fn framed(records: &[Vec<u8>]) -> Vec<u8> {
    let [low, high] = (records.len() as u16).to_le_bytes();
    [vec![ESCAPE, low, high], records.concat()].concat()
}

fn shape(record: &[u8]) -> u16 {
    u16::from_le_bytes([record[0], record[1]])
}
