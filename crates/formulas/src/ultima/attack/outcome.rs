//! All that one attack does, in one call.

use crate::explain::Steps;
use crate::odds::Dist;
use crate::ultima::{Aftermath, Attack, Effect};

/// What [`resolve`] finds.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Outcome {
    /// What was asked. It gives the slower answers, such as [`Attack::attacks_to_kill`].
    pub attack: Attack,
    /// The chance that it lands, from 0 to 1.
    pub hit_chance: f64,
    /// What it does if it lands. `None` out of range.
    pub hit: Option<Hit>,
    /// How the chance to hit came about.
    pub steps: Steps,
}

/// An attack that has landed.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hit {
    /// Its damage, which may be 0.
    pub damage: Dist,
    /// What it leaves of its target.
    pub aftermath: Aftermath,
    /// Each effect that it may bring on, with its chance.
    pub effects: Vec<(Effect, f64)>,
    /// How the damage came about.
    pub steps: Steps,
}

/// Works out one attack.
pub fn resolve(attack: &Attack) -> Outcome {
    let hit = attack.in_range().then(|| {
        let damage = attack.damage();
        let aftermath = attack.defender.after(&damage.value);
        Hit { damage: damage.value, aftermath, effects: attack.effect_chances(), steps: damage.steps }
    });
    Outcome { attack: *attack, hit_chance: attack.hit_chance(), hit, steps: attack.hitting_faces().steps }
}
