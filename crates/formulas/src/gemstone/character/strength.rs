//! Attack strength (AS) with a weapon, a bow or a bolt, and natural weighting.

use super::{Adventurer, Skill, Stat, skill_bonus};
use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::sources::{WIKI_AS, WIKI_RANGED_AS, WIKI_SPELL_AIMING, WIKI_TWO_WEAPONS};
use crate::gemstone::unarmed::Held;
use crate::gemstone::weapon::{Weapon, WeaponKind};
use crate::gemstone::{Boost, Need};

const MOST_RANGED_ENCHANT: i32 = 50;
const KNEELING_AS: i64 = 30;

static SKILL: Rule = Rule::new("Weapon skill bonus", &WIKI_AS, Trust::Documented)
    .note("5 a rank for the first ten ranks, then 4, 3 and 2 for each further ten, then 1.");
static STRENGTH: Rule = Rule::new("Strength bonus", &WIKI_AS, Trust::Documented);
static MANEUVERS: Rule = Rule::new("Combat Maneuvers ranks", &WIKI_AS, Trust::Documented);
static ENCHANT: Rule = Rule::new("Weapon enchant", &WIKI_AS, Trust::Documented);
static LEFT_SKILL: Rule = Rule::new("Left hand's skill bonus", &WIKI_TWO_WEAPONS, Trust::Documented)
    .note("Three fifths of the weapon's skill and two fifths of Two Weapon Combat. The rounding is unknown.");
static LEFT_STRENGTH: Rule = Rule::new("Strength bonus, up to that of Dexterity", &WIKI_TWO_WEAPONS, Trust::Documented);
static RANGED_DEXTERITY: Rule = Rule::new("Dexterity bonus", &WIKI_RANGED_AS, Trust::Documented);
static SIGHTING: Rule = Rule::new("Perception and Ambush ranks over 40", &WIKI_RANGED_AS, Trust::Documented)
    .note("Each skill counts up to 2 × (level + 1) ranks.");
static RANGED_ENCHANT: Rule =
    Rule::new("Bow and arrow enchant", &WIKI_RANGED_AS, Trust::Documented).note("Together they count up to 50.");
static KNEELING: Rule = Rule::new("Kneeling with a crossbow", &WIKI_RANGED_AS, Trust::Documented);
static SPELL_AIMING: Rule = Rule::new("Spell Aiming bonus", &WIKI_SPELL_AIMING, Trust::Documented);
static BOLT_DEXTERITY: Rule = Rule::new("Dexterity bonus", &WIKI_SPELL_AIMING, Trust::Documented);
static OTHER: Rule = Rule::typed("Other bonuses");
static STANCE: Rule = Rule::new("Stance", &WIKI_AS, Trust::Documented)
    .note("It scales the whole sum. The wiki's page on stances has it scale the weapon skill alone.");

impl Adventurer {
    /// AS with the weapon or bolt: as given, or else built up. That of a thrown weapon has no known formula.
    pub fn attack_strength(&self) -> Result<i64, Need> {
        let is_thrown = self.weapon_kind() == Some(WeaponKind::Thrown);
        let built = || self.weapon_ranks().filter(|_| !is_thrown).map(|_| self.built_attack_strength().value);
        self.given.attack_strength.map(i64::from).or_else(built).ok_or(Need::AttackStrength)
    }

    /// AS from training, gear, spells and stance. With no weapon named, it is melee AS.
    pub fn built_attack_strength(&self) -> Explained<i64> {
        self.in_stance(self.offensive_strength())
    }

    /// AS with the second weapon: as given, or else that of the right hand with the left one's skill and enchant.
    pub fn left_attack_strength(&self) -> Result<i64, Need> {
        if let Some(given) = self.given.left_attack_strength {
            return Ok(given.into());
        }
        let right = self.attack_strength()?;
        // A bare AS says nothing of the skill that the left hand has less of.
        self.weapon_ranks().ok_or(Need::LeftAttackStrength)?;
        Ok(right + self.built_left_attack_strength().value - self.built_attack_strength().value)
    }

    /// The second weapon's AS from training, gear, spells and stance.
    pub fn built_left_attack_strength(&self) -> Explained<i64> {
        let (left, right) = (self.gear.left_weapon, self.gear.weapon);
        let shares_skill = left.map(Weapon::skills) == right.map(Weapon::skills);
        let ranks = if shares_skill { self.weapon_ranks() } else { self.ranks_for(left) };
        let (own, paired) = (skill_bonus(ranks.unwrap_or(0)), skill_bonus(self.ranks(Skill::TwoWeapon)));
        let mut sum = Tally::start(&LEFT_SKILL, "(3 × {} + 2 × {}) ÷ 5", &[own, paired], (3 * own + 2 * paired) / 5);
        sum.add(&LEFT_STRENGTH, self.bonus(Stat::Strength).min(self.bonus(Stat::Dexterity)));
        self.add_melee_parts(&mut sum, self.gear.left_enchant);
        sum.add(&OTHER, self.other.attack_strength.into());
        self.in_stance(sum.finish())
    }

    /// What an AS that this adventurer was seen with becomes for `other`. Stance scales its unexplained part too.
    pub fn attack_strength_moved_to(&self, other: &Self, seen: i64) -> i64 {
        let (from, to) = (self.stance.attack_percent(), other.stance.attack_percent());
        let offensive = (seen * 100 + from - 1).div_euclid(from);
        ((offensive + other.offensive_strength().value - self.offensive_strength().value) * to).div_euclid(100)
    }

    /// The critical weighting that stats give a weapon. Source: the wiki of 2020, which cites staff.
    pub fn natural_weighting(&self, weapon: &Weapon) -> u16 {
        let points = match (weapon.kind, weapon.roundtime()) {
            (WeaponKind::Ranged, _) => (self.bonus(Stat::Intuition) + self.bonus(Stat::Wisdom)) / 6,
            (_, Some(speed)) if weapon.is_melee() => {
                let has_open_hand = self.gear.left_weapon.is_none() && self.gear.hands.left == Held::Empty;
                let eased = if has_open_hand || weapon.is_two_handed() { 3 } else { 0 };
                let heft = (i64::from(speed) + 1 - eased).max(0);
                (self.bonus(Stat::Dexterity) + (self.bonus(Stat::Strength) - heft * (heft + 1)).min(0)) / 4
            }
            _ => 0,
        };
        points.clamp(0, u16::MAX.into()) as u16
    }

    /// The ranks that raise the damage factor of their bolt.
    pub fn bolt_lore_ranks(&self) -> u16 {
        let lores = self.gear.weapon.and_then(|weapon| weapon.bolt).map_or(&[][..], |bolt| bolt.lores);
        let summed = lores.iter().fold(0u16, |sum, &lore| sum.saturating_add(self.lore_ranks(lore)));
        self.given.lore_ranks.unwrap_or(summed)
    }

    pub(super) fn weapon_kind(&self) -> Option<WeaponKind> {
        self.gear.weapon.map(|weapon| weapon.kind)
    }

    fn offensive_strength(&self) -> Explained<i64> {
        let ranks = self.weapon_ranks().unwrap_or(0);
        let rule = if self.weapon_kind() == Some(WeaponKind::Bolt) { &SPELL_AIMING } else { &SKILL };
        let mut sum = Tally::start(rule, "{} ranks", &[ranks.into()], skill_bonus(ranks));
        match self.weapon_kind() {
            Some(WeaponKind::Bolt) => {
                sum.add(&BOLT_DEXTERITY, self.bonus(Stat::Dexterity));
                self.add_spells(&mut sum, Boost::BoltAs);
            }
            Some(WeaponKind::Ranged) => self.add_ranged_parts(&mut sum),
            _ => {
                sum.add(&STRENGTH, self.bonus(Stat::Strength));
                self.add_melee_parts(&mut sum, self.gear.enchant);
            }
        }
        sum.add(&OTHER, self.other.attack_strength.into());
        sum.finish()
    }

    fn add_melee_parts(&self, sum: &mut Tally, enchant: i32) {
        let maneuvers = i64::from(self.ranks(Skill::Maneuvers));
        sum.add_worked(&MANEUVERS, "{+} ÷ 2", &[maneuvers], maneuvers / 2);
        sum.add(&ENCHANT, enchant.into());
        self.add_spells(sum, Boost::MeleeAs);
    }

    fn add_ranged_parts(&self, sum: &mut Tally) {
        let most = self.level.map_or(i64::MAX, |level| 2 * (i64::from(level) + 1));
        let over_40 =
            [Skill::Perception, Skill::Ambush].map(|skill| (i64::from(self.ranks(skill)).min(most) - 40).max(0));
        sum.add(&RANGED_DEXTERITY, self.bonus(Stat::Dexterity));
        sum.add_worked(&SIGHTING, "({} + {}) ÷ 4", &over_40, (over_40[0] + over_40[1]) / 4);
        sum.add(&RANGED_ENCHANT, self.gear.enchant.min(MOST_RANGED_ENCHANT).into());
        if self.armed.kneeling && self.gear.weapon.is_some_and(Weapon::is_steadied_by_kneeling) {
            sum.add(&KNEELING, KNEELING_AS);
        }
        self.add_spells(sum, Boost::RangedAs);
    }

    fn in_stance(&self, mut total: Explained<i64>) -> Explained<i64> {
        let percent = self.stance.attack_percent();
        total.value = total.steps.whole(&STANCE, "{} × {}%", &[total.value, percent], total.value * percent / 100);
        total
    }
}
