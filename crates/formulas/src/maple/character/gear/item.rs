//! The game's equipment, ammunition and buff potions, as of v83.

use super::{Bonus, ItemBonuses, Stats};
use crate::Named;
use crate::NotFound;
use crate::maple::{Class, Element, Job, Weapon};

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
    /// The easiest way to get an item on a Cosmic server.
    #[non_exhaustive]
    pub enum Source {
        Shop = "shop", "Shops";
        Craft = "craft", "Crafting";
        Quest = "quest", "Quests";
        /// An ordinary monster drops it, and the game's Monster Book agrees.
        Drop = "drop", "Monster drops";
        Instance = "instance", "Party quests";
        Boss = "boss", "Boss drops";
        Gachapon = "gachapon", "Gachapon";
        /// A title to be earned, such as the town's top donor.
        Medal = "medal", "Title medals";
        /// It is from a dated event, or it expires.
        Event = "event", "Events";
        /// Cosmic gives it out, and the Monster Book does not agree or no script is clear.
        Unconfirmed = "unconfirmed", "Unconfirmed drops";
        /// Real items are among these, such as Elemental Wands.
        Unknown = "unknown", "Source unknown";
    }
}

impl Source {
    /// The sources that any player can go to alone, on any day.
    pub const ORDINARY: [Self; 4] = [Self::Shop, Self::Craft, Self::Quest, Self::Drop];
}

/// Where an item comes from.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Origin {
    /// The kind of source.
    pub source: Source,
    /// The shopkeeper, crafter, quest, monster or place. Empty where none is known.
    pub name: &'static str,
    /// The map of a shopkeeper or a crafter.
    pub place: &'static str,
    /// A shop's price, or Maker's fee.
    pub mesos: Option<u32>,
    /// Cosmic's drop rate at 1×. Other servers' rates differ by as much as ten times.
    pub drops_in_a_million: Option<u32>,
}

/// A piece of equipment, or a kind of ammunition.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Item {
    /// The game's id.
    pub id: u32,
    /// Its name. Some repeat.
    pub name: &'static str,
    /// What else players call it, separated by spaces.
    pub nicknames: &'static str,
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
    /// Where it comes from.
    pub origin: Origin,
    /// How many scrolls a new one takes.
    pub upgrade_slots: u32,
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

    /// The item of this id, or the first of this name or nickname in any case.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(name_or_id: &str) -> Result<&'static Self, NotFound> {
        let is_called = |item: &&Self| {
            [item.name]
                .into_iter()
                .chain(item.nicknames.split_whitespace())
                .any(|it| it.eq_ignore_ascii_case(name_or_id))
        };
        let found = name_or_id.parse().ok().and_then(Self::with_id).or_else(|| ITEMS.iter().find(is_called));
        found.ok_or_else(|| NotFound::new("item", name_or_id))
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

    /// Whether it is a weapon that leaves no hand for a shield.
    pub fn is_two_handed(&self) -> bool {
        self.slot == Slot::Weapon && self.weapon.is_two_handed()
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
