//! Reads what the game's INFO and SKILLS commands print. Source for the forms: Lich's `infomon` parser.

use std::collections::BTreeMap;
use std::fmt;

use super::text::{Cursor, Markup, characters, join, words};
use crate::Named;
use crate::gemstone::Stat;
use crate::gemstone::warding::Circle;

/// Far more than both commands print.
const MAX_BYTES: usize = 1 << 20;
const LONGEST_NAME: usize = 40;

/// A character, as far as INFO, SKILLS or both describe them. Where a text has one twice, the later counts.
///
/// ```
/// use endroll_formulas::gemstone::Stat;
/// use endroll_formulas::gemstone::log::Profile;
///
/// let profile = Profile::read("Strength (STR):  90 (20)  ...  96 (23)\nBrawling.......|  180  80")?;
/// assert_eq!((profile.bonuses[&Stat::Strength], profile.ranks("Brawling")), (23, Some(80)));
/// # Ok::<(), endroll_formulas::gemstone::log::ProfileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// From either command: the first name.
    pub name: Option<String>,
    /// From either command.
    pub level: Option<i32>,
    /// From INFO: each statistic's bonus, with enhancives.
    pub bonuses: BTreeMap<Stat, i32>,
    /// From SKILLS: the ranks of each trained skill, by the game's name for it.
    pub skills: BTreeMap<String, i32>,
    /// From SKILLS: the ranks of each spell circle.
    pub circles: BTreeMap<String, i32>,
    /// Whether SKILLS is there from its heading on, so that a skill that it leaves out is untrained.
    pub lists_every_skill: bool,
}

/// Why a text describes no character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProfileError {
    /// It has no line of INFO or of SKILLS.
    Unrecognized,
    /// The line of this statistic, skill or circle stops before its last number.
    CutOff(&'static str),
    /// It has the heading of SKILLS, and none of the rows.
    NoSkills,
    /// It is over 1 MB.
    TooLarge,
}

impl fmt::Display for ProfileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unrecognized => out.write_str("This is not what INFO or SKILLS prints."),
            Self::CutOff(name) => {
                write!(out, "The line for {name} stops before its last number. Copy it again, whole.")
            }
            Self::NoSkills => out.write_str("SKILLS has its heading here, but none of its rows. Copy it again, whole."),
            Self::TooLarge => out.write_str("This is far longer than what INFO and SKILLS print."),
        }
    }
}

impl std::error::Error for ProfileError {}

impl Profile {
    /// The text may carry whatever markup a log may, and may be wrapped or joined onto one line.
    pub fn read(text: &str) -> Result<Self, ProfileError> {
        if text.len() > MAX_BYTES {
            return Err(ProfileError::TooLarge);
        }
        let text = on_one_line(text);
        let mut profile = Self::default();
        for (at, letter) in text.char_indices() {
            let (before, rest) = text.split_at(at);
            match letter {
                '(' if rest.starts_with("(at level") => profile.take_heading(before, rest),
                'N' if rest.starts_with("Name: ") && start_of(rest).contains("Race:") => {
                    profile.take_name(rest.split(' ').nth(1));
                }
                '(' => profile.take_stat(rest)?,
                '.' if rest.starts_with("..") => profile.take_ranks(before, rest)?,
                'G' if rest.starts_with("Gender:") => profile.level = level_after(rest, "Level:").or(profile.level),
                _ => {}
            }
        }
        match (profile.skills.is_empty() && profile.circles.is_empty(), profile.bonuses.is_empty()) {
            (true, _) if profile.lists_every_skill => Err(ProfileError::NoSkills),
            (true, true) => Err(ProfileError::Unrecognized),
            _ => Ok(profile),
        }
    }

    /// The ranks of a skill, if the text tells.
    pub fn ranks(&self, skill: &str) -> Option<i32> {
        self.skills.get(skill).copied().or(self.lists_every_skill.then_some(0))
    }

    /// The ranks of a spell circle, if the text lists it.
    pub fn circle_ranks(&self, circle: Circle) -> Option<i32> {
        let is_it = |name: &str| name.to_ascii_lowercase().replace(' ', "-") == circle.id();
        self.circles.iter().find(|(name, _)| is_it(name)).map(|(_, ranks)| *ranks)
    }

    /// The sum of the ranks that a runestaff parries with, if the text lists every skill.
    pub fn magic_ranks(&self) -> Option<i32> {
        let is_magical = |name: &str| {
            matches!(name, "Arcane Symbols" | "Magic Item Use" | "Spell Aiming" | "Harness Power")
                || name.ends_with("Mana Control")
                || name.contains("Lore")
        };
        let magical = self.skills.iter().filter(|(name, _)| is_magical(name));
        self.lists_every_skill.then(|| magical.fold(0, |sum: i32, (_, ranks)| sum.saturating_add(*ranks)))
    }

    /// "(at level 40), your current skill bonuses and ranks", or for SKILLS BASE, "your base skill bonuses".
    fn take_heading(&mut self, before: &str, rest: &str) {
        if start_of(rest).contains("skill bonuses") {
            self.take_name(before.split_whitespace().next_back());
            self.level = level_after(rest, "(at level").or(self.level);
            (self.skills, self.circles, self.lists_every_skill) = (BTreeMap::new(), BTreeMap::new(), true);
        }
    }

    fn take_name(&mut self, word: Option<&str>) {
        let is_name = |word: &&str| {
            word.len() <= LONGEST_NAME && word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic)
        };
        self.name = word.filter(is_name).map(str::to_owned).or(self.name.take());
    }

    /// "(STR): 90 (20) ... 96 (23)". The last bracket holds the bonus with everything counted.
    fn take_stat(&mut self, rest: &str) -> Result<(), ProfileError> {
        let mut text = Cursor::new(rest.as_bytes(), 1);
        let id = text.take_while(|byte| byte.is_ascii_uppercase());
        let stat = Stat::ALL.iter().find(|stat| stat.id().as_bytes().eq_ignore_ascii_case(id));
        let (Some(&stat), true) = (stat, text.eat_byte(b')') && text.eat_byte(b':')) else { return Ok(()) };
        let Some(mut bonus) = column(&mut text) else { return Ok(()) };
        while text.eat("...") {
            bonus = column(&mut text).ok_or(ProfileError::CutOff(stat.name()))?;
        }
        self.bonuses.insert(stat, bonus);
        Ok(())
    }

    /// "Brawling.........| 180 80", whose bar is gone by now. A circle has no bonus, and SKILLS BASE adds a goal.
    fn take_ranks(&mut self, before: &str, rest: &str) -> Result<(), ProfileError> {
        let named = |names: &[&'static str]| names.iter().copied().find(|name| before.trim_end().ends_with(name));
        let Some(name) = named(&SKILLS).or_else(|| named(&CIRCLES)) else { return Ok(()) };
        let mut text = Cursor::new(rest.as_bytes(), 0);
        text.take_while(|byte| matches!(byte, b'.' | b' '));
        // With no number at all, this is somebody musing: "Brawling... maybe".
        let Some(first) = text.number() else {
            return if self.lists_every_skill { Err(ProfileError::CutOff(name)) } else { Ok(()) };
        };
        if CIRCLES.contains(&name) {
            self.circles.insert(name.to_owned(), first);
        } else {
            self.skills.insert(name.to_owned(), text.number().ok_or(ProfileError::CutOff(name))?);
        }
        Ok(())
    }
}

/// Other tables of the game have dots and numbers too, so a row is known by its name.
const SKILLS: [&str; 46] = [
    "Two Weapon Combat",
    "Armor Use",
    "Shield Use",
    "Combat Maneuvers",
    "Edged Weapons",
    "Blunt Weapons",
    "Two-Handed Weapons",
    "Ranged Weapons",
    "Thrown Weapons",
    "Polearm Weapons",
    "Brawling",
    "Ambush",
    "Multi Opponent Combat",
    "Physical Fitness",
    "Dodging",
    "Arcane Symbols",
    "Magic Item Use",
    "Spell Aiming",
    "Harness Power",
    "Elemental Mana Control",
    "Mental Mana Control",
    "Spirit Mana Control",
    "Elemental Lore - Air",
    "Elemental Lore - Earth",
    "Elemental Lore - Fire",
    "Elemental Lore - Water",
    "Spiritual Lore - Blessings",
    "Spiritual Lore - Religion",
    "Spiritual Lore - Summoning",
    "Sorcerous Lore - Demonology",
    "Sorcerous Lore - Necromancy",
    "Mental Lore - Divination",
    "Mental Lore - Manipulation",
    "Mental Lore - Telepathy",
    "Mental Lore - Transference",
    "Mental Lore - Transformation",
    "Survival",
    "Disarming Traps",
    "Picking Locks",
    "Stalking and Hiding",
    "Perception",
    "Climbing",
    "Swimming",
    "First Aid",
    "Trading",
    "Pickpocketing",
];
const CIRCLES: [&str; 14] = [
    "Major Elemental",
    "Major Spiritual",
    "Major Mental",
    "Minor Elemental",
    "Minor Spiritual",
    "Minor Mental",
    "Bard",
    "Cleric",
    "Empath",
    "Paladin",
    "Ranger",
    "Savant",
    "Sorcerer",
    "Wizard",
];

/// Without markup, and with one space between words.
fn on_one_line(text: &str) -> Box<str> {
    let (mut simple, mut plain) = (Vec::new(), Vec::new());
    characters::simplify(text.as_bytes(), 0..text.len(), &mut simple);
    Markup::default().strip(&simple, 0..simple.len(), &mut plain);
    join(&words(&plain).collect::<Vec<_>>())
}

/// The bonus of one column of INFO: "96 (23)".
fn column(text: &mut Cursor) -> Option<i32> {
    text.number()?;
    text.eat("(").then(|| text.number())?.filter(|_| text.eat(")"))
}

/// As much as one line of either command holds.
fn start_of(text: &str) -> &str {
    text.char_indices().nth(80).map_or(text, |(end, _)| &text[..end])
}

fn level_after(text: &str, label: &str) -> Option<i32> {
    Cursor::new(text.as_bytes(), start_of(text).find(label)? + label.len()).number()
}
