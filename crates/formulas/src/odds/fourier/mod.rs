//! The Fourier transform of a table of damage, which turns a sum of rolls into a product.

pub(super) mod grid;
pub(super) mod probe;
pub(super) mod sweep;
pub(super) mod wave;
