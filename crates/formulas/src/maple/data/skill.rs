use super::weapon::WeaponSet;
use crate::Named;
use crate::maple::{Element, Job, Passive, Weapon};

static SKILLS: &[Skill] = include!(concat!(env!("OUT_DIR"), "/maple_skills.rs"));

/// A column for each field of [`SkillLevel`], with a row for each level of each skill in v83.
static LEVELS: &[&[i32]] = include!(concat!(env!("OUT_DIR"), "/maple_skill_levels.rs"));
/// Where v62 differs: the row and the column, in order, and its number.
static V62_LEVELS: &[((usize, usize), i32)] = include!(concat!(env!("OUT_DIR"), "/maple_skill_levels_v62.rs"));

named! {
    /// Which game data applies.
    #[non_exhaustive]
    pub enum Version {
        V83 = "v83", "v83";
        /// Some skills are weaker, a line stops at 99,999, and Arrow Bomb deals 50% to the monster that it strikes.
        V62 = "v62", "v62";
    }
}

named! {
    /// Which rules work out a skill's damage.
    #[non_exhaustive]
    pub enum SkillKind {
        /// It deals no damage of its own. See [`Skill::passive`].
        Support = "support", "Passive or buff";
        Attack = "attack", "Weapon attack";
        FinalAttack = "final_attack", "Final Attack";
        Spell = "spell", "Spell";
        Heal = "heal", "Heal";
        PhysicalSummon = "physical_summon", "Physical summon";
        MagicSummon = "magic_summon", "Magic summon";
        MesoExplosion = "meso_explosion", "Meso Explosion";
        ShadowMeso = "shadow_meso", "Shadow Meso";
        Venom = "venom", "Venom";
        Ambush = "ambush", "Ninja Ambush";
        Web = "web", "Shadow Web";
        Fixed = "fixed", "Fixed damage";
        Snipe = "snipe", "Snipe";
        HeavensHammer = "heavens_hammer", "Heaven's Hammer";
        /// It multiplies weapon attacks, and deals no damage of its own.
        Charge = "charge", "Charge";
        /// It deals damage by a rule that no source gives.
        Unknown = "unknown", "Rule unknown";
    }
}

impl SkillKind {
    /// Whether it can be chosen as an attack.
    pub fn deals_damage(self) -> bool {
        !matches!(self, Self::Support | Self::Charge)
    }

    /// Whether it grows with magic, and hits by INT and LUK.
    pub fn is_magic(self) -> bool {
        matches!(self, Self::Spell | Self::Heal | Self::MagicSummon)
    }

    /// Whether it deals its damage in ticks.
    pub fn is_over_time(self) -> bool {
        matches!(self, Self::Venom | Self::Ambush | Self::Web)
    }
}

/// A skill of the game.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Skill {
    /// The game's id. Without its last four digits it is the id of the job that learns it.
    pub id: u32,
    /// Its name. Names repeat between jobs.
    pub name: &'static str,
    /// Which rules work out its damage.
    pub kind: SkillKind,
    /// What it does beside an attack.
    pub passive: Option<Passive>,
    /// Its highest level.
    pub top_level: u8,
    elements: u8,
    weapons: WeaponSet,
    first_row: usize,
}

/// A skill's numbers at one level, under the names that the game's data gives them. An absent one is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkillLevel {
    /// Percent for each line, or the strength of a modifier.
    pub damage: i32,
    /// The basic attack of a spell or of Venom. Magic on Meditation.
    pub mad: i32,
    /// The attack of a physical summon. Weapon attack on a buff.
    pub pad: i32,
    /// Mastery in steps of 5% above 10%.
    pub mastery: i32,
    /// Lines in an attack, or Meso Explosion's piles.
    pub lines: i32,
    /// The most monsters that it hits.
    pub targets: i32,
    /// Percent, of a critical, a trigger or a status. Per 1,000 on Guardian.
    pub chance: i32,
    /// Differs by skill.
    pub x: i32,
    /// Differs by skill.
    pub y: i32,
    /// Differs by skill.
    pub z: i32,
    /// How long it lasts, in seconds.
    pub seconds: i32,
    /// Its cooldown, in seconds.
    pub cooldown: i32,
    /// Heal's percent.
    pub hp: i32,
    /// Accuracy that it adds.
    pub acc: i32,
    /// Avoidability that it adds.
    pub eva: i32,
    /// Weapon defense that it adds.
    pub pdd: i32,
    /// Magic defense that it adds.
    pub mdd: i32,
    /// STR that it adds.
    pub str: i32,
    /// Assassinate's critical percent.
    pub crit_damage: i32,
    /// The mesos that Shadow Meso throws, on average.
    pub meso_cost: i32,
    /// The damage of Three Snails.
    pub fixed_damage: i32,
    /// The MP that an attack costs.
    pub mp_cost: i32,
}

impl Skill {
    /// Every skill that bears on combat, in order of id.
    pub fn all() -> &'static [Self] {
        SKILLS
    }

    /// The skill with this id.
    pub fn with_id(id: u32) -> Option<&'static Self> {
        Self::all().binary_search_by_key(&id, |skill| skill.id).ok().map(|index| &Self::all()[index])
    }

    /// Its numbers at `level`, or at the nearest level that it has.
    pub fn at(&self, level: u8, version: Version) -> SkillLevel {
        let row = self.first_row + usize::from(level.clamp(1, self.top_level)) - 1;
        let cell = |column: usize| {
            let changed = (version == Version::V62).then(|| V62_LEVELS.binary_search_by_key(&(row, column), |it| it.0));
            changed.and_then(Result::ok).map_or(LEVELS[column][row], |place| V62_LEVELS[place].1)
        };
        include!(concat!(env!("OUT_DIR"), "/maple_skill_level.rs"))
    }

    /// The job that learns it first.
    pub fn job(&self) -> Option<Job> {
        Job::ALL.iter().copied().find(|job| job.number() == self.id / 10_000)
    }

    /// Its elements: none, one, or two for Element Composition.
    pub fn elements(&self) -> impl Iterator<Item = Element> + use<> {
        let bits = self.elements;
        Element::ALL.iter().copied().filter(move |&element| (bits >> element as u8) & 1 == 1)
    }

    /// Whether the game lets it be used while holding `weapon`.
    pub fn works_with(&self, weapon: Weapon) -> bool {
        self.weapons.admits(weapon)
    }
}
