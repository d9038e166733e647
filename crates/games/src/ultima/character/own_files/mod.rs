//! The player's own game files and save: loading them, and remembering them.

mod choices;

use endroll_formulas::Named;
use endroll_formulas::ultima::files::{FileError, FileKind, GameFiles, Save};
use endroll_formulas::ultima::tables::Game;
use endroll_model::field::{Choice, FieldSpec, Inputs};
use endroll_model::format;
use endroll_model::own_files::{FileSupport, OwnFiles};

use super::OWNED;
use super::fighter::{AMMO, CHARACTER, COMPANIONS, GAME, OWN_ARMOR, WEAPON, short_name};

/// The first line of the remembered text. Each further line is a kind of file, a space, and the file in hexadecimal.
/// For a party, the game's id stands in place of the kind.
const FORMAT: &str = "endroll-ultima-files 1";

pub(crate) static SUPPORT: FileSupport = FileSupport {
    storage_key: "endroll.ultima.files",
    purpose: "Load a save for your party, and your copy's files for any creature or item. They never leave this browser.",
    hint: "an Exult save or npc.dat; WEAPONS.DAT, AMMO.DAT, ARMOR.DAT, MONSTERS.DAT, EQUIP.DAT, READY.DAT and TEXT.FLX \
           from the STATIC folder; a mod's textmsg.txt.",
    limit_mb: 4,
    empty: || Box::new(Loaded::default()),
    restore: |text| Some(Box::new(Loaded::from_text(text)?)),
};

#[derive(Default)]
struct Loaded {
    files: GameFiles,
    save: Option<Save>,
}

impl OwnFiles for Loaded {
    fn load(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        let (lower, quoted) = (name.to_ascii_lowercase(), format::quoted(name));
        let is_dat = |stem: &str| lower.starts_with(stem) && lower.ends_with(".dat");
        let read = if lower.ends_with(".sav") || is_dat("initgame") {
            Save::from_archive(bytes).map(|party| self.keep(party, &quoted))
        } else if is_dat("npc") {
            Save::from_npc_dat(bytes, None).map(|party| self.keep(party, &quoted))
        } else {
            FileKind::of(name).and_then(|kind| self.load_table(kind, bytes, &quoted))
        };
        read.map_err(|cause| format!("{quoted} {cause}."))
    }

    fn summary(&self) -> String {
        let party = self.save.iter().map(|party| format!("a party of {}", party.present().count()));
        let held: Vec<String> = party.chain(self.held().map(|kind| contents(kind, self.files.count(kind)))).collect();
        let lacks = |kind| self.files.count(kind) == 0;
        let hint = if self.save.is_some() && (lacks(FileKind::Weapons) || lacks(FileKind::Armor)) {
            " Add WEAPONS.DAT and ARMOR.DAT to count gear that the built-in lists lack."
        } else if lacks(FileKind::Text) {
            " Add TEXT.FLX for their names."
        } else {
            ""
        };
        if held.is_empty() { String::new() } else { format!("Loaded: {}.{hint}", held.join(", ")) }
    }

    fn to_text(&self) -> String {
        let files = self.held().map(|kind| (kind.id(), self.files.export(kind)));
        let party = self.save.iter().map(|party| (party.game.id(), party.export()));
        let lines = files.chain(party).map(|(id, bytes)| format!("{id} {}\n", hex::encode(bytes)));
        [format!("{FORMAT}\n")].into_iter().chain(lines).collect()
    }

    fn choices(&self, field: &'static FieldSpec, inputs: &Inputs) -> Vec<Choice> {
        let game = self.save.as_ref().map_or_else(|| inputs.get(&GAME), |save| save.game);
        match (field.original(), field.row()) {
            (field, None) if *field == *GAME => self.whole_party().into_iter().collect(),
            (field, None) if *field == *OWNED => self.items(inputs, game),
            (field, Some(row)) if *field == *CHARACTER => {
                [self.saved_characters(row), self.creatures(row, game)].concat()
            }
            (field, Some(row)) if *field == *WEAPON => self.weapons(row, game),
            (field, Some(row)) if *field == *AMMO => self.ammo(row),
            (field, Some(row)) if *field == *OWN_ARMOR => self.armor(&inputs.row(row), game),
            _ => Vec::new(),
        }
    }
}

impl Loaded {
    fn from_text(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        lines.next().filter(|first| *first == FORMAT)?;
        let mut loaded = Self::default();
        for line in lines {
            let (id, digits) = line.split_once(' ')?;
            let bytes = hex::decode(digits).ok()?;
            match Game::from_id(id) {
                Some(game) => loaded.save = Some(Save::from_npc_dat(&bytes, Some(game)).ok()?),
                None => _ = loaded.files.load(FileKind::from_id(id)?, &bytes).ok()?,
            }
        }
        Some(loaded)
    }

    fn load_table(&mut self, kind: FileKind, bytes: &[u8], quoted: &str) -> Result<String, FileError> {
        let layering = match self.files.count(kind) {
            0 => "",
            _ if kind.replaces() => ", in place of the earlier one as Exult reads a mod",
            _ => ", on top of the earlier one as Exult reads a mod. To change games, forget the files first",
        };
        let read = self.files.load(kind, bytes)?;
        let padding = match read.ignored_bytes {
            0 => String::new(),
            extra => format!(
                " Warning: like Exult, this ignores {} after its last entry.",
                format::count(extra as f64, "byte")
            ),
        };
        Ok(format!("Read {} from {quoted}{layering}.{padding}", contents(kind, read.entries)))
    }

    fn keep(&mut self, save: Save, quoted: &str) -> String {
        let present: Vec<String> = save.present().map(|saved| short_name(&saved.name)).collect();
        let (names, beyond) = present.split_at(present.len().min(COMPANIONS.len()));
        let dead: Vec<String> = save.characters.iter().filter(|it| it.is_dead).map(|it| short_name(&it.name)).collect();
        let left_out = |names: &[String], cause: &str| match names {
            [] => String::new(),
            names => format!(" Left out, {cause}: {}.", format::listed(names)),
        };
        self.save = Some(save);
        format!(
            "Read {} from {quoted}.{}{} Choose “Use my saved party”, or pick anyone by name.",
            format::listed(names),
            left_out(&dead, "being dead"),
            left_out(beyond, &format!("as a side has room for {}", COMPANIONS.len())),
        )
    }

    fn held(&self) -> impl Iterator<Item = FileKind> {
        FileKind::ALL.iter().copied().filter(|&kind| self.files.count(kind) > 0)
    }
}

fn contents(kind: FileKind, count: usize) -> String {
    let noun = match kind {
        FileKind::Weapons => "weapon",
        FileKind::Ammo => "ammunition type",
        FileKind::Armor => "armor piece",
        FileKind::Monsters => "creature",
        FileKind::Equip => "gear list",
        FileKind::Ready => "item slot",
        FileKind::Text => "name",
        FileKind::ModText => "mod name",
        _ => "record",
    };
    format::count(count as f64, noun)
}
