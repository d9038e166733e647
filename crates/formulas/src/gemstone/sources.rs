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
pub(super) static WIKI_BOLT: Source = Source::new("GemStone IV wiki, Bolt", "https://gswiki.play.net/Bolt");
pub(super) static WIKI_SPELL_AIMING: Source =
    Source::new("GemStone IV wiki, Spell Aiming", "https://gswiki.play.net/Spell_Aiming");
pub(super) static WIKI_RANGED: Source =
    Source::new("GemStone IV wiki, Ranged Weapons", "https://gswiki.play.net/Ranged_Weapons");
pub(super) static WIKI_RANGED_AS: Source =
    Source::new("GemStone IV wiki, ranged AS (2011)", "https://gswiki.play.net/index.php?diff=prev&oldid=35953");
pub(super) static WIKI_ROUNDTIME: Source =
    Source::new("GemStone IV wiki, Melee roundtime", "https://gswiki.play.net/Melee_roundtime");
pub(super) static WIKI_TWO_WEAPONS: Source =
    Source::new("GemStone IV wiki, Two Weapon Combat", "https://gswiki.play.net/index.php?oldid=112575");
pub(super) static WIKI_UNDEAD: Source = Source::new("GemStone IV wiki, Undead", "https://gswiki.play.net/Undead");
pub(super) static EFFECT_LIST: Source =
    Source::new("Lich's effect list", "https://github.com/elanthia-online/scripts/blob/master/scripts/effect-list.xml");
pub(super) static DS_SCRIPT: Source =
    Source::new("defense_calc, a player's script", "https://github.com/FarFigNewGut/lich_repo_mirror");
