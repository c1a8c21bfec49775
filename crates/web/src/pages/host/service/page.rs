//! Answers requests for the service page, and puts its parts together.
//!
//! A form is answered with the page itself, since only that answer has the act's undo. Sending a form
//! twice does no harm: each has a revision or an idempotency key, or ends something that ends once.

use askama::Template;
use axum::response::{IntoResponse, Response};
use maitre_engine::{Alert, OrBlank, State};
use maitre_payments::CreatePaymentLink;
use maitre_runtime::{Error, Result};

use super::{
    actions::{Done, perform},
    address::{Address, View},
    day::{FULL_BAR, ServiceDay, covers, read_service},
    find::Found,
    floor::Floor,
    inbox::Inbox,
    month::Month,
    panel::Panel,
    refusals::{explain_refusal, offers_override},
    timeline::Timeline,
};
use crate::pages::{
    Form, Page,
    guest::pay::payment_path,
    host::stand::{Stand, Tab, current_version},
    idempotency_key,
};

#[derive(Template)]
#[template(path = "host/service/page.html")]
struct ServicePage<'a> {
    day: &'a ServiceDay<'a>,
    /// The book's version. The page's script reloads the page's regions when it changes.
    version: String,
    found: Option<Found<'a>>,
    month: Option<Month<'a>>,
    panel: Option<Panel<'a>>,
    inbox: Inbox<'a>,
    done: Option<Done>,
    /// A form from outside the panel, if it was refused.
    refused: Option<Form>,
}

pub(in crate::pages::host) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, Some(Tab::Service)).await?;
    let (mut here, mut done) = (Address::read(&page.query, &stand)?, None);
    if page.form.get("do") == "open-payment" {
        let confirmation_number = page.form.field("confirmation_number")?;
        let payment =
            page.run(CreatePaymentLink { confirmation_number, manage_token: OrBlank(None) }).await;
        if let Some(payment) = page.noting(payment) {
            return page.go_to(&payment_path(&payment));
        }
    } else if page.is_post {
        let outcome = perform(page, &stand).await;
        done = page.noting(outcome);
    }
    if let Some(done) = &done {
        here = done.next.address(&here, page.form.has("in_panel") && !page.form.has("keeps_panel"));
    } else if page.form.get("do") == "accept" {
        // The panel has what it takes to try again: tables, an area and an override.
        here = here.with_panel("enquiry", page.form.get("enquiry_id"));
        page.form = page.form.clone().with("in_panel", true);
    }
    // The version is read first, so that a change made in between causes a reload.
    let version = current_version(page).await?;
    let service = read_service(page, &stand, &here).await?;
    let day = ServiceDay::new(&stand, &service, here)?;
    explain_refusal(page, &day).await?;
    done.iter_mut().for_each(|done| done.name_those_kept_waiting(&day));
    let refused = Some(page.form.clone()).filter(|form| form.problem.is_some());
    let mut blank = Form::default();
    blank.locale = stand.locale;
    let panel = Panel::open(
        page,
        &day,
        refused.clone().filter(|form| form.has("in_panel")).unwrap_or(blank),
    )
    .await?;
    let body = ServicePage {
        day: &day,
        version,
        found: Found::search(page, &day).await?,
        month: Month::read(page, &day).await?,
        refused: refused.filter(|form| !form.has("in_panel") || panel.is_none()),
        panel,
        inbox: Inbox::new(&day, page.maitre().abilities.sends_texts)?,
        done,
    };
    stand.show(page, &stand.locale.long_date(&service.date), body)
}

/// The book's version alone, which an open service page polls.
pub(in crate::pages::host) async fn version(page: &mut Page<'_>) -> Result<Response> {
    if !page.caller.is_staff() {
        return Err(Error::key_needed());
    }
    current_version(page).await.map(IntoResponse::into_response)
}
