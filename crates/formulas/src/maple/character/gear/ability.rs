//! Ability points: how many a character has, and which splits of them can be the best.

use super::{ItemBonuses, Stat, Stats};
use crate::Named;
use crate::explain::Steps;
use crate::maple::{Class, Fight, Job, Plain, Scaling};

/// The ability points that a level gives.
pub const AP_A_LEVEL: i32 = 5;

/// The points in the four stats of a character who has put none into HP or MP: 25 at level 1, 5 a level, and 5 each
/// for third and fourth job. Cygnus Knights get more, by an amount that no source gives.
pub fn ability_points(job: Job, level: u32) -> i32 {
    AP_A_LEVEL * level.min(255) as i32 + 20 + 5 * job.advancement().saturating_sub(2) as i32
}

/// The least that each base stat can be: 4, or what the first job asked for.
pub fn least_base_stats(job: Job) -> Stats {
    Stats(match job.class() {
        Class::Beginner => [4, 4, 4, 4],
        Class::Warrior => [35, 4, 4, 4],
        Class::Magician => [4, 4, 20, 4],
        Class::Bowman | Class::Thief => [4, 25, 4, 4],
        Class::Pirate => [4, 20, 4, 4],
    })
}

/// All that stats decide about an attack: the ends of its base rolls, and its chance to hit. Damage only rises with
/// each of them, and the time to kill only falls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Potency([f64; 5]);

impl Potency {
    /// That of this fight's attack.
    pub fn of(fight: &Fight) -> Self {
        let base = fight.base(&mut Steps::default());
        Self([base.swing.0, base.swing.1, base.stab.0, base.stab.1, fight.accuracy().chance])
    }

    /// Whether it is at least as good as `other` in every way.
    pub fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own >= other)
    }
}

impl Fight {
    /// The ways to add `free` points to the base stats `least` that can be the best, whatever the goal: every other
    /// way is [covered](Potency::covers) by one of them. Points that change nothing go to the job's main stat.
    ///
    /// The character's totals must be those that `least` gives, with all its gear on.
    pub fn contending_splits(&self, least: Stats, free: i32) -> Vec<Stats> {
        let (start, bonuses, free) = (&self.character, self.character.bonuses(&ItemBonuses::default()), free.max(0));
        let raised = |base: Stats| Stats::from_fn(|stat| bonuses.total_stat(stat, base[stat], 0));
        let (accuracy, magic, mut fight) = (start.total_accuracy(), start.total_magic(), self.clone());
        let potency = |base: Stats| {
            let character = &mut fight.character;
            character.set_stats(start.stats() + raised(base) - raised(least));
            character.accuracy = Some(accuracy + character.accuracy_from_stats() - start.accuracy_from_stats());
            character.magic = Some(magic + character.int - start.int);
            Potency::of(&fight)
        };
        let mut most = Stats::from_fn(|stat| least[stat] + free);
        let is_prone = self.skill.is_none() && self.plain == Plain::Prone;
        if start.weapon.multipliers(start.job).scaling == Scaling::Luck && !is_prone {
            // Here DEX or LUK does all that STR does, so STR can only win by how Maple Warrior rounds. Without this,
            // every mix of STR and DEX would tie, and have to be tried.
            let rounds_evenly = (1..100).find(|points| points * bonuses.stat_percent % 100 == 0).unwrap_or(100);
            most[Stat::Str] = least[Stat::Str] + free.min(rounds_evenly - 1);
        }
        let main = start.job.main_stat(start.weapon);
        let mut search = Search { total: least.sum() + free, main, potency, kept: Vec::new() };
        search.explore(least, most);
        search.kept.into_iter().map(|(split, _)| split).collect()
    }
}

fn with(mut stats: Stats, stat: Stat, value: i32) -> Stats {
    stats[stat] = value;
    stats
}

/// Branch and bound. The main stat takes what the others leave.
struct Search<F> {
    total: i32,
    main: Stat,
    potency: F,
    kept: Vec<(Stats, Potency)>,
}

impl<F: FnMut(Stats) -> Potency> Search<F> {
    /// Goes through the splits whose other stats lie between `low` and `high`.
    fn explore(&mut self, low: Stats, high: Stats) {
        let spare = self.total - low.sum();
        if spare < 0 {
            return;
        }
        let reach = Stats::from_fn(|stat| high[stat].min(low[stat] + spare));
        // No split in the range has more of any stat than this corner.
        let corner = with(reach, self.main, low[self.main] + spare);
        let bound = (self.potency)(corner);
        if self.kept.iter().rev().any(|(_, kept)| kept.covers(&bound)) {
            return;
        }
        let open = Stat::ALL.iter().copied().filter(|&stat| stat != self.main && reach[stat] > low[stat]);
        let Some(widest) = open.max_by_key(|&stat| reach[stat] - low[stat]) else {
            self.kept.retain(|(_, kept)| !bound.covers(kept));
            return self.kept.push((corner, bound));
        };
        let middle = low[widest].midpoint(reach[widest]);
        self.explore(low, with(reach, widest, middle));
        self.explore(with(low, widest, middle + 1), reach);
    }
}
