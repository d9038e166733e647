//! Maps, parties and routes, against figures worked by hand from the game's tables, and against rating every map.

use endroll_formulas::Named;
use endroll_formulas::maple::training::{self, Drawback, Hunt, Leg, Measured, MonsterFilter, Rater, Trainee};
use endroll_formulas::maple::{
    self, Cap, Character, ExpTable, Fight, HuntingMap, Job, KnownServer, Member, Monster, Party, Passive, Respawn,
    Server, StatWindow, Version, Weapon,
};

use crate::setup::{Dice, assert_near};

const HENESYS: u32 = 104040000;
const DRAGON_NEST: u32 = 240040511;
const SKELOSAURUS: u32 = 8190004;

fn map(id: u32) -> &'static HuntingMap {
    HuntingMap::with_id(id).unwrap()
}

fn hunt(change: impl FnOnce(&mut Hunt)) -> Hunt {
    let mut hunt = Hunt::default();
    change(&mut hunt);
    hunt
}

fn spots(in_reach: u32, walk_seconds: f64) -> Hunt {
    hunt(|it| (it.in_reach, it.walk_seconds) = (Some(in_reach), walk_seconds))
}

/// Every line deals the cap of 1,000, and an attack takes a second.
fn steady(skill: &str, server: Server) -> Trainee {
    let hero = Character::new(Job::Hero, 130).with_str(30_000).with_attack(1999).with_accuracy(999).with_hp(30_000);
    let hero = hero.with_weapon(Weapon::TwoHandedSword).with_server(server);
    let mut fight = Fight::new(&hero, Monster::default()).with_skill(skill, 20).unwrap();
    (fight.cap, fight.typed.period) = (Cap::At(1000), Some(1000));
    Trainee::new(hero, &fight)
}

fn starter(job: Job, level: u32) -> Trainee {
    Trainee::with_job_skills(Character::starter(job, level))
}

fn skill_on(trainee: &Trainee, id: u32) -> &'static str {
    let rate = Rater::new(trainee.clone(), Hunt::default()).rate(map(id));
    trainee.attacks[rate.earnings.unwrap().attack].skill.unwrap().skill.name
}

#[test]
fn a_maps_ceiling_under_each_respawn_rule() {
    let ceiling = |id, server: KnownServer| {
        let rate = Rater::new(steady("Power Strike", server.into()), Hunt::default()).rate(map(id));
        (rate.supply.per_wave.round(), rate.ceiling.round())
    };
    assert_eq!(ceiling(DRAGON_NEST, KnownServer::Original), (15.0, 35_735_294.0));
    assert_eq!(ceiling(DRAGON_NEST, KnownServer::Cosmic), (13.0, 21_679_412.0));
    assert_eq!(ceiling(HENESYS, KnownServer::Original), (27.0, 111_442.0));
    assert_eq!(ceiling(HENESYS, KnownServer::Cosmic), (30.0, 86_677.0));
    // Six players fill all 17 points on Cosmic, and are too few to raise the official 15.
    let for_six = |respawn| map(DRAGON_NEST).supply(Version::V83, respawn, 6).per_wave;
    assert_eq!([Respawn::Cosmic, Respawn::Official].map(for_six), [17.0, 15.0]);
}

#[test]
fn a_party_shares_by_level_within_the_gap() {
    let shares = |level, rules| {
        let mut party = Party::new(vec![Member::attacking(130), Member::idle(level)]);
        (party.holy_symbol, party.rules) = (50, rules);
        [0, 1].map(|place| party.exp_of(place, Monster::with_id(SKELOSAURUS).unwrap()).floor())
    };
    for &rules in Respawn::ALL {
        assert_eq!(shares(108, rules), [4992.0, 2845.0]);
        // Alone, Holy Symbol adds a tenth to 4,750.
        assert_eq!(shares(107, rules), [5225.0, 0.0]);
    }
    // The monster is level 113, so on Cosmic nobody shares from 119 to 124, or from 136.
    let shares_on_cosmic = [118, 119, 124, 125, 135, 136].map(|level| shares(level, Respawn::Cosmic)[1] > 0.0);
    assert_eq!(shares_on_cosmic, [true, false, false, true, true, false]);
    assert!(shares(170, Respawn::Official)[1] > 0.0);
}

#[test]
fn on_cosmic_a_member_who_is_too_high_takes_nothing_and_adds_a_spawn() {
    let leeched = hunt(|it| (it.others, it.others_level, it.others_attack) = (1, Some(170), false));
    let rate = Rater::new(steady("Power Strike", KnownServer::Cosmic.into()), leeched).rate(map(DRAGON_NEST));
    // Alone it is 21,679,412 from 13 a wave. Two players make it 14.
    assert_near(rate.ceiling, 21_679_412.0 * 14.0 / 13.0, 1.0);
    assert_eq!(rate.earnings.unwrap().leech_exp_per_hour, Some(0.0));
}

#[test]
fn a_hunt_earns_the_lesser_of_its_pace_and_the_spawns() {
    let on = |hunt, skill| {
        let earnings = Rater::new(steady(skill, Server::default()), hunt).rate(map(HENESYS)).earnings.unwrap();
        (earnings.kills_per_hour.round(), earnings.waits_for_spawns, earnings.mp_per_hour.round())
    };
    // One hit kills. Three monsters take 3 s one by one or 1 s together, and the walk takes 3 s. Power Strike costs
    // 12 MP, and Slash Blast 14.
    assert_eq!(on(spots(3, 3.0), "Power Strike"), (1800.0, false, 1800.0 * 12.0));
    assert_eq!(on(spots(3, 3.0), "Slash Blast"), (2700.0, false, 900.0 * 14.0));
    let all = 27.0_f64 * 3600.0 / 7.0;
    assert_eq!(on(spots(6, 0.0), "Slash Blast"), (all.round(), true, (all / 6.0 * 14.0).round()));
}

#[test]
fn a_skill_that_weakens_by_target_is_paced_close_to_each_targets_own_odds() {
    let mage = Character::new(Job::IceArchMage, 150).with_int(750).with_luk(150).with_magic(950);
    let skelosaurus = Monster::with_id(SKELOSAURUS).unwrap().clone();
    let mut fight = Fight::new(mage, skelosaurus).with_skill("Chain Lightning", 30).unwrap();
    (fight.targets, fight.typed.period) = (6, Some(1000));
    let kills_per_attack = |position| {
        let mut fight = fight.clone();
        fight.position = position;
        maple::resolve(&fight).unwrap().attacks_to_kill().odds().unwrap().mean().recip()
    };
    let slow: f64 = (1..=6).map(kills_per_attack).sum();
    assert_near(spots(6, 0.0).pace(&fight).unwrap().seconds * slow, 1.0, 0.05);
}

#[test]
fn the_monsters_in_reach_grow_with_the_skills_targets() {
    let knight = starter(Job::DarkKnight, 124);
    let in_reach = |name| {
        let attack = knight.attacks.iter().find(|it| it.skill.is_some_and(|it| it.skill.name == name));
        Hunt::default().in_reach_of(attack.unwrap())
    };
    assert_eq!(["Power Strike", "Spear Crusher", "Slash Blast", "Dragon Roar"].map(in_reach), [3, 3, 4, 13]);
}

#[test]
fn no_event_monster_is_on_a_map() {
    for &version in Version::ALL {
        for monster in HuntingMap::all().iter().flat_map(|map| map.monsters(version)) {
            // An event's scenery is level 200, and its turkeys take a fixed 1 from every hit.
            let is_of_event = monster.name == "Turkey Commando" || monster.level == 200;
            assert!(!is_of_event, "{} in {version}", monster.name);
        }
    }
    // Every monster that v62 spawns is still on some map in v83.
    let ids = |version| HuntingMap::all().iter().flat_map(move |map| map.monsters(version)).map(|it| it.id);
    let of_v83: Vec<u32> = ids(Version::V83).collect();
    assert_eq!(ids(Version::V62).find(|id| !of_v83.contains(id)), None);
}

#[test]
fn each_map_takes_the_best_skill_for_it() {
    let cleric = starter(Job::Cleric, 54);
    // Wraiths are undead, and Henesys's mushrooms are not.
    assert_eq!(skill_on(&cleric, 103000105), "Heal");
    assert_ne!(skill_on(&cleric, HENESYS), "Heal");
    let legal = |it: &Fight| it.skill.is_none_or(|it| it.level <= 16 || it.skill.id < 2_300_000);
    assert!(starter(Job::Cleric, 35).attacks.iter().all(legal), "five levels of second job earn 16 SP");
}

#[test]
fn maps_that_the_player_cannot_use_say_why() {
    let drawbacks = |trainee: Trainee, hunt, id| Rater::new(trainee, hunt).rate(map(id)).drawbacks;
    let (gryphons, time_lane) = (600010500, 270010500);
    assert_eq!(drawbacks(starter(Job::Spearman, 55), Hunt::default(), gryphons), [Drawback::Fliers]);
    assert_eq!(drawbacks(starter(Job::Spearman, 55), hunt(|it| it.chases_fliers = true), gryphons), []);
    assert_eq!(drawbacks(starter(Job::Hunter, 55), Hunt::default(), gryphons), []);
    assert_eq!(drawbacks(starter(Job::Hero, 130), Hunt::default(), time_lane), [Drawback::Quest]);
    assert_eq!(drawbacks(starter(Job::Hero, 130), hunt(|it| it.has_quests = true), time_lane), []);
    assert_eq!(drawbacks(starter(Job::Assassin, 40), Hunt::default(), DRAGON_NEST), [Drawback::Deadly]);
    assert_eq!(drawbacks(starter(Job::Rogue, 12), Hunt::default(), 50000), [Drawback::BeginnersOnly]);
    let on_legends = steady("Power Strike", KnownServer::Legends.into());
    assert_eq!(drawbacks(on_legends, Hunt::default(), 270010100), [Drawback::NotInVersion]);
}

#[test]
fn a_servers_monster_replaces_the_tables_on_maps_and_in_the_list() {
    let mut server = Server::default();
    for id in [8190003, SKELOSAURUS] {
        let mut monster = Monster::with_id(id).unwrap().clone();
        (monster.hp, monster.exp, monster.avoid) = (2000, 100, 0);
        server.monsters.push(monster);
    }
    let trainee = steady("Power Strike", server);
    // Two attacks and a second of walking for each.
    assert_near(
        Rater::new(trainee.clone(), spots(3, 3.0)).rate(map(DRAGON_NEST)).exp_per_hour().unwrap(),
        120_000.0,
        1e-6,
    );
    let listed = trainee.monster_rates(&MonsterFilter::default()).filter(|it| it.monster.id == SKELOSAURUS);
    assert_eq!(listed.map(|it| it.exp_per_attack().unwrap().0.round()).collect::<Vec<_>>(), [50.0]);
}

#[test]
fn a_measured_rate_scales_every_map_up_to_what_it_spawns() {
    let exp = |measured: Option<f64>, id| {
        let measured = measured.map(|exp_per_hour| Measured { exp_per_hour, map: Some(map(DRAGON_NEST)) });
        let mut rater = Rater::new(steady("Power Strike", Server::default()), hunt(|it| it.measured = measured));
        rater.rate(map(id)).exp_per_hour().unwrap()
    };
    let model = exp(None, DRAGON_NEST);
    assert_near(exp(Some(2.0 * model), DRAGON_NEST), 2.0 * model, 1e-6);
    assert_near(exp(Some(2.0 * model), HENESYS), 2.0 * exp(None, HENESYS), 1e-6);
    assert_near(exp(Some(50.0 * model), HENESYS), 111_442.0, 1.0);
    assert_near(exp(Some(1e9), DRAGON_NEST), 1e9, 1e-3);
}

#[test]
fn the_best_map_is_the_first_of_the_whole_ranking_with_its_best_attack() {
    let mut dice = Dice(83);
    let jobs =
        [Job::Hero, Job::DarkKnight, Job::IceArchMage, Job::Bishop, Job::Bowmaster, Job::NightLord, Job::Corsair];
    for job in jobs {
        let level = dice.whole(15, 150);
        let (trainee, hunt) = (starter(job.at_level(level), level), hunt(|it| it.others = dice.whole(0, 2)));
        let ranked = training::rank(Rater::new(trainee.clone(), hunt.clone()).into_rates());
        let first = &ranked.iter().find(|it| it.rate.is_advised()).unwrap().rate;
        assert_eq!(Rater::new(trainee.clone(), hunt.clone()).best(None).as_ref(), Some(first), "{job} {level}");

        for attack in &trainee.attacks {
            let mut alone = trainee.clone();
            alone.attacks = vec![attack.clone()];
            let rate = Rater::new(alone, hunt.clone()).rate(first.map);
            assert!(!rate.is_advised() || rate.exp_per_hour() <= first.exp_per_hour(), "{job} {level}");
        }
    }
}

#[test]
fn twin_maps_share_a_row() {
    let ranked = training::rank(Rater::new(starter(Job::Cleric, 54), Hunt::default()).into_rates());
    let ids = |it: &training::Ranked| it.twins.iter().chain([&it.rate.map]).map(|map| map.id).collect::<Vec<_>>();
    // Both lines of Kerning's subway end in a map of nothing but Wraiths.
    assert!(ids(ranked.iter().find(|it| ids(it).contains(&103000105)).unwrap()).contains(&103000202));
}

#[test]
fn a_route_adds_up_each_levels_exp_over_its_rate() {
    let cleric = starter(Job::Cleric, 66);
    let measured = hunt(|it| it.measured = Some(Measured { exp_per_hour: 300_000.0, map: None }));
    let route: Vec<_> = training::route(66..74, measured, |level| cleric.grown_to(Job::Bishop, level)).collect();
    assert_near(route[0].hours().unwrap(), f64::from(ExpTable::V83.to_next(66).unwrap()) / 300_000.0, 1e-9);
    assert!(route.iter().all(|level| level.best.as_ref().unwrap().is_advised()));
    assert_eq!(Leg::all(&route).map(|leg| leg.exp()).sum::<u64>(), ExpTable::V83.between(66, 74));
    assert_eq!(Leg::all(&route).flat_map(|leg| leg.span()).collect::<Vec<_>>(), Vec::from_iter(66..74));
}

#[test]
fn a_trainee_grows_into_the_starter_of_the_later_level() {
    for (job, later) in [(Job::Assassin, Job::Hermit), (Job::Cleric, Job::Priest), (Job::Spearman, Job::DragonKnight)] {
        let (grown, usual) = (starter(job, 40).grown_to(later, 90), starter(later, 90));
        let [mine, theirs] = [&grown, &usual].map(|it| &it.attacks[0].character);
        assert_eq!((mine.job, mine.attack), (later, theirs.attack));
        let learned = |window: &StatWindow| [Passive::Booster, Passive::ShadowPartner].map(|it| window.passives[it]);
        assert_eq!(learned(mine), learned(theirs), "{job}");
        assert_eq!((grown.hp, grown.attacks.len()), (usual.hp, usual.attacks.len()), "{job}");
        // The two weapons give a few points of different stats.
        let gaps = (mine.stats() - theirs.stats()).0.map(i32::unsigned_abs);
        assert!(
            gaps.into_iter().chain([mine.total_magic().abs_diff(theirs.total_magic())]).all(|gap| gap < 10),
            "{job}"
        );
    }
}

#[test]
fn hectors_drops_are_cosmics() {
    let hector = Monster::find("Hector").unwrap();
    assert_near(hector.mesos_mean(), 127.8, 1e-9);
    assert_near(hector.leftovers_mean(), 36.0, 1e-9);
}
