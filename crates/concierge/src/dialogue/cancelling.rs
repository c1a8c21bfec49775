//! Cancels a booking, or ends a search that has none.

use maitre_booking::fee_due;
use maitre_engine::{Money, State};
use maitre_runtime::Result;

use crate::{
    conversation::{ConversationStatus, Proposal},
    dialogue::Dialogue,
    orders::{Order, Receipt, Unanswered},
    turn::Turn,
    wording::{paragraph, say},
};

impl Dialogue {
    pub(super) async fn propose_cancelling(&mut self) -> Result<()> {
        let Some(booking) = self.conversation.booking.clone() else { return Ok(()) };
        let wording = self.wording();
        let question =
            say!(wording, "ask-cancel", table = wording.table(&booking.restaurant, &booking.slot));
        let question = paragraph([wording.cost_of_cancelling(&booking), question]);
        self.ask_consent(question, Proposal::Cancel { fee: booking.cancellation_fee }).await
    }

    /// Cancels the booking, or ends the search if there is none. If a fee has not been accepted,
    /// that is an error with `is_strict`, and otherwise a question to the diner.
    pub(crate) async fn cancel(
        &mut self,
        accepted_fee: Option<Money>,
        is_strict: bool,
    ) -> Result<()> {
        let Some(booking) = self.conversation.booking.clone() else {
            return self.end_search().await;
        };
        match booking.cancellation_fee.filter(|&fee| Some(fee) != accepted_fee) {
            Some(fee) if is_strict => return Err(fee_due(fee)),
            Some(_) => return self.propose_cancelling().await,
            None => self.withdraw_proposal().await,
        }
        // The conversation ends here, so nothing of it may book a table later.
        self.withdraw_link().await?;
        if let Some(withdrawn) = self.withdraw_enquiry().await? {
            self.remark(withdrawn);
        }
        self.save_before_order(ConversationStatus::CancellationUnknown).await?;
        match self.send(Order::Cancel { number: booking.number, accepted_fee }).await {
            Ok(Receipt::Booking(booking)) => self.conversation.update_booking(*booking),
            Err(Unanswered::Refused(error)) => return self.rejected(&error).await,
            _ => {}
        }
        Ok(())
    }

    pub(super) async fn end_search(&mut self) -> Result<()> {
        self.withdraw_link().await?;
        self.withdraw_enquiry().await?;
        self.reply(Turn::say(say!(self.wording(), "search-ended")), Vec::new()).await?;
        self.conversation.status = ConversationStatus::Cancelled;
        Ok(())
    }

    /// Cancels the booking that the present one replaces, for no more than the fee that the diner
    /// was told. It is tried once, and the diner hears if it may still stand.
    pub(super) async fn cancel_replaced(&mut self) {
        let is_moving = self.conversation.is_moving();
        let Some(old) = self.conversation.to_replace.take_if(|_| !is_moving) else { return };
        let (number, accepted_fee) = (old.number, old.cancellation_fee);
        if self.conversation.booking.as_ref().is_some_and(|new| new.state.has_table()) {
            drop(self.send(Order::Cancel { number, accepted_fee }).await);
        }
        let wording = self.wording();
        self.remark(match self.send(Order::Get { number }).await {
            Ok(Receipt::Booking(now)) if now.state == State::Cancelled => paragraph(
                [say!(wording, "earlier-cancelled", restaurant = old.restaurant)]
                    .into_iter()
                    .chain(now.fee.map(|fee| say!(wording, "fee-was", amount = fee))),
            ),
            _ => say!(wording, "earlier-stands", restaurant = old.restaurant, number = number),
        });
    }
}
