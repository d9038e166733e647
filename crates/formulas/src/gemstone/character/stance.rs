named! {
    /// How far a fighter leans into the attack.
    pub enum Stance {
        Offensive = "offensive", "Offensive";
        Advance = "advance", "Advance";
        Forward = "forward", "Forward";
        Neutral = "neutral", "Neutral";
        Guarded = "guarded", "Guarded";
        Defensive = "defensive", "Defensive";
    }
}
