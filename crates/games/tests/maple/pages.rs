//! MapleStory's training, defense, death and tables pages, from link text to figures and words.

use endroll_games::GAMES;
use endroll_games::maple::{attack, defence, monster};
use endroll_model::figure::Answer;
use endroll_model::link::Link;
use endroll_model::report::{Action, Block, Cell, Report, Table};
use endroll_tools::saved::{Entry, Saved};
use endroll_tools::work::{Message, Request, Runner, Task};

use crate::support::{parse, work};

pub(crate) const FIGHTER: &str =
    "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&skill=1001004";
const NIGHT_LORD: &str =
    "job=412&level=120&weapon=claw&dex=120&luk=600&atk=110&critical=30&shadow_partner=30&skill=4121007";
const EVERY_MONSTER: &str = "list.group=all&list.bosses=with";
const ON_HECTOR: &str = "wdef=280&mdef=50&monster=5130104";

pub(crate) fn link(page: &str, keys: &[&str]) -> Link {
    parse(&format!("#/maple/{page}?v=1&{}", keys.join("&")))
}

pub(crate) fn answer(link: &Link, name: &str) -> Answer {
    link.page.answer(&link.build(link.build_count() - 1), link.page.figure(name).unwrap())
}

pub(crate) fn figures<const N: usize>(link: &Link, names: [&str; N]) -> [f64; N] {
    names.map(|name| answer(link, name).value().unwrap())
}

pub(crate) fn quick(link: &Link) -> Report {
    link.page.quick_report(&link.build(0))
}

pub(crate) fn notices(link: &Link) -> String {
    quick(link).notices.into_iter().map(|notice| notice.text).collect()
}

pub(crate) fn tables(report: &Report, title: &str) -> Vec<Table> {
    let blocks = &report.sections.iter().find(|section| section.title == title).unwrap().blocks;
    blocks.iter().filter_map(Block::as_table).cloned().collect()
}

pub(crate) fn texts<'a>(table: &'a Table, heading: &str) -> Vec<Vec<&'a str>> {
    let rows = table.rows.iter().filter(|row| row[0].text == heading);
    rows.map(|row| row[1..].iter().map(|cell| cell.text.as_str()).collect()).collect()
}

pub(crate) fn list(keys: &[&str], own_targets: Vec<String>) -> Table {
    let report = Runner::new(GAMES).run(&Request { own_targets, ..Request::new(Task::Page, &link("training", keys)) });
    tables(&report, "Monsters").remove(0)
}

pub(crate) fn column(table: &Table, name: &str) -> Vec<Option<f64>> {
    let column = table.columns.iter().position(|column| column == name).unwrap();
    table.rows.iter().map(|row| row[column].value).collect()
}

pub(crate) fn opened(row: &[Cell]) -> Link {
    let Some(Action::Open(address)) = &row[0].action else { panic!("{row:?}") };
    parse(address)
}

#[test]
fn a_pages_tools_skip_what_only_another_page_reads() {
    let feels = |page: &str, key: &str| {
        let link = link(page, &[FIGHTER]);
        link.page.is_affected_by(link.page.field(key).unwrap(), &link.build(0))
    };
    assert_eq!(["damage", "defence", "death"].map(|page| feels(page, "wdef")), [false, true, false]);
    assert_eq!(["damage", "defence", "death"].map(|page| feels(page, "atk")), [true, false, false]);
}

#[test]
fn each_row_is_within_one_percent_of_the_exact_page_that_it_opens() {
    for (character, sample) in [(FIGHTER, 5), (NIGHT_LORD, 37)] {
        let table = list(&[character, EVERY_MONSTER, "exp_rate=2"], Vec::new());
        assert_eq!(table.rows.len(), 1302);
        for row in table.rows.iter().step_by(sample) {
            let (page, name) = (opened(row), &row[0].text);
            let Some(exact) = answer(&page, "attacks_mean").value() else {
                assert_eq!(row[3].value, None, "{name}");
                continue;
            };
            let fight = attack::fight(&page.build(0));
            let per_attack = 2.0 * f64::from(fight.monster.exp) / exact;
            let per_second = 1000.0 * per_attack / f64::from(fight.period().unwrap().milliseconds);
            for (cell, exact) in row[1..].iter().zip([per_second, per_attack, exact]) {
                assert!((cell.value.unwrap() - exact).abs() <= 0.01 * exact, "{name}: {cell:?}, not {exact}");
            }
            assert_eq!(row[4].value, answer(&page, "hit_chance").value(), "{name}");
        }
    }
}

#[test]
fn hectors_row_has_the_worked_examples_whatever_was_typed_over_another_monster() {
    let typed_over = "monster=100100&monster.hp=1&monster.cancel=1&darkness=1";
    let table = list(&[FIGHTER, typed_over, "hp=221&wdef=280&mdef=50&list.group=world"], Vec::new());
    let row = table.rows.iter().find(|row| row[0].text == "Hector").unwrap();
    assert_eq!([&row[6].text, &row[4].text, &row[5].text, &row[5].detail], ["55", "71.4%", "206–221", "can kill you"]);
    assert_eq!(figures(&opened(row), ["line_min", "line_max"]), [1060.0, 2053.0]);
}

#[test]
fn the_list_is_filtered_and_ranked() {
    let table =
        list(&[FIGHTER, "list.min_level=40&list.max_level=60&list.group=regional&list.bosses=only"], Vec::new());
    let monsters: Vec<_> = table.rows.iter().map(|row| monster::monster(&opened(row).build(0))).collect();
    assert!(monsters.len() > 1);
    assert!(monsters.iter().all(|it| (40..=60).contains(&it.level) && it.boss && matches!(it.id / 100_000, 94 | 96)));

    let ranked = column(&list(&[FIGHTER], Vec::new()), "EXP per second");
    assert!(ranked.is_sorted_by(|one, next| one >= next) && ranked[0].is_some() && ranked.last() == Some(&None));
    let nothing = work(Task::Page, &link("training", &["list.min_level=60&list.max_level=50"]));
    assert_eq!(nothing.verdict, "No monster passes these filters.");
}

#[test]
fn an_untimed_skill_is_ranked_by_attack_and_an_unknown_one_is_not_ranked() {
    let panic = [FIGHTER, "job=111&skill=1111003&combo=30&orbs=5&list.max_level=20"];
    let table = list(&panic, Vec::new());
    assert!(column(&table, "EXP per second").iter().all(Option::is_none));
    assert!(column(&table, "EXP per attack").is_sorted_by(|one, next| one >= next));
    assert!(notices(&link("training", &panic)).contains("Nobody has timed"));
    assert!(notices(&link("training", &panic)).contains("one monster at a time"));

    let blank_shot = list(&["job=520&weapon=gun&atk=50&skill=5201004"], Vec::new());
    assert!(blank_shot.rows.iter().all(|row| row[3].text == "Unknown"));
}

#[test]
fn a_saved_monster_joins_the_list_with_all_of_its_numbers() {
    let edited = link("damage", &["monster=5130104&monster.exp=99999"]);
    let saved = Saved::of(vec![Entry {
        name: "=Mine & co".to_owned(),
        ..Entry::target(edited.page, &edited.build(0)).unwrap()
    }]);
    let own = saved
        .own_targets(edited.page.game, GAMES)
        .into_iter()
        .map(|choice| Link::with(edited.page, &choice.sets).to_string())
        .collect();
    let table = list(&[FIGHTER, "list.group=world"], own);
    let (mine, hector) = (&texts(&table, "=Mine & co")[0], &texts(&table, "Hector")[0]);
    assert_eq!((table.rows[0][0].text.as_str(), &mine[2..]), ("=Mine & co", &hector[2..]));
    assert_eq!(monster::name(&opened(&table.rows[0]).build(0)), "=Mine & co");
    assert!(table.csv().lines().nth(1).unwrap().starts_with("'=Mine & co,"));
}

#[test]
fn the_list_reports_progress_and_no_half_ranking() {
    let clock = std::cell::Cell::new(0.0);
    let request = Request::new(Task::Page, &link("training", &[FIGHTER, EVERY_MONSTER]));
    let reply = Runner::new(endroll_games::GAMES).handle(Message::Start(request), &|| clock.replace(clock.get() + 1.0));
    assert_eq!((reply.progress, reply.report), (Some(30.0 / 1302.0), None));
}

#[test]
fn hector_hits_the_fighter() {
    let names = ["taken_min", "taken_max", "safe_hp", "safe_hp_hyper_body", "hits_survived"];
    assert_eq!(figures(&link("defence", &[FIGHTER, ON_HECTOR, "hp=1000"]), names), [206.0, 221.0, 222.0, 139.0, 4.0]);
    let touched = link("defence", &[FIGHTER, ON_HECTOR, "hp=1000&hit_by=touch"]);
    assert_eq!(figures(&touched, names), [105.0, 118.0, 119.0, 75.0, 8.0]);
    let table = tables(&quick(&touched), "With and without Hyper Body").remove(0);
    assert_eq!(
        [texts(&table, "Without"), texts(&table, "With +60%")],
        [[["119", "1,000", "8"]], [["75", "1,600", "13"]]]
    );
}

#[test]
fn survival_counts_the_hits_before_the_last() {
    let names = ["hits_survived", "survive_chance", "survived_mean"];
    let spell = |hp| figures(&link("defence", &[FIGHTER, ON_HECTOR, hp]), names);
    assert_eq!(
        [spell("hp=206"), spell("hp=222"), spell("hp=500")],
        [[0.0, 0.0, 0.0], [1.0, 1.0, 1.0], [2.0, 1.0, 2.0]]
    );
}

#[test]
fn typed_totals_hold_their_buffs_and_move_in_a_comparison() {
    let totals = |keys: &str| {
        let link = link("defence", &[FIGHTER, ON_HECTOR, "hp=1600&avoid=30", keys]);
        let inputs = link.build(link.build_count() - 1);
        defence::fields::TOTALS.iter().map(|field| inputs.number(field).unwrap() as u32).collect::<Vec<_>>()
    };
    assert_eq!(totals("hyper_body=30&bless=20"), [1600, 280, 50, 30]);
    assert_eq!(totals("b.hyper_body=30&b.bless=20"), [2560, 300, 70, 50]);
    assert_eq!(totals("hyper_body=30&b.hyper_body=0&b.level=70&b.int=14&b.luk=14"), [1000, 280, 60, 35]);
}

#[test]
fn a_monster_can_be_typed_from_nothing_and_a_missing_attack_says_so() {
    let typed = link("defence", &[FIGHTER, "mdef=50&monster.matk=175"]);
    assert_eq!(figures(&typed, ["taken_min", "taken_max"]), [206.0, 221.0]);
    assert_eq!(quick(&link("defence", &[])).verdict, "Pick a monster, or type its attack.");
    assert_eq!(quick(&link("defence", &["monster=100100&hit_by=magic"])).verdict, "No spell is listed for Snail.");
    assert!(notices(&link("defence", &["monster=8810002"])).contains("summoned monsters are not counted"));
}

#[test]
fn power_guard_says_when_accuracy_fails_it() {
    let said = |accuracy| notices(&link("defence", &[FIGHTER, ON_HECTOR, "power_guard=30", accuracy]));
    assert!(said("acc=60").contains("Power Guard returns nothing") && !said("acc=61").contains("Power Guard"));
}

#[test]
fn a_death_under_each_account() {
    let names = ["loss_inverse_luk", "loss_linear_luk", "loss_by_class", "points_by_class"];
    assert_eq!(figures(&link("death", &["job=100&level=12&luk=10"]), names), [0.07, 0.09, 0.1, 214.0]);
    assert_eq!(figures(&link("death", &["job=100&level=12&death=town"]), names), [0.01, 0.01, 0.01, 21.0]);
    assert_eq!(answer(&link("death", &["job=510"]), "loss_by_class"), Answer::missing("No rate known"));
    assert_eq!(quick(&link("death", &["level=9"])).verdict, "Beginners lose no EXP on death.");
    assert_eq!(answer(&link("death", &["job=112&level=200"]), "points_by_class"), Answer::Irrelevant);
}

#[test]
fn the_tables_show_where_the_rule_sets_part() {
    let report = quick(&link("tables", &["job=232&level=20&table.combo=20"]));
    assert_eq!(texts(&tables(&report, "Level penalty")[0], "50"), [["70%", "70%", "80%"]]);
    let combo = tables(&report, "Combo");
    assert_eq!(
        (texts(&combo[0], "4")[0].as_slice(), texts(&combo[1], "4")[0][0]),
        (&["125%", "126%", "131%"][..], "224%")
    );
    assert_eq!(texts(&tables(&report, "Weapon multipliers")[0], "Spear"), [["STR, DEX", "3.0", "5.0", "60%"]]);

    let factors = tables(&report, "Per-target factors").remove(0);
    let first_two = |skill| texts(&factors, skill).into_iter().map(|row| [row[0], row[1]]).collect::<Vec<_>>();
    assert_eq!(first_two("Iron Arrow"), [["1", "0.9"]]);
    assert_eq!(first_two("Arrow Bomb"), [["1.3", "1.3"], ["0.5", "1.3"]]);
    assert_eq!(first_two("Slash Blast's Final Attack"), [["0.667", "0.222"], ["1", "0.33"]]);
}

#[test]
fn the_list_keeps_freaks_for_the_whole_table_and_tells_twins_apart() {
    let names =
        |keys| list(&[FIGHTER, keys], Vec::new()).rows.into_iter().map(|mut row| row.remove(0)).collect::<Vec<_>>();
    let (world, open, all) = (names(""), names("list.group=open"), names(EVERY_MONSTER));
    let has = |list: &[Cell], name: &str| list.iter().any(|cell| cell.text == name);
    assert!(has(&all, "Fairy 1") && !has(&world, "Fairy 1") && has(&world, "Goby"));
    assert!(has(&open, "Dreamy Ghost") && !has(&world, "Dreamy Ghost"));
    // `monsters.csv` has 573 world and regional monsters that are no bosses.
    assert_eq!(open.len(), 573 - 9);

    let labels: std::collections::BTreeSet<_> = open.iter().map(|cell| (&cell.text, &cell.detail)).collect();
    assert_eq!(labels.len(), open.len());
}
