//! Everything on which the rule sets differ. The other files are one pipeline that reads these values.

use crate::explain::{Rule, Source, Trust};
use crate::ultima::Attack;

named! {
    /// Whose account of combat to follow. Neither is the DOS original.
    #[non_exhaustive]
    pub enum RuleSet {
        /// The engine at commit `6baa6d2` (1.13.1git).
        Exult = "exult", "Current Exult";
        /// Marzo Sette Torres Junior's forum post of 22 July 2009, with its reversed hit sentence corrected.
        Post = "post", "Exult as described in 2009";
    }
}

static EXULT_CODE: Source =
    Source::new("Exult's source code", "https://github.com/exult/exult/tree/6baa6d252fdbc9212b09e59b95c4838b7e3e63c3");
static POST_TEXT: Source = Source::new("Marzo Sette Torres Junior, Exult forum, 22 July 2009", "");

/// A rule that only the engine has.
pub(super) const fn engine(name: &'static str, note: &'static str) -> Rule {
    Rule::new(name, &EXULT_CODE, Trust::GameCode).note(note)
}

/// A rule that only the post has.
pub(super) const fn post(name: &'static str, note: &'static str) -> Rule {
    Rule::new(name, &POST_TEXT, Trust::Documented).note(note)
}

/// A rule that both have. Each rule set cites its own source for it.
pub(super) struct Shared {
    pub(super) exult: Rule,
    pub(super) post: Rule,
}

impl Shared {
    pub(super) const fn new(name: &'static str, note: &'static str) -> Self {
        Self { exult: engine(name, note), post: post(name, note) }
    }

    pub(super) fn under(&'static self, rules: RuleSet) -> &'static Rule {
        match rules {
            RuleSet::Exult => &self.exult,
            RuleSet::Post => &self.post,
        }
    }
}

/// What difficulty adds to each side: to the attacker's Combat and damage, and to the defender's Combat and armor.
#[derive(Clone, Copy)]
pub(super) struct Bias {
    pub(super) attacker: i64,
    pub(super) defender: i64,
}

pub(super) struct Mechanics {
    pub(super) bias: fn(&Attack) -> Bias,
    /// Status changes stats and defense.
    pub(super) effective_stats: bool,
    /// Weapons have a reach, and projectiles have their own hit modifiers.
    pub(super) ranges: bool,
    pub(super) lucky_bonus: i64,
    /// Weapon effects, harmless weapons and creatures that cannot die.
    pub(super) powers: bool,
    /// The highest weapon total that deals a fixed 127.
    pub(super) fixed_up_to: i64,
    /// The strength die against a helpless target comes last, so that immunity and vulnerability miss it.
    pub(super) helpless_die_last: bool,
}

const EXULT: Mechanics = Mechanics {
    bias: bias_by_target,
    effective_stats: true,
    ranges: true,
    lucky_bonus: 3,
    powers: true,
    fixed_up_to: i64::MAX,
    helpless_die_last: false,
};

const POST: Mechanics = Mechanics {
    bias: bias_by_side,
    effective_stats: false,
    ranges: false,
    lucky_bonus: 0,
    powers: false,
    fixed_up_to: 127,
    helpless_die_last: true,
};

impl RuleSet {
    pub(super) fn mechanics(self) -> &'static Mechanics {
        match self {
            Self::Exult => &EXULT,
            Self::Post => &POST,
        }
    }
}

/// The engine looks at the target first, so friendly fire counts as an enemy's blow.
fn bias_by_target(attack: &Attack) -> Bias {
    let difficulty = i64::from(attack.difficulty);
    let bias = match (attack.attacker.in_party, attack.defender.in_party) {
        (_, true) => difficulty,
        (true, false) => -difficulty,
        (false, false) => 0,
    };
    Bias { attacker: bias, defender: -bias }
}

/// The post adds difficulty to every enemy and takes it from every party member, whoever they fight.
fn bias_by_side(attack: &Attack) -> Bias {
    let bias = |in_party| i64::from(attack.difficulty) * if in_party { -1 } else { 1 };
    Bias { attacker: bias(attack.attacker.in_party), defender: bias(attack.defender.in_party) }
}
