//! Over seeded random parties: advice is legal, gives the figure that it promised, and is never worse than now.

use endroll_formulas::ultima::Item;
use endroll_formulas::ultima::tables::Game;
use endroll_games::ultima::character::party;
use endroll_model::figure::Unit;
use endroll_model::report::Cell;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::support::Opened;
use crate::{apply_all, on, open};

fn any_fight() -> impl Strategy<Value = String> {
    let companions = subsequence(vec!["avatar", "iolo", "spark", "dupre", "sentri", "tseramed", "jaana"], 1..4);
    let quirks = [
        "weapon=magic-bow&party.1.ammo=magic-arrow",
        "weapon=sword-of-defense",
        "weapon.damage=9",
        "weapon=sword&party.1.ammo=magic-arrow",
        "armor=7",
        "armor.extra=2",
        "armor.back=buckler",
        "armor.hands=gauntlets&party.1.armor.left_ring=ring-of-protection",
        "armor.own=Mail:+torso+armor%3D3",
        "health=9",
    ];
    let items: Vec<&str> = Item::all(Game::BlackGate).iter().filter_map(|item| item.id).collect();
    let foes = prop::collection::vec(
        select(&["cyclops", "drake", "pirate", "ghost", "scorpion", "skeleton", "hook"][..]),
        1..3,
    );
    let rest = (select(quirks.to_vec()), prop::collection::vec(select(items), 0..8), 0..200u32, -1..=1i8);
    (companions, foes, rest).prop_map(|(companions, foes, (quirk, owned, gold, difficulty))| {
        let rows = |side: &str, ids: &[&str]| -> String {
            (1..).zip(ids).map(|(n, id)| format!("{side}.{n}={id}&")).collect()
        };
        let (party, foes, owned) = (rows("party", &companions), rows("foe", &foes), owned.join(","));
        format!("{party}{foes}party.1.{quirk}&owned={owned}&gold={gold}&difficulty={difficulty}")
    })
}

fn least(opened: &Opened, figure: &str) -> f64 {
    opened.answer(figure).bounds().unwrap().0
}

fn possessions(opened: &Opened) -> Vec<String> {
    let mut names: Vec<String> = party(&opened.link.inputs()).owned().map(|item| item.name.to_string()).collect();
    names.sort();
    names
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(25), ..ProptestConfig::default() })]

    #[test]
    fn applied_advice_gives_what_it_promised(keys in any_fight(), page in select(&["gear", "trainers"][..])) {
        let opened = open(page, &keys);
        let (now, promised) = (opened.answer("win_chance"), opened.answer("win_chance_after"));
        prop_assert_eq!(&now, &on("fight", &opened).answer("win_chance"));
        prop_assert!(least(&opened, "win_chance_after") >= least(&opened, "win_chance") - 1e-9);
        if least(&opened, "win_chance_after") > least(&opened, "win_chance") + 0.001 {
            let chances = format!("{} to {}.", now.text(Unit::Chance), promised.text(Unit::Chance));
            prop_assert!(opened.report.verdict.ends_with(&chances));
        }
        let applied = apply_all(&opened).map_or_else(|| on(page, &opened), |button| opened.choosing(button));
        prop_assert_eq!(on("fight", &applied).answer("win_chance"), promised);
        prop_assert!(applied.is_legal() || !opened.is_legal());
        prop_assert_eq!(possessions(&applied), possessions(&opened));

        let finds = opened.report.section("finds").into_iter().flat_map(|section| section.tables());
        for (table, row) in finds.flat_map(|table| [(table, 0), (table, table.rows.len() - 1)]) {
            let fight = on("fight", &opened.choosing(&table.rows[row][0]));
            prop_assert!(fight.is_legal());
            for (heading, figure) in [("Chance to win", "win_chance"), ("Companions down", "fallen_mean")] {
                let given = Cell::answer(&fight.answer(figure), Unit::Number).value;
                prop_assert!(table.cell(row, heading).is_none_or(|cell| cell.value == given));
            }
        }
    }
}
