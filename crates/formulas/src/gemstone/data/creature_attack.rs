use super::weapon::{WEAPONS, Weapon};
use crate::gemstone::warding::Circle;

/// How a creature's attack is rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttackKind {
    /// AS against DS.
    Physical,
    /// AS against the DS for bolts.
    Bolt,
    /// CS against TD.
    Warding,
    /// By weights that nobody has published.
    Maneuver,
}

/// One attack that players have seen a creature make. Source: Lich's bestiary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CreatureAttack {
    /// In lower case: `claw`, `bind (214)`.
    pub name: &'static str,
    /// How it is rolled.
    pub kind: AttackKind,
    /// The highest AS or CS that it was seen with.
    pub strength: Option<i16>,
    /// Rows of [`WEAPONS`].
    pub(super) weapons: &'static [u8],
}

impl CreatureAttack {
    /// What could give its AvD and damage factor. A spear can be held in one hand or two, and a root lash is in no table.
    pub fn weapons(&self) -> impl Iterator<Item = &'static Weapon> + use<> {
        self.weapons.iter().map(|&row| &WEAPONS[usize::from(row)])
    }

    /// The circle of a spell whose name gives its number.
    pub fn circle(&self) -> Option<Circle> {
        let (_, number) = self.name.strip_suffix(')')?.rsplit_once('(')?;
        Circle::of_spell(number.parse().ok()?)
    }
}
