//! The guests who have agreed to the venue's news.

use askama::Template;
use axum::response::Response;
use maitre_booking::{ListMarketingConsents, MarketingConsents};
use maitre_runtime::Result;

use super::frame::Frame;
use crate::pages::{Page, host::stand::Stand};

#[derive(Template)]
#[template(path = "host/settings/mailing_list.html")]
struct MailingList<'a> {
    stand: &'a Stand,
    path: String,
    list: MarketingConsents,
}

pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    let (stand, cursor) = (&frame.stand, page.query.or_default("cursor")?);
    let list =
        page.run(ListMarketingConsents { venue: stand.venue_ref(), limit: None, cursor }).await?;
    frame.show(page, MailingList { stand, path: page.path(), list })
}
