//! A key's webhooks.

pub(crate) mod events;

use base64::{Engine, prelude::BASE64_STANDARD};
use maitre_engine::{Instant, Line, List, Rid};
use maitre_integrations::Integrations;
use maitre_runtime::{
    Access, Caller, Code, Command, Effect, Error, Operation, Query, Reader, Result, Spec, VenueRef,
    WriteContext, limits::WEBHOOKS_FOR_A_KEY, random_id,
};
use maitre_store::{Scope, Tx, Webhook, WebhookId, tables::webhooks};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::webhooks::events::EventType;

/// Begins every webhook's id.
pub const WEBHOOK_PREFIX: &str = "wh_";

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Webhook")]
pub struct WebhookView {
    pub webhook_id: WebhookId,
    pub url: String,
    /// Null for every venue that its maker covered when it was made.
    pub rid: Option<Rid>,
    /// Empty for all.
    pub events: Vec<String>,
    /// False once the receiver has answered 410. A replay makes it true again. One that the upgrade
    /// from 0.1.0 stopped must be made anew.
    pub active: bool,
    pub created_at: Instant,
    /// For checking signatures. Given once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
}

impl From<Webhook> for WebhookView {
    fn from(Webhook { id, rid, url, events, active, created_at, .. }: Webhook) -> WebhookView {
        WebhookView {
            webhook_id: id,
            url,
            rid,
            events,
            active,
            created_at: Instant(created_at),
            secret: None,
        }
    }
}

/// The caller's webhooks. A staff session sees only those whose venues it hosts.
fn own_webhooks(tx: &mut Tx, caller: &Caller) -> Result<Vec<Webhook>> {
    let mut webhooks = webhooks::of_key(tx, caller.id())?;
    webhooks.retain(|webhook| {
        !caller.is_staff() || caller.has_all(Scope::Host, webhook.venues.as_deref())
    });
    Ok(webhooks)
}

pub(crate) fn own_webhook(tx: &mut Tx, caller: &Caller, id: &WebhookId) -> Result<Webhook> {
    let found = own_webhooks(tx, caller)?.into_iter().find(|webhook| webhook.id == *id);
    found.ok_or_else(|| Error::not_found("webhook"))
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateWebhook {
    /// A public https address.
    pub url: Line<2000>,
    /// By default, every venue that the key covers.
    #[schemars(extend("x-refuses-blank" = true))]
    pub venue: Option<VenueRef>,
    /// By default, all.
    #[serde(default)]
    #[schemars(extend("x-refuses-blank" = true))]
    pub events: List<EventType, 20>,
}

impl Operation for CreateWebhook {
    const SPEC: Spec = Spec {
        name: "create_webhook",
        description: "Have changes to what this key can see posted to a URL, signed by Standard \
                      Webhooks. Use it in place of polling.",
        access: Access::Book,
        effect: Effect::Writes,
        errors: &[],
        example: r#"{"url": "https://example.com/hook", "events": ["reservation.created"]}"#,
    };
    type Output = WebhookView;
}

impl Command for CreateWebhook {
    fn run(self, ctx: &mut WriteContext) -> Result<WebhookView> {
        let guard = ctx
            .core
            .feature::<Integrations>()
            .map(|integrations| integrations.web.guard.clone())
            .unwrap_or_default();
        let url = url::Url::parse(&self.url).map_err(|_| Error::invalid("url", "must be a URL"))?;
        guard.check(&url).map_err(|problem| Error::invalid("url", problem))?;
        if own_webhooks(ctx.tx, ctx.caller)?.len() >= WEBHOOKS_FOR_A_KEY {
            let message = format!("A key may have {WEBHOOKS_FOR_A_KEY} webhooks.");
            return Err(Error::new(Code::Forbidden, message).hint("Delete one first."));
        }
        let mut signing_key = vec![0; 32];
        ctx.core.entropy.fill(&mut signing_key);
        let secret = Some(format!("whsec_{}", BASE64_STANDARD.encode(&signing_key)));
        let rid = self
            .venue
            .map(|venue| ctx.lock_named_venue(&venue))
            .transpose()?
            .map(|venue| venue.rid);
        let webhook = Webhook {
            id: WebhookId::stored(random_id::<16>(WEBHOOK_PREFIX, &*ctx.core.entropy)),
            key_id: ctx.caller.id().clone(),
            rid,
            venues: rid.map(|rid| vec![rid]).or_else(|| ctx.caller.venues().map(Vec::from)),
            url: url.into(),
            events: self.events.iter().map(|event| event.name()).collect(),
            signing_key,
            active: true,
            created_at: ctx.now,
        };
        webhooks::insert(ctx.tx, &webhook)?;
        ctx.audit_at(webhook.venues.as_deref());
        ctx.audit.subject = Some(webhook.id.to_string());
        Ok(WebhookView { secret, ..webhook.into() })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListWebhooks {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct WebhookList {
    pub webhooks: Vec<WebhookView>,
}

impl Operation for ListWebhooks {
    const SPEC: Spec = Spec {
        name: "list_webhooks",
        description: "List this key's webhooks. It cannot show their secrets.",
        access: Access::Book,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = WebhookList;
}

impl Query for ListWebhooks {
    fn run(&self, reader: &mut Reader) -> Result<WebhookList> {
        let webhooks = reader.read(|tx| own_webhooks(tx, reader.caller))?;
        Ok(WebhookList { webhooks: webhooks.into_iter().map(Into::into).collect() })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeleteWebhook {
    pub webhook_id: WebhookId,
}

impl Operation for DeleteWebhook {
    const SPEC: Spec = Spec {
        name: "delete_webhook",
        description: "End a webhook. What has not been delivered yet never will be.",
        access: Access::Book,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"webhook_id": "wh_..."}"#,
    };
    type Output = WebhookView;
}

impl Command for DeleteWebhook {
    fn run(self, ctx: &mut WriteContext) -> Result<WebhookView> {
        let webhook = own_webhook(ctx.tx, ctx.caller, &self.webhook_id)?;
        webhooks::delete(ctx.tx, &webhook)?;
        ctx.audit_at(webhook.venues.as_deref());
        ctx.audit.subject = Some(webhook.id.to_string());
        Ok(Webhook { active: false, ..webhook }.into())
    }
}
