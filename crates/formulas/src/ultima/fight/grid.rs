//! The chance of each state of a fight that is still going on.

use std::ops::Range;

/// A state less likely than this is not followed. Together such states stay far below 1e-9.
const NEGLIGIBLE: f64 = 1e-18;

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

    /// Lands a blow on the fighter who owns `rows`, in the first `columns`, where the striker still stands.
    ///
    /// Damage beyond the fighter's health is lost. What fells the last fighter is added to `ended`, by column.
    pub(super) fn strike(&mut self, rows: Range<usize>, columns: usize, damage: &[f64], ended: &mut [f64]) {
        let mut moving = std::mem::take(&mut self.spare);
        // From the last row back, so that nothing is struck twice.
        for row in rows.clone().rev() {
            self.work += columns as u64;
            let cells = &mut self.row(row)[..columns];
            let is_live = |chance: &f64| *chance > NEGLIGIBLE;
            let first = cells.iter().position(is_live).unwrap_or(0);
            let live = first..cells.iter().rposition(is_live).map_or(0, |last| last + 1);
            moving.clear();
            moving.extend_from_slice(&cells[live.clone()]);
            cells.fill(0.0);
            if live.is_empty() {
                continue;
            }
            let (wounds, fells) = damage.split_at(damage.len().min(rows.end - row));
            for (points, &chance) in wounds.iter().enumerate() {
                add_scaled(&mut self.row(row + points)[live.clone()], &moving, chance);
            }
            let fallen = if rows.end == self.rows { &mut *ended } else { self.row(rows.end) };
            add_scaled(&mut fallen[live], &moving, fells.iter().sum());
            self.work += ((wounds.len() + 1) * moving.len()) as u64;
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
