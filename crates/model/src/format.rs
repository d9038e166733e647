//! Numbers as people read them: never NaN, infinity or -0, and never 0% or 100% for a chance that is not certain.

/// With thousands separators and at most `places` decimals.
pub fn decimal(value: f64, places: usize) -> String {
    if !value.is_finite() {
        return "—".to_owned();
    }
    // Most numbers are whole, and an integer is written many times quicker than a float.
    let as_integer = value.abs() as u32;
    let digits =
        if f64::from(as_integer) == value.abs() { as_integer.to_string() } else { format!("{:.places$}", value.abs()) };
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let mut text = String::new();
    if value < 0.0 && (whole != "0" || !fraction.is_empty()) {
        text.push('−');
    }
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    if !fraction.is_empty() {
        text.push('.');
        text.push_str(fraction);
    }
    text
}

pub fn whole(value: i64) -> String {
    decimal(value as f64, 0)
}

/// With as many decimals as its size deserves.
pub fn number(value: f64) -> String {
    let places = match value.abs() {
        10_000.0.. => 0,
        100.0.. => 1,
        1.0.. => 2,
        0.01.. => 3,
        0.001.. => 4,
        _ => 6,
    };
    decimal(value, places)
}

/// Rounded to three significant digits, for an estimate.
pub fn three_digits(value: f64) -> f64 {
    let unit = 10f64.powf(value.abs().log10().floor() - 2.0);
    if unit.is_normal() { (value / unit).round() * unit } else { value }
}

/// An estimate, with no more digits than it deserves: "267,000".
pub fn estimate(value: f64) -> String {
    number(three_digits(value))
}

/// With a plus sign when it is above 0.
pub fn signed(value: f64) -> String {
    let text = number(value);
    if value > 0.0 && text != "0" { format!("+{text}") } else { text }
}

/// "10–54", "−5 to 20", or one number where both ends read the same.
pub fn range(low: f64, high: f64) -> String {
    match (number(low), number(high)) {
        (from, to) if from == to => from,
        (from, to) if low < 0.0 => format!("{from} to {to}"),
        (from, to) => format!("{from}–{to}"),
    }
}

pub fn whole_range(low: i64, high: i64) -> String {
    range(low as f64, high as f64)
}

pub fn chance(chance: f64) -> String {
    match chance * 100.0 {
        _ if chance <= 0.0 => "0%".to_owned(),
        _ if chance >= 1.0 => "100%".to_owned(),
        ..0.01 => "<0.01%".to_owned(),
        percent @ (..1.0 | 99.0..=99.99) => format!("{}%", decimal(percent, 2)),
        percent @ ..99.0 => format!("{}%", decimal(percent, 1)),
        _ => ">99.99%".to_owned(),
    }
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..120.0 => format!("{} s", decimal(seconds, 2)),
        ..7_200.0 => format!("{} min", decimal(seconds / 60.0, 1)),
        ..172_800.0 => format!("{} h", decimal(seconds / 3_600.0, 1)),
        _ => format!("{} days", decimal(seconds / 86_400.0, usize::from(seconds < 8_640_000.0))),
    }
}

/// Short enough for an axis: 80k, 2.1b.
pub fn compact(value: f64) -> String {
    match value.abs() {
        1e9.. => format!("{}b", decimal(value / 1e9, 3)),
        1e6.. => format!("{}m", decimal(value / 1e6, 3)),
        1e4.. => format!("{}k", decimal(value / 1e3, 2)),
        _ => number(value),
    }
}

/// "1 attack", "3 attacks".
pub fn count(amount: f64, noun: &str) -> String {
    let text = number(amount);
    let ending = if text == "1" { "" } else { "s" };
    format!("{text} {noun}{ending}")
}

/// A name at the head of a cell or a list: "cave troll" gains a capital.
pub fn capitalized(name: &str) -> String {
    let mut text = name.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A label inside a sentence: "Chance to hit" loses its capital, and "UAF" and "AvD" keep theirs.
pub fn mid_sentence(label: &str) -> String {
    let mut text = label.to_owned();
    let first_word = label.split([' ', '-']).next().unwrap_or_default();
    let is_abbreviation = first_word.bytes().skip(1).any(|letter| letter.is_ascii_uppercase());
    if label.starts_with("A ") || !is_abbreviation && label.as_bytes().get(1).is_some_and(u8::is_ascii_lowercase) {
        text[..1].make_ascii_lowercase();
    }
    text
}

/// Somebody's text inside a message, cut short if it is long.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

/// A share as a signed percent, with no false precision: "+4%", "−0.3%".
pub fn signed_percent(share: f64) -> String {
    match share * 100.0 {
        0.05.. => format!("+{}", percent(share)),
        ..=-0.05 => format!("−{}", percent(-share)),
        _ => "≈0%".to_owned(),
    }
}

/// A share above 0 as a percent, with no false precision: "12%", "4.2%", "<0.1%".
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        ..0.05 => "<0.1%".to_owned(),
        percent => format!("{}%", decimal(percent, usize::from(percent < 10.0))),
    }
}

/// "A", "A and B", "A, B and C".
pub fn listed(items: &[String]) -> String {
    match items {
        [before @ .., last] if !before.is_empty() => format!("{} and {last}", before.join(", ")),
        _ => items.concat(),
    }
}

/// As [`listed`], but cut short: "A, B, C and 7 more".
pub fn first_few(mut items: Vec<String>) -> String {
    const MOST_NAMED: usize = 3;
    if items.len() > MOST_NAMED + 1 {
        let more = items.split_off(MOST_NAMED).len();
        items.push(format!("{more} more"));
    }
    listed(&items)
}
