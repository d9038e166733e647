//! Who takes what, and what to look for next.

mod deals;
mod stock;

use std::rc::Rc;

use self::deals::Give;
use self::stock::{Kit, SHIELD, Stock, WEAPON};
use super::best::{self, Advice, Ways};
use super::gauge::Gauge;
use super::search::{Listed, Search, work_of};
use crate::ultima::fight::{Encounter, Outcome};
use crate::ultima::tables::Game;
use crate::ultima::{Attack, Item, Member, Party};

/// With more members than this in unnamed armor, either all of them keep it or none does.
const MOST_UNDECIDED: usize = 3;
/// The work that ranking finds may take, and how many are played out whatever it takes.
const WORK_FOR_FINDS: u64 = 200_000_000;
const FEWEST_FINDS: usize = 10;

/// What changes for one member.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handover {
    /// Their place in the party.
    pub member: usize,
    /// What they put on or take in hand.
    pub takes: Vec<Item>,
    /// What they take off or put away.
    pub gives_up: Vec<Item>,
    /// Whether they take off their unnamed armor too.
    pub gives_up_unnamed: bool,
}

/// An item that the party does not own, and what one of it would add.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Find {
    /// The item.
    pub item: Item,
    /// The plain ammunition that must be found with it.
    pub ammo: Option<Item>,
    /// Who takes it.
    pub member: usize,
    /// The party with it, once what it replaces has been handed on.
    pub party: Party,
    /// The fight then.
    pub outcome: Outcome,
}

/// Deals out what the party owns, for the best chance to win. The last row is the best deal.
///
/// Each item goes to one member at most, at its own spot. A bow goes only with ammunition. Nobody is given something
/// that explodes, and what is worn away from its own spot, such as a shield on the back, stays there.
pub fn deal(party: &Party, encounter: &Encounter) -> Search<Advice<Handover>> {
    best::search(Dealer::new(party, Rc::new(Gauge::new(encounter))), party, encounter)
}

/// What one of each of `items` would add to a party whose gear is dealt out already, the most promising first.
///
/// What it owns is skipped, and so is what the quick measure sees no use for. A long fight allows only the first few.
pub fn finds(party: &Party, encounter: &Encounter, items: &[Item]) -> Search<Find> {
    let gauge = Rc::new(Gauge::new(encounter));
    let is_owned = |item: &Item| party.owned().any(|it| it == item || it.name.eq_ignore_ascii_case(&item.name));
    let mut placed: Vec<_> =
        items.iter().filter(|it| !is_owned(it)).filter_map(|it| place(it, party, &gauge)).collect();
    placed.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let work = work_of(&encounter.fight(party));
    let (all, count) = (placed.len(), placed.len().min(FEWEST_FINDS.max((WORK_FOR_FINDS / work) as usize)));
    let tried = placed.into_iter().take(count).rev().map(|(_, placed)| {
        let fight = encounter.fight(&placed.party);
        (placed, fight)
    });
    let row = |Placed { item, ammo, member, party }, outcome| Some(Find { item, ammo, member, party, outcome });
    Search::new(Listed { fights: tried.collect(), row }, count, work, count == all)
}

/// A row of [`deal_and_finds`].
#[derive(Clone, Debug, PartialEq)]
pub enum GearRow {
    /// The best deal so far.
    Deal(Box<Advice<Handover>>),
    /// The last deal stands.
    Dealt {
        /// Whether every deal that could be best was tried.
        is_proven: bool,
    },
    /// What one item would add to it.
    Find(Box<Find>),
}

/// The steps of [`deal`], and then those of [`finds`] on top of the best deal.
pub fn deal_and_finds(
    party: &Party,
    encounter: &Encounter,
    items: Vec<Item>,
) -> impl Iterator<Item = Option<GearRow>> + use<> {
    DealAndFinds { deals: deal(party, encounter), encounter: encounter.clone(), items, dealt: None, finds: None }
}

struct DealAndFinds {
    deals: Search<Advice<Handover>>,
    encounter: Encounter,
    items: Vec<Item>,
    /// `None` if the fight is too long to tell.
    dealt: Option<Party>,
    finds: Option<Search<Find>>,
}

impl Iterator for DealAndFinds {
    type Item = Option<GearRow>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(step) = self.deals.next() {
            step.iter().for_each(|deal| self.dealt = (!deal.after.is_too_long()).then(|| deal.party.clone()));
            return Some(step.map(|deal| GearRow::Deal(deal.into())));
        }
        if let Some(finds) = &mut self.finds {
            return finds.next().map(|step| step.map(|find| GearRow::Find(find.into())));
        }
        self.finds = Some(finds(&self.dealt.take().unwrap_or_default(), &self.encounter, &self.items));
        Some(Some(GearRow::Dealt { is_proven: self.deals.is_exhaustive() }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.deals.len() + self.finds.as_ref().map_or(1, Search::len), None)
    }
}

/// One attack with each weapon of a game that a person can carry, and its plain ammunition.
pub fn weapons(attack: Attack, game: Game) -> impl Iterator<Item = (Item, Attack)> {
    Item::all(game).into_iter().filter_map(move |item| {
        let ammo = item.plain_ammo().and_then(|plain| plain.ammo).map(|(_, ammo)| ammo).unwrap_or_default();
        let weapon = item.arms?.weapon;
        Some((item, Attack { weapon, ammo, ..attack }))
    })
}

/// A [`Find`] before its fight is played out.
struct Placed {
    item: Item,
    ammo: Option<Item>,
    member: usize,
    party: Party,
}

/// Gives an item to whoever the quick measure says, if that is a gain.
fn place(item: &Item, party: &Party, gauge: &Rc<Gauge>) -> Option<(f64, Placed)> {
    let mut richer = party.clone();
    let ammo = item.plain_ammo().filter(|_| !party.spare.iter().any(|ammo| item.fires(ammo)));
    richer.spare.extend([item.clone()].into_iter().chain(ammo.clone()));
    let stock = Stock::new(&richer, |_| false, gauge.clone());
    let is_the_item =
        |give: &Give| stock.picks[give.group][give.pick].items.iter().any(|&(_, kind)| stock.kinds[kind].0 == *item);
    let given = |give: Give| Some((stock.given(&stock.now, give)?, give));
    let options = stock.gives().into_iter().filter(is_the_item).filter_map(given);
    let (mut kits, give) = options.max_by(|(one, _), (other, _)| stock.guess(one).total_cmp(&stock.guess(other)))?;
    for other in (0..kits.len()).filter(|&other| other != give.member) {
        for group in if give.group == WEAPON { WEAPON..=SHIELD } else { give.group..=give.group } {
            stock.take_best(&mut kits, other, group);
        }
    }
    let (guess, party) = (stock.guess(&kits), stock.party(&kits));
    // The plain ammunition counts only if the deal uses it.
    let (ammo, party) = match party.spare.iter().rposition(|spare| Some(spare) == ammo.as_ref()) {
        Some(unused) => (None, without(party, unused)),
        None => (ammo, party),
    };
    (guess > stock.guess(&stock.now)).then(|| (guess, Placed { item: item.clone(), ammo, member: give.member, party }))
}

fn without(mut party: Party, spare: usize) -> Party {
    party.spare.remove(spare);
    party
}

struct Dealer {
    party: Party,
    /// One for each way to decide who gives up their unnamed armor.
    stocks: Vec<Stock>,
    /// Whether those are all the ways.
    is_complete: bool,
}

impl Dealer {
    fn new(party: &Party, gauge: Rc<Gauge>) -> Self {
        let has_armor = party.owned().any(|item| !item.armor.is_none());
        let undecided: Vec<usize> =
            (0..party.members.len()).filter(|&place| has_armor && party.members[place].has_unnamed_armor()).collect();
        let is_complete = undecided.len() <= MOST_UNDECIDED;
        let subsets: Vec<Vec<usize>> = if is_complete {
            let subset =
                |bits: usize| (0..undecided.len()).filter(move |bit| bits >> bit & 1 == 1).map(|bit| undecided[bit]);
            (0..1 << undecided.len()).map(|bits| subset(bits).collect()).collect()
        } else {
            vec![Vec::new(), undecided]
        };
        let stock = |replacing: &Vec<usize>| Stock::new(party, |place| replacing.contains(&place), gauge.clone());
        Self { party: party.clone(), stocks: subsets.iter().map(stock).collect(), is_complete }
    }
}

impl Ways for Dealer {
    /// The number of a stock, and a deal of it.
    type Way = (usize, Vec<Kit>);
    type Move = Give;
    type Step = Handover;

    fn all(&self, most: usize) -> Option<Vec<Self::Way>> {
        let mut all = self.is_complete.then(Vec::new)?;
        for (number, stock) in self.stocks.iter().enumerate() {
            all.extend(stock.unbeaten_deals(most - all.len())?.into_iter().map(|kits| (number, kits)));
        }
        Some(all)
    }

    fn starts(&self) -> Vec<Self::Way> {
        self.stocks.iter().map(|stock| stock.now.clone()).enumerate().collect()
    }

    fn moves(&self, (stock, _): &Self::Way) -> Vec<Give> {
        self.stocks[*stock].gives()
    }

    fn moved(&self, (stock, kits): &Self::Way, give: Give) -> Option<Self::Way> {
        Some((*stock, self.stocks[*stock].given(kits, give)?))
    }

    fn guess(&self, (stock, kits): &Self::Way) -> f64 {
        self.stocks[*stock].guess(kits)
    }

    fn party(&self, (stock, kits): &Self::Way) -> Party {
        self.stocks[*stock].party(kits)
    }

    fn steps(&self, way: &Self::Way) -> Vec<Handover> {
        let after = self.party(way);
        let pairs = self.party.members.iter().zip(&after.members).enumerate();
        let handovers = pairs.map(|(member, (before, after))| Handover {
            member,
            takes: only_on(after, before),
            gives_up: only_on(before, after),
            gives_up_unnamed: before.has_unnamed_armor() && !after.has_unnamed_armor(),
        });
        handovers.filter(|it| !it.takes.is_empty() || !it.gives_up.is_empty() || it.gives_up_unnamed).collect()
    }
}

/// What `member` has equipped and `other` has not, the weapon first.
fn only_on(member: &Member, other: &Member) -> Vec<Item> {
    let mut items: Vec<_> = member.outfit.iter().collect();
    items.sort_by_key(|(spot, _)| stock::GROUPS.iter().copied().flatten().position(|listed| listed == spot));
    for (_, theirs) in other.outfit.iter() {
        if let Some(shared) = items.iter().position(|(_, item)| *item == theirs) {
            items.remove(shared);
        }
    }
    items.into_iter().map(|(_, item)| item.clone()).collect()
}
