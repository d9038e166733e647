//! The character as a monster's target.

use crate::maple::character::{MOST_ACCURACY, MOST_DEFENCE};
use crate::maple::gear::ItemBonuses;
use crate::maple::{Element, Passive, StatWindow};

/// For each class, the levels at which its standard weapon defense changes, and to what.
static STANDARD_WDEF: [&[(u8, u16)]; 6] = include!(concat!(env!("OUT_DIR"), "/maple_standard_wdef.rs"));

/// The two skills that are called Partial Resistance.
const FIRE_POISON_RESISTANCE: u32 = 2110000;
const ICE_LIGHTNING_RESISTANCE: u32 = 2210000;

/// A character with the defensive totals of its stat window. Buffs never add to a total that is given.
///
/// ```
/// use endroll_formulas::maple::{StatWindow, Defender, Job, Monster, MonsterAttack};
///
/// let mut fighter = StatWindow::new(Job::Fighter, 50);
/// (fighter.str, fighter.dex) = (230, 60);
/// let mut defender = Defender::new(fighter);
/// defender.wdef = Some(280);
///
/// let hector = Monster::with_id(5130104).unwrap();
/// let touch = defender.hit_by(hector, MonsterAttack::Touch).unwrap();
/// assert_eq!(touch.range(), (105, 118));
/// assert_eq!(touch.safe_hp(), 119);
/// assert_eq!(defender.before_hyper_body(touch.safe_hp()), 75);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Defender {
    /// Its job, stats and skills.
    pub character: StatWindow,
    /// Total weapon defense. With `None` it is the [standard](Self::standard_wdef), plus buffs.
    pub wdef: Option<u32>,
    /// Total magic defense, INT included. With `None` it follows from INT and buffs.
    pub mdef: Option<u32>,
    /// Total avoidability. With `None` it follows from stats and skills.
    pub avoid: Option<u32>,
    /// Whether its resistance skill counts against every spell, whatever element the game's data gives it.
    pub resists_spell: bool,
}

impl Defender {
    /// With every total left to follow from the character.
    pub fn new(character: StatWindow) -> Self {
        Self { character, wdef: None, mdef: None, avoid: None, resists_spell: false }
    }

    /// The weapon defense that the game expects of this class and level. Falling short of it adds damage.
    pub fn standard_wdef(&self) -> u32 {
        let steps = STANDARD_WDEF[self.character.job.class() as usize];
        steps.iter().rfind(|(from, _)| u32::from(*from) <= self.character.level).map_or(0, |(_, wdef)| u32::from(*wdef))
    }

    /// The weapon defense that counts.
    pub fn total_wdef(&self) -> u32 {
        let derived =
            || self.standard_wdef().saturating_add_signed(self.character.bonuses(&ItemBonuses::default()).wdef);
        self.wdef.unwrap_or_else(derived).min(MOST_DEFENCE)
    }

    /// The magic defense that counts.
    pub fn total_mdef(&self) -> u32 {
        let derived = || self.character.int.saturating_add_signed(self.character.bonuses(&ItemBonuses::default()).mdef);
        self.mdef.unwrap_or_else(derived).min(MOST_DEFENCE)
    }

    /// The avoidability that counts.
    pub fn total_avoid(&self) -> u32 {
        let derived = || {
            self.character
                .avoid_from_stats()
                .saturating_add_signed(self.character.bonuses(&ItemBonuses::default()).avoid)
        };
        self.avoid.unwrap_or_else(derived).min(MOST_ACCURACY)
    }

    /// The percent that Hyper Body adds to HP: at its level if it is on, and otherwise at its top level.
    pub fn hyper_body_percent(&self) -> u32 {
        let top = || Some(Passive::HyperBody.versions().next()?.at(u8::MAX, self.character.version));
        self.character.active(Passive::HyperBody).or_else(top).map_or(0, |numbers| numbers.x as u32)
    }

    /// What Hyper Body raises `hp` to.
    pub fn with_hyper_body(&self, hp: u32) -> u32 {
        u32::try_from(u64::from(hp) * u64::from(100 + self.hyper_body_percent()) / 100).unwrap_or(u32::MAX)
    }

    /// The least full HP whose Berserk limit still holds `hp`. `None` without Berserk.
    pub fn full_hp_for_berserk(&self, hp: u32) -> Option<u32> {
        let limit = u64::try_from(self.character.active(Passive::Berserk)?.x).ok().filter(|&limit| limit > 0)?;
        Some(u32::try_from((u64::from(hp) * 100).div_ceil(limit)).unwrap_or(u32::MAX))
    }

    /// Whether its resistance skill, if it has one, counts against a spell of this element.
    pub(crate) fn resists(&self, element: Option<Element>) -> bool {
        let covers = |element| match self.character.version_of(Passive::Resistance).map(|skill| skill.id) {
            Some(FIRE_POISON_RESISTANCE) => matches!(element, Element::Fire | Element::Poison),
            Some(ICE_LIGHTNING_RESISTANCE) => matches!(element, Element::Ice | Element::Lightning),
            _ => true,
        };
        self.resists_spell || element.is_some_and(covers)
    }

    /// The least HP that Hyper Body raises to `hp` or more.
    pub fn before_hyper_body(&self, hp: u32) -> u32 {
        (u64::from(hp) * 100).div_ceil(u64::from(100 + self.hyper_body_percent())) as u32
    }
}

builders!(Defender {
    with_wdef(wdef: u32);
    with_mdef(mdef: u32);
    with_avoid(avoid: u32);
});
