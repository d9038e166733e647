use super::lookup;
use crate::NotFound;
use crate::gemstone::warding::Circle;
use crate::gemstone::{Armor, AttackKind, CreatureAttack};

/// Every creature, by name.
pub static CREATURES: &[Creature] = &include!(concat!(env!("OUT_DIR"), "/gemstone_creatures.rs"));

/// What players have seen of one creature. Source: Lich's bestiary, and where that has no figure, the test server
/// measurements of Lich's pull request 1539.
///
/// These are spot observations. A defense moves with stance, spells and wounds, and an armor that a log contradicts is corrected or left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Creature {
    /// What links call it, such as `triton-combatant`.
    pub id: &'static str,
    /// In lower case, without an article.
    pub name: &'static str,
    /// Its usual level, if a source gives one.
    pub level: Option<u8>,
    /// What it wears, or what its hide counts as.
    pub armor: Option<Armor>,
    /// Whether that armor is its hide.
    pub natural_armor: bool,
    /// Its health when unhurt.
    pub max_hp: Option<i32>,
    /// Whether it has no body to stun or to kill with one critical.
    pub non_corporeal: bool,
    /// Whether no critical kills it outright, as with ghosts and golems. Nobody has a full list.
    pub crit_immune: bool,
    /// Whether it is undead, and so resists gear that is not blessed. The list is incomplete.
    pub undead: bool,
    /// Whether fire does nothing to it. The list is incomplete.
    pub fire_immune: bool,
    /// The attacks that it has been seen to make.
    pub attacks: &'static [CreatureAttack],
    defenses: &'static [Sighting],
    remeasured: &'static [Sighting],
}

/// A number that a roll is made against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Defense {
    /// Against unarmed attacks.
    Udf,
    /// Against melee weapons.
    MeleeDs,
    /// Against bows and crossbows.
    RangedDs,
    /// Against bolt spells.
    BoltDs,
    /// Against the warding spells of one circle.
    Td(Circle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sighting {
    defense: Defense,
    min: i16,
    max: i16,
}

/// The lowest and highest value that anybody has written down. They are often the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Observed {
    /// The lowest.
    pub min: i32,
    /// The highest.
    pub max: i32,
}

impl Observed {
    /// Halfway between the two, rounded up.
    pub fn middle(self) -> i32 {
        (i64::from(self.min) + i64::from(self.max) + 1).div_euclid(2) as i32
    }
}

impl Creature {
    /// The creature with this name, in any case, or this id.
    pub fn by_name(name: &str) -> Result<&'static Self, NotFound> {
        let found = lookup::find(CREATURES, name, |creature| [creature.id, creature.name]);
        found.ok_or_else(|| NotFound::new("creature", name))
    }

    /// What players have seen of one of its defenses.
    pub fn defense(&self, defense: Defense) -> Option<Observed> {
        seen(self.defenses, defense)
    }

    /// What the test server's measurements found, where that differs from [`defense`](Self::defense).
    pub fn remeasured(&self, defense: Defense) -> Option<Observed> {
        seen(self.remeasured, defense)
    }

    /// What the test server's measurements found, where that is wholly outside what players have seen.
    pub fn disputed(&self, defense: Defense) -> Option<Observed> {
        let seen = self.defense(defense)?;
        self.remeasured(defense).filter(|other| other.min > seen.max || other.max < seen.min)
    }

    /// The circle whose TD serves for spells of `circle`: itself, or else the first known one of the same sphere.
    pub fn nearest_td_circle(&self, circle: Circle) -> Option<Circle> {
        let mut circles = [circle].into_iter().chain(circle.sphere().circles().iter().copied());
        circles.find(|&circle| self.defense(Defense::Td(circle)).is_some())
    }

    /// The experience that a kill gives a character of this level, if its own level is known. A full mind gains less,
    /// and one guide is the source.
    pub fn experience(&self, level: u16) -> Option<i64> {
        Some((100 + 10 * (i64::from(self.level?) - i64::from(level))).clamp(0, 150))
    }
}

fn seen(sightings: &[Sighting], defense: Defense) -> Option<Observed> {
    let sighting = sightings.iter().find(|sighting| sighting.defense == defense)?;
    Some(Observed { min: sighting.min.into(), max: sighting.max.into() })
}
