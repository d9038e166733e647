//! The figures of the page, each with how it is read.

use endroll_formulas::gemstone::log::{Hunt, Log, Party};
use endroll_model::figure::{Answer, FigureSpec, Unit};
use endroll_model::specs;

type Figure = endroll_model::figure::Figure<Counts>;

/// What the figures are read from.
pub(super) struct Counts {
    pub(super) hunt: Hunt,
    found: usize,
    pub(super) mismatched: usize,
    unreadable: usize,
}

pub(super) static ALL: &[&Figure] = &[
    &KILLS,
    &PER_KILL,
    &DEALT,
    &TAKEN,
    &STOPPED,
    &FUMBLES,
    &TIER_UPS,
    &YOURS,
    &AT_YOU,
    &FOUND,
    &MISMATCHED,
    &UNREADABLE,
];
pub(super) static SPECS: &[&FigureSpec] =
    specs![KILLS, PER_KILL, DEALT, TAKEN, STOPPED, FUMBLES, TIER_UPS, YOURS, AT_YOU, FOUND, MISMATCHED, UNREADABLE];

static KILLS: Figure = Figure::number("kills", "Kills", |it| count(it.hunt.totals.kills)).slow().headline();
static PER_KILL: Figure = Figure::new("seconds_per_kill", "Roundtime a kill", Unit::Seconds, |it| {
    it.hunt.totals.seconds_per_kill().map_or_else(|| Answer::Missing("Not shown".to_owned()), Answer::Is)
})
.less_is_better()
.slow()
.headline();
static DEALT: Figure =
    Figure::number("damage_dealt", "Damage dealt", |it| it.hunt.side(Party::You).damage.into()).slow().headline();
static TAKEN: Figure = Figure::number("damage_taken", "Damage taken", |it| it.hunt.side(Party::AtYou).damage.into())
    .less_is_better()
    .slow()
    .headline();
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
static MISMATCHED: Figure = Figure::number("rolls_mismatched", "Do not add up", |it| count(it.mismatched)).slow();
static UNREADABLE: Figure = Figure::number("rolls_unreadable", "Could not be read", |it| count(it.unreadable)).slow();

impl Counts {
    pub(super) fn of(log: &Log) -> Self {
        Self {
            hunt: log.hunt(),
            found: log.rolls.len(),
            mismatched: log.mismatched(),
            unreadable: log.unreadable.len(),
        }
    }
}

fn count(count: usize) -> Answer {
    Answer::Is(count as f64)
}
