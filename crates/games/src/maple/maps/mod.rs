//! `#/maple/maps`: every hunting ground, ranked by the EXP that this character earns there in an hour.

pub mod fields;
mod figures;
mod report;
mod survey;

use endroll_formulas::maple::{LearnedSkill, Skill, SkillKind, Version};
use endroll_model::field::Inputs;
use endroll_model::format;
use endroll_model::layout::Part::{Fields, Fold, Search, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Notice, Report};
use endroll_model::specs;

use self::fields::*;
use super::character::VERSION;
use super::defence::DEFENSE;
use super::layout::{ATTACK, YOU};
use super::training::fields::EXP_RATE;
use super::{attack, monster, training};

pub static PAGE: Page = Page {
    question: "Where should I train?",
    summary: "Hunting grounds ranked by your EXP per hour, with the time for a level and the worst hit that you take.",
    fields: super::FIELDS,
    rows: super::ROWS,
    examples: &[
        Example {
            name: "Level 50 Fighter",
            keys: "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&booster=20&skill=1001004\
                   &hp=2600&wdef=280&mdef=50",
        },
        Example {
            name: "Cleric with Heal",
            keys: "job=230&level=55&weapon=wand&int=250&luk=58&magic=340&magic_guard=20&invincible=20&skill=2301002\
                   &hp=900",
        },
        Example {
            name: "Night Lord with a Bishop",
            keys: "job=412&level=130&weapon=claw&speed=4&dex=120&luk=640&atk=120&weapon_mastery=20&critical=30\
                   &shadow_partner=30&booster=20&nimble_body=20&skill=4121007&hp=3800&wdef=380&mdef=120\
                   &holy_symbol=1&party_size=2&party_idle=1",
        },
    ],
    layout: Layout::beside(&[YOU, ATTACK, HUNTING, DEFENSE]),
    ..Page::new(
        "maple/maps",
        &super::GAME,
        "Maps",
        PageKind::List(List {
            report: |inputs| Ok(report(inputs)),
            job: |it| Box::new(survey::Survey::new(&it.inputs)),
            figures: &figures::SPECS,
        }),
    )
};

static HUNTING: Group = Group {
    title: "Hunting",
    parts: &[
        Search(&MAP.spec),
        Fields(specs![IN_REACH, WALK, EXP_RATE, HOLY_SYMBOL, PARTY_SIZE, PARTY_LEVEL, PARTY_IDLE, monster::STUNNED]),
        Fold("Your server's respawns", &[Wide(&RESPAWN.spec)]),
    ],
};

fn report(inputs: &Inputs) -> Report {
    let mut notices = training::attack_notices(inputs);
    if attack::fight(inputs).period().is_none() {
        notices.push(Notice::warning(
            "Nobody has timed this skill, so your EXP per hour is unknown. Type a time under “Your server's numbers”.",
        ));
    }
    if inputs.get(&VERSION) == Version::V62 {
        notices.push(Notice::warning("Spawns are those of v62, but maps that came later are still listed."));
    }
    if inputs.typed(&IN_REACH).is_none() || inputs.typed(&WALK).is_none() {
        notices.push(Notice::info(format!(
            "This guesses at {} in reach, then {} s to the next spot. Type your own under “Hunting”.",
            format::count(inputs.get(&IN_REACH).into(), "monster"),
            format::number(inputs.get(&WALK)),
        )));
    }
    notices.extend(crowd_skills(inputs));
    Report { notices, ..Report::default() }
}

/// For a player whose attack hits one monster at a time: the job's attacks that hit more.
fn crowd_skills(inputs: &Inputs) -> Option<Notice> {
    let mut fight = Some(attack::fight(inputs)).filter(|fight| fight.most_targets() == 1)?;
    let (job, weapon) = (fight.character.job, fight.character.weapon);
    let is_attack = |skill: &&Skill| matches!(skill.kind, SkillKind::Attack | SkillKind::Spell | SkillKind::Heal);
    let hits_several = |&skill: &&'static Skill| {
        fight.skill = Some(LearnedSkill { skill, level: skill.top_level });
        skill.works_with(weapon) && fight.most_targets() > 1
    };
    let names: Vec<String> = job.skills().filter(is_attack).filter(hits_several).map(|it| it.name.to_owned()).collect();
    let text = format!("A skill that hits several monsters may earn more. Your job has {}.", format::listed(&names));
    (!names.is_empty()).then(|| Notice::info(text))
}
