//! Rates the maps one at a time. Each monster is worked out once, however many maps hold it.

use std::collections::BTreeMap;

use endroll_formulas::maple::{Defender, Earnings, ExpTable, Fight, Hunt, HuntingMap, Monster, Pace, Supply, Taken};
use endroll_model::field::Inputs;
use endroll_model::job::Job;
use endroll_model::report::Report;

use super::{fields, report};
use crate::maple::{attack, defence, training};

pub(super) struct Survey {
    pub(super) inputs: Inputs,
    pub(super) hp: Option<u32>,
    pub(super) hunt: Hunt,
    pub(super) exp_rate: f64,
    pub(super) fight: Fight,
    defender: Defender,
    /// By monster id.
    pub(super) foes: BTreeMap<u32, Foe>,
    /// One for each map that is done.
    pub(super) rated: Vec<Rated>,
}

/// One kind of monster against this character.
pub(super) struct Foe {
    pub(super) pace: Option<Pace>,
    /// Its strongest attack, buffed if it can be.
    pub(super) worst: Option<Taken>,
}

pub(super) struct Rated {
    pub(super) map: &'static HuntingMap,
    pub(super) supply: Supply,
    /// EXP per hour if every wave died at once.
    pub(super) ceiling: f64,
    /// Or the monster that the character cannot kill.
    pub(super) earnings: Result<Earnings, &'static Monster>,
    exp_rate: f64,
    exp_for_level: Option<u32>,
}

impl Rated {
    pub(super) fn exp_hour(&self) -> Option<f64> {
        self.earnings.ok().map(|earnings| earnings.exp_per_hour * self.exp_rate)
    }

    pub(super) fn level_seconds(&self) -> Option<f64> {
        Some(3600.0 * f64::from(self.exp_for_level?) / self.exp_hour().filter(|&exp| exp > 0.0)?)
    }
}

impl Survey {
    pub(super) fn new(inputs: &Inputs) -> Self {
        let character = training::character_alone(inputs);
        Self {
            hp: inputs.get(&defence::fields::HP),
            hunt: fields::hunt(inputs),
            exp_rate: inputs.get(&training::fields::EXP_RATE),
            fight: attack::fight(&character),
            defender: defence::fields::defender(&character),
            inputs: character,
            foes: BTreeMap::new(),
            rated: Vec::new(),
        }
    }

    /// The hardest hit on a map. `None` if none of its monsters has an attack on record.
    pub(super) fn worst_hit(&self, rated: &Rated) -> Option<(&'static Monster, &Taken)> {
        let hits = rated.supply.mix.iter().filter_map(|&(it, _)| Some((it, self.foes[&it.id].worst.as_ref()?)));
        hits.max_by_key(|(_, taken)| taken.safe_hp())
    }

    fn meet(&mut self, monster: &Monster) {
        self.foes.entry(monster.id).or_insert_with(|| {
            self.fight.monster = monster.clone();
            self.fight.monster.buffed = true;
            Foe { pace: self.hunt.pace(&self.fight), worst: self.defender.strongest_hit_by(&self.fight.monster) }
        });
    }
}

impl Job for Survey {
    fn advance(&mut self) -> Option<f64> {
        let map = HuntingMap::all().get(self.rated.len())?;
        let (version, level) = (self.fight.character.version, self.fight.character.level);
        let supply = map.supply(version, self.inputs.get(&fields::RESPAWN), self.hunt.party.members.len() as u32);
        supply.mix.iter().for_each(|(monster, _)| self.meet(monster));
        self.rated.push(Rated {
            map,
            ceiling: self.hunt.ceiling(&supply) * self.exp_rate,
            earnings: self.hunt.earnings(&supply, |monster| self.foes[&monster.id].pace),
            supply,
            exp_rate: self.exp_rate,
            exp_for_level: ExpTable::from(version).to_next(level),
        });
        Some(self.rated.len() as f64 / HuntingMap::all().len() as f64)
    }

    /// Half a ranking would mislead, so there is none until every map is done.
    fn report(&self) -> Option<Report> {
        (self.rated.len() == HuntingMap::all().len()).then(|| report::of(self))
    }
}
