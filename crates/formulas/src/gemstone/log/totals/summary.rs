//! Sums rolls up, by attack and by target.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::gemstone::log::{Kind, Log, Party, Roll};

/// What a log shows of one party's attacks. Rolls that do not add up are left out, since their numbers are suspect.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// Over every kind of roll.
    pub totals: Totals,
    /// One group for each kind of roll that occurs.
    pub by_kind: Vec<Group>,
    /// One group for each kind, verb and weapon; by kind, and then the most rolls first.
    pub by_attack: Vec<Group>,
    /// One group for each kind and target; by kind, and then the most rolls first.
    pub by_target: Vec<Group>,
}

/// Rolls of one kind that have something in common.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Group {
    /// The index in [`Log::rolls`] of its first roll, which shows what they have in common.
    pub first: usize,
    /// What kind they are.
    pub kind: Kind,
    /// Their hits, dice and damage.
    pub totals: Totals,
    /// UAF, AS or CS.
    pub attack: Spread,
    /// UDF, DS or TD.
    pub defense: Spread,
    /// MM, AvD or CvA.
    pub modifier: Spread,
}

/// What can be added up over rolls of any kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Totals {
    /// How many rolls there are.
    pub rolls: usize,
    /// How many of them hit.
    pub hits: usize,
    /// The sum of their chances to hit.
    pub expected_hits: f64,
    /// The damage of the hits that print theirs.
    pub damage: Spread,
    /// What the dice showed.
    pub dice: Spread,
    fair_sum: f64,
    fair_variance: f64,
}

/// The count, ends and sum of some whole numbers. All are 0 when there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spread {
    /// How many there are.
    pub count: usize,
    /// The lowest.
    pub min: i32,
    /// The highest.
    pub max: i32,
    /// Their sum.
    pub sum: i64,
}

impl Spread {
    /// The average, if there are any.
    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }

    pub(super) fn add(&mut self, value: i32) {
        let (min, max) = if self.count == 0 { (value, value) } else { (self.min.min(value), self.max.max(value)) };
        *self = Self { count: self.count + 1, min, max, sum: self.sum + i64::from(value) };
    }
}

impl Totals {
    /// The average that fair dice of these sizes would show: 50.5 when all are d100.
    pub fn fair_mean_roll(&self) -> Option<f64> {
        (self.rolls > 0).then(|| self.fair_sum / self.rolls as f64)
    }

    /// How many standard deviations the dice fell above fair ones. Fair dice stay within 2 about 19 times in 20.
    pub fn luck(&self) -> Option<f64> {
        (self.fair_variance > 0.0).then(|| (self.dice.sum as f64 - self.fair_sum) / self.fair_variance.sqrt())
    }

    fn add(&mut self, Roll { numbers, damage, .. }: &Roll) {
        let sides = f64::from(numbers.die);
        self.rolls += 1;
        self.hits += usize::from(numbers.hit());
        self.expected_hits += numbers.hit_chance();
        self.dice.add(numbers.roll);
        self.fair_sum += (sides + 1.0) / 2.0;
        self.fair_variance += (sides * sides - 1.0) / 12.0;
        if let Some(damage) = damage {
            self.damage.add(*damage);
        }
    }
}

impl Group {
    fn add(&mut self, roll: &Roll) {
        self.totals.add(roll);
        self.attack.add(roll.numbers.attack);
        self.defense.add(roll.numbers.defense);
        self.modifier.add(roll.numbers.modifier);
    }
}

impl Log {
    /// How many rolls do not add up.
    pub fn mismatched(&self) -> usize {
        self.rolls.iter().filter(|roll| !roll.numbers.check().fits()).count()
    }

    /// The rolls that a [summary](Self::summary) covers, each with its index.
    pub fn counted(&self, party: Option<Party>) -> impl Iterator<Item = (usize, &Roll)> {
        let counts =
            move |roll: &Roll| party.is_none_or(|party| party == roll.exchange.party) && roll.numbers.check().fits();
        self.rolls.iter().enumerate().filter(move |(_, roll)| counts(roll))
    }

    /// Sums up one party's rolls, or with `None` everybody's.
    pub fn summary(&self, party: Option<Party>) -> Summary {
        let mut totals = Totals::default();
        let mut counted = Vec::new();
        for (index, roll) in self.counted(party) {
            totals.add(roll);
            counted.push(index);
        }
        Summary {
            totals,
            by_kind: self.groups(&counted, |_| [None, None]),
            by_attack: self.groups(&counted, |roll| [roll.exchange.attack, roll.exchange.weapon.as_deref()]),
            by_target: self.groups(&counted, |roll| [roll.exchange.target.as_deref(), None]),
        }
    }

    fn groups(&self, counted: &[usize], names: fn(&Roll) -> [Option<&str>; 2]) -> Vec<Group> {
        let mut groups = BTreeMap::new();
        for &first in counted {
            let (roll, kind) = (&self.rolls[first], self.rolls[first].numbers.kind);
            groups.entry((kind, names(roll))).or_insert_with(|| Group { first, kind, ..Group::default() }).add(roll);
        }
        let mut groups: Vec<Group> = groups.into_values().collect();
        groups.sort_by_key(|group| (group.kind, Reverse(group.totals.rolls)));
        groups
    }
}
