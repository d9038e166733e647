//! What the attack page says.

use endroll_formulas::odds::Kill;
use endroll_model::format;
use endroll_model::report::{Block, Chart, Place, Report, Section};

use super::{Blow, KNOCK_OUT, alternatives, notices};
use crate::kill::{Defeat, KILL};
use crate::ultima::character::fighter::{ATTACKER, CHARACTER, DEFENDER, name, weapon_name};

pub(super) fn quick(blow: &Blow) -> Report {
    let chart = blow.landed().map(|damage| {
        let chart = Chart::distribution("Damage", &[("Chance", damage)]);
        let health = blow.attack.defender.current_health();
        let can_fell = health > 0 && (damage.min()..=damage.max()).contains(&health);
        Section::new(
            "damage",
            "Damage of a hit",
            vec![if can_fell { chart.marked(health as f64, "Knocks out") } else { chart }.into()],
        )
        .at(Place::Answer)
    });
    let rest = [breakdown(blow), alternatives::points(blow), questions()];
    Report {
        verdict: verdict(blow, None),
        sentence: sentence(blow),
        notices: notices::notices(blow),
        sections: chart.into_iter().chain(rest).collect(),
        ..Report::default()
    }
}

pub(super) fn slow(blow: &Blow) -> Report {
    let target = &blow.attack.defender;
    let falls = format!("The defender falls when its health goes from {} to 0. Misses count.", target.current_health());
    let dies = format!(
        "The defender dies at health {}. Once it is down it is helpless, and these odds allow for that.",
        format::whole(target.dead_at().unwrap_or(0))
    );
    let sections = [
        attacks(["knock-out", "Attacks to knock out"], KNOCK_OUT, blow.knock_out(), falls),
        attacks(["kill", "Attacks to kill"], KILL, blow.kill(), dies).filter(|_| blow.known_health().is_ok()),
        Some(alternatives::difficulties(blow)),
        Some(alternatives::rule_sets(blow)),
        Some(alternatives::weapons(blow)),
    ];
    Report {
        verdict: verdict(blow, Some(blow.knock_out())),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

/// The knock-out is what ends a blow, so it leads as soon as it is known.
fn verdict(blow: &Blow, knock_out: Option<&Kill>) -> String {
    let [striker, target] = [(&ATTACKER, "The attacker"), (&DEFENDER, "the defender")].map(|(row, unnamed)| {
        Some(name(&blow.inputs.row(row))).filter(|name| name != row.name).unwrap_or(unnamed.to_owned())
    });
    let Some(damage) = blow.landed() else { return format!("{striker} is too far away to attack.") };
    match knock_out.and_then(Kill::odds).filter(|odds| odds.fewest() > 0) {
        _ if damage.max() == 0 => format!("{striker} cannot damage {target}."),
        Some(odds) => {
            let attacks = format::count((odds.mean() * 10.0).round() / 10.0, "attack");
            format!("{striker} knocks out {target} in {attacks} on average.")
        }
        None => format!(
            "{striker} deals {} damage an attack.",
            format::decimal(damage.mean() * blow.attack.hit_chance(), 1)
        ),
    }
}

fn sentence(blow: &Blow) -> String {
    let Blow { inputs, attack, .. } = blow;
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
    let Some(damage) = blow.landed() else {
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
        (min, max) => format!("{opening} {hits}, for {min}–{max} damage."),
    }
}

/// Nothing where the goal is met already, or the sentence has said why it cannot be.
fn attacks([id, title]: [&str; 2], goal: Defeat, kill: &Kill, note: String) -> Option<Section> {
    let is_moot = matches!(kill, Kill::Never(_)) || kill.odds().is_some_and(|odds| odds.fewest() == 0);
    (!is_moot).then(|| Section::new(id, title, [goal.blocks(kill, None), vec![Block::Note(note)]].concat()).folded())
}

fn breakdown(blow: &Blow) -> Section {
    let faces = blow.attack.hitting_faces();
    let mut blocks =
        vec![Block::Text(format!("Hitting: {} of the d30's 30 faces hit.", faces.value)), Block::steps(&faces.steps)];
    if blow.landed().is_some() {
        blocks.push(Block::text("Damage of a hit, where d6 is a roll from 1 to 6:"));
        blocks.push(Block::steps(&blow.explained_damage().steps));
    }
    Section::new("breakdown", "Breakdown", blocks)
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
    Section::new("questions", "Common questions", ANSWERS.map(Block::text).into()).folded()
}
