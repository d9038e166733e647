//! `#/maple/defence`: what one monster does to the character.

pub mod fields;
pub mod figures;
mod report;

use std::cell::OnceCell;

use endroll_formulas::maple::{Defender, Monster, MonsterAttack, Taken};
use endroll_formulas::odds::Kill;
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::{Inputs, Needs, Value};
use endroll_model::figure::Goal;
use endroll_model::layout::Part::{Fields, Fold, Hidden, Levels, Search, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;
use endroll_model::specs;

use crate::maple::character::{JOB, LEVEL, character, passives, totals};
use crate::maple::{GAME, target};

pub static PAGE: Page = Page {
    question: "Will I survive it?",
    summary: "What a monster's touch and spells do to you, how often you dodge, and the HP that always survives a hit.",
    examples: &[
        Example { name: "Fighter 50", keys: "guess=1&job=110&level=50&monster=5130104" },
        Example {
            name: "A typed stat window",
            keys: "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&booster=20&skill=1001004\
                   &hp=2600&wdef=280&mdef=50&monster=5130104",
        },
        Example {
            name: "Night Lord and Skelosaurus",
            keys: "job=412&level=130&weapon=claw&speed=4&dex=120&luk=640&atk=120&weapon_mastery=20&critical=30\
                   &nimble_body=20&shadow_shifter=30&skill=4121007&hp=3800&wdef=380&mdef=120&monster=8190004",
        },
        Example {
            name: "Priest with Magic Guard",
            keys: "job=231&level=90&weapon=wand&int=420&luk=93&magic=560&magic_guard=20&invincible=20&skill=2311004\
                   &hp=1400&wdef=250&mdef=620&monster=9400013",
        },
    ],
    questions: &[
        Question::new("HP to survive 2 hits", &totals::HP.spec, &figures::HITS_SURVIVED.spec, Goal::AtLeast(2.0)),
        Question::new("HP to survive 3 hits", &totals::HP.spec, &figures::HITS_SURVIVED.spec, Goal::AtLeast(3.0)),
        Question::new(
            "Weapon defense to take 1 from a touch",
            &totals::WDEF.spec,
            &figures::TAKEN_MAX.spec,
            Goal::AtMost(1.0),
        )
        .when(|inputs| inputs.is_on(&target::WATK))
        .setting(|| vec![fields::HIT_BY.to(Value::of(MonsterAttack::Touch))]),
        Question::new(
            "Avoidability to dodge half",
            &totals::AVOID.spec,
            &figures::DODGE_CHANCE.spec,
            Goal::AtLeast(0.5),
        ),
    ],
    layout: Layout::beside(&[
        Group {
            title: "Target",
            parts: &[
                Search(&target::MONSTER.spec),
                Wide(&target::BUFFED.spec),
                Wide(&fields::RESISTS_SPELL.spec),
                Fold("One kind of attack", &[Fields(specs![fields::HIT_BY, fields::ATTACK])]),
                Fold(
                    "Its numbers",
                    &[
                        Fields(specs![target::NAME, target::LEVEL]),
                        Fields(target::ATTACKS),
                        Fields(specs![target::HP, target::AVOID, target::FIXED_DAMAGE, target::BOSS]),
                    ],
                ),
                Hidden(target::NUMBERS),
            ],
        },
        Group {
            title: "You",
            parts: &[
                Fields(specs![JOB, LEVEL]),
                Fields(totals::DEFENSE),
                Fold(
                    "Defensive skills",
                    &[Levels(passives::DEFENSIVE), Levels(specs![passives::THREATEN, passives::DISORDER])],
                ),
            ],
        },
    ]),
    ..Page::new("maple/defence", &GAME, "Defense", PageKind::Calculator(&figures::ALL))
};

pub struct DamageTaken {
    inputs: Inputs,
    defender: Defender,
    monster: Monster,
    hp: Result<u32, Needs>,
    /// The attack that the figures are for, if the monster has it.
    taken: Option<Taken>,
    /// Whether the chosen attack leaves 1 HP, in place of dealing damage.
    is_deadly: bool,
    death: OnceCell<Kill>,
}

impl DamageTaken {
    /// A typed monster with no accuracy would look easy to dodge.
    fn dodge_chance(&self, taken: &Taken) -> Result<f64, Needs> {
        let is_known = self.inputs.typed(&target::MONSTER).is_some() || self.inputs.typed(&target::ACCURACY).is_some();
        if is_known {
            Ok(taken.dodge_chance)
        } else {
            Err(self.inputs.needs(&target::ACCURACY, "Type the monster's accuracy."))
        }
    }

    /// How many attacks the character's HP lasts.
    fn death(&self, taken: &Taken) -> Result<&Kill, Needs> {
        let hp = self.dodge_chance(taken).and(self.hp.clone())?;
        Ok(self.death.get_or_init(|| taken.attacks_to_die(hp)))
    }
}

impl Calculation for DamageTaken {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let (mut defender, monster) = (character(inputs).defender(), target::monster(inputs));
        if inputs.typed(&target::MONSTER).is_none() && monster.moves().is_empty() {
            return Err(Needs {
                request: "Pick a monster, or type its attack.".to_owned(),
                ..target::needs_monster(inputs)
            });
        }
        defender.resists_spell = inputs.is_on(&fields::RESISTS_SPELL);
        let numbered =
            inputs.get(&fields::ATTACK).map(|number| monster.moves().into_iter().find(|it| it.number == Some(number)));
        let taken = match (numbered, inputs.get(&fields::HIT_BY)) {
            (Some(used), _) => used.and_then(|used| defender.hit_by_move(&monster, &used)),
            (None, Some(kind)) => defender.hit_by(&monster, kind),
            (None, None) => defender.strongest_hit_by(&monster),
        };
        let is_deadly = numbered.flatten().is_some_and(|used| used.deadly);
        let hp = totals::hp(inputs);
        Ok(Self { inputs: inputs.clone(), defender, monster, hp, taken, is_deadly, death: OnceCell::new() })
    }

    fn report(&self) -> Report {
        report::quick(self)
    }

    fn slow_report(&self) -> Report {
        report::slow(self)
    }

    fn damage(&self) -> Option<Damage> {
        let taken = self.taken.as_ref()?;
        Some(Damage::new("HP lost", taken.dist(), 1.0 - self.dodge_chance(taken).unwrap_or(0.0)))
    }
}
