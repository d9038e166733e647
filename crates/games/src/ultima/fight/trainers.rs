//! `#/ultima/trainers`: where one companion should spend their training points.

use std::cmp::Reverse;

use endroll_formulas::ultima::tables::Game;
use endroll_formulas::ultima::training::{self, Plan};
use endroll_model::field::{Changes, Inputs};
use endroll_model::format;
use endroll_model::job::Job;
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Block, Cell, Place, Report, Section, Table};

use super::advice::{self, Companion};
use super::fields::{self, GOLD};
use super::layout;
use super::trials::{Ticket, Trials};
use crate::ultima::fighter::{CHARACTER, COMBAT, DEXTERITY, HEALTH, INTELLIGENCE, NAME, STRENGTH, TRAINING_POINTS};
use crate::ultima::rules::GAME;

/// Of more plans than this, those with the highest stats are played out.
const MOST_PLANS: usize = 30;

pub static PAGE: Page = Page {
    summary: "The trainers of The Black Gate who make the most of a companion's training points and gold, in order.",
    question: "Where should I train?",
    fields: fields::ALL,
    rows: fields::ROWS,
    examples: &[
        Example { name: "Spark's first level", keys: "party.1=spark&party.1.weapon=sword&foe.1=headless" },
        Example {
            name: "Ready for a dragon",
            keys: "gold=300&party.1=avatar&party.1.weapon=sword&party.1.training=9&party.2=iolo&party.3=dupre&foe.1=dragon",
        },
    ],
    layout: layout::TRAINERS,
    ..Page::new(
        "ultima/trainers",
        &crate::ultima::GAME,
        "Trainers",
        PageKind::List(List {
            report: |inputs| Ok(advice::quick(inputs)),
            job: |it| job(&it.inputs, &it.own_targets),
            figures: &endroll_model::calculation::NO_FIGURES,
        }),
    )
};

struct Schooling {
    /// The pupil comes first.
    party: Vec<Companion>,
    trials: Trials,
    as_is: Ticket,
    plans: Vec<(Plan, Ticket)>,
    is_done: bool,
}

fn job(inputs: &Inputs, _: &[Inputs]) -> Box<dyn Job> {
    let party = Companion::all(inputs);
    let Some(pupil) = party.first() else { return Box::new(Report::default()) };
    if inputs.get(&GAME) != Game::BlackGate {
        return Box::new(Report {
            verdict: "What Serpent Isle's trainers teach is unknown.".to_owned(),
            ..Report::default()
        });
    }
    let courses = training::courses(party.iter().any(is_sentri), is_sentri(pupil));
    let fighter = pupil.fight.party[pupil.place].fighter;
    let mut plans = training::plans(fighter, &courses, pupil.inputs.get(&TRAINING_POINTS), inputs.get(&GOLD));
    // Dexterity counts for least, so it does not choose the shortlist.
    plans.sort_by_key(|plan| Reverse(u16::from(plan.trained.strength) + u16::from(plan.trained.combat)));

    let mut trials = Trials::default();
    let as_is = trials.add(pupil.fight.clone());
    let tried = |plan: Plan| {
        let mut fight = pupil.fight.clone();
        fight.party[pupil.place].fighter = plan.trained;
        (plan, trials.add(fight))
    };
    let plans = plans.into_iter().take(MOST_PLANS).map(tried).collect();
    Box::new(Schooling { party, trials, as_is, plans, is_done: false })
}

/// A save knows him only by name.
fn is_sentri(companion: &Companion) -> bool {
    companion
        .inputs
        .get(&CHARACTER)
        .map_or_else(|| companion.inputs.get(&NAME).eq_ignore_ascii_case("Sentri"), |pick| pick.id == "sentri")
}

impl Job for Schooling {
    fn advance(&mut self) -> Option<f64> {
        let share = self.trials.advance();
        if share.is_none() {
            self.plans.sort_by_key(|(plan, ticket)| (self.trials.rank(Some(*ticket)), plan.gold));
            self.is_done = true;
        }
        share
    }

    fn report(&self) -> Option<Report> {
        let pupil = self.party.first().filter(|_| self.is_done)?;
        let (name, points) = (pupil.name(), pupil.inputs.get(&TRAINING_POINTS));
        let purse = format!(
            "{} and {} gold",
            format::count(points.into(), "training point"),
            format::whole(pupil.inputs.get(&GOLD).into())
        );
        let mut blocks: Vec<Block> = advice::buttons(&self.party.iter().collect::<Vec<_>>()).into_iter().collect();
        let (verdict, sentence) = match self.plans.first() {
            None => (format!("No trainer can help {name} for {purse}."), String::new()),
            Some((best, ticket)) => {
                let columns =
                    ["Trainers, in order", "Chance to win", "Gold", "Points", "Strength", "Dexterity", "Combat"];
                blocks.push(
                    Table::new("", &columns, self.plans.iter().map(|(plan, ticket)| self.row(plan, *ticket)).collect())
                        .into(),
                );
                blocks.push(Block::note(
                    "Order matters: a Combat lesson closes half the gap up to Dexterity. Exult lets Strength and Dexterity pass 30 while a trainer has something else to teach. Choose a plan to take it.",
                ));
                let [before, after] =
                    [self.as_is, *ticket].map(|ticket| self.trials.cells(Some(ticket))[0].text.clone());
                if before == after {
                    let is_winning = self.trials.outcome(self.as_is).is_some_and(|outcome| outcome.win_chance > 0.5);
                    let other = if is_winning { "harder" } else { "easier" };
                    (
                        format!("Training does not change {name}'s chance against these foes."),
                        format!("It stays {after}. Pick {other} foes to see which trainer is worth the trip."),
                    )
                } else {
                    (
                        format!("Take {name} to {}.", route(best)),
                        format!("With {purse}, the chance to win goes from {before} to {after}."),
                    )
                }
            }
        };
        let section = (!blocks.is_empty()).then(|| Section::new("Best trainers", blocks).at(Place::Answer).id("plans"));
        Some(Report { verdict, sentence, sections: section.into_iter().collect(), ..Report::default() })
    }
}

impl Schooling {
    fn row(&self, plan: &Plan, ticket: Ticket) -> Vec<Cell> {
        let mut towns: Vec<&str> = plan.visits.iter().map(|trainer| trainer.town).collect();
        towns.dedup();
        let heading = Cell::text(route(plan)).detail(towns.join(", ")).sets(&taken(&self.party[0], plan));
        let [chance, ..] = self.trials.cells(Some(ticket));
        let numbers = [plan.points, plan.trained.strength, plan.trained.dexterity, plan.trained.combat];
        let numbers = numbers.map(|number| Cell::whole(number.into()));
        [heading, chance, Cell::whole(plan.gold.into())].into_iter().chain(numbers).collect()
    }
}

/// The new stats, and what is left to spend.
fn taken(pupil: &Companion, plan: &Plan) -> Changes {
    let (trained, inputs) = (plan.trained, &pupil.inputs);
    let mut changes = vec![
        STRENGTH.to(trained.strength),
        DEXTERITY.to(trained.dexterity),
        COMBAT.to(trained.combat),
        TRAINING_POINTS.to(inputs.get(&TRAINING_POINTS) - plan.points),
        GOLD.to(inputs.get(&GOLD) - plan.gold),
    ];
    changes.extend((trained.intelligence != inputs.get(&INTELLIGENCE)).then(|| INTELLIGENCE.to(trained.intelligence)));
    changes.extend(trained.health.map(|health| HEALTH.to(health.min(999))));
    pupil.own(changes)
}

/// "Karenna twice, then Menion".
fn route(plan: &Plan) -> String {
    let stay = |visits: &[training::Trainer]| match visits.len() {
        1 => visits[0].name.to_owned(),
        2 => format!("{} twice", visits[0].name),
        times => format!("{} {times} times", visits[0].name),
    };
    plan.visits.chunk_by(|one, next| one == next).map(stay).collect::<Vec<_>>().join(", then ")
}
