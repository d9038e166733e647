//! Which attack to use, and which skill to raise next.

use super::goal::{middle, seconds};
use super::{Goal, LEAST_GAIN};
use crate::Named;
use crate::maple::gear::{SP_A_LEVEL, SkillPoints};
use crate::maple::{Character, Fight, LearnedSkill, Passive, Skill, SkillKind, resolve};

/// One of a job's attacks against one monster.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AttackRow {
    /// The skill, at the level that it was tried at.
    pub learned: LearnedSkill,
    /// The fight that it was worked out for.
    pub fight: Fight,
    /// Mean damage of an attack, with misses. `None` if the skill has no figures against this monster.
    pub mean: Option<f64>,
    /// `None` too if nobody has timed the skill.
    pub dps: Option<f64>,
    /// Mean attacks to kill, to within 1%.
    pub attacks_to_kill: Option<f64>,
}

/// The next points in one skill.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SkillPoint {
    /// The skill, at the next level that gains anything.
    pub learned: LearnedSkill,
    /// The points to that level. Weapon mastery, for one, gains only at every other level.
    pub points: u8,
    /// Whether it takes the SP of the character's next level, even with every other skill left out.
    pub needs_a_level: bool,
    /// The character after them.
    pub character: Character,
    /// The goal's fight after them.
    pub fight: Fight,
    /// The goal's figure after them.
    pub value: f64,
    /// How much better that is, as a share.
    pub gain: f64,
}

/// Each attack that the job can use with its weapon. `fight`'s own skill is as it is there, and each other is at the
/// highest level that the character's SP could buy.
pub fn attacks(fight: &Fight) -> impl ExactSizeIterator<Item = AttackRow> + use<> {
    let (job, weapon) = (fight.character.job, fight.character.weapon);
    let points = SkillPoints::new(job, fight.character.level);
    let is_attack = |it: &&Skill| it.kind.deals_damage() && it.kind != SkillKind::FinalAttack && it.works_with(weapon);
    let at_its_level = |skill: &'static Skill| {
        let own = fight.skill.filter(|own| own.skill.id == skill.id);
        own.or(Some(LearnedSkill { skill, level: points.highest(skill) }).filter(|it| it.level > 0))
    };
    let skills: Vec<LearnedSkill> = job.skills().filter(is_attack).filter_map(at_its_level).collect();
    let own = fight.clone();
    skills.into_iter().map(move |learned| {
        let mut fight = Fight { skill: Some(learned), ..own.clone() };
        if fight.skill != own.skill {
            (fight.targets, fight.position) = (1, 1);
            (fight.typed.power, fight.typed.lines, fight.typed.period) = (None, None, None);
        }
        let outcome = resolve(&fight).ok();
        let mean = outcome.as_ref().map(|outcome| outcome.means().attack);
        AttackRow {
            learned,
            mean,
            dps: mean.zip(seconds(&fight)).map(|(mean, seconds)| mean / seconds),
            attacks_to_kill: outcome.and_then(|outcome| outcome.mean_attacks_bracket()).map(middle),
            fight,
        }
    })
}

/// For the goal's attack and charge, and for each of the job's own passives and buffs: the next level that gains,
/// within what the character's next level could buy. The best for each point comes first.
pub fn skill_points(character: &Character, goal: &Goal) -> Vec<SkillPoint> {
    let (goal, job, weapon) = (goal.quick(), character.job, character.weapon_type());
    let Some(before) = goal.value(character) else { return Vec::new() };
    let attacks = goal.fight.skill.into_iter().chain(goal.fight.charge).filter(|it| job.learns(it.skill));
    let passives = Passive::ALL.iter().filter_map(|&passive| {
        let skill = job.passive(passive, weapon).filter(|skill| skill.works_with(weapon) && takes_points(skill))?;
        // A debuff costs a cast on each monster, so it counts only for one who uses it already.
        let is_debuff = matches!(passive, Passive::Threaten | Passive::Disorder | Passive::Taunt);
        Some(LearnedSkill { skill, level: character.passives[passive] }).filter(|it| it.level > 0 || !is_debuff)
    });
    let [so_far, points] = [0, 1].map(|more| SkillPoints::new(job, character.level + more));
    let next = |LearnedSkill { skill, level: now }: LearnedSkill| {
        (now.saturating_add(1)..=points.highest(skill).min(now.saturating_add(SP_A_LEVEL))).find_map(|level| {
            let learned = LearnedSkill { skill, level };
            let character =
                character.changed(|it| skill.passive.into_iter().for_each(|passive| it.passives[passive] = level));
            let mut fight = goal.fight_of(&character);
            for own in [&mut fight.skill, &mut fight.charge].into_iter().flatten().filter(|it| it.skill.id == skill.id)
            {
                *own = learned;
            }
            let value = goal.value_of(&fight)?;
            let gain = goal.gain(before, value).filter(|&gain| gain > LEAST_GAIN)?;
            Some(SkillPoint {
                learned,
                points: level - now,
                needs_a_level: level > so_far.highest(skill),
                character,
                fight,
                value,
                gain,
            })
        })
    };
    let mut rows: Vec<SkillPoint> = attacks.chain(passives).filter_map(next).collect();
    let each = |row: &SkillPoint| row.gain / f64::from(row.points);
    rows.sort_by(|one, other| each(other).total_cmp(&each(one)));
    rows
}

/// Echo of Hero and Blessing of the Fairy are beginner's skills that are given, not bought.
fn takes_points(skill: &Skill) -> bool {
    !(skill.id / 10_000).is_multiple_of(1000)
}
