//! Things that count in a fight, whether they are from the built-in lists or from the player's files.

use std::borrow::Cow;

use crate::NotFound;
use crate::ultima::tables::{self, Entry, Game, KnownWeapon, Slot};
use crate::ultima::{Ammo, AmmoKind, DamageType, Flag, Set, Swings, Weapon};

/// A weapon as a whole fight sees it. The default is bare hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arms {
    /// The weapon.
    pub weapon: Weapon,
    /// What is added to it: the ammunition that it fires, or the figures of its own flying form.
    pub ammo: Ammo,
    /// The ammunition that it cannot do without.
    pub fires: Option<AmmoKind>,
    /// The pictures of its attack on the next tile: see [`Swings`].
    pub swing: u8,
    /// Whether it leaves no hand for a shield.
    pub two_handed: bool,
    /// Whether its first attack uses it up.
    pub single_use: bool,
}

builders!(Arms {
    with_ammo(ammo: Ammo);
    with_fires(fires: Option<AmmoKind>);
    with_swing(swing: u8);
    with_two_handed(two_handed: bool);
    with_single_use(single_use: bool);
});

impl Arms {
    /// In one hand, with the usual swing, and needing no ammunition.
    pub fn new(weapon: Weapon) -> Self {
        let ammo = Ammo::default();
        Self { weapon, ammo, fires: None, swing: Swings::USUAL, two_handed: false, single_use: false }
    }

    /// Whether its blast would hit everyone who stands near its target.
    pub fn explodes(&self) -> bool {
        self.weapon.flags.union(self.ammo.flags).contains(Flag::Explodes)
    }
}

impl Default for Arms {
    fn default() -> Self {
        Self::new(Weapon::BARE_HANDS).with_swing(Swings::BARE_HANDS)
    }
}

impl KnownWeapon {
    /// Its figures, with no ammunition in it.
    pub fn arms(&self) -> Arms {
        Arms {
            fires: by_id(tables::AMMO, self.ammo).map(|plain| plain.value.kind),
            swing: self.swings.map_or(Swings::USUAL, |swings| swings.toe_to_toe(&self.weapon)),
            two_handed: self.hands == Some(2),
            single_use: self.single_use,
            ..Arms::new(self.weapon)
        }
    }
}

/// What wearing or holding something gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Armor {
    /// Sides added to the armor die.
    pub protection: u16,
    /// Types that it stops altogether.
    pub immune: Set<DamageType>,
}

impl Armor {
    /// With this protection and these immunities.
    pub fn new(protection: u16, immune: Set<DamageType>) -> Self {
        Self { protection, immune }
    }

    /// Whether it gives nothing.
    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    /// Both together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self::new(self.protection.saturating_add(other.protection), self.immune.union(other.immune))
    }
}

/// A weapon, a shield, a piece of armor or a stack of ammunition. A sword of defense is both weapon and armor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// Its id in the built-in lists, if its figures are theirs.
    pub id: Option<&'static str>,
    /// What players call it.
    pub name: Cow<'static, str>,
    /// Where it belongs.
    pub slot: Slot,
    /// What it is as a weapon.
    pub arms: Option<Arms>,
    /// What it is as ammunition.
    pub ammo: Option<(AmmoKind, Ammo)>,
    /// What it gives wherever it is equipped.
    pub armor: Armor,
}

builders!(Item {
    with_arms(arms: Arms);
    with_ammo(ammo: (AmmoKind, Ammo));
    with_armor(armor: Armor);
});

impl Item {
    /// Something that the lists lack. It does nothing until it is given figures.
    pub fn new(name: impl Into<Cow<'static, str>>, slot: Slot) -> Self {
        Self { id: None, name: name.into(), slot, arms: None, ammo: None, armor: Armor::default() }
    }

    /// The listed item with this id or name, as [`tables::weapon`] finds it.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(name: &str) -> Result<Self, NotFound> {
        let id = tables::armor(name).map(|entry| entry.id);
        let id = id.or_else(|_| tables::ammo(name).map(|entry| entry.id));
        let id = id.or_else(|_| tables::weapon(name).map(|entry| entry.id));
        id.ok().and_then(Self::with_id).ok_or_else(|| NotFound::new("item", name))
    }

    /// Every listed item of a game that a person can use: weapons, then ammunition, then armor.
    pub fn all(game: Game) -> Vec<Self> {
        fn ids<T>(table: &'static [Entry<T>], game: Game) -> impl Iterator<Item = &'static str> {
            table.iter().filter(move |entry| entry.game == game).map(|entry| entry.id)
        }
        let armor = ids(tables::ARMOR, game).filter(|id| by_id(tables::WEAPONS, id).is_none());
        let ids = ids(tables::WEAPONS, game).chain(ids(tables::AMMO, game)).chain(armor);
        ids.filter_map(Self::with_id).filter(|item| item.slot != Slot::Other).collect()
    }

    /// The listed item that a game's files and saves know by this number.
    pub fn with_shape(game: Game, shape: u16) -> Option<Self> {
        let id = tables::with_shape(tables::WEAPONS, game, shape).map(|entry| entry.id);
        let id = id.or_else(|| Some(tables::with_shape(tables::AMMO, game, shape)?.id));
        Self::with_id(id.or_else(|| Some(tables::with_shape(tables::ARMOR, game, shape)?.id))?)
    }

    /// The plain ammunition of a listed weapon that needs some.
    pub fn plain_ammo(&self) -> Option<Self> {
        Self::with_id(by_id(tables::WEAPONS, self.id?)?.value.ammo)
    }

    /// Whether this weapon fires `ammo`.
    pub fn fires(&self, ammo: &Self) -> bool {
        ammo.ammo.is_some_and(|(kind, _)| self.arms.is_some_and(|arms| arms.fires == Some(kind)))
    }

    /// Whether it is a weapon or ammunition whose blast hits everyone near its target.
    pub fn explodes(&self) -> bool {
        self.arms.is_some_and(|arms| arms.explodes())
            || self.ammo.is_some_and(|(_, ammo)| ammo.flags.contains(Flag::Explodes))
    }

    /// Whether it is a weapon that cannot do without ammunition.
    pub fn needs_ammo(&self) -> bool {
        self.arms.is_some_and(|arms| arms.fires.is_some())
    }

    /// The listed item with this id.
    pub fn with_id(id: &str) -> Option<Self> {
        fn blank<T>(entry: &'static Entry<T>, slot: Slot) -> Item {
            Item { id: Some(entry.id), ..Item::new(entry.name, slot) }
        }
        let weapon = by_id(tables::WEAPONS, id);
        let item = if let Some(piece) = by_id(tables::ARMOR, id) {
            blank(piece, piece.value.slot).with_armor(Armor::new(piece.value.protection.into(), Set::EMPTY))
        } else if let Some(ammo) = by_id(tables::AMMO, id) {
            blank(ammo, Slot::Quiver).with_ammo((ammo.value.kind, ammo.value.ammo))
        } else {
            blank(weapon?, if weapon?.value.can_carry { Slot::Weapon } else { Slot::Other })
        };
        Some(Self { arms: weapon.map(|weapon| weapon.value.arms()), ..item })
    }
}

fn by_id<T>(table: &'static [Entry<T>], id: &str) -> Option<&'static Entry<T>> {
    table.iter().find(|entry| entry.id == id)
}
