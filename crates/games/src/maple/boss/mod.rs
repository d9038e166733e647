//! `#/maple/boss`: a whole boss. Whether the character survives each attack, and how long the party takes.

pub mod fields;
pub mod figures;
mod report;

use std::cell::OnceCell;

use endroll_formulas::maple::{Boss, BossPart, Defender, Fight, MonsterAttack, Stage};
use endroll_model::calculation::Calculation;
use endroll_model::field::{FieldSpec, Inputs};
use endroll_model::figure::Goal;
use endroll_model::layout::Part::{Fields, FromRoster, Note, Rows};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;
use endroll_model::specs;

use self::fields::{BOSS, COUNT, DPS, PARTY, UPTIME};
use super::defence::DEFENSE;
use super::defence::attacks::{self, Hit};
use super::layout::{ATTACK, YOU};
use super::{attack, damage, defence, is_among, monster, training};

pub static PAGE: Page = Page {
    question: "Am I ready for Zakum?",
    summary: "Zakum, Horntail and other whole bosses: the HP that survives each attack, and your party's time to clear.",
    fields: super::FIELDS,
    rows: super::ROWS,
    uses,
    examples: &[
        Example {
            name: "Night Lord's party at Zakum",
            keys: "job=412&level=155&weapon=claw&speed=4&str=20&dex=150&int=20&luk=700&atk=140&weapon_mastery=20\
                   &critical=30&shadow_partner=30&booster=20&nimble_body=20&skill=4121007&hp=4800&wdef=500&mdef=400\
                   &uptime=75&party.1.name=Hero&party.1.dps=45000&party.2.name=Bowmaster&party.2.dps=50000",
        },
        Example {
            name: "Dark Knight at Horntail",
            keys: "job=132&level=165&weapon=spear&str=880&dex=110&atk=150&acc=240&weapon_mastery=20&booster=20\
                   &berserk=30&achilles=30&hyper_body=30&skill=1311001&targets=3&hp=19000&wdef=900&mdef=300\
                   &boss=horntail&uptime=70&party.1.name=Attackers&party.1.dps=60000&party.1.count=7",
        },
    ],
    questions: &[Question::new(
        "Time spent attacking to clear it in an hour",
        &UPTIME.spec,
        &figures::CLEAR_SECONDS.spec,
        Goal::AtMost(3600.0),
    )],
    layout: Layout::beside(&[
        Group { title: "Boss", parts: &[Fields(fields::ALL)] },
        YOU,
        ATTACK,
        DEFENSE,
        Group {
            title: "The rest of your party",
            parts: &[
                Note("Save a teammate's character as a build, and it can fill a member here."),
                Rows(
                    "Add a member",
                    &PARTY,
                    &[FromRoster("Fill from a saved build", fields::member_from), Fields(fields::MEMBER)],
                ),
            ],
        },
    ]),
    ..Page::new("maple/boss", &super::GAME, "Bosses", PageKind::Calculator(&figures::ALL))
};

fn uses(field: &'static FieldSpec) -> bool {
    let of_one_monster = [monster::FIELDS, monster::NUMBERS, defence::fields::OF_ONE_MONSTER, specs![damage::WITHIN]];
    is_among(field.original(), &[fields::ALL, fields::MEMBER])
        || !is_among(field, &of_one_monster) && ((damage::PAGE.uses)(field) || (defence::PAGE.uses)(field))
}

pub struct BossFight {
    /// With nothing about a single monster.
    inputs: Inputs,
    boss: &'static Boss,
    fight: Fight,
    defender: Defender,
    hits: OnceCell<Vec<Hit>>,
    stages: OnceCell<Vec<Stage>>,
}

impl BossFight {
    fn of(inputs: &Inputs, boss: &'static Boss) -> Self {
        // Stunning is a way to hunt ordinary monsters, and has no control here.
        let inputs = training::character_alone(inputs).with(&monster::STUNNED, false);
        let (fight, defender) = (attack::fight(&inputs), defence::fields::defender(&inputs));
        Self { inputs, boss, fight, defender, hits: OnceCell::new(), stages: OnceCell::new() }
    }

    /// Each part once, however often it comes back.
    fn parts(&self) -> impl Iterator<Item = &'static BossPart> {
        let (mut seen, parts) = (Vec::new(), self.boss.parts);
        parts.iter().filter(move |part| {
            let is_new = !seen.contains(&part.monster().id);
            seen.push(part.monster().id);
            is_new
        })
    }

    fn hits_when(&self, buffed: bool) -> Vec<Hit> {
        let mut hits: Vec<Hit> =
            self.parts().flat_map(|it| attacks::hits(&self.defender, it.monster(), buffed)).collect();
        hits.sort_by_key(|hit| (is_touch(hit), std::cmp::Reverse(hit.safe_hp())));
        hits
    }

    /// Buffed, and the hardest first. Touches come last, since a player can keep clear of them.
    fn hits(&self) -> &[Hit] {
        self.hits.get_or_init(|| self.hits_when(true))
    }

    /// Against its hardest attack. That is a touch only if it has no other.
    fn safe_hp(&self) -> Option<u32> {
        self.hits().iter().find_map(Hit::safe_hp)
    }

    fn safe_hp_unbuffed(&self) -> Option<u32> {
        self.hits_when(false).iter().find_map(Hit::safe_hp)
    }

    fn safe_hp_touching(&self) -> Option<u32> {
        self.hits().iter().find(|hit| is_touch(hit))?.safe_hp()
    }

    fn stages(&self) -> &[Stage] {
        self.stages.get_or_init(|| self.boss.stages(&self.fight, &Default::default()))
    }

    /// Over the whole fight, while attacking.
    fn own_dps(&self) -> Option<f64> {
        Some(
            self.boss.hp(&Default::default()) as f64
                / self.stages().iter().map(|stage| stage.seconds).sum::<Option<f64>>()?,
        )
    }

    fn others_dps(&self) -> f64 {
        let members = PARTY.iter().map(|row| self.inputs.row(row));
        members.map(|it| f64::from(it.get(&DPS).unwrap_or(0)) * f64::from(it.get(&COUNT))).sum()
    }

    fn party_dps(&self) -> f64 {
        self.own_dps().unwrap_or(0.0) + self.others_dps()
    }

    fn clear_seconds(&self) -> Option<f64> {
        let dps = self.party_dps() * f64::from(self.inputs.get(&UPTIME)) / 100.0;
        (dps > 0.0).then(|| self.boss.hp(&Default::default()) as f64 / dps)
    }

    fn why_no_time(&self) -> &'static str {
        if self.fight.period().is_none() { "Not timed" } else { "Cannot kill" }
    }
}

fn is_touch(hit: &Hit) -> bool {
    hit.used.kind == MonsterAttack::Touch
}

impl Calculation for BossFight {
    fn new(inputs: &Inputs) -> Self {
        Self::of(inputs, inputs.get(&BOSS))
    }

    fn report(&self) -> Report {
        report::quick(self)
    }

    fn slow_report(&self) -> Report {
        report::slow(self)
    }
}
