//! The rules for giving people roles at venues, and for what ends when they lose one.

mod handover;
mod roles;

pub(crate) use handover::Handover;
pub(crate) use roles::{current_powers, has_lost_access, inviter_has_left, places};
