//! Builds the TD of a character, or of a creature that is built like one.

use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::sources::WIKI_TD;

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
    pub(in crate::gemstone) fn of(self, sphere: Sphere) -> i64 {
        match sphere {
            Sphere::Spiritual => self.wisdom.into(),
            Sphere::Elemental => self.aura.into(),
            Sphere::Sorcerer => (i64::from(self.aura) + i64::from(self.wisdom) + 1).div_euclid(2),
            Sphere::Mental => self.discipline.into(),
        }
    }
}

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
