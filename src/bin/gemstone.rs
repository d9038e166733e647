use endroll_games::{gemstone, odds};
use endroll_model::page::Game;

fn main() {
    static GAMES: &[&Game] = &[&gemstone::GAME, &odds::GAME];
    endroll::start(GAMES);
}
