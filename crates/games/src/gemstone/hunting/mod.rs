//! `#/gemstone/hunting`: the creatures near a character's level, by what they give and what they risk.

mod danger;
pub mod fields;
mod layout;
mod prey;
mod ranking;

use fields::Method;

use endroll_model::field::Inputs;
use endroll_model::job::Job;
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Notice, Report};

use super::{character, unarmed, warding, weapon};

pub static PAGE: Page = Page {
    short_title: "Hunting",
    question: "What should I hunt?",
    summary: "Creatures near your level: how fast you kill each, the experience, and what it does to you.",
    blank: || vec![unarmed::fields::current_rules()],
    fields: fields::ALL,
    examples: &[
        Example {
            name: "Level 30 monk",
            keys: "level=30&rules=current&brawling=64&maneuvers=32&str_bonus=15&agi_bonus=20&glove_enchant=20\
                   &boot_enchant=20&uaf_bonus=25&asg=2&my_ds=210&my_bolt_ds=200&my_td=120",
        },
        Example {
            name: "Warrior from the Landing",
            keys: "level=20&weapon=broadsword&weapon_ranks=44&maneuvers=22&str_bonus=20&enchant=20&asg=12&my_ds=140\
                   &my_td=65&town=wehnimers-landing",
        },
        Example {
            name: "Level 60 sorcerer",
            keys: "level=60&cs=300&circle=sorcerer&asg=6&my_ds=330&my_bolt_ds=340&my_td=270",
        },
    ],
    layout: layout::LAYOUT,
    ..Page::new(
        "gemstone/hunting",
        &super::GAME,
        "What to hunt",
        PageKind::List(List {
            report: |inputs| Ok(report(inputs)),
            job: |it| job(&it.inputs, &it.own_targets),
            figures: &endroll_model::calculation::NO_FIGURES,
        }),
    )
};

/// Asks for what the list cannot do without.
fn request(inputs: &Inputs) -> Option<&'static str> {
    match inputs.get(&fields::METHOD) {
        _ if inputs.get(&character::LEVEL) == 0 && inputs.typed(&character::LEVEL).is_none() => {
            Some("Type your level.")
        }
        Method::Unarmed if inputs.get(&unarmed::fields::UAF) == 0 => Some("Type your UAF under “Unarmed”."),
        Method::Weapon if inputs.get(&weapon::fields::AS) == 0 || weapon::fields::lacks_as(inputs) => {
            Some("Type your AS under “Weapon”.")
        }
        Method::Weapon if inputs.get(&weapon::fields::WEAPON).is_none() => Some("Pick your weapon under “Weapon”."),
        Method::Spell
            if inputs.get(&warding::fields::CIRCLE_RANKS) == 0 && inputs.typed(&warding::fields::CS).is_none() =>
        {
            Some("Type your CS under “Warding spell”.")
        }
        Method::Unarmed | Method::Weapon | Method::Spell => None,
    }
}

fn job(inputs: &Inputs, own_targets: &[Inputs]) -> Box<dyn Job> {
    match request(inputs) {
        Some(_) => Box::new(Report::default()),
        None => Box::new(ranking::Ranking::new(inputs, own_targets)),
    }
}

fn report(inputs: &Inputs) -> Report {
    if let Some(request) = request(inputs) {
        return Report { verdict: request.to_owned(), ..Report::default() };
    }
    let lacks_defenses = inputs.get(&fields::MY_DS).is_none() || inputs.get(&fields::MY_TD).is_none();
    let tier = inputs.typed(&unarmed::fields::TIER).filter(|_| inputs.get(&fields::METHOD) == Method::Unarmed);
    let notices = [
        tier.map(|tier| {
            let tier = tier.link_text();
            Notice::warning(format!(
                "Each fight starts at {tier} positioning here. A new foe usually starts at decent."
            ))
        }),
        lacks_defenses.then(|| Notice::info("Type your DS and TD to see what each creature does to you.")),
        Some(Notice::warning(
            "These are estimates from players' observations, for unaimed blows. Maneuvers are named but not counted, though they can kill you.",
        )),
    ];
    Report { notices: notices.into_iter().flatten().collect(), ..Report::default() }
}
