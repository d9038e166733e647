use std::cell::RefCell;

use endroll_formulas::Named;

use super::{Field, Kind};
use crate::inputs::Inputs;

/// One option of a picker.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    /// What links call it.
    pub id: String,
    pub label: String,
    /// A heading that it shares with its neighbours.
    pub group: &'static str,
    /// Shown beside the label in a search: "Lv 55 · 4,600 HP".
    pub detail: String,
    /// Other words that find it.
    pub nicknames: &'static str,
    /// Further ids that mean the same thing.
    pub other_ids: Vec<String>,
    /// For something that only this browser knows: the link keys that picking it sets, in place of its id.
    pub keys: String,
}

impl Choice {
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { id: id.into(), label: label.into(), ..Self::default() }
    }
}

/// The choices of one of the formula crate's enums.
pub fn choices_of<T: Named>() -> Vec<Choice> {
    T::ALL.iter().map(|choice| Choice::new(choice.id(), choice.name())).collect()
}

impl Field {
    /// Everything that a link may name. Built on first use and kept, since some lists run to a thousand.
    pub fn choices(&'static self) -> &'static [Choice] {
        thread_local! {
            static BUILT: RefCell<Vec<(&'static Field, &'static [Choice])>> = const { RefCell::new(Vec::new()) };
        }
        let (Kind::Choice(options) | Kind::List(options)) = &self.kind else { return &[] };
        let built = BUILT.with_borrow(|built| built.iter().find(|(field, _)| std::ptr::eq(*field, self)).copied());
        built.map_or_else(
            || {
                let choices: &'static [Choice] = (options.all)().leak();
                BUILT.with_borrow_mut(|built| built.push((self, choices)));
                choices
            },
            |(_, choices)| choices,
        )
    }

    /// What the form offers for these inputs. What is already picked is always among them.
    pub fn offered_choices(&'static self, inputs: &Inputs) -> Vec<&'static Choice> {
        let (Kind::Choice(options) | Kind::List(options)) = &self.kind else { return Vec::new() };
        let picked = inputs.words(self);
        self.choices()
            .iter()
            .filter(|choice| picked.contains(&choice.id) || (options.offered)(inputs, choice))
            .collect()
    }

    pub fn choice_by_id(&'static self, id: &str) -> Option<&'static Choice> {
        let named =
            |choice: &&Choice| choice.id.eq_ignore_ascii_case(id) || choice.other_ids.iter().any(|other| other == id);
        self.choices().iter().find(named)
    }
}

/// The choices that `query` finds, best first. Equally good ones keep their order.
pub fn search<'a>(choices: &[&'a Choice], query: &str) -> Vec<&'a Choice> {
    let query = words(query);
    let mut by_rank: [Vec<&Choice>; 5] = Default::default();
    for &choice in choices {
        if let Some(rank) = rank(choice, &query) {
            by_rank[rank].push(choice);
        }
    }
    by_rank.concat()
}

fn rank(choice: &Choice, query: &[String]) -> Option<usize> {
    let (label, nicknames) = (words(&choice.label), words(choice.nicknames));
    let (joined_label, joined_query) = (label.concat(), query.concat());
    let starts_a_word = |part: &String| label.iter().chain(&nicknames).any(|word| word.starts_with(part));
    [
        query.is_empty() || joined_label == joined_query || choice.id == joined_query,
        nicknames.contains(&joined_query),
        joined_label.starts_with(&joined_query),
        query.iter().all(starts_a_word),
        joined_label.contains(&joined_query),
    ]
    .iter()
    .position(|&matches| matches)
}

fn words(text: &str) -> Vec<String> {
    let plain = text.to_ascii_lowercase().replace(['\'', '’'], "");
    plain
        .split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
