//! Unarmed combat: what the hands hold, and the order of attacks.

use endroll_formulas::Named;
use endroll_formulas::gemstone::Foe;
use endroll_formulas::gemstone::unarmed::{Hands, Held, Plan, PromptChances, RuleSet, Strike, Tier};
use endroll_model::choices;
use endroll_model::field::{Change, Choice, Field, Inputs, Role, TotalShift, Value};

use super::{LIGHT, adventurer, built, foe, percent};

pub static RULES: Field<RuleSet> = Field::rule_set(choices!(of RuleSet), "2012").help(
    "Since 2012 the penalty for a held item has halved, two roundtimes are shorter, and Specialization has replaced Mastery.",
);
pub static UAF: Field<Option<u32>> = Field::whole("uaf", "UAF", 0, 9_999)
    .help("Unarmed attack factor. Copy it from a roll in your log, or leave it to be built from your ranks, gear and spells.")
    .step(10.0)
    .stat()
    .auto(|inputs| Some(built(inputs, |given| given.uaf = None).uaf(inputs.get(&ATTACK)).ok()?.into()))
    // Not `LikeAuto`: its floor of 0 would swallow a penalty while the training is left empty.
    .total(TotalShift::By(|before, after| (built_uaf(after) - built_uaf(before)) as f64));
pub static MM: Field<i32> = Field::whole("mm", "MM", -9_999, 9_999)
    .help(
        "Multiplier modifier. Copy it from a roll in your log, or leave it for an estimate from your stance and gear.",
    )
    .step(5.0)
    .auto(|inputs| Some(adventurer(inputs).built_mm(inputs.get(&ATTACK), &foe(inputs)).value.into()))
    .stat()
    // Not `LikeAuto`: that has the target's share in it, and a change of target changes no character.
    .total(TotalShift::By(|before, after| (own_mm(after) - own_mm(before)) as f64));

pub static ATTACK: Field<Strike> = Field::choice("attack", "Attack", choices!(of Strike), "punch");
pub static TIER: Field<Tier> = Field::choice("tier", "Positioning", choices!(of Tier), "decent")
    .help("The tier that the game names before your roll. It sets the rank of the critical, and a fight starts there.")
    .role(Role::Given);
pub static PLAN: Field<Plan> = Field::choice("plan", "Order of attacks", choices!(of Plan), "follow")
    .help("An opening is the game's “Strike leaves foe vulnerable to a followup…”. A hit with the attack that it names tiers up.")
    .advised(|_, choice| choice.id != Plan::Best.id());
pub static OPEN_JAB: Field<f64> = opening("open_jab", "After a jab").auto(|_| shown(PromptChances::LOGGED.jab));
pub static OPEN_OTHER: Field<f64> =
    opening("open_other", "After another attack").auto(|_| shown(PromptChances::LOGGED.other));

pub static RIGHT: Field<Held> = Field::choice("right", "Right hand", choices!(held_choices), "empty");
pub static LEFT: Field<Held> = Field::choice("left", "Left hand", choices!(held_choices), "empty")
    .help("A shield here also counts for your DS, whatever you fight with.");
pub static WEAPON_TRAINING: Field<f64> = ranks_per_level("weapon_training", "Weapon training")
    .auto(|inputs| Some(built(inputs, |given| given.weapon_training = None).weapon_training().get().min(3.0).into()))
    .when(|inputs| hands(inputs).weapon_hand().is_some());
pub static SHIELD_TRAINING: Field<f64> = ranks_per_level("shield_training", "Shield training")
    .auto(|inputs| Some(built(inputs, |given| given.shield_training = None).shield_training().get().min(3.0).into()))
    .when(holds_shield);
pub static PUNCH_RANKS: Field<u8> = specialization("punch_ranks", "Punch specialization");
pub static GRAPPLE_RANKS: Field<u8> = specialization("grapple_ranks", "Grapple specialization");
pub static KICK_RANKS: Field<u8> = specialization("kick_ranks", "Kick specialization");

pub static GLOVE_ENCHANT: Field<i32> = points("glove_enchant", "Glove enchant");
pub static BOOT_ENCHANT: Field<i32> = points("boot_enchant", "Boot enchant");
pub static RIGHT_ENCHANT: Field<i32> =
    points("right_enchant", "Right weapon enchant").when(|inputs| matches!(inputs.get(&RIGHT), Held::Brawling(_)));
pub static LEFT_ENCHANT: Field<i32> = points("left_enchant", "Left weapon enchant")
    .when(|inputs| matches!(inputs.get(&LEFT), Held::Brawling(_)) || super::armed::has_second_weapon(inputs));
pub static UAF_BONUS: Field<i32> = points("uaf_bonus", "Other UAF").help(super::OTHER);

/// A link's default is 2012, but a player's own character lives today.
pub fn current_rules() -> Change {
    RULES.to(Value::of(RuleSet::Current))
}

/// The typed chances of an opening, or else those of `untyped`.
pub(in crate::gemstone) fn prompts(inputs: &Inputs, untyped: PromptChances) -> PromptChances {
    let typed = |field| inputs.typed_number::<f64>(field).map(|percent| percent / 100.0);
    PromptChances { jab: typed(&OPEN_JAB).unwrap_or(untyped.jab), other: typed(&OPEN_OTHER).unwrap_or(untyped.other) }
}

pub(super) fn hands(inputs: &Inputs) -> Hands {
    Hands { right: inputs.get(&RIGHT), left: inputs.get(&LEFT) }
}

pub(super) fn holds_shield(inputs: &Inputs) -> bool {
    hands(inputs).both().iter().any(|held| matches!(held, Held::Shield(_)))
}

/// An enchant, or a bonus of that size.
pub(super) const fn points(key: &'static str, label: &'static str) -> Field<i32> {
    Field::whole(key, label, -999, 999).step(5.0)
}

fn own_mm(inputs: &Inputs) -> i64 {
    let mut room = Foe::default();
    room.conditions.lighting = inputs.get(&LIGHT);
    adventurer(inputs).built_mm(inputs.get(&ATTACK), &room).value
}

fn built_uaf(inputs: &Inputs) -> i64 {
    adventurer(inputs).built_uaf(inputs.get(&ATTACK)).value
}

/// As a percent, to the one decimal that its box shows.
fn shown(chance: f64) -> Option<Value> {
    Some(((chance * 1000.0).round() / 10.0).into())
}

const fn opening(key: &'static str, label: &'static str) -> Field<f64> {
    percent(key, label).owner("Chance of an opening")
}

const fn ranks_per_level(key: &'static str, label: &'static str) -> Field<f64> {
    Field::decimal(key, label, 0.0, 3.0, 2).unit("x").step(0.5).help("Ranks per level. Nothing is gained past 2x.")
}

const fn specialization(key: &'static str, label: &'static str) -> Field<u8> {
    Field::whole(key, label, 0, 5).help("Ranks. Each adds 2 MM today; as Mastery in 2012, each of 3 ranks added 5.")
}

fn held_choices() -> Vec<Choice> {
    let group = |held: Held| match held {
        Held::Empty => "",
        Held::Brawling(_) => "UCS weapons",
        Held::Shield(_) => "Shields",
        _ => "Other",
    };
    Held::ALL.iter().map(|&held| Choice { group: group(held), ..Choice::new(held.id(), held.name()) }).collect()
}
