named! {
    /// The light in the room.
    #[non_exhaustive]
    pub enum Lighting {
        Normal = "normal", "Normal";
        Bright = "bright", "Bright";
        Dark = "dark", "Dark";
        Foggy = "foggy", "Foggy";
        DarkAndFoggy = "dark-foggy", "Dark and foggy";
    }
}
