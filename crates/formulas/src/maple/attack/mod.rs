//! The rules of one attack. `resolve` sends each roll of `base` down the `pipeline`, and `outcome` holds the result.

pub(crate) mod accuracy;
pub(crate) mod base;
pub(crate) mod combo;
pub(crate) mod critical;
pub(crate) mod falloff;
pub(crate) mod fight;
pub(crate) mod line;
pub(crate) mod lingering;
pub(crate) mod meso;
pub(crate) mod multipliers;
pub(crate) mod no_damage;
pub(crate) mod outcome;
pub(crate) mod pipeline;
pub(crate) mod remarks;
pub(crate) mod resolve;
pub(crate) mod roll;
pub(crate) mod rule_set;
pub(crate) mod shape;
pub(crate) mod speed;
