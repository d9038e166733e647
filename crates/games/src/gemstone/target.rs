//! The creature picker, which every attack shares.

use endroll_formulas::Named;
use endroll_formulas::gemstone::{ARMORS, Armor, CREATURES, Creature, Defense, Observed};
use endroll_formulas::odds::chain::MOST_HEALTH;
use endroll_model::field::{Choice, Feeds, Field, Inputs, Role, Value};
use endroll_model::format;
use endroll_model::specs;

use super::{unarmed, warding, weapon};

pub(super) const OBSERVATIONS: &str =
    "These are players' observations. A creature's defenses move with its stance, spells and wounds.";

pub static TARGET_ASG: Field<Armor> = Field::lookup("target_asg", "Armor", armor_choices, armor)
    .default_id("1")
    .owner("Target")
    .of_target()
    .role(Role::Given)
    .auto(|inputs| Some(Value::Word(creature(inputs)?.armor?.asg.to_string())))
    .unknown_when(asg_request)
    // The roll feels armor only through AvD or CvA, which say for themselves when they are unknown.
    .feeds(Feeds::AllBut(specs![
        weapon::figures::HIT_CHANCE,
        weapon::figures::LOWEST_ROLL,
        weapon::figures::ENDROLL,
        weapon::figures::ENDROLL_MIN,
        weapon::figures::ENDROLL_MAX,
        weapon::figures::AS,
        warding::figures::CS,
        warding::figures::TD
    ]))
    .cleared_by(specs![CREATURE]);

pub static TARGET_HP: Field<Option<u32>> = Field::whole("target_hp", "Health", 1, MOST_HEALTH as i64)
    .help("Its health when unhurt, up to 5,000. The time to kill needs it.")
    .owner("Target")
    .of_target()
    .step(10.0)
    .role(Role::Given)
    .auto(|inputs| Some(i64::from(creature(inputs)?.max_hp?).into()))
    .feeds(OF_FIGHT)
    .cleared_by(specs![CREATURE]);
pub static NON_CORPOREAL: Field<bool> = Field::switch("non_corporeal", "Non-corporeal")
    .help("A ghost or spirit, which criticals neither stun nor kill outright.")
    .auto(|inputs| Some(creature(inputs)?.non_corporeal.into()))
    .owner("Target")
    .of_target()
    .role(Role::Given)
    .cleared_by(specs![CREATURE]);
pub static CRIT_IMMUNE: Field<bool> = Field::switch("crit_immune", "Criticals cannot kill it")
    .help("True of golems and their like. Nobody has a full list.")
    .auto(|inputs| creature(inputs).map(|creature| (creature.crit_immune && !creature.non_corporeal).into()))
    .when(|inputs| !inputs.get(&NON_CORPOREAL))
    .owner("Target")
    .of_target()
    .role(Role::Given)
    .cleared_by(specs![CREATURE]);

/// What only the course of a fight depends on.
pub(super) static OF_FIGHT: Feeds = Feeds::Only(specs![
    unarmed::figures::SECONDS_MEAN,
    unarmed::figures::ATTACKS_MEAN,
    unarmed::figures::SECONDS_DEVIATION,
    unarmed::figures::CRIT_KILL_CHANCE,
    unarmed::figures::SECONDS_LOW,
    unarmed::figures::SECONDS_HIGH,
    unarmed::figures::ORDER_SECONDS,
    unarmed::figures::SECONDS_SAVED,
    weapon::figures::SECONDS_MEAN,
    weapon::figures::ATTACKS_MEAN,
    weapon::figures::SECONDS_DEVIATION,
    weapon::figures::CRIT_KILL_CHANCE
]);

pub static CREATURE: Field<Option<&'static Creature>> =
    Field::lookup("creature", "Creature", creature_choices, |id| Creature::by_name(id).ok())
        .detailed(|_, id| Creature::by_name(id).ok().map(detail))
        .help("Fills in what players have seen of it. Anything that you type afterwards wins.")
        .role(Role::Given)
        .of_target();

pub(super) fn creature(inputs: &Inputs) -> Option<&'static Creature> {
    inputs.get(&CREATURE)
}

/// Whether no critical kills the target outright.
pub(super) fn survives_criticals(inputs: &Inputs) -> bool {
    inputs.get(&NON_CORPOREAL) || inputs.get(&CRIT_IMMUNE)
}

/// Asks for the armor of a creature that nobody has written it down for.
pub(super) fn armor_request(inputs: &Inputs) -> Option<String> {
    let creature = creature(inputs).filter(|creature| creature.armor.is_none())?;
    Some(format!("The {}'s armor is unknown: pick it.", creature.name))
}

fn asg_request(inputs: &Inputs) -> Option<String> {
    let (has_avd, has_weapon) =
        (inputs.typed(&weapon::fields::AVD).is_some(), inputs.get(&weapon::fields::WEAPON).is_some());
    if has_avd && has_weapon && !names_armor(inputs) {
        return Some(weapon::fields::armor_request(inputs));
    }
    // A typed AvD or CvA is all that the roll needs, and without a damage factor there is only the roll.
    let is_roll_alone =
        has_avd && inputs.typed(&weapon::fields::DF).is_none() || inputs.typed(&warding::fields::CVA).is_some();
    armor_request(inputs).filter(|_| !is_roll_alone)
}

/// Whether the target's armor is picked, or comes with the creature.
pub(super) fn names_armor(inputs: &Inputs) -> bool {
    inputs.typed(&TARGET_ASG).is_some() || creature(inputs).is_some_and(|creature| creature.armor.is_some())
}

/// The armor with this id from [`armor_choices`].
pub(super) fn armor(id: &str) -> Armor {
    id.parse().ok().and_then(Armor::by_asg).unwrap_or_default()
}

/// Whether a change is the first word on the target's armor. A figure seen before it need not be against clothing.
pub(super) fn first_names_armor(before: &Inputs, after: &Inputs) -> bool {
    !names_armor(before) && names_armor(after)
}

pub(super) fn armor_choices() -> Vec<Choice> {
    let choice = |armor: &Armor| Choice::new(armor.asg.to_string(), format!("{} ({})", armor.name, armor.asg));
    ARMORS.iter().map(|armor| Choice { group: armor.group.name(), ..choice(armor) }).collect()
}

fn creature_choices() -> Vec<Choice> {
    CREATURES.iter().map(|creature| Choice::new(creature.id, format::capitalized(creature.name))).collect()
}

fn detail(creature: &Creature) -> String {
    let known = |label: &str, seen: Option<Observed>| seen.map(|seen| format!(" · {label} {}", range(seen)));
    let (udf, ds) = (known("UDF", creature.defense(Defense::Udf)), known("DS", creature.defense(Defense::MeleeDs)));
    let level = creature.level.map_or_else(|| "Level unknown".to_owned(), |level| format!("Lv {level}"));
    format!("{level}{}{}", udf.unwrap_or_default(), ds.unwrap_or_default())
}

pub(super) fn range(seen: Observed) -> String {
    format::range(seen.min.into(), seen.max.into())
}
