//! Reads numbers as the game's stat window prints them. Each gives the plain number, and what else the text tells.

use endroll_formulas::maple::Total;
use endroll_formulas::maple::gear::Stat;
use endroll_model::field::Changes;
use endroll_model::format;

use super::{ap, totals};

type Reading = Result<(String, Changes), String>;

/// What stands between the ends of a range, on Western and East Asian keyboards.
const RANGE_MARKS: [char; 6] = ['~', '～', '〜', '∼', '-', '–'];
const PLUS: [char; 2] = ['+', '＋'];
const MINUS: [char; 3] = ['-', '−', '－'];

/// Text in none of these forms goes on to the ordinary number reader, which says what is wrong with it.
fn plain(text: &str) -> Reading {
    Ok((text.to_owned(), Vec::new()))
}

fn number(text: &str) -> Option<i64> {
    Some(totals::WINDOW_MIN.parse(text).ok()??.number()? as i64)
}

/// `505 ~ 894`.
pub(super) fn range(text: &str) -> Reading {
    match text.trim().split_once(RANGE_MARKS).and_then(|(low, top)| Some((number(low)?, top))) {
        Some((low, top)) if !top.trim().is_empty() => Ok((top.to_owned(), vec![totals::WINDOW_MIN.to(low)])),
        _ => plain(text),
    }
}

/// `3100 / 8200`, of which the second is the full HP.
pub(super) fn full_hp(text: &str) -> Reading {
    let unbracketed = text.trim().trim_start_matches('[').trim_end_matches(']');
    match unbracketed.split_once(['/', '／']).and_then(|(now, full)| number(now).zip(number(full))) {
        Some((now, full)) if now > full => Err(format!("Your HP now, {now}, is above your full HP, {full}.")),
        Some((_, full)) => plain(&full.to_string()),
        None => plain(text),
    }
}

/// `412 (312+100)` or `205 (210-5)`.
pub(super) fn sum(text: &str) -> Reading {
    parts(text)?.map_or_else(|| plain(text), |[total, ..]| plain(&total.to_string()))
}

/// `160 (35+125)`, which gives the base stat too.
pub(super) fn stat(stat: Stat, text: &str) -> Reading {
    let Some([total, base, added]) = parts(text)? else { return plain(text) };
    let base = ap::base(stat).parse(&base.to_string())?;
    let gear = (totals::field(Total::gear_part(stat)), (added >= 0).then(|| added.into()));
    Ok((total.to_string(), vec![(ap::base(stat), base), gear]))
}

/// The total, the base and what is added to it, if the text has that form.
fn parts(text: &str) -> Result<Option<[i64; 3]>, String> {
    let read = || {
        let (total, rest) = text.trim().split_once(['(', '（'])?;
        // A link that ends in a bracket loses it.
        let rest = rest.trim_end_matches([')', '）']);
        let (sign, (base, added)) =
            rest.split_once(PLUS).map(|it| (1, it)).or(rest.split_once(MINUS).map(|it| (-1, it)))?;
        Some([number(total)?, number(base)?, sign * number(added)?])
    };
    match read() {
        Some([total, base, added]) if base + added != total => {
            let [total, sum, base] = [total, base + added, base].map(format::whole);
            let sign = if added < 0 { '−' } else { '+' };
            Err(format!("The sum is wrong: {base} {sign} {} is {sum}, not {total}.", format::whole(added.abs())))
        }
        parts => Ok(parts),
    }
}
