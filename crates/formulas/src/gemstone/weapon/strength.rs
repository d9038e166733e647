//! Builds attack strength (AS), and moves defensive strength (DS).

use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::sources::{WIKI_AS, WIKI_DS};
use crate::gemstone::{Lighting, Stance};

static SKILL: Rule = Rule::new("Weapon skill bonus", &WIKI_AS, Trust::Documented)
    .note("5 a rank for the first ten ranks, then 4, 3 and 2 for each further ten, then 1.");
static STRENGTH: Rule = Rule::new("Strength bonus", &WIKI_AS, Trust::Documented);
static MANEUVERS: Rule = Rule::new("Combat Maneuvers ranks", &WIKI_AS, Trust::Documented);
static ENCHANT: Rule = Rule::new("Weapon enchant", &WIKI_AS, Trust::Documented);
static OTHER: Rule = Rule::typed("Spells and other bonuses");
static STANCE: Rule = Rule::new("Stance", &WIKI_AS, Trust::Documented)
    .note("It scales the whole sum. The wiki's page on stances has it scale the weapon skill alone.");

static DS: Rule = Rule::typed("DS");
static BRIGHT: Rule = Rule::new("Bright room", &WIKI_DS, Trust::Documented);
static DARK: Rule = Rule::new("Dark room", &WIKI_DS, Trust::Documented);
static FOGGY: Rule = Rule::new("Foggy room", &WIKI_DS, Trust::Documented);
static STUNNED: Rule = Rule::new("Stunned", &WIKI_DS, Trust::Documented);
static DOWN: Rule = Rule::new("Sitting, kneeling or prone", &WIKI_DS, Trust::Documented);
static BOUND: Rule = Rule::new("Bound or webbed", &WIKI_DS, Trust::Documented);

/// Everything that goes into melee AS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Training {
    /// Ranks in the weapon's skill.
    pub weapon_ranks: u16,
    /// The bonus from Strength, not the stat.
    pub strength_bonus: i32,
    /// Ranks of Combat Maneuvers.
    pub maneuver_ranks: u16,
    /// The weapon's enchant.
    pub enchant: i32,
    /// Spells, society powers and the like.
    pub other_bonus: i32,
    /// The attacker's stance.
    pub stance: Stance,
}

builders!(Training {
    with_weapon_ranks(weapon_ranks: u16);
    with_strength_bonus(strength_bonus: i32);
    with_maneuver_ranks(maneuver_ranks: u16);
    with_enchant(enchant: i32);
    with_other_bonus(other_bonus: i32);
    with_stance(stance: Stance);
});

/// The bonus that so many ranks of any skill give.
pub fn skill_bonus(ranks: u16) -> i64 {
    let ranks = i64::from(ranks);
    ranks + ranks.min(10) + ranks.min(20) + ranks.min(30) + ranks.min(40)
}

/// The percent of AS that a character keeps in this stance.
pub fn stance_percent(stance: Stance) -> i64 {
    100 - 10 * stance as i64
}

/// Builds a character's melee AS from its parts. Fractions are dropped.
pub fn attack_strength(training: &Training) -> Explained<i64> {
    let (ranks, maneuvers) = (training.weapon_ranks, i64::from(training.maneuver_ranks));
    let mut sum = Tally::start(&SKILL, "{} ranks", &[ranks.into()], skill_bonus(ranks));
    sum.add(&STRENGTH, training.strength_bonus.into());
    sum.add_worked(&MANEUVERS, "{+} ÷ 2", &[maneuvers], maneuvers / 2);
    sum.add(&ENCHANT, training.enchant.into());
    sum.add(&OTHER, training.other_bonus.into());
    let mut total = sum.finish();
    let percent = stance_percent(training.stance);
    total.value = total.steps.whole(&STANCE, "{} × {}%", &[total.value, percent], total.value * percent / 100);
    total
}

/// What is known to move a target's DS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Conditions {
    /// The light in the room.
    pub lighting: Lighting,
    /// The target is stunned.
    pub stunned: bool,
    /// The target sits, kneels or lies.
    pub prone: bool,
    /// The target is bound or webbed.
    pub bound: bool,
}

builders!(Conditions {
    with_lighting(lighting: Lighting);
    with_stunned(stunned: bool);
    with_prone(prone: bool);
    with_bound(bound: bool);
});

/// The DS of a target that has `usual` when it stands free in normal light. No formula for that part is known.
pub fn defensive_strength(usual: i32, conditions: Conditions) -> Explained<i64> {
    let Conditions { lighting, stunned, prone, bound } = conditions;
    let mut ds = Tally::start(&DS, "{}", &[usual.into()], usual.into());
    for (rule, applies, amount) in [
        (&BRIGHT, lighting == Lighting::Bright, -10),
        (&DARK, matches!(lighting, Lighting::Dark | Lighting::DarkAndFoggy), 20),
        (&FOGGY, matches!(lighting, Lighting::Foggy | Lighting::DarkAndFoggy), 30),
        (&STUNNED, stunned, -20),
        (&DOWN, prone, -50),
        (&BOUND, bound, -50),
    ] {
        ds.add(rule, if applies { amount } else { 0 });
    }
    ds.finish()
}
