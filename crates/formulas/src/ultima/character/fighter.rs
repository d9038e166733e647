use crate::odds::Dist;
use crate::ultima::{DamageType, Effect, Set};

named! {
    /// A state that a fighter is in.
    #[non_exhaustive]
    pub enum Status {
        /// Doubles each stat, up to +15.
        Might = "might", "Might";
        /// −3 to each stat.
        Cursed = "cursed", "Cursed";
        /// −1 to Combat, Dexterity and Intelligence.
        Charmed = "charmed", "Charmed";
        /// +3 to defense, and no weapon effects.
        Protection = "protection", "Protection";
        Paralyzed = "paralyzed", "Paralyzed";
        Asleep = "asleep", "Asleep";
        /// Health of 0 or less means the same.
        Unconscious = "unconscious", "Unconscious";
    }
}

/// A character or a creature. Stats are base values, before any status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fighter {
    /// Whether it travels with the Avatar, which decides the way that difficulty leans.
    pub in_party: bool,
    /// A third of it is a damage die. It is also full health.
    pub strength: u8,
    /// Sets how often it attacks.
    pub dexterity: u8,
    /// Casts and resists sleep, charm and curse.
    pub intelligence: u8,
    /// Both the skill to hit and the skill to dodge.
    pub combat: u8,
    /// Its health now, or `None` for full health.
    pub health: Option<i16>,
    /// The states that it is in.
    pub status: Set<Status>,
    /// The total protection of everything equipped, in any slot.
    pub armor: u16,
    /// The protection of its own hide.
    pub natural_armor: u8,
    /// Types that something it wears stops altogether.
    pub armor_immune: Set<DamageType>,
    /// Types that cannot hurt it.
    pub immune: Set<DamageType>,
    /// Types that hurt it twice as much.
    pub vulnerable: Set<DamageType>,
    /// Effects that never take hold on it.
    pub resists: Set<Effect>,
    /// Whether nothing can hurt it.
    pub cannot_die: bool,
}

builders!(Fighter {
    with_in_party(in_party: bool);
    with_strength(strength: u8);
    with_dexterity(dexterity: u8);
    with_intelligence(intelligence: u8);
    with_combat(combat: u8);
    with_health(health: i16);
    with_status(status: Set<Status>);
    with_armor(armor: u16);
    with_natural_armor(natural_armor: u8);
    with_armor_immune(armor_immune: Set<DamageType>);
    with_immune(immune: Set<DamageType>);
    with_vulnerable(vulnerable: Set<DamageType>);
    with_resists(resists: Set<Effect>);
    with_cannot_die(cannot_die: bool);
});

impl Fighter {
    /// The most base Combat that Exult lets anyone have (`set_property` in `actors.cc`).
    pub const MOST_COMBAT: u8 = 30;

    /// Someone outside the party, unhurt and unarmored, with Dexterity and Intelligence of 10.
    pub const fn new(strength: u8, combat: u8) -> Self {
        Self {
            in_party: false,
            strength,
            dexterity: 10,
            intelligence: 10,
            combat,
            health: None,
            status: Set::EMPTY,
            armor: 0,
            natural_armor: 0,
            armor_immune: Set::EMPTY,
            immune: Set::EMPTY,
            vulnerable: Set::EMPTY,
            resists: Set::EMPTY,
            cannot_die: false,
        }
    }

    /// Its health now. Full health is base Strength. One who is marked unconscious has at most 0.
    pub fn current_health(&self) -> i64 {
        let health = self.health.map_or(self.strength.into(), i64::from);
        if self.status.contains(Status::Unconscious) { health.min(0) } else { health }
    }

    /// Worn and natural armor together, which are the sides of the armor die.
    pub fn total_armor(&self) -> i64 {
        i64::from(self.armor) + i64::from(self.natural_armor)
    }

    /// How much more base Strength it takes for the strength die to gain a side.
    pub fn strength_to_a_larger_die(&self) -> u8 {
        3 - self.strength % 3
    }

    /// Whether it has been knocked out.
    pub fn is_unconscious(&self) -> bool {
        self.current_health() <= 0
    }

    /// Whether it is paralyzed, asleep or unconscious.
    pub fn is_helpless(&self) -> bool {
        self.is_unconscious() || self.status.contains(Status::Paralyzed) || self.status.contains(Status::Asleep)
    }

    /// The mean number of frames that it waits before an attack, on top of the swing itself. `None` if it never attacks.
    ///
    /// Each frame earns base Dexterity in points and an attack costs 30 (Exult, `combat.cc`).
    pub fn frames_between_attacks(&self) -> Option<f64> {
        (self.dexterity > 0).then(|| 30.0 / f64::from(self.dexterity))
    }
}

/// The stat that a spawned creature gets when its record lists `listed`. Named characters do not vary.
///
/// Source: Exult, `monsters.cc`.
pub fn spawned_stat(listed: u8) -> Dist {
    let listed = i64::from(listed);
    let two_dice = |sides| Dist::die(sides).plus(&Dist::die(sides));
    match listed {
        0 => Dist::constant(1),
        1..=7 => two_dice(listed).plus(&Dist::constant(-1)),
        _ => two_dice(5).plus(&Dist::constant(listed - 6)),
    }
}
