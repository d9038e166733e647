use crate::gemstone::Armor;
use crate::gemstone::unarmed::{Hands, Held, Shield};
use crate::gemstone::weapon::Weapon;

/// What an adventurer holds and wears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Gear {
    /// The weapon in the right hand, or the bolt that is cast.
    pub weapon: Option<&'static Weapon>,
    /// That weapon's enchant: a bow's with its arrows', or that of the runestaff which a bolt is cast from.
    pub enchant: i32,
    /// That weapon's own critical weighting, with any from spells.
    pub weighting: u16,
    /// Whether a runestaff is held while bolts are cast.
    pub runestaff: bool,
    /// A second weapon.
    pub left_weapon: Option<&'static Weapon>,
    /// What the second weapon weighs.
    pub left_pounds: Option<u8>,
    /// The enchant of the weapon in the left hand, in armed or unarmed combat.
    pub left_enchant: i32,
    /// What the hands hold in unarmed combat. A shield there counts in every kind of fight.
    pub hands: Hands,
    /// The enchant of a UCS weapon in the right hand.
    pub right_enchant: i32,
    /// Counts for jab, punch and grapple.
    pub glove_enchant: i32,
    /// Counts for kick.
    pub boot_enchant: i32,
    /// The shield's enchant.
    pub shield_enchant: i32,
    /// What is worn.
    pub armor: Armor,
    /// The armor's enchant.
    pub armor_enchant: i32,
    /// Whether the armor is magical, and so wards better.
    pub magic_armor: bool,
    /// Whether the weapons, gloves and boots harm the undead in full.
    pub blessed: bool,
}

impl Gear {
    /// The shield in either hand.
    pub fn shield(&self) -> Option<Shield> {
        self.hands.both().into_iter().find_map(|held| match held {
            Held::Shield(shield) => Some(shield),
            _ => None,
        })
    }

    /// What the armor adds to a warding roll against its wearer.
    pub fn cva(&self) -> i64 {
        if self.magic_armor { self.armor.cva_magic } else { self.armor.cva }
    }
}
