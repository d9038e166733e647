//! The typed character: totals from parts, typed totals that move, and guesses.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Bonus, Item, Lack, Piece, Slot, Stats, ability_points};
use endroll_formulas::maple::{Character, Job, Passive, Total, Weapon};
use proptest::prelude::*;

fn item(name: &str) -> &'static Item {
    Item::find(name).unwrap()
}

fn totals<const N: usize>(character: &Character, totals: [Total; N]) -> [u32; N] {
    totals.map(|total| character.total(total).unwrap())
}

fn hermit() -> Character {
    let bare = Character::new(Job::Hermit, 100).with_ap([4, 125, 4, 392]);
    ["Red Craven", "ilbis", "zhelm"].into_iter().map(item).fold(bare, Character::wearing)
}

#[test]
fn totals_come_from_ap_gear_and_buffs() {
    let shown = [Total::Dex, Total::Luk, Total::Attack];
    assert_eq!(totals(&hermit(), shown), [125 + 15, 392 + 15 + 6, 46 + 27]);

    // Maple Warrior leaves gear alone. A potion of 100 replaces Rage, and Echo takes 4% of all 173.
    let mut buffed = hermit().with_passive(Passive::MapleWarrior, 20).with_passive(Passive::Rage, 20);
    (buffed.passives[Passive::Echo], buffed.potions[Bonus::Attack]) = (1, 100);
    assert_eq!(totals(&buffed, shown), [152, 452, 179]);
}

#[test]
fn hyper_body_moves_typed_hp_and_moves_it_back() {
    let knight = Character::new(Job::DarkKnight, 150).with_hp(9000);
    let buffed = knight.changed(|it| it.passives[Passive::HyperBody] = 30);
    assert_eq!(buffed.hp(), Some(14_400));
    assert_eq!(buffed.changed(|it| it.passives[Passive::HyperBody] = 0), knight);
}

#[test]
fn hyper_body_stops_at_the_games_limit_and_loses_no_hp() {
    let knight = Character::new(Job::DarkKnight, 200).with_hp(20_000);
    let buffed = knight.changed(|it| it.passives[Passive::HyperBody] = 30);
    assert_eq!(buffed.hp_without_and_with_hyper_body(), Some([20_000, 30_000]));
}

#[test]
fn a_typed_attack_moves_between_weapons_but_not_for_the_first() {
    let seen = Character::new(Job::Hermit, 100).with_weapon(Weapon::Claw).with_dex(150).with_luk(400).with_attack(90);
    let holding = |from: &Character, name| from.changed(|it| *it = it.clone().wearing(item(name)));
    let named = holding(&seen, "Maple Skanda");
    assert_eq!(totals(&named, [Total::Attack]), [90]);
    assert_eq!(totals(&holding(&named, "Red Craven"), [Total::Attack]), [90 - 33 + 46]);
}

#[test]
fn a_claw_leaves_no_hand_for_a_shield_even_unnamed() {
    let thief = Character::new(Job::Hermit, 100).with_weapon(Weapon::Claw).wearing(item("Pan Lid"));
    assert_eq!(thief.outfit.lacks(&thief.loadout().wearer), [[Lack::FreeHand]]);
}

#[test]
fn every_job_has_a_starter_that_spends_its_ap_and_can_fight() {
    for &job in Job::ALL.iter().filter(|job| job.first_level() > 1) {
        for level in [job.first_level().max(10), job.first_level() + 19, 200] {
            let starter = Character::starter(job, level);
            let loadout = starter.loadout();
            assert_eq!(loadout.base.sum(), ability_points(job, level), "{job} {level}");
            assert!(job.main_attack(starter.weapon_type()).is_some(), "{job} {level}");
            assert!(starter.outfit.worn(&loadout.wearer).item(Slot::Weapon).is_some(), "{job} {level}");
        }
    }
}

#[test]
fn a_guess_fills_only_what_is_empty() {
    let mut dexless = Character::new(Job::Hermit, 100);
    dexless.ap.0[1] = Some(25);
    dexless.passives[Passive::Critical] = 12;
    dexless.guess_stats_and_weapon();
    dexless.guess_passives(&mut [], &[Passive::Critical]);
    assert_eq!(dexless.loadout().base, Stats([4, 25, 4, 492]));
    assert_eq!([Passive::Critical, Passive::ShadowPartner].map(|it| dexless.passives[it]), [12, 30]);
    assert!(dexless.outfit.item(Slot::Weapon).unwrap().needs.0[1] <= 25);
}

#[test]
fn a_grown_character_has_its_levels_ap() {
    let grown = Character::starter(Job::Assassin, 40).grown_to(Job::Hermit, 80);
    assert_eq!(grown.loadout().base, Stats([4, 120, 4, 425 - 128]));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(19), ..ProptestConfig::with_cases(64) })]

    /// The twin is a character who names every part, and so types nothing.
    #[test]
    fn typed_totals_move_as_their_parts_do(from in 0u8..=30, to in 0u8..=30, buff in 0usize..6, scrolled in 0i32..20) {
        use Passive::*;
        use Total::*;
        let buff = [MapleWarrior, Echo, Rage, Bless, HyperBody, WeaponMastery][buff];
        let built = hermit().wearing(item("White Undershirt")).with_passive(buff, from);
        let shown = [Str, Dex, Int, Luk, RangeTop, RangeBottom, Magic, Accuracy, Wdef, Mdef, Avoid, Hp];
        let mut typed = built.clone();
        shown.iter().for_each(|&total| typed.typed[total] = built.total(total));

        let mut cloak = Piece::from(item("Blackfist Cloak"));
        cloak.bonuses[Bonus::Luk] = scrolled;
        let change = |it: &mut Character| {
            it.passives[buff] = to;
            it.outfit.put_on(cloak);
        };
        let moved = typed.changed(change);
        prop_assert_eq!(totals(&moved, shown), totals(&built.changed(change), shown));
        let back = moved.changed(|it| (it.passives, it.outfit) = (typed.passives.clone(), typed.outfit.clone()));
        prop_assert_eq!(back, typed);
    }
}
