//! The character's defensive totals, and the typed defender that they make.

use std::collections::BTreeSet;

use endroll_formulas::Named;
use endroll_formulas::maple::{Defender, Monster, MonsterAttack};
use endroll_model::field::{Choice, Feeds, Field, FieldSpec, Inputs, Role, TotalShift, Value, choices_of};
use endroll_model::specs;

use super::{attacks, figures};
use crate::maple::character::{ACC, DEX, INT, JOB, LEVEL, LUK, STR, character, unequipped};
use crate::maple::gear::{self, Loadout};
use crate::maple::is_among;
use crate::maple::monster::{self, monster};
use crate::maple::passives::*;
use crate::maple::totals;
use endroll_formulas::maple::gear::Bonus;

const STRONGEST: &str = "strongest";

pub static HP: Field<Option<u32>> = Field::whole("hp", "HP", 1, 999_999)
    .help("Your full HP as the stat window shows it, with Hyper Body in it if that is on.")
    .step(100.0)
    .total(TotalShift::By(hp_shift))
    .feeds(Feeds::Only(specs![figures::HITS_SURVIVED, figures::SURVIVE_CHANCE, figures::SURVIVED_MEAN]));
pub static WDEF: Field<u32> = Field::whole("wdef", "Weapon defense", 0, 99_999)
    .help("As the stat window shows it. Left empty, it is that of your armor, or else the standard for your level.")
    .step(10.0)
    .auto(|inputs| Some(Value::from(geared(inputs).total_wdef())))
    // A new level moves the standard, but not the armor that was seen.
    .total(TotalShift::By(|from, to| totals::shift_of(Bonus::Wdef, |it| it.wdef, from, to)));
pub static MDEF: Field<u32> = Field::whole("mdef", "Magic defense", 0, 99_999)
    .help("As the stat window shows it. Left empty, it is your INT and buffs.")
    .step(10.0)
    .auto(|inputs| Some(Value::from(geared(inputs).total_mdef())))
    .total(TotalShift::LikeAuto);
pub static AVOID: Field<u32> = Field::whole("avoid", "Avoidability", 0, 99_999)
    .help("As the stat window shows it. Left empty, it follows from your stats and skills.")
    .step(10.0)
    .auto(|inputs| Some(Value::from(geared(inputs).total_avoid())))
    .total(TotalShift::LikeAuto);

pub static HIT_BY: Field<Option<MonsterAttack>> =
    Field::lookup("hit_by", "Kind of attack", attack_choices, MonsterAttack::from_id)
        .default_id(STRONGEST)
        .offered(|inputs, choice| {
            MonsterAttack::from_id(&choice.id).is_none_or(|it| monster(inputs).power(it).is_some())
        })
        .role(Role::Given)
        .cleared_by(specs![monster::MONSTER]);
/// Its number in the game's data, where 0 is the touch. It wins over [`HIT_BY`].
pub static ATTACK: Field<Option<u8>> =
    Field::lookup("monster.attack", "Which attack", numbered_attacks, |id| id.parse().ok())
        .default_id(STRONGEST)
        .offered(|inputs, choice| {
            choice
                .id
                .parse()
                .ok()
                .is_none_or(|number| monster(inputs).moves().iter().any(|it| it.number == Some(number)))
        })
        .when(|inputs| monster::picked(inputs).is_some() || inputs.typed(&ATTACK).is_some())
        .role(Role::Given)
        .cleared_by(specs![monster::MONSTER, HIT_BY]);
pub static RESISTS_SPELL: Field<bool> = Field::switch("resists_spell", "Resist all of its spells")
    .help("Without this, your resistance counts only against a listed element that it covers.")
    .when(|inputs| inputs.is_on(&RESISTANCE))
    .role(Role::Given)
    .cleared_by(specs![monster::MONSTER]);

pub static TOTALS: &[&FieldSpec] = specs![HP, WDEF, MDEF, AVOID];
pub static OF_ONE_MONSTER: &[&FieldSpec] = specs![HIT_BY, ATTACK, RESISTS_SPELL, monster::BUFFED];

/// The skills that cut damage or dodge it, and need no shield.
pub static GUARDS: &[&FieldSpec] =
    specs![ACHILLES, POWER_GUARD, MAGIC_GUARD, INVINCIBLE, RESISTANCE, MESO_GUARD, SHADOW_SHIFTER];
pub static OTHER_SKILLS: &[&FieldSpec] = specs![GUARDIAN, HYPER_BODY];
pub static DEBUFFS: &[&FieldSpec] = specs![THREATEN, DISORDER];
/// What adds to the totals, or to the stats behind them.
pub static IN_TOTALS: &[&FieldSpec] = specs![
    IRON_BODY,
    MAGIC_ARMOR,
    IRON_WILL,
    BATTLESHIP,
    BLESS,
    FOCUS,
    NIMBLE_BODY,
    RAGE,
    HEX,
    ENERGY_CHARGE,
    TRANSFORMATION,
    SUPER_TRANSFORMATION,
    FAIRY,
    MAPLE_WARRIOR,
];

pub(super) fn is_used(field: &'static FieldSpec) -> bool {
    let you: &[_] = specs![JOB, LEVEL, STR, DEX, INT, LUK, ACC];
    let skills = [GUARDS, OTHER_SKILLS, DEBUFFS, IN_TOTALS];
    let it = [specs![monster::MONSTER, monster::LEVEL], monster::ATTACKS, OF_ONE_MONSTER];
    is_among(field, &[you, TOTALS, gear::AP])
        || field.row().is_some_and(|row| gear::SLOTS.contains(row))
        || is_among(field, &skills)
        || is_among(field, &it)
}

fn attack_choices() -> Vec<Choice> {
    [vec![Choice::new(STRONGEST, "Its strongest")], choices_of::<MonsterAttack>()].concat()
}

fn numbered_attacks() -> Vec<Choice> {
    let numbers: BTreeSet<u8> = Monster::all().iter().flat_map(Monster::moves).filter_map(|it| it.number).collect();
    let numbered = numbers.into_iter().map(|number| Choice::new(number.to_string(), attacks::numbered(number)));
    std::iter::once(Choice::new(STRONGEST, "Its strongest")).chain(numbered).collect()
}

fn geared(inputs: &Inputs) -> Defender {
    Loadout::of(inputs).defender()
}

fn untyped(inputs: &Inputs) -> Defender {
    Defender::new(unequipped(inputs))
}

/// The typed HP as it would be without Hyper Body and with it. One of the two is as typed.
pub(in crate::maple) fn both_hps(inputs: &Inputs) -> Option<[u32; 2]> {
    let (hp, defender) = (inputs.get(&HP)?, untyped(inputs));
    Some(if inputs.is_on(&HYPER_BODY) {
        [defender.before_hyper_body(hp), hp]
    } else {
        [hp, defender.with_hyper_body(hp)]
    })
}

/// Hyper Body raises what gear gives, too.
fn hp_shift(before: &Inputs, after: &Inputs) -> f64 {
    let of_gear = totals::shift_of(Bonus::Hp, |_| 0, before, after) as i32;
    let changed = of_gear != 0 || before.get(&HYPER_BODY) != after.get(&HYPER_BODY);
    let Some([own, _]) = both_hps(before).filter(|_| changed) else { return 0.0 };
    let own = own.saturating_add_signed(of_gear);
    let moved = if after.is_on(&HYPER_BODY) { untyped(after).with_hyper_body(own) } else { own };
    before.number(&HP).map_or(0.0, |seen| f64::from(moved) - seen)
}

/// The defender that the fields describe.
pub fn defender(inputs: &Inputs) -> Defender {
    let typed = |field| inputs.typed_number(field);
    let mut defender = Defender::new(character(inputs));
    let geared = geared(inputs);
    defender.wdef = typed(&WDEF).or(geared.wdef);
    defender.mdef = typed(&MDEF).or(geared.mdef);
    defender.avoid = typed(&AVOID).or(geared.avoid);
    defender.resists_spell = inputs.is_on(&RESISTS_SPELL);
    defender
}
