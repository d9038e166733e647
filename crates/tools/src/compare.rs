//! Up to four builds side by side.

use endroll_formulas::odds::Dist;
use endroll_model::calculation::Damage;
use endroll_model::field::{FieldSpec, Inputs};
use endroll_model::figure::{Answer, FigureSpec};
use endroll_model::format;
use endroll_model::job::{Context, Job};
use endroll_model::link::{BUILD_PREFIXES, Link};
use endroll_model::page::{NAME, PageKind};
use endroll_model::report::{Block, Cell, Chart, Notice, Report, Section, Table};

/// A smaller difference, as a share of the figure, counts as none.
const NEGLIGIBLE: f64 = 0.0005;

pub(crate) struct Compare {
    link: Link,
    context: Context,
    figures: Vec<&'static FigureSpec>,
    /// On a list: the job of the build under way.
    listing: Option<Box<dyn Job>>,
    /// One for each build that is done.
    columns: Vec<Column>,
}

struct Column {
    name: String,
    inputs: Inputs,
    /// One for each figure.
    answers: Vec<Answer>,
    damage: Option<Damage>,
    warnings: Vec<Notice>,
}

/// How a build does on one figure. The two ends are equal where the figure is exact.
struct Standing {
    name: String,
    worst: f64,
    best: f64,
}

impl Compare {
    pub(crate) fn new(link: Link, context: Context) -> Self {
        Self { figures: link.page.figures(), link, context, listing: None, columns: Vec::new() }
    }

    fn table(&self, caption: &str, heading: &str, rows: Vec<Vec<Cell>>) -> Option<Block> {
        let names = self.columns.iter().map(|column| column.name.as_str());
        let table = Table::new(caption, &[heading].into_iter().chain(names).collect::<Vec<_>>(), rows);
        (!table.rows.is_empty()).then(|| Table { downloadable: true, ..table }.into())
    }

    fn input_row(&self, field: &'static FieldSpec) -> Option<Vec<Cell>> {
        let builds = || self.columns.iter().map(|column| &column.inputs);
        builds().find_map(|inputs| inputs.typed(field)).filter(|_| *field != *NAME)?;
        let values: Vec<_> = builds().map(|inputs| inputs.value(field)).collect();
        let cells = values.iter().map(|value| Cell::text(field.describe(value.as_ref())));
        let heading = Cell::text(field.full_label_for(&self.columns[0].inputs));
        values.iter().any(|value| *value != values[0]).then(|| [heading].into_iter().chain(cells).collect())
    }

    fn answers(&self, index: usize) -> impl Iterator<Item = &Answer> {
        self.columns.iter().map(move |column| &column.answers[index])
    }

    fn differs(&self, index: usize) -> bool {
        let first = &self.columns[0].answers[index];
        self.answers(index).any(|answer| match first.value().zip(answer.value()) {
            Some((first, this)) => !is_alike(first, this),
            None => answer != first,
        })
    }

    fn figure_row(&self, index: usize) -> Vec<Cell> {
        let (figure, first) = (self.figures[index], self.columns[0].answers[index].value());
        let cell = |(build, answer): (usize, &Answer)| Cell {
            // The page's own tiles are the `<output>`s of the build on show.
            output: (build != self.link.shown()).then(|| format!("{}{}", BUILD_PREFIXES[build], figure.name)),
            value: answer.value(),
            detail: first.zip(answer.value()).map(|(first, this)| difference(figure, first, this)).unwrap_or_default(),
            ..Cell::answer(answer, figure.unit)
        };
        [Cell::text(figure.label)].into_iter().chain(self.answers(index).enumerate().map(cell)).collect()
    }

    /// The figures that can decide, with the most telling first.
    fn deciders(&self) -> Vec<usize> {
        let mut deciders: Vec<usize> =
            (0..self.figures.len()).filter(|&it| self.figures[it].decides.is_some()).collect();
        let is_not_asked = |figure| self.context.figure != Some(figure);
        deciders
            .sort_by_key(|&index| (is_not_asked(self.figures[index]), self.figures[index].decides.map(|it| it.rank)));
        deciders
    }

    /// "B kills 4% faster than A." A build whose figure is a range wins only if all of the range does.
    fn verdict(&self, index: usize) -> Option<String> {
        let (figure, decides) = (self.figures[index], self.figures[index].decides?);
        if decides.if_likely.is_some_and(|chance| !self.is_likely(chance)) {
            return None;
        }
        let better_first = |one: f64, other: f64| figure.gain(0.0, other).total_cmp(&figure.gain(0.0, one));
        let standing = |column: &Column| {
            let (low, high) = column.answers[index].bounds()?;
            let (worst, best) = if figure.gain(low, high) > 0.0 { (low, high) } else { (high, low) };
            Some(Standing { name: column.name.clone(), worst, best })
        };
        let standings: Vec<Standing> = self.columns.iter().filter_map(standing).collect();
        let top = standings.iter().min_by(|one, other| better_first(one.worst, other.worst))?;
        let (winners, losers): (Vec<_>, Vec<_>) =
            standings.iter().partition(|it| is_alike(top.worst, it.worst) && is_alike(top.best, it.best));
        let next = losers.into_iter().min_by(|one, other| better_first(one.best, other.best))?;
        if figure.gain(next.best, top.worst) <= 0.0 {
            return None;
        }
        let (low, high) = (top.worst.min(next.best), top.worst.max(next.best));
        let margin = match () {
            () if figure.unit.is_percent() => format!("{} points", format::decimal((high - low) * 100.0, 1)),
            () if low > 0.0 => format::percent(high / low - 1.0),
            () => figure.unit.text(high - low),
        };
        let is_exact = [top, next].iter().all(|it| is_alike(it.worst, it.best));
        let margin = if is_exact { margin } else { format!("at least {margin}") };
        let winners: Vec<String> = winners.into_iter().map(|it| it.name.clone()).collect();
        let who = if winners.len() == 1 { winners.concat() } else { format!("Each of {}", format::listed(&winners)) };
        let mut verdict = format!("{who} {} than {}.", decides.phrase.replace("{}", &margin), next.name);
        for column in &self.columns {
            if let reason @ (Answer::Missing(_) | Answer::Needs(_)) = &column.answers[index] {
                let reason = format::mid_sentence(&reason.text(figure.unit));
                verdict += &format!(" {} is not ranked: {reason}.", column.name);
            }
        }
        Some(verdict)
    }

    fn is_likely(&self, chance: &FigureSpec) -> bool {
        let is_over_half = |answer: &Answer| answer.bounds().is_some_and(|(low, _)| low > 0.5);
        self.figures.iter().position(|it| *it == chance).is_some_and(|index| self.answers(index).all(is_over_half))
    }

    fn notices(&self) -> Vec<Notice> {
        let shown = &self.columns[self.link.shown()];
        let of_build = |column: &Column| {
            let own = column.warnings.iter().filter(|warning| !shown.warnings.contains(warning));
            own.map(|warning| Notice::warning(format!("{}: {}", column.name, warning.text))).collect::<Vec<_>>()
        };
        self.columns.iter().flat_map(of_build).collect()
    }

    fn overlay(&self) -> Option<Block> {
        let damages = || self.columns.iter().filter_map(|column| Some((column.name.as_str(), column.damage.as_ref()?)));
        let named: Vec<(&str, &Dist)> = damages().map(|(name, damage)| (name, &damage.landed)).collect();
        let chart = Chart::distribution(damages().next()?.1.label, &named);
        (chart.has_a_shape() && named.iter().any(|(_, dist)| *dist != named[0].1)).then(|| chart.into())
    }
}

fn is_alike(one: f64, other: f64) -> bool {
    (one - other).abs() <= NEGLIGIBLE * one.abs().min(other.abs()) + 1e-9
}

/// "+4%, better".
fn difference(figure: &FigureSpec, first: f64, this: f64) -> String {
    let change = match () {
        () if is_alike(first, this) => return String::new(),
        () if figure.unit.is_percent() || first <= 0.0 => figure.unit.change_text(this - first),
        () => format::signed_percent(this / first - 1.0),
    };
    format!("{change}, {}", if figure.gain(first, this) > 0.0 { "better" } else { "worse" })
}

impl Job for Compare {
    fn advance(&mut self) -> Option<f64> {
        let (build, count) = (self.columns.len(), self.link.build_count());
        let inputs = (build < count).then(|| self.link.build(build))?;
        let (page, name) = (self.link.page, self.link.name(build));
        let column = if let PageKind::List(_) = page.kind {
            let start =
                || page.slow_job(Context { inputs: inputs.clone(), ..self.context.clone() }, Default::default());
            if let Some(share) = self.listing.get_or_insert_with(start).advance() {
                return Some((build as f64 + share) / count as f64);
            }
            let mut report = page.quick_report(&inputs).followed_by(self.listing.take()?.finish());
            report.figures.retain(|(_, answer)| *answer != Answer::Irrelevant);
            let answers = self.figures.iter().map(|figure| report.answer(figure.name)).collect();
            let warnings = report.notices.into_iter().filter(Notice::is_warning).collect();
            Column { name, inputs, answers, damage: None, warnings }
        } else {
            let evaluation = page.evaluate(&inputs);
            let answers = self.figures.iter().map(|figure| evaluation.figure(figure)).collect();
            Column { name, inputs, answers, damage: evaluation.damage(), warnings: evaluation.warnings() }
        };
        self.columns.push(column);
        (build + 1 < count).then(|| (build + 1) as f64 / count as f64)
    }

    fn report(&self) -> Option<Report> {
        if self.columns.len() < self.link.build_count() {
            return None;
        }
        let deciders = self.deciders();
        let in_order =
            deciders.iter().copied().chain((0..self.figures.len()).filter(|index| !deciders.contains(index)));
        let relevant = in_order.filter(|&index| self.answers(index).any(|answer| *answer != Answer::Irrelevant));
        let (differing, same): (Vec<usize>, Vec<usize>) = relevant.partition(|&index| self.differs(index));
        let rows = |indices: &[usize]| indices.iter().map(|&index| self.figure_row(index)).collect();
        let inputs: Vec<_> = self.link.page.all_fields().filter_map(|field| self.input_row(field)).collect();
        let verdict = deciders.iter().find_map(|&index| self.verdict(index)).unwrap_or_else(|| match () {
            () if inputs.is_empty() => "The builds are the same so far. Change anything in the form.".to_owned(),
            () if differing.is_empty() => "The change makes no difference here.".to_owned(),
            () => "No build wins outright: see the figures that differ.".to_owned(),
        });
        let blocks = [
            self.table("What you changed", "Input", inputs),
            self.table("What it does", "Figure", rows(&differing)),
            self.overlay(),
        ];
        let mut report = Report::of(blocks.into_iter().flatten().collect());
        let same = self.table("", "Figure", rows(&same));
        report
            .sections
            .extend(same.map(|table| Section::new("same", "Figures that are the same", vec![table]).folded()));
        let figures = self.columns.iter().zip(BUILD_PREFIXES).flat_map(|(column, prefix)| {
            let answers = self.figures.iter().zip(&column.answers);
            answers.map(move |(figure, answer)| (format!("{prefix}{}", figure.name), answer.clone()))
        });
        Some(Report { verdict, notices: self.notices(), figures: figures.collect(), ..report })
    }
}
