//! `#/maple/route`.

use crate::characters::random_characters;
use crate::support::Opened;

const CLERIC: &str = "job=230&level=30&weapon=wand&int=130&luk=33&magic=175&skill=2001005";

fn route(keys: &str) -> Opened {
    Opened::at(&format!("#/maple/route?v=1&{keys}"))
}

#[test]
fn the_exp_needed_follows_the_servers_table_and_the_hours_its_rate() {
    let [original, legends] =
        ["original", "legends"].map(|server| route(&format!("{CLERIC}&to_level=70&server={server}")));
    assert_eq!([original.figure("exp_needed"), legends.figure("exp_needed")], [24_784_524.0, 30_996_618.0]);
    let doubled = route(&format!("{CLERIC}&to_level=70&exp_rate=2"));
    assert!((original.figure("hours") / doubled.figure("hours") - 2.0).abs() < 1e-9);
}

#[test]
fn a_timed_rate_gives_the_first_levels_hours() {
    // Level 30 needs 63,800 EXP.
    assert!((route(&format!("{CLERIC}&to_level=31&measured_exp_hour=127600")).figure("hours") - 0.5).abs() < 1e-9);
}

#[test]
fn it_asks_for_a_higher_level_and_for_a_second_job() {
    assert_eq!(route(&format!("{CLERIC}&to_level=30")).needs(), ["to_level"]);
    let rogue = "job=400&level=28&weapon=claw&dex=50&luk=100&atk=35&skill=4001344";
    assert_eq!(route(&format!("{rogue}&to_level=32")).needs(), ["to_job"]);
    assert_eq!(route("job=100&level=30&to_level=70").figure("exp_needed"), 24_784_524.0);
    assert!(route(&format!("{rogue}&to_level=32&to_job=410")).figure("hours") > 0.0);
    assert!(route(&format!("{rogue}&to_level=29")).figure("hours") > 0.0);
}

#[test]
fn a_route_starts_at_the_advised_map_and_its_timeline_adds_up() {
    for keys in random_characters(24, 6) {
        let level: u32 = keys.split('&').find_map(|key| key.strip_prefix("level=")).unwrap().parse().unwrap();
        let opened = route(&format!("{keys}&to_level={}", level + 4));
        let legs = opened.table("route");
        let hours: f64 = (0..legs.rows.len()).map(|row| legs.cell(row, "Hours").unwrap().value.unwrap()).sum();
        assert!((hours / opened.figure("hours") - 1.0).abs() < 1e-9, "{keys}");
        let maps = Opened::at(&format!("#/maple/maps?v=1&{keys}"));
        assert_eq!(legs.cell(0, "Map").unwrap().text, maps.table("maps").rows[0][0].text, "{keys}");
    }
}
