use super::Strike;
use crate::explain::Source;
use crate::gemstone::sources::{WIKI_2012, WIKI_2016};

named! {
    /// Whose figures to use where the wiki of 2012 and today's differ.
    #[non_exhaustive]
    pub enum RuleSet {
        Wiki2012 = "2012", "2012 rules";
        Current = "current", "Today's rules";
    }
}

struct Values {
    held_item_mm: i64,
    mm_per_rank: i64,
    most_ranks: u8,
    /// Jab, punch, grapple, kick.
    roundtimes: [u8; 4],
}

/// Roundtimes: wiki revisions 27365 and 66824. Mastery became Specialization in July 2021: 151765 and 152001.
const IN_2012: Values = Values { held_item_mm: -30, mm_per_rank: 5, most_ranks: 3, roundtimes: [2, 3, 4, 5] };
const CURRENT: Values = Values { held_item_mm: -15, mm_per_rank: 2, most_ranks: 5, roundtimes: [2, 3, 3, 4] };

impl RuleSet {
    fn values(self) -> Values {
        match self {
            Self::Wiki2012 => IN_2012,
            Self::Current => CURRENT,
        }
    }

    /// The page that this rule set takes its penalty for a held item from.
    pub fn source(self) -> &'static Source {
        match self {
            Self::Wiki2012 => &WIKI_2012,
            Self::Current => &WIKI_2016,
        }
    }

    /// Whether the weapon, shield, armor and lighting tables are older than this rule set. No later ones are known.
    pub fn borrows_2012_tables(self) -> bool {
        self != Self::Wiki2012
    }

    /// The MM of each held item that has no table of its own.
    pub fn held_item_mm(self) -> i64 {
        self.values().held_item_mm
    }

    /// The most ranks that can be trained in one strike.
    pub fn most_specialization_ranks(self) -> u8 {
        self.values().most_ranks
    }

    /// Whether a character can train in one strike only, as with Specialization and unlike Mastery.
    pub fn allows_one_specialization(self) -> bool {
        self == Self::Current
    }

    /// The MM that training in one strike adds to it.
    pub(super) fn specialization_mm(self, ranks: u8) -> i64 {
        i64::from(ranks.min(self.most_specialization_ranks())) * self.values().mm_per_rank
    }

    /// Seconds of roundtime, before haste and encumbrance.
    pub fn roundtime(self, strike: Strike) -> u8 {
        self.values().roundtimes[strike as usize]
    }
}
