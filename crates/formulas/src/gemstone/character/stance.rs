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

impl Stance {
    /// The percent of AS that a character keeps in it.
    pub fn attack_percent(self) -> i64 {
        100 - 10 * self as i64
    }
}
