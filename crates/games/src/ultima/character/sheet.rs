//! `#/ultima/character`: the whole party in one place.

use endroll_formulas::ultima::{Member, Party, Spot};
use endroll_model::calculation::{Calculation, Figures};
use endroll_model::field::{Inputs, Needs};
use endroll_model::figure::Figure;
use endroll_model::format;
use endroll_model::layout::Part::{self, Fields, Fold, FromOwnFiles, Note, Rows, Search, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind};
use endroll_model::report::{Cell, Column, Place, Report, Section, Table};
use endroll_model::specs;

use super::fighter::{CHARACTER, COMPANIONS, GAME, in_use, known_weapon, notices, parts};
use super::{GOLD, OWN_SPARES, OWNED, party};

pub static PAGE: Page = Page {
    summary: "Your party: who is in it, what they wear and own, and their gold. Load a save, or pick them by name.",
    question: "Who is in my party?",
    examples: &[
        Example { name: "Leaving Trinsic", keys: "party.1=avatar&party.2=iolo&party.3=spark" },
        Example {
            name: "In Britain",
            keys: "party.1=dupre&party.2=avatar&party.2.weapon=sword&party.3=shamino&party.4=iolo&party.5=spark",
        },
        Example { name: "On Serpent Isle", keys: "party.1=si-avatar&party.1.weapon=si-sword&party.2=si-shamino" },
    ],
    blank: || vec![COMPANIONS[0].field(&CHARACTER).to("avatar")],
    layout: Layout::columns(&[
        Group { title: "Your save", parts: &[Part::OwnFiles, USE_SAVE] },
        Group { title: "Party", parts: &[Rows("Add a companion", &COMPANIONS, parts::FIGHTER), ORDER_NOTE] },
        Group { title: "Packs and purse", parts: &[Fields(specs![GAME, GOLD]), Search(&OWNED.spec), UNLISTED] },
    ]),
    ..Page::new("ultima/character", &crate::ultima::GAME, "Party", PageKind::Calculator(&FIGURES))
};

pub(crate) const USE_SAVE: Part = FromOwnFiles("Use my saved party", &GAME.spec);
pub(crate) const ORDER_NOTE: Part = Note("Foes strike the top of this list first.");
pub(crate) const UNLISTED: Part = Fold("Items that the lists lack", UNLISTED_PARTS);
static UNLISTED_PARTS: &[Part] = &[Wide(&OWN_SPARES.spec), FromOwnFiles("Add an item from your files", &OWNED.spec)];

static FIGURES: Figures<Sheet> = Figures(&[&PARTY_HEALTH, &TRAINING_POINTS, &SPARE_ITEMS]);

static PARTY_HEALTH: Figure<Sheet> = Figure::number("party_health", "Party's health", |it: &Sheet| {
    it.sum(|member| member.fighter.current_health().max(0)).into()
})
.headline();
static TRAINING_POINTS: Figure<Sheet> = Figure::number("training_points", "Training points", |it: &Sheet| {
    it.sum(|member| member.training_points.into()).into()
})
.headline();
static SPARE_ITEMS: Figure<Sheet> =
    Figure::number("spare_items", "Spare items", |it: &Sheet| (it.party.spare.len() as u64).into()).headline();

struct Sheet {
    inputs: Inputs,
    party: Party,
}

impl Sheet {
    fn sum(&self, of_member: fn(&Member) -> i64) -> i64 {
        self.party.members.iter().map(of_member).sum()
    }
}

impl Calculation for Sheet {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        Ok(Self { inputs: inputs.clone(), party: party(inputs) })
    }

    fn report(&self) -> Report {
        let companions = in_use(&self.inputs, &COMPANIONS);
        let names: Vec<String> = self.party.members.iter().map(|member| member.name.clone()).collect();
        if names.is_empty() {
            return Report::saying("Load a save, or add a companion.");
        }
        let stat = |heading, read: fn(&Member) -> i64| Column::new(heading, move |member| Cell::whole(read(member)));
        let columns = [
            Column::new("Companion", |member: &Member| Cell::text(&member.name).detail(weapon_in_hand(member))),
            stat("Strength", |member| member.fighter.strength.into()),
            stat("Dexterity", |member| member.fighter.dexterity.into()),
            stat("Combat", |member| member.fighter.combat.into()),
            stat("Armor", |member| member.combatant().fighter.armor.into()),
        ];
        let table = Table::of(&self.party.members, &columns);
        Report {
            needs: companions.iter().filter_map(|companion| known_weapon(companion).err()).collect(),
            notices: notices::of_all(&companions, &[notices::no_room, notices::combat_cap, notices::weapon_note]),
            sections: vec![Section::new("party", "", vec![table.into()]).at(Place::Answer)],
            ..Report::saying(format!("{}, in {}.", format::listed(&names), self.party.game))
        }
    }
}

/// "Halberd", or "Bare hands".
pub(crate) fn weapon_in_hand(member: &Member) -> String {
    match member.outfit.get(Spot::WeaponHand).filter(|_| member.outfit.is_armed()) {
        _ if member.has_unknown_weapon => "Unknown weapon".to_owned(),
        Some(weapon) => weapon.name.to_string(),
        None => "Bare hands".to_owned(),
    }
}
