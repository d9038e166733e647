//! Builds a character's CS and TD.

use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::sources::{WIKI_CS, WIKI_TD};

static CS_LEVEL: Rule = Rule::new("Level", &WIKI_CS, Trust::Documented);
static OWN_CIRCLE: Rule = Rule::new("The spell's circle", &WIKI_CS, Trust::Documented)
    .note("1 a rank up to your level; then ¾ for 20 ranks, ½ for 40, ¼ for 40, and ⅛. Rounded to the nearest.");
static OTHER_CIRCLE: Rule = Rule::new("Another circle", &WIKI_CS, Trust::Documented)
    .note("⅓ a rank up to two thirds of your level, 0.1 up to your level, then 0.05. Rounded up.");
static CS_STAT: Rule = Rule::new("Stat bonus", &WIKI_CS, Trust::Documented)
    .note("Aura for elemental spells, Wisdom for spiritual, and their average, rounded up, for sorcerer spells.");
static CS_OTHER: Rule = Rule::typed("Spells and other bonuses");

static TD_LEVEL: Rule = Rule::new("Level", &WIKI_TD, Trust::Documented);
static TD_STAT: Rule = Rule::new("Stat bonus", &WIKI_TD, Trust::Documented)
    .note("Aura against elemental spells, Wisdom against spiritual, their average against sorcerer, Discipline against mental.");
const CROSSOVER: &str = "In full against their own sphere, three quarters against sorcerer spells, otherwise half.";
static ELEMENTAL_SPELLS: Rule = Rule::new("Elemental TD spells", &WIKI_TD, Trust::Documented).note(CROSSOVER);
static SPIRITUAL_SPELLS: Rule = Rule::new("Spiritual TD spells", &WIKI_TD, Trust::Documented).note(CROSSOVER);
static TD_OTHER: Rule = Rule::typed("Other bonuses");

named! {
    /// The kind of magic that a spell is, which picks the stats on both sides.
    #[non_exhaustive]
    pub enum Sphere {
        /// Cleric, empath, ranger, paladin and the spiritual circles.
        Spiritual = "spiritual", "Spiritual";
        /// Bard, wizard and the elemental circles.
        Elemental = "elemental", "Elemental";
        Sorcerer = "sorcerer", "Sorcerer";
        /// No source names the stat behind its CS, so none is added.
        Mental = "mental", "Mental";
    }
}

/// The bonuses, not the stats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct StatBonuses {
    /// From Aura.
    pub aura: i32,
    /// From Wisdom.
    pub wisdom: i32,
    /// From Discipline. It counts for TD only.
    pub discipline: i32,
}

builders!(StatBonuses {
    with_aura(aura: i32);
    with_wisdom(wisdom: i32);
    with_discipline(discipline: i32);
});

impl StatBonuses {
    fn of(self, sphere: Sphere) -> i64 {
        match sphere {
            Sphere::Spiritual => self.wisdom.into(),
            Sphere::Elemental => self.aura.into(),
            Sphere::Sorcerer => (i64::from(self.aura) + i64::from(self.wisdom) + 1).div_euclid(2),
            Sphere::Mental => self.discipline.into(),
        }
    }
}

/// Everything that goes into CS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Caster {
    /// The caster's level.
    pub level: u16,
    /// Ranks in the circle of the spell.
    pub circle_ranks: u16,
    /// Ranks in each other circle. All three count for a spell from a circle that the caster cannot train.
    pub other_circle_ranks: [u16; 3],
    /// The caster's stat bonuses.
    pub stats: StatBonuses,
    /// Spells, items and the like.
    pub other_bonus: i32,
}

builders!(Caster {
    with_level(level: u16);
    with_circle_ranks(circle_ranks: u16);
    with_other_circle_ranks(other_circle_ranks: [u16; 3]);
    with_stats(stats: StatBonuses);
    with_other_bonus(other_bonus: i32);
});

/// Everything that goes into a character's TD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Defender {
    /// The defender's level.
    pub level: u16,
    /// The defender's stat bonuses.
    pub stats: StatBonuses,
    /// What elemental spells add against their own sphere.
    pub elemental_spells: i32,
    /// What spiritual spells add against their own sphere.
    pub spiritual_spells: i32,
    /// Anything that counts in full against this spell.
    pub other_bonus: i32,
}

builders!(Defender {
    with_level(level: u16);
    with_stats(stats: StatBonuses);
    with_elemental_spells(elemental_spells: i32);
    with_spiritual_spells(spiritual_spells: i32);
    with_other_bonus(other_bonus: i32);
});

/// Builds CS for a spell of this sphere.
pub fn casting_strength(caster: &Caster, sphere: Sphere) -> Explained<i64> {
    let (level, ranks) = (i64::from(caster.level), i64::from(caster.circle_ranks));
    let mut cs = Tally::start(&CS_LEVEL, "3 × {}", &[level], 3 * level);
    cs.add_worked(&OWN_CIRCLE, "{} ranks", &[ranks], own_circle(ranks, level));
    for ranks in caster.other_circle_ranks.map(i64::from) {
        cs.add_worked(&OTHER_CIRCLE, "{} ranks", &[ranks], other_circle(ranks, level));
    }
    if sphere != Sphere::Mental {
        cs.add(&CS_STAT, caster.stats.of(sphere));
    }
    cs.add(&CS_OTHER, caster.other_bonus.into());
    cs.finish()
}

/// Builds TD against a spell of this sphere.
pub fn target_defense(defender: &Defender, sphere: Sphere) -> Explained<i64> {
    let level = i64::from(defender.level);
    let mut td = Tally::start(&TD_LEVEL, "3 × {}", &[level], 3 * level);
    td.add(&TD_STAT, defender.stats.of(sphere));
    for (rule, own_sphere, bonus) in [
        (&ELEMENTAL_SPELLS, Sphere::Elemental, i64::from(defender.elemental_spells)),
        (&SPIRITUAL_SPELLS, Sphere::Spiritual, i64::from(defender.spiritual_spells)),
    ] {
        let percent = match sphere {
            _ if sphere == own_sphere => 100,
            Sphere::Sorcerer => 75,
            _ => 50,
        };
        td.add_worked(rule, "{+} × {}%", &[bonus, percent], bonus * percent / 100);
    }
    td.add(&TD_OTHER, defender.other_bonus.into());
    td.finish()
}

fn own_circle(ranks: i64, level: i64) -> i64 {
    let eighths = banded(ranks, &[(level, 8), (level + 20, 6), (level + 60, 4), (level + 100, 2), (i64::MAX, 1)]);
    (eighths + 4) / 8
}

fn other_circle(ranks: i64, level: i64) -> i64 {
    let sixtieths = banded(ranks, &[(2 * level / 3, 20), (level, 6), (i64::MAX, 3)]);
    (sixtieths + 59) / 60
}

/// Sums ranks over bands, each given as its last rank and what one rank in it is worth.
fn banded(ranks: i64, bands: &[(i64, i64)]) -> i64 {
    let (mut total, mut counted) = (0, 0);
    for &(last, worth) in bands {
        total += (ranks.min(last) - counted) * worth;
        counted = ranks.min(last);
    }
    total
}
