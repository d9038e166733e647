use crate::gemstone::link_id::link_id;
use crate::gemstone::{Armor, ArmorGroup};

/// Every weapon, bolt spell and creature's attack, by skill.
///
/// Each figure is the majority of three players' tables: Character Planner, Lich and Whirlin's trainer.
pub static WEAPONS: &[Weapon] = &include!(concat!(env!("OUT_DIR"), "/gemstone_weapons.rs"));

named! {
    /// The skill that a weapon is used with.
    #[non_exhaustive]
    pub enum Skill {
        Edged = "edged", "Edged";
        EdgedBrawling = "edged-brawling", "Edged and brawling";
        Blunt = "blunt", "Blunt";
        TwoHanded = "two-handed", "Two-handed";
        Polearm = "polearm", "Polearm";
        Brawling = "brawling", "Brawling";
        Ranged = "ranged", "Ranged";
        Thrown = "thrown", "Thrown";
        Bolt = "bolt", "Bolt spell";
        Natural = "natural", "Creature's attack";
    }
}

named! {
    /// How far the three tables agree on a weapon.
    #[non_exhaustive]
    pub enum Agreement {
        Agreed = "agreed", "Sources agree";
        Majority = "majority", "One source outvoted";
        /// A tie, settled for Character Planner. Bows crush there and slash in Lich.
        Disputed = "disputed", "Sources disagree";
        OneSource = "one-source", "One source";
    }
}

/// One row of the weapon table.
#[derive(Debug, PartialEq, Eq)]
pub struct Weapon {
    /// What players call it, with a bolt's spell number.
    pub name: &'static str,
    /// The skill that it is used with.
    pub skill: Skill,
    /// How sure its figures are.
    pub agreement: Agreement,
    /// What it deals, in words: `slash 50%, crush 50%`. Empty where nobody says.
    pub damage_types: &'static str,
    dfs: [u16; 5],
    /// Both cloth armors share the first.
    avds: Option<[i8; 17]>,
    roundtimes: Option<(u8, u8)>,
    /// Thousandths of slash, crush and puncture, if it deals nothing else.
    pub(super) shares: Option<[u16; 3]>,
}

impl Weapon {
    /// The weapon with this id. Its name, in any case, works too.
    pub fn by_id(id: &str) -> Option<&'static Self> {
        WEAPONS.iter().find(|weapon| link_id(weapon.name).eq(link_id(id)))
    }

    /// The id that links use, such as `short-sword` or `minor-shock-901`.
    pub fn id(&self) -> String {
        link_id(self.name).collect()
    }

    /// Its damage factor against this armor, wherever the blow lands.
    pub fn df(&self, armor: ArmorGroup) -> i64 {
        self.dfs[armor as usize].into()
    }

    /// Attack versus defense: what it adds to a roll against this armor. Unknown for a creature's bite.
    pub fn avd(&self, armor: Armor) -> Option<i64> {
        self.avds?.get(usize::from(armor.asg.saturating_sub(4))).map(|&avd| avd.into())
    }

    /// Its base roundtime in seconds, before stats and encumbrance.
    pub fn roundtime(&self) -> Option<u8> {
        self.roundtimes.map(|(base, _)| base)
    }

    /// The seconds of roundtime that no speed gets it below.
    pub fn min_roundtime(&self) -> Option<u8> {
        self.roundtimes.map(|(_, least)| least)
    }
}
