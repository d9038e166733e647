//! The items that gain most, and where to get them.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Origin, Slot, Source, Stats};
use endroll_formulas::maple::plan::{LEAST_GAIN, NoPlan, Upgrade};
use endroll_model::field::Value;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Column, Place, Report, Section, Table};

use super::ap::amounts;
use super::fields::{HIDDEN, OFFER};
use super::{Planning, figures, gain_cell, monster_name};
use crate::maple::character::gear;

const NOTE: &str = "Each counts as scrolled like what you wear in its slot, and is tried with your free AP spent. A slot \
    that your sheet leaves empty counts as bare. Sources, prices and drop rates are those of Cosmic, an open v83 server.";

pub(super) fn report(it: &Planning, tried: &[Option<Upgrade>]) -> Report {
    if !it.has_lists() {
        return Report::default();
    }
    let mut ranked: Vec<&Upgrade> = tried.iter().flatten().filter(|upgrade| upgrade.gain > LEAST_GAIN).collect();
    ranked
        .sort_by(|one, other| other.gain.total_cmp(&one.gain).then(one.piece.item.level.cmp(&other.piece.item.level)));
    let (now, ahead): (Vec<&Upgrade>, Vec<&Upgrade>) = ranked.iter().partition(|upgrade| is_for_now(it, upgrade));
    let (now, ahead) = (best_of_each_slot(&now), best_of_each_slot(&ahead));

    let mut blocks = if now.is_empty() { Vec::new() } else { vec![table(it, &now).into(), Block::note(NOTE)] };
    if it.character.hides(Slot::Weapon) {
        blocks.push(Block::text("To compare weapons and ammunition too, name the ones that you use on your sheet."));
    }
    let has_ap_advice =
        it.ap_come_first() && it.ap().as_ref().is_ok_and(|plan| plan.spend.is_some() || plan.reset.is_some());
    let place = if has_ap_advice { Place::Decision } else { Place::Answer };
    let note = "Each is compared with your present gear at that level, with the new AP in your main stat.";
    let sections = [
        (!blocks.is_empty()).then(|| Section::new("upgrades", "The best upgrades", blocks).at(place)),
        (!ahead.is_empty()).then(|| {
            Section::new("ahead", "At a higher level", vec![table(it, &ahead).into(), Block::note(note)]).folded()
        }),
        (ranked.len() > now.len() + ahead.len()).then(|| {
            Section::new("all-upgrades", "Every upgrade", vec![table(it, &ranked).searchable().into()]).folded()
        }),
    ];
    let report = Report { sections: sections.into_iter().flatten().collect(), ..Report::default() };
    let (best, offered) = (sentence(it, now.first().copied()), of_offer(it, tried).unwrap_or_default());
    match it.ap() {
        Err(NoPlan::NoValue) => report,
        _ if it.ap_come_first() => Report { sentence: format!("{best} {offered}"), ..report },
        _ => Report {
            verdict: best,
            sentence: format!("That is against {}. {offered}", monster_name(&it.inputs)),
            ..report
        },
    }
}

fn is_for_now(it: &Planning, upgrade: &Upgrade) -> bool {
    upgrade.character.level == it.character.level
}

/// For each slot its best, and its best that needs no AP Reset.
fn best_of_each_slot<'a>(ranked: &[&'a Upgrade]) -> Vec<&'a Upgrade> {
    let needs_resets = |upgrade: &Upgrade| upgrade.moved != Stats::default();
    let mut best: Vec<&Upgrade> = Vec::new();
    for &upgrade in ranked {
        let beats_it = |kept: &&Upgrade| {
            kept.piece.item.slot == upgrade.piece.item.slot && (needs_resets(upgrade) || !needs_resets(kept))
        };
        if !best.iter().any(beats_it) {
            best.push(upgrade);
        }
    }
    best
}

fn sentence(it: &Planning, best: Option<&Upgrade>) -> String {
    let Some(best) = best else { return "No item from these sources beats what you wear.".to_owned() };
    let moved = ap_moved(best).map(|moved| format!(", if you then move {moved}")).unwrap_or_default();
    let bare = if best.replaces.is_none() { " over an empty slot" } else { "" };
    format!("Your best upgrade is {}: {}{bare}{moved}.", best.piece.item.name, gain_text(it, best))
}

fn gain_text(it: &Planning, upgrade: &Upgrade) -> String {
    format!("{} {}", format::signed_percent(upgrade.gain), mid_sentence(it.goal.quick().measure.name()))
}

/// The item that the player typed gets an answer even where it is worse.
fn of_offer(it: &Planning, tried: &[Option<Upgrade>]) -> Option<String> {
    let piece = gear::typed_piece(&it.inputs, &OFFER)?;
    let name = piece.item.name;
    Some(match tried.iter().flatten().find(|upgrade| upgrade.piece == piece) {
        Some(upgrade) => format!("The {name} that you are trying gives {}.", gain_text(it, upgrade)),
        None if it.character.hides(piece.item.slot) => {
            format!("To try {name}, name what it would replace on your sheet.")
        }
        None => format!("You cannot wear {name}."),
    })
}

fn table(it: &Planning, upgrades: &[&Upgrade]) -> Table {
    let measure = it.goal.quick().measure;
    let name = |Upgrade { piece, .. }: &Upgrade| {
        let detail = format!("{} · {}", piece.item.slot, gear::bonuses_text(&piece.bonuses));
        Cell { keywords: piece.item.nicknames.to_owned(), ..Cell::text(piece.item.name).detail(detail) }
    };
    let hide = |upgrade: &Upgrade| {
        let ids = [it.inputs.ids(&HIDDEN), vec![upgrade.piece.item.id.to_string()]].concat();
        let ids: Option<Value> = HIDDEN.parse(&ids.join(",")).ok().flatten();
        Cell::text("Hide this").sets(&[(&HIDDEN, ids)])
    };
    let columns = [
        Column::new("Item", name)
            .action(|upgrade| is_for_now(it, upgrade).then(|| it.becoming(&upgrade.character, Vec::new()))),
        Column::new("Gain", |upgrade: &Upgrade| gain_cell(Some(upgrade.gain))).deciding(),
        Column::new("Get it from", |upgrade: &Upgrade| origin(&upgrade.piece.item.origin)),
        Column::new("Needs", |upgrade: &Upgrade| needs(it, upgrade)),
        Column::new(measure.name(), |upgrade: &Upgrade| figures::cell(measure, Some(upgrade.value))).in_detail(),
        Column::new("Not for me", hide).in_detail(),
    ];
    Table::of(upgrades.iter().copied(), &columns).ranking()
}

fn origin(Origin { source, name, place, mesos, drops_in_a_million, .. }: &Origin) -> Cell {
    let text = match source {
        _ if name.is_empty() => source.name().to_owned(),
        Source::Shop => format!("{name}'s shop"),
        Source::Craft => format!("Crafted by {name}"),
        Source::Quest | Source::Medal => format!("Quest: {name}"),
        Source::Drop | Source::Boss => format!("Dropped by {name}"),
        Source::Unconfirmed => format!("May be dropped by {name}"),
        Source::Gachapon => format!("{name} Gachapon"),
        Source::Event => format!("Event: {name}"),
        _ => (*name).to_owned(),
    };
    let detail = [
        mesos.map(|mesos| format!("{} mesos", format::whole(mesos.into()))),
        Some((*place).to_owned()).filter(|place| !place.is_empty()),
        drops_in_a_million.map(|drops| format!("1 kill in {}", format::estimate(1e6 / f64::from(drops.max(1))))),
    ];
    Cell::text(text).detail(detail.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// What has to come first, besides getting it.
fn needs(it: &Planning, upgrade: &Upgrade) -> Cell {
    let item = upgrade.piece.item;
    let needs = [
        (!is_for_now(it, upgrade)).then(|| format!("level {}", item.level)),
        ap_moved(upgrade).map(|moved| format!("moving {moved}")),
        (item.fame > 0 && it.character.fame.is_none()).then(|| format!("{} fame", item.fame)),
        item.gender.filter(|_| it.character.gender.is_none()).map(|gender| format!("a {} character", gender.id())),
    ];
    let needs: Vec<String> = needs.into_iter().flatten().collect();
    Cell::text(if needs.is_empty() { "—".to_owned() } else { format::capitalized(&needs.join(", ")) })
}

/// "20 AP to DEX".
fn ap_moved(upgrade: &Upgrade) -> Option<String> {
    Some(amounts(upgrade.moved, "AP to ")).filter(|text| !text.is_empty())
}
