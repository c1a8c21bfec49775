//! Finds out what became of a booking: after a lost answer, or a change made elsewhere.

use jiff::SignedDuration;
use maitre_language::Asked;
use maitre_runtime::{Actor, Caller, Door, Maitre, Result, WriteContext};
use maitre_store::tables::conversations;

use crate::{
    booking::Extent,
    conversation::Conversation,
    dialogue::Dialogue,
    orders::Receipt,
    turn::{Trouble, Turn},
    wording::say,
};

/// How long an order may take to arrive. Until then, finding no booking does not mean that it
/// failed.
const IN_FLIGHT: SignedDuration = SignedDuration::from_mins(1);
/// How long a link that would replace a booking is watched. It is then withdrawn.
const LINK_WATCHED: SignedDuration = SignedDuration::from_hours(2);

impl Dialogue {
    /// Learns what has happened to the booking and the enquiry since the last message.
    pub(crate) async fn refresh(&mut self) -> Result<()> {
        self.refresh_booking().await?;
        self.cancel_replaced().await;
        self.refresh_enquiry().await
    }

    async fn refresh_booking(&mut self) -> Result<()> {
        let Some(order) = self.conversation.look_up() else { return Ok(()) };
        let Ok(receipt) = self.send(order).await else { return Ok(()) };
        let state = &mut self.conversation;
        let may_be_in_flight =
            state.has_unknown_order() && self.maitre.now() < state.updated_at + IN_FLIGHT;
        match receipt {
            Receipt::Booking(found)
                if may_be_in_flight && state.booking.as_ref() == Some(&found) => {}
            Receipt::Booking(found) if !state.has_replaced(&found) => state.update_booking(*found),
            _ if !may_be_in_flight && state.has_unknown_order() => {
                let turn =
                    Turn::trouble(Trouble::BookingRejected, say!(state.wording(), "order-failed"));
                return self.reply(turn, vec![Asked::Choice]).await;
            }
            _ => {}
        }
        Ok(())
    }
}

/// Looks up each order whose answer was lost, and each link that replaces a booking once it is
/// used. An order is never sent again.
pub async fn look_up_lost_orders(maitre: &Maitre) -> Result<()> {
    let actor = Actor {
        caller: Caller::operator(),
        door: Door::Concierge,
        request_id: maitre.request_id(),
    };
    for json in maitre.read(conversations::unsettled).await? {
        let mut dialogue =
            Dialogue::new(maitre.clone(), actor.clone(), Conversation::read(&json)?, None);
        let idle = maitre.now().duration_since(dialogue.conversation.updated_at);
        // The call that sent it may be about to record its answer.
        if idle < IN_FLIGHT {
            continue;
        }
        dialogue.refresh().await?;
        if idle > LINK_WATCHED && dialogue.conversation.has_link() {
            dialogue.withdraw_link().await?;
            dialogue.conversation.show_booking(Extent::Brief);
        }
        let mut conversation = dialogue.into_conversation();
        if !conversation.is_unsettled() {
            let save = move |ctx: &mut WriteContext| conversation.save(ctx.tx, ctx.now);
            drop(maitre.perform(&actor, "settle_order", save).await);
        }
    }
    Ok(())
}
