//! Turns what a log measures into changes to the character, and creatures to keep.

use endroll_formulas::gemstone::log::{Kind, Log, Measured, MeasuredAttack, MeasuredDefense, Roll, Spread, Style};
use endroll_formulas::gemstone::{Creature, Stance};
use endroll_model::field::{Change, Changes, FieldSpec, Inputs, Totals, Value};
use endroll_model::format;
use endroll_model::link::Link;
use endroll_model::report::{Action, SavedTarget};

use super::summary::MOST_GROUPS;
use super::{PAGE, links};
use crate::gemstone::character::{
    MM, MY_BOLT_DS, MY_DS, MY_TD, OPEN_JAB, OPEN_OTHER, RULES, STANCE, TD, WEAPON, current_rules,
};
use crate::gemstone::target::{self, BOLT_DS, CREATURE, MELEE_DS, RANGED_DS, UDF};

/// With fewer hits than this, a rate says less than the published one does.
pub(super) const FEWEST_HITS: usize = 5;

pub(super) struct Lesson<'a> {
    log: &'a Log,
    measured: &'a Measured,
    /// The character on show.
    before: &'a Inputs,
    /// The character once they have learned.
    pub(super) after: Inputs,
}

impl<'a> Lesson<'a> {
    pub(super) fn new(log: &'a Log, measured: &'a Measured, before: &'a Inputs) -> Self {
        let mut lesson = Self { log, measured, before, after: before.clone() };
        // A typed total that the log does not measure was seen in the old stance, and so moves to the new one.
        let stance: Changes = lesson.stance().map(|stance| STANCE.to(Value::of(stance))).into_iter().collect();
        let in_stance = PAGE.apply(before, &stance, Totals::Move);
        let mut numbers = [lesson.attacks(), lesson.unarmed(), lesson.own_defenses()].concat();
        numbers.extend((lesson.is_for_nobody() && !numbers.is_empty()).then(current_rules));
        lesson.after = PAGE.apply(&in_stance, &numbers, Totals::Keep);
        lesson
    }

    /// Whether no character is on show, so that learning makes one.
    pub(super) fn is_for_nobody(&self) -> bool {
        self.before.all_typed().all(|(field, _)| !PAGE.is_of_character(field) || *field == RULES.spec)
    }

    /// The character's fields that it sets or clears.
    pub(super) fn changed(&self) -> impl Iterator<Item = &'static FieldSpec> {
        PAGE.character_fields().filter(|field| self.before.typed(field) != self.after.typed(field))
    }

    /// Keeps the creatures, changes the character, and opens their main attack on the creature that they fought most.
    pub(super) fn action(&self) -> Action {
        let targets: Vec<_> = self.measured.defenses.iter().take(MOST_GROUPS).filter_map(saved).collect();
        let changes: Changes = self.changed().map(|field| (field, self.after.typed(field).cloned())).collect();
        let actions = [
            (!targets.is_empty()).then_some(Action::Save(targets)),
            Some(Action::apply(&changes, Totals::Keep)),
            self.measured.attacks.first().map(|attack| Action::open(&self.fight(attack))),
        ];
        Action::All(actions.into_iter().flatten().collect())
    }

    /// The stance that the player attacked in most, or else was attacked in most, if the log tells it.
    fn stance(&self) -> Option<Stance> {
        let of_attacks = self.measured.attacks.iter().filter(|it| it.style != Style::Warding).map(|it| it.stance);
        let of_defenses = self.measured.own_defenses.iter().filter(|it| it.style != Style::Warding).map(|it| it.stance);
        of_attacks.chain(of_defenses).next()?
    }

    /// The most used attack with each kind of roll. A roll with no verb may be a flare's or a wand's, and not the player's.
    fn main_attack(&self, kind: Kind) -> Option<&'a MeasuredAttack> {
        let is_own = |attack: &MeasuredAttack| self.rolls(attack).any(|roll| roll.exchange.attack.is_some());
        let is_in_stance = |attack: &MeasuredAttack| kind == Kind::Warding || attack.stance == self.stance();
        let attacks = self.measured.attacks.iter().enumerate();
        let mut counted = attacks.filter(|(place, attack)| *place == 0 || is_own(attack)).map(|(_, attack)| attack);
        counted.find(|attack| attack.style.kind() == kind && is_in_stance(attack))
    }

    fn rolls(&self, attack: &MeasuredAttack) -> impl DoubleEndedIterator<Item = &'a Roll> {
        attack.rolls.iter().map(|&index| &self.log.rolls[index])
    }

    /// An AS is that of one weapon. If the log does not tell which, the weapon is cleared, and the page asks for it.
    fn attacks(&self) -> Changes {
        let mut changes = Changes::new();
        for attack in [Kind::Unarmed, Kind::Weapon, Kind::Warding].into_iter().filter_map(|it| self.main_attack(it)) {
            let Some(strength) = mean(links::calculator(attack.style.kind()).1[0], attack.seen) else { continue };
            changes.push(strength);
            if attack.style.kind() == Kind::Weapon {
                let held = self.before.get(&WEAPON);
                let used = self.rolls(attack).next_back().and_then(|roll| roll.weapon(held));
                changes.extend((used != held).then(|| used.map_or(WEAPON.cleared(), |used| WEAPON.to(used.id))));
            }
        }
        changes
    }

    fn unarmed(&self) -> Changes {
        let rates = [(&OPEN_JAB, self.measured.jab_prompts), (&OPEN_OTHER, self.measured.other_prompts)];
        let rates = rates.into_iter().filter(|(_, rate)| rate.chances >= FEWEST_HITS);
        let rates = rates.filter_map(|(field, rate)| Some(field.to((rate.share()? * 100.0).round())));
        rates.chain(self.main_attack(Kind::Unarmed).and_then(|_| mean(&MM, self.measured.mm))).collect()
    }

    fn own_defenses(&self) -> Changes {
        let learned = |(style, field): (Style, &'static FieldSpec)| {
            let stance = self.stance().filter(|_| style != Style::Warding);
            mean(field, self.measured.own_defenses.iter().find(|it| (it.style, it.stance) == (style, stance))?.seen)
        };
        let fields = [(Style::Melee, &MY_DS.spec), (Style::Bolt, &MY_BOLT_DS.spec), (Style::Warding, &MY_TD.spec)];
        fields.into_iter().filter_map(learned).collect()
    }

    /// The calculator of an attack, against the creature that it was used on most.
    fn fight(&self, attack: &MeasuredAttack) -> Link {
        let (page, [.., modifier]) = links::calculator(attack.style.kind());
        let defenses = || self.measured.defenses.iter();
        let listed = defenses().find(|it| it.style == attack.style && it.creature.is_some());
        let foe = listed.or_else(|| defenses().find(|it| it.style == attack.style));
        let of_foe = defenses().filter(|it| foe.is_some_and(|foe| foe.name == it.name));
        let mut keys: Changes = of_foe.filter_map(target_keys).flatten().collect();
        let creature = foe.and_then(|foe| foe.creature);
        if let Some(roll) = self.last_roll_at(attack, creature).filter(|_| attack.style != Style::Unarmed) {
            let weapon = self.after.get(&WEAPON).filter(|_| attack.style != Style::Warding);
            keys.extend(weapon.and_then(|weapon| links::armor(weapon, roll.numbers.modifier, creature)));
            // With no weapon the page takes a melee DS, so an arrow's or a bolt's AvD would give odds against the wrong one.
            if weapon.is_some() || matches!(attack.style, Style::Melee | Style::Warding) {
                keys.push(modifier.to(roll.numbers.modifier));
            }
        }
        let character = Link::of(&PAGE, self.after.clone()).character();
        Link::of(page, character.with_all(&keys)).on(page)
    }

    /// Looking a name up is slow, so only the latest rolls are tried.
    fn last_roll_at(&self, attack: &MeasuredAttack, creature: Option<&Creature>) -> Option<&'a Roll> {
        self.rolls(attack).rev().take(MOST_GROUPS).find(|roll| links::creature_of(&roll.exchange) == creature)
    }
}

/// The average as a field's value, if the field can hold it.
fn mean(field: &'static FieldSpec, seen: Spread) -> Option<Change> {
    let fits = |mean: &f64| field.range().is_some_and(|range| (range.min..=range.max).contains(mean));
    seen.mean().map(f64::round).filter(fits).map(|mean| field.to(mean))
}

/// The kind of saved entry that holds a creature's defense against this style, and the field that it fills.
fn defense_field(style: Style) -> (&'static str, &'static FieldSpec) {
    let [_, udf, melee, ranged, bolt, td] = target::KINDS;
    match style {
        Style::Unarmed => (udf, &UDF),
        Style::Melee => (melee, &MELEE_DS),
        Style::Ranged => (ranged, &RANGED_DS),
        Style::Bolt => (bolt, &BOLT_DS),
        Style::Warding => (td, &TD),
    }
}

fn target_keys(defense: &MeasuredDefense) -> Option<Changes> {
    let number = mean(defense_field(defense.style).1, defense.seen)?;
    Some(defense.creature.map(|creature| CREATURE.to(creature.id)).into_iter().chain([number]).collect())
}

fn saved(defense: &MeasuredDefense) -> Option<SavedTarget> {
    let link = Link::with(links::calculator(defense.style.kind()).0, &target_keys(defense)?).to_string();
    Some(SavedTarget {
        kind: defense_field(defense.style).0.to_owned(),
        name: format::capitalized(&defense.name),
        link,
    })
}
