//! Saves, and creatures from a player's files, on invented files laid out as Exult writes them.

use std::io::{Cursor, Write};

use endroll_formulas::ultima::files::{FileError, Save};
use endroll_formulas::ultima::tables::Game;
use endroll_games::ultima::GAME;
use endroll_games::ultima::character::fighter::{ARMOR, COMPANIONS, GAME as PARTY_KEY, fighter, weapon_name};
use endroll_games::ultima::character::party;
use endroll_games::ultima::pages::attack;
use endroll_model::field::{FieldSpec, Inputs};
use endroll_model::own_files::OwnFiles;
use endroll_tools::editor::Editor;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Opened, editor, enter, parse};

const IN_PARTY: u16 = 1 << 11;
const DEAD: u16 = 1 << 15;

/// Strength 20 under two bits of skin color, Dexterity 19, Combat 40, health 12 and 6 training points.
fn npc(name: &str, flags: u16, items: &[u8]) -> Vec<u8> {
    let mut record = [0; 117];
    (record[4], record[10], record[14], record[36]) = (2 | u8::from(!items.is_empty()), 12, 1, 6);
    record[16..18].copy_from_slice(&flags.to_le_bytes());
    record[18..22].copy_from_slice(&[0xc0 | 20, 19, 10, 40]);
    record[101..][..name.len()].copy_from_slice(name.as_bytes());
    [&record[..], items, if items.is_empty() { &[] } else { &[1] }, &[255, 1, 2, 0, 7, 7, 255, 2]].concat()
}

fn item(shape: u16, quantity: u8) -> Vec<u8> {
    [&[10, 0, 0][..], &shape.to_le_bytes(), &[0, quantity, 0, 0, 0, 0]].concat()
}

fn bag(shape: u16, length: u8) -> Vec<u8> {
    [&[length, 0, 0][..], &shape.to_le_bytes(), &vec![1; usize::from(length) - 4]].concat()
}

fn at(spot: u8, item: Vec<u8>) -> Vec<u8> {
    [vec![2, spot, 0], item].concat()
}

fn npc_dat(second: &str) -> Vec<u8> {
    // In the pack: gold, plate armor that is not worn, a virtue stone, and a body with more gold on it.
    let pack =
        [bag(801, 12), item(644, 0x80 | 100), item(573, 0), bag(330, 12), bag(400, 13), item(644, 25), vec![1, 1]];
    let avatar = [at(1, pack.concat()), at(2, item(599, 0)), at(9, item(571, 0)), at(13, item(543, 0))].concat();
    let archer = [at(3, item(597, 0)), at(11, item(556, 20))].concat();
    let npcs = [
        npc("Ann", 0, &avatar),
        npc(second, IN_PARTY, &archer),
        npc("Spark", 0, &[]),
        npc("Jaana", IN_PARTY | DEAD, &[]),
        npc("Finnigan", 0, &[]),
    ];
    [vec![3, 0, 2, 0], npcs.concat()].concat()
}

fn save(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut title = Cursor::new(vec![b' '; 80]);
    title.set_position(80);
    let mut zip = ZipWriter::new(title);
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn sound_save() -> Vec<u8> {
    save(&[("identity", b"FORGE\r\n"), ("npc.dat", &npc_dat("Iolo"))])
}

/// As Exult writes it at compression level 2.
fn bundled_save() -> Vec<u8> {
    let entry =
        |name: &[u8; 12], contents: &[u8]| [name, &(contents.len() as u32).to_le_bytes()[..], contents].concat();
    let bundle = [entry(b"flaginit\0\0\0\0", b"flags"), entry(b"npc.dat\0\0\0\0\0", &npc_dat("Iolo")), vec![0; 12]];
    save(&[("identity", b"FORGE\r\n"), ("GAMEDAT", &bundle.concat())])
}

fn old_save() -> Vec<u8> {
    let entry = [&b"npc.dat\0\0\0\0\0\0"[..], &npc_dat("Iolo")].concat();
    [
        &[0; 0x50][..],
        &[0, 0x1a, 0xff, 0xff, 1],
        &[0; 0x2b],
        &[0x88, 0, 0, 0],
        &(entry.len() as u32).to_le_bytes(),
        &entry,
    ]
    .concat()
}

/// A `.DAT` file of one record.
fn dat(size: usize, record: &[u8]) -> Vec<u8> {
    [&[1], record, &vec![0; size - record.len()]].concat()
}

/// As they are after a reload.
fn loaded(files: &[(&str, Vec<u8>)]) -> Box<dyn OwnFiles> {
    let support = GAME.own_files.unwrap();
    let mut loaded = (support.empty)();
    for (name, bytes) in files {
        loaded.load(name, bytes).unwrap();
    }
    (support.restore)(&loaded.to_text()).unwrap()
}

fn picking(files: &dyn OwnFiles, address: &str, field: &'static FieldSpec) -> Editor {
    let mut form = editor(address);
    form.apply(
        &[vec![field.cleared()], files.choices(field, &Inputs::default()).remove(0).sets].concat(),
        endroll_model::field::Totals::Move,
    );
    assert_eq!(parse(&form.link().to_string()), *form.link());
    form
}

#[test]
fn every_form_of_save_gives_the_living_party_and_those_who_can_join() {
    for party in [
        Save::from_archive(&sound_save()),
        Save::from_archive(&bundled_save()),
        Save::from_archive(&old_save()),
        Save::from_npc_dat(&npc_dat("Iolo"), None),
    ] {
        let party = party.unwrap();
        assert_eq!(
            party.characters.iter().map(|it| (&*it.name, it.is_dead)).collect::<Vec<_>>(),
            [("Ann", false), ("Iolo", false), ("Spark", false), ("Jaana", true)]
        );
        assert_eq!((party.game, party.present().count(), party.gold()), (Game::BlackGate, 2, Some(125)));
    }
    assert_eq!(Save::from_npc_dat(&npc_dat("Dupre"), None).unwrap().game, Game::SerpentIsle);
}

#[test]
fn the_saved_party_takes_the_place_of_the_one_on_the_page() {
    let files = loaded(&[("exult01bg.sav", sound_save())]);
    let form = picking(&*files, "#/ultima/fight?party.1=dupre&party.3=spark&foe.1=troll", &PARTY_KEY);
    let stats = |n| {
        format!(
            "party.{n}.str=20&party.{n}.dex=19&party.{n}.combat=30&party.{n}.health=12&party.{n}.training=6&party.{n}.party=1"
        )
    };
    let expected = format!(
        "#/ultima/fight?game=black-gate&gold=125&foe.1=troll&{}&{}&party.1.name=Ann&party.1.weapon=sword&party.1.armor.torso=chain-armour\
         &party.1.armor.off_hand=buckler&party.2.name=Iolo&party.2.weapon=bow&party.2.ammo=magic-arrow\
         &owned=sword,bow,magic-arrow,buckler,chain-armour,plate-armour",
        stats(1),
        stats(2)
    );
    assert_eq!(form.link().to_string(), parse(&expected).to_string());
}

/// The page's first companion, from a save of one who has these items.
fn lone_avatar(items: &[Vec<u8>]) -> Inputs {
    let files = loaded(&[("npc.dat", [vec![1, 0, 0, 0], npc("Ann", 0, &items.concat())].concat())]);
    picking(&*files, "#/ultima/character?v=1", &PARTY_KEY).link().inputs().row(&COMPANIONS[0])
}

#[test]
fn a_save_fights_with_what_exult_would_ready() {
    let in_pack = |shape| at(1, [bag(801, 12), item(shape, 0), vec![1]].concat());
    let (keg, bow, spent_wand, magic_shield) = (704, 597, 630, 663);
    for useless in [keg, bow, spent_wand] {
        assert_eq!(weapon_name(&lone_avatar(&[in_pack(useless), at(2, item(599, 0))])), "Sword");
    }
    assert_eq!(weapon_name(&lone_avatar(&[at(3, item(bow, 0))])), "bare hands");
    assert_eq!(lone_avatar(&[in_pack(magic_shield), at(3, item(599, 0))]).get(&ARMOR), 4);
    let locked_chest = at(1, [bag(522, 12), item(magic_shield, 0), vec![1]].concat());
    assert_eq!(lone_avatar(&[locked_chest]).get(&ARMOR), 0);
}

#[test]
fn gloves_at_the_ring_spot_are_gloves() {
    let avatar = lone_avatar(&[at(4, item(580, 0))]);
    assert_eq!((avatar.get(&ARMOR), party(&avatar).members[0].has_unnamed_armor()), (2, false));
}

#[test]
fn the_dead_and_a_ninth_member_are_named_as_left_out() {
    let mut dead = npc("Iolo", 0, &[]);
    dead[68] = 1 << 4;
    let living = (1..=9).map(|number| npc(&format!("No. {number}"), IN_PARTY, &[]));
    let bytes = [vec![10, 0, 0, 0]].into_iter().chain(living).chain([dead]).collect::<Vec<_>>().concat();
    let mut files = loaded(&[]);
    let message = files.load("npc.dat", &bytes).unwrap();
    assert!(message.contains("being dead: Iolo.") && message.contains("room for 8: No. 9."), "{message}");
    let offered = files.choices(attack::PAGE.field("attacker").unwrap(), &Inputs::default());
    assert!(offered.len() == 9 && offered.iter().all(|choice| choice.label != "Iolo"));
}

#[test]
fn picking_a_saved_companion_by_the_listed_name_brings_the_saved_one() {
    let mut form = picking(&*loaded(&[("npc.dat", npc_dat("Iolo"))]), "#/ultima/attack?v=1", &PARTY_KEY);
    enter(&mut form, "attacker=iolo&defender=iolo");
    // Strength 20, a bow and magic arrows, against no armor. A new game's Iolo has a crossbow and wears leather.
    assert_eq!(Opened::of(form.link().clone()).figure("hit_max"), 6.0 + 8.0 + 4.0);
}

#[test]
fn someone_saved_at_health_0_is_down_and_not_unhurt() {
    let mut bytes = npc_dat("Iolo");
    bytes[4 + 10] = 0;
    let form = picking(&*loaded(&[("npc.dat", bytes)]), "#/ultima/fight?v=1", &PARTY_KEY);
    assert!(fighter(&form.link().inputs().row(&COMPANIONS[0])).is_unconscious());
}

#[test]
fn the_players_own_armor_file_wins_over_the_list() {
    let files = loaded(&[("npc.dat", npc_dat("Iolo")), ("ARMOR.DAT", dat(10, &[0x3b, 2, 9]))]);
    assert_eq!(
        picking(&*files, "#/ultima/fight?v=1", &PARTY_KEY).link().inputs().row(&COMPANIONS[0]).get(&ARMOR),
        9 + 1
    );
}

#[test]
fn a_damaged_foreign_or_oversized_save_is_refused_and_nothing_is_lost() {
    let mut files = loaded(&[("exult01bg.sav", sound_save())]);
    let before = files.to_text();
    let cases = [
        (sound_save()[..200].to_vec(), FileError::NotASave),
        (save(&[("notes.txt", b"hello")]), FileError::NoCharacters),
        (save(&[("npc.dat", &npc_dat("Iolo")[..300])]), FileError::DamagedCharacters),
        (save(&[("npc.dat", &vec![0; (4 << 20) + 1])]), FileError::TooLargeUnpacked),
        (save(&[("GAMEDAT", b"npc.dat\0\0\0\0\0\xff\xff\0\0cut")]), FileError::NotASave),
        (Vec::new(), FileError::Empty),
    ];
    for (bytes, cause) in cases {
        assert_eq!(files.load("quick.sav", &bytes), Err(format!("“quick.sav” {cause}.")));
    }
    assert_eq!(files.to_text(), before);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_save_is_refused_or_gives_a_link_that_opens(
        form in 0..3usize,
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..5),
    ) {
        let (name, mut bytes) = [("a.sav", sound_save()), ("a.sav", old_save()), ("npc.dat", npc_dat("Iolo"))][form].clone();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        let mut files = loaded(&[]);
        match files.load(name, &bytes) {
            Ok(_) => {
                let sets = loaded(&[(name, bytes)]).choices(&PARTY_KEY, &Inputs::default()).remove(0).sets;
                for (field, value) in sets.into_iter().filter_map(|(field, value)| Some((field, value?))) {
                    prop_assert_eq!(field.parse(&value.link_text()), Ok(Some(value)));
                }
            }
            Err(_) => prop_assert_eq!(files.summary(), ""),
        }
    }
}

/// Strength 18, and the gear list of this number.
fn monster(gear_list: u8) -> (&'static str, Vec<u8>) {
    ("MONSTERS.DAT", dat(25, &[7, 0, 18 << 2, 40, 40, 40, 0, 0, 3, 0, 0, 0, 0, 0, gear_list]))
}

fn weapon(shape: u16, damage: u8) -> (&'static str, Vec<u8>) {
    ("WEAPONS.DAT", dat(21, &[&shape.to_le_bytes()[..], &[0xff, 0xff, 0, 0, damage, 0, 3 << 3]].concat()))
}

fn as_attacker(files: &[(&str, Vec<u8>)]) -> Editor {
    picking(&*loaded(files), "#/ultima/attack?v=1", attack::PAGE.field("attacker").unwrap())
}

fn text(form: &Editor) -> String {
    attack::PAGE.quick_report(&form.link().inputs()).text()
}

#[test]
fn a_creature_that_carries_its_weapon_has_it_or_asks_for_the_file() {
    let mut asking = as_attacker(&[monster(1), weapon(0x460, 9)]);
    assert!(text(&asking).contains("EQUIP.DAT"), "{}", text(&asking));
    enter(&mut asking, "weapon=club");
    assert!(text(&asking).contains("with Club"));

    let names = ("textmsg.txt", b"%%section shapes\n0x460:bronze cutlass\n%%endsection\n".to_vec());
    let armed = text(&as_attacker(&[monster(1), weapon(0x460, 9), ("EQUIP.DAT", dat(60, &[0x60, 4, 90, 1])), names]));
    assert!(armed.contains("with Bronze cutlass") && armed.contains("2–15 damage"), "{armed}");
}

#[test]
fn iolo_does_not_inherit_a_creatures_attack_but_keeps_a_chosen_weapon() {
    let mut form = as_attacker(&[monster(0), weapon(7, 50)]);
    assert!(text(&form).contains("a weapon of 50"));
    enter(&mut form, "attacker=iolo");
    assert!(text(&form).contains("Iolo with Crossbow") && text(&form).contains("2–16 damage"), "{}", text(&form));
    enter(&mut form, "weapon=halberd&attacker=dupre");
    assert!(text(&form).contains("Dupre with Halberd"));
}

#[test]
fn trailing_bytes_give_a_warning() {
    let (name, bytes) = weapon(7, 50);
    assert!(loaded(&[]).load(name, &[bytes, vec![0; 3]].concat()).unwrap().contains("ignores 3 bytes"));
}
