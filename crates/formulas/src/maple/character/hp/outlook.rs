//! Growth for a whole character, whose HP has gear and Hyper Body in it.

use super::{Growth, MOST_HP, NoWash, Start, WashGoal, WashPlan};
use crate::maple::gear::{Bonus, Stat};
use crate::maple::{Character, Job, Passive, Total};
use crate::odds::Dist;

/// A character's HP at later levels, as the game shows it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// Base HP and MP. It starts from the character's typed HP, or else from level 1.
    pub growth: Growth,
    /// HP on top of the base: from gear, and whatever else is added here.
    pub extra_hp: u32,
    /// 0 while Hyper Body is off.
    hyper_body_percent: u32,
}

impl Outlook {
    /// For `character` on the way to `job`. `mp` is its base MP, which is otherwise taken to be unwashed.
    /// `None` for Cygnus Knights and Aran.
    pub fn new(character: &Character, job: Job, mp: Option<u32>) -> Option<Self> {
        let (loadout, level) = (character.loadout(), character.level);
        let mut growth = Growth::new(job, character.server.hp_rules)?;
        let extra_hp = loadout.worn[Bonus::Hp].max(0) as u32;
        if character.typed[Total::Hp].is_some() {
            let [hp, _] = character.hp_without_and_with_hyper_body()?;
            let mp = mp.unwrap_or_else(|| growth.mean_mp_at(level) as u32);
            growth.start =
                Start { level, hp: hp.saturating_sub(extra_hp), mp, int: loadout.base[Stat::Int].max(0) as u32 };
        }
        growth.gear_int = loadout.gear[Stat::Int].max(0) as u32;
        let hyper_body_percent = loadout.window.numbers(Passive::HyperBody).x as u32;
        Some(Self { growth, extra_hp, hyper_body_percent })
    }

    /// The exact spread of unwashed HP at `level`.
    pub fn hp_at(&self, level: u32) -> Dist {
        self.hp_after(&WashPlan::default(), level)
    }

    /// Mean unwashed HP at `level`.
    pub fn mean_hp_at(&self, level: u32) -> f64 {
        self.shown(self.growth.mean_hp_at(level))
    }

    /// The exact spread of HP at `level`, for one who makes just the washes of `plan`.
    pub fn hp_after(&self, plan: &WashPlan, level: u32) -> Dist {
        self.growth.hp_after(plan, level).map(|base| self.shown(base as f64) as i64)
    }

    /// As [`Growth::wash`], for a goal whose HP is as the game shows it.
    ///
    /// # Errors
    ///
    /// As [`Growth::wash`].
    pub fn wash(&self, goal: &WashGoal) -> Result<WashPlan, NoWash> {
        if goal.hp > MOST_HP {
            return Err(NoWash::OutOfReach);
        }
        let hp = (100 * goal.hp).div_ceil(100 + self.hyper_body_percent).saturating_sub(self.extra_hp);
        self.growth.wash(&WashGoal { hp, ..*goal })
    }

    /// What the game shows for this base HP.
    pub fn shown(&self, base: f64) -> f64 {
        let buffed = (base + f64::from(self.extra_hp)) * f64::from(100 + self.hyper_body_percent) / 100.0;
        buffed.min(MOST_HP.into())
    }
}
