//! `#/gemstone/warding`: CS against TD.

pub mod figures;
mod report;

use endroll_formulas::gemstone::advice::Method;
use endroll_formulas::gemstone::warding::{self, Cva, Outcome};
use endroll_formulas::gemstone::{Adventurer, Foe};
use endroll_model::calculation::Calculation;
use endroll_model::field::{Field, Inputs, Needs, Role, TotalShift};
use endroll_model::figure::Goal;
use endroll_model::layout::Part::{Die, Fields, Fold, Note, Search};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;
use endroll_model::specs;

use super::common::cases::Cases;
use super::common::roll::{BONUS, DIE, ROLL};
use crate::gemstone::GAME;
use crate::gemstone::character::{CIRCLE, CIRCLE_RANKS, CS, LEVEL, METHOD, SPHERE, TD, adventurer, foe};
use crate::gemstone::target::{
    self, CREATURE, ELEMENTAL_TD, MAGIC_ARMOR, SPIRITUAL_TD, TARGET_ASG, TARGET_AURA, TARGET_DISCIPLINE, TARGET_LEVEL,
    TARGET_WISDOM, TD_BONUS,
};

pub static PAGE: Page = Page {
    question: "Will my spell land?",
    summary: "CS against TD: the chance that a spell lands, and by what margin.",
    suits: |inputs| inputs.get(&METHOD) == Method::Spell,
    examples: &[
        Example {
            name: "The wiki's sorcerer",
            keys: "td=255&sphere=sorcerer&level=60&circle_ranks=80&second_ranks=30&third_ranks=20&aur_bonus=30&wis_bonus=25\
                   &target_asg=8",
        },
        Example { name: "A close call", keys: "cs=450&td=441&cva=4&roll=88" },
        Example {
            name: "Warding off a wizard",
            keys: "cs=215&sphere=elemental&target_asg=16&magic_armor=1&target_level=40&target_aur_bonus=15&elemental_td=30\
                   &spiritual_td=15",
        },
    ],
    questions: &[
        Question::new("CS to land all but fumbles", &CS.spec, &figures::HIT_CHANCE.spec, ALL_BUT_FUMBLES)
            .when(|inputs| inputs.get(&DIE) == 100),
        Question::new("CS to land 95%", &CS.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(0.95)),
        Question::new("Ranks to land all but fumbles", &CIRCLE_RANKS.spec, &figures::HIT_CHANCE.spec, ALL_BUT_FUMBLES)
            .when(|inputs| inputs.is_on(&LEVEL) && inputs.get(&DIE) == 100),
        Question::new("TD to always ward", &TD.spec, &figures::HIT_CHANCE.spec, Goal::AtMost(0.0)),
    ],
    layout: Layout::beside(&[
        Group {
            title: "Target",
            parts: &[
                Search(&CREATURE.spec),
                Fields(specs![TD, CVA, TARGET_ASG, MAGIC_ARMOR]),
                Fold(
                    "Build its TD from level and spells",
                    &[
                        Note(
                            "These count while the TD box is left alone. They add to a creature's own TD, unless you type a level.",
                        ),
                        Fields(specs![
                            TARGET_LEVEL,
                            TARGET_AURA,
                            TARGET_WISDOM,
                            TARGET_DISCIPLINE,
                            ELEMENTAL_TD,
                            SPIRITUAL_TD,
                            TD_BONUS
                        ]),
                    ],
                ),
            ],
        },
        Group {
            title: "Your spell",
            parts: &[
                Fields(specs![CS, CIRCLE, SPHERE]),
                Die(&ROLL.spec, Some(&DIE.spec)),
                Fold("Unusual rolls", &[Fields(specs![DIE, BONUS])]),
            ],
        },
    ]),
    ..Page::new("gemstone/warding", &GAME, "Warding", PageKind::Calculator(&figures::ALL))
};

/// On a d100.
const ALL_BUT_FUMBLES: Goal = Goal::AtLeast(0.99);

pub static CVA: Field<Option<i32>> = Field::whole("cva", "CvA", -999, 999)
    .help("Cast versus armor. The target's armor fills it in.")
    .auto(|inputs| Some(listed_cva(inputs)?.into()))
    .total(TotalShift::By(cva_shift))
    .role(Role::Given)
    .cleared_by(specs![CREATURE]);

pub struct Spell {
    inputs: Inputs,
    adventurer: Adventurer,
    foe: Foe,
    cast: Cases<Outcome>,
}

impl Calculation for Spell {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let (adventurer, foe, cva) = (adventurer(inputs), foe(inputs), inputs.get(&CVA));
        let in_armor = |armor| {
            let mut cast = adventurer.cast(&foe, armor)?.with_die(inputs.get(&DIE)).with_bonus(inputs.get(&BONUS));
            cast.cva = cva.map_or(cast.cva, Cva);
            Ok(warding::resolve(&cast))
        };
        // With the CvA known, the armor plays no further part.
        let armors = foe.armor_ends().into_iter().take(if cva.is_some() { 1 } else { usize::MAX });
        let cast = Cases::new(inputs, armors.map(in_armor));
        Ok(Self { inputs: inputs.clone(), adventurer, foe, cast })
    }

    fn report(&self) -> Report {
        report::report(self)
    }
}

fn listed_cva(inputs: &Inputs) -> Option<i64> {
    let foe = foe(inputs);
    let first = foe.cva(*foe.armors.first()?);
    foe.armors.iter().all(|&armor| foe.cva(armor) == first).then_some(first)
}

/// A CvA that was seen with no armor named has no remainder to keep: an armor's own figure replaces it.
fn cva_shift(before: &Inputs, after: &Inputs) -> f64 {
    let listed = listed_cva(before).filter(|_| !target::first_names_armor(before, after));
    let old = listed.or(before.get(&CVA).map(i64::from));
    listed_cva(after).zip(old).map_or(0.0, |(new, old)| (new - old) as f64)
}
