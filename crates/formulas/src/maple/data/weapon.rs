use crate::maple::{Class, Job};

named! {
    /// A type of weapon.
    #[non_exhaustive]
    pub enum Weapon {
        None = "none", "Bare hands";
        OneHandedSword = "sword-1h", "One-handed sword";
        OneHandedAxe = "axe-1h", "One-handed axe";
        OneHandedBlunt = "blunt-1h", "One-handed blunt weapon";
        TwoHandedSword = "sword-2h", "Two-handed sword";
        TwoHandedAxe = "axe-2h", "Two-handed axe";
        TwoHandedBlunt = "blunt-2h", "Two-handed blunt weapon";
        Spear = "spear", "Spear";
        Polearm = "polearm", "Polearm";
        Dagger = "dagger", "Dagger";
        Claw = "claw", "Claw";
        Bow = "bow", "Bow";
        Crossbow = "crossbow", "Crossbow";
        Wand = "wand", "Wand";
        Staff = "staff", "Staff";
        Knuckle = "knuckle", "Knuckle";
        Gun = "gun", "Gun";
    }
}

/// Which stats a weapon's damage grows with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scaling {
    /// STR is multiplied, and DEX is added.
    Strength,
    /// DEX is multiplied, and STR is added.
    Dexterity,
    /// LUK is multiplied, and STR and DEX are added.
    Luck,
}

/// How a weapon turns stats into damage.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Multipliers {
    /// The stats that count.
    pub scaling: Scaling,
    /// What a swing multiplies the primary stat by.
    pub swing: f64,
    /// What a stab multiplies it by.
    pub stab: f64,
    /// The share of attacks that swing.
    pub swing_chance: f64,
}

impl Weapon {
    /// Its multipliers in the hands of `job`, which matters for daggers and bare hands.
    pub fn multipliers(self, job: Job) -> Multipliers {
        let even = |scaling, both| Multipliers { scaling, swing: both, stab: both, swing_chance: 1.0 };
        let uneven = |swing, stab, swing_chance| Multipliers { scaling: Scaling::Strength, swing, stab, swing_chance };
        match self {
            Self::None if job.advancement() < 2 => even(Scaling::Strength, 3.0),
            Self::None => even(Scaling::Strength, 4.2),
            Self::Dagger if job.class() == Class::Thief => even(Scaling::Luck, 3.6),
            Self::OneHandedSword | Self::Dagger => even(Scaling::Strength, 4.0),
            Self::OneHandedAxe | Self::OneHandedBlunt => uneven(4.4, 3.2, 0.6),
            Self::TwoHandedSword => even(Scaling::Strength, 4.6),
            Self::TwoHandedAxe | Self::TwoHandedBlunt => uneven(4.8, 3.4, 0.6),
            Self::Spear => uneven(3.0, 5.0, 0.6),
            Self::Polearm => uneven(5.0, 3.0, 0.6),
            Self::Wand | Self::Staff => uneven(4.4, 3.2, 1.0),
            Self::Claw => even(Scaling::Luck, 3.6),
            Self::Bow => even(Scaling::Dexterity, 3.4),
            Self::Crossbow | Self::Gun => even(Scaling::Dexterity, 3.6),
            Self::Knuckle => even(Scaling::Strength, 4.8),
        }
    }

    /// Whether it leaves no hand for a shield. Claws, knuckles and guns do not leave one.
    pub fn is_two_handed(self) -> bool {
        use Weapon::*;
        !matches!(self, None | OneHandedSword | OneHandedAxe | OneHandedBlunt | Dagger | Wand | Staff)
    }

    /// Whether it shoots or throws.
    pub fn is_ranged(self) -> bool {
        matches!(self, Self::Claw | Self::Bow | Self::Crossbow | Self::Gun)
    }
}

/// One bit for each weapon. The empty set stands for every weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WeaponSet(pub(crate) u32);

impl WeaponSet {
    pub(crate) fn admits(self, weapon: Weapon) -> bool {
        self.0 == 0 || (self.0 >> weapon as u32) & 1 == 1
    }
}
