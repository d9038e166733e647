//! The item, the goal, the scrolls with their prices, and how far the item in hand has got.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Bonus, Item, Piece};
use endroll_formulas::maple::scrolls::{ChaosWeights, Effect, MOST_SLOTS, Project, Scroll, State};
use endroll_model::field::{Changes, Choice, Field, FieldSpec, Inputs, Needs, Role, Row, Value};
use endroll_model::layout::Part::{Button, Fields, Fold, In, Search};
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::{choices, specs};

use crate::maple::character::gear;

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group {
        title: "Item and goal",
        parts: &[
            Search(&ITEM.spec),
            Fields(specs![SLOTS, ITEM_PRICE]),
            Fields(specs![ATK.fresh, ATK.goal, MAGIC.fresh, MAGIC.goal]),
            Fold("A goal in STR, DEX, INT or LUK", &[Fields(OF_STATS)]),
            Fold("A goal in another stat", &[Fields(OF_OTHERS)]),
        ],
    },
    Group { title: "Scrolls and your prices", parts: &PRICED_ROWS },
    Group {
        title: "More",
        parts: &[
            Button("Go back to the usual scrolls", back_to_usual),
            Fields(specs![WHITE_PRICE, RESALE, CHAOS]),
            Fold("A fixed list, or other odds", &COUNTED_ROWS),
            Fold("The item in hand", &[Fields(IN_HAND)]),
        ],
    },
]);

pub static ITEM: Field<Option<&Item>> = Field::lookup("item", "Item", choices!(gear::item_choices), gear::item_with_id)
    .offered(|_, choice| gear::item_with_id(&choice.id).is_some_and(|item| item.upgrade_slots > 0))
    .detailed(|_, id| gear::item_with_id(id).map(gear::item_text))
    .role(Role::View);
static PICKER: &[&FieldSpec] = specs![ITEM];
pub static SLOTS: Field<Option<u32>> = Field::whole("slots", "Slots", 0, MOST_SLOTS as i64)
    .help("Before any scroll. Add any that Vicious' Hammer gives.")
    .auto(|inputs| Some(inputs.get(&ITEM)?.upgrade_slots.into()))
    .cleared_by(PICKER)
    .role(Role::Given);
pub static ITEM_PRICE: Field<Option<f64>> = price("item.price", "Price of a clean one").cleared_by(PICKER);
pub static RESALE: Field<Option<f64>> = price("item.resale", "A spoiled one sells for").cleared_by(PICKER);
pub static WHITE_PRICE: Field<Option<f64>> =
    price("white.price", "White Scroll price").help("Left empty, none is used.");
pub static CHAOS: Field<Option<ChaosWeights>> =
    Field::lookup("chaos", "Chaos odds", choices!(of ChaosWeights), ChaosWeights::from_id)
        .help(
            "Nobody has published the game's own. A +5 is 9% of passes on Cosmic, and about 1% or less in the others.",
        )
        .when(|inputs| offers(inputs).iter().any(|offer| offer.scroll.effect == Effect::Chaos))
        .role(Role::Given);

/// The fields of one stat.
pub struct StatFields {
    pub bonus: Bonus,
    pub fresh: Field<i32>,
    pub goal: Field<Option<i32>>,
    pub now: Field<i32>,
}

macro_rules! stats {
    ($($name:ident: $bonus:ident, $key:literal, $label:literal;)+) => {
        $(pub static $name: StatFields = StatFields {
            bonus: Bonus::$bonus,
            fresh: Field::whole(concat!("item.", $key), concat!($label, " before scrolls"), 0, 9_999)
                .auto(|inputs| Some(i64::from(inputs.get(&ITEM)?.bonuses[Bonus::$bonus]).into()))
                .when(|inputs| can_aim_for(inputs, &$name))
                .cleared_by(PICKER)
                .role(Role::Given),
            goal: Field::whole(concat!("goal.", $key), concat!($label, " goal"), 0, 9_999)
                .when(|inputs| can_aim_for(inputs, &$name))
                .cleared_by(PICKER)
                .role(Role::Given),
            now: Field::whole(concat!("now.", $key), concat!($label, " now"), 0, 99_999)
                .auto(|inputs| inputs.value(&$name.fresh))
                .when(|inputs| inputs.typed(&$name.goal).is_some())
                .cleared_by(PICKER)
                .role(Role::View),
        };)+
        static STATS: &[&StatFields] = &[$(&$name),+];
        /// What a scroll changes.
        pub(super) static IN_HAND: &[&FieldSpec] = specs![OPEN, FAILED, $($name.now),+];
    };
}

stats! {
    ATK: Attack, "atk", "ATK";
    MAGIC: Magic, "magic", "Magic";
    STR: Str, "str", "STR";
    DEX: Dex, "dex", "DEX";
    INT: Int, "int", "INT";
    LUK: Luk, "luk", "LUK";
    ACC: Accuracy, "acc", "Accuracy";
    AVOID: Avoid, "avoid", "Avoidability";
    WDEF: Wdef, "wdef", "Weapon defense";
    MDEF: Mdef, "mdef", "Magic defense";
    HP: Hp, "hp", "HP";
}

static OF_STATS: &[&FieldSpec] =
    specs![STR.fresh, STR.goal, DEX.fresh, DEX.goal, INT.fresh, INT.goal, LUK.fresh, LUK.goal];
static OF_OTHERS: &[&FieldSpec] = specs![
    ACC.fresh,
    ACC.goal,
    AVOID.fresh,
    AVOID.goal,
    WDEF.fresh,
    WDEF.goal,
    MDEF.fresh,
    MDEF.goal,
    HP.fresh,
    HP.goal
];

pub static OPEN: Field<u32> = Field::whole("now.slots", "Slots left", 0, MOST_SLOTS as i64)
    .auto(|inputs| inputs.value(&SLOTS))
    .cleared_by(PICKER)
    .role(Role::View);
pub static FAILED: Field<u32> =
    Field::whole("now.failed", "Slots that failed", 0, MOST_SLOTS as i64).cleared_by(PICKER).role(Role::View);

/// Declares the rows of scrolls, and their two parts of the form.
macro_rules! rows {
    ($($number:literal)+) => {
        pub static ROWS: [Row; 8] =
            [$(Row::new(concat!("scroll.", $number), concat!("Scroll ", $number), OF_A_ROW).adjusted(named_for_row)),+];
        static PRICED_ROWS: [Part; 8] = [$(In(&ROWS[$number - 1], &[Fields(specs![SCROLL, PRICE])])),+];
        static COUNTED_ROWS: [Part; 8] = [$(In(&ROWS[$number - 1], &[Fields(specs![COUNT, CHANCE])])),+];
    };
}
rows!(1 2 3 4 5 6 7 8);
static OF_A_ROW: &[&[&FieldSpec]] = &[specs![SCROLL, PRICE, COUNT, CHANCE]];

pub static SCROLL: Field<Option<&Scroll>> = Field::lookup("", "Scroll", choices!(scroll_choices), scroll_with_id)
    .auto(|inputs| Some(usual(inputs).get(place_of(inputs)?)?.id.to_string().into()))
    .offered(|inputs, choice| scroll_with_id(&choice.id).zip(inputs.get(&ITEM)).is_none_or(|(it, item)| it.fits(item)))
    .when(|inputs| {
        place_of(inputs).is_some_and(|place| place <= offers(inputs).last().map_or(0, |last| last.place + 1))
    })
    .also_sets(usual_written_down)
    .cleared_by(PICKER)
    .role(Role::View);
pub static PRICE: Field<Option<f64>> =
    price("price", "Its price").when(has_scroll).also_sets(usual_written_down).cleared_by(PICKER);
pub static COUNT: Field<u32> = Field::whole("count", "times to use", 0, MOST_SLOTS as i64)
    .help("For the odds of each result of a fixed list, used in the order of the rows.")
    .when(|inputs| inputs.get(&SCROLL).is_some_and(|scroll| scroll.effect != Effect::CleanSlate))
    .also_sets(usual_written_down)
    .cleared_by(PICKER)
    .role(Role::View);
pub static CHANCE: Field<u32> = Field::whole("chance", "passes", 1, 100)
    .help("Vega's Spell makes a 10% a 30%, and a 60% a 90%. Add its price to the scroll's.")
    .unit("%")
    .default(100.0)
    .auto(|inputs| Some(inputs.get(&SCROLL)?.success.into()))
    .when(has_scroll)
    .also_sets(usual_written_down)
    .cleared_by(specs![ITEM, SCROLL])
    .role(Role::View);

const NO_SCROLL: &str = "none";

const fn price(key: &'static str, label: &'static str) -> Field<Option<f64>> {
    Field::decimal(key, label, 0.0, 1e13, 0).step(100_000.0).role(Role::Given)
}

fn named_for_row(original: &'static FieldSpec, copy: &mut FieldSpec) {
    if *original == SCROLL.spec {
        copy.label = std::mem::take(&mut copy.owner);
    } else if *original != PRICE.spec {
        // A row makes each of its fields once.
        copy.label = format!("{}: {}", std::mem::take(&mut copy.owner), copy.label).leak();
    }
}

fn scroll_with_id(id: &str) -> Option<&'static Scroll> {
    Scroll::with_id(id.parse().ok()?)
}

fn scroll_choices() -> Vec<Choice> {
    let choice = |scroll: &Scroll| Choice {
        detail: scroll.name.to_owned(),
        ..Choice::new(scroll.id.to_string(), label(scroll))
    };
    [Choice::new(NO_SCROLL, "No scroll")].into_iter().chain(Scroll::all().iter().map(choice)).collect()
}

/// "dark 30%", as players call it.
pub(super) fn short_name(scroll: &Scroll) -> String {
    match scroll.effect {
        Effect::Chaos => "Chaos Scroll".to_owned(),
        Effect::CleanSlate => format!("Clean Slate {}%", scroll.success),
        Effect::Adds(_) if scroll.destroy > 0 => format!("dark {}%", scroll.success),
        Effect::Adds(_) => format!("{}%", scroll.success),
    }
}

/// "Dark 30%: +5 ATK, +3 STR".
pub(super) fn label(scroll: &Scroll) -> String {
    let raised = STATS.iter().filter(|stat| scroll.adds(stat.bonus) > 0);
    let gains: Vec<String> = raised.map(|stat| format!("+{} {}", scroll.adds(stat.bonus), stat.bonus)).collect();
    let name = endroll_model::format::capitalized(&short_name(scroll));
    if gains.is_empty() { name } else { format!("{name}: {}", gains.join(", ")) }
}

fn has_scroll(inputs: &Inputs) -> bool {
    inputs.get(&SCROLL).is_some()
}

fn place_of(inputs: &Inputs) -> Option<usize> {
    ROWS.iter().position(|row| Some(row) == inputs.current_row())
}

/// Whether any scroll could raise this stat on the item.
fn can_aim_for(inputs: &Inputs, stat: &'static StatFields) -> bool {
    let Some(item) = inputs.get(&ITEM) else { return true };
    let is_raised_by = |scroll: &Scroll| scroll.adds(stat.bonus) > 0 && scroll.fits(item);
    inputs.typed(&stat.goal).is_some() || item.bonuses[stat.bonus] > 0 || Scroll::all().iter().any(is_raised_by)
}

fn aimed_for(inputs: &Inputs) -> impl Iterator<Item = &'static StatFields> {
    STATS.iter().copied().filter(|stat| inputs.typed(&stat.goal).is_some())
}

/// The scrolls that fill the rows until the player picks one.
fn usual(inputs: &Inputs) -> Vec<&'static Scroll> {
    let is_picked = ROWS.iter().any(|row| inputs.typed(row.field(&SCROLL)).is_some());
    let wanted: Vec<Bonus> = aimed_for(inputs).map(|stat| stat.bonus).collect();
    inputs.get(&ITEM).filter(|_| !is_picked).map(|item| Scroll::usual(item, &wanted)).unwrap_or_default()
}

/// Once the player touches a row, every scroll stays where it is, so that no price can pass to another scroll.
fn usual_written_down(inputs: &Inputs, _: &Value) -> Changes {
    ROWS.iter().zip(usual(inputs)).map(|(row, scroll)| row.field(&SCROLL).to(scroll.id.to_string())).collect()
}

/// Empties the rows, unless they hold the usual scrolls for the goal already.
fn back_to_usual(inputs: &Inputs) -> Changes {
    let emptied: Changes = ROWS.iter().flat_map(Row::fields).map(FieldSpec::cleared).collect();
    let ids = |inputs: &Inputs| offers(inputs).iter().map(|offer| offer.scroll.id).collect::<Vec<_>>();
    let usual = ids(&inputs.with_all(&emptied));
    if usual.is_empty() || usual == ids(inputs) { Changes::new() } else { emptied }
}

/// One row's scroll, with the odds that are in force.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) place: usize,
    pub(super) scroll: Scroll,
    pub(super) price: Option<f64>,
    pub(super) count: u32,
}

pub(super) fn offers(inputs: &Inputs) -> Vec<Offer> {
    let usual = usual(inputs);
    let offer = |(place, row): (usize, &'static Row)| {
        let row = inputs.row(row);
        let picked = row.typed(&SCROLL).and_then(|id| scroll_with_id(&id.link_text()));
        let mut scroll = *picked.or(usual.get(place).copied())?;
        scroll.success = row.typed_number(&CHANCE).unwrap_or(scroll.success);
        Some(Offer { place, scroll, price: row.get(&PRICE), count: row.get(&COUNT) })
    };
    ROWS.iter().enumerate().filter_map(offer).collect()
}

pub(super) fn project(inputs: &Inputs) -> Result<Project, Needs> {
    let slots = inputs.get(&SLOTS).ok_or_else(|| inputs.needs(&ITEM, "Pick the item to scroll."))?;
    let aim = |project: Project, stat: &'static StatFields| {
        project.with_goal(stat.bonus, inputs.get(&stat.fresh), inputs.get(&stat.goal).unwrap_or(0))
    };
    let mut project = aimed_for(inputs).fold(Project::new(slots), aim);
    project.chaos = inputs.get(&CHAOS);
    if project.goal.is_empty() {
        let first = STATS.iter().copied().find(|stat| can_aim_for(inputs, stat)).unwrap_or(&ATK);
        return Err(inputs.needs(&first.goal, "Type a goal: the least that the finished item should have of a stat."));
    }
    Ok(project)
}

/// A fresh one of the item, with its stats as they are typed.
pub(super) fn fresh_piece(inputs: &Inputs) -> Option<Piece> {
    let mut piece = Piece::from(inputs.get(&ITEM)?);
    STATS.iter().for_each(|stat| piece.bonuses[stat.bonus] = inputs.get(&stat.fresh));
    Some(piece)
}

pub(super) fn in_hand(inputs: &Inputs) -> State {
    let stats = aimed_for(inputs).map(|stat| inputs.get(&stat.now)).collect();
    State { open: inputs.get(&OPEN), failed: inputs.get(&FAILED), stats }
}

/// What makes `state` the item in hand.
pub(super) fn holding(inputs: &Inputs, state: &State) -> Changes {
    let stats = aimed_for(inputs).zip(&state.stats).map(|(stat, &value)| stat.now.to(i64::from(value)));
    [OPEN.to(state.open), FAILED.to(state.failed)].into_iter().chain(stats).collect()
}
