//! What hosts read and do beside booking: blocks, closures, stops, the kitchen's sheet and
//! stranded bookings.

pub(crate) mod area_closures;
pub(crate) mod blocks;
pub(crate) mod free_times;
pub(crate) mod kitchen;
pub(crate) mod marks;
pub(crate) mod online_stops;
pub(crate) mod shift_plans;
pub(crate) mod stranded;
