//! The fields of unarmed combat, and the typed inputs that they make.

use endroll_formulas::Named;
use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::unarmed::{
    self, Attack, Fighter, Hands, Held, Mm, RanksPerLevel, RuleSet, Strike, Tier, Training, Uaf, Udf,
};
use endroll_formulas::gemstone::{Armor, ArmorGroup, BodyPart, Lighting, Stance};
use endroll_model::field::{Choice, Feeds, Field, FieldSpec, Inputs, Role, TotalShift};
use endroll_model::specs;

use super::figures;
pub use crate::gemstone::target::CREATURE;
use crate::gemstone::target::{self, Defense};

pub static RULES: Field<RuleSet> = Field::rule_set("2012").help(
    "Today's wiki halves the penalty for a held item, shortens two roundtimes, and has Specialization for Mastery.",
);
pub static UAF: Field<u32> = Field::whole("uaf", "UAF", 0, 9_999)
    .help("Unarmed attack factor. Copy it from a roll in your log, or leave it empty and build it from your training.")
    .step(10.0)
    .auto(|inputs| Some(built_uaf(inputs).value.max(0).into()))
    // Not `LikeAuto`: its floor of 0 would swallow a penalty while the training is left empty.
    .total(TotalShift::By(|from, to| (built_uaf(to).value - built_uaf(from).value) as f64))
    .feeds(Feeds::AllBut(specs![figures::MM]));
pub static MM: Field<i32> = Field::whole("mm", "MM", -9_999, 9_999)
    .help("Multiplier modifier. Copy it from a roll in your log, or leave it empty for an estimate from the tables.")
    .step(5.0)
    .auto(|inputs| Some(built_mm(inputs).value.into()))
    .total(TotalShift::LikeAuto)
    .feeds(Feeds::AllBut(specs![figures::UAF]));
pub static UDF: Field<u32> = Field::whole("udf", "UDF", 1, 9_999)
    .help("Unarmed defense factor, from a roll in your log. Nobody knows what the game does with one below 1.")
    .default(100.0)
    .auto(|inputs| DEFENSE.middle(inputs))
    .step(10.0)
    .feeds(Feeds::AllBut(specs![figures::UAF, figures::MM]))
    .cleared_by(specs![CREATURE])
    .of_target();
pub static ROLL: Field<u8> = Field::whole("roll", "d100", 1, 100)
    .default(50.0)
    .role(Role::Given)
    .feeds(Feeds::Only(specs![figures::ENDROLL, figures::RAW_DAMAGE]));

pub static ATTACK: Field<Strike> = Field::choice("attack", "Attack", "punch");
pub static TIER: Field<Tier> = Field::choice("tier", "Positioning", "decent")
    .help("The tier that the game names before your roll. It sets the rank of the critical.");
pub static BODY_PART: Field<BodyPart> = Field::choice("body_part", "Body part", "chest");
pub static TARGET_ARMOR: Field<ArmorGroup> = Field::choice("target_armor", "Armor", "cloth")
    .owner("Target")
    .of_target()
    .role(Role::Given)
    .auto(|inputs| Some(target::creature(inputs)?.armor?.group.id().into()))
    .cleared_by(specs![CREATURE]);

pub static STANCE: Field<Stance> = Field::choice("stance", "Stance", "offensive");
pub static RIGHT: Field<Held> = Field::choice_among("right", "Right hand", held_choices, "empty");
pub static LEFT: Field<Held> = Field::choice_among("left", "Left hand", held_choices, "empty");
pub static WEAPON_TRAINING: Field<f64> =
    ranks_per_level("weapon_training", "Weapon training").when(|inputs| hands(inputs).weapon_hand().is_some());
pub static SHIELD_TRAINING: Field<f64> = ranks_per_level("shield_training", "Shield training")
    .when(|inputs| hands(inputs).both().iter().any(|held| matches!(held, Held::Shield(_))));
pub static ASG: Field<Armor> = Field::lookup("asg", "Your armor", target::armor_choices, target::armor).default_id("1");
pub static LIGHT: Field<Lighting> = Field::choice("light", "Room lighting", "normal").help(
    "Rogue guild members can check it with LM SENSE. Spirit Fog (106), Light (205) and Darkness (206) change it for a while.",
);
pub static PUNCH_RANKS: Field<u8> = specialization("punch_ranks", "Punch specialization");
pub static GRAPPLE_RANKS: Field<u8> = specialization("grapple_ranks", "Grapple specialization");
pub static KICK_RANKS: Field<u8> = specialization("kick_ranks", "Kick specialization");
pub static DEFENDER_MM: Field<i32> = Field::whole("defender_mm", "Evade, block, parry", -999, 999)
    .help("Points added to MM for the target's defenses: negative for a nimble one. No formula is known.")
    .owner("Target")
    .of_target()
    .step(5.0)
    .role(Role::Given);

pub static BRAWLING: Field<i32> = uaf_part("brawling", "Brawling ranks", 0);
pub static MANEUVERS: Field<i32> = uaf_part("maneuvers", "Combat Maneuvers ranks", 0);
pub static STR_BONUS: Field<i32> = uaf_part("str_bonus", "Strength bonus", -999);
pub static AGI_BONUS: Field<i32> = uaf_part("agi_bonus", "Agility bonus", -999);
pub static GLOVE_ENCHANT: Field<i32> = uaf_part("glove_enchant", "Glove enchant", -999).step(5.0);
pub static BOOT_ENCHANT: Field<i32> = uaf_part("boot_enchant", "Boot enchant", -999).step(5.0);
pub static RIGHT_ENCHANT: Field<i32> = uaf_part("right_enchant", "Right weapon enchant", -999)
    .step(5.0)
    .when(|inputs| matches!(hands(inputs).right, Held::Brawling(_)));
pub static LEFT_ENCHANT: Field<i32> = uaf_part("left_enchant", "Left weapon enchant", -999)
    .step(5.0)
    .when(|inputs| matches!(hands(inputs).left, Held::Brawling(_)));
pub static UAF_BONUS: Field<i32> = uaf_part("uaf_bonus", "Spells and other", -999).step(5.0);

pub(super) static ALL: &[&[&FieldSpec]] = &[
    specs![RULES, UAF, UDF, MM, ROLL, ATTACK, TIER, BODY_PART, CREATURE, TARGET_ARMOR],
    specs![STANCE, RIGHT, LEFT, WEAPON_TRAINING, SHIELD_TRAINING, ASG, LIGHT],
    specs![PUNCH_RANKS, GRAPPLE_RANKS, KICK_RANKS, DEFENDER_MM],
    specs![BRAWLING, MANEUVERS, STR_BONUS, AGI_BONUS, GLOVE_ENCHANT, BOOT_ENCHANT],
    specs![RIGHT_ENCHANT, LEFT_ENCHANT, UAF_BONUS],
];

pub(super) static DEFENSE: Defense = Defense { field: &UDF.spec, seen: |creature| creature.udf };

const fn ranks_per_level(key: &'static str, label: &'static str) -> Field<f64> {
    Field::decimal(key, label, 0.0, 3.0, 2).unit("x").step(0.5).help("Ranks per level. Nothing is gained past 2x.")
}

const fn specialization(key: &'static str, label: &'static str) -> Field<u8> {
    Field::whole(key, label, 0, 5).help("Ranks. Each adds 2 MM today; as Mastery in 2012, each of 3 ranks added 5.")
}

static ALL_BUT_MM: Feeds = Feeds::AllBut(specs![figures::MM]);

const fn uaf_part(key: &'static str, label: &'static str, min: i64) -> Field<i32> {
    Field::whole(key, label, min, 999).feeds(ALL_BUT_MM)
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

pub(super) fn hands(inputs: &Inputs) -> Hands {
    Hands { right: inputs.get(&RIGHT), left: inputs.get(&LEFT) }
}

pub(super) fn fighter(inputs: &Inputs) -> Fighter {
    let mut fighter = Fighter::default();
    fighter.stance = inputs.get(&STANCE);
    fighter.hands = hands(inputs);
    fighter.weapon_training = RanksPerLevel::new(inputs.get(&WEAPON_TRAINING));
    fighter.shield_training = RanksPerLevel::new(inputs.get(&SHIELD_TRAINING));
    fighter.armor = inputs.get(&ASG);
    fighter.lighting = inputs.get(&LIGHT);
    fighter.specialization_ranks = match inputs.get(&ATTACK) {
        Strike::Punch => inputs.get(&PUNCH_RANKS),
        Strike::Grapple => inputs.get(&GRAPPLE_RANKS),
        Strike::Kick => inputs.get(&KICK_RANKS),
        _ => 0,
    };
    fighter.defender_modifier = inputs.get(&DEFENDER_MM);
    fighter
}

pub(super) fn built_mm(inputs: &Inputs) -> Explained<i64> {
    unarmed::multiplier(&fighter(inputs), inputs.get(&ATTACK), inputs.get(&RULES))
}

pub(super) fn built_uaf(inputs: &Inputs) -> Explained<i64> {
    let mut training = Training::default();
    training.brawling_ranks = inputs.get(&BRAWLING);
    training.maneuver_ranks = inputs.get(&MANEUVERS);
    training.strength_bonus = inputs.get(&STR_BONUS);
    training.agility_bonus = inputs.get(&AGI_BONUS);
    training.glove_enchant = inputs.get(&GLOVE_ENCHANT);
    training.boot_enchant = inputs.get(&BOOT_ENCHANT);
    training.right_enchant = inputs.get(&RIGHT_ENCHANT);
    training.left_enchant = inputs.get(&LEFT_ENCHANT);
    training.other_bonus = inputs.get(&UAF_BONUS);
    unarmed::attack_factor(&training, hands(inputs), inputs.get(&ATTACK))
}

pub(super) fn attack(inputs: &Inputs) -> Attack {
    let udf = Udf::new(inputs.get(&UDF)).unwrap_or(Udf::MIN);
    let mut attack = Attack::new(Uaf(inputs.get(&UAF)), udf, Mm(inputs.get(&MM)));
    attack.strike = inputs.get(&ATTACK);
    attack.hands = hands(inputs);
    attack.tier = inputs.get(&TIER);
    attack.target_armor = inputs.get(&TARGET_ARMOR);
    attack.body_part = inputs.get(&BODY_PART);
    attack
}
