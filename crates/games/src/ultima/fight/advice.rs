//! What the gear and trainer pages share: trying a change to one companion.

use endroll_formulas::ultima::fight::Fight;
use endroll_model::field::{Changes, Inputs, Row};
use endroll_model::report::{Action, Block, Cell, Report};

use super::fields::{self, WHO, combatant};
use super::{PAGE, notices};
use crate::ultima::fighter::{COMPANIONS, name};

/// One companion in a fight.
pub(super) struct Companion {
    pub(super) row: &'static Row,
    /// Seen from that row.
    pub(super) inputs: Inputs,
    pub(super) fight: Fight,
    /// Their place in `fight.party`.
    pub(super) place: usize,
}

impl Companion {
    /// The whole party, with the one to advise first. It is empty until both sides have someone.
    pub(super) fn all(inputs: &Inputs) -> Vec<Self> {
        let Ok(fight) = fields::fight(inputs) else { return Vec::new() };
        let rows = COMPANIONS.iter().filter(|row| inputs.has_row(row)).enumerate();
        let mut party: Vec<Self> =
            rows.map(|(place, row)| Self { row, inputs: inputs.row(row), fight: fight.clone(), place }).collect();
        party.sort_by_key(|companion| companion.number() != inputs.get(&WHO));
        party
    }

    pub(super) fn name(&self) -> String {
        name(&self.inputs)
    }

    /// Their row's copies of these changes.
    pub(super) fn own(&self, changes: Changes) -> Changes {
        changes.into_iter().map(|(field, value)| (self.row.field(field), value)).collect()
    }

    /// The fight as it would be after the player made these changes.
    pub(super) fn trying(&self, changes: &Changes) -> Fight {
        let changed = PAGE.varied(&self.inputs, &PAGE.with_side_effects(&self.inputs, changes));
        let mut fight = self.fight.clone();
        fight.party[self.place] = combatant(&changed.row(self.row));
        fight
    }

    /// Their name, which turns the page to them.
    pub(super) fn heading(&self) -> Cell {
        Cell::text(self.name()).action(Action::apply(&[WHO.to(self.number())], endroll_model::field::Totals::Keep))
    }

    fn number(&self) -> u8 {
        (1..).zip(&COMPANIONS).find(|(_, row)| *row == self.row).map_or(1, |(number, _)| number)
    }
}

/// A button for each of the party, if there is a choice. The first of `party` is marked.
pub(super) fn buttons(party: &[&Companion]) -> Option<Block> {
    let mut in_order = party.to_vec();
    in_order.sort_by_key(|companion| companion.place);
    let button = |companion: &Companion| companion.heading().current(companion.row == party[0].row);
    (party.len() > 1).then(|| Block::Buttons(in_order.into_iter().map(button).collect()))
}

/// What shows on the keystroke.
pub(super) fn quick(inputs: &Inputs) -> Report {
    match fields::fight(inputs) {
        Ok(_) => {
            Report { notices: notices::notices(inputs), sections: vec![notices::assumptions()], ..Report::default() }
        }
        Err(request) => Report { verdict: request.to_owned(), ..Report::default() },
    }
}
