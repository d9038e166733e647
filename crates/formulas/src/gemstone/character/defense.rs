//! An adventurer's own defensive strength (DS). Every step rounds down, from left to right.

use super::{Adventurer, Skill, Stat};
use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::sources::{DS_SCRIPT, WIKI_DS};
use crate::gemstone::unarmed::Shield;
use crate::gemstone::weapon::WeaponKind;
use crate::gemstone::{Boost, Need};

static EVADE: Rule = Rule::new("Evade", &WIKI_DS, Trust::Documented)
    .note("Dodging ranks, Agility and a quarter of Intuition, scaled by armor, shield and stance.");
static BLOCK: Rule = Rule::new("Block", &WIKI_DS, Trust::Documented).note(
    "Shield ranks and a quarter each of Strength and Dexterity, scaled by size and stance, plus 20 and the enchant.",
);
static PARRY: Rule = Rule::new("Parry", &WIKI_DS, Trust::Documented)
    .note("Weapon ranks, a quarter each of Strength and Dexterity, and the enchant, scaled by stance.");
static MISSILE_EVADE: Rule = Rule::new("Evade", &DS_SCRIPT, Trust::Estimate).note("Half as much again as in melee.");
static MISSILE_BLOCK: Rule =
    Rule::new("Block", &DS_SCRIPT, Trust::Estimate).note("Size counts for more than in melee.");
static MISSILE_PARRY: Rule =
    Rule::new("Parry", &DS_SCRIPT, Trust::Estimate).note("Only a runestaff parries missiles, at half its strength.");
static ARMOR: Rule = Rule::new("Armor enchant", &WIKI_DS, Trust::Documented);
static OTHER: Rule = Rule::typed("Other bonuses");

/// By stance, from offensive to defensive.
const EVADE_PERCENT: [i64; 6] = [75, 80, 85, 90, 95, 100];
const BLOCK_PERCENT: [i64; 6] = [50, 60, 70, 80, 90, 100];
const ONE_HAND_PARRY_PERCENT: [i64; 6] = [20, 30, 40, 50, 60, 70];
const TWO_HAND_PARRY_PERCENT: [i64; 6] = [30, 45, 60, 75, 90, 105];
const PARRY_BONUS: [i64; 6] = [0, 10, 20, 30, 40, 50];

struct ShieldSize {
    evade_percent: i64,
    melee_evade_penalty: i64,
    melee_percent: i64,
    missile_percent: i64,
    missile_bonus: i64,
}

/// From small to tower. The wiki has `melee_percent`, and the rest is from the DS script.
const SHIELD_SIZES: [ShieldSize; 4] = [
    ShieldSize {
        evade_percent: 78,
        melee_evade_penalty: 0,
        melee_percent: 85,
        missile_percent: 120,
        missile_bonus: -8,
    },
    ShieldSize {
        evade_percent: 70,
        melee_evade_penalty: 0,
        melee_percent: 100,
        missile_percent: 150,
        missile_bonus: 0,
    },
    ShieldSize {
        evade_percent: 62,
        melee_evade_penalty: 5,
        melee_percent: 115,
        missile_percent: 180,
        missile_bonus: 8,
    },
    ShieldSize {
        evade_percent: 54,
        melee_evade_penalty: 10,
        melee_percent: 130,
        missile_percent: 210,
        missile_bonus: 16,
    },
];

/// What a DS is rolled against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    /// Weapons that are swung or thrust, claws and the like.
    Melee,
    /// Arrows and thrown weapons.
    Arrows,
    /// Bolt spells.
    Bolts,
}

/// One DS, itemized.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DefenseParts {
    /// From Dodging.
    pub evade: i64,
    /// From a shield.
    pub block: i64,
    /// From what the hands hold. No formula is known for a bow, a two-handed polearm or a second weapon in melee.
    pub parry: Option<i64>,
    /// The sum of those that are known, with spells, the armor's enchant and other bonuses.
    pub total: Explained<i64>,
}

impl DefenseParts {
    /// How much higher `other` is. Where the parry has no formula on one side, it is left out on both.
    pub fn gain_to(&self, other: &Self) -> i64 {
        let without_parry = |parts: &Self| parts.total.value - parts.parry.unwrap_or(0);
        let of_parry = self.parry.zip(other.parry).map_or(0, |(before, after)| after - before);
        without_parry(other) - without_parry(self) + of_parry
    }
}

impl Adventurer {
    /// One DS in their stance: as given, or else built up, once Dodging or Shield Use is known.
    pub fn defensive_strength(&self, against: Against) -> Result<i64, Need> {
        let built = self.defense_parts(against);
        let given = match against {
            Against::Melee => self.given.melee_ds.map(i64::from),
            Against::Bolts => self.given.bolt_ds.map(i64::from),
            // What the parts leave unexplained in melee is mostly spells, which stop arrows too.
            Against::Arrows => (self.given.melee_ds)
                .map(|melee| i64::from(melee) - self.defense_parts(Against::Melee).total.value + built.total.value),
        };
        let is_trained = self.known_ranks(Skill::Dodging).or(self.known_ranks(Skill::ShieldUse)).is_some();
        let need = if against == Against::Bolts { Need::OwnBoltDs } else { Need::OwnDs };
        given.or((is_trained && built.parry.is_some()).then_some(built.total.value)).ok_or(need)
    }

    /// One DS from training, gear, spells and stance.
    pub fn defense_parts(&self, against: Against) -> DefenseParts {
        let is_melee = against == Against::Melee;
        let (evade, block, parry) = (self.evade(is_melee), self.block(is_melee), self.parry(is_melee));
        let rules = if is_melee { [&EVADE, &BLOCK, &PARRY] } else { [&MISSILE_EVADE, &MISSILE_BLOCK, &MISSILE_PARRY] };
        let mut total = Tally::start(rules[0], "{}", &[evade], evade);
        total.add(rules[1], block);
        total.add(rules[2], parry.unwrap_or(0));
        total.add(&ARMOR, self.gear.armor_enchant.into());
        self.add_spells(&mut total, if against == Against::Bolts { Boost::BoltDs } else { Boost::MeleeDs });
        total.add(&OTHER, self.other.ds.into());
        DefenseParts { evade, block, parry, total: total.finish() }
    }

    fn evade(&self, is_melee: bool) -> i64 {
        let from_spells: i64 = self.worn_spells().map(|spell| spell.bonus(Boost::DodgeRanks, self)).sum();
        let ranks = i64::from(self.ranks(Skill::Dodging)) + from_spells;
        let base = ranks + self.bonus(Stat::Agility) + self.bonus(Stat::Intuition).div_euclid(4);
        let mut evade = percent(base, 100 - self.gear.armor.action_penalty.abs() / 2);
        if let Some(size) = self.gear.shield().map(size_of) {
            evade = percent(evade, size.evade_percent) - if is_melee { size.melee_evade_penalty } else { 0 };
        }
        percent(percent(evade, EVADE_PERCENT[self.stance as usize]), if is_melee { 100 } else { 150 })
    }

    fn block(&self, is_melee: bool) -> i64 {
        let Some(size) = self.gear.shield().map(size_of) else { return 0 };
        let base = i64::from(self.ranks(Skill::ShieldUse)) + self.grip();
        let sized = match is_melee {
            true => percent(base, size.melee_percent),
            false => percent(base, size.missile_percent) + size.missile_bonus,
        };
        let in_stance = percent(sized, BLOCK_PERCENT[self.stance as usize]);
        (in_stance * 2).div_euclid(3) + 20 + i64::from(self.gear.shield_enchant)
    }

    fn parry(&self, is_melee: bool) -> Option<i64> {
        let (stance, enchant) = (self.stance as usize, i64::from(self.gear.enchant));
        let casts_bolts = self.weapon_kind() == Some(WeaponKind::Bolt);
        if self.gear.weapon.is_some_and(|weapon| weapon.id == "runestaff") || casts_bolts && self.gear.runestaff {
            let trained = percent(percent(self.runestaff_ranks() + self.grip(), ONE_HAND_PARRY_PERCENT[stance]), 150);
            let terms = [trained, PARRY_BONUS[stance], enchant];
            return Some(terms.map(|term| if is_melee { term } else { term.div_euclid(2) }).iter().sum());
        }
        let ranks = i64::from(self.weapon_ranks().unwrap_or(0));
        let (base, share) = match self.weapon_kind() {
            _ if !is_melee => return Some(0),
            _ if self.gear.left_weapon.is_some() => return None,
            Some(WeaponKind::Ranged) => return None,
            Some(WeaponKind::Polearm) if self.gear.weapon?.is_two_handed() => return None,
            Some(WeaponKind::TwoHanded) => (ranks + enchant, TWO_HAND_PARRY_PERCENT),
            // A caster without a runestaff parries with an empty hand.
            Some(WeaponKind::Bolt) => (self.ranks(Skill::Brawling).into(), ONE_HAND_PARRY_PERCENT),
            _ => (ranks + enchant.div_euclid(2), ONE_HAND_PARRY_PERCENT),
        };
        Some(percent(base + self.grip(), share[stance]) + PARRY_BONUS[stance])
    }

    /// The ranks that a runestaff parries with. Eight magical ranks a level give 10 more than the level.
    fn runestaff_ranks(&self) -> i64 {
        let (magic, level) = (i64::from(self.magic_ranks), i64::from(self.level.unwrap_or(0)));
        10 + match magic {
            _ if magic < 4 * level => 3 * magic / 20,
            _ if magic <= 11 * level => level + (magic - 8 * level).div_euclid(10),
            _ => 13 * level / 10 + (magic - 11 * level) / 20,
        }
    }

    fn grip(&self) -> i64 {
        self.bonus(Stat::Strength).div_euclid(4) + self.bonus(Stat::Dexterity).div_euclid(4)
    }
}

fn size_of(shield: Shield) -> &'static ShieldSize {
    &SHIELD_SIZES[shield as usize]
}

fn percent(amount: i64, percent: i64) -> i64 {
    (amount * percent).div_euclid(100)
}
