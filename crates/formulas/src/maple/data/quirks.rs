//! The special rules of single skills, by id.

use crate::maple::Skill;

/// Which of swing and stab a skill uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    /// One animation from the weapon's list serves every line.
    OfWeapon,
    Swing,
    Stab,
    StabThenSwing,
    /// As the weapon's, but the guide has it always stab.
    Rush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpecialBase {
    LuckySeven,
    DragonRoar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pierce {
    Always,
    Assaulter,
}

/// How damage changes from one monster hit to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Falloff {
    /// Each takes 90% of the one before.
    IronArrow,
    /// Each takes 120% of the one before.
    PiercingArrow,
    /// Each takes 70% of the one before.
    ChainLightning,
    /// Each takes 70% of the one before, or two thirds.
    EnergyOrb,
    /// The monster struck may take less than those in the splash.
    ArrowBomb,
    /// The Final Attack after Slash Blast: each takes a third of the one before.
    SlashBlastFinalAttack,
}

/// What sets a skill apart from others of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quirks {
    /// How damage changes from one monster hit to the next.
    pub falloff: Option<Falloff>,
    /// Whether Final Attack can follow it.
    pub final_attack: bool,
    /// Whether it spends Combo orbs.
    pub finisher: bool,
    /// Whether it is held to charge.
    pub held: bool,
    /// Whether Dark Sight multiplies it, and a last line with its own critical follows.
    pub assassinate: bool,
    /// Whether it needs a capsule, and Elemental Boost adds to it.
    pub capsule: bool,
    /// Whether Advanced Charge replaces its percent.
    pub charged_blow: bool,
    /// Whether it can never be a critical.
    pub no_critical: bool,
    pub(crate) motion: Motion,
    pub(crate) base: Option<SpecialBase>,
    pub(crate) pierce: Option<Pierce>,
    pub(crate) ignores_guard: bool,
    /// A ranged weapon is used up close.
    pub(crate) melee: bool,
    pub(crate) barrage: bool,
    pub(crate) slash_blast: bool,
    /// Its element's strength is `x` percent.
    pub(crate) partial_element: bool,
    pub(crate) poisons: bool,
    /// Its poison deals at least its basic attack.
    pub(crate) poison_floor: bool,
    pub(crate) burns: bool,
    pub(crate) unknown_mastery: bool,
    /// Nobody has timed it.
    pub(crate) untimed: bool,
    /// What the figures leave out.
    pub(crate) remark: &'static str,
}

const USUAL: Quirks = Quirks {
    falloff: None,
    final_attack: false,
    finisher: false,
    held: false,
    assassinate: false,
    capsule: false,
    charged_blow: false,
    no_critical: false,
    motion: Motion::OfWeapon,
    base: None,
    pierce: None,
    ignores_guard: false,
    melee: false,
    barrage: false,
    slash_blast: false,
    partial_element: false,
    poisons: false,
    poison_floor: false,
    burns: false,
    unknown_mastery: false,
    untimed: false,
    remark: "",
};

#[rustfmt::skip]
static BY_SKILL: &[(&[u32], Quirks)] = &[
    // Power Strike, Arrow Blow, Double Shot
    (&[1001004, 11001002, 3001004, 3001005, 13001003], Quirks { final_attack: true, ..USUAL }),
    // Slash Blast
    (&[1001005, 11001003], Quirks { final_attack: true, slash_blast: true, ..USUAL }),
    // Panic, Coma
    (&[1111003, 1111004, 1111005, 1111006, 11111002, 11111003], Quirks { finisher: true, untimed: true, ..USUAL }),
    // Rush
    (&[1121006, 1221007, 1321003], Quirks { motion: Motion::Rush, ..USUAL }),
    // Brandish
    (&[1121008, 11111004], Quirks { motion: Motion::StabThenSwing, ..USUAL }),
    // Charged Blow
    (&[1211002], Quirks { charged_blow: true, ..USUAL }),
    // Heaven's Hammer, Grenade, Silver Hawk, Golden Eagle
    (&[1221011, 5201002, 3111005, 3211005], Quirks { untimed: true, ..USUAL }),
    // Crusher
    (&[1311001, 1311002], Quirks { motion: Motion::Stab, ..USUAL }),
    // Dragon Fury
    (&[1311003, 1311004], Quirks { motion: Motion::Swing, ..USUAL }),
    // Sacrifice
    (&[1311005], Quirks { pierce: Some(Pierce::Always), ignores_guard: true, ..USUAL }),
    // Dragon Roar
    (&[1311006], Quirks { base: Some(SpecialBase::DragonRoar), ..USUAL }),
    // Poison Breath, Poison Mist, the fire and poison Element Composition
    (&[2101005, 2111003, 2111006], Quirks { poisons: true, poison_floor: true, ..USUAL }),
    // Fire Demon, Ice Demon
    (&[2121003, 2221003], Quirks { poisons: true, ..USUAL }),
    // Big Bang, Corkscrew Blow
    (&[2121001, 2221001, 2321001, 5101004, 15101003], Quirks { held: true, untimed: true, ..USUAL }),
    (&[2221006], Quirks { falloff: Some(Falloff::ChainLightning), ..USUAL }),
    // Power Knock-Back, Flash Fist
    (&[3101003, 3201003, 5001001, 15001001], Quirks { melee: true, ..USUAL }),
    // Somersault Kick
    (&[5001002, 15001002], Quirks { melee: true, motion: Motion::Stab, ..USUAL }),
    (&[3101005], Quirks { falloff: Some(Falloff::ArrowBomb), final_attack: true, ..USUAL }),
    (&[3201005], Quirks { falloff: Some(Falloff::IronArrow), final_attack: true, ..USUAL }),
    (&[3221001], Quirks { falloff: Some(Falloff::PiercingArrow), held: true, untimed: true, ..USUAL }),
    (&[3110001, 3210001], Quirks { remark: "Mortal Blow's chance to kill outright is not counted.", ..USUAL }),
    // Inferno
    (&[3111003], Quirks { partial_element: true, ..USUAL }),
    // The Sniper's Blizzard
    (&[3211003], Quirks { partial_element: true, no_critical: true, ..USUAL }),
    // Lucky Seven, Triple Throw
    (&[4001344, 4121007, 14001004, 14111005], Quirks { base: Some(SpecialBase::LuckySeven), ..USUAL }),
    (&[4211002], Quirks { pierce: Some(Pierce::Assaulter), ..USUAL }),
    (&[4221001], Quirks { assassinate: true, untimed: true, ..USUAL }),
    (&[5121002], Quirks { falloff: Some(Falloff::EnergyOrb), ..USUAL }),
    // Demolition
    (&[5121004], Quirks { pierce: Some(Pierce::Always), ..USUAL }),
    (&[5121007, 15111004], Quirks { barrage: true, ..USUAL }),
    // Blank Shot
    (&[5201004], Quirks { unknown_mastery: true, ..USUAL }),
    // Flamethrower, then Ice Splitter
    (&[5211004], Quirks { capsule: true, burns: true, ..USUAL }),
    (&[5211005], Quirks { capsule: true, ..USUAL }),
    (&[5211001, 5211002, 5220002], Quirks {
        remark: "Sources disagree on whether this summon grows with DEX or with STR. DEX is used.",
        ..USUAL
    }),
    (&[5220011], Quirks { remark: "Bullseye's bonus to later shots is not counted: no source gives its rule.", ..USUAL }),
];

impl Default for Quirks {
    /// Those of a plain attack.
    fn default() -> Self {
        USUAL
    }
}

impl Skill {
    /// What sets it apart from others of its kind.
    pub fn quirks(&self) -> Quirks {
        BY_SKILL.iter().find(|(ids, _)| ids.contains(&self.id)).map_or(USUAL, |(_, quirks)| *quirks)
    }
}
