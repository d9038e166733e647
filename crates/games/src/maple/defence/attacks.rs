//! A table of attacks and the HP that survives each, for one monster or a whole boss.

use endroll_formulas::Named;
use endroll_formulas::maple::{Defender, Monster, MonsterAttack, Move, Taken};
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Cell, Table};

pub(in crate::maple) const DEADLY: &str =
    "It has an attack that leaves you 1 HP and 1 MP, so any hit after that kills.";
pub(in crate::maple) const UNLISTED: &str = "Poison, mist, reflected damage and summoned monsters are not counted.";

/// One attack against one character.
pub(in crate::maple) struct Hit {
    pub(in crate::maple) monster_id: u32,
    pub(in crate::maple) used: Move,
    /// `None` for an attack that leaves 1 HP.
    pub(in crate::maple) taken: Option<Taken>,
    buffed: bool,
    /// With the buff the other way, if there is one.
    otherwise: Option<Taken>,
}

impl Hit {
    pub(in crate::maple) fn name(&self) -> String {
        self.used.number.map_or_else(|| self.used.kind.name().to_owned(), numbered)
    }

    pub(in crate::maple) fn safe_hp(&self) -> Option<u32> {
        self.taken.as_ref().map(Taken::safe_hp)
    }

    /// "Lightning spell · seal for 30 s".
    fn effects(&self) -> String {
        let used = &self.used;
        let kind = match (used.kind, used.element) {
            (MonsterAttack::Touch, _) => None,
            (kind, Some(element)) => Some(format!("{} {}", element.name(), mid_sentence(kind.name()))),
            (kind, None) => used.number.map(|_| kind.name().to_owned()),
        };
        let ailment = used.ailment.map(|ailment| {
            let chance = (1..100).contains(&used.ailment_chance).then(|| format!("{}% ", used.ailment_chance));
            let time = (used.ailment_seconds > 0).then(|| format!(" for {} s", used.ailment_seconds));
            format!("{}{}{}", chance.unwrap_or_default(), mid_sentence(ailment.name()), time.unwrap_or_default())
        });
        let burn = (used.mp_burn > 0).then(|| format!("burns {} MP", format::whole(used.mp_burn.into())));
        let jump = used.jumpable.then(|| "jump to avoid it".to_owned());
        [kind, ailment, burn, jump].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// The game gives attacks no names.
pub(super) fn numbered(number: u8) -> String {
    if number == 0 { MonsterAttack::Touch.name().to_owned() } else { format!("Attack {number}") }
}

pub(in crate::maple) fn hits(defender: &Defender, monster: &Monster, buffed: bool) -> Vec<Hit> {
    let [asked, other] = [buffed, !buffed].map(|buffed| {
        let mut monster = monster.clone();
        monster.buffed = buffed;
        monster
    });
    let hit = |used: Move| Hit {
        monster_id: monster.id,
        taken: defender.hit_by_move(&asked, &used),
        otherwise: (used.buff_percent > 100).then(|| defender.hit_by_move(&other, &used)).flatten(),
        used,
        buffed,
    };
    monster.moves().into_iter().map(hit).collect()
}

/// `heading` gives each row's first cell. A column that no attack has a figure for is left out.
pub(in crate::maple) fn table(
    defender: &Defender,
    hp: Option<u32>,
    hits: &[Hit],
    heading: impl Fn(&Hit) -> Cell,
) -> Table {
    let other_state = if hits.iter().any(|hit| hit.buffed) { "HP if it is not buffed" } else { "HP if it is buffed" };
    let whole = |number: u32| Cell::whole(number.into());
    let needed = |taken: &Taken| flagged(whole(taken.safe_hp()), taken, hp);
    let columns: [(&str, Vec<Option<Cell>>); 6] = [
        (
            "HP to survive",
            hits.iter().map(|hit| Some(hit.taken.as_ref().map_or_else(|| Cell::text("Leaves 1 HP"), needed))).collect(),
        ),
        ("Damage", hits.iter().map(|hit| hit.taken.as_ref().map(damage)).collect()),
        (other_state, hits.iter().map(|hit| hit.otherwise.as_ref().map(needed)).collect()),
        (
            "HP before Hyper Body",
            hits.iter().map(|hit| hit.safe_hp().map(|hp| whole(defender.before_hyper_body(hp)))).collect(),
        ),
        (
            "HP to stay in Berserk",
            hits.iter().map(|hit| defender.full_hp_for_berserk(hit.safe_hp()?).map(whole)).collect(),
        ),
        ("Hits survived", hits.iter().map(|hit| Some(whole(hit.taken.as_ref()?.hits_survived(hp?)))).collect()),
    ];
    let mut table =
        Table::new("", &["Attack"], hits.iter().map(|hit| vec![heading(hit).detail(hit.effects())]).collect());
    for (title, cells) in columns.into_iter().filter(|(_, cells)| cells.iter().any(Option::is_some)) {
        table.columns.push(title.to_owned());
        for (row, cell) in table.rows.iter_mut().zip(cells) {
            row.push(cell.unwrap_or_else(|| Cell::text("—")));
        }
    }
    table
}

/// For a list of monsters or maps. With no attack on record it says so, since 0 would look safe.
pub(in crate::maple) fn worst_cell(worst: Option<&Taken>, hp: Option<u32>) -> Cell {
    worst.map_or_else(|| Cell::text("Unknown"), |taken| flagged(damage(taken), taken, hp))
}

/// Sorts by the most that a hit takes.
fn damage(taken: &Taken) -> Cell {
    let (low, high) = taken.range();
    Cell { value: Some(high as f64), ..Cell::range(low as f64, high as f64) }
}

fn flagged(cell: Cell, taken: &Taken, hp: Option<u32>) -> Cell {
    if hp.is_some_and(|hp| hp < taken.safe_hp()) { cell.detail("can kill you") } else { cell }
}
