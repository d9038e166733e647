//! `#/gemstone/hunting`: the creatures near a character's level, safest first.

mod fields;
mod list;

use endroll_formulas::gemstone::advice::Hunt;
use endroll_formulas::gemstone::{Creature, NoFight};
use endroll_model::field::{Change, Changes, Inputs, Needs};
use endroll_model::format::capitalized;
use endroll_model::job::{self, Context, Job};
use endroll_model::layout::Part::{Fields, Fold, Hidden, Search};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Notice, Report};
use endroll_model::specs;
use fields::{ABOVE, AREA, BELOW, RANK, TOWN};

use super::common::prey::{self, FOE_SECONDS};
use crate::gemstone::GAME;
use crate::gemstone::character::{
    AS, CS, FACTS, LEVEL, METHOD, MY_BOLT_DS, MY_DS, MY_TD, STANCE, UAF, WEAPON, ask, facts_of, foe,
};
use crate::gemstone::target::CREATURE;

pub static PAGE: Page = Page {
    short_title: "What to hunt",
    question: "Where is it safe to hunt?",
    summary: "Creatures near your level, by the damage that you take for a kill, with how fast you kill each.",
    examples: &[
        Example {
            name: "Level 30 monk",
            keys: "level=30&rules=current&brawling=64&maneuvers=32&dodging=93&str_bonus=15&dex_bonus=10&agi_bonus=20\
                   &int_bonus=5&aur_bonus=5&wis_bonus=10&glove_enchant=20&boot_enchant=20&asg=2&armor_enchant=20\
                   &ranks.minor-mental=20&spells=101,103,107,1204,1208,1209,1216,1220",
        },
        Example {
            name: "Warrior from the Landing",
            keys: "level=20&weapon=broadsword&edged_ranks=44&maneuvers=22&dodging=22&shield_ranks=44&armor_ranks=50\
                   &str_bonus=20&dex_bonus=10&agi_bonus=5&aur_bonus=0&wis_bonus=5&enchant=20&left=shield-large\
                   &shield_enchant=20&asg=14&armor_enchant=20&town=wehnimers-landing",
        },
        Example {
            name: "Level 40 wizard",
            keys: "level=40&weapon=minor-fire-906&spell_aiming=82&dex_bonus=25&agi_bonus=15&aur_bonus=25&wis_bonus=5\
                   &dodging=0&runestaff=1&enchant=20&magic_ranks=330&asg=6&armor_enchant=20&lore.fire=20&ranks.wizard=40\
                   &ranks.major-elemental=25&ranks.minor-elemental=35&spells=401,406,414,425,430,503,507,508,513,905,911,913",
        },
        Example {
            name: "Level 60 sorcerer",
            keys: "level=60&cs=300&circle=sorcerer&asg=6&my_ds=330&my_bolt_ds=340&my_td=270",
        },
    ],
    layout: Layout::beside(&[
        Group {
            title: "Where",
            parts: &[
                Fields(specs![TOWN, RANK]),
                Search(&AREA.spec),
                Fold("Levels, and how often they attack", &[Fields(specs![BELOW, ABOVE, FOE_SECONDS])]),
                // What the player has typed of their last target reaches its row.
                Hidden(specs![CREATURE]),
                Hidden(FACTS),
            ],
        },
        Group {
            title: "You",
            parts: &[
                Fields(specs![LEVEL, METHOD, STANCE, MY_DS, MY_BOLT_DS, MY_TD]),
                Fold("Your attack", &[Search(&WEAPON.spec), Fields(specs![UAF, AS, CS])]),
            ],
        },
    ]),
    ..Page::new(
        "gemstone/hunting",
        &GAME,
        "What to hunt",
        PageKind::List(List { report, job, figures: &list::FIGURES }),
    )
};

fn search(inputs: &Inputs) -> Hunt {
    let mut hunt = prey::hunt(inputs);
    (hunt.levels_below, hunt.levels_above) = (inputs.get(&BELOW), inputs.get(&ABOVE));
    (hunt.town, hunt.area) = (inputs.get(&TOWN), inputs.get(&AREA));
    hunt
}

fn report(inputs: &Inputs) -> Result<Report, Needs> {
    match search(inputs).prey().err() {
        Some(NoFight::Needs(need)) => Err(ask(inputs, need)),
        Some(cause) => {
            let notices = vec![Notice::illegal(format!("{}.", capitalized(&cause.to_string())))];
            Ok(Report { notices, ..Report::saying("The game does not allow this attack.") })
        }
        None => Ok(Report::default()),
    }
}

fn job(context: &Context) -> Box<dyn Job> {
    let known = Known::of(context);
    let mut hunt = search(&context.inputs);
    hunt.own_foes = known.facts.iter().map(|(creature, _)| foe(&known.facing(creature))).collect();
    match hunt.clone().prey() {
        Ok(prey) => job::collect(prey, move |rows| list::report(&known, &hunt, rows)),
        Err(_) => Box::new(Report::default()),
    }
}

/// The character, and what the player knows of some creatures better than the tables do.
struct Known {
    /// With no target.
    hunter: Inputs,
    facts: Vec<(&'static Creature, Changes)>,
}

impl Known {
    /// What is typed on the page wins over what was saved.
    fn of(context: &Context) -> Self {
        let inputs = &context.inputs;
        let mut facts: Vec<(&'static Creature, Changes)> = Vec::new();
        for (creature, typed) in context.own_targets.iter().chain([inputs]).filter_map(facts_of) {
            match facts.iter_mut().find(|(listed, _)| listed.id == creature.id) {
                Some((_, known)) => known.extend(typed),
                None => facts.push((creature, typed)),
            }
        }
        let of_target = inputs.all_typed().filter(|(field, _)| field.is_target());
        Self { hunter: inputs.with_all(&of_target.map(|(field, _)| field.cleared()).collect::<Changes>()), facts }
    }

    fn facts_of(&self, creature: &Creature) -> &[Change] {
        self.facts.iter().find(|(listed, _)| listed.id == creature.id).map_or(&[], |(_, facts)| facts)
    }

    /// The inputs of the fight with one creature.
    fn facing(&self, creature: &Creature) -> Inputs {
        self.hunter.with(&CREATURE, creature.id).with_all(self.facts_of(creature))
    }
}
