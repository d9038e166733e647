//! Works the stat window out from base AP, gear and buffs, and works back from it where it is typed.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Bonus, ItemBonuses, Outfit, Potion, Slot, Stat, Stats, Wearer};
use endroll_formulas::maple::{Bonuses, Defender, StatWindow, Weapon};
use endroll_model::field::Inputs;

use super::{ACC_POTION, FAME, GENDER, POTION, SLOTS, ap, piece_in};
use crate::maple::character::{ATK_POTION, JOB, LEVEL, SPEED, VERSION, WEAPON, gear_part, total};
use crate::maple::passives;

const LEAST_STAT: i32 = 4;

/// A character with all that its totals are made of.
pub struct Loadout {
    /// With its total stats and its skills. Attack, magic and accuracy are not set.
    pub character: StatWindow,
    /// From skills and potions.
    pub bonuses: Bonuses,
    /// As typed, or else what a typed total leaves.
    pub base: Stats,
    /// The part of each stat that is from gear, named or not.
    pub gear: Stats,
    /// Every item that is picked.
    pub outfit: Outfit,
    pub wearer: Wearer,
    /// What the items that can be worn give.
    pub worn: ItemBonuses,
}

impl Loadout {
    pub fn of(inputs: &Inputs) -> Self {
        let mut character = StatWindow::new(inputs.get(&JOB), inputs.get(&LEVEL));
        character.weapon = inputs.get(&WEAPON);
        character.weapon_speed = inputs.get(&SPEED);
        character.passives = passives::levels(inputs);
        character.version = inputs.get(&VERSION);
        let bonuses = character.bonuses(&potions(inputs));

        let outfit: Outfit = SLOTS.iter().filter_map(|slot| piece_in(inputs, slot)).collect();
        let mut wearer = Wearer::new(character.job, character.level, Stats::default());
        (wearer.gender, wearer.fame) = (inputs.get(&GENDER), inputs.get(&FAME));
        wearer.weapon = Some(character.weapon).filter(|&weapon| weapon != Weapon::None);
        let named = outfit.fitting(&wearer).bonuses().stats();

        let typed_total = |stat| inputs.typed_number(total(stat)).map(|total| total as i32);
        let typed_base = |stat| inputs.get(ap(stat)).map(i32::from);
        let stated_gear = |stat| match typed_total(stat).zip(typed_base(stat)) {
            Some((total, base)) => Some(total - bonuses.total_stat(stat, base, 0)),
            None => inputs.typed_number(gear_part(stat)).map(|gear| gear as i32),
        };
        let seen_gear = Stats::from_fn(|stat| stated_gear(stat).unwrap_or(named[stat]));
        let base = Stats::from_fn(|stat| {
            let left = || typed_total(stat).map(|total| bonuses.base_stat(stat, total, seen_gear[stat]));
            typed_base(stat).or_else(left).unwrap_or(LEAST_STAT)
        });
        wearer.stats = base + seen_gear - named;

        let worn = outfit.worn(&wearer).bonuses();
        let is_seen = |stat| typed_total(stat).or(stated_gear(stat)).is_some();
        let gear = Stats::from_fn(|stat| if is_seen(stat) { seen_gear[stat] } else { worn.stats()[stat] });
        let is_built = is_built_up(inputs);
        character.set_stats(Stats::from_fn(|stat| match typed_total(stat) {
            Some(total) => total,
            None if is_built => bonuses.total_stat(stat, base[stat], gear[stat]),
            None => LEAST_STAT,
        }));
        Self { character, bonuses, base, gear, outfit, wearer, worn }
    }

    /// A stat's total, for a player who has named any base stat or item.
    pub(in crate::maple) fn built_stat(inputs: &Inputs, stat: Stat) -> Option<i32> {
        let built = || Self::of(&inputs.with_all(&[total(stat).cleared()])).character.stats()[stat];
        is_built_up(inputs).then(built)
    }

    /// The items that only stats could keep off. A total that was read off the game holds them all.
    pub fn fitting(&self) -> Outfit {
        self.outfit.fitting(&self.wearer)
    }

    pub fn attack(&self) -> u32 {
        self.bonuses.total_attack(&self.worn)
    }

    pub fn magic(&self) -> u32 {
        self.character.magic_with(&self.bonuses, &self.worn)
    }

    pub fn accuracy(&self) -> u32 {
        self.character.accuracy_with(&self.bonuses, &self.worn)
    }

    /// With the defenses that gear and potions give. Until a top or an overall is picked, weapon defense is the
    /// standard for the level, since a weapon alone says nothing of armor.
    pub fn defender(&self) -> Defender {
        let (character, skills) = (&self.character, self.character.bonuses(&Default::default()));
        let total = |own: u32, bonus: Bonus, buffs: i32| own.saturating_add_signed(self.worn[bonus] + buffs);
        let differs = |bonus: Bonus, buffs: i32, plain: i32| self.worn[bonus] != 0 || buffs != plain;
        let Bonuses { wdef, mdef, avoid, .. } = self.bonuses;
        let mut defender = Defender::new(character.clone());
        defender.wdef = match self.outfit.item(Slot::Top).or(self.outfit.item(Slot::Overall)) {
            Some(_) => Some(total(0, Bonus::Wdef, wdef)),
            None => (wdef != skills.wdef).then(|| defender.standard_wdef().saturating_add_signed(wdef)),
        };
        defender.mdef = differs(Bonus::Mdef, mdef, skills.mdef).then(|| total(character.int, Bonus::Mdef, mdef));
        defender.avoid = differs(Bonus::Avoid, avoid, skills.avoid)
            .then(|| total(character.avoid_from_stats(), Bonus::Avoid, avoid));
        defender
    }
}

fn is_built_up(inputs: &Inputs) -> bool {
    Stat::ALL.iter().any(|&stat| inputs.typed(ap(stat)).is_some()) || SLOTS.iter().any(|slot| inputs.has_row(slot))
}

fn potions(inputs: &Inputs) -> ItemBonuses {
    let picked = [&POTION, &ACC_POTION].map(|field| inputs.get(field).map(Potion::bonuses).unwrap_or_default());
    let mut potions = ItemBonuses::strongest(&picked);
    if let Some(typed) = inputs.typed_number(&ATK_POTION) {
        potions[Bonus::Attack] = typed as i32;
    }
    potions
}
