//! The settings that are not in the venue file: staff, keys, webhooks and the audit log.

use std::collections::HashMap;

use askama::Template;
use maitre_engine::Instant;
use maitre_runtime::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::pages::{
    Form, Page,
    form::{as_typed, choices},
    host::Stand,
};

/// A key, or a member of staff.
#[derive(Deserialize)]
struct Holder {
    id: String,
    name: Option<String>,
    scope: String,
    venues: Option<Vec<i64>>,
    email: Option<String>,
    has_joined: Option<bool>,
    #[serde(default)]
    inviter_has_left: bool,
    read_only: Option<bool>,
    revoked_at: Option<Instant>,
    #[serde(default)]
    ended_by_upgrade: bool,
    /// The ids of a person's keys and webhooks.
    #[serde(default)]
    made: Vec<String>,
    #[serde(default)]
    held_by: Vec<Maker>,
}

#[derive(Deserialize)]
struct Maker {
    id: String,
    name: Option<String>,
    has_left: bool,
}

#[derive(Deserialize)]
struct Webhook {
    webhook_id: String,
    rid: Option<i64>,
    url: String,
    active: bool,
}

#[derive(Deserialize)]
struct Entry {
    at: Instant,
    caller: String,
    door: String,
    operation: String,
    subject: Option<String>,
    outcome: String,
}

#[derive(Default, Deserialize)]
struct Log {
    entries: Vec<Entry>,
    names: HashMap<String, String>,
    next_cursor: Option<String>,
}

#[derive(Template)]
#[template(path = "host/lists.html")]
struct Lists<'a> {
    stand: &'a Stand,
    section: &'a str,
    form: Form,
    url: String,
    is_owner: bool,
    /// A link, a key or a signing secret. It is shown once.
    secret: Option<String>,
    holders: Vec<Holder>,
    webhooks: Vec<Webhook>,
    log: Log,
}

impl Lists<'_> {
    fn scopes(&self) -> Vec<(String, String)> {
        let roles = [
            ("host", "Host: works the book"),
            ("manager", "Manager: also changes settings"),
            ("admin", "Owner: everything, at every restaurant"),
        ];
        let keys =
            [("book", "Book: its own bookings"), ("host", "Host: the whole book and its guests")];
        choices(if self.section == "staff" {
            &roles[..2 + usize::from(self.is_owner)]
        } else {
            &keys
        })
    }

    /// The name of a caller or a subject in the audit log.
    fn name<'a>(&'a self, id: &'a str) -> &'a str {
        let otherwise = if id.starts_with("ip_") { "A guest" } else { id };
        self.log.names.get(id).map_or(otherwise, String::as_str)
    }

    /// What would end with a person or a key, as in "2 keys and 1 webhook". Empty for nothing.
    fn made_by(&self, holder: &Holder) -> String {
        let is_held = |key: &&Holder| {
            key.revoked_at.is_none() && key.held_by.iter().any(|maker| maker.id == holder.id)
        };
        let webhooks = holder.made.iter().filter(|id| id.starts_with("wh_")).count();
        let keys = holder.made.len() - webhooks + self.holders.iter().filter(is_held).count();
        let counts = [(keys, "key"), (webhooks, "webhook")].into_iter().filter(|(n, _)| *n > 0);
        let words = counts.map(|(n, what)| format!("{n} {what}{}", if n == 1 { "" } else { "s" }));
        words.collect::<Vec<_>>().join(" and ")
    }
}

async fn perform(page: &mut Page<'_>, stand: &Stand, section: &str) -> Result<Option<String>> {
    let form = page.form.clone();
    let is_everywhere = form.get("scope") == "admin" || form.has("everywhere");
    let within = if is_everywhere { json!({}) } else { json!({"venues": [stand.venue.rid]}) };
    let (action, params, secret) = match section {
        "staff" if form.has("id") && form.has("scope") => {
            ("change_staff_role", form.filled(within, &["id", "scope", "take_over"]), "link")
        }
        _ if form.has("id") => {
            let from = if section == "staff" { within } else { json!({}) };
            ("revoke_key", form.filled(from, &["id", "take_over"]), "")
        }
        _ if form.has("webhook_id") => {
            ("delete_webhook", form.filled(json!({}), &["webhook_id"]), "")
        }
        "staff" => ("invite_staff", form.filled(within, &["email", "scope"]), "link"),
        "keys" => ("create_key", form.filled(within, &["name", "scope", "read_only"]), "key"),
        _ => ("create_webhook", form.filled(json!({"venue": stand.venue.rid}), &["url"]), "secret"),
    };
    let params = form.filled(params, &["idempotency_key"]);
    Ok(page.call::<Value>(action, params).await?.get(secret).map(as_typed))
}

/// None after a change that has nothing to show.
pub(super) async fn answer(
    page: &mut Page<'_>,
    stand: &Stand,
    section: &str,
) -> Result<Option<String>> {
    let mut secret = None;
    if page.is_post {
        let outcome = perform(page, stand, section).await;
        match page.noting(outcome) {
            Some(None) => return Ok(None),
            Some(shown) => (secret, page.form) = (shown, Form::default()),
            None => {}
        }
    }
    let (mut holders, mut webhooks, mut log) = (Vec::<Holder>::new(), Vec::new(), Log::default());
    match section {
        "staff" | "keys" => {
            holders = page.list(&format!("list_{section}"), json!({}), section).await?;
        }
        "webhooks" => {
            webhooks = page.list("list_webhooks", json!({}), "webhooks").await?;
            webhooks.retain(|hook: &Webhook| hook.rid.is_none_or(|rid| rid == stand.venue.rid));
        }
        "audit" => {
            log = page
                .call(
                    "list_audit",
                    page.query.filled(
                        json!({"venue": stand.venue.rid, "only_writes": !page.query.has("reads")}),
                        &["cursor", "subject"],
                    ),
                )
                .await?
        }
        _ => {}
    }
    holders.retain(|holder| {
        (holder.revoked_at.is_none() || holder.ended_by_upgrade)
            && holder.venues.as_ref().is_none_or(|venues| venues.contains(&stand.venue.rid))
    });
    let form = if section == "audit" {
        page.query.clone()
    } else {
        page.form.clone().or("idempotency_key", crate::pages::idempotency_key())
    };
    let (url, is_owner) = (page.maitre().url(""), page.caller.is_admin());
    Lists { stand, section, form, url, is_owner, secret, holders, webhooks, log }
        .render()
        .map(Some)
        .map_err(Error::internal)
}
