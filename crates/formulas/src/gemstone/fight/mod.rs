//! Whole fights: how long a kill takes, and what the foe does in return.

mod danger;
mod foe;
mod need;
mod span;
pub(super) mod unarmed;
pub(super) mod weapon;

pub use danger::{Blow, Danger, Risk, Ward};
pub use foe::Foe;
pub use need::{Need, NoFight};
pub use span::Span;

use super::{Adventurer, Armor, ArmorGroup};
use crate::odds::chain::{Course, Unsolved};

/// How a fight goes at both ends of what is unknown about the foe's armor and padding.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct KillTime {
    /// In the armor that gives way soonest.
    pub fastest: Course,
    /// In the armor that holds out longest. `None` where no attack could hit through it.
    pub slowest: Option<Course>,
}

impl KillTime {
    /// The mean seconds. The slow end is infinite where the foe may be out of reach.
    pub fn seconds(&self) -> Span {
        Span { low: self.fastest.seconds_mean, high: self.slowest.map_or(f64::INFINITY, |it| it.seconds_mean) }
    }

    fn over(courses: impl IntoIterator<Item = Result<Course, NoFight>>) -> Result<Self, NoFight> {
        let (mut solved, mut may_not_hit) = (Vec::new(), false);
        for course in courses {
            match course {
                Err(NoFight::Unsolved(Unsolved::CannotHit)) => may_not_hit = true,
                course => solved.push(course?),
            }
        }
        let by_time = |one: &&Course, other: &&Course| one.seconds_mean.total_cmp(&other.seconds_mean);
        let fastest = *solved.iter().min_by(by_time).ok_or(Unsolved::CannotHit)?;
        Ok(Self { fastest, slowest: solved.iter().max_by(by_time).copied().filter(|_| !may_not_hit) })
    }
}

impl Adventurer {
    /// The time that they take to kill the foe with their weapons or bolt.
    pub fn time_with_weapon(&self, foe: &Foe) -> Result<KillTime, NoFight> {
        let course = |(foe, armor): &(Foe, Armor)| weapon::WeaponFight::between(self, foe, *armor)?.course();
        KillTime::over(foe.extremes().iter().map(course))
    }

    /// The time that they take to kill the foe unarmed.
    pub fn time_unarmed(&self, foe: &Foe) -> Result<KillTime, NoFight> {
        let course =
            |group: ArmorGroup| Ok(unarmed::UnarmedFight::between(self, foe, group)?.course(self.unarmed.plan)?);
        KillTime::over(foe.group_ends().into_iter().map(course))
    }
}
