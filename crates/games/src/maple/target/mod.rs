//! The monster's fields. The picker fills them, and a typed value wins.

use std::collections::BTreeSet;

use endroll_formulas::Named;
use endroll_formulas::maple::{
    Boss, Element, Fight, HuntingMap, Monster, MonsterAttack, Reaction, Server, SkillKind, Version,
};
use endroll_model::field::{Changes, Choice, Field, FieldSpec, Inputs, Needs, Role, Value};
use endroll_model::format;
use endroll_model::layout::Group;
use endroll_model::layout::Part::{Button, Fields, Fold, Search};
use endroll_model::page::OwnTargets;
use endroll_model::{choices, specs};

use super::character::attack::{self, is_magic, is_weapon_attack, kind};
use super::character::{passives, server};

pub static MONSTER: Field<Option<&Monster>> =
    Field::lookup("monster", "Monster", choices!(monster_choices), monster_with_id)
        .detailed(|_, id| monster_with_id(id).map(detail))
        .role(Role::Given)
        .named_by(&NAME)
        .of_target();
static PICKER: &[&FieldSpec] = specs![MONSTER];
pub static NAME: Field<String> =
    Field::text("monster.name", "Name").owner("Monster").of_target().cleared_by(PICKER).also_sets(living);
pub static LEVEL: Field<Option<u32>> =
    number("monster.level", "Level", 1, 999).auto(|inputs| Some(Value::from(picked(inputs)?.level)));
pub static HP: Field<Option<u32>> =
    number("monster.hp", "HP", 1, u32::MAX as i64).auto(|inputs| Some(Value::from(picked(inputs)?.hp)));
pub static WDEF: Field<Option<u32>> = number("monster.wdef", "Weapon defense", 0, 99_999)
    .when(is_weapon_attack)
    .auto(|inputs| listed(inputs, |it| it.wdef));
pub static MDEF: Field<Option<u32>> =
    number("monster.mdef", "Magic defense", 0, 99_999).when(is_magic).auto(|inputs| listed(inputs, |it| it.mdef));
pub static AVOID: Field<Option<u32>> =
    number("monster.avoid", "Avoidability", 0, 9_999).auto(|inputs| listed(inputs, |it| it.avoid));
pub static KNOCKBACK: Field<Option<u32>> = number("monster.knockback", "Knockback", 0, 99_999_999)
    .help("The damage of one line that pushes it back.")
    .auto(|inputs| Some(Value::from(picked(inputs)?.knockback)));
pub static FIXED_DAMAGE: Field<Option<u32>> = number("monster.fixed_damage", "Fixed damage", 0, 999_999)
    .help("What every hit deals to it. 0 for none.")
    .auto(|inputs| listed(inputs, |it| it.fixed_damage));
pub static EXP: Field<Option<u32>> = number("monster.exp", "EXP", 0, u32::MAX as i64)
    .help("For one kill, at the 1× rate.")
    .auto(|inputs| listed(inputs, |it| it.exp));
pub static WATK: Field<Option<u32>> = number("monster.watk", "Weapon attack", 0, 9_999)
    .help("Of its touch. 0 if contact does not hurt.")
    .auto(|inputs| listed(inputs, |it| it.power(MonsterAttack::Touch).unwrap_or(0)));
pub static OTHER_WATK: Field<Option<u32>> = number("monster.other_watk", "Other physical attack", 0, 9_999)
    .help("The weapon attack of its strongest physical attack other than a touch. 0 for none.")
    .auto(|inputs| listed(inputs, |it| it.strongest_physical_attack));
pub static MATK: Field<Option<u32>> = number("monster.matk", "Magic attack", 0, 9_999)
    .help("0 if it casts no spell.")
    .auto(|inputs| listed(inputs, |it| it.power(MonsterAttack::Magic).unwrap_or(0)));
pub static ACCURACY: Field<Option<i32>> = number("monster.acc", "Accuracy", -999, 9_999)
    .auto(|inputs| Some(i64::from(picked(inputs).map_or(0, |it| it.accuracy)).into()));
/// What sets the damage that it deals.
pub static ATTACKS: &[&FieldSpec] = specs![WATK, MATK, OTHER_WATK, ACCURACY];

pub static BOSS: Field<bool> =
    switch("monster.boss", "Boss").auto(|inputs| listed(inputs, |it| it.boss.into())).cleared_by(PICKER);
pub static UNDEAD: Field<bool> = switch("monster.undead", "Undead")
    .help("Heal harms only the undead.")
    .when(|inputs| kind(inputs) == SkillKind::Heal || is_typed(inputs) || inputs.typed(&UNDEAD).is_some())
    .auto(|inputs| listed(inputs, |it| it.undead.into()))
    .cleared_by(PICKER);

macro_rules! reaction {
    ($key:literal, $label:literal, $element:expr) => {
        Field::choice($key, $label, choices!(of Reaction), "normal")
            .owner("Monster")
            .of_target()
            .role(Role::Given)
            .cleared_by(PICKER)
            .when(|inputs| meets(inputs, $element))
            .auto(|inputs| Some(picked(inputs)?.reactions[$element].id().into()))
    };
}
pub static FIRE: Field<Reaction> = reaction!("monster.fire", "Against fire", Element::Fire);
pub static ICE: Field<Reaction> = reaction!("monster.ice", "Against ice", Element::Ice);
pub static LIGHTNING: Field<Reaction> = reaction!("monster.lightning", "Against lightning", Element::Lightning);
pub static POISON: Field<Reaction> = reaction!("monster.poison", "Against poison", Element::Poison);
pub static HOLY: Field<Reaction> = reaction!("monster.holy", "Against holy", Element::Holy);
pub static PHYSICAL: Field<Reaction> = reaction!("monster.physical", "Against weapons", Element::Physical);
/// In the order of [`Element`].
pub static REACTIONS: [&Field<Reaction>; 6] = [&FIRE, &ICE, &LIGHTNING, &POISON, &HOLY, &PHYSICAL];

pub static PHYSICAL_RESISTANCE: Field<bool> = Field::switch("physical_resistance", "Count its physical resistance")
    .help("The game's data lists one, and sources disagree on whether it applies.")
    .when(|inputs| {
        let resists = picked(inputs).is_some_and(|monster| monster.reactions[Element::Physical] != Reaction::Normal);
        !is_magic(inputs) && (resists || inputs.is_on(&PHYSICAL_RESISTANCE) || inputs.typed(&PHYSICAL).is_some())
    })
    .role(Role::Given);
pub static STUNNED: Field<bool> =
    switch("monster.stunned", "Stunned").when(|inputs| inputs.is_on(&passives::STUN_MASTERY));
pub static BUFFED: Field<bool> = switch("monster.buffed", "Its attack buff is up")
    .help("Power Up or Magic Up, from itself or from another part of the same boss.")
    .when(|inputs| inputs.is_on(&BUFFED) || picked(inputs).is_some_and(|it| it.has_attack_buff()));
pub static CANCEL: Field<bool> =
    switch("monster.cancel", "Cancel is up").help("Weapon or magic cancel turns every line into 1.");
pub static DARKNESS: Field<bool> =
    Field::switch("darkness", "You suffer Darkness").when(|inputs| !is_magic(inputs)).role(Role::Given);
pub static GUARD: Field<u32> = Field::whole("monster.guard", "Guard buff", 0, 100)
    .owner("Monster")
    .of_target()
    .role(Role::Given)
    .help("The share of damage that its weapon or magic defense buff lets through.")
    .unit("%")
    .default(100.0);

pub static WITHIN: Field<u64> = Field::whole("within", "Kill within", 1, 1_000_000_000)
    .help("The page gives your chance of a kill within this many attacks.")
    .unit("attacks")
    .default(1.0)
    .when(|inputs| hp(inputs).is_ok())
    .role(Role::Given)
    .of_question();

/// What describes one monster. A new pick clears them, and a monster of the player's own saves them.
pub static NUMBERS: &[&FieldSpec] = specs![
    NAME,
    LEVEL,
    HP,
    WDEF,
    MDEF,
    AVOID,
    KNOCKBACK,
    FIXED_DAMAGE,
    EXP,
    WATK,
    MATK,
    OTHER_WATK,
    ACCURACY,
    BOSS,
    UNDEAD,
    FIRE,
    ICE,
    LIGHTNING,
    POISON,
    HOLY,
    PHYSICAL,
];

/// What holds for one fight only.
pub static CONDITIONS: &[&FieldSpec] = specs![PHYSICAL_RESISTANCE, STUNNED, CANCEL, GUARD, DARKNESS, BUFFED];

/// For a page that attacks one monster.
pub static GROUP: Group = Group {
    title: "Target",
    parts: &[
        Search(&MONSTER.spec),
        Fields(specs![UNDEAD, STUNNED, PHYSICAL_RESISTANCE]),
        Fold(
            "Its numbers and buffs",
            &[
                Fields(specs![NAME, LEVEL, HP, WDEF, MDEF, AVOID, KNOCKBACK, FIXED_DAMAGE, EXP]),
                Fields(specs![FIRE, ICE, LIGHTNING, POISON, HOLY, PHYSICAL]),
                Fields(ATTACKS),
                Fields(specs![BOSS, GUARD, CANCEL, DARKNESS]),
                Button("Keep these numbers for my server", |inputs| server::keeping(inputs, &monster(inputs))),
            ],
        ),
    ],
};

pub(super) static OWN_MONSTERS: OwnTargets = OwnTargets {
    kinds: &["monster"],
    picker: || &MONSTER,
    fills: |field| field,
    refusal: Some(|inputs| inputs.get(&HP).is_none().then(|| "Pick a monster or type its HP first.".to_owned())),
};

const fn number<T: endroll_model::field::Number>(
    key: &'static str,
    label: &'static str,
    min: i64,
    max: i64,
) -> Field<Option<T>> {
    Field::whole(key, label, min, max)
        .owner("Monster")
        .of_target()
        .role(Role::Given)
        .cleared_by(PICKER)
        .also_sets(living)
}

/// A monster that the player starts from nothing is alive. One that a link or a save leaves unsaid is undead.
fn living(inputs: &Inputs, _: &Value) -> Changes {
    Vec::from_iter((!is_given(inputs)).then(|| UNDEAD.to(false)))
}

const fn switch(key: &'static str, label: &'static str) -> Field<bool> {
    Field::switch(key, label).owner("Monster").of_target().role(Role::Given)
}

/// A search keeps this order among namesakes, so the monster that players mean comes before its copies in quests.
pub fn monster_choices() -> Vec<Choice> {
    let choice = |monster: &Monster| Choice {
        group: monster.group().name(),
        nicknames: monster.nicknames,
        other_ids: monster.other_ids().map(|id| id.to_string()).collect(),
        ..Choice::new(monster.id.to_string(), monster.name)
    };
    let mut met = spawning_ids(Version::V83);
    met.extend(Boss::of_several_parts().iter().flat_map(|boss| boss.parts).map(|part| part.monster().id));
    let is_well_known = |it: &Monster| met.contains(&it.id) || !it.nicknames.is_empty();
    let mut monsters: Vec<&Monster> = Monster::all().iter().collect();
    monsters.sort_by_cached_key(|monster| (monster.group(), !is_well_known(monster)));
    monsters.into_iter().map(choice).collect()
}

pub fn monster_with_id(id: &str) -> Option<&'static Monster> {
    Monster::with_id(id.parse().ok()?)
}

fn detail(monster: &Monster) -> String {
    format!("Lv {} · {} HP{}", monster.level, format::whole(monster.hp.into()), marks(monster))
}

/// The monsters that some hunting ground holds.
pub fn spawning_ids(version: Version) -> BTreeSet<u32> {
    HuntingMap::all().iter().flat_map(|map| map.monsters(version)).map(|monster| monster.id).collect()
}

/// Whether the player has described a monster that is in no table.
pub fn is_typed(inputs: &Inputs) -> bool {
    inputs.typed(&MONSTER).is_none() && NUMBERS.iter().any(|field| inputs.typed(field).is_some())
}

/// Whether it is a boss, and a number if an earlier monster of its group would read the same.
pub fn marks(monster: &Monster) -> String {
    let is_twin = |it: &&Monster| {
        it.hp == monster.hp
            && it.level == monster.level
            && it.id < monster.id
            && it.name == monster.name
            && it.group() == monster.group()
    };
    let boss = if monster.boss { " · boss" } else { "" };
    match Monster::all().iter().filter(is_twin).count() {
        0 => boss.to_owned(),
        earlier => format!("{boss} · variant {}", earlier + 1),
    }
}

/// The picked monster, as the character's server has it.
pub fn picked(inputs: &Inputs) -> Option<Monster> {
    Some(server::server(inputs).monster(inputs.get(&MONSTER)?).clone())
}

/// Whether a monster is picked or typed.
pub fn is_given(inputs: &Inputs) -> bool {
    inputs.typed(&MONSTER).is_some() || is_typed(inputs)
}

/// Asks for a monster.
pub fn needs_monster(inputs: &Inputs) -> Needs {
    Needs { name: "a monster".to_owned(), ..inputs.needs(&MONSTER, "Pick a monster.") }
}

/// The monster's HP, or the request for it.
pub fn hp(inputs: &Inputs) -> Result<u32, Needs> {
    if is_given(inputs) { inputs.require(&HP, "Type the monster's HP.") } else { Err(needs_monster(inputs)) }
}

/// Takes away all that is said about one monster and one fight.
pub fn cleared() -> Changes {
    [PICKER, NUMBERS, CONDITIONS].concat().into_iter().map(FieldSpec::cleared).collect()
}

/// Makes `monster` the target, in no special condition. What was typed over that same monster stays.
pub fn picking(inputs: &Inputs, monster: &Monster) -> Changes {
    let is_picked = inputs.get(&MONSTER).is_some_and(|picked| picked.id == monster.id);
    let gone = if is_picked { CONDITIONS.iter().map(|field| field.cleared()).collect() } else { cleared() };
    [gone, vec![MONSTER.to(monster.id.to_string())]].concat()
}

/// The character's server, with what is typed over the picked monster too.
pub fn server(inputs: &Inputs) -> Server {
    let mut server = server::server(inputs);
    let is_edited = inputs.typed(&MONSTER).is_some() && NUMBERS.iter().any(|field| inputs.typed(field).is_some());
    server.monsters.extend(is_edited.then(|| monster(&inputs.with(&BUFFED, false))));
    server
}

/// A number of the picked monster, or of a plain target if none is picked.
fn listed(inputs: &Inputs, read: fn(&Monster) -> u32) -> Option<Value> {
    Some(Value::from(read(&picked(inputs).unwrap_or_default())))
}

/// Whether the attack has `element`.
fn meets(inputs: &Inputs, element: Element) -> bool {
    let mut skills = attack::skill(inputs).into_iter().chain(attack::charge(inputs));
    match element {
        Element::Physical => inputs.is_on(&PHYSICAL_RESISTANCE),
        Element::Poison if kind(inputs) == SkillKind::Venom => true,
        _ => skills.any(|skill| skill.elements().any(|own| own == element)),
    }
}

/// What the player calls the monster.
pub fn name(inputs: &Inputs) -> String {
    let typed = inputs.get(&NAME);
    if typed.is_empty() { picked(inputs).map_or("the target", |monster| monster.name).to_owned() } else { typed }
}

/// The monster that the fields describe.
pub fn monster(inputs: &Inputs) -> Monster {
    let mut monster = picked(inputs).unwrap_or_default();

    let numbers = [
        (&LEVEL, &mut monster.level),
        (&HP, &mut monster.hp),
        (&WDEF, &mut monster.wdef),
        (&MDEF, &mut monster.mdef),
        (&AVOID, &mut monster.avoid),
        (&KNOCKBACK, &mut monster.knockback),
        (&FIXED_DAMAGE, &mut monster.fixed_damage),
        (&EXP, &mut monster.exp),
        (&WATK, &mut monster.watk),
        (&MATK, &mut monster.matk),
        (&OTHER_WATK, &mut monster.strongest_physical_attack),
    ];
    for (field, number) in numbers {
        *number = inputs.typed_number(field).unwrap_or(*number);
    }
    monster.accuracy = inputs.typed_number(&ACCURACY).unwrap_or(monster.accuracy);
    let flags: [(&'static FieldSpec, _); 4] = [
        (&BOSS, &mut monster.boss),
        (&UNDEAD, &mut monster.undead),
        (&WATK, &mut monster.touch),
        (&MATK, &mut monster.has_magic_attack),
    ];
    for (field, flag) in flags {
        *flag = if inputs.typed(field).is_some() { inputs.is_on(field) } else { *flag };
    }
    monster.buffed = inputs.is_on(&BUFFED);
    for (field, &element) in REACTIONS.into_iter().zip(Element::ALL) {
        if inputs.typed(field).is_some() {
            monster.reactions[element] = inputs.get(field);
        }
    }
    monster
}

/// The character's attack on the monster.
pub fn fight(inputs: &Inputs) -> Fight {
    let mut fight = attack::fight(inputs);
    fight.monster = monster(inputs);
    [fight.stunned, fight.cancel, fight.physical_resistance, fight.darkness] =
        [&STUNNED, &CANCEL, &PHYSICAL_RESISTANCE, &DARKNESS].map(|field| inputs.get(field));
    fight.guard = inputs.get(&GUARD).into();
    fight
}
