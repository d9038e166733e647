//! The way from one level to another: the best map at each level, and the hours there.

use std::ops::Range;

use super::{Hunt, MapRate, Rater, Scale, Trainee};
use crate::maple::{ExpTable, HuntingMap, LearnedSkill};

/// One level of a route.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RouteLevel {
    /// The level that is being left.
    pub level: u32,
    /// The EXP that it needs.
    pub exp: u32,
    /// The best advised map, or `None` if the character can safely clear none.
    pub best: Option<MapRate>,
    /// The skill to use there, or `None` for a plain attack.
    pub skill: Option<LearnedSkill>,
    /// What a measured rate did to the estimate. It is the same at every level.
    pub scale: Scale,
}

/// Levels in a row on one map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leg<'a> {
    /// Never empty.
    pub levels: &'a [RouteLevel],
}

impl RouteLevel {
    /// The hours that it takes, with no quests, party quests or travel.
    pub fn hours(&self) -> Option<f64> {
        Some(f64::from(self.exp) / self.best.as_ref()?.exp_per_hour()?)
    }

    fn map(&self) -> Option<&'static HuntingMap> {
        self.best.as_ref().map(|rate| rate.map)
    }
}

impl<'a> Leg<'a> {
    /// A route's levels, cut wherever the map changes.
    pub fn all(route: &'a [RouteLevel]) -> impl Iterator<Item = Self> {
        route
            .chunk_by(|one, next| one.map().map(|it| it.id) == next.map().map(|it| it.id))
            .map(|levels| Self { levels })
    }

    /// The level on arriving, and the level on leaving.
    pub fn span(&self) -> Range<u32> {
        self.levels[0].level..self.levels[0].level + self.levels.len() as u32
    }

    /// The EXP to earn.
    pub fn exp(&self) -> u64 {
        self.levels.iter().map(|level| u64::from(level.exp)).sum()
    }

    /// The hours there. `None` where there is no map.
    pub fn hours(&self) -> Option<f64> {
        self.levels.iter().map(RouteLevel::hours).sum()
    }
}

/// Works out each of `levels` in turn. `at_level` gives the character as it will be then.
///
/// A measured rate is taken to be from the first level, and scales them all. The route moves on only for a
/// map that is over 2% better.
pub fn route(
    levels: Range<u32>,
    hunt: Hunt,
    mut at_level: impl FnMut(u32) -> Trainee,
) -> impl ExactSizeIterator<Item = RouteLevel> {
    let (mut scale, mut last_map): (Option<Scale>, _) = (None, None);
    (levels.start.max(1)..levels.end.min(ExpTable::TOP_LEVEL)).map(move |level| {
        let trainee = at_level(level);
        let exp = trainee.server().exp_table.to_next(level).unwrap_or(0);
        let mut rater = match scale {
            None => Rater::new(trainee, hunt.clone()),
            Some(scale) => Rater::with_scale(trainee, hunt.clone(), scale),
        };
        scale = Some(rater.scale());
        let best = rater.best(last_map);
        let skill = best.as_ref().and_then(|rate| rater.trainee().attacks[rate.earnings.ok()?.attack].skill);
        let step = RouteLevel { level, exp, best, skill, scale: rater.scale() };
        last_map = step.map();
        step
    })
}
