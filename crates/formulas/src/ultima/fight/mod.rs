//! A whole fight between two sides, worked out exactly under these assumptions:
//!
//! - Everyone starts one tile apart at frame 0, and strikes at their own pace for as long as they stand.
//! - Each side strikes the first of the other's list who still stands. Within a frame, [`Fight::first`] goes first.
//! - A fighter is out at health 0 or less, and a side wins when all of the other is out.
//! - Nobody walks, flees or heals, and no status wears off. Blasts hit only their target, and ammunition never runs out.
//! - Paralysis and curses take hold with their chances. Sleep, charm and poison make a range: see [`Outcome::at_best`].
//!
//! ```
//! use endroll_formulas::ultima::fight::{self, Combatant, Fight};
//! use endroll_formulas::ultima::{Fighter, Weapon};
//!
//! let twin = Combatant::new(Fighter::new(18, 14).with_dexterity(18).with_armor(4), Weapon::new(6));
//! let outcome = fight::resolve(&Fight::new(vec![twin], vec![twin]));
//!
//! // Striking first is worth four points.
//! assert!((outcome.win_chance - 0.5436367684).abs() < 1e-9);
//! ```

mod condition;
mod effort;
mod grid;
pub(super) mod pace;
mod solver;
mod team;

pub use solver::Solver;

use super::{Ammo, Attack, FRAMES_A_SECOND, Fighter, Party, Swings, Weapon};

named! {
    /// One of the two sides.
    pub enum Side {
        Party = "party", "The party";
        Foes = "foes", "The foes";
    }
}

impl Side {
    /// The side that it fights.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Party { Self::Foes } else { Self::Party }
    }
}

/// A fighter and what they strike with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Combatant {
    /// Their side says whether they are in the party. One who is helpless or has Dexterity 0 never strikes.
    pub fighter: Fighter,
    /// Their weapon.
    pub weapon: Weapon,
    /// What it fires.
    pub ammo: Ammo,
    /// The pictures of their attack: see [`Swings`].
    pub swing: u8,
    /// Whether they fight bare-handed after one attack.
    pub single_use: bool,
}

builders!(Combatant {
    with_ammo(ammo: Ammo);
    with_swing(swing: u8);
    with_single_use(single_use: bool);
});

impl Combatant {
    /// With no ammunition, and the usual swing for a weapon or for bare hands.
    pub fn new(fighter: Fighter, weapon: Weapon) -> Self {
        let swing = if weapon == Weapon::BARE_HANDS { Swings::BARE_HANDS } else { Swings::USUAL };
        Self { fighter, weapon, ammo: Ammo::default(), swing, single_use: false }
    }

    /// The same fighter with bare hands.
    #[must_use]
    pub fn disarmed(&self) -> Self {
        Self::new(self.fighter, Weapon::BARE_HANDS)
    }

    /// The mean time from one blow to the next. `None` if they never strike.
    pub fn seconds_between_blows(&self) -> Option<f64> {
        let strikes = self.fighter.dexterity > 0 && !self.fighter.is_helpless();
        strikes.then(|| pace::mean_cycle(self.fighter.dexterity, self.swing) / f64::from(FRAMES_A_SECOND))
    }
}

/// Two sides, each in the order in which it is struck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fight {
    /// The Avatar's side.
    pub party: Vec<Combatant>,
    /// The other side.
    pub foes: Vec<Combatant>,
    /// Exult's option, from −3 (easiest) to 3 (hardest).
    pub difficulty: i8,
    /// Whose blows land first within a frame. In the game that is an accident of history.
    pub first: Side,
}

builders!(Fight {
    with_difficulty(difficulty: i8);
    with_first(first: Side);
});

impl Fight {
    /// At normal difficulty, with the party first.
    pub fn new(party: Vec<Combatant>, foes: Vec<Combatant>) -> Self {
        Self { party, foes, difficulty: 0, first: Side::Party }
    }

    /// The fighters of one side.
    pub fn side(&self, side: Side) -> &[Combatant] {
        if side == Side::Party { &self.party } else { &self.foes }
    }

    /// One blow of `striker`, who is on `side`, at someone on the other.
    pub fn blow(&self, side: Side, striker: &Combatant, target: &Combatant) -> Attack {
        let attacker = striker.fighter.with_in_party(side == Side::Party);
        let defender = target.fighter.with_in_party(side == Side::Foes);
        Attack::new(attacker, striker.weapon, defender).with_ammo(striker.ammo).with_difficulty(self.difficulty)
    }

    /// The mean damage that `striker` deals to `target` each second, misses included, while the weapon lasts.
    pub fn damage_a_second(&self, side: Side, striker: &Combatant, target: &Combatant) -> f64 {
        let blow = self.blow(side, striker, target);
        striker.seconds_between_blows().map_or(0.0, |seconds| blow.hit_chance() * blow.damage().value.mean() / seconds)
    }
}

/// What a party is up against. Advice is given for one of these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Encounter {
    /// In the order in which they are struck.
    pub foes: Vec<Combatant>,
    /// Exult's option, from −3 (easiest) to 3 (hardest).
    pub difficulty: i8,
    /// Whose blows land first within a frame.
    pub first: Side,
}

builders!(Encounter {
    with_difficulty(difficulty: i8);
    with_first(first: Side);
});

impl Encounter {
    /// At normal difficulty, with the party first.
    pub fn new(foes: Vec<Combatant>) -> Self {
        Self { foes, difficulty: 0, first: Side::Party }
    }

    /// The fight that `party` has with these foes.
    pub fn fight(&self, party: &Party) -> Fight {
        let party = party.members.iter().map(|member| member.combatant()).collect();
        Fight { party, foes: self.foes.clone(), difficulty: self.difficulty, first: self.first }
    }
}

/// How a fight ends. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// The chance that every foe falls.
    pub win_chance: f64,
    /// The chance that the whole party falls.
    pub loss_chance: f64,
    /// The chance that each side is left with someone whom the other cannot hurt.
    pub stalemate_chance: f64,
    /// 0, unless the fight passed the ceiling on work. Then it is the chance that was not followed to its end, and
    /// each chance above may be up to this much higher.
    pub unsettled: f64,
    /// The mean time of the last blow, over wins and losses. `None` if there are none, or some chance is unsettled.
    pub seconds_mean: Option<f64>,
    /// The mean number of the party who are out by then.
    pub fallen_mean: Option<f64>,
    /// The chance of a win with nobody out, with one out, and so on.
    pub wins_by_fallen: Vec<f64>,
    /// The chances that the party has won and that it has lost, by each whole second from 0.
    pub by_second: Vec<(f64, f64)>,
    /// Where sleep, charm or poison can take hold, the truth lies between two outcomes. The figures above are the worst
    /// for the party: the foes' sleep and charm leave a fighter helpless for good, their poison hurts every 5 seconds,
    /// and the party's do nothing. This is the reverse.
    pub at_best: Option<Box<Outcome>>,
}

impl Outcome {
    /// From this chance up, a win is as good as sure, and what matters is how many fall.
    pub const SURE: f64 = 0.9999;

    /// Whether the fight passed the ceiling on work, so that nothing can be said of it.
    pub fn is_too_long(&self) -> bool {
        self.unsettled > 0.0 || self.at_best.as_ref().is_some_and(|best| best.is_too_long())
    }

    /// Sorts the best first: by the chance to win up to [`SURE`](Self::SURE), then by fewer down, then by the time that a likely win takes.
    pub fn rank(&self) -> impl Ord + use<> {
        // Differences below the solver's accuracy are ties.
        let rounded = |value: f64| (value * 1e9).round() as i64;
        let cost = |mean: Option<f64>| mean.map_or(i64::MAX, rounded);
        let seconds = self.seconds_mean.filter(|_| self.win_chance > 0.5);
        (self.is_too_long(), -rounded(self.win_chance.min(Self::SURE)), cost(self.fallen_mean), cost(seconds))
    }
}

/// Works out a fight. Eight against eight can take a second; a [`Solver`] does the same a little at a time.
pub fn resolve(fight: &Fight) -> Outcome {
    let mut solver = Solver::new(fight);
    while solver.advance().is_some() {}
    solver.outcome()
}
