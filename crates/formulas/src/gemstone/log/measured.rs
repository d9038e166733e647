//! What a log measures that nobody has published: prompt rates, MM by tier, and each creature's real defenses.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Exchange, Kind, Log, Party, Roll, Spread, creature_called};
use crate::Named;
use crate::gemstone::Creature;
use crate::gemstone::unarmed::{Strike, Tier};

/// What the player's own rolls show. Rolls that do not add up are left out.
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
    /// UAF, AS or CS, for each kind of roll that occurs.
    pub attack: BTreeMap<Kind, Spread>,
    /// One for each creature and kind of roll, those with the most rolls first.
    pub defenses: Vec<MeasuredDefense>,
}

/// A creature's UDF, melee DS or TD.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeasuredDefense {
    /// The bestiary's name for it, or else the log's.
    pub name: Box<str>,
    /// Its entry in the bestiary.
    pub creature: Option<&'static Creature>,
    /// Which defense it is.
    pub kind: Kind,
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

impl Exchange {
    /// Whether it is a missile or a bolt, against which a creature has another DS.
    pub fn is_missile(&self) -> bool {
        matches!(self.attack, Some("fire" | "hurl" | "throw"))
    }
}

impl Log {
    /// Measures the player and the creatures that they attacked.
    pub fn measured(&self) -> Measured {
        let mut measured = Measured::default();
        let mut by_name: BTreeMap<(Kind, &str), Spread> = BTreeMap::new();
        for (_, roll @ Roll { numbers, exchange, .. }) in self.counted(Some(Party::You)) {
            if exchange.is_missile() {
                continue;
            }
            measured.attack.entry(numbers.kind).or_default().add(numbers.attack);
            if let Some(name) = exchange.target.as_deref().filter(|name| is_creature(name)) {
                by_name.entry((numbers.kind, name)).or_default().add(numbers.defense);
            }
            if numbers.kind == Kind::Unarmed {
                measured.add_strike(roll);
            }
        }
        measured.defenses = defenses(by_name);
        measured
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
fn defenses(by_name: BTreeMap<(Kind, &str), Spread>) -> Vec<MeasuredDefense> {
    let mut all: Vec<(bool, MeasuredDefense)> = Vec::new();
    for ((kind, logged), seen) in by_name {
        let creature = creature_called(logged);
        let name = creature.map_or(logged, |creature| creature.name);
        all.push((!name.eq_ignore_ascii_case(logged), MeasuredDefense { name: name.into(), creature, kind, seen }));
    }
    all.sort_by_key(|(is_variant, defense)| (*is_variant, Reverse(defense.seen.count)));
    let mut chosen = BTreeMap::new();
    for (_, defense) in all {
        chosen.entry((defense.kind, defense.name.clone())).or_insert(defense);
    }
    let mut chosen: Vec<MeasuredDefense> = chosen.into_values().collect();
    chosen.sort_by_key(|defense| Reverse(defense.seen.count));
    chosen
}
