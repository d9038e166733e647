//! Over seeded random characters: advice is legal, gives what it promised, is never worse than now, and agrees with its table.

use endroll_formulas::gemstone::weapon::{WEAPONS, WeaponKind};
use endroll_formulas::gemstone::{CREATURES, Defense};
use endroll_model::figure::Answer;
use endroll_model::report::{Block, Cell};
use endroll_tools::tool::Tool;
use endroll_tools::work::Task;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::open;
use crate::support::{Opened, work};

const EXTRAS: [&str; 14] = [
    "as=330",
    "roundtime=6",
    "weapon_ranks=70",
    "lore_ranks=40",
    "aim=neck",
    "hidden=1",
    "mstrike=3",
    "flare_chance=20",
    "left=shield-medium",
    "left_weapon=dagger",
    "stance=forward",
    "blessed=1",
    "light=dark",
    "spells=425,509,401",
];

/// A character's keys, with their level.
fn any_character() -> impl Strategy<Value = (u8, String)> {
    let usable = WEAPONS.iter().filter(|it| it.kind != WeaponKind::Natural && it.kind != WeaponKind::Thrown);
    let weapon = select(usable.map(|weapon| weapon.id).collect::<Vec<_>>());
    (5..60u8, weapon, 0..40, 0..40, subsequence(&EXTRAS[..], 0..4)).prop_map(
        |(level, weapon, strength, dexterity, extras)| {
            let skills = "edged_ranks blunt_ranks two_handed_ranks polearm_ranks ranged_ranks brawling spell_aiming \
                      two_weapon_ranks ambush maneuvers dodging";
            let skills: String = skills.split_whitespace().map(|skill| format!("&{skill}={}", 2 * level)).collect();
            let stats =
                format!("str_bonus={strength}&dex_bonus={dexterity}&wis_bonus=10&my_ds={}", 7 * u16::from(level));
            (level, format!("level={level}&weapon={weapon}&enchant=20&{stats}{skills}&{}", extras.join("&")))
        },
    )
}

fn foe_near(level: u8, seed: usize) -> &'static str {
    let is_near = |level_of: u8| level_of.abs_diff(level) <= 3;
    let known = CREATURES.iter().filter(|it| it.max_hp.is_some() && it.defense(Defense::MeleeDs).is_some());
    let near: Vec<_> = known.filter(|it| it.level.is_some_and(is_near)).collect();
    near[seed % near.len()].id
}

/// What a time sorts by.
fn slow_end(answer: &Answer) -> Option<f64> {
    answer.bounds().map(|(_, high)| high)
}

fn finding<'a>(page: &'a Opened, section: &str) -> &'a str {
    let Some(Block::Text(text)) = page.report.section(section).unwrap().blocks.first() else { panic!("no finding") };
    text
}

/// Gives how many rows it followed.
fn follow_rows(page: &Opened, section: &str) -> usize {
    let (table, now) = (page.table(section), slow_end(&page.answer("seconds_mean")));
    let promised = |row: usize| table.cell(row, "Time to kill").unwrap().value;
    let best: &Cell = &table.rows[0][0];
    assert!(now.is_none_or(|now| promised(0).is_some_and(|best| best <= now)), "{section} at {}", page.link);
    let names_best = finding(page, section).to_lowercase().contains(&best.text.to_lowercase());
    assert!(names_best || promised(0) == now || best.text == "Unaimed", "{section} at {}", page.link);
    let rows = [0, table.rows.len() / 2].into_iter().filter(|&row| !table.rows[row][0].current);
    rows.inspect(|&row| {
        let applied = page.choosing(&table.rows[row][0]);
        assert!(applied.is_legal(), "{} from {}", applied.link, page.link);
        assert_eq!(slow_end(&applied.answer("seconds_mean")), promised(row), "{} from {}", applied.link, page.link);
    })
    .count()
}

fn runner(cases: u32) -> proptest::test_runner::TestRunner {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(23),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest::test_runner::TestRunner::new(config)
}

#[test]
fn a_weapon_an_aim_or_an_upgrade_gives_the_time_that_it_promised() {
    let followed = std::cell::Cell::new(0);
    let check = |((level, keys), seed): ((u8, String), usize)| {
        let page = open(&format!("weapon?{keys}&creature={}", foe_near(level, seed)));
        for section in ["weapons", "aims", "upgrades"].into_iter().filter(|id| page.report.section(id).is_some()) {
            followed.set(followed.get() + follow_rows(&page, section));
        }
        Ok(())
    };
    runner(30).run(&(any_character(), any::<usize>()), check).unwrap();
    assert!(followed.get() > 40, "only {} rows were followed", followed.get());
}

#[test]
fn the_hunt_that_is_advised_is_known_teaches_and_opens_as_it_was_worked_out() {
    let advised = std::cell::Cell::new(0);
    let check = |((_, keys), method, rank): ((u8, String), &str, &str)| {
        let hunt = open(&format!("hunting?{keys}&cs=200&hunt_with={method}&rank={rank}&levels_below=2&levels_above=1"));
        let Some(taken) = hunt.answer("damage_taken").bounds() else { return Ok(()) };
        let table = hunt.table("creatures");
        let is_named = |row: &Vec<Cell>| {
            ["(undead)", "is ", "pays ", "would "].iter().any(|next| {
                hunt.report.verdict.to_lowercase().starts_with(&format!("the {} {next}", row[0].text.to_lowercase()))
            })
        };
        let row = table.rows.iter().position(is_named).unwrap();
        let cell = |heading: &str| table.cell(row, heading).unwrap();
        assert!(rank == "fast" || row == 0, "{}", hunt.link);
        assert!(cell("Exp").value > Some(0.0) && cell("Damage taken").detail.is_empty(), "{}", hunt.link);
        assert_eq!(cell("Damage taken").value, Some(taken.1), "{}", hunt.link);
        let card = hunt.choosing(cell("Creature"));
        assert_eq!(card.link.character(), hunt.link.character());
        assert!(
            ["damage_taken", "seconds_mean"].iter().all(|name| card.answer(name) == hunt.answer(name)),
            "{}",
            card.link
        );
        let Some(Block::Buttons(buttons)) = card.report.section("your-attack").unwrap().blocks.first() else {
            panic!()
        };
        let fight = card.choosing(&buttons[0]);
        assert!(
            ["hit_chance", "seconds_mean"].iter().all(|name| card.answer(name) == fight.answer(name)),
            "{}",
            fight.link
        );
        advised.set(advised.get() + 1);
        Ok(())
    };
    runner(24)
        .run(&(any_character(), select(&["weapon", "unarmed", "spell"][..]), select(&["safe", "fast"][..])), check)
        .unwrap();
    assert!(advised.get() > 12, "only {} hunts were advised", advised.get());
}

#[test]
fn each_unarmed_plan_gives_its_time_and_none_beats_the_best_order() {
    let check = |(uaf, health, attack): (u16, u16, &str)| {
        let page = open(&format!("unarmed?uaf={uaf}&udf=200&mm=95&right=cestus&target_hp={health}&attack={attack}"));
        assert!(page.figure("order_seconds") <= page.figure("seconds_mean"));
        for cell in ["Jab, then take openings", "Repeat this attack"].map(|plan| page.cell("plans", "Kick", plan)) {
            assert_eq!(page.choosing(cell).answer("seconds_mean").value(), cell.value, "{}", page.link);
            assert!(Some(page.figure("order_seconds")) <= cell.value);
        }
        Ok(())
    };
    runner(5).run(&(100..400u16, 30..200u16, select(&["jab", "punch", "grapple", "kick"][..])), check).unwrap();
}

#[test]
fn a_swordsman_is_judged_by_time_and_is_not_handed_a_bow() {
    let mut link = open("weapon?v=1&as=250&weapon=broadsword&body_part=unaimed&creature=hunter-troll").link;
    Tool::Helps.open(&mut link);
    assert_eq!(link.study.figure.unwrap().name, "seconds_mean");
    let report = work(Task::Helps, &link);
    let changes: Vec<&str> =
        report.blocks().filter_map(Block::as_table).flat_map(|it| &it.rows).map(|row| &*row[0].text).collect();
    assert!(
        changes.contains(&"−10 Melee DS (target)") && changes.iter().all(|change| !change.contains("bow")),
        "{changes:?}"
    );
}
