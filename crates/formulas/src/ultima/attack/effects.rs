//! What a hit does besides damage. Source: Exult, `figure_hit_points` in `actors.cc`, and `npctime.cc`.

use super::hit::contest;
use super::stats::Stat;
use crate::ultima::{Attack, Status};

/// The attack value of an effect that rides on a wound.
const WOUND_POTENCY: i64 = 16;

named! {
    /// A power of a weapon or of ammunition. The order is that of the bits in the game's files.
    #[non_exhaustive]
    pub enum Effect {
        Sleep = "sleep", "Sleep";
        Charm = "charm", "Charm";
        Curse = "curse", "Curse";
        Poison = "poison", "Poison";
        Paralyze = "paralyze", "Paralysis";
        /// Removes mana and spells.
        Magebane = "magebane", "Magebane";
    }
}

impl Effect {
    /// The shortest and longest time that its timer is set to, in seconds. See [`lasts`](Self::lasts).
    pub fn seconds(self) -> Option<(u16, u16)> {
        match self {
            Self::Sleep => Some((5, 10)),
            Self::Charm | Self::Curse | Self::Paralyze => Some((60, 120)),
            Self::Poison => Some((60, 180)),
            Self::Magebane => None,
        }
    }

    /// The shortest and longest time that it lasts, in seconds at 5 frames a second. Magebane does not wear off.
    ///
    /// It ends at the first look at its timer after the time is up. Sleep's is looked at every 2.5 seconds, poison's
    /// every 10 to 20, and the others' every 10.
    pub fn lasts(self) -> Option<(f64, f64)> {
        match self {
            Self::Sleep => Some((7.5, 10.0)),
            Self::Charm | Self::Curse | Self::Paralyze => Some((70.0, 120.0)),
            Self::Poison => Some((60.0, 200.0)),
            Self::Magebane => None,
        }
    }

    fn resisted_by(self) -> Option<Stat> {
        match self {
            Self::Poison | Self::Paralyze => Some(Stat::Strength),
            Self::Sleep | Self::Charm | Self::Curse => Some(Stat::Intelligence),
            Self::Magebane => None,
        }
    }
}

impl Attack {
    /// Each effect of the weapon and its ammunition, with the chance that a hit brings it on. The post has none.
    pub fn effect_chances(&self) -> Vec<(Effect, f64)> {
        let mut chances = self.chances_to_take_hold();
        for (_, chance) in chances.iter_mut().filter(|_| !self.is_harmless()) {
            *chance *= self.damage().value.chance_at_least(1);
        }
        chances
    }

    /// The same, given a hit that delivers them: one that wounds, or any hit of a harmless attack.
    pub(crate) fn chances_to_take_hold(&self) -> Vec<(Effect, f64)> {
        let (effects, target) = (self.blow().effects, &self.defender);
        let potency =
            if self.is_harmless() { Stat::Intelligence.of(&self.striker(), self.rules) } else { WOUND_POTENCY };
        let takes_hold = |effect: Effect| {
            if target.status.contains(Status::Protection) || target.resists.contains(effect) {
                return 0.0;
            }
            effect.resisted_by().map_or(1.0, |stat| contest(potency - stat.of(target, self.rules)))
        };
        effects.iter().filter(|_| self.rules.mechanics().powers).map(|effect| (effect, takes_hold(effect))).collect()
    }

    pub(crate) fn is_harmless(&self) -> bool {
        self.blow().is_harmless()
    }
}
