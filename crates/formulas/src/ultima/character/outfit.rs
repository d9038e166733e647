//! What one person has equipped. Source: Exult, `fits_in_spot` in `actors.cc`.

use std::collections::BTreeMap;

use super::{Armor, Arms, Item};
use crate::ultima::tables::{Game, Slot};

named! {
    /// A place on the body. The order is that of Exult's numbers.
    #[non_exhaustive]
    pub enum Spot {
        Head = "head", "Head";
        Pack = "pack", "Pack";
        Belt = "belt", "Belt";
        WeaponHand = "weapon-hand", "Weapon hand";
        LeftRing = "left-ring", "Left ring";
        Legs = "legs", "Legs";
        Feet = "feet", "Feet";
        RightRing = "right-ring", "Right ring";
        OffHand = "off-hand", "Off hand";
        Torso = "torso", "Torso";
        Neck = "neck", "Neck";
        Quiver = "quiver", "Quiver";
        BackWeapon = "back-weapon", "Weapon on the back";
        BackShield = "back-shield", "Shield on the back";
        Ears = "ears", "Ears";
        Cloak = "cloak", "Cloak";
        Hands = "hands", "Hands";
    }
}

impl Slot {
    /// Where an item of this kind is put on.
    pub fn spots(self) -> &'static [Spot] {
        match self {
            Self::Head => &[Spot::Head],
            Self::Ears => &[Spot::Ears],
            Self::Neck => &[Spot::Neck],
            Self::Cloak => &[Spot::Cloak],
            Self::Torso => &[Spot::Torso],
            Self::Hands => &[Spot::Hands],
            Self::Ring => &[Spot::LeftRing, Spot::RightRing],
            Self::Belt => &[Spot::Belt],
            Self::Legs => &[Spot::Legs],
            Self::Feet => &[Spot::Feet],
            Self::Shield => &[Spot::OffHand],
            Self::Weapon => &[Spot::WeaponHand],
            Self::Quiver => &[Spot::Quiver],
            Self::Other => &[],
        }
    }
}

/// At most one item for each spot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outfit(BTreeMap<Spot, Item>);

impl Outfit {
    /// What is at a spot.
    pub fn get(&self, spot: Spot) -> Option<&Item> {
        self.0.get(&spot)
    }

    /// Puts an item at a spot, and gives back what was there.
    pub fn put(&mut self, spot: Spot, item: Item) -> Option<Item> {
        self.0.insert(spot, item)
    }

    /// Puts an item where it belongs, and gives back what was there. What belongs nowhere goes in the weapon hand.
    pub fn wear(&mut self, item: Item) -> Option<Item> {
        let spots = item.slot.spots();
        let free = spots.iter().find(|spot| !self.0.contains_key(spot));
        self.put(*free.or(spots.first()).unwrap_or(&Spot::WeaponHand), item)
    }

    /// Empties a spot.
    pub fn take(&mut self, spot: Spot) -> Option<Item> {
        self.0.remove(&spot)
    }

    /// Each item with its spot.
    pub fn iter(&self) -> impl Iterator<Item = (Spot, &Item)> {
        self.0.iter().map(|(&spot, item)| (spot, item))
    }

    /// The armor of everything in it, at any spot.
    pub fn armor(&self) -> Armor {
        self.0.values().fold(Armor::default(), |total, item| total.and(item.armor))
    }

    /// The weapon in hand with its ammunition. Unless it [is armed](Self::is_armed), that is bare hands.
    pub fn arms(&self) -> Arms {
        self.loaded_weapon().unwrap_or_default()
    }

    /// Whether there is a weapon in hand, with any ammunition that it needs.
    pub fn is_armed(&self) -> bool {
        self.loaded_weapon().is_some()
    }

    fn loaded_weapon(&self) -> Option<Arms> {
        let weapon = self.get(Spot::WeaponHand)?;
        match weapon.arms? {
            arms if arms.fires.is_none() => Some(arms),
            arms => Some(arms.with_ammo(self.get(Spot::Quiver).filter(|ammo| weapon.fires(ammo))?.ammo?.1)),
        }
    }

    /// The spots whose item has no room, each with the spot of the item that is in its way.
    ///
    /// A two-handed weapon takes the off hand too. In The Black Gate, gloves take both ring spots.
    pub fn clashes(&self, game: Game) -> Vec<(Spot, Spot)> {
        let is_two_handed = self.get(Spot::WeaponHand).and_then(|it| it.arms).is_some_and(|arms| arms.two_handed);
        let covers_fingers = game == Game::BlackGate && self.0.contains_key(&Spot::Hands);
        let rules = [
            (Spot::OffHand, Spot::WeaponHand, is_two_handed),
            (Spot::LeftRing, Spot::Hands, covers_fingers),
            (Spot::RightRing, Spot::Hands, covers_fingers),
        ];
        let broken = rules.into_iter().filter(|(spot, _, is_taken)| *is_taken && self.0.contains_key(spot));
        broken.map(|(spot, in_the_way, _)| (spot, in_the_way)).collect()
    }

    /// Takes off what [has no room](Self::clashes), and gives it back.
    pub fn fit(&mut self, game: Game) -> Vec<Item> {
        self.clashes(game).into_iter().filter_map(|(spot, _)| self.take(spot)).collect()
    }
}

impl FromIterator<(Spot, Item)> for Outfit {
    fn from_iter<I: IntoIterator<Item = (Spot, Item)>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}
