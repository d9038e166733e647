//! A defense that comes from what players have seen of a creature.

use endroll_formulas::gemstone::{Creature, Defense, Observed};
use endroll_model::field::{FieldSpec, Inputs};
use endroll_model::figure::FigureSpec;
use endroll_model::page::Page;
use endroll_model::report::{Block, Cell, Notice, Section, Table};

use crate::gemstone::target::{self, CREATURE, OBSERVATIONS};

pub(in crate::gemstone) struct ListedDefense {
    field: &'static FieldSpec,
    creature: &'static Creature,
    seen: Observed,
    defense: Defense,
    /// What the player has put on top of the listed figure.
    added: i64,
}

impl ListedDefense {
    /// `None` with no creature, or where nobody has written this defense down.
    pub(in crate::gemstone) fn of(inputs: &Inputs, field: &'static FieldSpec, defense: Defense) -> Option<Self> {
        let creature = inputs.get(&CREATURE)?;
        Some(Self { field, creature, seen: creature.defense(defense)?, defense, added: 0 })
    }

    pub(in crate::gemstone) fn plus(self, added: i64) -> Self {
        Self { added, ..self }
    }

    /// Says where the figure in force comes from, and whether a second source disagrees.
    pub(in crate::gemstone) fn notice(&self, inputs: &Inputs) -> Option<Notice> {
        let is_in_force = inputs.number(self.field) == Some((i64::from(self.seen.middle()) + self.added) as f64);
        let (name, label, seen) = (self.creature.name, self.field.label, target::range(self.seen));
        let opening = format!("Players have seen the {name}'s {label} at {seen}");
        is_in_force.then(|| match self.creature.disputed(self.defense) {
            Some(other) => Notice::warning(format!("{opening}. On the test server it was {}.", target::range(other))),
            None => Notice::info(format!("{opening}. It moves with its stance, spells and wounds.")),
        })
    }

    /// These figures at both ends of what players have seen, and of what the test server gave.
    pub(in crate::gemstone) fn both_ends(
        &self,
        page: &Page,
        inputs: &Inputs,
        figures: &[&FigureSpec],
    ) -> Option<Section> {
        let seen = self.seen;
        let mut ends = if seen.min < seen.max {
            vec![("Lowest", seen.min), ("Middle", seen.middle()), ("Highest", seen.max)]
        } else {
            vec![("In play", seen.min)]
        };
        match self.creature.remeasured(self.defense) {
            Some(Observed { min, max }) if min < max => {
                ends.extend([("Test server, lowest", min), ("Test server, highest", max)]);
            }
            Some(other) => ends.push(("Test server", other.min)),
            None if ends.len() == 1 => return None,
            None => {}
        }
        let row = |(name, defense): (&str, i32)| {
            let defense = i64::from(defense) + self.added;
            self.field.parse(&defense.to_string()).ok()?;
            let evaluation = page.evaluate(&inputs.with(self.field, defense));
            let in_force = inputs.value(self.field) == Some(defense.into());
            let heading = [Cell::text(name).current(in_force).sets(&[self.field.to(defense)]), Cell::whole(defense)];
            let answers = figures.iter().map(|figure| Cell {
                value: evaluation.figure(figure).value(),
                ..Cell::text(figure.tile_text(&|figure| evaluation.figure(figure)))
            });
            Some(heading.into_iter().chain(answers).collect())
        };
        let columns: Vec<&str> =
            ["Seen", self.field.label].into_iter().chain(figures.iter().map(|figure| figure.tile_label())).collect();
        let table = Table::new("", &columns, ends.into_iter().filter_map(row).collect());
        let title = format!("If its {} is higher or lower", self.field.label);
        Some(Section::new("defense-range", &title, vec![table.into(), Block::note(OBSERVATIONS)]))
    }
}
