//! The chance and the size of a critical.

use crate::maple::{Fight, Passive, SkillKind};

/// A line's critical.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Critical {
    /// Its chance, from 0 to 1.
    pub chance: f64,
    /// Points added to the skill percent. For a spell or Shadow Meso it is the whole multiplier, in percent.
    pub bonus: f64,
}

impl Fight {
    /// The critical of the attack's lines, or of Assassinate's last. `None` if the attack can never have one.
    pub fn critical(&self) -> Option<Critical> {
        let (character, numbers, quirks) = (&self.character, self.numbers(), self.quirks());
        let sharp_eyes = character.active(Passive::SharpEyes);
        let (mut chance, mut bonus) = sharp_eyes.map_or((0, 0), |buff| (buff.x, buff.y));
        let mut add = |more_chance, more_bonus| (chance, bonus) = (chance + more_chance, bonus + more_bonus);

        match self.kind() {
            SkillKind::Spell | SkillKind::Heal => {}
            SkillKind::ShadowMeso => {
                return Some(Critical { chance: f64::from(numbers.chance) / 100.0, bonus: f64::from(100 + numbers.x) });
            }
            SkillKind::Attack | SkillKind::FinalAttack if !quirks.no_critical => {
                if let Some(skill) = character.active(Passive::Critical).filter(|_| !self.is_whack()) {
                    add(skill.chance, skill.damage - 100);
                }
                if let Some(skill) = character.active(Passive::StunMastery).filter(|_| self.stunned) {
                    // Beside Sharp Eyes the game forgets to take the 100 off.
                    add(skill.chance, if sharp_eyes.is_some() { skill.damage } else { skill.damage - 100 });
                }
                if quirks.assassinate {
                    add(numbers.chance, numbers.crit_damage - 100);
                }
            }
            _ => return None,
        }
        let least_bonus = if self.kind().is_magic() { 100.0 } else { 0.0 };
        Some(Critical {
            chance: self.typed.crit_chance.unwrap_or(f64::from(chance)).clamp(0.0, 100.0) / 100.0,
            bonus: self.typed.crit_bonus.unwrap_or(f64::from(bonus)).max(least_bonus),
        })
    }
}
