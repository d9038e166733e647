//! Every map, rated and put in order.

use std::cmp::Ordering;

use super::{MapRate, Rater};
use crate::maple::HuntingMap;

/// Rates within this share of each other are as good as the same.
pub(super) const TWIN_GAP: f64 = 0.02;

/// A map, and the others that are as good as the same: those of its region with the same monsters, drawbacks and rate.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranked {
    /// The best of them.
    pub rate: MapRate,
    /// The rest.
    pub twins: Vec<&'static HuntingMap>,
}

impl Rater {
    /// Rates every map, in order of id. Give the rates to [`rank`].
    pub fn into_rates(mut self) -> impl ExactSizeIterator<Item = MapRate> {
        HuntingMap::all().iter().map(move |map| self.rate(map))
    }
}

/// The maps that are worth listing, those that are advised first, and then the most EXP first.
pub fn rank(rates: impl IntoIterator<Item = MapRate>) -> Vec<Ranked> {
    let is_listed = |rate: &MapRate| rate.ceiling > 0.0 && !rate.drawbacks.iter().any(|it| it.rules_out());
    let mut rates: Vec<MapRate> = rates.into_iter().filter(is_listed).collect();
    rates.sort_by(by_worth);
    let mut ranked: Vec<Ranked> = Vec::new();
    for rate in rates {
        let is_close = |it: &&mut Ranked| worth(&rate) >= (1.0 - TWIN_GAP) * worth(&it.rate);
        match ranked.iter_mut().rev().take_while(is_close).find(|it| are_alike(&it.rate, &rate)) {
            Some(first) => first.twins.push(rate.map),
            None => ranked.push(Ranked { rate, twins: Vec::new() }),
        }
    }
    ranked.sort_by_key(|it| !it.rate.is_advised());
    ranked
}

/// The more EXP first, and of equals the one with more to spare.
pub(super) fn by_worth(one: &MapRate, other: &MapRate) -> Ordering {
    worth(other).total_cmp(&worth(one)).then(other.ceiling.total_cmp(&one.ceiling)).then(one.map.id.cmp(&other.map.id))
}

fn worth(rate: &MapRate) -> f64 {
    rate.exp_per_hour().unwrap_or(0.0)
}

fn are_alike(one: &MapRate, other: &MapRate) -> bool {
    let is_in_other = |id| other.supply.mix.iter().any(|(monster, _)| monster.id == id);
    (one.map.region, &one.drawbacks, one.supply.mix.len())
        == (other.map.region, &other.drawbacks, other.supply.mix.len())
        && one.supply.mix.iter().all(|(monster, _)| is_in_other(monster.id))
}
