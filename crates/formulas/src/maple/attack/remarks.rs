//! What the figures for a fight leave out or assume.

use crate::maple::character::MOST_ACCURACY;
use crate::maple::{Fight, Passive, SkillKind, Weapon};

impl Fight {
    /// Sentences for the player on what the figures leave out or assume.
    pub fn remarks(&self) -> Vec<&'static str> {
        let (kind, character, quirks) = (self.kind(), &self.character, self.quirks());
        let thread_level = self.rule().level_over_200;
        let remarks = [
            (!quirks.remark.is_empty(), quirks.remark),
            (
                thread_level && self.level_multiplier() == 0.0,
                "The draft's level penalty turns negative or divides by zero for a monster of this level, so it \
                 is held at 0 and every hit deals 1. The v83 client has no such gap.",
            ),
            (
                thread_level && kind.is_magic() && self.level_gap() > 0,
                "The draft gives its level penalty for physical attacks only. Spells follow the finished guide.",
            ),
            (
                self.final_attack().is_some() || kind == SkillKind::FinalAttack,
                "No source gives Final Attack's odds of swing and stab, so it has the weapon's usual odds.",
            ),
            (
                self.is_weapon_attack() && character.active(Passive::Berserk).is_some(),
                "Berserk counts as active, which needs low HP.",
            ),
            (
                character.job.is_aran(),
                "No source gives Aran's combo bonuses or its rule for several targets. This is one target, with no combo.",
            ),
            (
                !kind.is_magic() && self.accuracy().never_misses_from > MOST_ACCURACY,
                "The game counts accuracy up to 999, so no amount of it is sure to hit this monster.",
            ),
            (kind == SkillKind::MesoExplosion, "The time that it takes to drop the piles is not counted."),
            (kind == SkillKind::Venom, "This is one dose of venom. Whether doses stack depends on the server."),
            (
                self.is_weapon_attack() && character.weapon == Weapon::None && self.typed.base_max.is_none(),
                "Bare hands add weapon attack of their own, by level. Only pirates can fight with them.",
            ),
        ];
        remarks.iter().filter(|(applies, _)| *applies).map(|(_, remark)| *remark).collect()
    }
}
