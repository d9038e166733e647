//! How base stats, equipment and buffs stack into the stat window's totals, and what its range tells.

use super::{Bonus, ItemBonuses, Stat, Stats};
use crate::maple::character::{MOST_ACCURACY, MOST_ATTACK};
use crate::maple::{Bonuses, Character, Fight};

impl Bonuses {
    /// A stat's total. Maple Warrior takes its percent of `base` alone.
    pub fn total_stat(&self, stat: Stat, base: i32, gear: i32) -> i32 {
        base + base * self.stat_percent / 100 + gear + if stat == Stat::Str { self.str } else { 0 }
    }

    /// The least base stat that gives `total`.
    pub fn base_stat(&self, stat: Stat, total: i32, gear: i32) -> i32 {
        let raised = (total - self.total_stat(stat, 0, gear)).max(0);
        (raised * 100 + 99 + self.stat_percent) / (100 + self.stat_percent)
    }

    /// Total weapon attack. Echo of Hero comes last.
    pub fn total_attack(&self, gear: &ItemBonuses) -> u32 {
        self.with_echo(gear[Bonus::Attack] + self.attack + self.attack_buff)
    }

    fn with_echo(&self, total: i32) -> u32 {
        (total + total * self.attack_percent / 100).max(0) as u32
    }
}

impl Character {
    /// Its total STR, DEX, INT and LUK.
    pub fn stats(&self) -> Stats {
        Stats([self.str, self.dex, self.int, self.luk].map(|total| total as i32))
    }

    /// Sets its total STR, DEX, INT and LUK, and nothing else.
    pub fn set_stats(&mut self, stats: Stats) {
        [self.str, self.dex, self.int, self.luk] = stats.0.map(|total| total.max(0) as u32);
    }

    /// The magic that its INT, `bonuses` and `gear` come to.
    pub fn magic_with(&self, bonuses: &Bonuses, gear: &ItemBonuses) -> u32 {
        bonuses.with_echo(self.int.min(MOST_ATTACK) as i32 + bonuses.magic + gear[Bonus::Magic]).min(MOST_ATTACK)
    }

    /// The accuracy that its stats, `bonuses` and `gear` come to.
    pub fn accuracy_with(&self, bonuses: &Bonuses, gear: &ItemBonuses) -> u32 {
        self.accuracy_from_stats().saturating_add_signed(bonuses.accuracy + gear[Bonus::Accuracy]).min(MOST_ACCURACY)
    }
}

impl Fight {
    /// The weapon mastery, in percent, that puts the bottom of the stat window within 1 of `window_min`. Masteries
    /// go in steps of 5, and the character's own wins where several fit.
    pub fn mastery_for_window(&self, window_min: u64) -> Option<u32> {
        let mut plain = Fight { skill: None, ..self.clone() };
        let mut gap = |mastery: u32| {
            plain.typed.mastery = Some(mastery.into());
            plain.stat_window().0.abs_diff(window_min)
        };
        let masteries = [self.character.mastery()].into_iter().chain((10..=100).step_by(5));
        let (mastery, gap) = masteries.map(|mastery| (mastery, gap(mastery))).min_by_key(|(_, gap)| *gap)?;
        (gap <= 1).then_some(mastery)
    }
}
