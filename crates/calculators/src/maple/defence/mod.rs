//! `#/maple/defence`: what one monster does to the character.

pub mod fields;
mod report;

use std::cell::OnceCell;

use endroll_formulas::Named;
use endroll_formulas::maple::{Defender, Monster, MonsterAttack, Taken};
use endroll_formulas::odds::Kill;

use super::monster;
use crate::calculator::{Calculation, Calculator, Damage, Example, Question};
use crate::figure::{Answer, Figure, Unit};
use crate::inputs::Inputs;
use crate::report::Report;

pub static CALCULATOR: Calculator = Calculator {
    summary: "What a monster's touch and spells do to you, how often you dodge, and the HP that always survives a hit.",
    fields: super::FIELDS,
    uses: fields::is_used,
    figures: &[
        &cost("taken_mean", "Mean of a hit"),
        &cost("taken_min", "Least damage taken").up_to(&TAKEN_MAX, "Damage taken").headline(),
        &TAKEN_MAX,
        &Figure::new("dodge_chance", "Chance to dodge", Unit::Chance).headline(),
        &Figure::new("hits_survived", "Hits always survived", Unit::Number).headline(),
        &cost("safe_hp", "HP that survives a hit").headline(),
        &cost("safe_hp_hyper_body", "HP to have before Hyper Body"),
        &Figure::new("survive_chance", "Chance to survive one hit", Unit::Chance),
        &Figure::new("survived_mean", "Mean attacks survived, with dodges", Unit::Number).slow(),
        &cost("mp_max", "Most MP for Magic Guard"),
        &cost("mesos_max", "Most mesos for Meso Guard"),
        &Figure::new("returned_max", "Most that Power Guard returns", Unit::Number),
    ],
    examples: &[
        Example {
            name: "Fighter and Hector",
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
        Question { label: "HP to survive 2 hits", keys: "solve=hp&figure=hits_survived&at_least=2", offered: |_| true },
        Question { label: "HP to survive 3 hits", keys: "solve=hp&figure=hits_survived&at_least=3", offered: |_| true },
        Question {
            label: "Weapon defence to take 1 from a touch",
            keys: "hit_by=touch&solve=wdef&figure=taken_max&at_most=1",
            offered: |inputs| inputs.is_on(&monster::WATK),
        },
        Question {
            label: "Avoidability to dodge half",
            keys: "solve=avoid&figure=dodge_chance&at_least=0.5",
            offered: |_| true,
        },
    ],
    shares_inputs: true,
    own_target: Some(monster::OWN_MONSTER),
    ..Calculator::new("maple/defence", &super::GAME, "Defence", |inputs| Box::new(Defence::new(inputs)))
};

static TAKEN_MAX: Figure = cost("taken_max", "Most damage taken");

const fn cost(name: &'static str, label: &'static str) -> Figure {
    Figure::new(name, label, Unit::Number).less_is_better()
}

struct Defence {
    inputs: Inputs,
    defender: Defender,
    monster: Monster,
    hp: Option<u32>,
    /// The attack that the figures are for, if the monster has it.
    taken: Option<Taken>,
    death: OnceCell<Kill>,
}

impl Defence {
    fn new(inputs: &Inputs) -> Self {
        let (defender, monster) = (fields::defender(inputs), monster::monster(inputs));
        let taken = match MonsterAttack::from_id(&inputs.word(&fields::HIT_BY)) {
            Some(attack) => defender.hit_by(&monster, attack),
            None => defender.strongest_hit_by(&monster),
        };
        let hp = inputs.optional(&fields::HP).map(|hp| hp as u32);
        Self { inputs: inputs.clone(), defender, monster, hp, taken, death: OnceCell::new() }
    }

    /// How many attacks the typed HP lasts.
    fn death(&self) -> Option<&Kill> {
        let (taken, hp) = self.taken.as_ref().zip(self.hp)?;
        Some(self.death.get_or_init(|| taken.attacks_to_die(hp)))
    }
}

impl Calculation for Defence {
    fn figure(&self, figure: &Figure) -> Answer {
        let Some(taken) = &self.taken else {
            let is_damage = matches!(figure.name, "taken_min" | "taken_max");
            return if is_damage { Answer::missing("No attack") } else { Answer::Irrelevant };
        };
        let if_any = |amount: i64| if amount > 0 { amount.into() } else { Answer::Irrelevant };
        match (figure.name, self.hp) {
            ("taken_min", _) => taken.range().0.into(),
            ("taken_max", _) => taken.range().1.into(),
            ("taken_mean", _) => taken.dist().mean().into(),
            ("dodge_chance", _) => taken.dodge_chance.into(),
            ("safe_hp", _) => f64::from(taken.safe_hp()).into(),
            ("safe_hp_hyper_body", _) => f64::from(self.defender.before_hyper_body(taken.safe_hp())).into(),
            ("mp_max", _) => if_any(taken.strongest.mp),
            ("mesos_max", _) => if_any(taken.strongest.mesos),
            ("returned_max", _) => if_any(taken.strongest.returned),
            ("hits_survived", hp) => Answer::or(hp.map(|hp| taken.hits_survived(hp).into()), "Type your HP"),
            ("survive_chance", Some(hp)) => taken.dist().chance_between(0, i64::from(hp) - 1).into(),
            // The attack that kills is not survived.
            ("survived_mean", _) => match self.death() {
                Some(Kill::Takes(odds)) => (odds.mean() - 1.0).max(0.0).into(),
                Some(Kill::TooLong { mean_at_least, mean_at_most }) => {
                    Answer::Between(mean_at_least - 1.0, mean_at_most - 1.0)
                }
                Some(Kill::Never(_)) => Answer::missing("All of them"),
                None => Answer::Irrelevant,
            },
            _ => Answer::Irrelevant,
        }
    }

    fn report(&self) -> Report {
        report::quick(self)
    }

    fn slow_report(&self) -> Report {
        report::slow(self)
    }

    fn damage(&self) -> Option<Damage> {
        let taken = self.taken.as_ref()?;
        Some(Damage { label: "HP lost", landed: taken.dist(), hit_chance: 1.0 - taken.dodge_chance })
    }
}
