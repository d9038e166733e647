//! Where the player left off in each game, so that the menu leads back to their numbers. It lasts until a reload.

use endroll_calculators::calculator::Calculator;
use endroll_calculators::link::Link;
use leptos::prelude::*;

/// A game's id, and an address from `#` on.
#[derive(Clone, Copy, Default)]
pub struct Visits(RwSignal<Vec<(&'static str, String)>>);

impl Visits {
    pub fn remember(self, link: &Link) {
        let (game, mut visits) = (link.calculator.game.id, self.0.write());
        visits.retain(|(visited, _)| *visited != game);
        visits.push((game, link.to_string()));
    }

    /// The last address in this page's game, or else the page's own example.
    pub fn address_for(self, page: &Calculator) -> String {
        let visits = self.0.read();
        let visit = visits.iter().find(|(game, _)| *game == page.game.id);
        visit.map_or_else(|| format!("#/{}", page.route), |(_, address)| address.clone())
    }
}
