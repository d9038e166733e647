//! `#/maple/training`: every monster, ranked by the EXP that it gives this character.

pub mod fields;
mod layout;
mod ranking;

use endroll_formulas::maple;
use endroll_model::field::{Changes, FieldSpec, Inputs};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Notice, Report};

use super::{attack, damage, defence, monster};

pub static PAGE: Page = Page {
    summary: "Monsters ranked by the EXP that each attack, or each second of attacking, earns you.",
    fields: super::FIELDS,
    rows: super::ROWS,
    examples: &[
        Example {
            name: "Level 50 Fighter",
            keys: "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&booster=20&skill=1001004\
                   &hp=2600&wdef=280&mdef=50&list.spawning=1",
        },
        Example {
            name: "Cleric with Heal",
            keys: "job=230&level=55&weapon=wand&int=250&luk=58&magic=340&magic_guard=20&invincible=20&skill=2301002\
                   &targets=3&hp=900&list.spawning=1",
        },
        Example {
            name: "Night Lord",
            keys: "job=412&level=130&weapon=claw&speed=4&dex=120&luk=640&atk=120&weapon_mastery=20&critical=30\
                   &shadow_partner=30&booster=20&nimble_body=20&skill=4121007&hp=3800&wdef=380&mdef=120\
                   &list.min_level=90&list.group=open&list.spawning=1",
        },
    ],
    question: "Which monsters give the most EXP?",
    blank: || vec![fields::SPAWNING.to(true)],
    layout: layout::LAYOUT,
    ..Page::new(
        "maple/training",
        &super::GAME,
        "Training",
        PageKind::List(List {
            report: |inputs| Ok(report(inputs)),
            job: |it| Box::new(ranking::Ranking::new(&character_alone(&it.inputs), &it.own_targets)),
            figures: &endroll_model::calculation::NO_FIGURES,
        }),
    )
};

const LIST: &str = "Monsters";

/// The inputs, less all that the other pages say about one monster or one fight.
pub(super) fn character_alone(inputs: &Inputs) -> Inputs {
    let of_one_fight = [monster::FIELDS, monster::NUMBERS, defence::fields::OF_ONE_MONSTER].concat();
    // Stunning monsters is a way of fighting, and has a place on this page.
    let cleared = of_one_fight.into_iter().filter(|&field| *field != monster::STUNNED.spec);
    inputs.with_all(&cleared.map(FieldSpec::cleared).collect::<Changes>())
}

/// What the damage page says about this character and skill, whatever the monster.
pub(super) fn attack_notices(inputs: &Inputs) -> Vec<Notice> {
    let inputs = character_alone(inputs);
    let fight = attack::fight(&inputs);
    let mut warnings = damage::PAGE.evaluate(&inputs).warnings();
    if let Some(why) = maple::resolve(&fight).err().filter(|why| why.is_unknown()) {
        warnings.push(Notice::warning(why.to_string()));
    }
    warnings.into_iter().chain(fight.remarks().into_iter().map(Notice::info)).collect()
}

fn report(inputs: &Inputs) -> Report {
    let mut notices = attack_notices(inputs);
    if attack::fight(inputs).period().is_none() {
        notices.push(Notice::info(
            "Nobody has timed this skill, so the list goes by EXP per attack. You can type a time under “Your \
             server's numbers”.",
        ));
    }
    notices.push(Notice::info("This list counts one monster at a time. Maps counts spawns, crowds and walking too."));
    Report { notices, ..Report::default() }
}
