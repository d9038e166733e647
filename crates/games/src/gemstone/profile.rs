//! Fills in the character from the game's INFO and SKILLS.

use std::cmp::Reverse;

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{Profile, Stat};
use endroll_formulas::gemstone::warding::Circle;
use endroll_model::field::{Change, Changes, FieldSpec};
use endroll_model::format;
use endroll_model::layout::Paste;
use endroll_model::page::Page;

use super::character::{
    AGI_BONUS, AS, AUR_BONUS as AURA, BRAWLING, CIRCLE, CIRCLE_RANKS, CS, FOURTH_RANKS, LEVEL, MANEUVERS, SECOND_RANKS,
    SHIELD_TRAINING, STR_BONUS, THIRD_RANKS, UAF, WEAPON_RANKS, WIS_BONUS as WISDOM, current_rules, sheet,
};

pub(super) static PASTE: Paste = paste(|text| read(text, &sheet::PAGE));

const MELEE_SKILLS: [&str; 5] = ["Edged Weapons", "Blunt Weapons", "Two-Handed Weapons", "Polearm Weapons", "Brawling"];

type Outcome = Result<(Changes, String), String>;

const fn paste(read: fn(&str) -> Outcome) -> Paste {
    Paste { name: "info", label: "What the game prints for INFO, SKILLS or both", read }
}

/// A field, its number, and what to call it in the reply.
struct Finding {
    field: &'static FieldSpec,
    number: f64,
    name: String,
}

fn read(text: &str, page: &Page) -> Outcome {
    let profile = Profile::read(text).map_err(|cause| format!("{cause} Nothing was changed."))?;
    let mut findings = findings(&profile);
    findings.retain(|finding| page.has(finding.field));
    if findings.is_empty() {
        return Err("This part of INFO or SKILLS has nothing that this page uses. Nothing was changed.".to_owned());
    }
    let fits = |it: &&Finding| it.field.range().is_some_and(|range| (range.min..=range.max).contains(&it.number));
    if let Some(Finding { name, number, .. }) = findings.iter().find(|finding| !fits(finding)) {
        return Err(format!("No character has {name} of {}. Nothing was changed.", format::number(*number)));
    }
    let named = findings.iter().filter(|it| !it.name.is_empty());
    let named: Vec<String> = named.map(|it| format!("{} {}", it.name, format::number(it.number))).collect();
    // A typed total would hide the training that was just filled in.
    let totals = [(&UAF.spec, &BRAWLING.spec), (&AS.spec, &WEAPON_RANKS.spec), (&CS.spec, &CIRCLE_RANKS.spec)];
    let totals = totals.into_iter().filter(|(_, part)| findings.iter().any(|it| it.field == *part));
    let totals: Vec<&'static FieldSpec> = totals.map(|(total, _)| total).collect();
    let changes = [current_rules()].into_iter().chain(main_circle(&profile));
    let changes = changes.chain(findings.iter().map(|it| it.field.to(it.number)));
    let changes = changes.chain(totals.iter().map(|total| total.cleared())).filter(|(field, _)| page.has(field));
    Ok((changes.collect(), format!("Filled in {}. {}", format::listed(&named), next_step(&profile, &totals))))
}

fn next_step(profile: &Profile, totals: &[&FieldSpec]) -> String {
    let labels: Vec<String> = totals.iter().map(|total| total.label.to_owned()).collect();
    let built = format!("Your training now gives {}: add your enchants and spells to it.", format::listed(&labels));
    let is_archer = MELEE_SKILLS.iter().all(|skill| profile.ranks(skill) < profile.ranks("Ranged Weapons"));
    let for_bows = if is_archer && totals.contains(&&AS.spec) {
        " That is for melee. For a bow, type the AS from your log."
    } else {
        ""
    };
    let built = built + for_bows;
    match (totals.is_empty(), profile.bonuses.is_empty()) {
        (true, _) => "Your ranks are in SKILLS.".to_owned(),
        (false, true) => format!("{built} Your stat bonuses are in INFO."),
        (false, false) => built,
    }
}

fn findings(profile: &Profile) -> Vec<Finding> {
    let finding = |field: &'static FieldSpec, name: &str, number: Option<i32>| {
        Some(Finding { field, number: number?.into(), name: name.to_owned() })
    };
    let bonus =
        |field, stat: Stat| finding(field, &format!("{} bonus", stat.name()), profile.bonuses.get(&stat).copied());
    let ranks = |field, skill: &str| finding(field, &format!("{skill} ranks"), profile.ranks(skill));
    let best_weapon = MELEE_SKILLS.into_iter().min_by_key(|skill| Reverse(profile.ranks(skill)));
    let mut findings = vec![
        finding(&LEVEL, "level", profile.level),
        bonus(&STR_BONUS, Stat::Strength),
        bonus(&AGI_BONUS, Stat::Agility),
        bonus(&AURA, Stat::Aura),
        bonus(&WISDOM, Stat::Wisdom),
        ranks(&BRAWLING, "Brawling"),
        best_weapon.and_then(|skill| finding(&WEAPON_RANKS, &format!("weapon ranks ({skill})"), profile.ranks(skill))),
        ranks(&MANEUVERS, "Combat Maneuvers"),
        shield_training(profile),
    ];
    let circles = circles(profile);
    for (place, field) in [&CIRCLE_RANKS, &SECOND_RANKS, &THIRD_RANKS, &FOURTH_RANKS].into_iter().enumerate() {
        findings.push(match circles.get(place) {
            Some((circle, ranks)) => finding(field, &format!("{circle} ranks"), Some(*ranks)),
            None => finding(field, "", profile.lists_every_skill.then_some(0)),
        });
    }
    findings.into_iter().flatten().collect()
}

fn shield_training(profile: &Profile) -> Option<Finding> {
    let per_level = f64::from(profile.ranks("Shield Use")?) / f64::from(profile.level?.max(1));
    let name = if per_level > 0.0 { "Shield Use ranks a level" } else { "" };
    Some(Finding {
        field: &SHIELD_TRAINING,
        number: (per_level.min(3.0) * 100.0).round() / 100.0,
        name: name.to_owned(),
    })
}

/// The most ranks first. Of two that are equal, the profession's own circle leads.
fn circles(profile: &Profile) -> Vec<(&str, i32)> {
    let mut circles: Vec<_> = profile.circles.iter().map(|(name, ranks)| (name.as_str(), *ranks)).collect();
    circles.sort_by_key(|(name, ranks)| (Reverse(*ranks), name.starts_with("Major") || name.starts_with("Minor")));
    circles
}

fn main_circle(profile: &Profile) -> Option<Change> {
    let (name, _) = *circles(profile).first()?;
    Some(CIRCLE.to(Circle::from_id(&name.to_ascii_lowercase().replace(' ', "-"))?.id()))
}
