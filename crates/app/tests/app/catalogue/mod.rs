//! What must hold for every operation in the catalogue.

mod access_levels;
mod examples;
mod tenancy;
