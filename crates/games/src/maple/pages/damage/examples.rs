//! The examples and the one-click goals.

use endroll_model::field::{FieldSpec, Inputs};
use endroll_model::figure::Goal;
use endroll_model::page::{Example, Question};

use super::figures;
use crate::maple::character::attack::{is_magic, is_weapon_attack};
use crate::maple::character::totals;
use crate::maple::target::{self, WITHIN};

pub(super) static EXAMPLES: &[Example] = &[
    // All of it follows the job and the level, so a newcomer can make it their own in two picks.
    Example { name: "Fighter 50", keys: "guess=1&job=110&level=50&monster=5130104&within=4" },
    Example {
        name: "A typed stat window",
        keys: "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&booster=20&skill=1001004\
               &monster=5130104&within=4",
    },
    Example {
        name: "Hero with Combo Attack",
        keys: "job=112&level=150&weapon=sword-2h&str=800&dex=110&atk=160&weapon_mastery=20&combo=30&adv_combo=30\
               &booster=20&skill=1121008&orbs=10&monster=8190004&within=2",
    },
    Example {
        name: "Blizzard on Skeles",
        keys: "job=222&level=150&weapon=wand&int=950&magic=1250&amplification=30&spell_booster=20&skill=2221007\
               &elemental_weapon=125&monster=8190004",
    },
    Example {
        name: "Iron Arrow",
        keys: "job=320&level=55&weapon=crossbow&str=55&dex=240&atk=78&weapon_mastery=20&critical=20&booster=20\
               &skill=3201005&targets=6&monster=5130107&within=6",
    },
    Example {
        name: "Night Lord on Horntail",
        keys: "job=412&level=160&weapon=claw&speed=4&dex=130&luk=850&atk=140&weapon_mastery=20&critical=30\
               &shadow_partner=30&booster=20&nimble_body=20&sharp_eyes=30&skill=4121007&monster=8810002&within=6500",
    },
    Example {
        name: "Level 50 against level 100",
        keys: "rules=thread&job=110&level=50&weapon=sword-2h&acc=600&base_min=6000&base_max=6000&monster=9400013\
               &monster.wdef=800&within=27",
    },
];

pub(super) static QUESTIONS: &[Question] = &[
    Question::new("Accuracy to never miss", &totals::ACC.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0))
        .when(aims),
    Question::new("DEX to never miss", &totals::DEX.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)).when(aims),
    Question::new("INT to never miss", &totals::INT.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0))
        .when(aims_magic),
    always_kills(&totals::ATK.spec, "ATK to always kill in 1, if none miss", 1.0).when(by_attack),
    always_kills(&totals::ATK.spec, "ATK to always kill in 2, if none miss", 2.0).when(by_attack),
    always_kills(&totals::ATK.spec, "ATK to always kill in 3, if none miss", 3.0).when(by_attack),
    likely_kills(&totals::ATK.spec, "ATK for a 90% kill in 1").setting(|| vec![WITHIN.to(1)]).when(by_attack),
    likely_kills(&totals::ATK.spec, "ATK for a 90% kill in 2").setting(|| vec![WITHIN.to(2)]).when(by_attack),
    likely_kills(&totals::ATK.spec, "ATK for a 90% kill in 3").setting(|| vec![WITHIN.to(3)]).when(by_attack),
    always_kills(&totals::MAGIC.spec, "Magic to always kill in 1, if none miss", 1.0).when(by_magic),
    always_kills(&totals::MAGIC.spec, "Magic to always kill in 2, if none miss", 2.0).when(by_magic),
    always_kills(&totals::MAGIC.spec, "Magic to always kill in 3, if none miss", 3.0).when(by_magic),
    likely_kills(&totals::MAGIC.spec, "Magic for a 90% kill in 1").setting(|| vec![WITHIN.to(1)]).when(by_magic),
    likely_kills(&totals::MAGIC.spec, "Magic for a 90% kill in 2").setting(|| vec![WITHIN.to(2)]).when(by_magic),
    likely_kills(&totals::MAGIC.spec, "Magic for a 90% kill in 3").setting(|| vec![WITHIN.to(3)]).when(by_magic),
];

const fn always_kills(solve: &'static FieldSpec, label: &'static str, attacks: f64) -> Question {
    Question::new(label, solve, &figures::ATTACKS_MOST.spec, Goal::AtMost(attacks))
}

const fn likely_kills(solve: &'static FieldSpec, label: &'static str) -> Question {
    Question::new(label, solve, &figures::KILL_CHANCE.spec, Goal::AtLeast(0.9))
}

fn by_attack(inputs: &Inputs) -> bool {
    is_weapon_attack(inputs) && target::hp(inputs).is_ok()
}

fn by_magic(inputs: &Inputs) -> bool {
    is_magic(inputs) && target::hp(inputs).is_ok()
}

fn aims(inputs: &Inputs) -> bool {
    totals::ACC.is_relevant(inputs) && inputs.is_on(&target::AVOID)
}

fn aims_magic(inputs: &Inputs) -> bool {
    is_magic(inputs) && inputs.is_on(&target::AVOID)
}
