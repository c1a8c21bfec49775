//! The delivery log, and the local mailbox.

use maitre_engine::{DeliveryId, Instant, Line, OrBlank};
use maitre_integrations::Letter;
use maitre_runtime::{
    Access, Command, Cursor, Effect, Error, Fields, Limit, Listing, Operation, Paging, Query,
    Reader, Result, Spec, WriteContext,
};
use maitre_store::{
    Channel, Delivery, DeliveryFilter, DeliveryState, WebhookId,
    tables::{outbox, webhooks},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::webhooks::own_webhook;

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Delivery")]
pub struct DeliveryView {
    pub delivery_id: i64,
    pub channel: Channel,
    #[schemars(extend("x-untrusted" = true))]
    pub to: String,
    /// The event, or the kind of mail.
    pub kind: String,
    pub state: DeliveryState,
    pub attempts: i64,
    /// What the last attempt came to.
    pub result: Option<String>,
    pub created_at: Instant,
    /// When it is next tried, or else when it ended.
    pub due_at: Instant,
    /// These three are only on mail in the local mailbox.
    #[schemars(extend("x-untrusted" = true))]
    pub subject: Option<String>,
    #[schemars(extend("x-untrusted" = true))]
    pub text: Option<String>,
    #[schemars(extend("x-untrusted" = true))]
    pub calendar: Option<String>,
}

impl From<Delivery> for DeliveryView {
    fn from(d: Delivery) -> DeliveryView {
        let letter = serde_json::from_str::<Letter>(&d.payload)
            .ok()
            .filter(|_| d.state == DeliveryState::Kept);
        let (subject, text, calendar) =
            letter.map_or_else(Default::default, |l| (Some(l.subject), Some(l.text), l.calendar));
        let Delivery {
            id: delivery_id, channel, recipient: to, kind, state, attempts, result, ..
        } = d;
        let (created_at, due_at) = (Instant(d.created_at), Instant(d.due_at));
        DeliveryView {
            delivery_id,
            channel,
            to,
            kind,
            state,
            attempts,
            result,
            created_at,
            due_at,
            subject,
            text,
            calendar,
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct DeliveryList {
    pub deliveries: Listing<DeliveryView>,
    pub next_cursor: Option<String>,
}

fn list_deliveries(
    reader: &Reader,
    filter: DeliveryFilter,
    paging: Paging,
) -> Result<DeliveryList> {
    let filter = DeliveryFilter { before: paging.after()?, ..filter };
    let is_wide = filter.recipient.or(filter.webhook).is_none() && filter.state.is_some();
    let mut found = reader.scan(is_wide, |tx| outbox::list(tx, &filter, paging.wanted()))?;
    let next_cursor = paging.cut(&mut found, |delivery| delivery.id);
    Ok(DeliveryList {
        deliveries: paging.listing(found.into_iter().map(Into::into).collect())?,
        next_cursor,
    })
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListWebhookDeliveries {
    pub webhook_id: WebhookId,
    pub state: Option<DeliveryState>,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

impl Operation for ListWebhookDeliveries {
    const SPEC: Spec = Spec {
        name: "list_webhook_deliveries",
        description: "List a webhook's pending deliveries and those of the last week, newest first.",
        access: Access::Book,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"webhook_id": "wh_...", "state": "failed"}"#,
    };
    type Output = DeliveryList;
}

impl Query for ListWebhookDeliveries {
    fn run(&self, reader: &mut Reader) -> Result<DeliveryList> {
        reader.read(|tx| own_webhook(tx, reader.caller, &self.webhook_id))?;
        let filter = DeliveryFilter {
            webhook: Some(&self.webhook_id),
            state: self.state,
            ..Default::default()
        };
        list_deliveries(
            reader,
            filter,
            Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields },
        )
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReplayWebhookDelivery {
    pub webhook_id: WebhookId,
    pub delivery_id: DeliveryId,
}

impl Operation for ReplayWebhookDelivery {
    const SPEC: Spec = Spec {
        name: "replay_webhook_delivery",
        description: "Send an event again now, with the same body and webhook-id. Failures are \
                      retried for three days without this.",
        access: Access::Book,
        effect: Effect::Writes,
        errors: &[],
        example: r#"{"webhook_id": "wh_...", "delivery_id": 1}"#,
    };
    type Output = DeliveryView;
}

impl Command for ReplayWebhookDelivery {
    fn run(self, ctx: &mut WriteContext) -> Result<DeliveryView> {
        let webhook = own_webhook(ctx.tx, ctx.caller, &self.webhook_id)?;
        let filter = DeliveryFilter {
            webhook: Some(&webhook.id),
            among: Some(&[self.delivery_id.0]),
            ..Default::default()
        };
        let found =
            outbox::list(ctx.tx, &filter, 1)?.pop().ok_or_else(|| Error::not_found("delivery"))?;
        let delivery =
            Delivery { state: DeliveryState::Pending, attempts: 0, due_at: ctx.now, ..found };
        outbox::update(ctx.tx, &delivery)?;
        webhooks::set_active(ctx.tx, &webhook.id, true)?;
        ctx.audit.subject = Some(webhook.id.to_string());
        Ok(delivery.into())
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListMail {
    /// An email address or a phone number.
    #[serde(default)]
    pub to: OrBlank<Line<254>>,
    /// The local mailbox is what is kept.
    pub state: Option<DeliveryState>,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

impl Operation for ListMail {
    const SPEC: Spec = Spec {
        name: "list_mail",
        description: "List pending mail and texts and those of the last week, newest first. With no \
                      SMTP server set, it shows the mail itself, sign-in codes included.",
        access: Access::Admin,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"to": "ada@example.com"}"#,
    };
    type Output = DeliveryList;
}

impl Query for ListMail {
    fn run(&self, reader: &mut Reader) -> Result<DeliveryList> {
        let filter = DeliveryFilter {
            recipient: self.to.0.as_deref(),
            state: self.state,
            ..Default::default()
        };
        list_deliveries(
            reader,
            filter,
            Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields },
        )
    }
}
