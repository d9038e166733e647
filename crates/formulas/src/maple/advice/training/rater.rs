//! EXP per hour on one map: the lesser of what the party can kill and what the map can spawn.

use std::collections::BTreeMap;

use super::ranking::{TWIN_GAP, by_worth};
use super::{Drawback, Earnings, Hunt, MapRate, Pace, Trainee};
use crate::maple::{Class, Entry, Fight, HuntingMap, Monster, Party, Supply};

/// A skill that hits this many covers the screen, and so reaches what flies.
const WHOLE_SCREEN: u32 = 15;

/// How a measured rate changes the model's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// The measured rate over the model's, on the same map.
    pub factor: f64,
    /// Above 1 only where the measured rate beats that map's ceiling, so that the server must spawn or pay more.
    of_ceiling: f64,
}

impl Default for Scale {
    fn default() -> Self {
        Self { factor: 1.0, of_ceiling: 1.0 }
    }
}

/// Rates maps for one character. Each monster is worked out once for each attack, and only if it can matter.
#[derive(Clone, Debug)]
pub struct Rater {
    trainee: Trainee,
    hunt: Hunt,
    party: Party,
    scale: Scale,
    /// By attack and monster id.
    paces: BTreeMap<(usize, u32), Option<Pace>>,
    bounds: BTreeMap<(usize, u32), Option<f64>>,
    /// By monster id.
    safe_hp: BTreeMap<u32, Option<u32>>,
}

impl Rater {
    /// Scaled to the hunt's measured rate, if it has one on a map that the character can clear.
    pub fn new(trainee: Trainee, hunt: Hunt) -> Self {
        let mut rater = Self::with_scale(trainee, hunt, Scale::default());
        if let Some(measured) = rater.hunt.measured {
            let there = measured.map.map(|map| rater.rate(map)).or_else(|| rater.best(None));
            if let Some((exp, there)) = there.and_then(|it| Some((it.exp_per_hour().filter(|&exp| exp > 0.0)?, it))) {
                let of_ceiling = (measured.exp_per_hour / there.ceiling).max(1.0);
                rater.scale = Scale { factor: measured.exp_per_hour / exp, of_ceiling };
            }
        }
        rater
    }

    pub(super) fn with_scale(trainee: Trainee, hunt: Hunt, scale: Scale) -> Self {
        let party = hunt.party(trainee.level(), trainee.server().respawn);
        Self { trainee, hunt, party, scale, paces: BTreeMap::new(), bounds: BTreeMap::new(), safe_hp: BTreeMap::new() }
    }

    /// Whom it rates maps for.
    pub fn trainee(&self) -> &Trainee {
        &self.trainee
    }

    /// What the measured rate does to the model's. The factor is 1 without one.
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// The map with the best of the character's attacks.
    pub fn rate(&mut self, map: &'static HuntingMap) -> MapRate {
        let supply = self.supply(map);
        let mut hopes: Vec<(usize, f64)> = (0..self.trainee.attacks.len())
            .filter_map(|attack| Some((attack, self.exp_at_most(attack, &supply)?)))
            .collect();
        // An attack that reaches the monsters beats any that does not.
        let reaches = |rater: &Self, attack| rater.reaches_fliers(attack) || !has_fliers(map, &supply);
        hopes.sort_by(|one, other| reaches(self, other.0).cmp(&reaches(self, one.0)).then(other.1.total_cmp(&one.1)));
        let mut best: Option<Earnings> = None;
        for (attack, hope) in hopes {
            if best.is_some_and(|best| hope < best.exp_per_hour || reaches(self, best.attack) && !reaches(self, attack))
            {
                break;
            }
            let is_better = |it: &Earnings| best.is_none_or(|best| it.beats(&best));
            best = self.earnings(attack, &supply).ok().filter(is_better).or(best);
        }
        let earnings = best.map_or_else(|| self.earnings(0, &supply), Ok);
        let mut drawbacks = self.drawbacks(map, &supply);
        drawbacks.extend(earnings.is_ok_and(|it| !reaches(self, it.attack)).then_some(Drawback::Fliers));
        MapRate { map, ceiling: self.ceiling(&supply), earnings, worst_hit: self.worst_hit(&supply), drawbacks, supply }
    }

    /// The best [advised](MapRate::is_advised) map, and of equals the one that spawns the most. It is `favorite` unless
    /// another is over 2% better. Maps that cannot be the best are never rated, so this is much quicker than rating all.
    pub fn best(&mut self, favorite: Option<&'static HuntingMap>) -> Option<MapRate> {
        let favorite = favorite.map(|map| self.rate(map)).filter(MapRate::is_advised);
        let mut to_beat = favorite.as_ref().and_then(MapRate::exp_per_hour).map_or(0.0, |exp| exp * (1.0 + TWIN_GAP));
        // However hard the player hits, there is still the walk.
        let walk = self.hunt.walk_seconds / f64::from(self.most_in_reach());
        let mut hopes: Vec<(&'static HuntingMap, f64)> = Vec::new();
        for map in HuntingMap::all() {
            let supply = self.supply(map);
            let at_most = self.kills_per_hour(walk, &supply).0 * self.exp_per_kill(0, &supply);
            if at_most > to_beat && self.drawbacks(map, &supply).is_empty() {
                let attacks = 0..self.trainee.attacks.len();
                hopes.push((map, attacks.filter_map(|it| self.exp_at_most(it, &supply)).fold(0.0, f64::max)));
            }
        }
        hopes.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut best: Option<MapRate> = None;
        for (map, hope) in hopes {
            if hope < to_beat {
                break;
            }
            let rate = self.rate(map);
            let exp = rate.exp_per_hour().unwrap_or(0.0);
            if rate.is_advised() && exp >= to_beat && best.as_ref().is_none_or(|best| by_worth(&rate, best).is_lt()) {
                (to_beat, best) = (exp, Some(rate));
            }
        }
        best.or(favorite)
    }

    /// The time that the character's present level takes on a map. `None` at the last level, or with no EXP there.
    pub fn level_seconds(&self, rate: &MapRate) -> Option<f64> {
        let needed = self.trainee.server().exp_table.to_next(self.trainee.level())?;
        Some(3600.0 * f64::from(needed) / rate.exp_per_hour().filter(|&exp| exp > 0.0)?)
    }

    /// The very fight that a map's figures come from: this attack on the first of the monsters that it hits.
    pub fn fight(&self, attack: usize, monster: &Monster) -> Fight {
        let mut fight = self.trainee.attacks[attack].clone();
        fight.monster = self.trainee.server().monster(monster).clone();
        (fight.targets, fight.position) = (self.hunt.in_reach_of(&fight).min(fight.most_targets()), 1);
        fight
    }

    /// How fast one of the character's attacks kills `monster`.
    pub fn pace(&mut self, attack: usize, monster: &Monster) -> Option<Pace> {
        if let Some(&known) = self.paces.get(&(attack, monster.id)) {
            return known;
        }
        let pace = self.hunt.pace(&self.fight(attack, monster));
        *self.paces.entry((attack, monster.id)).or_insert(pace)
    }

    /// The EXP that one member of the party gets for a kill, at the server's rate. The player's place is 0.
    pub fn exp_for(&self, place: usize, monster: &Monster) -> f64 {
        self.party.exp_of(place, self.trainee.server().monster(monster)) * self.trainee.server().exp_rate
    }

    /// The least HP that survives `monster`'s hardest hit, with its own buff. `None` if it has no attack on record.
    pub fn safe_hp(&mut self, monster: &Monster) -> Option<u32> {
        *self.safe_hp.entry(monster.id).or_insert_with(|| {
            let buffed = Monster { buffed: true, ..self.trainee.server().monster(monster).clone() };
            self.trainee.defender.strongest_hit_by(&buffed).map(|taken| taken.safe_hp())
        })
    }

    fn supply(&self, map: &HuntingMap) -> Supply {
        map.supply(self.trainee.server().version, self.trainee.server().respawn, self.party.members.len() as u32)
    }

    fn exp_per_kill(&self, place: usize, supply: &Supply) -> f64 {
        supply.mean(|monster| self.exp_for(place, monster))
    }

    fn ceiling(&self, supply: &Supply) -> f64 {
        supply.kills_per_hour * self.scale.of_ceiling * self.exp_per_kill(0, supply)
    }

    /// The party's kills in an hour if each takes one attacker `seconds`, and whether spawns hold them back.
    fn kills_per_hour(&self, seconds: f64, supply: &Supply) -> (f64, bool) {
        let can_kill = 3600.0 * self.party.attackers() as f64 / seconds;
        let scaled = can_kill.min(supply.kills_per_hour) * self.scale.factor;
        let most = supply.kills_per_hour * self.scale.of_ceiling;
        (scaled.min(most), can_kill > supply.kills_per_hour || scaled > most)
    }

    fn exp_at_most(&mut self, attack: usize, supply: &Supply) -> Option<f64> {
        let mut seconds = 0.0;
        for &(monster, share) in &supply.mix {
            let known = self.bounds.get(&(attack, monster.id)).copied();
            let bound = known.unwrap_or_else(|| self.hunt.seconds_at_least(&self.fight(attack, monster)));
            seconds += share * (*self.bounds.entry((attack, monster.id)).or_insert(bound))?;
        }
        Some(self.kills_per_hour(seconds, supply).0 * self.exp_per_kill(0, supply))
    }

    fn earnings(&mut self, attack: usize, supply: &Supply) -> Result<Earnings, &'static Monster> {
        let (mut seconds, mut mp, mut attacks_to_kill) = (0.0, 0.0, 0.0);
        for &(monster, share) in &supply.mix {
            let pace = self.pace(attack, monster).ok_or(monster)?;
            seconds += share * pace.seconds;
            mp += share * pace.mp;
            attacks_to_kill += share * pace.attacks;
        }
        let (kills_per_hour, waits_for_spawns) = self.kills_per_hour(seconds, supply);
        let leech = self.party.members.iter().position(|member| !member.attacks);
        Ok(Earnings {
            attack,
            exp_per_hour: kills_per_hour * self.exp_per_kill(0, supply),
            leech_exp_per_hour: leech.map(|place| kills_per_hour * self.exp_per_kill(place, supply)),
            kills_per_hour,
            mp_per_hour: mp * kills_per_hour / self.party.attackers() as f64,
            mesos_per_hour: kills_per_hour * supply.mean(|monster| monster.mesos_mean() + monster.leftovers_mean()),
            attacks_to_kill,
            waits_for_spawns,
        })
    }

    fn worst_hit(&mut self, supply: &Supply) -> Option<(&'static Monster, u32)> {
        supply.mix.iter().filter_map(|&(monster, _)| Some((monster, self.safe_hp(monster)?))).max_by_key(|hit| hit.1)
    }

    /// Those that do not depend on the attack.
    fn drawbacks(&mut self, map: &HuntingMap, supply: &Supply) -> Vec<Drawback> {
        let is_deadly = self.worst_hit(supply).zip(self.trainee.hp).is_some_and(|((_, needed), hp)| hp < needed);
        let (hunt, job) = (&self.hunt, self.trainee.defender.character.job);
        let is_islander = job.class() == Class::Beginner && job.is_explorer();
        let drawbacks = [
            (!map.is_in(self.trainee.server().version), Drawback::NotInVersion),
            (!hunt.regions.is_empty() && !hunt.regions.contains(&map.region), Drawback::Elsewhere),
            (self.trainee.level() < map.min_level.into(), Drawback::LevelTooLow),
            (map.entry == Entry::Beginners && !is_islander, Drawback::BeginnersOnly),
            (map.entry == Entry::Quest && !hunt.has_quests, Drawback::Quest),
            (is_deadly, Drawback::Deadly),
        ];
        drawbacks.into_iter().filter_map(|(applies, drawback)| applies.then_some(drawback)).collect()
    }

    fn most_in_reach(&self) -> u32 {
        self.trainee.attacks.iter().map(|fight| self.hunt.in_reach_of(fight)).max().unwrap_or(1)
    }

    fn reaches_fliers(&self, attack: usize) -> bool {
        let fight = &self.trainee.attacks[attack];
        let shoots = fight.character.weapon.is_ranged() && !fight.is_whack();
        self.hunt.chases_fliers || shoots || fight.kind().is_magic() || fight.most_targets() >= WHOLE_SCREEN
    }
}

fn has_fliers(map: &HuntingMap, supply: &Supply) -> bool {
    !map.is_underwater && supply.mean(|monster| u8::from(monster.flies()).into()) >= 0.5
}
