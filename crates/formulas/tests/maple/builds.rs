//! 101 builds, each worked out apart from this crate under the Client and Forum rules, and run through the Oddjobs
//! Damage Calculator. Its columns are empty where it has a known fault, which `peer_issue` names.

use std::collections::HashMap;

use endroll_formulas::Named;
use endroll_formulas::maple::{self, Cap, Fight, Monster, Outcome, Passive, Plain, Reactions, RuleSet, StatWindow};

struct Build(HashMap<String, String>);

impl Build {
    fn all() -> Vec<Self> {
        let mut table = csv::Reader::from_reader(include_str!("../data/maple/builds.csv").as_bytes());
        table.deserialize().map(|row| Self(row.unwrap())).collect()
    }

    fn number(&self, column: &str) -> Option<f64> {
        Some(&self.0[column]).filter(|cell| !cell.is_empty()).map(|cell| cell.parse().unwrap())
    }

    fn whole(&self, column: &str) -> u32 {
        self.number(column).unwrap_or(0.0) as u32
    }

    fn named<T: Named>(&self, column: &str) -> T {
        T::from_id(&self.0[column]).unwrap()
    }

    fn fight(&self, rules: RuleSet) -> Fight {
        let mut character = StatWindow::new(self.named("job"), self.whole("level"));
        [character.str, character.dex, character.int, character.luk] =
            ["str", "dex", "int", "luk"].map(|stat| self.whole(stat));
        character.attack = self.whole("attack") * (100 + self.whole("echo")) / 100;
        character.magic = Some(self.whole("magic"));
        (character.weapon, character.weapon_speed) = (self.named("weapon"), self.whole("speed") as u8);
        for passive in [Passive::Combo, Passive::AdvancedCombo, Passive::Berserk, Passive::ElementalBoost] {
            character.passives[passive] = self.whole(passive.id()) as u8;
        }
        character.passives[Passive::SpellBooster] = 10 * self.whole("spell_booster") as u8;

        let mut monster = Monster::default();
        [monster.level, monster.wdef, monster.mdef] =
            ["monster_level", "wdef", "mdef"].map(|column| self.whole(column));
        monster.reactions = Reactions::all(self.named("reaction"));

        let mut fight = Fight::new(character, monster);
        (fight.rules, fight.cap) = (rules, if rules == RuleSet::Client { Cap::OfRuleSet } else { Cap::None });
        fight.skill = crate::setup::learned(self.whole("skill"), self.whole("skill_level") as u8);
        fight.charge = crate::setup::learned(self.whole("charge"), self.whole("charge_level") as u8);
        fight.plain = if self.whole("whack") == 1 { Plain::Melee } else { Plain::Usual };
        [fight.orbs, fight.targets, fight.position] = ["orbs", "targets", "position"].map(|column| self.whole(column));
        fight.elemental_weapon = Some(self.whole("elemental_weapon").into());
        [fight.typed.mastery, fight.typed.crit_chance, fight.typed.crit_bonus, fight.typed.amplification] =
            ["mastery", "crit_chance", "crit_bonus", "amp"].map(|column| self.number(column));
        fight
    }

    #[track_caller]
    fn check(&self, column: &str, actual: Option<f64>, tolerance: f64) {
        let agrees = match (actual, self.number(column)) {
            (Some(actual), Some(expected)) => (actual - expected).abs() <= tolerance,
            (actual, expected) => actual == expected,
        };
        assert!(agrees, "case {}, {column}: {actual:?}, expected {}", self.0["case"], self.0[column]);
    }

    fn check_line(&self, model: &str, outcome: &Outcome) {
        let (plain, critical) = (Some(outcome.line_range()), outcome.critical_range());
        for (prefix, range) in [(model.to_owned(), plain), (format!("{model}_crit"), critical)] {
            self.check(&format!("{prefix}_min"), range.map(|(low, _)| low as f64), 1.0);
            self.check(&format!("{prefix}_max"), range.map(|(_, high)| high as f64), 1.0);
        }
        let mean = outcome.means().line;
        self.check(&format!("{model}_mean"), Some(mean), (0.0005 * mean).max(0.1));
    }
}

/// Checks every build that has figures for `model`, and returns them.
fn check_all(model: &str, rules: RuleSet) -> Vec<(Build, Outcome)> {
    let builds = Build::all().into_iter().filter(|build| build.number(&format!("{model}_mean")).is_some());
    let check = |build: Build| {
        let outcome = maple::resolve(&build.fight(rules)).unwrap();
        build.check_line(model, &outcome);
        (build, outcome)
    };
    builds.map(check).collect()
}

#[test]
fn client_rules_match_the_independent_calculation() {
    assert_eq!(check_all("client", RuleSet::Client).len(), 98);
}

#[test]
fn forum_rules_match_the_independent_calculation() {
    assert_eq!(check_all("forum", RuleSet::Guide).len(), 101);
}

#[test]
fn forum_rules_match_the_oddjobs_calculator_where_it_is_right() {
    let checked = check_all("peer", RuleSet::Guide);
    assert_eq!(checked.len(), 76);
    for (build, outcome) in checked {
        let mean = outcome.means().attack;
        build.check("peer_attack_mean", Some(mean), (0.0005 * mean).max(0.2));
    }
}

#[test]
fn periods_match_the_oddjobs_calculator() {
    // It has no row for Dragon Strike, and gives Piercing Arrow and Final Attack the period of a plain attack.
    for build in Build::all().iter().filter(|build| ![116, 95, 19].contains(&build.whole("case"))) {
        let period = build.fight(RuleSet::Guide).period();
        build.check("peer_period", period.map(|period| period.milliseconds.into()), 0.0);
    }
}
