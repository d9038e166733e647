//! Who dealt each point of damage, and who took it.

use endroll_formulas::gemstone::log::*;

use super::{MISS, SPELL, SWING, WARDED, linked, log};

const LANDS: &str = "[SMR result: 150 (Open d100: 60)]";
const FAILS: &str = "[SMR result: 50 (Open d100: 60)]";

/// Dealt, taken, others' and unclear. Each case must hold alone, after any miss at the player, and on one line.
#[track_caller]
fn damage_is(text: &str, expected: [i64; 4]) {
    for before in [
        String::new(),
        format!("A kobold swings a stick at you!\n{MISS}\nA clean miss.\n"),
        format!("A kobold gestures at you!\n{WARDED}\nWarded off!\n"),
        format!("A kobold charges at you!\n{FAILS}\n"),
        "A kobold swings a stick at you!\nYou evade the attack!\n".to_owned(),
    ] {
        assert_eq!(damage(&format!("{before}{text}")), expected, "{before}{text}");
    }
    assert_eq!(damage(&text.replace('\n', " ")), expected, "on one line: {text}");
}

fn damage(text: &str) -> [i64; 4] {
    let hunt = log(text).hunt();
    [Party::You, Party::AtYou, Party::Others, Party::Unknown].map(|party| hunt.side(party).damage)
}

fn points(amount: i32) -> String {
    format!("\n   ... {amount} points of damage!\n")
}

fn your_hit() -> String {
    format!("You swing a mace at a cave troll!\n{SWING}\n... and hit for 100 points of damage!\n")
}

fn its_hit() -> String {
    format!(
        "A cave troll swings a club at you!\n{SWING}\n... and hits for 100 points of damage!\nBruise to your arm.\n"
    )
}

#[test]
fn a_flare_belongs_to_whoever_owns_the_gear() {
    let (yours, its, five) = (your_hit(), its_hit(), points(5));
    let riposte = format!("A cave troll's shadow reaches toward you!\n{WARDED}\nWarded off!");
    damage_is(
        &format!("{yours}{riposte}\n ** Frost runs down your mace and leaps to a cave troll! **{five}"),
        [105, 0, 0, 0],
    );
    damage_is(
        &format!("{its}You are stunned!\nYou reel.\n ** The cave troll's club spits fire! **{five}"),
        [0, 105, 0, 0],
    );
    damage_is(
        &format!("{its} ** Runes wake on your hauberk, and you tingle as barbs fly at a cave troll! **{five}"),
        [5, 100, 0, 0],
    );
    damage_is(&format!("{yours} ** The cave troll's hide crackles! **{five}"), [100, 5, 0, 0]);
}

#[test]
fn a_flare_with_no_owner_is_part_of_the_attack_that_landed() {
    let flare = format!(" ** Wings spread, a misty war griffin dives! **{}", points(5));
    damage_is(&format!("{}{flare}", your_hit()), [105, 0, 0, 0]);
    damage_is(&format!("{}{flare}", its_hit()), [0, 105, 0, 0]);
    damage_is(&flare, [0, 0, 0, 5]);
}

#[test]
fn a_flare_may_come_before_its_blow() {
    let shot = |who: &str, whose: &str, verb: &str| {
        format!(
            "{who} an arrow at a cave troll!\n ** {whose} bow drinks the magic around the troll! **\n{LANDS}{}{SWING}
             ... and {verb} for 100 points of damage!\n",
            points(5)
        )
    };
    damage_is(&(shot("Ayla fires", "Ayla's", "hits") + &shot("You fire", "Your", "hit")), [105, 0, 105, 0]);
}

#[test]
fn an_attack_that_missed_owns_no_later_damage() {
    damage_is(&points(5), [0, 0, 0, 5]);
    damage_is(&format!("Brambles wind about a cave troll.{}", points(5)), [0, 0, 0, 5]);
    let backfire = "A cave troll tries to shove you into the fire, but you step aside, and the troll falls in instead!";
    damage_is(&format!("{}{backfire}{}", its_hit(), points(5)), [0, 100, 0, 5]);
}

#[test]
fn damage_goes_to_whoever_is_named_as_struck() {
    let (yours, its, five) = (your_hit(), its_hit(), points(5));
    damage_is(&format!("{yours}You are scalded by the spray!{five}"), [100, 5, 0, 0]);
    damage_is(&format!("{yours}Acid spurts from the troll onto your face!{five}"), [100, 5, 0, 0]);
    damage_is(&format!("{yours}The troll's eye bursts, spraying you with gore!{five}"), [105, 0, 0, 0]);
    damage_is(&format!("{its}Thorns from your barrier rake the troll!{five}"), [5, 100, 0, 0]);
    damage_is(&format!("{its}The troll is scorched for 5 points of damage!"), [0, 100, 0, 5]);
    damage_is("Poison burns through your veins for 5 points of damage!", [0, 5, 0, 0]);
    damage_is(&format!("The ceiling gives way!{five}Heavy blow to your left shoulder!"), [0, 5, 0, 0]);
}

#[test]
fn what_either_side_may_have_taken_is_unclear() {
    damage_is(&format!("{}The troll twists!{}", its_hit(), points(5)), [0, 100, 0, 5]);
    assert_eq!(damage(&format!("{SWING}\n... and hits for 5 points of damage!")), [0, 0, 0, 5]);
}

#[test]
fn a_maneuver_or_a_spell_owns_all_that_it_does() {
    let five = points(5);
    let cut = format!(
        "You dart in to cut a cave troll!\n{LANDS}\nYour size helps!{five}Blood runs from the troll's leg!{five}"
    );
    damage_is(&cut, [10, 0, 0, 0]);
    let spell =
        format!("You wave your wand at a cave troll.\n{SPELL}{five}The power around you swells the blast!{five}");
    damage_is(&spell, [10, 0, 0, 0]);
    damage_is(&format!("A cave troll charges at you!\n{LANDS}\nIt bowls you over!{five}Ouch.{five}"), [0, 10, 0, 0]);
    damage_is(&format!("You breathe a green fog toward a cave troll.  The troll retches!{five}"), [5, 0, 0, 0]);
}

#[test]
fn a_critical_changes_no_owner() {
    for critical in [
        "Arm torn off at the elbow!",
        "Leg bursts, leaving behind a stump!",
        "Shock makes the heart fail to make a beat!",
    ] {
        damage_is(&format!("{}{critical}{}", its_hit(), points(5)), [0, 105, 0, 0]);
        damage_is(&format!("{}{critical}{}", your_hit(), points(5)), [105, 0, 0, 0]);
    }
    damage_is(&format!("{}The troll winces at the cold blast!{}", your_hit(), points(5)), [105, 0, 0, 0]);
}

#[test]
fn a_roundtime_shows_that_an_attack_with_no_announcement_was_the_players() {
    let spell = format!("A hammer rings on a far anvil.\n{SPELL}\n... and hits for 40 points of damage!{}", points(5));
    damage_is(&format!("{spell}Cast Roundtime 3 Seconds."), [45, 0, 0, 0]);
    damage_is(&spell, [0, 0, 0, 45]);
    let thorns = format!("Thorns rise beneath a cave troll!\n{LANDS}{}", points(5));
    damage_is(&format!("{thorns}Roundtime: 3 sec."), [5, 0, 0, 0]);
    damage_is(&format!("{thorns}You kneel.\nRoundtime: 3 sec."), [0, 0, 0, 5]);
    damage_is(&format!("The ground heaves!\n{LANDS}{}Roundtime: 9 sec.", points(5)), [0, 0, 0, 5]);
    let hunt = log(&format!("{spell}Cast Roundtime 3 Seconds.")).hunt();
    assert_eq!((hunt.side(Party::You).rolls, hunt.totals.seconds), (1, 3));
}

#[test]
fn a_partners_or_a_companions_damage_is_not_the_players() {
    let (yours, five) = (your_hit(), points(5));
    damage_is(&format!("{yours}A lean jackal darts in and bites down on a cave troll!{five}"), [100, 0, 5, 0]);
    damage_is(&format!("{yours}{} barrels into a cave troll!{five}", linked(9, "snark")), [100, 0, 5, 0]);
    damage_is(&format!("{yours}Ayla gestures at a cave troll.\nSmoke rolls in.\n{LANDS}{five}"), [100, 0, 5, 0]);
    damage_is(&format!("{yours}Roundtime: 3 sec.\nThe troll smolders.{five}"), [100, 0, 0, 5]);
}

#[test]
fn a_prompt_ends_an_action_and_a_quote_mark_does_not() {
    let text = |prompt: &str| format!("{}{prompt}\nThe troll smolders.{}", your_hit(), points(5));
    for prompt in [">", "HR>", "[hunter]>stance", "<prompt time=\"1\">&gt;</prompt>"] {
        assert_eq!(damage(&text(prompt)), [100, 0, 0, 5], "{prompt}");
    }
    let quoted = |text: String| text.lines().map(|line| format!("> {line}\n")).collect::<String>();
    assert_eq!((damage(&quoted(text(""))), damage(&quoted(text(">")))), ([105, 0, 0, 0], [100, 0, 0, 5]));
}

#[test]
fn nothing_that_people_say_counts() {
    damage_is("Ayla says, \"Look! You are hit for 50 points of damage!\"", [0; 4]);
}
