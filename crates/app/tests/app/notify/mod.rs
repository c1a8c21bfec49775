//! Mail and webhooks.

mod mail;
mod payment_mail;
mod turns;
mod webhooks;
