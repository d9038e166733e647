//! The character's fields, which every MapleStory page shares, and the typed character that they make.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Bonus, Item, Slot, Stat};
use endroll_formulas::maple::{Class, Job, RuleSet, Skill, SkillKind, StatWindow, Version, Weapon};
use endroll_model::field::{Changes, Choice, Field, FieldSpec, Inputs, Role, TotalShift, Value};
use endroll_model::specs;

use super::attack::{self, is_magic, kind};
use super::gear::{self, Loadout, WEAPON_SLOT};
use super::{passives, start, stat_window, totals};

pub static RULES: Field<RuleSet> = Field::rule_set_among(rule_choices, "client").help(
    "“v83 client” is what ports of the game program do. “2009 formula guide” is the players' compilation, which other \
     calculators follow. Its draft has the rules from one page of the guide's forum thread.",
);
pub static VERSION: Field<Version> = Field::choice("version", "Game version", "v83")
    .help("In v62 some skills are weaker, the cap is 99,999, and Arrow Bomb deals 50% to the monster that it strikes.")
    .role(Role::Given);

pub static JOB: Field<Job> =
    Field::choice_among("job", "Job", job_choices, "0").also_sets(start::with_job).role(Role::Given);
pub static LEVEL: Field<u32> = Field::whole("level", "Level", 1, 255).default(1.0).also_sets(start::with_level);
pub static WEAPON: Field<Weapon> = Field::choice("weapon", "Weapon type", "none")
    .auto(|inputs| Some(Value::of(gear::item_in(inputs, WEAPON_SLOT)?.weapon)))
    .offered(can_wield)
    .also_sets(start::with_weapon_type);
pub static SPEED: Field<u8> =
    Field::lookup("speed", "Weapon speed", speed_choices, |id| id.parse().unwrap_or_default())
        .default_id("6")
        .auto(|inputs| Some(gear::item_in(inputs, WEAPON_SLOT)?.speed.to_string().into()))
        .help("As the weapon's tooltip gives it, before any booster.")
        .when(attack::depends_on_speed);

/// Declares a stat's total, and the part of it that is from gear.
macro_rules! stat {
    ($total:ident, $gear:ident: $stat:ident, $key:literal, $label:literal) => {
        pub static $total: Field<u32> = Field::whole($key, $label, 0, 32_767)
            .default(4.0)
            .stat()
            .auto(|inputs| Some(i64::from(Loadout::built_stat(inputs, Stat::$stat)?.min(32_767)).into()))
            .typed_as(|text| Ok((stat_window::total_of_stat(text), stat_window::parts_of_stat(Stat::$stat, text))))
            .also_sets(|inputs, _| start::with_total(inputs, Stat::$stat))
            .total(TotalShift::By(|from, to| totals::stat_shift(Stat::$stat, from, to)));
        pub static $gear: Field<u32> = Field::whole(concat!("gear.", $key), concat!($label, " from gear"), 0, 32_767)
            .help("All that your gear gives. Maple Warrior leaves this part of the total alone.")
            .auto(|inputs| Some(i64::from(Loadout::of(inputs).worn.stats()[Stat::$stat]).into()))
            .when(|inputs| {
                let is_implied = inputs.typed(&$total).is_some() && inputs.typed(gear::ap(Stat::$stat)).is_some();
                !is_implied
                    && (inputs.is_on(&passives::MAPLE_WARRIOR)
                        || inputs.typed(&$gear).is_some()
                        || has_base_stats(inputs))
            })
            .total(TotalShift::By(|from, to| totals::shift_of(Bonus::$stat, |_| 0, from, to)))
            .role(Role::View);
    };
}

stat!(STR, GEAR_STR: Str, "str", "STR");
stat!(DEX, GEAR_DEX: Dex, "dex", "DEX");
stat!(INT, GEAR_INT: Int, "int", "INT");
stat!(LUK, GEAR_LUK: Luk, "luk", "LUK");

pub static ATK: Field<u32> = Field::whole("atk", "Weapon ATK", 0, 9_999)
    .help("The total of your equipment, ammunition and buffs. If you don't know it, type your damage range instead.")
    .when(attack::is_weapon_attack)
    .auto(|inputs| Some(Value::from(totals::untyped_attack(inputs))))
    .also_sets(start::with_own_attack)
    .stat()
    .total(TotalShift::By(totals::attack_shift))
    .cleared_by(specs![WINDOW_MAX]);
pub static WINDOW_MAX: Field<Option<u32>> = Field::whole("window_max", "Damage range (top)", 0, 99_999_999)
    .help("As the stat window shows it: 505 ~ 894. Its top gives your weapon attack, and its bottom your mastery.")
    .typed_as(|text| Ok((stat_window::top_of_range(text), stat_window::bottom_of_range(text))))
    .when(attack::is_weapon_attack)
    .auto(|inputs| totals::untyped_top(inputs).map(Value::from))
    .also_sets(start::with_own_attack)
    .total(TotalShift::By(totals::window_shift))
    .step(10.0)
    .role(Role::Given)
    .cleared_by(specs![ATK]);
pub static WINDOW_MIN: Field<Option<u32>> = Field::whole("window_min", "Bottom of your range", 0, 99_999_999)
    .help("Your mastery is worked out from it.")
    .when(|inputs| attack::is_weapon_attack(inputs) && inputs.typed(&WINDOW_MIN).is_some())
    .total(TotalShift::By(totals::bottom_shift))
    .role(Role::View);
pub static MAGIC: Field<u32> = Field::whole("magic", "Magic", 0, 99_999)
    .help("As the stat window shows it, with INT and buffs in it.")
    .when(|inputs| is_magic(inputs) || inputs.get(&JOB).class() == Class::Magician)
    .auto(|inputs| Some(Value::from(Loadout::of(inputs).magic())))
    .also_sets(start::with_own_attack)
    .stat()
    .total(TotalShift::By(totals::magic_shift))
    .limits(|inputs| inputs.get(&INT).into()..=f64::INFINITY);
pub static ACC: Field<u32> = Field::whole("acc", "Accuracy", 0, 99_999)
    .help("As the stat window shows it. Left empty, it follows from your stats, skills and gear.")
    .when(|inputs| !is_magic(inputs) && !kind(inputs).is_over_time() && kind(inputs) != SkillKind::MesoExplosion)
    .auto(|inputs| Some(Value::from(Loadout::of(inputs).accuracy())))
    .total(TotalShift::By(totals::accuracy_shift));

pub static ATK_POTION: Field<u32> = Field::whole("atk_potion", "ATK from a potion", 0, 999)
    .auto(|inputs| Some(i64::from(inputs.get(&gear::POTION)?.bonuses()[Bonus::Attack]).into()))
    .cleared_by(specs![gear::POTION])
    .help("The weapon attack that it gives. Potions and attack buffs replace one another.")
    .when(attack::is_weapon_attack);

/// Stats come before the totals that they carry into.
pub static FIELDS: &[&FieldSpec] = specs![
    RULES,
    VERSION,
    JOB,
    LEVEL,
    WEAPON,
    SPEED,
    STR,
    DEX,
    INT,
    LUK,
    ATK,
    WINDOW_MAX,
    WINDOW_MIN,
    MAGIC,
    ACC,
    ATK_POTION,
    GEAR_STR,
    GEAR_DEX,
    GEAR_INT,
    GEAR_LUK,
    start::START,
];

/// The field of a stat's total.
pub fn total(stat: Stat) -> &'static Field<u32> {
    [&STR, &DEX, &INT, &LUK][stat as usize]
}

/// The field of the part of a stat that is from gear.
pub fn gear_part(stat: Stat) -> &'static Field<u32> {
    [&GEAR_STR, &GEAR_DEX, &GEAR_INT, &GEAR_LUK][stat as usize]
}

/// Whether weapon attack is typed, as itself or as a damage range.
pub(super) fn has_typed_attack(inputs: &Inputs) -> bool {
    inputs.typed(&ATK).or(inputs.typed(&WINDOW_MAX)).is_some()
}

pub(super) fn has_base_stats(inputs: &Inputs) -> bool {
    gear::AP.iter().any(|field| inputs.typed(field).is_some())
}

/// Takes away every total that was read off the stat window.
pub(super) fn typed_totals_cleared(inputs: &Inputs) -> Changes {
    let totals: &[&FieldSpec] =
        specs![STR, DEX, INT, LUK, ATK, WINDOW_MAX, WINDOW_MIN, MAGIC, ACC, GEAR_STR, GEAR_DEX, GEAR_INT, GEAR_LUK];
    totals.iter().filter(|field| inputs.typed(field).is_some()).map(|field| field.cleared()).collect()
}

/// The same, once there are base stats and a weapon to take their place.
pub(super) fn totals_from_gear(inputs: &Inputs) -> Changes {
    let main = inputs.get(&JOB).main_stat(inputs.get(&WEAPON));
    let is_ready = inputs.typed(gear::ap(main)).is_some() && gear::item_in(inputs, WEAPON_SLOT).is_some();
    if is_ready { typed_totals_cleared(inputs) } else { Vec::new() }
}

/// Whether the job has a weapon of this type, and the skill or another of the job's own goes with it.
fn can_wield(inputs: &Inputs, choice: &Choice) -> bool {
    let (job, weapon): (Job, Weapon) = (inputs.get(&JOB), Weapon::from_id(&choice.id).unwrap_or_default());
    let suits_skill = attack::skill(inputs).is_none_or(|skill| skill.works_with(weapon));
    if weapon == Weapon::None {
        // A weapon's attack goes with the weapon, so bare hands would only seem to add to it.
        return suits_skill && inputs.get(&ATK) <= Loadout::of(inputs).bonuses.total_attack(&Default::default());
    }
    let is_made_for_it = |skill: &Skill| skill.works_with(weapon) && !skill.works_with(Weapon::Wand);
    Item::all().iter().any(|item| item.slot == Slot::Weapon && item.weapon == weapon && item.suits(job))
        && (suits_skill || job.skills().any(is_made_for_it))
}

/// What a rule set is, for a player who has seen none of its sources.
pub(super) fn rules_name(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Client => "v83 client",
        RuleSet::Guide => "2009 formula guide",
        RuleSet::Draft => "2009 guide, early draft",
        other => other.name(),
    }
}

fn rule_choices() -> Vec<Choice> {
    RuleSet::ALL.iter().map(|&rules| Choice::new(rules.id(), rules_name(rules))).collect()
}

fn job_choices() -> Vec<Choice> {
    let choice = |&job: &Job| Choice {
        group: match job.class() {
            _ if job.number() >= 2000 => "Aran",
            _ if !job.is_explorer() => "Cygnus Knights",
            Class::Beginner => "",
            class => class.name(),
        },
        ..Choice::new(job.id(), job.name())
    };
    Job::ALL.iter().map(choice).collect()
}

fn speed_choices() -> Vec<Choice> {
    let names = ["Faster", "Faster", "Fast", "Fast", "Normal", "Slow", "Slow", "Slower"];
    (2..).zip(names).map(|(speed, name): (u8, _)| Choice::new(speed.to_string(), format!("{name} ({speed})"))).collect()
}

/// The character with its stats and skills, and with no attack, magic or accuracy set.
pub(super) fn unequipped(inputs: &Inputs) -> StatWindow {
    Loadout::of(inputs).character
}

/// The character that the fields describe.
pub fn character(inputs: &Inputs) -> StatWindow {
    let loadout = Loadout::of(inputs);
    let mut character = loadout.character.clone();
    character.attack = if has_typed_attack(inputs) { inputs.get(&ATK) } else { loadout.attack() };
    // Left empty, they follow from stats and skills, so only gear and potions need to be told.
    let total = |field, built: u32, plain: u32| inputs.typed_number(field).or((built != plain).then_some(built));
    character.magic = total(&MAGIC, loadout.magic(), character.total_magic());
    character.accuracy = total(&ACC, loadout.accuracy(), character.total_accuracy());
    character
}
