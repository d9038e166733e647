//! What a log measures that nobody has published: prompt rates, MM by tier, and the real defenses of both sides.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::Named;
use crate::gemstone::log::{Log, Party, Roll, Spread, Style, creature_called};
use crate::gemstone::unarmed::{Strike, Tier};
use crate::gemstone::{Creature, Stance};

/// What the player's rolls, and those at them, show. Rolls that do not add up, or whose style is unknown, are left out.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Measured {
    /// How often a jab prompted a follow-up. Only a hit below excellent positioning that leaves its target alive can.
    pub jab_prompts: Rate,
    /// The same for a punch, a grapple or a kick.
    pub other_prompts: Rate,
    /// Over every unarmed roll.
    pub mm: Spread,
    /// For each tier that occurs.
    pub mm_by_tier: BTreeMap<Tier, Spread>,
    /// One for each style, stance and weapon, those with the most rolls first.
    pub attacks: Vec<MeasuredAttack>,
    /// One for each creature and style, those with the most rolls first.
    pub defenses: Vec<MeasuredDefense>,
    /// One for each style of attack on the player and stance that it met, those with the most rolls first.
    pub own_defenses: Vec<OwnDefense>,
}

/// The player's UAF, AS or CS with one weapon.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeasuredAttack {
    /// How it was made.
    pub style: Style,
    /// The player's stance, if the log has told it. CS is the same in all.
    pub stance: Option<Stance>,
    /// The log's name for the weapon, missile or bolt.
    pub weapon: Option<Box<str>>,
    /// What the rolls printed.
    pub seen: Spread,
    /// The indices of those rolls in [`Log::rolls`].
    pub rolls: Vec<usize>,
}

/// A creature's UDF, TD, or DS against melee, missiles or bolts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeasuredDefense {
    /// The bestiary's name for it, or else the log's.
    pub name: Box<str>,
    /// Its entry in the bestiary.
    pub creature: Option<&'static Creature>,
    /// The attacks that it is a defense against.
    pub style: Style,
    /// What the rolls printed.
    pub seen: Spread,
}

/// The player's own DS or TD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnDefense {
    /// The attacks that it is a defense against.
    pub style: Style,
    /// The player's stance, if the log has told it. TD is the same in all.
    pub stance: Option<Stance>,
    /// What the rolls printed.
    pub seen: Spread,
}

/// How often something happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rate {
    /// The times that it did.
    pub times: usize,
    /// The times that it could have.
    pub chances: usize,
}

impl Rate {
    /// From 0 to 1, if there was any chance.
    pub fn share(self) -> Option<f64> {
        (self.chances > 0).then(|| self.times as f64 / self.chances as f64)
    }

    /// Wilson's 95% interval, which takes the chances to be independent.
    pub fn interval(self) -> Option<(f64, f64)> {
        const Z: f64 = 1.959_963_984_540_054;
        let (share, count) = (self.share()?, self.chances as f64);
        let middle = share + Z * Z / (2.0 * count);
        let reach = Z * (share * (1.0 - share) / count + Z * Z / (4.0 * count * count)).sqrt();
        let end = |end: f64| (end / (1.0 + Z * Z / count)).clamp(0.0, 1.0);
        Some((end(middle - reach), end(middle + reach)))
    }
}

impl Log {
    /// Measures the player and the creatures that they attacked.
    pub fn measured(&self) -> Measured {
        let mut measured = Measured::default();
        let mut attacks: BTreeMap<_, MeasuredAttack> = BTreeMap::new();
        let mut by_name: BTreeMap<(Style, &str), Spread> = BTreeMap::new();
        for (index, roll @ Roll { numbers, exchange, .. }) in self.counted(Some(Party::You)) {
            let Some(style) = exchange.style else { continue };
            let stance = roll.stance.filter(|_| style != Style::Warding);
            let first = || MeasuredAttack {
                style,
                stance,
                weapon: exchange.weapon.clone(),
                seen: Spread::default(),
                rolls: Vec::new(),
            };
            let attack = attacks.entry((style, stance, exchange.weapon.as_deref())).or_insert_with(first);
            attack.seen.add(numbers.attack);
            attack.rolls.push(index);
            if let Some(name) = exchange.target.as_deref().filter(|name| is_creature(name)) {
                by_name.entry((style, name)).or_default().add(numbers.defense);
            }
            if style == Style::Unarmed {
                measured.add_strike(roll);
            }
        }
        measured.attacks = attacks.into_values().collect();
        measured
            .attacks
            .sort_by_key(|attack| Reverse((attack.seen.count, attack.weapon.is_some(), attack.stance.is_some())));
        Measured { defenses: defenses(by_name), own_defenses: self.own_defenses(), ..measured }
    }

    fn own_defenses(&self) -> Vec<OwnDefense> {
        let mut seen: BTreeMap<(Style, Option<Stance>), Spread> = BTreeMap::new();
        for (_, roll) in self.counted(Some(Party::AtYou)) {
            let Some(style) = roll.exchange.style else { continue };
            seen.entry((style, roll.stance.filter(|_| style != Style::Warding))).or_default().add(roll.numbers.defense);
        }
        let mut all: Vec<_> =
            seen.into_iter().map(|((style, stance), seen)| OwnDefense { style, stance, seen }).collect();
        all.sort_by_key(|defense| Reverse(defense.seen.count));
        all
    }
}

impl Measured {
    fn add_strike(&mut self, roll: &Roll) {
        self.mm.add(roll.numbers.modifier);
        let Some(tier) = roll.exchange.tier else { return };
        self.mm_by_tier.entry(tier).or_default().add(roll.numbers.modifier);
        let Some(strike) = roll.exchange.attack.and_then(Strike::from_id) else { return };
        if roll.numbers.hit() && tier != Tier::Excellent && !roll.killed {
            let rate = if strike == Strike::Jab { &mut self.jab_prompts } else { &mut self.other_prompts };
            rate.chances += 1;
            rate.times += usize::from(roll.prompt.is_some());
        }
    }
}

/// A character's name is one word with a capital.
fn is_creature(name: &str) -> bool {
    name.contains(' ') || !name.starts_with(char::is_uppercase)
}

/// A grizzled or an ancient creature is tougher than its kind, so it stands for them only where no plain one was met.
fn defenses(by_name: BTreeMap<(Style, &str), Spread>) -> Vec<MeasuredDefense> {
    let mut all: Vec<(bool, MeasuredDefense)> = Vec::new();
    for ((style, logged), seen) in by_name {
        let creature = creature_called(logged);
        let name = creature.map_or(logged, |creature| creature.name);
        all.push((!name.eq_ignore_ascii_case(logged), MeasuredDefense { name: name.into(), creature, style, seen }));
    }
    all.sort_by_key(|(is_variant, defense)| (*is_variant, Reverse(defense.seen.count)));
    let mut chosen = BTreeMap::new();
    for (_, defense) in all {
        chosen.entry((defense.style, defense.name.clone())).or_insert(defense);
    }
    let mut chosen: Vec<MeasuredDefense> = chosen.into_values().collect();
    chosen.sort_by_key(|defense| Reverse(defense.seen.count));
    chosen
}
