//! Items that the built-in lists lack, as text that a link can hold and a player can type:
//!
//! ```text
//! Kite shield: shield armor=3; Rune blade: weapon weapon.damage=7 weapon.type=magic
//! ```
//!
//! Each has a name, a slot, and then a fighter's own keys. `at=back-shield` puts it away from its slot's spot.

use endroll_formulas::ultima::tables::Slot;
use endroll_formulas::ultima::{Armor, Item, Outfit, Spot};
use endroll_model::field::{Changes, FieldSpec, Inputs, Value};
use endroll_model::{format, specs};

use super::*;

static KEYS: &[&FieldSpec] = specs![
    ARMOR,
    ARMOR_IMMUNE,
    WEAPON_DAMAGE,
    WEAPON_TYPE,
    WEAPON_USE,
    WEAPON_RANGE,
    WEAPON_FLAGS,
    WEAPON_EFFECTS,
    WEAPON_SWING,
    SINGLE_USE,
    TWO_HANDED,
    FIRES,
    AMMO_DAMAGE,
    AMMO_TYPE,
    AMMO_FLAGS,
    AMMO_EFFECTS
];

pub(crate) const HELP: &str = "A name, where it goes, and its figures, with “;” between items. For example: \
    “Kite shield: shield armor=3; Rune blade: weapon weapon.damage=7”. A save and your game's files fill this in.";

pub(crate) fn check(text: &str) -> Result<(), String> {
    entries(text).try_for_each(|entry| parse(entry).map(drop))
}

/// The items of text that has passed [`check`].
pub(crate) fn read(text: &str) -> Vec<Item> {
    entries(text).filter_map(|entry| Some(parse(entry).ok()?.1)).collect()
}

/// The same, each at the spot where it is worn.
pub(super) fn worn(text: &str) -> Vec<(Spot, Item)> {
    let mut outfit = Outfit::default();
    for (spot, item) in entries(text).filter_map(|entry| parse(entry).ok()) {
        _ = match spot {
            Some(spot) => outfit.put(spot, item),
            None => outfit.wear(item),
        };
    }
    outfit.iter().map(|(spot, item)| (spot, item.clone())).collect()
}

/// `None` for no items.
pub(crate) fn write<'a>(items: impl Iterator<Item = (Option<Spot>, &'a Item)>) -> Option<Value> {
    let entries: Vec<String> = items.map(|(spot, item)| entry(spot, item)).collect();
    (!entries.is_empty()).then(|| entries.join("; ").into())
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').map(str::trim).filter(|entry| !entry.is_empty())
}

fn parse(entry: &str) -> Result<(Option<Spot>, Item), String> {
    let example = || format!("{} needs a name and a slot, as in “Kite shield: shield armor=3”.", format::quoted(entry));
    let (name, words) = entry.rsplit_once(':').filter(|(name, _)| !name.trim().is_empty()).ok_or_else(example)?;
    let mut words = words.split_whitespace();
    let slot: Slot = words.next().ok_or_else(example)?.parse().map_err(|cause| format!("{name}: {cause}."))?;
    let (mut inputs, mut spot) = (Inputs::default(), None);
    for word in words {
        match word.split_once('=') {
            Some(("at", id)) => spot = Some(id.parse().map_err(|cause| format!("{name}: {cause}."))?),
            pair => {
                let known = pair.and_then(|(key, text)| Some((*KEYS.iter().find(|field| field.key == key)?, text)));
                let unknown = || {
                    format!(
                        "{name}: {} is no figure. Write one as “armor=3” or “weapon.damage=7”.",
                        format::quoted(word)
                    )
                };
                let (field, text) = known.ok_or_else(unknown)?;
                inputs.set(field, field.parse(text).map_err(|cause| format!("{name}: {cause}"))?);
            }
        }
    }
    let armor = Armor::new(inputs.typed_number(&ARMOR).unwrap_or(0), inputs.get(&ARMOR_IMMUNE));
    let item = Item::new(short_name(name), slot).with_armor(armor);
    Ok((
        spot,
        match (slot, inputs.get(&FIRES)) {
            (Slot::Quiver, Some(kind)) => item.with_ammo((kind, ammo(&inputs))),
            (Slot::Quiver, None) => return Err(format!("{name}: say what it is, as in “weapon.fires=arrows”.")),
            _ if inputs.typed(&WEAPON_DAMAGE).is_some() => item.with_arms(arms(&inputs)),
            _ => item,
        },
    ))
}

fn entry(spot: Option<Spot>, item: &Item) -> String {
    let mut values: Changes = item.arms.iter().flat_map(arms_values).collect();
    if let Some((kind, ammo)) = item.ammo {
        values.extend([FIRES.to(Value::of(kind))].into_iter().chain(ammo_values(&ammo)));
    }
    values.extend([ARMOR.to(item.armor.protection.min(MOST_ARMOR)), ARMOR_IMMUNE.to(Value::list(item.armor.immune))]);
    // Its damage marks a weapon, and its swing would otherwise follow from the other figures.
    let is_needed = |field: &FieldSpec, value: &Value| {
        specs![WEAPON_DAMAGE, WEAPON_SWING].contains(&field) || field.default_value().as_ref() != Some(value)
    };
    let figures =
        values.into_iter().filter_map(|(field, value)| Some((field, value.filter(|it| is_needed(field, it))?)));
    let at = spot
        .filter(|spot| item.slot.spots().first() != Some(spot))
        .map(|spot| format!("at={}", Value::of(spot).link_text()));
    let words: Vec<String> =
        figures.map(|(field, value)| format!("{}={}", field.key, value.link_text())).chain(at).collect();
    format!("{}: {} {}", short_name(&item.name).replace(';', ","), Value::of(item.slot).link_text(), words.join(" "))
        .trim()
        .to_owned()
}
