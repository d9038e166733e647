//! Finds choices by name, nickname or id as the player types.

use super::Choice;

/// The choices that `query` finds, best first. Equally good ones keep their order.
pub fn search<'a>(choices: &[&'a Choice], query: &str) -> Vec<&'a Choice> {
    let query = words(query);
    let mut found: Vec<_> = choices.iter().filter_map(|&choice| Some((rank(choice, &query)?, choice))).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, choice)| choice).collect()
}

fn rank(choice: &Choice, query: &[String]) -> Option<usize> {
    let (label, nicknames) = (words(&choice.label), words(choice.nicknames));
    let (joined_label, joined_query) = (label.concat(), query.concat());
    let starts_a_word = |part: &String| label.iter().chain(&nicknames).any(|word| word.starts_with(part));
    let ways_to_match = [
        query.is_empty() || joined_label == joined_query || choice.id == joined_query,
        nicknames.contains(&joined_query),
        joined_label.starts_with(&joined_query),
        query.iter().all(starts_a_word),
        joined_label.contains(&joined_query),
    ];
    ways_to_match.iter().position(|&matches| matches)
}

fn words(text: &str) -> Vec<String> {
    let plain = text.to_ascii_lowercase().replace(['\'', '’'], "");
    let is_gap = |letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric();
    plain.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
