//! Each multiplier as it stands for one attack: from skills, or as typed.

use crate::maple::data::quirks::Pierce;
use crate::maple::{Element, Falloff, Fight, LearnedSkill, Passive, SkillKind};

impl Fight {
    /// The Level Multiplier. Spells and summons have none.
    pub fn level_multiplier(&self) -> f64 {
        let applies = self.is_weapon_attack() || self.kind() == SkillKind::ShadowMeso;
        if applies { self.rules.level_multiplier(self.character.level, self.monster.level) } else { 1.0 }
    }

    /// Combo, in percent, with a finisher's factor in it.
    pub fn combo_percent(&self) -> f64 {
        let from_orbs = || self.character.combo_percent(self.rules, self.orbs, self.quirks().finisher);
        if self.is_weapon_attack() { self.typed.combo.unwrap_or_else(from_orbs) } else { 100.0 }
    }

    /// Element Amplification, in percent.
    pub fn amplification(&self) -> f64 {
        let learned = self.character.active(Passive::Amplification);
        self.typed.amplification.unwrap_or(learned.map_or(100.0, |skill| f64::from(skill.y)))
    }

    /// An elemental wand's or staff's percent for the spell: 125 for its element, 110 for that element's partner, and
    /// 75 for the rest. No source says what a spell of two elements gets, so this gives it the better.
    pub fn elemental_percent(&self) -> f64 {
        use Element::*;
        let of_weapon = self.character.weapon_element.zip(self.skill).map(|(favored, learned)| {
            let percent = |element| match (favored, element) {
                _ if element == favored => 125.0,
                (Fire, Poison) | (Poison, Fire) | (Ice, Lightning) | (Lightning, Ice) => 110.0,
                _ => 75.0,
            };
            learned.skill.elements().map(percent).fold(75.0, f64::max)
        });
        self.elemental_weapon.or(of_weapon).unwrap_or(100.0)
    }

    /// The charge's percent, before its element.
    pub fn charge_percent(&self) -> f64 {
        let listed = |charge: LearnedSkill| f64::from(charge.skill.at(charge.level, self.character.version).damage);
        self.charge.map_or(100.0, |charge| self.typed.charge.unwrap_or_else(|| listed(charge)))
    }

    /// Berserk, in percent.
    pub fn berserk_percent(&self) -> f64 {
        self.typed.berserk.unwrap_or(f64::from(100 + self.character.numbers(Passive::Berserk).damage))
    }

    /// A weapon attack's percent, with Advanced Charge or Elemental Boost in it.
    pub(crate) fn skill_percent(&self) -> f64 {
        let (quirks, character) = (self.quirks(), &self.character);
        let advanced = character.active(Passive::AdvancedCharge).filter(|_| quirks.charged_blow);
        let boost = if quirks.capsule { character.numbers(Passive::ElementalBoost).damage } else { 0 };
        match (self.typed.power, advanced) {
            // Arrow Bomb's percent is its per-target factor.
            _ if quirks.falloff == Some(Falloff::ArrowBomb) => 100.0,
            (None, Some(advanced)) => f64::from(advanced.damage),
            _ => self.power() + f64::from(boost),
        }
    }

    /// The monster's WDEF under Threaten and Disorder.
    pub(crate) fn monster_wdef(&self) -> u32 {
        let [threaten, disorder] =
            [Passive::Threaten, Passive::Disorder].map(|debuff| self.character.numbers(debuff).y);
        self.monster.wdef.saturating_add_signed(threaten.min(disorder))
    }

    pub(crate) fn ignores_defence(&self) -> bool {
        match self.quirks().pierce {
            Some(Pierce::Always) => true,
            Some(Pierce::Assaulter) => self.rule().assaulter_always_pierces || self.level_gap() == 0,
            None => false,
        }
    }
}
