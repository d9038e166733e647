//! Who does what to whom in one sentence.

use super::cast::{Cast, Mention, Who, is_verb};
use super::names::{self, Name};
use super::verbs::{self, Verb};
use crate::Named;
use crate::gemstone::log::Style;
use crate::gemstone::log::text::{Word, bare, exclaims, has_word, is_article, is_capitalized};
use crate::gemstone::unarmed::Tier;

/// A sentence, as far as it tells of a fight. One that names nobody is all defaults.
#[derive(Clone, Debug, Default)]
pub(crate) struct Statement {
    pub(crate) shape: Shape,
    /// Who acts, or whose weapon or spell does.
    pub(crate) doer: Who,
    /// Who is aimed at, or suffers.
    pub(crate) struck: Who,
    /// The creature or player that is struck, or else the one that acts.
    pub(crate) name: Option<Name>,
    /// Whether that name can be no thing's or spell effect's.
    pub(crate) is_name_sure: bool,
    pub(crate) verb: Option<Verb>,
    pub(crate) weapon: Option<Box<str>>,
    pub(crate) style: Option<Style>,
    /// From "You have good positioning against a kobold."
    pub(crate) tier: Option<Tier>,
    /// The game ends every attack with "!", and most spells and idle gestures with a full stop.
    pub(crate) exclaims: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    /// "Nice crunching sound."
    #[default]
    Other,
    /// "You swing a mace at an orc!", "Thorns rise beneath you!"
    Aimed,
    /// "Ayla rushes an orc, raising her sword!" Only a roll after it shows that Ayla is a player, and no kind of blow.
    AimedByStranger,
    /// "You turn your blades and cut again!"
    OwnDeed,
    /// "Slash to your left arm!", "You are knocked down!", "The orc is hit!", "Blood sprays from the orc's leg!"
    Wound,
    /// "The orc shudders!", "Its eye bursts, showering you with gore!": named, but perhaps not as the one who is hurt.
    Aside,
    /// Between `**` marks. Its doer is its owner.
    Flare,
}

impl Statement {
    pub(crate) fn read(words: &[Word], is_flare: bool, cast: &Cast) -> Self {
        let sentence = Sentence { words, mentions: cast.mentions(words) };
        let statement = if is_flare { sentence.flare() } else { sentence.statement() };
        Self { exclaims: exclaims(words), ..statement }
    }

    /// Whether somebody known acts on somebody, or anything is aimed at the player.
    pub(crate) fn is_attack(&self) -> bool {
        self.shape == Shape::Aimed && (self.doer != Who::Unknown || self.struck == Who::You)
    }
}

/// The creature that a sentence names first.
pub(crate) fn creature_in(words: &[Word], cast: &Cast) -> Option<Name> {
    cast.mentions(words).iter().find(|mention| mention.who == Who::Creature)?.name(words)
}

struct Sentence<'a> {
    words: &'a [Word<'a>],
    mentions: Vec<Mention>,
}

impl Sentence<'_> {
    fn statement(&self) -> Statement {
        match self.subject() {
            Some(subject) if subject.who == Who::You => self.yours(subject),
            Some(subject) => self.theirs(subject),
            None => self.impersonal(),
        }
    }

    /// "You swing", "With a roar, you swing", "Your blade darts".
    fn yours(&self, subject: Mention) -> Statement {
        let deed = &self.words[subject.start..];
        let told = |shape, doer, struck| Statement { shape, doer, struck, ..Statement::default() };
        match deed {
            [b"You", b"have", tier, b"positioning", b"against", target @ ..] => {
                let tier = Tier::ALL.iter().copied().find(|known| known.id().as_bytes() == *tier);
                return self.aimed(Who::You, Name::starting(target), Statement { tier, ..Statement::default() });
            }
            [_, b"are", done, ..] if is_participle(done) => return told(Shape::Wound, Who::Unknown, Who::You),
            [_, b"take" | b"suffer", amount, ..] if amount[0].is_ascii_digit() => {
                return told(Shape::Wound, Who::Unknown, Who::You);
            }
            [_, verb, ..] if is_suffering(bare(verb)) => return told(Shape::Wound, Who::Unknown, Who::You),
            [_, verb, ..] if is_perceiving(verb) => return self.impersonal(),
            _ => {}
        }
        let verb = Verb::find(self.words, true);
        let target = self.other(None).and_then(|it| it.name(self.words)).or_else(|| self.placed_target(verb, true));
        let statement = self.with_verb(verb, true);
        if target.is_some() {
            self.aimed(Who::You, target, statement)
        } else if subject.is_possessive {
            if self.is_body(subject) { told(Shape::Wound, Who::Unknown, Who::You) } else { Statement::default() }
        } else if verb.is_some() || exclaims(deed) && has_word(deed, b"your") {
            Statement { shape: Shape::OwnDeed, doer: Who::You, ..statement }
        } else {
            told(Shape::Other, Who::You, Who::Unknown)
        }
    }

    /// "An orc swings", "The orc's aura lashes out", "Ayla gestures".
    fn theirs(&self, subject: Mention) -> Statement {
        let named = self.naming(subject);
        if self.is_passive(subject) {
            return Statement { shape: Shape::Wound, struck: subject.who, ..named };
        }
        let verb = Verb::find(self.words, false).filter(|verb| verb.at >= subject.end);
        let statement = Statement { name: named.name.clone(), ..self.with_verb(verb, false) };
        if let Some(you) = self.you_struck() {
            let shape = if self.is_aimed_at(you) || verb.is_some() { Shape::Aimed } else { self.shape_on(you) };
            return Statement { shape, doer: subject.who, struck: Who::You, ..statement };
        }
        let target =
            self.other(Some(subject)).and_then(|it| it.name(self.words)).or_else(|| self.placed_target(verb, false));
        match target {
            None => Statement { shape: Shape::Aside, struck: subject.who, ..named },
            Some(_) if named.is_name_sure || verbs::has_animal_verb(self.words) => {
                self.aimed(subject.who, target, statement)
            }
            Some(_) => self.aimed(Who::Unknown, target, statement),
        }
    }

    /// The subject is a thing, a spell's effect, or somebody who is not known yet.
    fn impersonal(&self) -> Statement {
        let verb = Verb::find(self.words, false);
        let statement = self.with_verb(verb, false);
        let other = self.other(None);
        if let Some(you) = self.you_struck().filter(|_| !other.is_some_and(|other| self.is_aimed_at(other))) {
            let shape = if verb.is_some() { Shape::Aimed } else { self.shape_on(you) };
            return Statement { shape, struck: Who::You, ..statement };
        }
        let Some(target) = other.and_then(|it| it.name(self.words)).or_else(|| self.placed_target(verb, false)) else {
            return self.unknown_victim();
        };
        let opens_with_name = !is_article(self.words[0]) && verb.is_some_and(|verb| verb.at <= 3);
        let doer = match self.owner() {
            Some(owner) if owner.who == Who::You => Who::You,
            _ if opens_with_name && (verbs::aim(self.words).is_some() || verb.is_some_and(|it| it.is_attempt)) => {
                Who::Player
            }
            _ if is_article(self.words[0]) && verbs::has_animal_verb(self.words) => Who::Creature,
            _ => Who::Unknown,
        };
        let aimed = self.aimed(doer, Some(target), statement);
        match other {
            _ if doer != Who::Unknown => aimed,
            Some(other) if other.is_possessive => Statement { shape: Shape::Wound, ..aimed },
            _ if verbs::opens_with_person(self.words) => Statement { shape: Shape::AimedByStranger, ..aimed },
            Some(other) => Statement { is_name_sure: self.is_aimed_at(other) || other.is_sure(self.words), ..aimed },
            None => aimed,
        }
    }

    /// "A snark is swept by dark waves."
    fn unknown_victim(&self) -> Statement {
        let is_passive = |pair: &[Word]| pair[0] == b"is" && is_participle(pair[1]);
        let end = self.words.windows(2).position(is_passive).filter(|_| matches!(self.words[0], b"A" | b"An"));
        match end.and_then(|end| Name::starting(&self.words[..end])) {
            None => Statement::default(),
            name => Statement { shape: Shape::Wound, struck: Who::Creature, name, ..Statement::default() },
        }
    }

    /// A flare belongs to whoever owns the gear that it names.
    fn flare(&self) -> Statement {
        let own_subject = self.subject().filter(|subject| subject.who == Who::You);
        let owner = self.owner().or(own_subject);
        let doer = owner.map_or(Who::Unknown, |owner| owner.who);
        // In "a spectral wolf leaps forth", the wolf is the flare.
        let acts = |it: Mention| self.opens_clause(it) && !self.is_passive(it);
        let other = self.other(owner).filter(|it| self.is_aimed_at(*it) || it.is_sure(self.words) && !acts(*it));
        let strikes_you = doer != Who::You && !other.is_some_and(|other| self.is_aimed_at(other));
        let (struck, named) = match (self.you_struck().filter(|_| strikes_you), other) {
            (Some(_), _) => (Who::You, Statement::default()),
            (None, Some(other)) => (other.who, self.naming(other)),
            (None, None) => (Who::Unknown, Statement::default()),
        };
        Statement { shape: Shape::Flare, doer, struck, ..named }
    }

    fn aimed(&self, doer: Who, name: Option<Name>, rest: Statement) -> Statement {
        // A character's name is one word with a capital.
        let is_player = |name: &Name| is_capitalized(name.text.as_bytes()) && !name.text.contains(' ');
        let is_linked = self.mentions.iter().any(|mention| mention.who == Who::Creature);
        let struck = if name.as_ref().is_some_and(is_player) && !is_linked { Who::Player } else { Who::Creature };
        Statement { shape: Shape::Aimed, doer, struck, name, is_name_sure: true, ..rest }
    }

    fn naming(&self, mention: Mention) -> Statement {
        Statement { name: mention.name(self.words), is_name_sure: mention.is_sure(self.words), ..Statement::default() }
    }

    fn with_verb(&self, verb: Option<Verb>, is_yours: bool) -> Statement {
        let weapon = verb.and_then(|verb| verb.weapon(self.words));
        Statement { verb, weapon, style: verbs::style(self.words, verb, is_yours), ..Statement::default() }
    }

    /// The subject opens the sentence, or follows a lead-in such as "With a roar,".
    fn subject(&self) -> Option<Mention> {
        let is_object_you = |it: &Mention| it.who == Who::You && !it.is_possessive && !self.opens_clause(*it);
        let candidates = self.mentions.iter().take_while(|it| !is_object_you(it));
        candidates.copied().find(|it| it.start == 0 || self.opens_clause(*it) && !it.is_possessive)
    }

    /// "The orc is struck"
    fn is_passive(&self, subject: Mention) -> bool {
        matches!(self.words[subject.end..], [b"is", done, ..] if is_participle(done))
    }

    fn opens_clause(&self, mention: Mention) -> bool {
        matches!(self.before(mention), b"" | b"as" | b"As" | [.., b','])
    }

    /// The first who is named as having a thing, other than as a target.
    fn owner(&self) -> Option<Mention> {
        let is_target = |it: Mention| self.is_aimed_at(it) && !matches!(self.before(it), b"on" | b"over" | b"about");
        let owns = |it: &Mention| it.is_possessive && (it.start == 0 || !is_target(*it) && !self.is_body(*it));
        self.mentions.iter().copied().find(owns)
    }

    /// The creature or player that is aimed at, or else the first that is named. Nobody strikes themselves.
    fn other(&self, doer: Option<Mention>) -> Option<Mention> {
        let noun = |it: Mention| names::stem(self.words[it.end - 1]);
        let is_doer = |it: Mention| doer.is_some_and(|doer| it.start == doer.start || self.refers_back(it, noun(doer)));
        let mut others = self.mentions.iter().copied().filter(|it| it.who != Who::You && !is_doer(*it));
        others.clone().find(|it| self.is_aimed_at(*it)).or_else(|| others.next())
    }

    /// In "an orc … the orc" there is one orc, and in "an orc … an orc" there are two.
    fn refers_back(&self, mention: Mention, noun: Word) -> bool {
        names::stem(self.words[mention.end - 1]) == noun && !matches!(self.words[mention.start], b"a" | b"an")
    }

    /// A target that is known only by its place: "at a snark", "attempts to jab a snark".
    ///
    /// Criticals have that shape too ("severed at the knee"), so more is believed of a sentence that is surely a deed.
    fn placed_target(&self, verb: Option<Verb>, is_yours: bool) -> Option<Name> {
        let is_deed = verb.is_some() || is_yours && exclaims(self.words);
        (1..self.words.len()).find_map(|at| {
            let (is_aimed, may_be_aimed) = match &self.words[..at] {
                [lead @ .., _] if verbs::is_attempt(lead) => (true, true),
                [.., b"at" | b"toward" | b"towards" | b"against" | b"upon"] => (is_deed, true),
                [.., b"beneath" | b"underneath" | b"engulfs"] => (false, true),
                // "to batter a snark", "Fixing a snark with your stare"
                [.., b"to", _] => (false, is_yours),
                [lead_in] => (false, is_yours && lead_in.ends_with(b"ing")),
                _ => (false, false),
            };
            let is_name = match self.words[at] {
                b"a" | b"an" => may_be_aimed,
                word => is_aimed && (word == b"the" || is_capitalized(word)),
            };
            let is_somebody = |name: &Name| {
                let noun = names::noun(&name.text);
                !is_body_part(noun.as_bytes()) && !matches!(noun, "ground" | "floor" | "air" | "moment")
            };
            is_name.then(|| Name::starting(&self.words[at..]))?.filter(is_somebody)
        })
    }

    /// Where the player, or a part of their body, is named as an object.
    fn you_struck(&self) -> Option<Mention> {
        self.mentions.iter().copied().find(|it| {
            let is_object = !self.opens_clause(*it)
                && !matches!(
                    self.before(*it),
                    b"from" | b"of" | b"with" | b"for" | b"than" | b"between" | b"but" | b"and"
                );
            // "The shield around you flares" is about the shield.
            let is_in_subject = self.words[it.start] == b"you" && self.words.get(it.end).is_some_and(|it| is_verb(it));
            it.who == Who::You && is_object && if it.is_possessive { self.is_body(*it) } else { !is_in_subject }
        })
    }

    fn shape_on(&self, you: Mention) -> Shape {
        match you {
            _ if you.is_possessive && !matches!(self.before(you), b"at" | b"toward" | b"towards") => Shape::Wound,
            _ if self.is_aimed_at(you) || you.end == self.words.len() || verbs::is_attempt(self.lead(you)) => {
                Shape::Aimed
            }
            _ => Shape::Aside,
        }
    }

    fn is_aimed_at(&self, mention: Mention) -> bool {
        let before = self.before(mention);
        matches!(before, b"at" | b"toward" | b"towards" | b"against" | b"upon" | b"into" | b"onto" | b"on" | b"to")
            || matches!(before, b"beneath" | b"underneath" | b"under" | b"over" | b"about" | b"near" | b"behind")
    }

    /// "your upper left arm", "the orc's wounds"
    fn is_body(&self, owner: Mention) -> bool {
        let owned = self.words[owner.end..].iter().take(3).take_while(|word| !names::ends_name(word));
        owned.map(|word| bare(word)).any(is_body_part)
    }

    fn before(&self, mention: Mention) -> Word<'_> {
        mention.start.checked_sub(1).map_or(b"", |before| self.words[before])
    }

    /// The words before the verb that comes before a mention.
    fn lead(&self, mention: Mention) -> &[Word<'_>] {
        &self.words[..mention.start.saturating_sub(1)]
    }
}

fn is_participle(word: Word) -> bool {
    let word = bare(word);
    word.ends_with(b"ed")
        || matches!(word, b"hit" | b"struck" | b"stricken" | b"thrown" | b"caught" | b"stung" | b"burnt")
        || matches!(word, b"swept" | b"torn" | b"flung" | b"bitten" | b"frozen" | b"driven" | b"cut" | b"shaken")
}

fn is_suffering(verb: Word) -> bool {
    matches!(
        verb,
        b"fall" | b"stagger" | b"reel" | b"scream" | b"writhe" | b"convulse" | b"choke" | b"bleed" | b"wince"
    )
}

/// Verbs after "You" that tell of no deed.
fn is_perceiving(verb: Word) -> bool {
    matches!(verb, b"hear" | b"see" | b"also" | b"feel" | b"watch" | b"notice" | b"sense" | b"spot" | b"discover")
        || matches!(verb, b"are" | b"have" | b"could" | b"lose" | b"drop" | b"fail")
}

/// Feet are left out, since things only fall at them.
fn is_body_part(word: Word) -> bool {
    let part = word.strip_suffix(b"s").unwrap_or(word);
    matches!(part, b"head" | b"skull" | b"face" | b"eye" | b"neck" | b"throat" | b"chest" | b"rib" | b"back" | b"spine")
        || matches!(part, b"abdomen" | b"stomach" | b"groin" | b"side" | b"shoulder" | b"arm" | b"forearm" | b"elbow")
        || matches!(part, b"wrist" | b"hand" | b"hip" | b"leg" | b"thigh" | b"knee" | b"calf" | b"shin" | b"ankle")
        || matches!(part, b"foot" | b"body" | b"half" | b"skin" | b"flesh" | b"wound" | b"vein" | b"lung" | b"heart")
}
