//! The d30. Source: Exult, `attack_target` in `combat.cc`, `roll_to_win` in `actors.cc`, and `effects.cc`.

use super::rule_set::{Shared, engine, post};
use super::stats::Stat;
use crate::explain::{Explained, Rule, Steps, Tally};
use crate::ultima::{Attack, Flag, Set, Status};

const FACES: i64 = 30;
/// The faces that win an even contest: 15 to 30.
const EVEN: i64 = 16;

static EVEN_MATCH: Shared = Shared {
    exult: engine("Even match", "With equal Combat, 15 to 30 on a d30 hits. Armor and Dexterity play no part."),
    post: post(
        "Even match",
        "The 2009 description swaps the two Combat values, so that skill would hurt. This is the corrected rule.",
    ),
};
static ATTACKER_COMBAT: Shared = Shared::new("Attacker's Combat", "");
static TARGET_COMBAT: Shared = Shared::new("Target's Combat", "");
static DIFFICULTY: Shared = Shared::new("Difficulty", "Each step moves both sides' Combat by 1.");
static LIMITS: Shared = Shared::new("A 1 misses and a 30 hits", "");
static ALWAYS_HITS: Shared = Shared::new("Always hits", "No die is rolled.");
static OUT_OF_RANGE: Rule = engine("Out of range", "");
static EXPLODES: Rule = engine("Exploding projectile", "The blast needs no hit roll.");
static LUCKY_WEAPON: Rule = engine("Lucky weapon", "");
static LUCKY_AMMO: Rule = engine("Lucky ammunition", "");
static RANGED: Rule = engine("Ranged attack", "Bows and spells keep this at any distance.");
static THROW: Rule = engine("Length of the throw", "−1 a tile, or −1 for every two tiles if it throws well.");
static PROTECTION: Rule = engine("Protection", "");
static MODIFIER: Rule = Rule::typed("Hit modifier");
static RANGE_PENALTY: Rule = Rule::typed("Range penalty");

/// The chance that a d30 contest goes to the side that is `lead` points ahead.
pub(super) fn contest(lead: i64) -> f64 {
    chance(limited(EVEN + lead))
}

fn limited(faces: i64) -> i64 {
    faces.clamp(1, FACES - 1)
}

fn chance(faces: i64) -> f64 {
    faces as f64 / FACES as f64
}

impl Attack {
    /// The chance that the attack lands. It may still do no damage.
    pub fn hit_chance(&self) -> f64 {
        chance(self.hitting_faces().value)
    }

    /// How many of the d30's faces hit: 0 out of range, and 30 when no roll is needed.
    pub fn hitting_faces(&self) -> Explained<i64> {
        let flags = self.blow().flags;
        let mut steps = Steps::default();
        let value = if !self.in_range() {
            let tiles = [self.distance.into(), self.farthest().unwrap_or_default()];
            steps.whole(&OUT_OF_RANGE, "{} tiles, with a reach of {}", &tiles, 0)
        } else if flags.contains(Flag::AlwaysHits) {
            steps.whole(ALWAYS_HITS.under(self.rules), "", &[], FACES)
        } else if flags.contains(Flag::Explodes) && self.is_ranged() {
            steps.whole(&EXPLODES, "", &[], FACES)
        } else {
            return self.rolled_faces();
        };
        Explained { value, steps }
    }

    fn rolled_faces(&self) -> Explained<i64> {
        let (rules, mechanics) = (self.rules, self.rules.mechanics());
        let lucky = |flags: Set<Flag>| if flags.contains(Flag::Lucky) { mechanics.lucky_bonus } else { 0 };
        let mut faces = Tally::start(EVEN_MATCH.under(rules), "", &[], EVEN);

        faces.add(ATTACKER_COMBAT.under(rules), self.attacker.combat.into());
        Stat::Combat.traced(&self.striker(), rules, &mut |rule, change| faces.add(rule, change));
        faces.add(&LUCKY_WEAPON, lucky(self.weapon.flags));
        faces.add(&LUCKY_AMMO, lucky(self.ammo.flags));
        if self.is_ranged() {
            faces.add(&RANGED, 6);
            faces.add(&THROW, -self.throw_penalty());
        }
        faces.add(&MODIFIER, self.hit_modifier.into());
        faces.add(&RANGE_PENALTY, -i64::from(self.range_penalty));

        faces.add(TARGET_COMBAT.under(rules), -i64::from(self.defender.combat));
        Stat::Combat.traced(&self.defender, rules, &mut |rule, change| {
            faces.add_worked(rule, "{+} to the target's Combat", &[change], -change);
        });
        if mechanics.effective_stats && self.defender.status.contains(Status::Protection) {
            faces.add(&PROTECTION, -3);
        }

        let bias = (mechanics.bias)(self);
        faces.add(DIFFICULTY.under(rules), bias.attacker - bias.defender);

        let Explained { mut value, mut steps } = faces.finish();
        if limited(value) != value {
            value = steps.whole(LIMITS.under(rules), "{}, kept within 1 to 29", &[value], limited(value));
        }
        Explained { value, steps }
    }
}
