//! What every interface shares: connections, the server's state, and a request with its response.

mod address;
mod body;
mod calls;
mod download;
pub(crate) mod envelope;
mod exchange;
mod fields;
mod listen;
pub mod respond;
mod state;
mod values;
pub(crate) mod x402;

pub(crate) use address::{FORWARDED_FOR, is_trusted, peer_address};
pub(crate) use download::download;
pub(crate) use exchange::{Exchange, USUAL_FIELDS};
pub(crate) use fields::{Field, Fields, given_time};
pub use listen::{HangUp, accept};
pub use state::{Document, Site};
pub(crate) use state::{ServerState, Shared};
pub use values::check_json_values;
