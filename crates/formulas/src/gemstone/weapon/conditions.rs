//! What moves a target's defensive strength (DS).

use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::Lighting;
use crate::gemstone::sources::WIKI_DS;

static DS: Rule = Rule::typed("DS");
static BRIGHT: Rule = Rule::new("Bright room", &WIKI_DS, Trust::Documented);
static DARK: Rule = Rule::new("Dark room", &WIKI_DS, Trust::Documented);
static FOGGY: Rule = Rule::new("Foggy room", &WIKI_DS, Trust::Documented);
static STUNNED: Rule = Rule::new("Stunned", &WIKI_DS, Trust::Documented);
static DOWN: Rule = Rule::new("Sitting, kneeling or prone", &WIKI_DS, Trust::Documented);
static BOUND: Rule = Rule::new("Bound or webbed", &WIKI_DS, Trust::Documented);

/// What is known to move a target's DS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Conditions {
    /// The light in the room.
    pub lighting: Lighting,
    /// The target is stunned.
    pub stunned: bool,
    /// The target sits, kneels or lies.
    pub prone: bool,
    /// The target is bound or webbed.
    pub bound: bool,
}

builders!(Conditions {
    with_lighting(lighting: Lighting);
    with_stunned(stunned: bool);
    with_prone(prone: bool);
    with_bound(bound: bool);
});

/// The DS of a target that has `usual` when it stands free in normal light. No formula for that part is known.
pub fn defensive_strength(usual: i32, conditions: Conditions) -> Explained<i64> {
    let Conditions { lighting, stunned, prone, bound } = conditions;
    let mut ds = Tally::start(&DS, "{}", &[usual.into()], usual.into());
    for (rule, applies, amount) in [
        (&BRIGHT, lighting == Lighting::Bright, -10),
        (&DARK, matches!(lighting, Lighting::Dark | Lighting::DarkAndFoggy), 20),
        (&FOGGY, matches!(lighting, Lighting::Foggy | Lighting::DarkAndFoggy), 30),
        (&STUNNED, stunned, -20),
        (&DOWN, prone, -50),
        (&BOUND, bound, -50),
    ] {
        ds.add(rule, if applies { amount } else { 0 });
    }
    ds.finish()
}
