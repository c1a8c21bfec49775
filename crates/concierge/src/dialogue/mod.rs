//! One turn of a conversation: what a message means, and what to say to it.

pub(crate) mod booking;
pub(crate) mod email;
pub(crate) mod lost_orders;
pub(crate) mod next_step;
pub(crate) mod places;
pub(crate) mod proposal;
pub(crate) mod questions;
pub(crate) mod reading;
pub(crate) mod search;
pub(crate) mod waitlist;

use maitre_engine::{Line, Phone};
use maitre_language::{Asked, Request};
use maitre_runtime::{Actor, Maitre, Reader, Result};

use crate::{
    conversation::{Conversation, ConversationStatus, Proposal},
    dialogue::reading::is_blank,
    health,
    options::SearchCriteria,
    turn::{Trouble, Turn, Words},
};

pub(crate) struct Dialogue {
    pub maitre: Maitre,
    pub actor: Actor,
    pub conversation: Conversation,
}

impl Dialogue {
    pub(crate) async fn query<T: Send + 'static>(
        &self,
        query: impl Fn(&mut Reader) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.maitre.query(&self.actor.caller, query).await
    }

    /// Sets the turn, and withdraws any proposal. Every turn but a summary or a booking ends here,
    /// so a yes can only apply to the summary that was just shown.
    pub(crate) async fn reply(&mut self, turn: Turn, asked: Vec<Asked>) -> Result<()> {
        self.withdraw_proposal().await;
        self.conversation.status = if self.conversation.booking.is_some() {
            ConversationStatus::Confirmed
        } else {
            ConversationStatus::Active
        };
        (self.conversation.turn, self.conversation.asked) = (turn, asked);
        Ok(())
    }

    pub(crate) async fn begin(&mut self, location: Option<&str>, request: String) -> Result<()> {
        let named = self.read(&request).place;
        self.conversation.unread = Some(request);
        match location.or(named.as_deref()) {
            Some(query) => {
                let found = self.find_place(query).await?;
                self.choose_place(found, true).await
            }
            None => self.reply(Turn::ask("Where would you like to eat?"), vec![Asked::Place]).await,
        }
    }

    /// Answers a message after the first.
    pub(crate) async fn receive(&mut self, text: &str) -> Result<()> {
        if self.conversation.requirements.place.is_none() || !self.conversation.locations.is_empty()
        {
            return self.receive_place(text).await;
        }
        if self.conversation.diner.contact().is_none() {
            if let Ok(phone) = Phone::read(text, self.conversation.diner.country) {
                self.conversation.diner.phone_number = Line::stored(&*phone);
            }
            return self.resume(true).await;
        }
        if let Some(rest) = self.take_email(text) {
            return self.continue_with_email(&rest).await;
        }
        self.answer(text, true).await
    }

    /// Answers the message that was put aside, now that the place is known.
    pub(crate) async fn resume(&mut self, may_move: bool) -> Result<()> {
        if self.conversation.diner.contact().is_none() {
            let message =
                "That phone number cannot be right. What is it, with its country code?".into();
            return self
                .reply(
                    Turn::Question(Words { message, error_code: Some(Trouble::DinerPhoneInvalid) }),
                    Vec::new(),
                )
                .await;
        }
        let text = self.conversation.unread.take().unwrap_or_default();
        self.conversation.asked.clear();
        Box::pin(self.answer(&text, may_move)).await
    }

    pub(crate) async fn answer(&mut self, text: &str, may_move: bool) -> Result<()> {
        let reading = self.fill_gaps(text, self.read_with_names(text).await?).await;
        let asks = |request| reading.requests.contains(&request);
        let (words, is_yes) = (maitre_places::fold(text), reading.consent == Some(true));
        let says = |stems: &[&str]| {
            words.split(' ').any(|word| stems.iter().any(|stem| word.starts_with(stem)))
        };
        // Neither "cancel the high chair" nor "how much is it to cancel?" asks to cancel the table.
        let is_about_cancelling = says(&["cancel"])
            && says(&["how", "what", "cost", "free", "fee", "charge", "polic", "if"]);
        let cancels =
            asks(Request::Cancel) && !is_about_cancelling && reading.preferences.is_empty();
        if self.conversation.payment.is_some() || self.conversation.unconfirmed.is_some() {
            let is_about_link = says(&["card", "pay", "paid", "link"])
                && reading.preferences.is_empty()
                && reading.requests.is_empty()
                && (reading.date, reading.time, reading.party_size) == (None, None, None);
            if (is_blank(&reading) || is_about_link) && health::sentences_in(text).next().is_none()
            {
                return Ok(());
            }
            self.withdraw_link().await?;
        }
        match self.conversation.proposal {
            Some(Proposal::Table { .. }) if is_yes => return self.confirm().await,
            // "Please confirm my booking" reads as a yes, but must not confirm a cancellation.
            Some(Proposal::Cancel { fee })
                if is_yes
                    && !says(&["book", "reserv", "table", "seat", "spot", "lock", "take"])
                    || cancels && reading.requests.len() == 1 && !text.contains('?') =>
            {
                return self.cancel(fee, false).await;
            }
            _ if cancels && self.conversation.revision > 0 => {
                return self.propose_cancelling().await;
            }
            _ => {}
        }
        if let Some(booking) = &self.conversation.booking {
            let name = maitre_places::fold(&booking.restaurant);
            let is_elsewhere = reading
                .restaurant
                .as_ref()
                .is_some_and(|other| !name.contains(&maitre_places::fold(other)))
                || reading.preferences.cuisines.iter().any(|cuisine| {
                    !self.conversation.requirements.preferences.cuisines.contains(cuisine)
                })
                || says(&["another", "second", "additional"]) && says(&["book", "reserv", "table"]);
            let cost = booking.cost();
            let remarks = [
                (
                    is_elsewhere,
                    "For another restaurant or a second table, begin a new conversation. ".into(),
                ),
                (is_about_cancelling, format!("Cancelling now {cost}. ")),
                (is_yes && self.conversation.options.is_empty(), String::new()),
            ];
            if let Some((_, remark)) = remarks.into_iter().find(|(applies, _)| *applies) {
                return self.keep_booking(&remark).await;
            }
        }
        if let Some(found) = self.other_place(text, &reading, may_move).await? {
            // The message is read again, in the new place's time.
            self.conversation.unread = Some(text.into());
            return self.choose_place(found, false).await;
        }
        self.take_next_step(text, reading).await
    }

    pub(crate) async fn keep_booking(&mut self, remark: &str) -> Result<()> {
        self.withdraw_proposal().await;
        self.conversation.show_booking(&format!("{remark}Nothing was changed. "));
        Ok(())
    }

    pub(crate) fn criteria(&self) -> Option<SearchCriteria> {
        let requirements = self.conversation.requirements.clone();
        let (place, day, when, party) = (
            requirements.place.clone()?,
            requirements.date?,
            requirements.when?,
            requirements.party_size?,
        );
        let booking = self.conversation.booking.as_ref();
        Some(SearchCriteria {
            requirements,
            place,
            day,
            when,
            party,
            only: booking.map(|b| b.slot.rid),
            changing: booking.map(|b| b.number),
        })
    }
}
