//! The pages that follow a party's details. They say how things stand now, and have no forms, so
//! they are safe in a frame in the restaurant's own site.

use askama::Template;
use axum::response::Response;
use maitre_booking::warnings_for;
use maitre_engine::{Area, ConfirmationNumber, LocalTime, PartySize, Venue};
use maitre_reservations::{GetEnquiry, GetReservation};
use maitre_runtime::{Result, limits::CONFIRMATION_LIFE};
use maitre_text::Locale;

use super::{about, enquiry, manage, times::open_venue, visit::Visit};
use crate::pages::{Exposure, Page, exposed};

#[derive(Template)]
#[template(path = "guest/done.html")]
struct Done<'a> {
    t: Locale,
    venue: &'a Venue,
    /// The key of the heading.
    heading: &'static str,
    /// It has not been cancelled, declined or withdrawn since.
    stands: bool,
    at: LocalTime,
    party: PartySize,
    area: Option<Area>,
    number: Option<ConfirmationNumber>,
    /// The page at which to manage it, from the `<base>`.
    path: String,
    warnings: Vec<String>,
    can_write: bool,
}

#[derive(Template)]
#[template(path = "guest/unconfirmed.html")]
struct Unconfirmed {
    t: Locale,
    text: String,
}

pub(super) async fn booking(page: &mut Page<'_>) -> Result<Response> {
    let link = manage::linked(page)?;
    show_booking(page, link).await
}

async fn show_booking(page: &mut Page<'_>, link: GetReservation) -> Result<Response> {
    let booking = page.run(link).await?;
    let venue = page.venue(booking.rid).await?;
    let visit = Visit::new(page, Some(venue.clone()), booking.extras.language);
    let stands =
        booking.is_expected() && booking.cancellable && booking.requested_payment.is_none();
    let done = Done {
        t: visit.t,
        venue: &venue,
        heading: if stands { "done-booked" } else { manage::state_key(&booking) },
        stands,
        at: booking.date_time,
        party: booking.party_size,
        number: Some(booking.confirmation_number),
        path: format!("manage/{}/{}", booking.confirmation_number, page.route.get("manage_token")),
        warnings: booking.warnings_in(visit.t, &page.maitre(), &venue),
        area: booking.area,
        can_write: true,
    };
    exposed(Exposure::Framed, visit.show(page, &venue.file.name, done))
}

pub(super) async fn enquiry(page: &mut Page<'_>) -> Result<Response> {
    let GetEnquiry { enquiry_id, manage_token } = enquiry::linked(page)?;
    let enquiry = page.run(GetEnquiry { enquiry_id, manage_token: manage_token.clone() }).await?;
    if let Some(confirmation_number) = enquiry.confirmation_number {
        return show_booking(page, GetReservation { confirmation_number, manage_token }).await;
    }
    let (venue, maitre) = (page.venue(enquiry.rid).await?, page.maitre());
    let visit = Visit::new(page, Some(venue.clone()), enquiry.extras.language);
    let done = Done {
        t: visit.t,
        venue: &venue,
        heading: match enquiry::state_key(&enquiry) {
            "enquiry-requested" => "done-requested",
            "enquiry-waiting" => "done-waiting",
            ended => ended,
        },
        stands: enquiry.state.is_pending(),
        at: enquiry.date_time,
        party: enquiry.party_size,
        number: None,
        path: format!("enquiry/{enquiry_id}/{}", page.route.get("manage_token")),
        warnings: warnings_for(visit.t, &maitre, &venue, &enquiry.contact, &enquiry.extras),
        can_write: maitre_booking::can_write_to(&maitre, &enquiry.contact),
        area: enquiry.area,
    };
    exposed(Exposure::Framed, visit.show(page, &venue.file.name, done))
}

pub(super) async fn unconfirmed(page: &mut Page<'_>) -> Result<Response> {
    let venue = open_venue(page).await?;
    let visit = Visit::new(page, Some(venue.clone()), None);
    let key = if page.query.has("by") { "confirm-by-text" } else { "confirm-by-mail" };
    let text = visit.t.say(key).count(CONFIRMATION_LIFE.as_mins()).into();
    exposed(Exposure::Framed, visit.show(page, &venue.file.name, Unconfirmed { t: visit.t, text }))
}
