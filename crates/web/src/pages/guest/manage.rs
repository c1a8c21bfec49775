//! The page that a booking's mail links to.

use askama::Template;
use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use maitre_app::GetCalendarFile;
use maitre_booking::{
    CardMovement, ListMessages, MessageVenue, MessageView, ReservationView, VenueView,
};
use maitre_engine::{Money, State};
use maitre_payments::CreatePaymentLink;
use maitre_reservations::{
    CancelReservation, ConfirmReservation, GetReservation, GetVenue, ModifyReservation,
};
use maitre_runtime::{Code, Error, Params, Result, VenueRef};
use maitre_store::{ChargeKind, ChargeState, Sender};
use serde_json::{Value, json};

use super::{
    choice::{UPGRADE, upgrades},
    pay::{go_to_payment, payment_path},
};
use crate::pages::{Form, Page};

#[derive(Template)]
#[template(path = "guest/manage.html")]
struct Manage {
    booking: ReservationView,
    venue: VenueView,
    messages: Vec<MessageView>,
    form: Form,
    path: String,
}

impl Manage {
    /// Set if the change that was just sent is a late one, whose fee the guest must now accept.
    fn late_fee(&self) -> Option<Money> {
        self.form.problem.as_ref()?.details.fee.filter(|_| self.form.get("action") == "change")
    }

    /// Whether the change was refused for want of a card that cannot be given here.
    fn needs_the_staff(&self) -> bool {
        let problem = self.form.problem.as_ref();
        problem.is_some_and(|error| {
            error.code == Code::CardRequired && error.details.payment.is_none()
        })
    }
}

/// None for a charge that the guest need not hear of yet.
fn describe(&CardMovement { kind, amount, state }: &CardMovement) -> Option<String> {
    use ChargeKind::{Fee, Prepayment, Refund};
    use ChargeState::{Disputed, Failed, Succeeded};
    Some(match (kind, state) {
        (Refund, Succeeded) => format!("{amount} has been sent back to your card."),
        (Refund, Failed) => {
            format!(
                "A refund of {amount} failed. The restaurant has been told, and will put it right."
            )
        }
        (Refund, _) => format!("A refund of {amount} has yet to be confirmed."),
        (Fee, Failed) => format!("Your card could not be charged a fee of {amount}."),
        (Fee, Succeeded) => format!("You paid a fee of {amount}."),
        (Prepayment, Succeeded) => format!("You paid {amount} in advance."),
        (_, Disputed) => format!("Your payment of {amount} is disputed with your bank."),
        _ => return None,
    })
}

/// The booking that the page's address names.
fn linked(page: &Page) -> Result<GetReservation> {
    Ok(GetReservation {
        confirmation_number: page.route.field("confirmation_number")?,
        manage_token: page.route.or_default("manage_token")?,
    })
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let link = linked(page)?;
    if page.is_post && page.form.get("action") == "pay" {
        let GetReservation { confirmation_number, manage_token } = link.clone();
        let payment = page.run(CreatePaymentLink { confirmation_number, manage_token }).await;
        if let Some(payment) = page.noting(payment) {
            return page.go_to(&payment_path(&payment));
        }
    } else if page.is_post {
        let outcome = act(page, link.clone()).await;
        if page.noting(outcome).is_some() {
            return page.go_to(&page.path());
        } else if let Some(payment) = go_to_payment(page) {
            return Ok(payment);
        }
    }
    let booking = page.run(link.clone()).await?;
    let venue = page.run(GetVenue { venue: VenueRef::Rid(booking.rid), date_time: None }).await?;
    let its_messages = ListMessages {
        confirmation_number: Some(link.confirmation_number),
        manage_token: link.manage_token,
        ..ListMessages::default()
    };
    let messages = page.run(its_messages).await?.messages.items;
    let mut form = page.form.over(&editable_fields(&booking));
    form.explain_conflict(
        "This booking has changed since you opened the page. Check it, and try again.",
    );
    page.show(
        &format!("Your booking at {}", venue.summary.name),
        Manage { booking, venue, messages, form, path: page.path() },
    )
}

/// What the change form shows until the guest edits it.
fn editable_fields(booking: &ReservationView) -> Value {
    let (contact, at) = (&booking.contact, booking.date_time);
    let fields = [
        ("first_name", json!(contact.first_name)),
        ("last_name", json!(contact.last_name)),
        ("email", json!(contact.email)),
        ("phone", json!(contact.phone)),
        ("date_time", json!(format!("{}T{}", at.date(), at.clock()))),
        ("party_size", json!(booking.party_size)),
    ];
    let upgrades = booking.extras.upgrades.iter();
    let counts = upgrades.map(|one| (format!("{UPGRADE}{}", one.upgrade_id), json!(one.quantity)));
    let fields = fields.into_iter().map(|(name, value)| (name.to_owned(), value));
    Params::from_iter(fields.chain(counts)).into()
}

async fn act(page: &mut Page<'_>, link: GetReservation) -> Result<()> {
    let (GetReservation { confirmation_number, manage_token }, form) = (link, page.form.clone());
    match form.get("action") {
        "confirm" => {
            page.run_once(ConfirmReservation { confirmation_number, manage_token }).await.map(drop)
        }
        "cancel" => {
            let cancel = CancelReservation {
                manage_token,
                accept_fee: form.optional("accept_fee")?,
                expected_revision: form.optional("expected_revision")?,
                ..CancelReservation::new(confirmation_number)
            };
            page.run_once(cancel).await.map(drop)
        }
        "change" => {
            // If no count was edited, upgrades that each guest has follow the size of the party.
            let is_edited =
                |(id, count)| form.shown_value(&format!("{UPGRADE}{id}")) != Some(count);
            let edits_upgrades = form.under(UPGRADE).any(is_edited);
            let contact = form.contact_edits(confirmation_number)?;
            let change = ModifyReservation {
                manage_token,
                date_time: form.edited("date_time")?,
                party_size: form.edited("party_size")?,
                upgrades: edits_upgrades.then(|| upgrades(&form)).transpose()?,
                accept_fee: form.optional("accept_fee")?,
                expected_revision: form.optional("expected_revision")?,
                ..contact
            };
            page.run_once(change).await.map(drop)
        }
        "write" => {
            let text = form.field("text")?;
            page.run_once(MessageVenue { confirmation_number, manage_token, text }).await.map(drop)
        }
        _ => Err(Error::invalid("action", "is not one of this page's")),
    }
}

pub(super) async fn calendar(page: &mut Page<'_>) -> Result<Response> {
    let file = page.run(GetCalendarFile(linked(page)?)).await?;
    let headers = [(header::CONTENT_TYPE, "text/calendar; charset=utf-8")];
    Ok((headers, file.calendar.unwrap_or_default()).into_response())
}
