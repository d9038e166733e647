//! The fields of an attack. Both sides have the same ones, so that swapping them loses nothing.

use endroll_formulas::ultima::{Attack, RuleSet};

use crate::field::{Field, Role, choices_of};
use crate::inputs::Inputs;

pub static RULES: Field = Field::rule_set(choices_of::<RuleSet>, "exult").help(
    "Exult today is read from the engine. The 2009 post is a developer's summary, with no reach, luck or stat changes.",
);
pub static DIFFICULTY: Field = Field::whole("difficulty", "Difficulty", -3, 3)
    .help("Exult's option, from −3 (easiest) to 3 (hardest). Each step is worth 2/30 to hit, 1 damage and 1 armor.")
    .role(Role::Given);
pub static DISTANCE: Field =
    Field::whole("distance", "Distance", 0, 255).default("1").unit("tiles").role(Role::Given).when(is_exult);
pub static HIT_MODIFIER: Field = Field::whole("hit_modifier", "Hit modifier", -999, 999)
    .help("Points added to the attack, each worth 1/30. The post gives no figures for bonuses, so type them here.")
    .role(Role::Given);
pub static RANGE_PENALTY: Field = Field::whole("range_penalty", "Range penalty", 0, 999)
    .help("Points taken from the attack. Exult's own penalty for a throw is counted already.")
    .role(Role::Given);

pub(super) static ALL: &[&[&Field]] = &[
    &[&RULES, &DIFFICULTY, &DISTANCE, &HIT_MODIFIER, &RANGE_PENALTY],
    attacker::GROUPS[0],
    attacker::GROUPS[1],
    attacker::GROUPS[2],
    defender::GROUPS[0],
    defender::GROUPS[1],
    defender::GROUPS[2],
];

pub(super) fn attack(inputs: &Inputs) -> Attack {
    let (attacker, defender) = (&attacker::SIDE, &defender::SIDE);
    let mut attack = Attack::new(attacker.fighter(inputs), attacker.weapon(inputs), defender.fighter(inputs));
    attack.ammo = attacker.ammo(inputs);
    attack.rules = inputs.pick(&RULES);
    attack.difficulty = inputs.whole(&DIFFICULTY) as i8;
    attack.distance = inputs.whole(&DISTANCE) as u8;
    attack.hit_modifier = inputs.whole(&HIT_MODIFIER) as i16;
    attack.range_penalty = inputs.whole(&RANGE_PENALTY) as i16;
    attack
}

fn is_exult(inputs: &Inputs) -> bool {
    inputs.pick::<RuleSet>(&RULES) == RuleSet::Exult
}

fn has_effects(inputs: &Inputs) -> bool {
    let effects = [&attacker::WEAPON_EFFECTS, &attacker::AMMO_EFFECTS];
    is_exult(inputs) && effects.iter().any(|field| !inputs.words(field).is_empty())
}

/// Ammunition is shown for a weapon that flies or fires, and whenever a link has given some.
fn has_ammo(inputs: &Inputs) -> bool {
    let is_given = attacker::AMMO_FIGURES.iter().chain([&&attacker::AMMO]).any(|field| inputs.typed(field).is_some());
    is_given || inputs.word(&attacker::WEAPON_USE) != "melee" || !is_exult(inputs)
}

/// Declares the fields of one side. Its keys start with `$who`, and those of its weapon with `$arms`.
macro_rules! side {
    ($who:literal, $arms:literal, $owner:literal, attacks: $attacks:literal) => {
        use endroll_formulas::ultima::tables::Slot;
        use endroll_formulas::ultima::{DamageType, Effect, Flag, Status, Usage};

        use super::{has_ammo, has_effects, is_exult};
        use crate::field::{Carry, Field, Role, choices_of};
        use crate::ultima::pickers;
        use crate::ultima::side::Side;

        const ROLE: Role = if $attacks { Role::Lever } else { Role::Given };

        const fn own(field: Field) -> Field {
            field.owner($owner).role(ROLE)
        }
        const fn stat(key: &'static str, label: &'static str) -> Field {
            own(Field::whole(key, label, 0, 255)).default("10")
        }
        const fn defence(field: Field) -> Field {
            own(field).when(|_| !$attacks)
        }
        // A player picks another weapon, but cannot edit one, so its figures are no advice.
        const fn arms(field: Field) -> Field {
            field.owner(if $attacks { "Weapon" } else { "Defender's weapon" }).role(Role::Given).when(|_| $attacks)
        }
        const fn ammo(field: Field) -> Field {
            let owner = if $attacks { "Ammunition" } else { "Defender's ammunition" };
            field.owner(owner).role(Role::Given).when(|inputs| $attacks && has_ammo(inputs))
        }

        pub static CHARACTER: Field = own(Field::choice($who, "Character or creature", pickers::characters, ""))
            .role(Role::Given)
            .fills(BODY)
            .named_by(&NAME);
        pub static NAME: Field = Field::text(concat!($who, ".name"), "Name").owner($owner);
        picked!(
            PARTY,
            own(Field::switch(concat!($who, ".party"), "In the party"))
                .default(if $attacks { "1" } else { "0" })
                .help("Difficulty favors one side and hampers the other.")
                .role(Role::Given)
        );
        picked!(
            STRENGTH,
            stat(concat!($who, ".str"), "Strength")
                .help("The base value. A third of it is a damage die, and all of it is full health.")
        );
        picked!(
            COMBAT,
            stat(concat!($who, ".combat"), "Combat").help("The base value. Each point is 1/30 to hit or to dodge.")
        );
        picked!(
            DEXTERITY,
            stat(concat!($who, ".dex"), "Dexterity")
                .help("It only shortens the wait between attacks.")
                .when(|inputs| $attacks && is_exult(inputs))
        );
        picked!(
            INTELLIGENCE,
            stat(concat!($who, ".int"), "Intelligence")
                .help("It resists sleep, charm and curse, and drives an attack that does no damage.")
                .when(has_effects)
        );
        pub static HEALTH: Field = own(Field::whole(concat!($who, ".health"), "Health", -50, 999))
            .auto(|inputs| SIDE.looked_up(&HEALTH, inputs).or_else(|| inputs.value(&STRENGTH)))
            .role(Role::Given);
        pub static STATUS: Field = own(Field::list(concat!($who, ".status"), "Status", choices_of::<Status>));

        pub static ARMOR: Field = defence(Field::whole(concat!($who, ".armor"), "Worn armor", 0, 999))
            .help("The total of everything equipped. It is a die that takes away damage, and never stops a hit.")
            .auto(|inputs| Some(SIDE.worn_total(inputs).min(999).into()))
            .observed(Carry::LikeAuto);
        picked!(NATURAL_ARMOR, defence(Field::whole(concat!($who, ".natural_armor"), "Natural armor", 0, 255)));
        pub static ARMOR_IMMUNE: Field =
            defence(Field::list(concat!($who, ".armor_immune"), "Armor is immune to", choices_of::<DamageType>));
        picked!(IMMUNE, defence(Field::list(concat!($who, ".immune"), "Immune to", choices_of::<DamageType>)));
        picked!(
            VULNERABLE,
            defence(Field::list(concat!($who, ".vulnerable"), "Vulnerable to", choices_of::<DamageType>))
        );
        picked!(
            RESISTS,
            own(Field::list(concat!($who, ".resists"), "Immune to effects", choices_of::<Effect>))
                .when(|inputs| !$attacks && has_effects(inputs))
        );
        picked!(
            CANNOT_DIE,
            own(Field::switch(concat!($who, ".cannot_die"), "Cannot die")).when(|inputs| !$attacks && is_exult(inputs))
        );

        worn!(HEAD, $who, "head", "Head", Head);
        worn!(NECK, $who, "neck", "Neck", Neck);
        worn!(TORSO, $who, "torso", "Torso", Torso);
        worn!(HANDS, $who, "hands", "Hands", Hands);
        worn!(LEGS, $who, "legs", "Legs", Legs);
        worn!(FEET, $who, "feet", "Feet", Feet);
        worn!(OFF_HAND, $who, "off_hand", "Off hand", Shield, Weapon);
        worn!(WEAPON_HAND, $who, "weapon_hand", "Weapon hand", Shield, Weapon);
        worn!(BELT, $who, "belt", "Belt", Belt, Shield, Weapon);
        worn!(BACK, $who, "back", "Back", Shield, Weapon);
        worn!(LEFT_RING, $who, "left_ring", "Left ring", Ring);
        worn!(RIGHT_RING, $who, "right_ring", "Right ring", Ring);
        worn!(CLOAK, $who, "cloak", "Cloak", Cloak);
        worn!(EARS, $who, "ears", "Ears", Ears);
        worn!(ELSEWHERE, $who, "other", "Elsewhere", Other);
        pub static EXTRA_ARMOR: Field = defence(Field::whole(concat!($who, ".armor.extra"), "Further armor", 0, 999))
            .help("The protection of pieces that these lists lack.");

        pub static WEAPON: Field = own(Field::choice(concat!($arms, "weapon"), "Weapon", pickers::weapons, ""))
            .help("Leave it empty for bare hands, or to type a weapon of your own.")
            .when(|_| $attacks)
            .fills(ARMS)
            .named_by(&WEAPON_NAME);
        pub static WEAPON_NAME: Field = arms(Field::text(concat!($arms, "weapon.name"), "Name")).role(Role::View);
        picked!(
            WEAPON_DAMAGE,
            arms(Field::whole(concat!($arms, "weapon.damage"), "Damage", 0, 255))
                .default("1")
                .help("The sides of its die: a sword of 6 rolls from 1 to 6. Bare hands are 1.")
                .role(ROLE)
        );
        picked!(
            WEAPON_TYPE,
            arms(Field::choice(concat!($arms, "weapon.type"), "Type", choices_of::<DamageType>, "normal"))
        );
        picked!(
            WEAPON_USE,
            arms(Field::choice(concat!($arms, "weapon.use"), "Use", choices_of::<Usage>, "melee"))
                .when(|inputs| $attacks && is_exult(inputs))
        );
        picked!(
            WEAPON_RANGE,
            arms(Field::whole(concat!($arms, "weapon.range"), "Range", 0, 255))
                .default("3")
                .unit("tiles")
                .when(|inputs| $attacks && is_exult(inputs))
        );
        picked!(WEAPON_FLAGS, arms(Field::list(concat!($arms, "weapon.flags"), "Qualities", choices_of::<Flag>)));
        picked!(
            WEAPON_EFFECTS,
            arms(Field::list(concat!($arms, "weapon.effects"), "Effects", choices_of::<Effect>))
                .when(|inputs| $attacks && is_exult(inputs))
        );

        picked!(
            AMMO,
            ammo(Field::choice(concat!($arms, "ammo"), "Ammunition", pickers::ammo, ""))
                .owner($owner)
                .role(ROLE)
                .fills(AMMO_FIGURES)
                .named_by(&AMMO_NAME)
        );
        pub static AMMO_NAME: Field = ammo(Field::text(concat!($arms, "ammo.name"), "Name")).role(Role::View);
        picked!(
            AMMO_DAMAGE,
            ammo(Field::whole(concat!($arms, "ammo.damage"), "Damage", 0, 255))
                .help("Sides added to the weapon's die.")
        );
        picked!(
            AMMO_TYPE,
            ammo(Field::choice(concat!($arms, "ammo.type"), "Type", choices_of::<DamageType>, "normal"))
                .help("Any type but normal replaces the weapon's.")
        );
        picked!(AMMO_FLAGS, ammo(Field::list(concat!($arms, "ammo.flags"), "Qualities", choices_of::<Flag>)));
        picked!(
            AMMO_EFFECTS,
            ammo(Field::list(concat!($arms, "ammo.effects"), "Effects", choices_of::<Effect>))
                .when(|inputs| $attacks && has_ammo(inputs) && is_exult(inputs))
        );

        pub static WORN: &[&Field] = around_worn!([], []);
        static BODY: &[&Field] = around_worn!(
            [NAME, PARTY, STRENGTH, COMBAT, DEXTERITY, INTELLIGENCE, HEALTH],
            [ARMOR, NATURAL_ARMOR, ARMOR_IMMUNE, IMMUNE, VULNERABLE, RESISTS, CANNOT_DIE]
        );
        static ARMS: &[&Field] = &[
            &WEAPON_NAME,
            &WEAPON_DAMAGE,
            &WEAPON_TYPE,
            &WEAPON_USE,
            &WEAPON_RANGE,
            &WEAPON_FLAGS,
            &WEAPON_EFFECTS,
            &AMMO,
            &AMMO_NAME,
            &AMMO_DAMAGE,
            &AMMO_TYPE,
            &AMMO_FLAGS,
            &AMMO_EFFECTS,
        ];
        pub(super) static AMMO_FIGURES: &[&Field] = &[&AMMO_NAME, &AMMO_DAMAGE, &AMMO_TYPE, &AMMO_FLAGS, &AMMO_EFFECTS];
        pub(in crate::ultima) static GROUPS: [&[&Field]; 3] = [&[&CHARACTER, &STATUS, &WEAPON], BODY, ARMS];

        pub static SIDE: Side = Side {
            character: &CHARACTER,
            name: &NAME,
            party: &PARTY,
            strength: &STRENGTH,
            combat: &COMBAT,
            dexterity: &DEXTERITY,
            intelligence: &INTELLIGENCE,
            health: &HEALTH,
            status: &STATUS,
            armor: &ARMOR,
            worn: WORN,
            natural_armor: &NATURAL_ARMOR,
            armor_immune: &ARMOR_IMMUNE,
            immune: &IMMUNE,
            vulnerable: &VULNERABLE,
            resists: &RESISTS,
            cannot_die: &CANNOT_DIE,
            weapon: &WEAPON,
            weapon_name: &WEAPON_NAME,
            usage: &WEAPON_USE,
            range: &WEAPON_RANGE,
            weapon_harm: [&WEAPON_DAMAGE, &WEAPON_TYPE, &WEAPON_FLAGS, &WEAPON_EFFECTS],
            ammo: &AMMO,
            ammo_name: &AMMO_NAME,
            ammo_harm: [&AMMO_DAMAGE, &AMMO_TYPE, &AMMO_FLAGS, &AMMO_EFFECTS],
        };
    };
}

/// A field that one of the side's pickers fills.
macro_rules! picked {
    ($name:ident, $field:expr) => {
        pub static $name: Field = $field.auto(|inputs| SIDE.looked_up(&$name, inputs));
    };
}

/// A place on the body, and the kinds of armor that go there.
macro_rules! worn {
    ($name:ident, $who:literal, $key:literal, $label:literal, $($slot:ident),+) => {
        static $name: Field =
            defence(Field::choice(concat!($who, ".armor.", $key), $label, || pickers::armor(&[$(Slot::$slot),+]), ""));
    };
}

/// The fields that add up to worn armor, between two lists of others.
macro_rules! around_worn {
    ([$($before:ident),*], [$($after:ident),*]) => {
        &[
            $(&$before,)*
            &HEAD, &NECK, &TORSO, &HANDS, &LEGS, &FEET, &OFF_HAND, &WEAPON_HAND, &BELT, &BACK,
            &LEFT_RING, &RIGHT_RING, &CLOAK, &EARS, &ELSEWHERE, &EXTRA_ARMOR,
            $(&$after,)*
        ]
    };
}

pub mod attacker {
    side!("attacker", "", "Attacker", attacks: true);
}

pub mod defender {
    side!("defender", "defender.", "Defender", attacks: false);
}
