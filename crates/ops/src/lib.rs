//! Maitre's operations. Each is declared once, and every door reaches it through [`Maitre::call`],
//! which decides who may, does it once, and records it.

mod caller;
mod catalogue;
mod concierge;
mod connecting;
mod error;
mod notices;
mod operations;
mod outside;
mod runtime;
mod secret;
mod views;

pub use caller::{Caller, Door};
pub use catalogue::{Access, Action, Effect, Params, Spec, action, actions};
pub use concierge::{Answer, Order, OwnBook, Provider, Receipt, Unanswered};
pub use connecting::{
    Authorization, ConnectedAgent, Grant, Registration, SCOPES, SignInAct, SignInPage,
};
pub use error::{Code, Error, Result};
pub use outside::{Clock, Entropy, SetClock, SystemClock, SystemEntropy};
pub use runtime::{Admission, Call, Maitre, Quota, Reply, Settings, Token, Visit};
