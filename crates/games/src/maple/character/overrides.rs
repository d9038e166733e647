//! Numbers that skills and stats supply, for players whose server changes them. Each shows its own value until typed over.

use endroll_formulas::maple::{Cap, Fight, Passive, SkillKind};
use endroll_model::field::{Field, FieldSpec, Inputs, Role, Value};
use endroll_model::specs;

use super::attack::{self, fight, is_spell, is_weapon_attack, kind, quirks, takes_criticals};
use super::{passives, totals};

const NO_CAP: &str = "none";

pub static BASE_MIN: Field<Option<f64>> = base("base_min", "Lowest base damage");
pub static BASE_MAX: Field<Option<f64>> = base("base_max", "Highest base damage");
pub static POWER: Field<Option<f64>> = decimal("skill.power", "Skill power", 99_999.0)
    .help("Its percent for each line. For a spell, a summon or Venom, its basic attack; for Shadow Meso, its cost.")
    .when(|inputs| !matches!(kind(inputs), SkillKind::Web | SkillKind::Snipe | SkillKind::HeavensHammer))
    .auto(|inputs| Some(fight(inputs).listed_power().into()))
    .cleared_by(specs![attack::SKILL]);
pub static LINES: Field<Option<u32>> = Field::whole("skill.lines", "Lines", 1, 20)
    .when(takes_criticals)
    .auto(|inputs| Some(Value::from(fight(inputs).listed_lines())))
    .role(Role::Given)
    .cleared_by(specs![attack::SKILL]);
pub static MASTERY: Field<Option<f64>> = percent("mastery", "Mastery", 100.0)
    .when(|inputs| is_weapon_attack(inputs) || matches!(kind(inputs), SkillKind::Spell | SkillKind::MagicSummon))
    .auto(|inputs| {
        let fight = fight(inputs);
        Some(fight.listed_mastery().into())
    })
    .cleared_by(specs![totals::WINDOW_MIN]);
pub static SWING_CHANCE: Field<Option<f64>> = percent("swing_chance", "Attacks that swing", 100.0)
    .when(|inputs| untyped(inputs).listed_swing_chance().is_some())
    .auto(|inputs| Some((100.0 * untyped(inputs).listed_swing_chance()?).into()));
pub static CRIT_CHANCE: Field<Option<f64>> = percent("crit_chance", "Critical chance", 100.0)
    .when(takes_criticals)
    .auto(|inputs| Some((100.0 * untyped(inputs).critical()?.chance).round().into()));
pub static CRIT_BONUS: Field<Option<f64>> = percent("crit_bonus", "Critical bonus", 9_999.0)
    .help("Points added to the skill's percent: 100 for Critical Throw, 140 for Sharp Eyes. For a spell, 140 is ×1.4.")
    .when(takes_criticals)
    .auto(|inputs| Some(untyped(inputs).critical()?.bonus.into()));
pub static AMP: Field<Option<f64>> =
    percent("amp", "Amplification", 9_999.0).when(is_spell).auto(|inputs| Some(untyped(inputs).amplification().into()));
pub static COMBO_PERCENT: Field<Option<f64>> = percent("combo.percent", "Combo", 9_999.0)
    .when(|inputs| attack::has_combo(inputs) || inputs.typed(&COMBO_PERCENT).is_some())
    .auto(|inputs| Some(untyped(inputs).combo_percent().into()));
pub static CHARGE_PERCENT: Field<Option<f64>> = percent("charge.percent", "Charge, before its element", 9_999.0)
    .when(attack::is_charged)
    .auto(|inputs| Some(untyped(inputs).charge_percent().into()))
    .cleared_by(specs![attack::CHARGE]);
pub static BERSERK_PERCENT: Field<Option<f64>> = percent("berserk.percent", "Berserk", 9_999.0)
    .when(|inputs| inputs.is_on(&passives::BERSERK) || inputs.typed(&BERSERK_PERCENT).is_some())
    .auto(|inputs| Some(untyped(inputs).berserk_percent().into()));
pub static PARTNER_PERCENT: Field<Option<f64>> = percent("shadow_partner.percent", "Shadow Partner's share", 100.0)
    .when(|inputs| inputs.is_on(&passives::SHADOW_PARTNER))
    .auto(|inputs| Some(untyped(inputs).partner_percent()?.into()));
pub static FINAL_CHANCE: Field<Option<f64>> = percent("final_attack.chance", "Final Attack's chance", 100.0)
    .when(has_final_attack)
    .auto(|inputs| Some(i64::from(fight(inputs).character.active(Passive::FinalAttack)?.chance).into()));
pub static FINAL_POWER: Field<Option<f64>> = percent("final_attack.percent", "Final Attack's damage", 9_999.0)
    .when(has_final_attack)
    .auto(|inputs| Some(i64::from(fight(inputs).character.active(Passive::FinalAttack)?.damage).into()));
pub static PERIOD: Field<Option<u32>> = Field::whole("period", "Time for one attack", 1, 9_999_999)
    .unit("ms")
    .step(30.0)
    .auto(|inputs| Some(Value::from(untyped(inputs).period()?.milliseconds)))
    .role(Role::Given)
    .cleared_by(specs![attack::SKILL]);
pub static CAP: Field<Option<u32>> = Field::whole("cap", "Damage cap", 1, 2_147_483_647)
    .or_word(NO_CAP)
    .help("The most that a line deals: 199,999 in v83 and 99,999 before. Type “none” for no cap.")
    .auto(|inputs| Some(Value::from(untyped(inputs).cap_in_force()?)))
    .role(Role::Given);

pub static FIELDS: &[&FieldSpec] = specs![
    POWER,
    LINES,
    MASTERY,
    SWING_CHANCE,
    CRIT_CHANCE,
    CRIT_BONUS,
    AMP,
    COMBO_PERCENT,
    CHARGE_PERCENT,
    BERSERK_PERCENT,
    PARTNER_PERCENT,
    FINAL_CHANCE,
    FINAL_POWER,
    BASE_MIN,
    BASE_MAX,
    PERIOD,
    CAP,
];

const fn decimal(key: &'static str, label: &'static str, max: f64) -> Field<Option<f64>> {
    Field::decimal(key, label, 0.0, max, 1).typed_as(|text| Ok((with_thousands(text), Vec::new()))).role(Role::Given)
}

const fn percent(key: &'static str, label: &'static str, max: f64) -> Field<Option<f64>> {
    decimal(key, label, max).unit("%")
}

const fn base(key: &'static str, label: &'static str) -> Field<Option<f64>> {
    decimal(key, label, 99_999_999.0)
        .help("In place of the roll from your stats, before the monster or the skill's percent comes in.")
}

/// These numbers are mostly whole, so `6,000` is six thousand and needs no question.
fn with_thousands(text: &str) -> String {
    let is_group = |(_, rest): (&str, &str)| rest.bytes().take_while(u8::is_ascii_digit).count() == 3;
    if text.split_once(',').is_some_and(is_group) { text.replace(',', " ") } else { text.to_owned() }
}

fn has_final_attack(inputs: &Inputs) -> bool {
    quirks(inputs).final_attack && inputs.is_on(&passives::FINAL_ATTACK)
}

/// The fight with none of these numbers typed over.
fn untyped(inputs: &Inputs) -> Fight {
    let mut fight = fight(inputs);
    (fight.typed, fight.cap) = Default::default();
    fight
}

pub(super) fn apply(inputs: &Inputs, fight: &mut Fight) {
    let number = |field| inputs.typed_number(field);
    let typed = &mut fight.typed;
    [typed.base_min, typed.base_max, typed.power, typed.mastery] = [&BASE_MIN, &BASE_MAX, &POWER, &MASTERY].map(number);
    [typed.swing_chance, typed.crit_chance, typed.crit_bonus] = [&SWING_CHANCE, &CRIT_CHANCE, &CRIT_BONUS].map(number);
    [typed.amplification, typed.combo, typed.charge] = [&AMP, &COMBO_PERCENT, &CHARGE_PERCENT].map(number);
    [typed.berserk, typed.partner] = [&BERSERK_PERCENT, &PARTNER_PERCENT].map(number);
    [typed.final_chance, typed.final_power] = [&FINAL_CHANCE, &FINAL_POWER].map(number);
    [typed.lines, typed.period] = [&LINES, &PERIOD].map(|field| inputs.typed_number(field));
    fight.cap = match inputs.typed(&CAP) {
        None => Cap::OfRuleSet,
        Some(_) => inputs.get(&CAP).map_or(Cap::None, Cap::At),
    };
}
