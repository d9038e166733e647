//! What happens in a hunt besides its rolls.

use std::sync::Arc;

use super::Party;

/// Something that the text between two rolls tells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Whose attack it belongs to.
    pub party: Party,
    /// The creature that the attack was aimed at, or for an attack on the player, the one that made it.
    pub foe: Option<Arc<str>>,
    /// What happened.
    pub what: Happening,
}

/// The kinds of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// Damage from a blow, a spell or a flare.
    Damage(i32),
    /// The attack was stopped before any roll.
    Stopped(Stop),
    /// The die showed 1, and the game printed that in place of the roll.
    Fumble,
    /// A maneuver roll.
    Maneuver(Maneuver),
    /// The player struck at a higher tier than before.
    TierUp,
    /// The foe died of the attack.
    Kill,
    /// The seconds that the player's attack cost.
    Roundtime(i32),
}

named! {
    /// How an attack is stopped before any roll.
    #[non_exhaustive]
    pub enum Stop {
        Evade = "evade", "Evaded";
        Block = "block", "Blocked";
        Parry = "parry", "Parried";
        Barrier = "barrier", "Absorbed by a barrier";
    }
}

/// A standard maneuver roll (SMR), or one of its kin, SSR and MDR: an open d100 plus modifiers of unknown weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Maneuver {
    /// It succeeds above 100.
    pub result: i32,
    /// What the open die showed.
    pub die: i32,
    /// The printed bonus, less the printed penalty.
    pub shown: i32,
}

impl Maneuver {
    /// The part of the result that the game does not print.
    pub fn hidden(self) -> i32 {
        self.result.saturating_sub(self.die).saturating_sub(self.shown)
    }
}
