use endroll_games::{maple, odds};
use endroll_model::page::Game;

fn main() {
    static GAMES: &[&Game] = &[&maple::GAME, &odds::GAME];
    endroll::start(GAMES);
}
