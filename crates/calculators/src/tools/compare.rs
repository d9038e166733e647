//! Up to four builds side by side.

use endroll_formulas::odds::Dist;

use crate::calculator::{Calculator, Damage};
use crate::field::Field;
use crate::figure::{Answer, Figure};
use crate::format::mid_sentence;
use crate::inputs::Inputs;
use crate::link::{BUILD_NAMES, BUILD_PREFIXES, Link};
use crate::report::{Block, Cell, Chart, Report, Table};
use crate::work::Job;

const SAME_SO_FAR: &str = "The builds are the same so far. Change anything in the form. To give them different \
    targets, first untick the box above it.";

pub(super) struct Compare {
    calculator: &'static Calculator,
    builds: Vec<Inputs>,
    /// The page's own tiles are this build's `<output>`s, so its column has none.
    on_show: usize,
    worked_out: Vec<Column>,
}

struct Column {
    answers: Vec<Answer>,
    damage: Option<Damage>,
}

impl Compare {
    pub(super) fn new(link: &Link) -> Self {
        let builds = (0..link.build_count()).map(|build| link.build(build)).collect();
        Self { calculator: link.calculator, builds, on_show: link.shown(), worked_out: Vec::new() }
    }

    fn table(&self, caption: &str, heading: &str, rows: Vec<Vec<Cell>>) -> Table {
        let table = Table::new(caption, &[&[heading], &BUILD_NAMES[..self.builds.len()]].concat(), rows);
        Table { downloadable: true, ..table }
    }

    fn differing_inputs(&self) -> Block {
        let row = |field: &'static Field| {
            let values: Vec<_> = self.builds.iter().map(|inputs| inputs.value(field)).collect();
            let is_set = self.builds.iter().any(|inputs| inputs.typed(field).is_some());
            (is_set && values.iter().any(|value| *value != values[0])).then(|| {
                let cells = values.iter().map(|value| Cell::text(field.describe(value.as_ref())));
                [Cell::text(field.full_label())].into_iter().chain(cells).collect()
            })
        };
        match self.calculator.all_fields().filter_map(row).collect::<Vec<_>>() {
            rows if rows.is_empty() => Block::text(SAME_SO_FAR),
            rows => self.table("What differs", "Input", rows).into(),
        }
    }

    fn figure_row(&self, index: usize, figure: &Figure) -> Option<Vec<Cell>> {
        let answers = || self.worked_out.iter().map(|column| &column.answers[index]);
        let first = answers().next()?.value();
        let cell = |(build, answer): (usize, &Answer)| Cell {
            output: (build != self.on_show).then(|| format!("{}{}", BUILD_PREFIXES[build], figure.name)),
            value: answer.value(),
            detail: first.zip(answer.value()).map(|(first, this)| difference(figure, first, this)).unwrap_or_default(),
            ..Cell::answer(answer, figure.unit)
        };
        let is_relevant = answers().any(|answer| *answer != Answer::Irrelevant);
        is_relevant.then(|| [Cell::text(figure.label)].into_iter().chain(answers().enumerate().map(cell)).collect())
    }

    /// "B against A: chance to hit 75% (−15 pts, worse)." It keeps to the headline figures that differ.
    fn sentence(&self) -> String {
        let against_first = |(column, name): (&Column, &str)| {
            let change = |(figure, (first, this)): (&&Figure, (&Answer, &Answer))| {
                let by = Some(difference(figure, first.value()?, this.value()?));
                let by = by.filter(|by| figure.headline && !by.is_empty())?;
                Some(format!("{} {} ({by})", mid_sentence(figure.label), this.text(figure.unit)))
            };
            let answers = self.worked_out[0].answers.iter().zip(&column.answers);
            let changes: Vec<String> = self.calculator.figures.iter().zip(answers).filter_map(change).collect();
            (!changes.is_empty()).then(|| format!("{name} against A: {}.", changes.join("; ")))
        };
        self.worked_out.iter().zip(BUILD_NAMES).skip(1).filter_map(against_first).collect::<Vec<_>>().join(" ")
    }

    fn overlay(&self) -> Option<Block> {
        let damages = || {
            self.worked_out.iter().zip(BUILD_NAMES).filter_map(|(column, name)| Some((name, column.damage.as_ref()?)))
        };
        let named: Vec<(&str, &Dist)> = damages().map(|(name, damage)| (name, &damage.landed)).collect();
        Some(Chart::distribution(damages().next()?.1.label, &named).into())
    }
}

fn difference(figure: &Figure, first: f64, this: f64) -> String {
    if (this - first).abs() <= 1e-9 * first.abs().max(1.0) {
        return String::new();
    }
    let verdict = if figure.gain(first, this) > 0.0 { "better" } else { "worse" };
    format!("{}, {verdict}", figure.unit.change_text(this - first))
}

impl Job for Compare {
    fn advance(&mut self) -> Option<f64> {
        let calculation = (self.calculator.start)(self.builds.get(self.worked_out.len())?);
        let answers = self.calculator.figures.iter().map(|figure| calculation.figure(figure)).collect();
        self.worked_out.push(Column { answers, damage: calculation.damage() });
        (self.worked_out.len() < self.builds.len()).then(|| self.worked_out.len() as f64 / self.builds.len() as f64)
    }

    fn report(&self) -> Option<Report> {
        if self.worked_out.len() < self.builds.len() {
            return None;
        }
        let rows =
            self.calculator.figures.iter().enumerate().filter_map(|(index, figure)| self.figure_row(index, figure));
        let (differing, same): (Vec<_>, Vec<_>) =
            rows.partition(|row: &Vec<Cell>| row[2..].iter().any(|cell| cell.text != row[1].text));
        let figures = self.table("Figures compared", "Figure", [differing, same].concat());
        let blocks = [self.differing_inputs(), figures.into()].into_iter().chain(self.overlay()).collect();
        Some(Report { sentence: self.sentence(), ..Report::of(blocks) })
    }
}
