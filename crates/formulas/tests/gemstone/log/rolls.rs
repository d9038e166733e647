//! The rolls: their numbers, and the attack that each belongs to.

use std::collections::HashMap;

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::*;

use super::{HUNT, MISS, SPELL, SWING, WARDED, log};

const JAB: &str = "UAF: 408 vs UDF: 357 = 1.142 * MM: 83 + d100: 22 = 116";
const OTHER_MISS: &str = "AS: +512 vs DS: +624 with AvD: +52 + d80 roll: +27 = -33";

type Row = HashMap<String, String>;

/// Each roll as "party, attack, weapon, target, tier, damage".
fn told(text: &str) -> Vec<String> {
    let tell = |Roll { exchange, damage, .. }: &Roll| {
        let damage = damage.map(|damage| damage.to_string());
        let (weapon, target) = (exchange.weapon.as_deref(), exchange.target.as_deref());
        let parts = [
            Some(exchange.party.id()),
            exchange.attack,
            weapon,
            target,
            exchange.tier.map(Named::id),
            damage.as_deref(),
        ];
        parts.map(|part| part.unwrap_or("-")).join(", ")
    };
    log(text).rolls.iter().map(tell).collect()
}

fn exchange_of(row: &Row) -> String {
    let [attack, defense, modifier, roll, result] = ["attack", "defense", "modifier", "roll", "result"].map(|column| {
        let signed = row["kind"] != "ucs" && row[column].parse::<i32>().unwrap() > 0;
        format!("{}{}", if signed { "+" } else { "" }, row[column])
    });
    let (die, verb, ratio) = (&row["die"], &row["attack_type"], &row["ratio_shown"]);
    let when =
        |column: &str, text: String| if ["", "0"].contains(&row[column].as_str()) { String::new() } else { text };
    let roll = match row["kind"].as_str() {
        "ucs" => {
            let capped = when("capped", " (capped)".into());
            when("attack_type", format!("You attempt to {verb} a kobold!\n"))
                + &when("tier", format!("You have {} positioning against a kobold.\n", row["tier"]))
                + &format!(
                    "UAF: {attack} vs UDF: {defense} = {ratio}{capped} * MM: {modifier} + d{die}: {roll} = {result}"
                )
        }
        "as_ds" => {
            when("attack_type", format!("You {verb} at a kobold!\n"))
                + &format!("AS: {attack} vs DS: {defense} with AvD: {modifier} + d{die} roll: {roll} = {result}")
        }
        _ => {
            let extra = match row["extra"].parse::<i32>() {
                Ok(8) => " + Bonus: +8".into(),
                Ok(extra) => format!(" - {:+}", -extra),
                Err(_) => String::new(),
            };
            format!("CS: {attack} - TD: {defense} + CvA: {modifier} + d{die}: {roll}{extra} == {result}")
        }
    };
    format!(
        "{roll}\n{}Roundtime: 3 sec.\n",
        when("damage", format!("... and hit for {} points of damage!\n", row["damage"]))
    )
}

#[test]
fn every_published_roll_is_read_and_only_the_known_misfit_is_a_mismatch() {
    let mut table = csv::Reader::from_reader(include_str!("../../data/gemstone/rolls.csv").as_bytes());
    let rows: Vec<Row> = table.deserialize().map(Result::unwrap).collect();
    let log = log(&rows.iter().map(exchange_of).collect::<String>());
    assert_eq!((log.rolls.len(), log.mismatched(), log.unreadable.len()), (284, 1, 0));
    for (Roll { numbers, exchange, damage, .. }, row) in log.rolls.iter().zip(&rows) {
        let printed = ["attack", "defense", "modifier", "die", "roll", "extra", "result"];
        let read = [
            numbers.attack,
            numbers.defense,
            numbers.modifier,
            numbers.die,
            numbers.roll,
            numbers.extra,
            numbers.endroll,
        ];
        assert_eq!(read, printed.map(|column| row[column].parse().unwrap_or(0)), "{row:?}");
        assert_eq!(*damage, row["damage"].parse().ok(), "{row:?}");
        assert_eq!(exchange.attack.unwrap_or(""), row["attack_type"], "{row:?}");
        assert_eq!(exchange.tier.map_or("", Named::id), row["tier"], "{row:?}");
        let expected = if row["matches_formula"] == "1" { Check::Fits } else { Check::WrongEndroll { expected: -117 } };
        assert_eq!(numbers.check(), expected, "{row:?}");
    }
}

#[test]
fn a_hunt_is_told_roll_by_roll() {
    let expected = [
        "you, jab, -, cave troll, decent, 2",
        "at-you, swing, cudgel, you, -, 19",
        "you, punch, -, cave troll, excellent, 117",
        "others, kick, -, kobold, -, -",
        "you, swing, steel broadsword, n'ecare, -, 1",
        "you, throw, javelin, kobold, -, -",
        "you, gesture, -, kobold, -, 40",
        "at-you, -, -, you, -, -",
        "at-you, bite, -, you, -, -",
    ];
    assert_eq!(told(HUNT), expected);
    assert_eq!(log(HUNT).rolls.iter().map(|roll| roll.line).collect::<Vec<_>>(), [6, 13, 20, 26, 30, 37, 42, 48, 52]);
}

#[test]
fn a_roll_displays_as_the_game_printed_it() {
    let true_strike = "AS: +512 vs DS: +624 with AvD: +52 + 20 + d80 roll: +27 = -13";
    let capped = "UAF: 583 vs UDF: 286 = 2.000 (capped) * MM: 124 + d100: 57 = 305";
    for line in [JAB, SWING, WARDED, true_strike, capped] {
        let numbers = log(line).rolls[0].numbers;
        assert_eq!((numbers.to_string().as_str(), numbers.check()), (line, Check::Fits));
    }
}

#[test]
fn either_reading_of_the_ratio_fits() {
    let check = |ratio, endroll| {
        log(&format!("UAF: 38 vs UDF: 24 = {ratio} * MM: 96 + d100: 10 = {endroll}")).rolls[0].numbers.check()
    };
    assert_eq!(check("1.583", 162), Check::Fits);
    assert_eq!(check("1.583", 161), Check::FitsPrintedRatio);
    assert_eq!(check("1.583", 160), Check::WrongEndroll { expected: 162 });
    assert!(matches!(check("1.853", 162), Check::WrongRatio { expected } if expected.thousandths() == 1583));
}

#[test]
fn a_udf_below_1_is_judged_by_the_printed_ratio() {
    let log = log(
        "UAF: 38 vs UDF: 0 = 2.000 (capped) * MM: 96 + d100: 10 = 202 UAF: 38 vs UDF: -76 = -0.500 * MM: 96 + d100: 10 = -38",
    );
    assert_eq!(log.rolls.iter().map(|roll| roll.numbers.check()).collect::<Vec<_>>(), [Check::FitsPrintedRatio; 2]);
}

#[test]
fn a_bare_roll_belongs_to_nobody_until_its_damage_says() {
    assert_eq!(told(SWING), ["unknown, -, -, -, -, -"]);
    assert_eq!(told(&format!("{SWING} ... and hit for 20 points of damage!")), ["you, -, -, -, -, 20"]);
    assert_eq!(told(&format!("{SWING} ... and hits for 20 points of damage!")), ["unknown, -, -, -, -, 20"]);
    assert_eq!(told(&format!("{JAB} ... and hit for 2 points of damage!")), ["unknown, -, -, -, -, 2"]);
}

#[test]
fn a_further_strike_keeps_the_attacker_and_the_target_but_may_be_the_other_hands() {
    let text = format!("You swing a mace at a kobold! {SWING} It reels! {MISS} Roundtime: 5 sec. {OTHER_MISS}");
    assert_eq!(
        told(&text),
        ["you, swing, mace, kobold, -, -", "you, swing, -, kobold, -, -", "unknown, -, -, -, -, -"]
    );
}

#[test]
fn an_unannounced_miss_with_the_players_own_as_is_the_players() {
    let parties = |text: String| log(&text).rolls.iter().map(|roll| roll.exchange.party.id()).collect::<Vec<_>>();
    let opening = format!("You swing a mace at an orc! {MISS} Roundtime: 5 sec.");
    let maneuver = format!("{opening} An orc claws at you! {OTHER_MISS} You bring your mace around! {MISS}");
    assert_eq!(parties(maneuver), ["you", "at-you", "you"]);
    let flare = format!("{opening} You swing a mace at an orc! The mace glows. {WARDED} Warded off! {MISS}");
    assert_eq!(parties(flare), ["you"; 3]);
    let same_as = format!("{opening} An orc claws at you! {MISS} {MISS}");
    assert_eq!(parties(same_as), ["you", "at-you", "at-you"]);
}

#[test]
fn an_attack_that_got_no_roll_lends_nothing_to_the_next() {
    let evaded =
        "You attempt to jab a kobold! You have good positioning against a kobold. It evades! Roundtime: 2 sec.";
    assert_eq!(told(&format!("{evaded} Ayla attempts to punch an orc! {JAB}")), ["others, punch, -, orc, -, -"]);
    assert_eq!(told(&format!("{evaded} {JAB}")), ["unknown, -, -, -, -, -"]);
    let dodged =
        "An orc swings a mace at you! You dodge! With a roar, you drive your blade toward the orc in a wide arc!";
    assert_eq!(told(&format!("{dodged} {SWING}")), ["you, -, -, orc, -, -"]);
}

#[test]
fn announcements_of_other_shapes_are_understood() {
    for (before, roll, expected) in [
        ("You take aim and fire an ash arrow at the orc!", SWING, "you, fire, ash arrow, orc, -, -"),
        ("You thrust with a lance at Ayla!", SWING, "you, thrust, lance, Ayla, -, -"),
        ("Snarling, an orc slashes at you with a talon!", SWING, "at-you, slash, -, you, -, -"),
        ("An orc swings a mace at you! You glance at an orc.", SWING, "at-you, swing, mace, you, -, -"),
        ("You swing a mace at an orc! An orc growls at you!", SWING, "you, swing, mace, orc, -, -"),
        ("You gesture at an orc. You hurl a stream of fire at an orc!", SWING, "you, hurl, stream of fire, orc, -, -"),
        ("A boar tries to gore you with its tusks!", SWING, "at-you, -, -, you, -, -"),
        ("You hum at an orc. It blinks. It frowns. Mar 1:", WARDED, "you, -, -, orc, -, -"),
        ("You gesture.", WARDED, "you, gesture, -, -, -, -"),
        ("Ayla channels at an orc.", WARDED, "others, channel, -, orc, -, -"),
        ("You direct your song at an orc. The orc reels!", WARDED, "you, -, -, orc, -, -"),
        ("You have good positioning against an orc.", JAB, "you, -, -, orc, good, -"),
    ] {
        assert_eq!(told(&format!("{before}\n{roll}")), [expected], "{before}");
    }
}

#[test]
fn techniques_curses_and_long_names_are_understood() {
    for (before, roll, expected) in [
        ("A troll raises a foot and tries to stomp on you!", SWING, "at-you, stomp, -, you, -, -"),
        ("A troll barrels into you!", SWING, "at-you, -, -, you, -, -"),
        ("Grimly, you heave your maul up to batter a kobold!", SWING, "you, -, -, kobold, -, -"),
        ("Grimly, you heave your maul up to batter a snark!", SWING, "you, -, -, snark, -, -"),
        ("Your blade darts at a kobold in a blur!", SWING, "you, -, -, kobold, -, -"),
        ("Fixing a cave troll with your stare, you lay a hex upon him.", WARDED, "you, -, -, cave troll, -, -"),
        ("Fixing a snark with your stare, you lay a hex upon it.", WARDED, "you, -, -, snark, -, -"),
        ("You gesture. A snark is swept by dark waves.", WARDED, "you, gesture, -, snark, -, -"),
        (
            "You swing a red and gold mace at a tan and gray snark!",
            SWING,
            "you, swing, red and gold mace, tan and gray snark, -, -",
        ),
        ("You swing a mace at a kobold and nearly trip!", SWING, "you, swing, mace, kobold, -, -"),
    ] {
        assert_eq!(told(&format!("{before}\n{roll}")), [expected], "{before}");
    }
}

#[test]
fn an_evade_a_block_or_a_parry_closes_its_announcement() {
    for stop in
        ["You barely evade the attack!", "You block the blow with your shield!", "Somehow, you parry the attack!"]
    {
        let text = format!("An orc claws at you! {stop} Whirling, you turn your blades and cut again! {MISS}");
        assert_eq!(told(&text), ["you, -, -, -, -, -"], "{stop}");
    }
    let text = format!("An orc claws at you! {SWING} ... and hit for 9 points of damage!");
    assert_eq!(told(&text), ["you, -, -, -, -, 9"]);
}

#[test]
fn a_spell_keeps_its_caster_and_gives_each_victim_its_damage() {
    let text = format!(
        "You gesture at a kobold. {SPELL} ... and hits for 16 points of damage!
         A war griffin shifts uneasily. {SPELL} It writhes! ... 20 points of damage! ... 1 point of damage!
         Thorns rise beneath a snark! {SPELL} Sound waves batter it for 7 damage! Cast Roundtime 3 Seconds."
    );
    let expected =
        ["you, gesture, -, kobold, -, 16", "you, gesture, -, war griffin, -, 21", "you, gesture, -, snark, -, 7"];
    assert_eq!(told(&text), expected);
}

#[test]
fn a_creature_is_known_behind_its_adjectives() {
    let called = |name| creature_called(name).map(|creature| creature.name);
    let names = ["grizzled krag yeti", "big ugly kobold", "hobkobold"];
    assert_eq!(names.map(called), [Some("krag yeti"), Some("big ugly kobold"), None]);
}

#[test]
fn a_broken_roll_is_listed_with_its_line_and_what_it_lacks() {
    for (line, expected) in [
        ("UAF: 418 vs UDF: 246 = 1.699 * MM: + d100: 20 = 171", "a number"),
        ("UAF: ??? vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171", "a number"),
        ("UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 17l", "a whole number"),
        ("UAF: 418 vs", "UDF"),
        ("AS: +180 vs DS: +54 with AvD: +32 + d0 roll: +12 = +170", "+ d100"),
        ("AS: +99999999999999999999 vs DS: +54 with AvD: +32 + d100 roll: +12 = +170", "a number"),
        ("DS: +54 with AvD: +32 + d100 roll: +12 = +170", "the start of the roll"),
        ("CS: +409 - TD: +392 + CvA: 0 + d100: +5", "="),
    ] {
        let log = log(&format!("{JAB}\n\n  {line}\n  {line}\n{WARDED}"));
        let listed: Vec<_> =
            log.unreadable.iter().map(|broken| (broken.line, &*broken.text, broken.expected)).collect();
        assert_eq!((log.rolls.len(), listed), (2, vec![(3, line, expected), (4, line, expected)]));
    }
}

#[test]
fn a_roll_cut_off_before_its_result_does_not_borrow_one_from_the_next_line() {
    let log = log("12:00:01 UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 =\n12:00:02 You rest.");
    assert_eq!((log.rolls.len(), log.unreadable.len()), (0, 1));
}

#[test]
fn a_broken_roll_keeps_its_prose_to_itself() {
    let text = format!("{SWING} You swing a mace at an orc! AS: +1 vs DS: ... and hit for 9 points of damage! {SWING}");
    assert_eq!(told(&text), ["unknown, -, -, -, -, -"; 2]);
}

#[test]
fn chat_and_other_kinds_of_roll_are_not_listed() {
    let text =
        "Ayla says, \"My AS: 400 is low.\"\n[SMR result: 179 (Open d100: 193)]\nAs 5 orcs arrive, 1d100: 30 == 30";
    assert_eq!((log(text).rolls, log(text).unreadable), (vec![], vec![]));
}

#[test]
fn an_unclosed_bracket_swallows_nothing() {
    assert_eq!(log(&format!("Ayla says <grin\n{JAB}\n<a href=\"x\n{SWING}\n\">")).rolls.len(), 2);
}

#[test]
fn an_archive_rich_text_or_a_log_over_the_limit_is_refused() {
    assert_eq!(read(r"{\rtf1\ansi You rest.\par}"), Err(ReadError::RichText));
    assert_eq!(read(&String::from_utf8_lossy(b"\x1f\x8b\x08")), Err(ReadError::Compressed));
    assert_eq!(read(&" ".repeat(MAX_BYTES + 1)), Err(ReadError::TooLarge));
}

#[test]
fn the_summary_gives_mm_by_attack_and_udf_by_target() {
    let text = format!(
        "{HUNT}You attempt to jab a cave troll! UAF: 408 vs UDF: 357 = 1.142 * MM: 78 + d100: 92 = 181
         ... and hit for 10 points of damage!"
    );
    let log = log(&text);
    let summary = log.summary(Some(Party::You));
    let ends = |spread: Spread| (spread.min, spread.max, spread.mean().unwrap());
    let (jabs, troll) = (&summary.by_attack[0], &summary.by_target[0]);
    assert_eq!(log.rolls[jabs.first].exchange.attack, Some("jab"));
    assert_eq!((ends(jabs.modifier), ends(jabs.totals.damage)), ((78, 83, 80.5), (2, 10, 6.0)));
    assert_eq!(log.rolls[troll.first].exchange.target.as_deref(), Some("cave troll"));
    assert_eq!(ends(troll.defense), (283, 357, 997.0 / 3.0));
    assert_eq!([&summary.by_kind, &summary.by_attack, &summary.by_target].map(Vec::len), [3, 5, 4]);
    assert_eq!((summary.totals.rolls, summary.totals.hits), (6, 5));
    assert!((summary.totals.expected_hits - (0.94 + 1.0 + 0.85 + 0.0 + 1.0 + 0.89)).abs() < 1e-12);
    assert_eq!(log.summary(Some(Party::AtYou)).totals.rolls, 2, "the misfit is left out");
    assert_eq!(log.summary(None).totals.rolls, 9);
}

#[test]
fn luck_weighs_each_roll_against_its_own_die() {
    let totals =
        log("CS: 0 - TD: 0 + CvA: 0 + d5: +5 == +5  CS: 0 - TD: 0 + CvA: 0 + d13: +9 == +9").summary(None).totals;
    // Fair dice give 3 + 7, with a variance of 2 + 14.
    assert_eq!((totals.fair_mean_roll(), totals.luck()), (Some(5.0), Some(1.0)));
    assert_eq!(Log::default().summary(None).totals.luck(), None);
}

#[test]
fn one_foe_has_one_name_however_the_game_shortens_it() {
    let text = format!(
        "You swing a mace at The Toll Keeper! {SWING} Roundtime: 5 sec. You lunge toward the Toll Keeper! {SWING}
         You swing a mace at a lame old snark! {SWING} Roundtime: 5 sec. You lunge toward the old snark! {SWING}
         You lunge toward the basalt grotesque! {SWING}"
    );
    let log = log(&text);
    let targets: Vec<_> = log.rolls.iter().map(|roll| roll.exchange.target.as_deref().unwrap()).collect();
    assert_eq!(targets, ["Toll Keeper", "Toll Keeper", "lame old snark", "lame old snark", "horned basalt grotesque"]);
}

#[test]
fn an_attack_that_is_turned_back_strikes_its_maker() {
    let text = format!(
        "A goblin throws a dart at you! You block the missile with your buckler!
         You tilt your buckler and deflect the attack straight back at the goblin! {SWING} ... and hits for 9 points of damage!"
    );
    assert_eq!(told(&text), ["others, -, -, goblin, -, 9"]);
    let at_you = log(&text).hunt().side(Party::AtYou);
    assert_eq!((at_you.damage, at_you.stopped[&Stop::Block]), (0, 1));
}

#[test]
fn a_roll_with_no_announcement_is_at_whoever_the_next_sentence_wounds() {
    let text = format!("A chill fog drifts by. {WARDED} Warded off! Frost forms on your legs, and melts.");
    assert_eq!(told(&text), ["at-you, -, -, you, -, -"]);
}
