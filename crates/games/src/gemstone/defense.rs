//! A defense that the creature picker fills: UDF, DS or TD.

use endroll_formulas::gemstone::{Creature, Defense, Observed};
use endroll_model::field::{FieldSpec, Inputs, Value};
use endroll_model::figure::FigureSpec;
use endroll_model::page::Page;
use endroll_model::report::{Block, Cell, Notice, Section, Table};

use super::target::{self, OBSERVATIONS};

pub(super) struct ListedDefense {
    pub(super) field: &'static FieldSpec,
    /// Which of the creature's defenses this attack meets.
    pub(super) meets: fn(&Inputs, &Creature) -> Option<Defense>,
    /// What the player has put on top of the listed figure.
    pub(super) added: fn(&Inputs) -> i64,
}

impl ListedDefense {
    fn read(&self, inputs: &Inputs, source: fn(&Creature, Defense) -> Option<Observed>) -> Option<Observed> {
        let creature = target::creature(inputs)?;
        source(creature, (self.meets)(inputs, creature)?)
    }

    /// What players have seen of the creature that is picked.
    pub(super) fn seen(&self, inputs: &Inputs) -> Option<Observed> {
        self.read(inputs, Creature::defense)
    }

    /// The field's value while nothing is typed.
    pub(super) fn middle(&self, inputs: &Inputs) -> Option<Value> {
        Some((i64::from(self.seen(inputs)?.middle()) + (self.added)(inputs)).into())
    }

    /// Asks for the figure, under this name, where nobody has written it down.
    pub(super) fn request(&self, inputs: &Inputs, name: &str) -> Option<String> {
        let creature = target::creature(inputs).filter(|_| self.seen(inputs).is_none())?;
        Some(format!("The {}'s {name} is unknown: type it, or paste a log.", creature.name))
    }

    /// What the test server gave, where that is wholly outside what players have seen and nothing is typed.
    pub(super) fn far_off(&self, inputs: &Inputs) -> Option<Observed> {
        let seen = self.seen(inputs).filter(|_| inputs.typed(self.field).is_none())?;
        self.read(inputs, Creature::remeasured).filter(|other| other.min > seen.max || other.max < seen.min)
    }

    /// Says where the figure comes from, and whether a second source disagrees.
    pub(super) fn notice(&self, inputs: &Inputs) -> Option<Notice> {
        let (label, value) = (self.field.label, inputs.value(self.field));
        if target::creature(inputs).is_none()
            && inputs.typed(self.field).is_none()
            && value == self.field.default_value()
        {
            let value = self.field.describe(value.as_ref());
            return Some(Notice::warning(format!(
                "{label} {value} is only a stand-in. Pick a creature, or type its {label}."
            )));
        }
        let creature = target::creature(inputs).filter(|_| self.seen(inputs).is_some())?;
        let opening = format!("The {}'s {} is from players' observations", creature.name, self.field.label);

        let notice = match self.far_off(inputs) {
            Some(other) => Notice::warning(format!("{opening}. On the test server it was {}.", target::range(other))),
            None => Notice::info(format!("{opening}, not from the game's code.")),
        };
        inputs.typed(self.field).is_none().then_some(notice)
    }

    /// These figures at both ends of what players have seen, and of what the test server gave.
    pub(super) fn both_ends(&self, page: &Page, inputs: &Inputs, figures: &[&FigureSpec]) -> Option<Section> {
        let seen = self.seen(inputs)?;
        let mut ends = if seen.min < seen.max {
            vec![("Lowest", seen.min), ("Middle", seen.middle()), ("Highest", seen.max)]
        } else {
            vec![("In play", seen.min)]
        };
        match self.read(inputs, Creature::remeasured) {
            Some(Observed { min, max }) if min < max => {
                ends.extend([("Test server, lowest", min), ("Test server, highest", max)]);
            }
            Some(other) => ends.push(("Test server", other.min)),
            None if ends.len() == 1 => return None,
            None => {}
        }
        let row = |(name, defense): (&str, i32)| {
            let defense = i64::from(defense) + (self.added)(inputs);
            let evaluation = page.evaluate(&inputs.with(self.field, defense));
            let in_force = inputs.value(self.field) == Some(defense.into());
            let heading = [Cell::text(name).current(in_force).sets(&[self.field.to(defense)]), Cell::whole(defense)];
            let answers = figures.iter().map(|figure| Cell {
                value: evaluation.figure(figure).value(),
                ..Cell::text(figure.tile_text(&|figure| evaluation.figure(figure)))
            });
            heading.into_iter().chain(answers).collect()
        };
        let columns: Vec<&str> =
            ["Seen", self.field.label].into_iter().chain(figures.iter().map(|figure| figure.tile_label())).collect();
        let table = Table::new("", &columns, ends.into_iter().map(row).collect());
        Some(Section::new("Across the creature's range", vec![table.into(), Block::note(OBSERVATIONS)]))
    }
}
