//! Finding venues and free times, in this server's book and at providers.

pub(crate) mod dates;
pub(crate) mod searcher;
pub(crate) mod slots;
pub(crate) mod times;
pub(crate) mod venues;
