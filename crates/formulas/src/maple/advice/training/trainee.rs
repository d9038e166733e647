//! A character with the attacks that it trains with, now and at a later level.

use crate::Named;
use crate::maple::gear::{Bonus, SkillPoints};
use crate::maple::hp::unwashed_hp;
use crate::maple::{Character, Defender, Fight, Job, LearnedSkill, Monster, Overrides, Passive, Server, Skill, Total};

/// The attacks that can be used again and again: none has a cooldown, or needs orbs, energy or a transformation.
/// The choice is this crate's. Those of Cygnus Knights and Aran are left out, since nobody has timed them.
#[rustfmt::skip]
const TRAINING_ATTACKS: [u32; 58] = [
    1001004, 1001005, 1121008, 1221009, 1311001, 1311002, 1311003, 1311004, 1311006,
    2001004, 2001005, 2101004, 2111002, 2111006, 2121003, 2121006, 2121007,
    2201004, 2201005, 2211002, 2211003, 2211006, 2221003, 2221006, 2221007,
    2301002, 2301005, 2311004, 2321007, 2321008,
    3001004, 3001005, 3101005, 3111003, 3111004, 3111006, 3121004, 3201005, 3211003, 3211004, 3211006,
    4001334, 4001344, 4111005, 4121007, 4201005, 4211004, 4221007,
    5001001, 5001002, 5001003, 5101003, 5121001, 5121007, 5201001, 5210000, 5221004, 5221007,
];

/// A character, and the attacks that it chooses among.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trainee {
    /// Its own attack first. Their monsters are ignored.
    pub attacks: Vec<Fight>,
    /// The character as a monster's target.
    pub defender: Defender,
    /// The HP that takes a hit, if it is known.
    pub hp: Option<u32>,
    character: Character,
    tries_job_skills: bool,
}

impl Trainee {
    /// With one attack, whose attacker becomes `character`.
    pub fn new(character: Character, attack: &Fight) -> Self {
        let attack = Fight { character: character.stat_window(), ..attack.clone() };
        Self {
            attacks: vec![attack],
            defender: character.defender(),
            hp: character.hp(),
            character,
            tries_job_skills: false,
        }
    }

    /// With a plain attack, [and its job's skills](Self::and_job_skills).
    pub fn with_job_skills(character: Character) -> Self {
        let mut plain = Fight::new(&character, Monster::default());
        plain.orbs = plain.character.most_orbs();
        Self::new(character, &plain).and_job_skills()
    }

    /// The same, with each other attack of its job that suits its weapon and can be used again and again, at the
    /// highest level that its SP could buy.
    #[must_use]
    pub fn and_job_skills(mut self) -> Self {
        self.attacks.truncate(1);
        let (own, job) = (self.attacks[0].clone(), self.character.job);
        let points = SkillPoints::new(job, self.level());
        let is_other = |skill: &&Skill| own.skill.is_none_or(|own| own.skill.id != skill.id);
        let skills = job.skills().filter(|it| TRAINING_ATTACKS.contains(&it.id) && it.works_with(own.character.weapon));
        let learned = skills.filter(is_other).map(|skill| LearnedSkill { skill, level: points.highest(skill) });
        self.attacks.extend(learned.filter(|it| it.level > 0).map(|it| own.switched_to(it)));
        Self { tries_job_skills: true, ..self }
    }

    /// Who it is.
    pub fn character(&self) -> &Character {
        &self.character
    }

    /// Its level.
    pub fn level(&self) -> u32 {
        self.character.level
    }

    /// Where it plays.
    pub fn server(&self) -> &Server {
        &self.character.server
    }

    /// The same player at a higher `level`, on the way to `job`.
    ///
    /// New AP and SP go where the guides put them, and HP grows unwashed. Gear keeps its lead over ordinary gear: ATK and
    /// magic rise by as much as the ordinary weapon's do, and weapon defense by as much as the standard for the level.
    #[must_use]
    pub fn grown_to(&self, job: Job, level: u32) -> Self {
        let (now, own) = (&self.character, &self.attacks[0]);
        if level <= now.level {
            return self.clone();
        }
        let job =
            Some(job.at_level(level)).filter(|later| later.first_level() > now.job.first_level()).unwrap_or(now.job);
        let (usual_now, usual_later) = (self.usual(now.job, now.level), self.usual(job, level));

        let mut later = now.grown_to(job, level).changed(|it| {
            for &passive in Passive::ALL.iter().filter(|&&it| usual_later.passives[it] > usual_now.passives[it]) {
                // Many players skip Final Attack, so only one who has begun it goes on.
                if passive != Passive::FinalAttack || it.passives[passive] > 0 {
                    it.passives[passive] = it.passives[passive].max(usual_later.passives[passive]);
                }
            }
        });
        let (weapon_now, weapon_later) = (usual_now.loadout().worn, usual_later.loadout().worn);
        for (total, bonus) in [(Total::Attack, Bonus::Attack), (Total::Magic, Bonus::Magic)] {
            let gain = (weapon_later[bonus] - weapon_now[bonus]).max(0) as u32;
            let raised = later.total(total).map(|total| total + gain);
            later = later.changed(|it| it.typed[total] = raised);
        }

        let mut attack = own.clone();
        let (points_now, points_later) = (SkillPoints::new(now.job, now.level), SkillPoints::new(job, level));
        for learned in [&mut attack.skill, &mut attack.charge].into_iter().flatten() {
            let gained = points_later.highest(learned.skill).saturating_sub(points_now.highest(learned.skill));
            learned.level = learned.level.saturating_add(gained).min(learned.skill.top_level);
        }
        if now.job.first_charge(now.weapon_type()).is_none() {
            let charge = job.first_charge(now.weapon_type());
            let charge = charge.map(|skill| LearnedSkill { skill, level: points_later.highest(skill) });
            attack.charge = attack.charge.or(charge.filter(|it| it.level > 0));
        }
        attack.orbs += later.stat_window().most_orbs().saturating_sub(own.character.most_orbs());

        let mut grown = Self::new(later, &attack);
        if !now.has_standard_wdef() {
            let gain = grown.defender.standard_wdef().saturating_sub(self.defender.standard_wdef());
            grown.defender.wdef = grown.defender.wdef.map(|wdef| wdef + gain);
        }
        if now.typed[Total::Hp].is_some() {
            let unwashed = |job, level| unwashed_hp(job, level, now.server.hp_rules).unwrap_or(0);
            grown.hp = grown.hp.map(|hp| hp + unwashed(job, level).saturating_sub(unwashed(now.job, now.level)));
        }
        if self.tries_job_skills { grown.and_job_skills() } else { grown }
    }

    /// What the guides would have built with this character's type of weapon.
    fn usual(&self, job: Job, level: u32) -> Character {
        let mut usual = Character::new(job, level).with_weapon(self.character.weapon_type());
        usual.guess_stats_and_weapon();
        let mut attack = job.main_attack(usual.weapon_type()).map(|skill| LearnedSkill { skill, level: u8::MAX });
        usual.guess_passives(attack.as_mut_slice(), &[]);
        usual
    }
}

impl Fight {
    /// The same with another skill, less the numbers that were typed for this one.
    fn switched_to(&self, learned: LearnedSkill) -> Self {
        let typed = Overrides { power: None, lines: None, period: None, base_min: None, base_max: None, ..self.typed };
        Self { skill: Some(learned), typed, ..self.clone() }
    }
}
