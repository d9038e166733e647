//! Totals that are typed from the game, and how a change of their parts moves them.
//!
//! A typed total already holds its gear and buffs. When a part changes, the total moves by what that part gives, and
//! the rest, which is gear that has not been named, stays. ATK 90 with a claw of 33 becomes 103 with a claw of 46.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use super::gear::{Bonus, ItemBonuses, Slot, Stat};
use super::hp::unwashed_hp;
use super::loadout::plain_fight;
use crate::Named;
use crate::maple::{Character, Loadout, Passive, StatWindow};

named! {
    /// A number that the game shows, and that can be typed in place of its parts. Each comes after those that feed it.
    #[non_exhaustive]
    pub enum Total {
        Str = "str", "STR";
        Dex = "dex", "DEX";
        Int = "int", "INT";
        Luk = "luk", "LUK";
        GearStr = "gear.str", "STR from gear";
        GearDex = "gear.dex", "DEX from gear";
        GearInt = "gear.int", "INT from gear";
        GearLuk = "gear.luk", "LUK from gear";
        /// With ammunition and buffs.
        Attack = "atk", "Weapon ATK";
        /// It gives the weapon attack, where that is not typed.
        RangeTop = "window_max", "Top of the damage range";
        /// It gives the mastery.
        RangeBottom = "window_min", "Bottom of the damage range";
        /// With INT in it.
        Magic = "magic", "Magic";
        Accuracy = "acc", "Accuracy";
        Wdef = "wdef", "Weapon defense";
        Mdef = "mdef", "Magic defense";
        Avoid = "avoid", "Avoidability";
        /// With Hyper Body in it, if that is on.
        Hp = "hp", "HP";
    }
}

impl From<Stat> for Total {
    fn from(stat: Stat) -> Self {
        Self::ALL[stat as usize]
    }
}

impl Total {
    /// The part of `stat` that is from gear, which Maple Warrior leaves alone.
    pub fn gear_part(stat: Stat) -> Self {
        Self::ALL[Self::GearStr as usize + stat as usize]
    }

    /// For a stat or its part from gear.
    fn stat(self) -> Stat {
        Stat::ALL[self as usize % Stat::ALL.len()]
    }
}

/// The totals that are typed, indexed by [`Total`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "BTreeMap<Total, u32>", into = "BTreeMap<Total, u32>")
)]
pub struct TypedTotals([Option<u32>; Total::ALL.len()]);

impl Index<Total> for TypedTotals {
    type Output = Option<u32>;

    fn index(&self, total: Total) -> &Option<u32> {
        &self.0[total as usize]
    }
}

impl IndexMut<Total> for TypedTotals {
    fn index_mut(&mut self, total: Total) -> &mut Option<u32> {
        &mut self.0[total as usize]
    }
}

impl From<BTreeMap<Total, u32>> for TypedTotals {
    fn from(totals: BTreeMap<Total, u32>) -> Self {
        Self(std::array::from_fn(|place| totals.get(&Total::ALL[place]).copied()))
    }
}

impl From<TypedTotals> for BTreeMap<Total, u32> {
    fn from(typed: TypedTotals) -> Self {
        Total::ALL.iter().filter_map(|&total| Some((total, typed[total]?))).collect()
    }
}

impl Character {
    /// The most HP that the game allows.
    pub const MOST_HP: u32 = 30_000;

    /// One total: as typed, or else from its parts. Untyped HP is the mean of an unwashed character, and is `None` for
    /// a job whose growth no source gives.
    pub fn total(&self, total: Total) -> Option<u32> {
        use Total::*;
        if let Some(typed) = self.typed[total] {
            return Some(typed);
        }
        let loadout = self.loadout();
        let (window, defender) = (&loadout.window, || self.defender_with(&loadout));
        Some(match total {
            Str | Dex | Int | Luk => window.stats()[total.stat()] as u32,
            GearStr | GearDex | GearInt | GearLuk => loadout.gear[total.stat()].max(0) as u32,
            Attack => window.attack,
            RangeTop => plain_fight(window).stat_window().1 as u32,
            RangeBottom => plain_fight(window).stat_window().0 as u32,
            Magic => window.total_magic(),
            Accuracy => window.total_accuracy(),
            Wdef => defender().total_wdef(),
            Mdef => defender().total_mdef(),
            Avoid => defender().total_avoid(),
            Hp => {
                let own = unwashed_hp(self.job, self.level, self.server.hp_rules)? as i32;
                Parts::of_hp(window, &loadout.worn).total(own).max(1) as u32
            }
        })
    }

    /// What `total` would be if it were not typed.
    pub fn total_from_parts(&self, total: Total) -> Option<u32> {
        let mut untyped = self.clone();
        untyped.typed[total] = None;
        untyped.total(total)
    }

    /// The HP that takes a hit. Hyper Body raises it no further than [`MOST_HP`](Self::MOST_HP).
    pub fn hp(&self) -> Option<u32> {
        let [without, with] = self.hp_without_and_with_hyper_body()?;
        Some(if self.passives[Passive::HyperBody] > 0 { with } else { without })
    }

    /// Its HP without Hyper Body and with it: at its level if it is on, and otherwise at its top level.
    pub fn hp_without_and_with_hyper_body(&self) -> Option<[u32; 2]> {
        let (hp, defender) = (self.total(Total::Hp)?, self.defender());
        let is_on = self.passives[Passive::HyperBody] > 0;
        let [without, with] =
            if is_on { [defender.before_hyper_body(hp), hp] } else { [hp, defender.with_hyper_body(hp)] };
        // More than the limit before the buff means a server that has no such limit.
        Some([without, if without > Self::MOST_HP { with } else { with.min(Self::MOST_HP) }])
    }

    /// What this character would be after `change`. Each typed total moves with its parts, unless `change` sets it.
    #[must_use]
    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut after = self.clone();
        change(&mut after);
        for &total in Total::ALL {
            if let Some(typed) = self.typed[total].filter(|&typed| after.typed[total] == Some(typed)) {
                after.typed[total] = Some(typed.saturating_add_signed(self.shift(total, &after)));
            }
        }
        after
    }

    /// How far a typed `total` moves when this character becomes `after`, in which earlier totals have moved already.
    pub fn shift(&self, total: Total, after: &Self) -> i32 {
        use Total::*;
        let (was, is) = (Side::new(self, after), Side::new(after, self));
        let seen = self.typed[total].unwrap_or(0);
        let by = |sum: &dyn Fn(&Side) -> i32| sum(&is) - sum(&was);
        match total {
            Str | Dex | Int | Luk => {
                let stat = total.stat();
                let of_skills = match self.ap[stat].zip(after.ap[stat]) {
                    Some(_) => by(&|it| it.loadout.bonuses.total_stat(stat, it.loadout.base[stat], 0)),
                    None => {
                        // The gear is the same on both sides, even where only one says how much of it there is.
                        let gear = after.typed[Total::gear_part(stat)].map_or(was.loadout.gear[stat], |it| it as i32);
                        let parts = |Side { loadout: Loadout { bonuses, .. }, .. }: &Side| Parts {
                            known: 0,
                            percent: bonuses.stat_percent,
                            flat: bonuses.total_stat(stat, 0, gear),
                        };
                        parts(&was).shift(seen, parts(&is))
                    }
                };
                of_skills + by(&|it| it.items[stat.into()])
            }
            GearStr | GearDex | GearInt | GearLuk => by(&|it| it.items[total.stat().into()]),
            Attack if after.typed[RangeTop].is_some() && after.typed[RangeTop] != self.typed[RangeTop] => {
                after.total_from_parts(Attack).map_or(0, |attack| attack as i32 - seen as i32)
            }
            Attack => was.attack().shift(seen, is.attack()),
            RangeTop => {
                let (attack, typed) = (was.loadout.window.attack, after.typed[Attack]);
                let moved = typed.unwrap_or(attack.saturating_add_signed(was.attack().shift(attack, is.attack())));
                let top = |side: &Side, attack| {
                    plain_fight(&StatWindow { attack, ..side.loadout.window.clone() }).stat_window().1 as i32
                };
                top(&is, moved) - top(&was, attack)
            }
            RangeBottom => bottom_shift(was.loadout.window, is.loadout.window),
            Magic => was.magic().shift(seen, is.magic()),
            Accuracy => by(&|it| it.loadout.window.accuracy_with(&it.loadout.bonuses, &it.items) as i32),
            Wdef => by(&|it| it.items[Bonus::Wdef] + it.loadout.bonuses.wdef),
            Mdef => by(&|it| it.items[Bonus::Mdef] + it.loadout.bonuses.mdef + it.loadout.window.int as i32),
            Avoid => by(&|it| {
                it.items[Bonus::Avoid] + it.loadout.bonuses.avoid + it.loadout.window.avoid_from_stats() as i32
            }),
            Hp => {
                Parts::of_hp(&was.loadout.window, &was.items).shift(seen, Parts::of_hp(&is.loadout.window, &is.items))
            }
        }
    }

    /// Whether a typed attack or magic holds a weapon, or ammunition, that the player has not named.
    pub fn hides(&self, slot: Slot) -> bool {
        let is_typed = [Total::Attack, Total::RangeTop, Total::Magic].iter().any(|&it| self.typed[it].is_some());
        is_typed && matches!(slot, Slot::Weapon | Slot::Ammo) && self.outfit.piece(slot).is_none_or(|it| it.is_guess)
    }
}

/// A character before a change or after it, and what its items put into a typed total.
struct Side {
    loadout: Loadout,
    items: ItemBonuses,
}

impl Side {
    /// A typed total always held some weapon and ammunition, so naming one for the first time adds nothing.
    fn new(own: &Character, other: &Character) -> Self {
        let loadout = own.loadout();
        let is_named = |slot| [own, other].iter().all(|it| it.outfit.piece(slot).is_some_and(|piece| !piece.is_guess));
        let counts = |slot| !matches!(slot, Slot::Weapon | Slot::Ammo) || is_named(slot);
        let items = loadout.fitting.pieces.iter().filter(|it| counts(it.item.slot)).map(|it| it.bonuses).sum();
        Self { loadout, items }
    }

    fn attack(&self) -> Parts {
        let bonuses = &self.loadout.bonuses;
        let known = bonuses.attack + bonuses.attack_buff + self.items[Bonus::Attack];
        Parts { known, percent: bonuses.attack_percent, flat: 0 }
    }

    fn magic(&self) -> Parts {
        let Loadout { window, bonuses, .. } = &self.loadout;
        Parts {
            known: window.int as i32 + bonuses.magic + self.items[Bonus::Magic],
            percent: bonuses.attack_percent,
            flat: 0,
        }
    }
}

/// A total that is `rest + known`, plus `percent` of both, plus `flat`.
#[derive(Clone, Copy)]
struct Parts {
    known: i32,
    percent: i32,
    flat: i32,
}

impl Parts {
    /// Hyper Body raises what gear gives, too.
    fn of_hp(window: &StatWindow, items: &ItemBonuses) -> Self {
        Self { known: items[Bonus::Hp], percent: window.numbers(Passive::HyperBody).x, flat: 0 }
    }

    fn total(self, rest: i32) -> i32 {
        (rest + self.known) * (100 + self.percent) / 100 + self.flat
    }

    /// How far a total of `seen` moves when these parts become `after`.
    fn shift(self, seen: u32, after: Self) -> i32 {
        let seen = seen.min(1_000_000) as i32;
        let before_percent = ((seen - self.flat).max(0) * 100 + 99 + self.percent) / (100 + self.percent);
        let rest = before_percent - self.known;
        after.total(rest) - self.total(rest)
    }
}

/// Moves the bottom of the range to where the mastery that it showed would now put it.
fn bottom_shift(was: StatWindow, mut is: StatWindow) -> i32 {
    let Some(seen) = was.seen_mastery else { return 0 };
    let from_skills = |window: &StatWindow| StatWindow { seen_mastery: None, ..window.clone() }.mastery();
    // A mastery that skills did not explain stays, until they give more.
    let stays = seen != from_skills(&was) && from_skills(&is) <= seen.max(from_skills(&was));
    is.seen_mastery = stays.then_some(seen);
    plain_fight(&is).stat_window().0 as i32 - plain_fight(&was).stat_window().0 as i32
}
