//! Which weapon kills fastest, whether to aim, what to buy, and how far the next second of roundtime is.

use endroll_formulas::Named;
use endroll_formulas::gemstone::advice::{self, NextSecond, Timed as Tried, Upgrade};
use endroll_formulas::gemstone::weapon::Weapon;
use endroll_formulas::gemstone::{Aim, KillTime, NoFight};
use endroll_formulas::odds::chain::Unsolved;
use endroll_model::field::{Changes, Inputs, Value};
use endroll_model::figure::{Answer, Unit};
use endroll_model::format::{self, capitalized, mid_sentence};
use endroll_model::job::{self, Job};
use endroll_model::report::{Block, Cell, Column, Report, Section, Table};

use super::{Swing, armors_by_avd, figures};
use crate::gemstone::character::{AIM, BLESSED, ENCHANT, FLARE_CHANCE, FLARE_DAMAGE, UNAIMED, WEAPON};
use crate::gemstone::pages::common::prey::points_cell;
use crate::gemstone::pages::common::timing::{self, Timed, about};

/// The page's own inputs and time, which each choice is held against.
#[derive(Clone)]
struct Now {
    inputs: Inputs,
    time: Result<KillTime, NoFight>,
}

/// Whether there is a fight that another weapon or aim could improve.
pub(super) fn is_wanted(swing: &Swing) -> bool {
    let is_fight = matches!(swing.time(), Ok(_) | Err(NoFight::ImmuneToFire | NoFight::Unsolved(Unsolved::CannotHit)));
    is_fight && swing.adventurer.gear.weapon.is_some() && swing.foe.health.is_some()
}

pub(super) fn job(swing @ Swing { adventurer, foe, .. }: &Swing) -> Box<dyn Job> {
    let [for_weapons, for_aims, for_upgrades] =
        [(); 3].map(|()| Now { inputs: swing.inputs.clone(), time: swing.time() });
    job::in_turn(vec![
        job::collect(tried_weapons(swing), move |rows| weapons(&for_weapons, rows)),
        job::collect(advice::aims(adventurer, foe), move |rows| aims(&for_aims, rows)),
        job::collect(advice::upgrades(adventurer, foe), move |rows| upgrades(&for_upgrades, rows)),
    ])
}

pub(super) fn with_best_weapon(swing: &Swing) -> Answer {
    if is_wanted(swing) {
        fastest(&swing.inputs, &tried_weapons(swing).collect::<Vec<_>>())
    } else {
        Answer::Irrelevant
    }
}

pub(super) fn with_best_aim(swing @ Swing { inputs, adventurer, foe, .. }: &Swing) -> Answer {
    if is_wanted(swing) {
        fastest(inputs, &advice::aims(adventurer, foe).collect::<Vec<_>>())
    } else {
        Answer::Irrelevant
    }
}

/// An armor that is known only from this weapon's AvD would be forgotten with it, so then no other is tried.
fn tried_weapons(swing: &Swing) -> impl Iterator<Item = Tried<&'static Weapon>> + use<> {
    let most = if armors_by_avd(&swing.inputs).is_some() { 0 } else { usize::MAX };
    advice::weapons(&swing.adventurer, &swing.foe).take(most)
}

/// Fastest first, without those that lack a number. There is nothing to rank unless two are left.
fn ranked<T>(rows: &[Tried<T>]) -> Vec<&Tried<T>> {
    let mut ranked: Vec<_> = rows.iter().filter(|row| !matches!(row.time, Err(NoFight::Needs(_)))).collect();
    ranked.sort_by(|one, other| one.faster(other));
    if ranked.len() > 1 && ranked[0].time.is_ok() { ranked } else { Vec::new() }
}

fn fastest<T>(inputs: &Inputs, rows: &[Tried<T>]) -> Answer {
    ranked(rows).first().map_or(Answer::Irrelevant, |best| timing::answer(inputs, best.time.map(|it| it.seconds())))
}

impl Now {
    /// "about 12 s, against 15 s now", if this is faster than now.
    fn gain<T>(&self, row: &Tried<T>) -> Option<String> {
        let seconds = row.time.ok()?.seconds();
        match self.time.map(|time| time.seconds()) {
            Ok(now) if seconds.high >= now.high => None,
            Ok(now) => {
                Some(format!("{}, against {} now", self.cell(row).text, timing::cell(&self.inputs, Ok(now)).text))
            }
            Err(_) => Some(about(seconds)),
        }
    }

    fn cell<T>(&self, row: &Tried<T>) -> Cell {
        timing::cell(&self.inputs, row.time.map(|time| time.seconds()))
    }

    /// Columns that start with the choice and its time. Choosing a row makes `changes`, unless it is in force.
    fn columns<'a, T: 'a>(
        &'a self,
        heading: &str,
        name: impl Fn(&T) -> String + 'a,
        changes: impl Fn(&Tried<T>) -> Option<Changes> + 'a,
    ) -> Vec<Column<'a, Tried<T>>> {
        let choice = move |row: &Tried<T>| match changes(row) {
            Some(changes) => Cell::text(name(&row.choice)).sets(&changes),
            None => Cell::text(name(&row.choice)).current(true),
        };
        vec![Column::new(heading, choice), Column::new("Time to kill", |row| self.cell(row)).deciding()]
    }
}

fn roundtime<T>(row: &Tried<T>) -> Cell {
    row.adventurer.roundtime().map_or_else(|_| Cell::text("—"), |seconds| timing::exact_cell(seconds as f64))
}

fn mana(row: &Tried<&'static Weapon>) -> Cell {
    let each = row.choice.bolt.and_then(|bolt| bolt.mana).map(f64::from);
    let attacks = row.time.ok().and_then(|time| Some((time.fastest.attacks_mean, time.slowest?.attacks_mean)));
    let answer = each.zip(attacks).map(|(each, (fewest, most))| Answer::Between(each * fewest, each * most));
    points_cell(&answer.unwrap_or_default(), f64::max)
}

fn weapons(now: &Now, rows: &[Tried<&'static Weapon>]) -> Report {
    let (ranked, own) = (ranked(rows), now.inputs.get(&WEAPON));
    let figures = vec![figures::WEAPON_SECONDS.is(fastest(&now.inputs, rows))];
    let Some(best) = ranked.first() else { return Report { figures, ..Report::default() } };
    let is_bolt = best.choice.bolt.is_some();
    let (noun, note) = match is_bolt {
        true => ("Bolt", "A ball spell's splash is not counted, so it takes this long or less."),
        false => ("Weapon", "Each has your enchant, weighting and flares."),
    };
    let changes = |row: &Tried<&'static Weapon>| (Some(row.choice) != own).then(|| vec![WEAPON.to(row.choice.id)]);
    let mut columns = now.columns(noun, |weapon: &&Weapon| capitalized(weapon.name), changes);
    columns.push(if is_bolt { Column::new("Mana for a kill", mana) } else { Column::new("Roundtime", roundtime) });
    let finding = match now.gain(best) {
        Some(gain) => format!("{} kills fastest: {gain}.", capitalized(best.choice.name)),
        None => format!("No {} that you can use kills faster than yours.", mid_sentence(noun)),
    };
    let blocks =
        vec![Block::Text(finding), Table::of(ranked.iter().copied(), &columns).ranking().into(), Block::note(note)];
    let title = format!("Which {} kills fastest?", mid_sentence(noun));
    Report { figures, sections: vec![Section::new("weapons", &title, blocks)], ..Report::default() }
}

fn aims(now: &Now, rows: &[Tried<Aim>]) -> Report {
    let (ranked, own) = (ranked(rows), Aim::from(now.inputs.get(&AIM)));
    let figures = vec![figures::AIM_SECONDS.is(fastest(&now.inputs, rows))];
    let Some(best) = ranked.first() else { return Report { figures, ..Report::default() } };
    let id = |aim: Aim| aim.part().map_or_else(|| Value::from(UNAIMED), Value::of);
    let changes = |row: &Tried<Aim>| (row.choice != own).then(|| vec![AIM.to(id(row.choice))]);
    let mut columns = now.columns("Aim", |aim: &Aim| aim.part().map_or("Unaimed", Named::name).to_owned(), changes);
    let on_target = |Tried { choice, adventurer, .. }: &Tried<Aim>| {
        let odds = choice.part().and_then(|part| adventurer.aim_odds(part, adventurer.armed.hidden).ok());
        Cell::answer(&odds.map_or(Answer::Irrelevant, |odds| odds.on_target.into()), Unit::Chance)
    };
    columns.extend([Column::new("Strikes the part", on_target), Column::new("Roundtime", roundtime)]);
    let finding = match (best.choice.part(), now.gain(best)) {
        (Some(part), Some(gain)) => format!("Aim at the {}: {gain}.", mid_sentence(part.name())),
        (None, Some(gain)) => format!("Stop aiming: {gain}."),
        (Some(_), None) => "No other aim kills faster than yours.".to_owned(),
        (None, None) => "No: every aim is slower here.".to_owned(),
    };
    let note =
        "An estimate. A tall creature's head may be out of reach, and size and state move the odds by unknown amounts.";
    let blocks =
        vec![Block::Text(finding), Table::of(ranked.iter().copied(), &columns).ranking().into(), Block::note(note)];
    Report { figures, sections: vec![Section::new("aims", "Is it worth aiming?", blocks)], ..Report::default() }
}

fn upgrades(now: &Now, rows: &[Tried<Upgrade>]) -> Report {
    let mut gaining: Vec<_> = rows.iter().filter(|row| now.gain(row).is_some()).collect();
    gaining.sort_by(|one, other| one.faster(other));
    let Some((best, gain)) = gaining.first().and_then(|best| Some((best, now.gain(best)?))) else {
        return Report::default();
    };
    let name = |upgrade: &Upgrade| match upgrade {
        Upgrade::FiveEnchant => "Five more enchant".to_owned(),
        Upgrade::Flares => "Adding flares".to_owned(),
        Upgrade::Blessing => "A blessing".to_owned(),
    };
    let changes = |Tried { choice, adventurer, .. }: &Tried<Upgrade>| {
        Some(match choice {
            Upgrade::FiveEnchant => vec![ENCHANT.to(ENCHANT.range()?.snap(adventurer.gear.enchant.into()))],
            Upgrade::Flares => vec![FLARE_CHANCE.to(adventurer.armed.flares.chance * 100.0), FLARE_DAMAGE.cleared()],
            Upgrade::Blessing => vec![BLESSED.to(true)],
        })
    };
    let blocks = vec![
        Block::Text(format!("{} gains most: {gain}.", name(&best.choice))),
        Table::of(gaining.iter().copied(), &now.columns("Upgrade", name, changes)).into(),
        Block::note("Flares are an estimate: 20 damage on a fifth of your hits, and never a fatal one."),
    ];
    Report { sections: vec![Section::new("upgrades", "Flares or more enchant?", blocks)], ..Report::default() }
}

/// It needs no target, and is quick.
pub(super) fn next_second(Swing { adventurer, .. }: &Swing) -> Option<Section> {
    let seconds = adventurer.roundtime().ok().filter(|_| adventurer.gear.weapon.is_some_and(|it| it.bolt.is_none()))?;
    let way = |way: &NextSecond| match *way {
        NextSecond::Quickness(more) => format!("{more} more Agility and Dexterity bonus together"),
        NextSecond::ArmorUse(more) => format!("{} of Armor Use", format::count(more.into(), "more rank")),
        NextSecond::Strength(more) => format!("{more} more Strength bonus"),
    };
    let ways: Vec<String> = advice::next_seconds(adventurer).iter().map(way).collect();
    let text = match ways.is_empty() {
        true => format!("An attack takes {seconds} s, and no stat or training makes it quicker."),
        false => format!("An attack takes {seconds} s. It takes a second less with {}.", ways.join(", or with ")),
    };
    Some(Section::new("next-second", "What shortens my roundtime?", vec![Block::Text(text)]))
}
