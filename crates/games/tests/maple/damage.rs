//! `#/maple/damage`, from link text to figures and words.

use endroll_formulas::Named;
use endroll_formulas::maple::{Job, Passive};
use endroll_games::maple::damage::PAGE;
use endroll_games::maple::{attack, character, monster, passives};
use endroll_model::field::Inputs;
use endroll_model::link::Link;
use endroll_model::report::{Block, Report};
use endroll_model::{field, figure::Answer};

use crate::support::{assert_sound, parse, slow};

const FIGHTER: &str = "job=110&level=50&weapon=sword-2h&str=230&dex=60&mastery=60&skill=1001004&monster=5130104";
const MAGE: &str = "job=222&level=150&weapon=wand&int=1000&magic=1250&skill=2221007&monster=8190004";

fn link(keys: &str) -> Link {
    parse(&format!("#/maple/damage?v=1&{keys}"))
}

fn inputs(keys: &str) -> Inputs {
    link(keys).build(0)
}

/// The build that `b.` keys make.
fn compared(keys: &str, differences: &str) -> Inputs {
    link(&format!("{keys}&{differences}")).build(1)
}

fn answer(inputs: &Inputs, name: &str) -> Answer {
    PAGE.answer(inputs, PAGE.figure(name).unwrap())
}

fn figures<const N: usize>(keys: &str, names: [&str; N]) -> [f64; N] {
    names.map(|name| answer(&inputs(keys), name).value().unwrap())
}

fn whole_report(inputs: &Inputs) -> [Report; 2] {
    [PAGE.quick_report(inputs), slow(&PAGE, inputs)]
}

fn warnings(keys: &str) -> String {
    let notices = PAGE.quick_report(&inputs(keys)).notices;
    notices.into_iter().filter(|notice| notice.is_warning()).map(|notice| notice.text).collect()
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
fn the_threads_example_needs_no_job_weapon_or_monster() {
    let keys = "rules=thread&level=50&base_min=6000&base_max=6000&monster.level=100&monster.wdef=800";
    assert_eq!(figures(keys, ["level_multiplier", "line_max", "hit_chance"]), [0.5, 2600.0, 1.0]);
    assert_eq!(answer(&inputs(keys), "attacks_mean"), Answer::Irrelevant);
    assert_eq!(figures("rules=thread&combo=1&orbs=3", ["combo_multiplier"]), [1.1]);
    assert_eq!(figures("base_min=250000&base_max=250000&cap=none", ["line_min"]), [250_000.0]);
}

#[test]
fn the_top_of_the_range_stands_for_weapon_attack_and_follows_a_change() {
    let keys = format!("{FIGHTER}&window_max=894");
    assert_eq!(figures(&keys, ["line_min", "line_max"]), [1060.0, 2053.0]);
    assert_eq!(compared(&keys, "b.str=300").get(&character::ATK), 80);
    assert_eq!(compared(&keys, "b.weapon=spear&b.rage=20").get(&character::ATK), 92);
}

#[test]
fn a_buff_is_in_the_typed_total_and_counts_once() {
    let keys = format!("{FIGHTER}&atk=92&rage=20");
    assert_eq!(figures(&keys, ["line_max"]), figures(&format!("{FIGHTER}&atk=92"), ["line_max"]));
    let attack = |differences| compared(&keys, differences).get(&character::ATK);
    assert_eq!([attack("b.rage=0"), attack("b.atk_potion=20"), attack("b.atk_potion=5")], [80, 100, 92]);
    assert_eq!(attack("b.echo=1"), 95);
}

#[test]
fn stats_carry_into_magic_and_accuracy() {
    assert_eq!(compared(MAGE, "b.int=1010").get(&character::MAGIC), 1260);
    assert_eq!(compared(&format!("{MAGE}&gear.int=200"), "b.maple_warrior=20").get(&character::MAGIC), 1330);
    assert_eq!(compared(&format!("{FIGHTER}&acc=70"), "b.dex=70").get(&character::ACC), 78);
}

#[test]
fn monsters_are_found_by_nickname_with_the_world_first() {
    let all = monster::MONSTER.offered_choices(&Inputs::default());
    for (query, id) in
        [("himes", "9400013"), ("Zmush", "2230101"), ("skele", "8190003"), ("anego", "9400121"), ("hector", "5130104")]
    {
        assert_eq!(field::search(&all, query)[0].id, id, "{query}");
    }
    assert_eq!(monster::name(&inputs("monster=9300217")), "Blue Snail");
}

#[test]
fn every_passive_has_a_field_with_its_key_and_range() {
    assert_eq!(passives::BY_PASSIVE.len(), Passive::ALL.len());
    for (passive, field) in passives::BY_PASSIVE {
        let top = passive.versions().map(|skill| skill.top_level).max().unwrap();
        assert_eq!((field.key, field.range().unwrap().max), (passive.id(), top.into()));
    }
}

#[test]
fn every_job_with_its_passives_at_the_top_reports_on_every_skill_that_it_is_offered() {
    for job in Job::ALL {
        let mut build = inputs("level=200&str=99&dex=99&int=99&luk=99&atk=30&monster=5130107");
        build = build.with_all(&PAGE.with_side_effects(&build, &[character::JOB.to(job.id())]));
        build = build.with_all(&endroll_games::maple::skill_points::maxed(&build));
        build.set(&endroll_games::maple::start::START, None);
        for skill in attack::SKILL.offered_choices(&build) {
            let [quick, slow] = whole_report(&build.with(&attack::SKILL, skill.id.as_str()));
            assert!(!quick.verdict.is_empty() && !quick.notices.iter().any(|notice| notice.is_warning()), "{quick:?}");
            assert_sound(&Link::of(&PAGE, build.clone()), &quick.followed_by(slow));
        }
    }
}

#[test]
fn an_unknown_rule_says_so_and_gives_no_figure() {
    let build = inputs("job=122&weapon=sword-2h&atk=90&skill=1221011&monster=8810002");
    assert!(PAGE.quick_report(&build).verdict.contains("No source gives"));
    for name in ["line_min", "line_mean", "dps", "attacks_mean"] {
        assert_eq!(answer(&build, name).value(), None);
    }
}

#[test]
fn what_the_game_forbids_is_worked_out_with_a_warning() {
    assert!(warnings("job=200&weapon=wand&atk=50&skill=1121008").contains("Magician does not learn"));
    assert!(warnings("job=111&weapon=sword-2h&atk=50&combo=1&orbs=5").contains("hold 3 orbs"));
    assert!(warnings("job=421&weapon=dagger&skill=4211006&mesos=50000&piles=20").contains("passes 100k."));
    assert!(
        warnings("rules=thread&job=421&weapon=dagger&skill=4211006&mesos=50000&piles=20").contains("100k and 150k.")
    );
    for example in PAGE.examples {
        assert_eq!(warnings(example.keys), "", "{}", example.name);
    }
}

#[test]
fn each_target_has_a_row_and_a_line_of_0_reads_miss() {
    let [_, slow] = whole_report(&inputs("job=320&weapon=crossbow&atk=1&skill=3201005"));
    let section = slow.sections.iter().find(|section| section.title == "Each target").unwrap();
    let Block::Table(table) = &section.blocks[0] else { panic!("{section:?}") };
    let lines: Vec<&str> = table.rows.iter().map(|row| row[1].text.as_str()).collect();
    assert_eq!(lines, ["1", "MISS", "MISS", "MISS", "MISS", "MISS"]);
}

#[test]
fn the_range_is_read_as_the_stat_window_prints_it() {
    for text in ["894", "505~894", "505 ~ 894", "505-894", "505 – 894", "５０５～８９４"] {
        assert_eq!(character::WINDOW_MAX.parse(text), Ok(Some(894.0.into())), "{text}");
    }
    assert_eq!(character::WINDOW_MAX.parse("1,505 ~ 2,894"), Ok(Some(2894.0.into())));
    for text in ["-894", "505~", "505~lots", "1~2~3"] {
        assert!(character::WINDOW_MAX.parse(text).is_err(), "{text}");
    }
}

#[test]
fn typed_bases_and_percents_take_fractions_and_thousands() {
    let keys = "level=50&base_min=505.056&base_max=894.4&skill=1001004&monster=5130104";
    assert_eq!(figures(keys, ["line_min", "line_max"]), [1060.0, 2053.0]);
    assert_eq!(figures("base_min=6,000&base_max=6,000.5", ["line_min", "line_max"]), [6000.0; 2]);
    let [mean] = figures("base_min=1000&base_max=1000&crit_chance=12,5&crit_bonus=100", ["line_mean"]);
    assert_eq!(mean, 1125.0);
}

#[test]
fn numbers_that_are_missing_or_cannot_be_right_get_a_warning() {
    assert!(warnings("job=312&weapon=bow&dex=500&expert=30").contains("Type your weapon attack"));
    assert!(warnings("job=222&weapon=wand&int=950").contains("Pick a spell"));
    assert!(warnings(&format!("{MAGE}&crit_chance=15&crit_bonus=40")).contains("whole multiplier"));
    // Each point of attack is worth (230 × 4.6 + 60) ÷ 100 = 11.18.
    assert!(warnings(&format!("{FIGHTER}&window_max=898")).contains("the nearest top is 894"));
    assert_eq!(warnings(&format!("{FIGHTER}&window_max=894")), "");
    assert!(PAGE.is_affected_by(&character::MAGIC, &inputs("job=222")));
}
