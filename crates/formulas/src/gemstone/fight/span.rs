/// The ends of a figure that rests on something unknown with a few possible values. They are equal where it is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    /// The least that it can be.
    pub low: f64,
    /// The most that it can be.
    pub high: f64,
}

impl Span {
    /// One value.
    pub fn exactly(value: f64) -> Self {
        Self { low: value, high: value }
    }

    /// From the least of some values to the greatest, if there are any.
    pub fn over(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        values.into_iter().map(Self::exactly).reduce(Self::cover)
    }

    /// The value, where both ends are the same.
    pub fn exact(self) -> Option<f64> {
        (self.low == self.high).then_some(self.low)
    }

    /// The span that holds both.
    pub(super) fn cover(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The span of whichever is greater.
    pub(super) fn max(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }
}
