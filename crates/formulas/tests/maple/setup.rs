//! Characters and fights that several tests share.

use endroll_formulas::maple::{self, Fight, Job, LearnedSkill, Monster, Passive, Skill, StatWindow, Weapon};

pub(crate) const SNAIL: u32 = 100100;
pub(crate) const HECTOR: u32 = 5130104;
pub(crate) const SKELOSAURUS: u32 = 8190004;
pub(crate) const HORNTAIL_HEAD: u32 = 8810002;

pub(crate) const POWER_STRIKE: u32 = 1001004;
pub(crate) const SLASH_BLAST: u32 = 1001005;
pub(crate) const BRANDISH: u32 = 1121008;
pub(crate) const IRON_ARROW: u32 = 3201005;
pub(crate) const TRIPLE_THROW: u32 = 4121007;
pub(crate) const MESO_EXPLOSION: u32 = 4211006;
pub(crate) const BARRAGE: u32 = 5121007;

/// A character with the job's usual weapon and top mastery.
pub(crate) fn character(job: Job, level: u32, [str, dex, int, luk]: [u32; 4], attack: u32) -> StatWindow {
    let mut character = StatWindow::new(job, level);
    (character.str, character.dex, character.int, character.luk) = (str, dex, int, luk);
    (character.attack, character.weapon) = (attack, job.usual_weapon());
    character.passives[Passive::WeaponMastery] = 20;
    character
}

pub(crate) fn learned(id: u32, level: u8) -> Option<LearnedSkill> {
    Skill::with_id(id).map(|skill| LearnedSkill { skill, level })
}

/// `skill` at its top level, or a plain attack for 0.
pub(crate) fn fight(character: StatWindow, skill: u32, monster: u32) -> Fight {
    let mut fight = Fight::new(character, Monster::with_id(monster).unwrap().clone());
    fight.skill = learned(skill, u8::MAX);
    fight
}

/// A level 200 character whose base roll is always `base`, against a monster with no defense.
pub(crate) fn steady(job: Job, skill: u32, base: f64) -> Fight {
    let mut fight = fight(character(job, 200, [4; 4], 0), skill, SNAIL);
    (fight.typed.base_min, fight.typed.base_max) = (Some(base), Some(base));
    fight
}

pub(crate) fn fighter() -> StatWindow {
    character(Job::Fighter, 50, [230, 60, 4, 4], 80)
}

pub(crate) fn hero(weapon: Weapon) -> StatWindow {
    let mut hero = character(Job::Hero, 150, [800, 110, 4, 4], 160);
    hero.weapon = weapon;
    (hero.passives[Passive::Combo], hero.passives[Passive::AdvancedCombo]) = (30, 30);
    hero
}

pub(crate) fn night_lord() -> StatWindow {
    let mut thief = character(Job::NightLord, 160, [4, 130, 4, 850], 140);
    for passive in [Passive::Critical, Passive::SharpEyes, Passive::ShadowPartner] {
        thief.passives[passive] = 30;
    }
    thief
}

pub(crate) fn range(fight: &Fight) -> (i64, i64) {
    maple::resolve(fight).unwrap().line_range()
}

/// What `fight` deals at best to each of the first monsters that it hits.
pub(crate) fn by_target<const N: usize>(fight: &Fight) -> [i64; N] {
    std::array::from_fn(|index| {
        let mut fight = fight.clone();
        (fight.targets, fight.position) = (N as u32, index as u32 + 1);
        range(&fight).1
    })
}

#[track_caller]
pub(crate) fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// SplitMix64.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * ((mixed ^ (mixed >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(crate) fn chance(&mut self, chance: f64) -> bool {
        self.between(0.0, 1.0) < chance
    }

    /// From `low` to `high`, both included.
    pub(crate) fn whole(&mut self, low: u32, high: u32) -> u32 {
        self.between(low.into(), f64::from(high) + 1.0) as u32
    }
}
