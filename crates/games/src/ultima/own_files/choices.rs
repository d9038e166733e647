//! What the game's files add to the pickers.

use endroll_formulas::ultima::files::{Arms, Creature, UsualWeapon};
use endroll_formulas::ultima::{Ammo, spawned_stat, tables};
use endroll_model::field::{Change, Changes, Choice, FieldSpec, Inputs, Row, Value};
use endroll_model::{format, specs};

use super::Loaded;
use crate::ultima::fighter::*;
use crate::ultima::pickers::weapon_detail;

impl Loaded {
    /// Picking one also arms it.
    pub(super) fn creatures(&self, row: &'static Row) -> Vec<Choice> {
        let choice = |(shape, creature): (u16, Creature)| {
            let (fighter, spawned) = (creature.fighter, spawned_stat(creature.fighter.strength));
            let strengths = format::whole_range(spawned.min(), spawned.max());
            let detail = format!("Strength {} (spawns {strengths}) · Combat {}", fighter.strength, fighter.combat);
            let arms = match creature.usual {
                UsualWeapon::Own => arms_values(&creature.arms),
                UsualWeapon::Carried(shape, arms) => self.weapon_values(shape, &arms),
                _ => vec![WEAPON_UNKNOWN.to(true)],
            };
            let named = vec![WEAPON.cleared(), NAME.to(self.name(shape))];
            self.choice(row, shape, detail, [named, fighter_values(&fighter), arms].concat())
        };
        self.files.creatures().into_iter().map(choice).collect()
    }

    pub(super) fn weapons(&self, row: &'static Row) -> Vec<Choice> {
        let choice = |(shape, arms): (u16, Arms)| {
            self.choice(row, shape, weapon_detail(&arms.weapon), self.weapon_values(shape, &arms))
        };
        self.files.weapons().into_iter().map(choice).collect()
    }

    pub(super) fn ammo(&self, row: &'static Row) -> Vec<Choice> {
        let choice = |(shape, ammo): (u16, Ammo)| {
            let values = [ammo_values(&ammo), vec![AMMO_NAME.to(self.name(shape))]].concat();
            self.choice(row, shape, format!("+{}", ammo.damage), values)
        };
        self.files.ammo().into_iter().map(choice).collect()
    }

    /// Each piece adds to the further armor, since the places on the body hold only what the built-in list has.
    pub(super) fn armor(&self, row: &'static Row, inputs: &Inputs) -> Vec<Choice> {
        let (extra, immune) = (inputs.row(row).get(&EXTRA_ARMOR), inputs.row(row).get(&ARMOR_IMMUNE));
        let pieces = self.files.armor().into_iter().map(|(shape, armor)| {
            let total = (extra + u16::from(armor.protection)).min(999);
            let values = vec![EXTRA_ARMOR.to(total), ARMOR_IMMUNE.to(Value::list(immune.union(armor.immune)))];
            Choice {
                label: format!("{} ({})", self.name(shape), armor.protection),
                ..self.choice(row, shape, String::new(), values)
            }
        });
        pieces.collect()
    }

    /// The built-in list fills in what the loaded files do not say, for a weapon of the same shape and damage.
    pub(super) fn weapon_values(&self, shape: u16, arms: &Arms) -> Changes {
        let known =
            tables::WEAPONS.iter().find(|it| it.shape == Some(shape) && it.value.weapon.damage == arms.weapon.damage);
        let is_two_handed =
            self.files.is_two_handed(shape).unwrap_or(known.is_some_and(|it| it.value.hands == Some(2)));
        let name = known
            .filter(|_| self.files.name(shape).is_none())
            .map_or_else(|| self.name(shape), |it| it.name.to_owned());
        let single_use = known.is_some_and(|it| it.value.single_use);
        [arms_values(arms), vec![WEAPON_NAME.to(name), TWO_HANDED.to(is_two_handed), SINGLE_USE.to(single_use)]]
            .concat()
    }

    fn choice(&self, row: &'static Row, shape: u16, detail: String, values: Changes) -> Choice {
        Choice {
            group: "Your files",
            detail: format!("{detail} · shape {shape}"),
            sets: in_row(row, values),
            ..Choice::new(shape.to_string(), self.name(shape))
        }
    }

    pub(super) fn name(&self, shape: u16) -> String {
        self.files.name(shape).map_or_else(|| format!("Shape {shape}"), short_name)
    }
}

/// A name from a file, as a link can hold it.
pub(super) fn short_name(name: &str) -> String {
    format::capitalized(name.chars().take(FieldSpec::LONGEST_NAME).collect::<String>().trim())
}

/// The changes for one row's fields. A value that is the field's default is left out, to keep the link short.
pub(super) fn in_row(row: &'static Row, values: Changes) -> Changes {
    let copies = values.into_iter().map(|(field, value)| (row.field(field), value));
    // Left out, these two would follow from the other fields, and not from their defaults.
    let is_derived = |field: &'static FieldSpec| specs![HEALTH, WEAPON_SWING].contains(&field.original());
    let is_needed = |(field, value): &Change| value.is_none() || is_derived(field) || field.default_value() != *value;
    copies.filter(|change| change.0.row().is_some() && is_needed(change)).collect()
}

fn arms_values(arms: &Arms) -> Changes {
    [weapon_values(&arms.weapon), ammo_values(&arms.ammo), vec![WEAPON_SWING.to(arms.swings.toe_to_toe(&arms.weapon))]]
        .concat()
}
