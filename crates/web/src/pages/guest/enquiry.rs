//! The page that the mail about a request, the waitlist or a booking to confirm links to.

use askama::Template;
use axum::response::Response;
use maitre_booking::{EnquiryView, OfferView, can_write_to, warnings_for};
use maitre_engine::{EnquiryKind, EnquiryState, Venue, minute_of};
use maitre_reservations::{AcceptOffer, ConfirmEnquiry, GetEnquiry, LeaveWaitlist};
use maitre_runtime::{Error, Result};
use maitre_text::Locale;

use super::{
    pay::payment_path,
    visit::{Visit, with_key_of_action, with_new_key},
};
use crate::pages::{Form, Page};

#[derive(Template)]
#[template(path = "guest/enquiry.html")]
struct EnquiryPage<'a> {
    t: Locale,
    visit: &'a Visit,
    enquiry: EnquiryView,
    venue: &'a Venue,
    warnings: Vec<String>,
    form: Form,
    can_write: bool,
    books_itself: bool,
}

impl EnquiryPage<'_> {
    fn deadline(&self, offer: &OfferView) -> String {
        self.t.date_time(&self.venue.zone().local(minute_of(offer.expires_at.0)))
    }

    fn terms(&self) -> Vec<String> {
        let usual = || self.venue.terms_in(self.enquiry.area.as_ref(), self.enquiry.date_time);
        let terms = self.enquiry.offer.as_ref().map_or_else(usual, |offer| offer.terms);
        self.t.terms(&terms, self.enquiry.party_size)
    }

    fn link_to_times(&self) -> String {
        let (party, day) = (
            self.enquiry.party_size.to_string(),
            self.venue.service_day(self.enquiry.date_time).to_string(),
        );
        self.visit.link_with(
            format_args!("r/{}", self.venue.file.key),
            [("party_size", &*party), ("date", &day)],
        )
    }
}

/// The key of a sentence on how an enquiry stands.
pub(super) fn state_key(enquiry: &EnquiryView) -> &'static str {
    match (enquiry.state, enquiry.kind) {
        (EnquiryState::Waiting, EnquiryKind::Request) => "enquiry-requested",
        (EnquiryState::Waiting | EnquiryState::Offered, _) => "enquiry-waiting",
        (EnquiryState::Unconfirmed, _) => "enquiry-unconfirmed",
        (EnquiryState::Declined, _) => "enquiry-declined",
        (EnquiryState::Withdrawn, EnquiryKind::Booking) => "enquiry-replaced",
        (EnquiryState::Withdrawn, _) => "enquiry-withdrawn",
        _ => "enquiry-expired",
    }
}

/// The enquiry that the page's address names.
pub(super) fn linked(page: &Page) -> Result<GetEnquiry> {
    let link = page.route.field("enquiry_id").ok().zip(page.route.or_default("manage_token").ok());
    let (enquiry_id, manage_token) = link.ok_or_else(|| Error::not_found("enquiry"))?;
    Ok(GetEnquiry { enquiry_id, manage_token })
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let GetEnquiry { enquiry_id, manage_token } = linked(page)?;
    page.form = with_key_of_action(&page.form);
    page.form.problem = match page.form.get("action") {
        "accept" => page.run_once(AcceptOffer { enquiry_id, manage_token }).await.err(),
        "confirm" => page.run_once(ConfirmEnquiry { enquiry_id, manage_token }).await.err(),
        "leave" => page.run_once(LeaveWaitlist { enquiry_id, manage_token }).await.err(),
        _ => None,
    };
    let enquiry = page.run(linked(page)?).await?;
    let (venue, maitre) = (page.venue(enquiry.rid).await?, page.maitre());
    let visit = Visit::new(page, Some(venue.clone()), enquiry.extras.language);
    if let Some(payment) = page.form.problem.as_ref().and_then(|it| it.details.payment.as_ref()) {
        return page.go_to(&visit.link(payment_path(payment)));
    } else if let Some(number) = enquiry.confirmation_number {
        return page.go_to(
            &visit.link(format_args!("manage/{number}/{}", page.route.get("manage_token"))),
        );
    } else if page.is_post && page.form.problem.is_none() {
        return page.go_to(&visit.link(page.path()));
    }
    let mut warnings = warnings_for(visit.t, &maitre, &venue, &enquiry.contact, &enquiry.extras);
    warnings.retain(|_| enquiry.state.is_pending());
    let needs_card =
        venue.quote(enquiry.date_time, enquiry.party_size, &enquiry.extras.upgrades).is_some();
    let body = EnquiryPage {
        t: visit.t,
        visit: &visit,
        venue: &venue,
        warnings,
        form: with_new_key(&page.form),
        can_write: can_write_to(&maitre, &enquiry.contact),
        books_itself: enquiry.auto_accept && !needs_card,
        enquiry,
    };
    visit.show(page, visit.t.say("details-title").with("restaurant", &venue.file.name), body)
}
