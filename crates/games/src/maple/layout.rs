//! The parts of the form that MapleStory's pages share.

use endroll_model::field::FieldSpec;
use endroll_model::layout::Part::{Button, Fields, Fold, Levels, Note, Search, Wide};
use endroll_model::layout::{Group, Part};
use endroll_model::specs;

use super::character::*;
use super::{attack, gear, overrides, passives, skill_points};

/// The whole character, for a page that gives [`ATTACK`] a box of its own.
pub(super) static YOU: Group = Group {
    title: "You",
    parts: &[
        Fields(specs![JOB, LEVEL]),
        Fields(WINDOW),
        Button(FROM_GEAR, totals_from_gear),
        Fold(BASE_AP, ABILITY),
        Fold(GEAR, &gear::PICKERS),
        MAX_PASSIVES,
        Fold(SKILLS, &[Levels(passives::OWN)]),
        Fold(BUFFS, BUFF_PARTS),
    ],
};

pub(super) static ATTACK: Group =
    Group { title: "Attack", parts: &[Fields(attack::FIELDS), Wide(&RULES.spec), Fold(SERVER, SERVER_PARTS)] };

/// With [`STATS`] and [`SERVER_RULES`], the same fields for a page that puts the monster second.
pub(super) static JOB_AND_SKILL: Group =
    Group { title: "You", parts: &[Fields(specs![JOB, LEVEL]), Fields(attack::FIELDS)] };

pub(super) static STATS: Group = Group {
    title: "Your stats",
    parts: &[
        Fields(WINDOW),
        Button(FROM_GEAR, totals_from_gear),
        Fold(BASE_AP, ABILITY),
        Fold(GEAR, &gear::PICKERS),
        MAX_PASSIVES,
        Fold(SKILLS, &[Levels(passives::OWN)]),
        Fold(BUFFS, BUFF_PARTS),
    ],
};

/// In place of [`STATS`], with AP and gear in view.
pub(super) static AP_AND_GEAR: Group = Group {
    title: "Your AP and gear",
    parts: &[
        Fields(gear::AP),
        Fields(specs![gear::AP_TOTAL, gear::GENDER, gear::FAME]),
        Fold(GEAR, &gear::PICKERS),
        Fold("Stat window totals", &[Fields(WINDOW), Fields(ON_GEAR)]),
        Button(FROM_GEAR, totals_from_gear),
        MAX_PASSIVES,
        Fold(SKILLS, &[Levels(passives::OWN)]),
        Fold(BUFFS, BUFF_PARTS),
    ],
};

pub(super) static SERVER_RULES: Group =
    Group { title: "Your server", parts: &[Wide(&RULES.spec), Fold(SERVER, SERVER_PARTS)] };

pub(super) const MAX_PASSIVES: Part = Button("Max my job's passives", skill_points::maxed);

const FROM_GEAR: &str = "Work my totals out from AP and gear";
const BASE_AP: &str = "Base AP";
const GEAR: &str = "Gear";
const SKILLS: &str = "Skill levels";
const BUFFS: &str = "Buffs and potions";
const SERVER: &str = "Your server's numbers";

static WINDOW: &[&FieldSpec] = specs![WEAPON, SPEED, STR, DEX, INT, LUK, ATK, WINDOW_MAX, WINDOW_MIN, MAGIC, ACC];
static ON_GEAR: &[&FieldSpec] = specs![GEAR_STR, GEAR_DEX, GEAR_INT, GEAR_LUK];

static ABILITY: &[Part] =
    &[Fields(gear::AP), Fields(ON_GEAR), Fields(specs![gear::AP_TOTAL, gear::GENDER, gear::FAME])];

static BUFF_PARTS: &[Part] = &[
    Note("A total that you type is taken as your stat window shows it, so a buff never counts twice."),
    Levels(passives::BUFFS),
    Search(&gear::POTION.spec),
    Search(&gear::ACC_POTION.spec),
    Fields(specs![ATK_POTION]),
];

static SERVER_PARTS: &[Part] = &[Wide(&VERSION.spec), Fields(overrides::FIELDS)];
