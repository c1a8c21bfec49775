//! Sends a party's details, as a booking, a request or a place on the waitlist, and shows the result.

use askama::Template;
use axum::response::Response;
use maitre_booking::{EnquiryView, ReservationView, VenueView};
use maitre_engine::{ConfirmationNumber, EnquiryState};
use maitre_reservations::{BookReservation, JoinWaitlist, RequestReservation};
use maitre_runtime::{Code, Result, Secret};

use super::{
    about,
    choice::{Aim, Choice},
};
use crate::pages::Page;

const ALREADY_SENT: &str = "You have already sent this form, and that stands. What you have changed \
    since was not saved, so please tell the restaurant through the link in your confirmation.";

/// What the guest is told of the booking or the enquiry that was made.
struct Receipt {
    number: Option<ConfirmationNumber>,
    /// The page at which to manage it, from the `<base>`.
    link: String,
    warnings: Vec<String>,
    has_email: bool,
    /// It counts only once the guest follows a link that they were sent.
    is_unconfirmed: bool,
}

fn link(page: String, token: Option<Secret>) -> String {
    format!("{page}/{}", token.map(|token| token.to_string()).unwrap_or_default())
}

impl From<ReservationView> for Receipt {
    fn from(view: ReservationView) -> Receipt {
        Receipt {
            number: Some(view.confirmation_number),
            link: link(format!("manage/{}", view.confirmation_number), view.manage_token),
            warnings: view.warnings,
            has_email: view.contact.email.is_some(),
            is_unconfirmed: false,
        }
    }
}

impl From<EnquiryView> for Receipt {
    fn from(view: EnquiryView) -> Receipt {
        let page = match view.confirmation_number {
            Some(number) => format!("manage/{number}"),
            None => format!("enquiry/{}", view.enquiry_id),
        };
        Receipt {
            number: view.confirmation_number,
            link: link(page, view.manage_token),
            warnings: view.warnings,
            has_email: view.contact.email.is_some(),
            is_unconfirmed: view.state == EnquiryState::Unconfirmed,
        }
    }
}

#[derive(Template)]
#[template(path = "guest/done.html")]
struct Done<'a> {
    venue: &'a VenueView,
    choice: Choice,
    area: String,
    number: Option<ConfirmationNumber>,
    link: String,
    warnings: Vec<String>,
    can_write: bool,
}

/// A link and not a redirect, since a frame in another site must not show the payment page.
#[derive(Template)]
#[template(path = "guest/card.html")]
struct NeedsCard<'a> {
    url: &'a str,
}

#[derive(Template)]
#[template(path = "guest/unconfirmed.html")]
struct Unconfirmed {
    has_email: bool,
}

/// None if it was refused. The problem is then noted on the form.
pub(super) async fn submit(
    page: &mut Page<'_>,
    venue: &VenueView,
    choice: Choice,
) -> Result<Option<Response>> {
    let title = &venue.summary.name;
    let unconfirmed = Unconfirmed { has_email: page.form.has("email") };
    match send(page, venue, choice).await {
        Ok(Receipt { is_unconfirmed: true, .. }) => page.show(title, unconfirmed).map(Some),
        Err(error) if error.code == Code::ConfirmationRequired => {
            page.show(title, unconfirmed).map(Some)
        }
        Ok(Receipt { number, link, warnings, has_email, .. }) => {
            let can_write = has_email || page.maitre().abilities.sends_texts;
            page.show(
                title,
                Done {
                    venue,
                    choice,
                    area: page.form.get("area").into(),
                    number,
                    link,
                    warnings,
                    can_write,
                },
            )
            .map(Some)
        }
        Err(mut error) => {
            if let Some(url) = &error.details.payment_url {
                return page.show(title, NeedsCard { url }).map(Some);
            } else if error.code == Code::IdempotencyConflict {
                error.message = ALREADY_SENT.into();
            }
            page.form.problem = Some(error);
            Ok(None)
        }
    }
}

async fn send(page: &mut Page<'_>, venue: &VenueView, choice: Choice) -> Result<Receipt> {
    Ok(match choice.aim {
        Aim::Book => book(page, choice.booking(&page.form, venue)?).await?.into(),
        Aim::Request => {
            page.run_once(RequestReservation(choice.enquiry(&page.form, venue)?)).await?.into()
        }
        Aim::Waitlist => {
            page.run_once(JoinWaitlist(choice.enquiry(&page.form, venue)?)).await?.into()
        }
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
