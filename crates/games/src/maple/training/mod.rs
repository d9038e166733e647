//! `#/maple/training`: every monster, ranked by the EXP that it gives this character.

pub mod fields;
mod layout;
mod ranking;

use endroll_formulas::maple::{self, NoDamage};
use endroll_model::field::{Changes, FieldSpec, Inputs};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Notice, Report};

use super::{attack, damage, defence, monster};

pub static PAGE: Page = Page {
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
    question: "Which monsters give the most EXP?",
    own_target: Some(monster::OWN_MONSTER),
    layout: layout::LAYOUT,
    ..Page::new(
        "maple/training",
        &super::GAME,
        "Training",
        PageKind::List(List {
            report,
            job: |inputs, own_monsters| Box::new(ranking::Ranking::new(&character_alone(inputs), own_monsters)),
            figures: &[],
        }),
    )
};

const LIST: &str = "Monsters";

/// The inputs, less all that the other pages say about one monster or one fight.
fn character_alone(inputs: &Inputs) -> Inputs {
    let of_one_fight = [monster::FIELDS, monster::NUMBERS, defence::fields::OF_ONE_MONSTER].concat();
    // Stunning monsters is a way of fighting, and has a place on this page.
    let cleared = of_one_fight.into_iter().filter(|&field| *field != monster::STUNNED.spec);
    inputs.with_all(&cleared.map(FieldSpec::cleared).collect::<Changes>())
}

fn report(inputs: &Inputs) -> Report {
    let inputs = character_alone(inputs);
    let fight = attack::fight(&inputs);
    let mut notices = damage::PAGE.quick_report(&inputs).notices;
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
    Report { notices, ..Report::default() }
}
