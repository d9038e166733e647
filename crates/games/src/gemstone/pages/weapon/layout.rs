//! How the form is laid out.

use endroll_model::layout::Part::{Die, Fields, Fold, Note, Search};
use endroll_model::layout::{Group, Layout};
use endroll_model::specs;

use super::DF;
use crate::gemstone::character::*;
use crate::gemstone::pages::common::roll::{BODY_PART, BONUS, DIE, ROLL};
use crate::gemstone::target::{
    BOLT_DS, BOUND, CREATURE, CRIT_IMMUNE, MELEE_DS, NON_CORPOREAL, PADDING, PRONE, RANGED_DS, STUNNED, TARGET_ASG,
    TARGET_HP, UNDEAD,
};

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group {
        title: "Target",
        parts: &[
            Search(&CREATURE.spec),
            Fields(specs![DS, TARGET_HP, TARGET_ASG, AVD]),
            Fold(
                "Undead, padding and conditions",
                &[
                    Fields(specs![PADDING, UNDEAD, NON_CORPOREAL, CRIT_IMMUNE]),
                    Note("These move the DS above. A DS from a log already has the ones that held at the time."),
                    Fields(specs![LIGHT, STUNNED, PRONE, BOUND]),
                    Note("Its DS against each kind of attack. The one that your weapon meets fills in the DS above."),
                    Fields(specs![MELEE_DS, RANGED_DS, BOLT_DS]),
                ],
            ),
        ],
    },
    Group {
        title: "Your attack",
        parts: &[
            Search(&WEAPON.spec),
            Fields(specs![AS, STANCE, ROUNDTIME, AIM, LORE_RANKS, AIM_CHANCE]),
            Die(&ROLL.spec, Some(&DIE.spec)),
            Fold(
                "Hiding, mstrike, flares and a second weapon",
                &[
                    Fields(specs![HIDDEN, KNEELING, AIM_BONUS, WEIGHTING, BLESSED]),
                    Fields(specs![MSTRIKE, MSTRIKE_ROUNDTIME, MSTRIKE_THROUGHOUT]),
                    Fields(specs![FLARE_CHANCE, FLARE_DAMAGE]),
                    Search(&LEFT_WEAPON.spec),
                    Fields(specs![LEFT_AS, LEFT_CHANCE, LEFT_POUNDS]),
                ],
            ),
            Fold("Body part and unusual rolls", &[Fields(specs![BODY_PART, DAMAGE_TYPE, DF, DIE, BONUS])]),
        ],
    },
]);
