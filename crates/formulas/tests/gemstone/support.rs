//! Look-ups that panic, and seeded dice to play fights out with.

use endroll_formulas::Named;
use endroll_formulas::gemstone::weapon::Weapon;
use endroll_formulas::gemstone::{Armor, Creature, Spell};
use endroll_formulas::odds::chain::Course;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

const FIGHTS: usize = 20_000;

pub(crate) fn asg(asg: u8) -> Armor {
    Armor::by_asg(asg).unwrap()
}

pub(crate) fn arm(name: &str) -> &'static Weapon {
    Weapon::by_name(name).unwrap()
}

pub(crate) fn creature(name: &str) -> &'static Creature {
    Creature::by_name(name).unwrap()
}

pub(crate) fn spell(number: u16) -> &'static Spell {
    Spell::by_number(number).unwrap()
}

pub(crate) struct Dice(TestRng);

impl Dice {
    fn new() -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]))
    }

    pub(crate) fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 2f64.powi(32)
    }

    pub(crate) fn between(&mut self, low: u8, high: u8) -> u8 {
        low + (self.share() * f64::from(high - low + 1)) as u8
    }

    pub(crate) fn pick<T: Named>(&mut self, chance: impl Fn(T) -> f64) -> T {
        let mut left = self.share();
        let found = T::ALL.iter().find(|&&each| {
            left -= chance(each);
            left < 0.0
        });
        *found.unwrap_or(&T::ALL[0])
    }
}

/// One fight that was played out.
#[derive(Default)]
pub(crate) struct Played {
    pub(crate) seconds: f64,
    pub(crate) attacks: f64,
    pub(crate) was_fatal: bool,
}

pub(crate) fn assert_agrees(course: Course, mut play: impl FnMut(&mut Dice) -> Played) {
    let mut dice = Dice::new();
    let fights: Vec<Played> = (0..FIGHTS).map(|_| play(&mut dice)).collect();
    let check = |name: &str, exact: f64, read: &dyn Fn(&Played) -> f64| {
        let mean = fights.iter().map(read).sum::<f64>() / FIGHTS as f64;
        let variance = fights.iter().map(|fight| (read(fight) - mean).powi(2)).sum::<f64>() / FIGHTS as f64;
        assert!((mean - exact).abs() <= 4.0 * (variance / FIGHTS as f64).sqrt(), "{name}: {exact} against {mean}");
    };
    check("seconds", course.seconds_mean, &|fight| fight.seconds);
    check("variance", course.seconds_deviation.powi(2), &|fight| (fight.seconds - course.seconds_mean).powi(2));
    check("attacks", course.attacks_mean, &|fight| fight.attacks);
    check("fatal", course.fatal_chance, &|fight| fight.was_fatal.into());
}
