//! What is needed to open `endroll.characters` version 1, which held a link for each page.

/// The keys that each GemStone page of that version shared with another.
const GEMSTONE: [(&str, &str); 4] = [
    (
        "gemstone/unarmed",
        "agi_bonus asg attack body_part boot_enchant brawling creature crit_immune glove_enchant grapple_ranks \
         kick_ranks left left_enchant level light maneuvers mm non_corporeal open_jab open_other plan punch_ranks \
         right right_enchant roll rules shield_training stance str_bonus target_hp tier uaf uaf_bonus \
         weapon_training",
    ),
    (
        "gemstone/weapon",
        "as as_bonus body_part bonus creature crit_immune damage_type die enchant level light maneuvers \
         non_corporeal roll roundtime stance str_bonus target_asg target_hp weapon weapon_ranks weighting",
    ),
    (
        "gemstone/warding",
        "aur_bonus bonus circle circle_ranks creature cs cs_bonus die fourth_ranks level roll second_ranks sphere \
         target_asg third_ranks wis_bonus",
    ),
    (
        "gemstone/hunting",
        "agi_bonus as as_bonus asg attack aur_bonus boot_enchant brawling circle circle_ranks cs cs_bonus \
         damage_type enchant fourth_ranks glove_enchant grapple_ranks kick_ranks left left_enchant level light \
         maneuvers mm open_jab open_other plan punch_ranks right right_enchant roundtime rules second_ranks \
         shield_training sphere stance str_bonus third_ranks tier uaf uaf_bonus weapon weapon_ranks \
         weapon_training weighting wis_bonus",
    ),
];

/// What each of GemStone's picks cleared then, on every page.
const CLEARED_BY: [(&str, &str); 2] = [
    ("creature", "avd crit_immune cva ds non_corporeal target_armor target_asg target_hp target_level td udf"),
    ("weapon", "avd damage_type df roundtime"),
];

/// Whether a key that an earlier link had, and that a later one on this route lacks, had been cleared.
///
/// `light` had been if this page had a control for it. `udf` had been if `creature` is among the link's `new_keys`.
pub fn was_cleared(key: &str, route: &str, new_keys: &[&str]) -> bool {
    let clears_it = |(pick, cleared): &(&str, &str)| new_keys.contains(pick) && holds(cleared, key);
    page_had_key(route, key) || route.starts_with("gemstone/") && CLEARED_BY.iter().any(clears_it)
}

fn holds(keys: &str, key: &str) -> bool {
    keys.split_whitespace().any(|held| held == key)
}

fn page_had_key(route: &str, key: &str) -> bool {
    let is_of_a_fight =
        key.starts_with("party.") || key.starts_with("foe.") || ["first", "game", "who", "gold"].contains(&key);
    match GEMSTONE.iter().find(|(page, _)| *page == route) {
        _ if key == "name" => true,
        Some((_, keys)) => holds(keys, key),
        None if route.starts_with("ultima/") => key == "difficulty" || is_of_a_fight != (route == "ultima/attack"),
        None => key != "figure",
    }
}
