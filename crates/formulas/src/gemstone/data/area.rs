use crate::gemstone::{CREATURES, Creature};

/// Every hunting area, by name. Source: Lich's bestiary.
pub static AREAS: &[Area] = &include!(concat!(env!("OUT_DIR"), "/gemstone_areas.rs"));

named! {
    /// A town that hunters set out from.
    #[non_exhaustive]
    pub enum Town {
        IcemuleTrace = "icemule-trace", "Icemule Trace";
        KrakensFall = "krakens-fall", "Kraken's Fall";
        RiversRest = "rivers-rest", "River's Rest";
        Solhaven = "solhaven", "Solhaven";
        Taillistim = "taillistim", "Ta'Illistim";
        Tavaalor = "tavaalor", "Ta'Vaalor";
        TerasIsle = "teras-isle", "Teras Isle";
        WehnimersLanding = "wehnimers-landing", "Wehnimer's Landing";
        ZulLogoth = "zul-logoth", "Zul Logoth";
    }
}

/// A place to hunt.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// What links call it.
    pub id: &'static str,
    /// What players call it.
    pub name: &'static str,
    /// The towns that it is near. Empty where no source says.
    pub towns: &'static [Town],
    /// Rows of [`CREATURES`].
    residents: &'static [u16],
}

impl Area {
    /// The area with this id.
    pub fn by_id(id: &str) -> Option<&'static Self> {
        AREAS.iter().find(|area| area.id == id)
    }

    /// What lives there.
    pub fn creatures(&self) -> impl Iterator<Item = &'static Creature> {
        self.residents.iter().map(|&row| &CREATURES[usize::from(row)])
    }
}

impl Creature {
    /// Where it lives.
    pub fn areas(&self) -> impl Iterator<Item = &'static Area> {
        AREAS.iter().filter(|area| area.creatures().any(|resident| resident.name == self.name))
    }
}
