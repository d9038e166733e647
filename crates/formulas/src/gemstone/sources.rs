use crate::explain::Source;

pub(super) static WIKI_2012: Source =
    Source::new("GemStone IV wiki, Multiplier modifier (2012)", "https://gswiki.play.net/Multiplier_modifier");
pub(super) static WIKI_2016: Source =
    Source::new("GemStone IV wiki, Multiplier modifier (2016)", "https://gswiki.play.net/index.php?oldid=81615");
pub(super) static WIKI_UAF: Source =
    Source::new("GemStone IV wiki, Unarmed attack factor", "https://gswiki.play.net/Unarmed_attack_factor");
pub(super) static WIKI_DF: Source =
    Source::new("GemStone IV wiki, Damage factor", "https://gswiki.play.net/Damage_factor");
pub(super) static WIKI_TRAINING: Source =
    Source::new("GemStone IV wiki, combat maneuvers", "https://gswiki.play.net/index.php?oldid=151765");
pub(super) static PLANNER: Source =
    Source::new("Character Planner, a player's simulator", "https://github.com/FarFigNewGut/lich_repo_mirror");
pub(super) static WIKI_AS: Source =
    Source::new("GemStone IV wiki, Attack strength", "https://gswiki.play.net/Attack_strength");
pub(super) static WIKI_DS: Source =
    Source::new("GemStone IV wiki, Defensive strength", "https://gswiki.play.net/Defensive_strength");
pub(super) static WIKI_CRITICAL: Source = Source::new("GemStone IV wiki, Critical", "https://gswiki.play.net/Critical");
pub(super) static WIKI_RANDOMIZATION: Source =
    Source::new("GemStone IV wiki, Critical randomization", "https://gswiki.play.net/Critical_randomization");
pub(super) static WIKI_PADDING: Source = Source::new("GemStone IV wiki, Padding", "https://gswiki.play.net/Padding");
pub(super) static WIKI_WARDING: Source = Source::new("GemStone IV wiki, Warding", "https://gswiki.play.net/Warding");
pub(super) static WIKI_CS: Source =
    Source::new("GemStone IV wiki, Casting strength", "https://gswiki.play.net/Casting_strength");
pub(super) static WIKI_TD: Source =
    Source::new("GemStone IV wiki, Target defense", "https://gswiki.play.net/Target_defense");
pub(super) static LICH: Source = Source::new("Lich's tables", "https://github.com/elanthia-online/lich-5");
pub(super) static LOGS: Source =
    Source::new("Logs that players have published", "https://github.com/elanthia-online/forums.archives");
