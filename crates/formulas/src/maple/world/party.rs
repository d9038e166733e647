//! How a party shares a monster's EXP.

use crate::maple::{Monster, Respawn};

/// A member shares EXP only within this many levels of the monster or of an attacker.
const LEVEL_GAP: u32 = 5;

/// The players on a map who share EXP. One member is a player alone.
///
/// ```
/// use endroll_formulas::maple::{Member, Monster, Party};
///
/// let mut party = Party::new(vec![Member::attacking(130), Member::idle(108)]);
/// party.holy_symbol = 50;
/// let skelosaurus = Monster::with_id(8190004).unwrap();
/// assert_eq!(party.exp_of(1, skelosaurus).floor(), 2845.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Party {
    /// Everyone on the map.
    pub members: Vec<Member>,
    /// Holy Symbol's percent, which is 50 at its top level, or 0 without it.
    pub holy_symbol: u32,
    /// The official game bars only members who are too low. Cosmic bars those who are too high as well.
    pub rules: Respawn,
}

/// One player of a [`Party`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Member {
    /// Their level.
    pub level: u32,
    /// Whether they kill monsters too.
    pub attacks: bool,
}

impl Member {
    /// One who kills monsters.
    pub fn attacking(level: u32) -> Self {
        Self { level, attacks: true }
    }

    /// One who only stands by.
    pub fn idle(level: u32) -> Self {
        Self { level, attacks: false }
    }
}

impl Party {
    /// With no Holy Symbol, in the official game.
    pub fn new(members: Vec<Member>) -> Self {
        Self { members, holy_symbol: 0, rules: Respawn::Official }
    }

    /// How many of them kill monsters.
    pub fn attackers(&self) -> usize {
        self.members.iter().filter(|member| member.attacks).count()
    }

    /// The mean EXP that one member gets when the party kills `monster`, at the 1× rate. The attackers take turns at
    /// the killer's share. It is 0 for a place that the party does not have.
    pub fn exp_of(&self, place: usize, monster: &Monster) -> f64 {
        let attackers = self.members.iter().filter(|member| member.attacks);
        let anchors = attackers.map(|member| member.level).chain([monster.level]);
        let is_eligible = |member: &&Member| {
            anchors.clone().any(|level| match self.rules {
                Respawn::Official => member.level >= level.saturating_sub(LEVEL_GAP),
                Respawn::Cosmic => member.level.abs_diff(level) <= LEVEL_GAP,
            })
        };
        let Some(member) = self.members.get(place).filter(is_eligible) else { return 0.0 };
        let eligible = self.members.iter().filter(is_eligible);
        let (count, levels) = (eligible.clone().count(), eligible.map(|it| f64::from(it.level)).sum::<f64>());

        let for_the_kill = if member.attacks { 0.2 / self.attackers() as f64 } else { 0.0 };
        let share = 0.8 * f64::from(member.level) / levels.max(1.0) + for_the_kill;
        let symbol = f64::from(self.holy_symbol) / 100.0;
        let bonus = if count >= 2 { (1.0 + 0.05 * count as f64) * (1.0 + symbol) } else { 1.0 + symbol / 5.0 };
        f64::from(monster.exp) * share * bonus
    }
}
