//! The question that a user is asked before a call that cancels or costs. No question holds
//! anything that a guest or a venue wrote.

use maitre_booking::{AcceptedFee, GetUpgrades, ReservationView};
use maitre_concierge::{CancelConversation, ConversationStatus, PollReservation, Turn};
use maitre_engine::{Money, OrBlank, State, UpgradeChoice};
use maitre_payments::{GetPayment, PayWithSavedCard};
use maitre_reservations::{
    BookReservation, CancelReservation, GetReservation, JoinWaitlist, ModifyReservation,
    RequestReservation,
};
use maitre_runtime::{Action, Operation, Params, Secret, VenueRef, read_input};

use super::backend::{Backend, Context, Refusal};
use maitre_text::Locale;

/// None if the call neither cancels nor costs, or is about to be refused anyway.
type Question = Result<Option<String>, Refusal>;

pub(super) async fn question_before(
    backend: &Backend,
    context: &Context,
    action: &Action,
    params: &Params,
) -> Question {
    let call = PendingCall { backend, context, action, params };
    if let Some(input) = call.as_input::<CancelConversation>()? {
        call.about_conversation(input).await
    } else if let Some(input) = call.as_input::<PayWithSavedCard>()? {
        call.about_payment(input).await
    } else if let Some(input) = call.as_input::<CancelReservation>()? {
        call.about_cancellation(input).await
    } else if let Some(input) = call.as_input::<ModifyReservation>()? {
        call.about_change(input).await
    } else if let Some(input) = call.as_input::<BookReservation>()? {
        Ok(go_ahead(call.upgrade_cost(input.venue, input.hold_id.0, &input.upgrades).await))
    } else if let Some(RequestReservation(input)) = call.as_input()? {
        Ok(go_ahead(call.upgrade_cost(input.venue, None, &input.upgrades).await))
    } else if let Some(JoinWaitlist(input)) = call.as_input()? {
        let venue = input.venue.or_else(|| input.venues.first().cloned());
        Ok(go_ahead(call.upgrade_cost(venue, None, &input.upgrades).await))
    } else {
        Ok(None)
    }
}

struct PendingCall<'a> {
    backend: &'a Backend,
    context: &'a Context,
    action: &'a Action,
    params: &'a Params,
}

impl PendingCall<'_> {
    /// The call's input, if it is a call of `O`.
    fn as_input<O: Operation>(&self) -> Result<Option<O>, Refusal> {
        if self.action.spec.name != O::SPEC.name {
            return Ok(None);
        }
        let mut params = self.params.clone();
        params.shift_remove("idempotency_key");
        match (read_input(&params.into()), self.backend) {
            (Ok(input), _) => Ok(Some(input)),
            // The call itself will be refused for the same mistake.
            (Err(_), Backend::Local { .. }) => Ok(None),
            // A server of another version might accept it, and act with nobody asked.
            (Err(error), Backend::Remote(_)) => Err(error.into()),
        }
    }

    async fn about_conversation(&self, cancel: CancelConversation) -> Question {
        let poll = PollReservation { reservation_id: cancel.reservation_id };
        let conversation = self.backend.look_up(self.context, poll).await?;
        let when = match conversation.turn {
            Turn::Confirmation { confirmation, .. } => {
                format!(" on {}", Locale::PLAIN.date_time(&confirmation.date_time))
            }
            _ => String::new(),
        };
        let cost = if cancel.accept_fee.is_some() { ", and pay its fee" } else { "" };
        let may_have_booked = conversation.status != ConversationStatus::Active;
        Ok(may_have_booked.then(|| format!("Cancel the booking{when}{cost}?")))
    }

    async fn about_payment(&self, pay: PayWithSavedCard) -> Question {
        let read = GetPayment { payment_id: pay.payment_id, manage_token: OrBlank(None) };
        let payment = self.backend.look_up(self.context, read).await?;
        let (amount, terms) = (payment.amount, payment.summary.join(" "));
        Ok(Some(format!("Use your saved card, and pay {amount} now? {terms}")))
    }

    async fn about_cancellation(&self, cancel: CancelReservation) -> Question {
        let CancelReservation { confirmation_number, manage_token, accept_fee, .. } = cancel;
        let read = GetReservation { confirmation_number, manage_token };
        let booking = self.backend.look_up(self.context, read).await?;
        let cost = match booking.cancellation_fee {
            _ if cancel.waive_fee.0 => "It is free.".into(),
            Some(fee) if accept_fee.is_some() => format!("It costs {fee}."),
            Some(_) if !cancel.overrides.0 => return Ok(None),
            None if booking.provider.is_some() => match accepted_fee(&booking, accept_fee) {
                Some(fee) => format!("It may cost {fee}."),
                None => "The restaurant's own policy applies.".into(),
            },
            _ => "It is free.".into(),
        };
        let (party, venue, when) =
            (booking.party_size, &booking.venue, Locale::PLAIN.date_time(&booking.date_time));
        Ok((booking.cancellable || booking.is_expected()).then(|| {
            format!(
                "Cancel booking {confirmation_number}, for {party} at {venue} on {when}? {cost}"
            )
        }))
    }

    async fn about_change(&self, change: ModifyReservation) -> Question {
        let ModifyReservation { confirmation_number, manage_token, accept_fee, .. } = change;
        if change.state == Some(State::Cancelled) {
            let cancel = CancelReservation {
                manage_token,
                accept_fee,
                waive_fee: change.waive_fee,
                overrides: change.overrides,
                ..CancelReservation::new(confirmation_number)
            };
            return self.about_cancellation(cancel).await;
        }
        let choices = change.upgrades.unwrap_or_default();
        if accept_fee.is_none() && change.party_size.is_none() && choices.is_empty() {
            return Ok(None);
        }
        let read = GetReservation { confirmation_number, manage_token };
        let booking = self.backend.look_up(self.context, read).await?;
        let upgrades = if choices.is_empty() {
            let grows = change.party_size.is_some_and(|party| party > booking.party_size);
            booking.upgrade_per_guest().filter(|_| grows).map(|upgrade| {
                format!("Each further guest may add an upgrade that costs {}.", upgrade.price)
            })
        } else {
            self.upgrade_cost(Some(VenueRef::Rid(booking.rid)), None, &choices).await
        };
        let late = accepted_fee(&booking, accept_fee).map(|fee| {
            format!("After this change, cancelling or not coming costs at least {fee}.")
        });
        Ok(go_ahead(upgrades.into_iter().chain(late)))
    }

    /// A sentence, unless the choices are free or their prices cannot be read.
    async fn upgrade_cost(
        &self,
        venue: Option<VenueRef>,
        hold_id: Option<Secret>,
        choices: &[UpgradeChoice],
    ) -> Option<String> {
        if choices.is_empty() {
            return None;
        }
        let read = GetUpgrades { venue, hold_id: OrBlank(hold_id), category_id: None };
        let total = self.backend.look_up(self.context, read).await.ok()?.cost_of(choices)?;
        Some(format!("This booking has upgrades that cost {total}."))
    }
}

fn go_ahead(costs: impl IntoIterator<Item = String>) -> Option<String> {
    let costs: Vec<_> = costs.into_iter().collect();
    (!costs.is_empty()).then(|| format!("{} Go ahead?", costs.join(" ")))
}

/// The fee that the call accepts. None if it is zero, or its currency is not known.
fn accepted_fee(booking: &ReservationView, accepted: Option<AcceptedFee>) -> Option<Money> {
    let fee = match accepted? {
        AcceptedFee::Money(fee) => fee,
        amount => amount.in_currency(booking.terms.currency()?),
    };
    (fee.amount_minor > 0).then_some(fee)
}
