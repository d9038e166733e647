use endroll_formulas::Named;
use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::warding::Sphere;
use endroll_formulas::gemstone::{Against, Need, Stance};
use endroll_model::field::Value;
use endroll_model::figure::Unit;
use endroll_model::format::{capitalized, mid_sentence};
use endroll_model::report::{Block, Cell, Column, Notice, Report, Section, Table};

use super::{AS, CS, DS_BLOCK, DS_BOLT, DS_EVADE, DS_MELEE, DS_PARRY, Figure, Sheet, TD_SPIRITUAL, UAF};
use crate::gemstone::character::{STANCE, adventurer, ask};

pub(super) fn report(sheet @ Sheet { inputs, adventurer, .. }: &Sheet) -> Report {
    if let Some(conflict) = adventurer.conflict() {
        let notices = vec![Notice::illegal(format!("{}.", capitalized(&conflict.to_string())))];
        return Report { notices, ..Report::saying("The game does not allow this way of fighting.") };
    }
    if [&DS_MELEE, &DS_BOLT, &AS, &UAF, &CS, &TD_SPIRITUAL].iter().all(|figure| figure.read(sheet).value().is_none()) {
        return Report::saying("Paste what the game prints for INFO and SKILLS, or fill in your stats and ranks.");
    }
    let missing =
        adventurer.defensive_strength(Against::Melee).err().or(adventurer.level.is_none().then_some(Need::Level));
    let needs = missing.map(|need| ask(inputs, need));
    Report {
        verdict: format!("Your totals in {} stance.", mid_sentence(adventurer.stance.name())),
        needs: needs.into_iter().collect(),
        sections: vec![stances(sheet), itemized(sheet)],
        ..Report::default()
    }
}

/// A typed AS or DS is that of the stance in force, and moves with it.
fn stances(sheet @ Sheet { inputs, .. }: &Sheet) -> Section {
    let in_stance = |&stance: &Stance| {
        let inputs = inputs.with_totals_moved(&[STANCE.to(Value::of(stance))]);
        Sheet { adventurer: adventurer(&inputs), inputs }
    };
    let rows: Vec<Sheet> = Stance::ALL.iter().map(in_stance).collect();
    let stance = Column::new("Stance", |row: &Sheet| {
        let stance = row.adventurer.stance;
        Cell::text(stance.name()).current(stance == sheet.adventurer.stance).sets(&[STANCE.to(Value::of(stance))])
    });
    let totals: [(&str, &'static Figure); 6] = [
        ("DS", &DS_MELEE),
        ("Evade", &DS_EVADE),
        ("Block", &DS_BLOCK),
        ("Parry", &DS_PARRY),
        ("Bolt DS", &DS_BOLT),
        ("AS", &AS),
    ];
    let differs = |(_, figure): &(&str, &Figure)| rows.iter().any(|row| figure.read(row) != figure.read(sheet));
    let column = |(heading, figure): (&str, &'static Figure)| {
        Column::new(heading, move |row| Cell::answer(&figure.read(row), Unit::Number))
    };
    let columns: Vec<_> = [stance].into_iter().chain(totals.into_iter().filter(differs).map(column)).collect();
    Section::new("stances", "In each stance", vec![Table::of(&rows, &columns).into()])
}

fn itemized(sheet @ Sheet { adventurer, .. }: &Sheet) -> Section {
    let shown = |figure: &Figure| figure.read(sheet).value().is_some();
    let mut totals: Vec<(String, Option<Explained<i64>>)> = vec![
        ("DS".to_owned(), Some(adventurer.defense_parts(Against::Melee).total)),
        ("Bolt DS".to_owned(), Some(adventurer.defense_parts(Against::Bolts).total)),
        ("AS".to_owned(), shown(&AS).then(|| adventurer.built_attack_strength())),
        ("Roundtime".to_owned(), adventurer.built_roundtime().ok()),
        ("UAF".to_owned(), shown(&UAF).then(|| adventurer.built_uaf(adventurer.unarmed.strike))),
        ("CS".to_owned(), shown(&CS).then(|| adventurer.built_casting_strength())),
    ];
    let td = |&sphere: &Sphere| {
        (format!("{sphere} TD"), shown(&TD_SPIRITUAL).then(|| adventurer.built_target_defense(sphere)))
    };
    totals.extend(Sphere::ALL.iter().map(td));
    let blocks = totals.into_iter().filter_map(|(name, built)| Some([Block::Text(name), Block::steps(&built?.steps)]));
    let note = "Encumbrance and extra armor training are left out of DS. A total that you type wins over these sums.";
    Section::new("itemized", "Each total, itemized", blocks.flatten().chain([Block::note(note)]).collect()).folded()
}
