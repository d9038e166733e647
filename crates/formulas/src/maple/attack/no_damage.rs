//! Why an attack can have no figures.

/// Why an attack has no figures. Each holds a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoDamage {
    /// No source gives the rule.
    UnknownRule(&'static str),
    /// The attack does nothing to this monster.
    Unharmed(&'static str),
    /// A number of the fight is negative, too large or NaN.
    OutOfRange(&'static str),
}

/// The exact cause of a [`NoDamage`], for a program that words it in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A typed number is negative, too large or NaN.
    OutOfRange,
    /// No source gives the skill's damage.
    UnknownSkill,
    /// No source gives Heaven's Hammer's damage to a boss.
    HammerOnBoss,
    /// Snipe deals about the cap, and there is none.
    SnipeWithoutCap,
    /// No source gives Blank Shot's mastery, and none was typed.
    UnknownMastery,
    /// The skill is a buff or a charge.
    NoAttack,
    /// Heal was cast on a living monster.
    NotUndead,
    /// Venom or Ninja Ambush was used on a boss.
    OverTimeOnBoss,
    /// Venom was used on a monster that resists poison.
    ResistsPoison,
}

impl Reason {
    const ALL: [Self; 9] = [
        Self::OutOfRange,
        Self::UnknownSkill,
        Self::HammerOnBoss,
        Self::SnipeWithoutCap,
        Self::UnknownMastery,
        Self::NoAttack,
        Self::NotUndead,
        Self::OverTimeOnBoss,
        Self::ResistsPoison,
    ];
}

impl From<Reason> for NoDamage {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::OutOfRange => Self::OutOfRange(
                "Typed numbers run from 0 to a trillion, and mastery and Shadow Partner's share to 100.",
            ),
            Reason::UnknownSkill => Self::UnknownRule("No source gives this skill's damage, so there is no figure."),
            Reason::HammerOnBoss => {
                Self::UnknownRule("No source gives Heaven's Hammer's damage to a boss, so there is no figure.")
            }
            Reason::SnipeWithoutCap => {
                Self::UnknownRule("Snipe deals about the damage cap. With no cap there is no figure.")
            }
            Reason::UnknownMastery => {
                Self::UnknownRule("No source gives Blank Shot's mastery. Type one to get a figure.")
            }
            Reason::NoAttack => Self::Unharmed("This skill deals no damage of its own."),
            Reason::NotUndead => Self::Unharmed("Heal harms only undead monsters."),
            Reason::OverTimeOnBoss => Self::Unharmed("This damage over time does not affect bosses."),
            Reason::ResistsPoison => Self::Unharmed("Venom fails on a monster that resists poison."),
        }
    }
}

impl NoDamage {
    /// The exact cause. It is `None` only for an error that this crate did not make.
    pub fn reason(self) -> Option<Reason> {
        Reason::ALL.into_iter().find(|&reason| self == reason.into())
    }
}

impl std::fmt::Display for NoDamage {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (Self::UnknownRule(why) | Self::Unharmed(why) | Self::OutOfRange(why)) = self;
        out.write_str(why)
    }
}

impl std::error::Error for NoDamage {}
