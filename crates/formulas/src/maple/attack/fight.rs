//! The inputs: who attacks what, and how.

use super::rule_set::Rules;
use crate::NotFound;
use crate::maple::data::quirks::Quirks;
use crate::maple::{Monster, RuleSet, Skill, SkillKind, SkillLevel, StatWindow};

named! {
    /// An attack with no skill.
    #[non_exhaustive]
    pub enum Plain {
        Usual = "usual", "The weapon's usual attack";
        /// A bow, crossbow or gun whack, or a claw punch.
        Melee = "melee", "Whack or punch";
        Prone = "prone", "Stab while lying down";
    }
}

/// A skill at a level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LearnedSkill {
    /// The skill.
    pub skill: &'static Skill,
    /// Its level. One that the skill does not have counts as the nearest that it does.
    pub level: u8,
}

/// The most that a line deals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cap {
    /// See [`RuleSet::cap`].
    #[default]
    OfRuleSet,
    /// No limit.
    None,
    /// A server's own limit.
    At(u32),
}

/// Numbers that replace those worked out from stats and skills. Percents are in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Overrides {
    /// The lowest base roll.
    pub base_min: Option<f64>,
    /// The highest base roll.
    pub base_max: Option<f64>,
    /// The skill's main number: see [`Fight::listed_power`].
    pub power: Option<f64>,
    /// Lines in an attack.
    pub lines: Option<u32>,
    /// Mastery of the weapon, or of the spell.
    pub mastery: Option<f64>,
    /// The share of attacks that swing.
    pub swing_chance: Option<f64>,
    /// The chance of a critical.
    pub crit_chance: Option<f64>,
    /// Points that a critical adds to the skill percent. For a spell it is the whole multiplier, at least 100.
    pub crit_bonus: Option<f64>,
    /// Element Amplification.
    pub amplification: Option<f64>,
    /// Combo, with a finisher's factor in it.
    pub combo: Option<f64>,
    /// The charge's percent, before its element.
    pub charge: Option<f64>,
    /// Berserk's whole multiplier.
    pub berserk: Option<f64>,
    /// The share of a line that Shadow Partner copies.
    pub partner: Option<f64>,
    /// The chance of Final Attack.
    pub final_chance: Option<f64>,
    /// Final Attack's percent.
    pub final_power: Option<f64>,
    /// Milliseconds from one attack to the next.
    pub period: Option<u32>,
}

/// One character attacking one monster. Start from [`Fight::new`] and set what applies.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fight {
    /// Which description of the game applies.
    pub rules: RuleSet,
    /// The most that a line deals.
    pub cap: Cap,
    /// The attacker.
    pub character: StatWindow,
    /// The target.
    pub monster: Monster,
    /// The attack skill, if any.
    pub skill: Option<LearnedSkill>,
    /// The attack when there is no skill.
    pub plain: Plain,
    /// The charge on the weapon.
    pub charge: Option<LearnedSkill>,
    /// Combo orbs.
    pub orbs: u32,
    /// Monsters that the attack hits.
    pub targets: u32,
    /// Which of them this is, from 1.
    pub position: u32,
    /// Players that Heal restores besides the caster.
    pub allies_healed: u32,
    /// How far a held skill is charged, in percent.
    pub held: u32,
    /// Seconds in Dark Sight before Assassinate.
    pub dark_sight_seconds: u32,
    /// Piles that Meso Explosion sets off.
    pub piles: u32,
    /// Mesos in each pile.
    pub mesos: u32,
    /// In place of the [percent](Self::elemental_percent) that an elemental wand or staff gives this spell.
    pub elemental_weapon: Option<f64>,
    /// Whether Flamethrower or Ice Splitter lacks its capsule.
    pub no_capsule: bool,
    /// Whether the attacker suffers Darkness.
    pub darkness: bool,
    /// Whether the monster is stunned, for Stun Mastery.
    pub stunned: bool,
    /// Whether the monster has weapon or magic cancel up against this attack.
    pub cancel: bool,
    /// The percent of damage that the monster's guard buff lets through.
    pub guard: f64,
    /// Whether a listed physical resistance counts. The ports disagree.
    pub physical_resistance: bool,
    /// Numbers in place of those from stats and skills.
    pub typed: Overrides,
}

/// The most monsters that any skill hits.
pub(crate) const MOST_TARGETS: u32 = 15;

builders!(Fight {
    with_rules(rules: RuleSet);
    with_cap(cap: Cap);
    with_plain(plain: Plain);
    with_orbs(orbs: u32);
    with_targets(targets: u32);
    with_position(position: u32);
    with_typed(typed: Overrides);
});

impl Fight {
    /// A plain attack under the client's rules. The attacker is a [`Character`](crate::maple::Character), a reference
    /// to one, or its stat window.
    pub fn new(character: impl Into<StatWindow>, monster: Monster) -> Self {
        Self {
            rules: RuleSet::Client,
            cap: Cap::OfRuleSet,
            character: character.into(),
            monster,
            skill: None,
            plain: Plain::Usual,
            charge: None,
            orbs: 0,
            targets: 1,
            position: 1,
            allies_healed: 0,
            held: 100,
            dark_sight_seconds: 0,
            piles: 1,
            mesos: 1000,
            elemental_weapon: None,
            no_capsule: false,
            darkness: false,
            stunned: false,
            cancel: false,
            guard: 100.0,
            physical_resistance: false,
            typed: Overrides::default(),
        }
    }

    /// The same, attacking with a skill at `level`.
    ///
    /// # Errors
    /// If `skill` is neither an id nor the name of one of the character's skills.
    pub fn with_skill(self, skill: &str, level: u8) -> Result<Self, NotFound> {
        Ok(Self { skill: Some(LearnedSkill { skill: self.character.job.find_skill(skill)?, level }), ..self })
    }

    /// The same, with a charge on the weapon at `level`.
    ///
    /// # Errors
    /// As for [`with_skill`](Self::with_skill).
    pub fn with_charge(self, charge: &str, level: u8) -> Result<Self, NotFound> {
        Ok(Self { charge: Some(LearnedSkill { skill: self.character.job.find_skill(charge)?, level }), ..self })
    }

    /// Which rules work out the attack's damage.
    pub fn kind(&self) -> SkillKind {
        self.skill.map_or(SkillKind::Attack, |learned| learned.skill.kind)
    }

    /// What sets the attack apart from others of its kind.
    pub fn quirks(&self) -> Quirks {
        self.skill.map(|learned| learned.skill.quirks()).unwrap_or_default()
    }

    /// The skill's numbers, or zeros for a plain attack.
    pub fn numbers(&self) -> SkillLevel {
        self.skill.map(|learned| learned.skill.at(learned.level, self.character.version)).unwrap_or_default()
    }

    /// The skill's main number in the game's data: the percent of a weapon attack, of Heal or of Arrow Bomb's splash,
    /// the basic attack of a spell, a summon or Venom, Meso Explosion's mastery, Shadow Meso's cost, or fixed damage.
    pub fn listed_power(&self) -> f64 {
        let numbers = self.numbers();
        f64::from(match self.kind() {
            SkillKind::Spell | SkillKind::MagicSummon | SkillKind::Venom => numbers.mad,
            SkillKind::Heal => numbers.hp,
            SkillKind::PhysicalSummon => numbers.pad,
            SkillKind::MesoExplosion => numbers.x,
            SkillKind::ShadowMeso => numbers.meso_cost,
            SkillKind::Fixed => numbers.fixed_damage,
            _ if self.skill.is_none() => 100,
            // Arrow Bomb alone has no percent of its own.
            _ if numbers.damage == 0 => numbers.x,
            _ => numbers.damage,
        })
    }

    /// The lines of one attack in the game's data, without Shadow Partner's or Final Attack's.
    pub fn listed_lines(&self) -> u32 {
        self.numbers().lines.max(1) as u32 + u32::from(self.quirks().assassinate)
    }

    /// The most monsters that the attack hits in the game.
    pub fn most_targets(&self) -> u32 {
        let follows_slash_blast = |learned: LearnedSkill| learned.skill.id / 10_000 % 1000 < 200;
        match self.kind() {
            SkillKind::FinalAttack if self.skill.is_some_and(follows_slash_blast) => 6,
            // The caster takes one of Heal's six places.
            SkillKind::Heal => 5,
            _ => self.numbers().targets.max(1) as u32,
        }
    }

    /// The cap in force, if any.
    pub fn cap_in_force(&self) -> Option<u32> {
        match self.cap {
            Cap::OfRuleSet => Some(self.rules.cap(self.character.version)),
            Cap::None => None,
            Cap::At(cap) => Some(cap.max(1)),
        }
    }

    /// Whether the weapon deals the damage, so that Combo, charges and Berserk count.
    pub fn is_weapon_attack(&self) -> bool {
        matches!(self.kind(), SkillKind::Attack | SkillKind::FinalAttack)
    }

    /// Whether a bow, crossbow, claw or gun is used up close.
    pub(crate) fn is_whack(&self) -> bool {
        let plain_melee = self.skill.is_none() && self.plain != Plain::Usual;
        self.character.weapon.is_ranged() && (plain_melee || self.quirks().melee)
    }

    pub(crate) fn power(&self) -> f64 {
        self.typed.power.unwrap_or_else(|| self.listed_power())
    }

    pub(crate) fn rule(&self) -> &'static Rules {
        self.rules.rules()
    }

    /// How many levels the monster is above the character.
    pub(crate) fn level_gap(&self) -> u32 {
        self.monster.level.saturating_sub(self.character.level)
    }

    pub(crate) fn monsters_hit(&self) -> u32 {
        self.targets.max(self.position).clamp(1, MOST_TARGETS)
    }
}
