//! The player's character is never lost or changed, and the order of entry never matters.

use endroll_games::maple::pages::{boss, damage};
use endroll_model::field::Totals;
use endroll_model::link::Link;
use endroll_tools::work::Task;

use crate::support::{Opened, Player, after, work};

fn with_str_777() -> Player {
    let mut player = Player::at("#/maple/damage");
    player.enter("str=777");
    player
}

fn still_has_777(player: &Player) -> bool {
    let characters = player.roster.names("maple");
    characters.iter().any(|(id, _)| player.roster.get(*id).unwrap().link(&damage::PAGE).to_string().contains("str=777"))
}

#[test]
fn nothing_done_to_an_example_or_a_blank_form_touches_mine() {
    let (hero, zakum) = (Link::example(&damage::PAGE, &damage::PAGE.examples[2]), Link::opening(&boss::PAGE));
    for (address, keys) in
        [(&hero, "monster=210100"), (&hero, "job=412"), (&zakum, "uptime=50"), (&Link::blank(&damage::PAGE), "job=412")]
    {
        let mut player = with_str_777();
        player.open(&address.to_string()).enter(keys);
        assert!(still_has_777(&player.new_tab("#/maple/damage")), "{keys}");
    }
    let mut player = with_str_777();
    let plan = player.open(&Link::opening(&endroll_games::maple::pages::plan::PAGE).to_string()).sees();
    player.act(plan.table("upgrades").rows[0][0].action.as_ref().unwrap());
    assert!(still_has_777(&player));
}

#[test]
fn two_teammates_from_blank_make_three_characters() {
    let mut player = with_str_777();
    player.go_to("maple/boss").start_blank().enter("job=112&level=150").start_blank().enter("job=312&level=140");
    assert_eq!(player.characters().len(), 3);
    assert!(still_has_777(&player));
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let mut one = with_str_777();
    let mut other = one.new_tab("#/maple/damage");
    one.enter("dex=99");
    other.enter("monster=210100");
    let later = one.new_tab("#/maple/damage");
    assert_eq!([later.typed("dex"), later.typed("monster")].map(Option::unwrap), ["99", "210100"]);
}

#[test]
fn a_visit_to_the_tables_does_not_stand_in_for_me() {
    let mut player = with_str_777().new_tab("#/maple/tables");
    assert_eq!(player.go_to("maple/damage").typed("str").unwrap(), "777");
}

#[test]
fn a_question_is_no_part_of_a_character() {
    let mut player = Player::at(
        "#/maple/damage?v=1&job=230&level=50&guess=1&monster=5130107&solve=magic&figure=attacks_most&at_most=1",
    );
    player.enter("int=250").start_blank().enter("job=411");
    assert_eq!(player.link().study, Default::default());
}

#[test]
fn a_guess_never_replaces_a_weapon_that_was_touched() {
    let touched = after("#/maple/character?v=1", "job=411&level=75&equip.weapon.atk=47");
    let weapon = |link: &Link| link.inputs().value(link.page.field("equip.weapon").unwrap());
    let older = after(&touched.to_string(), "level=80");
    assert_eq!(weapon(&older), weapon(&touched));
    assert_ne!(weapon(&older), weapon(&after("#/maple/character?v=1", "job=411&level=80")));
    assert!(older.to_string().contains("equip.weapon.atk=47") && Opened::of(older).is_legal());
}

#[test]
fn the_job_may_come_first_or_last() {
    let stats = "level=155&dex=150&luk=700&atk=140";
    for start in ["#/maple/damage", "#/maple/damage?v=1&monster=5130104"] {
        let [first, last] = [format!("job=412&{stats}"), format!("{stats}&job=412")].map(|keys| after(start, &keys));
        assert_eq!(first, last, "{start}");
        assert!(!first.to_string().contains("str=") && Opened::of(first).figure("dps") > 25_000.0);
    }
}

#[test]
fn a_new_job_keeps_every_typed_stat_and_drops_only_what_it_cannot_use() {
    let fighter = Link::example(&damage::PAGE, &damage::PAGE.examples[1]).to_string();
    let kept = |job| after(&fighter, job).to_string();
    assert!(
        ["level=50", "str=230", "atk=80", "weapon=sword-2h", "skill=1001004"]
            .iter()
            .all(|key| kept("job=111").contains(key))
    );
    assert!(kept("job=410").contains("str=230") && !kept("job=410").contains("skill="));
}

#[test]
fn a_point_of_attack_is_worth_the_same_from_anywhere() {
    let hermit = after("#/maple/damage?v=1&monster=5130104", "job=411");
    let (page, inputs) = (hermit.page, hermit.inputs());
    let field = |key| page.field(key).unwrap();
    let dps = |change| page.answer(&page.apply(&inputs, &[change], Totals::Move), page.figure("dps").unwrap());
    let typed = field("atk").to(inputs.number(field("atk")).unwrap() + 1.0);
    assert_eq!(dps(typed), dps(field("atk_potion").to(1)));

    let report = work(Task::Helps, &crate::support::parse(&format!("{hermit}&helps=1")));
    let rows = report.sections.iter().flat_map(|section| section.tables()).flat_map(|table| &table.rows);
    let advice: Vec<&str> = rows.map(|row| row[0].text.as_str()).collect();
    assert!(
        advice.iter().any(|it| it.contains("ATK")) && advice.iter().all(|it| !it.ends_with(" Level")),
        "{advice:?}"
    );
}

#[test]
fn hyper_body_moves_typed_hp_and_moves_it_back() {
    let mut player = Player::at("#/maple/boss");
    assert_eq!(player.enter("hp=9000&hyper_body=30").typed("hp").unwrap(), "14400");
    assert_eq!(player.enter("hyper_body=0").typed("hp").unwrap(), "9000");
}

#[test]
fn a_harder_weapon_and_the_old_one_again_restore_every_stat() {
    let mut player =
        Player::at("#/maple/damage?v=1&job=411&level=100&ap.dex=60&ap.luk=457&luk=500&equip.weapon=1472055&atk=70");
    let before = player.link().inputs();
    assert_eq!(player.enter("equip.weapon=1472053").typed("ap.dex").unwrap(), "140");
    assert_eq!(player.enter("equip.weapon=1472055").link().inputs(), before);
}
