//! The player's party: its fields, its sheet, and the one function that makes the library's party.

pub mod fighter;
pub(super) mod own_files;
pub mod sheet;

use endroll_formulas::ultima::tables::{self, Slot};
use endroll_formulas::ultima::{Item, Party};
use endroll_model::choices;
use endroll_model::field::{Changes, Field, Inputs, Needs, Role, Value};
use endroll_model::format;
use endroll_model::page::CharacterSpec;

use self::fighter::{
    COMPANIONS, GAME, choices, gear_changes, in_use, known_weapon, member, name, outfit, own_items, someone,
};

pub const MOST_GOLD: u32 = 99_999;

pub static SPEC: CharacterSpec = CharacterSpec { sheet: &sheet::PAGE, noun: "party", title, key_numbers };

pub static GOLD: Field<u32> = Field::whole("gold", "Gold", 0, MOST_GOLD as i64)
    .default(100.0)
    .help("The party's one purse. A trainer wants you to have more than the price.")
    .role(Role::View);
pub static OWNED: Field<Vec<Item>> = Field::bag("owned", "What the party owns", choices!(choices::items), |ids| {
    ids.iter().filter_map(|id| Item::with_id(id)).collect()
})
.help("All of it, worn or in a pack. What a companion wears is always owned. One arrow is a stack for one archer.")
.offered(|inputs, choice| tables::game_of(&choice.id) == inputs.get(&GAME))
.auto(|inputs| Some(listed_ids(equipped(inputs).iter())))
.role(Role::View);
pub static OWN_SPARES: Field<String> =
    Field::notation("owned.other", "Spare items that the lists lack", own_items::check).help(own_items::HELP);

/// The party that the fields describe.
pub fn party(inputs: &Inputs) -> Party {
    let mut party = Party::new(in_use(inputs, &COMPANIONS).iter().map(member).collect());
    let mut spare = if inputs.typed(&OWNED).is_some() { inputs.get(&OWNED) } else { Vec::new() };
    // A piece that has no room on its wearer is owned too, and is spare.
    let left_out: Vec<Item> =
        in_use(inputs, &COMPANIONS).iter().flat_map(|it| outfit(it).1).map(|(piece, _)| piece).collect();
    for item in party.owned().chain(&left_out) {
        if let Some(place) = spare.iter().position(|owned| owned == item) {
            spare.remove(place);
        }
    }
    party.spare = [spare, left_out, own_items::read(&inputs.get(&OWN_SPARES))].concat();
    party.with_game(inputs.get(&GAME)).with_gold(inputs.get(&GOLD))
}

/// The party, if it has someone in it and every weapon is known.
pub fn fighting_party(inputs: &Inputs) -> Result<Party, Needs> {
    let companions = in_use(inputs, &COMPANIONS);
    if companions.is_empty() {
        return Err(someone(inputs, &COMPANIONS[0], "a companion"));
    }
    companions.iter().try_for_each(known_weapon)?;
    Ok(party(inputs))
}

/// The changes that give the party of `inputs` the gear of `dealt`.
pub fn deal_changes(inputs: &Inputs, dealt: &Party) -> Changes {
    let companions = in_use(inputs, &COMPANIONS).into_iter().zip(&dealt.members);
    let changed = companions.filter(|(row, after)| member(row) != **after || !outfit(row).1.is_empty());
    changed.flat_map(|(row, after)| gear_changes(&row, after)).chain(owned_values(dealt)).collect()
}

fn owned_values(party: &Party) -> Changes {
    let unlisted = party.spare.iter().filter(|item| item.id.is_none()).map(|item| (None, item));
    let has_listed_spares = party.spare.iter().any(|item| item.id.is_some());
    vec![
        (&OWNED.spec, has_listed_spares.then(|| listed_ids(party.owned()))),
        (&OWN_SPARES.spec, own_items::write(unlisted)),
    ]
}

fn equipped(inputs: &Inputs) -> Vec<Item> {
    let outfits = in_use(inputs, &COMPANIONS).into_iter().map(|row| outfit(&row).0);
    outfits.flat_map(|outfit| outfit.iter().map(|(_, item)| item.clone()).collect::<Vec<_>>()).collect()
}

/// In the order of the list, as a link has them.
fn listed_ids<'a>(items: impl Iterator<Item = &'a Item>) -> Value {
    let mut ids: Vec<String> =
        items.filter(|item| item.slot != Slot::Other).filter_map(|item| Some(item.id?.to_owned())).collect();
    ids.sort_by_cached_key(|id| OWNED.spec.choices().iter().position(|choice| choice.id == *id));
    Value::Words(ids)
}

/// "Avatar and Iolo", or "Avatar's party of 4".
fn title(inputs: &Inputs) -> String {
    match &in_use(inputs, &COMPANIONS).iter().map(name).collect::<Vec<_>>()[..] {
        [] => "New party".to_owned(),
        names @ ([_] | [_, _]) => format::listed(names),
        names => format!("{}'s party of {}", names[0], names.len()),
    }
}

fn key_numbers(inputs: &Inputs) -> Vec<(&'static str, String)> {
    let companions = in_use(inputs, &COMPANIONS);
    if companions.is_empty() {
        return Vec::new();
    }
    let health: i64 = companions.iter().map(|it| i64::from(it.get(&fighter::HEALTH).max(0))).sum();
    vec![
        ("Fighters", companions.len().to_string()),
        ("Health", format::whole(health)),
        ("Gold", format::whole(inputs.get(&GOLD).into())),
    ]
}
