use crate::gemstone::Lore;

/// What a bolt has beside its row of the weapon table. Sources: each spell's page on the wiki, and Lich's effect list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bolt {
    /// The number of its spell.
    pub spell: u16,
    /// What one cast costs, where that is known.
    pub mana: Option<u8>,
    /// Whether it explodes. The splash can strike its own target again, by odds that nobody has published.
    pub is_ball: bool,
    /// The lores whose summed ranks raise its damage factor. Empty where none does, or no source names it.
    pub lores: &'static [Lore],
    pub(super) lore_curve: Option<LoreCurve>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LoreCurve {
    Full,
    Half,
}

impl Bolt {
    /// Whether any lore raises its damage factor.
    pub fn gains_from_lore(self) -> bool {
        self.lore_curve.is_some()
    }

    /// What so many ranks of its lore add to the damage factor. Nothing is documented past 200.
    pub fn lore_df(self, ranks: u16) -> i64 {
        let between = |from: u16, to: u16| i64::from(ranks.clamp(from, to) - from);
        match self.lore_curve {
            Some(LoreCurve::Full) => between(0, 50) + between(50, 100) / 2 + between(100, 200) / 4,
            Some(LoreCurve::Half) => between(0, 100) / 2 + between(100, 200) / 4,
            None => 0,
        }
    }
}
