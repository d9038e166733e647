//! The built-in lists.

use endroll_formulas::ultima::tables::{self, Game, Wields};

#[test]
fn the_tables_are_found_by_name_and_name_only_what_exists() {
    assert_eq!(tables::weapon("two-handed AXE").unwrap().game, Game::BlackGate);
    assert_eq!(tables::weapon("lightsaber").unwrap_err().to_string(), "unknown weapon \"lightsaber\"");
    assert_eq!(tables::BESTIARY.iter().filter(|entry| entry.game == Game::BlackGate).count(), 59);
    for entry in tables::CHARACTERS.iter().chain(tables::BESTIARY) {
        assert_eq!(tables::character(entry.id), Ok(entry));
        assert!(entry.value.worn.iter().all(|id| tables::armor(id).unwrap().game == entry.game));
        if let Wields::Weapon(id) = entry.value.wields {
            assert_eq!(tables::weapon(id).unwrap().game, entry.game);
        }
    }
}
