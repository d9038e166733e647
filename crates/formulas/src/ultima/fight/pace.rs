//! How long attacks take. Source: Exult, `now_what` in `combat.cc` and `get_attack_frames` in `actors.cc`.

use crate::ultima::{Usage, Weapon};

/// Exult's default speed.
pub const FRAMES_A_SECOND: u32 = 5;

/// An attack costs this many points, and each idle frame earns base Dexterity.
const POINTS_AN_ATTACK: u32 = 30;
/// From a blow's landing until the fighter is idle again.
const RECOVERY_FRAMES: u32 = 3;

/// How many pictures a weapon's attack shows, from 2 to 4, or 5 for a sea serpent. Each takes a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swings {
    /// When it is swung.
    pub melee: u8,
    /// When it is fired or thrown.
    pub ranged: u8,
}

impl Swings {
    /// The pictures of an attack with no weapon.
    pub const BARE_HANDS: u8 = 3;
    /// The pictures of a slow swing, which 48 of The Black Gate's 51 melee weapons have.
    pub const USUAL: u8 = 4;

    /// From the two codes in a byte of WEAPONS.DAT.
    pub(crate) fn from_codes(codes: u8) -> Self {
        let pictures = |code: u8| [2, 3, 3, 4][usize::from(code & 3)];
        Self { melee: pictures(codes), ranged: pictures(codes >> 2) }
    }

    /// The pictures that `weapon` shows against someone on the next tile.
    pub fn toe_to_toe(self, weapon: &Weapon) -> u8 {
        match weapon.usage {
            Usage::Melee => self.melee,
            Usage::PoorThrown | Usage::GoodThrown if weapon.range > 0 => self.melee,
            Usage::PoorThrown | Usage::GoodThrown | Usage::Missile => self.ranged,
        }
    }
}

/// The frames from the landing of one blow to that of the next, the `number`th. For the first, from frame 0.
pub(super) fn frames_to_blow(number: u32, dexterity: u8, swing: u8) -> u32 {
    // Spare points carry over, so the waits differ by a frame.
    let idle_before = |blow: u32| (POINTS_AN_ATTACK * blow).div_ceil(dexterity.into());
    let recovery = if number > 1 { RECOVERY_FRAMES } else { 0 };
    recovery + idle_before(number) - idle_before(number - 1) + u32::from(swing) + 1
}

/// The frames from one blow to the next, in the long run.
pub(super) fn mean_cycle(dexterity: u8, swing: u8) -> f64 {
    f64::from(u32::from(swing) + 1 + RECOVERY_FRAMES) + f64::from(POINTS_AN_ATTACK) / f64::from(dexterity)
}
