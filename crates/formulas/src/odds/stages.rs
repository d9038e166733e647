//! Fights in which the attack changes as the target weakens, solved by following the HP lost.

use std::sync::OnceLock;

use super::kill::{Chances, Course};
use super::landed::Survival;
use super::leaps::Leaps;
use super::misses::Fight;
use super::{Attack, Kill, KillOdds, LONGEST_FIGHT, LONGEST_TABLE, Obstacle, TAIL, WORK_CEILING};

/// How many attacks it takes to get through stages of so many HP each, with each stage's own attack.
///
/// Damage beyond the end of a stage carries over. The work grows with the square of the HP, so this is meant for
/// targets with hundreds of HP, or a few thousand.
///
/// ```
/// use endroll_formulas::odds::{Attack, Dist, attacks_to_kill_in_stages};
///
/// let (awake, asleep) = (Attack::single(0.5, Dist::constant(4)), Attack::single(1.0, Dist::constant(4)));
/// let kill = attacks_to_kill_in_stages(&[(10, &awake), (5, &asleep)]);
/// assert_eq!(kill.odds().map(|odds| odds.mean()), Some(7.0));
/// ```
pub fn attacks_to_kill_in_stages(stages: &[(u32, &Attack)]) -> Kill {
    let stages: Vec<(u32, &Attack)> = stages.iter().copied().filter(|(hp, _)| *hp > 0).collect();
    match stages[..] {
        [] => return Kill::already_dead(),
        [(hp, attack)] => return attack.attacks_to_kill(hp),
        [(_, opening), ..] => {
            if let Some(obstacle) = opening.obstacle() {
                return Kill::Never(obstacle);
            }
        }
    }
    let hp: f64 = stages.iter().map(|(hp, _)| f64::from(*hp)).sum();
    let work: f64 = stages.iter().map(|(own, attack)| f64::from(*own) * hp.min(attack.max() as f64)).sum();
    if hp > LONGEST_TABLE as f64 || work > WORK_CEILING / 10.0 {
        return by_wald(&stages, hp);
    }

    let stages: Vec<Stage> = stages.iter().map(|(own, attack)| Stage::new(*own, attack, hp as i64)).collect();
    let Some(Outlook { mean, fewest, most }) = outlook(&by_hp_lost(&stages)) else {
        return Kill::Never(Obstacle::Stalls);
    };
    match StagedFight::new(stages, mean) {
        Some(fight) => Kill::Takes(KillOdds { course: Course::Staged(fight), mean, fewest, most }),
        None => Kill::mean_only(mean),
    }
}

#[derive(Clone, Debug)]
pub(super) struct Stage {
    hp: usize,
    pub(super) lands: f64,
    fails: f64,
    /// Each damage that an unhurt target survives, lowest first, with its chance.
    pub(super) damage: Vec<(usize, f64)>,
    kills_outright: bool,
}

impl Stage {
    fn new(hp: u32, attack: &Attack, full_hp: i64) -> Self {
        let total = attack.total();
        let damage = total.iter().filter(|(damage, _)| (1..full_hp).contains(damage));
        let damage = damage.map(|(damage, chance)| (damage as usize, chance)).collect();
        Self {
            hp: hp as usize,
            lands: attack.lands,
            fails: attack.fails,
            damage,
            kills_outright: total.max() >= full_hp,
        }
    }
}

fn by_hp_lost(stages: &[Stage]) -> Vec<&Stage> {
    stages.iter().flat_map(|stage| std::iter::repeat_n(stage, stage.hp)).collect()
}

/// A fight in stages, whose chances are worked out when the first is asked for: its mean needs none.
#[derive(Clone, Debug)]
pub(super) struct StagedFight {
    stages: Vec<Stage>,
    leap: bool,
    stepped: OnceLock<Fight>,
    leaps: OnceLock<Leaps>,
}

impl StagedFight {
    /// `None` if the chances would be past the ceiling on work.
    fn new(stages: Vec<Stage>, mean: f64) -> Option<Self> {
        let longest_wait = stages.iter().filter(|stage| stage.lands > 0.0).map(|stage| stage.lands.recip());
        let attacks = 2.0 * mean + TAIL * longest_wait.fold(1.0, f64::max);
        let steps = attacks * easiest(&stages).lands;
        let step_work: f64 = stages.iter().map(|stage| stage.hp as f64 * (3.0 + stage.damage.len() as f64)).sum();
        let stepping = if steps > LONGEST_TABLE as f64 { f64::INFINITY } else { steps * step_work };
        let leaping = Leaps::work(stages.iter().map(|stage| stage.hp).sum(), attacks);
        let affordable = stepping.min(leaping) < WORK_CEILING && 8.0 * attacks < LONGEST_FIGHT as f64;
        affordable.then(|| Self { stages, leap: leaping < stepping, stepped: OnceLock::new(), leaps: OnceLock::new() })
    }

    pub(super) fn solved(&self) -> &dyn Chances {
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

/// The attacks still to come.
#[derive(Clone, Copy)]
struct Outlook {
    mean: f64,
    fewest: u64,
    most: Option<u64>,
}

/// The outlook for an unhurt target, worked back from a dead one. `None` if the fight can stall.
fn outlook(by_hp_lost: &[&Stage]) -> Option<Outlook> {
    const DEAD: Outlook = Outlook { mean: 0.0, fewest: 0, most: Some(0) };
    let mut outlooks = vec![None; by_hp_lost.len()];
    for (lost, stage) in by_hp_lost.iter().enumerate().rev().filter(|(_, stage)| stage.lands > 0.0) {
        let fewest = if stage.kills_outright { 0 } else { u64::MAX };
        let start = Outlook { mean: 0.0, fewest, most: (stage.fails == 0.0).then_some(0) };
        let after = stage.damage.iter().try_fold(start, |all, (damage, chance)| {
            let next = outlooks.get(lost + damage).copied().unwrap_or(Some(DEAD))?;
            let most = all.most.zip(next.most).map(|(one, other)| one.max(other));
            Some(Outlook { mean: all.mean + chance * next.mean, fewest: all.fewest.min(next.fewest), most })
        });
        outlooks[lost] = after.map(|after| Outlook {
            mean: (1.0 + after.mean) / stage.lands,
            fewest: after.fewest + 1,
            most: after.most.map(|most| most + 1),
        });
    }
    outlooks[0]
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

/// Every attack deals a mean between the weakest stage's and the strongest's, and the last overshoots by less than its top.
fn by_wald(stages: &[(u32, &Attack)], hp: f64) -> Kill {
    let (mut weakest, mut strongest, mut highest) = (f64::MAX, 0.0_f64, 0);
    for (_, attack) in stages {
        (weakest, strongest) = (weakest.min(attack.mean()), strongest.max(attack.mean()));
        highest = highest.max(attack.max());
    }
    if weakest == 0.0 {
        return Kill::Never(Obstacle::Stalls);
    }
    Kill::too_long((hp / strongest, (hp + highest as f64) / weakest))
}
