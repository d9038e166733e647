//! The casting strength (CS) and target defense (TD) of an adventurer.

use std::cmp::Reverse;

use super::{Adventurer, Stat};
use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::sources::WIKI_CS;
use crate::gemstone::warding::{Circle, Defender, Sphere, StatBonuses, target_defense};
use crate::gemstone::{Boost, Need};

static LEVEL: Rule = Rule::new("Level", &WIKI_CS, Trust::Documented);
static OWN_CIRCLE: Rule = Rule::new("The spell's circle", &WIKI_CS, Trust::Documented)
    .note("1 a rank up to your level; then ¾ for 20 ranks, ½ for 40, ¼ for 40, and ⅛. Rounded to the nearest.");
static OTHER_CIRCLE: Rule = Rule::new("Another circle", &WIKI_CS, Trust::Documented)
    .note("⅓ a rank up to two thirds of your level, 0.1 up to your level, then 0.05. Rounded up.");
static STAT: Rule = Rule::new("Stat bonus", &WIKI_CS, Trust::Documented)
    .note("Aura for elemental spells, Wisdom for spiritual, and their average, rounded up, for sorcerer spells.");
static OTHER: Rule = Rule::typed("Other bonuses");

impl Adventurer {
    /// CS in their circle: as given, or else built up from a level and some spell ranks.
    ///
    /// No source names the stat behind mental CS, so that needs its bonus among the [other ones](Self::other).
    pub fn casting_strength(&self) -> Result<i64, Need> {
        let has_ranks = self.circle_ranks(self.circle) > 0 || self.other_circle_ranks() != [0; 3];
        let has_stat = self.circle.sphere() != Sphere::Mental || self.other.cs != 0;
        let built = (self.level.is_some() && has_ranks && has_stat).then(|| self.built_casting_strength().value);
        self.given.cs.map(i64::from).or(built).ok_or(Need::CastingStrength)
    }

    /// CS from level, spell ranks, stats and spells.
    pub fn built_casting_strength(&self) -> Explained<i64> {
        let (level, ranks) = (i64::from(self.level.unwrap_or(0)), i64::from(self.circle_ranks(self.circle)));
        let mut cs = Tally::start(&LEVEL, "3 × {}", &[level], 3 * level);
        cs.add_worked(&OWN_CIRCLE, "{} ranks", &[ranks], own_circle(ranks, level));
        for ranks in self.other_circle_ranks().map(i64::from) {
            cs.add_worked(&OTHER_CIRCLE, "{} ranks", &[ranks], other_circle(ranks, level));
        }
        let sphere = self.circle.sphere();
        if sphere != Sphere::Mental {
            cs.add(&STAT, self.casting_stats().of(sphere));
        }
        match sphere {
            Sphere::Elemental => self.add_spells(&mut cs, Boost::ElementalCs),
            Sphere::Sorcerer => self.add_spells(&mut cs, Boost::SorcererCs),
            Sphere::Spiritual | Sphere::Mental => {}
        }
        cs.add(&OTHER, self.other.cs.into());
        cs.finish()
    }

    /// The circle with the most ranks. Of two that are equal, the profession's own leads.
    pub fn main_circle(&self) -> Option<Circle> {
        use Circle::{MajorElemental, MajorSpiritual, MinorElemental, MinorMental, MinorSpiritual};
        let is_shared =
            |circle| matches!(circle, MinorSpiritual | MajorSpiritual | MinorElemental | MajorElemental | MinorMental);
        let trained = self.circles.iter().filter(|(_, ranks)| **ranks > 0);
        trained.max_by_key(|&(&circle, &ranks)| (ranks, !is_shared(circle))).map(|(&circle, _)| circle)
    }

    /// The ranks in their circles other than the one that they cast from, most first. A profession has three at most.
    pub fn other_circle_ranks(&self) -> [u16; 3] {
        self.given.other_circle_ranks.unwrap_or_else(|| {
            let others = self.circles.iter().filter(|(circle, _)| **circle != self.circle);
            let mut ranks: Vec<u16> = others.map(|(_, &ranks)| ranks).collect();
            ranks.sort_unstable_by_key(|&ranks| Reverse(ranks));
            std::array::from_fn(|place| ranks.get(place).copied().unwrap_or(0))
        })
    }

    /// TD against spells of one sphere: as given, or else built up from a level.
    pub fn target_defense(&self, sphere: Sphere) -> Result<i64, Need> {
        let has_stats = [Stat::Aura, Stat::Wisdom].iter().any(|stat| self.bonuses.contains_key(stat));
        let built = (self.level.is_some() && has_stats).then(|| self.built_target_defense(sphere).value);
        self.given.td.map(i64::from).or(built).ok_or(Need::OwnTd)
    }

    /// TD from level, stats and spells.
    pub fn built_target_defense(&self, sphere: Sphere) -> Explained<i64> {
        let defender = Defender::default().with_level(self.level.unwrap_or(0)).with_stats(self.casting_stats());
        let mut td = Tally::resume(target_defense(&defender, sphere));
        let boost = match sphere {
            Sphere::Spiritual => Boost::SpiritualTd,
            Sphere::Elemental => Boost::ElementalTd,
            Sphere::Sorcerer => Boost::SorcererTd,
            Sphere::Mental => Boost::MentalTd,
        };
        self.add_spells(&mut td, boost);
        td.add(&OTHER, self.other.td.into());
        td.finish()
    }

    /// The lowest built TD against the three spheres that nearly every creature's spell is of.
    pub fn lowest_built_target_defense(&self) -> i64 {
        let spheres = [Sphere::Spiritual, Sphere::Elemental, Sphere::Sorcerer];
        spheres.map(|sphere| self.built_target_defense(sphere).value).into_iter().min().unwrap_or(0)
    }

    fn casting_stats(&self) -> StatBonuses {
        let [aura, wisdom, discipline] =
            [Stat::Aura, Stat::Wisdom, Stat::Discipline].map(|stat| self.bonus(stat) as i32);
        StatBonuses { aura, wisdom, discipline }
    }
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
