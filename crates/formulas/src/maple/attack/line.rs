//! One kind of line in an attack, with its critical and Shadow Partner's copy.

use super::roll::round_down;
use super::shape::Shape;
use crate::odds::{self, Dist};

/// A mean is summed over at most this many runs. Only a line with a raised cap is wider.
const MOST_RUNS: i64 = 600_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) count: u32,
    pub(crate) hit_chance: f64,
    /// The ways that a landed line can go. Their chances sum to 1.
    pub(crate) variants: Vec<Variant>,
    pub(crate) partner: Option<Partner>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Variant {
    pub(crate) chance: f64,
    pub(crate) critical: bool,
    pub(crate) shape: Shape,
}

/// Shadow Partner. The copy has its own hit roll, and no damage roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Partner {
    pub(crate) share: f64,
    /// The copy is clamped again.
    pub(crate) limits: (i64, i64),
}

impl Partner {
    pub(crate) fn copy(self, dealt: i64) -> i64 {
        (round_down(dealt as f64 * self.share) as i64).max(self.limits.0).min(self.limits.1)
    }
}

/// How a table stands for damage: exactly, or in units of `step` rounded one way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) step: i64,
    pub(crate) round_up: bool,
    /// Damage past this counts as this.
    pub(crate) most: i64,
}

impl Grid {
    pub(crate) const EXACT: Self = Self { step: 1, round_up: false, most: i64::MAX };

    fn cell(self, damage: i64) -> i64 {
        let damage = damage.min(self.most);
        match self.step {
            1 => damage,
            step if self.round_up => (damage + step - 1) / step,
            step => damage / step,
        }
    }
}

impl Line {
    /// The lowest and highest damage of a landed line, among the variants that `keep` admits.
    pub(crate) fn ends(&self, keep: impl Fn(&Variant) -> bool) -> Option<(i64, i64)> {
        self.variants.iter().filter(|variant| keep(variant)).map(|variant| variant.shape.dealt()).reduce(widest)
    }

    /// The lowest and highest damage when the line and its copy both land.
    pub(crate) fn landed_ends(&self) -> (i64, i64) {
        let (low, high) = self.ends(|variant| variant.chance > 0.0).unwrap_or_default();
        (low + self.copy(low), high + self.copy(high))
    }

    fn copy(&self, dealt: i64) -> i64 {
        self.partner.map_or(0, |partner| partner.copy(dealt))
    }

    /// The mean of a landed line, and the mean of the line and its copy with misses included.
    pub(crate) fn means(&self) -> (f64, f64) {
        let (mut line, mut copy) = (0.0, 0.0);
        for Variant { chance, shape, .. } in self.variants.iter().filter(|variant| variant.chance > 0.0) {
            let (least, highest) = shape.dealt();
            // Summing above the lowest value keeps the terms small, and so the rounding.
            let mut above_least = 0.0;
            shape.runs((highest - least) / MOST_RUNS + 1, i64::MAX, |first, last, run| {
                let dealt = (first + last) / 2;
                above_least += run * (dealt - least) as f64;
                copy += chance * run * self.copy(dealt) as f64;
            });
            line += chance * (least as f64 + above_least);
        }
        let hit = self.hit_chance;
        (line, hit * (line + hit * copy + (1.0 - hit) * self.copy(0) as f64))
    }

    /// A number that the mean with misses never exceeds. It rounds the range up to a few steps, and so is cheap.
    pub(crate) fn mean_at_most(&self) -> f64 {
        const STEPS: i64 = 8;
        let mut landed = 0.0;
        for Variant { chance, shape, .. } in self.variants.iter().filter(|variant| variant.chance > 0.0) {
            let (least, highest) = shape.dealt();
            shape.runs((highest - least) / STEPS + 1, i64::MAX, |_, last, run| {
                landed += chance * run * (last + self.copy(last)) as f64;
            });
        }
        self.hit_chance * (landed + self.copy(0) as f64)
    }

    /// The chance that the line, or the copy of its miss, deals `damage` or more.
    pub(crate) fn chance_to_deal(&self, damage: i64) -> f64 {
        let misses: f64 = self.variants.iter().map(|one| one.chance * (1.0 - one.shape.chance_to_deal(damage))).sum();
        let copy_of_miss = if self.copy(0) >= damage { 1.0 - self.hit_chance } else { 0.0 };
        let reachable = self.ends(|variant| variant.chance > 0.0).is_some_and(|(_, high)| high >= damage);
        self.hit_chance * (if reachable { 1.0 - misses } else { 0.0 } + copy_of_miss)
    }

    /// A landed line without its copy.
    pub(crate) fn alone(&self) -> Dist {
        Self { partner: None, ..self.clone() }.table(Grid::EXACT)
    }

    /// The line and its copy as the kill odds take them: one table, which lands if either does.
    pub(crate) fn for_odds(&self, grid: Grid) -> odds::Line {
        let hit = self.hit_chance;
        let either = if self.partner.is_some() { hit * (2.0 - hit) } else { hit };
        odds::Line::new(either, self.table(grid)).times(self.count)
    }

    fn table(&self, grid: Grid) -> Dist {
        let copy_hits = if self.partner.is_some() { self.hit_chance } else { 1.0 };
        let (low, high) = self.landed_ends();
        let first_cell = grid.cell(if copy_hits < 1.0 { 0 } else { low });
        let mut table = vec![0.0; (grid.cell(high) - first_cell) as usize + 1];
        let mut add = |damage: i64, chance: f64| table[(grid.cell(damage) - first_cell) as usize] += chance;
        for Variant { chance, shape, .. } in self.variants.iter().filter(|variant| variant.chance > 0.0) {
            shape.runs((grid.step / 2).max(1), grid.most, |first, last, run| {
                let dealt = if grid.round_up { last } else { first };
                add(dealt + self.copy(dealt), chance * run * copy_hits);
                if copy_hits < 1.0 {
                    add(dealt, chance * run * (1.0 - copy_hits));
                }
            });
        }
        if copy_hits < 1.0 {
            add(self.copy(0), 1.0 - copy_hits);
        }
        Dist::from_table(first_cell, table)
    }
}

pub(crate) fn widest(one: (i64, i64), other: (i64, i64)) -> (i64, i64) {
    (one.0.min(other.0), one.1.max(other.1))
}
