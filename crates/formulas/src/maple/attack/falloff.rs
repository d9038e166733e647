//! Per-target factors. They come after the floor of 1 and the cap, and nothing clamps again.

use super::rule_set::BombImpact;
use crate::maple::{Falloff, Fight, Passive, RuleSet, SkillKind, Version};

impl Falloff {
    /// The factor for the monster at `position`, from 1. `splash` is Arrow Bomb's percent.
    ///
    /// ```
    /// use endroll_formulas::maple::{Falloff, RuleSet, Version};
    ///
    /// assert_eq!(Falloff::ArrowBomb.factor(RuleSet::Guide, Version::V83, 1, 130.0), 0.5);
    /// assert_eq!(Falloff::IronArrow.factor(RuleSet::Client, Version::V83, 2, 0.0), 0.9);
    /// ```
    pub fn factor(self, rules: RuleSet, version: Version, position: u32, splash: f64) -> f64 {
        let rules = rules.rules();
        let (first, ratio) = match self {
            Self::IronArrow => (1.0, 0.9),
            Self::PiercingArrow => (1.0, 1.2),
            Self::ChainLightning => (1.0, 0.7),
            Self::EnergyOrb => (1.0, rules.energy_orb_ratio),
            Self::SlashBlastFinalAttack => rules.slash_blast_series,
            Self::ArrowBomb => match rules.arrow_bomb {
                _ if position > 1 => (splash / 100.0, 1.0),
                BombImpact::FiveThirteenthsOfSplash => (splash * 5.0 / 1300.0, 1.0),
                BombImpact::SameAsSplash if version == Version::V83 => (splash / 100.0, 1.0),
                BombImpact::SameAsSplash | BombImpact::Half => (0.5, 1.0),
            },
        };
        (1..position.min(super::fight::MOST_TARGETS)).fold(first, |factor, _| factor * ratio)
    }
}

impl Fight {
    /// How the attack's damage changes from one monster to the next.
    ///
    /// A warrior's Final Attack that hits several monsters can only have followed Slash Blast.
    pub(crate) fn falloff(&self) -> Option<Falloff> {
        let after_slash_blast =
            self.kind() == SkillKind::FinalAttack && self.most_targets().min(self.monsters_hit()) > 1;
        if after_slash_blast { Some(Falloff::SlashBlastFinalAttack) } else { self.quirks().falloff }
    }

    /// Whether the monsters that one attack hits take different damage, from it or from its Final Attack.
    pub fn differs_by_target(&self) -> bool {
        let quirks = self.quirks();
        let followed = quirks.final_attack && self.character.active(Passive::FinalAttack).is_some();
        self.most_targets() > 1 && (quirks.falloff.is_some() || followed || self.kind() == SkillKind::FinalAttack)
    }

    /// The per-target factor for the monster at [`position`](Self::position).
    pub fn target_factor(&self) -> f64 {
        self.falloff()
            .map_or(1.0, |falloff| falloff.factor(self.rules, self.character.version, self.position, self.power()))
    }
}
