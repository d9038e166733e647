//! Numbers as people type them: `1,234`, `1 234`, `+25`, `−5`, `60%`, `1,5x`, `８０k`.

use super::Range;
use crate::format::{self, quoted};

enum Misread {
    NotANumber,
    Ambiguous(String),
    NotWhole,
    OutOfRange,
}

/// Reads one number. An error is a sentence that names the cause and the range.
pub fn parse(text: &str, range: Range, unit: &str) -> Result<f64, String> {
    read(text, range, unit).map_err(|misread| {
        let cause = match misread {
            Misread::NotANumber => "is not a number".to_owned(),
            Misread::Ambiguous(readings) => format!("could mean {readings}"),
            Misread::NotWhole => "is not a whole number".to_owned(),
            Misread::OutOfRange => "is out of range".to_owned(),
        };
        let kind = if range.places == 0 { "a whole number" } else { "a number" };
        let (min, max) = (format::decimal(range.min, 4), format::decimal(range.max, 4));
        format!("{} {cause}. Use {kind} from {min} to {max}.", quoted(text.trim()))
    })
}

fn read(text: &str, range: Range, unit: &str) -> Result<f64, Misread> {
    let plain: String = text.trim().chars().map(to_plain).collect();
    let plain = plain.strip_suffix(unit).unwrap_or(&plain).trim_end();
    let (sign, unsigned) = match plain.strip_prefix('-') {
        Some(rest) => (-1.0, rest),
        None => (1.0, plain.strip_prefix('+').unwrap_or(plain)),
    };
    let (digits, exponent) = [('k', 3), ('m', 6), ('b', 9)]
        .iter()
        .find_map(|&(suffix, exponent)| Some((unsigned.strip_suffix(suffix)?, exponent)))
        .unwrap_or((unsigned, 0));
    let digits = digits.trim();

    let value = |group: char, point: char| -> Option<f64> {
        let (whole, fraction) = digits.split_once(point).unwrap_or((digits, ""));
        let valid = (all_digits(whole) || is_grouped(whole, group) || is_grouped(whole, ' ')) && all_digits(fraction);
        valid.then(|| from_digits(&whole.replace([group, ' '], ""), fraction, exponent))?.map(|value| sign * value)
    };
    let check = |number: f64| match number {
        _ if !(range.min..=range.max).contains(&number) => Err(Misread::OutOfRange),
        _ if range.places == 0 && number.fract() != 0.0 => Err(Misread::NotWhole),
        _ => Ok(number + 0.0),
    };
    match (value(',', '.'), value('.', ',')) {
        (Some(english), Some(continental)) if english != continental && check(continental).is_ok() => {
            // Only one mark before three digits gets here: `1,234` or `1.234`.
            let (has_comma, is_whole) = (digits.contains(','), range.places == 0);
            match check(english) {
                Ok(number) if has_comma == is_whole || exponent > 0 => Ok(number),
                Err(_) if has_comma && !is_whole => Ok(continental),
                Err(misread) if has_comma => Err(misread),
                _ => Err(Misread::Ambiguous(format!("{english} or {continental}"))),
            }
        }
        (Some(number), _) | (None, Some(number)) => check(number),
        (None, None) => Err(Misread::NotANumber),
    }
}

/// `whole.fraction` × 10^`exponent`. Both parts are digits only, which keeps `1e3`, `inf` and `NaN` out.
fn from_digits(whole: &str, fraction: &str, exponent: i32) -> Option<f64> {
    format!("{whole}.{fraction}e{exponent}").parse().ok()
}

/// A number written plainly, such as a link's version.
pub(crate) fn plain(text: &str) -> Option<f64> {
    let (sign, unsigned) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    (all_digits(whole) && all_digits(fraction)).then(|| from_digits(whole, fraction, 0))?.map(|value| sign * value)
}

fn to_plain(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_OFFSET).unwrap_or(letter).to_ascii_lowercase(),
        '−' | '–' | '‑' => '-',
        '×' => 'x',
        '\'' | '’' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter.to_ascii_lowercase(),
    }
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_grouped(text: &str, mark: char) -> bool {
    let Some((first, rest)) = text.split_once(mark) else { return false };
    let leads = (1..=3).contains(&first.len()) && all_digits(first) && !first.starts_with('0');
    leads && rest.split(mark).all(|group| group.len() == 3 && all_digits(group))
}
