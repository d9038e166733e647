//! Falling and dying. Source: Exult, `is_dying` in `actors.h` and `reduce_health` in `actors.cc`.
//!
//! The post does not say when anyone dies, so both rule sets use these lines.

use crate::odds::{self, Dist, Kill, Obstacle, attacks_to_kill_in_stages};
use crate::ultima::{Attack, Fighter};

const LOWEST_HEALTH: i64 = -50;

/// What one hit leaves of its target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Aftermath {
    /// The chance that its health stays above 0.
    pub standing: f64,
    /// The chance that it lives, with health of 0 or less.
    pub unconscious: f64,
    /// The chance that it is dead.
    pub dead: f64,
    /// The mean loss that the game shows, which the floor on health can make less than the damage.
    pub mean_health_lost: f64,
}

impl Fighter {
    /// The highest health at which it is dead: just below minus a third of base Strength.
    ///
    /// `None` from Strength 150 up, where that lies under the floor of −50.
    pub fn dead_at(&self) -> Option<i64> {
        Some(-i64::from(self.strength / 3) - 1).filter(|&health| health >= LOWEST_HEALTH)
    }

    /// The damage that would kill it, which is 0 if it is dead already.
    pub fn damage_to_kill(&self) -> Option<i64> {
        self.dead_at().map(|dead_at| (self.current_health() - dead_at).max(0))
    }

    /// Its state after a hit that deals `damage`.
    pub fn after(&self, damage: &Dist) -> Aftermath {
        let health = self.current_health();
        let fatal = self.damage_to_kill().unwrap_or(i64::MAX);
        Aftermath {
            standing: damage.chance_between(0, health - 1),
            unconscious: damage.chance_between(health, fatal - 1),
            dead: damage.chance_at_least(fatal),
            mean_health_lost: damage.map(|points| points.min(health - LOWEST_HEALTH).max(0)).mean(),
        }
    }
}

impl Attack {
    /// How many attacks it takes to bring the target's health to 0 or less, misses included.
    pub fn attacks_to_knock_out(&self) -> Kill {
        self.odds().attacks_to_kill(self.health_to_fall())
    }

    /// How many attacks it takes to kill, misses included. Once the target falls it is helpless, and easier to hurt.
    ///
    /// Nothing else changes during the fight: nobody heals or flees, and no weapon effect takes hold.
    pub fn attacks_to_kill(&self) -> Kill {
        let Some(to_kill) = self.defender.damage_to_kill() else {
            return Kill::Never(Obstacle::HealthFloor);
        };
        let standing = self.health_to_fall();
        let fallen = Self { defender: Fighter { health: Some(0), ..self.defender }, ..*self };
        attacks_to_kill_in_stages(&[(standing, &self.odds()), (to_kill as u32 - standing, &fallen.odds())])
    }

    /// The chance of each damage from 0, misses included. Damage beyond the target's health counts as its health.
    pub(crate) fn damage_chances(&self) -> Vec<f64> {
        let hit_chance = self.hit_chance();
        let mut chances = vec![1.0 - hit_chance];
        for (points, chance) in self.damage().value.iter().filter(|_| hit_chance > 0.0) {
            let points = (points as usize).min(self.health_to_fall() as usize);
            chances.resize(chances.len().max(points + 1), 0.0);
            chances[points] += hit_chance * chance;
        }
        chances
    }

    fn health_to_fall(&self) -> u32 {
        self.defender.current_health().max(0) as u32
    }

    fn odds(&self) -> odds::Attack {
        odds::Attack::single(self.hit_chance(), self.damage().value)
    }
}
