//! Each page as the player left it, so that the menus lead back to their numbers. It lasts until a reload.

use endroll_calculators::calculator::Calculator;
use endroll_calculators::link::Link;
use leptos::prelude::*;

/// The latest last.
#[derive(Clone, Copy, Default)]
pub struct Visits(RwSignal<Vec<Link>>);

impl Visits {
    pub fn remember(self, link: Link) {
        let mut visits = self.0.write();
        visits.retain(|visit| visit.calculator != link.calculator);
        visits.push(link);
    }

    /// The last address in the game of this page, or else the page's own example.
    pub fn address_of_game(self, first: &Calculator) -> String {
        let visits = self.0.read();
        let visit = visits.iter().rfind(|visit| visit.calculator.game.id == first.game.id);
        visit.map_or_else(|| format!("#/{}", first.route), Link::to_string)
    }

    /// The address of `page`, for a player who comes from the latest one.
    pub fn address_of_page(self, page: &'static Calculator) -> Option<String> {
        let visits = self.0.read();
        Some(visits.last()?.address_of(page, visits.iter().find(|visit| visit.calculator == page)))
    }
}
