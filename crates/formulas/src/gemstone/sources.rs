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
