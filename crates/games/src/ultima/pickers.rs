//! The bundled tables as choices.

use endroll_formulas::Named;
use endroll_formulas::ultima::tables::{
    AMMO, ARMOR, BESTIARY, CHARACTERS, Character, Entry, Slot, WEAPONS, WeaponKind,
};
use endroll_formulas::ultima::{DamageType, Usage, Weapon};
use endroll_model::field::Choice;

/// The id that takes away a weapon or a piece of armor that a fighter would otherwise bring.
pub(super) const NONE: &str = "none";

pub(super) fn characters() -> Vec<Choice> {
    let detailed = |entry: &Entry<Character>| {
        let fighter = &entry.value.fighter;
        choice(entry, format!("Strength {} · Combat {}", fighter.strength, fighter.combat))
    };
    // Each game's rows stand together, under its heading.
    let mut entries: Vec<_> = CHARACTERS.iter().chain(BESTIARY).collect();
    entries.sort_by_key(|entry| entry.game as u8);
    entries.into_iter().map(detailed).collect()
}

pub(super) fn weapons() -> Vec<Choice> {
    let mut choices = vec![Choice::new(NONE, "Bare hands")];
    for entry in WEAPONS {
        let kind = if entry.value.kind == WeaponKind::Item { "" } else { entry.value.kind.name() };
        choices.push(Choice { nicknames: kind, ..choice(entry, weapon_detail(&entry.value.weapon)) });
    }
    choices
}

pub(super) fn ammo() -> Vec<Choice> {
    AMMO.iter().map(|entry| choice(entry, format!("+{}", entry.value.damage))).collect()
}

pub(super) fn armor(slots: &[Slot]) -> Vec<Choice> {
    let fitting = ARMOR.iter().filter(|entry| slots.contains(&entry.value.slot));
    let pieces = fitting.map(|entry| Choice {
        label: format!("{} ({})", entry.name, entry.value.protection),
        ..choice(entry, String::new())
    });
    [Choice::new(NONE, "None")].into_iter().chain(pieces).collect()
}

/// "Damage 8 · Fire · Missile".
pub(super) fn weapon_detail(weapon: &Weapon) -> String {
    let damage = format!("Damage {}", weapon.damage);
    let damage_type = (weapon.damage_type != DamageType::Normal).then(|| weapon.damage_type.name());
    let usage = (weapon.usage != Usage::Melee).then(|| weapon.usage.name());
    [Some(damage.as_str()), damage_type, usage].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn choice<T>(entry: &Entry<T>, detail: String) -> Choice {
    Choice { group: entry.game.name(), detail, ..Choice::new(entry.id, entry.name) }
}

pub(super) fn entry<T>(table: &'static [Entry<T>], id: &str) -> Option<&'static Entry<T>> {
    table.iter().find(|entry| entry.id == id)
}
