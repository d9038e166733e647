//! What a reader page has measured for the player, kept as saved entries.

use endroll_model::field::{Changes, Choice, FieldSpec};
use endroll_model::link::Link;
use endroll_model::page::{Game, Learned, Page};
use endroll_model::report::{LearnedTarget, Lesson};

use super::{Entry, Saved};

impl Saved {
    /// A new measurement replaces the last one of that target.
    pub fn learn(&mut self, lesson: &Lesson) {
        for LearnedTarget { kind, name, link } in lesson.targets.iter().cloned() {
            self.replace(Entry { kind, name, link });
        }
    }

    /// The measured targets for one of a page's pickers, as choices that carry their numbers.
    pub fn learned_choices(&self, page: &Page, picker: &FieldSpec, games: &'static [&'static Game]) -> Vec<Choice> {
        let choice = |(entry, learned): (&Entry, &Learned)| {
            let inputs = Link::parse(&entry.link, games)?.build(0);
            let number = inputs.typed(learned.field)?.clone();
            let detail = format!("{} {}", learned.field.label, number.link_text());
            let sets: Changes = vec![(learned.picker, inputs.typed(learned.picker).cloned()), learned.field.to(number)];
            Some(Choice { group: "Yours, as measured", detail, sets, ..Choice::new("", &entry.name) })
        };
        self.learned_for(page).filter(|(_, learned)| learned.picker == picker).filter_map(choice).collect()
    }

    /// The address of each measured target that a page uses.
    pub fn learned_links(&self, page: &Page) -> Vec<String> {
        self.learned_for(page).map(|(entry, _)| entry.link.clone()).collect()
    }

    fn learned_for<'a>(&'a self, page: &'a Page) -> impl Iterator<Item = (&'a Entry, &'static Learned)> {
        self.entries.iter().filter_map(|entry| Some((entry, *page.learned.iter().find(|it| it.kind == entry.kind)?)))
    }
}
