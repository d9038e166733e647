//! A whole game in one file, for the tests of the crates that know no game.
//!
//! Power is Strength plus the weapon, and 60% more in a rage. Every blow deals exactly that.

// Each test program uses some of it.
#![allow(dead_code)]

use endroll_model::calculation::{Calculation, Figures};
use endroll_model::field::{Choice, Field, Inputs, Needs, Role, TotalShift};
use endroll_model::figure::{Answer, Figure};
use endroll_model::job;
use endroll_model::layout::Part::{Fields, Search};
use endroll_model::layout::{Group, Layout};
use endroll_model::link::{Link, Route};
use endroll_model::page::{Accent, CharacterSpec, Example, Game, List, MenuEntry, OwnTargets, Page, PageKind};
use endroll_model::report::{Cell, Column, Notice, Report, Section, Table};
use endroll_model::{choices, specs};

pub(crate) static GAMES: &[&Game] = &[&GAME];

pub(crate) static GAME: Game = Game {
    id: "toy",
    name: "Toy",
    short_name: "Toy",
    summary: "",
    accent: Accent { light: "black", dark: "white" },
    menu: &[MenuEntry { title: "All", pages: &[&SHEET, &FIGHT, &HUNT] }],
    front: &FIGHT,
    character: Some(&CharacterSpec {
        sheet: &SHEET,
        noun: "brawler",
        title: |inputs| format!("Brawler {}", inputs.get(&LEVEL)),
        key_numbers: |inputs| vec![("Power", inputs.get(&POWER).to_string())],
    }),
    own_targets: Some(&OwnTargets {
        kinds: &["monster"],
        picker: || &MONSTER,
        fills: |field| field,
        refusal: Some(|inputs| inputs.get(&HP).is_none().then(|| "Type its HP first.".to_owned())),
    }),
    own_files: None,
    sources: &[],
};

const WEAPONS: [(&str, u32); 3] = [("fist", 0), ("club", 5), ("axe", 15)];
const MONSTERS: [(&str, u32); 3] = [("rat", 20), ("wolf", 90), ("bear", 400)];
const LEVEL_FOR_AN_AXE: u32 = 10;

fn choices(table: &[(&str, u32)]) -> Vec<Choice> {
    table.iter().map(|(id, _)| Choice::new(*id, *id)).collect()
}

fn find(table: &[(&str, u32)], id: &str) -> Option<u32> {
    table.iter().find(|(listed, _)| *listed == id).map(|(_, number)| *number)
}

pub(crate) static LEVEL: Field<u32> = Field::whole("level", "Level", 1, 99).default(1.0).role(Role::Given);
pub(crate) static STR: Field<u32> =
    Field::whole("str", "Strength", 0, 99).guess(|inputs| Some((2 * inputs.get(&LEVEL)).min(99).into()));
pub(crate) static WEAPON: Field<u32> =
    Field::lookup("weapon", "Weapon", choices!(|| choices(&WEAPONS)), |id| find(&WEAPONS, id).unwrap_or(0))
        .default_id("fist");
pub(crate) static RAGE: Field<bool> = Field::switch("rage", "Rage");
pub(crate) static CHARM: Field<u32> = Field::whole("charm", "Charm", 0, 99);
pub(crate) static POWER: Field<u32> = Field::whole("power", "Power", 0, 200)
    .auto(|inputs| Some(power_with(inputs, 0.0).into()))
    .total(TotalShift::By(|before, after| {
        let seen = f64::from(before.get(&POWER));
        let unexplained = (seen / rage(before)).ceil() - f64::from(before.get(&STR) + before.get(&WEAPON));
        power_with(after, unexplained) - power_with(before, unexplained)
    }));

fn rage(inputs: &Inputs) -> f64 {
    if inputs.get(&RAGE) { 1.6 } else { 1.0 }
}

fn power_with(inputs: &Inputs, unexplained: f64) -> f64 {
    ((f64::from(inputs.get(&STR) + inputs.get(&WEAPON)) + unexplained) * rage(inputs)).floor()
}

pub(crate) static MONSTER: Field<Option<u32>> =
    Field::lookup("monster", "Monster", choices!(|| choices(&MONSTERS)), |id| find(&MONSTERS, id))
        .named_by(&MONSTER_NAME)
        .role(Role::Given)
        .of_target();
pub(crate) static MONSTER_NAME: Field<String> =
    Field::text("monster.name", "Name").of_target().cleared_by(specs![MONSTER]);
pub(crate) static HP: Field<Option<u32>> = Field::whole("hp", "HP", 1, 9_999)
    .owner("Monster")
    .auto(|inputs| Some(inputs.get(&MONSTER)?.into()))
    .role(Role::Given)
    .of_target()
    .cleared_by(specs![MONSTER]);
pub(crate) static WITHIN: Field<u32> =
    Field::whole("within", "Within", 1, 99).default(1.0).role(Role::Given).of_question();
pub(crate) static MOST_HP: Field<u32> = Field::whole("most_hp", "Most HP", 1, 9_999).default(9_999.0).of_question();

pub(crate) static SHEET: Page = Page {
    layout: Layout::columns(&[Group {
        title: "You",
        parts: &[Fields(specs![LEVEL, STR, WEAPON, RAGE, CHARM, POWER])],
    }]),
    ..Page::new("toy/character", &GAME, "Sheet", PageKind::Calculator(&Figures(&[&POWER_FIGURE])))
};

pub(crate) static FIGHT: Page = Page {
    layout: Layout::beside(&[Group {
        title: "Fight",
        parts: &[Search(&MONSTER.spec), Fields(specs![MONSTER_NAME, HP, WITHIN, WEAPON, RAGE, POWER])],
    }]),
    examples: &[
        Example { name: "Novice", keys: "level=3&str=10&monster=rat" },
        Example { name: "Veteran", keys: "level=30&weapon=axe&power=95&monster=bear" },
    ],
    ..Page::new("toy/fight", &GAME, "Fight", PageKind::Calculator(&Figures(&[&BLOWS, &POWER_FIGURE])))
};

pub(crate) static HUNT: Page = Page {
    layout: Layout::above(&[Group { title: "Filter", parts: &[Fields(specs![MOST_HP])] }]),
    ..Page::new(
        "toy/hunt",
        &GAME,
        "Hunt",
        PageKind::List(List { report: |_| Ok(Report::default()), job: hunt, figures: &OF_HUNT }),
    )
};

pub(crate) static BLOWS: Figure<Brawl> = Figure::number("blows", "Blows to kill", |it: &Brawl| {
    it.inputs.require(&HP, "Pick a monster.").map(|hp| blows(&it.inputs, hp)).into()
})
.less_is_better()
.headline()
.decides(1, "kills {} faster");
pub(crate) static POWER_FIGURE: Figure<Brawl> =
    Figure::number("power", "Power", |it: &Brawl| it.inputs.get(&POWER).into()).headline();
static ALL_BLOWS: Figure<u32> = Figure::number("all_blows", "Blows for one of each", |all: &u32| Answer::from(*all))
    .slow()
    .less_is_better()
    .decides(1, "hunts {} faster");
static OF_HUNT: Figures<u32> = Figures(&[&ALL_BLOWS]);

fn blows(inputs: &Inputs, hp: u32) -> u32 {
    hp.div_ceil(inputs.get(&POWER).max(1))
}

pub(crate) struct Brawl {
    inputs: Inputs,
}

impl Calculation for Brawl {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        Ok(Self { inputs: inputs.clone() })
    }

    fn report(&self) -> Report {
        let is_too_heavy = self.inputs.ids(&WEAPON) == ["axe"] && self.inputs.get(&LEVEL) < LEVEL_FOR_AN_AXE;
        let notices = [
            is_too_heavy.then(|| Notice::illegal("An axe needs level 10.")),
            Some(Notice::warning(format!("Power {} is before armor.", self.inputs.get(&POWER)))),
        ];
        Report { notices: notices.into_iter().flatten().collect(), ..Report::default() }
    }
}

fn hunt(context: &job::Context) -> Box<dyn job::Job> {
    let (inputs, most) = (context.inputs.clone(), context.inputs.get(&MOST_HP));
    let prey =
        MONSTERS.into_iter().filter(move |(_, hp)| *hp <= most).map(move |(name, hp)| (name, blows(&inputs, hp)));
    job::collect(prey, |rows| {
        let columns = [
            Column::new("Monster", |(name, _): &(&str, u32)| Cell::text(*name)),
            Column::new("Blows", |(_, blows): &(&str, u32)| Cell::whole((*blows).into())).deciding(),
        ];
        Report {
            figures: OF_HUNT.answers(&rows.iter().map(|(_, blows)| blows).sum()),
            sections: vec![Section::new("prey", "Prey", vec![Table::of(rows, &columns).ranking().into()])],
            ..Report::default()
        }
    })
}

/// Fails unless the link opens whole.
#[track_caller]
pub(crate) fn link(address: &str) -> Link {
    match Route::parse(address, GAMES) {
        Route::Link(link, left_out) if left_out.is_empty() => link,
        other => panic!("{address} gives {other:?}"),
    }
}
