//! Chooses the next step for a message that neither confirms nor cancels.

use maitre_language::{Reading, Request};
use maitre_runtime::Result;

use crate::{
    conversation::{OfferedVenue, Requirements, When},
    dialogue::{Dialogue, questions},
    health,
    options::OPTIONS_SHOWN,
    turn::Turn,
    venue_match::extras,
};

impl Dialogue {
    /// Adds a message to the diner's requirements, and then searches, proposes or asks as they call
    /// for.
    pub(crate) async fn take_next_step(&mut self, text: &str, mut reading: Reading) -> Result<()> {
        // A yes to a list of one chooses it. It books nothing, for no summary was shown.
        let only = maitre_language::Choice { position: Some(1), ..Default::default() };
        let choice = reading.choice.take().or((reading.consent == Some(true)).then_some(only));
        let (before, town) = (
            self.conversation.requirements.clone(),
            self.conversation.requirements.place.as_ref().map(|place| place.city.clone()),
        );
        // "Try Chicago" named the place, and no restaurant.
        reading
            .restaurant
            .take_if(|name| town.is_some_and(|town| town.starts_with(&maitre_places::fold(name))));
        let by_id =
            choice.as_ref().filter(|choice| choice.option_id.is_some() || choice.time_id.is_some());
        if by_id.is_some_and(|choice| choice.time_id.is_some()) {
            // Ids win over the other words, except that an allergy is never passed over.
            let preferences = maitre_language::Preferences {
                allergies: reading.preferences.allergies,
                ..Default::default()
            };
            reading = Reading { preferences, ..Reading::default() };
        }
        self.conversation.requirements.update(&reading);
        for words in health::sentences_in(text) {
            let known = &mut self.conversation.requirements.concerns;
            known.extend((!known.iter().any(|said| said == words)).then(|| words.into()));
        }
        // Details that are too long for a booking are refused now, instead of being cut short
        // later.
        extras(&self.conversation.requirements)?;
        if let Some((question, asked)) = reading.doubts.first().map(questions::about) {
            return self.reply(Turn::ask(question), asked).await;
        }
        let Some(mut criteria) = self.criteria() else {
            let (question, asked) = questions::missing(&self.conversation.requirements);
            return self.reply(Turn::ask(question), asked).await;
        };
        let (requirements, asks) =
            (&self.conversation.requirements, |request| reading.requests.contains(&request));
        let kinds = |requirements: &Requirements| {
            let wishes = requirements.preferences.clone();
            (
                requirements.restaurant.clone(),
                wishes.cuisines,
                wishes.excluded_cuisines,
                wishes.budget,
            )
        };
        let (is_changed, is_elsewhere) = (
            *requirements != before,
            kinds(requirements) != kinds(&before) || asks(Request::MoreOptions),
        );
        if is_elsewhere && self.conversation.booking.is_none() {
            self.conversation.focus = None;
        }
        let mut at = None;
        if let Some(choice) = &choice {
            let Some((option, time)) = self.chosen(choice) else {
                return self
                    .show(self.conversation.shown_from, "That is not one of the current options.")
                    .await;
            };
            (self.conversation.focus, at) = (Some(option), time);
        }
        criteria.only = self.conversation.focus.as_ref().map(|focus| focus.rid);
        let shift =
            [(Request::Earlier, -3, 0), (Request::Later, 0, 3), (Request::OtherTimes, -3, 3)]
                .into_iter()
                .find(|s| asks(s.0));
        match () {
            () if asks(Request::Waitlist) => self.join_waitlist(&criteria).await,
            () if asks(Request::Photos) || asks(Request::Details) => self.describe().await,
            () if asks(Request::MoreOptions) && !is_changed => self.show_more().await,
            () if let Some((_, from, to)) = shift.filter(|_| reading.time.is_none()) => {
                criteria.when = criteria.when.widened(from, to);
                self.conversation.requirements.when = Some(criteria.when);
                self.search(criteria, "").await
            }
            () if criteria.only.is_some() && (is_changed || choice.is_some()) => {
                if self.lacks_email(&criteria).await? {
                    return self.ask_for_email(at).await;
                }
                self.hold_and_propose(criteria, at, choice.is_some() && reading.time.is_none())
                    .await
            }
            () if is_changed
                || self.conversation.options.is_empty() && self.conversation.booking.is_none() =>
            {
                self.search(criteria, "").await
            }
            () => self.answer_unchanged(asks(Request::Decline)).await,
        }
    }

    /// The option that the diner chose, and the time if they gave its id. None for an id from an
    /// earlier search, or a time that is another option's.
    fn chosen(
        &self,
        choice: &maitre_language::Choice,
    ) -> Option<(OfferedVenue, Option<maitre_engine::LocalTime>)> {
        let time_in = |option: &OfferedVenue| {
            let times = option.listed.available_times.iter();
            times
                .filter(|time| Some(&time.time_id) == choice.time_id.as_ref())
                .map(|time| time.date_time)
                .next()
        };
        let mut options = self.conversation.options.iter();
        let option = match (&choice.option_id, &choice.time_id) {
            (Some(id), _) => options.find(|option| option.listed.option_id == *id),
            (None, Some(_)) => options.find(|option| time_in(option).is_some()),
            (None, None) => options
                .skip(self.conversation.shown_from)
                .take(OPTIONS_SHOWN)
                .nth(choice.position?.checked_sub(1)?),
        }?;
        (choice.time_id.is_none() || time_in(option).is_some())
            .then(|| (option.clone(), time_in(option)))
    }

    /// Answers a message that changes nothing.
    async fn answer_unchanged(&mut self, declines: bool) -> Result<()> {
        if let (Turn::ConfirmationRequired { message, .. }, false) =
            (&mut self.conversation.turn, declines)
        {
            *message = "I have done nothing yet. Say a plain yes to this summary, or tell me what to change.".into();
            return Ok(());
        }
        if self.conversation.booking.is_some() {
            return self.keep_booking("").await;
        }
        self.conversation.focus = None;
        self.show(
            self.conversation.shown_from,
            if declines { "Nothing is booked." } else { "I did not follow that." },
        )
        .await
    }
}

impl When {
    /// The window from `from` to `to` hours around this time. If either is 0, the time itself is
    /// left out.
    fn widened(self, from: i64, to: i64) -> When {
        let (When::At(first @ last) | When::Between(first, last)) = self;
        let by = |time: jiff::civil::Time, minutes| {
            time.saturating_add(jiff::SignedDuration::from_mins(minutes))
        };
        match (from, to) {
            (0, _) => When::Between(by(last, 1), by(last, to * 60)),
            (_, 0) => When::Between(by(first, from * 60), by(first, -1)),
            _ => When::Between(by(first, from * 60), by(last, to * 60)),
        }
    }
}
