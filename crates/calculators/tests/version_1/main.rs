//! What a released link promises, and the manual that says so.

mod fields;
mod links;
mod manual;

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
