//! Works the stat window out from base AP, gear and buffs, and works back from it where it is typed.

use super::gear::{Bonus, ItemBonuses, Outfit, Slot, Stat, Stats, Wearer};
use crate::maple::{Bonuses, Character, Defender, Fight, Monster, StatWindow, Total, Weapon};

/// A character's stat window, with all that it is made of.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loadout {
    /// The totals.
    pub window: StatWindow,
    /// What skills and potions give.
    pub bonuses: Bonuses,
    /// Base stats: as given, or else what a typed total leaves.
    pub base: Stats,
    /// The part of each stat that is from gear, named or not.
    pub gear: Stats,
    /// What the requirements of named items are checked against.
    pub wearer: Wearer,
    /// The named items that only a lack of stats could keep off. A typed total holds them all.
    pub fitting: Outfit,
    /// What the items that can be worn give.
    pub worn: ItemBonuses,
}

impl Character {
    /// Its stat window, with all that it is made of.
    pub fn loadout(&self) -> Loadout {
        let held = self.outfit.item(Slot::Weapon);
        let mut window = StatWindow::new(self.job, self.level);
        window.weapon = self.weapon_type();
        window.weapon_speed = self.weapon_speed.or(held.map(|item| item.speed)).unwrap_or(window.weapon_speed);
        window.weapon_element = held.and_then(|item| item.element);
        (window.passives, window.version) = (self.passives.clone(), self.server.version);
        let bonuses = window.bonuses(&self.potions);

        let mut wearer = Wearer::new(self.job, self.level, Stats::default());
        (wearer.gender, wearer.fame) = (self.gender, self.fame);
        wearer.weapon = Some(window.weapon).filter(|&weapon| weapon != Weapon::None);
        let fitting = self.outfit.fitting(&wearer);
        let named = fitting.bonuses().stats();

        let typed = |total: Total| self.typed[total].map(|it| it.min(i16::MAX as u32) as i32);
        let stated_gear = |stat: Stat| match typed(stat.into()).zip(self.ap[stat]) {
            Some((total, base)) => Some(total - bonuses.total_stat(stat, base, 0)),
            None => typed(Total::gear_part(stat)),
        };
        let seen_gear = Stats::from_fn(|stat| stated_gear(stat).unwrap_or(named[stat]));
        let base = Stats::from_fn(|stat| {
            let left = || typed(stat.into()).map(|total| bonuses.base_stat(stat, total, seen_gear[stat]));
            self.ap[stat].or_else(left).unwrap_or(Stats::UNSPENT[stat])
        });
        wearer.stats = base + seen_gear - named;

        let worn = self.outfit.worn(&wearer).bonuses();
        let is_seen = |stat: Stat| typed(stat.into()).or(stated_gear(stat)).is_some();
        let gear = Stats::from_fn(|stat| if is_seen(stat) { seen_gear[stat] } else { worn.stats()[stat] });
        let total = |stat: Stat| typed(stat.into()).unwrap_or(bonuses.total_stat(stat, base[stat], gear[stat]));
        window.set_stats(Stats::from_fn(total));

        let of_range = || Some(plain_fight(&window).attack_for_window(self.typed[Total::RangeTop]?.into()));
        window.attack = self.typed[Total::Attack].or_else(of_range).unwrap_or(bonuses.total_attack(&worn));
        let bottom = self.typed[Total::RangeBottom];
        window.seen_mastery = bottom.and_then(|bottom| plain_fight(&window).mastery_for_window(bottom.into()));
        window.magic = self.typed[Total::Magic].or(Some(window.magic_with(&bonuses, &worn)));
        window.accuracy = self.typed[Total::Accuracy].or(Some(window.accuracy_with(&bonuses, &worn)));
        Loadout { window, bonuses, base, gear, wearer, fitting, worn }
    }

    /// Whether its weapon defense is the standard for its level, for want of a typed total or any body armor.
    pub fn has_standard_wdef(&self) -> bool {
        self.typed[Total::Wdef].is_none() && self.outfit.item(Slot::Top).or(self.outfit.item(Slot::Overall)).is_none()
    }

    pub(super) fn defender_with(&self, Loadout { window, bonuses, worn, .. }: &Loadout) -> Defender {
        let mut defender = Defender::new(window.clone());
        let armor = if self.has_standard_wdef() { defender.standard_wdef() as i32 } else { worn[Bonus::Wdef] };
        let total = |total: Total, parts: i32| self.typed[total].or(Some(parts.max(0) as u32));
        defender.wdef = total(Total::Wdef, armor + bonuses.wdef);
        defender.mdef = total(Total::Mdef, window.int as i32 + worn[Bonus::Mdef] + bonuses.mdef);
        defender.avoid = total(Total::Avoid, window.avoid_from_stats() as i32 + worn[Bonus::Avoid] + bonuses.avoid);
        defender
    }
}

/// The fight whose range the stat window shows.
pub(super) fn plain_fight(window: &StatWindow) -> Fight {
    Fight::new(window.clone(), Monster::default())
}
