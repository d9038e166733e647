//! `#/maple/damage`, from link text to figures and words.

use endroll_formulas::Named;
use endroll_formulas::maple::Job;
use endroll_games::GAMES;
use endroll_games::maple::character::{attack, totals};
use endroll_games::maple::pages::damage::PAGE;
use endroll_games::maple::target;
use endroll_model::field::{Inputs, search};
use endroll_model::figure::Answer;
use endroll_model::link::Link;
use endroll_model::report::{Block, Report};
use endroll_tools::saved::{Entry, Saved};
use endroll_tools::work::Task;

use crate::support::{Opened, after, assert_sound, editor, parse, work};

const FIGHTER: &str = "job=110&level=50&weapon=sword-2h&str=230&dex=60&mastery=60&skill=1001004&monster=5130104";
const MAGE: &str = "job=222&level=150&weapon=wand&int=1000&magic=1250&skill=2221007&monster=8190004";

fn address(keys: &str) -> String {
    format!("#/maple/damage?v=1&{keys}")
}

fn open(keys: &str) -> Opened {
    Opened::at(&address(keys))
}

fn figures<const N: usize>(keys: &str, names: [&str; N]) -> [f64; N] {
    let opened = open(keys);
    names.map(|name| opened.figure(name))
}

/// The build that `b.` keys make.
fn compared(keys: &str, differences: &str) -> Inputs {
    parse(&address(&format!("{keys}&{differences}"))).build(1)
}

/// The first cells of the table with this caption.
fn advice(report: &Report, caption: &str) -> String {
    let tables = report.blocks().filter_map(Block::as_table).filter(|table| table.caption == caption);
    tables.flat_map(|table| &table.rows).map(|row| row[0].text.as_str()).collect::<Vec<_>>().join("; ")
}

#[test]
fn power_strike_on_hector() {
    let names =
        ["window_min", "window_max", "line_min", "line_max", "level_multiplier", "combo_multiplier", "acc_needed"];
    assert_eq!(figures(&format!("{FIGHTER}&atk=80"), names), [505.0, 894.0, 1060.0, 2053.0, 0.95, 1.0, 88.0]);
    let [hit, kill, mean, dps] =
        figures(&format!("{FIGHTER}&atk=80&acc=70&within=4"), ["hit_chance", "kill_chance", "line_mean", "dps"]);
    assert!((hit - 0.714).abs() < 5e-4 && (kill - 0.491).abs() < 5e-4 && (mean - 1556.2).abs() < 0.05);
    assert!((dps - hit * mean / 0.81).abs() < 1e-6);
}

#[test]
fn the_verdict_counts_the_hits() {
    // 4,600 HP, at 1,060 to 2,053 a line.
    let verdict = |accuracy| open(&format!("{FIGHTER}&atk=80&acc={accuracy}")).report.verdict;
    assert_eq!(
        [verdict(100), verdict(1)],
        ["Power Strike kills Hector in 3–5 hits.", "Power Strike always misses Hector."]
    );
}

#[test]
fn the_threads_example_needs_no_job_weapon_or_monster() {
    let keys = "rules=thread&level=50&base_min=6000&base_max=6000&monster.level=100&monster.wdef=800";
    assert_eq!(figures(keys, ["level_multiplier", "line_max", "hit_chance"]), [0.5, 2600.0, 1.0]);
    assert_eq!(open(keys).needs(), ["monster.hp"]);
    assert_eq!(figures("rules=thread&combo=1&orbs=3", ["combo_multiplier"]), [1.1]);
    assert_eq!(figures("base_min=250000&base_max=250000&cap=none", ["line_min"]), [250_000.0]);
}

#[test]
fn what_is_unknown_is_asked_for_and_gives_no_figure() {
    for (keys, key, withheld) in [
        ("job=110&level=50&weapon=sword-2h&str=230&atk=80", "monster", "hit_chance"),
        ("job=312&level=120&weapon=bow&dex=500&expert=30&monster=5130104", "atk", "line_max"),
        ("job=222&level=150&weapon=wand&int=950&monster=5130104", "skill", "line_max"),
        ("job=412&level=130&ap.dex=150&ap.luk=500&equip.weapon=1472053&monster=5130104", "equip.ammo", "line_max"),
        ("job=111&level=90&weapon=sword-2h&atk=90&skill=1111003&combo=30&orbs=5&monster=5130104", "period", "dps"),
    ] {
        let opened = open(keys);
        assert_eq!((opened.needs(), opened.answer(withheld).value()), (vec![key.to_owned()], None), "{keys}");
    }
}

#[test]
fn an_unknown_rule_says_so_and_gives_no_figure() {
    for keys in ["job=122&weapon=sword-2h&atk=90&skill=1221011", "job=411&weapon=claw&skill=4111003"] {
        let opened = open(&format!("{keys}&monster=8810002"));
        assert!(opened.report.verdict.starts_with("No source"), "{keys}");
        assert!(
            ["line_min", "line_mean", "dps", "attacks_mean"].iter().all(|name| opened.answer(name).value().is_none())
        );
    }
}

#[test]
fn the_top_of_the_range_stands_for_weapon_attack_and_follows_a_change() {
    let keys = format!("{FIGHTER}&window_max=894");
    assert_eq!(figures(&keys, ["line_min", "line_max"]), [1060.0, 2053.0]);
    assert_eq!(compared(&keys, "b.str=300").get(&totals::ATK), 80);
    assert_eq!(compared(&keys, "b.weapon=spear&b.rage=20").get(&totals::ATK), 92);
}

#[test]
fn the_top_of_the_range_can_be_compared_swept_and_solved() {
    let fighter = "job=110&level=55&weapon=sword-2h&str=250&dex=60";
    for first in ["atk=80", "window_max=968"] {
        assert_eq!(compared(fighter, &format!("{first}&b.window_max=1089")).get(&totals::ATK), 90);
        let link = |keys: &str| parse(&address(&format!("{fighter}&{first}&figure=line_max&{keys}")));
        let solved = work(Task::Solve, &link("solve=window_max&at_least=1089")).answer("solution").value().unwrap();
        assert_eq!(parse(&address(&format!("{fighter}&window_max={solved}"))).inputs().get(&totals::ATK), 90);
        let swept = work(Task::Sweep, &link("sweep=window_max&sweep_from=605&sweep_to=1210"));
        let tops = &swept.blocks().find_map(Block::as_chart).unwrap().series[0].ys;
        assert_eq!((tops[0], tops[tops.len() - 1]), (Some(605.0), Some(1210.0)));
    }
}

#[test]
fn a_buff_is_in_the_typed_total_and_counts_once() {
    let keys = format!("{FIGHTER}&atk=92&rage=20");
    assert_eq!(figures(&keys, ["line_max"]), figures(&format!("{FIGHTER}&atk=92"), ["line_max"]));
    let attack = |differences| compared(&keys, differences).get(&totals::ATK);
    assert_eq!(["b.rage=0", "b.atk_potion=20", "b.atk_potion=5", "b.echo=1"].map(attack), [80, 100, 92, 95]);
}

#[test]
fn stats_carry_into_magic_and_accuracy() {
    assert_eq!(compared(MAGE, "b.int=1010").get(&totals::MAGIC), 1260);
    assert_eq!(compared(&format!("{MAGE}&gear.int=200"), "b.maple_warrior=20").get(&totals::MAGIC), 1330);
    assert_eq!(compared(&format!("{FIGHTER}&acc=70"), "b.dex=70").get(&totals::ACC), 78);
}

#[test]
fn a_search_finds_the_monster_that_players_mean() {
    let all = target::MONSTER.offered_choices(&Inputs::default());
    let first = ["himes", "Zmush", "skele", "hector", "jr balrog", "scarlion", "horntail"]
        .map(|it| search(&all, it)[0].id.as_str());
    assert_eq!(first, ["9400013", "2230101", "8190003", "5130104", "8130100", "9420547", "8810000"]);
}

#[test]
fn a_monster_of_my_own_is_alive_and_a_saved_one_stays_what_it_was() {
    let own = after(&address(""), "monster.name=Mine&monster.hp=500");
    assert!(!target::monster(&own.inputs()).undead && target::UNDEAD.is_relevant(&own.inputs()));

    let saved_earlier = parse(&address("monster.name=Mine&monster.hp=500"));
    for (link, is_undead) in [(own, false), (saved_earlier, true)] {
        let saved = Saved::of(vec![Entry::target(&PAGE, &link.inputs()).unwrap()]);
        let mut form = editor(&address(""));
        form.pick(&target::MONSTER, &saved.own_targets(PAGE.game, GAMES)[0].sets);
        assert_eq!(target::monster(&form.link().inputs()).undead, is_undead);
    }
}

#[test]
fn every_job_reports_on_every_skill_that_it_is_offered() {
    for job in Job::ALL {
        let build = after(&address("level=200&atk=30&monster=5130107"), &format!("job={}", job.id())).inputs();
        for skill in attack::SKILL.offered_choices(&build) {
            let opened = Opened::of(Link::of(&PAGE, build.with(&attack::SKILL, skill.id.as_str())));
            assert!(
                !opened.report.verdict.is_empty() && opened.is_legal(),
                "{}: {:?}",
                opened.link,
                opened.report.notices
            );
            assert_sound(&opened.link, &opened.report);
        }
    }
}

#[test]
fn what_the_game_forbids_is_worked_out_and_marked() {
    for (keys, fault) in [
        ("job=200&weapon=wand&atk=50&skill=1121008", "Magician does not learn"),
        ("job=111&weapon=sword-2h&atk=50&combo=1&orbs=5", "hold 3 orbs"),
        ("job=411&level=40", "Hermit starts at level 70"),
        // Third job's 7 SP, less the 5 that Shadow Meso asks of Meso Up.
        ("job=411&level=72&weapon=claw&skill=4111004", "can take Shadow Meso only to level 2"),
    ] {
        let opened = open(keys);
        assert!(opened.says(fault) && !opened.is_legal() && opened.figure("line_max") > 0.0, "{keys}");
    }
    for example in PAGE.examples {
        assert!(open(example.keys).is_legal(), "{}", example.name);
    }
}

#[test]
fn numbers_that_cannot_be_right_get_a_warning() {
    assert!(open(&format!("{MAGE}&crit_chance=15&crit_bonus=40")).says("whole multiplier"));
    // Each point of attack is worth (230 × 4.6 + 60) ÷ 100 = 11.18.
    assert!(open(&format!("{FIGHTER}&window_max=898")).says("the nearest top is 894"));
    assert!(open("rules=thread&job=421&weapon=dagger&skill=4211006&mesos=50000&piles=20").says("past 100k and 150k."));
}

#[test]
fn advice_is_what_this_character_can_do() {
    let helps = |keys: &str| work(Task::Helps, &parse(&address(&format!("{keys}&helps=1"))));
    let fighter = helps("job=110&level=45&weapon=sword-2h&str=190&dex=55&atk=62&weapon_mastery=3&monster=4230125");
    assert!(!advice(&fighter, "Better choices").contains("Bare hands"));
    assert!(advice(&fighter, "What you can train or buy").contains("Rage"));
    let hermit = helps("job=411&level=72&weapon=claw&dex=100&luk=330&atk=70&skill=4001344");
    let (own, others) = (advice(&hermit, "What you can train or buy"), advice(&hermit, "Buffs from others"));
    assert!(own.contains("LUK") && !advice(&hermit, "Better choices").contains("Shadow Meso"));
    assert!(["Sharp Eyes", "Echo", "Rage"].iter().all(|buff| others.contains(buff) && !own.contains(buff)), "{others}");
}

#[test]
fn each_target_has_a_row_and_a_line_of_0_reads_miss() {
    let opened = open("job=320&weapon=crossbow&atk=1&skill=3201005");
    let lines = ["1", "2", "6"].map(|target| opened.cell("targets", target, "Line").text.as_str());
    assert_eq!(lines, ["1", "MISS", "MISS"]);
}

#[test]
fn typed_bases_and_percents_take_fractions_and_thousands() {
    let keys = "level=50&base_min=505.056&base_max=894.4&skill=1001004&monster=5130104";
    assert_eq!(figures(keys, ["line_min", "line_max"]), [1060.0, 2053.0]);
    assert_eq!(figures("base_min=6,000&base_max=6,000.5", ["line_min", "line_max"]), [6000.0; 2]);
    assert_eq!(figures("base_min=1000&base_max=1000&crit_chance=12,5&crit_bonus=100", ["line_mean"]), [1125.0]);
}

#[test]
fn a_quicker_poison_takes_the_place_of_the_hits_to_kill() {
    let mist = |monster| open(&format!("job=211&level=90&int=400&magic=500&skill=2111003&monster={monster}"));
    // A fortieth of its HP each second.
    let viking = mist(8141000);
    assert_eq!(viking.report.verdict, "Poison Mist's poison takes Spirit Viking to 1 HP in 40 s.");
    assert_eq!((viking.figure("poison_seconds"), viking.answer("seconds_mean").value()), (40.0, None));
    assert_eq!(mist(8130100).answer("poison_seconds"), Answer::Irrelevant);
}
