//! Lays damage numbers seen in the game over the prediction, and says whether they fit.

pub mod binomial;
pub mod chi_square;
pub mod pasted;

use endroll_formulas::odds::Dist;

use self::chi_square::Test;
use endroll_model::calculation::Damage;
use endroll_model::format::{self, mid_sentence, quoted};
use endroll_model::report::{Block, Cell, Chart, Notice, Report, Table};

/// A fit is rejected where chance alone would stray as far less often than this.
const SIGNIFICANCE: f64 = 0.05;
const TRIALS_PER_UNIT_OF_RANGE: i64 = 10;
const MOST_LISTED: usize = 30;

pub(crate) fn check(text: &str, damage: Option<Damage>) -> Report {
    let Some(damage) = damage else {
        return Report { verdict: "This attack has no damage to check against.".to_owned(), ..Report::default() };
    };
    let pasted::HitList { mut hits, mut misses, unread, has_row_numbers } = pasted::read(text, damage.landed.max());
    // Where no hit can deal 0, a 0 is somebody's way to write a miss.
    if damage.landed.min() > 0 {
        misses += hits.iter().filter(|&&hit| hit == 0).count();
        hits.retain(|&hit| hit != 0);
    }
    hits.sort_unstable();
    // A list with no zeros in it has most likely left them out.
    let has_zeros = hits.first() == Some(&0);
    let predicted = if has_zeros { damage.landed.clone() } else { without_zero(&damage.landed) };
    let extras = if damage.unknown_extras.is_empty() { &[0][..] } else { &damage.unknown_extras };
    let is_possible = |hit: &i64| extras.iter().any(|extra| predicted.chance_of(hit - extra) > 0.0);
    let mut impossible: Vec<i64> = hits.iter().copied().filter(|hit| !is_possible(hit)).collect();
    let impossible_count = impossible.len();
    impossible.dedup();

    let has_a_shape = damage.unknown_extras.is_empty();
    let prediction = chi_square::against(&hits, &predicted).filter(|_| has_a_shape);
    let mean = chi_square::of_mean(&hits, &predicted).filter(|_| has_a_shape);
    let miss_chance = 1.0 - damage.hit_chance * damage.landed.chance_at_least(i64::from(!has_zeros));
    let notices = [
        has_row_numbers.then(|| Notice::info("The first column counts the rows, so it is left out.")),
        listed("Could not read", unread.iter().map(|text| quoted(text)).collect()),
        listed("Impossible under these inputs", impossible.iter().map(|&hit| format::whole(hit)).collect()),
    ];
    let advice = format!(
        "{} runs from {} to {}. To see its shape, ten trials for each unit of that range are advisable: {}. You have {}.",
        damage.label,
        format::whole(predicted.min()),
        format::whole(predicted.max()),
        format::whole(TRIALS_PER_UNIT_OF_RANGE * (predicted.max() - predicted.min()).max(1)),
        format::whole(hits.len() as i64),
    );
    let blocks = [
        overlay(damage.label, &predicted, &hits),
        (!hits.is_empty()).then(|| shapes(&hits, prediction, impossible_count > 0)),
        Some(Block::Note(advice)),
    ];
    let verdicts = [
        (misses > 0).then(|| miss_verdict(misses, hits.len(), miss_chance)),
        (misses == 0 || !hits.is_empty()).then(|| verdict(&damage, hits.len(), impossible_count, prediction, mean)),
    ];
    Report {
        verdict: verdicts.into_iter().flatten().collect::<Vec<_>>().join(" "),
        notices: notices.into_iter().flatten().collect(),
        ..Report::of(blocks.into_iter().flatten().filter(|_| has_a_shape).collect())
    }
}

fn without_zero(landed: &Dist) -> Dist {
    let skipped = if landed.min() == 0 { 1 } else { 0 };
    Dist::from_table(landed.min() + skipped as i64, landed.chances()[skipped..].to_vec())
}

fn listed(heading: &str, items: Vec<String>) -> Option<Notice> {
    let more = items.len().checked_sub(MOST_LISTED).filter(|more| *more > 0);
    let more = more.map(|more| format!("; and {more} more")).unwrap_or_default();
    (!items.is_empty())
        .then(|| Notice::warning(format!("{heading}: {}{more}.", items[..items.len().min(MOST_LISTED)].join("; "))))
}

fn verdict(damage: &Damage, count: usize, impossible: usize, test: Option<Test>, mean: Option<Test>) -> String {
    let hits = format::count(count as f64, "hit");
    match test {
        _ if count == 0 => {
            format!("Paste the numbers that you saw. They are checked against {}.", mid_sentence(damage.label))
        }
        _ if impossible > 0 => format!(
            "Your numbers do not fit: {impossible} of {hits} cannot happen. Check the inputs, and that each number is {}.",
            mid_sentence(damage.label)
        ),
        _ if !damage.unknown_extras.is_empty() => format!(
            "Each of your {hits} can happen. Nobody knows the odds of each total, so their shape is not tested."
        ),
        _ if mean.is_some_and(|mean| mean.p_value < SIGNIFICANCE / 2.0) => {
            format!("Your {hits} do not fit: their mean is not the predicted {}.", format::number(damage.landed.mean()))
        }
        None => format!("Nothing in your {hits} is impossible, but that is too few, or too alike, to test the shape."),
        Some(test) if test.p_value < SIGNIFICANCE => {
            format!("Your {hits} do not fit the prediction: {}.", strays(test.p_value))
        }
        Some(_) => format!("Your {hits} show no sign of a mismatch, in their mean or their shape."),
    }
}

fn strays(p_value: f64) -> String {
    let how_often = format::chance(p_value.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON));
    format!("chance alone strays as far {how_often} of the time")
}

fn miss_verdict(misses: usize, hits: usize, miss_chance: f64) -> String {
    let total = (misses + hits) as f64;
    let seen = format!(
        "{misses} of {} missed, against {} expected",
        format::count(total, "attack"),
        format::decimal(total * miss_chance, 1)
    );
    match binomial::p_value(misses, misses + hits, miss_chance) {
        _ if miss_chance == 0.0 => "Your misses do not fit: a miss cannot happen with these inputs.".to_owned(),
        p_value if p_value < SIGNIFICANCE => format!("Your misses do not fit: {seen}, and {}.", strays(p_value)),
        _ => format!("Your misses show no sign of a mismatch: {seen}."),
    }
}

fn shapes(hits: &[i64], prediction: Option<Test>, has_impossible: bool) -> Block {
    let row = |name: &str, detail: &str, test: Option<Test>, is_ruled_out: bool| {
        let name = Cell::text(name).detail(detail);
        let Some(test) = test.filter(|_| !is_ruled_out) else {
            let verdict = if is_ruled_out { "Does not fit" } else { "Too few to tell" };
            return vec![name, Cell::text(verdict), Cell::text("—"), Cell::text("—"), Cell::text("—")];
        };
        let p_value = if test.p_value < 0.001 { "<0.001".to_owned() } else { format::decimal(test.p_value, 3) };
        vec![
            name,
            Cell::text(if test.p_value < SIGNIFICANCE { "Does not fit" } else { "No mismatch" }),
            Cell::number(test.statistic),
            Cell::whole(test.degrees_of_freedom as i64),
            Cell::shown(test.p_value, p_value),
        ]
    };
    let rows = vec![
        row("Predicted", "", prediction, has_impossible),
        row("Flat", "from your lowest to your highest", chi_square::against_flat(hits), false),
        row("Normal", "with your mean and spread", chi_square::against_normal(hits), false),
    ];
    Table::new("Pearson's chi-square test, at the 5% level", &["Shape", "Verdict", "χ²", "df", "p"], rows).into()
}

/// A wild value would squash the chart. It is listed as impossible instead.
fn overlay(label: &str, predicted: &Dist, hits: &[i64]) -> Option<Block> {
    let reach = predicted.max() - predicted.min() + 10;
    let near = hits.iter().filter(|hit| (predicted.min() - reach..=predicted.max() + reach).contains(hit));
    let near: Vec<(i64, f64)> = near.map(|&hit| (hit, 1.0)).collect();
    let seen = Dist::from_weights(&near);
    (!near.is_empty()).then(|| Chart::distribution(label, &[("Yours", &seen), ("Predicted", predicted)]).into())
}
