use crate::gemstone::BodyPart;
use ArmorGroup::{Chain, Cloth, Leather, Plate, Scale};

named! {
    /// The five families of armor. Damage factors go by these.
    pub enum ArmorGroup {
        Cloth = "cloth", "Cloth";
        Leather = "leather", "Leather";
        Scale = "scale", "Scale";
        Chain = "chain", "Chain";
        Plate = "plate", "Plate";
    }
}

/// One armor sub-group (AsG).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Armor {
    /// Its number, from 1 to 20. There is no 3 or 4.
    pub asg: u8,
    /// What players call it.
    pub name: &'static str,
    /// Its family.
    pub group: ArmorGroup,
    /// What it costs in maneuvers; never above 0.
    pub action_penalty: i64,
    /// Cast versus armor: what it adds to a warding roll against its wearer.
    pub cva: i64,
    /// The CvA of a magical suit. For robes the wiki has 15 and Lich 20.
    pub cva_magic: i64,
}

/// Every armor, lightest first. Source: GemStone IV wiki, revision 147164.
pub static ARMORS: &[Armor] = &[
    Armor { asg: 1, name: "Normal clothing", group: Cloth, action_penalty: 0, cva: 25, cva_magic: 20 },
    Armor { asg: 2, name: "Robes", group: Cloth, action_penalty: 0, cva: 25, cva_magic: 15 },
    Armor { asg: 5, name: "Light leather", group: Leather, action_penalty: 0, cva: 20, cva_magic: 15 },
    Armor { asg: 6, name: "Full leather", group: Leather, action_penalty: -1, cva: 19, cva_magic: 14 },
    Armor { asg: 7, name: "Reinforced leather", group: Leather, action_penalty: -5, cva: 18, cva_magic: 13 },
    Armor { asg: 8, name: "Double leather", group: Leather, action_penalty: -6, cva: 17, cva_magic: 12 },
    Armor { asg: 9, name: "Leather breastplate", group: Scale, action_penalty: -7, cva: 11, cva_magic: 5 },
    Armor { asg: 10, name: "Cuirbouilli leather", group: Scale, action_penalty: -8, cva: 10, cva_magic: 4 },
    Armor { asg: 11, name: "Studded leather", group: Scale, action_penalty: -10, cva: 9, cva_magic: 3 },
    Armor { asg: 12, name: "Brigandine armor", group: Scale, action_penalty: -12, cva: 8, cva_magic: 2 },
    Armor { asg: 13, name: "Chain mail", group: Chain, action_penalty: -13, cva: 1, cva_magic: -6 },
    Armor { asg: 14, name: "Double chain", group: Chain, action_penalty: -14, cva: 0, cva_magic: -7 },
    Armor { asg: 15, name: "Augmented chain", group: Chain, action_penalty: -16, cva: -1, cva_magic: -8 },
    Armor { asg: 16, name: "Chain hauberk", group: Chain, action_penalty: -18, cva: -2, cva_magic: -9 },
    Armor { asg: 17, name: "Metal breastplate", group: Plate, action_penalty: -20, cva: -10, cva_magic: -18 },
    Armor { asg: 18, name: "Augmented breastplate", group: Plate, action_penalty: -25, cva: -11, cva_magic: -19 },
    Armor { asg: 19, name: "Half plate", group: Plate, action_penalty: -30, cva: -12, cva_magic: -20 },
    Armor { asg: 20, name: "Full plate", group: Plate, action_penalty: -35, cva: -13, cva_magic: -21 },
];

impl Armor {
    /// The armor with this AsG.
    pub fn by_asg(asg: u8) -> Option<Self> {
        ARMORS.iter().copied().find(|armor| armor.asg == asg)
    }

    /// For generated tables, where an AsG that does not exist fails the build.
    pub(in crate::gemstone) const fn listed(asg: u8) -> Self {
        let mut row = 0;
        while ARMORS[row].asg != asg {
            row += 1;
        }
        ARMORS[row]
    }

    /// What it costs an unarmed attacker: a quarter of the action penalty, toward zero.
    pub fn mm_penalty(&self) -> i64 {
        self.action_penalty / 4
    }

    /// The seconds that it adds to a swing, before Armor Use removes any.
    pub fn roundtime(&self) -> i64 {
        [0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9, 10, 11, 12][usize::from(self.asg.saturating_sub(4))]
    }

    /// The raw damage that each rank of a weapon's critical takes. A part left uncovered counts as one group lighter.
    pub fn critical_divisor(&self, part: BodyPart) -> i64 {
        let lighter = usize::from(!self.covers(part));
        [5, 6, 7, 9, 11][(self.group as usize).saturating_sub(lighter)]
    }

    /// The four armors of a group cover the torso, then the arms too, then the legs, then the head.
    fn covers(&self, part: BodyPart) -> bool {
        let needed = match part {
            BodyPart::Chest | BodyPart::Abdomen | BodyPart::Back => 0,
            BodyPart::Arm | BodyPart::Hand => 1,
            BodyPart::Leg => 2,
            BodyPart::Head | BodyPart::Neck | BodyPart::Eye => 3,
        };
        self.asg.saturating_sub(1) % 4 >= needed
    }
}

impl Default for Armor {
    fn default() -> Self {
        ARMORS[0]
    }
}
