//! The characters of a game in progress, as Exult writes them to `npc.dat`.
//!
//! Source: Exult, `Actor::read` in `actorio.cc` and `read_ireg_objects` in `gamemap.cc`.

use super::names::singular;
use super::{FileError, SIZE_LIMIT};
use crate::Named;
use crate::ultima::tables::{CHARACTERS, Game, Role};
use crate::ultima::{Fighter, Set, Spot, Status};

const GOLD_COIN: u16 = 644;
/// It is stored as a container is, but no contents follow.
const VIRTUE_STONE: u16 = 330;
/// A locked chest and a sealed box, which nobody opens in a fight.
const LOCKED: [u16; 2] = [522, 798];
/// Starts a script or attributes, which are skipped.
const SPECIAL: u8 = 255;
/// The party has room for eight, and about a dozen can join.
const MOST_MEMBERS: usize = 32;

/// The Avatar, and everyone who is in the party or can join it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    /// The game that they are in.
    pub game: Game,
    /// The Avatar comes first.
    pub characters: Vec<SavedCharacter>,
}

/// One character of a save.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedCharacter {
    /// Their name. The Avatar's is the player's choice.
    pub name: String,
    /// Their shape, which is the key to their natural armor in MONSTERS.DAT.
    pub shape: u16,
    /// Their stats, health and status, with nothing worn.
    pub fighter: Fighter,
    /// Whether they are dead. The dead leave the party.
    pub is_dead: bool,
    /// What they have left to spend at trainers.
    pub training_points: u8,
    /// What they have equipped, and what is in their bags.
    pub items: Vec<Carried>,
    record: Vec<u8>,
}

/// Something that a character has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Carried {
    /// What it is.
    pub shape: u16,
    /// Where it is equipped. `None` in a bag.
    pub spot: Option<Spot>,
    /// A wand's charges. For a kind that stacks, the low seven bits are how many there are.
    pub quality: u8,
    /// Whether it is a bag or the like.
    pub is_container: bool,
    /// Whether it is in a locked chest or a sealed box.
    pub is_locked_away: bool,
}

impl Save {
    /// Reads the `npc.dat` of Exult's `gamedat` folder. If `game` is not given, the characters tell it.
    ///
    /// # Errors
    /// If it is too large, damaged or of another kind.
    pub fn from_npc_dat(bytes: &[u8], game: Option<Game>) -> Result<Self, FileError> {
        match bytes.len() {
            0 => return Err(FileError::Empty),
            length if length > SIZE_LIMIT => return Err(FileError::TooLarge),
            _ => {}
        }
        let records = Reader(bytes).records().ok_or(FileError::DamagedCharacters)?;
        // The first character after the Avatar is Iolo in The Black Gate.
        let is_serpent_isle = records.get(1).is_some_and(|record| record.name == "Dupre");
        let game = game.unwrap_or(if is_serpent_isle { Game::SerpentIsle } else { Game::BlackGate });
        let members = records.into_iter().enumerate().filter_map(|(number, record)| record.member(number == 0, game));
        Ok(Self { game, characters: members.take(MOST_MEMBERS).collect() })
    }

    /// An `npc.dat` of just these members.
    pub fn export(&self) -> Vec<u8> {
        let counts = [(self.characters.len() as u16).to_le_bytes(), [0, 0]].concat();
        self.characters.iter().fold(counts, |bytes, member| [&bytes[..], &member.record].concat())
    }

    /// The Avatar, and the living who are with the Avatar now.
    pub fn present(&self) -> impl Iterator<Item = &SavedCharacter> {
        self.characters.iter().filter(|member| member.fighter.in_party && !member.is_dead)
    }

    /// The gold coins that they carry. `None` in Serpent Isle, which has several currencies.
    pub fn gold(&self) -> Option<u32> {
        let coins = self.present().flat_map(|member| &member.items).filter(|item| item.shape == GOLD_COIN);
        (self.game == Game::BlackGate).then(|| coins.map(|item| u32::from(item.quality & 0x7f)).sum())
    }
}

struct Record<'a> {
    whole: &'a [u8],
    /// The 78 bytes that come before anything of varying length.
    head: &'a [u8],
    name: String,
    items: Vec<Carried>,
}

impl Record<'_> {
    fn member(self, is_avatar: bool, game: Game) -> Option<SavedCharacter> {
        let head = self.head;
        let flag = |bit: u8| word(head, 16) >> bit & 1 == 1;
        let (in_party, is_used) = (is_avatar || flag(11), word(head, 14) != 0);
        let mut companions =
            CHARACTERS.iter().filter(|entry| entry.game == game && entry.value.role == Role::Companion);
        let belongs = in_party || is_used && companions.any(|entry| entry.name == self.name);
        let statuses = [
            (7, Status::Asleep),
            (8, Status::Charmed),
            (9, Status::Cursed),
            (12, Status::Paralyzed),
            (14, Status::Protection),
        ];
        let status: Set<Status> =
            statuses.into_iter().filter(|(bit, _)| flag(*bit)).map(|(_, status)| status).collect();
        let strength = head[18] & if game == Game::BlackGate { 0x3f } else { 0x1f };
        let fighter = Fighter {
            in_party,
            dexterity: head[19],
            intelligence: head[20] & 0x1f,
            health: Some(head[10].cast_signed().max(-50).into()),
            status: status.with(Status::Might, word(head, 68) >> 12 & 1 == 1),
            ..Fighter::new(strength, (head[21] & 0x7f).min(Fighter::MOST_COMBAT))
        };
        // Exult marks death in two places, and on loading marks anyone whose health is that low.
        let is_marked_dead = flag(15) || head[68] >> 4 & 1 == 1;
        belongs.then(|| SavedCharacter {
            is_dead: !is_avatar && (is_marked_dead || fighter.damage_to_kill() == Some(0)),
            name: self.name,
            shape: Some(word(head, 64)).filter(|&wide| wide != 0).unwrap_or(word(head, 2) & 0x3ff),
            fighter,
            training_points: head[36],
            items: self.items,
            record: self.whole.to_vec(),
        })
    }
}

/// The bytes that are left. Each method gives `None` if they run out or make no sense.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn records(mut self) -> Option<Vec<Record<'a>>> {
        let count = usize::from(self.word()?) + usize::from(self.word()?);
        let records: Vec<Record> = (0..count).map(|_| self.record()).collect::<Option<_>>()?;
        (count > 0 && self.0.is_empty()).then_some(records)
    }

    fn record(&mut self) -> Option<Record<'a>> {
        let start = self.0;
        let head = self.take(78)?;
        let [has_items, has_scripts, has_function_name] = [0, 1, 3].map(|bit| head[4] >> bit & 1 == 1);
        if has_function_name {
            let length = self.byte()?;
            self.take(length.into())?;
        }
        let name = singular(&self.take(39)?[23..]);
        let items = if has_items { self.items()? } else { Vec::new() };
        while has_scripts && self.0.first() == Some(&SPECIAL) {
            if let Some(rest) = self.0.strip_prefix(&[SPECIAL, 2]) {
                self.0 = rest;
                break;
            }
            self.byte()?;
            self.skip_special()?;
        }
        Some(Record { whole: &start[..start.len() - self.0.len()], head, name, items })
    }

    fn items(&mut self) -> Option<Vec<Carried>> {
        // For each bag that is being read, whether its contents are locked away.
        let (mut items, mut spot, mut open_bags) = (Vec::new(), None, Vec::<bool>::new());
        loop {
            match self.byte()? {
                0 | 1 if open_bags.is_empty() => return Some(items),
                0 | 1 => _ = open_bags.pop(),
                2 => spot = Spot::ALL.get(usize::from(self.word()?)).copied(),
                SPECIAL => self.skip_special()?,
                lead => {
                    let (item, has_contents) = self.item(lead)?;
                    let is_locked_away = open_bags.last() == Some(&true);
                    items.push(Carried { spot: spot.take().filter(|_| open_bags.is_empty()), is_locked_away, ..item });
                    open_bags.extend(has_contents.then_some(is_locked_away || LOCKED.contains(&item.shape)));
                }
            }
        }
    }

    /// `lead` is the entry's length, or 253 or 254 before its length. After 254 its shape has 16 bits.
    fn item(&mut self, lead: u8) -> Option<(Carried, bool)> {
        let length = if lead >= 253 { self.byte()? } else { lead };
        let (entry, is_wide) = (self.take(length.into())?, lead == 254);
        let aligned = entry.get(usize::from(is_wide)..).filter(|aligned| aligned.len() >= 6)?;
        let shape = if is_wide { word(entry, 2) } else { word(entry, 2) & 0x3ff };
        // Bags have 12 bytes, and bodies 13.
        let is_container = matches!(aligned.len(), 12 | 13);
        let has_contents = is_container && word(aligned, 4) != 0 && shape != VIRTUE_STONE;
        Some((Carried { shape, spot: None, quality: aligned[5], is_container, is_locked_away: false }, has_contents))
    }

    fn skip_special(&mut self) -> Option<()> {
        let (_kind, length) = (self.byte()?, self.word()?);
        self.take(length.into()).map(drop)
    }

    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn word(&mut self) -> Option<u16> {
        Some(word(self.take(2)?, 0))
    }
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}
