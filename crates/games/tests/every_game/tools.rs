//! Compare, What helps most, Sweep and Solve, on unarmed combat, whose arithmetic can be done by hand.

use endroll_model::figure::Answer;
use endroll_model::figure::Goal;
use endroll_model::link::Link;
use endroll_model::report::{Block, Cell, Chart, Report, Table};
use endroll_tools::work::{Message, Reply, Request, Runner, Task};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{editor, parse, work};

fn link(keys: &str) -> Link {
    parse(&format!("#/gemstone/unarmed?{keys}"))
}

fn run(task: Task, keys: &str) -> Report {
    work(task, &link(keys))
}

fn figure(link: &Link, build: usize, name: &str) -> Option<f64> {
    link.page.answer(&link.build(build), link.page.figure(name).unwrap()).value()
}

fn table(report: &Report, index: usize) -> &Table {
    let tables = report.sections[0].blocks.iter().filter_map(Block::as_table);
    tables.into_iter().nth(index).unwrap()
}

fn chart(report: &Report) -> &Chart {
    report.sections[0]
        .blocks
        .iter()
        .find_map(|block| if let Block::Chart(chart) = block { Some(chart) } else { None })
        .unwrap()
}

fn row<'a>(table: &'a Table, heading: &str) -> Vec<&'a str> {
    let row =
        table.rows.iter().find(|row| row[0].text == heading).unwrap_or_else(|| panic!("no {heading} in {table:?}"));
    row[1..].iter().map(|cell| cell.text.as_str()).collect()
}

#[test]
fn a_typed_mm_keeps_its_remainder_when_the_build_varies() {
    let link = link("mm=89&right=cestus&b.right=tiger-claw&c.attack=kick&d.right=tiger-claw&d.mm=89");
    assert_eq!([0, 1, 2, 3].map(|build| figure(&link, build, "mm").unwrap()), [89.0, 79.0, 94.0, 89.0]);
}

#[test]
fn compare_shows_what_differs_and_by_how_much() {
    let report = run(Task::Compare, "uaf=200&udf=200&mm=89&right=cestus&b.right=tiger-claw");
    assert_eq!(row(table(&report, 0), "Right hand"), ["Cestus", "Tiger-claw"]);
    let hit_chance = table(&report, 1).rows.iter().find(|row| row[0].text == "Chance to hit").unwrap();
    assert_eq!((hit_chance[1].output.as_deref(), hit_chance[2].output.as_deref()), (None, Some("b.hit_chance")));
    assert_eq!((hit_chance[2].value, hit_chance[2].detail.as_str()), (Some(0.79), "−10 pts, worse"));
    assert_eq!(chart(&report).series.len(), 2);
    assert!(
        report.verdict.starts_with("A deals ") && report.verdict.ends_with("more raw damage than B."),
        "{}",
        report.verdict
    );
}

#[test]
fn helps_ranks_steps_and_gives_the_exchange_rate() {
    // 200 × 80 ÷ 200 is 80. UAF 210 gives 84. MM 85 gives 85, and so does UAF 213.
    let report = run(Task::Helps, "uaf=200&udf=200&mm=80&helps=1");
    let steps = table(&report, 0);
    assert!(
        report.verdict == "+5 MM helps most." && report.sentence.ends_with("1 MM is worth about 2.6 UAF."),
        "{report:?}"
    );
    assert_eq!(row(steps, "+5 MM"), ["85%", "+5 pts", "+5"]);
    assert_eq!(row(steps, "+10 UAF"), ["84%", "+4 pts", "+13"]);
}

#[test]
fn what_matches_the_best_step_is_the_least_that_gains_as_much() {
    let fighter = "#/maple/damage?job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20\
                   &skill=1001004&monster=5130104&figure=dps";
    let report = work(Task::Helps, &parse(fighter));
    let rows = &table(&report, 0).rows;
    let wanted = rows[0][1].value.unwrap();
    for (heading, key, now) in [("+1 DEX", "dex", 60), ("+1 STR", "str", 230)] {
        let dps_with = |more: &i32| figure(&parse(&format!("{fighter}&b.{key}={}", now + more)), 1, "dps");
        let least = (1..).find(|more| dps_with(more).unwrap() >= wanted).unwrap();
        assert_eq!(row(table(&report, 0), heading)[2], format!("+{least}"));
    }
}

#[test]
fn a_choice_that_brings_a_warning_is_not_the_advice() {
    let hermit =
        "#/maple/damage?job=411&level=100&weapon=claw&luk=450&atk=90&acc=999&monster=8810002&figure=attack_mean";
    let report = work(Task::Helps, &parse(hermit));
    let skill = table(&report, 1).rows.iter().find(|row| row[0].text.starts_with("Skill")).unwrap();
    assert_ne!(skill[0].text, "Skill: Shadow Web");
}

#[test]
fn tools_answer_for_the_build_on_show_and_say_which() {
    // 400 × 62 ÷ 246 is the first to reach 100.
    let report = run(Task::Solve, "uaf=300&udf=246&b.uaf=400&show=b&solve=mm&figure=hit_chance&at_least=1");
    assert!(report.verdict.starts_with("B: ") && report.verdict.contains("MM 62 or more"), "{report:?}");
}

#[test]
fn a_goal_above_100_percent_is_named_as_typed() {
    assert!(
        run(Task::Solve, "mm=70&udf=100&solve=uaf&figure=hit_chance&at_least=1.5").sentence.contains("150% or more")
    );
}

#[test]
fn helps_finds_the_next_value_that_gains_or_says_that_none_does() {
    // 1,000 × 50 ÷ 1,000 is 50, and 51 takes UAF 1,020.
    assert_eq!(row(table(&run(Task::Helps, "uaf=1000&udf=1000&mm=50"), 0), "+20 UAF")[0], "51%");
    assert_eq!(row(table(&run(Task::Helps, "uaf=5000&udf=5000&mm=10"), 0), "+500 UAF")[0], "11%");
    let capped = run(Task::Helps, "uaf=500&udf=200&mm=30");
    assert!(
        matches!(capped.sections[0].blocks.last(), Some(Block::Note(note)) if note.starts_with("No value of these helps:") && note.contains("UAF"))
    );
}

#[test]
fn a_sweep_over_a_number_draws_each_build_through_the_current_value() {
    let report = run(Task::Sweep, "uaf=263&udf=246&mm=89&b.mm=40&sweep=uaf&figure=hit_chance");
    let chart = chart(&report);
    assert_eq!((chart.xs.len(), chart.marker.as_ref().map(|(x, _)| *x)), (101, Some(263.0)));
    assert!(chart.xs.contains(&263.0));
    for (series, mm) in chart.series.iter().zip([89, 40]) {
        for (&uaf, &chance) in chart.xs.iter().zip(&series.ys) {
            assert_eq!(chance, Some(((uaf as i64).min(492) * mm / 246).min(100) as f64 / 100.0));
        }
    }
}

#[test]
fn a_sweep_over_a_choice_is_ranked_and_applying_a_row_gives_its_figure() {
    let keys = "mm=70&stance=forward&sweep=stance&figure=mm";
    let report = run(Task::Sweep, keys);
    let rows = &table(&report, 0).rows;
    assert_eq!(rows.iter().map(|row| row[1].value.unwrap()).collect::<Vec<_>>(), [110.0, 90.0, 70.0, 50.0, 30.0, 10.0]);
    assert!(rows[2][0].current);
    let mut form = editor(&link(keys).to_string());
    crate::support::choose(&mut form, &rows[0][0]);
    assert_eq!(figure(form.link(), 0, "mm"), Some(110.0));
}

#[test]
fn a_95_percent_hit_chance_needs_uaf_263() {
    assert_eq!(
        run(Task::Solve, "udf=246&mm=89&solve=uaf&figure=hit_chance&at_least=0.95").answer("solution"),
        Answer::Is(263.0)
    );
}

#[test]
fn out_of_reach_comes_with_the_best_that_can_be_had() {
    let report = run(Task::Solve, "udf=246&mm=40&solve=uaf&figure=hit_chance&at_least=0.95");
    assert_eq!(report.answer("solution"), Answer::missing("Out of reach"));
    assert!(report.sentence.contains("80%, with UAF 492"), "{}", report.sentence);
}

#[test]
fn a_new_request_replaces_one_under_way() {
    let (mut runner, clock) = (Runner::new(endroll_games::GAMES), std::cell::Cell::new(0.0));
    let mut send = |message: Message| {
        let reply =
            runner.handle(Message::from_bytes(&message.to_bytes()).unwrap(), &|| clock.replace(clock.get() + 1.0));
        Reply::from_bytes(&reply.to_bytes()).unwrap()
    };
    let solve =
        |goal| Message::Start(Request::new(Task::Solve, &link(&format!("mm=100&udf=100&solve=uaf&at_least={goal}"))));
    assert!(send(solve(0.99)).progress.is_some());
    let mut reply = send(solve(0.5));
    while reply.progress.is_some() {
        reply = send(Message::Continue(Task::Solve));
    }
    assert_eq!(reply.report.unwrap().answer("solution"), Answer::Is(50.0));
}

#[test]
fn opening_one_tool_leaves_the_request_of_another_as_it_was() {
    let solve = |keys: &str| Request::new(Task::Solve, &link(&format!("solve=uaf&at_least=0.5{keys}")));
    assert_eq!(solve(""), solve("&helps=1&sweep=mm&sweep_to=90"));
    assert_ne!(solve(""), solve("&figure=endroll"));
}

#[test]
fn csv_quotes_text_and_never_starts_a_formula() {
    let rows = vec![vec![Cell::text("=1+1"), Cell::number(-1234.5)], vec![Cell::text("a, \"b\""), Cell::chance(0.25)]];
    let csv = Table::new("", &["@name", "Value"], rows).csv();
    assert_eq!(csv, "\u{FEFF}'@name,Value\r\n'=1+1,-1234.5\r\n\"a, \"\"b\"\"\",0.25\r\n");
}

#[test]
fn csv_keeps_both_ends_of_a_range_and_what_tells_rows_apart() {
    let row = |place, low, high| vec![Cell::text("Fairy").detail(place), Cell::range(low, high)];
    let csv = Table::new("", &["Monster", "Damage"], vec![row("Lv 30", 10.0, 54.0), row("", 7.5, 7.5)]).csv();
    assert_eq!(csv, "\u{FEFF}Monster,Damage,Monster: details\r\nFairy,10–54,Lv 30\r\nFairy,7.5,\r\n");
}

fn solution(link: &Link) -> Option<f64> {
    work(Task::Solve, link).answer("solution").value()
}

/// The solver's slow, obvious twin.
fn by_full_scan(link: &Link) -> Option<f64> {
    let (field, name, first) = (link.study.solve.unwrap(), link.study.figure.unwrap().name, link.build(0));
    let range = field.range_for(&first).unwrap();
    let units = (range.min * range.scale()) as i64..=(range.max * range.scale()) as i64;
    let mut values = units.map(|units| units as f64 / range.scale());
    let meets = |value: &f64| {
        let varied = Link::of(link.page, first.with_totals_moved(&[field.to(*value)]));
        figure(&varied, 0, name).is_some_and(|got| match link.study.goal.unwrap() {
            Goal::AtLeast(goal) => got >= goal - 1e-9,
            Goal::AtMost(goal) => got <= goal + 1e-9,
        })
    };
    if meets(&range.min) { values.rfind(meets) } else { values.find(meets) }
}

#[test]
fn a_vast_range_is_solved_to_the_point() {
    // Three hits of 1,234,567 kill this much HP, and not a point more.
    let link = parse("#/odds?min=1234567&max=1234567&within=3&solve=hp&figure=kill_chance&at_least=1");
    assert_eq!(solution(&link), Some(3_703_701.0));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn the_solver_agrees_with_a_full_scan(
        (uaf, udf, mm) in (0..600, 1..600, -20..160),
        key in prop::sample::select(&["roll", "defender_mm", "brawling", "shield_training", "punch_ranks"][..]),
        name in prop::sample::select(&["hit_chance", "total_min", "raw_mean", "lowest_roll", "raw_damage"][..]),
        (is_at_least, goal) in (any::<bool>(), 0.0..1.0f64),
    ) {
        let goal = if name == "hit_chance" { goal } else { (goal * 60.0).round() };
        let direction = if is_at_least { "at_least" } else { "at_most" };
        let keys = format!("uaf={uaf}&udf={udf}&mm={mm}&left=shield-large&solve={key}&figure={name}&{direction}={goal}");
        let link = link(&keys);
        prop_assert_eq!(solution(&link), by_full_scan(&link));
    }

    #[test]
    fn the_solver_agrees_with_a_full_scan_where_brackets_prune_it(
        (attack, hp, within) in (30..120, 500..9000, 2..7),
        key in prop::sample::select(&["weapon_mastery", "skill_level"][..]),
        (is_chance, goal) in (any::<bool>(), 0.0..1.0f64),
    ) {
        let goal = if is_chance { format!("figure=kill_chance&at_least={goal}") } else { format!("figure=attacks_mean&at_most={}", 1.0 + 8.0 * goal) };
        let fight = format!("job=110&level=50&weapon=sword-2h&str=230&dex=60&atk={attack}&skill=1001004&monster=5130104");
        let link = parse(&format!("#/maple/damage?{fight}&monster.hp={hp}&within={within}&solve={key}&{goal}"));
        prop_assert_eq!(solution(&link), by_full_scan(&link));
    }
}

#[test]
fn a_verdict_names_the_builds_and_folds_away_what_is_equal() {
    // 100 HP takes ten hits of 10, and eight of 13.
    let report = work(Task::Compare, &parse("#/odds?min=10&max=10&hp=100&name=Old&b.name=New&b.min=13&b.max=13"));
    assert_eq!(report.verdict, "New kills 25% faster than Old.");
    let same = report.sections.iter().find(|section| section.folded).unwrap().blocks[0].as_table().unwrap();
    assert_eq!(same.rows[0][2].output.as_deref(), Some("b.kill_chance"));
}

#[test]
fn a_goal_that_is_met_says_so_and_advice_stays_inside_other_limits() {
    let met =
        work(Task::Solve, &parse("#/odds?min=40&max=65&hp=100&within=5&solve=max&figure=kill_chance&at_least=0.9"));
    assert!(met.verdict.starts_with("Already met") && met.answer("solution") == Answer::Is(40.0), "{met:?}");
    let mage = "#/maple/damage?job=222&level=150&weapon=wand&int=950&magic=1250&skill=2221007&monster=5130104";
    assert_eq!(solution(&parse(&format!("{mage}&solve=magic&figure=attacks_most&at_most=1"))), Some(950.0));
}

#[test]
fn a_field_that_cannot_move_the_figure_is_said_to() {
    let link = parse("#/odds?min=20000&max=60000&hit=90&hp=30000000&solve=within&at_most=100&figure=attacks_p90");
    assert_eq!(work(Task::Solve, &link).verdict, "Kill within does not change “Attacks to be 90% sure”.");
}

#[test]
fn buffs_from_others_stand_apart_from_what_a_player_can_change() {
    let hermit = "#/maple/damage?job=411&level=100&weapon=claw&luk=450&atk=90&skill=4001344&figure=attack_mean";
    let report = work(Task::Helps, &parse(hermit));
    let has_sharp_eyes = |table: &Table| table.rows.iter().any(|row| row[0].text.contains("Sharp Eyes"));
    let listing: Vec<_> = report.blocks().filter_map(Block::as_table).filter(|it| has_sharp_eyes(it)).collect();
    assert_eq!(listing.iter().map(|table| table.caption.as_str()).collect::<Vec<_>>(), ["Buffs from others"]);
}

#[test]
fn exports_keep_numbers_as_numbers_and_text_as_text() {
    let rows = vec![vec![Cell::text("+5"), Cell::number(2.0)], vec![Cell::text("＝1|[[x]] <b>*''"), Cell::number(3.0)]];
    let table = Table::new("", &["Name", "Value"], rows);
    assert!(table.csv().contains("\r\n+5,2\r\n'＝1|"));
    assert_eq!(
        table.markdown(),
        "| Name | Value |\n| --- | --: |\n| +5 | 2 |\n| ＝1\\|\\[\\[x\\]\\] \\<b\\>\\*'' | 3 |\n"
    );
    assert!(table.mediawiki().contains("|-\n| ＝1&#124;&#91;&#91;x&#93;&#93; &#60;b&#62;*&#39;&#39; || 3\n|}"));
}
