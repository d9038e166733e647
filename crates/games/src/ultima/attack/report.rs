use endroll_formulas::odds::Kill;
use endroll_model::format;
use endroll_model::report::{Block, Chart, Report, Section};

use super::{Fight, KNOCK_OUT, alternatives, notices};
use crate::kill::{Finish, KILL};
use crate::ultima::fighter::{ATTACKER, CHARACTER, DEFENDER, name, weapon_name};

const TO_KNOCK_OUT: &str = "Attacks to knock out";
const TO_KILL: &str = "Attacks to kill";

pub(super) fn quick(fight: &Fight) -> Report {
    let chart = fight.landed().map(|damage| {
        let chart = Chart::distribution("Damage", &[("Chance", damage)]);
        let health = fight.attack.defender.current_health();
        let can_fell = health > 0 && (damage.min()..=damage.max()).contains(&health);
        Section::new(
            "Damage of a hit",
            vec![if can_fell { chart.marked(health as f64, "Knocks out") } else { chart }.into()],
        )
    });
    let rest = [breakdown(fight), alternatives::points(fight), questions()];
    Report {
        verdict: verdict(fight, None),
        sentence: sentence(fight),
        notices: notices::notices(fight),
        sections: chart.into_iter().chain(rest).collect(),
        ..Report::default()
    }
}

pub(super) fn slow(fight: &Fight) -> Report {
    let target = &fight.attack.defender;
    let falls = format!("The defender falls when its health goes from {} to 0. Misses count.", target.current_health());
    let dies = format!(
        "The defender dies at health {}. Once it is down it is helpless, and these odds allow for that.",
        format::whole(target.dead_at().unwrap_or(0))
    );
    let sections = [
        attacks(TO_KNOCK_OUT, KNOCK_OUT, fight.knock_out(), falls),
        attacks(TO_KILL, KILL, fight.kill(), dies),
        Some(alternatives::difficulties(fight)),
        Some(alternatives::rule_sets(fight)),
        Some(alternatives::weapons(fight)),
    ];
    Report {
        verdict: verdict(fight, Some(fight.knock_out())),
        sentence: slow_sentence(fight),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

/// The knock-out is what ends a fight, so it leads as soon as it is known.
fn verdict(fight: &Fight, knock_out: Option<&Kill>) -> String {
    let [striker, target] = [(&ATTACKER, "The attacker"), (&DEFENDER, "the defender")].map(|(row, unnamed)| {
        Some(name(&fight.inputs.row(row))).filter(|name| name != row.name).unwrap_or(unnamed.to_owned())
    });
    let Some(damage) = fight.landed() else { return format!("{striker} is too far away to attack.") };
    match knock_out.and_then(Kill::odds).filter(|odds| odds.fewest() > 0) {
        _ if damage.max() == 0 => format!("{striker} cannot damage {target}."),
        Some(odds) => {
            let attacks = format::count((odds.mean() * 10.0).round() / 10.0, "attack");
            format!("{striker} knocks out {target} in {attacks} on average.")
        }
        None => format!(
            "{striker} deals {} damage an attack.",
            format::decimal(damage.mean() * fight.attack.hit_chance(), 1)
        ),
    }
}

fn sentence(fight: &Fight) -> String {
    let Fight { inputs, attack, .. } = fight;
    let weapon = weapon_name(&inputs.row(&ATTACKER));
    let striker = ATTACKER
        .field(&CHARACTER)
        .picked_name(inputs)
        .unwrap_or_else(|| format!("An attacker of Combat {}", attack.attacker.combat));
    let target = DEFENDER
        .field(&CHARACTER)
        .picked_name(inputs)
        .unwrap_or_else(|| format!("a Combat {} defender", attack.defender.combat));
    let opening = format!("{striker} with {weapon}");
    let Some(damage) = fight.landed() else {
        let reach = format::count(attack.farthest().unwrap_or(0) as f64, "tile");
        return format!("{opening} reaches {reach}, and cannot attack {target} from {}.", attack.distance);
    };
    let hits = match attack.hit_chance() {
        1.0 => format!("always hits {target}"),
        chance => format!("hits {target} {} of the time", format::chance(chance)),
    };
    match (damage.min(), damage.max()) {
        (_, 0) => format!("{opening} {hits}, but deals no damage."),
        (min, max) if min == max => format!("{opening} {hits}, for {min} damage."),
        (min, max) => {
            format!("{opening} {hits}, for {min}–{max} damage ({} on average).", format::number(damage.mean()))
        }
    }
}

fn slow_sentence(fight: &Fight) -> String {
    // Where it cannot even knock out, the rest of the answer has said why.
    let is_moot =
        matches!(fight.knock_out(), Kill::Never(_)) || fight.kill().odds().is_some_and(|odds| odds.fewest() == 0);
    if is_moot { String::new() } else { KILL.sentence(fight.kill()) }
}

/// Nothing where the goal is met already, or the sentence has said why it cannot be.
fn attacks(title: &str, goal: Finish, kill: &Kill, note: String) -> Option<Section> {
    let is_moot = matches!(kill, Kill::Never(_)) || kill.odds().is_some_and(|odds| odds.fewest() == 0);
    (!is_moot).then(|| Section::new(title, [goal.blocks(kill, None), vec![Block::Note(note)]].concat()))
}

fn breakdown(fight: &Fight) -> Section {
    let faces = fight.attack.hitting_faces();
    let mut blocks =
        vec![Block::Text(format!("Hitting: {} of the d30's 30 faces hit.", faces.value)), Block::steps(&faces.steps)];
    if fight.landed().is_some() {
        blocks.push(Block::text("Damage of a hit, where d6 is a roll from 1 to 6:"));
        blocks.push(Block::steps(&fight.explained_damage().steps));
    }
    Section::new("Breakdown", blocks)
}

fn questions() -> Section {
    const ANSWERS: [&str; 6] = [
        "Does armor stop hits? No. It rolls a die of its total against the damage, so some hits do nothing and look like misses.",
        "Why does an Avatar in magic armor die so fast? The armor die can roll 1, lightning, ethereal and sonic damage skip \
         it, and health is only Strength.",
        "Does a shield on the back count, and do rings stack? Yes. Everything equipped adds up, and nothing in a bag does.",
        "What do the stats do? Combat hits and dodges. Strength is health, and a damage die that grows at each multiple of 3. \
         Dexterity shortens the wait between attacks, which the Fight page counts.",
        "Why did poisonous creatures never poison? Before April 2024, Exult rolled with their low Intelligence. It now uses 16.",
        "Why can a List Field knight not be finished off? A tournament flag cancels the blow that would fell them.",
    ];
    Section::new("Common questions", ANSWERS.map(Block::text).into()).folded()
}
