use super::{BUILD_NAMES, BUILD_PREFIXES, LONGEST_LINK, Link, Tools, VERSION};
use crate::CALCULATORS;
use crate::calculator::Calculator;
use crate::field::number;
use crate::format::quoted;
use crate::inputs::Changes;

/// What the part of an address from `#` on asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    About,
    /// With a sentence for each key that was dropped.
    Calculator(Link, Vec<String>),
    /// With a sentence that says why.
    Refused(String),
}

impl Route {
    pub fn parse(address: &str) -> Self {
        if address.len() > LONGEST_LINK {
            return Self::Refused(format!("This link is longer than the limit of {} KB.", LONGEST_LINK / 1024));
        }
        let address = address.strip_prefix('#').unwrap_or(address);
        let (path, keys) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_matches('/');
        // A game's name alone leads to its first page.
        let is_named = |route: &str| route.eq_ignore_ascii_case(path) || route.split('/').next() == Some(path);
        match CALCULATORS.iter().find(|calculator| is_named(calculator.route)) {
            Some(calculator) => open(calculator, keys),
            None if path.is_empty() => Self::Home,
            None if path == "about" => Self::About,
            None => Self::Refused(format!("There is no page called {}.", quoted(path))),
        }
    }
}

fn open(calculator: &'static Calculator, keys: &str) -> Route {
    let example = calculator.examples.first().filter(|_| keys.is_empty());
    let pairs = pairs(example.map_or(keys, |example| example.keys));
    let version = pairs.iter().find(|(key, _)| key == "v").and_then(|(_, text)| number::plain(text.trim()));
    if let Some(newer) = version.filter(|version| version.is_finite() && *version > VERSION.into()) {
        return Route::Refused(format!(
            "This link is of version {newer}, from a newer Endroll. This copy reads version {VERSION}."
        ));
    }
    let mut link = Link::new(calculator);
    let dropped = pairs.iter().filter_map(|(key, text)| {
        link.read_key(key, text).err().map(|cause| format!("Left out {}. {cause}", quoted(key)))
    });
    let dropped = dropped.collect();
    Route::Calculator(link, dropped)
}

/// Decoded, and with only the last of each key.
fn pairs(keys: &str) -> Vec<(String, String)> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    // Forums write `&` as `&amp;`.
    for (key, text) in form_urlencoded::parse(keys.replace("&amp;", "&").as_bytes()) {
        pairs.retain(|(earlier, _)| *earlier != key);
        pairs.push((key.into_owned(), text.into_owned()));
    }
    pairs
}

impl Link {
    /// The link at this address, if it leads to a calculator.
    pub fn parse(address: &str) -> Option<Self> {
        if let Route::Calculator(link, _) = Route::parse(address) { Some(link) } else { None }
    }

    /// Reads link keys of our own making. Tool keys take effect, and field keys come back as changes.
    pub fn take_keys(&mut self, keys: &str) -> Changes {
        let mut changes = Changes::new();
        for (key, text) in pairs(keys) {
            if let Some(field) = self.calculator.field(&key) {
                let Ok(value) = field.parse(&text) else { continue };
                // What a pick clears or brings goes first, so that it cannot undo another of these keys.
                let mut side_effects = field.changes(&self.first, value);
                changes.extend(side_effects.pop());
                changes.splice(..0, side_effects);
            } else if Tools::KEYS.contains(&key.as_str()) {
                self.tools.read(self.calculator, &key, &text).ok();
            }
        }
        changes
    }

    fn read_key(&mut self, key: &str, text: &str) -> Result<(), String> {
        match key {
            "v" if text.trim().parse() == Ok(VERSION) => Ok(()),
            "v" => Err(format!("{} is not a link version, so the link is read as version {VERSION}.", quoted(text))),
            "builds" => {
                let count =
                    text.trim().parse::<usize>().ok().filter(|count| (1..=BUILD_PREFIXES.len()).contains(count));
                let count = count.ok_or_else(|| format!("{} is not a number from 1 to 4.", quoted(text)))?;
                self.others.resize(self.others.len().max(count - 1), Vec::new());
                Ok(())
            }
            "show" => {
                let build = BUILD_NAMES.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
                self.shown = build.ok_or_else(|| format!("{} is not a, b, c or d.", quoted(text)))?;
                self.others.resize(self.others.len().max(self.shown), Vec::new());
                Ok(())
            }
            _ if Tools::KEYS.contains(&key) => self.tools.read(self.calculator, key, text),
            _ => {
                let build = BUILD_PREFIXES.iter().rposition(|prefix| key.starts_with(prefix)).unwrap_or(0);
                let field = self.calculator.field(&key[BUILD_PREFIXES[build].len()..]);
                let field = field.ok_or("This calculator has no such key.")?;
                match (build, field.parse(text)?) {
                    (0, value) => self.first.set(field, value),
                    (_, value) => self.set_difference(build, field, value),
                }
                Ok(())
            }
        }
    }
}
