//! The fight, gear and trainer pages, and the bestiary on the attack page.

use endroll_games::ultima::fighter::{ARMOR, COMPANIONS, WEAPON_SWING};
use endroll_model::link::Link;
use endroll_model::report::{Action, Cell, Report, Table};
use endroll_tools::tool::Tool;
use endroll_tools::work::Task;

use crate::support::{after, editor, parse, whole_report, work};

fn link(page: &str, keys: &str) -> Link {
    parse(&format!("#/ultima/{page}?v=1&{keys}"))
}

fn report(page: &str, keys: &str) -> Report {
    whole_report(&link(page, keys))
}

fn table<'a>(report: &'a Report, id: &str) -> &'a Table {
    report
        .sections
        .iter()
        .find(|section| section.id == id)
        .unwrap()
        .blocks
        .iter()
        .find_map(|block| block.as_table())
        .unwrap()
}

fn says(report: &Report, words: &str) -> bool {
    report.notices.iter().any(|notice| notice.text.contains(words))
}

/// The fight page's report after the player chooses this cell.
fn chosen(keys: &str, cell: &Cell) -> Report {
    let Some(Action::Apply(edits, _)) = &cell.action else { panic!("{cell:?}") };
    let mut form = editor(&link("fight", keys).to_string());
    form.apply(&edits.changes(|key| form.link().page.field(key)).unwrap(), endroll_model::field::Totals::Move);
    whole_report(form.link())
}

#[test]
fn a_pick_brings_its_gear_and_a_two_handed_weapon_drops_its_shield() {
    let leader = |keys| link("fight", keys).inputs().row(&COMPANIONS[0]);
    let armor = [
        "party.1=dupre",
        "party.1=dupre&party.1.armor.head=none",
        "party.1=sentri",
        "party.1=sentri&party.1.weapon=halberd",
    ];
    assert_eq!(armor.map(|keys| leader(keys).get(&ARMOR)), [6, 4, 2, 0]);
    let swings = ["party.1=dupre", "party.1=iolo", "party.1=iolo&party.1.weapon=none"];
    assert_eq!(swings.map(|keys| leader(keys).get(&WEAPON_SWING)), [4, 2, 3]);
    assert_eq!(
        after("#/ultima/fight?party.1=iolo&party.1.weapon=halberd", "party.1=spark"),
        link("fight", "party.1=spark")
    );
}

#[test]
fn a_creature_has_its_weapon_and_hide_on_both_pages() {
    let attack = report("attack", "attacker=dragon&defender=avatar");
    assert_eq!(attack.answer("hit_max").value(), Some(13.0 + 14.0));
    assert_eq!(report("attack", "weapon=fire-sword&defender=dragon").verdict, "The attacker cannot damage Dragon.");
    let fight = report("fight", "party.1=avatar&party.1.weapon=fire-sword&foe.1=dragon");
    assert_eq!(fight.verdict, "Your party cannot win.");
    assert!(says(&attack, "unconfirmed") && says(&fight, "unconfirmed"));
}

#[test]
fn an_unknown_weapon_is_asked_for() {
    let keys = "party.1=avatar&foe.1=si-goblin-gobl01";
    let asking = report("fight", keys);
    assert!(asking.verdict.contains("shovel") && asking.answer("win_chance").value().is_none());
    assert!(report("fight", &format!("{keys}&foe.1.weapon.damage=6")).answer("win_chance").value().is_some());
}

#[test]
fn a_fight_with_no_result_says_why() {
    assert_eq!(report("fight", "party.1=avatar").verdict, "Pick a foe.");
    assert_eq!(report("fight", "party.1=ghost&party.1.weapon=sword&foe.1=golem").verdict, "Neither side can win.");
    let endless =
        report("fight", "party.1.str=3&party.1.dex=1&party.1.armor=999&foe.1.str=3&foe.1.dex=1&foe.1.armor=999");
    assert!(endless.verdict.starts_with("Your party wins between") && endless.answer("win_chance").value().is_none());
}

#[test]
fn what_the_model_leaves_out_is_a_warning() {
    assert!(says(&report("fight", "party.1=avatar&foe.1=ghost"), "can bring paralysis"));
    assert!(says(&report("attack", "attacker.combat=40&defender.combat=30"), "the game stops it at 30"));
    assert!(says(&report("attack", "weapon=blowgun"), "Sleep lasts 7.5–10 seconds"));
}

#[test]
fn each_harder_difficulty_is_won_less_often() {
    let report = report("fight", "party.1=dupre&foe.1=headless&difficulty=1");
    let chances: Vec<f64> = table(&report, "difficulties").rows.iter().map(|row| row[1].value.unwrap()).collect();
    assert!(chances.len() == 7 && chances.is_sorted_by(|easier, harder| easier > harder));
    assert_eq!(Some(chances[4]), report.answer("win_chance").value());
}

#[test]
fn what_helps_most_counts_dexterity_and_recruits_nobody() {
    let mut link = link("fight", "party.1=dupre&foe.1=cyclops");
    Tool::Helps.open(&mut link);
    let advice = format!("{:?}", work(Task::Helps, &link));
    assert!(advice.contains("party.1.dex") && !advice.contains("Companion 2"), "{advice}");
}

#[test]
fn gear_advice_can_be_carried_and_gives_the_chance_that_it_says() {
    let keys = "party.1=sentri&party.1.armor.off_hand=buckler&foe.1=drake";
    let report = report("gear", keys);
    let weapons = &table(&report, "weapons").rows;
    let row = |name: &str| weapons.iter().find(|row| row[0].text == name);
    assert!(row("Cannon").is_none() && row("Glass Sword").is_none());
    assert_eq!(table(&report, "single-use").rows[0][0].text, "Glass Sword");
    assert!(row("Blowgun").unwrap()[0].detail.contains("worth more than shown"));

    let (halberd, outfit, piece) =
        (row("Halberd").unwrap(), &table(&report, "outfits").rows[0], &table(&report, "armor").rows[0]);
    for [choice, chance] in [[&halberd[0], &halberd[1]], [&outfit[1], &outfit[2]], [&piece[0], &piece[1]]] {
        let taken = chosen(keys, choice);
        assert_eq!(taken.answer("win_chance").value(), chance.value);
        assert!(!says(&taken, "cannot hold"));
    }
}

#[test]
fn one_games_items_are_offered_at_a_time() {
    let keys = "party.1=si-stefano&foe.1=si-goblin-gobl14";
    assert_eq!(table(&report("gear", keys), "weapons").rows.len(), 9);
    assert!(report("trainers", keys).verdict.contains("unknown"));
    assert_eq!(table(&report("tables", "game=serpent-isle"), "creatures").rows.len(), 36);
}

#[test]
fn a_training_plan_follows_the_games_steps_and_can_be_taken() {
    let keys = "party.1=iolo&party.2=spark&party.2.training=1&who=2&foe.1=cyclops";
    let report = report("trainers", keys);
    let best = &table(&report, "plans").rows[0];
    assert_eq!((report.verdict.as_str(), best[6].value), ("Take Spark to Markus.", Some(16.0)));
    assert_eq!(chosen(keys, &best[0]).answer("win_chance").value(), best[1].value);
}
