//! `#/maple/boss`: a whole boss. Whether the character survives each attack, and how long the party takes.

pub mod fields;
pub mod figures;
mod survival;
mod time;

use std::cell::OnceCell;

use endroll_formulas::maple::{Boss, Danger, Defender, Fight, Server, Stage};
use endroll_model::calculation::Calculation;
use endroll_model::field::{Inputs, Needs};
use endroll_model::figure::Goal;
use endroll_model::layout::Part::{Fields, Fold, FromRoster, Hidden, Levels, Rows, Search, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;
use endroll_model::specs;

use self::fields::{BOSS, COUNT, DPS, NAME, PARTY, UPTIME};
use crate::maple::character::{attack, character, passives, totals};
use crate::maple::{GAME, target};

pub static PAGE: Page = Page {
    question: "Am I ready for Zakum?",
    summary: "Any boss, with all its parts: the HP that survives each attack, and your party's time to clear.",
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
        Group {
            title: "Target",
            parts: &[Search(&BOSS.spec), Wide(&UPTIME.spec), Hidden(specs![target::MONSTER]), Hidden(target::NUMBERS)],
        },
        Group {
            title: "Teammates",
            parts: &[Rows(
                "Add a teammate",
                &PARTY,
                &[
                    Fields(specs![NAME, DPS]),
                    FromRoster("Pick one of my characters", fields::teammate_from),
                    Fold("More players like this", &[Fields(specs![COUNT])]),
                ],
            )],
        },
        Group {
            title: "You",
            parts: &[Fields(specs![totals::HP, totals::WDEF, totals::MDEF]), Levels(specs![passives::HYPER_BODY])],
        },
        attack::GROUP,
    ]),
    ..Page::new("maple/boss", &GAME, "Bosses", PageKind::Calculator(&figures::ALL))
};

pub struct BossRun {
    inputs: Inputs,
    boss: &'static Boss,
    server: Server,
    fight: Fight,
    defender: Defender,
    danger: OnceCell<Danger>,
    stages: OnceCell<Vec<Stage>>,
}

impl BossRun {
    fn danger(&self) -> &Danger {
        self.danger.get_or_init(|| self.boss.danger(&self.defender, &self.server))
    }

    fn stages(&self) -> &[Stage] {
        self.stages.get_or_init(|| self.boss.stages(&self.fight, &self.server))
    }

    /// Over the whole fight, while attacking. `None` if the attack cannot kill every part.
    fn own_dps(&self) -> Result<Option<f64>, Needs> {
        attack::require_attack(&self.inputs)?;
        self.fight.period().ok_or_else(|| attack::needs_period(&self.inputs))?;
        Ok(Boss::dps(self.stages()))
    }

    fn has_party(&self) -> bool {
        PARTY.iter().any(|row| self.inputs.has_row(row))
    }

    /// Each one's name, how many there are like them, and their damage per second.
    fn teammates(&self) -> Result<Vec<(String, u8, f64)>, Needs> {
        let teammate = |row| {
            let it = self.inputs.row(row);
            let name = Some(it.get(&NAME)).filter(|name| !name.is_empty()).unwrap_or_else(|| row.name.to_owned());
            let dps = it.require(&DPS, format!("Type the DPS of {name}, or pick one of your characters."))?;
            Ok((name, it.get(&COUNT), dps.into()))
        };
        PARTY.iter().filter(|row| self.inputs.has_row(row)).map(teammate).collect()
    }

    fn party_dps(&self) -> Result<f64, Needs> {
        let others: f64 = self.teammates()?.iter().map(|(_, count, dps)| f64::from(*count) * dps).sum();
        Ok(self.own_dps()?.unwrap_or(0.0) + others)
    }

    fn uptime(&self) -> f64 {
        f64::from(self.inputs.get(&UPTIME)) / 100.0
    }

    fn clear_seconds(&self) -> Result<Option<f64>, Needs> {
        Ok(self.boss.clear_seconds(self.party_dps()?, self.uptime(), &self.server))
    }
}

impl Calculation for BossRun {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        Ok(Self {
            inputs: inputs.clone(),
            boss: inputs.get(&BOSS),
            server: target::server(inputs),
            fight: attack::fight(inputs),
            defender: character(inputs).defender(),
            danger: OnceCell::new(),
            stages: OnceCell::new(),
        })
    }

    fn report(&self) -> Report {
        survival::report(self)
    }

    fn slow_report(&self) -> Report {
        time::report(self)
    }
}
