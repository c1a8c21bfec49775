//! The one way to make or change a booking. Every route comes here: REST, MCP, the pages, the
//! concierge, a payment, the waitlist and a request.
//!
//! Each step has two halves. It is *decided* on a [`Snapshot`] of the book, which only reads, and
//! gives a [`ChangeSet`] or an [`Obstacle`]. The change set is then *committed*, which writes it
//! and publishes its events. Nothing here sends mail, charges a card or calls a provider.

pub(crate) mod alternatives;
pub(crate) mod amend;
pub(crate) mod book;
pub(crate) mod change;
pub(crate) mod change_set;
pub(crate) mod commit;
pub(crate) mod contact;
pub(crate) mod enquiries;
pub(crate) mod holds;
pub(crate) mod new_booking;
pub(crate) mod new_hold;
pub(crate) mod obstacle;
pub(crate) mod offers;
pub(crate) mod plans;
pub(crate) mod quotas;
pub(crate) mod records;
pub(crate) mod snapshot;
pub(crate) mod state;
pub(crate) mod take_hold;
pub(crate) mod usage;
pub(crate) mod waits;
