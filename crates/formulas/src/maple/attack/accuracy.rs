//! The chance that a line lands.

use crate::explain::{Rule, Steps, Trust};
use crate::maple::data::sources::{CLIENT, FORUM};
use crate::maple::{Falloff, Fight, SkillKind};

/// How well an attack hits.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Accuracy {
    /// The chance that one line lands.
    pub chance: f64,
    /// What the character has: accuracy, or for magic, a tenth of INT plus a tenth of LUK.
    pub rating: u32,
    /// The least rating that never misses. 0 where nothing is rolled.
    pub never_misses_from: u32,
    /// How the chance came about, in percent.
    pub steps: Steps,
}

static ALWAYS: Rule = Rule::new("Always hits", &CLIENT, Trust::GameCode)
    .note("Nothing is rolled against a monster with no avoidability, or for this kind of skill.");
static PHYSICAL: Rule = Rule::new("Accuracy", &CLIENT, Trust::GameCode).note(
    "Your accuracy, less for each level that the monster has on you, is rolled between 70% and 130% and must reach \
     its avoidability, which counts up to 999.",
);
static MAGIC: Rule = Rule::new("Magic accuracy", &CLIENT, Trust::GameCode)
    .note("Spells hit by a tenth of INT plus a tenth of LUK. The accuracy in the stat window plays no part.");
static PHYSICAL_FIT: Rule = Rule::new("Accuracy", &FORUM, Trust::Estimate)
    .note("A straight line that players fitted. Between its ends it is up to 13 points below the client's curve.");
static MAGIC_FIT: Rule = Rule::new("Magic accuracy", &FORUM, Trust::Estimate)
    .note("The guide gives the two ends, from a tenth of INT plus a tenth of LUK. The client's curve joins them.");
static DARKNESS: Rule = Rule::new("Darkness", &CLIENT, Trust::GameCode);
static SPLASH: Rule = Rule::new("Arrow Bomb's splash", &CLIENT, Trust::GameCode)
    .note("There is no splash unless the arrow hits the first monster.");

impl Fight {
    /// How well the attack hits.
    pub fn accuracy(&self) -> Accuracy {
        use SkillKind::*;
        let (kind, character) = (self.kind(), &self.character);
        let rolls = !matches!(kind, MesoExplosion | Snipe) && !kind.is_over_time();
        let rating = if kind.is_magic() { character.int / 10 + character.luk / 10 } else { character.total_accuracy() };
        let [have, avoid, gap] =
            [rating, self.monster.avoid.min(self.rule().most_avoid), self.level_gap()].map(f64::from);
        let needed = avoid * (255.0 + 10.0 * gap);

        // Whole numbers until the last division, so that a chance of exactly 0 or 1 comes out as such.
        let (rule, working, (above, below), sure) = match (kind.is_magic(), self.rule().fitted) {
            _ if !rolls || avoid == 0.0 => (&ALWAYS, "", (1.0, 1.0), 0.0),
            (false, false) => (
                &PHYSICAL,
                "(1.3 − {} × (2.55 + 0.1 × {}) ÷ {}) ÷ 0.6",
                (130.0 * have - needed, 60.0 * have),
                needed / 70.0,
            ),
            (true, false) => (
                &MAGIC,
                "(1.2 − {} × (0.51 + 0.02 × {}) ÷ {}) ÷ 0.7",
                (600.0 * have - needed, 350.0 * have),
                needed / 250.0,
            ),
            (false, true) => {
                let half = avoid * (184.0 + 7.0 * gap);
                (&PHYSICAL_FIT, "1 ÷ ({} × (1.84 + 0.07 × {})) × {} − 1", (100.0 * have - half, half), half / 50.0)
            }
            (true, true) => {
                let sure = (avoid + 1.0) * (24.0 + gap);
                let working = "(1.2 − ({} + 1) × (1 + {} ÷ 24) ÷ (2 × {})) ÷ 0.7";
                (&MAGIC_FIT, working, (288.0 * have - 5.0 * sure, 168.0 * have), sure / 24.0)
            }
        };

        let mut steps = Steps::default();
        let mut chance = if above > 0.0 { (above / below).min(1.0) } else { 0.0 };
        let terms = [avoid, gap, have];
        steps.value(rule, working, if working.is_empty() { &[] } else { &terms }, 100.0 * chance);
        if self.darkness && rolls && !kind.is_magic() {
            chance *= 0.2;
            steps.value(&DARKNESS, "× 20%", &[], 100.0 * chance);
        }
        if self.falloff() == Some(Falloff::ArrowBomb) && self.position > 1 && chance < 1.0 {
            steps.value(&SPLASH, "× {}%", &[100.0 * chance], 100.0 * chance * chance);
            chance *= chance;
        }
        Accuracy { chance, rating, never_misses_from: sure.ceil() as u32, steps }
    }
}
