//! From an address to a [`Link`].

use percent_encoding::percent_decode_str;

use super::{BUILD_LETTERS, BUILD_PREFIXES, LONGEST_LINK, Link, Study, VERSION};
use crate::field::{FieldSpec, Kind, number};
use crate::format::quoted;
use crate::page::{Game, Page, pages_of};

/// What an address asks for. All that comes before its `#` is ignored.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    About,
    /// A page with no keys at all, which opens the player's character or an example.
    Bare(&'static Page),
    Link(Link, Vec<LeftOut>),
    Refused(Refusal),
}

/// A key that could not be read. The rest of the link applies.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    /// The field that the key names, if any.
    pub field: Option<&'static FieldSpec>,
    pub sentence: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// For programs: `too_long`, `unknown_page` or `newer_version`.
    pub code: &'static str,
    pub sentence: String,
}

impl Route {
    /// The page that it opens, if any.
    pub fn page(&self) -> Option<&'static Page> {
        match self {
            Self::Bare(page) => Some(page),
            Self::Link(link, _) => Some(link.page),
            _ => None,
        }
    }

    pub fn parse(address: &str, games: &'static [&'static Game]) -> Self {
        if address.len() > LONGEST_LINK {
            return refused("too_long", format!("This link is longer than the limit of {} KB.", LONGEST_LINK / 1024));
        }
        let (path, keys) = &path_and_keys(address);
        let front = games.iter().find(|game| game.id.eq_ignore_ascii_case(path)).map(|game| game.front);
        match pages_of(games).find(|page| page.route.eq_ignore_ascii_case(path)).or(front) {
            Some(page) if keys.is_empty() => Self::Bare(page),
            Some(page) => open(page, keys),
            None if path.is_empty() => Self::Home,
            None if path == "about" => Self::About,
            None => refused("unknown_page", format!("There is no page called {}.", quoted(path))),
        }
    }
}

/// The route that an address names, and what follows its `?`.
pub fn path_and_keys(address: &str) -> (String, String) {
    let address = address.split_once('#').map_or(address, |(_, from_hash)| from_hash);
    // Some chat apps encode all that follows the `#` once more.
    let is_encoded = address.starts_with("%2F") || address.starts_with("%2f");
    let address = if is_encoded { percent_decode_str(address).decode_utf8_lossy() } else { address.into() };
    let (path, keys) = address.split_once('?').unwrap_or((&address, ""));
    (without_closing_marks(path).trim_matches('/').to_owned(), keys.to_owned())
}

fn refused(code: &'static str, sentence: String) -> Route {
    Route::Refused(Refusal { code, sentence })
}

fn open(page: &'static Page, keys: &str) -> Route {
    let version = pairs(keys).into_iter().find(|(key, _)| key == "v").and_then(|(_, text)| number::plain(text.trim()));
    if let Some(newer) = version.filter(|version| version.is_finite() && *version > VERSION.into()) {
        let sentence =
            format!("This link is of version {newer}, from a newer Endroll. This copy reads version {VERSION}.");
        return refused("newer_version", sentence);
    }
    let (link, left_out) = Link::read(page, keys);
    Route::Link(link, left_out)
}

/// A link in a sentence takes the sentence's last marks with it.
fn without_closing_marks(text: &str) -> &str {
    text.trim_end_matches([')', ']', '.', ',', ';', ':', '!'])
}

/// Decoded, and with only the last of each key.
fn pairs(keys: &str) -> Vec<(String, String)> {
    // Forums and wikis write `&` as HTML does.
    let keys = ["&amp;", "&#38;", "&#038;", "&#x26;"].iter().fold(keys.to_owned(), |keys, it| keys.replace(it, "&"));
    let mut pairs: Vec<(String, String)> = Vec::new();
    for (key, text) in form_urlencoded::parse(keys.as_bytes()) {
        pairs.retain(|(earlier, _)| *earlier != key);
        pairs.push((key.into_owned(), text.into_owned()));
    }
    pairs
}

impl Link {
    /// The link at this address, if it leads to a page of these games. A bare route gives the page's first example.
    pub fn parse(address: &str, games: &'static [&'static Game]) -> Option<Self> {
        match Route::parse(address, games) {
            Route::Bare(page) => Some(Self::opening(page)),
            Route::Link(link, _) => Some(link),
            Route::Home | Route::About | Route::Refused(_) => None,
        }
    }

    /// What a newcomer sees first on a page.
    pub fn opening(page: &'static Page) -> Self {
        page.examples.first().map_or_else(|| Self::blank(page), |example| Self::example(page, example))
    }

    /// Reads what follows the `?`.
    pub fn read(page: &'static Page, keys: &str) -> (Self, Vec<LeftOut>) {
        let (mut link, mut left_out) = (Self::new(page), Vec::new());
        let pairs = pairs(keys);
        for (place, (key, text)) in pairs.iter().enumerate() {
            let is_name = field_of(page, key).is_some_and(|(_, field)| matches!(field.kind, Kind::Text));
            let trimmed = without_closing_marks(text);
            let text = if place + 1 == pairs.len() && !is_name && !trimmed.is_empty() { trimmed } else { text };
            if let Err(cause) = link.read_key(key, text) {
                let field = field_of(page, key).map(|(_, field)| field);
                left_out.push(LeftOut { field, sentence: format!("Left out {}. {cause}", quoted(key)) });
            }
        }
        (link, left_out)
    }

    fn read_key(&mut self, key: &str, text: &str) -> Result<(), String> {
        if let Some((build, field)) = field_of(self.page, key) {
            for (field, value) in field.parse_all(text)? {
                match build {
                    0 => self.first.set(field, value),
                    _ => self.set_difference(build, field, value),
                }
            }
            return Ok(());
        }
        let text = text.trim();
        match key {
            "v" if text.parse() == Ok(VERSION) => {}
            "v" => {
                return Err(format!(
                    "{} is not a link version, so the link is read as version {VERSION}.",
                    quoted(text)
                ));
            }
            "builds" => {
                let count = text.parse().ok().filter(|count| (1..=BUILD_PREFIXES.len()).contains(count));
                self.have_builds(count.ok_or_else(|| format!("{} is not a number from 1 to 4.", quoted(text)))?);
            }
            "show" => {
                let build = BUILD_LETTERS.iter().position(|letter| letter.eq_ignore_ascii_case(text));
                self.shown = build.ok_or_else(|| format!("{} is not a, b, c or d.", quoted(text)))?;
                self.have_builds(self.shown + 1);
            }
            "own_targets" => self.own_targets = is_on(text),
            "embed" => self.embed = is_on(text),
            "section" => text.clone_into(&mut self.section),
            _ if Study::KEYS.contains(&key) => self.study.read(self.page, key, text)?,
            _ => return Err("This calculator has no such key.".to_owned()),
        }
        Ok(())
    }
}

pub(super) fn is_on(text: &str) -> bool {
    !matches!(text, "" | "0")
}

/// The build and the field that a key such as `b.str` names.
fn field_of(page: &Page, key: &str) -> Option<(usize, &'static FieldSpec)> {
    let build = BUILD_PREFIXES.iter().rposition(|prefix| key.starts_with(prefix))?;
    Some((build, page.field(&key[BUILD_PREFIXES[build].len()..])?))
}
