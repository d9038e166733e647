//! The character that INFO and SKILLS tell.

use endroll_formulas::gemstone::Stat;
use endroll_formulas::gemstone::log::*;

use super::SWING;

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
    assert_eq!(profile.magic_ranks(), Some(10));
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

#[test]
fn a_paste_reads_the_same_wrapped_or_on_one_line() {
    let text = format!("{INFO}\n{SKILLS}");
    for changed in [text.replace('\n', " "), text.replace(' ', "\n"), text.replace("...   ", "...\r\n")] {
        assert_eq!(Profile::read(&changed), Profile::read(&text), "{changed}");
    }
}

#[test]
fn skills_base_gives_whole_ranks_and_no_goals() {
    let profile = Profile::read(
        "Ayla (at level 30), your base skill bonuses, ranks and goals are:
           Spell Aiming.......................|    126     33.412     40  2 days, 3 hours, 10 minutes
         Spell Lists
           Wizard.............................|            30         34  ASAP (will rise when points are available)",
    )
    .unwrap();
    assert_eq!((profile.level, profile.ranks("Spell Aiming"), profile.circles["Wizard"]), (Some(30), Some(33), 30));
}

#[test]
fn a_paste_that_is_cut_short_is_refused_by_name() {
    let cut = |text: &str, end: &str| Profile::read(&text[..text.find(end).unwrap()]);
    assert_eq!(cut(INFO, "(23)"), Err(ProfileError::CutOff("Strength")));
    assert_eq!(cut(SKILLS, " 10"), Err(ProfileError::CutOff("Elemental Lore - Air")));
    assert_eq!(cut(&format!("{INFO}{SKILLS}"), "Two-"), Err(ProfileError::NoSkills));
}
