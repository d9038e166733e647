//! A mod's textmsg.txt, which names shapes in lines such as `0x460:bronze cutlass`. Source: Exult, `files/msgfile.cc`.

use std::collections::BTreeMap;

use super::FileError;
use super::names::singular;

const SECTION: &str = "%%section shapes";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ModNames(BTreeMap<u16, String>);

impl ModNames {
    pub(super) fn load(&mut self, bytes: &[u8]) -> Result<usize, FileError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        lines.find(|line| *line == SECTION.as_bytes()).ok_or(FileError::NoNames)?;
        let (mut next, mut count) = (0, 0);
        for line in lines.take_while(|line| !line.starts_with(b"%%")) {
            let Some(colon) = line.iter().position(|&byte| byte == b':') else { continue };
            // A line with no number follows on from the last.
            let Some(shape) = (if colon == 0 { Some(next) } else { number(&line[..colon]) }) else { continue };
            next = shape.saturating_add(1);
            let name = singular(&line[colon + 1..]);
            if !name.is_empty() {
                self.0.insert(shape, name);
                count += 1;
            }
        }
        Ok(count)
    }

    pub(super) fn export(&self) -> Vec<u8> {
        let lines: String = self.0.iter().map(|(shape, name)| format!("{shape}:{name}\n")).collect();
        format!("{SECTION}\n{lines}%%endsection\n").chars().map(|letter| letter as u8).collect()
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn get(&self, shape: u16) -> Option<&str> {
        self.0.get(&shape).map(String::as_str)
    }
}

fn number(digits: &[u8]) -> Option<u16> {
    let digits = str::from_utf8(digits).ok()?;
    digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| u16::from_str_radix(hex, 16)).ok()
}
