//! The kill-odds engine, from a damage table to a mean, percentiles and a chart. `scripts/bench` runs and reports it.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use endroll_formulas::odds::{Attack, Dist, Line};

/// Everything that a page shows.
fn solve(attack: &Attack, hp: u32) -> (f64, [u64; 3], Vec<(u64, f64)>) {
    let kill = attack.attacks_to_kill(black_box(hp));
    let odds = kill.odds().expect("every case can be solved");
    (odds.mean(), [0.5, 0.9, 0.99].map(|share| odds.percentile(share)), odds.curve(120))
}

/// Three lines that hit 90% of the time. Two hits in five are criticals for 2.5 times the damage, which leaves gaps.
fn with_criticals() -> Attack {
    let plain = Dist::uniform(8000, 20_000);
    let damage = Dist::mix(&[(0.6, &plain), (0.4, &plain.map(|points| points * 5 / 2))]);
    Attack::mixed(vec![(1.0, vec![Line::new(0.9, damage).times(3)])])
}

fn kill_odds(criterion: &mut Criterion) {
    for (name, hit_chance, low, high, hp) in [
        ("small", 0.5, 1, 30, 200),
        ("medium", 0.9, 2000, 3500, 80_000),
        ("boss", 1.0, 8000, 20_000, 30_000_000),
        ("rare_hits", 0.01, 1, 30, 2_100_000_000),
        ("wide", 0.9, 1, 2_000_000, 5_000_000),
    ] {
        let attack = || Attack::single(hit_chance, Dist::uniform(low, high));
        criterion.bench_function(name, |bencher| bencher.iter(|| solve(&attack(), hp)));
    }
    for (name, hp) in [("criticals_short", 400_000), ("criticals_boss", 2_100_000_000)] {
        criterion.bench_function(name, |bencher| bencher.iter(|| solve(&with_criticals(), hp)));
    }
    criterion.bench_function("criticals_bracket", |bencher| {
        bencher.iter(|| with_criticals().mean_attacks_bracket(black_box(400_000)));
    });
}

fn briefly() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
}

criterion_group!(name = benches; config = briefly(); targets = kill_odds);
criterion_main!(benches);
