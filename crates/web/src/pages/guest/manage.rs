//! The page that a booking's mail links to.

use askama::Template;
use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use maitre_app::GetCalendarFile;
use maitre_booking::{
    CardMovement, ListMessages, MessageVenue, MessageView, ReservationView, UpdateConsents,
};
use maitre_engine::{Flag, State, Venue};
use maitre_payments::CreatePaymentLink;
use maitre_reservations::{CancelReservation, ConfirmReservation, GetReservation};
use maitre_runtime::{Error, Result};
use maitre_store::{ChargeKind, ChargeState, Sender};
use maitre_text::Locale;

use super::{
    about,
    change::{self, ChangeForm},
    party_form::PartyForm,
    pay::payment_path,
    visit::{Visit, with_key_of_action, with_new_key},
};
use crate::pages::{Form, Page, wording::capitalised};

#[derive(Template)]
#[template(path = "guest/manage.html")]
struct Manage<'a> {
    t: Locale,
    visit: &'a Visit,
    booking: &'a ReservationView,
    venue: &'a Venue,
    warnings: Vec<String>,
    messages: Vec<MessageView>,
    form: &'a Form,
    change_form: Option<ChangeForm<'a>>,
    path: String,
    /// The key of a message that the last form worked.
    saved: Option<&'static str>,
    sends_texts: bool,
}

#[derive(Template)]
#[template(path = "guest/cancel.html")]
struct AskToCancel<'a> {
    t: Locale,
    booking: &'a ReservationView,
    venue: &'a Venue,
    form: &'a Form,
    /// The manage page's address.
    back: String,
}

impl Manage<'_> {
    /// Each is a label and its value.
    fn details(&self) -> Vec<(String, String)> {
        let (t, contact, extras) = (self.t, &self.booking.contact, &self.booking.extras);
        let upgrades = extras.upgrades.iter().map(|one| match one.cost() {
            0 => format!("{} × {}", one.quantity, one.name),
            _ => format!(
                "{} × {}, {}",
                one.quantity,
                one.name,
                t.money(&one.price.times(one.quantity))
            ),
        });
        let text = |value: Option<&str>| value.unwrap_or_default().to_owned();
        let own = [
            ("label-name", contact.whole_name().map(|name| name.to_string()).unwrap_or_default()),
            ("field-email", text(contact.email.as_deref())),
            ("field-phone", text(contact.phone.as_deref())),
            ("label-area", self.booking.area.as_deref().map(capitalised).unwrap_or_default()),
            ("label-menu", text(self.booking.menu.as_deref())),
            ("label-upgrades", upgrades.collect::<Vec<_>>().join("\n")),
            ("allergies", t.words(&extras.allergies)),
            ("diets-and-needs", t.words(&[&extras.dietary[..], &extras.needs].concat())),
            ("label-request", text(extras.special_request.as_deref())),
        ];
        let given = own
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(key, value)| (t.say(key).into(), value));
        given
            .chain(extras.answers.iter().map(|it| (it.question.to_string(), it.answer.to_string())))
            .collect()
    }

    /// None for a charge that the guest need not hear of yet.
    fn describe(&self, CardMovement { kind, amount, state }: &CardMovement) -> Option<String> {
        use ChargeKind::{Fee, Prepayment, Refund};
        use ChargeState::{Disputed, Failed, Succeeded};
        let key = match (kind, state) {
            (Refund, Succeeded) => "refund-sent",
            (Refund, Failed) => "refund-failed",
            (Refund, _) => "refund-pending",
            (Fee, Failed) => "fee-failed",
            (Fee, Succeeded) => "fee-paid",
            (Prepayment, Succeeded) => "prepayment-paid",
            (_, Disputed) => "payment-disputed",
            _ => return None,
        };
        Some(self.t.say_sum(key, amount).into())
    }

    fn link_to_cancel(&self) -> String {
        self.visit.link_with(&self.path, [("ask", "cancel")])
    }
}

/// The key of a sentence on how a booking stands.
pub(super) fn state_key(booking: &ReservationView) -> &'static str {
    match booking.state.known() {
        _ if booking.is_expected() && !booking.cancellable => "state-passed",
        _ if booking.pending_payment().is_some() => "state-held",
        Some(State::Booked) => "state-booked",
        Some(State::Confirmed) => "state-confirmed",
        Some(State::Seated | State::Completed) => "state-came",
        Some(State::Cancelled) if booking.requested_payment.is_some() => "state-unpaid",
        Some(State::Cancelled) => "state-cancelled",
        Some(State::NoShow) => "state-missed",
        None => "state-unknown",
    }
}

/// The booking that the page's address names.
pub(super) fn linked(page: &Page) -> Result<GetReservation> {
    let link = page
        .route
        .field("confirmation_number")
        .ok()
        .zip(page.route.or_default("manage_token").ok());
    let (confirmation_number, manage_token) =
        link.ok_or_else(|| Error::not_found("reservation"))?;
    Ok(GetReservation { confirmation_number, manage_token })
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let link = linked(page)?;
    let mut booking = page.run(link.clone()).await?;
    let venue = page.venue(booking.rid).await?;
    let visit = Visit::new(page, Some(venue.clone()), booking.extras.language);
    if page.is_post {
        page.form = change::with_alternative(page.form.clone());
        let next = act(page, &visit, &venue, link.clone()).await;
        if let Some(next) = page.noting(next) {
            return page.go_to(&next);
        }
        booking = page.run(link.clone()).await?;
    }
    let (t, maitre, path) = (visit.t, page.maitre(), page.path());
    let form = with_new_key(&page.form.over(&change::fields_of(&booking, &venue)));
    let title = t.say("manage-title").with("restaurant", &venue.file.name).to_string();
    let asks_to_cancel = page.query.has("ask") || form.get("action") == "cancel";
    if asks_to_cancel && booking.cancellable && booking.state.known().is_some() {
        return visit.show(
            page,
            title,
            AskToCancel {
                t,
                booking: &booking,
                venue: &venue,
                form: &form,
                back: visit.link(&path),
            },
        );
    }
    let its_messages = ListMessages {
        confirmation_number: Some(link.confirmation_number),
        manage_token: link.manage_token,
        ..ListMessages::default()
    };
    let mut change_form = None;
    if booking.cancellable && booking.is_expected() {
        let mut party_form = PartyForm::new(page, &venue, &form, None).await?;
        let is_cut_off = venue.is_past_cut_off(booking.starts_at.0, maitre.now());
        party_form.upgrades.retain(|_| !is_cut_off);
        let here = visit.link(&path);
        change_form = Some(ChangeForm {
            t,
            booking: &booking,
            venue: &venue,
            form: &form,
            party_form,
            here,
            is_cut_off,
        });
    }
    let manage = Manage {
        t,
        visit: &visit,
        booking: &booking,
        venue: &venue,
        // A provider's own warnings cannot be worded afresh.
        warnings: if booking.provider.is_some() {
            booking.warnings.clone()
        } else {
            booking.warnings_in(t, &maitre, &venue)
        },
        messages: page.run(its_messages).await?.messages.items,
        form: &form,
        change_form,
        path,
        saved: match page.query.get("saved") {
            _ if page.is_post => None,
            "change" if booking.is_expected() => Some("saved-change"),
            "write" => Some("saved-write"),
            "consents" => Some("saved-consents"),
            _ => None,
        },
        sends_texts: maitre.abilities.sends_texts,
    };
    visit.show(page, title, manage)
}

/// Gives the address of the page that comes next.
async fn act(
    page: &mut Page<'_>,
    visit: &Visit,
    venue: &Venue,
    link: GetReservation,
) -> Result<String> {
    let (GetReservation { confirmation_number, manage_token }, form) =
        (link.clone(), page.form.clone());
    let action = form.get("action");
    page.form = with_key_of_action(&form);
    let outcome = match action {
        "pay" => {
            let payment = page.run(CreatePaymentLink { confirmation_number, manage_token }).await?;
            return Ok(visit.link(payment_path(&payment)));
        }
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
        "change" => page.run_once(change::read(&form, venue, link)?).await.map(drop),
        "write" => {
            let text = form.field("text")?;
            page.run_once(MessageVenue { confirmation_number, manage_token, text }).await.map(drop)
        }
        "consents" => {
            let allows_texts =
                form.is_changed("allows_texts").then(|| Flag(form.has("allows_texts")));
            // Saving an empty box also withdraws what was allowed with another booking.
            let allows_marketing =
                form.shown_value("allows_marketing").map(|_| Flag(form.has("allows_marketing")));
            page.run(UpdateConsents {
                confirmation_number,
                manage_token,
                allows_texts,
                allows_marketing,
            })
            .await
            .map(drop)
        }
        _ => Err(Error::invalid("action", "is not one of this page's")),
    };
    match outcome {
        Ok(()) => Ok(visit.link_with(page.path(), [("saved", action)])),
        Err(error) => {
            error.details.payment.as_ref().map(|it| visit.link(payment_path(it))).ok_or(error)
        }
    }
}

pub(super) async fn calendar(page: &mut Page<'_>) -> Result<Response> {
    let file = page.run(GetCalendarFile(linked(page)?)).await?;
    let headers = [(header::CONTENT_TYPE, "text/calendar; charset=utf-8")];
    Ok((headers, file.calendar.unwrap_or_default()).into_response())
}
