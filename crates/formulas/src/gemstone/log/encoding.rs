//! Tells UTF-8, UTF-16 and Windows-1252 apart.

/// Bytes 0x80 to 0x9F. The rest of Windows-1252 is Unicode's first 256 characters.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// `None` where the bytes are UTF-8 already.
pub(super) fn to_utf8(bytes: &[u8]) -> Option<String> {
    match utf16_order(bytes) {
        Some(unit) => Some(from_utf16(bytes, unit)),
        None => std::str::from_utf8(bytes).is_err().then(|| from_mixed(bytes)),
    }
}

/// Without a byte order mark, UTF-16 shows itself by the zero in every second byte of English text.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let start = &bytes[..bytes.len().min(1024)];
    let mostly_zero =
        |offset| 4 * start.iter().skip(offset).step_by(2).filter(|byte| **byte == 0).count() > start.len();
    match (bytes, mostly_zero(0), mostly_zero(1)) {
        ([0xFF, 0xFE, ..], ..) | (_, false, true) => Some(u16::from_le_bytes),
        ([0xFE, 0xFF, ..], ..) | (_, true, false) => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    let mut text = String::with_capacity(bytes.len() / 2);
    text.extend(char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)));
    text
}

/// Whatever is not UTF-8 is Windows-1252, so a log joined from files of both kinds reads too.
fn from_mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x80..=0x9F => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or(' '),
            _ => char::from(byte),
        }));
    }
    text
}
