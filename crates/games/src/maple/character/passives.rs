//! A level field for each passive, buff and debuff. The form offers those that the job has and that bear on the attack.

use endroll_formulas::maple::{Passive, Skill, SkillKind};
use endroll_model::field::{Field, FieldSpec, Inputs, Value};
use endroll_model::specs;

use super::attack::{self, is_magic, is_weapon_attack, kind, quirks};
use super::build::Build;
use super::gear::WEAPON;
use super::{JOB, LEVEL};

const IN_TOTALS: &str = "A total that you type already includes it.";

/// Each row is `FIELD: Passive, "key", "Label", top level, whether it bears on the attack, "Help";`.
macro_rules! passives {
    ($($(#[$doc:meta])* $group:ident { $($name:ident: $passive:ident, $key:literal, $label:literal, $top:literal, $felt:expr, $help:expr;)+ })+) => {
        $($(pub static $name: Field<u8> = Field::whole($key, $label, 0, $top)
            .help($help)
            .labeled_by(|inputs| Some(own_skill(inputs, Passive::$passive)?.name))
            .guess(|inputs| guess(inputs, Passive::$passive))
            .limits(|inputs| 0.0..=highest_level(inputs, Passive::$passive).unwrap_or($top).into())
            .buff(|inputs| is_own(inputs, Passive::$passive))
            .when(|inputs| is_offered(inputs, &$name, Passive::$passive, $felt));)+)+
        $($(#[$doc])* pub static $group: &[&FieldSpec] = specs![$($name),+];)+
        /// Every passive with its field.
        pub static BY_PASSIVE: &[(Passive, &Field<u8>)] = &[$($((Passive::$passive, &$name)),+),+];
    };
}

passives! {
    /// What a job always has on, once it is learned.
    OWN {
        WEAPON_MASTERY: WeaponMastery, "weapon_mastery", "Weapon mastery", 20, always, "";
        EXPERT: Expert, "expert", "Bow Expert", 30, always, "Bow Expert, Marksman Boost or High Mastery.";
        BEHOLDER: Beholder, "beholder", "Beholder", 10, is_weapon_attack, "";
        CRITICAL: Critical, "critical", "Critical Shot or Throw", 30, is_weapon_attack, "Critical Shot, Throw or Punch.";
        STUN_MASTERY: StunMastery, "stun_mastery", "Stun Mastery", 20, is_weapon_attack, "";
        FINAL_ATTACK: FinalAttack, "final_attack", "Final Attack", 30, |inputs| quirks(inputs).final_attack, "";
        COMBO: Combo, "combo", "Combo Attack", 30, is_weapon_attack, "";
        ADVANCED_COMBO: AdvancedCombo, "adv_combo", "Advanced Combo", 30, is_weapon_attack, "";
        ADVANCED_CHARGE: AdvancedCharge, "adv_charge", "Advanced Charge", 10, |inputs| quirks(inputs).charged_blow, "";
        BERSERK: Berserk, "berserk", "Berserk", 30, is_weapon_attack, "Set it to 0 while your HP is too high for it.";
        AMPLIFICATION: Amplification, "amplification", "Element Amplification", 30, attack::is_spell, "";
        ELEMENTAL_BOOST: ElementalBoost, "elemental_boost", "Elemental Boost", 30, |inputs| quirks(inputs).capsule, "";
        SHADOW_PARTNER: ShadowPartner, "shadow_partner", "Shadow Partner", 30, is_thrown, "";
        BOOSTER: Booster, "booster", "Booster", 20, attack::depends_on_speed, "";
        SPELL_BOOSTER: SpellBooster, "spell_booster", "Spell Booster", 20, attack::is_spell, "";
        AMAZON: Amazon, "amazon", "Blessing of Amazon", 16, always, "";
        NIMBLE_BODY: NimbleBody, "nimble_body", "Nimble Body", 20, always, "Nimble Body, Bullet Time or Quick Motion.";
    }
    /// Buffs and debuffs, the party's included.
    BUFFS {
        SHARP_EYES: SharpEyes, "sharp_eyes", "Sharp Eyes", 30, attack::takes_criticals, "";
        SPEED_INFUSION: SpeedInfusion, "speed_infusion", "Speed Infusion", 20, is_weapon_attack, "";
        MAPLE_WARRIOR: MapleWarrior, "maple_warrior", "Maple Warrior", 30, always, IN_TOTALS;
        ECHO: Echo, "echo", "Echo of Hero", 1, always, IN_TOTALS;
        FAIRY: Fairy, "fairy", "Blessing of the Fairy", 20, always, IN_TOTALS;
        RAGE: Rage, "rage", "Rage", 20, |inputs| !is_magic(inputs), IN_TOTALS;
        ENRAGE: Enrage, "enrage", "Enrage", 30, always, IN_TOTALS;
        DRAGON_BLOOD: DragonBlood, "dragon_blood", "Dragon Blood", 20, always, IN_TOTALS;
        HEX: Hex, "hex", "Hex of the Beholder", 25, always, IN_TOTALS;
        CONCENTRATE: Concentrate, "concentrate", "Concentrate", 30, always, IN_TOTALS;
        ENERGY_CHARGE: EnergyCharge, "energy_charge", "Energy Charge", 40, always, IN_TOTALS;
        TRANSFORMATION: Transformation, "transformation", "Transformation", 20, always, IN_TOTALS;
        SUPER_TRANSFORMATION: SuperTransformation, "super_transformation", "Super Transformation", 20, always, IN_TOTALS;
        MEDITATION: Meditation, "meditation", "Meditation", 20, is_magic, IN_TOTALS;
        BLESS: Bless, "bless", "Bless", 20, always, IN_TOTALS;
        FOCUS: Focus, "focus", "Focus", 20, always, IN_TOTALS;
        THREATEN: Threaten, "threaten", "Threaten", 20, always, "On the monster.";
        DISORDER: Disorder, "disorder", "Disorder", 20, always, "On the monster.";
        TAUNT: Taunt, "taunt", "Taunt", 30, always, "On the monster. It takes less damage.";
    }
    /// What only changes the damage that the character takes.
    DEFENSIVE {
        IRON_BODY: IronBody, "iron_body", "Iron Body", 20, always, IN_TOTALS;
        MAGIC_ARMOR: MagicArmor, "magic_armor", "Magic Armor", 20, always, IN_TOTALS;
        IRON_WILL: IronWill, "iron_will", "Iron Will", 20, always, IN_TOTALS;
        BATTLESHIP: Battleship, "battleship", "Battleship", 10, always, IN_TOTALS;
        HYPER_BODY: HyperBody, "hyper_body", "Hyper Body", 30, always, "";
        ACHILLES: Achilles, "achilles", "Achilles", 30, always, "Or Aran's High Defense.";
        GUARDIAN: Guardian, "guardian", "Guardian", 30, always, "It needs a shield.";
        POWER_GUARD: PowerGuard, "power_guard", "Power Guard", 30, always, "";
        MAGIC_GUARD: MagicGuard, "magic_guard", "Magic Guard", 20, always, "";
        INVINCIBLE: Invincible, "invincible", "Invincible", 20, always, "";
        RESISTANCE: Resistance, "resistance", "Resistance", 20, always, "Elemental or Partial Resistance.";
        MESO_GUARD: MesoGuard, "meso_guard", "Meso Guard", 20, always, "";
        SHADOW_SHIFTER: ShadowShifter, "shadow_shifter", "Shadow Shifter", 30, always, "";
    }
}

fn always(_: &Inputs) -> bool {
    true
}

fn is_thrown(inputs: &Inputs) -> bool {
    matches!(kind(inputs), SkillKind::Attack | SkillKind::ShadowMeso)
}

/// One that is on always shows, whatever the job, since it counts.
fn is_offered(inputs: &Inputs, field: &'static FieldSpec, passive: Passive, is_felt: fn(&Inputs) -> bool) -> bool {
    is_felt(inputs) && (inputs.is_on(field) || passive.is_shared() || own_skill(inputs, passive).is_some())
}

/// The job's own version of `passive`, if it works with the weapon in hand.
fn own_skill(inputs: &Inputs, passive: Passive) -> Option<&'static Skill> {
    let weapon = inputs.get(&WEAPON);
    inputs.get(&JOB).passive(passive, weapon).filter(|skill| skill.works_with(weapon))
}

/// For a skill of the job's own: what its SP can reach. A party member's buff can be of any level.
fn highest_level(inputs: &Inputs, passive: Passive) -> Option<u8> {
    let skill = own_skill(inputs, passive)?;
    Some(if passive.is_shared() { skill.top_level } else { attack::highest_level(inputs, skill) })
}

/// Whether the character needs nobody else to cast it.
fn is_own(inputs: &Inputs, passive: Passive) -> bool {
    inputs.get(&JOB).casts(passive, inputs.get(&LEVEL))
}

fn guess(inputs: &Inputs, passive: Passive) -> Option<Value> {
    let level = Build::guessed(inputs)?.character.passives[passive];
    (level > 0 && inputs.typed(field(passive)).is_none()).then(|| level.into())
}

fn field(passive: Passive) -> &'static Field<u8> {
    BY_PASSIVE.iter().find(|(listed, _)| *listed == passive).expect("every passive has a field").1
}
