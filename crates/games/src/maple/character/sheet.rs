//! `#/maple/character`: all of a character in one place, under its stat window.

use endroll_formulas::maple::{Character, Class, Total};
use endroll_model::calculation::{Calculation, Figures};
use endroll_model::field::{Changes, Inputs, Needs};
use endroll_model::figure::Answer;
use endroll_model::format;
use endroll_model::layout::Part::{Button, Fields, Fold, Hidden, Levels, Search, Slots, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use super::{
    GUESS, JOB, LEVEL, RULES, START, ap, attack, character, gear, overrides, passives, potions, server, totals,
};
use crate::maple::GAME;

pub static PAGE: Page = Page {
    short_title: "Sheet",
    question: "Who am I playing?",
    summary: "Your job, stats, gear, skills and server. Every other MapleStory page asks its question of this character.",
    layout: LAYOUT,
    blank: || vec![GUESS.to(true)],
    examples: &[
        Example { name: "Fighter 50", keys: "guess=1&job=110&level=50" },
        Example { name: "Priest 90", keys: "guess=1&job=231&level=90" },
        Example {
            name: "Hermit 100 in scrolled gear",
            keys: "guess=1&job=411&level=100&ap.dex=25&ap.luk=492&equip.weapon=1472055&equip.weapon.atk=47\
                   &equip.ammo=2070006&equip.hat=1002357&equip.gloves=1082002&equip.gloves.atk=10",
        },
        Example { name: "Bowmaster 135", keys: "guess=1&job=312&level=135" },
    ],
    ..Page::new("maple/character", &GAME, "Character sheet", PageKind::Calculator(&FIGURES))
};

static LAYOUT: Layout = Layout::columns(&[
    Group {
        title: "Stat window",
        parts: &[
            Fields(specs![JOB, LEVEL]),
            Fields(totals::STATS),
            Fields(totals::OFFENSE),
            Fields(totals::DEFENSE),
            Fields(specs![totals::MP]),
            Wide(&GUESS.spec),
            Hidden(specs![START]),
        ],
    },
    Group {
        title: "Gear",
        parts: &[
            Slots(&gear::GRID),
            Fields(specs![gear::WEAPON, gear::SPEED]),
            Fold("Gender and fame", &[Fields(specs![gear::GENDER, gear::FAME])]),
        ],
    },
    Group {
        title: "AP",
        parts: &[
            Fields(ap::BASE),
            Fields(totals::FROM_GEAR),
            Wide(&ap::TOTAL.spec),
            Button("Work my totals out from AP and gear", totals_dropped),
        ],
    },
    Group {
        title: "Skills",
        parts: &[
            Fields(attack::USUAL),
            Levels(passives::OWN),
            Fold("Defensive skills", &[Levels(passives::DEFENSIVE)]),
        ],
    },
    Group {
        title: "Buffs and potions",
        parts: &[
            Levels(passives::BUFFS),
            Search(&potions::POTION.spec),
            Search(&potions::ACC_POTION.spec),
            Fields(specs![potions::ATK_POTION]),
        ],
    },
    server::GROUP,
    Group {
        title: "Formulas",
        parts: &[Wide(&RULES.spec), Fold("Numbers that your server changes", &[Fields(overrides::FIELDS)])],
    },
]);

/// Takes away the totals that base stats and a named weapon can stand in for.
fn totals_dropped(inputs: &Inputs) -> Changes {
    let main = inputs.get(&JOB).main_stat(inputs.get(&gear::WEAPON));
    let is_ready = inputs.typed(ap::base(main)).is_some() && inputs.row(gear::WEAPON_SLOT).typed(&gear::ITEM).is_some();
    let fields = [totals::STATS, totals::FROM_GEAR, totals::OFFENSE].concat();
    fields.into_iter().filter(|field| is_ready && inputs.typed(field).is_some()).map(|field| field.cleared()).collect()
}

struct Sheet {
    inputs: Inputs,
    character: Character,
}

type Figure = endroll_model::figure::Figure<Sheet>;

static FIGURES: Figures<Sheet> =
    Figures(&[&WINDOW_MAX, &WINDOW_MIN, &ATK, &MAGIC, &ACC, &HP, &WDEF, &MDEF, &AVOID, &STR, &DEX, &INT, &LUK]);

static WINDOW_MIN: Figure = Figure::number("window_min", "Bottom of your range", |it| {
    it.of_fighter(attack::fight(&it.inputs).stat_window().0.into())
})
.up_to(&WINDOW_MAX, "Damage range")
.headline();
static WINDOW_MAX: Figure = Figure::number("window_max", "Top of your range", |it| {
    it.of_fighter(attack::fight(&it.inputs).stat_window().1.into())
})
.decides(1, "has a range that is {} higher");
static ATK: Figure = Figure::number("total_atk", "Weapon ATK", |it| it.of_fighter(it.total(Total::Attack))).headline();
static MAGIC: Figure =
    Figure::number("total_magic", "Magic", |it| if it.is_mage() { it.total(Total::Magic) } else { Answer::Irrelevant })
        .headline()
        .decides(2, "has {} more magic");
static ACC: Figure = Figure::number("total_acc", "Accuracy", |it| it.of_fighter(it.total(Total::Accuracy))).headline();
static HP: Figure = Figure::number("total_hp", "HP", |it| totals::hp(&it.inputs).into()).headline();
static WDEF: Figure = Figure::number("total_wdef", "Weapon defense", |it| it.total(Total::Wdef)).headline();
static MDEF: Figure = Figure::number("total_mdef", "Magic defense", |it| it.total(Total::Mdef)).headline();
static AVOID: Figure = Figure::number("total_avoid", "Avoidability", |it| it.total(Total::Avoid)).headline();
static STR: Figure = Figure::number("total_str", "STR", |it| it.total(Total::Str));
static DEX: Figure = Figure::number("total_dex", "DEX", |it| it.total(Total::Dex));
static INT: Figure = Figure::number("total_int", "INT", |it| it.total(Total::Int));
static LUK: Figure = Figure::number("total_luk", "LUK", |it| it.total(Total::Luk));

impl Sheet {
    fn total(&self, total: Total) -> Answer {
        self.character.total(total).map_or(Answer::Irrelevant, Answer::from)
    }

    fn is_mage(&self) -> bool {
        self.character.job.class() == Class::Magician
    }

    /// A magician has no use for the weapon's numbers.
    fn of_fighter(&self, total: Answer) -> Answer {
        if self.is_mage() && attack::is_magic(&self.inputs) { Answer::Irrelevant } else { total }
    }
}

impl Calculation for Sheet {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        Ok(Self { inputs: inputs.clone(), character: character(inputs) })
    }

    fn report(&self) -> Report {
        let (character, loadout) = (&self.character, self.character.loadout());
        let free = character.ability_points() - loadout.base.sum();
        let verdict = match character.ap.0.iter().all(Option::is_some) {
            _ if self.inputs.typed(&JOB).is_none() => {
                "Pick your job, and the rest is guessed until you type it.".to_owned()
            }
            true if free > 0 => {
                format!(
                    "A level {} {}, with {} AP to spend.",
                    character.level,
                    character.job,
                    format::whole(free.into())
                )
            }
            _ => format!("A level {} {}.", character.level, character.job),
        };
        let mut notices = attack::notices(&self.inputs);
        notices.extend(totals::estimates(&self.inputs));
        Report { verdict, notices, ..Report::default() }
    }
}
