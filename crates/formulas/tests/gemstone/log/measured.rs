//! What a log measures.

use endroll_formulas::gemstone::Stance;
use endroll_formulas::gemstone::log::*;
use endroll_formulas::gemstone::unarmed::Tier;

use super::{log, strike};

#[test]
fn prompts_are_counted_on_the_hits_that_could_give_one() {
    let prompt = "Strike leaves foe vulnerable to a followup kick attack!";
    let text = [
        strike("jab", "decent", 70, ""),
        strike("jab", "decent", 80, prompt),
        strike("kick", "good", 90, prompt),
        strike("kick", "excellent", 110, "The kobold dies."),
        strike("punch", "good", 100, "The kobold dies."),
    ];
    let log = log(&text.concat());
    let measured = log.measured();
    assert_eq!([measured.jab_prompts, measured.other_prompts].map(|rate| (rate.times, rate.chances)), [(1, 2), (1, 1)]);
    assert_eq!([Tier::Decent, Tier::Good].map(|tier| measured.mm_by_tier[&tier].mean()), [Some(75.0), Some(95.0)]);
    assert_eq!((log.hunt().tier_ups, log.hunt().totals.kills), (2, 2));
}

#[test]
fn the_interval_is_wilsons() {
    // Newcombe (1998), "Two-sided confidence intervals for the single proportion": 81 of 263.
    let mut rate = Rate::default();
    (rate.times, rate.chances) = (81, 263);
    let (low, high) = rate.interval().unwrap();
    assert!((low - 0.2553).abs() < 5e-5 && (high - 0.3662).abs() < 5e-5);
}

fn attack(words: &str, attack: i32, ds: i32) -> String {
    format!("{words}! AS: {attack} vs DS: {ds} with AvD: 1 + d100 roll: 1 = {}\n", attack - ds + 2)
}

#[test]
fn a_defense_is_measured_on_plain_creatures_for_each_style_apart() {
    let text = [
        attack("You swing a mace at a kobold", 100, 20),
        attack("You swing a mace at a kobold", 100, 30),
        attack("You swing a mace at a grizzled kobold", 100, 90),
        attack("You fire an arrow at a kobold", 110, 70),
        attack("You hurl a stream of sparks at a kobold", 120, 40),
        attack("You loose a gust of air toward a kobold", 120, 42) + "Cast Roundtime 3 Seconds.",
        attack("You swing a mace at Ayla", 100, 300),
    ];
    let measured = log(&text.concat()).measured();
    let told: Vec<_> = measured.defenses.iter().map(|it| (&*it.name, it.style, it.seen.mean().unwrap())).collect();
    assert_eq!(told, [("kobold", Style::Melee, 25.0), ("kobold", Style::Bolt, 41.0), ("kobold", Style::Ranged, 70.0)]);
    let most_used = &measured.attacks[0];
    assert_eq!((most_used.weapon.as_deref(), most_used.seen.mean()), (Some("mace"), Some(100.0)));
}

#[test]
fn the_players_own_ds_is_measured_in_each_stance() {
    let text = [
        attack("An orc swings a club at you", 50, 99),
        "You are now in an advanced stance.".to_owned(),
        attack("An orc swings a club at you", 50, 120),
        attack("An orc tries to bite you", 50, 122),
        attack("An orc hurls a stream of fire at you", 50, 80),
    ];
    let own = log(&text.concat()).measured().own_defenses;
    let told: Vec<_> = own.iter().map(|it| (it.style, it.stance, it.seen.mean().unwrap())).collect();
    let advance = Some(Stance::Advance);
    assert_eq!(told, [(Style::Melee, advance, 121.0), (Style::Melee, None, 99.0), (Style::Bolt, advance, 80.0)]);
}
