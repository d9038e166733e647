//! What a save and the game's files add to the pickers. Each choice writes its numbers into the link.

use endroll_formulas::ultima::files::{Creature, SavedCharacter, UsualWeapon};
use endroll_formulas::ultima::tables::{Game, Slot};
use endroll_formulas::ultima::{Arms, Item, Member, Spot, spawned_stat};
use endroll_model::field::{Changes, Choice, FieldSpec, Inputs, Row, Value};
use endroll_model::format;

use super::Loaded;
use crate::ultima::character::fighter::choices::{item_detail, weapon_detail};
use crate::ultima::character::fighter::*;
use crate::ultima::character::{GOLD, MOST_GOLD, OWN_SPARES, owned_values, party};

impl Loaded {
    /// One choice that puts the saved party, with its packs and purse, in place of the one on the page.
    pub(super) fn whole_party(&self) -> Option<Choice> {
        let save = self.save.as_ref()?;
        let mut party = save.party(&self.files);
        party.members.truncate(COMPANIONS.len());
        let mut sets: Changes = COMPANIONS.iter().flat_map(Row::fields).map(FieldSpec::cleared).collect();
        for (row, member) in COMPANIONS.iter().zip(&party.members) {
            sets.extend(member_values(row, member, party.game));
        }
        sets.extend([GAME.to(Value::of(party.game))].into_iter().chain(owned_values(&party)));
        sets.extend(save.gold().map(|gold| GOLD.to(gold.min(MOST_GOLD))));
        let names: Vec<String> = party.members.iter().map(|member| short_name(&member.name)).collect();
        Some(Choice { sets, ..Choice::new("party", format::listed(&names)) })
    }

    pub(super) fn saved_characters(&self, row: &'static Row) -> Vec<Choice> {
        let Some(save) = &self.save else { return Vec::new() };
        let choice = |(number, saved): (usize, &SavedCharacter)| Choice {
            group: "Your save",
            detail: format!("Strength {} · Combat {} · from your save", saved.fighter.strength, saved.fighter.combat),
            sets: member_values(row, &saved.member(save.game, &self.files).0, save.game),
            ..Choice::new(format!("saved-{number}"), short_name(&saved.name))
        };
        save.characters.iter().enumerate().filter(|(_, saved)| !saved.is_dead).map(choice).collect()
    }

    /// Picking one also arms it.
    pub(super) fn creatures(&self, row: &'static Row, game: Game) -> Vec<Choice> {
        let choice = |(shape, creature): (u16, Creature)| {
            let (fighter, spawned) = (creature.fighter, spawned_stat(creature.fighter.strength));
            let strengths = format::whole_range(spawned.min(), spawned.max());
            let detail = format!("Strength {} (spawns {strengths}) · Combat {}", fighter.strength, fighter.combat);
            let arms = match creature.usual {
                UsualWeapon::Own => arms_values(&creature.arms),
                UsualWeapon::Carried(shape, arms) => self.weapon_values(game, shape, arms),
                _ => vec![WEAPON_UNKNOWN.to(true)],
            };
            let worn = self.files.usual_armor(game, shape);
            let named = vec![
                WEAPON.cleared(),
                NAME.to(self.name(shape)),
                EXTRA_ARMOR.to(worn.protection.min(MOST_ARMOR)),
                ARMOR_IMMUNE.to(Value::list(worn.immune)),
            ];
            self.choice(shape, detail, in_row(row, [named, fighter_values(&fighter), arms].concat()))
        };
        self.files.creatures().into_iter().map(choice).collect()
    }

    pub(super) fn weapons(&self, row: &'static Row, game: Game) -> Vec<Choice> {
        let choice = |(shape, arms): (u16, Arms)| {
            self.choice(shape, weapon_detail(&arms.weapon), in_row(row, self.weapon_values(game, shape, arms)))
        };
        self.files.weapons().into_iter().map(choice).collect()
    }

    pub(super) fn ammo(&self, row: &'static Row) -> Vec<Choice> {
        let choices = self.files.ammo().into_iter().map(|(shape, ammo)| {
            let values = [ammo_values(&ammo), vec![AMMO_NAME.to(self.name(shape))]].concat();
            self.choice(shape, format!("+{}", ammo.damage), in_row(row, values))
        });
        choices.collect()
    }

    /// A piece goes on in place of the one at its spot. Without READY.DAT, an unlisted piece has none, and is added.
    pub(super) fn armor(&self, inputs: &Inputs, game: Game) -> Vec<Choice> {
        let choice = |(shape, _): (u16, _)| {
            let (piece, mut member) = (self.files.item(game, shape)?, member(inputs));
            let label = format!("{} ({})", self.name(shape), piece.armor.protection);
            let sets = if piece.slot == Slot::Other {
                let extra = (inputs.get(&EXTRA_ARMOR) + piece.armor.protection).min(MOST_ARMOR);
                let immune = Value::list(member.unnamed_immune.union(piece.armor.immune));
                in_row(inputs.current_row()?, vec![EXTRA_ARMOR.to(extra), ARMOR_IMMUNE.to(immune)])
            } else {
                // A piece that is a weapon too is carried beside the one in hand.
                _ = if piece.slot == Slot::Weapon {
                    member.outfit.put(Spot::OffHand, piece)
                } else {
                    member.outfit.wear(piece)
                };
                gear_changes(inputs, &member)
            };
            Some(Choice { label, ..self.choice(shape, String::new(), sets) })
        };
        self.files.armor().into_iter().filter_map(choice).collect()
    }

    /// Each adds one of an item to what the party owns.
    pub(super) fn items(&self, inputs: &Inputs, game: Game) -> Vec<Choice> {
        let party = party(inputs);
        let choice = |(shape, item): (u16, Item)| {
            let (mut richer, detail, is_listed) = (party.clone(), item_detail(&item), item.id.is_some());
            richer.spare.push(item);
            let changed = owned_values(&richer).into_iter().filter(|(field, _)| (**field == *OWN_SPARES) != is_listed);
            self.choice(shape, detail, changed.collect())
        };
        self.files.items(game).into_iter().map(choice).collect()
    }

    /// The built-in list fills in what the loaded files do not say, for a weapon of the same shape.
    fn weapon_values(&self, game: Game, shape: u16, loaded: Arms) -> Changes {
        let item = self.files.item(game, shape);
        let arms = item.as_ref().and_then(|item| item.arms).map_or(loaded, |arms| arms.with_ammo(loaded.ammo));
        let listed = item.filter(|_| self.files.name(shape).is_none());
        let name = listed.map_or_else(|| self.name(shape), |item| short_name(&item.name));
        [arms_values(&arms), vec![WEAPON_NAME.to(name)]].concat()
    }

    fn choice(&self, shape: u16, detail: String, sets: Changes) -> Choice {
        let detail = format!("{detail} · shape {shape}");
        Choice { group: "Your files", detail, sets, ..Choice::new(shape.to_string(), self.name(shape)) }
    }

    fn name(&self, shape: u16) -> String {
        self.files.name(shape).map_or_else(|| format!("Shape {shape}"), short_name)
    }
}

/// The changes that put a character of a save in a row, in place of whoever is there.
fn member_values(row: &'static Row, member: &Member, game: Game) -> Changes {
    let fighter = member.fighter.with_in_party(true);
    let named = vec![
        NAME.to(short_name(&member.name)),
        STATUS.to(Value::list(fighter.status)),
        TRAINING_POINTS.to(member.training_points.min(MOST_TRAINING_POINTS)),
    ];
    let body = in_row(row, [named, fighter_values(&fighter)].concat());
    let inputs = Inputs::default().with(&GAME, Value::of(game)).with_all(&body).row(row);
    let cleared = in_row(row, vec![WEAPON.cleared(), STATUS.cleared(), TRAINING_POINTS.cleared()]);
    [cleared, body, gear_changes(&inputs, member)].concat()
}

/// The changes for one row's fields. A value that is the field's default is left out, to keep the link short.
fn in_row(row: &'static Row, values: Changes) -> Changes {
    let copies = values.into_iter().map(|(field, value)| (row.field(field), value));
    // Left out, these two would follow from the other fields, and not from their defaults.
    let is_derived = |field: &'static FieldSpec| *field.original() == *HEALTH || *field.original() == *WEAPON_SWING;
    let is_needed =
        |field, value: &Option<Value>| value.is_none() || is_derived(field) || field.default_value() != *value;
    copies.filter(|(field, value)| field.row().is_some() && is_needed(field, value)).collect()
}
