//! `#/ultima/gear`: who should carry what.

mod outfitter;

use std::collections::VecDeque;

use endroll_formulas::ultima::Flag;
use endroll_formulas::ultima::tables::Game;
use endroll_model::field::Inputs;
use endroll_model::format;
use endroll_model::job::Job;
use endroll_model::page::{List, Page, PageKind};
use endroll_model::report::{Block, Cell, Place, Report, Section, Table};

use self::outfitter::{Candidate, Outfitter, Upgrade, Weapon, is_two_handed};
use super::advice::{self, Companion};
use super::trials::COLUMNS;
use super::{EXAMPLES, fields, layout, notices};
use crate::ultima::fighter::WEAPON;
use crate::ultima::rules::GAME;

pub static PAGE: Page = Page {
    summary: "For each companion, the weapon and armor that give the best chance against these foes.",
    question: "Who should carry what?",
    fields: fields::ALL,
    rows: fields::ROWS,
    examples: EXAMPLES,
    layout: layout::GEAR,
    ..Page::new(
        "ultima/gear",
        &crate::ultima::GAME,
        "Gear",
        PageKind::List(List {
            report: |inputs| Ok(advice::quick(inputs)),
            job: |it| job(&it.inputs, &it.own_targets),
            figures: &endroll_model::calculation::NO_FIGURES,
        }),
    )
};

/// Outfits the companion to advise, shows that, and goes on to the others.
struct Outfitting {
    game: Game,
    waiting: VecDeque<Companion>,
    at_work: Option<Outfitter>,
    done: Vec<Outfitter>,
}

fn job(inputs: &Inputs, _: &[Inputs]) -> Box<dyn Job> {
    let waiting = VecDeque::from(Companion::all(inputs));
    if waiting.is_empty() {
        return Box::new(Report::default());
    }
    Box::new(Outfitting { game: inputs.get(&GAME), waiting, at_work: None, done: Vec::new() })
}

impl Job for Outfitting {
    fn advance(&mut self) -> Option<f64> {
        if self.at_work.is_none() {
            self.at_work = Some(Outfitter::new(self.waiting.pop_front()?, self.game, self.done.is_empty()));
        }
        let (done, party) = (self.done.len() as f64, (self.done.len() + 1 + self.waiting.len()) as f64);
        let share = self.at_work.as_mut()?.advance();
        if share.is_none() {
            self.done.extend(self.at_work.take());
        }
        Some((done + share.unwrap_or(1.0)) / party)
    }

    fn report(&self) -> Option<Report> {
        let first = self.done.first()?;
        let name = first.companion.name();
        let party: Vec<&Companion> =
            self.done.iter().chain(&self.at_work).map(|it| &it.companion).chain(&self.waiting).collect();
        let note = "With the armor that is worn now, less the shield for a two-handed weapon. In a large fight, only the \
                    hardest hitters are played out. Choose a weapon to hand it over.";
        let weapons = advice::buttons(&party)
            .into_iter()
            .chain([weapon_table(first, false).searchable().into(), Block::note(note)]);
        let once = vec![weapon_table(first, true).into(), Block::note("One attack, and then bare hands.")];
        let sections = [
            Some(self.kits()),
            Some(Section::new(&format!("Weapons for {name}"), weapons.collect()).id("weapons")),
            armor(first),
            (!first.ranked_weapons(true).is_empty()).then(|| Section::new("Single-use weapons", once).id("single-use")),
        ];
        Some(Report {
            verdict: verdict(first),
            sections: sections.into_iter().flatten().collect(),
            ..Report::default()
        })
    }
}

impl Outfitting {
    fn kits(&self) -> Section {
        let row = |outfitter: &Outfitter| {
            let kit = outfitter.best_kit()?;
            let [chance, ..] = outfitter.trials.cells(kit.ticket);
            let shield = if is_two_handed(kit.item.weapon.entry) { "no shield" } else { "with a shield" };
            let weapon = Cell::text(kit.item.weapon.entry.name).detail(shield).sets(&kit.changes);
            Some(vec![outfitter.companion.heading(), weapon, chance, Cell::whole(kit.item.armor.into())])
        };
        let mut in_order: Vec<&Outfitter> = self.done.iter().collect();
        in_order.sort_by_key(|outfitter| outfitter.companion.place);
        let rows = in_order.into_iter().filter_map(row).collect();
        let table = Table::new("", &["Companion", "Best weapon", "Chance to win in the best armor", "Armor"], rows);
        let note = "Each row outfits one companion with the best of everything, and leaves the others as they are. \
                    The game has only one of some items. Choose a weapon to put on its whole outfit.";
        Section::new("Who should carry what", vec![table.into(), Block::note(note)]).at(Place::Answer).id("outfits")
    }
}

fn verdict(outfitter: &Outfitter) -> String {
    let (name, trials) = (outfitter.companion.name(), &outfitter.trials);
    let best = outfitter.ranked_weapons(false).into_iter().next();
    let Some(best) = best.filter(|best| trials.rank(best.ticket) < trials.rank(Some(outfitter.as_is))) else {
        return format!("No other weapon does better for {name}.");
    };
    let [before, after] = [Some(outfitter.as_is), best.ticket].map(|ticket| trials.cells(ticket)[0].text.clone());
    let change = if before == after { format!("stays {after}") } else { format!("goes from {before} to {after}") };
    format!("Give {name} the {}. With that alone, the chance to win {change}.", best.item.entry.name)
}

fn weapon_table(outfitter: &Outfitter, single_use: bool) -> Table {
    let held = outfitter.companion.inputs.get(&WEAPON).map(|held| held.id);
    let row = |weapon: &Candidate<Weapon>| {
        let Weapon { entry, damage_a_second } = weapon.item;
        let heading =
            Cell::text(entry.name).detail(remarks(weapon.item)).current(held == Some(entry.id)).sets(&weapon.changes);
        let rate = (!single_use).then(|| Cell::number(damage_a_second));
        [heading].into_iter().chain(outfitter.trials.cells(weapon.ticket)).chain(rate).collect()
    };
    let columns: Vec<&str> =
        ["Weapon"].into_iter().chain(COLUMNS).chain((!single_use).then_some("Damage a second")).collect();
    Table::new("", &columns, outfitter.ranked_weapons(single_use).into_iter().map(row).collect())
}

fn remarks(Weapon { entry, .. }: Weapon) -> String {
    let effects = notices::effects_in_words(entry.value.weapon.effects);
    let remarks = [
        is_two_handed(entry).then(|| "two hands".to_owned()),
        (!effects.is_empty()).then(|| format!("worth more than shown: {effects}")),
        entry.value.weapon.flags.contains(Flag::Explodes).then(|| "its blast hits friends too".to_owned()),
    ];
    format::capitalized(&remarks.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

fn armor(outfitter: &Outfitter) -> Option<Section> {
    let mut ranked: Vec<_> = outfitter.upgrades.iter().filter(|upgrade| upgrade.ticket.is_some()).collect();
    ranked.sort_by_key(|upgrade| outfitter.trials.rank(upgrade.ticket));
    let row = |upgrade: &&Candidate<Upgrade>| {
        let Upgrade { place, piece } = upgrade.item;
        let heading = Cell::text(piece.name).detail(format!("{} · armor {}", place.spec.label, piece.value.protection));
        [heading.sets(&upgrade.changes)].into_iter().chain(outfitter.trials.cells(upgrade.ticket)).collect()
    };
    let table = Table::new("", &[&["Piece"][..], &COLUMNS].concat(), ranked.iter().map(row).collect());
    let blocks = vec![table.into(), Block::note("The best piece for each place, tried one at a time.")];
    (!ranked.is_empty()).then(|| Section::new(&format!("Armor for {}", outfitter.companion.name()), blocks).id("armor"))
}
