//! What weapon effects do to the fighter who is being struck. Source: Exult, `set_flag` in `actors.cc`, and `npctime.cc`.
//!
//! Paralysis and curses last at least 70 seconds and each new one starts over, so they are taken to last for good.
//! Sleep, charm and poison turn on timers that the solver does not follow. It bounds them: they count either at their
//! strongest or not at all.

use crate::ultima::{Attack, Effect, FRAMES_A_SECOND, Fighter, Set, Status};

/// Poison is looked at 5 seconds after a dose, and never sooner than that again.
pub(super) const POISON_FRAMES: u32 = 5 * FRAMES_A_SECOND;
/// Each look takes 0, 1 or 2 health.
pub(super) const POISON_DAMAGE: [f64; 3] = [1.0 / 3.0; 3];

/// How far a fighter can still act. It only gets worse.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hold {
    #[default]
    Free,
    Cursed,
    Helpless,
}

/// Sorted so that an effect always leads to a later one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Condition {
    pub(super) hold: Hold,
    pub(super) is_poisoned: bool,
}

impl Condition {
    pub(super) fn after(self, effect: Effect) -> Self {
        match effect {
            Effect::Paralyze | Effect::Sleep | Effect::Charm => Self { hold: Hold::Helpless, ..self },
            Effect::Curse => Self { hold: self.hold.max(Hold::Cursed), ..self },
            Effect::Poison => Self { is_poisoned: true, ..self },
            Effect::Magebane => self,
        }
    }
}

impl Hold {
    pub(super) fn on(self, fighter: Fighter) -> Fighter {
        let status = match self {
            Self::Free => Set::EMPTY,
            Self::Cursed => Set::from([Status::Cursed]),
            Self::Helpless => Set::from([Status::Paralyzed]),
        };
        fighter.with_status(fighter.status.union(status))
    }
}

pub(super) fn is_timed(effect: Effect) -> bool {
    matches!(effect, Effect::Sleep | Effect::Charm | Effect::Poison)
}

/// The effects of a blow that can take hold and are counted, each with its chance once it is delivered.
pub(super) fn counted_effects(blow: &Attack, with_timed: bool) -> Vec<(Effect, f64)> {
    let mut effects = blow.chances_to_take_hold();
    effects.retain(|&(effect, chance)| chance > 0.0 && (with_timed || !is_timed(effect)));
    effects
}

/// Each condition that `blow` can leave a target in, with the chance of that and of each damage from 0.
pub(super) fn results(blow: &Attack, before: Condition, with_timed: bool) -> Vec<(Condition, Vec<f64>)> {
    let mut conditions = vec![(before, 1.0)];
    for (effect, chance) in counted_effects(blow, with_timed) {
        let branches = |(condition, so_far): (Condition, f64)| {
            [(condition, so_far * (1.0 - chance)), (condition.after(effect), so_far * chance)]
        };
        conditions = conditions.into_iter().flat_map(branches).collect();
    }
    // An effect rides on a wound, or on any hit of an attack that never wounds.
    let damage = blow.damage_chances();
    let delivered = if blow.is_harmless() { blow.hit_chance() } else { 0.0 };
    let mut results = vec![(before, vec![0.0; damage.len()])];
    results[0].1[0] = damage[0] - delivered;
    for (condition, share) in conditions {
        let place = results.iter().position(|(known, _)| *known == condition).unwrap_or_else(|| {
            results.push((condition, vec![0.0; damage.len()]));
            results.len() - 1
        });
        for (points, sum) in results[place].1.iter_mut().enumerate() {
            *sum += share * if points == 0 { delivered } else { damage[points] };
        }
    }
    results
}
