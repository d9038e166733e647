//! The Black Gate's trainers. Serpent Isle's lessons are unknown.
//!
//! Source: the game's script, functions 0x914 to 0x922, as decompiled by the U7Revisited project. Names, towns and a
//! few prices are from StrategyWiki.
//!
//! ```
//! use endroll_formulas::ultima::{tables, training};
//!
//! let spark = tables::character("Spark")?.value.fighter;
//! assert_eq!(training::trainer("Markus")?.train(spark).combat, 16);
//! # Ok::<(), endroll_formulas::NotFound>(())
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::NotFound;
use crate::ultima::{Fighter, Party};
use Lesson::{Combat, Dexterity, Intelligence, Magic, Strength};

/// A trainer turns away a pupil who has this much of everything that they teach.
const MASTERY: u8 = 30;

named! {
    /// One step of a course. It costs one training point.
    #[non_exhaustive]
    pub enum Lesson {
        /// +1 Strength and health.
        Strength = "strength", "Strength";
        /// +1 Dexterity, and Combat rises in step.
        Dexterity = "dexterity", "Dexterity";
        /// Closes half of the gap up to Dexterity, and gives at least 1.
        Combat = "combat", "Combat";
        Intelligence = "intelligence", "Intelligence";
        /// It changes nothing that a [`Fighter`] has.
        Magic = "magic", "Magic";
    }
}

impl Lesson {
    fn teach(self, mut pupil: Fighter) -> Fighter {
        let (combat, dexterity) = (u16::from(pupil.combat), u16::from(pupil.dexterity));
        let capped = |raised: u16| raised.min(Fighter::MOST_COMBAT.into()).max(combat) as u8;
        match self {
            Strength => {
                pupil.strength = pupil.strength.saturating_add(1);
                pupil.health = pupil.health.map(|health| health.saturating_add(1));
            }
            Dexterity => {
                pupil.combat = capped(combat + combat.div_ceil(dexterity.max(1)));
                pupil.dexterity = pupil.dexterity.saturating_add(1);
            }
            Combat => {
                let halfway = (combat + dexterity).div_ceil(2);
                pupil.combat = capped(if halfway < dexterity { halfway } else { combat + 1 });
            }
            Intelligence => pupil.intelligence = pupil.intelligence.saturating_add(1),
            Magic => {}
        }
        pupil
    }

    /// The stat that it raises, if that counts in a fight.
    fn fighting_stat(self, pupil: &Fighter) -> Option<u8> {
        match self {
            Strength => Some(pupil.strength),
            Dexterity => Some(pupil.dexterity),
            Combat => Some(pupil.combat),
            Intelligence | Magic => None,
        }
    }
}

named! {
    /// A town with a trainer.
    #[non_exhaustive]
    pub enum Town {
        Britain = "britain", "Britain";
        BuccaneersDen = "buccaneers-den", "Buccaneer's Den";
        Cove = "cove", "Cove";
        Jhelom = "jhelom", "Jhelom";
        Minoc = "minoc", "Minoc";
        Moonglow = "moonglow", "Moonglow";
        SerpentsHold = "serpents-hold", "Serpent's Hold";
        Terfin = "terfin", "Terfin";
        Trinsic = "trinsic", "Trinsic";
        Vesper = "vesper", "Vesper";
        Yew = "yew", "Yew";
    }
}

/// A trainer's course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Trainer {
    /// Who teaches it.
    pub name: &'static str,
    /// Where.
    pub town: Town,
    /// Its price. The party must have more than this.
    pub gold: u32,
    /// Its lessons, in order.
    pub lessons: &'static [Lesson],
}

const fn course(name: &'static str, town: Town, gold: u32, lessons: &'static [Lesson]) -> Trainer {
    Trainer { name, town, gold, lessons }
}

/// Every course. Inforlem has two.
pub static TRAINERS: &[Trainer] = &[
    course("Bradman", Town::Yew, 30, &[Dexterity, Dexterity]),
    course("Chad", Town::Moonglow, 45, &[Combat, Dexterity, Dexterity]),
    course("Denby", Town::Britain, 75, &[Dexterity, Intelligence, Magic]),
    course("De Snel", Town::Jhelom, 40, &[Combat, Combat]),
    course("Inforlem", Town::Terfin, 50, &[Strength, Dexterity, Combat]),
    course("Inforlem", Town::Terfin, 50, &[Intelligence, Intelligence, Magic]),
    course("Jakher", Town::Minoc, 20, &[Intelligence, Strength]),
    course("Jillian", Town::Moonglow, 35, &[Magic, Intelligence]),
    course("Karenna", Town::Minoc, 20, &[Dexterity, Dexterity, Combat]),
    course("Lucky", Town::BuccaneersDen, 35, &[Intelligence]),
    course("Markus", Town::Trinsic, 20, &[Combat]),
    course("Menion", Town::SerpentsHold, 45, &[Strength, Strength, Combat]),
    course("Penni", Town::Yew, 35, &[Strength, Combat]),
    course("Perrin", Town::Yew, 45, &[Intelligence, Intelligence, Magic]),
    course("Rayburt", Town::Cove, 60, &[Dexterity, Intelligence, Combat]),
    course(SENTRI, Town::Britain, 30, &[Dexterity]),
    course("Zaksam", Town::Vesper, 40, &[Strength, Combat, Combat]),
    course("Zella", Town::Britain, 45, &[Dexterity, Combat]),
];

const SENTRI: &str = "Sentri";

/// The first course of the trainer with this name, in any case.
///
/// # Errors
/// If there is none.
pub fn trainer(name: &str) -> Result<&'static Trainer, NotFound> {
    TRAINERS
        .iter()
        .find(|trainer| trainer.name.eq_ignore_ascii_case(name))
        .ok_or_else(|| NotFound::new("trainer", name))
}

/// The courses that are open to the member of `party` at this place, outside the towns to `avoid`.
///
/// Sentri teaches a party that he is in for nothing and anywhere, but not himself.
pub fn courses(party: &Party, pupil: usize, avoid: &[Town]) -> Vec<Trainer> {
    let sentri = party.members.iter().position(|member| member.name.eq_ignore_ascii_case(SENTRI));
    let offered = |&trainer: &Trainer| match sentri.filter(|_| trainer.name == SENTRI) {
        Some(place) => (place != pupil).then_some(Trainer { gold: 0, ..trainer }),
        None => (!avoid.contains(&trainer.town)).then_some(trainer),
    };
    TRAINERS.iter().filter_map(offered).collect()
}

/// Whether a purse pays for courses that cost this much in all. A trainer wants more gold than the price.
pub fn can_pay(purse: u32, price: u32) -> bool {
    price == 0 || price < purse
}

impl Trainer {
    /// The pupil after the course.
    pub fn train(&self, pupil: Fighter) -> Fighter {
        self.lessons.iter().fold(pupil, |pupil, lesson| lesson.teach(pupil))
    }

    /// Whether it teaches a fighting stat that is still below 30. Such a pupil is never turned away.
    pub fn suits(&self, pupil: &Fighter) -> bool {
        self.lessons.iter().filter_map(|lesson| lesson.fighting_stat(pupil)).any(|stat| stat < MASTERY)
    }
}

/// Courses to take, and what comes of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Plan {
    /// In order, which matters.
    pub visits: Vec<Trainer>,
    /// The pupil afterwards.
    pub trained: Fighter,
    /// The training points spent.
    pub points: u8,
    /// The gold spent.
    pub gold: u32,
}

impl Plan {
    /// Takes no course.
    pub(crate) fn none(pupil: Fighter) -> Self {
        Self { visits: Vec::new(), trained: pupil, points: 0, gold: 0 }
    }

    fn stats(&self) -> [u8; 3] {
        [self.trained.strength, self.trained.dexterity, self.trained.combat]
    }

    /// Whether it gives as much Strength, Dexterity and Combat as `other`, whatever it costs.
    pub(crate) fn is_as_strong(&self, other: &Self) -> bool {
        self.stats().into_iter().zip(other.stats()).all(|(ours, theirs)| ours >= theirs)
    }
}

/// Every plan that no other matches in Strength, Dexterity and Combat for as little gold, the cheapest first.
///
/// It is empty if the pupil can take no course that helps in a fight.
pub fn plans(pupil: Fighter, courses: &[Trainer], points: u8, purse: u32) -> Vec<Plan> {
    // In order of points spent, so each plan is at its cheapest by the time that it is extended.
    let mut open = BTreeMap::from([((0, [0; 3]), Plan::none(pupil))]);
    let mut all: Vec<Plan> = Vec::new();
    while let Some((_, plan)) = open.pop_first() {
        let is_affordable = |course: &Trainer| {
            course.lessons.len() <= usize::from(points - plan.points) && can_pay(purse, plan.gold + course.gold)
        };
        for course in courses.iter().filter(|course| is_affordable(course) && course.suits(&plan.trained)) {
            let mut next = Plan {
                visits: Vec::new(),
                trained: course.train(plan.trained),
                points: plan.points + course.lessons.len() as u8,
                gold: plan.gold + course.gold,
            };
            let key = (next.points, next.stats());
            if open.get(&key).is_none_or(|known| next.gold < known.gold) {
                next.visits = [&plan.visits[..], &[*course]].concat();
                open.insert(key, next);
            }
        }
        all.extend((!plan.visits.is_empty()).then_some(plan));
    }
    all.sort_by_key(|plan| (plan.gold, Reverse(plan.stats())));
    let mut kept: Vec<Plan> = Vec::new();
    for plan in all {
        if !kept.iter().rev().any(|cheaper| cheaper.is_as_strong(&plan)) {
            kept.push(plan);
        }
    }
    kept
}
