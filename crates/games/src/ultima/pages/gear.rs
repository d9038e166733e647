//! `#/ultima/gear`: who takes what of all that the party owns, and what to look for next.

use endroll_formulas::ultima::advice::{self, Advice, Find, GearRow, Handover};
use endroll_formulas::ultima::fight::Outcome;
use endroll_formulas::ultima::tables::Slot;
use endroll_formulas::ultima::{Item, Party};
use endroll_model::field::{Inputs, Totals};
use endroll_model::format;
use endroll_model::job::{self, Context, Job};
use endroll_model::layout::Part::{Fold, Rows, Search};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Action, Block, Cell, Column, Place, Report, Section, Table};

use super::common::caveats;
use super::common::outcome::{self, ADVICE_FIGURES, Stage, is_a_visible_gain};
use crate::ultima::character::fighter::choices::item_detail;
use crate::ultima::character::fighter::{COMPANIONS, parts};
use crate::ultima::character::{OWNED, deal_changes, fighting_party, sheet};
use crate::ultima::target::{self, encounter};

pub static PAGE: Page = Page {
    summary: "Shares out the weapons and armor that your party owns for the best chance to win, and ranks what to find next.",
    question: "Who should carry what?",
    examples: &[
        Example {
            name: "Loot before a dragon",
            keys: "party.1=avatar&party.2=iolo&party.3=dupre&foe.1=dragon\
                   &owned=fire-sword,halberd,morning-star,magic-bolt,great-helm,plate-armour,gorget,wooden-shield",
        },
        Example {
            name: "One Death Scythe",
            keys: "party.1=dupre&party.2=avatar&party.3=spark&owned=death-scythe,magic-armour&foe.1=dragon&foe.2=dragon",
        },
    ],
    layout: Layout::beside(&[
        target::GROUP,
        Group {
            title: "Party",
            parts: &[
                Search(&OWNED.spec),
                sheet::USE_SAVE,
                Fold("Who wears what now", &[Rows("Add a companion", &COMPANIONS, parts::FIGHTER)]),
                sheet::UNLISTED,
            ],
        },
    ]),
    ..Page::new(
        "ultima/gear",
        &crate::ultima::GAME,
        "Gear",
        PageKind::List(List {
            report: |inputs| fighting_party(inputs).and(encounter(inputs)).map(|_| caveats::report(inputs)),
            job,
            figures: &ADVICE_FIGURES,
        }),
    )
};

fn job(Context { inputs, .. }: &Context) -> Box<dyn Job> {
    let (Ok(party), Ok(encounter)) = (fighting_party(inputs), encounter(inputs)) else {
        return Box::new(Report::default());
    };
    let (search, inputs) = (advice::deal_and_finds(&party, &encounter, Item::all(party.game)), inputs.clone());
    job::collect_showing(search, move |steps, is_done| {
        let (mut deal, mut stage, mut finds) = (None, Stage::Searching, Vec::new());
        for row in steps.iter().flatten() {
            match row {
                GearRow::Deal(better) => deal = Some(better),
                GearRow::Dealt { is_proven } => stage = Stage::of(true, *is_proven),
                GearRow::Find(find) => finds.push(&**find),
            }
        }
        let (deal, mut report) = (deal?, report(&inputs, &party, deal?, stage));
        report.sections.extend(is_done.then(|| to_find(&inputs, deal, finds)).flatten());
        Some(report)
    })
}

fn report(inputs: &Inputs, party: &Party, deal: &Advice<Handover>, stage: Stage) -> Report {
    let report = outcome::of_advice(deal, ["Sharing out your gear", "way to share it"], stage);
    if deal.before.is_too_long() {
        return Report { figures: report.figures, ..outcome::too_long() };
    }
    let mut blocks: Vec<Block> = deal.steps.iter().map(|step| Block::text(line(party, step))).collect();
    blocks.extend(stage.apply_all(|| deal_changes(inputs, &deal.party)).filter(|_| !deal.steps.is_empty()));
    blocks.extend(undealt(&deal.party).map(Block::note));
    let sections = (!blocks.is_empty()).then(|| Section::new("deal", "Who takes what", blocks).at(Place::Answer));
    let verdict = match stage {
        _ if !deal.steps.is_empty() => report.verdict,
        Stage::Searching => "Sharing out your gear…".to_owned(),
        _ if party.spare.is_empty() => {
            "Keep what you wear. Add what is in your packs to see who should take it.".to_owned()
        }
        _ => "Keep what you wear.".to_owned(),
    };
    Report { verdict, sections: sections.into_iter().collect(), ..report }
}

/// "Dupre takes Halberd and Great helm, and gives up Buckler." What a new item simply replaces goes unsaid.
fn line(party: &Party, Handover { member, takes, gives_up, gives_up_unnamed, .. }: &Handover) -> String {
    let is_not_replaced = |item: &&Item| item.slot != Slot::Quiver && takes.iter().all(|taken| taken.slot != item.slot);
    let unnamed = gives_up_unnamed.then(|| "the armor that you typed".to_owned());
    let clause = |verb, names: Vec<String>| (!names.is_empty()).then(|| format!("{verb} {}", format::listed(&names)));
    let clauses = [
        clause("takes", names(takes.iter())),
        clause("gives up", names(gives_up.iter().filter(is_not_replaced)).into_iter().chain(unnamed).collect()),
    ];
    format!("{} {}.", party.members[*member].name, clauses.into_iter().flatten().collect::<Vec<_>>().join(", and "))
}

fn names<'a>(items: impl Iterator<Item = &'a Item>) -> Vec<String> {
    items.map(|item| item.name.to_string()).collect()
}

/// Why something that looks good is left in the pack.
fn undealt(party: &Party) -> Option<String> {
    let is_unloaded = |item: &&Item| item.needs_ammo() && !party.owned().any(|ammo| item.fires(ammo));
    let reasons = [
        (names(party.spare.iter().filter(is_unloaded)), "you own nothing for it to fire"),
        (names(party.spare.iter().filter(|item| item.explodes())), "a blast hits friends too"),
        (
            names(party.spare.iter().filter(|item| item.slot == Slot::Weapon && item.arms.is_none())),
            "its damage is unknown",
        ),
    ];
    let sentence = |(mut names, reason): (Vec<String>, &str)| {
        names.dedup();
        (!names.is_empty()).then(|| format!("Left in the pack, since {reason}: {}.", format::listed(&names)))
    };
    let sentences: Vec<String> = reasons.into_iter().filter_map(sentence).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn to_find(inputs: &Inputs, deal: &Advice<Handover>, mut finds: Vec<&Find>) -> Option<Section> {
    finds.retain(|find| is_a_visible_gain(&deal.after, &find.outcome));
    finds.sort_by_key(|find| find.outcome.rank());
    let item = Column::new("Item", |Find { item, ammo, .. }: &Find| {
        let with = if ammo.is_some() { " · Needs ammunition too" } else { "" };
        Cell::text(&*item.name).detail(item_detail(item) + with)
    });
    let item = item.action(|find| Some(Action::apply(&deal_changes(inputs, &find.party), Totals::Keep)));
    let taker = Column::new("For", |find: &Find| Cell::text(&find.party.members[find.member].name));
    let [chance, fallen] = outcome::columns(|find: &Find| &find.outcome);
    let is_sure = deal.after.win_chance >= Outcome::SURE;
    let columns = if is_sure { vec![item, fallen, taker] } else { vec![item, chance, taker, fallen] };
    let table = Table::of(finds.iter().copied(), &columns).ranking();
    let note = "The fight with one of it, once the gear is shared out as above. Choose an item once you have found it.";
    (!finds.is_empty()).then(|| Section::new("finds", "What to find next", vec![table.into(), Block::note(note)]))
}
