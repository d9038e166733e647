//! Every game in one program, for `trunk serve` and `trunk build`. `scripts/build` uses those in `bin/`.

fn main() {
    endroll::start(endroll_games::GAMES);
}
