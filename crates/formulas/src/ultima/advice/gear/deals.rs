//! The deals that a stock allows: all that could be best, or the small changes to one.

use super::stock::{GROUPS, Kit, SHIELD, Stock, WEAPON};
use crate::ultima::advice::best::{MOST_WAYS, unbeaten};
use crate::ultima::{Arms, Fighter};

/// A member takes a pick. If there is none to spare, `donor` gives theirs up.
#[derive(Clone, Copy)]
pub(super) struct Give {
    pub(super) member: usize,
    pub(super) group: usize,
    pub(super) pick: usize,
    pub(super) donor: usize,
}

impl Stock {
    pub(super) fn gives(&self) -> Vec<Give> {
        let (mut gives, members) = (Vec::new(), 0..self.now.len());
        for (group, picks) in self.picks.iter().enumerate() {
            for (member, pick) in members.clone().flat_map(|member| (1..picks.len()).map(move |pick| (member, pick))) {
                gives.extend(members.clone().map(|donor| Give { member, group, pick, donor }));
            }
        }
        gives
    }

    /// Afterwards, whoever is left with nothing there takes the best that is free.
    pub(super) fn given(&self, before: &[Kit], Give { member, group, pick, donor }: Give) -> Option<Vec<Kit>> {
        let mut kits = before.to_vec();
        let is_two_handed = |pick: usize| self.picks[WEAPON][pick].arms.two_handed;
        match group {
            WEAPON if is_two_handed(pick) => kits[member][SHIELD] = 0,
            SHIELD if is_two_handed(kits[member][WEAPON]) => kits[member][WEAPON] = 0,
            _ => {}
        }
        if before[member][group] == pick || self.allows(&kits, member, group, pick) != (donor == member) {
            return None;
        }
        kits[donor][group] = 0;
        self.allows(&kits, member, group, pick).then(|| {
            kits[member][group] = pick;
            for group in if group <= SHIELD { WEAPON..=SHIELD } else { group..=group } {
                for member in 0..kits.len() {
                    if kits[member][group] == 0 {
                        self.take_best(&mut kits, member, group);
                    }
                }
            }
            kits
        })
    }

    /// A member takes the free pick that the quick measure likes best, or keeps the one that they have.
    pub(super) fn take_best(&self, kits: &mut [Kit], member: usize, group: usize) {
        let mut best = None;
        for pick in (0..self.picks[group].len()).filter(|&pick| pick != kits[member][group]).collect::<Vec<_>>() {
            if self.allows(kits, member, group, pick) {
                let known = *best.get_or_insert_with(|| self.guess(kits));
                let last = std::mem::replace(&mut kits[member][group], pick);
                match self.guess(kits) {
                    guess if guess > known => best = Some(guess),
                    _ => kits[member][group] = last,
                }
            }
        }
    }

    /// Every deal that no other matches for each member at once, unless there are more than `most`.
    ///
    /// More armor never lowers the chance to win, and nor do harder blows at the same pace. So only these can be best.
    pub(super) fn unbeaten_deals(&self, most: usize) -> Option<Vec<Vec<Kit>>> {
        let hands = self.every_way(&[WEAPON, SHIELD])?;
        let hits_as_hard: Vec<_> = (0..self.now.len()).map(|member| self.compare_weapons(member)).collect();
        let best_of = |mut deals: Vec<Vec<Kit>>| {
            // Of deals that come to the same, the one that moves the least stays.
            deals.sort_by_cached_key(|kits| self.moves_in(kits));
            let rated =
                |kits: Vec<Kit>| (kits.iter().enumerate().map(|(at, kit)| self.fighter(at, kit)).collect(), kits);
            let matches = |(ours, our_kits): &(Vec<Fighter>, Vec<Kit>),
                           (theirs, their_kits): &(Vec<Fighter>, Vec<Kit>)| {
                (0..ours.len()).all(|at| {
                    let (our, their) = (&ours[at], &theirs[at]);
                    our.armor >= their.armor
                        && our.armor_immune.union(their.armor_immune) == our.armor_immune
                        && hits_as_hard[at][our_kits[at][WEAPON]][their_kits[at][WEAPON]]
                })
            };
            let kept = unbeaten(deals.into_iter().map(rated).collect(), most, matches)?;
            Some(kept.into_iter().map(|(_, kits)| kits).collect::<Vec<_>>())
        };
        let mut deals = best_of(hands)?;
        for group in SHIELD + 1..GROUPS.len() {
            let ways = best_of(self.every_way(&[group])?).filter(|ways| ways.len() * deals.len() <= MOST_WAYS)?;
            let joined = |deal: &Vec<Kit>, way: &Vec<Kit>| {
                let mut kits = deal.clone();
                kits.iter_mut().zip(way).for_each(|(kit, part)| kit[group] = part[group]);
                kits
            };
            deals = best_of(deals.iter().flat_map(|deal| ways.iter().map(move |way| joined(deal, way))).collect())?;
        }
        Some(deals)
    }

    /// Every way to fill these groups, with the others left empty.
    fn every_way(&self, groups: &[usize]) -> Option<Vec<Vec<Kit>>> {
        let mut ways = vec![vec![Kit::default(); self.now.len()]];
        for &group in groups {
            for member in 0..self.now.len() {
                for way in 0..ways.len() {
                    for pick in 1..self.picks[group].len() {
                        if self.allows(&ways[way], member, group, pick) {
                            let mut kits = ways[way].clone();
                            kits[member][group] = pick;
                            ways.push(kits);
                        }
                    }
                    if ways.len() > MOST_WAYS {
                        return None;
                    }
                }
            }
        }
        Some(ways)
    }

    fn moves_in(&self, kits: &[Kit]) -> usize {
        kits.as_flattened().iter().zip(self.now.as_flattened()).filter(|(pick, now)| pick != now).count()
    }

    /// For each two weapon picks, whether the first is sure to serve this member as well as the second.
    fn compare_weapons(&self, member: usize) -> Vec<Vec<bool>> {
        let effects = |arms: &Arms| arms.weapon.effects.union(arms.ammo.effects);
        let armed: Vec<_> = (0..self.picks[WEAPON].len()).map(|pick| self.with_weapon(member, pick)).collect();
        let all_arms = (0..self.now.len()).map(|other| self.with_weapon(other, 0)).chain(armed.iter().cloned());
        let with_effects =
            self.gauge().foes_have_effects() || all_arms.into_iter().any(|it| !effects(&it.outfit.arms()).is_empty());
        let rated: Vec<_> = armed
            .iter()
            .map(|it| (it.outfit.arms(), self.gauge().damage_tails(it.combatant(), with_effects)))
            .collect();
        let is_as_good = |(ours, our_tails): &(Arms, Vec<f64>), (theirs, their_tails): &(Arms, Vec<f64>)| {
            (ours.swing, ours.single_use) == (theirs.swing, theirs.single_use)
                && effects(ours).union(effects(theirs)) == effects(ours)
                && our_tails.iter().zip(their_tails).all(|(our, their)| our + 1e-12 >= *their)
        };
        rated.iter().map(|ours| rated.iter().map(|theirs| is_as_good(ours, theirs)).collect()).collect()
    }
}
