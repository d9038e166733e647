//! How a change carries into a total that was typed from the stat window.
//!
//! Such a total already holds its buffs. When a tool varies the build, the part that the fields explain moves,
//! and the rest, which is equipment, stays.

use endroll_formulas::maple::{Character, Fight, Monster};
use endroll_model::field::{Field, Inputs};

use super::character::{ATK, ATK_POTION, MAGIC, RULES, STR, WINDOW_MAX, unequipped};

/// A total that is `rest + known`, plus `percent` of both, plus `flat`.
#[derive(Clone, Copy, PartialEq)]
struct Parts {
    known: i64,
    percent: i64,
    flat: i64,
}

impl Parts {
    fn total(self, rest: i64) -> i64 {
        (rest + self.known) * (100 + self.percent) / 100 + self.flat
    }

    /// How far a total of `seen` moves when these parts become `after`.
    fn shift(self, seen: i64, after: Self) -> i64 {
        let before_percent = ((seen - self.flat).max(0) * 100 + 99) / (100 + self.percent);
        let rest = before_percent - self.known;
        after.total(rest) - self.total(rest)
    }
}

fn attack_parts(inputs: &Inputs) -> Parts {
    let bonuses = unequipped(inputs).bonuses();
    let buff = i64::from(bonuses.attack_buff).max(inputs.get(&ATK_POTION).into());
    Parts { known: i64::from(bonuses.attack) + buff, percent: bonuses.attack_percent.into(), flat: 0 }
}

pub(super) fn stat_shift(stat: &'static Field<u32>, gear: &'static Field<u32>, before: &Inputs, after: &Inputs) -> f64 {
    let parts = |inputs: &Inputs| {
        let bonuses = unequipped(inputs).bonuses();
        let buff = if stat.spec == STR.spec { bonuses.str } else { 0 };
        // Equipment is the same on both sides, even where only the varied build says how much of it there is.
        Parts { known: 0, percent: bonuses.stat_percent.into(), flat: i64::from(after.get(gear)) + i64::from(buff) }
    };
    parts(before).shift(i64::from(before.get(stat)), parts(after)) as f64
}

pub(super) fn attack_shift(before: &Inputs, after: &Inputs) -> f64 {
    attack_parts(before).shift(i64::from(before.get(&ATK)), attack_parts(after)) as f64
}

pub(super) fn magic_shift(before: &Inputs, after: &Inputs) -> f64 {
    let parts = |inputs: &Inputs| {
        let character = unequipped(inputs);
        let bonuses = character.bonuses();
        Parts {
            known: i64::from(character.int) + i64::from(bonuses.magic),
            percent: bonuses.attack_percent.into(),
            flat: 0,
        }
    };
    parts(before).shift(i64::from(before.get(&MAGIC)), parts(after)) as f64
}

/// Moves the top of the range to where the weapon attack that it stood for would now put it.
pub(super) fn window_shift(before: &Inputs, after: &Inputs) -> f64 {
    let top = |inputs: &Inputs, attack: f64| {
        let mut character = unequipped(inputs);
        character.attack = attack as u32;
        plain_fight(inputs, character).stat_window().1 as f64
    };
    let attack = f64::from(before.get(&ATK));
    let moved = top(after, attack + attack_shift(before, after));
    if moved == top(before, attack) { 0.0 } else { moved - before.number(&WINDOW_MAX).unwrap_or(moved) }
}

/// Weapon attack while none is typed: from the top of the range, or else from skills and buffs alone.
pub(super) fn untyped_attack(inputs: &Inputs) -> u32 {
    match inputs.get(&WINDOW_MAX) {
        Some(top) => plain_fight(inputs, unequipped(inputs)).attack_for_window(top.into()),
        None => attack_parts(inputs).total(0) as u32,
    }
}

fn plain_fight(inputs: &Inputs, character: Character) -> Fight {
    let mut fight = Fight::new(character, Monster::default());
    fight.rules = inputs.get(&RULES);
    fight
}
