//! Trains the whole party from one purse.

use std::collections::VecDeque;
use std::rc::Rc;

use super::best::{self, Advice, MOST_WAYS, Ways, unbeaten};
use super::gauge::{Gauge, Offense};
use super::search::Search;
use crate::ultima::fight::Encounter;
use crate::ultima::tables::Game;
use crate::ultima::training::{self, Plan, Town, Trainer, can_pay};
use crate::ultima::{Member, Party};

/// The plans of one member that are weighed against the others'.
const MOST_PLANS: usize = 60;

/// One stay in a town.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// `None` where Sentri teaches the party that he is in, which needs no travel.
    pub town: Option<Town>,
    /// Each member's are in the order in which to take them.
    pub courses: Vec<Course>,
}

impl Stop {
    /// What its courses cost.
    pub fn gold(&self) -> u32 {
        self.courses.iter().map(|course| course.times * course.trainer.gold).sum()
    }
}

/// One member's visits in a row to one trainer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Course {
    /// Their place in the party.
    pub member: usize,
    /// Who teaches, and at what price.
    pub trainer: Trainer,
    /// How many times.
    pub times: u32,
}

/// Spends the members' training points and the party's gold, for the best chance to win. The last row is the best route.
///
/// No trainer of the towns to `avoid` is used. Serpent Isle's trainers are unknown, so a party there gets no steps.
pub fn train(party: &Party, encounter: &Encounter, avoid: &[Town]) -> Search<Advice<Stop>> {
    let gauge = Gauge::new(encounter);
    let (mut choices, mut is_complete) = (Vec::new(), true);
    for (place, member) in party.members.iter().enumerate() {
        let points = if party.game == Game::BlackGate { member.training_points } else { 0 };
        let plans = training::plans(member.fighter, &training::courses(party, place, avoid), points, party.gold);
        is_complete &= plans.len() <= MOST_PLANS;
        let rated = |plan: Plan| Choice::new(plan, member, &gauge);
        let untrained = rated(Plan::none(member.fighter));
        choices.push([untrained].into_iter().chain(shortlist(plans).into_iter().map(rated)).collect());
    }
    best::search(Trainees { party: party.clone(), gauge, choices, is_complete }, party, encounter)
}

/// The best of each stretch of prices, by Strength and Combat. Dexterity counts for least in a fight.
fn shortlist(plans: Vec<Plan>) -> Vec<Plan> {
    let merit =
        |plan: &&Plan| (u16::from(plan.trained.strength) + u16::from(plan.trained.combat), plan.trained.dexterity);
    let stretches = plans.chunks(plans.len().div_ceil(MOST_PLANS).max(1));
    stretches.filter_map(|stretch| stretch.iter().max_by_key(merit)).cloned().collect()
}

struct Choice {
    plan: Plan,
    offense: Rc<Offense>,
    endurance: f64,
}

impl Choice {
    fn new(plan: Plan, member: &Member, gauge: &Gauge) -> Self {
        let trained = Member { fighter: plan.trained, ..member.clone() }.combatant();
        Self { plan, offense: gauge.offense(trained), endurance: gauge.endurance(trained.fighter) }
    }
}

struct Trainees {
    party: Party,
    gauge: Gauge,
    /// For each member, from the cheapest up. The first is no training.
    choices: Vec<Vec<Choice>>,
    /// Whether those are all the plans that could be best.
    is_complete: bool,
}

impl Trainees {
    fn chosen<'a>(&'a self, way: &'a [usize]) -> impl Iterator<Item = &'a Choice> {
        self.choices.iter().zip(way).map(|(choices, &number)| &choices[number])
    }

    fn price(&self, way: &[usize]) -> u32 {
        self.chosen(way).map(|choice| choice.plan.gold).sum()
    }

    fn is_affordable(&self, way: &[usize]) -> bool {
        can_pay(self.party.gold, self.price(way))
    }
}

impl Ways for Trainees {
    /// The number of each member's choice.
    type Way = Vec<usize>;
    /// A member, their new choice, and a member who then takes the best that the rest of the gold pays for.
    type Move = (usize, usize, usize);
    type Step = Stop;

    fn all(&self, most: usize) -> Option<Vec<Self::Way>> {
        let mut ways = self.is_complete.then(|| vec![Vec::new()])?;
        for choices in &self.choices {
            let extended = ways.iter().flat_map(|way| (0..choices.len()).map(move |next| [&way[..], &[next]].concat()));
            ways = extended.filter(|way| self.is_affordable(way)).take(MOST_WAYS + 1).collect();
            if ways.len() > MOST_WAYS {
                return None;
            }
        }
        // The strongest come first, so that they clear out the rest early.
        ways.sort_by_cached_key(|way| std::cmp::Reverse(self.price(way)));
        unbeaten(ways, most, |ours, theirs| {
            self.chosen(ours).zip(self.chosen(theirs)).all(|(our, their)| our.plan.is_as_strong(&their.plan))
        })
    }

    fn starts(&self) -> Vec<Self::Way> {
        vec![vec![0; self.choices.len()]]
    }

    fn moves(&self, _: &Self::Way) -> Vec<Self::Move> {
        let members = || 0..self.choices.len();
        let choices = members().flat_map(|member| (0..self.choices[member].len()).map(move |choice| (member, choice)));
        choices.flat_map(|(member, choice)| members().map(move |other| (member, choice, other))).collect()
    }

    fn moved(&self, before: &Self::Way, (member, choice, other): Self::Move) -> Option<Self::Way> {
        let mut way = before.clone();
        way[member] = choice;
        if before[member] == choice || self.is_affordable(&way) != (other == member) {
            return None;
        }
        let with = |theirs: usize| {
            let mut way = way.clone();
            way[other] = theirs;
            self.is_affordable(&way).then(|| (self.guess(&way), way))
        };
        let theirs = if other == member { choice..choice + 1 } else { 0..before[other] };
        theirs.map_while(with).max_by(|(one, _), (next, _)| one.total_cmp(next)).map(|(_, way)| way)
    }

    fn guess(&self, way: &Self::Way) -> f64 {
        self.gauge.score(self.chosen(way).map(|choice| (&*choice.offense, choice.endurance)))
    }

    fn party(&self, way: &Self::Way) -> Party {
        let mut party = self.party.clone();
        for (member, Choice { plan, .. }) in party.members.iter_mut().zip(self.chosen(way)) {
            member.fighter = plan.trained;
            member.training_points -= plan.points;
        }
        party.with_gold(self.party.gold - self.price(way))
    }

    fn steps(&self, way: &Self::Way) -> Vec<Stop> {
        route(self.chosen(way).map(|choice| choice.plan.visits.iter().copied().collect()).collect())
    }
}

/// Joins the members' visits into stops, and keeps each member's order.
fn route(mut visits: Vec<VecDeque<Trainer>>) -> Vec<Stop> {
    let town_of = |trainer: &Trainer| (trainer.gold > 0).then_some(trainer.town);
    let mut stops = Vec::new();
    loop {
        // Go where the fewest would have to come back to later.
        let returns = |town: &Option<Town>| {
            let is_here = |trainer: &&Trainer| town_of(trainer) == *town;
            visits
                .iter()
                .filter(|theirs| town.is_some() && theirs.iter().skip_while(is_here).any(|it| is_here(&it)))
                .count()
        };
        let Some(town) = visits.iter().filter_map(VecDeque::front).map(town_of).min_by_key(returns) else {
            return stops;
        };
        let mut courses: Vec<Course> = Vec::new();
        for (member, theirs) in visits.iter_mut().enumerate() {
            while let Some(&trainer) = theirs.front().filter(|next| town_of(next).is_none_or(|at| Some(at) == town)) {
                theirs.pop_front();
                match courses.last_mut().filter(|last| (last.member, last.trainer) == (member, trainer)) {
                    Some(last) => last.times += 1,
                    None => courses.push(Course { member, trainer, times: 1 }),
                }
            }
        }
        stops.push(Stop { town, courses });
    }
}
