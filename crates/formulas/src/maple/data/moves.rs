//! Each of a monster's attacks, as the game's data lists them.

use crate::Named;
use crate::maple::{Element, Monster};

named! {
    /// A way in which a monster hurts.
    #[non_exhaustive]
    pub enum MonsterAttack {
        Touch = "touch", "Touch";
        /// The strongest, if it has several.
        Physical = "physical", "Physical attack";
        Magic = "magic", "Spell";
    }
}

named! {
    /// What a monster's attack can inflict besides damage.
    #[non_exhaustive]
    pub enum Ailment {
        Stun = "stun", "Stun";
        Poison = "poison", "Poison";
        Seal = "seal", "Seal";
        Confuse = "confuse", "Confusion";
        Dispel = "dispel", "Dispel";
        Darkness = "darkness", "Darkness";
        Slow = "slow", "Slow";
        Weakness = "weakness", "Weakness";
        Zombify = "zombify", "Zombify";
        Seduce = "seduce", "Seduce";
    }
}

/// One of a monster's attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Move {
    /// Its number in the game's data, where 0 is the touch. `None` for an attack that you gave the monster.
    pub number: Option<u8>,
    /// Which defense meets it.
    pub kind: MonsterAttack,
    /// The weapon or magic attack behind it.
    pub power: u16,
    /// Its damage under the strongest buff that the monster, or another part of its boss, casts. 100 with no buff.
    pub buff_percent: u8,
    /// Only a spell has one.
    pub element: Option<Element>,
    /// Whether it leaves 1 HP and 1 MP, in place of dealing damage.
    pub deadly: bool,
    /// The MP that it takes.
    pub mp_burn: u16,
    /// What else it inflicts.
    pub ailment: Option<Ailment>,
    /// The chance of that, in percent.
    pub ailment_chance: u8,
    /// How long that lasts.
    pub ailment_seconds: u16,
    /// Whether it misses a player who is in the air.
    pub jumpable: bool,
}

impl Monster {
    /// The weapon or magic attack behind one of its attacks, or `None` if it has no such attack.
    pub fn power(&self, attack: MonsterAttack) -> Option<u32> {
        let (has_it, power) = match attack {
            MonsterAttack::Touch => (self.touch, self.watk),
            MonsterAttack::Physical => (true, self.strongest_physical_attack),
            MonsterAttack::Magic => (self.has_magic_attack, self.matk),
        };
        (has_it && power > 0).then_some(power)
    }

    /// Whether it, or another part of its boss, casts a buff that strengthens its attacks.
    pub fn has_attack_buff(&self) -> bool {
        self.moves().iter().any(|it| !it.deadly && it.buff_percent > 100)
    }

    /// Its attacks, the touch first. They follow its numbers: change `matk`, and every spell changes.
    ///
    /// ```
    /// use endroll_formulas::maple::Monster;
    ///
    /// let zakum = Monster::with_id(8800002).unwrap();
    /// assert_eq!(zakum.moves().len(), 4);
    /// assert!(zakum.moves()[1].deadly);
    /// ```
    pub fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.listed_moves.iter().copied().filter(|it| it.deadly).collect();
        for &kind in MonsterAttack::ALL {
            let Some(power) = self.power(kind).map(|power| u16::try_from(power).unwrap_or(u16::MAX)) else { continue };
            let listed = self.listed_moves.iter().filter(|it| it.kind == kind && !it.deadly);
            match listed.clone().map(|it| it.power).max() {
                Some(top) => moves.extend(listed.map(|it| {
                    let power = if it.power == top { power } else { it.power.min(power) };
                    Move { power, ..*it }
                })),
                None => moves.push(Move { kind, power, buff_percent: 100, ..Move::default() }),
            }
        }
        moves.sort_by_key(|it| (it.kind != MonsterAttack::Touch, it.number.unwrap_or(u8::MAX)));
        moves
    }
}
