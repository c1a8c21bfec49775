//! Reads a message with the language crate's grammar. A model, if one is set, fills in what that
//! misses.

use jiff::civil::{Date, DateTime, Time};
use maitre_engine::{ALLERGENS, DIETS, Line, PartySize, Zone, minute_of};
use maitre_integrations::Integrations;
use maitre_language::{Asked, Context, Reading, read};
use maitre_reservations::REACH_KM;
use maitre_runtime::Result;
use maitre_store::VenueFilter;
use serde::Deserialize;

use crate::{
    conversation::{Requirements, When},
    dialogue::Dialogue,
    options::OPTIONS_SHOWN,
    restaurant_names,
    restaurant_names::Named,
};

/// Countries that write 2 January as 01/02.
const MONTH_FIRST: [&str; 3] = ["US", "PH", "PR"];

/// What a model may report about a message. It has no field for consent, so a model can never book.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ModelReading {
    date: Option<Date>,
    time: Option<Time>,
    party_size: Option<PartySize>,
    option_number: Option<usize>,
    cuisines: Vec<Line<30>>,
    dietary: Vec<String>,
    allergies: Vec<Line<30>>,
}

impl Dialogue {
    /// The time at the diner's place, which decides what "tomorrow" means.
    fn local_now(&self) -> DateTime {
        let zone = self
            .conversation
            .requirements
            .place
            .as_ref()
            .map_or(&Zone::UTC, |place| &place.zone)
            .clone();
        let (day, time) = zone.local(minute_of(self.maitre.now())).wall_clock();
        Date::from(day).to_datetime(time)
    }

    pub(crate) fn read(&self, text: &str) -> Reading {
        let conversation = &self.conversation;
        let names: Vec<&str> = match conversation.locations.is_empty() {
            true => conversation
                .options
                .iter()
                .skip(conversation.shown_from)
                .take(OPTIONS_SHOWN)
                .map(|option| &*option.listed.name)
                .collect(),
            false => conversation.locations.iter().map(|(_, place)| &*place.label).collect(),
        };
        let day_first =
            conversation.diner.country.map(|country| !MONTH_FIRST.contains(&&*country.to_string()));
        let context =
            Context { now: self.local_now(), asked: &conversation.asked, day_first, names: &names };
        let mut reading = read(text, &context);
        // "Thursday instead" means the Thursday nearest to the booking, unless a word counts it
        // from today.
        let is_from_now = |word| {
            ["this", "next", "coming", "week", "today", "tonight", "tomorrow", "days"]
                .contains(&word)
        };
        if let Some((booking, said)) = conversation.booking.as_ref().zip(reading.date)
            && !maitre_places::fold(text).split(' ').any(is_from_now)
        {
            let now = Date::from(booking.slot.at.date().plus(-3)).at(0, 0, 0, 0).max(context.now);
            let is_same_weekday = |near: &Date| {
                near.weekday() == said.weekday()
                    && near.duration_since(now.date()).as_hours() < 7 * 24
            };
            reading.date = read(text, &Context { now, ..context })
                .date
                .filter(is_same_weekday)
                .or(reading.date);
        }
        reading
    }

    /// Reads a message after taking out any nearby restaurant's name, such as "Kuroshio Counter",
    /// so that the name's words are not read as preferences.
    pub(crate) async fn read_with_names(&self, text: &str) -> Result<Reading> {
        let reading = self.read(text);
        if self.conversation.asked.contains(&Asked::Allergy)
            && reading.preferences.allergies.is_empty()
            && reading.requests.is_empty()
        {
            let named = self.read(&format!("allergic to {text}"));
            if !named.preferences.allergies.is_empty() && named.time.is_none() {
                return Ok(named);
            }
        }
        let is_open = reading.choice.is_none() && reading.consent != Some(true);
        let Some(place) = self.conversation.requirements.place.clone().filter(|_| is_open) else {
            return Ok(reading);
        };
        let listings = self
            .query(move |reader| place.reach(REACH_KM).listings(reader, &VenueFilter::default()))
            .await?;
        let names: Vec<String> = listings.into_iter().map(|listing| listing.name).collect();
        let context = Context { now: self.local_now(), asked: &[], day_first: None, names: &[] };
        let named = restaurant_names::find_name(text, &names, |name| read(name, &context));
        let Some(Named { name, rest }) =
            named.filter(|named| reading.place.as_ref() != Some(&named.name))
        else {
            return Ok(reading);
        };
        Ok(Reading { restaurant: Some(name), consent: reading.consent, ..self.read(&rest) })
    }

    /// Asks the model for what `reading` lacks. Its whole answer is dropped if any part is out of
    /// bounds.
    pub(crate) async fn fill_gaps(&self, text: &str, mut reading: Reading) -> Reading {
        let mut requirements = self.conversation.requirements.clone();
        requirements.update(&reading);

        let has_gaps = requirements.date.is_none()
            || requirements.when.is_none()
            || requirements.party_size.is_none();
        let model = self
            .maitre
            .feature::<Integrations>()
            .and_then(|integrations| integrations.model.as_ref());
        let Some(model) =
            model.filter(|_| reading.doubts.is_empty() && (is_blank(&reading) || has_gaps))
        else {
            return reading;
        };
        let now = self.local_now();
        let instructions = format!(
            "A diner wrote this about a restaurant booking. It is now {}. Reply with one JSON object, \
             with only those of these keys that the message states: date (YYYY-MM-DD), time (HH:MM), \
             party_size, option_number, and lists of lower-case English words: cuisines, dietary (of {}), \
             allergies (such as {}).",
            now.strftime("%A %Y-%m-%d %H:%M"),
            DIETS.join(", "),
            ALLERGENS.join(", "),
        );
        let answer = model.complete(&instructions, text).await;
        let answer =
            answer.inspect_err(|cause| tracing::warn!("the model did not answer: {cause}"));
        let model_reading =
            answer.ok().and_then(|json| serde_json::from_str::<ModelReading>(&json).ok());
        if let Some(model_reading) =
            model_reading.filter(|model_reading| model_reading.is_within_bounds(now.date()))
        {
            model_reading.fill(&mut reading, self.conversation.asked.contains(&Asked::Choice));
        }
        reading
    }
}

pub(crate) fn is_blank(reading: &Reading) -> bool {
    *reading == Reading { consent: reading.consent.filter(|&is_yes| !is_yes), ..Reading::default() }
}

impl ModelReading {
    fn is_within_bounds(&self, today: Date) -> bool {
        let is_word = |word: &Line<30>| {
            word.bytes().all(|byte| byte.is_ascii_lowercase() || b" _".contains(&byte))
        };
        self.date
            .is_none_or(|date| (0..=2 * 366 * 24).contains(&date.duration_since(today).as_hours()))
            && self.cuisines.len() + self.allergies.len() + self.dietary.len() <= 20
            && self.cuisines.iter().chain(&self.allergies).all(is_word)
            && self.dietary.iter().all(|diet| DIETS.contains(&diet.as_str()))
    }

    fn fill(self, reading: &mut Reading, is_choosing: bool) {
        reading.date = reading.date.or(self.date);
        reading.time = reading.time.or(self.time.filter(|_| reading.window.is_none()));
        reading.party_size = reading.party_size.or(self.party_size.map(PartySize::get));
        if let Some(position) =
            self.option_number.filter(|_| is_choosing && reading.choice.is_none())
        {
            reading.choice =
                Some(maitre_language::Choice { position: Some(position), ..Default::default() });
        }
        let words = |lines: Vec<Line<30>>| lines.iter().map(ToString::to_string).collect();
        let (cuisines, allergies) = (words(self.cuisines), words(self.allergies));
        let mut wishes = maitre_language::Preferences {
            cuisines,
            allergies,
            dietary: self.dietary,
            ..Default::default()
        };
        let withdrawn = reading.preferences.withdrawn.clone();
        wishes.merge(&reading.preferences);
        reading.preferences = maitre_language::Preferences { withdrawn, ..wishes };
    }
}

impl Requirements {
    /// Adds what a message says. A later message overrides an earlier one.
    pub(crate) fn update(&mut self, reading: &Reading) {
        self.date = reading.date.and_then(|date| date.to_string().parse().ok()).or(self.date);
        self.party_size = reading.party_size.map_or(self.party_size, PartySize::new);
        self.when = match (reading.time, reading.window, reading.meal) {
            (Some(time), ..) => Some(When::At(time)),
            (_, Some(window), _) => {
                let span = jiff::SignedDuration::from_hours(3);
                let from = window.from.or(window.to.map(|to| to.saturating_sub(span)));
                from.map(|from| When::Between(from, window.to.unwrap_or(from.wrapping_add(span))))
            }
            // "Tonight instead" moves the day, and keeps a time that suits it.
            (.., Some(meal)) => match self.when {
                Some(When::At(time)) if (meal.window().0..=meal.window().1).contains(&time) => {
                    self.when
                }
                _ => Some(When::of(meal)),
            },
            _ => self.when,
        };
        if reading.restaurant.is_some() || !reading.preferences.cuisines.is_empty() {
            self.restaurant.clone_from(&reading.restaurant);
        }
        self.preferences.merge(&reading.preferences);
    }
}
