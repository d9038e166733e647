//! Monsters by the EXP that they give for an attack, one at a time and with no spawns or walking.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Trainee;
use crate::maple::{HuntingMap, Monster, MonsterGroup, NoDamage, Taken, resolve};

/// Which monsters to list. The default is every ordinary monster of Maple World.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MonsterFilter {
    /// Their levels.
    pub levels: RangeInclusive<u32>,
    /// Where they are met. The server's own monsters are in every group.
    pub groups: Vec<MonsterGroup>,
    /// Whether they must be bosses, or must not. `None` for either.
    pub boss: Option<bool>,
    /// Whether a hunting ground of the server's version must spawn them.
    pub only_spawning: bool,
}

impl Default for MonsterFilter {
    fn default() -> Self {
        Self { levels: 0..=u32::MAX, groups: vec![MonsterGroup::World], boss: Some(false), only_spawning: false }
    }
}

/// One monster against the character's first attack.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MonsterRate {
    /// As it is on the server.
    pub monster: Monster,
    /// Its place among the server's monsters, if it is one of them.
    pub of_server: Option<usize>,
    /// The EXP for a kill, at the server's rate.
    pub exp: f64,
    /// Two numbers that the mean attacks to kill is proven to lie between, or `None` if the attack never kills it.
    pub attacks: Result<Option<(f64, f64)>, NoDamage>,
    /// The chance that a line hits, where the attack can harm it.
    pub hit_chance: Option<f64>,
    /// Its strongest attack, with no buff.
    pub worst_hit: Option<Taken>,
    period_seconds: Option<f64>,
}

impl MonsterRate {
    /// The least and the most that the mean EXP for one attack can be.
    pub fn exp_per_attack(&self) -> Option<(f64, f64)> {
        self.attacks.ok()?.map(|(fewest, most)| (self.exp / most, self.exp / fewest))
    }

    /// The same for a second of attacking. `None` too where nobody has timed the skill.
    pub fn exp_per_second(&self) -> Option<(f64, f64)> {
        self.exp_per_attack().zip(self.period_seconds).map(|((least, most), period)| (least / period, most / period))
    }
}

impl Trainee {
    /// Rates each monster that passes `filter`: first those that only the server has, then the table's in order of id.
    pub fn monster_rates(self, filter: &MonsterFilter) -> impl ExactSizeIterator<Item = MonsterRate> + use<> {
        let (server, version) = (self.server(), self.server().version);
        let maps = HuntingMap::all().iter().filter(|map| filter.only_spawning && map.is_in(version));
        let spawning: BTreeSet<u32> = maps.flat_map(|map| map.monsters(version)).map(|monster| monster.id).collect();
        let is_listed = |monster: &&Monster| {
            (!filter.only_spawning || spawning.contains(&monster.id))
                && filter.groups.contains(&monster.group())
                && (filter.groups.contains(&MonsterGroup::Special) || !is_out_of_line(monster))
        };
        let own = server.monsters.iter().filter(|monster| monster.id == 0);
        let all = own.chain(Monster::all().iter().filter(is_listed).map(|monster| server.monster(monster)));
        let passing = all.filter(|it| filter.levels.contains(&it.level) && filter.boss.is_none_or(|is| is == it.boss));
        let place = |monster: &Monster| server.monsters.iter().position(|own| std::ptr::eq(own, monster));
        let candidates: Vec<_> = passing.map(|monster| (monster.clone(), place(monster))).collect();

        let mut fight = self.attacks[0].clone();
        let period_seconds = fight.period().map(|period| f64::from(period.milliseconds) / 1000.0);
        candidates.into_iter().map(move |(monster, of_server)| {
            fight.monster = monster.clone();
            let outcome = resolve(&fight);
            MonsterRate {
                exp: f64::from(monster.exp) * self.server().exp_rate,
                hit_chance: outcome.as_ref().ok().map(|outcome| outcome.accuracy.chance),
                attacks: outcome.map(|outcome| outcome.mean_attacks_bracket()),
                worst_hit: self.defender.strongest_hit_by(&monster),
                monster,
                of_server,
                period_seconds,
            }
        })
    }
}

/// From level 30, a monster's EXP is usually about 5% of its HP. The few event monsters far above that would head most
/// lists.
fn is_out_of_line(monster: &Monster) -> bool {
    let percent = if monster.level < 30 { 100 } else { 11 };
    !monster.boss && 100 * u64::from(monster.exp) >= percent * u64::from(monster.hp)
}
