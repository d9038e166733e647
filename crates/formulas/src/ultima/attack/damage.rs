//! The three dice. Source: Exult, `figure_hit_points`, `apply_damage` and `reduce_health` in `actors.cc`.

use super::rule_set::{Shared, engine, post};
use super::stats::Stat;
use super::weapon::Blow;
use crate::explain::{Explained, Rule, Steps};
use crate::odds::Dist;
use crate::ultima::Attack;

/// The glass sword's damage, which the engine takes as a sign and not as a die.
const DEADLY: i64 = 127;

static STRENGTH_DIE: Shared =
    Shared::new("Strength die", "A third of Strength, rounded down. Bows and spells roll it too.");
static NO_STRENGTH: Shared = Shared::new("Lightning", "It rolls no strength die.");
static WEAPON_DIE: Shared = Shared::new("Weapon die", "The weapon and its ammunition share one die.");
static DIFFICULTY: Shared = Shared::new("Difficulty", "");
static FIXED: Shared = Shared::new("Fixed damage", "A weapon of 127 ignores Strength, difficulty and armor.");
static OVER_FIXED: Rule = engine("Fixed damage", "A total above 127 deals 127, but armor still counts.");
static ARMOR_DIE: Shared = Shared::new("Armor die", "Armor is a die, so even the best can stop just 1 point.");
static NO_ARMOR: Shared = Shared::new("Armor ignored", "Lightning, ethereal and sonic damage pass through it.");
static FLOOR: Shared = Shared::new("Never below 0", "");
static HELPLESS: Shared = Shared {
    exult: engine("Helpless target", "A blow that armor stops deals a fresh strength die. Immunity still stops it."),
    post: post("Helpless target", "A blow that does nothing deals the strength die, even through immunity."),
};
static ARMOR_IMMUNE: Shared = Shared::new("Immune armor", "");
static IMMUNE: Shared = Shared::new("Immune", "");
static VULNERABLE: Shared = Shared::new("Vulnerable", "");
static HARMLESS: Rule = engine("Harmless attack", "Neither Strength nor difficulty is added.");
static CANNOT_DIE: Rule = engine("Cannot die", "");

/// Damage on its way through the rules. Each change records its step.
struct Roll(Explained<Dist>);

impl Roll {
    fn set(&mut self, rule: &'static Rule, working: &'static str, terms: &[i64], damage: Dist) {
        let terms: Vec<f64> = terms.iter().map(|&term| term as f64).collect();
        self.0.steps.range(rule, working, &terms, (damage.min() as f64, damage.max() as f64));
        self.0.value = damage;
    }

    fn add(&mut self, rule: &'static Rule, working: &'static str, terms: &[i64], points: &Dist) {
        self.set(rule, working, terms, self.0.value.plus(points));
    }

    fn remark(&mut self, rule: &'static Rule) {
        self.set(rule, "", &[], self.0.value.clone());
    }

    fn cancel(&mut self, rule: &'static Rule) {
        self.set(rule, "", &[], Dist::constant(0));
    }

    /// Where the damage so far is nothing, rolls a die in its place.
    fn reroll_nothing(&mut self, rule: &'static Rule, sides: i64) {
        let damage = &self.0.value;
        if damage.min() <= 0 {
            let (nothing, die) = (damage.chance_between(i64::MIN, 0), Dist::die(sides));
            let mut weights: Vec<(i64, f64)> = damage.iter().filter(|(points, _)| *points > 0).collect();
            weights.extend(die.iter().map(|(points, chance)| (points, chance * nothing)));
            self.set(rule, "d{} in place of nothing", &[sides], Dist::from_weights(&weights));
        }
    }
}

impl Attack {
    /// The damage of an attack that lands, before the floor on health. 0 is a hit that does nothing.
    pub fn damage(&self) -> Explained<Dist> {
        let (rules, mechanics, blow, target) = (self.rules, self.rules.mechanics(), self.blow(), &self.defender);
        let mut roll = Roll(Explained { value: Dist::constant(0), steps: Steps::default() });
        if mechanics.powers && blow.is_harmless() {
            roll.cancel(&HARMLESS);
            return roll.0;
        }
        let strength = Stat::Strength.of(&self.striker(), rules);
        let strength_sides = strength.max(0) / 3;
        let helpless_die = |roll: &mut Roll, last| {
            if target.is_helpless() && mechanics.helpless_die_last == last {
                roll.reroll_nothing(HELPLESS.under(rules), strength_sides);
            }
        };

        self.roll_raw(&mut roll, blow, strength, strength_sides);
        self.roll_armor(&mut roll, blow);
        helpless_die(&mut roll, false);
        if roll.0.value.min() < 0 {
            roll.set(FLOOR.under(rules), "", &[], roll.0.value.map(|points| points.max(0)));
        }
        if target.armor_immune.contains(blow.damage_type) {
            roll.cancel(ARMOR_IMMUNE.under(rules));
        } else if target.immune.contains(blow.damage_type) {
            roll.cancel(IMMUNE.under(rules));
        } else if mechanics.powers && target.cannot_die {
            roll.cancel(&CANNOT_DIE);
        } else if target.vulnerable.contains(blow.damage_type) {
            roll.set(VULNERABLE.under(rules), "× 2", &[], roll.0.value.map(|points| 2 * points));
        }
        helpless_die(&mut roll, true);
        roll.0
    }

    fn roll_raw(&self, roll: &mut Roll, blow: Blow, strength: i64, strength_sides: i64) {
        let (rules, mechanics, sides) = (self.rules, self.rules.mechanics(), blow.sides());
        if (DEADLY..=mechanics.fixed_up_to).contains(&sides) {
            let rule = if sides == DEADLY { FIXED.under(rules) } else { &OVER_FIXED };
            return roll.set(rule, "", &[], Dist::constant(DEADLY));
        }
        if blow.damage_type.uses_strength() {
            let terms = [strength_sides, strength];
            roll.add(STRENGTH_DIE.under(rules), "d{}, from Strength {}", &terms, &Dist::die(strength_sides));
        } else {
            roll.remark(NO_STRENGTH.under(rules));
        }
        let die = Dist::die(sides);
        match blow.ammo_damage {
            0 => roll.add(WEAPON_DIE.under(rules), "+ d{}", &[sides], &die),
            ammo => roll.add(WEAPON_DIE.under(rules), "+ d{}, from {} + {}", &[sides, blow.weapon_damage, ammo], &die),
        }
        let bias = (mechanics.bias)(self).attacker;
        if bias != 0 {
            roll.add(DIFFICULTY.under(rules), "{+}", &[bias], &Dist::constant(bias));
        }
    }

    fn roll_armor(&self, roll: &mut Roll, blow: Blow) {
        let armor = self.defender.total_armor();
        let bias = (self.rules.mechanics().bias)(self).defender;
        let sides = (armor + bias).max(0);
        if blow.sides() == DEADLY || (armor == 0 && sides == 0) {
            return;
        }
        if !blow.damage_type.meets_armor() {
            return roll.remark(NO_ARMOR.under(self.rules));
        }
        let (rule, left) = (ARMOR_DIE.under(self.rules), roll.0.value.minus(&Dist::die(sides)));
        match bias {
            0 => roll.set(rule, "− d{}", &[sides], left),
            _ => roll.set(rule, "− d{}, from armor {} and difficulty {+}", &[sides, armor, bias], left),
        }
    }
}
