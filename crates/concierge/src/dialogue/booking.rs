//! The steps of a conversation that reach a provider: hold, book, change and cancel.

use std::sync::Arc;

use jiff::SignedDuration;
use maitre_booking::{can_write_to, fee_due};
use maitre_engine::{ClockTime, Extras, Line, LocalTime, Money};
use maitre_language::Asked;
use maitre_payments::close_checkout;
use maitre_runtime::{Actor, Call, Caller, Code, Door, Error, Maitre, Result, WriteContext};
use maitre_store::tables::conversations;
use serde_json::json;

use crate::{
    conversation::{Conversation, ConversationStatus, OfferedVenue, Proposal, TableOrder, When},
    dialogue::Dialogue,
    fit,
    options::{CANNOT_CATER, SearchCriteria},
    orders::{DirectSender, Order, OrderSender, Receipt, Unanswered},
    turn::{Prompt, Trouble, Turn},
};

/// An order that is still on its way must not be taken for one that never arrived.
const IN_FLIGHT: SignedDuration = SignedDuration::from_mins(1);

impl Dialogue {
    async fn send(&self, order: Order) -> Result<Receipt, Unanswered> {
        let sender = self.maitre.feature::<Arc<dyn OrderSender>>();
        sender
            .map_or(&DirectSender as &dyn OrderSender, Arc::as_ref)
            .send(&self.maitre, &self.actor, order)
            .await
    }

    /// A hold that cannot be released expires by itself.
    pub(crate) async fn withdraw_proposal(&mut self) {
        if let Some(Proposal::Table { hold, .. }) = self.conversation.proposal.take() {
            drop(self.send(Order::Release { hold }).await);
        }
    }

    /// So that a link that the diner has gone back on books nothing.
    pub(crate) async fn withdraw_payment(&mut self) -> Result<()> {
        let Some((id, _)) = self.conversation.payment.take() else { return Ok(()) };
        self.maitre
            .perform(&self.actor, "withdraw_payment", move |ctx| close_checkout(ctx, id))
            .await
    }

    /// Holds a time at the restaurant in focus. With `takes_nearest`, it need not be the very one.
    pub(crate) async fn pick(
        &mut self,
        mut criteria: SearchCriteria,
        at: Option<LocalTime>,
        takes_nearest: bool,
    ) -> Result<()> {
        let had = self
            .conversation
            .proposal
            .as_ref()
            .is_some_and(|proposal| matches!(proposal, Proposal::Table { .. }));
        self.withdraw_proposal().await;
        if let Some((day, time)) = at.map(LocalTime::wall_clock) {
            (criteria.day, criteria.when) = (day, When::At(time));
        }
        let (again, wanted) = (criteria.clone(), criteria.when);
        let fresh = self
            .query(move |reader| reader.require_blocking_thread().and_then(|()| again.run(reader)))
            .await?
            .choices
            .pop();
        let mut offered = fresh.iter().flat_map(|fresh| &fresh.listed.available_times);
        let time = match (wanted, offered.next(), offered.next()) {
            (When::At(time), ..) => time,
            (_, Some(only), None) => only.date_time.wall_clock().1,
            _ => return self.search(criteria, "").await,
        };
        let distance = |offered: LocalTime| {
            (offered.minutes_into(criteria.day) - ClockTime::from(time).minutes()).abs()
        };
        let times =
            fresh.iter().flat_map(|fresh| &fresh.listed.available_times).map(|time| time.date_time);
        let nearest = times
            .filter(|&offered| at.is_none_or(|at| at == offered))
            .min_by_key(|&offered| distance(offered));
        let has_nothing = fresh.is_none();
        match fresh.zip(nearest.filter(|&offered| distance(offered) == 0 || takes_nearest && !had))
        {
            Some((fresh, at)) => {
                let warning = fresh
                    .listed
                    .caveats
                    .iter()
                    .any(|caveat| caveat == CANNOT_CATER)
                    .then_some(CANNOT_CATER);
                let notes = warning
                    .into_iter()
                    .chain((distance(at) != 0).then_some("This is the nearest time that is free"));
                let preface: String = notes.map(|note| format!("{note}. ")).collect();
                self.propose(criteria, fresh, at, &preface).await
            }
            None if has_nothing => {
                self.search_again(
                    criteria,
                    "That restaurant has no table for this party and its needs.",
                )
                .await
            }
            None => self.search_again(criteria, "That time is not free.").await,
        }
    }

    /// At the same restaurant if it has anything, and otherwise at all of them.
    async fn search_again(&mut self, criteria: SearchCriteria, preface: &str) -> Result<()> {
        self.search(criteria.clone(), preface).await?;
        if self.conversation.options.is_empty()
            && self.conversation.booking.is_none()
            && criteria.only.is_some()
        {
            self.conversation.focus = None;
            return self.search(SearchCriteria { only: None, ..criteria }, preface).await;
        }
        Ok(())
    }

    async fn propose(
        &mut self,
        criteria: SearchCriteria,
        fresh: OfferedVenue,
        at: LocalTime,
        preface: &str,
    ) -> Result<()> {
        let (mut extras, mut area) = (fit::extras(&criteria.wants)?, fresh.area.clone());
        if let Some(TableOrder { extras: had, area: promised, .. }) =
            self.conversation.booking.clone().map(|booking| booking.slot)
        {
            (extras, area) = (had.with_all(extras)?, area.or(promised));
        }
        let slot = TableOrder { rid: fresh.rid, at, party: criteria.party, area, extras };
        let (hold, terms, notices) =
            match self.send(Order::Hold { slot: slot.clone(), moving: criteria.moving }).await {
                Ok(Receipt::Held { hold, terms, notices }) => (hold, terms, notices),
                Err(Unanswered::Refused(error)) if error.code == Code::SlotUnavailable => {
                    return self.search_again(criteria, "That time has just gone.").await;
                }
                Err(Unanswered::Refused(error)) => return self.rejected(&error).await,
                _ => {
                    let turn = Turn::trouble(
                        Trouble::UpstreamUnavailable,
                        "The restaurant's book did not answer. Nothing was changed. Choose again.",
                    );
                    return self.reply(turn, vec![Asked::Choice]).await;
                }
            };
        // The summary keeps the ids that the diner chose by, if it has them.
        let known = self.conversation.options.iter().find(|known| known.rid == fresh.rid);
        let time_id = |option: &OfferedVenue| {
            option
                .listed
                .available_times
                .iter()
                .find(|t| t.date_time == at)
                .map(|t| t.time_id.clone())
        };
        let Extras { allergies, dietary, needs, .. } = &slot.extras;
        let prompt = Prompt {
            restaurant: fresh.listed.name.clone(),
            address: fresh.listed.address.clone(),
            date_time: at,
            party_size: slot.party,
            option_id: known.unwrap_or(&fresh).listed.option_id.clone(),
            time_id: known.and_then(time_id).or_else(|| time_id(&fresh)).unwrap_or_default(),
            diner: self.conversation.diner.clone(),
            needs: allergies
                .iter()
                .map(|food| format!("allergy: {food}"))
                .chain(dietary.iter().chain(&**needs).map(Line::to_string))
                .chain(criteria.wants.concerns.iter().cloned())
                .collect(),
            caveats: fresh.listed.caveats.clone(),
            terms,
            notices: notices.clone(),
        };
        let verb = if criteria.moving.is_some() { "change your booking to" } else { "book" };
        let message = format!(
            "{preface}Shall I {verb} a table for {} on {}?{}{} Say yes to go ahead.",
            slot.party,
            at.in_words(),
            terms.in_words(slot.party).iter().map(|fee| format!(" {fee}")).collect::<String>(),
            if notices.is_empty() { "" } else { " The terms in its notices apply." }
        );
        let (day, time) = at.wall_clock();
        (self.conversation.wants.date, self.conversation.wants.when) =
            (Some(day), Some(When::At(time)));
        (self.conversation.status, self.conversation.asked) =
            (ConversationStatus::ConfirmationRequired, vec![Asked::Confirmation]);
        self.conversation.turn =
            Turn::ConfirmationRequired { message, confirmation_prompt: Box::new(prompt) };
        (self.conversation.proposal, self.conversation.focus) =
            (Some(Proposal::Table { slot, hold, terms }), Some(fresh));
        Ok(())
    }

    async fn rejected(&mut self, error: &Error) -> Result<()> {
        let turn = Turn::trouble(
            Trouble::BookingRejected,
            format!("The restaurant refused. {}", error.message),
        );
        self.reply(turn, vec![Asked::Choice]).await
    }

    /// Records that an order is about to go out. Of two messages at once, only one gets past this.
    async fn record(&mut self, status: ConversationStatus) -> Result<()> {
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
        self.record(ConversationStatus::BookingUnknown).await?;
        match (self.send(order).await, self.criteria()) {
            (Ok(Receipt::Booking(booking)), _) => self.conversation.update_booking(*booking),
            (Err(Unanswered::Refused(error)), Some(criteria))
                if error.code == Code::SlotUnavailable =>
            {
                self.conversation.focus.take_if(|_| criteria.moving.is_none());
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
            (Err(Unanswered::Refused(error)), _) => return self.rejected(&error).await,
            _ => {}
        }
        Ok(())
    }

    pub(crate) async fn propose_cancelling(&mut self) -> Result<()> {
        let Some(booking) = self.conversation.booking.clone() else {
            return self.cancel(None, false).await;
        };
        let (fee, when) = (booking.cancellation_fee, booking.slot.at.in_words());
        let cost = format!("It {}.", booking.cost());
        self.reply(
            Turn::ask(format!("Shall I cancel your booking on {when}? {cost}")),
            vec![Asked::Confirmation],
        )
        .await?;
        self.conversation.proposal = Some(Proposal::Cancel { fee });
        Ok(())
    }

    /// With `is_strict`, what stands in the way is an error, and otherwise it is the next turn.
    pub(crate) async fn cancel(
        &mut self,
        accepted_fee: Option<Money>,
        is_strict: bool,
    ) -> Result<()> {
        let Some(booking) = self.conversation.booking.clone() else {
            self.withdraw_payment().await?;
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
        self.record(ConversationStatus::CancellationUnknown).await?;
        match self.send(Order::Cancel { number: booking.number, accepted_fee }).await {
            Ok(Receipt::Booking(booking)) => self.conversation.update_booking(*booking),
            Err(Unanswered::Refused(error)) => return self.rejected(&error).await,
            _ => {}
        }
        Ok(())
    }

    /// Looks the booking up, for changes made elsewhere or for an answer that was lost.
    pub(crate) async fn catch_up(&mut self) {
        let order = match (&self.conversation.booking, self.conversation.awaited()) {
            (Some(booking), _) => Order::Get { number: booking.number },
            (None, Some(slot)) => {
                Order::Find { slot: slot.clone(), reference: self.conversation.reference }
            }
            _ => return,
        };
        let may_be_in_flight = self.conversation.is_unknown()
            && self.maitre.now() < self.conversation.updated_at + IN_FLIGHT;
        match self.send(order).await {
            Ok(Receipt::Booking(booking))
                if may_be_in_flight && self.conversation.booking.as_ref() == Some(&booking) => {}
            Ok(Receipt::Booking(booking)) => self.conversation.update_booking(*booking),
            Ok(Receipt::Nothing) if !may_be_in_flight && self.conversation.is_unknown() => {
                let turn = Turn::trouble(
                    Trouble::BookingRejected,
                    "The booking did not go through. Choose again.",
                );
                drop(self.reply(turn, vec![Asked::Choice]).await);
            }
            _ => {}
        }
    }

    pub(crate) async fn join_waitlist(&mut self, criteria: &SearchCriteria) -> Result<()> {
        let only = self
            .conversation
            .options
            .first()
            .filter(|_| self.conversation.options.len() == 1)
            .map(|option| option.rid);
        let (Some(rid), Some(contact), When::At(time)) =
            (criteria.only.or(only), self.conversation.diner.contact(), criteria.when)
        else {
            let question = "For the waitlist, name one restaurant and one time, as in \"the waitlist at the first one for 7pm\".";
            return self.reply(Turn::ask(question), vec![Asked::Choice]).await;
        };
        let (at, extras) =
            (LocalTime::on(criteria.day, time.into()), fit::extras(&criteria.wants)?);
        let parts = [
            json!({"venue": rid, "date_time": at, "party_size": criteria.party}),
            json!(contact),
            json!(extras),
        ];
        let params =
            parts.into_iter().filter_map(|part| part.as_object().cloned()).flatten().collect();
        let call = Call {
            action: self.maitre.action("join_waitlist")?,
            actor: Actor { caller: self.actor.caller.unbilled(), ..self.actor.clone() },
            idempotency_key: None,
        };
        match Box::pin(self.maitre.call(call, params)).await {
            Ok(_) => {
                let next = match can_write_to(&self.maitre, &contact) {
                    true => "the restaurant will write if a table comes free",
                    false => "no text can be sent to you, so the restaurant may ring instead",
                };
                let message = format!(
                    "You are on the waitlist for {}. It is not a booking: {next}.",
                    at.in_words()
                );
                self.reply(Turn::say(message), vec![Asked::Choice]).await
            }
            Err(error) => self.rejected(&error).await,
        }
    }
}

/// Looks up each order whose answer was lost. It is never sent again.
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
        dialogue.catch_up().await;
        let mut conversation = dialogue.conversation;
        if !conversation.is_unknown() {
            drop(
                maitre
                    .perform(&actor, "settle_order", move |ctx| conversation.save(ctx.tx, ctx.now))
                    .await,
            );
        }
    }
    Ok(())
}
