//! The fields that mean the same on several pages. A player who sets one on any page has it on the others.

use endroll_formulas::Named;
use endroll_formulas::gemstone::{Armor, BodyPart, Lighting, Stance};
use endroll_model::field::{Change, Choice, Feeds, Field, FieldSpec, Inputs, Role, choices_of};
use endroll_model::format::mid_sentence;
use endroll_model::specs;

use super::{target, unarmed};

pub static LEVEL: Field<u16> = Field::whole("level", "Level", 0, 999);
pub static STANCE: Field<Stance> = Field::choice("stance", "Stance", "offensive");
pub static MANEUVERS: Field<u16> = Field::whole("maneuvers", "Combat Maneuvers ranks", 0, 999).feeds(ALL_BUT_MM);
pub static STR_BONUS: Field<i32> = Field::whole("str_bonus", "Strength bonus", -999, 999).feeds(ALL_BUT_MM);
pub static ASG: Field<Armor> = Field::lookup("asg", "Your armor", target::armor_choices, target::armor).default_id("1");
pub static LIGHT: Field<Lighting> = Field::choice("light", "Room lighting", "normal").help(
    "Rogue guild members can check it with LM SENSE. Spirit Fog (106), Light (205) and Darkness (206) change it for a while.",
);
/// `None` is an unaimed blow. It is no advice, since nobody knows what aiming costs.
pub static BODY_PART: Field<Option<BodyPart>> = Field::lookup(
    "body_part",
    "Body part",
    body_part_choices,
    BodyPart::from_id,
)
.default_id("chest")
.help("With a body part named, every blow lands there. Unaimed blows land anywhere, as often as players have counted.")
.role(Role::Given);

pub(super) static ALL_BUT_MM: Feeds = Feeds::AllBut(specs![unarmed::figures::MM]);

const UNAIMED: &str = "unaimed";

fn body_part_choices() -> Vec<Choice> {
    [vec![Choice::new(UNAIMED, "Unaimed")], choices_of::<BodyPart>()].concat()
}

pub(super) fn unaimed() -> Change {
    BODY_PART.to(UNAIMED)
}

/// "to the chest", or "wherever it lands".
pub(super) fn where_it_lands(inputs: &Inputs) -> String {
    inputs
        .get(&BODY_PART)
        .map_or_else(|| "wherever it lands".to_owned(), |part| format!("to the {}", mid_sentence(part.name())))
}

/// For the pages that only keep the level for the others.
pub(super) fn is_not_level(field: &'static FieldSpec) -> bool {
    *field != LEVEL.spec
}
