//! Which deaths are the player's kills.

use endroll_formulas::gemstone::log::*;

use super::{SPELL, SWING, linked, log};

fn hit(target: &str) -> String {
    format!("You swing a mace at {target}!\n{SWING}\n... and hit for 9 points of damage!\n")
}

/// The player's, and those that are unclear.
fn kills(text: &str) -> (usize, usize) {
    let hunt = log(text).hunt();
    (hunt.totals.kills, hunt.side(Party::Unknown).kills)
}

fn kills_after(ending: &str) -> usize {
    kills(&(hit("a cave troll") + ending)).0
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
fn a_kill_is_whoevers_struck_last() {
    for partner in [
        "Ayla lunges at a cave troll with her buckler and attempts a bash!\n[SMR result: 150 (Open d100: 80)]",
        "Ayla rushes a cave troll, raising her maul!\n[SMR result: 150 (Open d100: 80)]",
        "A lean jackal darts in and bites down on a cave troll!",
    ] {
        let text =
            format!("{}Roundtime: 3 sec.\n{partner}\n... 35 points of damage!\nThe troll dies.", hit("a cave troll"));
        assert_eq!(kills(&text), (0, 0), "{partner}");
    }
    let lingering = "Roundtime: 3 sec.\nFlames lick at the troll.\n... 5 points of damage!\nThe troll dies.";
    assert_eq!(kills(&(hit("a cave troll") + lingering)), (0, 1));
}

#[test]
fn each_blow_of_one_attack_may_kill_late() {
    let blows = hit("a hill troll").repeat(3);
    for between in ["\nR>\n", " "] {
        let deaths = ["The hill troll topples and dies."; 4].join(between);
        assert_eq!(kills(&format!("{blows}{deaths}")), (3, 0));
    }
}

#[test]
fn spells_that_fall_away_after_a_blow_tell_of_a_death() {
    let falls = "The amber glow leaves a cave troll. The pale aura fades from around a cave troll.";
    assert_eq!(kills_after(&format!("The cave troll thumps down in the dust. {falls}")), 1);
    assert_eq!(kills_after(&format!("The cave troll is stunned! Roundtime: 3 sec. {falls}")), 0);
    let dispel = "** Your mace drinks the magic around the troll! ** ... 5 points of damage! The troll twitches.";
    assert_eq!(kills_after(&format!("{dispel} {falls}")), 0);
}

#[test]
fn the_xmls_dead_mark_tells_of_a_death_once() {
    let (snark, prompt) = (linked(7, "snark"), "<prompt time=\"1\">&gt;</prompt>\n");
    let status = |id: i64| format!("<crtrStatus exist=\"{id}\" hostile=\"1\" dead=\"1\"/>");
    let listed = format!("<component id='room objs'>You also see {snark} that appears dead.</component>");
    for (after, expected) in [(status(7), 1), (listed, 1), (status(8), 0), (status(7).replace("dead", "prone"), 0)] {
        assert_eq!(kills(&format!("{}{after}{prompt}{after}{prompt}", hit(&snark))), (expected, 0), "{after}");
    }
    let early = format!("{}{prompt}{}{}The snark dies.\n{prompt}", hit(&snark), status(7), hit(&snark));
    assert_eq!(kills(&early), (1, 0));
}

#[test]
fn an_area_spell_kills_each_victim_that_it_names() {
    let victim =
        format!("{SPELL} A cave troll quakes! Thunder batters it for 90 damage! The troll is dead! The troll dies.");
    assert_eq!(kills(&format!("{victim} {victim} Sing Roundtime 3 Seconds.")), (2, 0));
}
