//! The Fourier transform of a table of damage, which turns a sum of rolls into a product.

pub(super) mod spectrum;
pub(super) mod wave;
