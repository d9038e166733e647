//! From the fields of a fighter's gear to the library's outfit, and back.

use endroll_formulas::ultima::tables::{Game, Slot};
use endroll_formulas::ultima::{Armor, Arms, Item, Member, Outfit, Spot};
use endroll_model::field::{Changes, FieldSpec, Inputs, Value};
use endroll_model::specs;

use super::choices::NONE;
use super::rows::is_in_a_fight;
use super::*;

/// What the fighter has equipped, and each piece that has no room with the item that is in its way.
pub fn outfit(inputs: &Inputs) -> (Outfit, Vec<(Item, Item)>) {
    let piece = |place: &'static Place| Item::with_id(inputs.get(place)?.id);
    let mut outfit: Outfit = PLACES.iter().filter_map(|&(spot, place)| Some((spot, piece(place)?))).collect();
    let (in_hand, mut left_out) = (outfit.take(Spot::WeaponHand), Vec::new());
    let (weapon, ammo) = held(inputs, in_hand.as_ref());
    let is_the_weapon = |piece: &Item| weapon.as_ref().is_some_and(|weapon| weapon.name == piece.name);
    // A link may give one hand both a weapon and another piece of armor, which then counts as carried on the back.
    if let Some(piece) = in_hand.filter(|piece| !is_the_weapon(piece)) {
        outfit.put(if weapon.is_some() { Spot::BackWeapon } else { Spot::WeaponHand }, piece);
    }
    let held =
        [(Spot::WeaponHand, weapon), (Spot::Quiver, ammo)].into_iter().filter_map(|(spot, it)| Some((spot, it?)));
    for (spot, item) in held.chain(own_items::worn(&inputs.get(&OWN_ARMOR))) {
        left_out.extend(outfit.put(spot, item.clone()).map(|replaced| (replaced, item)));
    }
    if let Some(piece) = piece(&ELSEWHERE) {
        match outfit.get(Spot::Legs).cloned() {
            None => _ = outfit.put(Spot::Legs, piece),
            Some(in_the_way) if is_in_a_fight(inputs) => left_out.push((piece, in_the_way)),
            Some(_) => _ = outfit.put(Spot::Pack, piece),
        }
    }
    // One attack takes the armor as it is given, and has no game whose rule on gloves could apply.
    let game = if is_in_a_fight(inputs) { inputs.get(&GAME) } else { Game::SerpentIsle };
    for (spot, in_the_way) in outfit.clashes(game) {
        left_out.extend(outfit.take(spot).zip(outfit.get(in_the_way).cloned()));
    }
    (outfit, left_out)
}

/// The weapon and the ammunition. Each is the listed item, unless figures are typed over it.
fn held(inputs: &Inputs, armor_in_hand: Option<&Item>) -> (Option<Item>, Option<Item>) {
    let (arms, listed_ammo) = (arms(inputs), inputs.get(&AMMO).and_then(|entry| Item::with_id(entry.id)));
    let listed = inputs.get(&WEAPON).and_then(|entry| Item::with_id(entry.id));
    if arms == Arms::default() && listed.is_none() && inputs.typed(&WEAPON_NAME).is_none() {
        return (None, None);
    }
    // Ammunition of another family counts as a link gives it, but then only as a part of this weapon.
    let is_fired = |kind: &_| listed_ammo.as_ref().and_then(|it| it.ammo).is_none_or(|(listed, _)| listed == *kind);
    let fires = arms.fires.filter(is_fired);
    let ammo = fires.map(|kind| {
        let name = inputs.ids(&AMMO_NAME).pop().unwrap_or_else(|| kind.to_string());
        as_typed(listed_ammo, Item::new(name, Slot::Quiver), |item| item.with_ammo((kind, arms.ammo)))
    });
    let unloaded = if fires.is_some() { arms.with_ammo(Default::default()) } else { arms.with_fires(None) };
    let name = inputs.ids(&WEAPON_NAME).pop().unwrap_or_else(|| format!("Weapon of {}", arms.weapon.damage));
    let weapon = as_typed(listed, Item::new(name, Slot::Weapon), |item| {
        let armor = armor_in_hand.filter(|piece| piece.name == item.name).map_or(Armor::default(), |piece| piece.armor);
        item.with_arms(unloaded).with_armor(armor)
    });
    (Some(weapon), ammo)
}

fn as_typed(listed: Option<Item>, unlisted: Item, with_figures: impl Fn(Item) -> Item) -> Item {
    let mut item = with_figures(listed.clone().unwrap_or(unlisted));
    item.id = item.id.filter(|_| listed.as_ref() == Some(&item));
    item
}

/// The changes that give a row this member's gear, in place of all that it has.
pub fn gear_changes(inputs: &Inputs, member: &Member) -> Changes {
    let weapon_fields = specs![WEAPON, WEAPON_SWING, SINGLE_USE, TWO_HANDED, FIRES, AMMO, ARMOR, ARMOR_IMMUNE];
    let row = inputs.current_row();
    let fields = [weapon_fields, WEAPON_FIGURES, AMMO_FIGURES, WORN].concat().into_iter();
    let fields: Vec<&FieldSpec> =
        fields.filter_map(|field| Some(row?.field(field)).filter(|it| it.row().is_some())).collect();
    let mut after = inputs.with_all(&fields.iter().map(|field| field.cleared()).collect::<Changes>());
    let extra = EXTRA_ARMOR.to(if member.has_unnamed_armor() { inputs.get(&EXTRA_ARMOR) } else { 0 });
    let totals = [
        ARMOR.to(member.combatant().fighter.armor.min(MOST_ARMOR)),
        ARMOR_IMMUNE.to(Value::list(member.unnamed_immune)),
    ];
    // In this order, each field's looked-up value is settled before it is compared. Only what differs is written.
    for (field, value) in [held_values(member), worn_values(&member.outfit), vec![extra], totals.into()].concat() {
        let untyped = after.untyped_value(field);
        if untyped != value && !(untyped.is_none() && value == Some(NONE.into())) {
            after.set(field, value);
        }
    }
    let differing = fields.into_iter().filter(|field| after.typed(field).or(inputs.typed(field)).is_some());
    differing.map(|field| (field, after.typed(field).cloned())).collect()
}

fn held_values(member: &Member) -> Changes {
    let Some(weapon) = member.outfit.get(Spot::WeaponHand).filter(|_| member.outfit.is_armed()) else {
        return vec![if member.has_unknown_weapon { WEAPON_UNKNOWN.to(true) } else { WEAPON.to(NONE) }];
    };
    let arms = member.outfit.arms();
    let ammo = member.outfit.get(Spot::Quiver).filter(|ammo| weapon.fires(ammo));
    let mut values = vec![weapon.id.map_or_else(|| WEAPON_NAME.to(short_name(&weapon.name)), |id| WEAPON.to(id))];
    values.extend(ammo.map(|ammo| ammo.id.map_or_else(|| AMMO_NAME.to(short_name(&ammo.name)), |id| AMMO.to(id))));
    [values, arms_values(&arms)].concat()
}

/// A listed piece goes in its field, and anything else among the fighter's own armor.
fn worn_values(outfit: &Outfit) -> Changes {
    let listed_at = |spot: Spot| {
        let (_, place) = PLACES.iter().find(|(listed, _)| *listed == spot)?;
        let item = outfit.get(spot)?;
        item.id.filter(|id| place.spec.choice_by_id(id).is_some())
    };
    let is_own_armor = |&(spot, item): &(Spot, &Item)| !item.armor.is_none() && listed_at(spot).is_none();
    let own = own_items::write(outfit.iter().filter(is_own_armor).map(|(spot, item)| (Some(spot), item)));
    let places = PLACES.iter().map(|&(spot, place)| place.to(listed_at(spot).unwrap_or(NONE)));
    places.chain([(&OWN_ARMOR.spec, own)]).collect()
}
