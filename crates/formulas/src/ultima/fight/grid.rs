//! The chance of each state of a fight that is still going on.

use std::ops::Range;

/// A state less likely than this is not followed. Together such states stay far below 1e-9.
const NEGLIGIBLE: f64 = 1e-18;

/// What a blow does to one fighter in one condition.
pub(super) struct Strike {
    /// One for each point of their health.
    pub(super) rows: Range<usize>,
    /// Where the next fighter's rows start.
    pub(super) next_row: usize,
    /// Where the striker is able to strike this blow.
    pub(super) columns: Range<usize>,
    /// For each condition that it may leave them in: that one's first row, and the chance of each damage from 0.
    pub(super) results: Vec<(usize, Vec<f64>)>,
}

impl Strike {
    pub(super) fn can_wound(&self) -> bool {
        self.results.iter().any(|(_, damage)| damage.len() > 1)
    }

    /// Over a whole fight, about half of the states are likely enough to be followed.
    pub(super) fn expected_work(&self) -> f64 {
        let moves: usize = self.results.iter().map(|(_, damage)| damage.len().min(self.rows.len() / 2) + 1).sum();
        (self.rows.len() * self.columns.len()) as f64 * (1.0 + moves as f64 / 2.0)
    }
}

/// A row for each place of the side that is being struck, and a column for each place of the other.
///
/// A blow then moves stretches of rows onto later rows, which is quick.
pub(super) struct Grid {
    cells: Vec<f64>,
    rows: usize,
    columns: usize,
    /// Room for turning, and for the stretch that is being moved.
    spare: Vec<f64>,
    /// Roughly how many multiplications and moves have been done.
    pub(super) work: u64,
}

impl Grid {
    /// Nobody is hurt yet.
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let mut cells = vec![0.0; rows * columns];
        if let Some(unhurt) = cells.first_mut() {
            *unhurt = 1.0;
        }
        Self { cells, rows, columns, spare: Vec::new(), work: 0 }
    }

    pub(super) fn total(&self) -> f64 {
        self.cells.iter().sum()
    }

    /// Swaps rows and columns, for the other side to be struck.
    pub(super) fn turn(&mut self) {
        self.spare.clear();
        for column in 0..self.columns {
            self.spare.extend(self.cells[column..].iter().step_by(self.columns));
        }
        std::mem::swap(&mut self.cells, &mut self.spare);
        (self.rows, self.columns) = (self.columns, self.rows);
        self.work += self.cells.len() as u64;
    }

    /// Empties a block, and gives the chance that it held.
    pub(super) fn take(&mut self, rows: Range<usize>, columns: &Range<usize>) -> f64 {
        let take_row = |row| self.row(row)[columns.clone()].iter_mut().map(std::mem::take).sum::<f64>();
        rows.map(take_row).sum()
    }

    /// Lands a blow. Damage beyond the fighter's health is lost. What fells the last fighter is added to `ended`, by column.
    pub(super) fn strike(&mut self, Strike { rows, next_row, columns, results }: &Strike, ended: &mut [f64]) {
        let mut moving = std::mem::take(&mut self.spare);
        // From the last row back, so that nothing is struck twice.
        for row in rows.clone().rev() {
            self.work += columns.len() as u64;
            let cells = &mut self.row(row)[columns.clone()];
            let is_live = |chance: &f64| *chance > NEGLIGIBLE;
            let first = cells.iter().position(is_live).unwrap_or(0);
            let end = cells.iter().rposition(is_live).map_or(0, |last| last + 1);
            moving.clear();
            moving.extend_from_slice(&cells[first..end]);
            cells.fill(0.0);
            if moving.is_empty() {
                continue;
            }
            let live = columns.start + first..columns.start + end;
            for (unhurt, damage) in results {
                let (wounds, fells) = damage.split_at(damage.len().min(rows.end - row));
                for (to, &chance) in (unhurt + row - rows.start..).zip(wounds) {
                    add_scaled(&mut self.row(to)[live.clone()], &moving, chance);
                }
                let fallen = if *next_row == self.rows { &mut *ended } else { self.row(*next_row) };
                add_scaled(&mut fallen[live.clone()], &moving, fells.iter().sum());
                self.work += ((wounds.len() + 1) * moving.len()) as u64;
            }
        }
        self.spare = moving;
    }

    fn row(&mut self, row: usize) -> &mut [f64] {
        &mut self.cells[row * self.columns..][..self.columns]
    }
}

fn add_scaled(sums: &mut [f64], chances: &[f64], factor: f64) {
    for (sum, chance) in sums.iter_mut().zip(chances) {
        *sum += factor * chance;
    }
}
