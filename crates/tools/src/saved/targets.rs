//! Targets that only the player's browser knows, such as a private server's monster.

use endroll_model::field::{Changes, Choice, FieldSpec, Inputs, Value};
use endroll_model::link::Link;
use endroll_model::page::{Game, Page};

use super::{Entry, Saved};

impl Entry {
    /// The target as it stands, under its own name. An error is a sentence for the player.
    ///
    /// A picked target has every looked-up number written out. Of one that was typed, only what was typed is saved.
    pub fn target(page: &'static Page, inputs: &Inputs) -> Result<Self, String> {
        let own = page.game.own_targets.and_then(|own| Some(((own.picker)(), own.refusal?, *own.kinds.first()?)));
        let (picker, refusal, kind) = own.ok_or("This page has no target to save.")?;
        if let Some(refusal) = refusal(inputs) {
            return Err(refusal);
        }
        let typed_name = picker.name_field().and_then(|name| inputs.typed(name)).map(Value::link_text);
        let name = typed_name.or_else(|| picker.picked_name(inputs)).ok_or(format!("Name the {kind} first."))?;
        let is_picked = inputs.typed(picker).is_some();
        let value = |field| if is_picked { inputs.value(field) } else { inputs.typed(field).cloned() };
        let numbers = page.cleared_by(picker).filter(|field| field.is_target() && Some(*field) != picker.name_field());
        let numbers: Changes = numbers.map(|field| (field, value(field))).collect();
        Ok(Self { kind: kind.to_owned(), name, link: Link::with(page, &numbers).to_string() })
    }
}

impl Saved {
    /// The player's own targets in a game, as choices that carry their numbers. A kobold's learned UDF and DS make one choice.
    pub fn own_targets(&self, game: &Game, games: &'static [&'static Game]) -> Vec<Choice> {
        let Some(own) = game.own_targets else { return Vec::new() };
        let mut targets: Vec<Choice> = Vec::new();
        for entry in self.entries.iter().filter(|entry| own.kinds.contains(&entry.kind.as_str())) {
            let Some(link) = Link::parse(&entry.link, games).filter(|link| link.page.game == game) else { continue };
            let inputs = link.build(0);
            let numbers = inputs.all_typed().filter(|(field, _)| field.is_target());
            let name: String = entry.name.chars().take(FieldSpec::LONGEST_NAME).collect();
            let named = (own.picker)().name_field().map(|field| field.to(name));
            let sets = numbers.map(|(field, value)| (own.fills)(field).to(value.clone())).chain(named);
            match targets.iter_mut().find(|target| target.label == entry.name) {
                Some(target) => target.sets.extend(sets),
                None => {
                    // What it leaves unsaid stays unsaid, whatever setting its other numbers would fill in.
                    let unsaid = link.page.cleared_by((own.picker)()).filter(|field| inputs.typed(field).is_none());
                    let sets = unsaid.map(FieldSpec::cleared).chain(sets).collect();
                    targets.push(Choice { group: "Yours", sets, ..Choice::new("", &entry.name) });
                }
            }
        }
        targets
    }
}
