//! Poison and burns that follow a hit. The kill odds leave them out.

use crate::explain::{Rule, Trust};
use crate::maple::data::sources::{FORUM, SERVER};
use crate::maple::{Fight, Outcome, Passive};

/// Damage that goes on after a hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Lingering {
    /// What it is.
    pub rule: &'static Rule,
    /// Its lowest and highest damage each second. Both are 0 if the monster shrugs it off.
    pub each_second: (i64, i64),
    /// How long it lasts.
    pub seconds: u32,
    /// The chance that a hit starts it, in percent.
    pub chance: u32,
    /// For poison that works: the seconds that it needs to take the monster from full HP to 1. Above
    /// [`seconds`](Self::seconds), it has to be renewed.
    pub seconds_to_one_hp: Option<u32>,
}

static POISON: Rule = Rule::new("Poison", &SERVER, Trust::Documented)
    .note("The monster's full HP ÷ (70 − skill level). It ignores defense and stops at 1 HP.");
static BURN: Rule = Rule::new("Burn", &FORUM, Trust::Estimate).note("5% of the hit, and more with Elemental Boost.");

impl Fight {
    /// The seconds that the attack's poison takes to leave 1 HP, if that is sooner than its hits alone would kill.
    pub fn quicker_poison(&self, outcome: &Outcome) -> Option<u32> {
        let seconds = self.lingering(outcome)?.seconds_to_one_hp?;
        let attacks = f64::from(self.monster.hp) / outcome.means().attack;
        let by_hits = self.period().map_or(f64::INFINITY, |period| attacks * f64::from(period.milliseconds) / 1000.0);
        (f64::from(seconds) < by_hits).then_some(seconds)
    }

    /// The poison or burn that follows this fight's `outcome`, if the skill has one.
    pub fn lingering(&self, outcome: &Outcome) -> Option<Lingering> {
        let (quirks, numbers) = (self.quirks(), self.numbers());
        let (rule, each_second) = if quirks.poisons {
            let as_server = self.rule().resists_over_time;
            let least = if as_server && quirks.poison_floor { i64::from(numbers.mad) } else { 0 };
            let tick = (i64::from(self.monster.hp) / (70 - i64::from(self.skill_level()))).max(least);
            let shrugs = as_server && (self.monster.boss || self.resists_poison());
            (&POISON, if shrugs { (0, 0) } else { (tick, tick) })
        } else if quirks.burns {
            let percent = i64::from(5 + self.character.numbers(Passive::ElementalBoost).x);
            let (low, high) = outcome.line_range();
            (&BURN, (low * percent / 100, high * percent / 100))
        } else {
            return None;
        };
        let chance = if numbers.chance == 0 { 100 } else { numbers.chance as u32 };
        let tick = u32::try_from(each_second.0).ok().filter(|&tick| quirks.poisons && tick > 0);
        let seconds_to_one_hp = tick.map(|tick| self.monster.hp.saturating_sub(1).div_ceil(tick));
        Some(Lingering { rule, each_second, seconds: numbers.seconds as u32, chance, seconds_to_one_hp })
    }
}
