//! What `maitre doctor` says, for an owner.

use askama::Template;
use axum::response::Response;
use maitre_app::try_database;
use maitre_integrations::Integrations;
use maitre_runtime::{Code, Error, Result};

use super::frame::Frame;
use crate::{
    doctor::{Finding, Verdict, diagnose},
    pages::{Page, host::stand::Stand},
};

#[derive(Template)]
#[template(path = "host/settings/server_checks.html")]
struct ServerChecks<'a> {
    stand: &'a Stand,
    findings: Vec<Finding>,
}

/// The checks call outside services, so they run only when the button is pressed.
pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    if !frame.stand.is_owner {
        return Err(Error::new(Code::Forbidden, "Only an owner can check the server."));
    }
    let (maitre, none, mut findings) = (page.maitre(), Integrations::default(), Vec::new());
    if page.is_post {
        let (integrations, url) =
            (maitre.feature().unwrap_or(&none), &page.exchange.server.public_url);
        findings = diagnose(try_database(&maitre).await, integrations, url).await;
    }
    frame.show(page, ServerChecks { stand: &frame.stand, findings })
}
