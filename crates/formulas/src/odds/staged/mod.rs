//! Fights in which the attack changes as the target weakens, solved by following the HP lost.

pub(super) mod fight;
mod leaps;
mod stage;

use self::fight::StagedFight;
use self::stage::{Stage, by_hp_lost};
use crate::odds::kill::Solver;
use crate::odds::{Attack, Kill, KillOdds, LONGEST_TABLE, Obstacle, WORK_CEILING};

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
        Some(fight) => Kill::Takes(KillOdds { solver: Solver::Staged(fight), mean, fewest, most }),
        None => Kill::mean_only(mean),
    }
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
