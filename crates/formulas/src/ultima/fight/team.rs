//! One side as the solver sees it.
//!
//! Blows always land on the first who stands, so a side's whole state is one number: the health that it has lost,
//! counted through its list. Here that is its *place*.

use std::ops::Range;

use super::{Combatant, Fight, Side, pace};
use crate::ultima::Weapon;

pub(super) struct Team {
    side: Side,
    /// Those who are standing at the start.
    pub(super) members: Vec<Member>,
}

pub(super) struct Member {
    combatant: Combatant,
    /// The places at which this member is the one being struck.
    pub(super) places: Range<usize>,
    /// For each member of the other side, the chance of each damage from 0, misses included.
    pub(super) damage: Vec<Vec<f64>>,
    /// `None` for one who never strikes.
    pub(super) next_frame: Option<u32>,
    blows_struck: u32,
}

impl Team {
    /// The party and the foes, ready to strike each other.
    pub(super) fn both(fight: &Fight) -> [Self; 2] {
        let (mut party, mut foes) = (Self::new(Side::Party, &fight.party), Self::new(Side::Foes, &fight.foes));
        party.members.iter_mut().for_each(|member| member.aim(fight, Side::Party, &foes));
        foes.members.iter_mut().for_each(|member| member.aim(fight, Side::Foes, &party));
        [party, foes]
    }

    fn new(side: Side, combatants: &[Combatant]) -> Self {
        let mut members: Vec<Member> = Vec::new();
        for &combatant in combatants.iter().filter(|combatant| !combatant.fighter.is_unconscious()) {
            let Combatant { fighter, swing, .. } = combatant;
            let start = members.last().map_or(0, |last| last.places.end);
            members.push(Member {
                combatant,
                places: start..start + fighter.current_health() as usize,
                damage: Vec::new(),
                next_frame: combatant
                    .seconds_between_blows()
                    .map(|_| pace::frames_to_blow(1, fighter.dexterity, swing)),
                blows_struck: 0,
            });
        }
        Self { side, members }
    }

    /// Its total health, which is also the place at which it has lost.
    pub(super) fn health(&self) -> usize {
        self.members.last().map_or(0, |last| last.places.end)
    }

    /// Whether the members from `leader` on could fell everyone in `other` from `other_leader` on.
    pub(super) fn could_win(&self, leader: usize, other: &Self, other_leader: usize) -> bool {
        let strikers = || self.members[leader..].iter().filter(|member| member.next_frame.is_some());
        // Bare hands may hurt someone whom the weapon before them could not.
        let may_hurt = |member: &Member, target: usize| member.combatant.single_use || member.damage[target].len() > 1;
        (other_leader..other.members.len()).all(|target| strikers().any(|member| may_hurt(member, target)))
    }

    /// Moves a member on to their next blow.
    pub(super) fn follow_through(&mut self, member: usize, fight: &Fight, other: &Self) {
        let member = &mut self.members[member];
        if member.combatant.single_use {
            member.combatant = Combatant::new(member.combatant.fighter, Weapon::BARE_HANDS);
            member.aim(fight, self.side, other);
        }
        member.blows_struck += 1;
        let Combatant { fighter, swing, .. } = member.combatant;
        let wait = pace::frames_to_blow(member.blows_struck + 1, fighter.dexterity, swing);
        member.next_frame = member.next_frame.map(|frame| frame + wait);
    }
}

impl Member {
    fn aim(&mut self, fight: &Fight, side: Side, other: &Team) {
        let damage = |target: &Self| {
            let blow = fight.blow(side, &self.combatant, &target.combatant);
            let (hit_chance, mut chances) = (blow.hit_chance(), vec![1.0 - blow.hit_chance()]);
            for (points, chance) in blow.damage().value.iter().filter(|_| hit_chance > 0.0) {
                let points = (points as usize).min(target.places.len());
                chances.resize(chances.len().max(points + 1), 0.0);
                chances[points] += hit_chance * chance;
            }
            chances
        };
        self.damage = other.members.iter().map(damage).collect();
    }
}
