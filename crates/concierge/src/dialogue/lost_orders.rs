//! Finds out what became of a booking: after a lost answer, or a change made elsewhere.

use jiff::SignedDuration;
use maitre_language::Asked;
use maitre_runtime::{Actor, Caller, Door, Maitre, Result};
use maitre_store::tables::conversations;

use crate::{
    conversation::Conversation,
    dialogue::Dialogue,
    orders::{Order, Receipt},
    turn::{Trouble, Turn},
};

/// How long an order may take to arrive. Until then, finding no booking does not mean that it
/// failed.
const IN_FLIGHT: SignedDuration = SignedDuration::from_mins(1);

impl Dialogue {
    /// Looks the booking up, to learn of changes made elsewhere, or of an order whose answer was
    /// lost.
    pub(crate) async fn refresh_booking(&mut self) {
        let order = match (&self.conversation.booking, self.conversation.possible_booking()) {
            (Some(booking), _) => Order::Get { number: booking.number },
            (None, Some(slot)) => {
                Order::Find { slot: slot.clone(), reference: self.conversation.reference }
            }
            _ => return,
        };
        let may_be_in_flight = self.conversation.has_unknown_order()
            && self.maitre.now() < self.conversation.updated_at + IN_FLIGHT;
        match self.send(order).await {
            Ok(Receipt::Booking(booking))
                if may_be_in_flight && self.conversation.booking.as_ref() == Some(&booking) => {}
            Ok(Receipt::Booking(booking)) => self.conversation.update_booking(*booking),
            Ok(Receipt::Nothing) if !may_be_in_flight && self.conversation.has_unknown_order() => {
                let turn = Turn::trouble(
                    Trouble::BookingRejected,
                    "The booking did not go through. Choose again.",
                );
                drop(self.reply(turn, vec![Asked::Choice]).await);
            }
            _ => {}
        }
    }
}

/// Looks up each order whose answer was lost. Such an order is never sent again.
pub async fn look_up_lost_orders(maitre: &Maitre) -> Result<()> {
    let actor = Actor {
        caller: Caller::operator(),
        door: Door::Concierge,
        request_id: maitre.request_id(),
    };
    for json in maitre.read(conversations::with_unknown_order).await? {
        let mut dialogue = Dialogue {
            maitre: maitre.clone(),
            actor: actor.clone(),
            conversation: Conversation::read(&json)?,
        };
        // The call that sent it may be about to record its answer.
        if maitre.now() < dialogue.conversation.updated_at + IN_FLIGHT {
            continue;
        }
        dialogue.refresh_booking().await;
        let mut conversation = dialogue.conversation;
        if !conversation.has_unknown_order() {
            drop(
                maitre
                    .perform(&actor, "settle_order", move |ctx| conversation.save(ctx.tx, ctx.now))
                    .await,
            );
        }
    }
    Ok(())
}
