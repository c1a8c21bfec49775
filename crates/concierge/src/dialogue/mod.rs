//! One turn of a conversation: a message is read, applied, and answered with one step.

mod answering;
mod booking;
mod cancelling;
mod choosing;
mod earlier_booking;
pub(crate) mod lost_orders;
mod model;
mod names;
mod places;
mod proposal;
mod reading;
mod search;
mod steps;
mod telling;
mod updating;
mod waiting;

use std::sync::Arc;

use maitre_engine::{Line, Phone};
use maitre_language::{Asked, Change};
use maitre_runtime::{Actor, Error, Maitre, Reader, Result, Secret};
use maitre_store::VenueListing;

use crate::{
    conversation::Conversation,
    options::SearchCriteria,
    policy,
    turn::{Trouble, Turn},
    wording::{Wording, paragraph, say},
};

pub(crate) struct Dialogue {
    pub maitre: Maitre,
    pub actor: Actor,
    pub conversation: Conversation,
    /// The conversation's manage token. A job has none, since it does not know the id.
    token: Option<Secret>,
    /// Sentences that come before the turn's own message.
    remarks: Vec<String>,
    /// The venues in reach of the diner's place, once they have been read.
    nearby: Option<Arc<[VenueListing]>>,
}

impl Dialogue {
    pub(crate) fn new(
        maitre: Maitre,
        actor: Actor,
        mut conversation: Conversation,
        token: Option<Secret>,
    ) -> Dialogue {
        if let Some(bare) = conversation.bare_message.take() {
            *conversation.turn.message_mut() = bare;
        }
        Dialogue { maitre, actor, conversation, token, remarks: Vec::new(), nearby: None }
    }

    /// The conversation, with the remarks put before its turn's message.
    pub(crate) fn into_conversation(self) -> Conversation {
        let Dialogue { mut conversation, remarks, .. } = self;
        if !remarks.is_empty() {
            let message = conversation.turn.message_mut();
            let whole = paragraph(remarks.into_iter().chain([message.clone()]));
            conversation.bare_message = Some(std::mem::replace(message, whole));
        }
        conversation
    }

    async fn query<T: Send + 'static>(
        &self,
        query: impl Fn(&mut Reader) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.maitre.query(&self.actor.caller, query).await
    }

    fn wording(&self) -> Wording {
        self.conversation.wording()
    }

    fn token(&self) -> Result<Secret> {
        self.token.clone().ok_or_else(|| Error::internal("a job has no manage token"))
    }

    /// The actor for operations that are run on the diner's behalf, and so cost nothing more.
    fn unbilled(&self) -> Actor {
        Actor { caller: self.actor.caller.unbilled(), ..self.actor.clone() }
    }

    fn remark(&mut self, sentence: String) {
        if !self.remarks.contains(&sentence) {
            self.remarks.push(sentence);
        }
    }

    /// Sets the turn, and withdraws any proposal. Every turn but a summary or a booking ends here,
    /// so a yes can only apply to what was just proposed.
    async fn reply(&mut self, turn: Turn, asked: Vec<Asked>) -> Result<()> {
        self.withdraw_proposal().await;
        self.conversation.status = self.conversation.resting_status();
        (self.conversation.turn, self.conversation.asked) = (turn, asked);
        Ok(())
    }

    /// Answers the first message, or a later one while no place has been asked for.
    pub(crate) async fn begin(&mut self, location: Option<&str>, request: String) -> Result<()> {
        let intent = self.read_plainly(&request);
        self.conversation.unread = Some(request);
        let named = intent.changes.iter().find_map(|change| match change {
            Change::Place(place) => Some(&*place.name),
            _ => None,
        });
        match location.or(named) {
            Some(query) => {
                let found = self.find_place(query).await?;
                self.choose_place(found, true).await
            }
            None if intent.cancel.is_some() || intent.booking_number().is_some() => {
                self.resume(true).await
            }
            None => {
                self.reply(Turn::ask(say!(self.wording(), "ask-place")), vec![Asked::Place]).await
            }
        }
    }

    /// Answers a message after the first.
    pub(crate) async fn receive(&mut self, text: &str) -> Result<()> {
        let state = &self.conversation;
        let lacks_place = state.requirements.place.is_none() || !state.locations.is_empty();
        if lacks_place && state.asked.contains(&Asked::Place) {
            self.receive_place(text).await
        } else if state.diner.contact().is_none() {
            if let Ok(phone) = Phone::read(text, state.diner.country) {
                self.conversation.diner.phone_number = Line::stored(&*phone);
            }
            self.put_needs_aside(text);
            self.resume(true).await
        } else if lacks_place {
            self.begin(None, text.into()).await
        } else {
            self.answer(text, true).await
        }
    }

    /// Answers the message that was put aside, now that the place is known.
    async fn resume(&mut self, may_move: bool) -> Result<()> {
        if self.conversation.diner.contact().is_none() {
            let turn =
                Turn::ask_because(Trouble::DinerPhoneInvalid, say!(self.wording(), "ask-phone"));
            return self.reply(turn, Vec::new()).await;
        }
        let text = self.conversation.unread.take().unwrap_or_default();
        self.conversation.asked.retain(|asked| *asked == Asked::BookingNumber);
        Box::pin(self.answer(&text, may_move)).await
    }

    /// `may_move` is false if the place has just been set from this message, or in answer to it.
    async fn answer(&mut self, text: &str, may_move: bool) -> Result<()> {
        let mut intent = self.understand(text).await?;
        if let Some(found) = self.look_up_names(text, &mut intent, may_move).await? {
            // The message is read again, in the new place's time.
            self.conversation.unread = Some(text.into());
            return self.choose_place(found, false).await;
        }
        if !self.open_earlier_booking(&mut intent).await? {
            return Ok(());
        }
        let before = (self.conversation.requirements.clone(), self.conversation.diner.clone());
        let mut update = self.apply(text, &mut intent).await?;
        update.venue |= !may_move;
        let step = policy::decide(&self.conversation, &intent, update);
        if step.is_cancelling() {
            self.conversation.requirements.notes = before.0.notes;
        } else {
            self.tell_restaurant(text, &intent, before).await?;
        }
        Box::pin(self.take_step(step, &intent, update)).await?;
        self.answer_questions(&intent.questions).await
    }

    /// None while a day, a time or a size is missing.
    fn criteria(&self) -> Option<SearchCriteria> {
        let state = &self.conversation;
        let (requirements, changing) = (state.requirements.clone(), state.booking_to_change());
        let booked = state.booking.as_ref().map(|booking| booking.slot.rid);
        Some(SearchCriteria {
            nearby: Arc::default(),
            days: Some(requirements.open_days()).filter(|days| !days.is_empty())?,
            when: requirements.when?,
            party: requirements.party_size?,
            only: changing.map(|it| it.slot.rid).or(state.focus.as_ref().map(|it| it.rid)),
            skipped: state.passed_over.iter().copied().chain(booked).collect(),
            changing: changing.map(|booking| booking.number),
            wording: self.wording(),
            requirements,
        })
    }
}
