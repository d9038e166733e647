//! `#/maple/maps`.

use endroll_model::field::{Choice, search};

use crate::characters::random_characters;
use crate::support::{Opened, Player, parse};

const CLERIC: &str = "job=230&level=54&weapon=wand&int=220&luk=57&magic=290";
const NIGHT_LORD: &str =
    "job=412&level=130&weapon=claw&dex=120&luk=640&atk=120&weapon_mastery=20&skill=4121007&hp=9000";

fn maps(keys: &str) -> Opened {
    Opened::at(&format!("#/maple/maps?v=1&{keys}"))
}

#[test]
fn v62s_wraiths_have_no_turkeys_among_them() {
    for version in ["v62", "v83"] {
        let opened = maps(&format!("version={version}&{CLERIC}&map=103000105&skill=2301002"));
        assert!((opened.figure("exp_hour") / 179_459.0 - 1.0).abs() < 0.005, "{}", opened.report.verdict);
    }
}

#[test]
fn a_level_takes_a_quarter_longer_in_v62() {
    let exp_needed = |keys| {
        let opened = maps(&format!("{CLERIC}&{keys}"));
        opened.figure("level_seconds") * opened.figure("exp_hour") / 3600.0
    };
    assert!((exp_needed("server=legends") / exp_needed("server=original") - 1.25).abs() < 1e-4);
    assert!((exp_needed("server=legends&exp_table=v83") / exp_needed("server=original") - 1.0).abs() < 1e-9);
}

#[test]
fn dragon_roar_has_thirteen_in_reach_by_default() {
    let knight =
        "job=132&level=124&weapon=spear&str=550&dex=100&atk=120&acc=200&skill=1311006&map=800020130&only_skill=1";
    assert_eq!(maps(knight).figure("exp_hour"), maps(&format!("{knight}&in_reach=13")).figure("exp_hour"));
}

#[test]
fn on_cosmic_a_member_far_above_the_others_takes_no_share() {
    let keys = "respawn=cosmic&job=112&level=130&map=240040511";
    let alone = maps(keys).figure("ceiling_exp_hour");
    assert_eq!(alone.round(), 21_679_412.0);
    // The second player still raises a wave from 13 to 14.
    let beside = maps(&format!("{keys}&party_size=2&party_level=170&party_idle=1"));
    assert!((beside.figure("ceiling_exp_hour") / alone - 14.0 / 13.0).abs() < 1e-9);
}

#[test]
fn a_cleric_is_judged_by_heal_whatever_skill_is_picked() {
    let keys = format!("{CLERIC}&map=103000105");
    let with_claw = maps(&format!("{keys}&skill=2001005"));
    assert!(with_claw.report.verdict.contains("with Heal"), "{}", with_claw.report.verdict);
    assert_eq!(with_claw.figure("exp_hour"), maps(&format!("{keys}&skill=2301002")).figure("exp_hour"));
    assert!(maps(&format!("{keys}&skill=2001005&only_skill=1")).report.verdict.contains("with Magic Claw"));
}

#[test]
fn an_edited_monster_counts_on_maps_and_can_be_kept_for_the_server() {
    let listed = maps(&format!("{NIGHT_LORD}&map=240040510")).figure("exp_hour");
    let mut player = Player::at(&format!("#/maple/damage?v=1&{NIGHT_LORD}&monster=8190003"));
    let edited = player.enter("monster.hp=800000").go_to("maple/maps").enter("map=240040510").sees();
    assert!(edited.figure("exp_hour") < listed / 2.0 && edited.says("your own numbers for Skelegon"));

    let kept = maps(&format!("{NIGHT_LORD}&map=240040510&own.1=8190003&own.1.hp=800000"));
    assert_eq!(kept.figure("exp_hour"), edited.figure("exp_hour"));
    for opened in [&edited, &kept] {
        let fight = opened.choosing(opened.cell("map", "Skelegon", "Monster"));
        let listed = opened.cell("map", "Skelegon", "Hits to kill").value.unwrap();
        assert!((fight.figure("attacks_mean") / listed - 1.0).abs() < 0.011);
    }
}

#[test]
fn a_map_is_found_by_its_monsters_and_their_nicknames() {
    let choices: Vec<&Choice> = parse("#/maple/maps").page.field("map").unwrap().choices().iter().collect();
    let opened = maps(NIGHT_LORD);
    for (query, id, monster) in [("himes", "800020130", "Dreamy Ghost"), ("voodoos", "682000501", "Voodoo")] {
        assert!(search(&choices, query).iter().any(|choice| choice.id == id), "{query}");
        let table = opened.table("maps");
        assert!(
            table.arrange(query, None).into_iter().any(|row| table.rows[row][0].detail.contains(monster)),
            "{query}"
        );
    }
}

#[test]
fn regions_narrow_the_list_and_a_timed_rate_scales_it() {
    let in_orbis = maps(&format!("{CLERIC}&list.region=orbis,el-nath"));
    let is_there = |detail: &str| detail.starts_with("Orbis") || detail.starts_with("El Nath");
    assert!(
        in_orbis.table("maps").rows.len() > 10
            && in_orbis.table("maps").rows.iter().all(|row| is_there(&row[0].detail))
    );
    assert!(in_orbis.says("rough estimate"));
    let timed = maps(&format!("{CLERIC}&measured_exp_hour=400000&measured_map=103000105&map=103000105"));
    assert!((timed.figure("exp_hour") - 400_000.0).abs() < 1e-3 && !timed.says("rough estimate"));
}

#[test]
fn an_untimed_skill_asks_for_its_time() {
    assert_eq!(maps("job=1110&level=50&weapon=sword-2h&str=200&atk=70&skill=11001002").needs(), ["period"]);
}

#[test]
fn the_advised_map_can_be_used_and_its_rows_open_their_own_fights() {
    for keys in random_characters(21, 10) {
        let advised = maps(&keys);
        let table = advised.table("maps");
        let (first, rate) = (&table.rows[0][0], table.cell(0, "EXP an hour").unwrap());
        assert!(
            advised.report.verdict.contains(&first.text) && advised.answer("exp_hour").value() == rate.value,
            "{keys}"
        );
        assert!(advised.is_legal() && rate.detail.is_empty() && !advised.says("can kill you"), "{keys}");
        assert_eq!(advised.choosing(first).answer("exp_hour").value(), rate.value, "{keys}");
        let with_own_skill = maps(&format!("{keys}&only_skill=1")).answer("exp_hour").value();
        assert!(rate.value >= with_own_skill, "{keys}");

        let (monsters, row) = (advised.table("map"), 0);
        let (low, high) = advised.choosing(&monsters.rows[row][0]).answer("attacks_mean").bounds().unwrap();
        let listed = monsters.cell(row, "Hits to kill").unwrap().value.unwrap();
        assert!((0.989 * low..=1.011 * high).contains(&listed), "{keys}: {listed} against {low}");
    }
}

#[test]
fn a_map_gives_the_lesser_of_the_spawns_and_the_pace() {
    // Every hit deals 1,000, and takes a second.
    let steady = "job=112&level=200&weapon=sword-2h&str=30000&atk=1999&acc=999&cap=1000&skill=1001004&only_skill=1";
    // Skelegon has 80,000 HP and Skelosaurus 85,000, on 8 and 9 points. They give 4,500 and 4,750 EXP.
    let slow = maps(&format!("{steady}&period=1000&map=240040511&in_reach=2&walk=4"));
    let expected = 3600.0 * (8.0 * 4500.0 + 9.0 * 4750.0) / (8.0 * 82.0 + 9.0 * 87.0);
    assert!((slow.figure("exp_hour") / expected - 1.0).abs() < 0.01);

    let quick = maps(&format!("{steady}&period=100&map=104040000&respawn=cosmic&walk=0"));
    assert_eq!(["exp_hour", "ceiling_exp_hour"].map(|name| quick.figure(name).round()), [86_677.0; 2]);
    assert!(quick.report.sentence.starts_with("You kill all that it spawns"));
}

#[test]
fn a_map_that_cannot_be_cleared_says_so() {
    let heal = maps(&format!("{CLERIC}&skill=2301002&only_skill=1&map=104040000"));
    assert!(heal.report.verdict.starts_with("You cannot clear Henesys Hunting Ground I"));
    assert_eq!(heal.answer("exp_hour").value(), None);
}
