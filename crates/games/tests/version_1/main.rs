//! What a released link promises, and the manual that says so.

#[path = "../support/mod.rs"]
mod support;

mod fields;
mod links;
mod manual;

/// The text of every file in `data/` whose name ends so. A game may keep its frozen links and keys in files of its own.
fn data(ending: &str) -> &'static str {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data")).unwrap();
    let mut paths: Vec<_> =
        folder.map(|file| file.unwrap().path()).filter(|path| path.to_string_lossy().ends_with(ending)).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap() + "\n").collect::<String>().leak()
}

/// The entries of a data file. An indented line continues an entry, and `//` starts a line of comment.
fn entries(file: &str) -> Vec<Vec<&str>> {
    let mut entries: Vec<Vec<&str>> = Vec::new();
    for line in file.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("//")) {
        if !line.starts_with(' ') {
            entries.push(Vec::new());
        }
        entries.last_mut().unwrap().extend(line.split_whitespace());
    }
    entries
}
