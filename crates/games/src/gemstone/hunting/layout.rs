//! How the form is laid out.

use endroll_model::layout::Part::{Fields, Fold, Note, Search};
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::specs;

use super::fields::*;
use crate::gemstone::character::{ASG, LEVEL, STANCE};
use crate::gemstone::profile;
use crate::gemstone::unarmed::fields::{ATTACK, LEFT, MM, PLAN, RIGHT, RULES, UAF};
use crate::gemstone::warding::fields::{CIRCLE, CS, SPHERE};
use crate::gemstone::weapon::fields::{AS, ROUNDTIME, WEAPON, WEIGHTING};

pub(super) static LAYOUT: Layout = Layout::above(&[
    Group {
        title: "You",
        parts: &[
            Fields(specs![LEVEL, METHOD]),
            Fold(profile::TITLE, profile::HUNTING),
            Fold("Unarmed", &[Fields(specs![UAF, MM, ATTACK, PLAN, RIGHT, LEFT, RULES])]),
            Fold("Weapon", &[Search(&WEAPON.spec), Fields(specs![AS, ROUNDTIME, WEIGHTING])]),
            Fold("Warding spell", &[Fields(specs![CS, CIRCLE, SPHERE])]),
            Note("Your training and gear come along from the attack pages."),
        ],
    },
    Group { title: "Your defenses", parts: &[Fields(specs![MY_DS, MY_TD, MY_BOLT_DS, STANCE, ASG, MY_MAGIC_ARMOR])] },
    Group { title: "Where", parts: &[Fields(specs![BELOW, ABOVE]), Part::Wide(&TOWN.spec), Search(&AREA.spec)] },
]);
