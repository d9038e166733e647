//! A pasted list of damage numbers.

use endroll_model::field::{Range, number};

const ANY_DAMAGE: Range = Range { min: 0.0, max: 1e12, places: 0 };

#[derive(Debug, Default, PartialEq)]
pub struct Pasted {
    pub hits: Vec<i64>,
    pub misses: usize,
    pub unread: Vec<String>,
}

/// `highest` is the most damage expected. It tells `1,234` (one hit) from `120,135` (two).
pub fn read(text: &str, highest: i64) -> Pasted {
    let mut pasted = Pasted::default();
    for word in text.split(ends_list_item).map(without_marks) {
        for item in split_at_commas(word, highest) {
            match number::parse(without_marks(&item), ANY_DAMAGE, "") {
                Ok(hit) => pasted.hits.push(hit as i64),
                Err(_) if without_marks(&item).eq_ignore_ascii_case("miss") => pasted.misses += 1,
                Err(_) => pasted.unread.push(item),
            }
        }
    }
    pasted
}

/// Without a spreadsheet's quotes, or the mark that ends a sentence.
fn without_marks(word: &str) -> &str {
    word.trim_matches(['"', '“', '”']).trim_end_matches(['.', '!'])
}

/// Whether a character separates the items of a list whatever stands around it, which a comma does not.
fn ends_list_item(letter: char) -> bool {
    letter.is_whitespace() && !is_number_space(letter) || matches!(letter, ';' | '，' | '、' | '；' | '\u{FEFF}')
}

/// The no-break and thin spaces that some locales put between thousands.
fn is_number_space(letter: char) -> bool {
    matches!(letter, '\u{A0}' | '\u{202F}' | '\u{2009}')
}

/// A comma is inside a number where three digits follow and the result is a believable hit.
fn split_at_commas(word: &str, highest: i64) -> Vec<String> {
    let parts: Vec<&str> = word.split(',').filter(|part| !part.is_empty()).collect();
    // No hit is written with leading zeros, and `1037,0` is how some spreadsheets write 1037.
    let has_decimal_comma = parts.len() == 2 && parts[1] == "0";
    if (has_decimal_comma || parts.iter().any(|part| part.starts_with("00")))
        && number::parse(word, ANY_DAMAGE, "").is_ok()
    {
        return vec![word.to_owned()];
    }
    let is_small_list = highest < 1000 && parts.len() > 2;
    let believable = if is_small_list { 0 } else { highest.saturating_mul(10).max(9_999) };
    let mut items: Vec<String> = Vec::new();
    let mut can_grow = false;
    for part in parts {
        let is_group = part.len() == 3 && part.bytes().all(|byte| byte.is_ascii_digit());
        let joined = items.last().filter(|_| can_grow && is_group).map(|last| format!("{last}{part}"));
        match joined.filter(|joined| joined.parse().is_ok_and(|hit: i64| hit <= believable)) {
            Some(joined) => {
                items.pop();
                items.push(joined);
            }
            None => {
                can_grow = part.len() <= 3 && !part.starts_with('0');
                items.push(part.to_owned());
            }
        }
    }
    items
}
