//! Books or changes the table that the diner has said yes to.

use std::{convert::Infallible, sync::Arc};

use maitre_booking::withdraw_unconfirmed;
use maitre_engine::Terms;
use maitre_language::Asked;
use maitre_payments::close_checkout;
use maitre_runtime::{Code, Error, Outcome, Result, WriteContext};

use crate::{
    booking::TableOrder,
    conversation::{ConversationStatus, Proposal},
    dialogue::Dialogue,
    orders::{DirectSender, Order, OrderSender, Receipt, Unanswered},
    turn::{Trouble, Turn},
    wording::say,
};

impl Dialogue {
    pub(super) async fn send(&self, order: Order) -> Result<Receipt, Unanswered> {
        let sender = self.maitre.feature::<Arc<dyn OrderSender>>();
        sender
            .map_or(&DirectSender as &dyn OrderSender, Arc::as_ref)
            .send(&self.maitre, &self.actor, order)
            .await
    }

    /// Closes a pending payment or confirmation, so that its link books nothing once the diner has
    /// changed their mind.
    pub(super) async fn withdraw_link(&mut self) -> Result<()> {
        let explain = async |never: Infallible| match never {};
        if let Some((id, _)) = self.conversation.unconfirmed.take() {
            let close =
                move |ctx: &mut WriteContext| withdraw_unconfirmed(ctx, id).map(Outcome::Done);
            self.maitre.try_perform(&self.actor, "withdraw_request", close, explain).await?;
        }
        let Some((id, _)) = self.conversation.payment.take() else { return Ok(()) };
        let close = move |ctx: &mut WriteContext| close_checkout(ctx, id).map(Outcome::Done);
        self.maitre.try_perform(&self.actor, "withdraw_payment", close, explain).await
    }

    pub(super) async fn rejected(&mut self, error: &Error) -> Result<()> {
        let message = say!(self.wording(), "refused", reason = error.message);
        self.reply(Turn::trouble(Trouble::BookingRejected, message), vec![Asked::Choice]).await
    }

    /// Saves that an order is about to be sent. If two messages arrive at once, the revision check
    /// lets only one past this point.
    pub(super) async fn save_before_order(&mut self, status: ConversationStatus) -> Result<()> {
        let turn = Turn::trouble(Trouble::BookingUnknown, say!(self.wording(), "outcome-unknown"));
        (self.conversation.status, self.conversation.turn) = (status, turn);
        let mut conversation = self.conversation.clone();
        let save =
            move |ctx: &mut WriteContext| conversation.save(ctx.tx, ctx.now).map(|()| conversation);
        self.conversation = self.maitre.perform(&self.actor, "record_order", save).await?;
        Ok(())
    }

    pub(super) async fn confirm(&mut self) -> Result<()> {
        let state = &self.conversation;
        let (Some(Proposal::Table { slot, hold, terms }), Some(contact)) =
            (state.proposal.clone(), state.diner.contact())
        else {
            return Ok(());
        };
        let order = match state.booking_to_change() {
            Some(booking) => {
                Order::Change { number: booking.number, slot: slot.clone(), hold, terms }
            }
            None => Order::Book {
                slot: slot.clone(),
                hold,
                terms,
                contact,
                reference: state.reference,
                external_reference: state.external_reference.clone(),
            },
        };
        self.save_before_order(ConversationStatus::BookingUnknown).await?;
        match self.send(order).await {
            Ok(Receipt::Booking(booking)) => self.conversation.update_booking(*booking),
            Err(Unanswered::Refused(error)) => return self.not_booked(error, slot, terms).await,
            _ => return Ok(()),
        }
        self.cancel_replaced().await;
        if let Some(enquiry) = &self.conversation.enquiry {
            self.remark(say!(self.wording(), "still-waiting", restaurant = enquiry.restaurant));
        }
        Ok(())
    }

    /// Tells the diner what stands between their yes and the table.
    pub(super) async fn not_booked(
        &mut self,
        error: Error,
        slot: TableOrder,
        terms: Terms,
    ) -> Result<()> {
        let (wording, state) = (self.wording(), &mut self.conversation);
        let restaurant = (state.focus.as_ref().map(|focus| &*focus.listed.name))
            .or(state.booking.as_ref().map(|booking| &*booking.restaurant));
        let table = wording.table(restaurant.unwrap_or_default(), &slot);
        if error.code == Code::SlotUnavailable {
            state.focus.take_if(|_| state.booking.is_none());
            self.remark(say!(wording, "table-gone"));
            return self.search().await;
        }
        // In both cases the hold now belongs to the link, and must not be released.
        let message = if let Some(payment) = &error.details.payment {
            let terms = wording.terms(&terms, slot.party);
            (state.proposal, state.payment) = (None, Some((payment.payment_id, slot)));
            say!(wording, "needs-card", table = table, terms = terms).replace("  ", " ")
        } else if let Some(id) = error.details.enquiry_id {
            (state.proposal, state.unconfirmed) = (None, Some((id, slot)));
            say!(wording, "confirm-by-link", table = table)
        } else if error.code == Code::RateLimited && error.details.field.as_deref() == Some("email")
        {
            // The diner must confirm, and this server cannot text them.
            return self.ask_for_email().await;
        } else {
            return self.rejected(&error).await;
        };
        self.reply(Turn::say(message), Vec::new()).await
    }
}
