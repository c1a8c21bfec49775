//! Telling people and programs what happened. Each event is put in the outbox in its own
//! transaction, and workers send it afterwards.

mod mail;
mod outbox;
mod webhooks;

pub use mail::{
    follow_with_mail,
    notice::{Notice, NoticeKind},
    undelivered::UndeliveredView,
};
pub use outbox::{
    log::{DeliveryList, DeliveryView, ListMail, ListWebhookDeliveries, ReplayWebhookDelivery},
    worker::{CHANNELS, deliver_due, deliver_due_by, keep_delivering},
};
pub use webhooks::{
    CreateWebhook, DeleteWebhook, ListWebhooks, WebhookList, WebhookView,
    events::{EventType, follow_with_webhooks},
};
