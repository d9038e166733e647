//! What the plan makes best: one of the damage page's figures.

use endroll_model::field::{Choice, Field, Inputs, Role};
use endroll_model::figure::{Answer, Better, FigureSpec};
use endroll_model::format;
use endroll_model::report::Cell;

use crate::maple::damage::figures::{ATTACK_MEAN, ATTACKS_MEAN, DPS, SECONDS_MEAN};
use crate::maple::damage::{self, figures};
use crate::maple::{attack, monster};

/// A smaller gain is rounding.
pub(super) const LEAST_GAIN: f64 = 1e-6;

pub(super) static FIGURE: Field<Option<&FigureSpec>> =
    Field::lookup("figure", "What to make best", figure_choices, |name| damage::PAGE.figure(name))
        .auto(|inputs| Some(usual(inputs).name.into()))
        .offered(|_, choice| damage::PAGE.figure(&choice.id).is_some_and(follows_stats))
        .role(Role::Given);

/// The shortest kill, or DPS with no monster. A skill that nobody has timed goes by the attack.
fn usual(inputs: &Inputs) -> &'static FigureSpec {
    let fight = attack::fight(inputs);
    let can_kill = inputs.get(&monster::HP).is_some()
        && endroll_formulas::maple::resolve(&fight).is_ok_and(|outcome| !outcome.leaves_one_hp);
    match (can_kill, fight.period().is_some()) {
        (true, true) => &SECONDS_MEAN,
        (true, false) => &ATTACKS_MEAN,
        (false, true) => &DPS,
        (false, false) => &ATTACK_MEAN,
    }
}

fn figure_choices() -> Vec<Choice> {
    damage::PAGE.figures().into_iter().map(|figure| Choice::new(figure.name, figure.label)).collect()
}

fn follows_stats(figure: &FigureSpec) -> bool {
    let fixed = [
        &figures::ACC_NEEDED,
        &figures::MAGIC_ACC_NEEDED,
        &figures::LEVEL_MULTIPLIER,
        &figures::COMBO_MULTIPLIER,
        &figures::POISON_SECONDS,
    ];
    fixed.iter().all(|fixed| fixed.spec != *figure)
}

#[derive(Clone, Copy)]
pub(super) struct Goal(pub(super) &'static FigureSpec);

impl Goal {
    pub(super) fn of(inputs: &Inputs) -> Self {
        Self(inputs.get(&FIGURE).unwrap_or(&ATTACK_MEAN))
    }

    /// For ranking hundreds of items: kill odds give way to the damage that they follow from.
    pub(super) fn quick(self, inputs: &Inputs) -> Self {
        match attack::fight(inputs).period() {
            _ if !self.0.slow => self,
            Some(_) => Self(&DPS),
            None => Self(&ATTACK_MEAN),
        }
    }

    pub(super) fn answer(self, inputs: &Inputs) -> Answer {
        damage::PAGE.answer(inputs, self.0)
    }

    /// A value as a score, where more is better. Its low precision lets rounding errors tie.
    pub(super) fn merit(self, value: Option<f64>) -> f32 {
        value.map_or(f32::NEG_INFINITY, |value| self.0.gain(0.0, value) as f32)
    }

    /// How much better `after` is, as a share: 0.04 for 4% more damage, or a kill that is 4% faster.
    pub(super) fn gain(self, before: &Answer, after: &Answer) -> Option<f64> {
        let (before, after) = (middle(before)?, middle(after)?);
        let ratio = if self.0.better == Better::More { after / before } else { before / after };
        ratio.is_finite().then_some(ratio - 1.0)
    }

    pub(super) fn cell(self, answer: &Answer) -> Cell {
        Cell::answer(answer, self.0.unit)
    }
}

/// The value, or the middle of its proven range.
pub(super) fn middle(answer: &Answer) -> Option<f64> {
    if let Answer::Between(low, high) = *answer { Some(low.midpoint(high)) } else { answer.value() }
}

pub(super) fn gain_cell(gain: Option<f64>) -> Cell {
    match gain {
        None => Cell::text("—"),
        Some(gain) if gain.abs() < LEAST_GAIN => Cell::shown(0.0, "0%"),
        Some(gain) => Cell::shown(100.0 * gain, format::signed_percent(gain)),
    }
}
