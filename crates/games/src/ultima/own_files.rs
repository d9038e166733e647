//! The player's own game files: loading them, remembering them, and offering what is in them.

use endroll_formulas::Named;
use endroll_formulas::ultima::files::{Arms, Creature, FileKind, GameFiles};
use endroll_formulas::ultima::{Ammo, spawned_stat};
use endroll_model::field::{Changes, Choice, FieldSpec, Inputs, Row, Value};
use endroll_model::format;
use endroll_model::own_files::{FileSupport, OwnFiles};

use super::fighter::*;
use super::pickers::weapon_detail;

/// The first line of the remembered text. Each further line is a kind of file, a space, and the file in hexadecimal.
const FORMAT: &str = "endroll-ultima-files 1";
const GROUP: &str = "Your files";

pub(super) static SUPPORT: FileSupport = FileSupport {
    storage_key: "endroll.ultima.files",
    purpose: "Load your copy's files to pick any creature or item by name. They never leave this browser.",
    hint: "WEAPONS.DAT, AMMO.DAT, ARMOR.DAT, MONSTERS.DAT and TEXT.FLX, from the STATIC folder.",
    limit_mb: 4,
    empty: || Box::new(Loaded::default()),
    restore: |text| Some(Box::new(Loaded::from_text(text)?)),
};

#[derive(Default)]
struct Loaded(GameFiles);

impl OwnFiles for Loaded {
    fn load(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        let refusal = |cause| format!("{} {cause}.", format::quoted(name));
        let kind = FileKind::of(name).map_err(refusal)?;
        let is_second = self.0.count(kind) > 0;
        let count = self.0.load(kind, bytes).map_err(refusal)?;
        let layered = ", on top of the earlier one as Exult reads a mod. To change games, forget the files first";
        Ok(format!(
            "Read {} from {}{}.",
            contents(kind, count),
            format::quoted(name),
            if is_second { layered } else { "" }
        ))
    }

    fn summary(&self) -> String {
        let held: Vec<String> = self.held().map(|kind| contents(kind, self.0.count(kind))).collect();
        let hint = if self.0.count(FileKind::Text) == 0 { " Add TEXT.FLX for their names." } else { "" };
        if held.is_empty() { String::new() } else { format!("Loaded: {}.{hint}", held.join(", ")) }
    }

    fn to_text(&self) -> String {
        let line = |kind: FileKind| format!("{} {}\n", kind.id(), hex::encode(self.0.export(kind)));
        [format!("{FORMAT}\n")].into_iter().chain(self.held().map(line)).collect()
    }

    fn choices(&self, field: &'static FieldSpec, inputs: &Inputs) -> Vec<Choice> {
        let Some(row) = field.row() else { return Vec::new() };
        match field.original() {
            field if *field == *CHARACTER => self.creatures(row),
            field if *field == *WEAPON => self.weapons(row),
            field if *field == *AMMO => self.ammo(row),
            field if *field == *EXTRA_ARMOR => self.armor(row, inputs),
            _ => Vec::new(),
        }
    }
}

impl Loaded {
    fn from_text(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        lines.next().filter(|first| *first == FORMAT)?;
        let mut files = GameFiles::default();
        for line in lines {
            let (kind, digits) = line.split_once(' ')?;
            files.load(FileKind::from_id(kind)?, &hex::decode(digits).ok()?).ok()?;
        }
        Some(Self(files))
    }

    /// Picking one also arms it with its own attack.
    fn creatures(&self, row: &'static Row) -> Vec<Choice> {
        let choice = |(shape, creature): (u16, Creature)| {
            let (fighter, spawned) = (creature.fighter, spawned_stat(creature.fighter.strength));
            let strengths = format::whole_range(spawned.min(), spawned.max());
            let detail = format!("Strength {} (spawns {strengths}) · Combat {}", fighter.strength, fighter.combat);
            let named = vec![WEAPON.cleared(), NAME.to(self.name(shape))];
            self.choice(row, shape, &detail, [named, fighter_values(&fighter), arms_values(&creature.arms)].concat())
        };
        self.0.creatures().into_iter().map(choice).collect()
    }

    fn weapons(&self, row: &'static Row) -> Vec<Choice> {
        let choice = |(shape, arms): (u16, Arms)| {
            let values = [arms_values(&arms), vec![WEAPON_NAME.to(self.name(shape))]].concat();
            self.choice(row, shape, &weapon_detail(&arms.weapon), values)
        };
        self.0.weapons().into_iter().map(choice).collect()
    }

    fn ammo(&self, row: &'static Row) -> Vec<Choice> {
        let choice = |(shape, ammo): (u16, Ammo)| {
            let values = [ammo_values(&ammo), vec![AMMO_NAME.to(self.name(shape))]].concat();
            self.choice(row, shape, &format!("+{}", ammo.damage), values)
        };
        self.0.ammo().into_iter().map(choice).collect()
    }

    /// The file does not say where a piece is worn, so each one adds to the further armor.
    fn armor(&self, row: &'static Row, inputs: &Inputs) -> Vec<Choice> {
        let (extra, immune) = (inputs.row(row).get(&EXTRA_ARMOR), inputs.row(row).get(&ARMOR_IMMUNE));
        let pieces = self.0.armor().into_iter().map(|(shape, armor)| {
            let total = (extra + u16::from(armor.protection)).min(999);
            let values = vec![EXTRA_ARMOR.to(total), ARMOR_IMMUNE.to(Value::list(immune.union(armor.immune)))];
            Choice {
                label: format!("{} ({})", self.name(shape), armor.protection),
                ..self.choice(row, shape, "", values)
            }
        });
        pieces.collect()
    }

    /// A value that is the field's default is left out, to keep the link short.
    fn choice(&self, row: &'static Row, shape: u16, detail: &str, values: Changes) -> Choice {
        let in_row = values.into_iter().map(|(field, value)| (row.field(field), value));
        Choice {
            group: GROUP,
            detail: format!("{detail} · shape {shape}"),
            sets: in_row.filter(|(field, value)| value.is_none() || field.default_value() != *value).collect(),
            ..Choice::new(shape.to_string(), self.name(shape))
        }
    }

    fn held(&self) -> impl Iterator<Item = FileKind> {
        FileKind::ALL.iter().copied().filter(|&kind| self.0.count(kind) > 0)
    }

    fn name(&self, shape: u16) -> String {
        self.0.name(shape).map_or_else(|| format!("Shape {shape}"), format::capitalized)
    }
}

fn arms_values(arms: &Arms) -> Changes {
    [weapon_values(&arms.weapon), ammo_values(&arms.ammo)].concat()
}

fn contents(kind: FileKind, count: usize) -> String {
    let noun = match kind {
        FileKind::Weapons => "weapon",
        FileKind::Ammo => "ammunition type",
        FileKind::Armor => "armor piece",
        FileKind::Monsters => "creature",
        _ => "name",
    };
    format::count(count as f64, noun)
}
