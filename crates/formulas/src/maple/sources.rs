use crate::explain::Source;

/// Ports of the game program that agree with one another. The manual lists them all.
pub(super) static CLIENT: Source = Source::new("Ports of the game client", "https://github.com/1n1c/openms");
pub(super) static SERVER: Source =
    Source::new("mnwvs077, a server that mirrors the client", "https://github.com/tnsc4502/mnwvs077");
pub(super) static GAME_DATA: Source = Source::new("v83 game data, from Cosmic", "https://github.com/P0nk/Cosmic");
pub(super) static FORUM: Source = Source::new(
    "MapleStory Formula Compilation (2009)",
    "https://ayumilovemaple.wordpress.com/2009/09/06/maplestory-formula-compilation/",
);
pub(super) static THREAD: Source =
    Source::new("Southperry, replies to the Formula Compilation", "https://www.southperry.net/showthread.php?t=855");
pub(super) static TIMINGS: Source =
    Source::new("Southperry, players' attack timings", "https://www.southperry.net/showthread.php?t=3217");
