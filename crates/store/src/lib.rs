//! Maitre's records, on SQLite or PostgreSQL. Each query is written once, for both.

mod copy;
mod driver;
mod ended_access;
mod error;
mod image;
mod migrate;
mod pool;
#[cfg(feature = "scratch")]
mod scratch;
mod select;
mod store;
pub mod tables;
mod tx;
mod value;
mod words;

pub use ended_access::KeptAccess;
pub use error::{Result, StoreError};
pub use image::Image;
#[cfg(feature = "scratch")]
pub use scratch::{Scratch, work_done};
pub use store::{Location, Store};
pub use tables::{
    alert_choices::DueDigest,
    audit::{AuditEntry, AuditFilter},
    booking_news::NewsKind,
    books::{Book, ChangedDays, Stamp},
    charges::{Charge, ChargeFilter, ChargeKind, ChargeState},
    connections::{Agent, Connection, OAuthRequest, SignIn, Step},
    conversations::ConversationRow,
    enquiries::EnquiryFilter,
    guests::{GuestCache, GuestFilter},
    imports::{Batch, Import, ImportedRow},
    keys::{HeldKey, Key, Scope},
    ledger::{LedgerEntry, LedgerKind},
    messages::{Message, MessageFilter, Sender},
    outbox::{
        Channel, Delivery, DeliveryClass, DeliveryFilter, DeliveryState, DueFilter, Lane,
        NewDelivery,
    },
    reports::{BookingCharge, Total},
    reservations::{DinerFilter, MadeBooking, ReservationFilter, ReservationOrder},
    roles::{EVERY_VENUE, Inviter, Password, PasswordId, Role, StaffLink},
    staff::Staff,
    traces::{PersonQuery, RecentRows, Traces, conversation_subject},
    uptime::UptimePeriod,
    venues::{VenueFilter, VenueListing},
    webhooks::{Listener, Listeners, Webhook, WebhookId},
};
pub use tx::Tx;
