//! Hunting grounds, and how fast they refill.

use crate::maple::{Monster, Region, Version};

static MAPS: &[HuntingMap] = include!(concat!(env!("OUT_DIR"), "/maple_maps.rs"));

named! {
    /// How a server refills a map. It also decides who in a [`Party`](crate::maple::Party) shares EXP.
    #[non_exhaustive]
    pub enum Respawn {
        /// As the OrionAlpha and Kinoko emulators do: every 7 seconds, to a number that the map's size sets.
        Official = "official", "Like the official game";
        /// Every 10 seconds, to three quarters of the spawn points, and more for a party.
        Cosmic = "cosmic", "Cosmic servers";
    }
}

impl Respawn {
    /// The time from one wave to the next.
    pub fn wave_seconds(self) -> u32 {
        match self {
            Self::Official => 7,
            Self::Cosmic => 10,
        }
    }
}

/// What a map asks of those who enter, as Cosmic's portal scripts have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// Nothing.
    Open,
    /// A quest opens it.
    Quest,
    /// It is on Maple Island, to which nobody returns.
    Beginners,
}

/// A field or mini dungeon of v83.
///
/// ```
/// use endroll_formulas::maple::{HuntingMap, Respawn, Version};
///
/// let nest = HuntingMap::with_id(240040511).unwrap();
/// assert_eq!(nest.supply(Version::V83, Respawn::Cosmic, 1).kills_per_hour, 4680.0);
/// ```
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct HuntingMap {
    /// The game's id.
    pub id: u32,
    /// Its name. A few repeat.
    pub name: &'static str,
    /// The area that the game prints above the name.
    pub street: &'static str,
    /// The part of the world.
    pub region: Region,
    /// The level that entry needs, or 0.
    pub min_level: u8,
    /// The HP that cold or water takes now and then, or 0.
    pub hp_drain: u8,
    /// What entry needs besides a level.
    pub entry: Entry,
    /// Whether players swim there, and so reach whatever else swims.
    pub is_underwater: bool,
    came_after_v62: bool,
    v83: Layout,
    /// Where v62 differs.
    v62: Option<&'static Layout>,
}

#[derive(Debug, PartialEq)]
struct Layout {
    capacity: u8,
    /// The untimed points that are far enough apart to fire in one wave.
    spaced_points: u8,
    spawns: &'static [Spawn],
}

#[derive(Debug, PartialEq)]
struct Spawn {
    monster_id: u32,
    points: u8,
    timer: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Timer {
    EachWave,
    /// This many seconds after a death.
    After(u32),
}

/// What a map spawns if every wave dies at once. Bosses are left out.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Supply {
    /// Monsters in a wave, on average.
    pub per_wave: f64,
    /// The most that anyone can kill there.
    pub kills_per_hour: f64,
    /// Each monster with its share of the kills, the commonest first. Empty if nothing comes back.
    pub mix: Vec<(&'static Monster, f64)>,
}

impl Supply {
    /// The mean of `value` over the kills.
    pub fn mean(&self, value: impl Fn(&'static Monster) -> f64) -> f64 {
        self.mix.iter().fold(0.0, |sum, &(monster, share)| sum + share * value(monster))
    }
}

impl HuntingMap {
    /// Every hunting ground, in order of id.
    pub fn all() -> &'static [Self] {
        MAPS
    }

    /// The map with this id.
    pub fn with_id(id: u32) -> Option<&'static Self> {
        MAPS.binary_search_by_key(&id, |map| map.id).ok().map(|place| &MAPS[place])
    }

    /// Whether this version of the game has it.
    pub fn is_in(&self, version: Version) -> bool {
        !self.came_after_v62 || version != Version::V62
    }

    /// Every monster that appears there, bosses included. One with several timers is listed for each.
    pub fn monsters(&self, version: Version) -> impl Iterator<Item = &'static Monster> + use<> {
        self.layout(version).spawns.iter().filter_map(|spawn| Monster::with_id(spawn.monster_id))
    }

    /// What it can spawn with this many players on it.
    pub fn supply(&self, version: Version, respawn: Respawn, players: u32) -> Supply {
        let layout = self.layout(version);
        let spawns = layout.spawns.iter().filter_map(|spawn| Some((spawn, Monster::with_id(spawn.monster_id)?)));
        let spawns = spawns.filter(|(_, monster)| !monster.boss);
        let untimed = spawns.clone().filter(|(spawn, _)| spawn.timer == Timer::EachWave);
        let untimed: f64 = untimed.map(|(spawn, _)| f64::from(spawn.points)).sum();

        let mut mix: Vec<(&'static Monster, f64)> = Vec::new();
        for (spawn, monster) in spawns {
            let points = f64::from(spawn.points);
            let each_wave = match (spawn.timer, respawn) {
                (Timer::EachWave, Respawn::Official) => points * f64::from(layout.spaced_points) / untimed,
                (Timer::EachWave, Respawn::Cosmic) => points,
                (Timer::After(seconds), _) => points / f64::from(seconds / respawn.wave_seconds() + 1),
            };
            match mix.iter_mut().find(|(listed, _)| listed.id == monster.id) {
                Some((_, amount)) => *amount += each_wave,
                None => mix.push((monster, each_wave)),
            }
        }
        mix.retain(|(_, amount)| *amount > 0.0);
        mix.sort_by(|one, other| other.1.total_cmp(&one.1));
        let total: f64 = mix.iter().map(|(_, amount)| amount).sum();
        mix.iter_mut().for_each(|(_, amount)| *amount /= total);
        let per_wave = total.min(layout.capacity(respawn, players).into());
        Supply { per_wave, kills_per_hour: per_wave * 3600.0 / f64::from(respawn.wave_seconds()), mix }
    }

    fn layout(&self, version: Version) -> &Layout {
        self.v62.filter(|_| version == Version::V62).unwrap_or(&self.v83)
    }
}

impl Layout {
    /// The most monsters that it holds.
    fn capacity(&self, respawn: Respawn, players: u32) -> u32 {
        match respawn {
            Respawn::Official => {
                let usual = u32::from(self.capacity);
                usual + (players.saturating_mul(2).saturating_sub(usual) / 3).min(usual)
            }
            Respawn::Cosmic => {
                let points: u32 = self.spawns.iter().map(|spawn| u32::from(spawn.points)).sum();
                ((70 + 5 * players.min(6)) * points).div_ceil(100)
            }
        }
    }
}
