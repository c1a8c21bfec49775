//! Sends a party's details, as a booking, a request or a place on the waitlist.

use maitre_booking::{EnquiryView, ReservationView};
use maitre_engine::{EnquiryState, Venue};
use maitre_reservations::{BookReservation, JoinWaitlist, RequestReservation};
use maitre_runtime::{Code, Result, Secret};

use super::{
    choice::{Aim, Choice},
    pay::payment_path,
    visit::Visit,
};
use crate::pages::Page;

/// Gives the address of the page that says how it went.
pub(super) async fn submit(
    page: &mut Page<'_>,
    visit: &Visit,
    venue: &Venue,
    choice: Choice,
) -> Result<String> {
    let booking = choice.booking(&page.form, venue, visit, page.maitre().abilities.sends_texts)?;
    let by = if page.form.has("email") { "" } else { "text" };
    let to_confirm = visit.link_with(format_args!("r/{}/confirm", venue.file.key), [("by", by)]);
    let done = |page: String, token: Option<Secret>| {
        visit.link(format_args!(
            "{page}/{}/done",
            token.map(|token| token.to_string()).unwrap_or_default()
        ))
    };
    let enquired = |view: EnquiryView| match view.state {
        EnquiryState::Unconfirmed => to_confirm.clone(),
        _ => done(format!("enquiry/{}", view.enquiry_id), view.manage_token),
    };
    let sent = match choice.aim {
        Aim::Book => book(page, booking)
            .await
            .map(|view| done(format!("manage/{}", view.confirmation_number), view.manage_token)),
        Aim::Request => page
            .run_once(RequestReservation(choice.enquiry(&page.form, booking)?))
            .await
            .map(enquired),
        Aim::Waitlist => {
            page.run_once(JoinWaitlist(choice.enquiry(&page.form, booking)?)).await.map(enquired)
        }
    };
    sent.or_else(|error| match &error.details.payment {
        Some(payment) => Ok(visit.link(format_args!("{}/next", payment_path(payment)))),
        None if error.code == Code::ConfirmationRequired => Ok(to_confirm),
        None => Err(error),
    })
}

async fn book(page: &mut Page<'_>, booking: BookReservation) -> Result<ReservationView> {
    let held = BookReservation { hold_id: page.form.or_default("hold_id")?, ..booking.clone() };
    match page.run_once(held).await {
        // A slow typist still gets the table if nobody else has taken it.
        Err(error) if error.code == Code::HoldExpired => {
            let key = format!("{}.unheld", page.form.get("idempotency_key"));
            page.exchange.run_once(page.actor(), Some(key), booking).await
        }
        outcome => outcome,
    }
}
