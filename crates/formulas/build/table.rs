//! Reads a CSV table. Every mistake panics with its file, line and column.

use std::path::Path;
use std::{env, fs};

pub(crate) struct Row {
    place: String,
    cells: Vec<(String, String)>,
}

/// The rows of `data/{path}`.
pub(crate) fn read(path: &str) -> Vec<Row> {
    let mut reader = csv::Reader::from_path(Path::new("data").join(path)).unwrap_or_else(|why| panic!("{path}: {why}"));
    let header = reader.headers().unwrap_or_else(|why| panic!("{path}: {why}")).clone();
    let records = reader.records().map(|record| record.unwrap_or_else(|why| panic!("{path}: {why}")));
    (2..)
        .zip(records)
        .map(|(line, record)| Row {
            place: format!("{path}:{line}"),
            cells: header.iter().zip(&record).map(|(column, cell)| (column.to_owned(), cell.to_owned())).collect(),
        })
        .collect()
}

/// Writes a file for `include!(concat!(env!("OUT_DIR"), "/{name}"))`.
pub(crate) fn write(name: &str, contents: impl AsRef<[u8]>) {
    let folder = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), contents).unwrap_or_else(|why| panic!("{name}: {why}"));
}

/// The Rust for an enum's variant. An id that names no variant then fails to compile.
pub(crate) fn variant(of: &str, id: &str) -> String {
    let words: String = id.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    format!("{of}::{words}")
}

impl Row {
    pub(crate) fn text(&self, column: &str) -> &str {
        let cell = self.cells.iter().find(|(name, _)| name == column);
        cell.map_or_else(|| self.fail(column, "no such column"), |(_, text)| text)
    }

    /// A whole number, or `None` for an empty cell.
    pub(crate) fn optional(&self, column: &str) -> Option<i64> {
        let text = self.text(column);
        (!text.is_empty()).then(|| text.parse().unwrap_or_else(|_| self.fail(column, "not a whole number")))
    }

    pub(crate) fn whole(&self, column: &str) -> i64 {
        self.optional(column).unwrap_or_else(|| self.fail(column, "empty"))
    }

    pub(crate) fn flag(&self, column: &str) -> bool {
        match self.whole(column) {
            0 => false,
            1 => true,
            _ => self.fail(column, "neither 0 nor 1"),
        }
    }

    pub(crate) fn fail(&self, column: &str, cause: &str) -> ! {
        panic!("{}, column {column}: {cause}", self.place)
    }
}
