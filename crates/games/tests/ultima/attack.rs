//! `#/ultima/attack`, from link text to figures and words.

use endroll_games::ultima::character::fighter::{ARMOR, ARMOR_IMMUNE, DEFENDER, VULNERABLE};
use endroll_games::ultima::pages::attack::{PAGE, swap_sides};
use endroll_model::field::Inputs;
use endroll_model::field::{Change, Changes};
use endroll_model::figure::Answer;
use endroll_model::link::Link;
use endroll_model::own_files::OwnFiles;
use endroll_model::report::Report;
use serde_json::Value as Json;

use crate::open;
use crate::support::{after, assert_sound, editor, parse, slow, whole_report};

const BASE: &str =
    "attacker.str=18&attacker.combat=14&weapon.damage=6&defender.str=20&defender.combat=12&defender.armor=4";
/// What version 1 remembers of five small files. It must load for ever.
const REMEMBERED: &str = include_str!("../data/ultima-files-v1.txt");

fn link(keys: &str) -> Link {
    parse(&format!("#/ultima/attack?v=1&{keys}"))
}

fn inputs(keys: &str) -> Inputs {
    link(keys).build(0)
}

/// The inputs after the form makes these changes.
fn edited(keys: &str, changes: &[Change]) -> Inputs {
    let mut form = editor(&link(keys).to_string());
    form.apply(changes, endroll_model::field::Totals::Keep);
    form.link().build(0)
}

fn restored(text: &str) -> Option<Box<dyn OwnFiles>> {
    (PAGE.game.own_files.unwrap().restore)(text)
}

fn answer(inputs: &Inputs, name: &str) -> Answer {
    PAGE.answer(inputs, PAGE.figure(name).unwrap())
}

fn figures<const N: usize>(inputs: &Inputs, names: [&str; N]) -> [f64; N] {
    names.map(|name| answer(inputs, name).value().unwrap())
}

fn notices(keys: &str) -> String {
    whole_report(&link(keys)).notices.into_iter().map(|notice| notice.text).collect()
}

fn slow_report(inputs: &Inputs) -> Report {
    slow(&PAGE, inputs)
}

/// One of the engine's cases as link keys.
fn case_keys(input: &Json) -> String {
    let text = |value: &Json| match value {
        Json::Array(items) => items.iter().filter_map(Json::as_str).collect::<Vec<_>>().join(","),
        Json::String(word) => word.replace('_', "-"),
        other => other.to_string(),
    };
    let mut keys = format!("difficulty={}&distance={}", input["difficulty"], input["distance"]);
    for owner in ["attacker", "defender", "weapon", "ammo"] {
        let mut switched_on = Vec::new();
        for (name, value) in input[owner].as_object().into_iter().flatten() {
            let key = match name.as_str() {
                "in_party" => "party",
                "strength" => "str",
                "intelligence" => "int",
                "worn_armor" => "armor",
                "armor_immunities" => "armor_immune",
                "creature_immunities" => "immune",
                "creature_vulnerabilities" => "vulnerable",
                "damage_type" => "type",
                "natural_damage" => continue,
                "powers" => {
                    let powers = text(value);
                    switched_on.extend(powers.contains("no_damage").then(|| "no-damage".to_owned()));
                    keys += &format!("&{owner}.effects={}", powers.replace("no_damage", ""));
                    continue;
                }
                flag if value.is_boolean() && flag != "cannot_die" => {
                    switched_on.extend((value == true).then(|| flag.replace('_', "-")));
                    continue;
                }
                same => same,
            };
            keys += &format!("&{owner}.{key}={}", text(value));
        }
        let list = if matches!(owner, "weapon" | "ammo") { "flags" } else { "status" };
        keys += &format!("&{owner}.{list}={}", switched_on.join(","));
    }
    keys
}

#[test]
fn every_engine_case_gives_its_figures_as_a_link() {
    let file: Json = serde_json::from_str(include_str!("../../../formulas/tests/data/ultima/exult.json")).unwrap();
    let fraction = |value: &Json| {
        let (above, below) = value.as_str()?.split_once('/')?;
        Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?)
    };
    for case in file["cases"].as_array().unwrap() {
        let expected = &case["expected"];
        let mean = fraction(&expected["mean_damage_given_hit"]);
        let wanted = [
            ("hit_chance", fraction(&expected["hit_chance"])),
            ("hit_mean", mean),
            ("hit_zero_chance", mean.map(|_| fraction(&expected["damage_given_hit"]["0"]).unwrap_or(0.0))),
            ("hit_kill_chance", fraction(&expected["state_after_hit"]["dead"])),
        ];
        let rule_sets =
            if case["post_rules_give_same_hit_and_damage"] == true { &["exult", "post"][..] } else { &["exult"] };
        for rules in rule_sets {
            let inputs = inputs(&format!("rules={rules}&{}", case_keys(&case["input"])));
            for (name, value) in wanted {
                let shown = answer(&inputs, name).value();
                let agrees = shown.zip(value).map_or(shown == value, |(shown, value)| (shown - value).abs() < 1e-12);
                assert!(agrees, "case {} under {rules}: {name} is {shown:?}, not {value:?}", case["id"]);
            }
        }
    }
}

#[test]
fn pickers_fill_fields_and_typed_values_win() {
    let picked = "attacker=iolo&weapon=bow&distance=20&defender=gilberto";
    assert_eq!(figures(&inputs(picked), ["hit_chance", "hit_max", "farthest"]), [11.0 / 30.0, 6.0 + 8.0 + 1.0, 20.0]);
    assert_eq!(
        figures(&inputs(&format!("{picked}&weapon.damage=2&ammo=magic-arrow")), ["hit_chance", "hit_max"]),
        [1.0, 12.0]
    );
}

#[test]
fn a_new_weapon_drops_the_old_ones_ammunition() {
    let inputs = after("#/ultima/attack?attacker=iolo&weapon=bow&ammo=magic-arrow", "weapon=sword").inputs();
    assert_eq!(figures(&inputs, ["hit_chance", "hit_max"]), [25.0 / 30.0, 12.0]);
}

#[test]
fn armor_is_totalled_over_every_slot() {
    let worn = "defender.armor.head=magic-helm&defender.armor.back=buckler&defender.armor.left_ring=ring-of-protection\
                &defender.armor.right_ring=ring-of-protection&defender.armor.extra=3";
    assert_eq!(inputs(worn).row(&DEFENDER).get(&ARMOR), 5 + 1 + 2 + 2 + 3);
    assert!(notices(&format!("{worn}&defender.armor=4")).contains("add up to 13"));
}

#[test]
fn swapping_sides_turns_the_fight_round_and_twice_restores_it() {
    let swap = |keys: &str| Link::of(&PAGE, inputs(keys).with_all(&swap_sides(&inputs(keys)))).to_string();
    let keys_of = |address: String| address.split_once('?').unwrap().1.to_owned();
    let typed = format!("{BASE}&difficulty=1&defender.weapon=halberd&attacker.armor=2&attacker.status=might");
    let swapped = inputs(&keys_of(swap(&typed)));
    assert_eq!(
        figures(&swapped, ["hit_chance", "hit_max"]),
        [(16.0 + 12.0 - 28.0 + 2.0) / 30.0, 6.0 + 10.0 + 1.0 - 1.0]
    );
    for keys in PAGE.examples.iter().map(|example| example.keys).chain([typed.as_str()]) {
        assert_eq!(swap(&keys_of(swap(keys))), link(keys).to_string());
    }
}

#[test]
fn the_seven_difficulties_stand_side_by_side() {
    let opened = open("attack", BASE);
    let faces = |row| (opened.cell("difficulties", row, "Hit chance").value.unwrap() * 30.0).round();
    assert_eq!(["−3", "−2", "−1", "0", "+1", "+2", "+3"].map(faces), [24.0, 22.0, 20.0, 18.0, 16.0, 14.0, 12.0]);
    assert!(opened.cell("difficulties", "0", "Difficulty").current);
}

#[test]
fn a_row_opens_the_attack_that_it_was_worked_out_for() {
    let opened = open("attack", "attacker=iolo&weapon=magic-bow&ammo=magic-arrow&defender=cyclops");
    assert_eq!(opened.cell("weapons", "Magic bow", "Damage an attack").value, Some(opened.figure("attack_mean")));
    for table in ["weapons", "points"].map(|section| opened.table(section)) {
        for row in
            (0..table.rows.len()).step_by(table.rows.len() / 5).filter(|&row| table.rows[row][0].action.is_some())
        {
            let promised = table.cell(row, "Damage an attack").unwrap().value;
            assert_eq!(Some(opened.choosing(&table.rows[row][0]).figure("attack_mean")), promised);
        }
    }
}

#[test]
fn a_named_foe_has_the_hide_of_its_type_and_wears_its_armor() {
    for harpie in ["stone-harpie", "stone-harpie-type"] {
        assert_eq!(
            open("attack", &format!("attacker=avatar&weapon=death-scythe&defender={harpie}")).figure("hit_max"),
            0.0
        );
    }
    assert_eq!(inputs("defender=hook").row(&DEFENDER).get(&ARMOR), 4);
}

#[test]
fn an_unconscious_defender_is_down_and_a_kill_waits_for_their_health() {
    let keys = format!("{BASE}&defender.status=unconscious");
    let opened = open("attack", &keys);
    assert_eq!((opened.figure("attacks_to_fall"), opened.needs()), (0.0, vec!["defender.health".to_owned()]));
    assert!(open("attack", &format!("{keys}&defender.health=-2")).figure("attacks_mean") > 1.0);
}

#[test]
fn both_rule_sets_are_shown_where_they_part() {
    let keys = format!("{BASE}&defender.status=asleep&defender.immune=normal");
    let opened = open("attack", &keys);
    let damage = |rules| opened.cell("rules", rules, "Damage a hit").value;
    assert_eq!(["Current Exult", "Exult as described in 2009"].map(damage), [Some(0.0), Some(3.5)]);
    assert!(notices(&keys).contains("average damage of a hit 3.5"));
    assert!(notices(&format!("{BASE}&distance=9")).contains("chance to hit 60%"));
    assert!(notices("rules=post").contains("corrected rule"));
}

#[test]
fn a_combat_above_the_cap_is_illegal_and_an_effect_says_how_long_it_lasts() {
    assert!(!open("attack", "attacker.combat=40&defender.combat=30").is_legal());
    assert!(notices("weapon=blowgun").contains("Sleep lasts 7.5–10 seconds"));
}

#[test]
fn conflicting_sources_are_noted() {
    assert!(notices("weapon=juggernaut-hammer").contains("never misses"));
    assert!(notices("defender=hook").contains("26 or 28"));
}

#[test]
fn the_ends_of_every_range_give_a_whole_report() {
    for field in PAGE.asked_fields() {
        for end in field.range().into_iter().flat_map(|range| [range.min, range.max]) {
            let inputs = inputs(BASE).with(field, end);
            let (quick, slow) = (PAGE.quick_report(&inputs), slow_report(&inputs));
            assert!(!quick.sentence.is_empty(), "{}={end}", field.key);
            assert_sound(&Link::of(&PAGE, inputs), &quick.followed_by(slow));
        }
    }
}

/// What picking the first thing that the files offer for a field sets.
fn pick(key: &str, inputs: &Inputs) -> Changes {
    let field = PAGE.field(key).unwrap();
    [vec![field.cleared()], restored(REMEMBERED).unwrap().choices(field, inputs).remove(0).sets].concat()
}

#[test]
fn remembered_files_of_version_1_load_and_save_unchanged() {
    let files = restored(REMEMBERED).unwrap();
    assert_eq!(files.summary(), "Loaded: 1 weapon, 1 ammunition type, 1 armor piece, 1 creature, 4 names.");
    assert_eq!(files.to_text(), REMEMBERED);
}

#[test]
fn damaged_or_newer_remembered_files_are_not_read() {
    for text in [&REMEMBERED.replace("files 1", "files 2"), &REMEMBERED[..40], &REMEMBERED.replace("ff", "é"), ""] {
        assert!(restored(text).is_none());
    }
}

#[test]
fn a_pick_from_the_files_puts_its_numbers_in_the_link() {
    let [troll, sword] = ["defender", "weapon"].map(|key| pick(key, &Inputs::default()));
    let picked = edited("attacker=avatar&weapon=bow&defender=hook&defender.armor=9", &[troll, sword].concat());

    let shared = parse(&Link::of(&PAGE, picked).to_string()).build(0);
    assert_eq!(figures(&shared, ["hit_chance", "hit_max"]), [19.0 / 30.0, 6.0 + 7.0 - 1.0]);
    assert!(PAGE.quick_report(&shared).sentence.starts_with("Avatar with Magic sword hits Troll"));
    assert_eq!(shared.row(&DEFENDER).ids(&VULNERABLE), ["fire"]);
}

#[test]
fn armor_from_the_files_adds_its_protection_and_immunity() {
    let before = "defender.armor.extra=2&defender.armor_immune=sonic";
    let worn = edited(before, &pick("defender.armor.own", &inputs(before)));
    assert_eq!(worn.row(&DEFENDER).get(&ARMOR), 7);
    assert_eq!(worn.row(&DEFENDER).ids(&ARMOR_IMMUNE), ["fire", "sonic"]);
}

#[test]
fn a_refused_file_is_named_with_its_cause() {
    let mut files = restored(REMEMBERED).unwrap();
    let refusal = files.load("armor.dat", &[2, 0, 0]).unwrap_err();
    assert_eq!(refusal, "“armor.dat” is cut short, or is another kind of file: it needs 21 bytes and has 3.");
    assert_eq!(files.to_text(), REMEMBERED);
}

#[test]
fn a_rule_set_that_changes_only_the_kill_odds_is_still_mentioned() {
    let (exult, post) = (inputs(BASE), inputs(&format!("{BASE}&rules=post")));
    let theirs = slow_report(&post).answer("attacks_mean");
    assert_ne!(theirs, slow_report(&exult).answer("attacks_mean"));
    let said = format!("average attacks to kill {}.", theirs.text(endroll_model::figure::Unit::Number));
    assert!(slow_report(&exult).notices.iter().any(|notice| notice.text.ends_with(&said)));
}

#[test]
fn swapping_sides_swaps_them_in_every_compared_build() {
    let mut link = parse("#/ultima/attack?attacker.str=18&weapon.damage=6&b.weapon.damage=12");
    let before = link.clone();
    link.edit_each(swap_sides);
    assert!(link.to_string().ends_with("&b.defender.weapon.damage=12"), "{link}");
    link.edit_each(swap_sides);
    assert_eq!(link, before);
}
