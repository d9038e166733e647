//! The creature picker, which every attack shares.

use endroll_formulas::Named;
use endroll_formulas::gemstone::{ARMORS, Armor, Creature, Observed};

use crate::calculator::Calculator;
use crate::field::{Choice, Field, Role, Value};
use crate::format;
use crate::inputs::{Changes, Inputs};
use crate::report::{Block, Cell, Notice, Section, Table};

pub(super) const OBSERVATIONS: &str =
    "These are players' observations. A creature's defenses move with its stance, spells and wounds.";

pub static TARGET_ASG: Field = Field::choice("target_asg", "Armor", armor_choices, "1")
    .owner("Target")
    .role(Role::Given)
    .auto(|inputs| Some(Value::Word(creature(inputs)?.armor?.asg.to_string())));

/// Each page has its own copy, which names the fields that a pick fills there.
pub(super) static CREATURE: Field = picker();

pub(super) const fn picker() -> Field {
    Field::choice("creature", "Creature", creature_choices, "")
        .help("Fills in what players have seen of it. Anything that you type afterwards wins.")
        .role(Role::Given)
}

pub(super) fn creature(inputs: &Inputs) -> Option<Creature> {
    inputs.typed(&CREATURE).and_then(|id| Creature::by_id(&id.link_text()))
}

/// The armor that a field of [`armor_choices`] holds.
pub(super) fn armor(inputs: &Inputs, field: &Field) -> Armor {
    inputs.word(field).parse().ok().and_then(Armor::by_asg).unwrap_or_default()
}

/// Whether a change is the first word on the target's armor. A figure seen before it need not be against clothing.
pub(super) fn first_names_armor(before: &Inputs, after: &Inputs) -> bool {
    let is_known = |inputs: &Inputs| {
        inputs.typed(&TARGET_ASG).is_some() || creature(inputs).is_some_and(|creature| creature.armor.is_some())
    };
    !is_known(before) && is_known(after)
}

pub(super) fn armor_choices() -> Vec<Choice> {
    let choice = |armor: &Armor| Choice::new(armor.asg.to_string(), format!("{} ({})", armor.name, armor.asg));
    ARMORS.iter().map(|armor| Choice { group: armor.group.name(), ..choice(armor) }).collect()
}

fn creature_choices() -> Vec<Choice> {
    let choice = |creature: Creature| {
        let known = |label: &str, seen: Option<Observed>| seen.map(|seen| format!(" · {label} {}", range(seen)));
        let (udf, ds) = (known("UDF", creature.udf), known("DS", creature.melee_ds));
        let detail = format!("Lv {}{}{}", creature.level, udf.unwrap_or_default(), ds.unwrap_or_default());
        Choice { detail, ..Choice::new(creature.id(), format::capitalized(creature.name)) }
    };
    Creature::all().map(choice).collect()
}

fn range(seen: Observed) -> String {
    format::range(seen.min.into(), seen.max.into())
}

/// A defense that the picker fills.
pub(super) struct Defense {
    pub(super) field: &'static Field,
    pub(super) seen: fn(&Creature) -> Option<Observed>,
}

impl Defense {
    /// The field's value while nothing is typed.
    pub(super) fn middle(&self, inputs: &Inputs) -> Option<Value> {
        Some(i64::from((self.seen)(&creature(inputs)?)?.middle()).into())
    }

    /// Clears what was typed only if the picked creature has a figure to put in its place.
    pub(super) fn refill(&self, picked: &Value) -> Changes {
        let seen = Creature::by_id(&picked.link_text()).and_then(|creature| (self.seen)(&creature));
        Vec::from_iter(seen.map(|_| (self.field, None)))
    }

    /// Says where the target's figures come from, or which of them nobody has written down.
    pub(super) fn notice(&self, inputs: &Inputs, armor: &Field) -> Option<Notice> {
        let creature = creature(inputs)?;
        let gaps = [
            (self.field, self.field.label, (self.seen)(&creature).is_none()),
            (armor, "armor", creature.armor.is_none()),
        ];
        let gaps = gaps.iter().filter(|(field, _, unknown)| *unknown && inputs.typed(field).is_none());
        let gaps: Vec<&str> = gaps.map(|(_, label, _)| *label).collect();
        Some(if gaps.is_empty() {
            Notice::info(format!(
                "What is filled in for the {} is from players' observations, not from the game's code.",
                creature.name
            ))
        } else {
            Notice::warning(format!(
                "Players' observations of the {} lack its {}, so a placeholder stands in. Type what your log shows.",
                creature.name,
                gaps.join(" and ")
            ))
        })
    }

    /// The page's headline figures at both ends of the range that players have seen.
    pub(super) fn both_ends(&self, calculator: &Calculator, inputs: &Inputs) -> Option<Section> {
        let creature = creature(inputs)?;
        let seen = (self.seen)(&creature).filter(|seen| seen.min < seen.max)?;
        let figures = || calculator.figures.iter().filter(|figure| figure.headline);
        let row = |(name, defense): (&str, i32)| {
            let value = Value::from(i64::from(defense));
            let calculation = (calculator.start)(&inputs.with(self.field, value.clone()));
            let in_force = inputs.value(self.field).as_ref() == Some(&value);
            let heading =
                [Cell::text(name).current(in_force).sets(&[(self.field, value)]), Cell::whole(defense.into())];
            let answers = figures().map(|figure| Cell {
                value: calculation.figure(figure).value(),
                ..Cell::text(figure.tile_text(&|figure| calculation.figure(figure)))
            });
            heading.into_iter().chain(answers).collect()
        };
        let rows = [("Lowest", seen.min), ("Middle", seen.middle()), ("Highest", seen.max)].map(row);
        let columns: Vec<&str> =
            ["Seen", self.field.label].into_iter().chain(figures().map(|figure| figure.tile_label())).collect();
        let blocks = vec![Table::new("", &columns, rows.into()).into(), Block::note(OBSERVATIONS)];
        Some(Section::new("Across the creature's range", blocks))
    }
}
