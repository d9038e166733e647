use crate::NotFound;
use crate::explain::{Rule, Trust};
use crate::gemstone::sources::EFFECT_LIST;
use crate::gemstone::warding::Circle;
use crate::gemstone::{Adventurer, Lore};

/// The spells and society powers that raise a combat number, by number. Source: Lich's effect list.
pub static SPELLS: &[Spell] = &include!(concat!(env!("OUT_DIR"), "/gemstone_spells.rs"));

named! {
    /// A number that a spell can raise.
    #[non_exhaustive]
    pub enum Boost {
        MeleeAs = "melee-as", "Melee AS";
        RangedAs = "ranged-as", "Ranged AS";
        BoltAs = "bolt-as", "Bolt AS";
        Uaf = "uaf", "UAF";
        ElementalCs = "elemental-cs", "Elemental CS";
        SorcererCs = "sorcerer-cs", "Sorcerer CS";
        MeleeDs = "melee-ds", "DS";
        BoltDs = "bolt-ds", "Bolt DS";
        DodgeRanks = "dodge-ranks", "Dodging ranks";
        SpiritualTd = "spiritual-td", "Spiritual TD";
        ElementalTd = "elemental-td", "Elemental TD";
        SorcererTd = "sorcerer-td", "Sorcerer TD";
        MentalTd = "mental-td", "Mental TD";
    }
}

/// A spell or a society's power that an adventurer can wear.
#[derive(Debug, PartialEq, Eq)]
pub struct Spell {
    /// Its number. Society powers have Lich's, from 9700 up.
    pub number: u16,
    /// What the game calls it.
    pub name: &'static str,
    pub(in crate::gemstone) rule: Rule,
    effects: &'static [Effect],
}

/// One amount that a spell adds to each of some numbers.
#[derive(Debug, PartialEq, Eq)]
struct Effect {
    boosts: &'static [Boost],
    base: i16,
    by_ranks: Option<ByRanks>,
    by_lore: Option<ByLore>,
    percent: i16,
}

/// A point for every `per_point` ranks above `above`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ByRanks {
    of: RanksOf,
    above: u16,
    per_point: u16,
    up_to_level: bool,
    /// The most that the base and these points come to.
    cap: Option<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RanksOf {
    Circle(Circle),
    Lore(Lore),
    Society,
}

/// The first step costs `seed` ranks, and each further one a rank more: seed 4 has steps at 4, 9 and 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ByLore {
    lore: Lore,
    seed: u8,
    step: u8,
    most_steps: Option<u8>,
}

impl Spell {
    const fn new(number: u16, name: &'static str, effects: &'static [Effect]) -> Self {
        Self { number, name, rule: Rule::new(name, &EFFECT_LIST, Trust::Estimate), effects }
    }

    /// The spell with this number.
    pub fn by_number(number: u16) -> Result<&'static Self, NotFound> {
        SPELLS.iter().find(|spell| spell.number == number).ok_or_else(|| NotFound::new("spell", number))
    }

    /// The numbers that it moves. A spell that only saves time has none.
    pub fn boosts(&self) -> impl Iterator<Item = Boost> + use<> {
        self.effects.iter().flat_map(|effect| effect.boosts).copied()
    }

    /// What it adds to one number when this adventurer casts it. With no ranks in its circle, that is its base.
    pub fn bonus(&self, boost: Boost, caster: &Adventurer) -> i64 {
        self.effects.iter().filter(|effect| effect.boosts.contains(&boost)).map(|effect| effect.amount(caster)).sum()
    }
}

impl Effect {
    fn amount(&self, caster: &Adventurer) -> i64 {
        let trained = self.by_ranks.map_or(self.base.into(), |rule| rule.on_top_of(self.base, caster));
        let lore = self.by_lore.map_or(0, |rule| rule.points(caster));
        (trained + lore) * i64::from(self.percent) / 100
    }
}

impl ByRanks {
    fn on_top_of(self, base: i16, caster: &Adventurer) -> i64 {
        let ranks = match self.of {
            RanksOf::Circle(circle) => caster.circle_ranks(circle),
            RanksOf::Lore(lore) => caster.lore_ranks(lore),
            RanksOf::Society => caster.society_rank,
        };
        let counted = caster.level.filter(|_| self.up_to_level).map_or(ranks, |level| ranks.min(level));
        let value = i64::from(base) + i64::from(counted.saturating_sub(self.above) / self.per_point);
        self.cap.map_or(value, |cap| value.min(cap.into()))
    }
}

impl ByLore {
    fn points(self, caster: &Adventurer) -> i64 {
        let ranks = i64::from(caster.lore_ranks(self.lore));
        let ranks_for = |steps: i64| steps * i64::from(self.seed) + steps * (steps - 1) / 2;
        let steps = (1..=self.most_steps.map_or(i64::MAX, i64::from)).take_while(|&steps| ranks_for(steps) <= ranks);
        steps.count() as i64 * i64::from(self.step)
    }
}
