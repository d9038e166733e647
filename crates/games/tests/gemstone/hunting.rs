use crate::open;
use crate::support::Opened;

const WARRIOR: &str = "level=40&weapon=broadsword&edged_ranks=82&maneuvers=41&dodging=41&shield_ranks=82&armor_ranks=80\
                       &str_bonus=25&wis_bonus=5&enchant=20&as_bonus=60&left=shield-large&asg=16&my_ds_bonus=120";

fn column(page: &Opened, heading: &str) -> Vec<Option<f64>> {
    let table = page.table("creatures");
    (0..table.rows.len()).map(|row| table.cell(row, heading).unwrap().value).collect()
}

#[test]
fn a_row_has_the_danger_and_the_experience() {
    let hunt = open("hunting?level=14&uaf=200&mm=100&my_ds=170&asg=1&area=grasslands");
    // A claw with AS 179 and an AvD of 41 against clothing, from a creature two levels up.
    let cells = ["It hits you", "Exp"].map(|heading| hunt.cell("creatures", "Agresh bear", heading).value);
    assert_eq!(cells, [Some(0.5), Some(120.0)]);
    assert_eq!(hunt.cell("creatures", "Agresh bear", "Where").text, "Grasslands");
}

#[test]
fn a_trident_in_one_hand_or_two_gives_a_range() {
    let hunt = open("hunting?level=7&as=100&weapon=broadsword&my_ds=111&asg=16&area=coastal-cliffs");
    assert_eq!(hunt.cell("creatures", "Shelfae soldier", "It hits you").text, "16% to 21%");
}

#[test]
fn the_undead_are_marked_in_the_list_and_the_verdict() {
    let keys = "v=1&level=1&hunt_with=weapon&as=40&weapon=broadsword&town=rivers-rest";
    let hunt = open(&format!("hunting?{keys}"));
    assert!(hunt.cell("creatures", "Firephantom", "Creature").detail.contains("undead"));
    let graveyard = open("hunting?level=3&as=90&weapon=broadsword&my_ds=90&my_bolt_ds=90&my_td=90&area=the-graveyard");
    assert!(graveyard.report.verdict.contains("(undead)"), "{}", graveyard.report.verdict);
}

#[test]
fn with_no_ds_nothing_is_called_safe() {
    let hunt = open("hunting?level=20&as=200&weapon=broadsword");
    assert!(hunt.report.verdict.starts_with("No creature can be called safe yet. Type your DS"));
    assert!(hunt.needs().contains(&"my_ds".to_owned()) && column(&hunt, "Time to kill")[0].is_some());
}

#[test]
fn the_order_is_by_safety_or_by_speed() {
    let safe = open(&format!("hunting?{WARRIOR}"));
    assert!(column(&safe, "Damage taken")[..10].is_sorted());
    let rates = column(&open(&format!("hunting?{WARRIOR}&rank=fast")), "Exp a minute");
    assert!(rates[0].is_some() && rates.is_sorted_by(|one, other| one >= other));
}

#[test]
fn a_wizards_list_is_ranked() {
    let hunt = open("hunting?level=40&weapon=minor-fire-906&as=330&my_ds=250&my_bolt_ds=250&my_td=170");
    assert!(column(&hunt, "Time to kill").iter().flatten().count() > 30);
    assert!(hunt.answer("damage_taken").bounds().is_some());
}

#[test]
fn the_least_dangerous_is_not_called_safe_if_it_can_kill_outright() {
    let verdict = |ds: u16| open(&format!("hunting?level=25&as=200&weapon=maul&my_ds={ds}")).report.verdict;
    assert!(verdict(0).contains("but it is not safe"), "{}", verdict(0));
    assert!(verdict(400).contains("is your safest hunt"), "{}", verdict(400));
}

#[test]
fn a_doubt_goes_into_the_list_and_a_missing_attack_is_asked_for() {
    let hunt = open("hunting?level=3&uaf=60");
    assert_eq!(hunt.cell("creatures", "Kobold shepherd", "You hit").detail, "UDF 76 on the test server");
    let blank = open("hunting?level=3");
    assert_eq!((blank.needs(), blank.report.sections.len()), (vec!["uaf".to_owned()], 0));
    assert_eq!(open("hunting?level=40&weapon=long-bow&edged_ranks=82").needs(), ["as"]);
}

#[test]
fn an_impossible_attack_ranks_nothing() {
    let hunt = open("hunting?level=20&as=200&weapon=maul&left=shield-small");
    assert!(!hunt.is_legal() && hunt.report.sections.is_empty());
}
