use super::lookup;
use crate::NotFound;
use crate::gemstone::{ARMORS, Armor, ArmorGroup, Defense};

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
    /// What links call it, such as `short-sword` or `minor-shock-901`.
    pub id: &'static str,
    /// What players call it, with a bolt's spell number.
    pub name: &'static str,
    /// The skill that it is used with.
    pub skill: Skill,
    /// How sure its figures are.
    pub agreement: Agreement,
    /// What it deals, in words: `slash 50%, crush 50%`. Empty where nobody says.
    pub damage_types: &'static str,
    /// With `;` between them.
    nicknames: &'static str,
    dfs: [u16; 5],
    /// Both cloth armors share the first.
    avds: Option<[i8; 17]>,
    roundtimes: Option<(u8, u8)>,
    /// Thousandths of slash, crush and puncture, if it deals nothing else.
    pub(in crate::gemstone) shares: Option<[u16; 3]>,
}

impl Weapon {
    /// The weapon with this name or [nickname](Self::nicknames), in any case, or this id.
    pub fn by_name(name: &str) -> Result<&'static Self, NotFound> {
        let goes_by = |weapon: &&Self| weapon.nicknames().any(|nickname| nickname.eq_ignore_ascii_case(name));
        let found = lookup::find(WEAPONS, name, |weapon| [weapon.id, weapon.name]);
        found.or_else(|| WEAPONS.iter().find(goes_by)).ok_or_else(|| NotFound::new("weapon", name))
    }

    /// The other names that it is sold under: a battlesword is a two-handed sword. Source: Lich.
    pub fn nicknames(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.nicknames.split_terminator(';')
    }

    /// Those names in one text, with `;` between them.
    pub fn nicknames_text(&self) -> &'static str {
        self.nicknames
    }

    /// The DS that it is rolled against. No source says which a thrown weapon meets, so that gets the melee one.
    pub fn opposed_by(&self) -> Defense {
        match self.skill {
            Skill::Ranged => Defense::RangedDs,
            Skill::Bolt => Defense::BoltDs,
            _ => Defense::MeleeDs,
        }
    }

    /// Its damage factor against this armor, wherever the blow lands.
    pub fn df(&self, armor: ArmorGroup) -> i64 {
        self.dfs[armor as usize].into()
    }

    /// Attack versus defense: what it adds to a roll against this armor. Unknown for a creature's bite.
    pub fn avd(&self, armor: Armor) -> Option<i64> {
        self.avds?.get(usize::from(armor.asg.saturating_sub(4))).map(|&avd| avd.into())
    }

    /// The armors that it has this AvD against. A logged roll thus tells what the target wears.
    pub fn armors_with_avd(&self, avd: i64) -> Vec<Armor> {
        ARMORS.iter().copied().filter(|&armor| self.avd(armor) == Some(avd)).collect()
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
