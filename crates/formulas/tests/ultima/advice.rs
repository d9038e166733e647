//! Deals and training routes, against trying every one.

use endroll_formulas::ultima::advice::{self, Advice, Search};
use endroll_formulas::ultima::fight::{self, Encounter, Outcome};
use endroll_formulas::ultima::tables::{Game, Slot};
use endroll_formulas::ultima::training::{self, Town};
use endroll_formulas::ultima::{Fighter, Item, Member, Outfit, Party, Spot};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

fn party(members: &[&str], spare: &[&str]) -> Party {
    let members = members.iter().map(|id| Member::find(id).unwrap()).collect();
    Party::new(members).with_spare(spare.iter().map(|id| Item::find(id).unwrap()).collect())
}

fn against(foes: &[&str]) -> Encounter {
    Encounter::new(foes.iter().map(|id| Member::find(id).unwrap().combatant()).collect())
}

fn win_chance(party: &Party, encounter: &Encounter) -> f64 {
    fight::resolve(&encounter.fight(party)).win_chance
}

/// The last row, which must give what it promises and be no worse than now.
fn best<Step>(search: Search<Advice<Step>>, party: &Party, encounter: &Encounter) -> Advice<Step> {
    let best = search.flatten().last().unwrap();
    assert_eq!(
        [best.before.win_chance, best.after.win_chance],
        [party, &best.party].map(|it| win_chance(it, encounter))
    );
    assert!(best.after.win_chance >= best.before.win_chance - 1e-9);
    best
}

fn names(party: &Party) -> Vec<&str> {
    let mut names: Vec<&str> = party.owned().map(|item| &*item.name).collect();
    names.sort_unstable();
    names
}

fn is_wearable(outfit: &Outfit) -> bool {
    let has = |spot| outfit.get(spot).is_some();
    let is_two_handed = outfit.get(Spot::WeaponHand).is_some_and(|weapon| weapon.arms.unwrap().two_handed);
    !(is_two_handed && has(Spot::OffHand) || has(Spot::Hands) && (has(Spot::LeftRing) || has(Spot::RightRing)))
}

/// Leaves each item in the pack or puts it at each free spot of its kind, in every way.
fn best_of_every_deal(party: &Party, items: &[Item], encounter: &Encounter) -> f64 {
    let Some((item, rest)) = items.split_first() else { return win_chance(party, encounter) };
    let mut best = best_of_every_deal(party, rest, encounter);
    for member in 0..party.members.len() {
        let mut dealt = party.clone();
        if dealt.members[member].outfit.wear(item.clone()).is_none() && is_wearable(&dealt.members[member].outfit) {
            best = best.max(best_of_every_deal(&dealt, rest, encounter));
        }
    }
    best
}

#[test]
fn a_small_deal_is_proven_and_no_deal_beats_it() {
    let mut random = TestRng::from_seed(RngAlgorithm::XorShift, b"Who takes what? ");
    let mut any = |count: usize| random.next_u32() as usize % count;
    let lists: [&[&str]; 3] = [
        &["sword", "halberd", "fire-sword", "sword-of-defense", "bow", "boomerang", "lightning-wand", "glass-sword"],
        &["magic-arrow", "arrow", "buckler", "magic-shield", "mace"],
        &["gauntlets", "ring-of-protection", "greaves", "plate-leggings", "great-helm"],
    ];
    for round in 0..12 {
        let anyone =
            |_| Member::new("", Fighter::new(6 + any(6) as u8, 8 + any(10) as u8).with_dexterity(10 + any(15) as u8));
        let bare = Party::new((0..2 + round / 10).map(anyone).collect());
        let items: Vec<Item> = (0..6).map(|at| Item::find(lists[at / 2][any(lists[at / 2].len())]).unwrap()).collect();
        let encounter = against([&["headless"][..], &["skeleton", "gremlin"], &["ghost-337"]][round % 3]);
        let party = bare.clone().with_spare(items.clone());
        let search = advice::deal(&party, &encounter);
        assert!(search.is_exhaustive());
        let found = best(search, &party, &encounter).after.win_chance;
        let most = best_of_every_deal(&bare, &items, &encounter);
        assert!((most.min(Outcome::SURE) - 2e-9..most + 2e-9).contains(&found), "{:?}", names(&party));
    }
}

#[test]
fn a_large_deal_can_be_worn_and_loses_nothing() {
    let spare: Vec<Item> = Item::all(Game::BlackGate).into_iter().step_by(3).collect();
    let (party, encounter) =
        (party(&["avatar", "iolo", "spark", "dupre"], &[]).with_spare(spare), against(&["dragon"]));
    let search = advice::deal(&party, &encounter);
    assert!(!search.is_exhaustive());
    let deal = best(search, &party, &encounter);
    assert!(deal.after.win_chance > deal.before.win_chance && !deal.steps.is_empty());
    assert_eq!(names(&deal.party), names(&party));
    assert!(deal.party.members.iter().all(|it| is_wearable(&it.outfit) && !it.outfit.arms().explodes()));
}

#[test]
fn among_sure_wins_the_fewest_fall() {
    let (mut party, encounter) = (party(&["avatar", "iolo", "shamino"], &[]), against(&["cyclops", "cyclops"]));
    party.members[0].outfit.wear(Item::find("sword").unwrap());
    let deal = best(advice::deal(&party, &encounter), &party, &encounter);
    assert!(deal.before.win_chance > Outcome::SURE && deal.after.fallen_mean <= deal.before.fallen_mean);
}

#[test]
fn the_best_of_everything_is_armor_24() {
    let mut spare: Vec<Item> = Item::all(Game::BlackGate).into_iter().filter(|it| it.arms.is_none()).collect();
    spare.extend(["death-scythe", "ring-of-protection"].map(|id| Item::find(id).unwrap()));
    let (party, encounter) = (party(&["avatar"], &[]).with_spare(spare), against(&["drake"]));
    let deal = best(advice::deal(&party, &encounter), &party, &encounter);
    // Helm 5, gorget 4, armor 5, leggings 4, boots 1, belt 1 and two rings of 2.
    assert_eq!(deal.party.members[0].combatant().fighter.armor, 24);
}

#[test]
fn unnamed_armor_is_kept_whole_or_replaced_and_never_added_to() {
    for (typed, dealt) in [(25, 25), (4, 10)] {
        let member = Member::new("Ann", Fighter::new(18, 14).with_armor(typed));
        let (mut party, encounter) = (party(&[], &["magic-helm", "magic-armour", "sword"]), against(&["drake"]));
        party.members.push(member);
        let deal = best(advice::deal(&party, &encounter), &party, &encounter);
        assert_eq!(deal.party.members[0].combatant().fighter.armor, dealt);
    }
}

#[test]
fn a_find_is_not_owned_and_gives_its_chance() {
    let (party, encounter) = (party(&["avatar", "dupre"], &["halberd"]), against(&["drake"]));
    let deal = best(advice::deal(&party, &encounter), &party, &encounter);
    let finds: Vec<_> = advice::finds(&deal.party, &encounter, &Item::all(Game::BlackGate)).flatten().collect();
    assert!(finds.iter().any(|find| find.item.slot == Slot::Head) && finds.iter().any(|find| find.ammo.is_some()));
    for find in finds {
        assert!(!names(&party).contains(&&*find.item.name));
        assert_eq!(find.outcome.win_chance, win_chance(&find.party, &encounter));
        assert_eq!(find.party.owned().count(), party.owned().count() + 1 + find.ammo.iter().count());
    }
}

/// Sends each member from `first` on to each trainer, in every order.
fn best_of_every_route(party: &Party, first: usize, avoid: &[Town], encounter: &Encounter) -> f64 {
    let mut best = win_chance(party, encounter);
    for member in first..party.members.len() {
        for course in training::TRAINERS.iter().filter(|course| !avoid.contains(&course.town)) {
            let mut trained = party.clone();
            let pupil = &mut trained.members[member];
            let Some(left) = pupil.training_points.checked_sub(course.lessons.len() as u8) else { continue };
            if course.gold < party.gold && course.suits(&pupil.fighter) {
                (pupil.fighter, pupil.training_points) = (course.train(pupil.fighter), left);
                best = best.max(best_of_every_route(
                    &trained.with_gold(party.gold - course.gold),
                    member,
                    avoid,
                    encounter,
                ));
            }
        }
    }
    best
}

#[test]
fn no_route_from_one_purse_beats_the_one_advised() {
    for (gold, avoid) in [(41, &[][..]), (100, &[Town::Minoc, Town::Trinsic]), (20, &[])] {
        let (mut party, encounter) = (party(&["spark", "katrina"], &[]).with_gold(gold), against(&["headless"]));
        party.members.iter_mut().for_each(|member| member.training_points = 3);
        let search = advice::train(&party, &encounter, avoid);
        assert!(search.is_exhaustive());
        let advice = best(search, &party, &encounter);
        assert!((advice.after.win_chance - best_of_every_route(&party, 0, avoid, &encounter)).abs() < 2e-9);
    }
}

#[test]
fn following_a_route_stop_by_stop_gives_the_trained_party() {
    let mut party = party(&["avatar", "spark", "sentri", "jaana"], &[]).with_gold(300);
    party.members.iter_mut().for_each(|member| member.training_points = 9);
    let encounter = against(&["cyclops", "cyclops"]);
    let advice = best(advice::train(&party, &encounter, &[Town::Vesper]), &party, &encounter);
    assert!(advice.steps.len() > 1 && advice.steps.iter().all(|stop| stop.town != Some(Town::Vesper)));
    for course in advice.steps.iter().flat_map(|stop| &stop.courses) {
        for _ in 0..course.times {
            assert!(party.gold > course.trainer.gold && (course.member, course.trainer.name) != (2, "Sentri"));
            let pupil = &mut party.members[course.member];
            pupil.fighter = course.trainer.train(pupil.fighter);
            pupil.training_points -= course.trainer.lessons.len() as u8;
            party.gold -= course.trainer.gold;
        }
    }
    assert_eq!(party, advice.party);
}

#[test]
fn a_fight_past_the_ceiling_gets_no_advice() {
    let (mut party, mut encounter) = (party(&["avatar"], &["death-scythe"]), against(&["troll"]));
    (party.members[0].fighter.health, encounter.foes[0].fighter.health) = (Some(999), Some(999));
    let rows: Vec<_> = advice::deal(&party, &encounter).flatten().collect();
    assert!(rows.len() == 1 && rows[0].after.is_too_long() && rows[0].steps.is_empty());
}
