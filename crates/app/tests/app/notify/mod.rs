//! Mail and webhooks.

mod mail;
mod payment_mail;
mod webhooks;
