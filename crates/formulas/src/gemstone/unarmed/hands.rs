//! What the hands hold, and the 2012 wiki's tables of what that costs.

use super::{RuleSet, Strike};
use crate::Named;

named! {
    /// A weapon that works with jab, punch and grapple. A pair counts twice.
    #[non_exhaustive]
    pub enum BrawlingWeapon {
        Cestus = "cestus", "Cestus";
        Paingrip = "paingrip", "Paingrip";
        Razorpaw = "razorpaw", "Razorpaw";
        KnuckleBlade = "knuckle-blade", "Knuckle-blade";
        KnuckleDuster = "knuckle-duster", "Knuckle-duster";
        YierkaSpur = "yierka-spur", "Yierka-spur";
        TigerClaw = "tiger-claw", "Tiger-claw";
    }
}

impl BrawlingWeapon {
    /// What one adds to the damage factor.
    pub fn df_bonus(self) -> i64 {
        self.df_and_mm().0
    }

    /// What one does to MM.
    pub fn mm(self) -> i64 {
        self.df_and_mm().1
    }

    fn df_and_mm(self) -> (i64, i64) {
        match self {
            Self::Cestus | Self::Paingrip | Self::Razorpaw => (25, -5),
            Self::KnuckleBlade | Self::KnuckleDuster => (50, -10),
            Self::YierkaSpur | Self::TigerClaw => (75, -15),
        }
    }
}

named! {
    /// The sizes of shield.
    pub enum Shield {
        Small = "shield-small", "Small shield";
        Medium = "shield-medium", "Medium shield";
        Large = "shield-large", "Large shield";
        Tower = "shield-tower", "Tower shield";
    }
}

impl Shield {
    /// What holding it does to MM.
    pub fn penalty(self) -> TrainedPenalty {
        TrainedPenalty(match self {
            Self::Small => [-30, -22, -15],
            Self::Medium => [-32, -24, -17],
            Self::Large => [-34, -26, -19],
            // The pattern of the other rows gives -21, but no source confirms a typo.
            Self::Tower => [-36, -28, -19],
        })
    }
}

named! {
    /// Which hands hold an ordinary weapon or a bow.
    pub enum WeaponHand {
        Right = "right", "Right hand only";
        Left = "left", "Left hand only";
        Both = "both", "Both hands";
    }
}

impl WeaponHand {
    /// What holding weapons so does to MM.
    pub fn penalty(self) -> TrainedPenalty {
        TrainedPenalty(match self {
            Self::Right => [-30, -22, -15],
            Self::Left => [-30, -26, -22],
            Self::Both => [-60, -48, -37],
        })
    }
}

/// Skill ranks per level: the players' 0x, 1x and 2x. Kept to a hundredth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RanksPerLevel {
    hundredths: u16,
}

impl RanksPerLevel {
    /// 1.5 is 1.5x.
    pub fn new(ranks_per_level: f64) -> Self {
        Self { hundredths: (ranks_per_level * 100.0).round() as u16 }
    }

    /// The ranks for each level: 1.5 for 1.5x.
    pub fn get(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    /// The column of a table that this reads, or `None` between two. Nothing is gained past 2x.
    pub fn column(self) -> Option<usize> {
        (self.counted() % 100 == 0).then_some(self.counted() as usize / 100)
    }

    fn counted(self) -> i64 {
        self.hundredths.min(200).into()
    }
}

/// An MM penalty at 0x, 1x and 2x training.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainedPenalty([i64; 3]);

impl TrainedPenalty {
    /// The row as the wiki prints it: 0x, 1x and 2x.
    pub fn columns(self) -> [i64; 3] {
        self.0
    }

    /// The penalty at this training. Between columns it is an estimate: a straight line, truncated toward zero.
    pub fn at(self, training: RanksPerLevel) -> i64 {
        let column = (training.counted() / 100).min(1);
        let past = training.counted() - column * 100;
        (self.0[column as usize] * (100 - past) + self.0[column as usize + 1] * past) / 100
    }
}

/// What one hand holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Held {
    /// Nothing. Worn gloves cost nothing either.
    #[default]
    Empty,
    /// Anything with no table of its own: a wand, a box.
    Item,
    /// An ordinary weapon or a bow.
    Weapon,
    /// A shield.
    Shield(Shield),
    /// A UCS weapon.
    Brawling(BrawlingWeapon),
}

named_as_text!(Held);

impl Named for Held {
    const ALL: &'static [Self] = &[
        Self::Empty,
        Self::Brawling(BrawlingWeapon::Cestus),
        Self::Brawling(BrawlingWeapon::Paingrip),
        Self::Brawling(BrawlingWeapon::Razorpaw),
        Self::Brawling(BrawlingWeapon::KnuckleBlade),
        Self::Brawling(BrawlingWeapon::KnuckleDuster),
        Self::Brawling(BrawlingWeapon::YierkaSpur),
        Self::Brawling(BrawlingWeapon::TigerClaw),
        Self::Shield(Shield::Small),
        Self::Shield(Shield::Medium),
        Self::Shield(Shield::Large),
        Self::Shield(Shield::Tower),
        Self::Weapon,
        Self::Item,
    ];

    fn id(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Item => "item",
            Self::Weapon => "weapon",
            Self::Shield(shield) => shield.id(),
            Self::Brawling(weapon) => weapon.id(),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Empty => "Empty",
            Self::Item => "Item (wand, box)",
            Self::Weapon => "Weapon or bow",
            Self::Shield(shield) => shield.name(),
            Self::Brawling(weapon) => weapon.name(),
        }
    }
}

/// What both hands hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Hands {
    /// The right hand.
    pub right: Held,
    /// The left hand.
    pub left: Held,
}

impl Hands {
    /// Right, then left.
    pub fn both(self) -> [Held; 2] {
        [self.right, self.left]
    }

    /// The row of the weapon table that applies, if any.
    pub fn weapon_hand(self) -> Option<WeaponHand> {
        match self.both() {
            [Held::Weapon, Held::Weapon] => Some(WeaponHand::Both),
            [Held::Weapon, _] => Some(WeaponHand::Right),
            [_, Held::Weapon] => Some(WeaponHand::Left),
            _ => None,
        }
    }

    /// What the UCS weapons add to the damage factor of this strike.
    pub fn ucs_df_bonus(self, strike: Strike) -> i64 {
        self.brawling_weapons(strike).map(BrawlingWeapon::df_bonus).sum()
    }

    /// What the UCS weapons do to the MM of this strike.
    pub fn ucs_mm(self, strike: Strike) -> i64 {
        self.brawling_weapons(strike).map(BrawlingWeapon::mm).sum()
    }

    /// What the items with no table of their own do to MM.
    pub fn item_mm(self, rules: RuleSet) -> i64 {
        self.both().iter().filter(|&&held| held == Held::Item).map(|_| rules.held_item_mm()).sum()
    }

    /// The UCS weapons that bear on this strike: none for a kick.
    pub(super) fn brawling_weapons(self, strike: Strike) -> impl Iterator<Item = BrawlingWeapon> {
        self.both().into_iter().filter_map(move |held| match held {
            Held::Brawling(weapon) if strike.uses_hands() => Some(weapon),
            _ => None,
        })
    }
}
