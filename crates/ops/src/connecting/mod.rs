//! How a diner lets an agent act for them: a sign-in page, reached by polling or through OAuth.

mod clients;
mod oauth;
mod sign_in;
mod staff;
mod staff_links;

pub use clients::Registration;
pub use oauth::{Authorization, Grant, SCOPES};
pub use sign_in::{ConnectedAgent, SignInAct, SignInPage};

/// A secret's prefix says what it is for, and is part of what is hashed.
pub(crate) const ACCESS_PREFIX: &str = "md_";
pub use oauth::HOST_SCOPES;
pub use staff::{Invitee, SESSION_LIFE};
