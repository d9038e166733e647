//! The exact distribution of one landed line, in closed form. Knows no skill.

use super::roll::{Range, SLACK, round_down};

/// Where a line with no cap stops, so that any sum of lines fits in 64 bits.
const HIGHEST: f64 = 1e15;

/// With `x = min(roll, ceiling) − defence`, a line deals
/// `floor(floor(clamp((x × skill + trunc(x) × bonus) × after)) × share)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape {
    roll: Range,
    ceiling: f64,
    defence: Range,
    pub(crate) skill: f64,
    pub(crate) bonus: f64,
    after: f64,
    limits: Range,
    share: f64,
    /// Whether `x` is final, so that further factors belong to `after`.
    settled: bool,
    whole: bool,
}

impl Shape {
    pub(crate) fn new(roll: Range) -> Self {
        Self {
            roll,
            ceiling: roll.1,
            defence: (0.0, 0.0),
            skill: 1.0,
            bonus: 0.0,
            after: 1.0,
            limits: (f64::NEG_INFINITY, f64::INFINITY),
            share: 1.0,
            settled: false,
            whole: false,
        }
    }

    pub(crate) fn times(&mut self, factor: f64) {
        if self.settled {
            self.after *= factor;
        } else {
            self.roll = ordered(self.roll.0 * factor, self.roll.1 * factor);
            self.ceiling = if factor < 0.0 { self.roll.1 } else { self.ceiling * factor };
        }
    }

    /// Holds the roll so far to `ceiling`.
    pub(crate) fn limit_roll(&mut self, ceiling: f64) {
        self.ceiling = self.ceiling.min(ceiling);
    }

    /// Drops the roll's fraction before anything else multiplies it.
    pub(crate) fn truncate_roll(&mut self) {
        (self.skill, self.bonus, self.settled) = (0.0, 1.0, true);
    }

    /// Subtracts a second, independent roll.
    pub(crate) fn less_roll(&mut self, defence: Range) {
        (self.defence, self.settled) = (defence, true);
    }

    /// Takes the most defense off the lowest end and the least off the highest, for one roll between the two.
    pub(crate) fn less_ends(&mut self, defence: Range) {
        *self = Self { settled: true, ..Self::new((self.roll.0 - defence.1, self.roll.1 - defence.0)) };
    }

    pub(crate) fn clamp(&mut self, limits: Range) {
        (self.limits, self.whole) = (limits, true);
    }

    /// Multiplies the clamped line once its fraction is dropped.
    pub(crate) fn share_of_whole(&mut self, share: f64) {
        self.share = share;
    }

    /// Multiplies the clamped line, fraction and all.
    pub(crate) fn share_of_exact(&mut self, share: f64) {
        self.after *= share;
        self.limits = (self.limits.0 * share, if share > 0.0 { self.limits.1 * share } else { 0.0 });
    }

    /// The lowest and highest result so far.
    pub(crate) fn ends(&self) -> Range {
        if self.whole {
            let (low, high) = self.dealt();
            return (low as f64, high as f64);
        }
        self.unclamped_ends()
    }

    fn unclamped_ends(&self) -> Range {
        let at = |x: f64| (x * self.skill + round_down(x.abs()).copysign(x) * self.bonus) * self.after;
        ordered(at(self.roll.0.min(self.ceiling) - self.defence.1), at(self.ceiling - self.defence.0))
    }

    /// The lowest and highest damage of the finished line.
    pub(crate) fn dealt(&self) -> (i64, i64) {
        let (low, high) = self.unclamped_ends();
        let whole = |value: f64| round_down(value.max(self.limits.0).min(self.limits.1).clamp(0.0, HIGHEST));
        let shared = |value: f64| round_down(whole(value) * self.share).min(HIGHEST) as i64;
        (shared(low), shared(high))
    }

    /// Calls `visit` with the first and last damage of each run of `stride` values, and the run's chance.
    /// The last run stands for everything from `most` up.
    pub(crate) fn runs(&self, stride: i64, most: i64, mut visit: impl FnMut(i64, i64, f64)) {
        let ((mut first, high), tail) = (self.dealt(), self.tail());
        let high = high.min(most).max(first);
        let mut left = 1.0;
        while first + stride <= high {
            let beyond = tail.at_least(first + stride);
            visit(first, first + stride - 1, left - beyond);
            (first, left) = (first + stride, beyond);
        }
        visit(first, high, left);
    }

    /// The chance of dealing `damage` or more.
    pub(crate) fn chance_to_deal(&self, damage: i64) -> f64 {
        match self.dealt() {
            (low, _) if damage <= low => 1.0,
            (_, high) if damage > high => 0.0,
            _ => self.tail().at_least(damage),
        }
    }

    fn tail(&self) -> Tail {
        let per = |width: f64| if width > 0.0 { 1.0 / width } else { 0.0 };
        Tail {
            shape: *self,
            low: self.roll.0.min(self.ceiling),
            per_share: (1.0 - SLACK) / self.share,
            per_whole: (1.0 - SLACK) / (self.after * (self.skill + self.bonus)),
            stretch: 1.0 + self.bonus / self.skill,
            per_roll: per(self.roll.1 - self.roll.0),
            per_defence: per(self.defence.1 - self.defence.0),
        }
    }
}

/// A shape with its divisions done once, since a table asks for up to a million values.
struct Tail {
    shape: Shape,
    low: f64,
    per_share: f64,
    per_whole: f64,
    stretch: f64,
    per_roll: f64,
    per_defence: f64,
}

impl Tail {
    /// The chance of `damage` or more, for a value above the lowest and no higher than the highest.
    fn at_least(&self, damage: i64) -> f64 {
        let shape = &self.shape;
        let before_share = if shape.share == 1.0 { damage as f64 } else { (damage as f64 * self.per_share).ceil() };
        // The least x that reaches it. The bonus jumps at each whole x, and the skill's part climbs in between.
        let mut x = before_share * self.per_whole;
        if shape.bonus > 0.0 {
            let whole = x.floor();
            let climb = (x - whole) * self.stretch;
            x = whole + if climb < 1.0 { climb } else { 1.0 };
        }
        let roll_reaches = |value: f64| (shape.roll.1 - value) * self.per_roll;
        let (from, to) = (x + shape.defence.0, x + shape.defence.1);
        if to <= self.low {
            1.0
        } else if from > shape.ceiling {
            0.0
        } else if self.per_defence == 0.0 || (from >= self.low && to <= shape.ceiling) {
            roll_reaches((from + to) / 2.0)
        } else {
            // The roll's chance to reach x + defense, averaged over the defense roll.
            let (start, end) = (from.max(self.low), to.min(shape.ceiling));
            ((start - from) + (end - start) * roll_reaches((start + end) / 2.0)) * self.per_defence
        }
    }
}

fn ordered(one: f64, other: f64) -> Range {
    (one.min(other), one.max(other))
}
