//! The best AP, for the points that are free and for all of them, in words.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Slot, Stat, Stats};
use endroll_model::field::{Changes, Inputs};
use endroll_model::figure::Answer;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Action, Block, Cell, Notice, Place, Report, Section, Table};

use super::goal::{Goal, LEAST_GAIN, gain_cell, middle};
use super::splits::{Search, least_stats, rebuilt, with_base};
use super::{BEST_DEX, BEST_INT, BEST_LUK, BEST_STR};
use crate::maple::character::{has_base_stats, total};
use crate::maple::gear::{AP_TOTAL, Loadout, ap};

const UNSPENT: Stats = Stats([4; 4]);
const NOTE: &str = "Every split is counted that keeps your gear on and what your first job asked for. Moving points \
    that are already spent takes an AP Reset for each.";

pub(super) struct Ability {
    inputs: Inputs,
    goal: Goal,
    base: Stats,
    points: i32,
    /// `None` while no stat is given, or the totals hold gear that has not been named.
    now: Option<Answer>,
    /// Of the points that are free, for a player who has given base stats.
    free: Option<Search>,
    all: Search,
}

fn has_stats(inputs: &Inputs) -> bool {
    has_base_stats(inputs) || Stat::ALL.iter().any(|&stat| inputs.typed(total(stat)).is_some())
}

/// The inputs, with the stats that the gear needs if none are given.
pub(super) fn dressed(inputs: &Inputs) -> Inputs {
    if has_stats(inputs) {
        return inputs.clone();
    }
    rebuilt(inputs, least_stats(&Loadout::of(inputs), UNSPENT, inputs.get(&AP_TOTAL).into()).0)
}

impl Ability {
    pub(super) fn new(inputs: &Inputs) -> Self {
        let (goal, base, points) = (Goal::of(inputs), Loadout::of(inputs).base, inputs.get(&AP_TOTAL).into());
        let is_total_alone = |&stat: &Stat| inputs.typed(total(stat)).is_some() && inputs.typed(ap(stat)).is_none();
        let hides_gear = base.sum() > points && Stat::ALL.iter().any(is_total_alone);
        let is_known = has_stats(inputs) && !hides_gear;
        Self {
            now: is_known.then(|| goal.answer(inputs)),
            free: (has_base_stats(inputs) && base.sum() < points).then(|| Search::new(inputs, goal, base, points)),
            all: Search::new(inputs, goal, UNSPENT, points),
            inputs: inputs.clone(),
            goal,
            base,
            points,
        }
    }

    /// Gives whether there was anything left to do.
    pub(super) fn advance(&mut self) -> bool {
        self.free.as_mut().is_some_and(Search::advance) || self.all.advance()
    }

    fn knows_base_stats(&self) -> bool {
        has_base_stats(&self.inputs) && self.now.is_some()
    }

    /// The search that needs no AP Reset, if any points are free.
    fn advised(&self) -> Option<&Search> {
        if self.knows_base_stats() { self.free.as_ref() } else { Some(&self.all) }
    }

    /// The picked weapon, if no AP would let this character hold it. Advice for its empty hand would mislead.
    pub(super) fn barred_weapon(&self) -> Option<&'static str> {
        let loadout = Loadout::of(&self.inputs);
        let weapon = loadout.outfit.item(Slot::Weapon)?;
        loadout.fitting().item(Slot::Weapon).is_none().then_some(weapon.name)
    }

    /// Whether any split gives the goal a value.
    fn is_answered(&self) -> bool {
        self.barred_weapon().is_none() && self.all.best().is_some_and(|(_, answer)| middle(answer).is_some())
    }

    pub(super) fn best(&self, stat: Stat) -> Answer {
        let best = self.advised().and_then(Search::best).map_or(self.base, |(split, _)| split);
        if self.is_answered() { i64::from(best[stat]).into() } else { Answer::missing("No best") }
    }

    /// What spends the free points as advised. Totals that were typed with no base stats stay as they are.
    pub(super) fn spending(&self) -> Changes {
        let is_free = self.knows_base_stats() || !has_stats(&self.inputs);
        let best = self.advised().and_then(Search::best).filter(|_| is_free);
        best.map(|(split, _)| with_base(&self.inputs, split)).unwrap_or_default()
    }

    pub(super) fn report(&self) -> Report {
        let figures = [&BEST_STR, &BEST_DEX, &BEST_INT, &BEST_LUK].map(|figure| figure.entry(self)).to_vec();
        if let Some(weapon) = self.barred_weapon() {
            let verdict = format!("No AP lets you hold {weapon} yet. Pick another weapon, or raise your level.");
            return Report { verdict, figures, ..Report::default() };
        }
        let Some(all) = self.all.best().filter(|_| self.is_answered()) else {
            let verdict = format!("No split of your AP gives a {}.", mid_sentence(self.goal.0.label));
            let sentence = "The Damage page says what this attack does to this monster.".to_owned();
            return Report { verdict, sentence, figures, ..Report::default() };
        };
        let free = self.free.as_ref().and_then(Search::best);
        let is_better = |than: &Answer| self.goal.merit(middle(all.1)) > self.goal.merit(middle(than));
        let reset = Some(all).filter(|_| free.map(|(_, answer)| answer).or(self.now.as_ref()).is_none_or(is_better));
        let verdict = match (free, reset) {
            (Some((split, _)), _) => self.spend_text(split),
            (None, None) => "Your AP are already at their best.".to_owned(),
            (None, Some((split, _))) if self.knows_base_stats() => self.move_text(split),
            (None, Some((split, _))) => format!("Your best base stats are {}.", amounts(split - UNSPENT, split, "")),
        };
        let sentence = self.sentence(free.or(reset).unwrap_or(all).1);
        Report {
            verdict,
            sentence,
            figures,
            notices: self.notices(),
            sections: vec![self.section(free, reset)],
            needs: Vec::new(),
        }
    }

    fn spend_text(&self, split: Stats) -> String {
        let added = split - self.base;
        match Stat::ALL.iter().find(|&&stat| added[stat] == added.sum()) {
            Some(stat) => format!("Put all {} AP in {stat}.", added.sum()),
            None => format!("Put {}.", amounts(added, added, "AP in ")),
        }
    }

    fn move_text(&self, split: Stats) -> String {
        let (added, taken) = (split - self.base, self.base - split);
        match amounts(added, added, "") {
            to if to.is_empty() => format!("Your level has the AP for {}.", amounts(split - UNSPENT, split, "")),
            to => format!("With AP Resets, trade {} for {to}.", amounts(taken, taken, "")),
        }
    }

    fn sentence(&self, best: &Answer) -> String {
        let (label, text) = (self.goal.0.label, |answer: &Answer| self.goal.cell(answer).text);
        match self.now.as_ref().and_then(|now| Some((now, self.goal.gain(now, best)?))) {
            Some((now, gain)) if gain > LEAST_GAIN => {
                format!("{label} goes from {} to {}: {} better.", text(now), text(best), format::percent(gain))
            }
            _ => format!("{label}: {}.", text(best)),
        }
    }

    fn section(&self, free: Option<(Stats, &Answer)>, reset: Option<(Stats, &Answer)>) -> Section {
        let apply = |split| Action::apply(&with_base(&self.inputs, split), endroll_model::field::Totals::Move);
        let row = |name: Cell, (split, answer): (Stats, &Answer)| {
            let gain = self.now.as_ref().filter(|_| split != self.base).and_then(|now| self.goal.gain(now, answer));
            let stats = split.0.map(|value| Cell::whole(value.into()));
            [vec![name, gain_cell(gain), self.goal.cell(answer)], stats.to_vec()].concat()
        };
        let choices = [
            free.map(|best| ("Best for your free AP", "Apply", best)),
            reset.map(|best| match self.now {
                Some(_) => ("Best with AP Resets", "Apply with AP Resets", best),
                None => ("Best", "Apply", best),
            }),
        ];
        let choices = || choices.iter().flatten();
        let now = self.now.as_ref().map(|now| row(Cell::text("Now").current(true), (self.base, now)));
        let rows = now.into_iter().chain(choices().map(|&(name, _, best)| row(Cell::text(name), best))).collect();
        let columns = ["Split", "Gain", self.goal.0.label, "STR", "DEX", "INT", "LUK"];
        let buttons: Vec<Cell> =
            choices().map(|&(_, label, (split, _))| Cell::text(label).action(apply(split))).collect();
        let blocks = [
            (!buttons.is_empty()).then_some(Block::Buttons(buttons)),
            Some(Table::new("Base stats", &columns, rows).into()),
            Some(Block::note(NOTE)),
        ];
        Section::new("The best AP", blocks.into_iter().flatten().collect()).id("ap").at(Place::Answer)
    }

    fn notices(&self) -> Vec<Notice> {
        let dropped = &self.advised().unwrap_or(&self.all).dropped;
        let names: Vec<String> = dropped.iter().map(|piece| piece.item.name.to_owned()).collect();
        let of_gear = (!names.is_empty()).then(|| {
            format!("You have too few free AP to wear {}, so this plan does not try to.", format::listed(&names))
        });
        let of_totals = (has_stats(&self.inputs) && self.now.is_none()).then(|| {
            format!(
                "Your stats hold {} more than your level's AP. That is gear which this plan cannot count: pick it, or \
                 type each stat as the game shows it, such as 160 (35+125).",
                self.base.sum() - self.points,
            )
        });
        let is_cygnus = (1000..2000).contains(&Loadout::of(&self.inputs).character.job.number());
        let of_job = (is_cygnus && self.inputs.typed(&AP_TOTAL).is_none()).then(|| {
            format!("Cygnus Knights get extra AP, and no source says how many. Type yours as “{}”.", AP_TOTAL.label)
        });
        [of_gear, of_totals, of_job].into_iter().flatten().map(Notice::warning).collect()
    }
}

/// "20 STR and 5 DEX", for each stat that is above 0 in `which`, the largest first.
pub(super) fn amounts(which: Stats, values: Stats, between: &str) -> String {
    let mut stats: Vec<Stat> = Stat::ALL.iter().copied().filter(|&stat| which[stat] > 0).collect();
    stats.sort_by_key(|&stat| -values[stat]);
    format::listed(&stats.iter().map(|&stat| format!("{} {between}{stat}", values[stat])).collect::<Vec<_>>())
}
