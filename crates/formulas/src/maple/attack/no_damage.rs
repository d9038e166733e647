//! Why an attack can have no figures.

/// Why an attack has no figures. It prints as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoDamage {
    /// A typed number is negative, too large or NaN.
    OutOfRange,
    /// No source gives the skill's damage.
    UnknownSkill,
    /// No source gives Heaven's Hammer's damage to a boss.
    HammerOnBoss,
    /// No source says that Shadow Web holds a boss.
    WebOnBoss,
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

impl NoDamage {
    /// Whether the attack may well do harm, by a rule that no source gives.
    pub fn is_unknown(self) -> bool {
        use NoDamage::*;
        matches!(self, UnknownSkill | HammerOnBoss | WebOnBoss | SnipeWithoutCap | UnknownMastery)
    }
}

impl std::fmt::Display for NoDamage {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Self::OutOfRange => {
                "Typed numbers run from 0 to a trillion, and mastery and Shadow Partner's share to 100."
            }
            Self::UnknownSkill => "No source gives this skill's damage, so there is no figure.",
            Self::HammerOnBoss => "No source gives Heaven's Hammer's damage to a boss, so there is no figure.",
            Self::WebOnBoss => "No source says that Shadow Web holds a boss, so there is no figure.",
            Self::SnipeWithoutCap => "Snipe deals about the damage cap. With no cap there is no figure.",
            Self::UnknownMastery => "No source gives Blank Shot's mastery. Type one to get a figure.",
            Self::NoAttack => "This skill deals no damage of its own.",
            Self::NotUndead => "Heal harms only undead monsters.",
            Self::OverTimeOnBoss => "This damage over time does not affect bosses.",
            Self::ResistsPoison => "Venom fails on a monster that resists poison.",
        })
    }
}

impl std::error::Error for NoDamage {}
