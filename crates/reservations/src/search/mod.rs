//! Finding venues and free times, in this server's book and at providers.

pub(crate) mod advice;
pub(crate) mod candidates;
pub(crate) mod dates;
pub(crate) mod free_times;
pub(crate) mod geocoding;
pub(crate) mod named;
pub(crate) mod place;
pub(crate) mod searcher;
pub(crate) mod slots;
pub(crate) mod times;
pub(crate) mod venues;
pub(crate) mod words;
