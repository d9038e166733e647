//! Effective stats. Source: Exult, `get_effective_prop` in `actors.cc`.

use super::rule_set::engine;
use crate::explain::Rule;
use crate::ultima::{Attack, Fighter, RuleSet, Status};

static HELPLESS: Rule = engine("Helpless", "Anyone paralyzed, asleep or unconscious has Combat 1.");
static DAZED: Rule = engine("Charmed", "");
static MIGHT: Rule = engine("Might", "Doubles a stat, up to +15.");
static CURSE: Rule = engine("Cursed", "");

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stat {
    Strength,
    Intelligence,
    Combat,
}

impl Stat {
    pub(super) fn of(self, fighter: &Fighter, rules: RuleSet) -> i64 {
        self.traced(fighter, rules, &mut |_, _| {})
    }

    /// The effective value. `changed` hears of each rule that moves it, and by how much.
    pub(super) fn traced(self, fighter: &Fighter, rules: RuleSet, changed: &mut dyn FnMut(&'static Rule, i64)) -> i64 {
        let has = |status| fighter.status.contains(status);
        let (base, dazed) = match self {
            Self::Strength => (fighter.strength, false),
            Self::Intelligence => (fighter.intelligence, has(Status::Charmed) || has(Status::Asleep)),
            Self::Combat => (fighter.combat, has(Status::Charmed)),
        };
        let mut value = i64::from(base);
        if !rules.mechanics().effective_stats {
            return value;
        }
        let mut change = |rule, amount| {
            changed(rule, amount);
            amount
        };
        if self == Self::Combat && fighter.is_helpless() {
            return value + change(&HELPLESS, 1 - value);
        }
        if dazed {
            value += change(&DAZED, -1);
        }
        if has(Status::Might) {
            value += change(&MIGHT, value.min(15));
        }
        if has(Status::Cursed) {
            value += change(&CURSE, -3);
        }
        value
    }
}

impl Attack {
    /// The attacker, whose stats are wanted. One with Strength 0 and no stated health is on its feet all the same.
    pub(super) fn striker(&self) -> Fighter {
        Fighter { health: self.attacker.health.or(Some(1)), ..self.attacker }
    }
}
