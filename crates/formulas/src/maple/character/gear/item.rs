//! The game's equipment, ammunition and buff potions, as of v83.

use super::{Bonus, ItemBonuses, Stats};
use crate::Named;
use crate::maple::{Class, Element, Job, Skill, Weapon};

static ITEMS: &[Item] = &include!(concat!(env!("OUT_DIR"), "/maple_items.rs"));

named! {
    /// Where an item is worn.
    #[non_exhaustive]
    pub enum Slot {
        Weapon = "weapon", "Weapon";
        Ammo = "ammo", "Ammunition";
        Hat = "hat", "Hat";
        Face = "face", "Face";
        Eye = "eye", "Eyes";
        Earring = "earring", "Earrings";
        Top = "top", "Top";
        /// It fills the top and the bottom.
        Overall = "overall", "Overall";
        Bottom = "bottom", "Bottom";
        Shoes = "shoes", "Shoes";
        Gloves = "gloves", "Gloves";
        Shield = "shield", "Shield";
        Cape = "cape", "Cape";
        Pendant = "pendant", "Pendant";
        Belt = "belt", "Belt";
        Medal = "medal", "Medal";
        /// Four fit.
        Ring = "ring", "Ring";
    }
}

named! {
    /// A character's gender, which some armor asks for.
    pub enum Gender {
        Male = "male", "Male";
        Female = "female", "Female";
    }
}

named! {
    /// How an item is come by, on a Cosmic server.
    #[non_exhaustive]
    pub enum Source {
        Found = "found", "Drop, quest, crafting or Gachapon";
        Shop = "shop", "Shop";
        /// It is from a dated event, it expires, or no source was found.
        Rare = "rare", "Event or unknown";
    }
}

/// A piece of equipment, or a kind of ammunition.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Item {
    /// The game's id.
    pub id: u32,
    /// Its name. Some repeat.
    pub name: &'static str,
    /// Where it is worn.
    pub slot: Slot,
    /// A weapon's type, or the type that fires this ammunition. Otherwise [`Weapon::None`].
    pub weapon: Weapon,
    /// A weapon's speed, from 2 (fastest) to 9. Otherwise 0.
    pub speed: u8,
    /// The level that it needs.
    pub level: u32,
    /// The stats that it needs.
    pub needs: Stats,
    /// The fame that it needs.
    pub fame: i32,
    /// The gender that it needs.
    pub gender: Option<Gender>,
    /// Whether a character can have only one.
    pub is_unique: bool,
    /// How it is come by.
    pub source: Source,
    /// What an average, unscrolled one gives.
    pub bonuses: ItemBonuses,
    /// The element that an elemental wand or staff favors.
    pub element: Option<Element>,
    /// The game's mask: a bit for each class from warrior on, 0 for anyone, and -1 for beginners.
    classes: i32,
}

/// A potion or a food that raises attack, magic or accuracy for a time.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Potion {
    /// The game's id.
    pub id: u32,
    /// Its name. Some repeat.
    pub name: &'static str,
    /// The bonuses from ATK to avoidability.
    gives: [i16; 6],
}

impl Item {
    /// Every item, in order of id. Cash items and those with no stats are left out.
    pub fn all() -> &'static [Self] {
        ITEMS
    }

    /// The item with this id.
    pub fn with_id(id: u32) -> Option<&'static Self> {
        Self::all().binary_search_by_key(&id, |item| item.id).ok().map(|index| &Self::all()[index])
    }

    /// Whether `job` may wear it.
    pub fn suits(&self, job: Job) -> bool {
        match (self.classes, job.class()) {
            (0, _) => true,
            (classes, Class::Beginner) => classes < 0,
            (classes, class) => classes > 0 && (classes >> (class as i32 - 1)) & 1 == 1,
        }
    }

    /// Whether every job may wear it.
    pub fn is_common(&self) -> bool {
        self.classes == 0
    }

    /// Whether it is a weapon that leaves no hand for a shield. Claws, knuckles and guns are.
    pub fn is_two_handed(&self) -> bool {
        use Weapon::*;
        self.slot == Slot::Weapon
            && !matches!(self.weapon, OneHandedSword | OneHandedAxe | OneHandedBlunt | Dagger | Wand | Staff)
    }

    /// An elemental weapon's percent for `spell`: 125 for its element, 110 for that element's partner, and 75 for
    /// the rest. No source says what a spell of two elements gets, so this gives it the better.
    pub fn elemental_percent(&self, spell: &Skill) -> Option<u32> {
        use Element::*;
        let favored = self.element?;
        let percent = |element| match (favored, element) {
            _ if element == favored => 125,
            (Fire, Poison) | (Poison, Fire) | (Ice, Lightning) | (Lightning, Ice) => 110,
            _ => 75,
        };
        Some(spell.elements().map(percent).max().unwrap_or(75))
    }
}

impl Potion {
    /// Every one, in order of id.
    pub fn all() -> &'static [Self] {
        include!(concat!(env!("OUT_DIR"), "/maple_potions.rs"))
    }

    /// The potion with this id.
    pub fn with_id(id: u32) -> Option<&'static Self> {
        Self::all().iter().find(|potion| potion.id == id)
    }

    /// What it gives while it lasts.
    pub fn bonuses(&self) -> ItemBonuses {
        let given = |bonus: Bonus| self.gives.get((bonus as usize).checked_sub(Bonus::Attack as usize)?);
        ItemBonuses::from_fn(|bonus| given(bonus).map_or(0, |&gain| gain.into()))
    }
}
