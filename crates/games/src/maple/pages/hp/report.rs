//! Unwashed HP and a washing plan, in words and tables.

use std::cmp::Reverse;

use endroll_formulas::maple::hp::{MOST_HP, NoWash, Stretch, WashPlan};
use endroll_formulas::maple::training::Trainee;
use endroll_formulas::maple::{Boss, Class, Fight, Monster};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Chart, Column, Notice, Place, Report, Section, Table};

use super::{GOAL_HP, Growing};
use crate::maple::character::totals::MP;
use crate::maple::target;

pub(super) fn unwashed(growing: &Growing) -> Report {
    let (hp, level) = (growing.unwashed(), growing.level);
    let mean = format::whole(growing.outlook.mean_hp_at(level).round() as i64);
    let about = if hp.min() == hp.max() { "" } else { "about " };
    let spread = Chart::distribution("HP", &[("Unwashed", hp)]);
    let spread = match growing.goal {
        Ok(goal) if (hp.min()..=hp.max()).contains(&goal.hp.into()) => spread.marked(goal.hp.into(), "Goal"),
        _ => spread,
    };
    Report {
        notices: notices(growing),
        sections: vec![Section::new("spread", &format!("Unwashed HP at level {level}"), vec![spread.into()])],
        ..Report::saying(format!("Unwashed, you have {about}{mean} HP at level {level}."))
    }
}

pub(super) fn washed(growing: &Growing) -> Report {
    let bosses = bosses(growing);
    let (Some(plan), Ok(goal)) = (growing.plan(), &growing.goal) else {
        return Report { sections: vec![bosses.at(Place::Answer)], ..Report::default() };
    };
    let wanted = format!("{} HP at level {}", format::whole(goal.hp.into()), goal.level);
    let (verdict, sentence) = match plan {
        Ok(plan) if plan.resets() == 0 => (format!("With average luck, {wanted} needs no washing."), String::new()),
        Ok(plan) => {
            let short = 1.0 - growing.outlook.hp_after(plan, goal.level).chance_at_least(goal.hp.into());
            let luck =
                format!("That is with average rolls: {} of players will need a few more.", format::chance(short));
            (
                format!("{wanted} takes {}.", format::count(plan.resets().into(), "AP Reset")),
                if short > 0.0 { luck } else { String::new() },
            )
        }
        Err(NoWash::OutOfReach) if goal.hp > MOST_HP => {
            (format!("HP stops at {}.", format::whole(MOST_HP.into())), String::new())
        }
        Err(NoWash::OutOfReach) => (
            format!("No amount of washing gives {wanted}."),
            "A later level, more INT on your gear or Hyper Body may.".to_owned(),
        ),
        Err(why) => (why.to_string(), String::new()),
    };
    let sections = match plan.as_ref().ok().filter(|plan| plan.resets() > 0) {
        Some(plan) => vec![schedule(growing, plan), bosses],
        None => vec![bosses.at(Place::Answer)],
    };
    Report { verdict, sentence, sections, ..Report::default() }
}

fn notices(growing: &Growing) -> Vec<Notice> {
    let (start, level) = (growing.outlook.growth.start, growing.character.level);
    let of_start = match growing.goal {
        _ if start.level < level => {
            Some(Notice::warning(format!("This starts from level 1. Type your HP and MP to start from level {level}.")))
        }
        Ok(_) if start.level > 1 && growing.inputs.get(&MP).is_none() => Some(Notice::warning(format!(
            "Your MP is taken to be {}, the average with no INT. Type your own, since washing spends it.",
            format::whole(start.mp.into())
        ))),
        _ => None,
    };
    let rules = format!(
        "HP grows by {} rules. You advance on time, and learn your HP or MP passive before other skills.",
        match growing.character.server.hp_rules.to_string() {
            name if name.ends_with('s') => format!("{name}'"),
            name => format!("{name}'s"),
        }
    );
    of_start.into_iter().chain([Notice::info(rules)]).collect()
}

fn schedule(growing: &Growing, plan: &WashPlan) -> Section {
    let main = growing.job.main_stat(growing.job.usual_weapon());
    let parts = |parts: &[(u32, String)]| -> Vec<String> {
        parts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!("{} {what}", format::whole((*count).into())))
            .collect()
    };
    let points = |it: &Stretch| {
        let put =
            parts(&[(it.into_int, "into INT".into()), (it.into_mp, "into MP".into()), (it.into_hp, "into HP".into())]);
        Cell::text(if put.is_empty() { "As usual".to_owned() } else { put.join(", ") })
    };
    let resets = |it: &Stretch| {
        let kinds = [
            (it.mp_to_hp, "MP to HP".into()),
            (it.mp_to_stat, format!("MP to {main}")),
            (it.int_to_stat, format!("INT to {main}")),
        ];
        let only = kinds.iter().find(|(count, _)| *count > 0 && *count == it.resets());
        Cell::whole(it.resets().into())
            .detail(only.map_or_else(|| parts(&kinds).join(", then "), |(_, what)| what.clone()))
    };
    let columns = [
        Column::new("Levels", |it: &Stretch| Cell::text(format::whole_range(it.levels.0.into(), it.levels.1.into()))),
        Column::new("New AP", points),
        Column::new("AP Resets", resets).deciding(),
        Column::new("HP by then", |it: &Stretch| Cell::whole(growing.outlook.shown(it.hp) as i64)),
        Column::new("Base MP", |it: &Stretch| Cell::whole(it.mp as i64)),
    ];
    let notes = [
        Some(
            "Reset as you go. The game resets out of MP only while a point stands in HP or MP, so make the resets from MP to HP first.",
        ),
        plan.needs_first_point
            .then_some("You have no new AP to put there, so one more reset puts a first point into HP."),
        (growing.outlook.growth.start.level < 10 && growing.job.class() != Class::Magician && plan.int_back > 0)
            .then_some("What your first job asks for comes before INT."),
    ];
    let notes: Vec<&str> = notes.into_iter().flatten().collect();
    let blocks = vec![Table::of(&plan.stretches, &columns).timeline().into(), Block::Note(notes.join(" "))];
    Section::new("plan", "Your plan", blocks).at(Place::Answer)
}

fn bosses(growing: &Growing) -> Section {
    let now = Trainee::new(growing.character.clone(), &Fight::new(&growing.character, Monster::default()));
    let defender = now.grown_to(growing.job, growing.level).defender;
    let server = target::server(&growing.inputs);
    let mut rows: Vec<(&Boss, u32)> =
        Boss::for_parties().filter_map(|boss| Some((boss, boss.danger(&defender, &server).safe_hp()?))).collect();
    // Of namesakes, such as the two sides of Pianus's cave, the harder stands for both.
    rows.sort_by_key(|&(boss, hp)| (boss.name, Reverse(hp)));
    rows.dedup_by_key(|(boss, _)| boss.name);
    let chance = |hp: u32| growing.unwashed().chance_at_least(hp.into());
    // The bosses that the player is nearest to surviving come first.
    rows.sort_by_key(|&(_, hp)| (chance(hp) >= 0.5, if chance(hp) >= 0.5 { u32::MAX - hp } else { hp }));
    let goal = growing.inputs.get(&GOAL_HP);
    let columns = [
        Column::new("Boss", |&(boss, hp): &(&Boss, u32)| {
            Cell::text(boss.name).current(goal == Some(hp)).sets(&[GOAL_HP.to(hp)])
        }),
        Column::new("HP needed", |&(_, hp): &(&Boss, u32)| Cell::whole(hp.into())).deciding(),
        Column::new("Chance that you have it, unwashed", |&(_, hp): &(&Boss, u32)| Cell::chance(chance(hp))),
    ];
    let survived: Vec<String> =
        rows.iter().filter(|(_, hp)| chance(*hp) >= 0.5).map(|(boss, _)| boss.name.to_owned()).collect();
    let said = match survived.len() {
        0 => "Unwashed, each of these can kill you in one hit.".to_owned(),
        all if all == rows.len() => "Unwashed, you survive any one hit of each of these.".to_owned(),
        some => format!(
            "Unwashed, you survive any one hit of {some} of these {}, up to {}.",
            rows.len(),
            format::listed(&survived[..some.min(3)])
        ),
    };
    let note = "HP needed survives a boss's hardest attack, with its buff and without touching it. Pick one to make it your goal.";
    let blocks = vec![Block::Text(said), Table::of(&rows, &columns).ranking().into(), Block::note(note)];
    Section::new("bosses", &format!("Bosses at level {}", growing.level), blocks)
}
