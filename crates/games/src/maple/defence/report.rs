use endroll_formulas::Named;
use endroll_formulas::maple::{Boss, Monster, MonsterAttack, Move, Taken};
use endroll_model::figure::Unit;
use endroll_model::format::{self, mid_sentence};
use endroll_model::link::Link;
use endroll_model::report::{Action, Block, Cell, Chart, Notice, Report, Section, Table};

use super::{Defence, attacks, fields};
use crate::maple::{boss, gear, monster, passives};

const STAYING_ALIVE: &str = "Staying alive, with no healing";

pub(super) fn quick(defence: &Defence) -> Report {
    let notices = notices(defence);
    let Some(taken) = &defence.taken else {
        let sections = each_attack(defence).into_iter().collect();
        return Report { verdict: no_attack(defence), notices, sections, ..Report::default() };
    };
    let mut breakdown = vec![Block::text("The damage of a hit:"), Block::steps(&taken.steps)];
    if defence.dodge_chance().is_some() {
        breakdown.extend([Block::text("The chance to dodge:"), Block::steps(&taken.dodge_steps)]);
    }
    let sections = [
        each_attack(defence),
        Some(hyper_body(defence, taken)),
        distribution(defence, taken),
        Some(Section::new("Breakdown", breakdown)),
    ];
    let sections = sections.into_iter().flatten().collect();
    Report {
        verdict: verdict(defence, taken),
        sentence: sentence(defence, taken),
        notices,
        sections,
        ..Report::default()
    }
}

pub(super) fn slow(defence: &Defence) -> Report {
    let Some(odds) = defence.death().and_then(|death| death.odds()) else { return Report::default() };
    let alive: Vec<_> =
        odds.curve(120).into_iter().map(|(attacks, dead)| (attacks as f64, still_alive(dead))).collect();
    let chart = Chart::line("Attacks", "Chance to be alive", Unit::Chance, &alive);
    let sections = (alive.len() > 1).then(|| Section::new(STAYING_ALIVE, vec![chart.into()]));
    Report { sections: sections.into_iter().collect(), ..Report::default() }
}

/// A chance of death too small for the subtraction must not read as certain survival.
fn still_alive(dead: f64) -> f64 {
    if dead > 0.0 { 1.0 - dead.max(f64::EPSILON) } else { 1.0 }
}

fn verdict(Defence { inputs, hp, .. }: &Defence, taken: &Taken) -> String {
    let attack = format!("{}'s {}", monster::name(inputs), mid_sentence(taken.attack.name()));
    let needed = format::whole(taken.safe_hp().into());
    match hp.map(|hp| taken.hits_survived(hp)) {
        None => format!("{needed} HP always survives {attack}."),
        Some(0) => format!("One hit of {attack} can kill you: you need {needed} HP."),
        Some(hits) => format!("You always survive {} of {attack}.", format::count(hits.into(), "hit")),
    }
}

fn sentence(defence: &Defence, taken: &Taken) -> String {
    let ((low, high), character) = (taken.range(), &defence.defender.character);
    let dodges = defence.dodge_chance().map(|chance| format!(", and dodges {} of them", format::chance(chance)));
    format!(
        "A level {} {} takes {} from a hit{}.",
        character.level,
        character.job.name(),
        format::whole_range(low, high),
        dodges.unwrap_or_default(),
    )
}

fn no_attack(Defence { inputs, is_deadly, .. }: &Defence) -> String {
    let name = monster::name(inputs);
    let chosen = inputs.get(&fields::ATTACK).map(attacks::numbered);
    match chosen.or_else(|| Some(inputs.get(&fields::HIT_BY)?.name().to_owned())).as_deref().map(mid_sentence) {
        Some(attack) if *is_deadly => format!("{name}'s {attack} leaves you 1 HP and 1 MP, however much you have."),
        Some(attack) => format!("No {attack} is listed for {name}."),
        None if monster::picked(inputs).is_some() => format!("The damage that {name} deals is unknown."),
        None => "Pick a monster, or type its attack.".to_owned(),
    }
}

/// What could kill a player whom the figures call safe.
fn other_dangers(Defence { inputs, defender, monster, taken, is_deadly, .. }: &Defence) -> Vec<String> {
    let (moves, is_picked) = (monster.moves(), monster::picked(inputs).is_some());
    let worst_of = |it: &Monster| attacks::hits(defender, it, true).into_iter().filter_map(|hit| hit.safe_hp()).max();
    let worst = worst_of(monster);
    let of_whole_boss = Boss::with_part(monster).and_then(|boss| {
        let needed =
            boss.parts.iter().filter_map(|part| worst_of(part.monster())).max().filter(|&it| Some(it) > worst)?;
        Some(format!(
            "This is one part or form of {}. The hardest needs {} HP.",
            boss.name,
            format::whole(needed.into())
        ))
    });
    let worse = worst.filter(|&worst| taken.as_ref().is_some_and(|taken| worst > taken.safe_hp()));
    let state = if monster::has_buff(monster) { ", buffed," } else { "" };
    let is_partly_typed = monster::is_typed(inputs) && monster::ATTACKS.iter().any(|it| inputs.typed(it).is_none());
    let dangers = [
        worse.map(|worst| format!("Its strongest attack{state} needs {} HP.", format::whole(worst.into()))),
        of_whole_boss,
        (!is_deadly && moves.iter().any(|it| it.deadly)).then(|| attacks::DEADLY.to_owned()),
        (is_picked && moves.is_empty()).then(|| {
            "The game's data lists no attack for it. That does not prove it harmless, so type its attacks if you know them."
                .to_owned()
        }),
        (is_partly_typed && !moves.is_empty()).then(|| "Only the attacks that you typed are counted.".to_owned()),
        monster.boss.then(|| attacks::UNLISTED.to_owned()),
    ];
    dangers.into_iter().flatten().collect()
}

fn notices(defence: &Defence) -> Vec<Notice> {
    let Defence { inputs, defender, monster, .. } = defence;
    let (wdef, standard) = (defender.total_wdef(), defender.standard_wdef());
    let shown = [fields::GUARDS, fields::OTHER_SKILLS].concat();
    let skills = passives::BY_PASSIVE.iter().filter(|(_, field)| shown.contains(&&field.spec));
    let mut warnings: Vec<String> =
        skills.filter_map(|&(passive, _)| passives::warning(&defender.character, passive)).collect();
    warnings.extend(gear::warnings_of_wearing(inputs).into_iter().chain(other_dangers(defence)));
    let powers = MonsterAttack::ALL.iter().filter_map(|&attack| monster.power(attack));
    if powers.chain(defender.wdef).chain(defender.mdef).any(|total| total > 1999) || defender.avoid > Some(999) {
        warnings.push("The game counts attack and defense up to 1,999, and avoidability up to 999.".to_owned());
    }
    let touch = defender.hit_by(monster, MonsterAttack::Touch).filter(|_| inputs.is_on(&passives::POWER_GUARD));
    let remarks = [
        touch.filter(|touch| touch.strongest.returned == 0 && monster.avoid > 0).map(|_| {
            let accuracy = defender.character.total_accuracy();
            format!(
                "Power Guard returns nothing here. It needs enough accuracy for the monster, and yours is {accuracy}."
            )
        }),
        defender.wdef.is_none().then(|| {
            format!(
                "Weapon defense is not typed, so it is taken from the standard for your class and level, {standard}."
            )
        }),
        (wdef < standard)
            .then(|| format!("Your weapon defense is below the standard of {standard}, which adds physical damage.")),
        inputs.is_on(&passives::MAGIC_GUARD).then(|| "This assumes the MP for Magic Guard at every hit.".to_owned()),
    ];
    warnings.into_iter().map(Notice::warning).chain(remarks.into_iter().flatten().map(Notice::info)).collect()
}

fn hyper_body(Defence { inputs, defender, .. }: &Defence, taken: &Taken) -> Section {
    let (hps, is_on) = (fields::both_hps(inputs), inputs.is_on(&passives::HYPER_BODY));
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
    let columns = ["Hyper Body", "Own HP needed", "Your HP", "Hits survived"];
    let table = Table::new("", &columns[..rows[0].len()], rows);
    let note = "Own HP needed is the least HP, before the buff, that always survives one hit.";
    Section::new("With and without Hyper Body", vec![table.into(), Block::note(note)])
}

/// Left out where the figures already cover the monster's only attack.
fn each_attack(Defence { inputs, defender, monster, hp, taken, .. }: &Defence) -> Option<Section> {
    let hits = attacks::hits(defender, monster, monster.buffed);
    if hits.len() <= usize::from(taken.is_some()) && !monster::has_buff(monster) {
        return None;
    }
    let heading = |hit: &attacks::Hit| {
        let Move { number, kind, .. } = hit.used;
        let is_chosen = match taken {
            Some(taken) => (taken.number, taken.attack) == (number, kind),
            None => number.is_some() && number == inputs.get(&fields::ATTACK),
        };
        let choice = match number {
            Some(number) => [fields::HIT_BY.cleared(), fields::ATTACK.to(number.to_string())],
            None => [fields::HIT_BY.to(kind.id()), fields::ATTACK.cleared()],
        };
        Cell::text(hit.name()).current(is_chosen).sets(&choice)
    };
    let mut blocks = vec![attacks::table(defender, *hp, &hits, heading).into()];
    blocks.extend(Boss::with_part(monster).map(|whole| {
        let link = Link::of(&boss::PAGE, inputs.with(&boss::fields::BOSS, whole.id));
        Block::Buttons(vec![Cell::text(format!("See all of {}", whole.name)).action(Action::open(&link))])
    }));
    Some(Section::new("Each of its attacks", blocks))
}

fn distribution(defence: &Defence, taken: &Taken) -> Option<Section> {
    let dist = Some(taken.dist()).filter(|dist| dist.min() < dist.max())?;
    let chart = Chart::distribution("HP lost", &[("Chance", &dist)]);
    let chart = match defence.hp.filter(|&hp| (dist.min()..=dist.max()).contains(&hp.into())) {
        Some(hp) => chart.marked(hp.into(), "Your HP"),
        None => chart,
    };
    Some(Section::new("Damage of a hit", vec![chart.into()]))
}
