use endroll_formulas::gemstone::advice::Method;
use endroll_formulas::gemstone::{Blow, Need, NoFight, Risk, Span, Ward};
use endroll_model::field::Inputs;
use endroll_model::figure::{Answer, Unit};
use endroll_model::format::{self, capitalized};
use endroll_model::report::{Block, Cell, Column, Notice, Place, Report, Section, Table};

use super::{Card, HIT_CHANCE};
use crate::gemstone::character::{UNAIMED, WEAPON, ask};
use crate::gemstone::pages::common::cases::armor_request;
use crate::gemstone::pages::common::prey::{self, points_cell};
use crate::gemstone::pages::common::roll::{BODY_PART, how_often};
use crate::gemstone::pages::common::{open, timing};
use crate::gemstone::target::{self, OBSERVATIONS, TARGET_ASG};

pub(super) fn report(card @ Card { inputs, prey, .. }: &Card) -> Report {
    let conflict = prey.seconds.err().filter(|cause| matches!(cause, NoFight::Impossible(_)));
    let is_resisted = card.method() != Method::Spell && inputs.get(&WEAPON).is_none_or(|it| it.bolt.is_none());
    let notices = [
        conflict.map(|cause| Notice::illegal(format!("{}.", capitalized(&cause.to_string())))),
        prey::uncounted(&prey.danger).map(|what| {
            Notice::warning(format!("The damage that you take leaves out {what}, whose effects nobody has published."))
        }),
        timing::undead_notice(inputs).filter(|_| is_resisted || card.method() == Method::Unarmed),
        Some(Notice::info(OBSERVATIONS)),
    ];
    Report {
        verdict: verdict(card),
        sentence: about_it(card),
        needs: (prey.foe.armors.len() > 1).then(|| armor_request(inputs, &TARGET_ASG, "")).into_iter().collect(),
        notices: notices.into_iter().flatten().collect(),
        sections: vec![its_attacks(card), further(card)],
        ..Report::default()
    }
}

fn verdict(card @ Card { inputs, prey, .. }: &Card) -> String {
    let whom = target::called(inputs);
    let yours = match (card.method(), prey.seconds) {
        (_, Err(NoFight::Needs(need))) => return ask(inputs, need).request,
        (_, Err(NoFight::Impossible(_))) => return "The game does not allow this attack.".to_owned(),
        (_, Err(_)) => return format!("You cannot hurt {whom} this way."),
        (Method::Spell, Ok(_)) => format!("Your spell {}", how_often("lands", &HIT_CHANCE.read(card))),
        (_, Ok(seconds)) => format!("You kill {whom} in {}", timing::about(seconds)),
    };
    match prey::damage_taken(inputs, prey) {
        Answer::Is(0.0) => format!("{yours}, and its blows cannot hit you."),
        taken @ (Answer::Is(_) | Answer::Between(..)) => {
            let damage = points_cell(&taken, f64::max).text;
            let amount = if prey::uncounted(&prey.danger).is_some() { "at least" } else { "about" };
            match card.method() {
                Method::Spell => format!("{yours}, and you take {amount} {damage} damage until one does."),
                _ => format!("{yours}, and take {amount} {damage} damage."),
            }
        }
        _ => format!("{yours}. What it does to you is unknown."),
    }
}

/// "It is level 30 and undead, and lives at the Graveyard (Wehnimer's Landing)."
fn about_it(Card { prey, .. }: &Card) -> String {
    let level = prey.creature.level.map_or_else(|| "of an unknown level".to_owned(), |level| format!("level {level}"));
    let nature = match target::nature(prey.foe.undead, prey.foe.non_corporeal) {
        "" => "not listed as undead".to_owned(),
        nature => nature.to_lowercase(),
    };
    let homes: Vec<String> = prey.creature.areas().map(|area| prey::place(&[area]).whole_text()).collect();
    let home = if homes.is_empty() { String::new() } else { format!(" It lives at {}.", format::listed(&homes)) };
    format!("It is {level}, and {nature}.{home}")
}

fn its_attacks(Card { inputs, prey, .. }: &Card) -> Section {
    let danger = &prey.danger;
    let mut blocks = Vec::new();
    blocks.push(if danger.blows.is_empty() {
        Block::text("No blow of its is on record.")
    } else {
        blows(inputs, &danger.blows).into()
    });
    blocks.extend((!danger.wards.is_empty()).then(|| wards(inputs, &danger.wards).into()));
    if !danger.maneuvers.is_empty() {
        blocks.push(Block::Text(format!("Its maneuvers: {}.", danger.maneuvers.join(", "))));
    }
    blocks.push(Block::note(
        "Each is at the highest AS or CS that it was seen with. A range is for a weapon that fits one hand or two, or for \
         a claw or bite, whose type of damage is unknown.",
    ));
    Section::new("its-attacks", "What it does to you", blocks).at(Place::Answer)
}

fn named(name: &str, label: &str, strength: Option<i32>) -> Cell {
    Cell::text(capitalized(name)).detail(strength.map(|value| format!("{label} {value}")).unwrap_or_default())
}

fn known(inputs: &Inputs, span: Result<Span, Need>) -> Answer {
    if span == Err(Need::FoesAttack) { Answer::missing("Unknown") } else { prey::known(inputs, span) }
}

fn blows(inputs: &Inputs, blows: &[Blow]) -> Table {
    let chance = |heading: &str, read: fn(Risk) -> Span| {
        Column::new(heading, move |blow: &Blow| Cell::answer(&known(inputs, blow.risk.map(read)), Unit::Chance))
    };
    let columns = [
        Column::new("Attack", |blow: &Blow| named(blow.name, "AS", blow.strength)),
        chance("Hits", |risk| risk.hit_chance),
        Column::new("Average hit", |blow: &Blow| {
            points_cell(&known(inputs, blow.risk.map(|it| it.hit_damage)), f64::max)
        }),
        chance("Stuns", |risk| risk.stun_chance),
        chance("Kills", |risk| risk.death_chance),
    ];
    Table::of(blows, &columns)
}

fn wards(inputs: &Inputs, wards: &[Ward]) -> Table {
    let columns = [
        Column::new("Spell", |ward: &Ward| named(ward.name, "CS", ward.strength)),
        Column::new("Lands", |ward: &Ward| Cell::answer(&known(inputs, ward.chance.map(Span::exactly)), Unit::Chance)),
    ];
    Table::of(wards, &columns)
}

fn further(card @ Card { inputs, .. }: &Card) -> Section {
    let (route, label) = match card.method() {
        Method::Unarmed => ("gemstone/unarmed", "Find the best attack order"),
        Method::Weapon => ("gemstone/weapon", "Find the best weapon and aim"),
        Method::Spell => ("gemstone/warding", "See your spell's roll"),
    };
    let button = Cell { action: open(route, inputs, &[BODY_PART.to(UNAIMED)]), ..Cell::text(label) };
    Section::new("your-attack", "What you do to it", vec![Block::Buttons(vec![button])])
}
