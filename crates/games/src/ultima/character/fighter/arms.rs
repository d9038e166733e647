//! A fighter's weapon and ammunition.

use endroll_formulas::Named;
use endroll_formulas::ultima::tables::{self, Entry, KnownAmmo, KnownWeapon, Wields};
use endroll_formulas::ultima::{Ammo, AmmoKind, Arms, DamageType, Effect, Flag, Set, Swings, Usage, Weapon};
use endroll_model::field::{Changes, Field, FieldSpec, Inputs, Needs, Role, Value};
use endroll_model::{choices, specs};

use super::body::{BODY, CHARACTER, DEFENSES, NAME, PARTY};
use super::choices::{self, NONE, entry};
use super::rows::{ATTACKER, COMPANIONS, is_exult, is_in_a_fight, strikes};
use super::{FIELDS, WORN, in_use, own_name, value_in};

pub static WEAPON: Field<Option<&Entry<KnownWeapon>>> =
    Field::lookup("weapon", "Weapon", choices!(choices::weapons), |id| entry(tables::WEAPONS, id))
        .help("Pick one, or type its damage.")
        .offered(|inputs, choice| choice.id != NONE || inputs.value(&WEAPON).is_some() || known_weapon(inputs).is_err())
        .auto(|inputs| match brought(inputs)? {
            Wields::Weapon(id) => Some(id.into()),
            _ => None,
        })
        .when(strikes)
        .named_by(&WEAPON_NAME);
pub static WEAPON_NAME: Field<String> = of_weapon(Field::text("weapon.name", "Name")).role(Role::View);
pub static WEAPON_DAMAGE: Field<u8> = of_weapon(Field::whole("weapon.damage", "Damage", 0, 255))
    .default(1.0)
    .help("The sides of the weapon's die: a sword of 6 rolls from 1 to 6. Bare hands are 1.")
    .role(Role::Yours)
    .auto(|inputs| from_weapon(&WEAPON_DAMAGE, inputs));
pub static WEAPON_TYPE: Field<DamageType> =
    of_weapon(Field::choice("weapon.type", "Type", choices!(of DamageType), "normal"))
        .auto(|inputs| from_weapon(&WEAPON_TYPE, inputs));
pub static WEAPON_USE: Field<Usage> = of_weapon(Field::choice("weapon.use", "Use", choices!(of Usage), "melee"))
    .when(strikes_in_exult)
    .auto(|inputs| from_weapon(&WEAPON_USE, inputs));
pub static WEAPON_RANGE: Field<u8> = of_weapon(Field::whole("weapon.range", "Range", 0, 255))
    .default(3.0)
    .unit("tiles")
    .when(strikes_in_exult)
    .auto(|inputs| from_weapon(&WEAPON_RANGE, inputs));
pub static WEAPON_FLAGS: Field<Set<Flag>> = of_weapon(Field::list("weapon.flags", "Qualities", choices!(of Flag)))
    .auto(|inputs| from_weapon(&WEAPON_FLAGS, inputs));
pub static WEAPON_EFFECTS: Field<Set<Effect>> =
    of_weapon(Field::list("weapon.effects", "Effects", choices!(of Effect)))
        .when(strikes_in_exult)
        .auto(|inputs| from_weapon(&WEAPON_EFFECTS, inputs));

/// Set by a pick from the player's files, so that a link still says what is missing.
pub static WEAPON_UNKNOWN: Field<bool> =
    of_weapon(Field::switch("weapon.unknown", "Weapon is unknown")).role(Role::View);

pub static WEAPON_SWING: Field<u8> = of_weapon(Field::whole("weapon.swing", "Swing", 2, 5))
    .default(4.0)
    .unit("frames")
    .help("How long its attack takes to draw. Most melee weapons take 4, which is assumed where it is unknown.")
    .auto(usual_swing);
pub static SINGLE_USE: Field<bool> = of_weapon(Field::switch("weapon.single_use", "Used up by one attack"))
    .auto(|inputs| Some(inputs.get(&WEAPON)?.value.single_use.into()));
pub static TWO_HANDED: Field<bool> = of_weapon(Field::switch("weapon.two_handed", "Two-handed"))
    .auto(|inputs| Some((inputs.get(&WEAPON)?.value.hands == Some(2)).into()));
pub static FIRES: Field<Option<AmmoKind>> =
    of_weapon(Field::lookup("weapon.fires", "Fires", choices!(of AmmoKind), AmmoKind::from_id))
        .help("The ammunition that it cannot do without.")
        .when(|inputs| inputs.get(&WEAPON_USE) == Usage::Missile)
        .auto(|inputs| inputs.get(&WEAPON)?.value.arms().fires.map(Value::of));

pub static AMMO: Field<Option<&Entry<KnownAmmo>>> =
    Field::lookup("ammo", "Ammunition", choices!(choices::ammo), |id| entry(tables::AMMO, id))
        .when(has_ammo)
        .cleared_by(WEAPON_PICKER)
        .named_by(&AMMO_NAME)
        .auto(usual_ammo);
pub static AMMO_NAME: Field<String> = of_ammo(Field::text("ammo.name", "Name")).role(Role::View);
pub static AMMO_DAMAGE: Field<u8> = of_ammo(Field::whole("ammo.damage", "Damage", 0, 255))
    .help("Sides added to the weapon's die.")
    .auto(|inputs| from_ammo(&AMMO_DAMAGE, inputs));
pub static AMMO_TYPE: Field<DamageType> =
    of_ammo(Field::choice("ammo.type", "Type", choices!(of DamageType), "normal"))
        .help("Any type but normal replaces the weapon's.")
        .auto(|inputs| from_ammo(&AMMO_TYPE, inputs));
pub static AMMO_FLAGS: Field<Set<Flag>> =
    of_ammo(Field::list("ammo.flags", "Qualities", choices!(of Flag))).auto(|inputs| from_ammo(&AMMO_FLAGS, inputs));
pub static AMMO_EFFECTS: Field<Set<Effect>> = of_ammo(Field::list("ammo.effects", "Effects", choices!(of Effect)))
    .when(|inputs| has_ammo(inputs) && is_exult(inputs))
    .auto(|inputs| from_ammo(&AMMO_EFFECTS, inputs));

pub(super) static WEAPON_FIGURES: &[&FieldSpec] = specs![
    WEAPON_NAME,
    WEAPON_DAMAGE,
    WEAPON_TYPE,
    WEAPON_USE,
    WEAPON_RANGE,
    WEAPON_FLAGS,
    WEAPON_EFFECTS,
    WEAPON_UNKNOWN
];
pub(super) static AMMO_FIGURES: &[&FieldSpec] = specs![AMMO_NAME, AMMO_DAMAGE, AMMO_TYPE, AMMO_FLAGS, AMMO_EFFECTS];

static WEAPON_PICKER: &[&FieldSpec] = specs![WEAPON];
static BOTH_PICKERS: &[&FieldSpec] = specs![WEAPON, AMMO];

/// A player picks another weapon, but cannot edit one, so its figures are no advice.
const fn of_weapon<T>(field: Field<T>) -> Field<T> {
    field.role(Role::Given).when(strikes).cleared_by(WEAPON_PICKER)
}

const fn of_ammo<T>(field: Field<T>) -> Field<T> {
    field.role(Role::Given).when(has_ammo).cleared_by(BOTH_PICKERS)
}

fn strikes_in_exult(inputs: &Inputs) -> bool {
    strikes(inputs) && is_exult(inputs)
}

/// Ammunition is shown for a weapon that flies or fires, and whenever a link has given some.
fn has_ammo(inputs: &Inputs) -> bool {
    let is_given = inputs.typed(&AMMO).is_some() || AMMO_FIGURES.iter().any(|field| inputs.typed(field).is_some());
    strikes(inputs) && (is_given || inputs.get(&WEAPON_USE) != Usage::Melee || !is_exult(inputs))
}

/// Whether a weapon that is in play can put to sleep, charm or the like. In a whole fight, any may.
pub(super) fn has_effects(inputs: &Inputs) -> bool {
    let attacker = inputs.row(&ATTACKER);
    is_in_a_fight(inputs)
        || is_exult(inputs) && !attacker.get(&WEAPON_EFFECTS).union(attacker.get(&AMMO_EFFECTS)).is_empty()
}

/// What the picked fighter brings, unless a weapon from the player's files has taken its place.
///
/// On the attack page only the bestiary brings anything: links to the other characters have always meant bare hands.
fn brought(inputs: &Inputs) -> Option<Wields> {
    let pick = inputs.get(&CHARACTER).filter(|_| inputs.typed(&WEAPON_NAME).is_none())?;
    (is_in_a_fight(inputs) || entry(tables::BESTIARY, pick.id).is_some()).then_some(pick.value.wields)
}

/// Asks for a weapon that nobody has figures for.
pub fn known_weapon(inputs: &Inputs) -> Result<(), Needs> {
    let is_given = inputs.typed(&WEAPON).is_some() || inputs.typed(&WEAPON_DAMAGE).is_some();
    if is_given || inputs.typed(&WEAPON_UNKNOWN).is_none() && brought(inputs) != Some(Wields::Unknown) {
        return Ok(());
    }
    let name = super::name(inputs);
    let request = match inputs.get(&CHARACTER).map(|pick| pick.value.gear) {
        None => format!(
            "{name}'s weapon is unknown. Pick one, or load WEAPONS.DAT, AMMO.DAT and EQUIP.DAT and pick {name} again."
        ),
        Some("") => format!("{name}'s weapon is unknown. Pick one, or type its damage."),
        Some(gear) => format!("{name}'s weapon has no known figures (carries: {gear}). Pick one, or type its damage."),
    };
    Err(Needs { name: format!("{name}'s weapon"), ..inputs.needs(&WEAPON, request) })
}

/// The changes that put a companion on one side of an attack, with the weapon that they would bring to a fight.
pub fn copy_of_companion(companion: &Inputs) -> Changes {
    let copy = |&field: &&'static FieldSpec| {
        let value = if *field == *WEAPON { companion.value(field) } else { companion.typed(field).cloned() };
        (field, value)
    };
    let mut changes: Changes = FIELDS.iter().copied().flatten().map(copy).collect();
    changes.extend([PARTY.to(true)].into_iter().chain(known_weapon(companion).err().map(|_| WEAPON_UNKNOWN.to(true))));
    changes
}

/// A new pick comes with its own weapon, unless the player chose the one in hand. In one attack, a pick who is in the
/// player's party comes as they are there.
pub(super) fn comes_with(before: &Inputs, pick: &Value) -> Changes {
    let Some(pick) = pick.ids().first().and_then(|id| tables::character(id).ok()) else { return Vec::new() };
    if is_in_a_fight(before) {
        return vec![WEAPON.cleared()];
    }
    if let Some(mine) =
        in_use(before, &COMPANIONS).iter().find(|mine| own_name(mine).is_some_and(|name| name == pick.name))
    {
        // One from a save is known only by name, so nothing of the listed character may show through.
        let looked_up = BODY.iter().chain(WORN).chain(DEFENSES).filter(|it| it.is_auto() && !it.is_total());
        let spelled_out = looked_up.map(|&field| (field, mine.value(field).or(Some(NONE.into()))));
        return copy_of_companion(mine)
            .into_iter()
            .chain(spelled_out.filter(|_| mine.get(&CHARACTER).is_none()))
            .collect();
    }
    if entry(tables::BESTIARY, pick.id).is_some() {
        return vec![WEAPON.cleared()];
    }
    let came_with_the_last = match before.get(&CHARACTER) {
        Some(last) => before.get(&WEAPON).is_some_and(|held| last.value.wields == Wields::Weapon(held.id)),
        None => {
            before.typed(&WEAPON).is_none() && (before.typed(&NAME).is_some() || before.typed(&WEAPON_DAMAGE).is_none())
        }
    };
    match pick.value.wields {
        _ if !came_with_the_last => Vec::new(),
        Wields::Weapon(id) => vec![WEAPON.to(id)],
        _ => vec![WEAPON.cleared()],
    }
}

fn usual_swing(inputs: &Inputs) -> Option<Value> {
    let (held, is_named) = (weapon(inputs), inputs.typed(&WEAPON_NAME).is_some());
    let pictures = match inputs.get(&WEAPON) {
        Some(known) => known.value.swings.map_or(Swings::USUAL, |swings| swings.toe_to_toe(&held)),
        None if held == Weapon::BARE_HANDS && !is_named => Swings::BARE_HANDS,
        None => Swings::USUAL,
    };
    Some(pictures.into())
}

fn usual_ammo(inputs: &Inputs) -> Option<Value> {
    let id = inputs.get(&WEAPON)?.value.ammo;
    (!id.is_empty() && inputs.typed(&AMMO_NAME).is_none()).then(|| id.into())
}

fn from_weapon(field: &FieldSpec, inputs: &Inputs) -> Option<Value> {
    value_in(weapon_values(&inputs.get(&WEAPON)?.value.weapon), field)
}

fn from_ammo(field: &FieldSpec, inputs: &Inputs) -> Option<Value> {
    value_in(ammo_values(&inputs.get(&AMMO)?.value.ammo), field)
}

/// The weapon that the fields describe.
pub fn weapon(inputs: &Inputs) -> Weapon {
    let mut weapon = Weapon::BARE_HANDS;
    weapon.damage = inputs.get(&WEAPON_DAMAGE);
    weapon.damage_type = inputs.get(&WEAPON_TYPE);
    weapon.usage = inputs.get(&WEAPON_USE);
    weapon.range = inputs.get(&WEAPON_RANGE);
    weapon.flags = inputs.get(&WEAPON_FLAGS);
    weapon.effects = inputs.get(&WEAPON_EFFECTS);
    weapon
}

pub fn ammo(inputs: &Inputs) -> Ammo {
    let mut ammo = Ammo::default();
    ammo.damage = inputs.get(&AMMO_DAMAGE);
    ammo.damage_type = inputs.get(&AMMO_TYPE);
    ammo.flags = inputs.get(&AMMO_FLAGS);
    ammo.effects = inputs.get(&AMMO_EFFECTS);
    ammo
}

/// The weapon as a whole fight sees it, with its ammunition.
pub fn arms(inputs: &Inputs) -> Arms {
    Arms::new(weapon(inputs))
        .with_ammo(ammo(inputs))
        .with_fires(inputs.get(&FIRES))
        .with_swing(inputs.get(&WEAPON_SWING))
        .with_two_handed(inputs.get(&TWO_HANDED))
        .with_single_use(inputs.get(&SINGLE_USE))
}

/// "Halberd", "bare hands" or "a weapon of 6".
pub fn weapon_name(inputs: &Inputs) -> String {
    let named = inputs.get(&WEAPON).map(|known| known.name.to_owned()).or_else(|| inputs.ids(&WEAPON_NAME).pop());
    named.unwrap_or_else(|| match weapon(inputs).damage {
        1 => "bare hands".to_owned(),
        damage => format!("a weapon of {damage}"),
    })
}

/// The fields that describe a weapon from a table or a file, and its ammunition.
pub fn arms_values(arms: &Arms) -> Changes {
    let in_a_fight = vec![
        WEAPON_SWING.to(arms.swing),
        TWO_HANDED.to(arms.two_handed),
        SINGLE_USE.to(arms.single_use),
        (&FIRES.spec, arms.fires.map(Value::of)),
    ];
    [weapon_values(&arms.weapon), ammo_values(&arms.ammo), in_a_fight].concat()
}

fn weapon_values(weapon: &Weapon) -> Changes {
    vec![
        WEAPON_DAMAGE.to(weapon.damage),
        WEAPON_TYPE.to(Value::of(weapon.damage_type)),
        WEAPON_USE.to(Value::of(weapon.usage)),
        WEAPON_RANGE.to(weapon.range),
        WEAPON_FLAGS.to(Value::list(weapon.flags)),
        WEAPON_EFFECTS.to(Value::list(weapon.effects)),
    ]
}

pub fn ammo_values(ammo: &Ammo) -> Changes {
    vec![
        AMMO_DAMAGE.to(ammo.damage),
        AMMO_TYPE.to(Value::of(ammo.damage_type)),
        AMMO_FLAGS.to(Value::list(ammo.flags)),
        AMMO_EFFECTS.to(Value::list(ammo.effects)),
    ]
}
