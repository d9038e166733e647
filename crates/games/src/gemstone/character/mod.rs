//! The character: their fields, their sheet, and the one function that makes the library's adventurer of them.

mod armed;
mod defense;
mod magic;
mod matchup;
mod needs;
mod paste;
pub mod sheet;
mod training;
mod unarmed;

pub use armed::*;
pub use defense::*;
use endroll_formulas::Named;
use endroll_formulas::gemstone::advice::Method;
use endroll_formulas::gemstone::unarmed::{PromptChances, RanksPerLevel};
use endroll_formulas::gemstone::warding::Circle;
use endroll_formulas::gemstone::weapon::{Flares, WeaponKind};
use endroll_formulas::gemstone::{Adventurer, Gear, Given, Lore, Skill, Stat, UnarmedStyle, WeaponStyle};
use endroll_model::choices;
use endroll_model::field::{Field, FieldSpec, Inputs, Number, Role, Value};
use endroll_model::format;
use endroll_model::page::CharacterSpec;
pub use magic::*;
pub use matchup::*;
pub(super) use needs::{NO_HIT, ask, why_not};
pub use training::*;
pub use unarmed::*;

const OTHER: &str = "From items, maneuvers, and spells that your sheet does not list.";

pub(super) static SPEC: CharacterSpec = CharacterSpec { sheet: &sheet::PAGE, noun: "character", title, key_numbers };

pub static METHOD: Field<Method> = Field::choice("hunt_with", "You hunt with", choices!(of Method), "unarmed")
    .auto(|inputs| Some(Value::of(Method::likeliest(&adventurer(inputs)))))
    .role(Role::Given);

/// The character that these inputs describe.
///
/// Of a field that is itself worked out from the character, such as AS, this reads only what is typed.
pub fn adventurer(inputs: &Inputs) -> Adventurer {
    let mut adventurer = trained(inputs);
    adventurer.stance = inputs.get(&STANCE);
    adventurer.spells = inputs.get(&WORN_SPELLS);
    adventurer.circle = circle(inputs);
    adventurer.gear = gear(inputs);
    adventurer.armed = weapon_style(inputs);
    adventurer.unarmed = unarmed_style(inputs);
    adventurer.given = given(inputs);
    adventurer.other.attack_strength = inputs.get(&AS_BONUS);
    adventurer.other.uaf = inputs.get(&UAF_BONUS);
    adventurer.other.cs = inputs.get(&CS_BONUS);
    adventurer.other.ds = inputs.get(&DS_BONUS);
    adventurer.other.td = inputs.get(&TD_BONUS);
    adventurer
}

/// The character without one typed number, to work out what it would be.
fn built(inputs: &Inputs, forget: fn(&mut Given)) -> Adventurer {
    let mut adventurer = adventurer(inputs);
    forget(&mut adventurer.given);
    adventurer
}

/// Their level, stats and ranks alone.
fn trained(inputs: &Inputs) -> Adventurer {
    let mut adventurer = Adventurer::default();
    adventurer.level = inputs.get(&LEVEL);
    adventurer.bonuses = Stat::ALL.iter().filter_map(|&it| Some((it, inputs.get(stat(it)?)?))).collect();
    adventurer.skills = Skill::ALL.iter().filter_map(|&it| Some((it, inputs.get(skill(it))?))).collect();
    adventurer.lores = Lore::ALL.iter().filter_map(|&it| Some((it, inputs.get(lore(it))?))).collect();
    adventurer.circles = Circle::ALL.iter().filter_map(|&it| Some((it, inputs.get(circle_ranks(it))?))).collect();
    adventurer.magic_ranks = inputs.get(&MAGIC_RANKS);
    adventurer.society_rank = inputs.get(&SOCIETY_RANK);
    adventurer
}

fn gear(inputs: &Inputs) -> Gear {
    let mut gear = Gear::default();
    gear.weapon = inputs.get(&WEAPON);
    gear.enchant = inputs.get(&ENCHANT);
    gear.weighting = inputs.get(&WEIGHTING);
    gear.runestaff = inputs.get(&RUNESTAFF);
    gear.left_weapon = inputs.get(&LEFT_WEAPON);
    gear.left_pounds = inputs.typed_number(&LEFT_POUNDS);
    gear.left_enchant = inputs.get(&LEFT_ENCHANT);
    gear.hands = hands(inputs);
    gear.right_enchant = inputs.get(&RIGHT_ENCHANT);
    gear.glove_enchant = inputs.get(&GLOVE_ENCHANT);
    gear.boot_enchant = inputs.get(&BOOT_ENCHANT);
    gear.shield_enchant = inputs.get(&SHIELD_ENCHANT);
    gear.armor = inputs.get(&ASG);
    gear.armor_enchant = inputs.get(&ARMOR_ENCHANT);
    gear.magic_armor = inputs.get(&MY_MAGIC_ARMOR);
    gear.blessed = inputs.get(&BLESSED);
    gear
}

fn weapon_style(inputs: &Inputs) -> WeaponStyle {
    let mut style = WeaponStyle::default();
    style.aim = inputs.get(&AIM).into();
    style.aim_bonus = inputs.get(&AIM_BONUS);
    style.hidden = inputs.get(&HIDDEN);
    style.kneeling = inputs.get(&KNEELING);
    style.mstrike = inputs.get(&MSTRIKE);
    style.mstrike_throughout = inputs.get(&MSTRIKE_THROUGHOUT);
    style.flares = Flares { chance: inputs.get(&FLARE_CHANCE) / 100.0, damage: inputs.get(&FLARE_DAMAGE) };
    style.damage_type = inputs.get(&DAMAGE_TYPE);
    style.encumbrance = inputs.get(&ENCUMBRANCE).unwrap_or(0);
    style.haste = inputs.get(&HASTE).unwrap_or(0);
    style
}

fn unarmed_style(inputs: &Inputs) -> UnarmedStyle {
    let mut style = UnarmedStyle::default();
    style.rules = inputs.get(&RULES);
    style.strike = inputs.get(&ATTACK);
    style.tier = inputs.get(&TIER);
    style.plan = inputs.get(&PLAN);
    style.prompts = prompts(inputs, PromptChances::LOGGED);
    style.punch_ranks = inputs.get(&PUNCH_RANKS);
    style.grapple_ranks = inputs.get(&GRAPPLE_RANKS);
    style.kick_ranks = inputs.get(&KICK_RANKS);
    style
}

fn given(inputs: &Inputs) -> Given {
    let mut given = Given::default();
    given.attack_strength = inputs.typed_number(&AS);
    given.left_attack_strength = inputs.typed_number(&LEFT_AS);
    given.roundtime = inputs.typed_number(&ROUNDTIME);
    given.mstrike_roundtime = inputs.typed_number(&MSTRIKE_ROUNDTIME);
    given.aim_chance = inputs.typed_number(&AIM_CHANCE).map(|percent| percent / 100.0);
    given.left_chance = inputs.typed_number(&LEFT_CHANCE).map(|percent| percent / 100.0);
    given.uaf = inputs.typed_number(&UAF);
    given.mm = inputs.typed_number(&MM);
    given.cs = inputs.typed_number(&CS);
    given.melee_ds = inputs.typed_number(&MY_DS);
    given.bolt_ds = inputs.typed_number(&MY_BOLT_DS);
    given.td = inputs.typed_number(&MY_TD);
    given.weapon_ranks = inputs.typed_number(&WEAPON_RANKS);
    given.lore_ranks = inputs.typed_number(&LORE_RANKS);
    given.circle_ranks = inputs.typed_number(&CIRCLE_RANKS);
    given.other_circle_ranks = typed_other_circles(inputs);
    given.weapon_training = inputs.typed_number(&WEAPON_TRAINING).map(RanksPerLevel::new);
    given.shield_training = inputs.typed_number(&SHIELD_TRAINING).map(RanksPerLevel::new);
    given
}

const fn percent<T: Number>(key: &'static str, label: &'static str) -> Field<T> {
    Field::decimal(key, label, 0.0, 100.0, 1).unit("%").step(5.0).role(Role::Given)
}

/// "Archer 30". The sheet has no profession, so this goes by how they fight.
fn title(inputs: &Inputs) -> String {
    let kind = match (inputs.get(&METHOD), inputs.get(&WEAPON).map(|weapon| weapon.kind)) {
        (Method::Unarmed, _) if inputs.get(&UAF).is_none() => "Adventurer",
        (Method::Unarmed, _) => "Brawler",
        (Method::Spell, _) | (_, Some(WeaponKind::Bolt)) => "Caster",
        (_, Some(WeaponKind::Ranged)) => "Archer",
        (_, None) if inputs.get(&SPELL_AIMING) > inputs.get(&WEAPON_RANKS) => "Caster",
        (Method::Weapon, _) => "Fighter",
    };
    inputs.get(&LEVEL).map_or_else(|| kind.to_owned(), |level| format!("{kind} {level}"))
}

fn key_numbers(inputs: &Inputs) -> Vec<(&'static str, String)> {
    // Everyone who has pasted SKILLS has some UAF and some AS. Only those that they use are worth the room.
    let (method, has_weapon) = (inputs.get(&METHOD), inputs.get(&WEAPON).is_some());
    let numbers: [(&str, &'static FieldSpec, bool); 6] = [
        ("Level", &LEVEL, true),
        ("UAF", &UAF, inputs.is_on(&BRAWLING)),
        ("AS", &AS, has_weapon || method == Method::Weapon && inputs.is_on(&WEAPON_RANKS)),
        ("CS", &CS, true),
        ("DS", &MY_DS, true),
        ("TD", &MY_TD, true),
    ];
    let used = numbers.into_iter().filter(|&(_, field, is_used)| is_used || inputs.typed(field).is_some());
    used.filter_map(|(label, field, _)| Some((label, format::number(inputs.number(field)?)))).collect()
}
