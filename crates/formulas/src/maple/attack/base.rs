//! The base roll: what stats and weapon give before the monster or the skill percent comes in.

use super::roll::{Range, round_down};
use crate::explain::{Rule, Steps, Trust};
use crate::maple::character::MOST_ATTACK;
use crate::maple::data::quirks::{Motion, SpecialBase};
use crate::maple::data::sources::{CLIENT, FORUM, GAME_DATA, SERVER, THREAD};
use crate::maple::{Fight, Plain, Scaling, SkillKind, Weapon};

/// An attack's base roll when it swings and when it stabs. They are equal for most attacks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Base {
    pub(crate) swing: Range,
    pub(crate) stab: Range,
    /// The share of attacks that swing.
    pub(crate) swing_chance: f64,
}

static WEAPON: Rule = Rule::new("Base damage", &CLIENT, Trust::GameCode)
    .note("(Primary stat × weapon multiplier + secondary stat) × attack. The primary stat is rolled from 90% of your mastery up.");
static SWING: Rule = Rule::new("Base damage of a swing", &CLIENT, Trust::GameCode).note(WEAPON.note);
static STAB: Rule = Rule::new("Base damage of a stab", &CLIENT, Trust::GameCode);
static EITHER: Rule = Rule::new("Swing or stab", &CLIENT, Trust::GameCode);
static WHACK: Rule = Rule::new("Base damage up close", &CLIENT, Trust::GameCode)
    .note("A ranged weapon used in melee has 10% mastery and a formula of its own.");
static PRONE: Rule = Rule::new("Base damage lying down", &CLIENT, Trust::GameCode);
static LUCKY_SEVEN: Rule =
    Rule::new("Base damage", &CLIENT, Trust::GameCode).note("Only LUK and attack count. Mastery plays no part.");
static SPELL: Rule = Rule::new("Base spell damage", &CLIENT, Trust::GameCode)
    .note("From magic, INT and the spell's basic attack. Each spell has its own mastery.");
static SPELL_FIT: Rule = Rule::new("Base spell damage", &FORUM, Trust::Estimate)
    .note("The players' fit, from magic, INT and the spell's basic attack. It is within 1% of the client.");
static HEAL: Rule = Rule::new("Base damage of Heal", &CLIENT, Trust::GameCode).note(
    "The target multiplier falls as more monsters and players share the cast, the caster included. It comes before \
     the floor, so a Heal that lands deals at least 1.",
);
static SUMMON: Rule = Rule::new("Base damage of a summon", &THREAD, Trust::Documented)
    .note("The 0.7 belongs to the minimum. The guide first had the two ends the wrong way round.");
static SHADOW_MESO: Rule = Rule::new("Mesos thrown", &CLIENT, Trust::GameCode);
static PILE: Rule =
    Rule::new("One pile of mesos", &CLIENT, Trust::GameCode).note("Stats, accuracy, level and defense play no part.");
static VENOM: Rule = Rule::new("Venom, each second", &FORUM, Trust::Estimate);
static AMBUSH: Rule = Rule::new("Ninja Ambush, each second", &FORUM, Trust::Estimate)
    .note("A server that mirrors the client has another formula, and nobody has settled which is right.");
static WEB: Rule = Rule::new("Shadow Web, every 3 seconds", &SERVER, Trust::Documented);
static FIXED: Rule = Rule::new("Fixed damage", &GAME_DATA, Trust::GameCode);
static SNIPE: Rule = Rule::new("Snipe", &SERVER, Trust::Estimate)
    .note("It deals about the cap, with no hit roll or defense. The ports give a spread of 5,000 or 10,000.");
static HAMMER: Rule = Rule::new("Heaven's Hammer", &CLIENT, Trust::Documented).note("It leaves the monster at 1 HP.");
static TYPED: Rule = Rule::typed("Base damage");

/// `(U(least, 1) × multiplier × primary + secondary) × attack ÷ divisor`
#[derive(Clone, Copy)]
struct Formula {
    least: f64,
    multiplier: f64,
    primary: f64,
    secondary: f64,
    attack: f64,
    divisor: f64,
}

impl Formula {
    fn range(&self) -> Range {
        let at = |roll: f64| (roll * self.multiplier * self.primary + self.secondary) * self.attack / self.divisor;
        (at(self.least), at(1.0))
    }

    fn record(self, rule: &'static Rule, steps: &mut Steps) -> Range {
        let terms = [self.least, self.primary, self.multiplier, self.secondary, self.attack, self.divisor];
        steps.range(rule, "(({} to 1) × {} × {} + {}) × {} ÷ {}", &terms, self.range())
    }
}

impl Fight {
    /// The damage range that the stat window shows. It knows nothing of skills and monsters.
    pub fn stat_window(&self) -> (u64, u64) {
        let multipliers = self.character.weapon.multipliers(self.character.job);
        let typed = self.typed.mastery.filter(|_| !self.kind().is_magic());
        let with = |multiplier| self.weapon_formula(multiplier, typed).range();
        let (low, _) = with(multipliers.swing.min(multipliers.stab));
        let (_, high) = with(multipliers.swing.max(multipliers.stab));
        (round_down(low) as u64, round_down(high) as u64)
    }

    /// The total weapon attack that brings the top of the stat window nearest to `window_max`.
    pub fn attack_for_window(&self, window_max: u64) -> u32 {
        let multipliers = self.character.weapon.multipliers(self.character.job);
        let formula = self.weapon_formula(multipliers.swing.max(multipliers.stab), None);
        let (_, for_each_point) = Formula { attack: 1.0, ..formula }.range();
        // The window rounds down, so the true top is half a point higher on average.
        let attack = ((window_max as f64 + 0.5) / for_each_point).round().min(f64::from(MOST_ATTACK));
        (attack as u32).saturating_sub(self.bare_hand_attack())
    }

    /// The mastery that the attack's skills give, in percent.
    pub fn listed_mastery(&self) -> u32 {
        if self.kind().is_magic() { 10 + 5 * self.numbers().mastery as u32 } else { self.character.mastery() }
    }

    /// The share of attacks that swing, where swing and stab differ and the skill leaves the choice to chance.
    pub fn listed_swing_chance(&self) -> Option<f64> {
        let base = self.base_from_stats(&mut Steps::default());
        let rolled = base.swing != base.stab && self.quirks().motion != Motion::StabThenSwing;
        rolled.then_some(base.swing_chance)
    }

    pub(crate) fn base(&self, steps: &mut Steps) -> Base {
        let (typed_min, typed_max) = (self.typed.base_min, self.typed.base_max);
        if typed_min.is_none() && typed_max.is_none() {
            return self.base_from_stats(steps);
        }
        let (low, high) = self.base_from_stats(&mut Steps::default()).ends();
        let low = typed_min.unwrap_or(low.min(typed_max.unwrap_or(low)));
        let high = typed_max.unwrap_or(high.max(low));
        Base::single(steps.range(&TYPED, "", &[], (low.min(high), low.max(high))))
    }

    fn base_from_stats(&self, steps: &mut Steps) -> Base {
        let character = &self.character;
        let [str, dex, int, luk] = [character.str, character.dex, character.int, character.luk].map(f64::from);
        let (power, hp) = (self.power(), f64::from(self.monster.hp));
        let mut roll = |rule, working, terms: &[f64], (low, high): Range, at: &dyn Fn(f64) -> f64| {
            steps.range(rule, working, terms, (at(low), at(high)))
        };
        let fixed = (1.0, 1.0);
        Base::single(match self.kind() {
            SkillKind::Spell | SkillKind::MagicSummon => self.spell_base(steps),
            SkillKind::Heal => {
                let magic = f64::from(character.total_magic());
                let sharing = f64::from((self.monsters_hit() + 1).saturating_add(self.allies_healed).min(6));
                let working = "((0.3 to 1.2) × {} + {}) × {} ÷ 1000 × (1.5 + 5 ÷ {}) × {}%";
                let factor = magic / 1000.0 * (1.5 + 5.0 / sharing) * power / 100.0;
                roll(&HEAL, working, &[int, luk, magic, sharing, power], (0.3, 1.2), &|at| (at * int + luk) * factor)
            }
            SkillKind::PhysicalSummon => {
                let working = "((0.7 to 1) × {} × 2.5 + {}) × {}%";
                roll(&SUMMON, working, &[dex, str, power], (0.7, 1.0), &|at| (at * 2.5 * dex + str) * power / 100.0)
            }
            SkillKind::ShadowMeso => roll(&SHADOW_MESO, "(0.5 to 1.5) × {}", &[power], (0.5, 1.5), &|at| at * power),
            SkillKind::MesoExplosion => {
                let mesos = f64::from(self.mesos);
                let (working, ratio) = match self.mesos {
                    ..=1000 => ("(0.5 to 1) × 50 × {} × (0.82 × {} + 28) ÷ 5300", (0.82 * mesos + 28.0) / 5300.0),
                    _ => ("(0.5 to 1) × 50 × {} ÷ (1 + 5250 ÷ {})", mesos / (mesos + 5250.0)),
                };
                roll(&PILE, working, &[power, mesos], (0.5, 1.0), &|at| at * 50.0 * power * ratio)
            }
            SkillKind::Venom => {
                let (working, terms) = ("((8 to 18.5) × ({} + {}) + 2 × {}) × {}%", [str, luk, dex, power]);
                roll(&VENOM, working, &terms, (8.0, 18.5), &|at| (at * (str + luk) + 2.0 * dex) * power / 100.0)
            }
            SkillKind::Ambush => roll(&AMBUSH, "2 × ({} + {}) × {}%", &[str, luk, power], fixed, &|_| {
                2.0 * (str + luk) * power / 100.0
            }),
            SkillKind::Web => {
                let level = f64::from(self.skill_level());
                roll(&WEB, "{} ÷ (50 − {})", &[hp, level], fixed, &|_| hp / (50.0 - level))
            }
            SkillKind::Fixed => roll(&FIXED, "", &[], fixed, &|_| power),
            SkillKind::Snipe => {
                let cap = f64::from(self.cap_in_force().unwrap_or(0));
                roll(&SNIPE, "{} − (0 to 5000)", &[cap], (5000.0, 0.0), &|at| cap - at)
            }
            SkillKind::HeavensHammer => roll(&HAMMER, "{} − 1", &[hp], fixed, &|_| hp - 1.0),
            _ => return self.weapon_base(steps),
        })
    }

    fn spell_base(&self, steps: &mut Steps) -> Range {
        let (magic, int, power) =
            (f64::from(self.character.total_magic()), f64::from(self.character.int), self.power());
        let least = 0.9 * self.typed.mastery.unwrap_or(f64::from(self.listed_mastery())) / 100.0;
        let terms = [least, magic, magic, int, power];
        if self.rule().fitted {
            let at = |roll: f64| ((roll * magic + magic * magic / 1000.0) / 30.0 + int / 200.0) * power;
            steps.range(
                &SPELL_FIT,
                "((({} to 1) × {} + {}² ÷ 1000) ÷ 30 + {} ÷ 200) × {}",
                &terms,
                (at(least), at(1.0)),
            )
        } else {
            let at = |roll: f64| (3.3 * roll * magic + (0.058 * magic).powi(2) + 0.5 * int) * power / 100.0;
            steps.range(&SPELL, "(({} to 1) × {} × 3.3 + (0.058 × {})² + {} ÷ 2) × {}%", &terms, (at(least), at(1.0)))
        }
    }

    fn weapon_base(&self, steps: &mut Steps) -> Base {
        if let Some((rule, formula)) = self.special_formula() {
            return Base::single(formula.record(rule, steps));
        }
        let multipliers = self.character.weapon.multipliers(self.character.job);
        let [swing, stab] = [multipliers.swing, multipliers.stab].map(|by| self.weapon_formula(by, self.typed.mastery));
        let motion = self.quirks().motion;
        let swing_chance = match motion {
            Motion::Stab => 0.0,
            Motion::Rush if self.rule().rush_always_stabs => 0.0,
            Motion::Swing => 1.0,
            Motion::StabThenSwing => 0.5,
            _ if self.character.job.is_aran() => 1.0,
            _ => self.typed.swing_chance.map_or(multipliers.swing_chance, |percent| (percent / 100.0).clamp(0.0, 1.0)),
        };
        match swing_chance {
            _ if multipliers.swing == multipliers.stab => Base::single(swing.record(&WEAPON, steps)),
            0.0 => Base::single(stab.record(&STAB, steps)),
            1.0 => Base::single(swing.record(&SWING, steps)),
            _ => {
                let base = Base { swing: swing.record(&SWING, steps), stab: stab.record(&STAB, steps), swing_chance };
                match motion {
                    Motion::StabThenSwing => steps.range(&EITHER, "one of each", &[], base.ends()),
                    _ => steps.range(&EITHER, "{}% of attacks swing", &[100.0 * swing_chance], base.ends()),
                };
                base
            }
        }
    }

    /// The formula of an attack that leaves the weapon's own aside.
    fn special_formula(&self) -> Option<(&'static Rule, Formula)> {
        let character = &self.character;
        let [str, dex, luk] = [character.str, character.dex, character.luk].map(f64::from);
        let usual = self.weapon_formula(1.0, self.typed.mastery);
        let whack = Formula { least: 0.09, ..usual };
        Some(match (self.quirks().base, character.weapon) {
            (Some(SpecialBase::LuckySeven), _) => {
                (&LUCKY_SEVEN, Formula { least: 0.5, multiplier: 5.0, primary: luk, secondary: 0.0, ..usual })
            }
            (Some(SpecialBase::DragonRoar), _) => (&WEAPON, Formula { multiplier: 4.0, ..usual }),
            _ if self.skill.is_none() && self.plain == Plain::Prone => {
                let least = if self.is_whack() { whack.least } else { usual.least };
                (&PRONE, Formula { least, primary: str, secondary: dex, divisor: 200.0, ..usual })
            }
            _ if !self.is_whack() => return None,
            (_, Weapon::Claw) if self.rule().fitted => (&WHACK, Formula { least: 0.1, divisor: 150.0, ..whack }),
            (_, Weapon::Claw) => (&WHACK, Formula { divisor: 150.0, ..whack }),
            (_, Weapon::Gun) if self.skill.is_some() => (&WHACK, Formula { multiplier: 1.8, ..whack }),
            (_, Weapon::Gun) => (&WHACK, Formula { divisor: 200.0, ..whack }),
            _ => (&WHACK, Formula { multiplier: 3.4, divisor: 150.0, ..whack }),
        })
    }

    fn weapon_formula(&self, multiplier: f64, typed_mastery: Option<f64>) -> Formula {
        let character = &self.character;
        let [str, dex, luk] = [character.str, character.dex, character.luk].map(f64::from);
        let (primary, secondary) = match character.weapon.multipliers(character.job).scaling {
            Scaling::Strength => (str, dex),
            Scaling::Dexterity => (dex, str),
            Scaling::Luck => (luk, str + dex),
        };
        let least = 0.9 * typed_mastery.unwrap_or(f64::from(character.mastery())) / 100.0;
        let attack = f64::from(character.attack.saturating_add(self.bare_hand_attack()).min(MOST_ATTACK));
        Formula { least, multiplier, primary, secondary, attack, divisor: 100.0 }
    }

    fn bare_hand_attack(&self) -> u32 {
        let level = self.character.level.min(200);
        match self.character.weapon {
            Weapon::None if self.rule().fitted => ((2 * level + 31) / 3).min(31),
            Weapon::None => (7 * level / 10 + 10).min(31),
            _ => 0,
        }
    }

    pub(crate) fn skill_level(&self) -> u8 {
        self.skill.map_or(0, |learned| learned.level.clamp(1, learned.skill.top_level))
    }
}

impl Base {
    fn single(range: Range) -> Self {
        Self { swing: range, stab: range, swing_chance: 1.0 }
    }

    /// The lowest and highest roll of either animation.
    pub(crate) fn ends(&self) -> Range {
        (self.swing.0.min(self.stab.0), self.swing.1.max(self.stab.1))
    }
}
