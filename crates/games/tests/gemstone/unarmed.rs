use endroll_model::figure::Answer;
use endroll_model::report::{Block, Place};

use crate::open;
use crate::support::{Player, check_hits};

const FIGHT: &str =
    "unarmed?rules=current&uaf=226&udf=200&mm=100&target_armor=scale&target_hp=240&open_jab=60&open_other=20";

#[test]
fn there_are_no_odds_until_there_is_a_target() {
    let page = open("unarmed?v=1&uaf=300&mm=100");
    assert_eq!((page.answer("hit_chance").value(), page.figure("uaf")), (None, 300.0));
    assert_eq!(page.needs(), ["udf"]);
    assert_eq!(page.report.verdict, "Pick a creature, or type the target's UDF.");
    assert_eq!(open("unarmed?udf=100").needs(), ["uaf"]);
}

#[test]
fn a_pick_replaces_the_examples_defense_with_its_own_or_with_unknown() {
    let troll = Player::at("#/gemstone/unarmed").enter("creature=stone-troll").sees();
    assert_eq!((troll.answer("hit_chance").value(), troll.figure("uaf")), (None, 418.0));
    assert_eq!(troll.report.verdict, "The stone troll's UDF is unknown: type it.");
    assert_eq!(open("unarmed?uaf=100&mm=100&creature=cyclops&udf=200").figure("hit_chance"), 0.5);
}

#[test]
fn a_creature_gives_the_odds_at_both_ends_and_by_the_second_source() {
    let cyclops = open("unarmed?uaf=190&mm=100&creature=cyclops");
    let ends = ["Lowest", "Middle", "Highest"].map(|row| cyclops.cell("defense-range", row, "Chance to hit").value);
    assert_eq!(ends, [Some(1.0), Some(0.79), Some(0.65)]);
    let shepherd = open("unarmed?uaf=38&mm=100&creature=kobold-shepherd");
    let sources = ["In play", "Test server"].map(|row| shepherd.cell("defense-range", row, "Chance to hit").value);
    assert_eq!(sources, [Some(0.66), Some(0.5)]);
    assert!(shepherd.says("test server it was 76"));
}

#[test]
fn an_unknown_armor_gives_the_range_from_cloth_to_plate() {
    let kobold = |armor: &str| open(&format!("unarmed?uaf=77&mm=50&creature=kobold&target_hp=40{armor}"));
    let [cloth, plate] = ["&target_armor=cloth", "&target_armor=plate"].map(|it| kobold(it).figure("seconds_mean"));
    assert_eq!(
        (kobold("").figure("hit_chance"), kobold("").answer("seconds_mean")),
        (0.5, Answer::Between(cloth, plate))
    );
    assert_eq!((kobold("").answer("total_max").value(), kobold("").needs()), (None, vec!["target_armor".to_owned()]));
}

#[test]
fn the_body_part_is_that_of_one_blow_and_never_of_the_fight() {
    let [eye, unaimed, unnamed] =
        ["&body_part=eye", "&body_part=unaimed", ""].map(|part| open(&format!("{FIGHT}{part}")));
    for figure in ["seconds_mean", "order_seconds", "crit_kill_chance"] {
        assert_eq!([eye.figure(figure), unnamed.figure(figure)], [unaimed.figure(figure); 2]);
    }
    assert_ne!(eye.figure("total_max"), unnamed.figure("total_max"));
    assert_eq!(unnamed.report.verdict, "Your punch always hits, and you kill the target in about 19 s.");
}

#[test]
fn the_estimate_has_a_range_until_both_chances_are_typed() {
    let ends = |address: &str| ["seconds_low", "seconds_mean", "seconds_high"].map(|name| open(address).figure(name));
    let [low, mean, high] = ends("unarmed?uaf=226&udf=200&target_hp=240");
    assert!(low < mean && mean < high);
    let [low, mean, high] = ends(FIGHT);
    assert!(low == mean && mean == high);
}

#[test]
fn no_critical_kills_a_wraith_or_a_golem() {
    let kills = |creature: &str| {
        let keys = "uaf=400&udf=200&target_armor=cloth&body_part=head&tier=excellent";
        let page = open(&format!("unarmed?{keys}&creature={creature}"));
        (page.cell("criticals", "11", "Effects").text.contains("Kills"), page.figure("crit_kill_chance") > 0.0)
    };
    assert_eq!(["wraith", "lava-golem", "cyclops"].map(kills), [(false, false), (false, false), (true, true)]);
}

#[test]
fn the_undead_resist_a_quarter_until_the_gear_is_blessed() {
    // The wiki's kick deals 70 at most.
    let most = |keys: &str| {
        let kick = "uaf=418&udf=246&mm=89&attack=kick&tier=good&body_part=arm&target_armor=plate";
        open(&format!("unarmed?{kick}&creature=zombie{keys}")).figure("total_max")
    };
    assert_eq!(["", "&blessed=1"].map(most), [53.0, 70.0]);
}

#[test]
fn the_strip_has_every_roll_with_each_penalty_and_the_cap() {
    let page = open("unarmed?uaf=400&udf=200&stance=neutral&right=cestus");
    let section = page.report.section("roll").unwrap();
    let Block::Strip(strip) = &section.blocks[0] else { panic!("{section:?}") };
    // MM 35 at the cap of 2 leaves 30 rolls that miss.
    assert_eq!((section.place, strip.cells.len()), (Place::Answer, 100));
    assert_eq!(strip.cells.iter().filter(|cell| cell.value.is_none()).count(), 30);
    let labels: Vec<&str> = strip.spans.iter().map(|span| span.label.as_str()).collect();
    assert_eq!(
        labels[..2],
        ["Neutral stance: −60 MM takes 120 off every endroll", "UCS weapons: −5 MM takes 10 off every endroll"]
    );
    assert_eq!((strip.spans[1].start, strip.spans[1].length, labels[2].contains("cap")), (20, 10, true));
    assert_eq!(page.choosing(&strip.cells[30]).figure("endroll"), 101.0);
}

#[test]
fn a_penalty_lowers_a_typed_uaf_with_no_training_filled_in() {
    let after =
        |uaf: u16, keys: &str| Player::at(&format!("#/gemstone/unarmed?uaf={uaf}")).enter(keys).sees().figure("uaf");
    assert_eq!(
        [after(418, "uaf_bonus=-20"), after(418, "brawling=1"), after(10, "uaf_bonus=-20")],
        [398.0, 420.0, 0.0]
    );
}

#[test]
fn a_second_specialization_is_illegal_today_only() {
    let is_legal =
        |rules: &str| open(&format!("unarmed?uaf=9&udf=9&punch_ranks=1&kick_ranks=1&rules={rules}")).is_legal();
    assert_eq!(["2012", "current"].map(is_legal), [true, false]);
}

#[test]
fn check_my_hits_takes_the_damage_that_the_game_prints() {
    assert!(check_hits(&open("unarmed").link, "54").text().contains("can happen"));
    assert!(check_hits(&open("unarmed").link, "14").text().contains("cannot happen"));
}
