//! Steps the chance of every state through the blows, in order of frame.

use super::grid::Grid;
use super::team::Team;
use super::{Fight, Outcome, Side};
use crate::ultima::FRAMES_A_SECOND;

/// The fight is over once it is less likely than this to be still going on.
const SETTLED: f64 = 1e-12;
/// The ceilings: a few seconds of work, 16 MB of states, and five hours of fighting.
const MOST_WORK: u64 = 3_000_000_000;
const MOST_STATES: usize = 1_000_000;
const MOST_FRAMES: u32 = 5 * 3600 * FRAMES_A_SECOND;

/// A fight that is being worked out, a blow at a time.
pub struct Solver {
    fight: Fight,
    /// Indexed by [`Side`], as is `won`.
    teams: [Team; 2],
    /// `None` if there are too many states.
    grid: Option<Grid>,
    /// The side that the grid is turned for.
    striking: Side,
    /// The chance that the fight goes on.
    open: f64,
    won: [f64; 2],
    stalemate: f64,
    /// Whether a win, and anything but a win, can happen at all. Tiny chances are dropped, so the sums cannot tell.
    may_win: bool,
    may_fail: bool,
    /// The frame of each ending, weighted by its chance.
    frames: f64,
    wins_by_fallen: Vec<f64>,
    by_second: Vec<(f64, f64)>,
}

impl Solver {
    /// Starts on a fight.
    pub fn new(fight: &Fight) -> Self {
        let teams = Team::both(fight);
        let [party, foes] = &teams;
        let fits = party.health().saturating_mul(foes.health()) <= MOST_STATES;
        let mut solver = Self {
            fight: fight.clone(),
            grid: fits.then(|| Grid::new(foes.health(), party.health())),
            striking: Side::Party,
            open: 1.0,
            won: [0.0; 2],
            stalemate: 0.0,
            may_win: party.could_win(0, foes, 0),
            may_fail: foes.could_win(0, party, 0),
            frames: 0.0,
            wins_by_fallen: vec![0.0; fight.party.len()],
            by_second: Vec::new(),
            teams,
        };
        solver.settle_at_once();
        solver
    }

    /// Lands one blow. Gives roughly the share done, or `None` once there is no more to do.
    pub fn advance(&mut self) -> Option<f64> {
        let work = self.grid.as_ref().filter(|_| self.open > SETTLED)?.work;
        let (frame, side, member) = self.next_blow().filter(|(frame, ..)| work < MOST_WORK && *frame < MOST_FRAMES)?;
        while (self.by_second.len() as u32) * FRAMES_A_SECOND < frame {
            self.by_second.push(self.won.into());
        }
        self.land(frame, side, member);
        let [party, foes] = &mut self.teams;
        let (team, other) = if side == Side::Party { (party, foes) } else { (foes, party) };
        team.follow_through(member, &self.fight, other);
        // Counting costs as much as a light blow, so once a frame is enough.
        if self.next_blow().is_none_or(|(next, ..)| next > frame) {
            self.count_what_is_open();
        }
        Some((self.open.max(SETTLED).ln() / SETTLED.ln()).max(work as f64 / MOST_WORK as f64))
    }

    /// What is known so far, which is everything once [`advance`](Self::advance) gives `None`.
    pub fn outcome(&self) -> Outcome {
        let [mut won, lost] = self.won;
        let (ended, is_settled) = (won + lost, self.open <= SETTLED);
        let fallen: f64 = self.wins_by_fallen.iter().zip(0..).map(|(chance, fallen)| chance * f64::from(fallen)).sum();
        let mean = |total: f64| (is_settled && ended > 0.0).then(|| total / ended);
        if is_settled {
            let least = if self.may_win && self.open > 0.0 { f64::MIN_POSITIVE } else { 0.0 };
            let most = if self.may_fail && self.open > 0.0 { 1.0 - f64::EPSILON } else { 1.0 };
            won = (won / (ended + self.stalemate)).clamp(least, most);
        }
        Outcome {
            win_chance: won,
            loss_chance: lost.min(1.0 - won),
            stalemate_chance: self.stalemate,
            unsettled: if is_settled { 0.0 } else { (1.0 - ended - self.stalemate).max(SETTLED) },
            seconds_mean: mean(self.frames / f64::from(FRAMES_A_SECOND)),
            fallen_mean: mean(fallen + lost * self.fight.party.len() as f64),
            wins_by_fallen: self.wins_by_fallen.clone(),
            by_second: self.by_second.iter().copied().chain([self.won.into()]).collect(),
        }
    }

    /// Ends a fight in which a side has nobody standing, or that neither can win.
    fn settle_at_once(&mut self) {
        let [party, foes] = self.teams.each_ref().map(|team| team.members.len());
        if party == 0 {
            self.won[Side::Foes as usize] = 1.0;
        } else if foes == 0 {
            self.won[Side::Party as usize] = 1.0;
            self.wins_by_fallen[self.fight.party.len() - party] = 1.0;
        } else if !self.may_win && !self.may_fail {
            self.stalemate = 1.0;
        } else {
            return;
        }
        self.open = 0.0;
    }

    fn next_blow(&self) -> Option<(u32, Side, usize)> {
        let of_side = |side: Side| {
            let members = self.teams[side as usize].members.iter().enumerate();
            members.filter_map(move |(place, member)| Some((member.next_frame?, side, place)))
        };
        let blows = of_side(Side::Party).chain(of_side(Side::Foes));
        blows.min_by_key(|&(frame, side, place)| (frame, side != self.fight.first, place))
    }

    fn land(&mut self, frame: u32, side: Side, member: usize) {
        let Some(grid) = &mut self.grid else { return };
        if std::mem::replace(&mut self.striking, side) != side {
            grid.turn();
        }
        let (team, other) = (&self.teams[side as usize], &self.teams[1 - side as usize]);
        let (striker, mut ended) = (&team.members[member], vec![0.0; team.health()]);
        for (target, damage) in other.members.iter().zip(&striker.damage).rev() {
            grid.strike(target.places.clone(), striker.places.end, damage, &mut ended);
        }
        for (leader, member) in team.members.iter().enumerate() {
            let chance: f64 = ended[member.places.clone()].iter().sum();
            self.won[side as usize] += chance;
            self.frames += chance * f64::from(frame);
            if side == Side::Party {
                self.wins_by_fallen[self.fight.party.len() - team.members.len() + leader] += chance;
            }
        }
    }

    /// First sets aside the states from which neither side can win, since they would stay open for ever.
    fn count_what_is_open(&mut self) {
        let Some(grid) = &mut self.grid else { return };
        let (team, other) = (&self.teams[self.striking as usize], &self.teams[1 - self.striking as usize]);
        for (leader, striker) in team.members.iter().enumerate() {
            for (other_leader, target) in other.members.iter().enumerate() {
                if !team.could_win(leader, other, other_leader) && !other.could_win(other_leader, team, leader) {
                    self.stalemate += grid.take(target.places.clone(), &striker.places);
                }
            }
        }
        self.open = grid.total();
    }
}
