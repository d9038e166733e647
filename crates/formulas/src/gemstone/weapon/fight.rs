use super::Outcome;
use crate::odds::Dist;
use crate::odds::chain::{Chain, Course, Move, Unsolved};

impl Outcome {
    /// How a fight goes that repeats this attack every `roundtime` seconds, with all of the padding counted.
    ///
    /// `None` where the damage of a hit is unknown, for lack of a damage factor or a critical table.
    pub fn fight(&self, health: u32, roundtime: f64) -> Option<Result<Course, Unsolved>> {
        let hit_chance = self.endrolls.hit_chance();
        if hit_chance == 0.0 {
            return Some(Err(Unsolved::CannotHit));
        }
        let wound = self.hit.as_ref()?.wound.as_ref()?;
        // Where every critical kills, the damage plays no part.
        let damage = wound.nonfatal_damage.clone().unwrap_or_else(|| Dist::constant(1));
        let swing = Move::new(roundtime, hit_chance, damage).with_fatal_chance(wound.fatal_chance);
        Some(Chain::repeating(swing).solve(health))
    }
}
