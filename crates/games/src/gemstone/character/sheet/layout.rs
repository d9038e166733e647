//! Everything that a character has. Whatever is laid out here is kept in the roster.

use endroll_model::layout::Part::{Fields, Fold, Note, Paste, Search, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::specs;

use crate::gemstone::character::paste;
use crate::gemstone::character::*;

pub(super) static LAYOUT: Layout = Layout::columns(&[
    Group {
        title: "From the game",
        parts: &[
            Paste(&paste::PASTE),
            Fields(specs![LEVEL, STANCE, METHOD, RULES]),
            Fold(
                "Type totals from your log",
                &[
                    Note("One that you type wins over the rest of the sheet."),
                    Fields(specs![UAF, MM, AS, ROUNDTIME, CS, MY_DS, MY_BOLT_DS, MY_TD]),
                ],
            ),
        ],
    },
    Group {
        title: "Stats",
        parts: &[Fields(specs![STR_BONUS, DEX_BONUS, AGI_BONUS, INT_BONUS, AUR_BONUS, WIS_BONUS, DIS_BONUS])],
    },
    Group {
        title: "Skills",
        parts: &[
            Fields(specs![WEAPON_RANKS, BRAWLING, SPELL_AIMING, MANEUVERS, DODGING, SHIELD_RANKS, ARMOR_RANKS, AMBUSH]),
            Fold(
                "Every weapon skill",
                &[Fields(specs![
                    EDGED_RANKS,
                    BLUNT_RANKS,
                    TWO_HANDED_RANKS,
                    POLEARM_RANKS,
                    RANGED_RANKS,
                    THROWN_RANKS,
                    TWO_WEAPON_RANKS,
                    MULTI_OPPONENT_RANKS,
                    PERCEPTION
                ])],
            ),
            Fold("Spell circles", &[Fields(&training::CIRCLE_FIELDS)]),
            Fold("Lores and magical ranks", &[Fields(&training::LORE_FIELDS), Wide(&MAGIC_RANKS.spec)]),
        ],
    },
    Group {
        title: "Weapon or bolt",
        parts: &[
            Search(&WEAPON.spec),
            Fields(specs![ENCHANT, WEIGHTING, RUNESTAFF, LORE_RANKS, AIM, BLESSED]),
            Fold("Flares and other AS", &[Fields(specs![FLARE_CHANCE, FLARE_DAMAGE, AS_BONUS, DAMAGE_TYPE])]),
            Fold(
                "Hiding, mstrike and haste",
                &[
                    Fields(specs![HIDDEN, KNEELING, AIM_BONUS, AIM_CHANCE]),
                    Fields(specs![MSTRIKE, MSTRIKE_ROUNDTIME, MSTRIKE_THROUGHOUT]),
                    Fields(specs![ENCUMBRANCE, HASTE]),
                ],
            ),
            Fold("A second weapon", &[Search(&LEFT_WEAPON.spec), Fields(specs![LEFT_AS, LEFT_CHANCE, LEFT_POUNDS])]),
        ],
    },
    Group {
        title: "Armor and shield",
        parts: &[
            Fields(specs![ASG, ARMOR_ENCHANT, LEFT, SHIELD_ENCHANT, LEFT_ENCHANT, MY_MAGIC_ARMOR]),
            Fold("Other DS and TD", &[Fields(specs![DS_BONUS, TD_BONUS])]),
        ],
    },
    Group {
        title: "Unarmed combat",
        parts: &[
            Fields(specs![ATTACK, RIGHT, GLOVE_ENCHANT, BOOT_ENCHANT, RIGHT_ENCHANT]),
            Fold(
                "Specialization, openings and light",
                &[
                    Fields(specs![PUNCH_RANKS, GRAPPLE_RANKS, KICK_RANKS]),
                    Fields(specs![UAF_BONUS, LIGHT, WEAPON_TRAINING, SHIELD_TRAINING]),
                    Wide(&PLAN.spec),
                    Note("How often a hit gives an opening. A log of yours can measure it."),
                    Fields(specs![OPEN_JAB, OPEN_OTHER]),
                ],
            ),
        ],
    },
    Group {
        title: "Spells",
        parts: &[
            Search(&WORN_SPELLS.spec),
            Fields(specs![SOCIETY_RANK, CIRCLE, SPHERE]),
            Fold(
                "Build CS by hand",
                &[Fields(specs![CIRCLE_RANKS, SECOND_RANKS, THIRD_RANKS, FOURTH_RANKS, CS_BONUS])],
            ),
        ],
    },
]);
