//! The seconds that an attack with a weapon or a bolt takes.

use super::{Adventurer, Lore, Skill, Stat, skill_bonus};
use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::data::weapon::Trait;
use crate::gemstone::sources::{LICH, WIKI_BOLT, WIKI_RANGED, WIKI_ROUNDTIME};
use crate::gemstone::weapon::{Weapon, WeaponKind};
use crate::gemstone::{Aim, Need};

const RAPID_FIRE: u16 = 515;
const SONG_OF_TONIS: u16 = 1035;
/// The base speed of a sai or a main gauche. A second weapon this quick adds nothing to a swing.
const QUICK_SPEED: i64 = 2;
/// A second weapon this light adds nothing either.
const FREE_POUNDS: u8 = 2;

static SPEED: Rule = Rule::new("The weapon's base speed", &LICH, Trust::Documented);
static SECOND_WEAPON: Rule = Rule::new("Second weapon", &WIKI_ROUNDTIME, Trust::Documented)
    .note("Its speed above 2, and up to 3 s for the weight that Strength does not carry.");
static AIMING: Rule = Rule::new("Aiming", &WIKI_ROUNDTIME, Trust::Documented);
static ARMOR: Rule = Rule::new("Armor, less Armor Use", &WIKI_ROUNDTIME, Trust::Documented)
    .note("Each 20 of Armor Use bonus removes a second, the first at 10.");
static ENCUMBRANCE: Rule = Rule::typed("Encumbrance");
static QUICKNESS: Rule = Rule::new("Agility and Dexterity", &WIKI_ROUNDTIME, Trust::Documented)
    .note("A second for each 15 of their summed bonuses, the first at 8.");
static DRAW: Rule = Rule::new("Strength", &WIKI_RANGED, Trust::Documented).note("A second for each 10 of its bonus.");
static AIMED_SHOT: Rule = Rule::new("Aiming", &WIKI_RANGED, Trust::Documented);
static HIDDEN_SHOT: Rule = Rule::new("From hiding", &WIKI_RANGED, Trust::Documented);
static MINIMUM: Rule = Rule::new("The weapon's minimum", &WIKI_ROUNDTIME, Trust::Documented);
static HASTE: Rule = Rule::new("Haste", &WIKI_ROUNDTIME, Trust::Documented)
    .note("Song of Tonis, Quickstrike and Celerity can go below the minimum.");
static CAST: Rule = Rule::new("Cast time", &WIKI_BOLT, Trust::Documented).note("3 s, or 1 s under Rapid Fire (515).");

impl Adventurer {
    /// The seconds of one attack in the open: as given, though never below the least possible, or else built up.
    pub fn roundtime(&self) -> Result<i64, Need> {
        match self.given.roundtime {
            Some(given) => Ok(i64::from(given).max(self.least_roundtime())),
            None => self.built_roundtime().map(|built| built.value),
        }
    }

    /// The seconds of one attack in the open, from the weapon, stats, armor, aim and haste.
    pub fn built_roundtime(&self) -> Result<Explained<i64>, Need> {
        self.timed_attack(false)
    }

    /// The seconds of an attack from hiding. Only a bow is slower there.
    pub fn hidden_roundtime(&self) -> Result<i64, Need> {
        let longer = self.timed_attack(true).and_then(|hidden| Ok(hidden.value - self.built_roundtime()?.value));
        Ok(self.roundtime()? + longer.unwrap_or(0))
    }

    /// The seconds of the attack that they open a fight with.
    pub fn first_roundtime(&self) -> Result<i64, Need> {
        match self.armed {
            style if style.mstrike > 1 => self.mstrike_roundtime(),
            style if style.hidden => self.hidden_roundtime(),
            _ => self.roundtime(),
        }
    }

    /// The seconds that no training gets the weapon below.
    pub fn least_roundtime(&self) -> i64 {
        let minimum = self.gear.weapon.and_then(Weapon::min_roundtime).map_or(1, i64::from);
        (minimum - self.haste()).max(1)
    }

    /// The seconds of an mstrike. Three strikes reach the limit that the wiki gives, and nobody has timed two.
    pub fn mstrike_roundtime(&self) -> Result<i64, Need> {
        if let Some(given) = self.given.mstrike_roundtime {
            return Ok(given.into());
        }
        let speed = self.base_speed().ok().filter(|_| self.armed.mstrike > 2).ok_or(Need::MstrikeRoundtime)?;
        Ok(((speed + 7 - self.quickness()).max(5) - self.haste()).max(1))
    }

    /// The stamina that an mstrike at one foe costs during the recovery from the last.
    pub fn mstrike_stamina(&self) -> Result<i64, Need> {
        Ok(30 + 4 * self.base_speed()?)
    }

    /// The seconds that Agility and Dexterity take off a swing, from 0 to 8.
    pub fn quickness(&self) -> i64 {
        ((self.bonus(Stat::Agility) + self.bonus(Stat::Dexterity) + 7) / 15).clamp(0, 8)
    }

    /// The seconds that their armor still adds to a swing.
    pub fn armor_roundtime(&self) -> i64 {
        (self.gear.armor.roundtime() - (skill_bonus(self.ranks(Skill::ArmorUse)) + 10) / 20).max(0)
    }

    /// What the second weapon weighs: as given, or as an estimate for a quick one, too little to count.
    pub fn left_pounds(&self) -> Option<u8> {
        let is_quick = self.gear.left_weapon.and_then(Weapon::roundtime).is_some_and(|it| i64::from(it) <= QUICK_SPEED);
        self.gear.left_pounds.or(is_quick.then_some(FREE_POUNDS))
    }

    fn timed_attack(&self, hidden: bool) -> Result<Explained<i64>, Need> {
        let weapon = self.gear.weapon.ok_or(if self.given.df.is_some() { Need::Roundtime } else { Need::Weapon })?;
        if weapon.kind == WeaponKind::Bolt {
            let seconds = if self.wears(RAPID_FIRE) { 1 } else { 3 };
            return Ok(Tally::start(&CAST, "{}", &[seconds], seconds).finish());
        }
        let (speed, aimed) = (speed_of(weapon)?, i64::from(self.armed.aim != Aim::Unaimed));
        let mut sum = Tally::start(&SPEED, "{}", &[speed], speed);
        let mut minimum = weapon.min_roundtime().map_or(1, i64::from);
        if weapon.is_melee() {
            let base_speed = self.base_speed()?;
            sum.add(&SECOND_WEAPON, base_speed - speed);
            sum.add(&AIMING, 3 * aimed);
            sum.add(&ARMOR, self.armor_roundtime());
            sum.add(&QUICKNESS, -self.quickness());
            minimum = aimed + [2, 2, 3, 3, 4][base_speed.min(4) as usize];
        } else if weapon.kind == WeaponKind::Ranged && !weapon.has(Trait::Crossbow) {
            sum.add(&DRAW, -self.bonus(Stat::Strength).div_euclid(10));
            sum.add(&AIMED_SHOT, aimed);
            sum.add(&HIDDEN_SHOT, hidden.into());
        }
        sum.add(&ENCUMBRANCE, self.armed.encumbrance.into());
        let mut total = sum.finish();
        if total.value < minimum {
            total.value = total.steps.whole(&MINIMUM, "at least {}", &[minimum], minimum);
        }
        let saved = self.haste().min(total.value - 1);
        let mut sum = Tally::resume(total);
        sum.add(&HASTE, -saved);
        Ok(sum.finish())
    }

    /// The weapon's speed, with what a second one adds. Sources disagree where the left is the slower.
    fn base_speed(&self) -> Result<i64, Need> {
        let right = speed_of(self.gear.weapon.ok_or(Need::Roundtime)?)?;
        let Some(left) = self.gear.left_weapon.map(speed_of).transpose()? else { return Ok(right) };
        if left > right {
            return Err(Need::Roundtime);
        }
        let pounds = i64::from(self.left_pounds().ok_or(Need::LeftPounds)?);
        let weight = pounds - i64::from(FREE_POUNDS) - (self.bonus(Stat::Strength) + 10).div_euclid(15);
        Ok(right + (left - QUICK_SPEED).max(0) + weight.clamp(0, 3))
    }

    fn haste(&self) -> i64 {
        let air = self.lore_ranks(Lore::Air);
        let song = if self.wears(SONG_OF_TONIS) { 1 + i64::from(air >= 30) + i64::from(air >= 75) } else { 0 };
        song + i64::from(self.armed.haste)
    }
}

fn speed_of(weapon: &Weapon) -> Result<i64, Need> {
    weapon.roundtime().map(i64::from).ok_or(Need::Roundtime)
}
