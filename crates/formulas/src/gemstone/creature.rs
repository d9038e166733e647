use super::Armor;
use super::link_id::link_id;

/// Marks an empty cell of a column.
const UNKNOWN: i16 = i16::MIN;

include!(concat!(env!("OUT_DIR"), "/gemstone_creatures.rs"));

/// What players have seen of one creature. Source: Lich's bestiary.
///
/// These are spot observations. A defense moves with stance, spells and wounds, and a few armors are known to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Creature {
    /// In lower case, without an article.
    pub name: &'static str,
    /// Its usual level.
    pub level: u8,
    /// What it wears, or what its hide counts as.
    pub armor: Option<Armor>,
    /// Whether that armor is its hide.
    pub natural_armor: bool,
    /// Its health when unhurt.
    pub max_hp: Option<i32>,
    /// Its unarmed defense factor.
    pub udf: Option<Observed>,
    /// Its defensive strength against melee weapons.
    pub melee_ds: Option<Observed>,
    /// Whether it has no body to stun or to kill with one critical.
    pub non_corporeal: bool,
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
    /// Every creature, by name.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.split('\n').enumerate().map(Self::from_row)
    }

    /// The creature with this id. Its name, in any case, works too.
    pub fn by_id(id: &str) -> Option<Self> {
        NAMES.split('\n').enumerate().find(|(_, name)| link_id(name).eq(link_id(id))).map(Self::from_row)
    }

    /// The id that links use, such as `triton-combatant`.
    pub fn id(&self) -> String {
        link_id(self.name).collect()
    }

    fn from_row((row, name): (usize, &'static str)) -> Self {
        let known = |cell: i16| (cell != UNKNOWN).then_some(i32::from(cell));
        let observed = |min: i16, width: u16| known(min).map(|min| Observed { min, max: min + i32::from(width) });
        Self {
            name,
            level: LEVEL[row],
            armor: Armor::by_asg(ASG[row]),
            natural_armor: NATURAL_ARMOR[row],
            max_hp: known(MAX_HP[row]),
            udf: observed(UDF_MIN[row], UDF_WIDTH[row]),
            melee_ds: observed(MELEE_DS_MIN[row], MELEE_DS_WIDTH[row]),
            non_corporeal: NON_CORPOREAL[row],
        }
    }
}
