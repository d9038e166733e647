//! The slow, obvious twin of the fight solver: it follows every state of every fighter, frame by frame.

use std::collections::BTreeMap;

use endroll_formulas::ultima::fight::{Combatant, Fight, Side};
use endroll_formulas::ultima::{Effect, Set, Status};

/// Health, and whether cursed and paralyzed, for the party and then the foes.
type State = Vec<(i64, bool, bool)>;

/// The chance to win, and the mean length in seconds. No weapon may be single-use.
pub(crate) fn resolve(fight: &Fight) -> (f64, f64) {
    let everyone: Vec<Combatant> = [&fight.party[..], &fight.foes].concat();
    let (party, foes) = (0..fight.party.len(), fight.party.len()..everyone.len());
    let start: State = everyone.iter().map(|it| (it.fighter.current_health(), false, false)).collect();
    let (mut open, mut won, mut seconds) = (BTreeMap::from([(start, 1.0)]), 0.0, 0.0);
    let mut sides = [(Side::Party, party.clone(), foes.clone()), (Side::Foes, foes, party)];
    sides.sort_by_key(|(side, ..)| *side != fight.first);
    for frame in 0.. {
        for (side, ours, theirs) in &sides {
            for striker in ours.clone().filter(|&striker| lands_at(&everyone[striker], frame)) {
                let mut next = BTreeMap::new();
                for (state, chance) in std::mem::take(&mut open) {
                    let target = theirs.clone().find(|&target| state[target].0 > 0).unwrap();
                    for (after, share) in struck(fight, *side, &everyone, &state, striker, target) {
                        if theirs.clone().any(|target| after[target].0 > 0) {
                            *next.entry(after).or_insert(0.0) += chance * share;
                        } else {
                            won += if *side == Side::Party { chance * share } else { 0.0 };
                            seconds += chance * share * f64::from(frame) / 5.0;
                        }
                    }
                }
                open = next;
            }
        }
        if open.values().sum::<f64>() < 1e-12 {
            break;
        }
    }
    (won, seconds)
}

/// The `k`th blow lands on frame ceil(30k ÷ Dexterity) + (k − 1)(n + 4) + n + 1.
fn lands_at(striker: &Combatant, frame: u32) -> bool {
    let (dexterity, swing) = (u32::from(striker.fighter.dexterity), u32::from(striker.swing));
    (1..=frame).any(|k| (30 * k).div_ceil(dexterity) + (k - 1) * (swing + 4) + swing + 1 == frame)
}

fn struck(
    fight: &Fight,
    side: Side,
    everyone: &[Combatant],
    state: &State,
    striker: usize,
    target: usize,
) -> Vec<(State, f64)> {
    if state[striker].0 <= 0 || state[striker].2 {
        return vec![(state.clone(), 1.0)];
    }
    let as_now = |place: usize| {
        let (mut it, (_, cursed, paralyzed)) = (everyone[place], state[place]);
        let status = [cursed.then_some(Status::Cursed), paralyzed.then_some(Status::Paralyzed)];
        it.fighter.status = status.into_iter().flatten().collect::<Set<Status>>();
        it
    };
    let blow = fight.blow(side, &as_now(striker), &as_now(target));
    let (hit, damage) = (blow.hit_chance(), blow.damage().value);
    let given_a_wound = |wanted| {
        let found = blow.effect_chances().into_iter().find(|(effect, _)| *effect == wanted);
        found.map_or(0.0, |(_, chance)| chance / damage.chance_at_least(1))
    };
    let (curse, paralysis) = (given_a_wound(Effect::Curse), given_a_wound(Effect::Paralyze));
    let mut results = vec![(state.clone(), 1.0 - hit * damage.chance_at_least(1))];
    for (points, chance) in damage.iter().filter(|(points, _)| *points > 0) {
        for (curses, one) in [(false, 1.0 - curse), (true, curse)] {
            for (paralyzes, other) in [(false, 1.0 - paralysis), (true, paralysis)] {
                let (mut after, (health, cursed, paralyzed)) = (state.clone(), state[target]);
                after[target] = if points < health {
                    (health - points, cursed || curses, paralyzed || paralyzes)
                } else {
                    (0, false, false)
                };
                results.extend((one * other > 0.0).then_some((after, hit * chance * one * other)));
            }
        }
    }
    results
}
