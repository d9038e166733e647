//! TEXT.FLX, a Flex archive whose first entries name the shapes. Source: Exult, `files/Flex.cc` and `objs/objnames.cc`.

use super::FileError;

const SIGNATURE: [u8; 4] = [0x00, 0x1a, 0xff, 0xff];
const SIGNATURE_AT: usize = 0x50;
const COUNT_AT: usize = 0x54;
const INDEX_AT: usize = 0x80;
/// Later entries are the game's messages.
const SHAPES: usize = 1024;
/// Every entry may point at the same megabytes, so each is cut well above any real name.
const LONGEST_ENTRY: usize = 80;

/// The name of each shape, up to the last that has one. Empty where there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Names(Vec<String>);

impl Names {
    /// A mod's file replaces the game's whole.
    pub(super) fn load(&mut self, bytes: &[u8]) -> Result<usize, FileError> {
        self.0 = entries(bytes, SHAPES)?.into_iter().map(singular).collect();
        self.0.truncate(self.0.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1));
        Ok(self.count())
    }

    pub(super) fn export(&self) -> Vec<u8> {
        let mut bytes = vec![0; INDEX_AT + 8 * self.0.len()];
        let put = |bytes: &mut [u8], at: usize, number: usize| {
            bytes[at..at + 4].copy_from_slice(&(number as u32).to_le_bytes());
        };
        bytes[SIGNATURE_AT..COUNT_AT].copy_from_slice(&SIGNATURE);
        put(&mut bytes, COUNT_AT, self.0.len());
        for (shape, name) in self.0.iter().enumerate() {
            let start = bytes.len();
            bytes.extend(name.chars().map(|letter| letter as u8));
            let length = bytes.len() - start;
            put(&mut bytes, INDEX_AT + 8 * shape, start);
            put(&mut bytes, INDEX_AT + 8 * shape + 4, length);
        }
        bytes
    }

    pub(super) fn count(&self) -> usize {
        self.0.iter().filter(|name| !name.is_empty()).count()
    }

    pub(super) fn get(&self, shape: u16) -> Option<&str> {
        self.0.get(usize::from(shape)).map(String::as_str).filter(|name| !name.is_empty())
    }
}

/// The first `most` entries of a Flex archive. All the others are checked too, so that a file cut anywhere is refused.
pub(super) fn entries(bytes: &[u8], most: usize) -> Result<Vec<&[u8]>, FileError> {
    let found = bytes.len() as u64;
    let span = |start: u64, length: u64| match start + length {
        needed if needed > found => Err(FileError::Cut { needed, found }),
        end => Ok(&bytes[start as usize..end as usize]),
    };
    let number = |bytes: &[u8]| u64::from(u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]));

    let header = span(0, INDEX_AT as u64)?;
    if header[SIGNATURE_AT..COUNT_AT] != SIGNATURE {
        return Err(FileError::NotFlex);
    }
    let mut entries = Vec::new();
    for place in span(INDEX_AT as u64, 8 * number(&header[COUNT_AT..]))?.chunks_exact(8) {
        let entry = match number(place) {
            0 => &[],
            start => span(start, number(&place[4..]))?,
        };
        if entries.len() < most {
            entries.push(entry);
        }
    }
    Ok(entries)
}

/// A name with slashes is prefix, stem, singular ending and plural ending: `/kni/fe/ves`.
pub(super) fn singular(entry: &[u8]) -> String {
    let letters = entry.iter().take(LONGEST_ENTRY).take_while(|&&byte| byte != 0).map(|&byte| char::from(byte));
    let text: String = letters.map(|letter| if letter.is_control() { '?' } else { letter }).collect();
    let mut parts = text.split('/');
    let mut part = || parts.next().unwrap_or_default();
    [part(), " ", part(), part()].concat().trim().to_owned()
}
