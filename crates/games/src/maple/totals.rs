//! How a change carries into a total that was typed from the stat window.
//!
//! Such a total already holds its buffs and gear. When the build varies, the part that the fields explain moves,
//! and the rest, which is gear that has not been named, stays.

use endroll_formulas::maple::gear::{Bonus, ItemBonuses, Stat};
use endroll_formulas::maple::{Bonuses, Fight, Monster, StatWindow};
use endroll_model::field::Inputs;

use super::character::{ATK, MAGIC, RULES, WINDOW_MAX, WINDOW_MIN, gear_part, total, unequipped};
use super::gear::{self, AMMO_SLOT, Loadout, WEAPON_SLOT};

/// A total that is `rest + known`, plus `percent` of both, plus `flat`.
#[derive(Clone, Copy, PartialEq)]
struct Parts {
    known: i32,
    percent: i32,
    flat: i32,
}

impl Parts {
    fn total(self, rest: i32) -> i32 {
        (rest + self.known) * (100 + self.percent) / 100 + self.flat
    }

    /// How far a total of `seen` moves when these parts become `after`.
    fn shift(self, seen: u32, after: Self) -> i32 {
        let before_percent = ((seen as i32 - self.flat).max(0) * 100 + 99) / (100 + self.percent);
        let rest = before_percent - self.known;
        after.total(rest) - self.total(rest)
    }
}

/// Each side's loadout, and what its items give.
///
/// A typed total always held some weapon and ammunition, so naming one for the first time adds nothing.
fn sides(before: &Inputs, after: &Inputs) -> [(Loadout, ItemBonuses); 2] {
    [(before, after), (after, before)].map(|(own, other)| {
        let loadout = Loadout::of(own);
        let mut outfit = loadout.fitting();
        for slot in [WEAPON_SLOT, AMMO_SLOT].into_iter().filter(|slot| gear::item_in(other, slot).is_none()) {
            outfit.pieces.retain(|piece| !gear::takes(slot, piece.item));
        }
        (loadout, outfit.bonuses())
    })
}

pub(super) fn stat_shift(stat: Stat, before: &Inputs, after: &Inputs) -> f64 {
    let [(was, items_before), (is, items_after)] = sides(before, after);
    let of_skills = match before.get(gear::ap(stat)).zip(after.get(gear::ap(stat))) {
        Some((from, to)) => is.bonuses.total_stat(stat, to.into(), 0) - was.bonuses.total_stat(stat, from.into(), 0),
        None => {
            // Gear is the same on both sides, even where only the varied build says how much of it there is.
            let gear = after.typed_number(gear_part(stat)).map_or(was.gear[stat], |gear| gear as i32);
            let parts = |Loadout { bonuses, .. }: &Loadout| Parts {
                known: 0,
                percent: bonuses.stat_percent,
                flat: bonuses.total_stat(stat, 0, gear),
            };
            parts(&was).shift(before.get(total(stat)), parts(&is))
        }
    };
    (of_skills + items_after.stats()[stat] - items_before.stats()[stat]).into()
}

/// A new range says what the attack is. Otherwise it moves with its parts.
pub(super) fn attack_shift(before: &Inputs, after: &Inputs) -> f64 {
    let seen = before.get(&ATK);
    if let Some(top) = after.typed_number(&WINDOW_MAX).filter(|&top| before.typed_number(&WINDOW_MAX) != Some(top)) {
        return f64::from(attack_for(after, top)) - f64::from(seen);
    }
    let [from, to] = sides(before, after).map(|(Loadout { bonuses, .. }, items)| Parts {
        known: bonuses.attack + bonuses.attack_buff + items[Bonus::Attack],
        percent: bonuses.attack_percent,
        flat: 0,
    });
    from.shift(seen, to).into()
}

pub(super) fn magic_shift(before: &Inputs, after: &Inputs) -> f64 {
    let [from, to] = sides(before, after).map(|(Loadout { character, bonuses, .. }, items)| Parts {
        known: character.int as i32 + bonuses.magic + items[Bonus::Magic],
        percent: bonuses.attack_percent,
        flat: 0,
    });
    from.shift(before.get(&MAGIC), to).into()
}

pub(super) fn accuracy_shift(before: &Inputs, after: &Inputs) -> f64 {
    let [from, to] = sides(before, after).map(|(it, items)| it.character.accuracy_with(&it.bonuses, &items));
    f64::from(to) - f64::from(from)
}

/// For a total that is only a sum: how far its items and its buffs move it.
pub(super) fn shift_of(bonus: Bonus, of_buffs: fn(&Bonuses) -> i32, before: &Inputs, after: &Inputs) -> f64 {
    let [from, to] = sides(before, after).map(|(loadout, items)| items[bonus] + of_buffs(&loadout.bonuses));
    (to - from).into()
}

/// Moves the top of the range to where the weapon attack that it stood for would now put it.
pub(super) fn window_shift(before: &Inputs, after: &Inputs) -> f64 {
    let top = |inputs: &Inputs, attack: f64| plain_fight(inputs, attack as u32).stat_window().1 as f64;
    let attack = f64::from(before.get(&ATK));
    let new_attack = after.typed_number(&ATK).map_or_else(|| attack + attack_shift(before, after), f64::from);
    let moved = top(after, new_attack);
    if moved == top(before, attack) { 0.0 } else { moved - before.number(&WINDOW_MAX).unwrap_or(moved) }
}

/// Moves the bottom of the range to where the mastery that it stood for would now put it.
pub(super) fn bottom_shift(before: &Inputs, after: &Inputs) -> f64 {
    let [was, mut is] = [before, after].map(|inputs| plain_fight(inputs, inputs.get(&ATK)));
    let Some((seen, mastery)) = before.get(&WINDOW_MIN).zip(seen_mastery(before, &was)) else { return 0.0 };
    // What skills did not explain stays, until they give more.
    let unexplained = mastery != was.character.mastery();
    let learned_more = is.character.mastery() > was.character.mastery().max(mastery);
    is.typed.mastery = (unexplained && !learned_more).then_some(mastery.into());
    is.stat_window().0 as f64 - f64::from(seen)
}

/// The mastery that the bottom of the range shows, if it is typed and one fits.
pub(super) fn seen_mastery(inputs: &Inputs, fight: &Fight) -> Option<u32> {
    fight.mastery_for_window(inputs.get(&WINDOW_MIN)?.into())
}

/// Weapon attack while none is typed: from the top of the range, or else from gear, skills and buffs.
pub(super) fn untyped_attack(inputs: &Inputs) -> u32 {
    inputs.typed_number(&WINDOW_MAX).map_or_else(|| Loadout::of(inputs).attack(), |top| attack_for(inputs, top))
}

/// The top of the range while none is typed, once there is an attack to give one.
pub(super) fn untyped_top(inputs: &Inputs) -> Option<u32> {
    let attack = inputs.typed_number(&ATK).unwrap_or_else(|| Loadout::of(inputs).attack());
    (attack > 0).then(|| plain_fight(inputs, attack).stat_window().1 as u32)
}

fn attack_for(inputs: &Inputs, top: u32) -> u32 {
    plain_fight(inputs, 0).attack_for_window(top.into())
}

fn plain_fight(inputs: &Inputs, attack: u32) -> Fight {
    let mut character: StatWindow = unequipped(inputs);
    character.attack = attack;
    let mut fight = Fight::new(character, Monster::default());
    fight.rules = inputs.get(&RULES);
    fight
}
