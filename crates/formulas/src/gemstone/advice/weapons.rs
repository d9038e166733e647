//! Which weapon, which aim and which upgrade kills one foe fastest.

use std::cmp::Ordering;

use crate::Named;
use crate::gemstone::warding::Circle;
use crate::gemstone::weapon::{Bolt, Flares, WEAPONS, Weapon, WeaponKind};
use crate::gemstone::{Adventurer, Aim, BodyPart, Foe, KillTime, NoFight};

/// One choice, and how the fight goes with it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timed<T> {
    /// What was changed.
    pub choice: T,
    /// The adventurer with that change.
    pub adventurer: Adventurer,
    /// Their time to kill.
    pub time: Result<KillTime, NoFight>,
}

impl<T> Timed<T> {
    /// An order for sorting: the fastest first, by the slow end of a range, and those with no time last.
    pub fn faster(&self, other: &Self) -> Ordering {
        let key = |row: &Self| row.time.map_or((true, f64::INFINITY), |time| (false, time.seconds().high));
        let ((one_is_untimed, one), (other_is_untimed, other)) = (key(self), key(other));
        one_is_untimed.cmp(&other_is_untimed).then(one.total_cmp(&other))
    }
}

/// A way to improve the weapon in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upgrade {
    /// Five more enchant.
    FiveEnchant,
    /// [Standard flares](Flares::STANDARD).
    Flares,
    /// A blessing, against the undead.
    Blessing,
}

/// Each weapon that they could use in place of their own, with its enchant. For a caster, each bolt that they know.
///
/// Other skills' weapons are tried only where SKILLS says what their AS would be. With no spell ranks, every bolt is.
pub fn weapons(adventurer: &Adventurer, foe: &Foe) -> impl ExactSizeIterator<Item = Timed<&'static Weapon>> + use<> {
    let is_own = |weapon: &Weapon| adventurer.gear.weapon.is_some_and(|own| own.id == weapon.id);
    let own_bolt = adventurer.gear.weapon.map(|own| own.against(foe.undead).id);
    // Of Holy Bolt's two rows, only the one for this foe is a choice.
    let is_offered = |&weapon: &&'static Weapon| {
        let is_twin = weapon.against(foe.undead).id != weapon.id || own_bolt == Some(weapon.id);
        is_own(weapon) || can_swap(adventurer, weapon) && !is_twin
    };
    let with = |weapon| (weapon, adventurer.what_if(|it| it.gear.weapon = Some(weapon)));
    timed(WEAPONS.iter().filter(is_offered).map(with), foe)
}

/// Not aiming, and aiming at each body part.
pub fn aims(adventurer: &Adventurer, foe: &Foe) -> impl ExactSizeIterator<Item = Timed<Aim>> + use<> {
    let aims = [Aim::Unaimed].into_iter().chain(BodyPart::ALL.iter().copied().map(Aim::At));
    timed(aims.map(|aim| (aim, adventurer.what_if(|it| it.armed.aim = aim))), foe)
}

/// Each upgrade that the weapon lacks. A bolt has none.
pub fn upgrades(adventurer: &Adventurer, foe: &Foe) -> impl ExactSizeIterator<Item = Timed<Upgrade>> + use<> {
    let is_weapon = adventurer.gear.weapon.is_some_and(|weapon| weapon.bolt.is_none());
    let lacks = |upgrade: &Upgrade| match upgrade {
        Upgrade::FiveEnchant => is_weapon,
        Upgrade::Flares => is_weapon && adventurer.armed.flares.chance == 0.0,
        Upgrade::Blessing => is_weapon && foe.undead && !adventurer.gear.blessed,
    };
    let with = |upgrade| {
        let upgraded = adventurer.what_if(|it| match upgrade {
            Upgrade::FiveEnchant => it.gear.enchant = it.gear.enchant.saturating_add(5),
            Upgrade::Flares => it.armed.flares = Flares::STANDARD,
            Upgrade::Blessing => it.gear.blessed = true,
        });
        (upgrade, upgraded)
    };
    timed([Upgrade::FiveEnchant, Upgrade::Flares, Upgrade::Blessing].into_iter().filter(lacks).map(with), foe)
}

/// Times the choices that the game allows, one in each step.
fn timed<T>(choices: impl Iterator<Item = (T, Adventurer)>, foe: &Foe) -> TimedChoices<T> {
    let allowed: Vec<_> = choices.filter(|(_, adventurer)| adventurer.conflict().is_none()).collect();
    TimedChoices { choices: allowed.into_iter(), foe: foe.clone() }
}

struct TimedChoices<T> {
    choices: std::vec::IntoIter<(T, Adventurer)>,
    foe: Foe,
}

impl<T> Iterator for TimedChoices<T> {
    type Item = Timed<T>;

    fn next(&mut self) -> Option<Timed<T>> {
        let (choice, adventurer) = self.choices.next()?;
        Some(Timed { choice, time: adventurer.time_with_weapon(&self.foe), adventurer })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.choices.size_hint()
    }
}

impl<T> ExactSizeIterator for TimedChoices<T> {}

/// Whether the adventurer's training serves for another weapon or bolt too, and says what their AS would be with it.
pub fn can_swap(adventurer: &Adventurer, other: &Weapon) -> bool {
    let Some(own) = adventurer.gear.weapon else { return false };
    if let Some(bolt) = other.bolt {
        return own.bolt.is_some() && knows(adventurer, bolt);
    }
    // A given AS or given ranks hold for one skill alone.
    let is_built = adventurer.given.attack_strength.is_none() && adventurer.given.weapon_ranks.is_none();
    let is_trained = other.skills().iter().all(|&skill| adventurer.ranks(skill) > 0);
    let is_like = own.kind == other.kind || own.is_melee() && other.is_melee() && is_built && is_trained;
    is_like && other.kind != WeaponKind::Natural && other.roundtime().is_some()
}

/// A spell takes as many ranks in its circle as its last two digits, and that level.
fn knows(adventurer: &Adventurer, bolt: Bolt) -> bool {
    let needed = bolt.spell % 100;
    let has_ranks = Circle::of_spell(bolt.spell).is_some_and(|circle| adventurer.circle_ranks(circle) >= needed);
    (has_ranks || adventurer.main_circle().is_none()) && adventurer.level.is_none_or(|level| level >= needed)
}
