//! Turns what the rules cannot do without into a request at its field.

use endroll_formulas::gemstone::warding::Sphere;
use endroll_formulas::gemstone::weapon::WeaponKind;
use endroll_formulas::gemstone::{Against, Defense, Need, NoFight};
use endroll_formulas::odds::chain::Unsolved;
use endroll_model::field::{FieldSpec, Inputs, Needs};
use endroll_model::figure::Answer;
use endroll_model::format::capitalized;

use super::*;
use crate::gemstone::target::{self, CREATURE, TARGET_AS, TARGET_HP, UDF};

pub(in crate::gemstone) const NO_HIT: &str = "No hit";

pub(in crate::gemstone) fn ask(inputs: &Inputs, need: Need) -> Needs {
    let is_thrown = inputs.get(&WEAPON).is_some_and(|weapon| weapon.kind == WeaponKind::Thrown);
    let (field, request): (&'static FieldSpec, &str) = match need {
        Need::Level => (&LEVEL, "Type your level."),
        Need::Weapon => (&WEAPON, "Pick your weapon or bolt."),
        Need::DamageType => (&DAMAGE_TYPE, "Pick a damage type to get the critical's damage and effects."),
        Need::AttackStrength if is_thrown => (&AS, "Type your AS: no formula is known for a thrown weapon."),
        Need::AttackStrength => (&AS, "Type your AS, or your ranks in this weapon's skill."),
        Need::LeftAttackStrength => (&LEFT_AS, "Type your left hand's AS."),
        Need::LeftChance => (&LEFT_CHANCE, "Type how often your left hand swings, or your Two Weapon ranks."),
        Need::LeftPounds => (&LEFT_POUNDS, "Type what your second weapon weighs."),
        Need::Roundtime => (&ROUNDTIME, "Type your roundtime: no source gives it for this attack."),
        Need::MstrikeRoundtime => (&MSTRIKE_ROUNDTIME, "Type this mstrike's roundtime: no source gives it."),
        Need::AimChance => (&AIM_CHANCE, "Type how often your aim is true: no formula is known for this weapon."),
        Need::Uaf => (&UAF, "Type your UAF, or your Brawling ranks."),
        Need::CastingStrength if circle(inputs).sphere() == Sphere::Mental => {
            (&CS, "Type your CS: nobody has published which stat adds to it for mental spells.")
        }
        Need::CastingStrength => (&CS, "Type your CS, or your level and spell ranks."),
        Need::OwnDs if adventurer(inputs).defense_parts(Against::Melee).parry.is_none() => {
            (&MY_DS, "Type your DS: no formula is known for the parry of what you hold.")
        }
        Need::OwnDs => (&MY_DS, "Type your DS, or your Dodging and Shield Use ranks."),
        Need::OwnBoltDs => (&MY_BOLT_DS, "Type your bolt DS, or your Dodging and Shield Use ranks."),
        Need::OwnTd => (&MY_TD, "Type your TD, or your level with your Aura and Wisdom bonuses."),
        Need::Defense(Defense::Udf) => return of_target(inputs, &UDF, need),
        Need::Defense(Defense::Td(_)) => return of_target(inputs, &TD, need),
        Need::Defense(_) => return of_target(inputs, &DS, need),
        Need::Health => return of_target(inputs, &TARGET_HP, need),
        Need::FoesAttack => return of_target(inputs, &TARGET_AS, need),
    };
    Needs { name: need.to_string(), ..inputs.needs(field, request) }
}

/// What a figure reads while there is no fight.
pub(in crate::gemstone) fn why_not(inputs: &Inputs, cause: NoFight) -> Answer {
    match cause {
        NoFight::Needs(need) => Answer::Needs(ask(inputs, need)),
        NoFight::Impossible(_) => Answer::missing("Not possible"),
        NoFight::ImmuneToFire => Answer::missing("Immune to fire"),
        NoFight::Unsolved(Unsolved::CannotHit) => Answer::missing(NO_HIT),
        NoFight::Unsolved(_) => Answer::missing("Out of range"),
    }
}

fn of_target(inputs: &Inputs, field: &'static FieldSpec, need: Need) -> Needs {
    let name = need.to_string();
    let request = match (inputs.get(&CREATURE), name.strip_prefix("its ").unwrap_or(&name)) {
        (Some(_), number) => format!("{}'s {number} is unknown: type it.", capitalized(&target::called(inputs))),
        (None, _) if need == Need::Health => "Pick a creature, or type its health, to get the time to kill.".to_owned(),
        (None, number) => format!("Pick a creature, or type the target's {number}."),
    };
    Needs { name, ..inputs.needs(field, request) }
}
