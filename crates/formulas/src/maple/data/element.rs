use std::ops::{Index, IndexMut};

use crate::Named;

named! {
    /// What a skill or a charge is made of.
    #[non_exhaustive]
    pub enum Element {
        Fire = "fire", "Fire";
        Ice = "ice", "Ice";
        Lightning = "lightning", "Lightning";
        Poison = "poison", "Poison";
        Holy = "holy", "Holy";
        /// A few monsters list a resistance to attacks that have no element.
        Physical = "physical", "Physical";
    }
}

named! {
    /// How a monster takes an element.
    pub enum Reaction {
        Normal = "normal", "Normal";
        Immune = "immune", "Immune";
        Strong = "strong", "Strong";
        Weak = "weak", "Weak";
    }
}

impl Reaction {
    /// What it multiplies damage by. `strength` is 1 for spells and summons, and less for a charge at a low level.
    pub fn multiplier(self, strength: f64) -> f64 {
        match self {
            Self::Normal => 1.0,
            Self::Immune => 1.0 - strength,
            Self::Strong => 1.0 - strength / 2.0,
            Self::Weak => 1.0 + strength / 2.0,
        }
    }
}

/// How a monster takes each [`Element`], indexed by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reactions(pub(crate) [Reaction; Element::ALL.len()]);

impl Reactions {
    /// The same `reaction` to every element.
    pub fn all(reaction: Reaction) -> Self {
        Self([reaction; Element::ALL.len()])
    }
}

impl Index<Element> for Reactions {
    type Output = Reaction;

    fn index(&self, element: Element) -> &Reaction {
        &self.0[element as usize]
    }
}

impl IndexMut<Element> for Reactions {
    fn index_mut(&mut self, element: Element) -> &mut Reaction {
        &mut self.0[element as usize]
    }
}
