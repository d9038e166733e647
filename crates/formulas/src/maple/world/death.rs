//! EXP lost on death. The server decides it, and the accounts differ.

use crate::explain::{Rule, Source, Trust};
use crate::maple::data::sources::{GAME_DATA, SERVER, THREAD};
use crate::maple::{Class, ExpTable, StatWindow};

named! {
    /// Somebody's account of what a death costs.
    #[non_exhaustive]
    pub enum LossAccount {
        /// The one to use where a single figure is needed: it alone has a second source.
        InverseLuk = "inverse_luk", "Inverse LUK";
        LinearLuk = "linear_luk", "Linear LUK";
        ByClass = "by_class", "By class";
        BowmanReport = "bowman_report", "By class, a bowman's report";
        Vana = "vana", "By class, on Vana";
        Taiwan = "taiwan", "Inverse LUK, in Taiwan v77";
        LukThreshold = "luk_threshold", "LUK threshold, on Cosmic";
    }
}

named! {
    /// How the character died.
    #[non_exhaustive]
    pub enum Death {
        Hunting = "hunting", "On a hunting ground";
        Town = "town", "In a town";
        SafetyCharm = "charm", "With a Safety Charm";
    }
}

/// What one death costs at most. It never lowers the level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ExpLoss {
    /// The share of the EXP that the level needs, from 0 to 1.
    pub share: f64,
    /// The same in points, rounded down. `None` from level 200, which needs no EXP.
    pub points: Option<u32>,
}

static VANA: Source = Source::new("The Vana server emulator", "");
static COSMIC: Source = Source::new("Cosmic, a v83 server", GAME_DATA.url);

/// In the order of [`LossAccount`].
static RULES: [Rule; 7] = [
    Rule::new("(5 + 20/LUK)%", &THREAD, Trust::Estimate)
        .note("The older rule, which players say was replaced. It fits one player's report of 6 to 7% at 15 LUK."),
    Rule::new("(10 − LUK/10)%, at least 5%", &THREAD, Trust::Estimate).note("Another memory of the older rule."),
    Rule::new("Warrior 10%, bowman 6%, magician 5%, thief 4%", &THREAD, Trust::Estimate)
        .note("The later rule, as one player believes it to be."),
    Rule::new("Bowman and magician 7%", &THREAD, Trust::Estimate).note("The later rule, as another player sees it."),
    Rule::new("Magician 7%, thief 5%, the rest 10%", &VANA, Trust::Estimate),
    Rule::new("(5 + 20/LUK)%, or (5 + 8/LUK)% for a bowman", &SERVER, Trust::Estimate),
    Rule::new("10% below 50 LUK, then 5%", &COSMIC, Trust::Estimate).note("Servers that are built on it do the same."),
];

impl LossAccount {
    /// What it says, and who says it.
    pub fn rule(self) -> &'static Rule {
        &RULES[self as usize]
    }

    /// What a death costs `character`, or `None` if this account gives no rate for its class.
    ///
    /// ```
    /// use endroll_formulas::maple::{StatWindow, Death, ExpTable, Job, LossAccount};
    ///
    /// let mut warrior = StatWindow::new(Job::Fighter, 30);
    /// warrior.luk = 10;
    /// assert_eq!(LossAccount::InverseLuk.loss(&warrior, Death::Hunting, ExpTable::V83).unwrap().share, 0.07);
    /// assert_eq!(LossAccount::ByClass.loss(&StatWindow::new(Job::Pirate, 30), Death::Hunting, ExpTable::V83), None);
    /// ```
    pub fn loss(self, character: &StatWindow, death: Death, table: ExpTable) -> Option<ExpLoss> {
        let class = character.job.class();
        let (percent, divisor) = match death {
            _ if class == Class::Beginner => (0, 1),
            Death::SafetyCharm => (0, 1),
            Death::Town => (1, 1),
            // No character has less than 1 LUK, and the inverse rule has no value at 0.
            Death::Hunting => self.percent(class, character.luk.max(1).into())?,
        };
        let points = |needed: u32| (u128::from(needed) * u128::from(percent) / u128::from(100 * divisor)) as u32;
        Some(ExpLoss {
            share: percent as f64 / (100 * divisor) as f64,
            points: table.to_next(character.level).map(points),
        })
    }

    /// The percent lost on a hunting ground, as a fraction.
    fn percent(self, class: Class, luk: u64) -> Option<(u64, u64)> {
        Some(match (self, class) {
            (Self::Taiwan, Class::Bowman) => (5 * luk + 8, luk),
            (Self::InverseLuk | Self::Taiwan, _) => (5 * luk + 20, luk),
            (Self::LinearLuk, _) => (100 - luk.min(50), 10),
            (Self::LukThreshold, _) => (if luk < 50 { 10 } else { 5 }, 1),
            (Self::ByClass, Class::Warrior) => (10, 1),
            (Self::ByClass, Class::Bowman) => (6, 1),
            (Self::ByClass, Class::Magician) => (5, 1),
            (Self::ByClass, Class::Thief) => (4, 1),
            (Self::BowmanReport, Class::Bowman | Class::Magician) => (7, 1),
            (Self::ByClass | Self::BowmanReport, _) => return None,
            (Self::Vana, Class::Magician) => (7, 1),
            (Self::Vana, Class::Thief) => (5, 1),
            (Self::Vana, _) => (10, 1),
        })
    }
}
