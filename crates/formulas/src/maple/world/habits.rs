//! What matters about a monster on a hunt and not in one fight: whether it flies, and what it drops.

use crate::maple::Monster;

/// In order of id.
static HABITS: &[Habits] = include!(concat!(env!("OUT_DIR"), "/maple_monster_habits.rs"));

/// On Cosmic, every monster that drops mesos does so this often.
const MESO_CHANCE: f64 = 0.4;

struct Habits {
    id: u32,
    flies: bool,
    /// From the first, to one below the second.
    mesos: (u32, u32),
    /// How often it drops its commonest leftover, per million kills, and what a shop pays for one.
    leftover_ppm: u32,
    leftover_price: u32,
}

impl Monster {
    /// Whether it flies or swims.
    pub fn flies(&self) -> bool {
        self.habits().is_some_and(|habits| habits.flies)
    }

    /// The mean mesos that a kill drops on Cosmic, at the 1× rate.
    pub fn mesos_mean(&self) -> f64 {
        self.habits().map_or(0.0, |it| MESO_CHANCE * f64::from((it.mesos.0 + it.mesos.1).saturating_sub(1)) / 2.0)
    }

    /// What a shop pays for a kill's commonest leftover, on average, on Cosmic at the 1× rate.
    pub fn leftovers_mean(&self) -> f64 {
        self.habits().map_or(0.0, |it| f64::from(it.leftover_ppm) * f64::from(it.leftover_price) / 1e6)
    }

    fn habits(&self) -> Option<&'static Habits> {
        HABITS.binary_search_by_key(&self.id, |habits| habits.id).ok().map(|place| &HABITS[place])
    }
}
