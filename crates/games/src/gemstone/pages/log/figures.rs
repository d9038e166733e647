//! The figures of the page, each with how it is read.

use endroll_formulas::gemstone::log::{Hunt, Log, Party};
use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, Unit};

type Figure = endroll_model::figure::Figure<Counts>;

/// What the figures are read from.
pub(super) struct Counts {
    pub(super) hunt: Hunt,
    /// Whether nothing has been pasted.
    is_blank: bool,
    /// Whether the log tells of no fight at all.
    pub(super) is_empty: bool,
    found: usize,
    pub(super) mismatched: usize,
    unreadable: usize,
}

pub(super) static FIGURES: Figures<Counts> = Figures(&[
    &KILLS,
    &PER_KILL,
    &DEALT,
    &TAKEN,
    &UNCLEAR_DAMAGE,
    &UNCLEAR_KILLS,
    &STOPPED,
    &FUMBLES,
    &TIER_UPS,
    &YOURS,
    &AT_YOU,
    &FOUND,
    &MISMATCHED,
    &UNREADABLE,
]);

static KILLS: Figure =
    Figure::number("kills", "Kills", |it| it.headline(count(it.hunt.totals.kills))).slow().headline();
static PER_KILL: Figure = Figure::new("seconds_per_kill", "Roundtime per kill", Unit::Seconds, |it| {
    it.headline(Answer::or(it.hunt.totals.seconds_per_kill(), "Not in this log"))
})
.less_is_better()
.slow()
.headline();
static DEALT: Figure =
    Figure::number("damage_dealt", "Damage dealt", |it| it.headline(it.hunt.side(Party::You).damage.into()))
        .slow()
        .headline();
static TAKEN: Figure =
    Figure::number("damage_taken", "Damage taken", |it| it.headline(it.hunt.side(Party::AtYou).damage.into()))
        .less_is_better()
        .slow()
        .headline();
static UNCLEAR_DAMAGE: Figure =
    Figure::number("damage_unclear", "Damage, unclear whose", |it| it.hunt.side(Party::Unknown).damage.into()).slow();
static UNCLEAR_KILLS: Figure =
    Figure::number("kills_unclear", "Kills, unclear whose", |it| count(it.hunt.side(Party::Unknown).kills)).slow();
static STOPPED: Figure = Figure::number("attacks_stopped", "Attacks you evaded or stopped", |it| {
    count(it.hunt.side(Party::AtYou).stopped.values().sum())
})
.slow();
static FUMBLES: Figure =
    Figure::number("fumbles", "Your fumbles", |it| count(it.hunt.side(Party::You).fumbles)).less_is_better().slow();
static TIER_UPS: Figure = Figure::number("tier_ups", "Tier-ups", |it| count(it.hunt.tier_ups)).slow();
static YOURS: Figure = Figure::number("rolls_yours", "Your rolls", |it| count(it.hunt.side(Party::You).rolls)).slow();
static AT_YOU: Figure =
    Figure::number("rolls_at_you", "Rolls at you", |it| count(it.hunt.side(Party::AtYou).rolls)).slow();
static FOUND: Figure = Figure::number("rolls_found", "Rolls found", |it| count(it.found)).slow();
static MISMATCHED: Figure =
    Figure::number("rolls_mismatched", "Rolls that do not add up", |it| count(it.mismatched)).slow();
static UNREADABLE: Figure =
    Figure::number("rolls_unreadable", "Rolls that could not be read", |it| count(it.unreadable)).slow();

impl Counts {
    /// A row of zeros would only stand in the way of pasting.
    fn headline(&self, answer: Answer) -> Answer {
        if self.is_blank { Answer::Irrelevant } else { answer }
    }

    pub(super) fn of(log: &Log, is_blank: bool) -> Self {
        Self {
            is_blank,
            hunt: log.hunt(),
            is_empty: log.rolls.is_empty() && log.events.is_empty(),
            found: log.rolls.len(),
            mismatched: log.mismatched(),
            unreadable: log.unreadable.len(),
        }
    }
}

fn count(count: usize) -> Answer {
    Answer::Is(count as f64)
}
