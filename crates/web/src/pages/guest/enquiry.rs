//! The page that the mail about a request or the waitlist links to.

use askama::Template;
use axum::response::Response;
use maitre_booking::{EnquiryView, VenueView};
use maitre_engine::{EnquiryKind, EnquiryState};
use maitre_reservations::{AcceptOffer, GetEnquiry, GetVenue, LeaveWaitlist, OnEnquiry};
use maitre_runtime::{Result, VenueRef};

use super::pay::go_to_payment;
use crate::pages::{Form, Page};

#[derive(Template)]
#[template(path = "guest/enquiry.html")]
struct EnquiryPage {
    enquiry: EnquiryView,
    venue: VenueView,
    form: Form,
    can_write: bool,
}

/// The input of an operation on the enquiry that the page's address names.
fn linked<const WHICH: u8>(page: &Page) -> Result<OnEnquiry<WHICH>> {
    Ok(OnEnquiry {
        enquiry_id: page.route.field("enquiry_id")?,
        manage_token: page.route.or_default("manage_token")?,
    })
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    page.form.problem = match page.form.get("action") {
        "accept" => page.run_once::<AcceptOffer, _>(linked(page)?).await.err(),
        "leave" => page.run_once::<LeaveWaitlist, _>(linked(page)?).await.err(),
        _ => None,
    };
    if let Some(payment) = go_to_payment(page) {
        return Ok(payment);
    }
    let enquiry = page.run::<GetEnquiry, _>(linked(page)?).await?;
    if let Some(number) = enquiry.confirmation_number {
        return page.go_to(&format!("manage/{number}/{}", page.route.get("manage_token")));
    }
    let venue = page.run(GetVenue { venue: VenueRef::Rid(enquiry.rid), date_time: None }).await?;
    let can_write = enquiry.contact.email.is_some() || page.maitre().abilities.sends_texts;
    page.show("Your table", EnquiryPage { enquiry, venue, form: page.form.clone(), can_write })
}
