//! How long the boss takes.

use endroll_formulas::maple::{self, Stage};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Column, Notice, Report, Section, Table};

use super::BossRun;
use super::fields::UPTIME;
use crate::maple::pages::open;
use crate::maple::target;

pub(super) fn report(it: &BossRun) -> Report {
    let Ok(seconds) = it.clear_seconds() else { return Report::default() };
    let estimate = if it.inputs.typed(&UPTIME).is_some() { "" } else { "an estimated " };
    let sentence = match seconds {
        None => "Your attack cannot kill every part, so there is no time to clear.".to_owned(),
        Some(seconds) => format!(
            "{} it in {}, attacking {estimate}{}% of the time.",
            if it.has_party() { "Your party clears" } else { "Alone, you clear" },
            format::duration(seconds.round()),
            it.inputs.get(&UPTIME),
        ),
    };
    let left_out = (it.has_party() && it.own_dps() == Ok(None))
        .then(|| "Your attack cannot kill every part, so only your teammates' damage counts.".to_owned());
    let notices = left_out.into_iter().chain(outmatched(it)).map(Notice::warning).collect();
    let sections = party(it).into_iter().chain([stages(it)]).collect();
    Report { sentence, notices, sections, ..Report::default() }
}

/// What most often makes a boss take days: it is far above the player's level.
fn outmatched(it: &BossRun) -> Option<String> {
    it.boss.distinct_parts().find_map(|part| {
        let mut fight = it.fight.clone();
        fight.monster = it.server.monster(part.monster()).clone();
        let outcome = maple::resolve(&fight).ok()?;
        if outcome.line_range().0 <= 1 {
            return Some("The boss's level and defense cut your weaker hits to 1 damage.".to_owned());
        }
        let chance = outcome.accuracy.chance;
        (chance < 0.5).then(|| format!("You hit {} only {} of the time.", fight.monster.name, format::chance(chance)))
    })
}

fn party(it: &BossRun) -> Option<Section> {
    type Member = (String, u8, f64);
    let total = it.party_dps().ok().filter(|&dps| dps > 0.0 && it.has_party())?;
    let own = it.own_dps().ok()?.map(|dps| ("You".to_owned(), 1, dps));
    let members: Vec<Member> = own.into_iter().chain(it.teammates().ok()?).collect();
    let players = |count: u8| if count > 1 { format::count(count.into(), "player") } else { String::new() };
    let share = |(_, count, dps): &Member| f64::from(*count) * dps / total;
    let columns = [
        Column::new("Who", |(name, count, _): &Member| Cell::text(name).detail(players(*count))),
        Column::new("Share of the damage", |it| Cell::shown(share(it), format::percent(share(it)))).deciding(),
        Column::new("DPS", |(_, _, dps): &Member| Cell::estimate(*dps)),
    ];
    Some(Section::new("party", "Your party", vec![Table::of(&members, &columns).into()]))
}

fn stages(it: &BossRun) -> Section {
    let name = |stage: &Stage| {
        let names: Vec<String> = stage.parts.iter().map(|part| part.name.to_owned()).collect();
        Cell::text(format::listed(&names)).detail(format!("Phase {}", stage.parts[0].phase))
    };
    let opened = |stage: &Stage| {
        open("maple/damage", &it.inputs.with_all(&target::picking(&it.inputs, stage.parts[0].monster())), &[])
    };
    let time = |seconds: f64| Cell::shown(seconds, format::duration(seconds.round()));
    let or_never = |cell: Option<Cell>| cell.unwrap_or_else(|| Cell::text("Cannot kill"));
    let columns = [
        Column::new("Parts", name).action(opened),
        Column::new("Your time alone", |stage: &Stage| {
            or_never(stage.seconds.map(|seconds| time(seconds / it.uptime())))
        }),
        Column::new("HP", |stage: &Stage| Cell::shown(stage.hp as f64, format::compact(stage.hp as f64))),
        Column::new("Your DPS", |stage: &Stage| {
            or_never(stage.seconds.map(|seconds| Cell::estimate(stage.hp as f64 / seconds)))
        }),
    ];
    let note = "A skill that hits several monsters may hit the parts of one row at once: set “Monsters hit”. Which \
                parts stand close enough is an estimate. The boss's healing and defense buffs are not counted.";
    Section::new("parts", "Each part", vec![Table::of(it.stages(), &columns).into(), Block::note(note)]).folded()
}
