//! The page that the mail about a request, the waitlist or a booking to confirm links to.

use askama::Template;
use axum::response::Response;
use maitre_booking::{EnquiryView, VenueView};
use maitre_engine::{EnquiryKind, EnquiryState, OrBlank};
use maitre_reservations::{AcceptOffer, ConfirmEnquiry, GetEnquiry, GetVenue, LeaveWaitlist};
use maitre_runtime::{Result, Secret, VenueRef};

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

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let enquiry_id = page.route.field("enquiry_id")?;
    let token: OrBlank<Secret> = page.route.or_default("manage_token")?;
    let manage_token = token.clone();
    page.form.problem = match page.form.get("action") {
        "accept" => page.run_once(AcceptOffer { enquiry_id, manage_token }).await.err(),
        "confirm" => page.run_once(ConfirmEnquiry { enquiry_id, manage_token }).await.err(),
        "leave" => page.run_once(LeaveWaitlist { enquiry_id, manage_token }).await.err(),
        _ => None,
    };
    if let Some(payment) = go_to_payment(page) {
        return Ok(payment);
    }
    let enquiry = page.run(GetEnquiry { enquiry_id, manage_token: token }).await?;
    if let Some(number) = enquiry.confirmation_number {
        return page.go_to(&format!("manage/{number}/{}", page.route.get("manage_token")));
    }
    let date_time = (enquiry.state == EnquiryState::Unconfirmed).then(|| enquiry.date_time.into());
    let venue = page.run(GetVenue { venue: VenueRef::Rid(enquiry.rid), date_time }).await?;
    let can_write = enquiry.contact.email.is_some() || page.maitre().abilities.sends_texts;
    page.show("Your table", EnquiryPage { enquiry, venue, form: page.form.clone(), can_write })
}
