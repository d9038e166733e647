//! `#/ultima/trainers`: where the whole party should spend its training points and its gold.

use endroll_formulas::ultima::advice::{self, Advice, Course, Stop};
use endroll_formulas::ultima::tables::Game;
use endroll_formulas::ultima::training::Town;
use endroll_formulas::ultima::{Fighter, Member, Party};
use endroll_model::choices;
use endroll_model::field::{Changes, Field, Inputs, Role};
use endroll_model::job::{self, Context, Job};
use endroll_model::layout::Part::{Fields, Fold, Rows, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Block, Cell, Column, Place, Report, Section, Table};
use endroll_model::{format, specs};

use super::common::caveats;
use super::common::outcome::{self, ADVICE_FIGURES, Stage};
use crate::ultima::character::fighter::*;
use crate::ultima::character::{GOLD, fighting_party};
use crate::ultima::target::{self, encounter};

pub static PAGE: Page = Page {
    summary: "The route through The Black Gate's trainers that makes the most of your party's training points and gold.",
    question: "Where should we train?",
    examples: &[
        Example {
            name: "The first level",
            keys: "party.1=avatar&party.1.weapon=sword&party.2=spark&foe.1=headless&foe.2=cyclops",
        },
        Example {
            name: "Ready for a dragon",
            keys: "gold=300&party.1=avatar&party.1.weapon=sword&party.1.training=9&party.2=iolo&party.3=dupre&foe.1=dragon",
        },
    ],
    layout: Layout::beside(&[
        target::GROUP,
        Group {
            title: "Gold and training points",
            parts: &[
                Fields(specs![GOLD, WHO]),
                Rows("Add a companion", &COMPANIONS, parts::PUPIL),
                Fold("Towns to leave out", &[Wide(&AVOID.spec)]),
            ],
        },
    ]),
    ..Page::new(
        "ultima/trainers",
        &crate::ultima::GAME,
        "Trainers",
        PageKind::List(List {
            report: |inputs| fighting_party(inputs).and(encounter(inputs)).map(|_| caveats::report(inputs)),
            job,
            figures: &ADVICE_FIGURES,
        }),
    )
};

pub static AVOID: Field<Vec<Town>> =
    Field::list("avoid", "Towns to leave out", choices!(of Town)).role(Role::View).of_question();
/// It shows only for a link that has it. Being looked up lets a link keep even the default, 1.
pub static WHO: Field<u8> = Field::whole("who", "Train only this place in the list", 1, 8)
    .default(1.0)
    .help("1 is the top of the party's list. Clear it to train everyone.")
    .auto(|_| None)
    .when(|inputs| inputs.typed(&WHO).is_some())
    .role(Role::View)
    .of_question();

fn job(Context { inputs, .. }: &Context) -> Box<dyn Job> {
    let (Ok(mut party), Ok(encounter)) = (fighting_party(inputs), encounter(inputs)) else {
        return Box::new(Report::default());
    };
    if party.game != Game::BlackGate {
        return Box::new(Report::saying("What Serpent Isle's trainers teach is unknown."));
    }
    let only =
        inputs.typed_number(&WHO).map(|place| &COMPANIONS[usize::from(place) - 1]).filter(|row| inputs.has_row(row));
    for (row, member) in in_use(inputs, &COMPANIONS).iter().zip(&mut party.members) {
        if only.is_some() && row.current_row() != only {
            member.training_points = 0;
        }
    }
    let (search, inputs) = (advice::train(&party, &encounter, &inputs.get(&AVOID)), inputs.clone());
    let is_exhaustive = search.is_exhaustive();
    job::collect_showing(search, move |steps, is_done| {
        Some(report(&inputs, &party, steps.iter().flatten().next_back()?, Stage::of(is_done, is_exhaustive)))
    })
}

fn report(inputs: &Inputs, party: &Party, advice: &Advice<Stop>, stage: Stage) -> Report {
    let report = outcome::of_advice(advice, ["Training", "route"], stage);
    if advice.before.is_too_long() {
        return Report { figures: report.figures, ..outcome::too_long() };
    }
    let points = |party: &Party| party.members.iter().map(|member| f64::from(member.training_points)).sum::<f64>();
    let purse = |gold: u32, points| {
        format!("{} gold and {}", format::whole(gold.into()), format::count(points, "training point"))
    };
    if advice.steps.is_empty() {
        let verdict = match stage {
            Stage::Searching => "Trying the trainers…".to_owned(),
            _ => format!("No trainer helps in this fight for {}.", purse(party.gold, points(party))),
        };
        return Report { figures: report.figures, ..Report::saying(verdict) };
    }
    let spent = purse(party.gold - advice.party.gold, points(party) - points(&advice.party));
    let mut route = vec![route(party, &advice.steps).into()];
    route.extend(stage.apply_all(|| taken(inputs, party, &advice.party)));
    route.push(Block::note("Each companion's order matters: a Combat lesson closes half the gap up to Dexterity."));
    Report {
        sentence: format!("It takes {spent}. {}", report.sentence),
        sections: vec![Section::new("route", "The route", route).at(Place::Answer), afterwards(party, &advice.party)],
        ..report
    }
}

fn route(party: &Party, stops: &[Stop]) -> Table {
    let visit = |Course { trainer, times, .. }: &Course| match times {
        1 => trainer.name.to_owned(),
        2 => format!("{} twice", trainer.name),
        _ => format!("{} {times} times", trainer.name),
    };
    let pupil = |courses: &[Course]| {
        let visits: Vec<String> = courses.iter().map(visit).collect();
        format!("{} trains with {}.", party.members[courses[0].member].name, visits.join(", then "))
    };
    let columns = [
        Column::new("Town", |stop: &Stop| {
            let town = stop.town.map_or_else(|| "Where you are".to_owned(), |town| town.to_string());
            Cell::text(town).detail(format!("{} gold", format::whole(stop.gold().into())))
        }),
        Column::new("Lessons", |stop: &Stop| {
            Cell::text(
                stop.courses.chunk_by(|one, next| one.member == next.member).map(pupil).collect::<Vec<_>>().join(" "),
            )
        }),
    ];
    Table::of(stops, &columns).timeline()
}

fn afterwards(before: &Party, after: &Party) -> Section {
    let pupils: Vec<_> = before.members.iter().zip(&after.members).filter(|(before, after)| before != after).collect();
    let stat = |heading, read: fn(&Fighter) -> u8| {
        Column::new(heading, move |(before, after): &(&Member, &Member)| {
            match (read(&before.fighter), read(&after.fighter)) {
                (was, is) if was == is => Cell::whole(is.into()),
                (was, is) => Cell::shown(is.into(), format!("{was} → {is}")),
            }
        })
    };
    let name = Column::new("Companion", |(_, after): &(&Member, &Member)| Cell::text(&after.name));
    let columns = [
        name,
        stat("Strength", |it| it.strength),
        stat("Dexterity", |it| it.dexterity),
        stat("Combat", |it| it.combat),
    ];
    Section::new("trained", "After training", vec![Table::of(&pupils, &columns).into()])
}

/// The new stats, and what is left to spend.
fn taken(inputs: &Inputs, before: &Party, after: &Party) -> Changes {
    let mut changes = vec![GOLD.to(after.gold)];
    for (inputs, (was, is)) in in_use(inputs, &COMPANIONS).iter().zip(before.members.iter().zip(&after.members)) {
        let values = |member: &Member| {
            [fighter_values(&member.fighter), vec![TRAINING_POINTS.to(member.training_points)]].concat()
        };
        let changed = values(is).into_iter().filter(|change| !values(was).contains(change));
        changes.extend(changed.filter_map(|(field, value)| Some((inputs.current_row()?.field(field), value))));
    }
    changes
}
