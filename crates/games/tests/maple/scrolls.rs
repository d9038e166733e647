//! `#/maple/scrolls`.

use endroll_games::maple::character::attack;
use endroll_model::report::{Block, Cell};

use crate::support::{Opened, Player};

const SWORD: &str = "item=1402004&item.atk=92&item.str=3&goal.atk=108&goal.str=10";
const GLOVES: &str = "item=1082002&goal.atk=10&item.price=5000000&scroll.1=2040805&scroll.1.price=500000\
                      &scroll.2=2040804&scroll.2.price=2000000";
const HERMIT: &str = "job=411&level=100&weapon=claw&dex=100&luk=420&skill=4001344";

fn scrolls(keys: &str) -> Opened {
    Opened::at(&format!("#/maple/scrolls?v=1&{keys}"))
}

fn button<'a>(opened: &'a Opened, label: &str) -> Option<&'a Cell> {
    let mut buttons =
        opened.report.blocks().filter_map(|it| if let Block::Buttons(all) = it { Some(all) } else { None });
    buttons.next()?.iter().find(|button| button.text == label)
}

fn percent(opened: &Opened) -> f64 {
    (opened.figure("best_chance") * 1e5).round() / 1e3
}

#[test]
fn the_usual_scrolls_give_the_swords_best_chance_and_clicks_follow_it() {
    let fresh = scrolls(SWORD);
    assert_eq!((percent(&fresh), fresh.report.verdict.as_str()), (14.332, "Start with the dark 30%."));
    assert_eq!(fresh.needs(), ["item.price"]);
    let [passed, failed] = ["Passed", "Failed"].map(|label| fresh.choosing(button(&fresh, label).unwrap()));
    assert_eq!((percent(&passed), passed.report.verdict.as_str()), (36.346, "Use the 60% next."));
    assert_eq!((percent(&failed), failed.report.verdict.as_str()), (9.794, "Use the dark 30% next."));
    assert_eq!(failed.choosing(button(&failed, "Destroyed").unwrap()).link, fresh.link);
}

#[test]
fn prices_give_the_cheapest_way() {
    let prices = "item.price=1000000&scroll.1.price=100000&scroll.2.price=1300000&scroll.3.price=50000\
                  &scroll.4.price=35000&scroll.5.price=70000";
    let sword = scrolls(&format!("{SWORD}&{prices}"));
    assert_eq!(
        (sword.figure("cost_mean").round(), (sword.figure("items_mean") * 1e3).round()),
        (21_385_636.0, 11_919.0)
    );
    assert_eq!(sword.report.verdict, "Start with the dark 70%.");

    let cost = |more| scrolls(&format!("{GLOVES}{more}")).figure("cost_mean").round();
    let extras = ["", "&white.price=10000000", "&scroll.3=2049003&scroll.3.price=1000000"];
    assert_eq!(extras.map(cost), [121_865_079.0, 81_055_313.0, 84_318_193.0]);
}

#[test]
fn an_item_needs_no_name() {
    let keys = "slots=1&goal.atk=2&scroll.1=2040804&scroll.1.price=1000&item.price=10000";
    assert_eq!(scrolls(&format!("{keys}&item.resale=3000")).figure("cost_mean").round(), 16_333.0);
    assert_eq!(scrolls(&format!("{keys}&item.resale=10000")).needs(), ["item.resale"]);
}

#[test]
fn every_row_of_the_plan_opens_with_its_own_advice_and_failures_end_in_giving_up() {
    let fresh = scrolls(GLOVES);
    let plan = fresh.table("plan");
    for (place, row) in plan.rows.iter().enumerate() {
        let there = fresh.choosing(&row[0]);
        let advice = plan.cell(place, "Use").unwrap().text.to_lowercase();
        assert!(there.report.verdict.to_lowercase().contains(&advice), "{advice}: {}", there.report.verdict);
    }
    let mut state = fresh;
    while let Some(failed) = button(&state, "Failed") {
        state = state.choosing(failed);
    }
    assert_eq!(state.report.verdict, "Give up on this one, and start again.");
}

#[test]
fn chaos_waits_for_its_weights() {
    let keys = "item=1102041&slots=3&goal.atk=7&scroll.1=2049100&scroll.1.count=3";
    assert_eq!(scrolls(keys).needs(), ["chaos"]);
    assert!((scrolls(&format!("{keys}&chaos=even")).figure("list_chance") - 0.144325).abs() < 1e-6);
}

#[test]
fn a_goal_out_of_reach_and_a_scroll_that_does_not_fit_say_so() {
    let beyond = scrolls("item=1082002&goal.atk=16");
    assert_eq!(beyond.report.verdict, "The goal is out of reach: if every scroll passes, ATK ends at 15.");
    assert_eq!(beyond.figure("best_chance"), 0.0);
    assert!(!scrolls("item=1082002&goal.atk=5&scroll.1=2044002").is_legal());
}

#[test]
fn the_gain_is_what_the_damage_page_gives_with_the_item_on() {
    let opened = scrolls(&format!("{HERMIT}&atk=100&{GLOVES}"));
    let monster = attack::fight(&opened.link.inputs()).typical_monster().id;
    let dps = |atk| Opened::at(&format!("#/maple/damage?v=1&{HERMIT}&monster={monster}&atk={atk}")).figure("dps");
    assert!((dps(110) / dps(100) - 1.0 - opened.figure("gain")).abs() < 1e-9);
    let per_percent = opened.figure("cost_mean") / (100.0 * opened.figure("gain"));
    assert!((opened.figure("mesos_per_percent") / per_percent - 1.0).abs() < 1e-9);
    let with_eight = scrolls(&format!("{HERMIT}&atk=100&{GLOVES}&equip.gloves=1082002&equip.gloves.atk=8"));
    assert!((with_eight.figure("gain") / opened.figure("gain") - 0.2).abs() < 0.01);
}

#[test]
fn picking_one_scroll_leaves_the_usual_others_and_their_prices() {
    let mut player = Player::at(&format!("#/maple/scrolls?v=1&{SWORD}&scroll.3.price=50000"));
    player.enter("scroll.2=none");
    let kept = ["scroll.1", "scroll.2", "scroll.3", "scroll.3.price"].map(|key| player.typed(key).unwrap());
    assert_eq!(kept, ["2044002", "none", "2044001", "50000"]);
    assert!(percent(&player.sees()) < 14.0);
}

#[test]
fn a_price_stays_with_its_scroll_when_the_goal_changes() {
    let mut player = Player::at("#/maple/scrolls?v=1&item=1082002&goal.atk=10");
    player.enter("scroll.2.chance=90&scroll.3.price=2000000&goal.dex=5");
    let kept = ["scroll.2.chance", "scroll.3", "scroll.3.price"].map(|key| player.typed(key).unwrap());
    assert_eq!(kept, ["90", "2040804", "2000000"]);
}
