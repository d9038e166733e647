//! The creature picker, which every attack shares.

use endroll_formulas::Named;
use endroll_formulas::gemstone::{ARMORS, Armor, Creature, Observed};
use endroll_model::field::{Choice, Field, FieldSpec, Inputs, Role, Value};
use endroll_model::format;
use endroll_model::page::Page;
use endroll_model::report::{Block, Cell, Notice, Section, Table};
use endroll_model::specs;

pub(super) const OBSERVATIONS: &str =
    "These are players' observations. A creature's defenses move with its stance, spells and wounds.";

pub static TARGET_ASG: Field<Armor> = Field::lookup("target_asg", "Armor", armor_choices, armor)
    .default_id("1")
    .owner("Target")
    .of_target()
    .role(Role::Given)
    .auto(|inputs| Some(Value::Word(creature(inputs)?.armor?.asg.to_string())))
    .cleared_by(specs![CREATURE]);

pub static CREATURE: Field<Option<Creature>> = Field::lookup("creature", "Creature", creature_choices, Creature::by_id)
    .help("Fills in what players have seen of it. Anything that you type afterwards wins.")
    .role(Role::Given)
    .of_target();

pub(super) fn creature(inputs: &Inputs) -> Option<Creature> {
    inputs.get(&CREATURE)
}

/// The armor with this id from [`armor_choices`].
pub(super) fn armor(id: &str) -> Armor {
    id.parse().ok().and_then(Armor::by_asg).unwrap_or_default()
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
    pub(super) field: &'static FieldSpec,
    pub(super) seen: fn(&Creature) -> Option<Observed>,
}

impl Defense {
    /// The field's value while nothing is typed.
    pub(super) fn middle(&self, inputs: &Inputs) -> Option<Value> {
        Some(i64::from((self.seen)(&creature(inputs)?)?.middle()).into())
    }

    /// Says where the target's figures come from, or which of them nobody has written down.
    pub(super) fn notice(&self, inputs: &Inputs, armor: &'static FieldSpec) -> Option<Notice> {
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
    pub(super) fn both_ends(&self, page: &Page, inputs: &Inputs) -> Option<Section> {
        let creature = creature(inputs)?;
        let seen = (self.seen)(&creature).filter(|seen| seen.min < seen.max)?;
        let figures = || page.figures().into_iter().filter(|figure| figure.headline);
        let row = |(name, defense): (&str, i32)| {
            let value = Value::from(i64::from(defense));
            let calculation = page.evaluate(&inputs.with(self.field, value.clone()));
            let in_force = inputs.value(self.field).as_ref() == Some(&value);
            let heading =
                [Cell::text(name).current(in_force).sets(&[self.field.to(value.clone())]), Cell::whole(defense.into())];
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
