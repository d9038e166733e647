//! Lessons and plans.

use endroll_formulas::ultima::training::{self, TRAINERS};
use endroll_formulas::ultima::{Fighter, Member, Party};

#[test]
fn trainers_give_the_combat_that_strategywiki_lists_from_stats_of_10() {
    for (name, gain) in
        [("Denby", 1), ("Zella", 2), ("De Snel", 2), ("Karenna", 3), ("Menion", 1), ("Bradman", 2), ("Inforlem", 2)]
    {
        assert_eq!(training::trainer(name).unwrap().train(Fighter::new(10, 10)).combat, 10 + gain, "{name}");
    }
}

/// The stats after every order of courses that can be paid for.
fn every_result(pupil: Fighter, points: usize, gold: u32) -> Vec<[u8; 3]> {
    let open = TRAINERS.iter().filter(|it| it.lessons.len() <= points && it.gold < gold && it.suits(&pupil));
    let further = open.flat_map(|it| every_result(it.train(pupil), points - it.lessons.len(), gold - it.gold));
    further.chain([[pupil.strength, pupil.dexterity, pupil.combat]]).collect()
}

#[test]
fn no_order_of_courses_beats_the_plans() {
    for (pupil, gold) in
        [(Fighter::new(14, 10).with_dexterity(22), 100), (Fighter::new(29, 28).with_dexterity(12), 200)]
    {
        let (plans, results) = (training::plans(pupil, TRAINERS, 6, gold), every_result(pupil, 6, gold));
        let planned: Vec<_> =
            plans.iter().map(|it| [it.trained.strength, it.trained.dexterity, it.trained.combat]).collect();
        assert!(planned.iter().all(|stats| results.contains(stats) && stats[2] <= 30));
        assert!(
            results
                .iter()
                .all(|result| planned.iter().any(|stats| stats.iter().zip(result).all(|(our, their)| our >= their)))
        );
        assert!(plans.iter().all(|plan| plan.visits.iter().fold(pupil, |pupil, it| it.train(pupil)) == plan.trained));
    }
}

#[test]
fn a_trainer_wants_more_than_his_price_and_sentri_teaches_his_party_free() {
    let party = |names: &[&str]| Party::new(names.iter().map(|name| Member::find(name).unwrap()).collect());
    let plans =
        |party, pupil| training::plans(Fighter::new(10, 10), &training::courses(&party, pupil, &[]), 3, 20).len();
    assert_eq!(
        [plans(party(&["Iolo"]), 0), plans(party(&["Iolo", "Sentri"]), 0), plans(party(&["Sentri"]), 0)],
        [0, 1, 0]
    );
}
