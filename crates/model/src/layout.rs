//! How a page's fields are laid out, in the player's words and the game's order.

use crate::field::{Changes, Choice, FieldSpec, Inputs, Row};
use crate::figure::FigureSpec;

#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    pub groups: &'static [Group],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// The form beside the results.
    Beside,
    /// A short form above results that need the whole width.
    Above,
    /// A long form in columns, under its totals.
    Columns,
}

/// A titled box of the form: You, Attack, Target.
#[derive(Clone, Copy)]
pub struct Group {
    pub title: &'static str,
    pub parts: &'static [Part],
}

/// A field that is not relevant is left out, and so is a fold or a group with nothing left in it.
pub enum Part {
    /// Two to a row. Exactly three numbers or switches share one row.
    Fields(&'static [&'static FieldSpec]),
    /// Skills and buffs: each is a switch, which sets its top level, with a box for any other level.
    Levels(&'static [&'static FieldSpec]),
    /// A whole row to itself.
    Wide(&'static FieldSpec),
    /// A number with a slider, and a button that rolls it. A second field may say how high it rolls.
    Die(&'static FieldSpec, Option<&'static FieldSpec>),
    /// A long list, found as you type. The player's saved targets and game files add to it. For a list or a bag, each
    /// pick is added to those under the box.
    Search(&'static FieldSpec),
    /// Rare fields, folded away.
    Fold(&'static str, &'static [Part]),
    /// Fields that the page reads and keeps, with no control here.
    Hidden(&'static [&'static FieldSpec]),
    Note(&'static str),
    /// Changes the build on show. It is left out while there is nothing to change.
    Button(&'static str, fn(&Inputs) -> Changes),
    /// Changes every compared build, each in its own way.
    ButtonForAll(&'static str, fn(&Inputs) -> Changes),
    /// A box for text from the game, which fills in fields.
    Paste(&'static Paste),
    /// These parts, for one row's copies of their fields.
    In(&'static Row, &'static [Part]),
    /// These parts for each row that is in use, with buttons to add a row (under this label) and to remove one. What
    /// is not in a fold stands on the row's one line.
    Rows(&'static str, &'static [Row], &'static [Part]),
    /// A grid with a tile for each row. The chosen tile's parts stand under it.
    Slots(&'static Slots),
    /// A list under this label, in which each choice says what it [`sets`](Choice::sets). It is left out while empty.
    Offer(&'static str, fn(&Inputs) -> Vec<Choice>),
    /// A list of the player's other characters and saved builds, under this label. Choosing one fills in fields. It is
    /// left out while there are none.
    FromRoster(&'static str, ReadBuild),
    /// The link's `figure`, under this label: which of these a list makes best. The first is the default.
    Figure(&'static str, &'static [&'static FigureSpec]),
    /// A reader page's text area and file picker.
    ReaderInput,
    /// Loads the player's own game files.
    OwnFiles,
    /// A list of what those files can add to this field, under this label. It is left out while they offer nothing.
    FromOwnFiles(&'static str, &'static FieldSpec),
}

pub struct Slots {
    pub rows: &'static [Row],
    /// What a tile names.
    pub picker: &'static FieldSpec,
    /// A tile's picture: an SVG path in a box of 24 by 24, drawn as an outline.
    pub glyph: fn(&'static Row) -> &'static str,
    pub parts: &'static [Part],
}

/// What another character sets, given its name, its inputs and the page's own. An error is a sentence for the player.
pub type ReadBuild = fn(name: &str, build: &Inputs, page: &Inputs) -> Result<Changes, String>;

pub struct Paste {
    /// The text area's name.
    pub name: &'static str,
    pub label: &'static str,
    /// What the text sets and a sentence that says so, or why it sets nothing.
    pub read: fn(&str) -> Result<(Changes, String), String>,
}

impl Layout {
    pub const fn beside(groups: &'static [Group]) -> Self {
        Self { shape: Shape::Beside, groups }
    }

    pub const fn above(groups: &'static [Group]) -> Self {
        Self { shape: Shape::Above, groups }
    }

    pub const fn columns(groups: &'static [Group]) -> Self {
        Self { shape: Shape::Columns, groups }
    }

    /// Every field that has a control.
    pub fn fields(&self) -> Vec<&'static FieldSpec> {
        self.groups.iter().flat_map(|group| fields_in(group.parts, None)).collect()
    }

    /// Every part, however deep in folds and rows.
    pub fn parts(&self) -> Vec<&'static Part> {
        self.groups.iter().flat_map(|group| group.parts).flat_map(Part::and_inner_parts).collect()
    }
}

impl Part {
    fn and_inner_parts(&'static self) -> Vec<&'static Self> {
        let inner = match *self {
            Self::Fold(_, parts) | Self::In(_, parts) | Self::Rows(_, _, parts) => parts,
            Self::Slots(slots) => slots.parts,
            _ => &[],
        };
        [self].into_iter().chain(inner.iter().flat_map(Self::and_inner_parts)).collect()
    }

    /// The rows that it draws.
    pub fn rows(&self) -> &'static [Row] {
        match *self {
            Self::In(row, _) => std::slice::from_ref(row),
            Self::Rows(_, rows, _) => rows,
            Self::Slots(slots) => slots.rows,
            _ => &[],
        }
    }
}

/// The fields that these parts have controls for, when they stand in `row`.
pub fn fields_in(parts: &'static [Part], row: Option<&'static Row>) -> Vec<&'static FieldSpec> {
    let own = |field: &'static FieldSpec| row.map_or(field, |row| row.field(field));
    let in_rows = |rows: &'static [Row], parts| rows.iter().flat_map(|row| fields_in(parts, Some(row))).collect();
    let of_part = |part: &'static Part| match *part {
        Part::Fields(fields) | Part::Levels(fields) => fields.iter().copied().map(own).collect(),
        Part::Wide(field) | Part::Die(field, _) | Part::Search(field) => vec![own(field)],
        Part::Fold(_, parts) => fields_in(parts, row),
        Part::In(_, parts) | Part::Rows(_, _, parts) => in_rows(part.rows(), parts),
        Part::Slots(slots) => in_rows(slots.rows, slots.parts),
        Part::Hidden(_)
        | Part::Note(_)
        | Part::Button(..)
        | Part::ButtonForAll(..)
        | Part::Paste(_)
        | Part::Offer(..)
        | Part::FromRoster(..)
        | Part::Figure(..)
        | Part::ReaderInput
        | Part::OwnFiles
        | Part::FromOwnFiles(..) => Vec::new(),
    };
    parts.iter().flat_map(of_part).collect()
}
