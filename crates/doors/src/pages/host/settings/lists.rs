//! The settings that are not in the venue file: staff, keys, webhooks and the audit log.

use std::collections::HashMap;

use askama::Template;
use maitre_engine::Instant;
use maitre_ops::{Error, Result};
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
    read_only: Option<bool>,
    revoked_at: Option<Instant>,
}

#[derive(Deserialize)]
struct Webhook {
    webhook_id: String,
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
    names: HashMap<String, String>,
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

    fn caller<'a>(&'a self, entry: &'a Entry) -> &'a str {
        self.names.get(&entry.caller).map_or(
            if entry.caller.starts_with("ip_") { "A guest" } else { &entry.caller },
            String::as_str,
        )
    }
}

async fn perform(page: &mut Page<'_>, stand: &Stand, section: &str) -> Result<Option<String>> {
    let form = page.form.clone();
    let within = json!({"venues": (form.get("scope") != "admin").then_some([stand.venue.rid])});
    let (action, params, secret) = match section {
        _ if form.has("id") => ("revoke_key", form.filled(json!({}), &["id"]), ""),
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
    for (list, action) in [("staff", "list_staff"), ("keys", "list_keys")] {
        if [list, "audit"].contains(&section) {
            holders.extend(page.list(action, json!({}), list).await?);
        }
    }
    match section {
        "webhooks" => webhooks = page.list("list_webhooks", json!({}), "webhooks").await?,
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
    let names = holders
        .iter()
        .filter_map(|holder| Some((holder.id.clone(), holder.name.clone()?)))
        .collect();
    holders.retain(|holder| {
        holder.revoked_at.is_none()
            && holder.venues.as_ref().is_none_or(|venues| venues.contains(&stand.venue.rid))
    });
    let form = if section == "audit" {
        page.query.clone()
    } else {
        page.form.clone().or("idempotency_key", crate::pages::idempotency_key())
    };
    let (url, is_owner) = (page.maitre().url(""), page.caller.is_admin());
    Lists { stand, section, form, url, is_owner, secret, holders, webhooks, log, names }
        .render()
        .map(Some)
        .map_err(Error::internal)
}
