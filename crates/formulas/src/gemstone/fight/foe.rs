use super::Need;
use crate::gemstone::weapon::{Conditions, SURE_PADDING, Weapon, WeaponKind};
use crate::gemstone::{ARMORS, Armor, ArmorGroup, Creature, Defense, Observed};

/// What an adventurer fights: a creature of the tables, with anything that is known better, or a target of one's own.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Foe {
    /// Gives the defenses that are not given here, and the attacks that it makes.
    pub creature: Option<&'static Creature>,
    /// Its health when unhurt.
    pub health: Option<u32>,
    /// Every armor that it could be wearing, lightest first: one where that is known.
    pub armors: Vec<Armor>,
    /// Whether that armor is its hide.
    pub natural_armor: bool,
    /// Whether that armor is magical.
    pub magic_armor: bool,
    /// Defenses that win over the creature's.
    pub defenses: Vec<(Defense, i32)>,
    /// A blow that wins over the creature's physical attacks and bolts: its AS, and what it is dealt with.
    pub blow: Option<(i32, &'static Weapon)>,
    /// Its points of critical padding.
    pub padding: u16,
    /// Whether criticals neither stun nor kill it.
    pub non_corporeal: bool,
    /// Whether no critical kills it outright.
    pub crit_immune: bool,
    /// Whether it resists gear that is not blessed.
    pub undead: bool,
    /// Whether fire does nothing to it.
    pub fire_immune: bool,
    /// The light, and what else moves its DS.
    pub conditions: Conditions,
    /// What its evade, block and parry add to an unarmed attacker's MM. No formula is known.
    pub mm_modifier: i32,
}

/// A target of which nothing is known.
impl Default for Foe {
    fn default() -> Self {
        Self {
            creature: None,
            health: None,
            armors: ARMORS.to_vec(),
            natural_armor: false,
            magic_armor: false,
            defenses: Vec::new(),
            blow: None,
            padding: 0,
            non_corporeal: false,
            crit_immune: false,
            undead: false,
            fire_immune: false,
            conditions: Conditions::default(),
            mm_modifier: 0,
        }
    }
}

impl From<&'static Creature> for Foe {
    fn from(creature: &'static Creature) -> Self {
        Self {
            creature: Some(creature),
            health: creature.max_hp.map(i32::unsigned_abs),
            armors: creature.armor.map_or_else(|| ARMORS.to_vec(), |armor| vec![armor]),
            natural_armor: creature.natural_armor,
            non_corporeal: creature.non_corporeal,
            crit_immune: creature.crit_immune,
            undead: creature.undead,
            fire_immune: creature.fire_immune,
            ..Self::default()
        }
    }
}

builders!(Foe {
    with_health(health: u32);
});

impl Foe {
    /// The same, known to wear this.
    #[must_use]
    pub fn with_armor(self, armor: Armor) -> Self {
        Self { armors: vec![armor], ..self }
    }

    /// The same, with this defense.
    #[must_use]
    pub fn with_defense(mut self, defense: Defense, value: i32) -> Self {
        self.defenses.insert(0, (defense, value));
        self
    }

    /// One defense: as given, or the middle of what players have seen. A missing TD is that of a sister circle.
    pub fn defense(&self, defense: Defense) -> Result<i32, Need> {
        let listed = || {
            let creature = self.creature?;
            let nearest = match defense {
                Defense::Td(circle) => Defense::Td(creature.nearest_td_circle(circle)?),
                other => other,
            };
            creature.defense(nearest).map(Observed::middle)
        };
        self.given_defense(defense).or_else(listed).ok_or(Need::Defense(defense))
    }

    /// The DS that a weapon meets. Nobody has listed one against thrown weapons, so that has to be given.
    pub fn defense_against(&self, weapon: Option<&Weapon>) -> Result<i32, Need> {
        let defense = weapon.map_or(Defense::MeleeDs, Weapon::opposed_by);
        match weapon {
            Some(weapon) if weapon.kind == WeaponKind::Thrown => {
                self.given_defense(defense).ok_or(Need::Defense(defense))
            }
            _ => self.defense(defense),
        }
    }

    /// What this armor of its adds to a warding roll. A hide wards no better than clothing, in the logs that show one.
    pub fn cva(&self, armor: Armor) -> i64 {
        let armor = if self.natural_armor { Armor::default() } else { armor };
        if self.magic_armor { armor.cva_magic } else { armor.cva }
    }

    /// The armors to try for the ends of a range: the lightest and heaviest that it could wear of each group.
    pub fn armor_ends(&self) -> Vec<Armor> {
        let groups = self.armors.chunk_by(|one, next| one.group == next.group);
        let mut ends: Vec<Armor> = groups.flat_map(|group| [group[0], group[group.len() - 1]]).collect();
        ends.dedup();
        ends
    }

    /// The lightest and the heaviest group that it could wear. Unarmed damage falls steadily from one to the other.
    pub fn group_ends(&self) -> Vec<ArmorGroup> {
        let mut ends: Vec<_> = self.armors.first().into_iter().chain(self.armors.last()).map(|it| it.group).collect();
        ends.dedup();
        ends
    }

    /// The foes to try for the ends of a range. Each has one armor, and padding that counts in full or at its least.
    pub fn extremes(&self) -> Vec<(Self, Armor)> {
        let paddings = [self.padding].into_iter().chain((self.padding > SURE_PADDING).then_some(SURE_PADDING));
        let with_padding = |padding| self.armor_ends().into_iter().map(move |armor| (padding, armor));
        let foe = |(padding, armor)| (Self { padding, armors: vec![armor], ..self.clone() }, armor);
        paddings.flat_map(with_padding).map(foe).collect()
    }

    fn given_defense(&self, defense: Defense) -> Option<i32> {
        self.defenses.iter().find(|(given, _)| *given == defense).map(|&(_, value)| value)
    }
}
