//! Finds one companion's best weapon and armor.

use endroll_formulas::ultima::fight::{Fight, Side};
use endroll_formulas::ultima::tables::{self, ArmorPiece, Entry, Game, KnownWeapon, Slot};
use endroll_model::field::Changes;

use crate::ultima::fight::advice::Companion;
use crate::ultima::fight::trials::{Ticket, Trials};
use crate::ultima::fighter::*;
use crate::ultima::pickers::NONE;

/// The weapons that are solved exactly: as many as fit in this many states, and at least the few hardest hitters.
const STATES_TO_SPEND: usize = 100_000;
const SHORTEST_LIST: usize = 6;
/// A shield may make up for less damage, so the best one-handed weapons are always among them.
const ONE_HANDED: usize = 2;

static PLACES: [(&Place, Slot); 13] = [
    (&HEAD, Slot::Head),
    (&NECK, Slot::Neck),
    (&TORSO, Slot::Torso),
    (&HANDS, Slot::Hands),
    (&LEGS, Slot::Legs),
    (&FEET, Slot::Feet),
    (&OFF_HAND, Slot::Shield),
    (&BELT, Slot::Belt),
    (&LEFT_RING, Slot::Ring),
    (&RIGHT_RING, Slot::Ring),
    (&CLOAK, Slot::Cloak),
    (&EARS, Slot::Ears),
    (&ELSEWHERE, Slot::Other),
];

/// Something to try.
pub(super) struct Candidate<T> {
    pub(super) item: T,
    pub(super) changes: Changes,
    /// `None` if it is not on the shortlist.
    pub(super) ticket: Option<Ticket>,
}

#[derive(Clone, Copy)]
pub(super) struct Weapon {
    pub(super) entry: &'static Entry<KnownWeapon>,
    /// The mean over the foes.
    pub(super) damage_a_second: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Upgrade {
    pub(super) place: &'static Place,
    pub(super) piece: &'static Entry<ArmorPiece>,
}

/// A weapon, with the best armor that goes with it.
pub(super) struct Kit {
    pub(super) weapon: Weapon,
    pub(super) armor: u16,
}

pub(super) struct Outfitter {
    pub(super) companion: Companion,
    pub(super) trials: Trials,
    pub(super) as_is: Ticket,
    /// The hardest hitters first.
    pub(super) weapons: Vec<Candidate<Weapon>>,
    pub(super) upgrades: Vec<Candidate<Upgrade>>,
    /// Tried once the weapons are ranked.
    kits: Option<Vec<Candidate<Kit>>>,
}

impl Outfitter {
    /// Only with `in_detail` are the lesser weapons and each single piece of armor solved.
    pub(super) fn new(companion: Companion, game: Game, in_detail: bool) -> Self {
        let mut trials = Trials::default();
        let as_is = trials.add(companion.fight.clone());
        let weapons = weapons(&companion, game, in_detail, &mut trials);
        let upgrade = |item: Upgrade| {
            let changes = companion.own(vec![item.place.to(item.piece.id)]);
            let has_no_room = item.piece.value.slot == Slot::Shield && companion.inputs.get(&TWO_HANDED);
            Candidate {
                item,
                ticket: (in_detail && !has_no_room).then(|| trials.add(companion.trying(&changes))),
                changes,
            }
        };
        let upgrades = upgrades(&companion, game).map(upgrade).collect();
        Self { companion, trials, as_is, weapons, upgrades, kits: None }
    }

    pub(super) fn advance(&mut self) -> Option<f64> {
        self.trials.advance().or_else(|| {
            self.kits.is_none().then(|| {
                self.kits = Some([false, true].into_iter().filter_map(|two_handed| self.try_kit(two_handed)).collect());
                1.0
            })
        })
    }

    /// The weapons that one attack uses up, or else those that last. The best come first.
    pub(super) fn ranked_weapons(&self, single_use: bool) -> Vec<&Candidate<Weapon>> {
        let mut ranked: Vec<_> =
            self.weapons.iter().filter(|it| it.item.entry.value.single_use == single_use).collect();
        ranked.sort_by_key(|weapon| self.trials.rank(weapon.ticket));
        ranked
    }

    pub(super) fn best_kit(&self) -> Option<&Candidate<Kit>> {
        self.kits.as_ref()?.iter().min_by_key(|kit| self.trials.rank(kit.ticket))
    }

    /// More armor never hurts, so the only choice is between a shield and a second hand on the weapon.
    fn try_kit(&mut self, two_handed: bool) -> Option<Candidate<Kit>> {
        let best = self.ranked_weapons(false).into_iter().find(|it| is_two_handed(it.item.entry) == two_handed)?;
        let fitting = self.upgrades.iter().filter(|it| !two_handed || it.item.piece.value.slot != Slot::Shield);
        let changes: Changes = fitting.flat_map(|it| &it.changes).chain(&best.changes).cloned().collect();
        let (weapon, fight) = (best.item, self.companion.trying(&changes));
        let armor = fight.party[self.companion.place].fighter.armor;
        Some(Candidate { item: Kit { weapon, armor }, changes, ticket: Some(self.trials.add(fight)) })
    }
}

pub(super) fn is_two_handed(weapon: &Entry<KnownWeapon>) -> bool {
    weapon.value.hands == Some(2)
}

fn weapons(companion: &Companion, game: Game, in_detail: bool, trials: &mut Trials) -> Vec<Candidate<Weapon>> {
    let armed = |entry: &'static Entry<KnownWeapon>| {
        let mut changes = vec![WEAPON.to(entry.id), WEAPON_HAND.cleared()];
        if is_two_handed(entry) && companion.inputs.typed(&OFF_HAND).is_some() {
            changes.push(OFF_HAND.to(NONE));
        }
        let changes = companion.own(changes);
        let fight = companion.trying(&changes);
        let rates = fight.foes.iter().map(|foe| fight.damage_a_second(Side::Party, &fight.party[companion.place], foe));
        (Weapon { entry, damage_a_second: rates.sum::<f64>() / fight.foes.len() as f64 }, changes, fight)
    };
    let mut all: Vec<_> =
        tables::WEAPONS.iter().filter(|it| it.game == game && it.value.can_carry).map(armed).collect();
    all.sort_by(|(one, ..), (other, ..)| other.damage_a_second.total_cmp(&one.damage_a_second));

    let length = if in_detail { STATES_TO_SPEND / states(&companion.fight) } else { 0 }.max(SHORTEST_LIST);
    let (mut lasting, mut one_handed) = (0, 0);
    let candidate = |(item, changes, fight): (Weapon, Changes, Fight)| {
        let is_listed = if item.entry.value.single_use {
            in_detail
        } else {
            lasting += 1;
            one_handed += usize::from(!is_two_handed(item.entry));
            lasting <= length || !is_two_handed(item.entry) && one_handed <= ONE_HANDED
        };
        Candidate { item, changes, ticket: is_listed.then(|| trials.add(fight)) }
    };
    all.into_iter().map(candidate).collect()
}

/// For each place, the game's best piece, if it is better than what is worn.
fn upgrades(companion: &Companion, game: Game) -> impl Iterator<Item = Upgrade> {
    PLACES.iter().filter_map(move |&(place, slot)| {
        let fitting = tables::ARMOR.iter().filter(|piece| piece.game == game && piece.value.slot == slot);
        let piece = fitting.max_by_key(|piece| piece.value.protection)?;
        let worn = companion.inputs.get(place).map_or(0, |worn| worn.value.protection);
        (piece.value.protection > worn).then_some(Upgrade { place, piece })
    })
}

fn states(fight: &Fight) -> usize {
    let sides =
        [&fight.party, &fight.foes].map(|side| side.iter().map(|it| it.fighter.current_health().max(1) as usize).sum());
    sides.into_iter().fold(1, usize::saturating_mul)
}
