//! Tries every item that the character could wear next, each in place of what its slot holds.

use std::collections::BTreeMap;

use endroll_formulas::maple::gear::{Bonus, Item, Lack, Potency, Slot, Source, Stats};
use endroll_formulas::maple::{Class, Passive, Weapon};
use endroll_model::field::{Changes, Inputs, Row};
use endroll_model::figure::Answer;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Place, Section, Table};

use super::ability::amounts;
use super::goal::{Goal, LEAST_GAIN, gain_cell};
use super::splits::{Fitted, rebuilt};
use super::{LEVELS_AHEAD, PAGE, RARE_ITEMS};
use crate::maple::attack;
use crate::maple::character::{ATK, JOB, LEVEL, MAGIC, WEAPON, WINDOW_MAX};
use crate::maple::gear::{self, AMMO_SLOT, FAME, GENDER, Loadout, SLOTS, WEAPON_SLOT, item_in, lack_text, wearing};

const AP_A_LEVEL: i32 = 5;

pub(super) struct Upgrades {
    /// The character, with its free AP spent.
    inputs: Inputs,
    /// What spent them.
    spending: Changes,
    goal: Goal,
    left: Vec<(&'static Row, &'static Item)>,
    /// By level.
    baselines: BTreeMap<u32, Baseline>,
    found: Vec<Upgrade>,
}

/// What an item is compared with: no new item, and any new AP in the main stat.
#[derive(Clone)]
struct Baseline {
    inputs: Inputs,
    /// The same, with the stats that its own gear lacks.
    fitted: Fitted,
    answer: Answer,
}

struct Upgrade {
    slot: &'static Row,
    item: &'static Item,
    answer: Answer,
    gain: f64,
    /// What has to come first. Nothing, for an item that can be worn now.
    needs: Vec<String>,
    /// What puts it on, if the level allows that.
    changes: Option<Changes>,
}

impl Upgrades {
    pub(super) fn new(inputs: &Inputs, spending: Changes) -> Self {
        let inputs = PAGE.varied(inputs, &spending);
        let first_empty_ring = SLOTS.iter().find(|slot| gear::is_for_rings(slot) && item_in(&inputs, slot).is_none());
        let is_tried = |slot: &&'static Row| {
            !is_unnamed(&inputs, slot) && (!gear::is_for_rings(slot) || first_empty_ring.is_none_or(|it| it == *slot))
        };
        let items: Vec<&Item> = Item::all().iter().filter(|item| is_candidate(&inputs, item)).collect();
        let of_slot = |slot| items.iter().filter(move |item| gear::takes(slot, item)).map(move |&item| (slot, item));
        Self {
            left: SLOTS.iter().filter(is_tried).flat_map(of_slot).collect(),
            goal: Goal::of(&inputs).quick(&inputs),
            baselines: BTreeMap::new(),
            found: Vec::new(),
            spending,
            inputs,
        }
    }

    pub(super) fn left(&self) -> usize {
        self.left.len()
    }

    /// Tries one item. Gives whether there was any left.
    pub(super) fn advance(&mut self) -> bool {
        let Some((slot, item)) = self.left.pop() else { return false };
        let upgrade = self.tried(slot, item);
        self.found.extend(upgrade);
        if self.left.is_empty() {
            self.found
                .sort_by(|one, other| other.gain.total_cmp(&one.gain).then(one.item.level.cmp(&other.item.level)));
        }
        true
    }

    fn baseline(&mut self, level: u32) -> Baseline {
        let (inputs, goal) = (&self.inputs, self.goal);
        let at_level = || {
            let (Loadout { mut base, character, .. }, mut inputs) = (Loadout::of(inputs), inputs.clone());
            if level > character.level {
                base[character.job.main_stat(character.weapon)] += AP_A_LEVEL * (level - character.level) as i32;
                inputs = rebuilt(&PAGE.varied(&inputs, &[LEVEL.to(level)]), base);
            }
            let fitted = Fitted::of(&inputs);
            Baseline { answer: goal.answer(&fitted.inputs), fitted, inputs }
        };
        self.baselines.entry(level).or_insert_with(at_level).clone()
    }

    fn tried(&mut self, slot: &'static Row, item: &'static Item) -> Option<Upgrade> {
        let own_level = self.inputs.get(&LEVEL);
        let baseline = self.baseline(item.level.max(own_level));
        let put_on = PAGE.with_side_effects(&baseline.inputs, &[wearing(slot, Some(item))]);
        let after = Fitted::of(&PAGE.varied(&baseline.inputs, &put_on));
        let potency = |it: &Fitted| Potency::of(&attack::fight(&it.inputs));
        if !after.worn.contains(&item.id) || !is_held(item) && potency(&baseline.fitted).covers(&potency(&after)) {
            return None;
        }
        let answer = self.goal.answer(&after.inputs);
        let gain = self.goal.gain(&baseline.answer, &answer);
        let gain = gain.filter(|&gain| gain > LEAST_GAIN || item.slot == Slot::Ammo)?;
        // A weapon answers for all that it asks, since it may take the place of one that asked for more.
        let moved = if item.slot == Slot::Weapon { after.moved } else { after.moved - baseline.fitted.moved };
        let moved = Stats::from_fn(|stat| moved[stat].min(after.moved[stat]));
        let needs = [
            (item.level > own_level).then(|| lack_text(Lack::Level(item.level))),
            Some(amounts(moved, moved, "more ")).filter(|text| !text.is_empty()),
            (item.fame > 0 && self.inputs.get(&FAME).is_none()).then(|| lack_text(Lack::Fame(item.fame))),
            (item.slot == Slot::Medal).then(|| "its title".to_owned()),
        ];
        let changes = (item.level <= own_level).then(|| [self.spending.clone(), put_on, after.changes].concat());
        Some(Upgrade { slot, item, answer, gain, needs: needs.into_iter().flatten().collect(), changes })
    }

    fn table<'a>(&self, caption: &str, upgrades: impl Iterator<Item = &'a Upgrade>) -> Table {
        let row = |upgrade: &Upgrade| {
            let Upgrade { slot, item, .. } = *upgrade;
            let is_worn = item_in(&self.inputs, slot).is_some_and(|worn| worn.id == item.id);
            let name = Cell::text(item.name).detail(gear::item_text(item)).current(is_worn);
            let needs = if upgrade.needs.is_empty() { "nothing".to_owned() } else { upgrade.needs.join(", ") };
            let source = item.origin.source.to_string();
            vec![
                upgrade.changes.iter().filter(|_| !is_worn).fold(name, |name, changes| name.sets(changes)),
                gain_cell(Some(upgrade.gain)),
                Cell::text(format::capitalized(&needs)),
                Cell::text(item.slot.to_string()).detail(source),
                self.goal.cell(&upgrade.answer),
            ]
        };
        Table::new(caption, &["Item", "Gain", "Needs", "Slot", self.goal.0.label], upgrades.map(row).collect())
    }

    fn items(&self) -> impl Iterator<Item = &Upgrade> {
        self.found.iter().filter(|upgrade| upgrade.item.slot != Slot::Ammo)
    }

    /// For each slot the best that can be worn now, and the best of all if that is better.
    fn best_of_each_slot(&self) -> impl Iterator<Item = &Upgrade> {
        let kind = |it: &Upgrade| (!gear::is_for_rings(it.slot)).then_some(it.slot);
        self.items().filter(move |&upgrade| {
            let mut rivals = self.items().filter(|it| kind(it) == kind(upgrade));
            let best = rivals.find(|it| it.needs.is_empty() || !upgrade.needs.is_empty());
            best.is_some_and(|best| std::ptr::eq(best, upgrade))
        })
    }

    pub(super) fn sentence(&self) -> String {
        let mut ready = self.found.iter().filter(|upgrade| upgrade.needs.is_empty() && upgrade.gain > LEAST_GAIN);
        let Some(best) = ready.next() else { return String::new() };
        let sold =
            ready.find(|upgrade| upgrade.item.origin.source == Source::Shop && best.item.origin.source != Source::Shop);
        let sold = sold.map(|it| format!(" From a shop, it is {}: {}.", it.item.name, format::signed_percent(it.gain)));
        let (gain, label) = (format::signed_percent(best.gain), mid_sentence(self.goal.0.label));
        let name = best.item.name;
        format!("The best upgrade that you can wear now is {name}: {gain} in {label}.{}", sold.unwrap_or_default())
    }

    pub(super) fn sections(&self) -> Vec<Section> {
        let by = mid_sentence(self.goal.0.label);
        let best = self.table(&format!("The best for each slot, by {by}"), self.best_of_each_slot());
        let note = "Each is an average, unscrolled item in place of what you picked for its slot, once your free AP are \
                    spent. An empty slot counts as bare. Stats that an item needs come out of your main stat. One of a \
                    higher level is compared with your present gear at that level.";
        let mut blocks = match best.rows.len() {
            0 => vec![Block::text("No item within reach does better than what you wear.")],
            _ => vec![best.into(), Block::note(note)],
        };
        let moved = Fitted::of(&self.inputs).moved;
        if moved != Stats::default() {
            let needs = amounts(moved, moved, "more ");
            blocks.insert(
                0,
                Block::Text(format!("The gear that you picked needs {needs}. Gains are over it, once worn.")),
            );
        }
        if is_unnamed(&self.inputs, WEAPON_SLOT) {
            blocks.push(Block::text("To compare weapons and ammunition, pick the ones that you use under Gear."));
        }
        let ammo = self.table(&format!("By {by}"), self.found.iter().filter(|it| it.item.slot == Slot::Ammo));
        let all = self.table(&format!("Every upgrade, by {by}"), self.items()).ranking().searchable();
        let ammo_name = match self.inputs.get(&WEAPON) {
            Weapon::Claw => "Stars",
            Weapon::Gun => "Bullets",
            _ => "Arrows",
        };
        let sections = [
            Some(Section::new("The best upgrades", blocks).id("upgrades").at(Place::Answer)),
            (!ammo.rows.is_empty()).then(|| Section::new(ammo_name, vec![ammo.into()]).id("ammo")),
            (!all.rows.is_empty()).then(|| Section::new("All upgrades", vec![all.into()]).id("all-upgrades").folded()),
        ];
        sections.into_iter().flatten().collect()
    }
}

fn is_held(item: &Item) -> bool {
    matches!(item.slot, Slot::Weapon | Slot::Ammo)
}

/// Whether a typed total holds a weapon or ammunition that has not been picked, so that none can be compared with it.
fn is_unnamed(inputs: &Inputs, slot: &'static Row) -> bool {
    let is_typed = [&ATK.spec, &WINDOW_MAX, &MAGIC].into_iter().any(|total| inputs.typed(total).is_some());
    is_typed && [WEAPON_SLOT, AMMO_SLOT].contains(&slot) && item_in(inputs, slot).is_none()
}

fn is_candidate(inputs: &Inputs, item: &Item) -> bool {
    let job = inputs.get(&JOB);
    let offense = [Bonus::Str, Bonus::Dex, Bonus::Int, Bonus::Luk, Bonus::Attack, Bonus::Magic, Bonus::Accuracy];
    (is_held(item) || offense.iter().any(|&bonus| item.bonuses[bonus] > 0))
        && item.suits(job)
        && item.level <= inputs.get(&LEVEL) + inputs.get(&LEVELS_AHEAD)
        && (!matches!(item.origin.source, Source::Event | Source::Unknown) || inputs.is_on(&RARE_ITEMS))
        && item.gender.zip(inputs.get(&GENDER)).is_none_or(|(needed, own)| needed == own)
        && (!is_held(item) || suits_skills(inputs, item))
}

/// Another type of weapon must go with the attack and with the mastery that has been learned.
fn suits_skills(inputs: &Inputs, item: &Item) -> bool {
    let (job, held) = (inputs.get(&JOB), inputs.get(&WEAPON));
    if item.slot == Slot::Ammo {
        return item.weapon == held && attack::is_weapon_attack(inputs);
    }
    let held = if held == Weapon::None { job.usual_weapon() } else { held };
    let mastery = job.passive(Passive::WeaponMastery, held).filter(|mastery| mastery.works_with(held));
    let is_alike = match mastery {
        Some(mastery) => mastery.works_with(item.weapon),
        None => item.weapon == held || job.class() == Class::Magician || !item.weapon.is_ranged() && !held.is_ranged(),
    };
    is_alike && attack::skill(inputs).is_none_or(|skill| skill.works_with(item.weapon))
}
