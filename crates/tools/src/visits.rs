//! Each page as the player left it. The menus lead back to those numbers, and the player's own character is kept
//! the same way between visits.

use std::collections::HashSet;

use endroll_model::field::{Changes, FieldSpec, Role};
use endroll_model::link::{Link, Study};
use endroll_model::page::{Game, Page};
use serde::{Deserialize, Serialize};

/// Raise it only with a migration from the version before.
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visits {
    /// One for each page at most, the latest last.
    links: Vec<Link>,
    /// Stored links that only a newer Endroll can open. They are written back as they were.
    unread: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    links: Vec<String>,
}

impl Visits {
    pub fn remember(&mut self, link: Link) {
        self.links.retain(|visit| visit.page != link.page);
        self.links.push(link);
    }

    /// The page of this game that was left last.
    pub fn latest_in(&self, game: &Game) -> Option<&Link> {
        self.links.iter().rfind(|visit| visit.page.game == game)
    }

    /// A page as it was left, with what has changed since on the pages that share its fields. `None` if there is
    /// nothing to bring to it.
    pub fn link_to(&self, page: &'static Page) -> Option<Link> {
        self.link_from(page, || None)
    }

    /// As [`link_to`](Self::link_to). A page that was not visited, or was left at an example, starts from `start`, or
    /// else blank.
    pub fn link_from(&self, page: &'static Page, start: impl Fn() -> Option<Link>) -> Option<Link> {
        let left = self.links.iter().position(|visit| visit.page == page);
        let since = &self.links[left.map_or(0, |place| place + 1)..];
        let mut link = left.map(|place| self.links[place].clone());
        for visit in since.iter().filter(|visit| visit.page.game == page.game) {
            #[expect(clippy::mutable_key_type, reason = "a field hashes by its address")]
            let theirs: HashSet<&FieldSpec> = visit.page.all_fields().collect();
            let (shared, own): (Vec<_>, Vec<_>) = page.all_fields().partition(|field| theirs.contains(field));
            if carries_over(visit, page, shared.len()) {
                link = link.filter(|link| !link.is_example()).or_else(&start);
                let is_new = link.is_none();
                let link = link.get_or_insert_with(|| Link::blank(page));
                link.edit(0, &(page.adopts)(&visit.inputs(), &link.build(0)));
                carry(visit, link, &shared, &own, is_new);
            }
        }
        link
    }

    /// Whether a link holds the character that is kept here, whatever its target.
    pub fn holds_character_of(&self, link: &Link) -> bool {
        let Some(kept) = self.link_to(link.page) else { return false };
        let (kept, given) = (kept.build(0), link.build(0));
        let mut of_character = link.page.all_fields().filter(|field| field.is_of_character());
        of_character.all(|field| kept.typed(field) == given.typed(field))
    }

    /// As the browser remembers it.
    pub fn to_text(&self) -> String {
        let links = self.unread.iter().cloned().chain(self.links.iter().map(Link::to_string)).collect();
        let stored = Stored { version: VERSION, links };
        serde_json::to_string(&stored).unwrap_or_default()
    }

    /// `None` if the text is damaged, or of another version.
    pub fn from_text(text: &str, games: &'static [&'static Game]) -> Option<Self> {
        let stored = serde_json::from_str(text).ok().filter(|stored: &Stored| stored.version == VERSION)?;
        let mut visits = Self::default();
        for address in stored.links {
            match Link::parse(&address, games) {
                Some(link) => visits.links.push(link),
                None => visits.unread.push(address),
            }
        }
        Some(visits)
    }
}

/// The player's character, or else a blank one, with the keys of `measured` laid over it.
pub fn taught(character: Option<Link>, measured: &Link) -> Link {
    let (page, numbers) = (measured.page, measured.build(0));
    let mut link = character.unwrap_or_else(|| Link::blank(page));
    let changes: Changes =
        page.all_fields().filter_map(|field| Some(field.to(numbers.typed(field)?.clone()))).collect();
    link.edit(0, &page.with_side_effects(&link.build(0), &changes));
    link
}

/// An example is made for its own page, so it goes only to pages that share all of its fields.
fn carries_over(from: &Link, to: &Page, shared: usize) -> bool {
    // A field that stands in for one of the tools' keys is a question, and no part of a build.
    let of_build = |page: &Page| page.all_fields().filter(|field| !Study::KEYS.contains(&field.key)).count();
    let shares_all = shared >= of_build(from.page) && shared >= of_build(to);
    // Every page shares one field, the build's name.
    shares_all || shared > 1 && from.page.has_character() && !from.is_example()
}

/// What a page's blank form sets stays unless the other page says otherwise: all of it on a page that is new to the
/// player, and its filters always.
fn carry(from: &Link, to: &mut Link, shared: &[&'static FieldSpec], own: &[&'static FieldSpec], is_new: bool) {
    let (theirs, ours) = (from.inputs(), to.inputs());
    let has_changed = |field: &&'static FieldSpec| theirs.typed(field) != ours.typed(field);
    let blank = (to.page.blank)();
    let stays = |field: &FieldSpec| is_new || field.role == Role::View && blank.iter().any(|(set, _)| *set == field);
    let changed =
        shared.iter().copied().filter(has_changed).filter(|field| theirs.typed(field).is_some() || !stays(field));
    let mut changes: Changes = changed.map(|field| (field, theirs.typed(field).cloned())).collect();
    // A new pick also clears what only this page had typed over the old one.
    let stale = own.iter().copied().filter(|field| changes.iter().any(|(pick, _)| field.is_cleared_by(pick)));
    changes.extend(stale.map(FieldSpec::cleared).collect::<Changes>());
    let build = |field: &FieldSpec| if field.is_target && to.shares_target() { 0 } else { to.shown() };
    let (for_first, for_shown): (Changes, Changes) = changes.into_iter().partition(|(field, _)| build(field) == 0);
    to.edit(0, &for_first);
    to.edit(to.shown(), &for_shown);
}
