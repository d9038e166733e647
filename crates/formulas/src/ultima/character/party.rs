use super::{Fighter, Item, Outfit};
use crate::NotFound;
use crate::ultima::fight::Combatant;
use crate::ultima::tables::{self, Character, Entry, Game, Wields};
use crate::ultima::{DamageType, Set};

/// The Avatar and the companions, with all that they have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Party {
    /// The game that they are in.
    pub game: Game,
    /// In the order in which they are struck.
    pub members: Vec<Member>,
    /// What they own and nobody has equipped.
    pub spare: Vec<Item>,
    /// Their one purse.
    pub gold: u32,
}

builders!(Party {
    with_game(game: Game);
    with_spare(spare: Vec<Item>);
    with_gold(gold: u32);
});

impl Party {
    /// In The Black Gate, with no gold and nothing to spare.
    pub fn new(members: Vec<Member>) -> Self {
        Self { members, ..Self::default() }
    }

    /// Everything that they own: what is equipped, and then what is spare.
    pub fn owned(&self) -> impl Iterator<Item = &Item> {
        self.members.iter().flat_map(|member| member.outfit.iter().map(|(_, item)| item)).chain(&self.spare)
    }
}

/// One of the party. A foe with gear is described in the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// What they are called.
    pub name: String,
    /// Their stats. Its worn armor and that armor's immunities are left at none: the outfit gives them.
    pub fighter: Fighter,
    /// What they have equipped.
    pub outfit: Outfit,
    /// What they wear and no item of the outfit explains, as when only a total is known. It may be negative.
    pub unnamed_armor: i16,
    /// The immunities of that.
    pub unnamed_immune: Set<DamageType>,
    /// Whether they hold a weapon whose figures are unknown. Until they are given one, no fight of theirs is right.
    pub has_unknown_weapon: bool,
    /// What they have left to spend at trainers.
    pub training_points: u8,
}

builders!(Member {
    with_outfit(outfit: Outfit);
    with_unnamed_armor(unnamed_armor: i16);
    with_training_points(training_points: u8);
});

impl Member {
    /// The points that a level brings.
    pub const POINTS_A_LEVEL: u8 = 3;

    /// With nothing equipped and no training points. Any worn armor of `fighter` becomes their unnamed armor.
    pub fn new(name: impl Into<String>, fighter: Fighter) -> Self {
        Self {
            name: name.into(),
            fighter: fighter.with_armor(0).with_armor_immune(Set::EMPTY),
            outfit: Outfit::default(),
            unnamed_armor: fighter.armor.try_into().unwrap_or(i16::MAX),
            unnamed_immune: fighter.armor_immune,
            has_unknown_weapon: false,
            training_points: 0,
        }
    }

    /// The listed character or creature with this id or name, equipped as they are when a new game's first fight starts.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(name: &str) -> Result<Self, NotFound> {
        let Entry { name, value: Character { fighter, wields, worn, .. }, .. } = tables::character(name)?;
        let mut member = Self::new(*name, *fighter);
        for id in *worn {
            member.outfit.wear(Item::find(id)?);
        }
        if let Wields::Weapon(id) = wields {
            let weapon = Item::find(id)?;
            for item in weapon.plain_ammo().into_iter().chain([weapon]) {
                member.outfit.wear(item);
            }
        }
        Ok(Self { has_unknown_weapon: *wields == Wields::Unknown, ..member })
    }

    /// Whether any of their armor is unnamed.
    pub fn has_unnamed_armor(&self) -> bool {
        self.unnamed_armor != 0 || !self.unnamed_immune.is_empty()
    }

    /// As they go into a fight.
    pub fn combatant(&self) -> Combatant {
        let (armor, arms) = (self.outfit.armor(), self.outfit.arms());
        let fighter = Fighter {
            armor: armor.protection.saturating_add_signed(self.unnamed_armor),
            armor_immune: armor.immune.union(self.unnamed_immune),
            ..self.fighter
        };
        Combatant { fighter, weapon: arms.weapon, ammo: arms.ammo, swing: arms.swing, single_use: arms.single_use }
    }
}
