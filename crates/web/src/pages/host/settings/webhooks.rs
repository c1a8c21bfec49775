//! The manager's own webhooks for this venue.

use askama::Template;
use axum::response::Response;
use maitre_engine::List;
use maitre_notify::{CreateWebhook, DeleteWebhook, ListWebhooks, WebhookView};
use maitre_runtime::Result;

use super::frame::{Frame, adding_form, reload_as_saved};
use crate::pages::{Form, Page, host::stand::Stand};

#[derive(Template)]
#[template(path = "host/settings/webhooks.html")]
struct WebhooksSection<'a> {
    stand: &'a Stand,
    form: Form,
    /// The signing secret of the webhook that was just added.
    secret: Option<String>,
    webhooks: Vec<WebhookView>,
}

pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    let (stand, mut secret) = (&frame.stand, None);
    if page.is_post {
        let outcome = perform(page, stand).await;
        match page.noting(outcome) {
            Some(None) => return reload_as_saved(page),
            outcome => secret = outcome.flatten(),
        }
    }
    let mut webhooks = page.run(ListWebhooks {}).await?.webhooks;
    webhooks.retain(|webhook| webhook.rid.is_none_or(|rid| rid == stand.venue.rid));
    frame.show(page, WebhooksSection { stand, form: adding_form(page), secret, webhooks })
}

/// Gives the signing secret, if a webhook was added.
async fn perform(page: &mut Page<'_>, stand: &Stand) -> Result<Option<String>> {
    if let Some(webhook_id) = page.form.optional("webhook_id")? {
        return page.run(DeleteWebhook { webhook_id }).await.map(|_| None);
    }
    let (url, venue) = (page.form.field("url")?, Some(stand.venue_ref()));
    Ok(page.run_once(CreateWebhook { url, venue, events: List::default() }).await?.secret)
}
