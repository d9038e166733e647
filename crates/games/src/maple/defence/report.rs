use endroll_formulas::Named;
use endroll_formulas::maple::{MonsterAttack, Taken};
use endroll_model::figure::Unit;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Chart, Notice, Report, Section, Table};

use super::{Defence, fields};
use crate::maple::{monster, passives};

const STAYING_ALIVE: &str = "Staying alive, with no healing";

pub(super) fn quick(defence: &Defence) -> Report {
    let notices = notices(defence);
    let Some(taken) = &defence.taken else {
        let sections = each_attack(defence).into_iter().collect();
        return Report { sentence: no_attack(defence), notices, sections, ..Report::default() };
    };
    let breakdown = vec![
        Block::text("The damage of a hit:"),
        Block::steps(&taken.steps),
        Block::text("The chance to dodge:"),
        Block::steps(&taken.dodge_steps),
    ];
    let sections = [
        Some(hyper_body(defence, taken)),
        each_attack(defence),
        distribution(defence, taken),
        Some(Section::new("Breakdown", breakdown)),
    ];
    let sections = sections.into_iter().flatten().collect();
    Report { sentence: sentence(defence, taken), notices, sections, ..Report::default() }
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

fn sentence(Defence { inputs, defender, hp, .. }: &Defence, taken: &Taken) -> String {
    let (low, high) = taken.range();
    let survival = match hp.map(|hp| (format::whole(hp.into()), taken.hits_survived(hp))) {
        None => String::new(),
        Some((hp, 0)) => format!(" With {hp} HP, one hit can kill."),
        Some((hp, hits)) => format!(" {hp} HP lasts through at least {}.", format::count(hits.into(), "hit")),
    };
    format!(
        "A level {} {} takes {} from {}'s {}, and the chance to dodge is {}.{survival} One hit is always survived with {} HP, \
         or {} before Hyper Body.",
        defender.character.level,
        defender.character.job.name(),
        format::whole_range(low, high),
        monster::name(inputs),
        mid_sentence(taken.attack.name()),
        format::chance(taken.dodge_chance),
        format::whole(taken.safe_hp().into()),
        format::whole(defender.before_hyper_body(taken.safe_hp()).into()),
    )
}

fn no_attack(Defence { inputs, .. }: &Defence) -> String {
    let name = monster::name(inputs);
    match inputs.get(&fields::HIT_BY) {
        Some(attack) => format!("No {} is listed for {name}.", mid_sentence(attack.name())),
        None if monster::picked(inputs).is_some() => format!("No attack is listed for {name}."),
        None => "Pick a monster, or type its attack.".to_owned(),
    }
}

fn notices(Defence { inputs, defender, monster, .. }: &Defence) -> Vec<Notice> {
    let (wdef, standard) = (defender.total_wdef(), defender.standard_wdef());
    let shown = [fields::GUARDS, fields::OTHER_SKILLS].concat();
    let skills = passives::BY_PASSIVE.iter().filter(|(_, field)| shown.contains(&&field.spec));
    let mut warnings: Vec<String> =
        skills.filter_map(|&(passive, _)| passives::warning(&defender.character, passive)).collect();
    warnings.extend(monster.boss.then(|| {
        "Bosses have attacks that the monster table lacks, so you may need more HP than this says.".to_owned()
    }));
    let powers = MonsterAttack::ALL.iter().filter_map(|&attack| monster.power(attack));
    if powers.chain(defender.wdef).chain(defender.mdef).any(|total| total > 1999) || defender.avoid > Some(999) {
        warnings.push("The game counts attack and defence up to 1,999, and avoidability up to 999.".to_owned());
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
                "Weapon defence is not typed, so it is taken from the standard for your class and level, {standard}."
            )
        }),
        (wdef < standard)
            .then(|| format!("Your weapon defence is below the standard of {standard}, which adds physical damage.")),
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
fn each_attack(Defence { defender, monster, hp, taken, .. }: &Defence) -> Option<Section> {
    let chosen = taken.as_ref().map(|taken| taken.attack);
    let row = |taken: Taken| {
        let name = Cell::text(taken.attack.name()).current(Some(taken.attack) == chosen);
        vec![
            name.sets(&[fields::HIT_BY.to(taken.attack.id())]),
            Cell::range(taken.range().0 as f64, taken.range().1 as f64),
            Cell::chance(taken.dodge_chance),
            hp.map_or_else(|| Cell::text("—"), |hp| Cell::whole(taken.hits_survived(hp).into())),
        ]
    };
    let rows: Vec<_> = MonsterAttack::ALL.iter().filter_map(|&it| defender.hit_by(monster, it)).map(row).collect();
    let table = Table::new("", &["Attack", "Damage", "Dodged", "Hits survived"], rows);
    (table.rows.len() > usize::from(chosen.is_some())).then(|| Section::new("Each of its attacks", vec![table.into()]))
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
