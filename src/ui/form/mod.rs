//! Draws a page's hand-made layout as controls.

mod combobox;
mod controls;
mod frame;
mod state;

use endroll_calculators::field::{Choice, Field};
use leptos::prelude::*;

use self::state::Control;
use super::widgets::{group, live, nothing, paragraph, span, when};
use crate::sheet::Sheet;

/// A titled box of the form: You, Attack, Target.
pub struct Group {
    pub title: &'static str,
    pub parts: &'static [Part],
}

/// A field that is not relevant is left out, and so is a fold or a group with nothing left in it.
pub enum Part {
    /// Two to a row. Exactly three numbers or switches share one row.
    Fields(&'static [&'static Field]),
    /// A whole row to itself.
    Wide(&'static Field),
    /// A number with a slider, and a button that rolls it.
    Die(&'static Field),
    /// The same, where a second field says how high it rolls.
    DieWithSides(&'static Field, &'static Field),
    /// A long list, found as you type. The function gives further choices that only this browser knows.
    Search(&'static Field, fn() -> Vec<Choice>),
    /// Rare fields, folded away.
    Fold(&'static str, &'static [Part]),
    Note(&'static str),
    /// Anything else: a button, a file loader.
    Custom(fn(Sheet) -> AnyView),
}

impl Part {
    fn fields(&'static self) -> Vec<&'static Field> {
        match self {
            Self::Fields(fields) => fields.to_vec(),
            Self::Wide(field) | Self::Die(field) | Self::DieWithSides(field, _) | Self::Search(field, _) => vec![field],
            Self::Fold(_, parts) => fields_of(parts),
            Self::Note(_) | Self::Custom(_) => Vec::new(),
        }
    }
}

fn fields_of(parts: &'static [Part]) -> Vec<&'static Field> {
    parts.iter().flat_map(Part::fields).collect()
}

pub fn groups(sheet: Sheet, groups: &'static [Group]) -> Vec<AnyView> {
    let draw = |Group { title, parts }: &'static Group| {
        if_relevant(sheet, fields_of(parts), move || {
            view! { <fieldset class="card"><legend><h2>{*title}</h2></legend>{draw_parts(sheet, parts)}</fieldset> }
                .into_any()
        })
    };
    groups.iter().map(draw).collect()
}

fn if_relevant(
    sheet: Sheet,
    fields: Vec<&'static Field>,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    when(move || fields.is_empty() || fields.iter().any(|field| (field.relevant)(&sheet.inputs.read())), draw)
}

fn draw_parts(sheet: Sheet, parts: &'static [Part]) -> Vec<AnyView> {
    parts.iter().map(|part| if_relevant(sheet, part.fields(), move || draw_part(sheet, part))).collect()
}

fn draw_part(sheet: Sheet, part: &'static Part) -> AnyView {
    match *part {
        Part::Fields(fields) => {
            let draw = |&field: &&'static Field| {
                if_relevant(sheet, vec![field], move || controls::plain(Control::new(sheet, field)))
            };
            let is_narrow = fields.len() == 3 && fields.iter().all(|field| field.choices().is_empty());
            group(if is_narrow { "fields three" } else { "fields" }, fields.iter().map(draw).collect())
        }
        Part::Wide(field) => controls::plain(Control::new(sheet, field)),
        Part::Die(field) => controls::die(Control::new(sheet, field), None),
        Part::DieWithSides(field, sides) => controls::die(Control::new(sheet, field), Some(sides)),
        Part::Search(field, extra) => combobox::combobox(Control::new(sheet, field), extra),
        Part::Fold(title, parts) => fold(sheet, title, parts),
        Part::Note(text) => paragraph("note", text),
        Part::Custom(draw) => draw(sheet),
    }
}

fn fold(sheet: Sheet, title: &'static str, parts: &'static [Part]) -> AnyView {
    let fields = fields_of(parts);
    let badge = live(move || {
        let inputs = sheet.inputs.read();
        let changed = fields.iter().filter(|field| inputs.typed(field).is_some() && (field.relevant)(&inputs)).count();
        match (sheet.mistakes().iter().any(|field| fields.contains(field)), changed) {
            (true, _) => span("badge wrong", "needs fixing"),
            (false, 0) => nothing(),
            (false, _) => span("badge", format!("{changed} set")),
        }
    });
    view! { <details class="fold"><summary>{title} " " {badge}</summary>{group("parts", draw_parts(sheet, parts))}</details> }
        .into_any()
}
