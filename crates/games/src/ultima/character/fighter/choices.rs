//! The bundled tables as choices.

use endroll_formulas::Named;
use endroll_formulas::ultima::tables::{
    AMMO, ARMOR, BESTIARY, CHARACTERS, Character, Entry, Game, Slot, WEAPONS, WeaponKind,
};
use endroll_formulas::ultima::{DamageType, Item, Usage, Weapon};
use endroll_model::field::Choice;

/// The id that takes away a weapon or a piece of armor that a fighter would otherwise bring.
pub(crate) const NONE: &str = "none";

pub(crate) fn characters() -> Vec<Choice> {
    let detailed = |entry: &Entry<Character>| {
        let fighter = &entry.value.fighter;
        choice(entry, format!("Strength {} · Combat {}", fighter.strength, fighter.combat))
    };
    // Each game's rows stand together, under its heading.
    let mut entries: Vec<_> = CHARACTERS.iter().chain(BESTIARY).collect();
    entries.sort_by_key(|entry| entry.game as u8);
    entries.into_iter().map(detailed).collect()
}

pub(crate) fn weapons() -> Vec<Choice> {
    let mut choices = vec![Choice::new(NONE, "Bare hands")];
    for entry in WEAPONS {
        let kind = if entry.value.kind == WeaponKind::Item { "" } else { entry.value.kind.name() };
        choices.push(Choice { nicknames: kind, ..choice(entry, weapon_detail(&entry.value.weapon)) });
    }
    choices
}

pub(crate) fn ammo() -> Vec<Choice> {
    AMMO.iter().map(|entry| choice(entry, format!("+{}", entry.value.ammo.damage))).collect()
}

pub(crate) fn armor(slots: &[Slot]) -> Vec<Choice> {
    let fitting = ARMOR.iter().filter(|entry| slots.contains(&entry.value.slot));
    let pieces = fitting.map(|entry| Choice {
        label: format!("{} ({})", entry.name, entry.value.protection),
        ..choice(entry, String::new())
    });
    [Choice::new(NONE, "None")].into_iter().chain(pieces).collect()
}

/// Everything that a party can own, under its game.
pub(crate) fn items() -> Vec<Choice> {
    let choice = |game: Game, item: Item| {
        Some(Choice { group: game.name(), detail: item_detail(&item), ..Choice::new(item.id?, item.name) })
    };
    Game::ALL.iter().flat_map(|&game| Item::all(game).into_iter().filter_map(move |item| choice(game, item))).collect()
}

/// "Damage 10 · Two hands", or "Head · Armor 4".
pub(crate) fn item_detail(item: &Item) -> String {
    let facts = [
        item.arms.map(|arms| weapon_detail(&arms.weapon)),
        item.arms.filter(|arms| arms.two_handed).map(|_| "Two hands".to_owned()),
        item.arms.filter(|arms| arms.single_use).map(|_| "Good for one blow".to_owned()),
        item.ammo.map(|(kind, ammo)| format!("{kind} · Damage +{}", ammo.damage)),
        (item.arms.is_none() && item.ammo.is_none()).then(|| item.slot.to_string()),
        (item.armor.protection > 0).then(|| format!("Armor {}", item.armor.protection)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "Damage 8 · Fire · Missile".
pub(crate) fn weapon_detail(weapon: &Weapon) -> String {
    let damage = format!("Damage {}", weapon.damage);
    let damage_type = (weapon.damage_type != DamageType::Normal).then(|| weapon.damage_type.name());
    let usage = (weapon.usage != Usage::Melee).then(|| weapon.usage.name());
    [Some(damage.as_str()), damage_type, usage].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn choice<T>(entry: &Entry<T>, detail: String) -> Choice {
    Choice { group: entry.game.name(), detail, ..Choice::new(entry.id, entry.name) }
}

pub(crate) fn entry<T>(table: &'static [Entry<T>], id: &str) -> Option<&'static Entry<T>> {
    table.iter().find(|entry| entry.id == id)
}
