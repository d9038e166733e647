//! What the game would not allow about an attack, and typed numbers that cannot all be right.

use endroll_formulas::Named;
use endroll_formulas::maple::{Fight, LearnedSkill, StatWindow};
use endroll_model::field::Inputs;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::Notice;

use super::totals::{ATK, MAGIC, WINDOW_MAX, WINDOW_MIN};
use super::{LEVEL, attack};

pub(super) fn of(inputs: &Inputs, fight: &Fight) -> Vec<Notice> {
    let of_skills = fight.skill.into_iter().chain(fight.charge).flat_map(|learned| of_skill(inputs, fight, learned));
    let illegal = of_skills.chain(beyond_limits(fight)).flatten().map(Notice::illegal);
    let warnings = misfits(inputs, fight).into_iter().flatten().map(Notice::warning);
    illegal.chain(warnings).chain(fight.remarks().into_iter().map(Notice::info)).collect()
}

fn of_skill(inputs: &Inputs, fight: &Fight, LearnedSkill { skill, level }: LearnedSkill) -> [Option<String>; 4] {
    let (job, weapon, name, top) = (fight.character.job, fight.character.weapon, skill.name, skill.top_level);
    let highest = attack::highest_level(inputs, skill);
    let own_level = inputs.typed_number(&LEVEL).filter(|&level| level >= job.first_level());
    [
        (!job.learns(skill)).then(|| format!("{job} does not learn this {name}. It is worked out all the same.")),
        (!skill.works_with(weapon)).then(|| {
            format!("{name} needs another weapon than {}. It is worked out all the same.", mid_sentence(weapon.name()))
        }),
        (level == 0 || level > top)
            .then(|| format!("{name} has levels 1 to {top}, so level {} is used.", level.clamp(1, top))),
        own_level
            .filter(|_| level.min(top) > highest)
            .map(|own| format!("At level {own}, your SP can take {name} only to level {highest}.")),
    ]
}

fn beyond_limits(fight: &Fight) -> [Option<String>; 4] {
    let character = &fight.character;
    let (most_orbs, most_targets) = (character.most_orbs(), fight.most_targets());
    [
        (fight.kind().is_magic() && character.total_magic() < character.int.min(StatWindow::MOST_ATTACK))
            .then(|| "Magic is below INT. The stat window's magic includes INT, so type that total.".to_owned()),
        (fight.quirks().finisher && fight.orbs.min(most_orbs) == 0)
            .then(|| "Panic and Coma need at least one Combo orb.".to_owned()),
        (fight.is_weapon_attack() && fight.orbs > most_orbs)
            .then(|| format!("Your Combo skills hold {}, so no more count.", format::count(most_orbs.into(), "orb"))),
        (fight.targets.max(fight.position) > most_targets).then(|| {
            format!("In the game this attack hits {} at most.", format::count(most_targets.into(), "monster"))
        }),
    ]
}

fn misfits(inputs: &Inputs, fight: &Fight) -> [Option<String>; 7] {
    let (character, (own_bottom, own_top)) = (&fight.character, fight.stat_window());
    let base = fight.typed.base_min.zip(fight.typed.base_max);
    let (attack, magic) = (inputs.typed_number(&ATK), inputs.typed_number(&MAGIC));
    let [bottom, top] =
        [&WINDOW_MIN, &WINDOW_MAX].map(|end| inputs.typed_number(end).filter(|_| fight.is_weapon_attack()));
    let whole = |number: u64| format::whole(number as i64);
    let say = |applies: bool, text: &str| applies.then(|| text.to_owned());
    [
        top.filter(|&top| own_top.abs_diff(top.into()) > 1).map(|_| match attack {
            Some(_) => "Weapon attack is typed, so the top of your range is not used.".to_owned(),
            None => format!("No weapon attack gives that range: the nearest top is {}. Check your stats and weapon.", whole(own_top)),
        }),
        bottom.filter(|_| character.seen_mastery.is_none()).map(|bottom| {
            let (typed, own) = (whole(bottom.into()), whole(own_bottom));
            format!("No mastery gives a range that starts at {typed}, so yours starts at {own}. Check your stats and weapon.")
        }),
        say(
            fight.kind().is_magic() && fight.typed.crit_bonus.is_some_and(|bonus| bonus < 100.0),
            "A spell's critical bonus is the whole multiplier, so it counts as 100 at least.",
        ),
        attack.max(magic).filter(|&most| most > StatWindow::MOST_ATTACK).map(|_| {
            format!("The game counts weapon attack and magic up to {}.", whole(StatWindow::MOST_ATTACK.into()))
        }),
        say(
            base.is_some() && magic.or(attack).or(top).is_some(),
            "Base damage is typed on your sheet, so your stats and weapon attack do not change it.",
        ),
        say(base.is_some_and(|(low, high)| low > high), "The lowest base damage is above the highest, so they are swapped."),
        say(
            fight.final_attack().is_some(),
            "Nobody has timed Final Attack, so it counts as taking no time, and damage per second is too high.",
        ),
    ]
}
