//! From a fight to the lines of its attack.

use super::base::Base;
use super::line::{Line, Partner, Variant};
use super::pipeline::{Pipeline, Stroke};
use super::roll::Range;
use crate::explain::Steps;
use crate::maple::data::quirks::Motion;
use crate::maple::{
    Critical, Element, Falloff, Fight, LearnedSkill, NoDamage, Outcome, Overrides, Passive, Reaction, SkillKind,
};

/// Typed lines beyond this count as this.
const MOST_LINES: u32 = 20;

/// Works out an attack. This is cheap: the outcome builds its tables only when they are asked for.
///
/// # Errors
/// If no source gives the skill's rule, it cannot harm this monster, or a decimal of the fight is out of range.
pub fn resolve(fight: &Fight) -> Result<Outcome, NoDamage> {
    fight.check()?;
    let mut steps = Steps::default();
    let base = fight.base(&mut steps);
    let critical = fight.critical().filter(|critical| critical.chance > 0.0);
    let accuracy = fight.accuracy();
    let lines = |ranges: &[Range]| fight.lines(ranges, critical, accuracy.chance);
    let animations = match fight.quirks().motion {
        _ if base.swing == base.stab => vec![(1.0, lines(&[base.swing]))],
        Motion::StabThenSwing => vec![(1.0, lines(&[base.stab, base.swing]))],
        _ => vec![(base.swing_chance, lines(&[base.swing])), (1.0 - base.swing_chance, lines(&[base.stab]))],
    };
    Ok(Outcome {
        critical_steps: critical.map(|critical| fight.explain(base, Some(critical.bonus), steps.clone())),
        steps: fight.explain(base, None, steps),
        critical,
        lines: fight.line_count(),
        leaves_one_hp: matches!(fight.kind(), SkillKind::Venom | SkillKind::Ambush | SkillKind::HeavensHammer),
        animations,
        follow_up: fight.follow_up(accuracy.chance),
        accuracy,
        hp: fight.monster.hp,
        knockback: fight.monster.knockback,
    })
}

impl Fight {
    /// The Final Attack that can follow this attack, if there is one: its chance in percent, and a fight in which
    /// it is the skill.
    pub fn final_attack(&self) -> Option<(f64, Fight)> {
        let (character, quirks) = (&self.character, self.quirks());
        let numbers = character.active(Passive::FinalAttack).filter(|_| quirks.final_attack)?;
        let skill = character.version_of(Passive::FinalAttack)?;
        let fight = Fight {
            skill: Some(LearnedSkill { skill, level: character.passives[Passive::FinalAttack] }),
            targets: if quirks.slash_blast { self.targets.max(2) } else { 1 },
            typed: Overrides { power: self.typed.final_power, lines: None, ..self.typed },
            ..self.clone()
        };
        let reaches =
            self.position <= 1 || fight.falloff() == Some(Falloff::SlashBlastFinalAttack) && quirks.slash_blast;
        reaches.then(|| (self.typed.final_chance.unwrap_or(f64::from(numbers.chance)).clamp(0.0, 100.0), fight))
    }

    /// The percent of each line that Shadow Partner copies, if it does.
    pub fn partner_percent(&self) -> Option<f64> {
        let throws = matches!(self.kind(), SkillKind::Attack | SkillKind::ShadowMeso) && !self.is_whack();
        let numbers = self.character.active(Passive::ShadowPartner).filter(|_| throws)?;
        Some(self.typed.partner.unwrap_or(f64::from(if self.skill.is_some() { numbers.y } else { numbers.x })))
    }

    fn check(&self) -> Result<(), NoDamage> {
        let (kind, monster) = (self.kind(), &self.monster);
        let resisted = self.rule().resists_over_time;
        let typed_base = self.typed.base_min.is_some();
        Err(match kind {
            _ if !self.is_in_range() => NoDamage::OutOfRange,
            SkillKind::Unknown => NoDamage::UnknownSkill,
            SkillKind::Support | SkillKind::Charge => NoDamage::NoAttack,
            SkillKind::HeavensHammer if monster.boss => NoDamage::HammerOnBoss,
            SkillKind::Web if monster.boss => NoDamage::WebOnBoss,
            SkillKind::Snipe if self.cap_in_force().is_none() && !typed_base => NoDamage::SnipeWithoutCap,
            _ if self.quirks().unknown_mastery && self.typed.mastery.is_none() && !typed_base => {
                NoDamage::UnknownMastery
            }
            SkillKind::Heal if !monster.undead => NoDamage::NotUndead,
            SkillKind::Venom | SkillKind::Ambush if resisted && monster.boss => NoDamage::OverTimeOnBoss,
            SkillKind::Venom if resisted && self.resists_poison() => NoDamage::ResistsPoison,
            _ => return Ok(()),
        })
    }

    fn is_in_range(&self) -> bool {
        let typed = &self.typed;
        let shares = [typed.mastery, typed.partner];
        #[rustfmt::skip]
        let others = [
            typed.base_min, typed.base_max, typed.power, typed.swing_chance, typed.crit_chance, typed.crit_bonus,
            typed.amplification, typed.combo, typed.charge, typed.berserk, typed.final_chance, typed.final_power,
            self.elemental_weapon, Some(self.guard),
        ];
        let fit = |numbers: &[Option<f64>], most: f64| numbers.iter().flatten().all(|it| (0.0..=most).contains(it));
        fit(&shares, 100.0) && fit(&others, 1e12)
    }

    pub(crate) fn resists_poison(&self) -> bool {
        matches!(self.monster.reactions[Element::Poison], Reaction::Strong | Reaction::Immune)
    }

    pub(crate) fn line_count(&self) -> u32 {
        let lines = self.typed.lines.unwrap_or_else(|| self.listed_lines()).clamp(1, MOST_LINES);
        match self.kind() {
            SkillKind::MesoExplosion => self.piles.clamp(1, lines.min(self.rule().meso_piles.0)),
            _ => lines,
        }
    }

    /// Barrage's factor for the line at `index`, from 0.
    fn boost(&self, index: u32) -> f64 {
        match index {
            4 if self.quirks().barrage => 2.0,
            5 if self.quirks().barrage => 4.0,
            _ => 1.0,
        }
    }

    /// The lines of one animation, which take their base rolls from `ranges` in turn. Equal lines are kept once.
    fn lines(&self, ranges: &[Range], critical: Option<Critical>, hit_chance: f64) -> Vec<Line> {
        let count = self.line_count();
        let limits = match i64::from(self.monster.fixed_damage) {
            fixed if fixed > 0 && !self.cancel => (fixed, fixed),
            _ => (1, self.cap_in_force().map_or(i64::MAX, i64::from)),
        };
        let partner = self.partner_percent().map(|percent| Partner { share: percent / 100.0, limits });
        let mut lines: Vec<(Stroke, Line)> = Vec::new();
        for (index, &base) in (0..count).zip(ranges.iter().cycle()) {
            let critical = critical.filter(|_| index + 1 == count || !self.quirks().assassinate);
            let stroke = Stroke { base, boost: self.boost(index), critical: critical.map(|critical| critical.bonus) };
            if let Some((_, line)) = lines.iter_mut().find(|(known, _)| *known == stroke) {
                line.count += 1;
                continue;
            }
            let chance = critical.map_or(0.0, |critical| critical.chance);
            let shape = Pipeline::run(self, Stroke { critical: None, ..stroke }).0;
            let mut variants = vec![Variant { chance: 1.0 - chance, critical: false, shape }];
            variants.extend(critical.map(|_| Variant { chance, critical: true, shape: Pipeline::run(self, stroke).0 }));
            lines.push((stroke, Line { count: 1, hit_chance, variants, partner }));
        }
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// Final Attack as one more line, which picks its own animation and lands only when it fires.
    fn follow_up(&self, hit_chance: f64) -> Option<Line> {
        let (chance, fight) = self.final_attack().filter(|(chance, _)| *chance > 0.0)?;
        let mut variants = Vec::new();
        for (share, lines) in resolve(&fight).ok()?.animations {
            let of_animation = lines.into_iter().flat_map(|line| line.variants);
            variants.extend(of_animation.map(|variant| Variant { chance: share * variant.chance, ..variant }));
        }
        Some(Line { count: 1, hit_chance: chance / 100.0 * hit_chance, variants, partner: None })
    }

    /// Carries the lowest roll of the weakest line, and the highest of the strongest, through each step.
    fn explain(&self, base: Base, critical: Option<f64>, mut steps: Steps) -> Steps {
        let run = |boost| Pipeline::run(self, Stroke { base: base.ends(), boost, critical }).1;
        let top_boost = (0..self.line_count()).map(|index| self.boost(index)).fold(1.0, f64::max);
        for (weakest, strongest) in run(1.0).iter().zip(run(top_boost).iter()) {
            steps.range(strongest.rule, strongest.working, &strongest.terms, (weakest.low, strongest.high));
        }
        steps
    }
}
