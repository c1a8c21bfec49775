//! Asks for the diner's email address where a provider requires one, before a table is held there.

use maitre_engine::{Email, LocalTime};
use maitre_providers::provider_of;
use maitre_runtime::Result;

use crate::{
    conversation::When,
    dialogue::{Dialogue, reading::is_blank},
    health,
    options::SearchCriteria,
    turn::{Trouble, Turn, Words},
};

impl Dialogue {
    /// Whether the restaurant in `criteria` would refuse the diner for having given no email
    /// address.
    pub(crate) async fn lacks_email(&self, criteria: &SearchCriteria) -> Result<bool> {
        let is_new = criteria.changing.is_none() && self.conversation.diner.email.is_none();
        let Some(rid) = criteria.only.filter(|_| is_new) else { return Ok(false) };
        let venue = self.query(move |reader| reader.venue_by_rid(rid)).await?;
        let provider = venue.provider().and_then(|_| provider_of(&self.maitre, &venue).ok());
        let contact = self.conversation.diner.contact().unwrap_or_default();
        Ok(provider.is_some_and(|(own, _)| own.connector.missing_field(&contact) == Some("email")))
    }

    /// Asks for an email address. `chosen` is the time that the diner picked, which is kept until
    /// they answer.
    pub(crate) async fn ask_for_email(&mut self, chosen: Option<LocalTime>) -> Result<()> {
        if let Some((day, time)) = chosen.map(LocalTime::wall_clock) {
            (self.conversation.requirements.date, self.conversation.requirements.when) =
                (Some(day), Some(When::At(time)));
        }
        let message = "That restaurant needs an email address for the booking. What is yours?";
        let error_code = Some(Trouble::DinerEmailRequired);
        self.reply(Turn::Question(Words { message: message.into(), error_code }), Vec::new()).await
    }

    /// If an email address was asked for and `text` has one, stores it and returns the rest of
    /// `text`.
    pub(crate) fn take_email(&mut self, text: &str) -> Option<String> {
        let Turn::Question(Words { error_code: Some(Trouble::DinerEmailRequired), .. }) =
            self.conversation.turn
        else {
            return None;
        };
        let mut words = text.split_whitespace().map(|word| word.trim_matches(is_punctuation));
        let (word, email) = words.find_map(|word| Some((word, word.parse::<Email>().ok()?)))?;
        self.conversation.diner.email = Some(email);
        Some(text.replace(word, ""))
    }

    /// Holds the table that was chosen, unless the `rest` of the message asks for something more.
    pub(crate) async fn continue_with_email(&mut self, rest: &str) -> Result<()> {
        let only = self.conversation.focus.as_ref().map(|focus| focus.rid);
        let says_more = !is_blank(&self.read(rest)) || health::sentences_in(rest).next().is_some();
        match self.criteria().filter(|_| !says_more) {
            Some(criteria) => {
                self.hold_and_propose(SearchCriteria { only, ..criteria }, None, true).await
            }
            None => self.answer(rest, true).await,
        }
    }
}

fn is_punctuation(c: char) -> bool {
    ".,;:!?<>()\"'".contains(c)
}
