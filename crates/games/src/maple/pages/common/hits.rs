//! A monster's attacks in words, and the table of the HP that survives each.

use endroll_formulas::Named;
use endroll_formulas::maple::{Defender, Hit, MonsterAttack, Move, Taken};
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Cell, Column, Table};

pub(crate) const UNLISTED: &str = "Poison, mist, reflected damage and summoned monsters are not counted.";

/// The game gives attacks no names, so each goes by what it is: "Lightning spell".
pub(crate) fn name(used: &Move) -> String {
    match (used.kind, used.element) {
        _ if used.deadly => "1 HP attack".to_owned(),
        (MonsterAttack::Magic, Some(element)) => format!("{element} spell"),
        (kind, _) => kind.name().to_owned(),
    }
}

/// "seal for 30 s · jump to avoid it".
pub(crate) fn effects(used: &Move) -> Vec<String> {
    let ailment = used.ailment.map(|ailment| {
        let chance = (1..100).contains(&used.ailment_chance).then(|| format!("{}% ", used.ailment_chance));
        let time = (used.ailment_seconds > 0).then(|| format!(" for {} s", used.ailment_seconds));
        format!("{}{}{}", chance.unwrap_or_default(), mid_sentence(ailment.name()), time.unwrap_or_default())
    });
    let burn = (used.mp_burn > 0).then(|| format!("burns {} MP", format::whole(used.mp_burn.into())));
    let jump = used.jumpable.then(|| "jump to avoid it".to_owned());
    [ailment, burn, jump].into_iter().flatten().collect()
}

/// Each row is an attack with its first cell. `buffed` is whether the monster's attack buff is up in them.
pub(crate) fn table(defender: &Defender, hp: Option<u32>, buffed: bool, rows: &[(Cell, &Hit)]) -> Table {
    type Row<'a> = (Cell, &'a Hit);
    type CellOf<'a> = &'a dyn Fn(&Hit) -> Option<Cell>;
    let whole = |number: u32| Cell::whole(number.into());
    let needed = |taken: &Taken| flagged(whole(taken.safe_hp()), taken, hp);
    let of_damage = |hit: &Hit| Some(hit.taken.as_ref().map_or_else(|| Cell::text("Leaves 1 HP"), needed));
    let other_way = if buffed { "HP if it is not buffed" } else { "HP if it is buffed" };
    let cells: [(&str, CellOf); 6] = [
        ("HP to survive", &of_damage),
        ("Damage", &|hit| hit.taken.as_ref().map(damage)),
        ("Hits you survive", &|hit| Some(whole(hit.taken.as_ref()?.hits_survived(hp?)))),
        (other_way, &|hit| hit.other_way.as_ref().map(needed)),
        ("HP before Hyper Body", &|hit| Some(whole(defender.before_hyper_body(hit.safe_hp()?)))),
        ("HP to stay in Berserk", &|hit| defender.full_hp_for_berserk(hit.safe_hp()?).map(whole)),
    ];
    let mut columns = vec![Column::new("Attack", |(heading, _): &Row| heading.clone())];
    for (place, (heading, cell)) in cells.into_iter().enumerate() {
        if rows.iter().any(|(_, hit)| cell(hit).is_some()) {
            let column = Column::new(heading, move |(_, hit): &Row| cell(hit).unwrap_or_else(|| Cell::text("—")));
            columns.push(match place {
                0 => column.deciding(),
                1 | 2 => column,
                _ => column.in_detail(),
            });
        }
    }
    Table::of(rows, &columns).ranking()
}

/// Sorts by the most that a hit takes.
fn damage(taken: &Taken) -> Cell {
    let (low, high) = taken.range();
    Cell { value: Some(high as f64), ..Cell::range(low as f64, high as f64) }
}

fn flagged(cell: Cell, taken: &Taken, hp: Option<u32>) -> Cell {
    if hp.is_some_and(|hp| hp < taken.safe_hp()) { cell.detail("can kill you") } else { cell }
}
