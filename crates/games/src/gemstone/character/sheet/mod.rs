//! `#/gemstone/character`: all of a character, and their totals as the game prints them.

mod layout;
mod report;

use endroll_formulas::gemstone::warding::Sphere;
use endroll_formulas::gemstone::{Adventurer, Against, Need, Skill};
use endroll_model::calculation::{Calculation, Figures};
use endroll_model::field::{Inputs, Needs};
use endroll_model::figure::{Answer, Unit};
use endroll_model::page::{Example, Page, PageKind};
use endroll_model::report::Report;

use super::{adventurer, ask, current_rules, foe};
use crate::gemstone::GAME;

pub static PAGE: Page = Page {
    short_title: "Character",
    question: "What are my AS, DS and TD?",
    summary: "Paste INFO and SKILLS, add your gear and spells, and every other page answers for you.",
    blank: || vec![current_rules()],
    examples: &[
        Example {
            name: "Level 30 warrior",
            keys: "rules=current&level=30&weapon=broadsword&edged_ranks=64&maneuvers=32&dodging=32&shield_ranks=64\
                   &armor_ranks=70&ambush=32&str_bonus=25&dex_bonus=10&agi_bonus=10&aur_bonus=0&wis_bonus=5&enchant=20\
                   &left=shield-large&shield_enchant=20&asg=16&armor_enchant=20&spells=101,103,107,401,406,414",
        },
        Example {
            name: "Level 30 monk",
            keys: "level=30&rules=current&brawling=64&maneuvers=32&dodging=93&str_bonus=15&dex_bonus=10&agi_bonus=20\
                   &int_bonus=5&aur_bonus=5&wis_bonus=10&glove_enchant=20&boot_enchant=20&asg=2&armor_enchant=20\
                   &ranks.minor-mental=20&spells=101,103,107,1204,1208,1209,1216,1220",
        },
        Example {
            name: "Level 30 ranger",
            keys: "rules=current&level=30&weapon=long-bow&ranged_ranks=62&perception=62&ambush=31&dodging=31&armor_ranks=30\
                   &dex_bonus=25&str_bonus=20&agi_bonus=15&int_bonus=10&aur_bonus=0&wis_bonus=15&enchant=20&asg=12\
                   &armor_enchant=20&ranks.ranger=25&spells=101,103,601,602,613,618&my_ds=190",
        },
        Example {
            name: "Level 40 wizard",
            keys: "rules=current&level=40&weapon=minor-fire-906&spell_aiming=82&dex_bonus=25&agi_bonus=15&aur_bonus=25\
                   &wis_bonus=5&dodging=0&runestaff=1&enchant=20&magic_ranks=330&asg=6&armor_enchant=20&lore.fire=20\
                   &ranks.wizard=40&ranks.major-elemental=25&ranks.minor-elemental=35\
                   &spells=401,406,414,425,430,503,507,508,513,905,911,913",
        },
    ],
    layout: layout::LAYOUT,
    ..Page::new("gemstone/character", &GAME, "Character", PageKind::Calculator(&FIGURES))
};

type Figure = endroll_model::figure::Figure<Sheet>;

static FIGURES: Figures<Sheet> = Figures(&[
    &DS_MELEE,
    &DS_BOLT,
    &AS,
    &ROUNDTIME,
    &UAF,
    &CS,
    &TD_SPIRITUAL,
    &TD_ELEMENTAL,
    &TD_SORCERER,
    &TD_MENTAL,
    &MM,
    &DS_EVADE,
    &DS_BLOCK,
    &DS_PARRY,
]);

static DS_MELEE: Figure =
    Figure::number("ds_melee", "DS", |it| it.defense(Against::Melee)).headline().decides(1, "has {} more DS");
static DS_BOLT: Figure = Figure::number("ds_bolt", "Bolt DS", |it| it.defense(Against::Bolts)).headline();
static DS_EVADE: Figure =
    Figure::number("ds_evade", "DS from evading", |it| it.adventurer.defense_parts(Against::Melee).evade.into());
static DS_BLOCK: Figure =
    Figure::number("ds_block", "DS from blocking", |it| it.adventurer.defense_parts(Against::Melee).block.into());
static DS_PARRY: Figure = Figure::number("ds_parry", "DS from parrying", |it| {
    Answer::or(it.adventurer.defense_parts(Against::Melee).parry.map(|parry| parry as f64), "No formula")
});
static AS: Figure = Figure::number("as", "AS", |it| it.of_weapon(it.adventurer.attack_strength()))
    .headline()
    .decides(2, "has {} more AS");
static ROUNDTIME: Figure =
    Figure::new("roundtime", "Roundtime", Unit::Seconds, |it| it.of_weapon(it.adventurer.first_roundtime()))
        .less_is_better()
        .headline();
static UAF: Figure = Figure::number("uaf", "UAF", |it| it.of_brawler(|it| it.uaf(it.unarmed.strike).ok()))
    .headline()
    .decides(3, "has {} more UAF");
static MM: Figure =
    Figure::number("mm", "MM", |sheet| sheet.of_brawler(|it| Some(it.mm(it.unarmed.strike, &foe(&sheet.inputs)))));
static CS: Figure = Figure::number("cs", "CS", |it| if_known(it.adventurer.casting_strength().ok()))
    .headline()
    .decides(4, "has {} more CS");
static TD_SPIRITUAL: Figure = Figure::number("td_spiritual", "Spiritual TD", |it| it.td(Sphere::Spiritual)).headline();
static TD_ELEMENTAL: Figure = Figure::number("td_elemental", "Elemental TD", |it| it.td(Sphere::Elemental)).headline();
static TD_SORCERER: Figure = Figure::number("td_sorcerer", "Sorcerer TD", |it| it.td(Sphere::Sorcerer));
static TD_MENTAL: Figure = Figure::number("td_mental", "Mental TD", |it| it.td(Sphere::Mental));

pub struct Sheet {
    inputs: Inputs,
    adventurer: Adventurer,
}

impl Sheet {
    /// Without Dodging ranks other pages ask for a DS. The sheet still adds up what it has.
    fn defense(&self, against: Against) -> Answer {
        let parts = self.adventurer.defense_parts(against);
        match self.adventurer.defensive_strength(against) {
            _ if self.adventurer.conflict_of_hands().is_some() => Answer::missing("Not possible"),
            Err(_) if parts.parry.is_some() && parts.total.value != 0 => parts.total.value.into(),
            known => known.map_err(|need| ask(&self.inputs, need)).into(),
        }
    }

    fn td(&self, sphere: Sphere) -> Answer {
        if_known(self.adventurer.target_defense(sphere).ok())
    }

    fn of_weapon(&self, total: Result<i64, Need>) -> Answer {
        match (self.adventurer.conflict(), self.adventurer.gear.weapon) {
            (Some(_), _) => Answer::missing("Not possible"),
            (None, Some(_)) => total.map_err(|need| ask(&self.inputs, need)).into(),
            // With no weapon, AS is that of the best melee skill, which says nothing to somebody who has none.
            (None, None)
                if self.adventurer.weapon_ranks() == Some(0) && self.adventurer.given.attack_strength.is_none() =>
            {
                Answer::Irrelevant
            }
            (None, None) => if_known(total.ok()),
        }
    }

    fn of_brawler(&self, read: impl Fn(&Adventurer) -> Option<i64>) -> Answer {
        let (adventurer, given) = (&self.adventurer, self.adventurer.given);
        let brawls = adventurer.ranks(Skill::Brawling) > 0 || given.uaf.is_some() || given.mm.is_some();
        if_known(read(adventurer).filter(|_| brawls))
    }
}

/// A total of a way to fight that this character may never use.
fn if_known(total: Option<i64>) -> Answer {
    total.map_or(Answer::Irrelevant, Answer::from)
}

impl Calculation for Sheet {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        Ok(Self { inputs: inputs.clone(), adventurer: adventurer(inputs) })
    }

    fn report(&self) -> Report {
        report::report(self)
    }
}
