//! The EXP tables, and EXP lost on death against the figures that each account states.

use endroll_formulas::Named;
use endroll_formulas::maple::{Death, ExpLoss, ExpTable, Job, LossAccount, StatWindow};

use crate::setup::*;

fn loss(account: LossAccount, job: Job, level: u32, luk: u32, death: Death) -> Option<ExpLoss> {
    account.loss(&character(job, level, [4, 4, 4, luk], 0), death, ExpTable::V83)
}

fn share(account: LossAccount, job: Job, luk: u32) -> Option<f64> {
    loss(account, job, 50, luk, Death::Hunting).map(|loss| loss.share)
}

#[test]
fn only_the_inverse_rule_fits_the_threads_warrior_with_15_luk() {
    assert_near(share(LossAccount::InverseLuk, Job::Fighter, 15).unwrap(), 0.0633, 0.0001);
    assert_eq!(share(LossAccount::LinearLuk, Job::Fighter, 15), Some(0.085));
}

#[test]
fn luk_rules_at_their_edges() {
    let at = |account, luks: [u32; 3]| luks.map(|luk| share(account, Job::Hunter, luk).unwrap());
    assert_eq!(at(LossAccount::LinearLuk, [49, 50, 100]), [0.051, 0.05, 0.05]);
    assert_eq!(at(LossAccount::LukThreshold, [4, 49, 50]), [0.1, 0.1, 0.05]);
    assert_eq!(at(LossAccount::InverseLuk, [0, 1, 4]), [0.25, 0.25, 0.1]);
    assert_eq!(at(LossAccount::Taiwan, [1, 4, 8]), [0.13, 0.07, 0.06]);
    assert_eq!(share(LossAccount::Taiwan, Job::Fighter, 4), Some(0.1));
}

#[test]
fn class_rates_are_given_only_where_an_account_gives_them() {
    let by_class =
        |account| [Job::Hero, Job::Ranger, Job::Cleric, Job::Bandit, Job::Outlaw].map(|job| share(account, job, 4));
    assert_eq!(by_class(LossAccount::ByClass), [Some(0.1), Some(0.06), Some(0.05), Some(0.04), None]);
    assert_eq!(by_class(LossAccount::BowmanReport), [None, Some(0.07), Some(0.07), None, None]);
    assert_eq!(by_class(LossAccount::Vana), [0.1, 0.1, 0.07, 0.05, 0.1].map(Some));
}

#[test]
fn beginners_and_charms_lose_nothing_and_a_town_costs_one_percent() {
    for &account in LossAccount::ALL {
        for job in [Job::Beginner, Job::Noblesse, Job::Legend] {
            assert_eq!(loss(account, job, 9, 4, Death::Town).unwrap().points, Some(0));
            assert_eq!(share(account, job, 4), Some(0.0));
        }
        assert_eq!(loss(account, Job::Outlaw, 80, 4, Death::SafetyCharm).unwrap().share, 0.0);
        assert_eq!(loss(account, Job::Outlaw, 80, 4, Death::Town).unwrap().share, 0.01);
    }
}

#[test]
fn points_are_a_share_of_what_the_level_needs() {
    assert_eq!([0, 1, 199, 200].map(|level| ExpTable::V83.to_next(level)), [None, Some(15), Some(1_608_855_764), None]);
    let points = |level, luk| loss(LossAccount::InverseLuk, Job::Hero, level, luk, Death::Hunting).unwrap().points;
    assert_eq!([points(199, 4), points(199, u32::MAX), points(200, 4)], [Some(160_885_576), Some(80_442_788), None]);
    assert_eq!(
        LossAccount::Vana.loss(&StatWindow::new(Job::Warrior, 12), Death::Hunting, ExpTable::V83).unwrap().points,
        Some(214)
    );
}

#[test]
fn each_level_needs_more_exp_than_the_last() {
    let dips = |table: ExpTable| (2..200).filter(|&at| table.to_next(at) <= table.to_next(at - 1)).collect::<Vec<_>>();
    assert_eq!(dips(ExpTable::V62), [0_u32; 0]);
    // v83 cut a third from level 10 on, and left the beginner's levels alone.
    assert_eq!(dips(ExpTable::V83), [10]);
}

#[test]
fn the_two_exp_tables_keep_their_ratio() {
    for level in 1..200 {
        let [v62, v83] = [ExpTable::V62, ExpTable::V83].map(|table| f64::from(table.to_next(level).unwrap()));
        let ratio = if level < 10 {
            1.0
        } else if level <= 30 {
            1.5
        } else {
            1.25
        };
        assert!((v62 / v83 / ratio - 1.0).abs() < 5e-4, "level {level}");
    }
    assert_eq!([ExpTable::V83, ExpTable::V62].map(|table| table.between(30, 70)), [24_784_524, 30_996_618]);
}

#[test]
fn v62_matches_what_players_reported() {
    assert_eq!(ExpTable::V62.to_next(153).unwrap() / 100_000, 1728);
    let brawler = character(Job::Brawler, 38, [4; 4], 0);
    assert_eq!(LossAccount::InverseLuk.loss(&brawler, Death::Hunting, ExpTable::V62).unwrap().points, Some(24_050));
}
