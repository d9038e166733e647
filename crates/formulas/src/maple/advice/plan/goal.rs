//! What a plan is to make best, and against which monster.

use std::collections::BTreeSet;

use crate::maple::{Character, Fight, HuntingMap, Monster, MonsterGroup, Outcome, Reaction, SkillKind, resolve};
use crate::odds::Kill;

/// A smaller gain than this share is rounding.
pub const LEAST_GAIN: f64 = 1e-6;

named! {
    /// A figure of a fight that stats and gear can improve.
    #[non_exhaustive]
    pub enum Measure {
        SecondsToKill = "seconds_mean", "Average time to kill";
        AttacksToKill = "attacks_mean", "Average hits to kill";
        MostAttacks = "attacks_most", "Most hits to kill";
        /// Within [`Goal::within`] attacks.
        KillChance = "kill_chance", "Chance to kill in time";
        Dps = "dps", "DPS";
        Dpm = "dpm", "Damage per minute";
        AttackMean = "attack_mean", "Average per attack";
        AttackMin = "attack_min", "Lowest attack";
        AttackMax = "attack_max", "Highest attack";
        LineMean = "line_mean", "Average line";
        LineMin = "line_min", "Lowest line";
        LineMax = "line_max", "Highest line";
        CriticalMin = "crit_min", "Lowest critical";
        CriticalMax = "crit_max", "Highest critical";
        RangeBottom = "window_min", "Bottom of your range";
        RangeTop = "window_max", "Top of your range";
        HitChance = "hit_chance", "Chance to hit";
        KnockbackChance = "knockback_chance", "Chance to knock back";
    }
}

impl Measure {
    fn is_less_better(self) -> bool {
        matches!(self, Self::SecondsToKill | Self::AttacksToKill | Self::MostAttacks)
    }

    fn needs_kill_odds(self) -> bool {
        matches!(self, Self::SecondsToKill | Self::AttacksToKill | Self::KillChance)
    }
}

/// A fight, and the figure of it to improve.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goal {
    /// The attack and the monster. Each character that is tried takes the attacker's place.
    pub fight: Fight,
    /// What to improve.
    pub measure: Measure,
    /// The attacks that [`Measure::KillChance`] allows.
    pub within: u64,
}

builders!(Goal {
    with_measure(measure: Measure);
    with_within(within: u64);
});

impl Goal {
    /// The quickest kill, or the most damage where there is no kill to make. An untimed skill goes by the attack.
    pub fn new(fight: Fight) -> Self {
        let can_kill = fight.monster.hp > 1 && resolve(&fight).is_ok_and(|outcome| !outcome.leaves_one_hp);
        let measure = match (can_kill, fight.period().is_some()) {
            (true, true) => Measure::SecondsToKill,
            (true, false) => Measure::AttacksToKill,
            (false, true) => Measure::Dps,
            (false, false) => Measure::AttackMean,
        };
        Self { fight, measure, within: 1 }
    }

    /// The same, cheap enough to ask of hundreds of items: kill odds give way to the damage that they follow from.
    #[must_use]
    pub fn quick(&self) -> Self {
        let measure = match self.fight.period() {
            _ if !self.measure.needs_kill_odds() => self.measure,
            Some(_) => Measure::Dps,
            None => Measure::AttackMean,
        };
        Self { measure, ..self.clone() }
    }

    /// The fight, with `character` as the attacker.
    pub fn fight_of(&self, character: &Character) -> Fight {
        Fight { character: character.stat_window(), ..self.fight.clone() }
    }

    /// The figure for `character`. Where a fight is too long for exact odds, it is the middle of a proven range.
    pub fn value(&self, character: &Character) -> Option<f64> {
        self.value_of(&self.fight_of(character))
    }

    /// How much better `after` is, as a share: 0.04 for 4% more damage, or for a kill that is 4% faster.
    pub fn gain(&self, before: f64, after: f64) -> Option<f64> {
        let ratio = if self.measure.is_less_better() { before / after } else { after / before };
        ratio.is_finite().then_some(ratio - 1.0)
    }

    pub(super) fn value_of(&self, fight: &Fight) -> Option<f64> {
        use Measure::*;
        match self.measure {
            RangeBottom => return Some(fight.stat_window().0 as f64),
            RangeTop => return Some(fight.stat_window().1 as f64),
            _ => {}
        }
        let outcome = resolve(fight).ok()?;
        Some(match self.measure {
            SecondsToKill => mean_attacks(&outcome)? * seconds(fight)?,
            AttacksToKill => mean_attacks(&outcome)?,
            MostAttacks => outcome.most_attacks()? as f64,
            KillChance => match outcome.attacks_to_kill() {
                Kill::Takes(odds) => odds.within(self.within),
                _ => middle(outcome.kill_chance_bracket(self.within)),
            },
            Dps => outcome.means().attack / seconds(fight)?,
            Dpm => outcome.means().attack * 60.0 / seconds(fight)?,
            AttackMean => outcome.means().attack,
            AttackMin => outcome.attack_range().0 as f64,
            AttackMax => outcome.attack_range().1 as f64,
            LineMean => outcome.means().line,
            LineMin | RangeBottom => outcome.line_range().0 as f64,
            LineMax | RangeTop => outcome.line_range().1 as f64,
            CriticalMin => outcome.critical_range()?.0 as f64,
            CriticalMax => outcome.critical_range()?.1 as f64,
            HitChance => outcome.accuracy.chance,
            KnockbackChance => outcome.knockback_chance(),
        })
    }

    /// A value that the fight's is proven to be no better than. It is cheap.
    pub(super) fn best_case(&self, fight: &Fight) -> Option<f64> {
        let fewest = || Some(resolve(fight).ok()?.mean_attacks_bracket()?.0);
        match self.measure {
            Measure::SecondsToKill => Some(fewest()? * seconds(fight)?),
            Measure::AttacksToKill => fewest(),
            Measure::KillChance => Some(resolve(fight).ok()?.kill_chance_bracket(self.within).1),
            _ => self.value_of(fight),
        }
    }

    /// A value as a score, where more is better. Its low precision lets rounding errors tie.
    pub(super) fn merit(&self, value: Option<f64>) -> f32 {
        value.map_or(f32::NEG_INFINITY, |value| if self.measure.is_less_better() { -value } else { value } as f32)
    }
}

impl Fight {
    /// A monster to plan against, for a player who names none: of the ordinary field monsters nearest below the
    /// attacker's level that this attack can harm and that do not resist it, the one of middling avoidability.
    pub fn typical_monster(&self) -> &'static Monster {
        const CANDIDATES: usize = 5;
        let on_maps = HuntingMap::all().iter().flat_map(|map| map.monsters(self.character.version));
        let ids: BTreeSet<u32> = on_maps.map(|monster| monster.id).collect();
        let elements = || self.skill.iter().chain(&self.charge).flat_map(|learned| learned.skill.elements());
        let is_fair = |it: &&Monster| {
            !it.boss
                && it.fixed_damage == 0
                && it.group() == MonsterGroup::World
                && (it.undead || self.kind() != SkillKind::Heal)
                && elements()
                    .all(|element| it.reactions[element] == Reaction::Normal || it.reactions[element] == Reaction::Weak)
        };
        let mut monsters: Vec<&Monster> = ids.into_iter().filter_map(Monster::with_id).filter(is_fair).collect();
        let level = self.character.level;
        monsters.sort_by_key(|it| (it.level > level, it.level.abs_diff(level)));
        monsters.truncate(CANDIDATES);
        monsters.sort_by_key(|it| it.avoid);
        monsters.get(monsters.len() / 2).copied().unwrap_or(&Monster::all()[0])
    }
}

pub(super) fn seconds(fight: &Fight) -> Option<f64> {
    fight.period().map(|period| f64::from(period.milliseconds) / 1000.0)
}

pub(super) fn middle((low, high): (f64, f64)) -> f64 {
    low.midpoint(high)
}

fn mean_attacks(outcome: &Outcome) -> Option<f64> {
    match outcome.attacks_to_kill() {
        Kill::Takes(odds) => Some(odds.mean()),
        Kill::TooLong { mean_at_least, mean_at_most } => Some(middle((mean_at_least, mean_at_most))),
        Kill::Never(_) => None,
    }
}
