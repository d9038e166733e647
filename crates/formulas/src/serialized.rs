//! The serde forms that cannot be derived. A row of a game's table goes by its id, and is looked up when it is read.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::explain::Steps;
use crate::gemstone::unarmed::Udf;
use crate::gemstone::{Armor, Spell, weapon};
use crate::maple::gear::Item;
use crate::maple::{self, Element, Monster, Passive, Passives, Reaction, Reactions, Skill};
use crate::{Named, NotFound};

impl Serialize for Armor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.asg.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Armor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let asg = u8::deserialize(deserializer)?;
        Self::by_asg(asg).ok_or_else(|| Error::custom(NotFound::new("armor subgroup", asg)))
    }
}

impl Serialize for weapon::Weapon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.id.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static weapon::Weapon {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        weapon::Weapon::by_name(&id).map_err(Error::custom)
    }
}

impl Serialize for Spell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Spell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Spell::by_number(u16::deserialize(deserializer)?).map_err(Error::custom)
    }
}

impl<'de> Deserialize<'de> for Udf {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Deserialize::deserialize(deserializer)?).ok_or_else(|| Error::custom("UDF must be above 0"))
    }
}

impl Serialize for Skill {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.id.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Skill {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = u32::deserialize(deserializer)?;
        Skill::with_id(id).ok_or_else(|| Error::custom(NotFound::new("skill", id)))
    }
}

impl Serialize for Item {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.id.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Item {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = u32::deserialize(deserializer)?;
        Item::with_id(id).ok_or_else(|| Error::custom(NotFound::new("item", id)))
    }
}

impl Serialize for Monster {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The numbers are read as written. The names and the list of attacks are static, so they come from the table, by id.
impl<'de> Deserialize<'de> for Monster {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let monster = Self::deserialize(deserializer)?;
        let Self { name, nicknames, listed_moves, .. } = Self::with_id(monster.id).cloned().unwrap_or_default();
        Ok(Self { name, nicknames, listed_moves, ..monster })
    }
}

/// A map from each passive that is on to its level.
impl Serialize for Passives {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let levels = Passive::ALL.iter().map(|&passive| (passive, self[passive]));
        levels.filter(|(_, level)| *level > 0).collect::<BTreeMap<_, _>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Passives {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut passives = Self::default();
        for (passive, level) in BTreeMap::<Passive, u8>::deserialize(deserializer)? {
            passives[passive] = level;
        }
        Ok(passives)
    }
}

/// A map from each element to how the monster takes it. One that is left out is taken as normal.
impl Serialize for Reactions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Element::ALL.iter().map(|&element| (element, self[element])))
    }
}

impl<'de> Deserialize<'de> for Reactions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut reactions = Self::default();
        for (element, reaction) in BTreeMap::<Element, Reaction>::deserialize(deserializer)? {
            reactions[element] = reaction;
        }
        Ok(reactions)
    }
}

/// The figures that need no table. Kill odds are slow, so they are asked for, and written, apart.
impl Serialize for maple::Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Outcome<'a> {
            accuracy: &'a maple::Accuracy,
            critical: Option<maple::Critical>,
            lines: u32,
            line_range: (i64, i64),
            critical_range: Option<(i64, i64)>,
            attack_range: (i64, i64),
            means: maple::Means,
            leaves_one_hp: bool,
            steps: &'a Steps,
            critical_steps: &'a Option<Steps>,
        }
        let figures = Outcome {
            accuracy: &self.accuracy,
            critical: self.critical,
            lines: self.lines,
            line_range: self.line_range(),
            critical_range: self.critical_range(),
            attack_range: self.attack_range(),
            means: self.means(),
            leaves_one_hp: self.leaves_one_hp,
            steps: &self.steps,
            critical_steps: &self.critical_steps,
        };
        figures.serialize(serializer)
    }
}
