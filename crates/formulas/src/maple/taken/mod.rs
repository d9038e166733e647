//! The damage that one of a monster's attacks deals to the character. Every rule set shares these rules.

pub(crate) mod defender;
mod dodge;
pub(crate) mod guards;

use crate::explain::{Rule, Steps, Trust};
use crate::maple::character::MOST_ATTACK;
use crate::maple::data::sources::{CLIENT, SERVER};
use crate::maple::{Class, Defender, Monster, MonsterAttack, Move, Passive};
use crate::odds::{Attack, Dist, Kill};
use guards::{Guards, Split};

static BASE: Rule = Rule::new("Its attack", &CLIENT, Trust::GameCode).note("Damage grows with the square of it.");
static WDEF: Rule = Rule::new("Weapon defense", &CLIENT, Trust::GameCode)
    .note("Your stats set what each point is worth. STR, DEX and LUK count the most.");
static ABOVE_STANDARD: Rule = Rule::new("Above the standard", &CLIENT, Trust::GameCode)
    .note("The game expects some weapon defense of each class and level. Each point beyond it counts again.");
static BELOW_STANDARD: Rule = Rule::new("Below the standard", &CLIENT, Trust::GameCode).note(
    "The game expects some weapon defense of each class and level. Each missing point adds damage, and adds more \
     from a monster above your level.",
);
static INVINCIBLE: Rule = Rule::new("Invincible", &CLIENT, Trust::GameCode);
static MDEF: Rule = Rule::new("Magic defense", &CLIENT, Trust::GameCode)
    .note("STR, DEX and LUK add to it. A magician stops 0.3 for each point, and everyone else 0.25.");
static BUFF: Rule = Rule::new("Its attack buff", &SERVER, Trust::Documented).note("It counts after your defense.");
static FLOOR: Rule =
    Rule::new("At least 1", &CLIENT, Trust::GameCode).note("A hit below 1 deals 1, and the fraction is dropped.");

/// What one of a monster's attacks does to the character.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Taken {
    /// Which attack.
    pub attack: MonsterAttack,
    /// Its [number](Move::number) among the monster's attacks.
    pub number: Option<u8>,
    /// The chance that it does not land, with Shadow Shifter and Guardian.
    pub dodge_chance: f64,
    /// Where the damage of the weakest hit goes.
    pub weakest: Split,
    /// Where the damage of the strongest hit goes.
    pub strongest: Split,
    /// The lowest and highest damage, carried through each step.
    pub steps: Steps,
    /// How the chance to dodge comes about, in percent.
    pub dodge_steps: Steps,
    /// The ends of the uniform roll, before the floor of 1.
    #[cfg_attr(feature = "serde", serde(skip))]
    roll: (f64, f64),
    #[cfg_attr(feature = "serde", serde(skip))]
    guards: Guards,
}

/// One of a monster's attacks against one character.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The attack.
    pub used: Move,
    /// What it does. `None` for an attack that leaves 1 HP.
    pub taken: Option<Taken>,
    /// The same without the monster's attack buff if that is up, and with it if not. `None` where there is no buff.
    pub other_way: Option<Taken>,
}

impl Hit {
    /// The least HP that always survives it.
    pub fn safe_hp(&self) -> Option<u32> {
        self.taken.as_ref().map(Taken::safe_hp)
    }

    /// Whether it is the damage of contact.
    pub fn is_touch(&self) -> bool {
        self.used.kind == MonsterAttack::Touch
    }
}

impl Defender {
    /// What each of `monster`'s attacks does.
    pub fn hits_by(&self, monster: &Monster) -> Vec<Hit> {
        let other = Monster { buffed: !monster.buffed, ..monster.clone() };
        let hit = |used: Move| Hit {
            taken: self.hit_by_move(monster, &used),
            other_way: (used.buff_percent > 100).then(|| self.hit_by_move(&other, &used)).flatten(),
            used,
        };
        monster.moves().into_iter().map(hit).collect()
    }

    /// What `monster`'s strongest attack of one kind does, or `None` if it has no such attack.
    pub fn hit_by(&self, monster: &Monster, attack: MonsterAttack) -> Option<Taken> {
        self.strongest_of(monster, monster.moves().iter().filter(|it| it.kind == attack))
    }

    /// What one of `monster`'s [moves](Monster::moves) does. `None` for a deadly one, which rolls no damage.
    pub fn hit_by_move(&self, monster: &Monster, used: &Move) -> Option<Taken> {
        if used.deadly {
            return None;
        }
        let (attack, power, mut steps) = (used.kind, used.power.into(), Steps::default());
        let mut roll = match attack {
            MonsterAttack::Magic => self.magic_roll(power, &mut steps),
            MonsterAttack::Touch | MonsterAttack::Physical => self.physical_roll(power, monster.level, &mut steps),
        };
        if monster.buffed && used.buff_percent > 100 {
            let percent = f64::from(used.buff_percent);
            roll = steps.range(&BUFF, "× {}%", &[percent], (roll.0 * percent / 100.0, roll.1 * percent / 100.0));
        }
        let (low, high) = steps.range(&FLOOR, "", &[], (roll.0.max(1.0).floor(), roll.1.max(1.0).floor()));
        let guards = Guards::new(self, monster, used);
        let [weakest, strongest] = guards.split([low as i64, high as i64], &mut steps);
        let dodge = self.dodge(monster, attack);
        let (dodge_chance, dodge_steps) = (dodge.value, dodge.steps);
        Some(Taken { attack, number: used.number, dodge_chance, weakest, strongest, steps, dodge_steps, roll, guards })
    }

    /// Of `monster`'s attacks, the one that can take the most HP. `None` if it has none that deals damage.
    pub fn strongest_hit_by(&self, monster: &Monster) -> Option<Taken> {
        self.strongest_of(monster, monster.moves().iter())
    }

    fn strongest_of<'a>(&self, monster: &Monster, moves: impl DoubleEndedIterator<Item = &'a Move>) -> Option<Taken> {
        // Backwards, so that a tie goes to the touch.
        moves.rev().filter_map(|used| self.hit_by_move(monster, used)).max_by_key(|taken| taken.strongest.hp)
    }

    fn physical_roll(&self, power: u32, monster_level: u32, steps: &mut Steps) -> (f64, f64) {
        let character = &self.character;
        let [threaten, disorder] = [Passive::Threaten, Passive::Disorder].map(|debuff| character.numbers(debuff).x);
        let base = base(power.saturating_add_signed(threaten.min(disorder)), 80.0, steps);

        let (factor, level, wdef) = (self.stat_factor(), f64::from(character.level), f64::from(self.total_wdef()));
        let worth = factor / 800.0 + 0.28;
        let roll = steps.range(&WDEF, "− {} × {}", &[wdef, worth], less(base, wdef * worth));

        let standard = f64::from(self.standard_wdef());
        let (rule, working, worth) = if wdef >= standard {
            (&ABOVE_STANDARD, "− ({} − {}) × {}", 0.7 * (factor / 900.0 + level / 1300.0 + 0.28))
        } else {
            let lead = character.level.checked_sub(monster_level);
            let by_levels = lead.map_or(1.3, |lead| 13.0 / (13.0 + f64::from(lead)));
            (&BELOW_STANDARD, "+ ({} − {}) × {}", (factor / 800.0 + level / 550.0 + 0.28) * by_levels)
        };
        let terms = [wdef.max(standard), wdef.min(standard), worth];
        let (low, high) = steps.range(rule, working, &terms, less(roll, (wdef - standard) * worth));

        character.active(Passive::Invincible).map_or((low, high), |numbers| {
            let left = f64::from(100 - numbers.x);
            steps.range(&INVINCIBLE, "× {}%", &[left], (low * left / 100.0, high * left / 100.0))
        })
    }

    fn magic_roll(&self, power: u32, steps: &mut Steps) -> (f64, f64) {
        let (character, base) = (&self.character, base(power, 75.0, steps));
        let stats = f64::from(character.str) / 7.0 + f64::from(character.dex) / 6.0 + f64::from(character.luk) / 5.0;
        let worth = if character.job.class() == Class::Magician { 0.3 } else { 0.25 };
        let mdef = f64::from(self.total_mdef());
        steps.range(&MDEF, "− ({} + {} from stats) × {}", &[mdef, stats, worth], less(base, (mdef + stats) * worth))
    }

    fn stat_factor(&self) -> f64 {
        let character = &self.character;
        // In 1,260ths, which hold 1/3.5, 1/4, 1/9 and 0.4 exactly.
        let (per_str, per_dex) = if character.job.class() == Class::Warrior { (360, 315) } else { (504, 360) };
        let terms = [(character.str, per_str), (character.dex, per_dex), (character.luk, 315), (character.int, 140)];
        (terms.iter().map(|&(stat, weight)| u64::from(stat) * weight).sum::<u64>() / 1260) as f64
    }
}

/// The square of `power`, times a roll from `lowest` to 5 more, in ten-thousandths.
fn base(power: u32, lowest: f64, steps: &mut Steps) -> (f64, f64) {
    let (power, highest) = (f64::from(power.min(MOST_ATTACK)), lowest + 5.0);
    let ends = (power * power * lowest / 10_000.0, power * power * highest / 10_000.0);
    steps.range(&BASE, "{}² × {}% to {}%", &[power, lowest / 100.0, highest / 100.0], ends)
}

fn less((low, high): (f64, f64), amount: f64) -> (f64, f64) {
    (low - amount, high - amount)
}

impl Taken {
    /// The least and the most HP that a hit takes.
    pub fn range(&self) -> (i64, i64) {
        (self.weakest.hp, self.strongest.hp)
    }

    /// The least HP that always survives one hit.
    pub fn safe_hp(&self) -> u32 {
        u32::try_from(self.strongest.hp + 1).unwrap_or(u32::MAX)
    }

    /// How many hits in a row `hp` always survives, with no healing.
    pub fn hits_survived(&self, hp: u32) -> u32 {
        hp.saturating_sub(1) / (self.safe_hp() - 1)
    }

    /// The exact distribution of the HP that a hit takes.
    pub fn dist(&self) -> Dist {
        let (low, high) = self.roll;
        let (first, last) = (low.max(1.0) as i64, high.max(1.0) as i64);
        // The first value also holds every roll below 1. A roll that ends on a whole number can still reach it.
        let width = |value: i64| high.min(value as f64 + 1.0) - if value == first { low } else { value as f64 };
        let rolled = Dist::from_table(first, (first..=last).map(|value| width(value).max(f64::EPSILON)).collect());
        rolled.map(|damage| self.guards.split([damage; 2], &mut Steps::default())[0].hp)
    }

    /// The exact odds of the number of these attacks that takes `hp`, with dodges and no healing.
    pub fn attacks_to_die(&self, hp: u32) -> Kill {
        Attack::single(1.0 - self.dodge_chance, self.dist()).attacks_to_kill(hp)
    }
}
