//! INFO and SKILLS, pasted onto the sheet.

use endroll_model::layout::Part;

use crate::support::{Player, parse};

const INFO: &str = "Gender: Female    Age: 35    Expr: 1,234,567    Level:  40
    Strength (STR):    90 (20)    ...   96 (23)
   Dexterity (DEX):    74 (12)    ...   74 (12)
     Agility (AGI):    80 (15)    ...   80 (15)
  Discipline (DIS):    40 (-5)    ...   40 (-5)
        Aura (AUR):    52 (1)     ...   52 (1)
   Intuition (INT):    66 (8)     ...   66 (8)
      Wisdom (WIS):    70 (10)    ...   70 (10)\n";
const SKILLS: &str = " Ayla (at level 40), your current skill bonuses and ranks (including all modifiers) are:
  Combat Maneuvers...................|     140      40
  Two-Handed Weapons.................|     160      60
  Brawling...........................|     182      82
  Harness Power......................|     120      30
  Spiritual Lore - Religion..........|      50      10
  Minor Spiritual....................|              12
  Cleric.............................|              40\n";

/// Gives what the page answers.
fn paste(player: &mut Player, text: &str) -> Result<String, String> {
    let parts = parse("#/gemstone/character?v=1").page.layout.parts();
    let paste = parts.into_iter().find_map(|part| if let Part::Paste(paste) = part { Some(paste) } else { None });
    let (changes, reply) = (paste.unwrap().read)(text)?;
    player.page.describe(&mut player.roster, &changes);
    Ok(reply)
}

fn pasted(address: &str, text: &str) -> Player {
    let mut player = Player::at(address);
    paste(&mut player, text).unwrap();
    player
}

fn value(player: &Player, key: &str) -> Option<i32> {
    player.link().inputs().number(player.link().page.field(key).unwrap()).map(|number| number as i32)
}

#[test]
fn info_and_skills_fill_in_the_whole_sheet() {
    let mut player = Player::at("#/gemstone/character");
    let reply = paste(&mut player, &format!("{INFO}{SKILLS}")).unwrap();
    assert!(reply.starts_with("Filled in level 40, 7 stats, 5 skills and 2 spell circles."), "{reply}");
    let stats = ["str", "dex", "agi", "dis", "aur", "int", "wis"].map(|stat| value(&player, &format!("{stat}_bonus")));
    assert_eq!(stats, [23, 12, 15, -5, 1, 8, 10].map(Some));
    let ranks = ["two_handed_ranks", "dodging", "lore.religion", "magic_ranks", "ranks.cleric"];
    assert_eq!(ranks.map(|key| value(&player, key)), [60, 0, 10, 30 + 10, 40].map(Some));
    assert_eq!(value(&player, "uaf"), Some(2 * 82 + 40 / 2 + 23 / 2 + 15 / 2));
    assert_eq!(value(&player, "cs"), Some(3 * 40 + 40 + 12 / 3 + 10));
    assert!(value(&player, "my_ds").is_some() && value(&player, "my_td").is_some());
    assert_eq!(player.typed("rules").unwrap(), "current");
}

#[test]
fn the_order_of_the_two_pastes_does_not_matter() {
    let both = |first, second| {
        let mut player = pasted("#/gemstone/character", first);
        paste(&mut player, second).unwrap();
        player.link().clone()
    };
    assert_eq!(both(INFO, SKILLS), both(SKILLS, INFO));
}

#[test]
fn a_weapon_takes_its_own_skill_and_not_the_best() {
    let mut player = pasted("#/gemstone/weapon?v=1&weapon=maul&as=1&weapon_ranks=5&ds=100", SKILLS);
    assert_eq!(value(&player, "as"), Some(160 + 40 / 2));
    assert_eq!(value(player.enter("weapon=katar"), "weapon_ranks"), Some(41));
}

#[test]
fn skills_base_gives_a_cs() {
    let base = "Ayla (at level 30), your base skill bonuses, ranks and goals are:
      Minor Elemental....................|            15         15
      Wizard.............................|            30         34  ASAP (will rise when points are available)";
    assert_eq!(value(&pasted("#/gemstone/warding", base), "cs"), Some(3 * 30 + 30 + 15 / 3));
}

#[test]
fn a_new_skills_replaces_the_old_and_leaves_my_typed_totals() {
    let mut player = pasted("#/gemstone/character", SKILLS);
    player.enter("uaf=300&ranks.wizard=9&dodging=50");
    paste(&mut player, SKILLS).unwrap();
    assert_eq!(["uaf", "ranks.wizard", "dodging"].map(|key| value(&player, key)), [Some(300), None, Some(0)]);
}

#[test]
fn a_paste_of_another_character_leaves_the_one_on_show_alone() {
    let mut player = pasted("#/gemstone/character", SKILLS);
    paste(&mut player, &format!("Name: Ayla Reed Race: Elf  Profession: Monk\n{INFO}")).unwrap();
    assert_eq!(player.characters(), ["Ayla"]);
    paste(&mut player, &SKILLS.replace("Ayla", "Borin")).unwrap();
    assert_eq!((player.typed("name").unwrap().as_str(), player.typed("str_bonus")), ("Borin", None));
    assert_eq!(player.characters().len(), 2);
}

#[test]
fn other_text_is_refused_with_its_cause() {
    let mut player = Player::at("#/gemstone/character");
    for (text, cause) in [
        ("You rest.", "not what INFO or SKILLS prints"),
        ("Brawling.....|  1  5000", "Brawling ranks cannot be 5,000"),
        ("Swimming.....|  50  10", "Nothing in this part"),
        ("Strength (STR): 90 (20) ...", "The line for Strength stops"),
    ] {
        let refusal = paste(&mut player, text).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(player.characters().is_empty());
}
