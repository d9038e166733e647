//! The format of saved builds. The browser's store and an exported file are the same JSON: see `docs/links.md`.

use endroll_calculators::format;
use endroll_calculators::tools::saved::{Entry, Saved};

use crate::browser::json::Json;

const FORMAT: &str = "endroll-saved";
/// Raise it only with a migration from the version before.
const VERSION: f64 = 1.0;

/// An error completes the sentence "It …".
pub fn read(bytes: &[u8]) -> Result<Saved, String> {
    let file = Json::parse(&decode(bytes)).ok_or("is damaged: it is not valid JSON")?;
    let version = file.number("version").filter(|_| file.text("format").as_deref() == Some(FORMAT));
    match version {
        Some(VERSION) => {
            entries(&file).map(|entries| Saved { entries }).ok_or_else(|| "is damaged: an entry is incomplete".into())
        }
        Some(version @ VERSION..) => Err(format!("is of version {}, from a newer Endroll", format::number(version))),
        _ => Err("is not a list of Endroll's saved builds".to_owned()),
    }
}

pub fn write(saved: &Saved) -> String {
    let entry = |Entry { kind, name, link }: &Entry| {
        Json::object(&[("kind", kind.into()), ("name", name.into()), ("link", link.into())])
    };
    let entries = Json::list(saved.entries.iter().map(entry).collect());
    Json::write(&Json::object(&[("format", FORMAT.into()), ("version", VERSION.into()), ("entries", entries)]))
}

fn entries(file: &Json) -> Option<Vec<Entry>> {
    let entry =
        |entry: &Json| Some(Entry { kind: entry.text("kind")?, name: entry.text("name")?, link: entry.text("link")? });
    file.items("entries")?.iter().map(entry).collect()
}

/// Notepad may add a byte-order mark, or save as UTF-16.
fn decode(bytes: &[u8]) -> String {
    let utf_16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>())
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}
