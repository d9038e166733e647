/// The chance of a kill by each attack of a fight, give or take rounding.
pub(crate) trait Chances {
    fn within(&self, attacks: u64) -> f64;

    /// A number of attacks before which a kill is negligibly likely, and one by which it is all but certain.
    fn span(&self) -> (u64, u64);
}
