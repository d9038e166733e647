//! The fields of unarmed combat, and the typed inputs that they make.

use endroll_formulas::Named;
use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::Aim;
use endroll_formulas::gemstone::unarmed::{
    self, Attack, Fight, Fighter, Hands, Held, Mm, Plan, PromptChances, RanksPerLevel, RuleSet, Strike, Tier, Training,
    Uaf, Udf,
};
use endroll_formulas::gemstone::{ArmorGroup, Defense};
use endroll_model::field::{Change, Choice, Feeds, Field, FieldSpec, Inputs, Role, TotalShift, Value};
use endroll_model::specs;

use super::{PAGE, figures};
use crate::gemstone::character::ALL_BUT_MM;
pub use crate::gemstone::character::{ASG, BODY_PART, LEVEL, LIGHT, MANEUVERS, STANCE, STR_BONUS};
use crate::gemstone::defense::ListedDefense;
use crate::gemstone::target;
pub use crate::gemstone::target::{CREATURE, CRIT_IMMUNE, NON_CORPOREAL, TARGET_HP};

pub static RULES: Field<RuleSet> = Field::rule_set("2012").help(
    "Since 2012 the penalty for a held item has halved, two roundtimes are shorter, and Specialization has replaced Mastery.",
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
    .unknown_when(|inputs| DEFENSE.request(inputs, "UDF"))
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
    .help("The tier that the game names before your roll. It sets the rank of the critical, and a fight starts there.")
    .role(Role::Given);
pub static PLAN: Field<Plan> = Field::choice("plan", "Through the fight", "follow")
    .help("An opening is the game's “Strike leaves foe vulnerable to a followup…”. A hit with the attack that it names tiers up.")
    .feeds(target::OF_FIGHT);
pub static OPEN_JAB: Field<f64> =
    opening_chance("open_jab", "After a jab").auto(|_| percent(PromptChances::LOGGED.jab));
pub static OPEN_OTHER: Field<f64> =
    opening_chance("open_other", "After another attack").auto(|_| percent(PromptChances::LOGGED.other));
pub static TARGET_ARMOR: Field<ArmorGroup> = Field::choice("target_armor", "Armor", "cloth")
    .owner("Target")
    .of_target()
    .role(Role::Given)
    .auto(|inputs| Some(target::creature(inputs)?.armor?.group.id().into()))
    .unknown_when(target::armor_request)
    .feeds(Feeds::AllBut(specs![
        figures::HIT_CHANCE,
        figures::MM,
        figures::UAF,
        figures::LOWEST_ROLL,
        figures::ENDROLL,
        figures::ENDROLL_MIN,
        figures::ENDROLL_MAX
    ]))
    .cleared_by(specs![CREATURE]);

pub static RIGHT: Field<Held> = Field::choice_among("right", "Right hand", held_choices, "empty");
pub static LEFT: Field<Held> = Field::choice_among("left", "Left hand", held_choices, "empty");
pub static WEAPON_TRAINING: Field<f64> =
    ranks_per_level("weapon_training", "Weapon training").when(|inputs| hands(inputs).weapon_hand().is_some());
pub static SHIELD_TRAINING: Field<f64> = ranks_per_level("shield_training", "Shield training")
    .when(|inputs| hands(inputs).both().iter().any(|held| matches!(held, Held::Shield(_))));
pub static PUNCH_RANKS: Field<u8> = specialization("punch_ranks", "Punch specialization");
pub static GRAPPLE_RANKS: Field<u8> = specialization("grapple_ranks", "Grapple specialization");
pub static KICK_RANKS: Field<u8> = specialization("kick_ranks", "Kick specialization");
pub static DEFENDER_MM: Field<i32> = Field::whole("defender_mm", "MM from its defenses", -999, 999)
    .help("Points added to MM for the target's defenses: negative for a nimble one. No formula is known.")
    .owner("Target")
    .of_target()
    .step(5.0)
    .role(Role::Given);

pub static BRAWLING: Field<i32> = uaf_part("brawling", "Brawling ranks", 0);
pub static AGI_BONUS: Field<i32> = uaf_part("agi_bonus", "Agility bonus", -999);
pub static GLOVE_ENCHANT: Field<i32> = uaf_part("glove_enchant", "Glove enchant", -999).step(5.0);
pub static BOOT_ENCHANT: Field<i32> = uaf_part("boot_enchant", "Boot enchant", -999).step(5.0);
pub static RIGHT_ENCHANT: Field<i32> = uaf_part("right_enchant", "Right weapon enchant", -999)
    .step(5.0)
    .when(|inputs| matches!(hands(inputs).right, Held::Brawling(_)));
pub static LEFT_ENCHANT: Field<i32> = uaf_part("left_enchant", "Left weapon enchant", -999)
    .step(5.0)
    .when(|inputs| matches!(hands(inputs).left, Held::Brawling(_)));
pub static UAF_BONUS: Field<i32> = uaf_part("uaf_bonus", "Spells and other bonuses", -999).step(5.0);

pub(super) static ALL: &[&[&FieldSpec]] = &[
    specs![RULES, UAF, UDF, MM, ROLL, ATTACK, TIER, BODY_PART, CREATURE, TARGET_ARMOR],
    specs![STANCE, RIGHT, LEFT, WEAPON_TRAINING, SHIELD_TRAINING, ASG, LIGHT],
    specs![PUNCH_RANKS, GRAPPLE_RANKS, KICK_RANKS, DEFENDER_MM],
    specs![BRAWLING, MANEUVERS, STR_BONUS, AGI_BONUS, GLOVE_ENCHANT, BOOT_ENCHANT],
    specs![RIGHT_ENCHANT, LEFT_ENCHANT, UAF_BONUS],
    specs![PLAN, OPEN_JAB, OPEN_OTHER, TARGET_HP, NON_CORPOREAL, CRIT_IMMUNE, LEVEL],
];

/// What the hunting list takes from this page alone.
pub(in crate::gemstone) static OF_HUNTER: &[&FieldSpec] = specs![
    RULES,
    UAF,
    MM,
    ATTACK,
    TIER,
    PLAN,
    OPEN_JAB,
    OPEN_OTHER,
    RIGHT,
    LEFT,
    WEAPON_TRAINING,
    SHIELD_TRAINING,
    PUNCH_RANKS,
    GRAPPLE_RANKS,
    KICK_RANKS,
    BRAWLING,
    AGI_BONUS,
    GLOVE_ENCHANT,
    BOOT_ENCHANT,
    RIGHT_ENCHANT,
    LEFT_ENCHANT,
    UAF_BONUS
];

pub(in crate::gemstone) static DEFENSE: ListedDefense =
    ListedDefense { field: &UDF.spec, meets: |_, _| Some(Defense::Udf), added: |_| 0 };

/// A link's default is 2012, but a player's own character lives today.
pub(in crate::gemstone) fn current_rules() -> Change {
    RULES.to(Value::of(RuleSet::Current))
}

/// To the one decimal that its box shows.
fn percent(chance: f64) -> Option<Value> {
    Some(((chance * 1000.0).round() / 10.0).into())
}

const fn opening_chance(key: &'static str, label: &'static str) -> Field<f64> {
    Field::decimal(key, label, 0.0, 100.0, 1)
        .owner("Chance of an opening")
        .unit("%")
        .step(5.0)
        .role(Role::Given)
        .feeds(target::OF_FIGHT)
}

const fn ranks_per_level(key: &'static str, label: &'static str) -> Field<f64> {
    Field::decimal(key, label, 0.0, 3.0, 2).unit("x").step(0.5).help("Ranks per level. Nothing is gained past 2x.")
}

const fn specialization(key: &'static str, label: &'static str) -> Field<u8> {
    Field::whole(key, label, 0, 5).help("Ranks. Each adds 2 MM today; as Mastery in 2012, each of 3 ranks added 5.")
}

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
    training.maneuver_ranks = inputs.get(&MANEUVERS).into();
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
    match inputs.get(&BODY_PART) {
        Some(part) => attack.with_aim(Aim::At(part)),
        None => attack.with_aim(Aim::Unaimed),
    }
}

/// The typed chances of an opening, or else those of `untyped`.
pub(super) fn prompts(inputs: &Inputs, untyped: PromptChances) -> PromptChances {
    let typed = |field| inputs.typed_number::<f64>(field).map(|percent| percent / 100.0);
    PromptChances { jab: typed(&OPEN_JAB).unwrap_or(untyped.jab), other: typed(&OPEN_OTHER).unwrap_or(untyped.other) }
}

pub(super) fn fight(inputs: &Inputs, health: u32) -> Fight {
    let prompts = prompts(inputs, PromptChances::LOGGED);

    let fight = Fight::new(attack(inputs), health)
        .with_rules(inputs.get(&RULES))
        .with_prompts(prompts)
        .with_crit_immune(target::survives_criticals(inputs));
    // A typed UAF or MM is that of the chosen attack, and moves with gear and training for the other three.
    Strike::ALL.iter().fold(fight, |fight, &strike| {
        let other = PAGE.varied(inputs, &[ATTACK.to(strike.id())]);
        fight.with_numbers(strike, Uaf(other.get(&UAF)), Mm(other.get(&MM)))
    })
}
