//! Answers requests for the service page, and puts its parts together.

use askama::Template;
use axum::response::{IntoResponse, Response};
use maitre_engine::{Alert, Day, OrBlank, State};
use maitre_payments::CreatePaymentLink;
use maitre_runtime::{Error, Result};

use super::{
    actions::perform,
    day::{FULL_BAR, ServiceDay, View, read_service},
    floor::Floor,
    inbox::Inbox,
    panel::Panel,
    timeline::Timeline,
};
use crate::pages::{
    Form, Page,
    guest::pay::payment_path,
    host::{
        labels::DisplayName,
        party::Party,
        stand::{Stand, Tab, current_version},
    },
};

#[derive(Template)]
#[template(path = "host/service/page.html")]
struct ServicePage<'a> {
    day: &'a ServiceDay<'a>,
    /// The book's version. The page's script reloads the page's regions when it changes.
    version: String,
    panel: Option<Panel<'a>>,
    inbox: Inbox<'a>,
    /// The party that was just changed, for the notice that can undo the change.
    changed: Option<&'a Party<'a>>,
    form: &'a Form,
    query: &'a Form,
}

pub(in crate::pages::host) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, Some(Tab::Service)).await?;
    let view = View::from_query(&page.query);
    if page.is_post && page.form.get("do") == "open-payment" {
        let confirmation_number = page.form.field("confirmation_number")?;
        let link = CreatePaymentLink { confirmation_number, manage_token: OrBlank(None) };
        let payment = page.run(link).await;
        if let Some(payment) = page.noting(payment) {
            return page.go_to(&payment_path(&payment));
        }
    } else if page.is_post {
        let outcome = perform(page, &stand).await;
        if let Some(next) = page.noting(outcome) {
            let date = page.query.get("date").parse::<Day>().map(|day| format!("&date={day}"));
            let date = date.unwrap_or_default();
            return page.go_to(&format!("{}?view={view}{date}{next}", stand.home));
        }
    }
    page.form.explain_conflict(
        "Somebody else has just changed this booking, so your change was not made. \
         Check it, and try again.",
    );
    // The version is read first, so that a change made in between causes a reload.
    let version = current_version(page).await?;
    let service = read_service(page, &stand).await?;
    let day = ServiceDay::new(&stand, &service, view)?;
    let body = ServicePage {
        day: &day,
        version,
        panel: Panel::open(page, &day).await?,
        inbox: Inbox::new(&day)?,
        changed: day.party(page.query.get("done")),
        form: &page.form,
        query: &page.query,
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
