//! What a hunt adds up to: time, and what became of each attack.

use endroll_formulas::gemstone::log::*;

use super::{log, strike};

#[test]
fn time_to_kill_is_the_real_roundtime_of_attacks_alone() {
    let text = [
        &strike("jab", "decent", 80, ""),
        "Roundtime changed to 1 second.\nYou attempt to jab a kobold! The kobold dodges the attack! Roundtime: 2 sec.",
        &strike("kick", "decent", 80, "The kobold dies."),
        "You skin the kobold. Roundtime: 9 sec. Roundtime changed to 8 seconds. You gesture. Cast Roundtime 3 Seconds.",
    ];
    let hunt = log(&text.join("\n")).hunt();
    assert_eq!((hunt.totals.seconds_per_kill(), hunt.by_foe["kobold"]), (Some(6.0), hunt.totals));
    assert_eq!(hunt.side(Party::You).stopped[&Stop::Evade], 1);
}

#[test]
fn each_way_to_stop_an_attack_is_told_apart() {
    for (line, stop) in [
        ("You avoid the attack with ease!", Some(Stop::Evade)),
        ("You deflect the missile with your buckler!", Some(Stop::Block)),
        ("Just in time, you fend off the blow with your staff!", Some(Stop::Parry)),
        ("The shell of ice around you deflects the attack!", Some(Stop::Barrier)),
        ("You outmaneuver the blow and avoid it altogether!", Some(Stop::Evade)),
        ("You manage to jump aside!", Some(Stop::Evade)),
        ("You leap out of the way!", Some(Stop::Evade)),
        ("You lean back, and let the attack pass harmlessly by!", Some(Stop::Evade)),
        ("Just in time, you interpose your dented old tower shield between yourself and the blow!", Some(Stop::Block)),
        ("You read the attack and neatly parry it with your staff!", Some(Stop::Parry)),
        ("With great effort, you beat back the attack with your staff!", Some(Stop::Parry)),
        ("Your armor absorbs some of the blow!", None),
        ("You try to dodge the attack!", None),
    ] {
        let stopped = log(&format!("An orc claws at you!\n{line}")).hunt().side(Party::AtYou).stopped;
        assert_eq!(stopped.into_keys().next(), stop, "{line}");
    }
}

#[test]
fn a_fumble_is_a_cast_but_not_a_roll() {
    let text = "You gesture at an orc.\nd125 == 1 FUMBLE!\nCast Roundtime 3 Seconds.\nAn orc gestures at you!\nd100 == 1 FUMBLE!";
    let hunt = log(text).hunt();
    let (yours, theirs) = (hunt.side(Party::You), hunt.side(Party::AtYou));
    assert_eq!((yours.fumbles, yours.rolls, theirs.fumbles, hunt.totals.seconds), (1, 0, 1, 3));
}

#[test]
fn maneuver_rolls_of_every_form_are_summed() {
    let text = "[SMR result: 179 (Open d100: 193)]\n[SSR result: 100 (Open d100: -20, Bonus: 10)]
                [MDR result: -5 (Open d100: 30, Penalty: 15)]\n[Roll result: 101 (open d100: 50) Bonus: 1]
                [SMR result: 0 (Open d100: 10, Bonus: 2, Penalties: 4)]";
    let Maneuvers { successes, result, hidden, .. } = log(text).hunt().side(Party::Unknown).maneuvers;
    assert_eq!((result.count, successes, result.sum, hidden.sum), (5, 2, 375, -14 + 110 - 20 + 50 - 8));
}

#[test]
fn words_that_tell_how_a_maneuver_missed_are_no_second_outcome() {
    let at_you =
        log("Rocks fly up!\n[SMR result: 20 (Open d100: 40)]\nYou dodge out of the way!").hunt().side(Party::AtYou);
    assert_eq!((at_you.maneuvers.result.count, at_you.stopped.len()), (1, 0));
}
