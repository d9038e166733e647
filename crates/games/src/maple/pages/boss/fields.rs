//! Which boss, and who fights it beside the player.

use endroll_formulas::Named;
use endroll_formulas::maple::Boss;
use endroll_model::calculation::Calculation;
use endroll_model::choices;
use endroll_model::field::{Changes, Choice, Field, FieldSpec, Inputs, Role, Row};
use endroll_model::{format, specs};

use super::BossRun;
use crate::maple::target;

const USUAL_UPTIME: f64 = 100.0 * Boss::USUAL_UPTIME;

pub static BOSS: Field<&Boss> =
    Field::lookup("boss", "Boss", choices!(boss_choices), |id| Boss::with_id(id).unwrap_or(&Boss::all()[0]))
        .default_id("zakum")
        .detailed(detail)
        .role(Role::Given)
        .of_target();
pub static UPTIME: Field<u8> = Field::whole("uptime", "Time spent attacking", 1, 100)
    .help(
        "The share of the fight that is not lost to moving, stuns, buffing and weapon or magic cancel. Two timed runs \
         came to 63% and 74%.",
    )
    .unit("%")
    .default(USUAL_UPTIME)
    .guess(|_| Some(USUAL_UPTIME.into()))
    .step(5.0)
    .role(Role::Given)
    .of_question();

pub static NAME: Field<String> = Field::text("name", "Name");
pub static DPS: Field<Option<u32>> = Field::whole("dps", "DPS", 0, 999_999_999)
    .help("Damage per second against this boss, while attacking. Type it, or pick one of your characters.")
    .cleared_by(specs![BOSS])
    .step(1000.0)
    .role(Role::Given);
pub static COUNT: Field<u8> = Field::whole("count", "Players like this", 1, 29).default(1.0).role(Role::Given);

static TEAMMATE: &[&[&FieldSpec]] = &[specs![NAME, DPS, COUNT]];
pub static PARTY: [Row; 5] = [
    Row::new("party.1", "Teammate 1", TEAMMATE),
    Row::new("party.2", "Teammate 2", TEAMMATE),
    Row::new("party.3", "Teammate 3", TEAMMATE),
    Row::new("party.4", "Teammate 4", TEAMMATE),
    Row::new("party.5", "Teammate 5", TEAMMATE),
];

/// Those of several parts come first, and a boss of Maple World before its copies in quests.
fn boss_choices() -> Vec<Choice> {
    let (several, lone) = Boss::all().split_at(Boss::of_several_parts().len());
    let choice = |boss: &Boss, group| Choice {
        group,
        nicknames: boss.parts[0].monster().nicknames,
        ..Choice::new(boss.id, boss.name)
    };
    let mut lone: Vec<&Boss> = lone.iter().collect();
    lone.sort_by_key(|boss| boss.parts[0].monster().group());
    let lone = lone.into_iter().map(|boss| choice(boss, boss.parts[0].monster().group().name()));
    several.iter().map(|boss| choice(boss, "Several parts")).chain(lone).collect()
}

fn detail(inputs: &Inputs, id: &str) -> Option<String> {
    let boss = Boss::with_id(id)?;
    let level = boss.parts.iter().map(|part| part.monster().level).max()?;
    Some(format!("Lv {level} · {} HP", format::compact(boss.hp(&target::server(inputs)) as f64)))
}

/// Another character as plain numbers, so that the link works in a browser that lacks it.
pub fn teammate_from(name: &str, teammate: &Inputs, page: &Inputs) -> Result<Changes, String> {
    let boss = page.get(&BOSS);
    // They fight on the player's server.
    let run = BossRun::from_inputs(teammate).map(|run| BossRun { boss, server: target::server(page), ..run });
    let dps = run.and_then(|run| run.own_dps()).map_err(|needs| format!("{name} needs {} first.", needs.name))?;
    let dps = dps.ok_or_else(|| format!("The attack of {name} cannot kill every part of {}.", boss.name))?;
    let dps = DPS.range().map_or(dps, |range| range.snap(dps));
    Ok(vec![NAME.to(name.chars().take(FieldSpec::LONGEST_NAME).collect::<String>()), DPS.to(dps)])
}
