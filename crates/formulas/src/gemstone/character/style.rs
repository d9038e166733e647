//! How an adventurer chooses to fight.

use crate::gemstone::Aim;
use crate::gemstone::unarmed::{Plan, PromptChances, RuleSet, Strike, Tier};
use crate::gemstone::weapon::{DamageType, Flares};

/// How they fight with a weapon or a bolt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct WeaponStyle {
    /// The body part that each attack tries for.
    pub aim: Aim,
    /// What the target's size and state add to an aiming roll. Nobody has published those terms.
    pub aim_bonus: i32,
    /// Whether the first attack comes from hiding.
    pub hidden: bool,
    /// Whether they kneel, which steadies a crossbow.
    pub kneeling: bool,
    /// The strikes of an mstrike that opens the fight. Below 2 there is none.
    pub mstrike: u8,
    /// Whether every attack is such an mstrike, paid for with stamina.
    pub mstrike_throughout: bool,
    /// The flares of the weapon in the right hand.
    pub flares: Flares,
    /// One damage type in place of the weapon's mix, as the Precision maneuver gives.
    pub damage_type: Option<DamageType>,
    /// The sides of the die.
    pub die: u8,
    /// An extra term of the roll, such as True Strike's.
    pub roll_bonus: i32,
    /// The seconds that their load adds to a swing. No rule for them is published.
    pub encumbrance: u8,
    /// The seconds that Quickstrike or Celerity saves. They can go below a weapon's minimum.
    pub haste: u8,
}

impl Default for WeaponStyle {
    fn default() -> Self {
        Self {
            aim: Aim::Unaimed,
            aim_bonus: 0,
            hidden: false,
            kneeling: false,
            mstrike: 1,
            mstrike_throughout: false,
            flares: Flares::default(),
            damage_type: None,
            die: 100,
            roll_bonus: 0,
            encumbrance: 0,
            haste: 0,
        }
    }
}

/// How they fight unarmed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct UnarmedStyle {
    /// Whose figures count. The default is today's.
    pub rules: RuleSet,
    /// The main attack.
    pub strike: Strike,
    /// The positioning that a fight starts at.
    pub tier: Tier,
    /// How each attack is chosen.
    pub plan: Plan,
    /// How often a hit gives an opening.
    pub prompts: PromptChances,
    /// Ranks of Punch Specialization.
    pub punch_ranks: u8,
    /// Ranks of Grapple Specialization.
    pub grapple_ranks: u8,
    /// Ranks of Kick Specialization.
    pub kick_ranks: u8,
}

impl Default for UnarmedStyle {
    fn default() -> Self {
        Self {
            rules: RuleSet::Current,
            strike: Strike::Punch,
            tier: Tier::Decent,
            plan: Plan::Follow,
            prompts: PromptChances::LOGGED,
            punch_ranks: 0,
            grapple_ranks: 0,
            kick_ranks: 0,
        }
    }
}

impl UnarmedStyle {
    /// The ranks of Specialization in one attack. There is none for jab.
    pub fn specialization(&self, strike: Strike) -> u8 {
        match strike {
            Strike::Jab => 0,
            Strike::Punch => self.punch_ranks,
            Strike::Grapple => self.grapple_ranks,
            Strike::Kick => self.kick_ranks,
        }
    }
}
