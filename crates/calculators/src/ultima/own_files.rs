//! The player's own game files: loading them, remembering them, and offering what is in them.
//!
//! A pick writes its numbers into the link, so that the link opens for someone without the files.

use endroll_formulas::Named;
use endroll_formulas::ultima::files::{Arms, FileKind, GameFiles};
use endroll_formulas::ultima::{Ammo, spawned_stat};

use super::fields::{attacker, defender};
use super::pickers::weapon_detail;
use super::side::{self, Side, Values};
use crate::field::{Choice, Value};
use crate::format;
use crate::inputs::{Changes, Inputs};
use crate::link;

/// The first line of the remembered text. Each further line is a kind of file, a space, and the file in hexadecimal.
const FORMAT: &str = "endroll-ultima-files 1";
const GROUP: &str = "Your files";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnFiles(GameFiles);

impl OwnFiles {
    /// Reads one file. Either way the answer is a sentence that names it, and a refused file changes nothing.
    pub fn load(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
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

    pub fn is_empty(&self) -> bool {
        self.held().next().is_none()
    }

    /// What is loaded, in a sentence or two. Empty for nothing.
    pub fn summary(&self) -> String {
        let held: Vec<String> = self.held().map(|kind| contents(kind, self.0.count(kind))).collect();
        let hint = if self.0.count(FileKind::Text) == 0 { " Add TEXT.FLX for their names." } else { "" };
        if held.is_empty() { String::new() } else { format!("Loaded: {}.{hint}", held.join(", ")) }
    }

    /// The text that the browser remembers.
    pub fn to_text(&self) -> String {
        let digits =
            |byte: &u8| [byte >> 4, byte & 15].map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)]));
        let mut text = FORMAT.to_owned();
        for kind in self.held() {
            text += &format!("\n{} ", kind.id());
            text.extend(self.0.export(kind).iter().flat_map(digits));
        }
        text + "\n"
    }

    /// `None` if the text is damaged, or of a newer version.
    pub fn from_text(text: &str) -> Option<Self> {
        let digit = |pair: &[u8], at: usize| char::from(*pair.get(at)?).to_digit(16);
        let byte = |pair: &[u8]| Some((digit(pair, 0)? * 16 + digit(pair, 1)?) as u8);
        let mut lines = text.lines();
        lines.next().filter(|first| *first == FORMAT)?;
        let mut files = GameFiles::default();
        for line in lines {
            let (kind, digits) = line.split_once(' ')?;
            let bytes: Vec<u8> = digits.as_bytes().chunks(2).map(byte).collect::<Option<_>>()?;
            files.load(FileKind::from_id(kind)?, &bytes).ok()?;
        }
        Some(Self(files))
    }

    /// Picking one also arms it with its own attack.
    pub fn creatures(&self, side: &Side) -> Vec<Choice> {
        let mut choices = Vec::new();
        for (shape, creature) in self.0.creatures() {
            let (name, fighter) = (self.name(shape), creature.fighter);
            let mut values = side.fighter_values(&fighter);
            values.push((side.name, name.as_str().into()));
            values.extend(arms_values(side, &creature.arms));
            let spawned = spawned_stat(fighter.strength);
            let strengths = format::whole_range(spawned.min(), spawned.max());
            let detail = format!("Strength {} (spawns {strengths}) · Combat {}", fighter.strength, fighter.combat);
            let choice = self.choice(shape, &detail, values);
            choices.push(Choice { keys: format!("{}=&{}", side.weapon.key, choice.keys), ..choice });
        }
        choices
    }

    pub fn weapons(&self) -> Vec<Choice> {
        let side = &attacker::SIDE;
        let choice = |(shape, arms): (u16, Arms)| {
            let mut values = arms_values(side, &arms);
            values.push((side.weapon_name, self.name(shape).as_str().into()));
            self.choice(shape, &weapon_detail(&arms.weapon), values)
        };
        self.0.weapons().into_iter().map(choice).collect()
    }

    pub fn ammo(&self) -> Vec<Choice> {
        let side = &attacker::SIDE;
        let choice = |(shape, ammo): (u16, Ammo)| {
            let mut values = side.ammo_values(&ammo);
            values.push((side.ammo_name, self.name(shape).as_str().into()));
            self.choice(shape, &format!("+{}", ammo.damage), values)
        };
        self.0.ammo().into_iter().map(choice).collect()
    }

    /// The file does not say where a piece is worn, so these are for [`wear`](Self::wear) and not for a slot.
    pub fn armor(&self) -> Vec<Choice> {
        let pieces = self.0.armor().into_iter();
        pieces
            .map(|(shape, armor)| {
                Choice::new(shape.to_string(), format!("{} ({})", self.name(shape), armor.protection))
            })
            .collect()
    }

    /// Adds a piece from [`armor`](Self::armor) to what the defender wears.
    pub fn wear(&self, id: &str, inputs: &Inputs) -> Changes {
        let piece = self.0.armor().into_iter().find(|(shape, _)| id.parse() == Ok(*shape));
        let Some((_, armor)) = piece else { return Changes::new() };
        let immune = side::set(inputs, &defender::ARMOR_IMMUNE).union(armor.immune);
        let total = inputs.number(&defender::EXTRA_ARMOR) + f64::from(armor.protection);
        let total = defender::EXTRA_ARMOR.range().map(|range| Value::from(range.snap(total)));
        vec![(&defender::EXTRA_ARMOR, total), (&defender::ARMOR_IMMUNE, Some(side::list(immune)))]
    }

    fn held(&self) -> impl Iterator<Item = FileKind> {
        FileKind::ALL.iter().copied().filter(|&kind| self.0.count(kind) > 0)
    }

    fn name(&self, shape: u16) -> String {
        self.0.name(shape).map_or_else(|| format!("Shape {shape}"), format::capitalized)
    }

    fn choice(&self, shape: u16, detail: &str, values: Values) -> Choice {
        let telling = values.into_iter().filter(|(field, value)| field.default_value().as_ref() != Some(value));
        let changes: Changes = telling.map(|(field, value)| (field, Some(value))).collect();
        Choice {
            group: GROUP,
            detail: format!("{detail} · shape {shape}"),
            keys: link::keys(&changes),
            ..Choice::new(shape.to_string(), self.name(shape))
        }
    }
}

fn arms_values(side: &Side, arms: &Arms) -> Values {
    [side.weapon_values(&arms.weapon), side.ammo_values(&arms.ammo)].concat()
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
