use crate::ultima::{Effect, Set};

named! {
    /// What kind of harm a weapon does. The order is that of the bits in the game's masks.
    #[non_exhaustive]
    pub enum DamageType {
        Normal = "normal", "Normal";
        Fire = "fire", "Fire";
        Magic = "magic", "Magic";
        /// Rolls no strength die and ignores armor.
        Lightning = "lightning", "Lightning";
        /// Ignores armor.
        Ethereal = "ethereal", "Ethereal";
        /// Ignores armor.
        Sonic = "sonic", "Sonic";
    }
}

impl DamageType {
    pub(super) fn uses_strength(self) -> bool {
        self != Self::Lightning
    }

    pub(super) fn meets_armor(self) -> bool {
        matches!(self, Self::Normal | Self::Fire | Self::Magic)
    }
}

named! {
    /// How a weapon reaches its target.
    pub enum Usage {
        Melee = "melee", "Melee";
        /// Swung within its range and thrown beyond it, at −1 to hit for each tile.
        PoorThrown = "poor-thrown", "Thrown poorly";
        /// Swung within its range and thrown beyond it, twice as far and at −1 for every two tiles.
        GoodThrown = "good-thrown", "Thrown well";
        Missile = "missile", "Missile";
    }
}

named! {
    /// A special quality of a weapon or of ammunition.
    #[non_exhaustive]
    pub enum Flag {
        /// +3 to hit.
        Lucky = "lucky", "Lucky";
        AlwaysHits = "always-hits", "Always hits";
        /// A projectile with it needs no hit roll.
        Explodes = "explodes", "Explodes";
        /// Only its effects count.
        NoDamage = "no-damage", "Does no damage";
    }
}

/// A weapon, a spell, or a creature's own attack. The default is bare hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Weapon {
    /// The sides of its damage die.
    pub damage: u8,
    /// The kind of damage.
    pub damage_type: DamageType,
    /// Whether it is swung, thrown or fired.
    pub usage: Usage,
    /// How far it reaches, in tiles. A thrown weapon flies farther.
    pub range: u8,
    /// Its special qualities.
    pub flags: Set<Flag>,
    /// What a hit may do besides damage.
    pub effects: Set<Effect>,
}

builders!(Weapon {
    with_damage_type(damage_type: DamageType);
    with_usage(usage: Usage);
    with_range(range: u8);
    with_flags(flags: Set<Flag>);
    with_effects(effects: Set<Effect>);
});

impl Weapon {
    /// No weapon at all.
    pub const BARE_HANDS: Self = Self::new(1);

    /// A plain melee weapon with a range of 3.
    pub const fn new(damage: u8) -> Self {
        let (flags, effects) = (Set::EMPTY, Set::EMPTY);
        Self { damage, damage_type: DamageType::Normal, usage: Usage::Melee, range: 3, flags, effects }
    }

    /// The two act as one: they share a die and their powers, and ammunition of a special type sets the type.
    pub(super) fn loaded_with(self, ammo: Ammo) -> Blow {
        Blow {
            weapon_damage: self.damage.into(),
            ammo_damage: ammo.damage.into(),
            damage_type: if ammo.damage_type == DamageType::Normal { self.damage_type } else { ammo.damage_type },
            flags: self.flags.union(ammo.flags),
            effects: self.effects.union(ammo.effects),
        }
    }
}

impl Default for Weapon {
    fn default() -> Self {
        Self::BARE_HANDS
    }
}

named! {
    /// A family of ammunition. A weapon fires any member of one family.
    #[non_exhaustive]
    pub enum AmmoKind {
        Arrows = "arrows", "Arrows";
        Bolts = "bolts", "Bolts";
        Shot = "shot", "Musket shot";
        /// A family that a mod has added.
        Other = "other", "Other ammunition";
    }
}

/// What a weapon fires. The default adds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Ammo {
    /// Sides added to the weapon's die.
    pub damage: u8,
    /// Any type but normal replaces the weapon's.
    pub damage_type: DamageType,
    /// Its special qualities.
    pub flags: Set<Flag>,
    /// What a hit may do besides damage.
    pub effects: Set<Effect>,
}

builders!(Ammo {
    with_damage(damage: u8);
    with_damage_type(damage_type: DamageType);
    with_flags(flags: Set<Flag>);
    with_effects(effects: Set<Effect>);
});

impl Ammo {
    /// What still counts when the weapon is swung and nothing flies: its luck and its sure aim.
    pub(crate) fn unspent(self) -> Self {
        Self { flags: self.flags.with(Flag::Explodes, false).with(Flag::NoDamage, false), ..Self::default() }
    }
}

/// A weapon and its ammunition, taken together.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub(super) weapon_damage: i64,
    pub(super) ammo_damage: i64,
    pub(super) damage_type: DamageType,
    pub(super) flags: Set<Flag>,
    pub(super) effects: Set<Effect>,
}

impl Blow {
    pub(super) fn sides(self) -> i64 {
        self.weapon_damage + self.ammo_damage
    }

    pub(super) fn is_harmless(self) -> bool {
        self.sides() == 0 || self.flags.contains(Flag::NoDamage)
    }
}
