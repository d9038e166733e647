//! Which row of the weapon table a roll was made with.

use super::{Roll, Style};
use crate::gemstone::log::creature_called;
use crate::gemstone::weapon::{WEAPONS, Weapon, WeaponKind};

impl Roll {
    /// The weapon of this roll, if the log's name for it and the roll's AvD leave only one.
    ///
    /// The game names an arrow and not its bow, and a bolt by its looks. `held` is what the player is thought to use, and
    /// settles it wherever the roll could be that weapon's.
    pub fn weapon(&self, held: Option<&'static Weapon>) -> Option<&'static Weapon> {
        let avd = i64::from(self.numbers.modifier);
        let is_possible = |weapon: &Weapon| !weapon.armors_with_avd(avd).is_empty();
        let unnamed = |kind| held.filter(|held| held.kind == kind && is_possible(held));
        let mut named = match self.exchange.style {
            Some(Style::Unarmed | Style::Warding) => return None,
            Some(Style::Ranged) => return unnamed(WeaponKind::Ranged),
            Some(Style::Bolt) => return unnamed(WeaponKind::Bolt),
            Some(Style::Melee) | None => called(self.exchange.weapon.as_deref()?),
        };
        named.retain(|weapon| is_possible(weapon));
        // A spear has one row for one hand and another for two.
        let armor = self.exchange.target.as_deref().and_then(creature_called).and_then(|creature| creature.armor);
        let fits = |weapon: &&Weapon| armor.is_some_and(|armor| weapon.avd(armor) == avd);
        if named.iter().any(fits) {
            named.retain(fits);
        }
        match named[..] {
            [only] => Some(only),
            _ => held.filter(|held| named.contains(held)),
        }
    }
}

/// The weapons whose name or nickname is the longest that the text holds in whole words: a well-balanced axe is no lance.
fn called(text: &str) -> Vec<&'static Weapon> {
    let spaced = |name: &str| format!(" {} ", name.to_ascii_lowercase().replace('-', " "));
    let text = spaced(text);
    let length = |weapon: &Weapon| {
        let names = weapon.nicknames().chain([weapon.short_name()]);
        names.filter(|name| text.contains(&spaced(name))).map(str::len).max()
    };
    let wielded = WEAPONS.iter().filter(|weapon| !matches!(weapon.kind, WeaponKind::Bolt | WeaponKind::Natural));
    let found: Vec<_> = wielded.filter_map(|weapon| Some((weapon, length(weapon)?))).collect();
    let longest = found.iter().map(|(_, length)| *length).max();
    found.into_iter().filter(|(_, length)| Some(*length) == longest).map(|(weapon, _)| weapon).collect()
}
