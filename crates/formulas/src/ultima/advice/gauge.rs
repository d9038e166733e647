//! A quick measure of a party, which chooses the fights that are worth playing out. It never gives a figure to the player.
//!
//! It asks how many times over the party could fell its foes before it falls, if every blow did its average.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::ultima::fight::{Combatant, Encounter, Fight, Side};
use crate::ultima::{Attack, Fighter, Party, Set, Status};

/// Stands for never, so that sums and ratios stay finite.
const LONGEST: f64 = 1e6;
/// A foe whom a single-use weapon fells still counts for this much, so that the rest of the gear matters.
const LEAST_LEFT: f64 = 0.02;

pub(super) struct Gauge {
    /// With nobody in the party.
    fight: Fight,
    offenses: RefCell<HashMap<Combatant, Rc<Offense>>>,
    endurances: RefCell<HashMap<Fighter, f64>>,
}

/// What one member does to the foes.
pub(super) struct Offense {
    /// For each foe, the share of it that is felled in a second.
    rates: Vec<f64>,
    /// The share of the first foe that a single-use weapon fells.
    burst: f64,
}

impl Gauge {
    pub(super) fn new(encounter: &Encounter) -> Self {
        let mut fight = encounter.fight(&Party::default());
        fight.foes.retain(|foe| !foe.fighter.is_unconscious());
        Self { fight, offenses: RefCell::default(), endurances: RefCell::default() }
    }

    pub(super) fn offense(&self, striker: Combatant) -> Rc<Offense> {
        let work_out = || {
            let lasting = if striker.single_use { striker.disarmed() } else { striker };
            let first = self.fight.foes.first().filter(|_| striker.single_use);
            Rc::new(Offense {
                rates: self.fight.foes.iter().map(|foe| self.rate(Side::Party, &lasting, foe)).collect(),
                burst: first.map_or(0.0, |foe| 1.0 / blows_to_fell(&self.fight.blow(Side::Party, &striker, foe))),
            })
        };
        self.offenses.borrow_mut().entry(striker).or_insert_with(work_out).clone()
    }

    /// The seconds that someone stands while every foe strikes them.
    pub(super) fn endurance(&self, fighter: Fighter) -> f64 {
        let work_out = || {
            let target = Combatant::new(fighter, Default::default());
            let rate: f64 = self.fight.foes.iter().map(|foe| self.rate(Side::Foes, foe, &target)).sum();
            if fighter.is_unconscious() { 0.0 } else { rate.recip().min(LONGEST) }
        };
        *self.endurances.borrow_mut().entry(fighter).or_insert_with(work_out)
    }

    /// Higher is better. Each member, in order, has an offense and an endurance.
    pub(super) fn score<'a>(&self, members: impl Iterator<Item = (&'a Offense, f64)>) -> f64 {
        let (mut felled, mut seconds, mut burst) = (vec![LONGEST.recip(); self.fight.foes.len()], 0.0, 0.0);
        for (offense, endurance) in members {
            seconds += endurance;
            burst += offense.burst;
            felled.iter_mut().zip(&offense.rates).for_each(|(felled, rate)| *felled += rate * seconds);
        }
        let left = |place: usize| (1.0 + place as f64 - burst).clamp(LEAST_LEFT, 1.0);
        felled.iter().enumerate().map(|(place, felled)| left(place) / felled).sum::<f64>().recip()
    }

    /// For each foe and each damage, the chance that a blow deals at least that much. Of two weapons with the same
    /// pace and effects, one whose chances are all as high can never do worse.
    pub(super) fn damage_tails(&self, striker: Combatant, with_effects: bool) -> Vec<f64> {
        let statuses = [Set::EMPTY, Set::from([Status::Cursed]), Set::from([Status::Paralyzed])];
        let forms = |it: Combatant, count: usize| {
            let with =
                move |status| Combatant { fighter: it.fighter.with_status(it.fighter.status.union(status)), ..it };
            statuses.into_iter().take(if with_effects { count } else { 1 }).map(with)
        };
        let mut tails = Vec::new();
        for striker in forms(striker, 2) {
            for foe in self.fight.foes.iter().flat_map(|&foe| forms(foe, 3)) {
                let blow = self.fight.blow(Side::Party, &striker, &foe);
                let chances = blow.damage_chances();
                let at_least = |points: i64| chances.iter().skip(points as usize).sum::<f64>();
                tails.extend((1..=foe.fighter.current_health()).map(at_least));
                // Where nothing wounds, the hit itself may still bring an effect.
                tails.push(if blow.is_harmless() && with_effects { blow.hit_chance() } else { 0.0 });
            }
        }
        tails
    }

    pub(super) fn foes_have_effects(&self) -> bool {
        self.fight.foes.iter().any(|foe| !foe.weapon.effects.union(foe.ammo.effects).is_empty())
    }

    fn rate(&self, side: Side, striker: &Combatant, target: &Combatant) -> f64 {
        let wait = striker.seconds_between_blows();
        wait.map_or(0.0, |wait| (wait * blows_to_fell(&self.fight.blow(side, striker, target))).recip())
    }
}

/// The mean, which is infinite if the blow cannot wound.
fn blows_to_fell(blow: &Attack) -> f64 {
    let chances = blow.damage_chances();
    if chances.len() == 1 {
        return f64::INFINITY;
    }
    let mut means = vec![0.0];
    for _ in 0..blow.defender.current_health() {
        let after_a_wound: f64 = chances[1..].iter().zip(means.iter().rev()).map(|(chance, mean)| chance * mean).sum();
        means.push((1.0 + after_a_wound) / (1.0 - chances[0]));
    }
    means[means.len() - 1]
}
