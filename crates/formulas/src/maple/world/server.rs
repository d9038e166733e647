//! What differs from one server to the next.

use crate::maple::hp::HpRules;
use crate::maple::{ExpTable, LossAccount, Monster, Respawn, Version};

named! {
    /// A server that players name. Each sets only what a source gives, and is otherwise the original game.
    #[non_exhaustive]
    pub enum KnownServer {
        Original = "original", "The original game";
        /// v62 at 2× EXP, as a player's diary reports it.
        Legends = "legends", "MapleLegends";
        /// The v83 client at 3.2× EXP.
        Royals = "royals", "MapleRoyals";
        /// Each server that is built on Cosmic sets its own EXP rate.
        Cosmic = "cosmic", "Built on Cosmic";
    }
}

/// The rules of the server that a character plays on. Start from a [`KnownServer`], and change what yours changes.
///
/// ```
/// use endroll_formulas::maple::{KnownServer, Monster, Server, Version};
///
/// let mut legends = Server::from(KnownServer::Legends);
/// assert_eq!((legends.version, legends.exp_rate), (Version::V62, 2.0));
///
/// let skelegon = Monster::find("Skelegon")?;
/// let mut tougher = skelegon.clone();
/// tougher.hp = 100_000;
/// legends.monsters.push(tougher);
/// assert_eq!(legends.monster(skelegon).hp, 100_000);
/// # Ok::<(), endroll_formulas::NotFound>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Server {
    /// Whose skills, maps and spawns it has.
    pub version: Version,
    /// The EXP that each level needs.
    pub exp_table: ExpTable,
    /// What it multiplies a monster's EXP by.
    pub exp_rate: f64,
    /// How it refills a map, and who in a party shares EXP.
    pub respawn: Respawn,
    /// How HP and MP grow.
    pub hp_rules: HpRules,
    /// What a death costs.
    pub loss: LossAccount,
    /// Monsters whose numbers it has changed. Each replaces the table's monster of the same id.
    pub monsters: Vec<Monster>,
}

impl Default for Server {
    /// The original game at v83.
    fn default() -> Self {
        Self {
            version: Version::V83,
            exp_table: ExpTable::V83,
            exp_rate: 1.0,
            respawn: Respawn::Official,
            hp_rules: HpRules::Legends,
            loss: LossAccount::InverseLuk,
            monsters: Vec::new(),
        }
    }
}

impl From<KnownServer> for Server {
    fn from(known: KnownServer) -> Self {
        let original = Self::default();
        match known {
            KnownServer::Original => original,
            KnownServer::Legends => Self { version: Version::V62, exp_table: ExpTable::V62, exp_rate: 2.0, ..original },
            KnownServer::Royals => Self { exp_rate: 3.2, hp_rules: HpRules::Royals, ..original },
            KnownServer::Cosmic => Self {
                respawn: Respawn::Cosmic,
                hp_rules: HpRules::Cosmic,
                loss: LossAccount::LukThreshold,
                ..original
            },
        }
    }
}

impl Server {
    /// A monster of the table as it is on this server. Of two changes to one monster, the later counts.
    pub fn monster<'a>(&'a self, listed: &'a Monster) -> &'a Monster {
        self.monsters.iter().rfind(|changed| changed.id == listed.id && listed.id != 0).unwrap_or(listed)
    }
}
