//! Lists the rolls in a GemStone IV log: `cargo run -p endroll-formulas --example gemstone_log -- hunt.log`.

use std::process::ExitCode;
use std::{env, fs};

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{self, Log, Party};

fn main() -> ExitCode {
    match read() {
        Ok(log) => {
            print(&log);
            ExitCode::SUCCESS
        }
        Err(why) => {
            eprintln!("{why}");
            ExitCode::FAILURE
        }
    }
}

fn read() -> Result<Log, String> {
    let path = env::args().nth(1).ok_or("Name the log to read.")?;
    let bytes = fs::read(&path).map_err(|why| format!("{path}: {why}"))?;
    // UTF-8, unless a byte order mark says UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.trim().is_empty() {
        return Err(format!("{path} is empty."));
    }
    log::read(&text).map_err(|why| format!("{path}: {why}"))
}

fn print(log: &Log) {
    for roll in &log.rolls {
        let (party, attack) = (roll.exchange.party.name(), roll.exchange.attack.unwrap_or("attack"));
        let target = roll.exchange.target.as_deref().unwrap_or("an unknown target");
        let tier = roll.exchange.tier.map_or(String::new(), |tier| format!(" ({})", tier.id()));
        let damage = roll.damage.map_or(String::new(), |damage| format!(", {damage} damage"));
        let verdict = if roll.numbers.check().fits() { "" } else { ", does not add up" };
        println!("{party}: {attack}{tier} at {target}: {}{damage}{verdict}", roll.numbers);
    }
    for broken in &log.unreadable {
        println!("Line {}: expected {} in {}", broken.line, broken.expected, broken.text);
    }
    let own = log.summary(Some(Party::You)).totals;
    println!("You hit {} of {} times; the odds gave {:.1}.", own.hits, own.rolls, own.expected_hits);
    let hunt = log.hunt();
    let (kills, dealt, taken) = (hunt.totals.kills, hunt.totals.damage, hunt.side(Party::AtYou).damage);
    println!("Kills: {kills}. Damage dealt: {dealt}. Damage taken: {taken}.");
    let unclear = hunt.side(Party::Unknown);
    if unclear.damage > 0 || unclear.kills > 0 {
        println!("Unclear whose: damage {}, kills {}.", unclear.damage, unclear.kills);
    }
}
