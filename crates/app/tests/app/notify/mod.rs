//! Mail and webhooks.

mod chosen_alerts;
mod digest;
mod mail;
mod payment_mail;
mod turns;
mod undoing;
mod webhooks;
