//! Which items a character can wear together. The rules are those of OrionAlpha and Kinoko.

use super::{Bonus, Gender, Item, ItemBonuses, Slot, Stat, Stats};
use crate::Named;
use crate::maple::{Job, Weapon};

/// How many rings a character can wear.
pub const RINGS: usize = 4;

/// An item as one character has it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Piece {
    /// Which item it is.
    pub item: &'static Item,
    /// What this one gives, scrolls included.
    pub bonuses: ItemBonuses,
    /// Whether it was filled in for a player who named none.
    #[cfg_attr(feature = "serde", serde(default))]
    pub is_guess: bool,
}

/// The items that a character means to wear.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outfit {
    /// At most one for each slot, and four rings.
    pub pieces: Vec<Piece>,
}

/// What an item's requirements are checked against.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wearer {
    /// The job.
    pub job: Job,
    /// The level.
    pub level: u32,
    /// The stats without the outfit. Leave Maple Warrior out, since an item that needs it fails when it ends.
    pub stats: Stats,
    /// With `None`, any item passes.
    pub gender: Option<Gender>,
    /// With `None`, any item passes.
    pub fame: Option<i32>,
    /// The type of weapon in hand, for an outfit that names none. With `None`, any ammunition passes.
    pub weapon: Option<Weapon>,
}

/// Why an item cannot be worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lack {
    /// It needs this level.
    Level(u32),
    /// It is for other jobs.
    Job,
    /// It is for this gender.
    Gender(Gender),
    /// It needs this much fame.
    Fame(i32),
    /// It needs this much more of a stat.
    Stat(Stat, i32),
    /// It is a shield, and the weapon takes both hands.
    FreeHand,
    /// It is a bottom, under an overall.
    Overall,
    /// It is one of a kind, and is worn already.
    Duplicate,
    /// It is ammunition for this other weapon.
    Weapon(Weapon),
}

impl Wearer {
    /// One whose gender and fame are unknown.
    pub fn new(job: Job, level: u32, stats: Stats) -> Self {
        Self { job, level, stats, gender: None, fame: None, weapon: None }
    }
}

/// An average, unscrolled one.
impl From<&'static Item> for Piece {
    fn from(item: &'static Item) -> Self {
        Self { item, bonuses: item.bonuses, is_guess: false }
    }
}

impl Piece {
    /// `item`, with as much added for each of its upgrade slots as this piece has gained for each of its own.
    ///
    /// A claw of 7 slots that is 14 ATK above average makes another of 7 slots +14, and one of 5 slots +10.
    pub fn scrolled_alike(&self, item: &'static Item) -> Self {
        let mut piece = Self::from(item);
        if self.item.slot == item.slot && self.item.upgrade_slots > 0 {
            for &bonus in Bonus::ALL {
                let gained = (self.bonuses[bonus] - self.item.bonuses[bonus]).max(0);
                piece.bonuses[bonus] += gained * item.upgrade_slots as i32 / self.item.upgrade_slots as i32;
            }
        }
        piece
    }

    /// The stats that it is short of, for one who has `stats` without it.
    fn shortfall(&self, stats: Stats) -> impl Iterator<Item = Lack> + use<> {
        let (needs, short) = (self.item.needs, self.item.needs - stats);
        let lacking = Stat::ALL.iter().filter(move |&&stat| needs[stat] > 0 && short[stat] > 0);
        lacking.map(move |&stat| Lack::Stat(stat, short[stat]))
    }
}

impl FromIterator<Piece> for Outfit {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self { pieces: pieces.into_iter().collect() }
    }
}

impl Outfit {
    /// What all its pieces give.
    pub fn bonuses(&self) -> ItemBonuses {
        self.pieces.iter().map(|piece| piece.bonuses).sum()
    }

    /// The item in `slot`.
    pub fn item(&self, slot: Slot) -> Option<&'static Item> {
        self.piece(slot).map(|piece| piece.item)
    }

    /// The piece in `slot`, or the first of the rings.
    pub fn piece(&self, slot: Slot) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.item.slot == slot)
    }

    /// Puts `piece` on, and takes off what it cannot be worn with. A fifth ring takes the place of the first.
    pub fn put_on(&mut self, piece: Piece) {
        let new = piece.item;
        let mut rings_over =
            (self.pieces.iter().filter(|it| it.item.slot == Slot::Ring).count() + 1).saturating_sub(RINGS);
        self.pieces.retain(|worn| match (new.slot, worn.item.slot) {
            (Slot::Ring, Slot::Ring) => std::mem::take(&mut rings_over) == 0,
            (Slot::Overall, Slot::Top | Slot::Bottom) | (Slot::Top, Slot::Overall) => false,
            (Slot::Weapon, Slot::Shield) => !new.is_two_handed(),
            (Slot::Weapon, Slot::Ammo) => worn.item.weapon == new.weapon,
            (slot, other) => slot != other,
        });
        self.pieces.push(piece);
    }

    /// For each piece, why it cannot be worn. Nothing, if it can.
    ///
    /// Every other worn item counts toward a stat, and the item's own bonus does not. An item that fails stops
    /// giving bonuses, and the rest are checked again.
    pub fn lacks(&self, wearer: &Wearer) -> Vec<Vec<Lack>> {
        let mut lacks: Vec<Vec<Lack>> = (0..self.pieces.len()).map(|place| self.misfits(place, wearer)).collect();

        let mut on: Vec<usize> = (0..lacks.len()).filter(|&place| lacks[place].is_empty()).collect();
        let mut stats = on.iter().fold(wearer.stats, |stats, &place| stats + self.pieces[place].bonuses.stats());
        let fails = |piece: &Piece, stats: Stats| piece.shortfall(stats - piece.bonuses.stats()).next().is_some();
        while let Some(failing) = on.iter().position(|&place| fails(&self.pieces[place], stats)) {
            stats = stats - self.pieces[on.remove(failing)].bonuses.stats();
        }
        for (place, piece) in self.pieces.iter().enumerate().filter(|(place, _)| !on.contains(place)) {
            lacks[place].extend(piece.shortfall(stats));
        }
        lacks
    }

    /// The pieces that `wearer` can wear.
    pub fn worn(&self, wearer: &Wearer) -> Self {
        let checked = self.pieces.iter().zip(self.lacks(wearer));
        checked.filter(|(_, lacks)| lacks.is_empty()).map(|(piece, _)| *piece).collect()
    }

    /// The pieces that `wearer` could wear with enough in each stat.
    pub fn fitting(&self, wearer: &Wearer) -> Self {
        let fitting = (0..self.pieces.len()).filter(|&place| self.misfits(place, wearer).is_empty());
        fitting.map(|place| self.pieces[place]).collect()
    }

    /// The least stats, without the outfit, that keep every piece on. `None` for a stat that no piece asks for.
    pub fn least_stat(&self, stat: Stat) -> Option<i32> {
        let given: i32 = self.pieces.iter().map(|piece| piece.bonuses.stats()[stat]).sum();
        let asking = self.pieces.iter().filter(|piece| piece.item.needs[stat] > 0);
        asking.map(|piece| piece.item.needs[stat] - (given - piece.bonuses.stats()[stat])).max()
    }

    /// The pieces that cannot go on in any order, with only these `stats` to start from. Two items can hold each
    /// other up although neither could go on first.
    pub fn out_of_reach(&self, mut stats: Stats) -> Vec<Piece> {
        let mut left = self.pieces.clone();
        while let Some(next) = left.iter().position(|piece| piece.shortfall(stats).next().is_none()) {
            stats = stats + left.remove(next).bonuses.stats();
        }
        left
    }

    /// What no stat would mend.
    fn misfits(&self, place: usize, wearer: &Wearer) -> Vec<Lack> {
        let (item, weapon) = (self.pieces[place].item, || self.item(Slot::Weapon));
        let held = || weapon().map(|item| item.weapon).or(wearer.weapon);
        let is_repeat = || self.pieces[..place].iter().any(|earlier| earlier.item.id == item.id);
        let lacks = [
            (item.level > wearer.level).then_some(Lack::Level(item.level)),
            (!item.suits(wearer.job)).then_some(Lack::Job),
            item.gender.filter(|&gender| wearer.gender.is_some_and(|own| own != gender)).map(Lack::Gender),
            (item.fame > 0 && wearer.fame.is_some_and(|fame| fame < item.fame)).then_some(Lack::Fame(item.fame)),
            (item.slot == Slot::Shield && held().is_some_and(Weapon::is_two_handed)).then_some(Lack::FreeHand),
            (item.slot == Slot::Bottom && self.item(Slot::Overall).is_some()).then_some(Lack::Overall),
            (item.is_unique && is_repeat()).then_some(Lack::Duplicate),
            (item.slot == Slot::Ammo && held().is_some_and(|held| held != item.weapon))
                .then_some(Lack::Weapon(item.weapon)),
        ];
        lacks.into_iter().flatten().collect()
    }
}
