//! The course of a fight with weapons or bolts. It is exact for the model that [`WeaponFight`] states.

use super::{Foe, Need, NoFight};
use crate::gemstone::weapon::{Attack, resolve};
use crate::gemstone::{Adventurer, Aim, AimOdds, Armor};
use crate::odds::Dist;
use crate::odds::chain::{Chain, Course, Move};

/// Flares, as an estimate: a fixed damage on a share of the hits, and never a fatal one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Flares {
    /// The share of hits that flare.
    pub chance: f64,
    /// What a flare adds.
    pub damage: u16,
}

impl Flares {
    /// Those of a standard flaring weapon. Source: the wiki, Flare. Nine logged ones average 19.
    pub const STANDARD: Self = Self { chance: 0.2, damage: 20 };
}

/// No flares.
impl Default for Flares {
    fn default() -> Self {
        Self { chance: 0.0, ..Self::STANDARD }
    }
}

/// What one hand does in each strike.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Swing {
    /// The attack, unaimed.
    pub attack: Attack,
    /// The chance that it is made.
    pub chance: f64,
    /// Its flares.
    pub flares: Flares,
}

/// What one command does, for one roundtime.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Round {
    /// Its roundtime.
    pub seconds: i64,
    /// 1, or the strikes of an mstrike. Every hand swings in each.
    pub strikes: u8,
    /// Where it is aimed, and the odds of that. Two weapons share one aiming roll.
    pub aim: Option<(Aim, AimOdds)>,
}

/// One adventurer against one foe, until it dies.
///
/// - Each round costs its whole roundtime. AS and DS stay as they are, and every attack gets its roll.
/// - It ends at no health, or on a fatal critical. Stuns, bleeding and the splash of a ball spell are left out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeaponFight {
    /// The right hand, and then the left if it has a weapon.
    pub swings: Vec<Swing>,
    /// A first round unlike the others: an mstrike, or an attack from hiding.
    pub opening: Option<Round>,
    /// Every other round.
    pub round: Round,
    /// The foe's health.
    pub health: u32,
}

impl Adventurer {
    /// The round that they start a fight with, where it differs from the others.
    pub fn opening_round(&self) -> Result<Option<Round>, Need> {
        Ok(match self.armed {
            style if style.mstrike > 1 => (!style.mstrike_throughout).then(|| self.mstrike_round()).transpose()?,
            style if style.hidden => {
                Some(Round { seconds: self.hidden_roundtime()?, strikes: 1, aim: self.aim(true)? })
            }
            _ => None,
        })
    }

    /// The round that they repeat.
    pub fn usual_round(&self) -> Result<Round, Need> {
        if self.armed.mstrike > 1 && self.armed.mstrike_throughout {
            return self.mstrike_round();
        }
        Ok(Round { seconds: self.roundtime()?, strikes: 1, aim: self.aim(false)? })
    }

    fn mstrike_round(&self) -> Result<Round, Need> {
        Ok(Round { seconds: self.mstrike_roundtime()?, strikes: self.armed.mstrike, aim: None })
    }

    fn aim(&self, hidden: bool) -> Result<Option<(Aim, AimOdds)>, Need> {
        self.armed.aim.part().map(|part| Ok((self.armed.aim, self.aim_odds(part, hidden)?))).transpose()
    }
}

impl WeaponFight {
    /// The adventurer's fight in their own style, against the foe in this armor.
    pub fn between(adventurer: &Adventurer, foe: &Foe, armor: Armor) -> Result<Self, NoFight> {
        let attack = adventurer.weapon_attack(foe, armor)?;
        if attack.weapon.is_none() && attack.df.is_none() {
            return Err(Need::Weapon.into());
        }
        let health = foe.health.ok_or(Need::Health)?;
        let mut swings = vec![Swing { attack, chance: 1.0, flares: adventurer.armed.flares }];
        if let Some(attack) = adventurer.left_attack(foe, armor)? {
            let chance = adventurer.left_chance().ok_or(Need::LeftChance)?;
            swings.push(Swing { attack, chance, flares: Flares::default() });
        }
        Ok(Self { swings, opening: adventurer.opening_round()?, round: adventurer.usual_round()?, health })
    }

    /// How it goes. Each round counts as one attack.
    pub fn course(&self) -> Result<Course, NoFight> {
        let unaimed = self.strike(Aim::Unaimed)?;
        let chain = Chain::repeating(self.move_of(self.round, &unaimed)?);
        Ok(match self.opening {
            Some(opening) => chain.solve_after(&self.move_of(opening, &unaimed)?, self.health)?,
            None => chain.solve(self.health)?,
        })
    }

    fn move_of(&self, round: Round, unaimed: &Harm) -> Result<Move, Need> {
        let strike = match round.aim {
            Some((aim, AimOdds { on_target, stray })) => {
                let no_attack = 1.0 - on_target - stray;
                Harm::mix(&[(on_target, &self.strike(aim)?), (stray, unaimed), (no_attack, &Harm::none())])
            }
            None => unaimed.clone(),
        };
        let Harm { fatal_chance, damage } =
            (1..round.strikes).fold(strike.clone(), |so_far, _| so_far.and(&strike, self.health));
        let wounds: Vec<(i64, f64)> = damage.iter().filter(|&(points, _)| points > 0).collect();
        let hit_chance = fatal_chance + (1.0 - fatal_chance) * wounds.iter().map(|(_, chance)| chance).sum::<f64>();
        // Where nothing hits or every hit kills, the damage plays no part.
        let damage = Dist::from_weights(&wounds).map(|points| points.max(1));
        let of_hits = if fatal_chance > 0.0 { fatal_chance / hit_chance } else { 0.0 };
        Ok(Move::new(round.seconds as f64, hit_chance.min(1.0), damage).with_fatal_chance(of_hits.min(1.0)))
    }

    /// One swing of each hand.
    fn strike(&self, aim: Aim) -> Result<Harm, Need> {
        self.swings.iter().try_fold(Harm::none(), |so_far, swing| Ok(so_far.and(&swing.harm(aim)?, self.health)))
    }
}

impl Swing {
    fn harm(&self, aim: Aim) -> Result<Harm, Need> {
        let outcome = resolve(&self.attack.with_aim(aim));
        let Some(hit) = outcome.hit else { return Ok(Harm::none()) };
        let wound = hit.wound.ok_or(Need::DamageType)?;
        let plain = wound.nonfatal_damage.unwrap_or_else(|| Dist::constant(0));
        let flaring = plain.map(|points| points + i64::from(self.flares.damage));
        let damage = Dist::mix(&[(1.0 - self.flares.chance, &plain), (self.flares.chance, &flaring)]);
        let (hit, chance) =
            (Harm { fatal_chance: wound.fatal_chance, damage }, self.chance * outcome.endrolls.hit_chance());
        Ok(Harm::mix(&[(chance, &hit), (1.0 - chance, &Harm::none())]))
    }
}

/// What some swings do together.
#[derive(Clone)]
struct Harm {
    /// The chance that one of their criticals kills.
    fatal_chance: f64,
    /// Their damage when none does. It is 0 when all of them miss.
    damage: Dist,
}

impl Harm {
    fn none() -> Self {
        Self { fatal_chance: 0.0, damage: Dist::constant(0) }
    }

    /// One of several, each with its chance.
    fn mix(parts: &[(f64, &Self)]) -> Self {
        let survived: Vec<_> =
            parts.iter().map(|(chance, it)| (chance * (1.0 - it.fatal_chance), &it.damage)).collect();
        let fatal_chance = parts.iter().map(|(chance, it)| chance * it.fatal_chance).sum();
        Self { fatal_chance, damage: Dist::mix(&survived) }
    }

    /// This, and then an independent one. Damage beyond `health` changes nothing, so it is cut off to save work.
    fn and(&self, next: &Self, health: u32) -> Self {
        Self {
            fatal_chance: self.fatal_chance + (1.0 - self.fatal_chance) * next.fatal_chance,
            damage: self.damage.plus(&next.damage).map(|points| points.min(health.max(1).into())),
        }
    }
}
