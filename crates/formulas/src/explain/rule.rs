named! {
    /// How sure a rule is.
    #[non_exhaustive]
    pub enum Trust {
        /// Read from the game's program, or from a port of it.
        GameCode = "game-code", "Game code";
        /// Confirmed by text that the game printed.
        Logs = "logs", "Confirmed by logs";
        /// Written down by a wiki, a manual or a developer.
        Documented = "documented", "Documented";
        /// One weak source, a players' fit, or a line drawn between documented values.
        Estimate = "estimate", "Estimate";
        /// Not a rule: a number that the player supplied.
        Typed = "typed", "As typed";
    }
}

/// A page, post or program that rules are taken from.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Source {
    /// A short title.
    pub title: &'static str,
    /// Its address, or empty where none is known.
    pub url: &'static str,
}

impl Source {
    /// The player's own input.
    const PLAYER: Self = Self::new("Your input", "");

    pub(crate) const fn new(title: &'static str, url: &'static str) -> Self {
        Self { title, url }
    }
}

/// One rule of a game.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Rule {
    /// What players call it.
    pub name: &'static str,
    /// A sentence or two on what it does, or empty where the name says enough.
    pub note: &'static str,
    /// Where it comes from.
    pub source: &'static Source,
    /// How sure it is.
    pub trust: Trust,
}

impl Rule {
    pub(crate) const fn new(name: &'static str, source: &'static Source, trust: Trust) -> Self {
        Self { name, note: "", source, trust }
    }

    pub(crate) const fn typed(name: &'static str) -> Self {
        Self::new(name, &Source::PLAYER, Trust::Typed)
    }

    pub(crate) const fn note(self, note: &'static str) -> Self {
        Self { note, ..self }
    }
}
