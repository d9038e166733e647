//! Fills in the character from the game's INFO and SKILLS.

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::Profile;
use endroll_formulas::gemstone::warding::Circle;
use endroll_formulas::gemstone::{Lore, Skill, Stat};
use endroll_model::field::{Changes, FieldSpec};
use endroll_model::layout::Paste;
use endroll_model::page::NAME;
use endroll_model::{format, specs};

use super::{
    CIRCLE, CIRCLE_RANKS, FOURTH_RANKS, LEVEL, LORE_RANKS, MAGIC_RANKS, SECOND_RANKS, SHIELD_TRAINING, SPHERE,
    THIRD_RANKS, WEAPON_RANKS, WEAPON_TRAINING, circle_ranks, current_rules, lore, skill, stat,
};

pub(super) static PASTE: Paste = Paste { name: "info", label: "Paste what the game prints for INFO and SKILLS", read };

/// These stand in for the ranks that SKILLS gives, and would hide them.
static FOR_SKILLS: &[&FieldSpec] = specs![WEAPON_RANKS, LORE_RANKS, SHIELD_TRAINING, WEAPON_TRAINING];
static FOR_CIRCLES: &[&FieldSpec] = specs![CIRCLE, SPHERE, CIRCLE_RANKS, SECOND_RANKS, THIRD_RANKS, FOURTH_RANKS];

fn read(text: &str) -> Result<(Changes, String), String> {
    let profile = Profile::read(text).map_err(|cause| format!("{cause} Nothing was changed."))?;
    let numbers = numbers(&profile);
    if numbers.iter().all(|(field, _)| **field == LEVEL.spec) {
        return Err("Nothing in this part of INFO or SKILLS bears on a fight. Nothing was changed.".to_owned());
    }
    let mut changes = vec![current_rules()];
    changes.extend(profile.name.clone().map(|name| NAME.to(name)));
    changes.extend(replaced(&profile).into_iter().map(FieldSpec::cleared));
    for (field, number) in numbers {
        if !field.range().is_some_and(|range| (range.min..=range.max).contains(&number.into())) {
            let number = format::whole(number.into());
            return Err(format!("{} cannot be {number}. Nothing was changed.", field.label));
        }
        changes.push(field.to(number));
    }
    Ok((changes, format!("Filled in {}. {}", format::listed(&summary(&profile)), next_step(&profile))))
}

/// A skill that a whole SKILLS leaves out is untrained, and gets 0. Left empty, it would be unknown.
fn numbers(profile: &Profile) -> Vec<(&'static FieldSpec, i32)> {
    let stats = Stat::ALL.iter().filter_map(|it| Some((&stat(*it)?.spec, profile.bonuses.get(it).copied())));
    let skills = Skill::ALL.iter().map(|&it| (&skill(it).spec, profile.ranks(it.name())));
    let lores = Lore::ALL.iter().map(|&it| (&lore(it).spec, profile.skills.get(it.name()).copied()));
    let circles = Circle::ALL.iter().map(|&it| (&circle_ranks(it).spec, profile.circle_ranks(it)));
    let others = [(&LEVEL.spec, profile.level), (&MAGIC_RANKS.spec, profile.magic_ranks())];
    let all = others.into_iter().chain(stats).chain(skills).chain(lores).chain(circles);
    all.filter_map(|(field, number)| Some((field, number?))).collect()
}

/// What the paste leaves out of date, whether or not it has a number for it.
fn replaced(profile: &Profile) -> Vec<&'static FieldSpec> {
    let mut fields = Vec::new();
    if !profile.skills.is_empty() {
        fields.extend(FOR_SKILLS);
    }
    if !profile.circles.is_empty() || profile.lists_every_skill {
        fields.extend(FOR_CIRCLES);
    }
    if profile.lists_every_skill {
        fields.extend(Lore::ALL.iter().map(|&it| &lore(it).spec));
        fields.extend(Circle::ALL.iter().map(|&it| &circle_ranks(it).spec));
    }
    fields
}

fn summary(profile: &Profile) -> Vec<String> {
    let counts =
        [(profile.bonuses.len(), "stat"), (profile.skills.len(), "skill"), (profile.circles.len(), "spell circle")];
    let counts =
        counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, noun)| format::count(count as f64, noun));
    profile.level.map(|level| format!("level {level}")).into_iter().chain(counts).collect()
}

fn next_step(profile: &Profile) -> &'static str {
    match (profile.bonuses.is_empty(), profile.skills.is_empty() && profile.circles.is_empty()) {
        (true, _) => "Paste INFO too, for your stat bonuses.",
        (_, true) => "Paste SKILLS too, for your ranks.",
        _ => "Neither tells your gear or spells, so add those below.",
    }
}
