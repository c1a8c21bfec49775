//! One turn of a conversation: what a message means, and what to say to it.

pub(crate) mod booking;
pub(crate) mod email;
pub(crate) mod hearing;
pub(crate) mod questions;
pub(crate) mod showing;

use maitre_engine::{Line, Phone};
use maitre_integrations::Integrations;
use maitre_language::{Asked, Reading, Request};
use maitre_places::Point;
use maitre_runtime::{Actor, Maitre, Reader, Result, random_id};

use crate::{
    concerns,
    conversation::{Conversation, ConversationStatus, OfferedVenue, Proposal, Wants, When},
    dialogue::hearing::is_blank,
    fit::extras,
    options::{PAGE, SearchCriteria},
    place,
    place::{Found, Place},
    turn::{Location, Trouble, Turn, Words},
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

    /// Every turn ends here, unless it shows a summary or a booking. So no yes outlives its summary.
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
                self.settle_place(found, true).await
            }
            None => self.reply(Turn::ask("Where would you like to eat?"), vec![Asked::Place]).await,
        }
    }

    pub(crate) async fn hear(&mut self, text: &str) -> Result<()> {
        if self.conversation.wants.place.is_none() || !self.conversation.locations.is_empty() {
            return self.hear_place(text).await;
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

    async fn find_place(&self, query: &str) -> Result<Found> {
        let (words, around) = (query.to_owned(), self.conversation.wants.place.clone());
        let found = self
            .query(move |reader| {
                reader
                    .require_blocking_thread()
                    .and_then(|()| place::find(reader, &words, around.as_ref()))
            })
            .await?;
        let geocoder = self
            .maitre
            .feature::<Integrations>()
            .and_then(|integrations| integrations.geocoder.as_ref());
        let Some(geocoder) = geocoder.filter(|_| found.is_rough || found.places.is_empty()) else {
            return Ok(found);
        };
        let hits = geocoder
            .search(query)
            .await
            .inspect_err(|cause| tracing::warn!("the geocoder did not answer: {cause}"));
        let hits = hits.unwrap_or_default();
        let locate = self.maitre.blocking(move |_| {
            let mut places: Vec<Place> = Vec::new();
            for place in hits.into_iter().filter_map(|hit| {
                Place::at(hit.label, Point::from_degrees(hit.latitude, hit.longitude))
            }) {
                places.extend((!places.iter().any(|known| known.is_near(&place))).then_some(place));
            }
            Ok(places)
        });
        let places = locate.await?;
        Ok(if places.is_empty() { found } else { Found { places, ..Found::default() } })
    }

    /// With `may_move`, the waiting message can still name a nearer place.
    async fn settle_place(
        &mut self,
        Found { mut places, .. }: Found,
        may_move: bool,
    ) -> Result<()> {
        self.conversation.locations.clear();
        if places.len() > 1 {
            let id = |place| (random_id::<12>("rloc_", &*self.maitre.entropy), place);
            self.conversation.locations = places.into_iter().map(id).collect();
            let location = |(id, place): &(String, Place)| Location {
                location_id: id.clone(),
                label: place.label.clone(),
            };
            let locations = self.conversation.locations.iter().map(location).collect();
            let turn = Turn::LocationOptions {
                message: "Which of these places do you mean?".into(),
                locations,
            };
            return self.reply(turn, vec![Asked::Choice, Asked::Place]).await;
        }
        let Some(place) = places.pop() else {
            self.conversation.wants.place = None;
            return self
                .reply(
                    Turn::ask("I do not know that place. Which town or city is it in?"),
                    vec![Asked::Place],
                )
                .await;
        };
        (self.conversation.wants.place, self.conversation.focus) = (Some(place), None);
        self.conversation.options.clear();
        self.resume(may_move).await
    }

    async fn hear_place(&mut self, text: &str) -> Result<()> {
        let (reading, shown) = (self.read(text), self.conversation.locations.clone());
        let chosen = reading.choice.and_then(|choice| match choice.location_id {
            Some(id) => shown.iter().find(|(known, _)| *known == id),
            None => shown.get(choice.position?.checked_sub(1)?),
        });
        let mut found = Found {
            places: chosen.map(|(_, place)| place.clone()).into_iter().collect(),
            ..Found::default()
        };
        let name = shown.first().and_then(|(_, place)| place.label.split(',').next());
        let narrowed =
            name.map(|name| format!("{name}, {}", reading.place.as_deref().unwrap_or(text)));
        for query in narrowed.into_iter().chain([text.to_owned()]).chain(reading.place) {
            if found.places.is_empty() && query.len() <= 200 {
                found = Some(self.find_place(&query).await?)
                    .filter(|found| !found.is_rough)
                    .unwrap_or_default();
            }
        }
        if found.places.is_empty() && !shown.is_empty() {
            return Ok(());
        }
        self.settle_place(found, false).await
    }

    /// Takes up the message that waited, now that there is a place to read it for.
    async fn resume(&mut self, may_move: bool) -> Result<()> {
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
        if self.conversation.payment.is_some() {
            let is_about_paying = says(&["card", "pay", "paid", "link"])
                && reading.preferences.is_empty()
                && reading.requests.is_empty()
                && (reading.date, reading.time, reading.party_size) == (None, None, None);
            if is_blank(&reading) && concerns::in_words(text).next().is_none() || is_about_paying {
                return Ok(());
            }
            self.withdraw_payment().await?;
        }
        match self.conversation.proposal {
            Some(Proposal::Table { .. }) if is_yes => return self.confirm().await,
            // "Please confirm my booking" is a yes to a summary, and the opposite here.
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
                || reading
                    .preferences
                    .cuisines
                    .iter()
                    .any(|cuisine| !self.conversation.wants.preferences.cuisines.contains(cuisine))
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
            return self.settle_place(found, false).await;
        }
        self.act(text, reading).await
    }

    async fn keep_booking(&mut self, remark: &str) -> Result<()> {
        self.withdraw_proposal().await;
        self.conversation.show_booking(&format!("{remark}Nothing was changed. "));
        Ok(())
    }

    /// A word after "in" or "near" is not always a place, so a far one counts only if it has restaurants.
    async fn other_place(
        &self,
        text: &str,
        reading: &Reading,
        may_move: bool,
    ) -> Result<Option<Found>> {
        let current = self
            .conversation
            .wants
            .place
            .as_ref()
            .filter(|_| may_move && self.conversation.booking.is_none());
        let bare = Some(text).filter(|text| is_blank(reading) && text.len() <= 60);
        let name = reading.place.as_deref().or(reading.restaurant.as_deref()).or(bare);
        let Some((name, current)) = name.zip(current) else { return Ok(None) };
        let found = self.find_place(name).await?;
        let is_new = found.places.first().is_some_and(|place| match reading.place {
            Some(_) => place != current && (found.has_venues || place.is_near(current)),
            None => found.has_venues && !found.is_rough && !place.is_near(current),
        });
        Ok(is_new.then_some(found))
    }

    async fn act(&mut self, text: &str, mut reading: Reading) -> Result<()> {
        // A yes to a list of one chooses it. It books nothing, for no summary was shown.
        let only = maitre_language::Choice { position: Some(1), ..Default::default() };
        let choice = reading.choice.take().or((reading.consent == Some(true)).then_some(only));
        let (before, town) = (
            self.conversation.wants.clone(),
            self.conversation.wants.place.as_ref().map(|place| place.city.clone()),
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
        self.conversation.wants.take_in(&reading);
        for words in concerns::in_words(text) {
            let known = &mut self.conversation.wants.concerns;
            known.extend((!known.iter().any(|said| said == words)).then(|| words.into()));
        }
        // What could not be stored with a booking is refused now, and not cut short later.
        extras(&self.conversation.wants)?;
        if let Some((question, asked)) = reading.doubts.first().map(questions::about) {
            return self.reply(Turn::ask(question), asked).await;
        }
        let Some(mut criteria) = self.criteria() else {
            let (question, asked) = questions::missing(&self.conversation.wants);
            return self.reply(Turn::ask(question), asked).await;
        };
        let (wants, asks) =
            (&self.conversation.wants, |request| reading.requests.contains(&request));
        let kinds = |wants: &Wants| {
            let wishes = wants.preferences.clone();
            (wants.restaurant.clone(), wishes.cuisines, wishes.excluded_cuisines, wishes.budget)
        };
        let (is_changed, is_elsewhere) =
            (*wants != before, kinds(wants) != kinds(&before) || asks(Request::MoreOptions));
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
                self.conversation.wants.when = Some(criteria.when);
                self.search(criteria, "").await
            }
            () if criteria.only.is_some() && (is_changed || choice.is_some()) => {
                if self.lacks_email(&criteria).await? {
                    return self.ask_for_email(at).await;
                }
                self.pick(criteria, at, choice.is_some() && reading.time.is_none()).await
            }
            () if is_changed
                || self.conversation.options.is_empty() && self.conversation.booking.is_none() =>
            {
                self.search(criteria, "").await
            }
            () => self.stand_still(asks(Request::Decline)).await,
        }
    }

    pub(crate) fn criteria(&self) -> Option<SearchCriteria> {
        let wants = self.conversation.wants.clone();
        let (place, day, when, party) =
            (wants.place.clone()?, wants.date?, wants.when?, wants.party_size?);
        let booking = self.conversation.booking.as_ref();
        Some(SearchCriteria {
            wants,
            place,
            day,
            when,
            party,
            only: booking.map(|b| b.slot.rid),
            moving: booking.map(|b| b.number),
        })
    }

    /// None for an id from an earlier search, or a time that is another option's.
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
                .take(PAGE)
                .nth(choice.position?.checked_sub(1)?),
        }?;
        (choice.time_id.is_none() || time_in(option).is_some())
            .then(|| (option.clone(), time_in(option)))
    }

    /// For a message that changes nothing.
    async fn stand_still(&mut self, declines: bool) -> Result<()> {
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
    /// From and to so many hours away, leaving out the time itself where that is an end.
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
