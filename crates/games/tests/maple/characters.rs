//! Seeded random characters, for the checks that advice can be followed.

use endroll_formulas::Named;
use endroll_formulas::maple::{Class, Job, KnownServer};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// The keys of `count` explorers from second job on, each on some server, and some with a party's buffs.
pub(crate) fn random_characters(seed: u64, count: usize) -> Vec<String> {
    let is_advanced = |job: &Job| job.is_explorer() && job.class() != Class::Beginner && job.first_level() >= 30;
    let jobs: Vec<Job> = Job::ALL.iter().copied().filter(is_advanced).collect();
    let buffs = vec!["", "&sharp_eyes=30", "&maple_warrior=20", "&hyper_body=30"];
    let keys =
        (select(jobs), 0..40_u32, select(KnownServer::ALL), select(buffs)).prop_map(|(job, more, server, buff)| {
            format!("guess=1&job={}&level={}&server={}{buff}", job.id(), job.first_level() + more, server.id())
        });
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
    (0..count).map(|_| keys.new_tree(&mut runner).unwrap().current()).collect()
}
