//! A list that may be too long to send. The worker searches and sorts all of it, and sends one stretch.

use endroll_model::field::{Field, Inputs};
use endroll_model::format;
use endroll_model::job::ListView;
use endroll_model::report::{Action, Block, Cell, Table};

const STRETCH: usize = 1_000;

pub(super) struct LongList<'a> {
    /// Where the stretch starts. Its key also names the list.
    pub(super) first: &'static Field<u32>,
    pub(super) columns: &'a [&'a str],
    pub(super) count: usize,
    pub(super) row: &'a dyn Fn(usize) -> Vec<Cell>,
    /// What a row's second cell does. It costs more than the row, so only those that are sent get it.
    pub(super) action: &'a dyn Fn(usize) -> Option<Action>,
}

impl LongList<'_> {
    /// The rows from the one that `first` names, and buttons to the other stretches.
    pub(super) fn blocks(&self, inputs: &Inputs, views: &[ListView]) -> Vec<Block> {
        let is_long = self.count > STRETCH;
        let view = views.iter().find(|view| is_long && view.list == self.first.key).cloned().unwrap_or_default();
        let found = self.arranged(&view);
        let last_start = found.len().saturating_sub(1) / STRETCH * STRETCH;
        let start = (inputs.get(self.first) as usize - 1).min(last_start);
        let end = found.len().min(start + STRETCH);
        let mut table = self.table(&found[start..end]).searchable().ranking();
        for (row, &index) in table.rows.iter_mut().zip(&found[start..end]) {
            row[1].action = (self.action)(index);
        }
        if !is_long {
            return vec![table.into()];
        }
        table.stretch_of = Some(self.first.key.to_owned());
        table.whole_csv = view.wants_csv.then(|| self.csv(&found));
        let jumps = [
            ("First", 0),
            ("Earlier", start.saturating_sub(STRETCH)),
            ("Later", end.min(last_start)),
            ("Last", last_start),
        ];
        let button = |(label, to): (&str, usize)| Cell::text(label).sets(&[self.first.to(to as u64 + 1)]);
        let place = format!(
            "Numbers {} of {}. Search, sorting and the download cover all {}.",
            format::range(end.min(start + 1) as f64, end as f64),
            format::whole(found.len() as i64),
            format::count(self.count as f64, "row")
        );
        vec![Block::Text(place), Block::Buttons(jumps.map(button).into()), table.into()]
    }

    fn table(&self, indices: &[usize]) -> Table {
        Table::new("", self.columns, indices.iter().map(|&index| (self.row)(index)).collect())
    }

    /// As [`Table::arrange`], without ever holding every row.
    fn arranged(&self, view: &ListView) -> Vec<usize> {
        let mut found: Vec<usize> = (0..self.count).collect();
        if !view.search.trim().is_empty() {
            let search = |part: &[usize]| -> Vec<usize> {
                self.table(part).arrange(&view.search, None).into_iter().map(|row| part[row]).collect()
            };
            found = found.chunks(STRETCH).flat_map(search).collect();
        }
        let Some((column, descending)) = view.order.filter(|(column, _)| *column < self.columns.len()) else {
            return found;
        };
        let cells = found.iter().map(|&index| vec![(self.row)(index).swap_remove(column)]).collect();
        Table::new("", &[""], cells).arrange("", Some((0, descending))).into_iter().map(|row| found[row]).collect()
    }

    /// Small print joins its cell, so that every stretch has the same columns.
    fn csv(&self, indices: &[usize]) -> String {
        let mut csv = self.table(&[]).csv();
        let heading = csv.len();
        for part in indices.chunks(STRETCH) {
            let mut table = self.table(part);
            for cell in table.rows.iter_mut().flatten().filter(|cell| !cell.detail.is_empty()) {
                cell.text = format!("{} ({})", cell.text, std::mem::take(&mut cell.detail));
            }
            csv += &table.csv()[heading..];
        }
        csv
    }
}
