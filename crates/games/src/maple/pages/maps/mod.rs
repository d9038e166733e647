//! `#/maple/maps`: every hunting ground, ranked by the EXP that this character earns there in an hour.

mod figures;
mod report;

use endroll_formulas::maple::HuntingMap;
use endroll_formulas::maple::training::{self, Rater};
use endroll_model::field::{Field, Role};
use endroll_model::job::{self, Context, Job};
use endroll_model::layout::Part::{Fields, Fold, Search};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use super::common::hunting::{self, HUNT, Hunter, YOU};

pub static PAGE: Page = Page {
    question: "Where should I train?",
    summary: "Maps ranked by your EXP an hour, each with your best skill for it.",
    examples: &[
        Example {
            name: "Level 50 Fighter",
            keys: "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&booster=20&skill=1001004\
                   &hp=2600&wdef=280&mdef=50",
        },
        Example {
            name: "Cleric with Heal",
            keys: "job=230&level=55&weapon=wand&int=250&luk=58&magic=340&magic_guard=20&invincible=20&skill=2301002\
                   &hp=900",
        },
        Example {
            name: "Night Lord selling leech",
            keys: "job=412&level=130&weapon=claw&speed=4&dex=120&luk=640&atk=120&weapon_mastery=20&critical=30\
                   &shadow_partner=30&booster=20&nimble_body=20&skill=4121007&hp=3800&wdef=380&mdef=120\
                   &holy_symbol=1&party_size=2&party_level=110&party_idle=1",
        },
    ],
    layout: Layout::beside(&[
        YOU,
        Group { title: "Map", parts: &[Search(&MAP.spec), Fold("Potions", &[Fields(specs![MP_PRICE])])] },
        HUNT,
    ]),
    ..Page::new(
        "maple/maps",
        &crate::maple::GAME,
        "Maps",
        PageKind::List(List { report: |_| Ok(Report::default()), job, figures: &figures::ALL }),
    )
};

pub static MAP: Field<Option<&HuntingMap>> = hunting::map_field("map", "Look at one map")
    .help("Find it by its name or its monsters. Left empty, it is your best map.")
    .of_target();
pub static MP_PRICE: Field<f64> = Field::decimal("mp.price", "Mesos for 1 MP", 0.0, 1_000.0, 2)
    .help("A Blue Potion gives 100 MP for 200 mesos.")
    .default(2.0)
    .role(Role::View);

fn job(context: &Context) -> Box<dyn Job> {
    let hunter = Hunter::new(context);
    let rater = Rater::new(hunter.trainee_for_maps(), hunting::hunt(&hunter.inputs));
    if let Err(needs) = hunter.check_attacks() {
        return Box::new(report::waiting(&hunter, rater, needs));
    }
    job::collect(rater.clone().into_rates(), move |rates| {
        let picked = hunter.inputs.get(&MAP).and_then(|map| rates.iter().find(|rate| rate.map.id == map.id));
        report::of(&hunter, &rater, &training::rank(rates.iter().cloned()), picked)
    })
}
