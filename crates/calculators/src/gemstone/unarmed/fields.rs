//! The fields of unarmed combat, and the typed inputs that they make.

use endroll_formulas::Named;
use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::unarmed::{
    self, Attack, Fighter, Hands, Held, Mm, RanksPerLevel, RuleSet, Strike, Tier, Training, Uaf, Udf,
};
use endroll_formulas::gemstone::{ArmorGroup, BodyPart, Lighting, Stance};

use crate::field::{Carry, Choice, Feeds, Field, Role, choices_of};
use crate::gemstone::target::{self, Defense};
use crate::inputs::Inputs;

pub static RULES: Field = Field::rule_set(choices_of::<RuleSet>, "2012").help(
    "Today's wiki halves the penalty for a held item, shortens two roundtimes, and has Specialization for Mastery.",
);
pub static UAF: Field = Field::whole("uaf", "UAF", 0, 9_999)
    .help("Unarmed attack factor. Copy it from a roll in your log, or leave it empty and build it from your training.")
    .step(10.0)
    .auto(|inputs| Some(built_uaf(inputs).value.max(0).into()))
    // Not `LikeAuto`: its floor of 0 would swallow a penalty while the training is left empty.
    .observed(Carry::By(|from, to| (built_uaf(to).value - built_uaf(from).value) as f64))
    .feeds(Feeds::AllBut(&["mm"]));
pub static MM: Field = Field::whole("mm", "MM", -9_999, 9_999)
    .help("Multiplier modifier. Copy it from a roll in your log, or leave it empty for an estimate from the tables.")
    .step(5.0)
    .auto(|inputs| Some(built_mm(inputs).value.into()))
    .observed(Carry::LikeAuto)
    .feeds(Feeds::AllBut(&["uaf"]));
pub static UDF: Field = Field::whole("udf", "UDF", 1, 9_999)
    .help("Unarmed defense factor, from a roll in your log. Nobody knows what the game does with one below 1.")
    .default("100")
    .auto(|inputs| DEFENSE.middle(inputs))
    .step(10.0)
    .feeds(Feeds::AllBut(&["uaf", "mm"]));
pub static ROLL: Field =
    Field::whole("roll", "d100", 1, 100).default("50").role(Role::Given).feeds(Feeds::Only(&["endroll", "raw_damage"]));

pub static ATTACK: Field = Field::choice("attack", "Attack", choices_of::<Strike>, "punch");
pub static TIER: Field = Field::choice("tier", "Positioning", choices_of::<Tier>, "decent")
    .help("The tier that the game names before your roll. It sets the rank of the critical.");
pub static BODY_PART: Field = Field::choice("body_part", "Body part", choices_of::<BodyPart>, "chest");
pub static TARGET_ARMOR: Field = Field::choice("target_armor", "Armor", choices_of::<ArmorGroup>, "cloth")
    .owner("Target")
    .role(Role::Given)
    .auto(|inputs| Some(target::creature(inputs)?.armor?.group.id().into()));
pub static CREATURE: Field = target::picker().fills(&[&TARGET_ARMOR]).brings(|_, picked| DEFENSE.refill(picked));

pub static STANCE: Field = Field::choice("stance", "Stance", choices_of::<Stance>, "offensive");
pub static RIGHT: Field = Field::choice("right", "Right hand", held_choices, "empty");
pub static LEFT: Field = Field::choice("left", "Left hand", held_choices, "empty");
pub static WEAPON_TRAINING: Field =
    ranks_per_level("weapon_training", "Weapon training").when(|inputs| hands(inputs).weapon_hand().is_some());
pub static SHIELD_TRAINING: Field = ranks_per_level("shield_training", "Shield training")
    .when(|inputs| hands(inputs).both().iter().any(|held| matches!(held, Held::Shield(_))));
pub static ASG: Field = Field::choice("asg", "Your armor", target::armor_choices, "1");
pub static LIGHT: Field = Field::choice("light", "Room lighting", choices_of::<Lighting>, "normal").help(
    "Rogue guild members can check it with LM SENSE. Spirit Fog (106), Light (205) and Darkness (206) change it for a while.",
);
pub static PUNCH_RANKS: Field = specialization("punch_ranks", "Punch specialization");
pub static GRAPPLE_RANKS: Field = specialization("grapple_ranks", "Grapple specialization");
pub static KICK_RANKS: Field = specialization("kick_ranks", "Kick specialization");
pub static DEFENDER_MM: Field = Field::whole("defender_mm", "Evade, block, parry", -999, 999)
    .help("Points added to MM for the target's defenses: negative for a nimble one. No formula is known.")
    .owner("Target")
    .step(5.0)
    .role(Role::Given);

pub static BRAWLING: Field = uaf_part("brawling", "Brawling ranks", 0);
pub static MANEUVERS: Field = uaf_part("maneuvers", "Combat Maneuvers ranks", 0);
pub static STR_BONUS: Field = uaf_part("str_bonus", "Strength bonus", -999);
pub static AGI_BONUS: Field = uaf_part("agi_bonus", "Agility bonus", -999);
pub static GLOVE_ENCHANT: Field = uaf_part("glove_enchant", "Glove enchant", -999).step(5.0);
pub static BOOT_ENCHANT: Field = uaf_part("boot_enchant", "Boot enchant", -999).step(5.0);
pub static RIGHT_ENCHANT: Field = uaf_part("right_enchant", "Right weapon enchant", -999)
    .step(5.0)
    .when(|inputs| matches!(hands(inputs).right, Held::Brawling(_)));
pub static LEFT_ENCHANT: Field = uaf_part("left_enchant", "Left weapon enchant", -999)
    .step(5.0)
    .when(|inputs| matches!(hands(inputs).left, Held::Brawling(_)));
pub static UAF_BONUS: Field = uaf_part("uaf_bonus", "Spells and other", -999).step(5.0);

pub(super) static ALL: &[&[&Field]] = &[
    &[&RULES, &UAF, &UDF, &MM, &ROLL, &ATTACK, &TIER, &BODY_PART, &CREATURE, &TARGET_ARMOR],
    &[&STANCE, &RIGHT, &LEFT, &WEAPON_TRAINING, &SHIELD_TRAINING, &ASG, &LIGHT],
    &[&PUNCH_RANKS, &GRAPPLE_RANKS, &KICK_RANKS, &DEFENDER_MM],
    &[&BRAWLING, &MANEUVERS, &STR_BONUS, &AGI_BONUS, &GLOVE_ENCHANT, &BOOT_ENCHANT],
    &[&RIGHT_ENCHANT, &LEFT_ENCHANT, &UAF_BONUS],
];

pub(super) static DEFENSE: Defense = Defense { field: &UDF, seen: |creature| creature.udf };

const fn ranks_per_level(key: &'static str, label: &'static str) -> Field {
    Field::decimal(key, label, 0.0, 3.0, 2).unit("x").step(0.5).help("Ranks per level. Nothing is gained past 2x.")
}

const fn specialization(key: &'static str, label: &'static str) -> Field {
    Field::whole(key, label, 0, 5).help("Ranks. Each adds 2 MM today; as Mastery in 2012, each of 3 ranks added 5.")
}

const fn uaf_part(key: &'static str, label: &'static str, min: i64) -> Field {
    Field::whole(key, label, min, 999).feeds(Feeds::AllBut(&["mm"]))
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
    Hands { right: inputs.pick(&RIGHT), left: inputs.pick(&LEFT) }
}

pub(super) fn fighter(inputs: &Inputs) -> Fighter {
    let mut fighter = Fighter::default();
    fighter.stance = inputs.pick(&STANCE);
    fighter.hands = hands(inputs);
    fighter.weapon_training = RanksPerLevel::new(inputs.number(&WEAPON_TRAINING));
    fighter.shield_training = RanksPerLevel::new(inputs.number(&SHIELD_TRAINING));
    fighter.armor = target::armor(inputs, &ASG);
    fighter.lighting = inputs.pick(&LIGHT);
    fighter.specialization_ranks = match inputs.pick(&ATTACK) {
        Strike::Punch => inputs.whole(&PUNCH_RANKS) as u8,
        Strike::Grapple => inputs.whole(&GRAPPLE_RANKS) as u8,
        Strike::Kick => inputs.whole(&KICK_RANKS) as u8,
        _ => 0,
    };
    fighter.defender_modifier = inputs.whole(&DEFENDER_MM) as i32;
    fighter
}

pub(super) fn built_mm(inputs: &Inputs) -> Explained<i64> {
    unarmed::multiplier(&fighter(inputs), inputs.pick(&ATTACK), inputs.pick(&RULES))
}

pub(super) fn built_uaf(inputs: &Inputs) -> Explained<i64> {
    let points = |field: &Field| inputs.whole(field) as i32;
    let mut training = Training::default();
    training.brawling_ranks = points(&BRAWLING);
    training.maneuver_ranks = points(&MANEUVERS);
    training.strength_bonus = points(&STR_BONUS);
    training.agility_bonus = points(&AGI_BONUS);
    training.glove_enchant = points(&GLOVE_ENCHANT);
    training.boot_enchant = points(&BOOT_ENCHANT);
    training.right_enchant = points(&RIGHT_ENCHANT);
    training.left_enchant = points(&LEFT_ENCHANT);
    training.other_bonus = points(&UAF_BONUS);
    unarmed::attack_factor(&training, hands(inputs), inputs.pick(&ATTACK))
}

pub(super) fn attack(inputs: &Inputs) -> Attack {
    let udf = Udf::new(inputs.whole(&UDF) as u32).unwrap_or(Udf::MIN);
    let mut attack = Attack::new(Uaf(inputs.whole(&UAF) as u32), udf, Mm(inputs.whole(&MM) as i32));
    attack.strike = inputs.pick(&ATTACK);
    attack.hands = hands(inputs);
    attack.tier = inputs.pick(&TIER);
    attack.target_armor = inputs.pick(&TARGET_ARMOR);
    attack.body_part = inputs.pick(&BODY_PART);
    attack
}
