use crate::open;
use crate::support::Player;

#[test]
fn block_and_parry_are_the_wikis() {
    let blocker = open("character?shield_ranks=55&str_bonus=23&dex_bonus=29&left=shield-large&shield_enchant=20");
    assert_eq!(blocker.figure("ds_block"), 65.0);
    assert_eq!(
        open("character?weapon_ranks=60&str_bonus=25&dex_bonus=25&enchant=20&stance=neutral").figure("ds_parry"),
        71.0
    );
}

#[test]
fn ds_is_its_parts_and_spells_in_every_stance() {
    let sheet = open("character?dodging=100&weapon_ranks=0&armor_enchant=20&spells=101,414");
    assert_eq!(["ds_evade", "ds_melee", "ds_bolt"].map(|name| sheet.figure(name)), [75.0, 115.0, 112.0 + 50.0]);
    // Evade rises by 5 a stance, and parry by 10.
    let by_stance: Vec<_> = (0..6).map(|row| sheet.table("stances").cell(row, "DS").unwrap().value.unwrap()).collect();
    assert_eq!(by_stance, [115.0, 130.0, 145.0, 160.0, 175.0, 190.0]);
}

#[test]
fn spells_are_counted_by_number_with_the_ranks_of_their_circle() {
    let gain = |keys: &str, spell: u16, figure: &str| {
        open(&format!("character?{keys}&spells={spell}")).figure(figure)
            - open(&format!("character?{keys}")).figure(figure)
    };
    assert_eq!(gain("weapon_ranks=10&ranks.minor-elemental=75", 425, "as"), 50.0);
    assert_eq!(gain("level=100&weapon=holy-bolt-306-living&spell_aiming=10&ranks.cleric=99", 307, "as"), 51.0);
    assert_eq!(gain("level=10&wis_bonus=0", 107, "td_spiritual"), 15.0);
}

#[test]
fn a_typed_ds_wins_stays_on_the_sheet_and_moves_elsewhere() {
    let mut player = Player::at("#/gemstone/character?level=30&dodging=100&uaf=200&my_ds=210");
    assert_eq!(player.enter("armor_enchant=20").sees().figure("ds_melee"), 210.0);
    assert_eq!(player.sees().cell("stances", "Defensive", "DS").value, Some(285.0));
    assert_eq!(player.go_to("gemstone/hunting").enter("stance=defensive").typed("my_ds").as_deref(), Some("285"));
    assert_eq!(player.enter("stance=offensive").typed("my_ds").as_deref(), Some("210"));
}

#[test]
fn a_typed_mm_comes_back_with_its_stance() {
    let mut player = Player::at("#/gemstone/unarmed?uaf=200&udf=200");
    assert_eq!(player.enter("mm=100&stance=neutral").sees().figure("mm"), 40.0);
    assert_eq!(player.enter("stance=offensive").sees().figure("mm"), 100.0);
}

#[test]
fn an_archers_ds_is_asked_for() {
    let sheet = open("character?level=30&weapon=long-bow&ranged_ranks=60&dodging=40");
    assert_eq!((sheet.answer("ds_melee").value(), sheet.figure("ds_bolt")), (None, 45.0));
    assert_eq!(sheet.needs(), ["my_ds"]);
}

#[test]
fn the_character_is_the_same_on_every_page() {
    let mut player = Player::at("#/gemstone/character");
    player.start_blank().enter("level=30&brawling=60&maneuvers=40&weapon=maul&two_handed_ranks=40");
    assert_eq!(player.go_to("gemstone/unarmed").sees().figure("uaf"), 140.0);
    assert_eq!(player.go_to("gemstone/weapon").sees().figure("as"), 160.0);
    assert_eq!(player.characters(), ["Fighter 30"]);
}

#[test]
fn a_change_of_target_moves_no_total_of_the_character() {
    let mut player = Player::at("#/gemstone/unarmed?uaf=200&udf=200&mm=90");
    assert_eq!(player.enter("defender_mm=-20").typed("mm").as_deref(), Some("90"));
    assert!(player.characters().is_empty());
    assert_eq!(open("unarmed?uaf=200&udf=200&defender_mm=-20").figure("mm"), 80.0);
}
