//! The parts of the world.

named! {
    /// A part of the world. This grouping is Endroll's own.
    #[non_exhaustive]
    pub enum Region {
        Amoria = "amoria", "Amoria";
        AquaRoad = "aqua-road", "Aqua Road";
        Ariant = "ariant", "Ariant";
        ElNath = "el-nath", "El Nath";
        EllinForest = "ellin-forest", "Ellin Forest";
        Ereve = "ereve", "Ereve";
        HerbTown = "herb-town", "Herb Town";
        KoreanFolkTown = "korean-folk-town", "Korean Folk Town";
        Ludibrium = "ludibrium", "Ludibrium";
        Magatia = "magatia", "Magatia";
        Malaysia = "malaysia", "Malaysia";
        MapleIsland = "maple-island", "Maple Island";
        Masteria = "masteria", "Masteria";
        MinarForest = "minar-forest", "Minar Forest";
        MuLung = "mu-lung", "Mu Lung";
        MushroomCastle = "mushroom-castle", "Mushroom Castle";
        NeoCity = "neo-city", "Neo City";
        OmegaSector = "omega-sector", "Omega Sector and Eos Tower";
        Orbis = "orbis", "Orbis";
        Rien = "rien", "Rien";
        Singapore = "singapore", "Singapore";
        TempleOfTime = "temple-of-time", "Temple of Time";
        VictoriaIsland = "victoria-island", "Victoria Island";
        Zipangu = "zipangu", "Zipangu";
        Other = "other", "Other";
    }
}
