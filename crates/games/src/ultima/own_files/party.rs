//! The party of a save, as fields. The game's files say what an item is; without them, the built-in lists do.

use endroll_formulas::ultima::files::{FileKind, SavedCharacter, Spot};
use endroll_formulas::ultima::tables::{self, Game, Slot, with_shape};
use endroll_formulas::ultima::{Fighter, Set};
use endroll_model::field::{Changes, Choice, FieldSpec, Row, Value};
use endroll_model::format;

use super::Loaded;
use super::choices::{in_row, short_name};
use crate::ultima::fight::fields::{GOLD, MOST_GOLD};
use crate::ultima::fighter::*;
use crate::ultima::rules::GAME;

impl Loaded {
    /// One choice that puts the saved party in place of the one on the page.
    pub(super) fn whole_party(&self) -> Option<Choice> {
        let party = self.party.as_ref()?;
        let mut sets: Changes = COMPANIONS.iter().flat_map(Row::fields).map(FieldSpec::cleared).collect();
        for (row, member) in COMPANIONS.iter().zip(party.present()) {
            sets.extend(in_row(row, self.member_values(member, party.game)));
        }
        sets.push(GAME.to(Value::of(party.game)));
        sets.extend(party.gold().map(|gold| GOLD.to(gold.min(MOST_GOLD))));
        let names: Vec<String> = party.present().take(COMPANIONS.len()).map(name_of).collect();
        Some(Choice { sets, ..Choice::new("party", format::listed(&names)) })
    }

    pub(super) fn members(&self, row: &'static Row) -> Vec<Choice> {
        let Some(party) = &self.party else { return Vec::new() };
        let choice = |(number, member): (usize, &SavedCharacter)| Choice {
            group: "Your save",
            detail: format!("Strength {} · Combat {} · from your save", member.fighter.strength, member.fighter.combat),
            sets: in_row(row, self.member_values(member, party.game)),
            ..Choice::new(format!("saved-{number}"), name_of(member))
        };
        party.members.iter().enumerate().map(choice).collect()
    }

    fn member_values(&self, member: &SavedCharacter, game: Game) -> Changes {
        let kind = self.files.creatures().into_iter().find(|(shape, _)| *shape == member.shape);
        let (own, kind) = (member.fighter, kind.map_or(Fighter::new(0, 0), |(_, kind)| kind.fighter));
        let fighter = own
            .with_in_party(true)
            .with_natural_armor(kind.natural_armor)
            .with_immune(kind.immune)
            .with_vulnerable(kind.vulnerable);
        let named = vec![
            WEAPON.cleared(),
            STATUS.cleared(),
            TRAINING_POINTS.cleared(),
            NAME.to(name_of(member)),
            STATUS.to(Value::list(own.status)),
            TRAINING_POINTS.to(member.training_points.min(MOST_TRAINING_POINTS)),
        ];
        [named, fighter_values(&fighter), self.held_weapon(member, game), self.worn(member, game)].concat()
    }

    /// The weapon in hand, or else the hardest hitter that they could draw.
    fn held_weapon(&self, member: &SavedCharacter, game: Game) -> Changes {
        let at = |spot| member.items.iter().find(|item| item.spot == Some(spot)).map(|item| item.shape);
        let damage = |shape| {
            let listed = || Some(with_shape(tables::WEAPONS, game, shape)?.value.weapon);
            Some(self.files.weapon(shape).map(|arms| arms.weapon).or_else(listed)?.damage)
        };
        let carried = member.items.iter().filter_map(|item| Some((damage(item.shape)?, item.shape)));
        let shape = match at(Spot::WeaponHand) {
            Some(shape) if damage(shape).is_some() => shape,
            Some(_) if self.files.count(FileKind::Weapons) == 0 => return vec![WEAPON_UNKNOWN.to(true)],
            _ => match carried.max() {
                Some((_, shape)) => shape,
                None => return Vec::new(),
            },
        };
        if let Some(mut arms) = self.files.weapon(shape) {
            arms.ammo = at(Spot::Quiver).and_then(|ammo| self.files.ammo_for(shape, ammo)).unwrap_or(arms.ammo);
            return self.weapon_values(shape, &arms);
        }
        let Some(weapon) = with_shape(tables::WEAPONS, game, shape) else { return Vec::new() };
        let ammo = at(Spot::Quiver).and_then(|shape| with_shape(tables::AMMO, game, shape));
        // The list's only ammunition that is no arrow.
        let fits =
            |id: &&str| if *id == "magic-bolt" { weapon.id == "crossbow" } else { !weapon.value.ammo.is_empty() };
        [WEAPON.to(weapon.id)].into_iter().chain(ammo.map(|ammo| ammo.id).filter(fits).map(|id| AMMO.to(id))).collect()
    }

    /// A piece goes in its place where the built-in list agrees with the files, and otherwise into further armor.
    fn worn(&self, member: &SavedCharacter, game: Game) -> Changes {
        let from_files = self.files.armor();
        let (mut changes, mut extra, mut immune) = (Changes::new(), 0u16, Set::EMPTY);
        for (spot, shape) in member.items.iter().filter_map(|item| Some((item.spot?, item.shape))) {
            let own = from_files.iter().find(|(listed, _)| *listed == shape).map(|(_, armor)| armor);
            let listed = with_shape(tables::ARMOR, game, shape);
            immune = immune.union(own.map_or(Set::EMPTY, |own| own.immune));
            let Some(protection) = own.map(|own| own.protection).or(listed.map(|it| it.value.protection)) else {
                continue;
            };
            let placed = listed.filter(|it| it.value.protection == protection).and_then(|it| {
                let place = if it.value.slot == Slot::Other { &ELSEWHERE } else { place_of(spot)? };
                place.spec.choice_by_id(it.id).map(|_| place.to(it.id))
            });
            match placed {
                Some(change) => changes.push(change),
                None => extra = (extra + u16::from(protection)).min(999),
            }
        }
        [changes, vec![EXTRA_ARMOR.to(extra), ARMOR_IMMUNE.to(Value::list(immune))]].concat()
    }
}

pub(super) fn name_of(member: &SavedCharacter) -> String {
    if member.name.is_empty() { "Unnamed".to_owned() } else { short_name(&member.name) }
}

fn place_of(spot: Spot) -> Option<&'static Place> {
    let places = [
        (Spot::Head, &HEAD),
        (Spot::Neck, &NECK),
        (Spot::Torso, &TORSO),
        (Spot::Hands, &HANDS),
        (Spot::Legs, &LEGS),
        (Spot::Feet, &FEET),
        (Spot::OffHand, &OFF_HAND),
        (Spot::WeaponHand, &WEAPON_HAND),
        (Spot::Belt, &BELT),
        (Spot::BackShield, &BACK),
        (Spot::LeftRing, &LEFT_RING),
        (Spot::RightRing, &RIGHT_RING),
        (Spot::Cloak, &CLOAK),
        (Spot::Ears, &EARS),
    ];
    places.into_iter().find(|(listed, _)| *listed == spot).map(|(_, place)| place)
}
