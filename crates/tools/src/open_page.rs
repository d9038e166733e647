//! The page on show, and whose character it holds. Every edit passes through here on its way to the roster.

use std::collections::BTreeSet;

use endroll_model::field::{Change, Changes, FieldSpec, Totals};
use endroll_model::link::{Link, Route};
use endroll_model::page::{NAME, Page};

use crate::editor::{Editor, History};
use crate::roster::{Id, Keys, Roster, changes_between, keys_of};

/// Only `Mine` is in the roster. On any other, the first edit of a character's field adds a new character.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    /// An edit changes this character of the roster.
    Mine(Id),
    /// An example, by its name.
    Example(&'static str),
    Blank,
    /// Somebody's link, or an earlier one of the player's.
    Link,
}

pub struct OpenPage {
    editor: Editor,
    whose: Whose,
    /// The box being typed in, and the time of its step in the character's history: typing "250" is one step, not three.
    typing_step: Option<(&'static FieldSpec, u64)>,
    /// The states that the character has been in on this page, since it was last changed from anywhere else.
    own_states: BTreeSet<Keys>,
}

impl OpenPage {
    /// `mark` is the character that this tab showed at this place in its history, as after a reload or Back.
    /// `None` if the route is no page.
    pub fn open(route: &Route, mark: Option<Id>, roster: &mut Roster) -> Option<Self> {
        let (editor, id) = match route {
            Route::Bare(page) => {
                let id = roster.current(page.game.id);
                let own = id.and_then(|id| roster.link(id, page));
                (Editor::new(own.unwrap_or_else(|| Link::opening(page)), Vec::new()), id)
            }
            Route::Link(link, left_out) => {
                let marked = mark.filter(|id| roster.get(*id).is_some_and(|it| it.game == link.page.game.id));
                (Editor::new(link.clone(), left_out.clone()), marked)
            }
            _ => return None,
        };
        let link = editor.link();
        let whose = id.filter(|_| is_remembered(link)).map_or_else(|| unowned(link), Whose::Mine);
        let mut page = Self { editor, whose, typing_step: None, own_states: BTreeSet::new() };
        page.follow(roster);
        page.note(roster);
        Some(page)
    }

    /// Goes to another address of the same page.
    ///
    /// Back and Forward undo and redo the edits that were made here. They never undo one from another page or tab.
    pub fn reopen(&mut self, route: &Route, mark: Option<Id>, roster: &mut Roster) {
        if let (Route::Link(link, _), Some(id)) = (route, mark.filter(|id| self.whose == Whose::Mine(*id))) {
            let wanted = Some(keys_of(link)).filter(|keys| self.own_states.contains(keys));
            wanted.inspect(|wanted| _ = roster.edit(id, &changes_between(&keys_of(self.link()), wanted), None));
        }
        if let Some(mut page) = Self::open(route, mark, roster) {
            if page.whose == self.whose {
                page.own_states = std::mem::take(&mut self.own_states);
            }
            *self = page;
        }
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn link(&self) -> &Link {
        self.editor.link()
    }

    pub fn whose(&self) -> Whose {
        self.whose
    }

    /// The character of the roster that is on show, if one is.
    pub fn id(&self) -> Option<Id> {
        if let Whose::Mine(id) = self.whose { Some(id) } else { None }
    }

    /// Changes the page. What that changes of the character reaches the one on show, or else becomes a new one.
    pub fn edit(&mut self, roster: &mut Roster, change: impl FnOnce(&mut Editor) -> History) -> History {
        let (before, was_typing_in) = (self.link().clone(), self.editor.typing_in());
        let history = change(&mut self.editor);
        let typing_in = self.editor.typing_in();
        self.typing_step = self.typing_step.filter(|(field, _)| [was_typing_in, typing_in] == [Some(*field); 2]);
        if before == *self.link() || !is_remembered(&before) {
            return history;
        }
        let changes = changes_between(&keys_of(&before), &keys_of(self.link()));
        self.id().inspect(|id| roster.refresh(*id));
        match self.id().filter(|id| roster.get(*id).is_some()) {
            _ if changes.is_empty() => {}
            Some(id) => {
                let time = roster.edit(id, &changes, self.typing_step.map(|(_, time)| time));
                self.own_states.extend([keys_of(&before), keys_of(self.link())]);
                self.typing_step = typing_in.map(|field| (field, time));
            }
            None => self.keep(roster),
        }
        self.follow(roster);
        self.note(roster);
        history
    }

    /// See [`Editor::finish_typing`].
    pub fn finish_typing(&mut self, field: &FieldSpec) {
        self.editor.finish_typing(field);
    }

    /// See [`Editor::abandon`].
    pub fn abandon(&mut self, field: &FieldSpec) -> bool {
        self.editor.abandon(field)
    }

    /// Takes numbers that were read from the game. They join the player's own character, and replace an example's.
    /// A link keeps its gear, but its name and its typed totals were somebody else's, and would hide the new numbers.
    ///
    /// Numbers that come with another name than the character's belong to someone else, and start a new character.
    pub fn describe(&mut self, roster: &mut Roster, changes: &[Change]) {
        let name = changes.iter().find(|(field, _)| **field == NAME.spec).and_then(|(_, name)| name.as_ref());
        let own_name = self.id().and(self.link().given_name(0));
        let keeps_own_name = name.zip(own_name.as_ref()).is_some_and(|(name, own)| own.contains(&name.link_text()));
        if name.is_some() && own_name.is_some() && !keeps_own_name {
            self.whose = Whose::Blank;
        }
        let changes: Changes =
            changes.iter().filter(|(field, _)| !keeps_own_name || **field != NAME.spec).cloned().collect();
        let mut start = character_changes(self.link(), &Link::blank(self.link().page));
        start.retain(|(field, _)| match self.whose {
            Whose::Mine(_) => false,
            Whose::Example(_) | Whose::Blank => true,
            Whose::Link => field.is_total() || **field == NAME.spec,
        });
        self.edit(roster, |editor| {
            editor.update(|link| link.apply(0, &start, Totals::Keep));
            editor.apply(&changes, Totals::Keep);
            History::Push
        });
    }

    /// Adds the character on show to the roster. If the roster is full, the store says so.
    pub fn keep(&mut self, roster: &mut Roster) {
        self.whose = roster.add(self.link()).map_or(Whose::Link, Whose::Mine);
    }

    /// Asks the same question of another character.
    pub fn switch_to(&mut self, id: Id, roster: &mut Roster) {
        roster.refresh(id);
        (self.editor, self.whose) = (Editor::new(self.link().clone(), Vec::new()), Whose::Mine(id));
        self.own_states.clear();
        self.follow(roster);
        self.note(roster);
    }

    /// Shows the character as the roster now has it, as after a change in another tab.
    ///
    /// A link that holds one of the roster's characters exactly is that character. An example or a blank form never is.
    pub fn follow(&mut self, roster: &Roster) {
        if self.whose == Whose::Link && is_remembered(self.link()) {
            self.whose = roster.find(self.link()).map_or(Whose::Link, Whose::Mine);
        }
        let Some(id) = self.id() else { return };
        let Some(character) = roster.get(id) else { return self.whose = Whose::Link };
        let changes = character_changes(self.link(), &character.link(self.link().page));
        if !changes.is_empty() {
            self.own_states.clear();
            self.editor.update(|link| link.apply(0, &changes, Totals::Keep));
        }
    }

    /// Where the menu leads for a page of this game. A character that is in no roster has to travel in the address,
    /// but an example is made for its own page, and goes only to the sheet.
    pub fn address_of(&self, page: &'static Page) -> String {
        let travels = match self.whose {
            Whose::Mine(_) => false,
            Whose::Example(_) => page.is_sheet(),
            Whose::Blank | Whose::Link => self.link().page.is_calculation(),
        };
        match self.whose {
            _ if !travels => format!("#/{}", page.route),
            Whose::Blank => Link::blank(page).to_string(),
            _ => self.link().on(page).to_string(),
        }
    }

    fn note(&self, roster: &mut Roster) {
        self.id().inspect(|id| roster.show(*id, self.link()));
    }
}

fn is_remembered(link: &Link) -> bool {
    link.page.character().is_some() && !link.embed
}

/// The changes that give a link the character of another.
fn character_changes(link: &Link, wanted: &Link) -> Changes {
    let (has, wants) = (link.build(0), wanted.build(0));
    let differing = link.page.character_fields().filter(|field| has.typed(field) != wants.typed(field));
    differing.map(|field| (field, wants.typed(field).cloned())).collect()
}

fn unowned(link: &Link) -> Whose {
    let (page, first) = (link.page, link.build(0));
    match page.examples.iter().find(|example| Link::example(page, example).build(0) == first) {
        Some(example) => Whose::Example(example.name),
        None if link.character() == Link::blank(page).character() => Whose::Blank,
        // A reader's page has no example to open on.
        None if !page.is_calculation() && link.character().all_typed().next().is_none() => Whose::Blank,
        None => Whose::Link,
    }
}
