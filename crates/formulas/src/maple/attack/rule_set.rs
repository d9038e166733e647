//! Where the three descriptions of the game part. Everything else is shared.

use crate::maple::Version;
use crate::maple::character::{MOST_ACCURACY, MOST_DEFENCE};

named! {
    /// A description of the game.
    #[non_exhaustive]
    pub enum RuleSet {
        /// What the game program does, going by several open rewrites of it.
        Client = "client", "v83 client";
        /// The community's finished formula compilation.
        Guide = "forum", "2009 formula guide";
        /// The guide, with the rules that one page of its discussion gives in place of its own.
        Draft = "thread", "2009 guide, early draft";
    }
}

/// The values and steps that a rule set supplies to the one pipeline.
#[derive(Debug)]
pub(crate) struct Rules {
    /// The client rolls base and defense apart, drops fractions as it goes, and applies Combo and an elemental
    /// weapon after defense. The compilation works out two ends, with those before defense, and rolls once.
    pub(crate) client_order: bool,
    /// Whether accuracy, spell damage, claw punches and bare hands use the compilation's fits.
    pub(crate) fitted: bool,
    /// Whether the Level Multiplier divides by `200 − monster level`, and not by 100.
    pub(crate) level_over_200: bool,
    pub(crate) combo: ComboRule,
    pub(crate) cap: u32,
    /// The most of a monster's defense that counts.
    pub(crate) most_defence: u32,
    /// The most of its avoidability that counts.
    pub(crate) most_avoid: u32,
    /// Whether a higher-level monster's MDEF counts for more, and magic summons meet it.
    pub(crate) mdef_grows: bool,
    /// Whether Inferno and the Sniper's Blizzard have their element at the skill's own strength, not in full.
    pub(crate) partial_elements: bool,
    /// Whether Assaulter ignores the defense of a higher-level monster too.
    pub(crate) assaulter_always_pierces: bool,
    pub(crate) rush_always_stabs: bool,
    /// Whether bosses, and monsters that resist poison, shrug off damage over time.
    pub(crate) resists_over_time: bool,
    pub(crate) energy_orb_ratio: f64,
    /// The first factor of the Final Attack after Slash Blast, and the ratio from each target to the next.
    pub(crate) slash_blast_series: (f64, f64),
    pub(crate) arrow_bomb: BombImpact,
    /// The most piles that do harm, and how many numbers they are summed into.
    pub(crate) meso_piles: (u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ComboRule {
    Client,
    Guide,
    Draft,
}

/// What Arrow Bomb deals to the monster that it strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BombImpact {
    SameAsSplash,
    Half,
    FiveThirteenthsOfSplash,
}

const CLIENT: Rules = Rules {
    client_order: true,
    fitted: false,
    level_over_200: false,
    combo: ComboRule::Client,
    cap: 199_999,
    most_defence: MOST_DEFENCE,
    most_avoid: MOST_ACCURACY,
    mdef_grows: false,
    partial_elements: true,
    assaulter_always_pierces: true,
    rush_always_stabs: false,
    resists_over_time: true,
    energy_orb_ratio: 0.7,
    slash_blast_series: (2.0 / 3.0, 1.0 / 3.0),
    arrow_bomb: BombImpact::SameAsSplash,
    meso_piles: (15, 5),
};

const GUIDE: Rules = Rules {
    client_order: false,
    fitted: true,
    combo: ComboRule::Guide,
    most_defence: u32::MAX,
    most_avoid: u32::MAX,
    mdef_grows: true,
    partial_elements: false,
    assaulter_always_pierces: false,
    rush_always_stabs: true,
    resists_over_time: false,
    energy_orb_ratio: 2.0 / 3.0,
    arrow_bomb: BombImpact::Half,
    ..CLIENT
};

const DRAFT: Rules = Rules {
    level_over_200: true,
    combo: ComboRule::Draft,
    cap: 99_999,
    slash_blast_series: (1.0, 0.33),
    arrow_bomb: BombImpact::FiveThirteenthsOfSplash,
    meso_piles: (20, 6),
    ..GUIDE
};

impl RuleSet {
    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Client => &CLIENT,
            Self::Guide => &GUIDE,
            Self::Draft => &DRAFT,
        }
    }

    /// The most that a line deals before any per-target factor.
    pub fn cap(self, version: Version) -> u32 {
        if version == Version::V62 { DRAFT.cap } else { self.rules().cap }
    }

    /// What a higher-level monster multiplies physical damage by, before its defense.
    ///
    /// The client's and the guide's go below 0 past a gap of 100 levels, where every hit deals 1. The draft's formula turns
    /// negative and then divides by zero as the monster nears level 200, so it is held at 0 there.
    ///
    /// ```
    /// use endroll_formulas::maple::RuleSet;
    ///
    /// assert_eq!(RuleSet::Client.level_multiplier(20, 50), 0.7);
    /// assert_eq!(RuleSet::Draft.level_multiplier(20, 50), 0.8);
    /// ```
    pub fn level_multiplier(self, player_level: u32, monster_level: u32) -> f64 {
        let gap = f64::from(monster_level.saturating_sub(player_level));
        if gap == 0.0 || !self.rules().level_over_200 {
            return (100.0 - gap) / 100.0;
        }
        let room = 200.0 - f64::from(monster_level);
        if room > gap { (room - gap) / room } else { 0.0 }
    }
}
