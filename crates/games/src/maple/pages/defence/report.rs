//! What a monster's attacks do, in words and tables.

use endroll_formulas::Named;
use endroll_formulas::maple::{Boss, Hit, MonsterAttack, Move, Passive, StatWindow, Taken};
use endroll_model::figure::Unit;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Chart, Notice, Place, Report, Section, Table};

use super::{DamageTaken, fields};
use crate::maple::character::{self, character, totals};
use crate::maple::pages::common::hits;
use crate::maple::pages::open;
use crate::maple::target;

pub(super) fn quick(it: &DamageTaken) -> Report {
    let (notices, sentence) = (notices(it), other_dangers(it).join(" "));
    let Some(taken) = &it.taken else {
        return Report {
            verdict: no_attack(it),
            sentence,
            notices,
            sections: Vec::from_iter(each_attack(it)),
            ..Report::default()
        };
    };
    let mut breakdown = vec![Block::text("The damage of a hit:"), Block::steps(&taken.steps)];
    if it.dodge_chance(taken).is_ok() {
        breakdown.extend([Block::text("The chance to dodge:"), Block::steps(&taken.dodge_steps)]);
    }
    let sections = [
        each_attack(it),
        distribution(it, taken),
        Some(hyper_body(it, taken)),
        Some(Section::new("breakdown", "Breakdown", breakdown).folded()),
    ];
    let sections = sections.into_iter().flatten().collect();
    Report { verdict: verdict(it, taken), sentence, notices, sections, ..Report::default() }
}

pub(super) fn slow(it: &DamageTaken) -> Report {
    let Some(odds) = it.taken.as_ref().and_then(|taken| it.death(taken).ok()?.odds()) else { return Report::default() };
    let alive: Vec<_> =
        odds.curve(120).into_iter().map(|(attacks, dead)| (attacks as f64, still_alive(dead))).collect();
    let chart = Chart::line("Attacks", "Chance to be alive", Unit::Chance, &alive);
    let section = Section::new("alive", "Staying alive, with no healing", vec![chart.into()]);
    Report { sections: Vec::from_iter((alive.len() > 1).then_some(section)), ..Report::default() }
}

/// A chance of death too small for the subtraction must not read as certain survival.
fn still_alive(dead: f64) -> f64 {
    if dead > 0.0 { 1.0 - dead.max(f64::EPSILON) } else { 1.0 }
}

fn verdict(DamageTaken { inputs, hp, .. }: &DamageTaken, taken: &Taken) -> String {
    let attack = format!("{}'s {}", target::name(inputs), mid_sentence(taken.attack.name()));
    let needed = format::whole(taken.safe_hp().into());
    let Ok(hp) = *hp else { return format!("{needed} HP always survives {attack}.") };
    let verdict = match taken.hits_survived(hp) {
        0 => format!("One hit of {attack} can kill you: you need {needed} HP."),
        hits => format!("You always survive {} of {attack}.", format::count(hits.into(), "hit")),
    };
    match inputs.typed(&totals::HP) {
        Some(_) => verdict,
        None => format!("Unwashed, you have {} HP on average. {verdict}", format::whole(hp.into())),
    }
}

fn no_attack(DamageTaken { inputs, is_deadly, .. }: &DamageTaken) -> String {
    let name = target::name(inputs);
    let chosen = inputs.get(&fields::ATTACK).map(fields::numbered);
    match chosen.or_else(|| Some(inputs.get(&fields::HIT_BY)?.name().to_owned())).as_deref().map(mid_sentence) {
        Some(_) if *is_deadly => format!("This attack of {name} leaves you 1 HP and 1 MP, however much you have."),
        Some(attack) => format!("No {attack} is listed for {name}."),
        None => format!("The damage that {name} deals is unknown."),
    }
}

/// What could kill a player whom the verdict calls safe.
fn other_dangers(DamageTaken { inputs, defender, monster, taken, is_deadly, .. }: &DamageTaken) -> Vec<String> {
    let (moves, mut buffed) = (monster.moves(), monster.clone());
    buffed.buffed = true;
    let worst = defender.hits_by(&buffed).iter().filter_map(Hit::safe_hp).max();
    let worse = worst.filter(|&worst| taken.as_ref().is_some_and(|taken| worst > taken.safe_hp()));
    let state = if monster.has_attack_buff() { ", buffed," } else { "" };
    let of_whole_boss = Boss::with_part(monster).and_then(|boss| {
        let danger = boss.danger(defender, &target::server(inputs));
        let needed = danger.safe_hp().max(danger.safe_hp_touching()).filter(|&it| Some(it) > worst)?;
        Some(format!(
            "This is one part or form of {}. The hardest needs {} HP.",
            boss.name,
            format::whole(needed.into())
        ))
    });
    let dangers = [
        worse.map(|worst| format!("Its strongest attack{state} needs {} HP.", format::whole(worst.into()))),
        of_whole_boss,
        (!is_deadly && moves.iter().any(|it| it.deadly)).then(|| "Another attack leaves you at 1 HP: heal at once.".to_owned()),
        moves.is_empty().then(|| {
            "The game's data lists no attack for it. That does not prove it harmless, so type its attacks if you know them."
                .to_owned()
        }),
    ];
    dangers.into_iter().flatten().collect()
}

fn notices(DamageTaken { inputs, defender, monster, .. }: &DamageTaken) -> Vec<Notice> {
    let (wdef, standard) = (defender.total_wdef(), defender.standard_wdef());
    let has = |passive| defender.character.active(passive).is_some();
    let powers = MonsterAttack::ALL.iter().filter_map(|&attack| monster.power(attack));
    let is_capped = powers.max() > Some(StatWindow::MOST_ATTACK)
        || [(defender.wdef, wdef), (defender.mdef, defender.total_mdef()), (defender.avoid, defender.total_avoid())]
            .iter()
            .any(|&(given, counted)| given > Some(counted));
    let touch = defender.hit_by(monster, MonsterAttack::Touch).filter(|_| has(Passive::PowerGuard));
    let is_partly_typed = target::is_typed(inputs) && target::ATTACKS.iter().any(|it| inputs.typed(it).is_none());
    let remarks = [
        is_capped.then(|| "The game counts attack and defense up to 1,999, and avoidability up to 999.".to_owned()),
        touch.filter(|touch| touch.strongest.returned == 0 && monster.avoid > 0).map(|_| {
            let accuracy = defender.character.total_accuracy();
            format!(
                "Power Guard returns nothing here. It needs enough accuracy for the monster, and yours is {accuracy}."
            )
        }),
        (wdef < standard)
            .then(|| format!("Your weapon defense is below the standard of {standard}, which adds physical damage.")),
        is_partly_typed.then(|| "Only the attacks that you typed are counted.".to_owned()),
        monster.boss.then(|| hits::UNLISTED.to_owned()),
        has(Passive::MagicGuard).then(|| "Magic Guard is taken to have the MP for every hit.".to_owned()),
    ];
    [character::notices(inputs), totals::estimates(inputs), remarks.into_iter().flatten().map(Notice::info).collect()]
        .concat()
}

fn hyper_body(DamageTaken { inputs, defender, hp, .. }: &DamageTaken, taken: &Taken) -> Section {
    let hps = hp.as_ref().ok().and_then(|_| character(inputs).hp_without_and_with_hyper_body());
    let is_on = defender.character.active(Passive::HyperBody).is_some();
    let row = |with: bool, name: String, needed: u32| {
        let mut cells = vec![Cell::text(name).current(with == is_on), Cell::whole(needed.into())];
        if let Some(hp) = hps.map(|hps| hps[usize::from(with)]) {
            cells.extend([hp, taken.hits_survived(hp)].map(|number| Cell::whole(number.into())));
        }
        cells
    };
    let rows = vec![
        row(false, "Without".to_owned(), taken.safe_hp()),
        row(true, format!("With +{}%", defender.hyper_body_percent()), defender.before_hyper_body(taken.safe_hp())),
    ];
    let columns = ["Hyper Body", "Unbuffed HP needed", "Your HP", "Hits you survive"];
    let table = Table::new("", &columns[..rows[0].len()], rows);
    Section::new("hyper-body", "With and without Hyper Body", vec![table.into()]).folded()
}

/// Left out where the figures already cover the monster's only attack.
fn each_attack(DamageTaken { inputs, defender, monster, hp, taken, .. }: &DamageTaken) -> Option<Section> {
    let hits = defender.hits_by(monster);
    if hits.len() <= usize::from(taken.is_some()) && !monster.has_attack_buff() {
        return None;
    }
    let heading = |used: &Move| {
        let is_chosen = match taken {
            Some(taken) => (taken.number, taken.attack) == (used.number, used.kind),
            None => used.number.is_some() && used.number == inputs.get(&fields::ATTACK),
        };
        let choice = match used.number {
            Some(number) => [fields::HIT_BY.cleared(), fields::ATTACK.to(number.to_string())],
            None => [fields::HIT_BY.to(used.kind.id()), fields::ATTACK.cleared()],
        };
        Cell::text(hits::name(used)).detail(hits::effects(used).join(" · ")).current(is_chosen).sets(&choice)
    };
    let rows: Vec<(Cell, &Hit)> = hits.iter().map(|hit| (heading(&hit.used), hit)).collect();
    let mut blocks = vec![hits::table(defender, hp.clone().ok(), monster.buffed, &rows).sorted_by(1, true).into()];
    blocks.extend(Boss::with_part(monster).and_then(|boss| {
        let action = open("maple/boss", inputs, &[("boss", boss.id.to_owned())])?;
        Some(Block::Buttons(vec![Cell::text(format!("See {} under Bosses", boss.name)).action(action)]))
    }));
    Some(Section::new("attacks", "Each of its attacks", blocks).at(Place::Answer))
}

fn distribution(it: &DamageTaken, taken: &Taken) -> Option<Section> {
    let dist = Some(taken.dist()).filter(|dist| dist.min() < dist.max())?;
    let chart = Chart::distribution("HP lost", &[("Chance", &dist)]);
    let chart = match it.hp.clone().ok().filter(|&hp| (dist.min()..=dist.max()).contains(&hp.into())) {
        Some(hp) => chart.marked(hp.into(), "Your HP"),
        None => chart,
    };
    Some(Section::new("hit", "Damage of a hit", vec![chart.into()]).folded())
}
