use crate::NotFound;
use crate::maple::{Ailment, Element, MonsterAttack, Move, Reaction, Reactions};

static MONSTERS: &[Monster] = include!(concat!(env!("OUT_DIR"), "/maple_monsters.rs"));
/// The id of each copy, and of the monster that stands for it.
static COPIES: &[(u32, u32)] = include!(concat!(env!("OUT_DIR"), "/maple_monster_copies.rs"));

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
    /// Weapon defense.
    pub wdef: u32,
    /// Magic defense.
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
    /// Whether its attack buff is up. See [`Move::buff_percent`].
    pub buffed: bool,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) listed_moves: &'static [Move],
}

impl Default for Monster {
    /// A level 1 target with no defense, avoid or resistance, which every skill can harm.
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
            buffed: false,
            listed_moves: &[],
        }
    }
}

builders!(Monster {
    with_name(name: &'static str);
    with_level(level: u32);
    with_hp(hp: u32);
    with_wdef(wdef: u32);
    with_mdef(mdef: u32);
    with_avoid(avoid: u32);
});

impl Monster {
    /// The monsters of v83, in order of id. Copies that match in name and every number are listed once.
    pub fn all() -> &'static [Self] {
        MONSTERS
    }

    /// The monster with this id, or the one that stands for it.
    pub fn with_id(id: u32) -> Option<&'static Self> {
        let listed = |id| MONSTERS.binary_search_by_key(&id, |monster| monster.id).ok().map(|place| &MONSTERS[place]);
        listed(id).or_else(|| listed(COPIES.iter().find(|(copy, _)| *copy == id)?.1))
    }

    /// The monster of this id, or of this name in any case.
    ///
    /// Of monsters that share a name, it is the one of Maple World, not a quest's or an event's copy.
    ///
    /// # Errors
    /// If there is none, or if the name fits several that are met in the same way. Ask for those by id.
    pub fn find(name_or_id: &str) -> Result<&'static Self, NotFound> {
        if let Some(monster) = name_or_id.parse().ok().and_then(Self::with_id) {
            return Ok(monster);
        }
        let mut namesakes: Vec<_> = Self::all().iter().filter(|it| it.name.eq_ignore_ascii_case(name_or_id)).collect();
        let usual = namesakes.iter().map(|monster| monster.group()).min();
        namesakes.retain(|monster| Some(monster.group()) == usual);
        match namesakes[..] {
            [monster] => Ok(monster),
            [] => Err(NotFound::new("monster", name_or_id)),
            _ => Err(NotFound::ambiguous("monster", name_or_id, namesakes.iter().map(|monster| monster.id))),
        }
    }

    /// The ids of the copies that it stands for.
    pub fn other_ids(&self) -> impl Iterator<Item = u32> {
        COPIES.iter().filter(|(_, original)| *original == self.id).map(|(copy, _)| *copy)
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
