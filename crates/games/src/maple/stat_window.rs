//! Reads numbers as the game's stat window prints them.

use endroll_formulas::maple::gear::Stat;
use endroll_model::field::Changes;

use super::character::{WINDOW_MIN, gear_part};
use super::gear::ap;

/// What stands between the ends of a range, on Western and East Asian keyboards.
const RANGE_MARKS: [char; 6] = ['~', '～', '〜', '∼', '-', '–'];

/// The two ends of `505 ~ 894`.
fn ends(text: &str) -> Option<(&str, &str)> {
    text.trim().split_once(RANGE_MARKS).filter(|(low, top)| low.starts_with(char::is_numeric) && !top.is_empty())
}

/// A range whose bottom cannot be read stays whole, and so is refused.
pub(super) fn top_of_range(text: &str) -> String {
    ends(text).filter(|(low, _)| WINDOW_MIN.parse(low).is_ok()).map_or(text, |(_, top)| top).to_owned()
}

pub(super) fn bottom_of_range(text: &str) -> Changes {
    Vec::from_iter(ends(text).and_then(|(low, _)| Some((&WINDOW_MIN.spec, WINDOW_MIN.parse(low).ok()?))))
}

/// The three numbers of `160 (35+125)`, if they add up.
fn parts(text: &str) -> Option<[u16; 3]> {
    let (total, rest) = text.trim().split_once(['(', '（'])?;
    // A link that ends in a bracket loses it.
    let (base, gear) = rest.trim_end_matches([')', '）']).split_once(['+', '＋'])?;
    let [total, base, gear] = [total, base, gear].map(|part| part.trim().parse::<u16>().ok());
    let (total, base, gear) = (total?, base?, gear?);
    (base.checked_add(gear) == Some(total)).then_some([total, base, gear])
}

pub(super) fn total_of_stat(text: &str) -> String {
    parts(text).map_or_else(|| text.to_owned(), |[total, ..]| total.to_string())
}

pub(super) fn parts_of_stat(stat: Stat, text: &str) -> Changes {
    let changes = |[_, base, gear]: [u16; 3]| vec![ap(stat).to(u32::from(base)), gear_part(stat).to(u32::from(gear))];
    parts(text).map(changes).unwrap_or_default()
}
