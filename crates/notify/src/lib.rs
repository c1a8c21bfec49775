//! Telling people and programs what happened. The mail, texts and webhooks for an event are put in
//! the outbox in the event's transaction, and workers send them afterwards.

mod mail;
mod outbox;
mod webhooks;

pub use mail::{
    alert_choices::{AlertAddress, choose_alerts},
    digest::queue_due_digests,
    follow_with_mail,
    notice::{Notice, NoticeKind},
    undelivered::UndeliveredView,
};
pub use outbox::{
    log::{DeliveryList, DeliveryView, ListMail, ListWebhookDeliveries, ReplayWebhookDelivery},
    text_replies::{TEXT_REPLIES_PATH, take_text_reply},
    worker::{CHANNELS, deliver_due, deliver_due_by, keep_delivering},
};
pub use webhooks::{
    CreateWebhook, DeleteWebhook, ListWebhooks, WEBHOOK_PREFIX, WebhookList, WebhookView,
    events::{EventType, follow_with_webhooks},
};
