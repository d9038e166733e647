//! A pasted list of damage numbers.

use endroll_model::field::{Range, number};

const ANY_DAMAGE: Range = Range { min: 0.0, max: 1e12, places: 0 };

#[derive(Debug, Default, PartialEq)]
pub struct HitList {
    pub hits: Vec<i64>,
    pub misses: usize,
    pub unread: Vec<String>,
    /// The first column only counted the rows, and was left out.
    pub has_row_numbers: bool,
}

/// `highest` is the most damage expected. It tells `1,234` (one hit) from `120,135` (two).
pub fn read(text: &str, highest: i64) -> HitList {
    let rows = without_row_numbers(text);
    let mut pasted = HitList { has_row_numbers: rows.is_some(), ..HitList::default() };
    for word in rows.unwrap_or(vec![text]).iter().flat_map(|row| row.split(ends_list_item)).map(without_marks) {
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

/// The rest of each line, if the lines under any heading start with numbers that count up by one.
fn without_row_numbers(text: &str) -> Option<Vec<&str>> {
    let lines = text.trim_start_matches('\u{FEFF}').split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let mut lines = lines.peekable();
    let heading = lines.next_if(|line| !line.contains(|letter: char| letter.is_ascii_digit()));
    let rows: Vec<(u32, &str)> = lines.map(split_row_number).collect::<Option<_>>()?;
    let counts_up = rows.len() > 1 && rows.windows(2).all(|pair| pair[1].0.checked_sub(pair[0].0) == Some(1));
    counts_up.then(|| heading.into_iter().chain(rows.iter().map(|(_, rest)| *rest)).collect())
}

/// `2) 1220` is row 2, and so is `2,1220`. `2,220` is a number.
fn split_row_number(line: &str) -> Option<(u32, &str)> {
    let starts_with_thousands = |rest: &str| rest.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let at_comma = || line.split_once(',').filter(|(first, rest)| first.len() <= 3 && !starts_with_thousands(rest));
    let (first, rest) = line.split_once(ends_list_item).or_else(at_comma)?;
    Some((without_marks(first.trim_end_matches([')', ':', ','])).parse().ok()?, rest))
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
