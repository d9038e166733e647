//! What INFO and SKILLS give. An empty box is unknown, and 0 is untrained.

use endroll_formulas::gemstone::warding::Circle;
use endroll_formulas::gemstone::{Lore, Skill, Stat};
use endroll_model::field::{Field, FieldSpec, Role};

type Bonus = Field<Option<i32>>;
type Ranks = Field<Option<u16>>;

pub static LEVEL: Ranks = ranks("level", "Level").role(Role::Given);

pub static STR_BONUS: Bonus = bonus("str_bonus", "Strength bonus");
pub static DEX_BONUS: Bonus = bonus("dex_bonus", "Dexterity bonus");
pub static AGI_BONUS: Bonus = bonus("agi_bonus", "Agility bonus");
pub static DIS_BONUS: Bonus = bonus("dis_bonus", "Discipline bonus");
pub static AUR_BONUS: Bonus = bonus("aur_bonus", "Aura bonus");
pub static INT_BONUS: Bonus = bonus("int_bonus", "Intuition bonus");
pub static WIS_BONUS: Bonus = bonus("wis_bonus", "Wisdom bonus");

pub static EDGED_RANKS: Ranks = of_weapon("edged_ranks", "Edged Weapons ranks");
pub static BLUNT_RANKS: Ranks = of_weapon("blunt_ranks", "Blunt Weapons ranks");
pub static TWO_HANDED_RANKS: Ranks = of_weapon("two_handed_ranks", "Two-Handed ranks");
pub static POLEARM_RANKS: Ranks = of_weapon("polearm_ranks", "Polearm ranks");
pub static BRAWLING: Ranks = ranks("brawling", "Brawling ranks");
pub static RANGED_RANKS: Ranks = of_weapon("ranged_ranks", "Ranged Weapons ranks");
pub static THROWN_RANKS: Ranks = of_weapon("thrown_ranks", "Thrown Weapons ranks");
pub static SPELL_AIMING: Ranks = ranks("spell_aiming", "Spell Aiming ranks");
pub static TWO_WEAPON_RANKS: Ranks = ranks("two_weapon_ranks", "Two Weapon ranks");
pub static MULTI_OPPONENT_RANKS: Ranks = ranks("multi_opponent_ranks", "Multi Opponent ranks");
pub static MANEUVERS: Ranks = ranks("maneuvers", "Combat Maneuvers ranks");
pub static ARMOR_RANKS: Ranks = ranks("armor_ranks", "Armor Use ranks");
pub static SHIELD_RANKS: Ranks = ranks("shield_ranks", "Shield Use ranks");
pub static DODGING: Ranks = ranks("dodging", "Dodging ranks");
pub static AMBUSH: Ranks = ranks("ambush", "Ambush ranks");
pub static PERCEPTION: Ranks = ranks("perception", "Perception ranks");

pub static MAGIC_RANKS: Field<u16> = Field::whole("magic_ranks", "All magical ranks", 0, 9_999)
    .help("A runestaff parries with the sum of Arcane Symbols, Magic Item Use, Spell Aiming, Harness Power, mana controls and lores.")
    .step(10.0);
pub static SOCIETY_RANK: Field<u16> =
    Field::whole("society_rank", "Society rank", 0, 26).help("Symbols of Voln and sigils of Sunfist grow with it.");

/// In the order of [`Circle`].
static CIRCLES: [Ranks; 12] = [
    ranks("ranks.minor-spiritual", "Minor Spiritual ranks"),
    ranks("ranks.major-spiritual", "Major Spiritual ranks"),
    ranks("ranks.cleric", "Cleric ranks"),
    ranks("ranks.minor-elemental", "Minor Elemental ranks"),
    ranks("ranks.major-elemental", "Major Elemental ranks"),
    ranks("ranks.ranger", "Ranger ranks"),
    ranks("ranks.sorcerer", "Sorcerer ranks"),
    ranks("ranks.wizard", "Wizard ranks"),
    ranks("ranks.bard", "Bard ranks"),
    ranks("ranks.empath", "Empath ranks"),
    ranks("ranks.minor-mental", "Minor Mental ranks"),
    ranks("ranks.paladin", "Paladin ranks"),
];

/// In the order of [`Lore`].
static LORES: [Ranks; 11] = [
    ranks("lore.air", "Air lore ranks"),
    ranks("lore.earth", "Earth lore ranks"),
    ranks("lore.fire", "Fire lore ranks"),
    ranks("lore.water", "Water lore ranks"),
    ranks("lore.blessings", "Blessings lore ranks"),
    ranks("lore.religion", "Religion lore ranks"),
    ranks("lore.summoning", "Summoning lore ranks"),
    ranks("lore.demonology", "Demonology lore ranks"),
    ranks("lore.manipulation", "Manipulation lore ranks"),
    ranks("lore.telepathy", "Telepathy lore ranks"),
    ranks("lore.transformation", "Transformation lore ranks"),
];

pub(super) static CIRCLE_FIELDS: [&FieldSpec; 12] = specs_of(&CIRCLES);
pub(super) static LORE_FIELDS: [&FieldSpec; 11] = specs_of(&LORES);

/// The field of a stat's bonus. Three stats play no part in a fight.
pub fn stat(stat: Stat) -> Option<&'static Bonus> {
    Some(match stat {
        Stat::Strength => &STR_BONUS,
        Stat::Dexterity => &DEX_BONUS,
        Stat::Agility => &AGI_BONUS,
        Stat::Discipline => &DIS_BONUS,
        Stat::Aura => &AUR_BONUS,
        Stat::Intuition => &INT_BONUS,
        Stat::Wisdom => &WIS_BONUS,
        _ => return None,
    })
}

pub fn skill(skill: Skill) -> &'static Ranks {
    match skill {
        Skill::Edged => &EDGED_RANKS,
        Skill::Blunt => &BLUNT_RANKS,
        Skill::TwoHanded => &TWO_HANDED_RANKS,
        Skill::Polearm => &POLEARM_RANKS,
        Skill::Brawling => &BRAWLING,
        Skill::Ranged => &RANGED_RANKS,
        Skill::Thrown => &THROWN_RANKS,
        Skill::SpellAiming => &SPELL_AIMING,
        Skill::TwoWeapon => &TWO_WEAPON_RANKS,
        Skill::MultiOpponent => &MULTI_OPPONENT_RANKS,
        Skill::Maneuvers => &MANEUVERS,
        Skill::ArmorUse => &ARMOR_RANKS,
        Skill::ShieldUse => &SHIELD_RANKS,
        Skill::Dodging => &DODGING,
        Skill::Ambush => &AMBUSH,
        Skill::Perception => &PERCEPTION,
    }
}

pub fn circle_ranks(circle: Circle) -> &'static Ranks {
    &CIRCLES[circle as usize]
}

pub fn lore(lore: Lore) -> &'static Ranks {
    &LORES[lore as usize]
}

pub(super) const fn ranks(key: &'static str, label: &'static str) -> Ranks {
    Field::whole(key, label, 0, 999)
}

/// Advice names the skill of the weapon in hand once, as `weapon_ranks`.
const fn of_weapon(key: &'static str, label: &'static str) -> Ranks {
    ranks(key, label).role(Role::Given)
}

const fn bonus(key: &'static str, label: &'static str) -> Bonus {
    Field::whole(key, label, -999, 999)
}

const fn specs_of<const N: usize>(fields: &'static [Ranks; N]) -> [&'static FieldSpec; N] {
    let (mut specs, mut place) = ([&fields[0].spec; N], 0);
    while place < N {
        specs[place] = &fields[place].spec;
        place += 1;
    }
    specs
}
