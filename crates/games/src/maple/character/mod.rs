//! The character: its fields, its sheet, and the one function that makes the library's [`Character`] of them.
//!
//! [`Character`]: endroll_formulas::maple::Character

pub mod ap;
pub mod attack;
mod attack_notices;
mod build;
pub mod gear;
mod glyphs;
mod job_change;
mod notices;
pub mod overrides;
pub mod passives;
pub mod potions;
pub mod server;
pub mod sheet;
mod stat_window;
pub mod totals;

pub use build::{changes_to, character};
use endroll_formulas::Named;
use endroll_formulas::maple::{Class, Job, RuleSet, Total};
use endroll_model::choices;
use endroll_model::field::{Choice, Field, Inputs, Role};
use endroll_model::format;
use endroll_model::page::CharacterSpec;
pub use notices::notices;

pub static SPEC: CharacterSpec = CharacterSpec {
    sheet: &sheet::PAGE,
    noun: "character",
    title: |inputs| format!("{} {}", inputs.get(&JOB), inputs.get(&LEVEL)),
    key_numbers,
};

pub static JOB: Field<Job> =
    Field::choice("job", "Job", choices!(job_choices), "0").also_sets(job_change::with_job).role(Role::Given);
pub static LEVEL: Field<u32> = Field::whole("level", "Level", 1, 255)
    .default(1.0)
    .guess(|inputs| inputs.is_on(&GUESS).then(|| inputs.get(&JOB).first_level().into()))
    .role(Role::Given);
pub static RULES: Field<RuleSet> = Field::rule_set(choices!(of RuleSet), "client").help(
    "“v83 client” is what the game program does. “2009 formula guide” is the players' compilation, which other \
     calculators follow. Its draft has the rules from one page of the guide's forum thread.",
);

pub static GUESS: Field<bool> = Field::switch("guess", "Guess what I leave empty")
    .help("Empty boxes take the AP, weapon and skills that guides advise for your job and level. What you type stays.")
    .role(Role::View);
/// In links whose guesses were written out as if typed.
pub static START: Field<bool> = Field::switch("start", "Began as a starting point").role(Role::View);

fn key_numbers(inputs: &Inputs) -> Vec<(&'static str, String)> {
    let character = character(inputs);
    let total = |total| character.total(total).map_or(0, i64::from);
    let (bottom, top) = attack::fight(inputs).stat_window();
    let offense = match character.job.class() {
        Class::Magician => vec![("Magic", format::whole(total(Total::Magic)))],
        _ => vec![
            ("Range", format::whole_range(bottom as i64, top as i64)),
            ("Accuracy", format::whole(total(Total::Accuracy))),
        ],
    };
    let label = if character.typed[Total::Hp].is_some() { "HP" } else { "HP if unwashed" };
    offense.into_iter().chain(character.hp().map(|hp| (label, format::whole(hp.into())))).collect()
}

fn job_choices() -> Vec<Choice> {
    let choice = |&job: &Job| Choice {
        group: match job.class() {
            _ if job.is_cygnus() => "Cygnus Knights",
            _ if !job.is_explorer() => "Aran",
            Class::Beginner => "",
            class => class.name(),
        },
        ..Choice::new(job.id(), job.name())
    };
    Job::ALL.iter().map(choice).collect()
}
