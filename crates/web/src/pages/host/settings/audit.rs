//! The venue's audit log.

use askama::Template;
use axum::response::Response;
use maitre_app::{AuditList, ListAudit};
use maitre_engine::Flag;
use maitre_runtime::{ANONYMOUS_PREFIX, Fields, Result};

use super::frame::Frame;
use crate::pages::{Form, Page, host::stand::Stand};

#[derive(Template)]
#[template(path = "host/settings/audit.html")]
struct AuditLog<'a> {
    stand: &'a Stand,
    form: &'a Form,
    log: AuditList,
}

impl AuditLog<'_> {
    /// The name of an entry's caller or subject.
    fn name(&self, id: &str) -> String {
        match self.log.names.get(id) {
            Some(name) => name.clone(),
            None if id.starts_with(ANONYMOUS_PREFIX) => self.stand.say("settings-a-guest").into(),
            None => id.into(),
        }
    }
}

pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    let list = ListAudit {
        venue: Some(frame.stand.venue_ref()),
        only_writes: Flag(!page.query.has("reads")),
        cursor: page.query.or_default("cursor")?,
        subject: page.query.or_default("subject")?,
        limit: None,
        fields: Fields::default(),
    };
    let log = page.run(list).await?;
    frame.show(page, AuditLog { stand: &frame.stand, form: &page.query, log })
}
