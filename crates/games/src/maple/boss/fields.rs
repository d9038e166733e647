//! Which boss, and who fights it beside the player.

use endroll_formulas::maple::Boss;
use endroll_model::field::{Changes, Choice, Feeds, Field, FieldSpec, Inputs, Role, Row};
use endroll_model::specs;

use super::{BossFight, figures};

pub static BOSS: Field<&Boss> =
    Field::lookup("boss", "Boss", boss_choices, |id| Boss::with_id(id).unwrap_or(&Boss::all()[0]))
        .default_id("zakum")
        .role(Role::Given)
        .of_target();
pub static UPTIME: Field<u8> = Field::whole("uptime", "Time spent attacking", 1, 100)
    .help("The share of the fight that is not lost to moving, stuns, buffing and weapon or magic cancel.")
    .unit("%")
    .default(100.0)
    .step(5.0)
    .role(Role::Given)
    .feeds(CLEAR_TIME);

pub static ALL: &[&FieldSpec] = specs![BOSS, UPTIME];

pub static NAME: Field<String> = Field::text("name", "Name");
pub static DPS: Field<Option<u32>> = Field::whole("dps", "Damage per second", 0, 999_999_999)
    .help("Against this boss, while attacking. Type it, or fill it from a saved build.")
    .step(1000.0)
    .role(Role::Given)
    .feeds(CLEAR_TIME)
    .cleared_by(specs![BOSS]);
pub static COUNT: Field<u8> =
    Field::whole("count", "Players like this", 1, 29).default(1.0).role(Role::Given).feeds(CLEAR_TIME);

pub static MEMBER: &[&FieldSpec] = specs![NAME, DPS, COUNT];
pub static PARTY: [Row; 5] = [
    Row::new("party.1", "Member 1", &[MEMBER]),
    Row::new("party.2", "Member 2", &[MEMBER]),
    Row::new("party.3", "Member 3", &[MEMBER]),
    Row::new("party.4", "Member 4", &[MEMBER]),
    Row::new("party.5", "Member 5", &[MEMBER]),
];

const CLEAR_TIME: Feeds = Feeds::Only(specs![figures::CLEAR_SECONDS, figures::PARTY_DPS]);

fn boss_choices() -> Vec<Choice> {
    Boss::of_several_parts().iter().map(|boss| Choice::new(boss.id, boss.name)).collect()
}

/// A saved build as plain numbers, so that the link works in a browser that lacks the build.
pub fn member_from(name: &str, build: &Inputs, page: &Inputs) -> Result<Changes, String> {
    let boss = page.get(&BOSS);
    let dps = BossFight::of(build, boss).own_dps();
    let dps =
        dps.ok_or_else(|| format!("That build's skill is untimed, or cannot kill every part of {}.", boss.name))?;
    let dps = DPS.range().map_or(dps, |range| range.snap(dps));
    Ok(vec![NAME.to(name.chars().take(FieldSpec::LONGEST_NAME).collect::<String>()), DPS.to(dps)])
}
