//! Potions that raise attack, magic or accuracy.

use endroll_formulas::maple::gear::{Bonus, ItemBonuses, Potion};
use endroll_model::field::{Choice, Field, Inputs, Role};
use endroll_model::{choices, specs};

use super::attack;
use super::gear::bonuses_text;

pub static POTION: Field<Option<&Potion>> = picker("potion", "Attack or magic potion")
    .offered(|_, choice| raises(choice, Bonus::Attack) || raises(choice, Bonus::Magic));
pub static ACC_POTION: Field<Option<&Potion>> =
    picker("acc_potion", "Accuracy potion").offered(|_, choice| raises(choice, Bonus::Accuracy));
pub static ATK_POTION: Field<u32> = Field::whole("atk_potion", "ATK from a potion", 0, 999)
    .help("The weapon attack that it gives. Potions and attack buffs replace one another.")
    .auto(|inputs| Some(i64::from(inputs.get(&POTION)?.bonuses()[Bonus::Attack]).into()))
    .cleared_by(specs![POTION])
    .when(attack::is_weapon_attack);

const fn picker(key: &'static str, label: &'static str) -> Field<Option<&'static Potion>> {
    Field::lookup(key, label, choices!(potion_choices), potion_with_id)
        .help("A potion and a skill that raise the same stat do not stack. The stronger counts.")
        .role(Role::Given)
}

fn potion_with_id(id: &str) -> Option<&'static Potion> {
    Potion::with_id(id.parse().ok()?)
}

fn raises(choice: &Choice, bonus: Bonus) -> bool {
    potion_with_id(&choice.id).is_some_and(|potion| potion.bonuses()[bonus] > 0)
}

fn potion_choices() -> Vec<Choice> {
    let choice =
        |it: &Potion| Choice { detail: bonuses_text(&it.bonuses()), ..Choice::new(it.id.to_string(), it.name) };
    Potion::all().iter().map(choice).collect()
}

/// What the potions in effect give.
pub(super) fn bonuses(inputs: &Inputs) -> ItemBonuses {
    let picked = [&POTION, &ACC_POTION].map(|field| inputs.get(field).map(Potion::bonuses).unwrap_or_default());
    let mut potions = ItemBonuses::strongest(&picked);
    if let Some(typed) = inputs.typed_number(&ATK_POTION) {
        potions[Bonus::Attack] = typed as i32;
    }
    potions
}
