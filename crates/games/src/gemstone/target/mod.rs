//! The foe: a creature, with whatever the player knows better, or a target of their own.

mod td;

use endroll_formulas::Named;
use endroll_formulas::gemstone::weapon::{WEAPONS, Weapon};
use endroll_formulas::gemstone::{ARMORS, Armor, ArmorGroup, CREATURES, Creature, Defense, Foe, Observed};
use endroll_formulas::odds::chain::MOST_HEALTH;
use endroll_model::choices;
use endroll_model::field::{Choice, Field, FieldSpec, Inputs, Role, Value, choices_of};
use endroll_model::page::OwnTargets;
use endroll_model::{format, specs};
pub use td::*;

pub(super) const OBSERVATIONS: &str =
    "These are players' observations. A creature's defenses move with its stance, spells and wounds.";
/// The choice of armor that stands for all of them.
pub(super) const UNKNOWN: &str = "unknown";

/// The kinds of saved entry: first what a creature's card keeps, then one for each defense that a log teaches.
pub(super) const KINDS: [&str; 6] =
    ["creature", "creature UDF", "creature DS", "creature ranged DS", "creature bolt DS", "creature TD"];

pub(super) static OWN: OwnTargets = OwnTargets {
    kinds: &KINDS,
    picker: || &CREATURE,
    // An earlier release saved a melee DS as `ds`, which an arrow or a bolt would meet too.
    fills: |field| if field.key == "ds" { ds_field(Defense::MeleeDs) } else { field },
    refusal: None,
};

pub static CREATURE: Field<Option<&'static Creature>> =
    Field::lookup("creature", "Creature", choices!(creature_choices), |id| Creature::by_name(id).ok())
        .detailed(|_, id| Creature::by_name(id).ok().map(summary))
        .help("Fills in what players have seen of it. Anything that you type afterwards wins.")
        .role(Role::Given)
        .of_target();

pub static TARGET_HP: Field<Option<u32>> = fact(Field::whole("target_hp", "Health", 1, MOST_HEALTH as i64))
    .help("Its health when unhurt, up to 5,000. The time to kill needs it.")
    .step(10.0)
    .auto(|inputs| Some(i64::from(inputs.get(&CREATURE)?.max_hp?).into()));
pub static TARGET_ASG: Field<Option<Armor>> = fact(Field::lookup("target_asg", "Armor", choices!(asg_choices), armor))
    .default_id("1")
    .auto(|inputs| Some(one_or_unknown(armors(inputs).iter().map(|armor| armor.asg.to_string()))))
    .cleared_by(specs![CREATURE, TARGET_ARMOR]);
pub static TARGET_ARMOR: Field<Option<ArmorGroup>> =
    fact(Field::lookup("target_armor", "Armor", choices!(group_choices), ArmorGroup::from_id))
        .default_id("cloth")
        .auto(|inputs| Some(one_or_unknown(armors(inputs).iter().map(|armor| armor.group.id().to_owned()))))
        .cleared_by(specs![CREATURE, TARGET_ASG]);
pub static MAGIC_ARMOR: Field<bool> = fact(Field::switch("magic_armor", "The armor is magical"));
pub static PADDING: Field<u16> = fact(Field::whole("padding", "Critical padding", 0, 999))
    .help("Points, from armor and spells. Heavy padding is about 10. Above 6, the game counts a random part of it.");

pub static UDF: Field<Option<i32>> = fact(Field::whole("udf", "UDF", 1, 9_999))
    .help("Unarmed defense factor, from a roll in your log. Nobody knows what the game does with one below 1.")
    .step(10.0)
    .role(Role::Yours)
    .auto(|inputs| listed(inputs, Defense::Udf));
pub static MELEE_DS: Field<Option<i32>> = ds("melee_ds", "Melee DS").auto(|inputs| listed(inputs, Defense::MeleeDs));
pub static RANGED_DS: Field<Option<i32>> =
    ds("ranged_ds", "Ranged DS").auto(|inputs| listed(inputs, Defense::RangedDs));
pub static BOLT_DS: Field<Option<i32>> = ds("bolt_ds", "Bolt DS").auto(|inputs| listed(inputs, Defense::BoltDs));

pub static UNDEAD: Field<bool> = fact(Field::switch("undead", "Undead"))
    .help("The undead resist a quarter of the damage of weapons, gloves and boots that are not blessed.")
    .auto(|inputs| Some(inputs.get(&CREATURE)?.undead.into()));
pub static NON_CORPOREAL: Field<bool> = fact(Field::switch("non_corporeal", "Non-corporeal"))
    .help("A ghost or spirit, which criticals neither stun nor kill outright.")
    .auto(|inputs| Some(inputs.get(&CREATURE)?.non_corporeal.into()));
pub static CRIT_IMMUNE: Field<bool> = fact(Field::switch("crit_immune", "Criticals cannot kill it"))
    .help("True of golems and their like. Nobody has a full list.")
    .auto(|inputs| inputs.get(&CREATURE).map(|creature| (creature.crit_immune && !creature.non_corporeal).into()))
    .when(|inputs| !inputs.get(&NON_CORPOREAL));

pub static TARGET_AS: Field<Option<i32>> = fact(Field::whole("target_as", "AS", -9_999, 99_999))
    .help("From its swing at you. With what it strikes with, this stands in for the attacks on record.")
    .step(10.0);
pub static TARGET_WEAPON: Field<Option<&'static Weapon>> =
    fact(Field::lookup("target_weapon", "Strikes with", choices!(weapon_choices), |id| Weapon::by_name(id).ok()))
        .auto(|inputs| Some(inputs.get(&CREATURE)?.attacks.iter().flat_map(|it| it.weapons()).last()?.id.into()))
        .when(|inputs| inputs.get(&TARGET_AS).is_some());

pub static STUNNED: Field<bool> = Field::switch("stunned", "Stunned").owner("Target").of_target();
pub static PRONE: Field<bool> = Field::switch("prone", "Sitting, kneeling or prone").owner("Target").of_target();
pub static BOUND: Field<bool> = Field::switch("bound", "Bound or webbed").owner("Target").of_target();
pub static DEFENDER_MM: Field<i32> = Field::whole("defender_mm", "Effect on your MM", -999, 999)
    .help("Points added to an estimated MM for the target's defenses: negative for a nimble one. An MM from your log has them already.")
    .owner("Target")
    .of_target()
    .step(5.0)
    .role(Role::Given);

/// Something that is true of one creature, and goes when another is picked.
pub(super) const fn fact<T>(field: Field<T>) -> Field<T> {
    field.owner("Target").of_target().role(Role::Given).cleared_by(OF_CREATURE)
}

static OF_CREATURE: &[&FieldSpec] = specs![CREATURE];

pub(super) const fn ds(key: &'static str, label: &'static str) -> Field<Option<i32>> {
    fact(Field::whole(key, label, -9_999, 99_999)).help("Defensive strength, from a roll in your log.").step(10.0)
}

/// The field that holds a creature's DS against one kind of attack.
pub fn ds_field(defense: Defense) -> &'static Field<Option<i32>> {
    match defense {
        Defense::RangedDs => &RANGED_DS,
        Defense::BoltDs => &BOLT_DS,
        _ => &MELEE_DS,
    }
}

/// The foe, as far as it does not depend on how it is attacked.
pub(super) fn described(inputs: &Inputs) -> Foe {
    let mut foe = inputs.get(&CREATURE).map(Foe::from).unwrap_or_default();
    foe.health = inputs.get(&TARGET_HP);
    foe.armors = armors(inputs);
    // An armor that the player names is one that is worn.
    foe.natural_armor &= inputs.typed(&TARGET_ASG).is_none();
    foe.magic_armor = inputs.get(&MAGIC_ARMOR);
    foe.padding = inputs.get(&PADDING);
    foe.undead = inputs.get(&UNDEAD);
    foe.non_corporeal = inputs.get(&NON_CORPOREAL);
    foe.crit_immune = inputs.get(&CRIT_IMMUNE);
    foe.blow = inputs.get(&TARGET_AS).and_then(|strength| Some((strength, inputs.get(&TARGET_WEAPON)?)));
    foe.conditions.stunned = inputs.get(&STUNNED);
    foe.conditions.prone = inputs.get(&PRONE);
    foe.conditions.bound = inputs.get(&BOUND);
    foe.mm_modifier = inputs.get(&DEFENDER_MM);
    let typed = |(defense, field)| Some((defense, inputs.typed_number::<Option<i32>>(field)?));
    let of_weapons = [Defense::MeleeDs, Defense::RangedDs, Defense::BoltDs].map(|defense| (defense, ds_field(defense)));
    foe.defenses = of_weapons.into_iter().chain([(Defense::Udf, &UDF)]).filter_map(typed).collect();
    foe
}

/// Every armor that it could be wearing. A target that is no creature wears clothing until told otherwise.
fn armors(inputs: &Inputs) -> Vec<Armor> {
    let named = match inputs.typed(&TARGET_ASG) {
        Some(typed) => armor(&typed.link_text()),
        None => inputs.get(&CREATURE).map_or(Some(Armor::default()), |creature| creature.armor),
    };
    let group = inputs.typed(&TARGET_ARMOR).map(|typed| ArmorGroup::from_id(&typed.link_text()));
    match (named, group) {
        (Some(armor), None) => vec![armor],
        (Some(armor), Some(group)) if group == Some(armor.group) => vec![armor],
        _ => ARMORS.iter().copied().filter(|armor| group.flatten().is_none_or(|group| group == armor.group)).collect(),
    }
}

/// Whether one armor is picked for the target, or comes with the creature.
pub(super) fn names_armor(inputs: &Inputs) -> bool {
    (inputs.typed(&TARGET_ASG).is_some() || inputs.get(&CREATURE).is_some()) && inputs.get(&TARGET_ASG).is_some()
}

/// Whether a change is the first word on the target's armor. A figure seen before it need not be against clothing.
pub(super) fn first_names_armor(before: &Inputs, after: &Inputs) -> bool {
    !names_armor(before) && names_armor(after)
}

/// "the cave troll", or "the target".
pub(super) fn called(inputs: &Inputs) -> String {
    format!("the {}", inputs.get(&CREATURE).map_or("target", |creature| creature.name))
}

/// The armor with this id from [`armor_choices`].
pub(super) fn armor(id: &str) -> Option<Armor> {
    Armor::by_asg(id.parse().ok()?)
}

pub(super) fn armor_choices() -> Vec<Choice> {
    let choice = |armor: &Armor| Choice::new(armor.asg.to_string(), format!("{} ({})", armor.name, armor.asg));
    ARMORS.iter().map(|armor| Choice { group: armor.group.name(), ..choice(armor) }).collect()
}

pub(super) fn weapon_choices() -> Vec<Choice> {
    let choice = |weapon: &Weapon| Choice {
        group: weapon.kind.name(),
        detail: weapon.kind.name().to_owned(),
        nicknames: weapon.nicknames_text(),
        ..Choice::new(weapon.id, format::capitalized(weapon.name))
    };
    WEAPONS.iter().map(choice).collect()
}

/// "Undead", "Non-corporeal undead", or nothing.
pub(super) fn nature(undead: bool, non_corporeal: bool) -> &'static str {
    match (undead, non_corporeal) {
        (true, true) => "Non-corporeal undead",
        (true, false) => "Undead",
        (false, true) => "Non-corporeal",
        (false, false) => "",
    }
}

pub(super) fn range(seen: Observed) -> String {
    format::range(seen.min.into(), seen.max.into())
}

fn listed(inputs: &Inputs, defense: Defense) -> Option<Value> {
    Some(i64::from(inputs.get(&CREATURE)?.defense(defense)?.middle()).into())
}

fn one_or_unknown(mut ids: impl Iterator<Item = String>) -> Value {
    let first = ids.next();
    first.filter(|first| ids.all(|id| id == *first)).unwrap_or_else(|| UNKNOWN.to_owned()).into()
}

fn asg_choices() -> Vec<Choice> {
    [vec![Choice::new(UNKNOWN, "Unknown")], armor_choices()].concat()
}

fn group_choices() -> Vec<Choice> {
    [vec![Choice::new(UNKNOWN, "Unknown")], choices_of::<ArmorGroup>()].concat()
}

fn creature_choices() -> Vec<Choice> {
    CREATURES.iter().map(|creature| Choice::new(creature.id, format::capitalized(creature.name))).collect()
}

fn summary(creature: &Creature) -> String {
    let known = |label: &str, defense| creature.defense(defense).map(|seen| format!("{label} {}", range(seen)));
    let level = creature.level.map_or_else(|| "Level unknown".to_owned(), |level| format!("Lv {level}"));
    let undead = creature.undead.then(|| "Undead".to_owned());
    let parts = [Some(level), undead, known("UDF", Defense::Udf), known("DS", Defense::MeleeDs)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
