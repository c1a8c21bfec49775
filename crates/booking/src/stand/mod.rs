//! What hosts read and do beside booking: blocks, stops, the kitchen's sheet, reports and stranded
//! bookings.

pub(crate) mod blocks;
pub(crate) mod kitchen;
pub(crate) mod online_stops;
pub(crate) mod reports;
pub(crate) mod stranded;
