//! The `with_*` methods of the inputs, and look-ups that say what they could not find.

use super::{
    Cap, Character, Defender, Fight, Job, Learned, Monster, Passive, Plain, RuleSet, Skill, Typed, Version, Weapon,
};
use crate::NotFound;

builders!(Character {
    with_str(str: u32);
    with_dex(dex: u32);
    with_int(int: u32);
    with_luk(luk: u32);
    with_attack(attack: u32);
    with_magic(magic: u32);
    with_accuracy(accuracy: u32);
    with_weapon(weapon: Weapon);
    with_weapon_speed(weapon_speed: u8);
    with_version(version: Version);
});

builders!(Defender {
    with_wdef(wdef: u32);
    with_mdef(mdef: u32);
    with_avoid(avoid: u32);
});

builders!(Fight {
    with_rules(rules: RuleSet);
    with_cap(cap: Cap);
    with_plain(plain: Plain);
    with_orbs(orbs: u32);
    with_targets(targets: u32);
    with_position(position: u32);
    with_typed(typed: Typed);
});

builders!(Monster {
    with_name(name: &'static str);
    with_level(level: u32);
    with_hp(hp: u32);
    with_wdef(wdef: u32);
    with_mdef(mdef: u32);
    with_avoid(avoid: u32);
});

impl Character {
    /// The same, with a passive skill or a buff at `level`.
    #[must_use]
    pub fn with_passive(mut self, passive: Passive, level: u8) -> Self {
        self.passives[passive] = level;
        self
    }
}

impl Fight {
    /// The same, attacking with a skill at `level`.
    ///
    /// # Errors
    /// If `skill` is neither an id nor the name of one of the character's skills.
    pub fn with_skill(self, skill: &str, level: u8) -> Result<Self, NotFound> {
        Ok(Self { skill: Some(Learned { skill: self.character.job.find_skill(skill)?, level }), ..self })
    }

    /// The same, with a charge on the weapon at `level`.
    ///
    /// # Errors
    /// As for [`with_skill`](Self::with_skill).
    pub fn with_charge(self, charge: &str, level: u8) -> Result<Self, NotFound> {
        Ok(Self { charge: Some(Learned { skill: self.character.job.find_skill(charge)?, level }), ..self })
    }
}

impl Job {
    /// The job's skill of this name, in any case, or any job's skill of this id. Names repeat between jobs.
    ///
    /// # Errors
    /// If there is none. The error lists the job's skills.
    pub fn find_skill(self, name_or_id: &str) -> Result<&'static Skill, NotFound> {
        let by_name = || self.skills().find(|skill| skill.name.eq_ignore_ascii_case(name_or_id));
        let found = name_or_id.parse().ok().and_then(Skill::with_id).or_else(by_name);
        found.ok_or_else(|| NotFound::among("skill", name_or_id, self.skills().map(|skill| skill.name)))
    }
}

impl Monster {
    /// The monster of this id, or of this name in any case.
    ///
    /// Of monsters that share a name, it is the one of Maple World, not a quest's or an event's copy.
    ///
    /// # Errors
    /// If there is none, or if the name fits several that are met in the same way. Ask for those by id.
    pub fn find(name_or_id: &str) -> Result<&'static Self, NotFound> {
        if let Some(monster) = name_or_id.parse().ok().and_then(Self::with_id) {
            return Ok(monster);
        }
        let mut namesakes: Vec<_> = Self::all().iter().filter(|it| it.name.eq_ignore_ascii_case(name_or_id)).collect();
        let usual = namesakes.iter().map(|monster| monster.group()).min();
        namesakes.retain(|monster| Some(monster.group()) == usual);
        match namesakes[..] {
            [monster] => Ok(monster),
            [] => Err(NotFound::new("monster", name_or_id)),
            _ => Err(NotFound::ambiguous("monster", name_or_id, namesakes.iter().map(|monster| monster.id))),
        }
    }
}
