use crate::explain::Source;

/// Ports of the game program that agree with one another. The manual lists them all.
pub(crate) static CLIENT: Source =
    Source::new("Open rewrites of the v83 game program", "https://github.com/1n1c/openms");
pub(crate) static SERVER: Source =
    Source::new("mnwvs077, a server that mirrors the client", "https://github.com/tnsc4502/mnwvs077");
pub(crate) static GAME_DATA: Source = Source::new("v83 game data, from Cosmic", "https://github.com/P0nk/Cosmic");
pub(crate) static FORUM: Source = Source::new(
    "MapleStory Formula Compilation (2009)",
    "https://ayumilovemaple.wordpress.com/2009/09/06/maplestory-formula-compilation/",
);
pub(crate) static THREAD: Source =
    Source::new("Southperry, replies to the Formula Compilation", "https://www.southperry.net/showthread.php?t=855");
pub(crate) static TIMINGS: Source =
    Source::new("Southperry, players' attack timings", "https://www.southperry.net/showthread.php?t=3217");
