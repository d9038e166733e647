//! Fields that repeat. Each fighter of a party is a [`Row`], with its own copy of the fields that were declared once.

use std::fmt;
use std::sync::OnceLock;

use super::{FieldSpec, Inputs};

/// One copy of a group of fields.
///
/// ```
/// use endroll_model::field::{Field, Inputs, Row};
/// use endroll_model::specs;
///
/// static STR: Field<u8> = Field::whole("str", "Strength", 0, 30);
/// static PARTY: [Row; 2] =
///     [Row::new("party.1", "Fighter 1", &[specs![STR]]), Row::new("party.2", "Fighter 2", &[specs![STR]])];
///
/// assert_eq!(PARTY[1].field(&STR).key, "party.2.str");
/// let inputs = Inputs::default().with(PARTY[1].field(&STR), 18);
/// assert_eq!([inputs.row(&PARTY[0]).get(&STR), inputs.row(&PARTY[1]).get(&STR)], [0, 18]);
/// ```
pub struct Row {
    /// What its fields' keys start with. A field whose own key is empty gets this key alone.
    pub key: &'static str,
    /// The owner of its fields: "Defender".
    pub name: &'static str,
    originals: &'static [&'static [&'static FieldSpec]],
    adjust: fn(original: &'static FieldSpec, copy: &mut FieldSpec),
    own_name: fn(&Inputs) -> Option<String>,
    copies: OnceLock<Vec<FieldSpec>>,
}

impl Row {
    pub const fn new(key: &'static str, name: &'static str, fields: &'static [&'static [&'static FieldSpec]]) -> Self {
        Self { key, name, originals: fields, adjust: |_, _| {}, own_name: |_| None, copies: OnceLock::new() }
    }

    /// Changes each copy as it is made, for a row with roles, defaults or irregular keys of its own.
    pub const fn adjusted(mut self, adjust: fn(original: &'static FieldSpec, copy: &mut FieldSpec)) -> Self {
        self.adjust = adjust;
        self
    }

    /// The name of whoever is in it, from the inputs as it sees them: "Dupre" in place of "Companion 2".
    pub const fn named_by(mut self, own_name: fn(&Inputs) -> Option<String>) -> Self {
        self.own_name = own_name;
        self
    }

    pub fn name_for(&'static self, inputs: &Inputs) -> String {
        (self.own_name)(&inputs.row(self)).unwrap_or_else(|| self.name.to_owned())
    }

    pub fn fields(&'static self) -> &'static [FieldSpec] {
        self.copies
            .get_or_init(|| self.originals.iter().copied().flatten().map(|original| self.copy(original)).collect())
    }

    /// This row's copy of a field. A field that does not repeat is its own answer.
    pub fn field(&'static self, field: &'static FieldSpec) -> &'static FieldSpec {
        self.fields().iter().find(|copy| copy.original() == field).unwrap_or(field)
    }

    fn copy(&'static self, original: &'static FieldSpec) -> FieldSpec {
        let mut copy = original.clone();
        // A row is a static and makes each key once, so the key may live as long as the program.
        copy.key = if original.key.is_empty() { self.key } else { format!("{}.{}", self.key, original.key).leak() };
        copy.owner = self.name;
        copy.copy_of = Some((self, original));
        (self.adjust)(original, &mut copy);
        copy
    }
}

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.key)
    }
}
