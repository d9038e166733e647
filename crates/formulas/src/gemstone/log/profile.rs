//! Reads what the game's INFO and SKILLS commands print. Source for the forms: Lich's `infomon` parser.

use std::collections::BTreeMap;
use std::fmt;

use super::cursor::Cursor;
use super::{characters, markup};
use crate::Named;

/// Far more than both commands print.
const MAX_BYTES: usize = 1 << 20;

named! {
    /// A character's ten statistics.
    #[non_exhaustive]
    pub enum Stat {
        Strength = "str", "Strength";
        Constitution = "con", "Constitution";
        Dexterity = "dex", "Dexterity";
        Agility = "agi", "Agility";
        Discipline = "dis", "Discipline";
        Aura = "aur", "Aura";
        Logic = "log", "Logic";
        Intuition = "int", "Intuition";
        Wisdom = "wis", "Wisdom";
        Influence = "inf", "Influence";
    }
}

/// A character, as far as INFO, SKILLS or both describe them. Where a text has one twice, the later counts.
///
/// ```
/// use endroll_formulas::gemstone::log::{Profile, Stat};
///
/// let profile = Profile::read("Strength (STR):  90 (20)  ...  96 (23)\nBrawling.......|  180  80")?;
/// assert_eq!((profile.bonuses[&Stat::Strength], profile.ranks("Brawling")), (23, Some(80)));
/// # Ok::<(), endroll_formulas::gemstone::log::ProfileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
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
    /// It is over 1 MB.
    TooLarge,
}

impl fmt::Display for ProfileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Unrecognized => "This is not what INFO or SKILLS prints.",
            Self::TooLarge => "This is far longer than what INFO and SKILLS print.",
        })
    }
}

impl std::error::Error for ProfileError {}

impl Profile {
    /// The text may carry whatever markup a log may.
    pub fn read(text: &str) -> Result<Self, ProfileError> {
        if text.len() > MAX_BYTES {
            return Err(ProfileError::TooLarge);
        }
        let (mut simple, mut plain) = (Vec::new(), Vec::new());
        characters::simplify(text.as_bytes(), 0..text.len(), &mut simple);
        markup::strip(&simple, 0..simple.len(), &mut plain);
        let mut profile = Self::default();
        String::from_utf8_lossy(&plain).lines().for_each(|line| profile.take_line(line));
        let is_empty = profile.bonuses.is_empty() && profile.skills.is_empty() && profile.circles.is_empty();
        if is_empty { Err(ProfileError::Unrecognized) } else { Ok(profile) }
    }

    /// The ranks of a skill, if the text tells.
    pub fn ranks(&self, skill: &str) -> Option<i32> {
        self.skills.get(skill).copied().or(self.lists_every_skill.then_some(0))
    }

    fn take_line(&mut self, line: &str) {
        if line.contains("your current skill bonuses and ranks") {
            self.level = number_after(line, "(at level").or(self.level);
            (self.skills, self.circles, self.lists_every_skill) = (BTreeMap::new(), BTreeMap::new(), true);
        } else if line.contains("Gender:") {
            self.level = number_after(line, "Level:").or(self.level);
        } else if let Some((stat, bonus)) = stat_line(line) {
            self.bonuses.insert(stat, bonus);
        } else if let Some((name, numbers)) = skill_line(line) {
            match numbers[..] {
                [_bonus, ranks] if SKILLS.iter().any(|start| name.starts_with(start)) => {
                    self.skills.insert(name.to_owned(), ranks);
                }
                [ranks] if CIRCLES.iter().any(|start| name.starts_with(start)) => {
                    self.circles.insert(name.to_owned(), ranks);
                }
                _ => {}
            }
        }
    }
}

/// How the names of the skills start. Other tables of the game have dots and numbers too.
const SKILLS: [&str; 33] = [
    "Two Weapon",
    "Armor Use",
    "Shield Use",
    "Combat Maneuvers",
    "Edged",
    "Blunt",
    "Two-Handed",
    "Ranged",
    "Thrown",
    "Polearm",
    "Brawling",
    "Ambush",
    "Multi Opponent",
    "Physical Fitness",
    "Dodging",
    "Arcane Symbols",
    "Magic Item",
    "Spell Aiming",
    "Harness Power",
    "Elemental",
    "Mental",
    "Spirit",
    "Sorcerous",
    "Survival",
    "Disarming",
    "Picking",
    "Stalking",
    "Perception",
    "Climbing",
    "Swimming",
    "First Aid",
    "Trading",
    "Pickpocketing",
];
const CIRCLES: [&str; 10] =
    ["Major ", "Minor ", "Bard", "Cleric", "Empath", "Paladin", "Ranger", "Savant", "Sorcerer", "Wizard"];

fn number_after(line: &str, label: &str) -> Option<i32> {
    Cursor::new(line.split_once(label)?.1.as_bytes(), 0).number()
}

/// "Strength (STR):  90 (20)  ...  96 (23)". The last bracket holds the bonus with everything counted.
fn stat_line(line: &str) -> Option<(Stat, i32)> {
    let (name, columns) = line.split_once("):")?;
    let stat = Stat::from_id(&name.rsplit_once('(')?.1.to_ascii_lowercase())?;
    let mut bonus = Cursor::new(columns.rsplit_once('(')?.1.as_bytes(), 0);
    bonus.number().filter(|_| bonus.eat(")")).map(|bonus| (stat, bonus))
}

/// "Brawling.........|  180  80", whose bar is gone by now.
fn skill_line(line: &str) -> Option<(&str, Vec<i32>)> {
    let (name, columns) = line.split_once("..")?;
    let numbers = columns.trim_start_matches('.').split_whitespace().map(|number| number.parse().ok());
    Some((name.trim_start_matches(|letter: char| !letter.is_alphabetic()).trim_end(), numbers.collect::<Option<_>>()?))
}
