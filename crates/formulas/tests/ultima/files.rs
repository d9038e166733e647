//! The readers of the game's files, on invented records laid out as Exult reads them.

use endroll_formulas::Named;
use endroll_formulas::ultima::files::{FileError, FileKind, GameFiles, SIZE_LIMIT, UsualWeapon};
use endroll_formulas::ultima::tables::Game;
use endroll_formulas::ultima::{Ammo, DamageType, Effect, Flag, Set, Usage, Weapon};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MAGIC_SWORD: &[u8] = &[0x23, 0x02, 0xff, 0xff, 0xff, 0xff, 0x07, 0x21, 0x20, 0x04, 0x07];
const MAGIC_ARROW: &[u8] = &[0x2c, 0x02, 0xd2, 0x02, 0xfd, 0xff, 0x04, 0x02, 0x00, 0x20];
const FIRE_ARMOR: &[u8] = &[0x9a, 0x02, 0x05, 0x00, 0x02];
const TROLL: &[u8] = &[0x15, 0x02, 0x51, 0x30, 0x18, 0x3a, 0x30, 0x00, 0x54, 0x04, 0x02, 0x10];

const DAT_FILES: [(FileKind, usize); 6] = [
    (FileKind::Weapons, 21),
    (FileKind::Ammo, 13),
    (FileKind::Armor, 10),
    (FileKind::Monsters, 25),
    (FileKind::Equip, 60),
    (FileKind::Ready, 9),
];

/// A `.DAT` file, with each record padded with zeros.
fn dat(kind: FileKind, records: &[&[u8]]) -> Vec<u8> {
    let size = DAT_FILES.iter().find(|(other, _)| *other == kind).unwrap().1;
    let padded = records.iter().flat_map(|record| record.iter().copied().chain(std::iter::repeat(0)).take(size));
    std::iter::once(records.len() as u8).chain(padded).collect()
}

fn flex(entries: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![0; 0x80];
    bytes[0x50..0x54].copy_from_slice(&[0x00, 0x1a, 0xff, 0xff]);
    bytes[0x54..0x58].copy_from_slice(&(entries.len() as u32).to_le_bytes());
    let mut offset = 0x80 + 8 * entries.len() as u32;
    for entry in entries {
        bytes.extend(if entry.is_empty() { 0 } else { offset }.to_le_bytes());
        bytes.extend((entry.len() as u32).to_le_bytes());
        offset += entry.len() as u32;
    }
    [bytes, entries.concat()].concat()
}

fn loaded(files: &[(FileKind, &[&[u8]])]) -> GameFiles {
    let mut loaded = GameFiles::default();
    for (kind, records) in files {
        assert_eq!(loaded.load(*kind, &dat(*kind, records)).map(|read| read.entries), Ok(records.len()));
    }
    loaded
}

#[test]
fn a_file_is_known_by_its_name_in_any_case() {
    assert_eq!(FileKind::of("Weapons.dat"), Ok(FileKind::Weapons));
    assert_eq!(FileKind::of("text (1).flx"), Ok(FileKind::Text));
    for name in ["SHAPES.DAT", "WEAPONS.TXT", "TEXTURES.FLX", "é", ""] {
        assert_eq!(FileKind::of(name), Err(FileError::UnknownName));
    }
}

#[test]
fn a_weapon_record_is_read() {
    let mut sword = Weapon::new(7);
    (sword.damage_type, sword.range, sword.flags) = (DamageType::Magic, 4, Set::from([Flag::Lucky]));
    let (shape, arms) = loaded(&[(FileKind::Weapons, &[MAGIC_SWORD])]).weapons()[0];
    assert_eq!((shape, arms.weapon, arms.ammo), (547, sword, Ammo::default()));
}

#[test]
fn the_flags_and_powers_of_a_weapon_are_read() {
    let record = [1, 0, 0xff, 0xff, 0xff, 0xff, 9, 0x32, 31 << 3 | 2 << 1 | 1, 0, 0, 0b1100_1001];
    let weapon = loaded(&[(FileKind::Weapons, &[&record])]).weapons()[0].1.weapon;
    assert_eq!((weapon.damage_type, weapon.usage, weapon.range), (DamageType::Lightning, Usage::GoodThrown, 31));
    assert_eq!(weapon.flags, Set::from([Flag::AlwaysHits, Flag::Explodes, Flag::NoDamage]));
    assert_eq!(weapon.effects, Set::from([Effect::Sleep, Effect::Poison]));
}

#[test]
fn an_ammunition_record_is_read() {
    let (shape, arrow) = loaded(&[(FileKind::Ammo, &[MAGIC_ARROW])]).ammo()[0];
    assert_eq!(
        (shape, arrow.damage, arrow.damage_type, arrow.flags),
        (556, 4, DamageType::Magic, Set::from([Flag::AlwaysHits]))
    );
}

#[test]
fn an_armor_record_is_read() {
    let (shape, armor) = loaded(&[(FileKind::Armor, &[FIRE_ARMOR])]).armor()[0];
    assert_eq!((shape, armor.protection, armor.immune), (666, 5, Set::from([DamageType::Fire])));
}

#[test]
fn a_monster_record_is_read_and_its_natural_damage_is_not_used() {
    let (shape, creature) = loaded(&[(FileKind::Monsters, &[TROLL])]).creatures()[0];
    let troll = creature.fighter;
    assert_eq!((shape, troll.strength, troll.dexterity, troll.intelligence, troll.combat), (533, 20, 12, 6, 14));
    assert_eq!((troll.natural_armor, troll.resists, troll.cannot_die), (3, Set::from([Effect::Sleep]), false));
    assert_eq!((troll.vulnerable, troll.immune), (Set::from([DamageType::Fire]), Set::from([DamageType::Ethereal])));
    assert_eq!((creature.arms.weapon.damage, creature.arms.weapon.range), (1, 4));
}

#[test]
fn a_creature_attacks_with_the_weapon_of_its_own_shape() {
    let bite = [&TROLL[..2], &MAGIC_SWORD[2..]].concat();
    let files = loaded(&[(FileKind::Monsters, &[TROLL]), (FileKind::Weapons, &[&bite])]);
    assert_eq!(files.creatures()[0].1.arms.weapon.damage, 7);
}

#[test]
fn a_weapon_comes_with_the_ammunition_that_it_spends() {
    // Shape 1 is the weapon, 2 its ammunition family and 3 its projectile. Only its own record is lucky.
    let ammo: [&[u8]; 3] = [&[1, 0, 0, 0, 0, 0, 10, 1], &[2, 0, 0, 0, 0, 0, 20], &[3, 0, 0, 0, 0, 0, 30]];
    let fired = |usage: u8, family: i16, projectile: i16| {
        let record = [&[1, 0][..], &family.to_le_bytes(), &projectile.to_le_bytes(), &[5, 0, usage << 1]].concat();
        let ammo = loaded(&[(FileKind::Weapons, &[&record]), (FileKind::Ammo, &ammo)]).weapons()[0].1.ammo;
        (ammo.damage, ammo.flags.contains(Flag::Lucky))
    };
    assert_eq!(fired(3, 2, 3), (20, false), "a bow");
    assert_eq!(fired(3, -1, 3), (30, true), "a spell");
    assert_eq!(fired(3, -1, -3), (10, true), "a weapon that flies and is not spent");
    assert_eq!(fired(3, -2, 3), (10, true), "a wand with charges");
    assert_eq!(fired(2, -3, -3), (10, true), "a spear");
    assert_eq!(fired(0, -1, -1), (0, true), "a sword");
}

#[test]
fn a_mod_replaces_and_deletes_entries() {
    let deletion = [0x9a, 0x02, 0, 0, 0, 0, 0, 0, 0, 0xff];
    let files = loaded(&[
        (FileKind::Armor, &[FIRE_ARMOR, &[7, 0, 1]]),
        (FileKind::Armor, &[&deletion, &[7, 0, 2], &[3, 0, 9]]),
    ]);
    let armor: Vec<_> = files.armor().iter().map(|(shape, armor)| (*shape, armor.protection)).collect();
    assert_eq!(armor, [(3, 9), (7, 2)]);
}

#[test]
fn a_count_of_255_announces_a_longer_count() {
    let records = (0..300u16).flat_map(|shape| [&shape.to_le_bytes()[..], &[0; 8]].concat());
    let bytes: Vec<u8> = [0xff, 44, 1].into_iter().chain(records).collect();
    assert_eq!(GameFiles::default().load(FileKind::Armor, &bytes).map(|read| read.entries), Ok(300));
}

#[test]
fn names_are_singular_and_end_at_a_zero_byte() {
    let mut files = GameFiles::default();
    let names = flex(&[b"/kni/fe/ves\0", b"", b"/dagger//s\0junk", b"troll", b"a/bolt//s", b"\0"]);
    assert_eq!(files.load(FileKind::Text, &names).map(|read| read.entries), Ok(4));
    let names = [0, 1, 2, 3, 4, 5, 2000].map(|shape| files.name(shape));
    assert_eq!(names, [Some("knife"), None, Some("dagger"), Some("troll"), Some("a bolt"), None, None]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let refusal = |kind, bytes: &[u8]| GameFiles::default().load(kind, bytes).unwrap_err();
    let weapons = dat(FileKind::Weapons, &[MAGIC_SWORD]);
    assert_eq!(refusal(FileKind::Weapons, &[]), FileError::Empty);
    assert_eq!(refusal(FileKind::Weapons, &weapons[..15]), FileError::Cut { needed: 22, found: 15 });
    assert_eq!(refusal(FileKind::Armor, &weapons), FileError::Overlong { needed: 11, found: 22 });
    assert_eq!(refusal(FileKind::Text, &[1; 200]), FileError::NotFlex);
    assert_eq!(refusal(FileKind::Text, &flex(&[b"troll"])[..138]), FileError::Cut { needed: 141, found: 138 });
    assert_eq!(refusal(FileKind::Ammo, &vec![0; SIZE_LIMIT + 1]).to_string(), "is over the limit of 4 MB");
}

#[test]
fn a_creature_fights_with_the_likeliest_weapon_that_it_carries() {
    let (club, sling) = ([1, 0, 0xff, 0xff, 0xff, 0xff, 2], [2, 0, 0xff, 0xff, 0xff, 0xff, 3]);
    let usual = |outfits: &[&[u8]]| {
        let troll = [TROLL, &[0, 0, 2]].concat();
        loaded(&[(FileKind::Monsters, &[&troll]), (FileKind::Weapons, &[&club, &sling]), (FileKind::Equip, outfits)])
            .creatures()[0]
            .1
            .usual
    };
    let outfit = |club: u8, sling: u8| [9, 0, 100, 1, 0, 0, 1, 0, club, 1, 0, 0, 2, 0, sling, 1, 0, 0];
    assert!(matches!(usual(&[&[], &outfit(70, 50)]), UsualWeapon::Carried(1, arms) if arms.weapon.damage == 2));
    assert_eq!(usual(&[&[], &outfit(49, 20)]), UsualWeapon::Own);
    assert_eq!(usual(&[&outfit(70, 50)]), UsualWeapon::Needs(FileKind::Equip));
}

#[test]
fn a_creature_wears_what_more_than_half_of_its_kind_spawn_with() {
    // Chain armor (2) at 90%, plate armor (4) at 60%, a great helm (4) at 50% and leather boots (1) at 100%.
    let entries = [(571u16, 90), (573, 60), (541, 50), (587, 100)];
    let outfit: Vec<u8> =
        entries.iter().flat_map(|(shape, percent)| [&shape.to_le_bytes()[..], &[*percent, 1, 0, 0]].concat()).collect();
    let files = loaded(&[(FileKind::Monsters, &[&[TROLL, &[0, 0, 1]].concat()]), (FileKind::Equip, &[&outfit])]);
    assert_eq!(files.usual_armor(Game::BlackGate, 533).protection, 2 + 1);
}

#[test]
fn swings_hands_and_the_cap_on_combat_are_read() {
    let champion = [1, 0, 40, 40, 40, 40 << 2];
    let ready: &[&[u8]] = &[&[1, 0, 20 << 3], &[2, 0, 1 << 3]];
    let files =
        loaded(&[(FileKind::Weapons, &[MAGIC_SWORD]), (FileKind::Monsters, &[&champion]), (FileKind::Ready, ready)]);
    assert_eq!(files.weapons()[0].1.swing, 4);
    assert_eq!([1, 2, 3].map(|shape| files.is_two_handed(shape)), [Some(true), Some(false), None]);
    assert_eq!(files.creatures()[0].1.fighter.combat, 30);
}

#[test]
fn a_mods_names_and_gear_lists_replace_the_games() {
    let mut files = loaded(&[(FileKind::Equip, &[&[1], &[2]]), (FileKind::Equip, &[&[3]])]);
    let text = b"%%section shapes\r\n# 7: no\r\n0x460:bronze cutlass\r\n:/kni/fe/ves\r\n%%endsection\r\n%%section msgs\r\n1:Ouch";
    assert_eq!(files.load(FileKind::of("textmsg.txt").unwrap(), text).map(|read| read.entries), Ok(2));
    files.load(FileKind::Text, &flex(&[b"sword", b"club"])).unwrap();
    files.load(FileKind::Text, &flex(&[b"saber"])).unwrap();
    assert_eq!(
        [0, 1, 1120, 1121].map(|shape| files.name(shape)),
        [Some("saber"), None, Some("bronze cutlass"), Some("knife")]
    );
    assert_eq!(files.count(FileKind::Equip), 1);
    assert_eq!(files.load(FileKind::ModText, b"Dear diary"), Err(FileError::NoNames));
}

#[test]
fn trailing_bytes_are_ignored_unless_the_file_is_of_another_kind() {
    let (weapons, mut files) = (dat(FileKind::Weapons, &[MAGIC_SWORD]), GameFiles::default());
    let read = files.load(FileKind::Weapons, &[&weapons[..], &[0; 3]].concat()).unwrap();
    assert_eq!((read.entries, read.ignored_bytes), (1, 3));
    assert!(files.load(FileKind::Armor, &weapons).is_err());
    assert!(files.load(FileKind::Armor, &[1; 5000]).is_err());
}

/// Arbitrary bytes, or arbitrary content in a sound frame, now and then with one byte changed.
fn any_file() -> impl Strategy<Value = (FileKind, Vec<u8>)> {
    let noise = (proptest::sample::select(FileKind::ALL), vec(any::<u8>(), 0..300));
    let framed =
        (proptest::sample::select(FileKind::ALL), vec(vec(any::<u8>(), 0..100), 0..12), any::<Option<(usize, u8)>>());
    let framed = framed.prop_map(|(kind, parts, damage)| {
        let parts: Vec<&[u8]> = parts.iter().map(Vec::as_slice).collect();
        let mut bytes = match kind {
            FileKind::Text => flex(&parts),
            FileKind::ModText => {
                [&b"%%section shapes"[..]].into_iter().chain(parts).collect::<Vec<_>>().join(&b"\n:"[..])
            }
            _ => dat(kind, &parts),
        };
        if let Some((at, byte)) = damage {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        (kind, bytes)
    });
    prop_oneof![1 => noise, 3 => framed]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_load_whole_or_change_nothing_and_survive_export(loads in vec(any_file(), 1..8)) {
        let mut files = GameFiles::default();
        for (kind, bytes) in &loads {
            let before = files.clone();
            if files.load(*kind, bytes).is_err() {
                prop_assert_eq!(&files, &before);
            }
        }
        let listed = [files.weapons().len(), files.ammo().len(), files.armor().len(), files.creatures().len()];
        prop_assert_eq!(&listed[..], &DAT_FILES.map(|(kind, _)| files.count(kind))[..4]);

        let mut restored = GameFiles::default();
        for &kind in FileKind::ALL {
            prop_assert_eq!(restored.load(kind, &files.export(kind)).map(|read| read.entries), Ok(files.count(kind)));
        }
        prop_assert_eq!(restored, files);
    }
}
