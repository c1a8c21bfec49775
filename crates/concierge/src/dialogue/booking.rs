//! The steps of a conversation that book, change or cancel a reservation.

use std::{convert::Infallible, sync::Arc};

use maitre_booking::{fee_due, withdraw_unconfirmed};
use maitre_engine::Money;
use maitre_language::Asked;
use maitre_payments::close_checkout;
use maitre_runtime::{Code, Error, Outcome, Result, WriteContext};
use maitre_text::Locale;

use crate::{
    conversation::{ConversationStatus, Proposal},
    dialogue::Dialogue,
    orders::{DirectSender, Order, OrderSender, Receipt, Unanswered},
    turn::{Trouble, Turn},
};

impl Dialogue {
    pub(crate) async fn send(&self, order: Order) -> Result<Receipt, Unanswered> {
        let sender = self.maitre.feature::<Arc<dyn OrderSender>>();
        sender
            .map_or(&DirectSender as &dyn OrderSender, Arc::as_ref)
            .send(&self.maitre, &self.actor, order)
            .await
    }

    /// Closes a pending payment or confirmation, so that its link books nothing once the diner has
    /// changed their mind.
    pub(crate) async fn withdraw_link(&mut self) -> Result<()> {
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

    pub(crate) async fn rejected(&mut self, error: &Error) -> Result<()> {
        let turn = Turn::trouble(
            Trouble::BookingRejected,
            format!("The restaurant refused. {}", error.message),
        );
        self.reply(turn, vec![Asked::Choice]).await
    }

    /// Saves that an order is about to be sent. If two messages arrive at once, the revision check
    /// lets only one past this point.
    async fn save_before_order(&mut self, status: ConversationStatus) -> Result<()> {
        let message = "I do not know yet whether the restaurant got that. Do not book again: read this conversation again shortly.";
        (self.conversation.status, self.conversation.turn) =
            (status, Turn::trouble(Trouble::BookingUnknown, message));
        let mut conversation = self.conversation.clone();
        let save =
            move |ctx: &mut WriteContext| conversation.save(ctx.tx, ctx.now).map(|()| conversation);
        self.conversation = self.maitre.perform(&self.actor, "record_order", save).await?;
        Ok(())
    }

    pub(crate) async fn confirm(&mut self) -> Result<()> {
        let (Some(Proposal::Table { slot, hold, terms }), Some(contact)) =
            (self.conversation.proposal.clone(), self.conversation.diner.contact())
        else {
            return Ok(());
        };
        let (reference, external_reference) =
            (self.conversation.reference, self.conversation.external_reference.clone());
        let order = match &self.conversation.booking {
            Some(booking) => {
                Order::Change { number: booking.number, slot: slot.clone(), hold, terms }
            }
            None => Order::Book {
                slot: slot.clone(),
                hold,
                terms,
                contact,
                reference,
                external_reference,
            },
        };
        self.save_before_order(ConversationStatus::BookingUnknown).await?;
        match (self.send(order).await, self.criteria()) {
            (Ok(Receipt::Booking(booking)), _) => self.conversation.update_booking(*booking),
            (Err(Unanswered::Refused(error)), Some(criteria))
                if error.code == Code::SlotUnavailable =>
            {
                self.conversation.focus.take_if(|_| criteria.changing.is_none());
                return self
                    .search(criteria, "That table is no longer to be had, so nothing was changed.")
                    .await;
            }
            (Err(Unanswered::Refused(ref error)), _)
                if let Some(payment) = &error.details.payment =>
            {
                // The hold is now the payment's, and must not be released.
                (self.conversation.proposal, self.conversation.payment) =
                    (None, Some((payment.payment_id, slot)));
                let terms = payment.summary.join(" ");
                let message = format!(
                    "The restaurant needs a card. {terms} Open the payment_url: the table is held meanwhile, and is booked once that is done. \
                     A saved card is used through pay_with_saved_card."
                );
                return self.reply(Turn::say(message), Vec::new()).await;
            }
            (Err(Unanswered::Refused(ref error)), _) if let Some(id) = error.details.enquiry_id => {
                // The hold stays until it lapses, and is used if the diner confirms in time.
                (self.conversation.proposal, self.conversation.unconfirmed) =
                    (None, Some((id, slot)));
                let message = "The restaurant has sent you a link. The table is booked once you confirm there, and not before.";
                return self.reply(Turn::say(message), Vec::new()).await;
            }
            // The diner must confirm, and this server cannot text them.
            (Err(Unanswered::Refused(error)), _)
                if error.code == Code::RateLimited
                    && error.details.field.as_deref() == Some("email") =>
            {
                return self.ask_for_email(Some(slot.at)).await;
            }
            (Err(Unanswered::Refused(error)), _) => return self.rejected(&error).await,
            _ => {}
        }
        Ok(())
    }

    pub(crate) async fn propose_cancelling(&mut self) -> Result<()> {
        let Some(booking) = self.conversation.booking.clone() else {
            return self.cancel(None, false).await;
        };
        let (fee, when) = (booking.cancellation_fee, Locale::English.date_time(&booking.slot.at));
        let cost = format!("It {}.", booking.cost());
        self.reply(
            Turn::ask(format!("Shall I cancel your booking on {when}? {cost}")),
            vec![Asked::Confirmation],
        )
        .await?;
        self.conversation.proposal = Some(Proposal::Cancel { fee });
        Ok(())
    }

    /// Cancels the booking, or ends the search if there is none. If a fee has not been accepted,
    /// that is an error with `is_strict`, and otherwise a question to the diner.
    pub(crate) async fn cancel(
        &mut self,
        accepted_fee: Option<Money>,
        is_strict: bool,
    ) -> Result<()> {
        let Some(booking) = self.conversation.booking.clone() else {
            self.withdraw_link().await?;
            self.reply(Turn::say("I have stopped looking. Nothing was booked."), Vec::new())
                .await?;
            self.conversation.status = ConversationStatus::Cancelled;
            return Ok(());
        };
        match booking.cancellation_fee.filter(|&fee| Some(fee) != accepted_fee) {
            Some(fee) if is_strict => return Err(fee_due(fee)),
            Some(_) => return Box::pin(self.propose_cancelling()).await,
            None => self.withdraw_proposal().await,
        }
        self.save_before_order(ConversationStatus::CancellationUnknown).await?;
        match self.send(Order::Cancel { number: booking.number, accepted_fee }).await {
            Ok(Receipt::Booking(booking)) => self.conversation.update_booking(*booking),
            Err(Unanswered::Refused(error)) => return self.rejected(&error).await,
            _ => {}
        }
        Ok(())
    }
}
