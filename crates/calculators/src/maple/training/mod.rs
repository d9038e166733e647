//! `#/maple/training`: every monster, ranked by the EXP that it gives this character.

pub mod fields;
mod ranking;

use endroll_formulas::maple::{self, NoDamage};

use super::{attack, damage, defence, monster};
use crate::calculator::{Calculation, Calculator, Example};
use crate::figure::{Answer, Figure};
use crate::inputs::Inputs;
use crate::report::{Notice, Report, Section};
use crate::work::{Job, Request};

pub static CALCULATOR: Calculator = Calculator {
    summary: "Monsters ranked by the EXP that each attack, or each second of attacking, earns you.",
    fields: super::FIELDS,
    examples: &[
        Example {
            name: "Level 50 Fighter",
            keys: "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&booster=20&skill=1001004\
                   &hp=2600&wdef=280&mdef=50",
        },
        Example {
            name: "Cleric with Heal",
            keys: "job=230&level=55&weapon=wand&int=250&luk=58&magic=340&magic_guard=20&invincible=20&skill=2301002\
                   &targets=3&hp=900",
        },
        Example {
            name: "Night Lord",
            keys: "job=412&level=130&weapon=claw&speed=4&dex=120&luk=640&atk=120&weapon_mastery=20&critical=30\
                   &shadow_partner=30&booster=20&nimble_body=20&skill=4121007&hp=3800&wdef=380&mdef=120\
                   &list.min_level=90&list.group=open",
        },
    ],
    shares_inputs: true,
    own_target: Some(monster::OWN_MONSTER),
    ..Calculator::new("maple/training", &super::GAME, "Training", |inputs| Box::new(Training::new(inputs)))
};

const LIST: &str = "Monsters";

/// The inputs, less all that the other pages say about one monster or one fight.
struct Training(Inputs);

impl Training {
    fn new(inputs: &Inputs) -> Self {
        let mut inputs = inputs.clone();
        let of_one_fight = [monster::FIELDS, monster::NUMBERS, defence::fields::OF_ONE_MONSTER];
        // Stunning monsters is a way of fighting, and has a place on this page.
        for field in of_one_fight.concat().into_iter().filter(|&field| *field != monster::STUNNED) {
            inputs.set(field, None);
        }
        Self(inputs)
    }
}

impl Calculation for Training {
    fn figure(&self, _: &Figure) -> Answer {
        Answer::Irrelevant
    }

    fn report(&self) -> Report {
        let (inputs, fight) = (&self.0, attack::fight(&self.0));
        let mut notices = (damage::CALCULATOR.start)(inputs).report().notices;
        notices.retain(|notice| notice.is_warning);
        match maple::resolve(&fight) {
            Err(why @ NoDamage::UnknownRule(_)) => notices.push(Notice::warning(why.to_string())),
            _ if fight.period().is_none() => notices.push(Notice::info(
                "Nobody has timed this skill, so the list goes by EXP per attack. You can type a time under “Your \
                 server's numbers”.",
            )),
            _ => {}
        }
        notices.push(Notice::info(
            "This list knows nothing of maps and spawns, or of time spent walking. It counts one monster at a time, \
             and some that it lists are rare or appear only in events.",
        ));
        Report { notices, sections: vec![Section::later(LIST)], ..Report::default() }
    }

    fn long_job(&self, request: Request) -> Option<Box<dyn Job>> {
        Some(Box::new(ranking::Ranking::new(&self.0, &request.own_targets)))
    }
}
