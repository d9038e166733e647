//! Kill odds as figures, a sentence and a chart, for every calculator that has them.

use endroll_formulas::odds::{Kill, KillOdds, Obstacle};
use endroll_model::field::FieldSpec;
use endroll_model::figure::{Answer, Unit};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Chart, ChartStyle, Table};

const MOST_POINTS: usize = 120;
/// With no more points than this, each is a bar.
const MOST_BARS: usize = 30;
const PERCENTILES: [f64; 5] = [0.1, 0.5, 0.9, 0.95, 0.99];
const TOO_LONG: &str = "Too long";

/// What the attacks are to do to the target, as a verb: "kill", "knock out".
#[derive(Clone, Copy)]
pub(crate) struct Defeat(pub(crate) &'static str);

pub(crate) const KILL: Defeat = Defeat("kill");

impl Defeat {
    /// The mean number of attacks.
    pub(crate) fn mean(self, kill: &Kill) -> Answer {
        self.mean_times(kill, 1.0)
    }

    /// The mean number of attacks times `each`, such as the seconds that one takes.
    pub(crate) fn mean_times(self, kill: &Kill, each: f64) -> Answer {
        match kill {
            Kill::Takes(odds) => Answer::Is(odds.mean() * each),
            Kill::Never(_) => self.cannot(),
            Kill::TooLong { mean_at_least, mean_at_most } => Answer::Between(mean_at_least * each, mean_at_most * each),
        }
    }

    /// The chance of getting there in `attacks` or fewer.
    pub(crate) fn within(self, kill: &Kill, attacks: u64) -> Answer {
        match kill {
            Kill::Never(_) => Answer::Is(0.0),
            _ => Answer::or(kill.odds().map(|odds| odds.within(attacks)), TOO_LONG),
        }
    }

    /// The fewest attacks that get there with a chance of at least `share`.
    pub(crate) fn percentile(self, kill: &Kill, share: f64) -> Answer {
        match kill {
            Kill::Never(_) => self.cannot(),
            _ => Answer::or(kill.odds().map(|odds| odds.percentile(share) as f64), TOO_LONG),
        }
    }

    /// "Cannot kill".
    pub(crate) fn cannot(self) -> Answer {
        Answer::Missing(format!("Cannot {}", self.0))
    }

    /// "It takes 4.83 attacks on average to kill, and 7 or fewer 9 times in 10."
    pub(crate) fn sentence(self, kill: &Kill) -> String {
        let verb = self.0;
        match kill {
            Kill::Takes(odds) if odds.most() == Some(odds.fewest()) => {
                format!("It always takes {} to {verb}.", attacks(odds.fewest()))
            }
            Kill::Takes(odds) => format!(
                "It takes {} on average to {verb}; 9 times in 10, no more than {}.",
                format::count(odds.mean(), "attack"),
                format::number(odds.percentile(0.9) as f64),
            ),
            Kill::Never(Obstacle::NeverHits) => format!("It cannot {verb}, because it never hits."),
            Kill::Never(Obstacle::NoDamage) => format!("It cannot {verb}, because a hit deals no damage."),
            Kill::Never(Obstacle::HealthFloor) => {
                format!("It cannot {verb}, because health stops falling before death.")
            }
            Kill::Never(_) => format!("It cannot {verb}: the fight reaches a point where it does no more damage."),
            Kill::TooLong { mean_at_least, mean_at_most } => {
                format!("It takes {} attacks on average to {verb}.", format::range(*mean_at_least, *mean_at_most))
            }
        }
    }

    /// A section's worth: the chart of the chance within each number of attacks, and the percentiles.
    ///
    /// `within` is a field that holds a number of attacks, with its value. The chart marks it, and a click sets it.
    pub(crate) fn blocks(self, kill: &Kill, within: Option<(&'static FieldSpec, u64)>) -> Vec<Block> {
        match kill {
            Kill::Takes(odds) => {
                vec![self.chart(odds, within).into(), self.percentiles(odds).into(), self.limits(odds)]
            }
            Kill::Never(_) => vec![Block::Text(self.sentence(kill))],
            Kill::TooLong { .. } => vec![
                Block::Text(self.sentence(kill)),
                Block::note(
                    "That much is proven. The chance for each number of attacks, and the percentiles, would take \
                     too long to work out for this fight.",
                ),
            ],
        }
    }

    fn chart(self, odds: &KillOdds, within: Option<(&'static FieldSpec, u64)>) -> Chart {
        let points: Vec<(f64, f64)> = odds.curve(MOST_POINTS).into_iter().map(|(x, y)| (x as f64, y)).collect();
        let mut chart = Chart::line("Attacks", &format!("Chance to {} by then", self.0), Unit::Chance, &points);
        if points.len() <= MOST_BARS {
            chart.style = ChartStyle::Bars;
        }
        let Some((field, attacks)) = within else { return chart.marked(odds.mean(), "Mean") };
        let holds = |(x, _): &(f64, f64)| field.range().is_some_and(|range| (range.min..=range.max).contains(x));
        chart.applies_to = points.iter().all(holds).then(|| field.key.to_owned());
        chart.marked(attacks as f64, &format!("Within {}", format::number(attacks as f64)))
    }

    /// Shares that take the same number of attacks get one row, and each row gives its true chance.
    fn percentiles(self, odds: &KillOdds) -> Table {
        let mut rows: Vec<(f64, u64)> =
            PERCENTILES.iter().rev().map(|&share| (share, odds.percentile(share))).collect();
        rows.dedup_by_key(|(_, attacks)| *attacks);
        let row = |&(share, attacks): &(f64, u64)| {
            vec![Cell::text(format::chance(share)), Cell::number(attacks as f64), Cell::chance(odds.within(attacks))]
        };
        Table::new("", &["To be this sure", "Attacks needed", "Chance by then"], rows.iter().rev().map(row).collect())
    }

    fn limits(self, odds: &KillOdds) -> Block {
        let (verb, fewest) = (self.0, attacks(odds.fewest()));
        Block::Note(match odds.most() {
            Some(most) if most == odds.fewest() => "No roll changes the number of attacks.".to_owned(),
            Some(most) => format!("It takes {fewest} at best, and {} at worst.", format::number(most as f64)),
            None => {
                format!("It takes {fewest} at best. No number is certain to {verb}, since an attack can do nothing.")
            }
        })
    }
}

fn attacks(count: u64) -> String {
    format::count(count as f64, "attack")
}
