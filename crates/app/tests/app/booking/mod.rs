//! Venues, guests, and making and changing bookings.

mod allowances;
mod batched_commit;
mod changes;
mod corrections;
mod enquiries;
mod guest_groups;
mod guest_history;
mod guest_matching;
mod guests;
mod holds;
mod inbox;
mod long_searches;
mod model;
mod races;
mod reports;
mod reseating;
mod restrictions;
mod rules;
mod seating;
mod shared_transactions;
mod stranded;
mod venue_search;
mod venues;
mod waitlist_priority;
mod waits;
mod warnings;
