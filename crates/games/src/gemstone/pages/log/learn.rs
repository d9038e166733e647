//! What the log measures, what learning it would change and on whom, and the button that does so.

use endroll_formulas::Named;
use endroll_formulas::gemstone::Defense;
use endroll_formulas::gemstone::log::{Log, Measured, MeasuredDefense, OwnDefense, Rate, Spread, Style};
use endroll_model::field::{FieldSpec, Inputs};
use endroll_model::format::{self, capitalized};

use endroll_model::page::NAME;
use endroll_model::report::{Block, Cell, Column, Section, Table};

use super::lesson::{FEWEST_HITS, Lesson};
use super::summary::{MOST_GROUPS, mean_cell};
use crate::gemstone::character::{RULES, SPEC, WEAPON};

pub(super) fn sections(log: &Log, inputs: &Inputs, is_example: bool) -> Vec<Section> {
    let measured = &log.measured();
    let lesson = Lesson::new(log, measured, inputs);
    let changed: Vec<&'static FieldSpec> = lesson.changed().filter(|field| **field != RULES.spec).collect();
    let mut sections = Vec::new();
    if !changed.is_empty() || !measured.defenses.is_empty() {
        let mut blocks = if is_example {
            vec![Block::text(
                "This example is nobody's hunt, so it changes nothing. A log of your own can teach numbers like these.",
            )]
        } else {
            let button = Cell::text("Use these numbers").action(lesson.action());
            vec![Block::Text(promise(&lesson, inputs, &changed, measured)), Block::Buttons(vec![button])]
        };
        blocks.extend(unless_empty([changes(&changed, inputs, &lesson.after), defenses(measured)]));
        sections.push(Section::new("learn", "What this log teaches", blocks));
    }
    let details = unless_empty([own_defenses(measured), tiers(measured), openings(measured)]);
    if !details.is_empty() {
        sections.push(Section::new("measured", "Your own numbers in detail", details).folded());
    }
    sections
}

fn unless_empty(tables: impl IntoIterator<Item = Table>) -> Vec<Block> {
    tables.into_iter().filter(|table| !table.rows.is_empty()).map(Block::from).collect()
}

/// What the button does, and to whom.
fn promise(lesson: &Lesson, inputs: &Inputs, changed: &[&FieldSpec], measured: &Measured) -> String {
    let name = inputs.typed(&NAME).map_or_else(|| (SPEC.title)(inputs), |name| name.link_text());
    let of_character = match changed.len() {
        0 => "This changes no character.".to_owned(),
        _ if lesson.is_for_nobody() => "This makes a new character with the numbers below.".to_owned(),
        count => format!("This changes {} of {name}, and no other character.", format::count(count as f64, "number")),
    };
    let of_creatures =
        " The creatures' defenses are kept in this browser, for the creature picker and the hunting list.";
    of_character + if measured.defenses.is_empty() { "" } else { of_creatures }
}

fn changes(changed: &[&'static FieldSpec], before: &Inputs, after: &Inputs) -> Table {
    let value = |field: &'static FieldSpec, inputs: &Inputs, unknown: &str| match inputs.value(field) {
        Some(value) => Cell { value: value.number(), ..Cell::text(field.describe(Some(&value))) },
        None => Cell::text(unknown),
    };
    let learned = |field: &&'static FieldSpec| {
        value(field, after, if **field == WEAPON.spec { "Not told: you will be asked" } else { "—" })
    };
    let columns = [
        Column::new("Your character", |field: &&'static FieldSpec| Cell::text(field.full_label())),
        Column::new("Now", |field: &&'static FieldSpec| value(field, before, "—")),
        Column::new("From this log", learned),
    ];
    Table::of(changed, &columns)
}

fn defenses(measured: &Measured) -> Table {
    let seen = |defense: &MeasuredDefense| {
        let mean = mean_cell(defense.seen);
        Cell { text: format!("{} {}", capitalized(defense.style.defense_label()), mean.text), ..mean }
    };
    let columns = [
        Column::new("Creature", |defense: &MeasuredDefense| Cell::text(capitalized(&defense.name))),
        Column::new("You saw", seen),
        Column::new("Others saw", listed),
        Column::new("Rolls", |defense: &MeasuredDefense| Cell::whole(defense.seen.count as i64)),
    ];
    Table::of(measured.defenses.iter().take(MOST_GROUPS), &columns).ranking()
}

fn listed(measured: &MeasuredDefense) -> Cell {
    let defense = match measured.style {
        Style::Unarmed => Defense::Udf,
        Style::Melee => Defense::MeleeDs,
        Style::Ranged => Defense::RangedDs,
        Style::Bolt => Defense::BoltDs,
        Style::Warding => return Cell::text("Depends on the spell"),
    };
    let seen = measured.creature.and_then(|creature| creature.defense(defense));
    seen.map_or_else(|| Cell::text("Unknown"), |seen| Cell::range(seen.min.into(), seen.max.into()))
}

fn own_defenses(measured: &Measured) -> Table {
    let stance = |it: &OwnDefense| {
        Cell::text(it.stance.map_or(if it.style == Style::Warding { "Any" } else { "Not told" }, Named::name))
    };
    let columns = [
        Column::new("Defense", |it: &OwnDefense| Cell::text(capitalized(it.style.defense_label()))),
        Column::new("Stance", stance),
        Column::new("Average", |it: &OwnDefense| mean_cell(it.seen)),
        Column::new("Rolls", |it: &OwnDefense| Cell::whole(it.seen.count as i64)),
    ];
    Table::of(&measured.own_defenses, &columns).captioned("Your defenses")
}

fn tiers(measured: &Measured) -> Table {
    type Row = (&'static str, Spread);
    let rows: Vec<Row> = measured.mm_by_tier.iter().map(|(tier, mm)| (tier.name(), *mm)).collect();
    let columns = [
        Column::new("Positioning", |(tier, _): &Row| Cell::text(*tier)),
        Column::new("Your MM", |(_, mm): &Row| mean_cell(*mm)),
        Column::new("Rolls", |(_, mm): &Row| Cell::whole(mm.count as i64)),
    ];
    Table::of(&rows, &columns).captioned("MM by tier")
}

fn openings(measured: &Measured) -> Table {
    type Row = (&'static str, Rate);
    let rates = [("Jab", measured.jab_prompts), ("Punch, grapple or kick", measured.other_prompts)];
    let share = |(_, rate): &Row| {
        let [times, chances] = [rate.times, rate.chances].map(|count| format::whole(count as i64));
        let caveat = if rate.chances < FEWEST_HITS { "too few hits to use" } else { "" };
        Cell::shown(rate.share().unwrap_or(0.0), format!("{times} of {chances} hits")).detail(caveat)
    };
    let interval = |(_, rate): &Row| {
        let (low, high) = rate.interval().unwrap_or_default();
        Cell::text(format!("{:.0}–{:.0}%", low * 100.0, high * 100.0))
    };
    let columns = [
        Column::new("Attack", |(attack, _): &Row| Cell::text(*attack)),
        Column::new("Gave an opening", share),
        Column::new("Likely true chance", interval),
    ];
    let rows = rates.iter().filter(|(_, rate)| rate.chances > 0);
    Table::of(rows, &columns).captioned("Openings to tier up, below excellent positioning")
}
