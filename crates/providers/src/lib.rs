//! Venues whose book is a provider's. Each is listed among this server's own, and each booking that
//! is made at one has a copy here, which is written before the order is sent.

mod announcing;
mod directory;
mod errors;
mod holds;
mod offers;
mod operations;
mod orders;
mod relay;
mod searching;
mod settings;
mod sitting;
mod unconfirmed;
mod venue_file;

pub use directory::keep_directories;
pub use errors::{unconfirmed_order_error, unsupported};
pub use offers::offers_around;
pub use operations::{ListUnknownOrders, SettleOrder, Settled, UnknownOrders};
pub use relay::Relay;
pub use searching::{ProviderAnswer, ask_provider, refresh_remote_copy, silent_providers};
pub use settings::{
    OWN_PROVIDER, ProviderDeadline, configured_providers, provider_domains, provider_of,
};
pub use sitting::Wanted;
pub use unconfirmed::{check_no_unconfirmed_booking, look_up_due_orders, look_up_order};
