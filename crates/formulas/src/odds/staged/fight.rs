//! The chances of a fight in stages, by stepping through its attacks or by leaping over them.

use std::sync::OnceLock;

use super::leaps::Leaps;
use super::stage::{Stage, by_hp_lost};
use crate::odds::kill::chances::Chances;
use crate::odds::kill::landed::Survival;
use crate::odds::kill::misses::Fight;
use crate::odds::{LONGEST_FIGHT, LONGEST_TABLE, TAIL, WORK_CEILING};

/// A fight in stages, whose chances are worked out when the first is asked for: its mean needs none.
#[derive(Clone, Debug)]
pub(crate) struct StagedFight {
    stages: Vec<Stage>,
    leap: bool,
    stepped: OnceLock<Fight>,
    leaps: OnceLock<Leaps>,
}

impl StagedFight {
    /// `None` if the chances would be past the ceiling on work.
    pub(crate) fn new(stages: Vec<Stage>, mean: f64) -> Option<Self> {
        let longest_wait = stages.iter().filter(|stage| stage.lands > 0.0).map(|stage| stage.lands.recip());
        let attacks = 2.0 * mean + TAIL * longest_wait.fold(1.0, f64::max);
        let steps = attacks * easiest(&stages).lands;
        let step_work: f64 = stages.iter().map(|stage| stage.hp as f64 * (3.0 + stage.damage.len() as f64)).sum();
        let stepping = if steps > LONGEST_TABLE as f64 { f64::INFINITY } else { steps * step_work };
        let leaping = Leaps::work(stages.iter().map(|stage| stage.hp).sum(), attacks);
        let affordable = stepping.min(leaping) < WORK_CEILING && 8.0 * attacks < LONGEST_FIGHT as f64;
        affordable.then(|| Self { stages, leap: leaping < stepping, stepped: OnceLock::new(), leaps: OnceLock::new() })
    }

    pub(crate) fn solved(&self) -> &dyn Chances {
        if self.leap {
            self.leaps.get_or_init(|| Leaps::new(&by_hp_lost(&self.stages)))
        } else {
            self.stepped.get_or_init(|| step_through(&by_hp_lost(&self.stages), easiest(&self.stages)))
        }
    }
}

fn easiest(stages: &[Stage]) -> &Stage {
    stages.iter().fold(&stages[0], |best, stage| if stage.lands > best.lands { stage } else { best })
}

/// Follows the chance of each amount of HP lost from attack to attack. Failures that all stages share are left to
/// [`Fight`], so a step is an attack that would have landed in the easiest stage.
fn step_through(by_hp_lost: &[&Stage], easiest: &Stage) -> Fight {
    const EMPTY: f64 = 1e-25;
    let mut chances = vec![0.0; by_hp_lost.len()];
    chances[0] = 1.0;
    let mut alive = Vec::new();
    loop {
        // From the most hurt down, so that what has just moved does not move again.
        for (lost, stage) in by_hp_lost.iter().enumerate().rev() {
            if chances[lost] < EMPTY {
                continue;
            }
            let moving = chances[lost] / easiest.lands;
            chances[lost] -= moving * stage.lands;
            for (damage, chance) in &stage.damage {
                let Some(cell) = chances.get_mut(lost + damage) else { break };
                *cell += moving * chance;
            }
        }
        let left = chances.iter().sum::<f64>().min(1.0);
        if left < (-TAIL).exp() {
            return Fight::new(Survival { first: 1, alive }, easiest.lands, easiest.fails);
        }
        alive.push(left);
    }
}
