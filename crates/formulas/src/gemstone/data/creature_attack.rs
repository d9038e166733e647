use crate::gemstone::warding::{self, Cast, Cs, Cva, Td};
use crate::gemstone::weapon::{self, As, Attack, Ds, WEAPONS, Weapon};
use crate::gemstone::{Aim, Armor};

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
    /// A row of [`WEAPONS`].
    pub(in crate::gemstone) weapon: Option<u8>,
}

impl CreatureAttack {
    /// What gives its AvD and damage factor, if that is known.
    pub fn weapon(&self) -> Option<&'static Weapon> {
        self.weapon.map(|row| &WEAPONS[usize::from(row)])
    }

    /// What a physical attack or a bolt does, unaimed, to a character. `None` where its AS or AvD is unknown.
    pub fn against(&self, ds: Ds, armor: Armor) -> Option<weapon::Outcome> {
        let weapon = self.weapon().filter(|weapon| weapon.avd(armor).is_some())?;
        let attack = Attack::new(As(self.strength?.into()), ds).with_weapon(weapon).with_target_armor(armor);
        Some(weapon::resolve(&attack.with_aim(Aim::Unaimed)))
    }

    /// What a warding spell does to a character. `None` for another kind of attack, or where its CS is unknown.
    pub fn cast_at(&self, td: Td, cva: Cva) -> Option<warding::Outcome> {
        let cs = self.strength.filter(|_| self.kind == AttackKind::Warding)?;
        Some(warding::resolve(&Cast::new(Cs(cs.into()), td, cva)))
    }
}
