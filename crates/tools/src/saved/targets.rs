//! Targets that players define themselves, such as a private server's monster.

use endroll_model::field::{Changes, Choice, FieldSpec, Inputs};
use endroll_model::link::Link;
use endroll_model::page::{Game, Page};

use super::{Entry, Saved};

impl Entry {
    /// The target as it stands. An error is a sentence for the player.
    ///
    /// A picked target has every looked-up number written out. Of one that was typed, only what was typed is saved.
    pub fn target(name: &str, page: &'static Page, inputs: &Inputs) -> Result<Self, String> {
        let own = page.own_target.as_ref().ok_or("This page has no target to save.")?;
        if let Some(refusal) = (own.refusal)(inputs) {
            return Err(refusal);
        }
        let picker = (own.picker)();
        let is_picked = inputs.typed(picker).is_some();
        let value = |field| if is_picked { inputs.value(field) } else { inputs.typed(field).cloned() };
        let numbers: Changes = numbers_of(page, picker).map(|field| (field, value(field))).collect();
        Ok(Self { kind: own.noun.to_owned(), name: name.to_owned(), link: Link::with(page, &numbers).to_string() })
    }

    /// This entry as a choice for a page's target picker, if it is a target of that page's kind.
    pub fn as_target(&self, page: &'static Page, games: &'static [&'static Game]) -> Option<Choice> {
        let picker = (page.own_target.as_ref().filter(|own| own.noun == self.kind)?.picker)();
        let inputs = Link::parse(&self.link, games).filter(|link| link.page.game == page.game)?.build(0);
        let numbers = numbers_of(page, picker).filter_map(|field| Some(field.to(inputs.typed(field)?.clone())));
        let name: String = self.name.chars().take(FieldSpec::LONGEST_NAME).collect();
        let sets = numbers.chain([picker.name_field()?.to(name)]).collect();
        Some(Choice { group: "Yours", sets, ..Choice::new("", &self.name) })
    }
}

impl Saved {
    /// The player's own targets for a page, as choices that carry their numbers.
    pub fn own_targets(&self, page: &'static Page, games: &'static [&'static Game]) -> Vec<Choice> {
        self.entries.iter().filter_map(|entry| entry.as_target(page, games)).collect()
    }
}

fn numbers_of(page: &Page, picker: &'static FieldSpec) -> impl Iterator<Item = &'static FieldSpec> {
    page.cleared_by(picker).filter(move |field| field.is_target && Some(*field) != picker.name_field())
}
