use endroll_games::{odds, ultima};
use endroll_model::page::Game;

fn main() {
    static GAMES: &[&Game] = &[&ultima::GAME, &odds::GAME];
    endroll::start(GAMES);
}
