//! What an unarmed fighter does next.

use super::{Strike, Tier};

named! {
    /// A way to choose each attack of a fight.
    #[non_exhaustive]
    pub enum Plan {
        /// The chosen attack throughout. It tiers up when a prompt happens to name it.
        Repeat = "repeat", "Repeat this attack";
        /// Takes each prompt, jabs while decent, and otherwise uses the chosen attack, as mstrike does.
        Follow = "follow", "Jab, then take openings";
        /// In each state, the attack with the least mean time left.
        Best = "best", "Perfect play";
    }
}

/// An attack order that a player can follow, since it does not depend on the target's health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// By tier.
    pub(in crate::gemstone) usual: [Strike; 3],
    /// By tier, and then by the attack that the prompt names.
    pub(in crate::gemstone) takes: [[bool; 4]; 3],
}

impl Order {
    /// The order of [`Plan::Repeat`].
    pub fn repeating(strike: Strike) -> Self {
        Self { usual: [strike; 3], takes: [[false; 4]; 3] }
    }

    /// The order of [`Plan::Follow`].
    pub fn following(strike: Strike) -> Self {
        Self { usual: [Strike::Jab, strike, strike], takes: [[true; 4]; 3] }
    }

    /// The attack to make at this tier, after this prompt or none.
    pub fn attack(&self, tier: Tier, prompt: Option<Strike>) -> Strike {
        prompt.filter(|&named| self.takes[tier as usize][named as usize]).unwrap_or(self.usual[tier as usize])
    }
}

/// The chance that a hit below excellent positioning prompts a follow-up. Nobody has published these.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PromptChances {
    /// After a jab.
    pub jab: f64,
    /// After a punch, grapple or kick.
    pub other: f64,
}

impl PromptChances {
    /// What published logs show: 10 of 11 jabs, and 2 of 13 other hits.
    pub const LOGGED: Self = Self { jab: 10.0 / 11.0, other: 2.0 / 13.0 };
    /// The low ends of the 95% Wilson intervals of [`LOGGED`](Self::LOGGED).
    pub const LOWEST: Self = Self { jab: 0.62, other: 0.04 };
    /// The high ends of those intervals.
    pub const HIGHEST: Self = Self { jab: 0.98, other: 0.42 };
}
