//! What there is to deal, and the rules of dealing it.

use std::rc::Rc;

use crate::ultima::advice::gauge::{Gauge, Offense};
use crate::ultima::tables::Slot;
use crate::ultima::{Armor, Arms, Fighter, Item, Member, Outfit, Party, Set, Spot};

/// Spots that are filled together, because what goes in one decides what can go in another.
pub(super) const GROUPS: [&[Spot]; 11] = [
    &[Spot::WeaponHand, Spot::Quiver],
    &[Spot::OffHand],
    &[Spot::Hands, Spot::LeftRing, Spot::RightRing],
    &[Spot::Head],
    &[Spot::Neck],
    &[Spot::Torso],
    &[Spot::Legs],
    &[Spot::Feet],
    &[Spot::Belt],
    &[Spot::Cloak],
    &[Spot::Ears],
];
pub(super) const WEAPON: usize = 0;
pub(super) const SHIELD: usize = 1;

/// One member's share: for each group, the number of a [`Pick`]. Pick 0 is nothing.
pub(super) type Kit = [usize; GROUPS.len()];

/// One way to fill a group of spots.
#[derive(Default)]
pub(super) struct Pick {
    /// Each spot, with the number of its kind of item.
    pub(super) items: Vec<(Spot, usize)>,
    armor: Armor,
    pub(super) arms: Arms,
}

pub(super) struct Stock {
    gauge: Rc<Gauge>,
    /// Each member with only what stays on them, and nothing spare.
    stripped: Party,
    /// Each kind of item that is dealt, and how many there are.
    pub(super) kinds: Vec<(Item, usize)>,
    pub(super) picks: [Vec<Pick>; GROUPS.len()],
    /// What each member has now.
    pub(super) now: Vec<Kit>,
    /// For each member, which groups can be dealt to.
    is_open: Vec<[bool; GROUPS.len()]>,
    /// For each member and each weapon pick: the member with that weapon, and what they do with it.
    armed: Vec<Vec<(Fighter, Rc<Offense>)>>,
}

impl Stock {
    /// Those for whom `replaces` holds give up their unnamed armor. Anyone else who has some keeps all that they wear.
    pub(super) fn new(party: &Party, replaces: impl Fn(usize) -> bool, gauge: Rc<Gauge>) -> Self {
        let mut stripped = party.clone();
        let mut loose = std::mem::take(&mut stripped.spare);
        let mut is_open = Vec::new();
        for (place, member) in stripped.members.iter_mut().enumerate() {
            if replaces(place) {
                (member.unnamed_armor, member.unnamed_immune) = (0, Set::EMPTY);
            }
            let open = std::array::from_fn(|group| can_change(member, group));
            let spots = GROUPS.iter().zip(open).filter(|(_, is_open)| *is_open).flat_map(|(spots, _)| *spots);
            loose.extend(spots.filter_map(|&spot| member.outfit.take(spot)));
            is_open.push(open);
        }
        let mut kinds: Vec<(Item, usize)> = Vec::new();
        for item in loose {
            match kinds.iter_mut().find(|(kind, _)| *kind == item) {
                Some((_, count)) => *count += 1,
                None => kinds.push((item, 1)),
            }
        }
        let picks = GROUPS.map(|spots| picks(spots, &kinds, party));
        let mut stock = Self { gauge, stripped, kinds, picks, now: Vec::new(), is_open, armed: Vec::new() };
        stock.now = (0..party.members.len()).map(|place| stock.kit_of(place, &party.members[place].outfit)).collect();
        let armed = |place: usize, pick: usize| {
            let combatant = stock.with_weapon(place, pick).combatant();
            (combatant.fighter, stock.gauge.offense(combatant))
        };
        let all = |place| (0..stock.picks[WEAPON].len()).map(|pick| armed(place, pick)).collect();
        stock.armed = (0..party.members.len()).map(all).collect();
        stock
    }

    /// Whether a member can take a pick in place of the one that they have in `kits`.
    pub(super) fn allows(&self, kits: &[Kit], place: usize, group: usize, pick: usize) -> bool {
        let mut kit = kits[place];
        kit[group] = pick;
        let arms = &self.picks[WEAPON][kit[WEAPON]].arms;
        // A blast hits friends too, and the fight does not count that, so nobody is told to take one up.
        let is_safe = !arms.explodes() || kit[WEAPON] == self.now[place][WEAPON];
        let has_a_hand = kit[SHIELD] == 0 || !arms.two_handed && !self.stripped.members[place].outfit.arms().two_handed;
        // Only a shield can be wanted in two groups: it may be a weapon too.
        let groups = if group <= SHIELD { WEAPON..=SHIELD } else { group..=group };
        let is_in_stock = |&(_, kind): &(Spot, usize)| {
            let kits = kits.iter().enumerate().map(|(other, theirs)| if other == place { &kit } else { theirs });
            let picks = kits.flat_map(|kit| groups.clone().map(|group| &self.picks[group][kit[group]]));
            picks.flat_map(|pick| &pick.items).filter(|(_, taken)| *taken == kind).count() <= self.kinds[kind].1
        };
        pick == 0
            || self.is_open[place][group]
                && is_safe
                && has_a_hand
                && self.picks[group][pick].items.iter().all(is_in_stock)
    }

    /// A member in a kit, as they are struck.
    pub(super) fn fighter(&self, place: usize, kit: &Kit) -> Fighter {
        let fighter = self.armed[place][kit[WEAPON]].0;
        let worn = Armor::new(fighter.armor, fighter.armor_immune);
        let armor = (SHIELD..GROUPS.len()).fold(worn, |armor, group| armor.and(self.picks[group][kit[group]].armor));
        fighter.with_armor(armor.protection).with_armor_immune(armor.immune)
    }

    pub(super) fn guess(&self, kits: &[Kit]) -> f64 {
        self.gauge.score(
            kits.iter().enumerate().map(|(place, kit)| {
                (&*self.armed[place][kit[WEAPON]].1, self.gauge.endurance(self.fighter(place, kit)))
            }),
        )
    }

    /// The party once these kits are on.
    pub(super) fn party(&self, kits: &[Kit]) -> Party {
        let mut party = self.stripped.clone();
        let mut left: Vec<usize> = self.kinds.iter().map(|(_, count)| *count).collect();
        for (member, kit) in party.members.iter_mut().zip(kits) {
            for &(spot, kind) in self.picks.iter().zip(kit).flat_map(|(picks, &pick)| &picks[pick].items) {
                member.outfit.put(spot, self.kinds[kind].0.clone());
                left[kind] -= 1;
            }
            party.spare.extend(member.outfit.fit(party.game));
        }
        party.spare.extend(self.kinds.iter().zip(left).flat_map(|((item, _), count)| vec![item.clone(); count]));
        party
    }

    /// A member with one weapon pick, and otherwise only what stays on them.
    pub(super) fn with_weapon(&self, place: usize, pick: usize) -> Member {
        let mut member = self.stripped.members[place].clone();
        for &(spot, kind) in &self.picks[WEAPON][pick].items {
            member.outfit.put(spot, self.kinds[kind].0.clone());
        }
        member.outfit.fit(self.stripped.game);
        member
    }

    pub(super) fn gauge(&self) -> &Gauge {
        &self.gauge
    }

    /// The picks that come nearest to what is in an outfit.
    fn kit_of(&self, place: usize, outfit: &Outfit) -> Kit {
        std::array::from_fn(|group| {
            let is_worn = |pick: &Pick| {
                let mut worn: Vec<&Item> = GROUPS[group].iter().filter_map(|&spot| outfit.get(spot)).collect();
                pick.items.iter().all(|&(_, kind)| {
                    worn.iter().position(|item| **item == self.kinds[kind].0).map(|at| worn.remove(at)).is_some()
                })
            };
            let picks =
                self.picks[group].iter().enumerate().filter(|(_, pick)| self.is_open[place][group] && is_worn(pick));
            picks.max_by_key(|(_, pick)| pick.items.len()).map_or(0, |(number, _)| number)
        })
    }
}

/// A group stays as it is if it holds something that belongs elsewhere, such as a shield on the belt, or that nobody
/// else could use. Unnamed armor may be at any spot, so all of its wearer's armor stays.
fn can_change(member: &Member, group: usize) -> bool {
    let belongs = |&spot: &Spot| member.outfit.get(spot).is_none_or(|item| fits(item, spot));
    GROUPS[group].iter().all(belongs) && (group == WEAPON || !member.has_unnamed_armor())
}

fn fits(item: &Item, spot: Spot) -> bool {
    match spot {
        Spot::WeaponHand => item.arms.is_some() && matches!(item.slot, Slot::Weapon | Slot::Shield),
        _ => item.slot.spots().contains(&spot),
    }
}

/// Every way to fill these spots that can be worn, starting with nothing.
fn picks(spots: &[Spot], kinds: &[(Item, usize)], party: &Party) -> Vec<Pick> {
    let mut ways: Vec<Vec<(Spot, usize)>> = vec![Vec::new()];
    for &spot in spots {
        let fitting = || (0..kinds.len()).filter(move |&kind| fits(&kinds[kind].0, spot));
        let further = ways.iter().flat_map(|way| fitting().map(move |kind| [&way[..], &[(spot, kind)]].concat()));
        ways.extend(further.collect::<Vec<_>>());
    }
    let pick = |items: Vec<(Spot, usize)>| {
        let outfit: Outfit = items.iter().map(|&(spot, kind)| (spot, kinds[kind].0.clone())).collect();
        let kind_at = |wanted| items.iter().find(|(spot, _)| *spot == wanted).map(|(_, kind)| kind);
        let is_loaded = match (outfit.get(Spot::WeaponHand), outfit.get(Spot::Quiver)) {
            (weapon, Some(ammo)) => weapon.is_some_and(|weapon| weapon.fires(ammo)),
            (weapon, None) => !weapon.is_some_and(Item::needs_ammo),
        };
        // Which ring is on which hand makes no difference.
        let is_first_of_its_like = kind_at(Spot::RightRing) <= kind_at(Spot::LeftRing);
        let is_wearable = is_loaded && is_first_of_its_like && outfit.clashes(party.game).is_empty();
        is_wearable.then(|| Pick { armor: outfit.armor(), arms: outfit.arms(), items })
    };
    ways.into_iter().filter_map(pick).collect()
}
