//! Finding venues and free times, in this server's book and at providers.

pub(crate) mod availability;
pub(crate) mod venues;
