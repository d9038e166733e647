//! The time from one attack to the next.

use crate::explain::{Rule, Trust};
use crate::maple::data::sources::{GAME_DATA, TIMINGS};
use crate::maple::data::weapon::WeaponSet;
use crate::maple::{Fight, Passive, Skill, SkillKind};

/// The time from one attack to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Period {
    /// Its length.
    pub milliseconds: u32,
    /// Where it comes from.
    pub rule: &'static Rule,
}

struct AttackPeriods {
    /// Empty for a plain attack.
    skills: &'static [u32],
    weapons: WeaponSet,
    from_level: u8,
    /// For speeds 2 to 9, with 0 where nobody has measured it.
    by_speed: [u16; 8],
}

struct SpellPeriods {
    /// 0 for any other spell.
    skill: u32,
    /// 0 where it makes no difference.
    weapon_speed: u8,
    by_booster: [u16; 3],
}

static ATTACKS: &[AttackPeriods] = include!(concat!(env!("OUT_DIR"), "/maple_attack_periods.rs"));
static SPELLS: &[SpellPeriods] = include!(concat!(env!("OUT_DIR"), "/maple_spell_periods.rs"));

static MEASURED: Rule = Rule::new("Attack period", &TIMINGS, Trust::Documented).note("As players have timed it.");
static SCALED: Rule = Rule::new("Attack period", &TIMINGS, Trust::Estimate)
    .note("Nobody has timed this speed, so it is worked out from the nearest timed speed.");
static BORROWED: Rule = Rule::new("Attack period", &TIMINGS, Trust::Estimate)
    .note("This skill has no timing of its own, so it takes that of a plain attack.");
static GUESSED: Rule =
    Rule::new("Attack period", &TIMINGS, Trust::Estimate).note("This summon is taken to be as fast as Octopus.");
static COOLDOWN: Rule = Rule::new("Attack period", &GAME_DATA, Trust::GameCode).note("The skill's cooldown.");
static TICK: Rule = Rule::new("Attack period", &GAME_DATA, Trust::Documented).note("The time between ticks.");
static TYPED: Rule = Rule::typed("Attack period");

/// Gaviota and Wrath of the Octopi.
const GUESSED_SKILLS: [u32; 2] = [5211002, 5220002];

impl Skill {
    /// Whether a faster weapon makes it faster. Of spells, only Explosion is.
    pub fn is_timed_by_weapon_speed(&self) -> bool {
        use SkillKind::*;
        matches!(self.kind, Attack | ShadowMeso | MesoExplosion | Fixed)
            || SPELLS.iter().any(|row| row.skill == self.id && row.weapon_speed > 0)
    }
}

impl Fight {
    /// The weapon's speed with Booster and Speed Infusion, from 2 (fastest) to 9.
    pub fn attack_speed(&self) -> u8 {
        let faster = self.character.numbers(Passive::Booster).x + self.character.numbers(Passive::SpeedInfusion).x;
        (i32::from(self.character.weapon_speed) + faster).clamp(2, 9) as u8
    }

    /// The time from one attack to the next, or `None` where nobody has timed the skill.
    pub fn period(&self) -> Option<Period> {
        let id = self.skill.map_or(0, |learned| learned.skill.id);
        let cooldown = 1000 * self.numbers().cooldown as u32;
        let (milliseconds, rule) = match (self.typed.period, self.kind()) {
            (Some(typed), _) => (typed.max(1), &TYPED),
            (_, SkillKind::Venom | SkillKind::Ambush) => (1000, &TICK),
            (_, SkillKind::Web) => (3000, &TICK),
            (_, SkillKind::Snipe) => (cooldown, &COOLDOWN),
            // Ids from ten million up belong to Cygnus Knights and Aran.
            _ if self.quirks().untimed || id >= 10_000_000 => return None,
            (_, SkillKind::FinalAttack | SkillKind::Unknown) => return None,
            (_, kind) if kind.is_magic() => self.spell_period(id)?,
            _ => self.weapon_period(id)?,
        };
        Some(Period { milliseconds, rule })
    }

    fn spell_period(&self, id: u32) -> Option<(u32, &'static Rule)> {
        let speed = self.character.weapon_speed;
        let own = SPELLS.iter().filter(|row| row.skill == id).min_by_key(|row| row.weapon_speed.abs_diff(speed));
        let row = own.or(SPELLS.first())?;
        let booster = self.character.numbers(Passive::SpellBooster).x.unsigned_abs().min(2);
        let rule = if row.weapon_speed == 0 || row.weapon_speed == speed { &MEASURED } else { &SCALED };
        Some((u32::from(row.by_booster[booster as usize]), rule))
    }

    fn weapon_period(&self, id: u32) -> Option<(u32, &'static Rule)> {
        let own = ATTACKS.iter().find(|row| row.skills.contains(&id) && row.from_level <= self.skill_level());
        let plain = || ATTACKS.iter().rfind(|row| row.skills.is_empty() && row.weapons.admits(self.character.weapon));
        let row = own.or_else(plain)?;
        let speed = u32::from(self.attack_speed());
        let (timed_speed, timed) = (2..=speed).zip(row.by_speed).filter(|(_, period)| *period > 0).last()?;
        let rule = match own {
            _ if timed_speed != speed => &SCALED,
            _ if GUESSED_SKILLS.contains(&id) => &GUESSED,
            None if self.skill.is_some() => &BORROWED,
            _ => &MEASURED,
        };
        // Animations scale with 10 + speed, and the game's clock moves in steps of 30 ms.
        let scaled = 30 * (u32::from(timed) * (10 + speed)).div_ceil(30 * (10 + timed_speed));
        Some((if timed_speed == speed { timed.into() } else { scaled }, rule))
    }
}
