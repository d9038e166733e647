//! How many attacks a kill takes, counting only those that deal damage.

use super::frequencies::Plan;
use super::tails::Tails;
use crate::odds::fourier::probe::centred_less_one;
use crate::odds::fourier::wave::{Complex, FRESH_EVERY, ln_1p, turned_power};
use crate::odds::sums::{mass, sum};
use crate::odds::{Attack, Dist, LONGEST_TABLE, Line, WORK_CEILING};

/// The chance that the target is still alive after each number of landed attacks.
#[derive(Clone, Debug)]
pub(crate) struct Survival {
    /// The count that `alive` starts at. The chance is 1 before the table and 0 after it.
    pub(crate) first: u64,
    pub(crate) alive: Vec<f64>,
}

impl Survival {
    /// Against `hp` of 1 or more, for an attack that can deal damage. `None` if the work is past the ceiling.
    ///
    /// Each chance is within 18 × e^-`tail`, and rounding: 3 for the tails left out and 15 for the frequencies.
    pub(crate) fn of(attack: &Attack, hp: i64, tail: f64) -> Option<Self> {
        if attack.landed_min() >= hp {
            return Some(Self { first: 1, alive: Vec::new() });
        }
        if attack.lines.iter().all(|line| line.damage.max() < hp) {
            return Self::in_common_units(attack, hp, u64::MAX, tail);
        }
        // A line that kills by itself ends the fight whatever it rolled, so it leaves the tables and returns as a factor.
        let (chance, weaker) = attack.remade(&|line| below(line, hp));
        let spares = (chance * weaker.lands / attack.lands).min(1.0);
        if spares == 0.0 {
            return Some(Self { first: 1, alive: Vec::new() });
        }
        let spared_at_most = (tail / spares.ln().abs()).ceil() as u64;
        let rest = Self::in_common_units(&weaker, hp, spared_at_most, tail)?;
        let end = rest.end().min(spared_at_most);
        let alive = || (1..end).map(|count| spares.powf(count as f64) * rest.after(count)).collect();
        (end <= LONGEST_TABLE).then(|| Self { first: 1, alive: alive() })
    }

    /// Divides out any factor that all damage shares, as when every line deals a fixed amount.
    fn in_common_units(attack: &Attack, hp: i64, limit: u64, tail: f64) -> Option<Self> {
        let mut unit = 0;
        for (value, _) in attack.lines.iter().flat_map(|line| line.damage.iter()) {
            unit = greatest_common_divisor(value, unit);
            if unit == 1 {
                return Self::by_square_wave(attack, hp, limit, tail);
            }
        }
        let (_, scaled) = attack.remade(&|line| (1.0, Line::new(line.lands, line.damage.map(|value| value / unit))));
        Self::by_square_wave(&scaled, (hp + unit - 1) / unit, limit, tail)
    }

    /// Solves the counts below `limit`.
    fn by_square_wave(attack: &Attack, hp: i64, limit: u64, tail: f64) -> Option<Self> {
        let tails = Tails::near(attack, hp as f64, tail);
        let (first, end) = tails.attacks_to_deal(hp as f64);
        let length = end.min(limit).saturating_sub(first);
        if length > LONGEST_TABLE {
            return None;
        }
        let mut survival = Self { first, alive: vec![0.5; length as usize] };
        // φ² fades too slowly to drop any frequency, and two rolls of one table are quickly summed outright.
        let by_hand = usize::from(first == 2 && length > 0 && attack.lines.len() == 1 && attack.most_lines() == 1.0);
        if by_hand == 1 {
            survival.alive[0] = two_rolls_below(&attack.lines[0].damage, hp);
        }
        let (first, alive) = (first + by_hand as u64, &mut survival.alive[by_hand..]);
        if !alive.is_empty() {
            let (least, most) = (tails.damage_of(first).0, tails.damage_of(first + alive.len() as u64 - 1).1);
            let reach = (hp as f64 - least).max(most - hp as f64).min(1e17) as i64 + 2;
            subtract_waves(attack, hp, reach, tail, first, alive)?;
        }
        // Rounding must not bring the target back to life.
        let mut before = 1.0;
        for chance in &mut survival.alive {
            *chance = chance.max(0.0).min(before);
            before = *chance;
        }
        Some(survival)
    }

    /// The first count that surely kills.
    pub(crate) fn end(&self) -> u64 {
        self.first + self.alive.len() as u64
    }

    pub(crate) fn after(&self, count: u64) -> f64 {
        match count.checked_sub(self.first) {
            None => 1.0,
            Some(index) if count < self.end() => self.alive[index as usize],
            Some(_) => 0.0,
        }
    }

    pub(crate) fn mean(&self) -> f64 {
        self.first as f64 + mass(&self.alive)
    }
}

/// Takes each frequency's term of the square wave from the halves in `alive`, whose counts start at `first`.
fn subtract_waves(attack: &Attack, hp: i64, reach: i64, tail: f64, first: u64, alive: &mut [f64]) -> Option<()> {
    // A power multiplies the rounding in φ. Past this many lines, the heaviest frequencies are found again from φ − 1.
    const MANY_LINES: f64 = 2e5;
    // Up to this many attacks, multiplying φ out costs less than its logarithm.
    const SHORT_FIGHT: u64 = 64;

    let end = first + alive.len() as u64;
    let plan = Plan::cheapest(attack, reach, first..end, tail)?;
    let whole = (end as f64 * attack.most_lines() > MANY_LINES).then(|| attack.landed_total());
    let centre = attack.landed_moments().0.round() as i64;
    let mut work = 0.0;
    plan.run(&mut |frequency, value, progress| {
        let weight = frequency.weight();
        if end <= SHORT_FIGHT && whole.is_none() {
            let turn = Complex::cis(frequency.half_angle(1 - 2 * hp));
            subtract_powers(value.powu(first as u32) * turn * weight, value, alive);
            work += 50.0 + 3.0 * alive.len() as f64;
        } else {
            let (centre, log) = match &whole {
                Some(whole) if frequency.is_heavy() => (centre, ln_1p(centred_less_one(whole, centre, frequency))),
                _ => (0, Complex::new(value.norm_sqr().ln() / 2.0, value.arg())),
            };
            let lasts = ((tail / log.re).abs() - first as f64 + 1.0).max(0.0).min(alive.len() as f64);
            let blocks = alive[..lasts as usize].chunks_mut(FRESH_EVERY);
            for (count, block) in (first as i64..).step_by(FRESH_EVERY).zip(blocks) {
                let angle = frequency.half_angle(2 * (count * centre - hp) + 1);
                subtract_powers(turned_power(log, count as f64, angle) * weight, value, block);
            }
            work += 150.0 + 3.0 * lasts;
        }
        (work <= WORK_CEILING * progress.max(0.1)).then_some(())
    })
}

fn subtract_powers(mut term: Complex, ratio: Complex, chances: &mut [f64]) {
    for chance in chances {
        *chance -= term.im;
        term *= ratio;
    }
}

/// The chance that `line` deals less than `hp`, and the line given that it does.
fn below(line: &Line, hp: i64) -> (f64, Line) {
    if line.damage.max() < hp {
        return (1.0, line.clone());
    }
    let kept = &line.damage.chances()[..(hp - line.damage.min()).max(0) as usize];
    let lands = line.lands * mass(kept);
    let chance = line.fails + lands;
    (chance, Line::new(lands / chance, Dist::from_table(line.damage.min(), kept.to_vec())))
}

fn two_rolls_below(damage: &Dist, hp: i64) -> f64 {
    let chances = damage.chances();
    let (mut counted, mut low_enough) = (0, 0.0);
    sum(chances.iter().enumerate().rev().map(|(index, chance)| {
        let room = (hp - 2 * damage.min() - index as i64).clamp(0, chances.len() as i64) as usize;
        low_enough += chances[counted..room].iter().sum::<f64>();
        counted = room;
        chance * low_enough
    }))
}

fn greatest_common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
