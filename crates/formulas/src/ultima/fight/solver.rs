//! Steps the chance of every state through the blows, in order of frame.

use super::condition::{counted_effects, is_timed};
use super::effort::expected_work;
use super::grid::Grid;
use super::team::Team;
use super::{Fight, Outcome, Side};
use crate::ultima::FRAMES_A_SECOND;

/// The fight is over once it is less likely than this to be still going on.
const SETTLED: f64 = 1e-12;
/// The ceilings: a few seconds of work, 16 MB of states, and five hours of fighting.
const MOST_WORK: u64 = 2_000_000_000;
const MOST_STATES: usize = 1_000_000;
const MOST_SECONDS: u32 = 5 * 3600;
/// A fight that was expected to fit the ceiling on work may overrun it by this factor.
const LEEWAY: u64 = 2;

/// A fight that is being worked out, a blow at a time.
pub struct Solver {
    worst: Case,
    /// Where sleep, charm or poison can take hold.
    best: Option<Case>,
}

impl Solver {
    /// Starts on a fight. One that would pass the ceiling on work is given up at once, and is all unsettled.
    pub fn new(fight: &Fight) -> Self {
        let has_timed_effects = |side: Side| {
            let pairs = fight.side(side).iter().flat_map(|it| fight.side(side.other()).iter().map(move |to| (it, to)));
            let mut effects = pairs.flat_map(|(it, to)| counted_effects(&fight.blow(side, it, to), true));
            effects.any(|(effect, _)| is_timed(effect))
        };
        let is_a_range = has_timed_effects(Side::Party) || has_timed_effects(Side::Foes);
        Self { worst: Case::new(fight, Side::Foes), best: is_a_range.then(|| Case::new(fight, Side::Party)) }
    }

    /// Lands one blow. Gives roughly the share done, or `None` once there is no more to do.
    pub fn advance(&mut self) -> Option<f64> {
        let Some(best) = &mut self.best else { return self.worst.advance() };
        self.worst.advance().or_else(|| Some(1.0 + best.advance()?)).map(|cases| cases / 2.0)
    }

    /// What is known so far, which is everything once [`advance`](Self::advance) gives `None`.
    pub fn outcome(&self) -> Outcome {
        Outcome { at_best: self.best.as_ref().map(|best| Box::new(best.outcome())), ..self.worst.outcome() }
    }

    /// Roughly how many multiplications and moves it will take in all.
    pub(crate) fn expected_work(&self) -> u64 {
        self.cases().map(|case| case.expected_work).sum()
    }

    /// How many it has done.
    pub(crate) fn work(&self) -> u64 {
        self.cases().filter_map(|case| case.grid.as_ref()).map(|grid| grid.work).sum()
    }

    fn cases(&self) -> impl Iterator<Item = &Case> {
        [&self.worst].into_iter().chain(&self.best)
    }
}

/// The fight, with only one side's timed effects counted.
struct Case {
    fight: Fight,
    expected_work: u64,
    /// Indexed by [`Side`], as is `won`.
    teams: [Team; 2],
    /// `None` if the fight is past a ceiling.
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

impl Case {
    fn new(fight: &Fight, favored: Side) -> Self {
        let teams = Team::both(fight, favored);
        let [party, foes] = &teams;
        let expected_work = expected_work(fight, &teams, MOST_SECONDS.into()) as u64;
        let fits = party.places().saturating_mul(foes.places()) <= MOST_STATES && expected_work <= MOST_WORK;
        let mut case = Self {
            fight: fight.clone(),
            expected_work: if fits { expected_work } else { 0 },
            grid: fits.then(|| Grid::new(foes.places(), party.places())),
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
        case.settle_at_once();
        case
    }

    fn advance(&mut self) -> Option<f64> {
        let work = self.grid.as_ref().filter(|_| self.open > SETTLED)?.work;
        let (frame, side, member) = self
            .next_blow()
            .filter(|(frame, ..)| work < LEEWAY * MOST_WORK && frame / FRAMES_A_SECOND < MOST_SECONDS)?;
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
        Some(self.open.max(SETTLED).ln() / SETTLED.ln())
    }

    fn outcome(&self) -> Outcome {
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
            at_best: None,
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
            let members = self.teams[side as usize].strikers.iter().enumerate();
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
        let team = &self.teams[side as usize];
        let mut ended = vec![0.0; team.places()];
        for strike in &team.strikers[member].strikes {
            grid.strike(strike, &mut ended);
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
