//! One side as the solver sees it.
//!
//! Blows always land on the first who stands, so a side's whole state is one number: the health that it has lost,
//! counted through its list. Here that is its *place*. A member whom an effect can reach has a further stretch of places
//! for each condition, so that every blow still moves a side to a later place.

use std::collections::BTreeSet;
use std::ops::Range;

use super::condition::{self, Condition, Hold, POISON_DAMAGE, POISON_FRAMES};
use super::grid::Strike;
use super::{Combatant, Fight, Side, pace};

pub(super) struct Team {
    side: Side,
    /// Whether its sleep, charm and poison count.
    with_timed: bool,
    /// Those who are standing at the start.
    pub(super) members: Vec<Member>,
    /// What each member does, in their order. Poison, if it counts, comes last.
    pub(super) strikers: Vec<Striker>,
}

pub(super) struct Member {
    combatant: Combatant,
    /// The places at which this member is the one being struck.
    pub(super) places: Range<usize>,
    conditions: Vec<Condition>,
}

#[derive(Default)]
pub(super) struct Striker {
    /// What one blow does in each state of both sides, from the last place of the other side back.
    pub(super) strikes: Vec<Strike>,
    /// `None` for one who never strikes.
    pub(super) next_frame: Option<u32>,
    blows_struck: u32,
}

impl Team {
    /// The party and the foes, ready to strike each other. Only the `favored` side's timed effects count.
    pub(super) fn both(fight: &Fight, favored: Side) -> [Self; 2] {
        let [mut party, mut foes] = [Side::Party, Side::Foes].map(|side| Self::new(fight, side, favored));
        party.take_aim(fight, &foes);
        foes.take_aim(fight, &party);
        [party, foes]
    }

    fn new(fight: &Fight, side: Side, favored: Side) -> Self {
        let mut members: Vec<Member> = Vec::new();
        for &combatant in fight.side(side).iter().filter(|combatant| !combatant.fighter.is_unconscious()) {
            let mut conditions = BTreeSet::from([Condition::default()]);
            for striker in fight.side(side.other()) {
                let blow = fight.blow(side.other(), striker, &combatant);
                for (effect, _) in condition::counted_effects(&blow, side != favored) {
                    conditions.extend(conditions.clone().into_iter().map(|before| before.after(effect)));
                }
            }
            let start = members.last().map_or(0, |last| last.places.end);
            let places = start..start + conditions.len() * combatant.fighter.current_health() as usize;
            members.push(Member { combatant, places, conditions: conditions.into_iter().collect() });
        }
        Self { side, with_timed: side == favored, members, strikers: Vec::new() }
    }

    fn take_aim(&mut self, fight: &Fight, other: &Self) {
        let striker = |member: &Member| {
            let Combatant { fighter, swing, .. } = member.combatant;
            let strikes = member.combatant.seconds_between_blows().is_some();
            let next_frame = strikes.then(|| pace::frames_to_blow(1, fighter.dexterity, swing));
            Striker { strikes: self.strikes(member, fight, other), next_frame, blows_struck: 0 }
        };
        self.strikers = self.members.iter().map(striker).collect();
        let mut poison = Striker { next_frame: Some(POISON_FRAMES), ..Striker::default() };
        for target in &other.members {
            for &condition in target.conditions.iter().filter(|condition| condition.is_poisoned) {
                poison.strikes.push(target.struck(
                    condition,
                    0..self.places(),
                    vec![(condition, POISON_DAMAGE.into())],
                ));
            }
        }
        poison.strikes.reverse();
        self.strikers.extend((!poison.strikes.is_empty()).then_some(poison));
    }

    fn strikes(&self, member: &Member, fight: &Fight, other: &Self) -> Vec<Strike> {
        let mut strikes = Vec::new();
        let (free, cursed) = (member.end_of(Hold::Free), member.end_of(Hold::Cursed));
        for (hold, columns) in [(Hold::Free, 0..free), (Hold::Cursed, free..cursed)] {
            for target in other.members.iter().rev().filter(|_| !columns.is_empty()) {
                for &condition in target.conditions.iter().rev() {
                    let blow = fight.blow(self.side, &member.held(hold), &target.held(condition.hold));
                    strikes.push(target.struck(
                        condition,
                        columns.clone(),
                        condition::results(&blow, condition, self.with_timed),
                    ));
                }
            }
        }
        strikes
    }

    /// How many places it has, which is also the place at which it has lost.
    pub(super) fn places(&self) -> usize {
        self.members.last().map_or(0, |last| last.places.end)
    }

    /// Whether the members from `leader` on could fell everyone in `other` from `other_leader` on.
    pub(super) fn could_win(&self, leader: usize, other: &Self, other_leader: usize) -> bool {
        let may_hurt = |striker: usize, target: &Member| {
            let Striker { strikes, next_frame, .. } = &self.strikers[striker];
            // Bare hands may hurt someone whom the weapon before them could not.
            let changes_weapon = self.members.get(striker).is_some_and(|member| member.combatant.single_use);
            let wounds = |strike: &Strike| strike.next_row == target.places.end && strike.can_wound();
            next_frame.is_some() && (changes_weapon || strikes.iter().any(wounds))
        };
        let mut targets = other.members[other_leader..].iter();
        targets.all(|target| (leader..self.strikers.len()).any(|striker| may_hurt(striker, target)))
    }

    /// Moves a striker on to their next blow.
    pub(super) fn follow_through(&mut self, striker: usize, fight: &Fight, other: &Self) {
        self.strikers[striker].blows_struck += 1;
        let mut wait = POISON_FRAMES;
        if let Some(member) = self.members.get_mut(striker) {
            if member.combatant.single_use {
                member.combatant = member.combatant.disarmed();
                self.strikers[striker].strikes = self.strikes(&self.members[striker], fight, other);
            }
            let Combatant { fighter, swing, .. } = self.members[striker].combatant;
            wait = pace::frames_to_blow(self.strikers[striker].blows_struck + 1, fighter.dexterity, swing);
        }
        let next_frame = &mut self.strikers[striker].next_frame;
        *next_frame = next_frame.map(|frame| frame + wait);
    }
}

impl Member {
    fn health(&self) -> usize {
        self.places.len() / self.conditions.len()
    }

    fn held(&self, hold: Hold) -> Combatant {
        Combatant { fighter: hold.on(self.combatant.fighter), ..self.combatant }
    }

    /// The place at which they are unhurt and in this condition.
    fn start_of(&self, condition: Condition) -> usize {
        self.places.start + self.health() * self.conditions.partition_point(|&earlier| earlier < condition)
    }

    /// The first place at which they are worse off than this.
    fn end_of(&self, hold: Hold) -> usize {
        self.places.start + self.health() * self.conditions.partition_point(|condition| condition.hold <= hold)
    }

    fn struck(&self, condition: Condition, columns: Range<usize>, results: Vec<(Condition, Vec<f64>)>) -> Strike {
        let start = self.start_of(condition);
        let results = results.into_iter().map(|(after, damage)| (self.start_of(after), damage)).collect();
        Strike { rows: start..start + self.health(), next_row: self.places.end, columns, results }
    }
}
