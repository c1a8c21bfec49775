//! The queries, by the record that they concern.

mod audit;
mod checks;
mod connections;
mod conversations;
mod diners;
mod enquiries;
mod guests;
mod holds;
mod keys;
mod links;
mod messages;
mod outbox;
mod pages;
mod purge;
mod replies;
mod reports;
mod reservations;
mod staff;
mod venues;
mod webhooks;

pub use audit::{AuditEntry, AuditFilter};
pub use connections::{Agent, Connection, OAuthRequest, SignIn, Step};
pub use enquiries::EnquiryFilter;
pub use guests::GuestFilter;
pub use keys::{Key, Scope};
pub use messages::{Message, MessageFilter, Sender};
pub use outbox::{Channel, Delivery, DeliveryFilter, DeliveryState};
pub use reports::Total;
pub use reservations::{ReservationFilter, ReservationOrder};
pub use staff::Staff;
pub use venues::{Stamp, VenueFilter, VenueListing};
pub use webhooks::{Webhook, WebhookId};
