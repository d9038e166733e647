//! A fight in stages taken 1, 2, 4, 8… attacks at a time, for when damage is too rare to step through every attack.

use super::stage::Stage;
use crate::odds::TAIL;
use crate::odds::kill::chances::Chances;

/// For each amount of HP lost, the chance of losing each further amount and living.
type Leap = Vec<Vec<f64>>;

/// The leap of 2^n attacks, for each n until an unhurt target is all but sure to die in one.
#[derive(Clone, Debug)]
pub(crate) struct Leaps(Vec<Leap>);

impl Leaps {
    /// The work of the leaps over `attacks` attacks, and of a chart's worth of questions.
    pub(crate) fn work(hp: usize, attacks: f64) -> f64 {
        let hp = hp as f64;
        attacks.log2() * hp * hp * (hp / 3.0 + 100.0)
    }

    pub(crate) fn new(by_hp_lost: &[&Stage]) -> Self {
        // From the logarithm, since squaring a chance near 1 would double its error each time.
        let untouched = |stage: &Stage, attacks: f64| (attacks * (-stage.lands).ln_1p()).exp();
        let mut leap = Leap::new();
        for (lost, stage) in by_hp_lost.iter().enumerate() {
            let mut further = vec![0.0; by_hp_lost.len() - lost];
            further[0] = untouched(stage, 1.0);
            for (damage, chance) in stage.damage.iter().filter(|(damage, _)| lost + damage < by_hp_lost.len()) {
                further[*damage] = *chance;
            }
            leap.push(further);
        }

        let (mut leaps, mut attacks) = (Vec::new(), 1.0);
        while leap[0].iter().sum::<f64>() > (-TAIL).exp() {
            attacks *= 2.0;
            let mut doubled: Leap = (0..leap.len()).map(|lost| advance(&leap[lost], &leap[lost..])).collect();
            doubled.iter_mut().zip(by_hp_lost).for_each(|(further, stage)| further[0] = untouched(stage, attacks));
            leaps.push(std::mem::replace(&mut leap, doubled));
        }
        Self(leaps)
    }
}

/// The chance of each amount of HP lost, one `leap` later.
fn advance(chances: &[f64], leap: &[Vec<f64>]) -> Vec<f64> {
    const EMPTY: f64 = 1e-30;
    let mut later = vec![0.0; chances.len()];
    for (lost, chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > EMPTY) {
        later[lost..].iter_mut().zip(&leap[lost]).for_each(|(cell, further)| *cell += chance * further);
    }
    later
}

impl Chances for Leaps {
    fn within(&self, attacks: u64) -> f64 {
        if attacks >= self.span().1 {
            return 1.0;
        }
        let mut taken = self.0.iter().enumerate().filter(|(bit, _)| attacks >> bit & 1 == 1).map(|(_, leap)| leap);
        let Some(first) = taken.next() else { return 0.0 };
        1.0 - taken.fold(first[0].clone(), |chances, leap| advance(&chances, leap)).iter().sum::<f64>()
    }

    fn span(&self) -> (u64, u64) {
        (1, 1 << self.0.len())
    }
}
