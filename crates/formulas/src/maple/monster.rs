use std::sync::LazyLock;

use super::packed::Packed;
use super::{Reaction, Reactions};
use crate::Named;

named! {
    /// Where a monster is met, going by its id.
    #[non_exhaustive]
    pub enum MonsterGroup {
        World = "world", "Maple World";
        /// Masteria, Zipangu and the like, with some events.
        Regional = "regional", "Regional";
        Special = "special", "Quests and events";
    }
}

/// A monster's numbers. Clone one from [`Monster::find`] and change what your server changes.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(remote = "Self", default))]
#[non_exhaustive]
pub struct Monster {
    /// The game's id, or 0 for a monster of your own.
    pub id: u32,
    /// Its name. Names repeat.
    #[cfg_attr(feature = "serde", serde(skip_deserializing))]
    pub name: &'static str,
    /// What else players call it, separated by spaces.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub nicknames: &'static str,
    /// Its level.
    pub level: u32,
    /// Its full HP.
    pub hp: u32,
    /// The EXP for a kill, at the 1× rate.
    pub exp: u32,
    /// Weapon defence.
    pub wdef: u32,
    /// Magic defence.
    pub mdef: u32,
    /// Avoidability. At 0 it is always hit.
    pub avoid: u32,
    /// Its accuracy. A few have less than none.
    pub accuracy: i32,
    /// The weapon attack of its touch.
    pub watk: u32,
    /// Its magic attack.
    pub matk: u32,
    /// The damage of one line that pushes it back.
    pub knockback: u32,
    /// What every hit deals to it, or 0 where damage is rolled as usual.
    pub fixed_damage: u32,
    /// The weapon attack of its strongest physical attack other than a touch, or 0.
    pub strongest_physical_attack: u32,
    /// How it takes each element.
    pub reactions: Reactions,
    /// Whether it is a boss.
    pub boss: bool,
    /// Whether Heal harms it.
    pub undead: bool,
    /// Whether contact hurts.
    pub touch: bool,
    /// Whether it has a magic attack.
    pub has_magic_attack: bool,
}

impl Default for Monster {
    /// A level 1 target with no defence, avoid or resistance, which every skill can harm.
    fn default() -> Self {
        Self {
            id: 0,
            name: "",
            nicknames: "",
            level: 1,
            hp: 1,
            exp: 0,
            wdef: 0,
            mdef: 0,
            avoid: 0,
            accuracy: 0,
            watk: 0,
            matk: 0,
            knockback: 1,
            fixed_damage: 0,
            strongest_physical_attack: 0,
            reactions: Reactions::default(),
            boss: false,
            undead: true,
            touch: true,
            has_magic_attack: false,
        }
    }
}

impl Monster {
    /// The monsters of v83, in order of id. Copies that match in name and every number are listed once.
    pub fn all() -> &'static [Self] {
        &TABLE.monsters
    }

    /// The monster with this id, or the one that stands for it.
    pub fn with_id(id: u32) -> Option<&'static Self> {
        let copy = || TABLE.copy_ids.iter().position(|&copy| copy as u32 == id).map(|at| TABLE.copy_of[at] as usize);
        Self::all().get(Self::all().binary_search_by_key(&id, |monster| monster.id).ok().or_else(copy)?)
    }

    /// The ids of the copies that it stands for.
    pub fn other_ids(&self) -> impl Iterator<Item = u32> {
        let copies = TABLE.copy_of.iter().zip(&TABLE.copy_ids);
        copies.filter(|(row, _)| Self::all()[**row as usize].id == self.id).map(|(_, &id)| id as u32)
    }

    /// Where it is met.
    pub fn group(&self) -> MonsterGroup {
        match self.id / 100_000 {
            ..90 => MonsterGroup::World,
            94 | 96 => MonsterGroup::Regional,
            _ => MonsterGroup::Special,
        }
    }
}

struct Table {
    monsters: Vec<Monster>,
    copy_of: Vec<i32>,
    copy_ids: Vec<i32>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut packed = Packed::new(include_bytes!(concat!(env!("OUT_DIR"), "/maple_monsters.bin")));
    let ids = packed.differences();
    let columns: [Vec<i32>; 14] = std::array::from_fn(|_| packed.numbers());
    let monster = |(row, names): (usize, &'static str)| {
        let cell = |column: usize| columns[column][row] as u32;
        let flag = |bit: u32| (cell(13) >> bit) & 1 == 1;
        let (name, nicknames) = names.split_once('\t').unwrap_or((names, ""));
        Monster {
            id: ids[row] as u32,
            name,
            nicknames,
            level: cell(0),
            hp: cell(1),
            exp: cell(2),
            wdef: cell(3),
            mdef: cell(4),
            avoid: cell(5),
            accuracy: cell(6) as i32,
            watk: cell(7),
            matk: cell(8),
            knockback: cell(9),
            fixed_damage: cell(10),
            strongest_physical_attack: cell(11),
            reactions: Reactions(std::array::from_fn(|element| {
                Reaction::ALL[(cell(12) as usize >> (2 * element)) & 3]
            })),
            boss: flag(0),
            undead: flag(1),
            touch: flag(2),
            has_magic_attack: flag(3),
        }
    };
    let monsters = include_str!(concat!(env!("OUT_DIR"), "/maple_monsters.txt")).lines().enumerate().map(monster);
    Table { monsters: monsters.collect(), copy_of: packed.differences(), copy_ids: packed.differences() }
});
