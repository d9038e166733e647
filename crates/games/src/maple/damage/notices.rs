//! A link applies as written, so what the game would not allow is a warning and never a refusal.

use endroll_formulas::Named;
use endroll_formulas::maple::{Class, DISCONNECT_REPORTS, Fight, LearnedSkill, Outcome, SkillKind};
use endroll_model::field::Inputs;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::Notice;

use super::Strike;
use crate::maple::{character, gear, overrides, passives, skill_points, start};

pub(super) fn notices(Strike { inputs, fight, outcome, .. }: &Strike) -> Vec<Notice> {
    let mut warnings: Vec<String> =
        [fight.skill, fight.charge].into_iter().flatten().flat_map(|it| of_skill(fight, it)).collect();
    warnings
        .extend(passives::BY_PASSIVE.iter().filter_map(|&(passive, _)| passives::warning(&fight.character, passive)));
    warnings.extend(beyond_level(inputs, fight));
    warnings.extend(of_numbers(inputs, fight).into_iter().flatten());
    warnings.extend(outcome.as_ref().ok().and_then(|outcome| disconnects(fight, outcome)));
    let of_build = start::notice(inputs).into_iter().chain(gear::notices(inputs));
    of_build
        .chain(warnings.into_iter().map(Notice::warning))
        .chain(fight.remarks().into_iter().map(Notice::info))
        .collect()
}

fn of_skill(fight: &Fight, LearnedSkill { skill, level }: LearnedSkill) -> Vec<String> {
    let (job, weapon, name) = (fight.character.job, fight.character.weapon, skill.name);
    let warnings = [
        (!job.learns(skill))
            .then(|| format!("{} does not learn this {name}. It is worked out all the same.", job.name())),
        (!skill.works_with(weapon)).then(|| {
            format!("{name} needs another weapon than {}. It is worked out all the same.", mid_sentence(weapon.name()))
        }),
        (level == 0 || level > skill.top_level).then(|| {
            format!("{name} has levels 1 to {}, so level {} is used.", skill.top_level, level.clamp(1, skill.top_level))
        }),
    ];
    warnings.into_iter().flatten().collect()
}

/// A job or a skill level that the character's level does not reach.
fn beyond_level(inputs: &Inputs, fight: &Fight) -> Option<String> {
    let (job, own_level) = (fight.character.job, inputs.typed_number(&character::LEVEL)?);
    if own_level < job.first_level() {
        return Some(format!("{} starts at level {}. It is worked out all the same.", job.name(), job.first_level()));
    }
    [fight.skill, fight.charge].into_iter().flatten().find_map(|LearnedSkill { skill, level }| {
        let highest = skill_points::highest_level(inputs, skill);
        (level.min(skill.top_level) > highest)
            .then(|| format!("At level {own_level}, your SP can take {} only to level {highest}.", skill.name))
    })
}

fn of_numbers(inputs: &Inputs, fight: &Fight) -> [Option<String>; 13] {
    let character = &fight.character;
    let (most_orbs, most_targets) = (character.most_orbs(), fight.most_targets());
    let typed_base = fight.typed.base_min.zip(fight.typed.base_max);
    let [attack, top] = [inputs.typed_number(&character::ATK), inputs.typed_number(&character::WINDOW_MAX)]
        .map(|typed| typed.map(f64::from));
    let needs_attack = fight.is_weapon_attack() && typed_base.is_none() && attack.is_none();
    let nearest_top = fight.stat_window().1 as f64;
    let say = |applies: bool, text: &str| applies.then(|| text.to_owned());
    [
        say(
            needs_attack
                && top.is_none()
                && gear::item_in(inputs, gear::WEAPON_SLOT).is_none()
                && character.weapon != Default::default(),
            match character.job.class() {
                Class::Magician => "Pick a spell as your skill. A plain attack uses weapon attack, not magic.",
                _ => "Type your weapon attack or your damage range, or pick your weapon under Gear.",
            },
        ),
        top.filter(|top| needs_attack && (top - nearest_top).abs() > 1.0).map(|_| {
            format!(
                "No weapon attack gives that range: the nearest top is {}. Check your stats and weapon.",
                format::number(nearest_top)
            )
        }),
        say(
            fight.kind().is_magic() && fight.typed.crit_bonus.is_some_and(|bonus| bonus < 100.0),
            "A spell's critical bonus is the whole multiplier, so it counts as 100 at least.",
        ),
        say(
            character.attack.max(character.magic.unwrap_or(0)) > 1999,
            "The game counts weapon attack and magic up to 1,999.",
        ),
        say(
            fight.kind().is_magic() && character.magic.is_some_and(|magic| magic < character.int),
            "Magic is below INT. The stat window's magic includes INT, so type that total.",
        ),
        say(
            attack.is_some() && top.is_some_and(|top| fight.attack_for_window(top as u64) != character.attack),
            "Weapon attack is typed, so the top of your range is not used.",
        ),
        misfit_bottom(inputs, fight),
        say(
            typed_base.is_some() && (character.magic.is_some() || attack.or(top).is_some()),
            "Base damage is typed under “Your server's numbers”, so your stats and weapon attack do not change it.",
        ),
        typed_base.filter(|(low, high)| low > high).map(|_| {
            format!(
                "{} is above {}, so they are swapped.",
                overrides::BASE_MIN.label,
                mid_sentence(overrides::BASE_MAX.label)
            )
        }),
        say(
            fight.kind() == SkillKind::Web && fight.monster.boss,
            "No source says that Shadow Web holds a boss. These figures assume that it does.",
        ),
        say(fight.quirks().finisher && fight.orbs.min(most_orbs) == 0, "Panic and Coma need at least one Combo orb."),
        (fight.is_weapon_attack() && fight.orbs > most_orbs)
            .then(|| format!("Your Combo skills hold {}, so no more count.", format::count(most_orbs.into(), "orb"))),
        (fight.targets.max(fight.position) > most_targets).then(|| {
            format!("In the game this attack hits {} at most.", format::count(most_targets.into(), "monster"))
        }),
    ]
}

fn misfit_bottom(inputs: &Inputs, fight: &Fight) -> Option<String> {
    let bottom = inputs.get(&character::WINDOW_MIN).filter(|_| fight.is_weapon_attack())?;
    fight.mastery_for_window(bottom.into()).is_none().then(|| {
        format!(
            "No mastery gives a range that starts at {}, so yours starts at {}. Check your stats and weapon.",
            format::whole(bottom.into()),
            format::whole(fight.stat_window().0 as i64),
        )
    })
}

fn disconnects(fight: &Fight, outcome: &Outcome) -> Option<String> {
    let highest = fight.shown_numbers(outcome).first()?.range.1;
    let passed: Vec<String> = DISCONNECT_REPORTS
        .iter()
        .filter(|&&limit| highest >= limit)
        .map(|&limit| format::compact(limit as f64))
        .collect();
    (!passed.is_empty()).then(|| {
        format!(
            "One number can reach {}. Players have reported disconnects at 100k, 150k and 200k, and this passes {}. \
             That is hearsay, and changes no figure here.",
            format::whole(highest),
            passed.join(" and "),
        )
    })
}
