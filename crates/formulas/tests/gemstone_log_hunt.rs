//! The hunt that a log tells, and the character that INFO and SKILLS do. The lines are ours, after the game's grammar.

use endroll_formulas::gemstone::log::*;
use endroll_formulas::gemstone::unarmed::Tier;

const SWING: &str = "AS: +180 vs DS: +54 with AvD: +32 + d100 roll: +12 = +170";

fn log(text: &str) -> Log {
    read(text.as_bytes()).unwrap()
}

/// A hit for 10 at a ratio of 1.
fn strike(verb: &str, tier: &str, mm: i32, then: &str) -> String {
    format!(
        "You attempt to {verb} a kobold!\nYou have {tier} positioning against a kobold.
         UAF: 200 vs UDF: 200 = 1.000 * MM: {mm} + d100: 50 = {}\n... and hit for 10 points of damage!
         {then}\nRoundtime: 3 sec.\n",
        mm + 50
    )
}

fn kills_after(ending: &str) -> usize {
    log(&format!("You swing a mace at a cave troll! {SWING} ... and hit for 9 points of damage! {ending}"))
        .hunt()
        .fights
        .kills
}

#[test]
fn a_kill_counts_once_and_only_where_the_log_names_the_dead() {
    for ending in [
        "The cave troll topples and dies.",
        "With a groan, the troll shudders, then goes still.",
        "The troll's eyes close as it draws a final breath.",
        "The troll is quite dead! ... 5 points of damage! The cave troll dies.",
        "Roundtime: 5 sec. The troll bleeds out and dies.",
        "The troll makes an odd exit. Roundtime: 5 sec. You search the cave troll.",
        &format!("The troll dies. You swing a mace at a cave troll! {SWING} You search the cave troll."),
    ] {
        assert_eq!(kills_after(ending), 1, "{ending}");
    }
    for ending in [
        "That arm is quite dead.",
        "The troll is still standing.",
        "The troll collapses, nursing its wounded foot.",
        "Roundtime: 5 sec. A cave troll crumbles to dust.",
        "Ayla says, \"That troll dies next.\"",
        "Roundtime: 5 sec. You also see a cave troll that appears dead.",
        "Roundtime: 5 sec. The kobold dies.",
        &format!("Roundtime: 5 sec. Ayla swings a mace at a cave troll! {SWING} The cave troll dies."),
    ] {
        assert_eq!(kills_after(ending), 0, "{ending}");
    }
}

#[test]
fn time_to_kill_is_the_real_roundtime_of_attacks_alone() {
    let text = [
        &strike("jab", "decent", 80, ""),
        "Roundtime changed to 1 second.\nYou attempt to jab a kobold! The kobold dodges the attack! Roundtime: 2 sec.",
        &strike("kick", "decent", 80, "The kobold dies."),
        "You skin the kobold. Roundtime: 9 sec. Roundtime changed to 8 seconds. You gesture. Cast Roundtime 3 Seconds.",
    ];
    let hunt = log(&text.join("\n")).hunt();
    assert_eq!((hunt.fights.seconds_per_kill(), hunt.by_foe["kobold"]), (Some(6.0), hunt.fights));
    assert_eq!(hunt.side(Party::You).stopped[&Stop::Evade], 1);
}

#[test]
fn damage_with_no_roll_goes_to_whoever_caused_it() {
    let text = format!(
        "You swing a mace at an orc! {SWING} ... and hit for 1 point of damage!
         ** Your mace flares with frost! ** ... 2 points of damage! Roundtime: 5 sec.
         An orc claws at you! {SWING} ... and hits for 100 points of damage!
         ** The orc's claws spark! ** ... 200 points of damage!
         ** Your armor flares with fire! ** ... 4 points of damage!
         An orc charges at you! [SMR result: 150 (Open d100: 60)] It bowls you over! ... 400 points of damage!
         You stand. You rest. You wait. The orc smolders. ... 8 points of damage!
         Ayla swings a mace at an orc! {SWING} ... and hits for 5000 points of damage!"
    );
    let hunt = log(&text).hunt();
    assert_eq!([Party::You, Party::AtYou, Party::Others].map(|party| hunt.side(party).damage), [15, 700, 5000]);
}

#[test]
fn each_way_to_stop_an_attack_is_told_apart() {
    for (line, stop) in [
        ("You avoid the attack with ease!", Some(Stop::Evade)),
        ("You deflect the missile with your buckler!", Some(Stop::Block)),
        ("Just in time, you fend off the blow with your staff!", Some(Stop::Parry)),
        ("The shell of ice around you deflects the attack!", Some(Stop::Barrier)),
        ("You try to dodge the attack!", None),
    ] {
        let stopped = log(&format!("An orc claws at you!\n{line}")).hunt().side(Party::AtYou).stopped;
        assert_eq!(stopped.into_keys().next(), stop, "{line}");
    }
}

#[test]
fn a_fumble_is_a_cast_but_not_a_roll() {
    let text = "You gesture at an orc.\nd100 == 1 FUMBLE!\nCast Roundtime 3 Seconds.\nAn orc gestures at you!\nd100 == 1 FUMBLE!";
    let hunt = log(text).hunt();
    let (yours, theirs) = (hunt.side(Party::You), hunt.side(Party::AtYou));
    assert_eq!((yours.fumbles, yours.rolls, theirs.fumbles, hunt.fights.seconds), (1, 0, 1, 3));
}

#[test]
fn maneuver_rolls_of_every_form_are_summed() {
    let text = "[SMR result: 179 (Open d100: 193)]\n[SSR result: 100 (Open d100: -20, Bonus: 10)]
                [MDR result: -5 (Open d100: 30, Penalty: 15)]\n[Roll result: 101 (open d100: 50) Bonus: 1]";
    let Maneuvers { successes, result, hidden, .. } = log(text).hunt().side(Party::Unknown).maneuvers;
    assert_eq!((result.count, successes, result.sum, hidden.sum), (4, 2, 375, -14 + 110 - 20 + 50));
}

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
    assert_eq!((log.hunt().tier_ups, log.hunt().fights.kills), (2, 2));
}

#[test]
fn the_interval_is_wilsons() {
    // Newcombe (1998), "Two-sided confidence intervals for the single proportion": 81 of 263.
    let mut rate = Rate::default();
    (rate.times, rate.chances) = (81, 263);
    let (low, high) = rate.interval().unwrap();
    assert!((low - 0.2553).abs() < 5e-5 && (high - 0.3662).abs() < 5e-5);
}

#[test]
fn a_defense_is_measured_on_plain_creatures_in_melee() {
    let attack = |words: &str, ds: i32| format!("{words}! AS: {ds} vs DS: {ds} with AvD: 1 + d100 roll: 1 = 2\n");
    let text = [
        attack("You swing a mace at a kobold", 20),
        attack("You swing a mace at a kobold", 30),
        attack("You swing a mace at a grizzled kobold", 90),
        attack("You fire an arrow at a kobold", 70),
        attack("You swing a mace at Ayla", 300),
    ];
    let defenses = log(&text.concat()).measured().defenses;
    let told: Vec<_> = defenses.iter().map(|defense| (&*defense.name, defense.seen.mean())).collect();
    assert_eq!(told, [("kobold", Some(25.0))]);
}

const INFO: &str = "Name: Ayla Race: Half-Elf  Profession: Monk (shown as: Hero)
Gender: Female    Age: 35    Expr: 1,234,567    Level:  40
    Strength (STR):    90 (20)    ...   96 (23)
     Agility (AGI):    30 (-10)   ...   32 (-9)   ...   34 (-8)";
const SKILLS: &str = " Ayla (at level 41), your current skill bonuses and ranks (including all modifiers) are:
  Two-Handed Weapons.................|     140      40
  Elemental Lore - Air...............|      50      10
Spell Lists
  Minor Spiritual....................|              12";

#[test]
fn info_gives_the_last_bracket_and_skills_the_second_number() {
    let text = format!("{INFO}\n{SKILLS}");
    let profile = Profile::read(&text).unwrap();
    assert_eq!((profile.level, profile.bonuses[&Stat::Strength], profile.bonuses[&Stat::Agility]), (Some(41), 23, -8));
    let ranks = ["Two-Handed Weapons", "Elemental Lore - Air", "Brawling"].map(|skill| profile.ranks(skill));
    assert_eq!((ranks, profile.circles["Minor Spiritual"]), ([Some(40), Some(10), Some(0)], 12));
    let stamped: String =
        text.lines().map(|line| format!("[6:04 PM] > {}\r\n", line.replace("  ", "&nbsp; "))).collect();
    assert_eq!(Profile::read(&stamped), Ok(profile));
    assert_eq!(Profile::read(INFO).unwrap().ranks("Brawling"), None);
}

#[test]
fn other_tables_describe_no_character() {
    for text in
        ["Strength (STR) :  65   +1  ...      7    +1", "Strength (STR): 10/40", "Chapter one.....  3  4", SWING]
    {
        assert_eq!(Profile::read(text), Err(ProfileError::Unrecognized), "{text}");
    }
}
