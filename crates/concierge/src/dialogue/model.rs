//! Asks a language model, if one is set, to read a message that has unread words.

use jiff::civil::{Date, Time};
use maitre_engine::{ALLERGENS, DIETS, Line, PartySize};
use maitre_integrations::Integrations;
use maitre_language::{
    Act, Asked, Cancelling, Change, Choice, Criterion, Name, Pick, Preferences, Question, Request,
    Topic,
};
use serde::Deserialize;

use crate::{dialogue::Dialogue, intent::Intent};

const MOST_WORDS: usize = 20;
const MOST_DAYS_AHEAD: i64 = 2 * 366;

/// What a model may report about a message. It has no field for consent, so a model can never book
/// or cancel: its `cancel` only leads to the question.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ModelReading {
    date: Option<Date>,
    time: Option<Time>,
    party_size: Option<PartySize>,
    minutes_later: Option<i16>,
    more_people: Option<i8>,
    option_number: Option<usize>,
    restaurant: Option<Line<100>>,
    cuisines: Vec<Line<30>>,
    dietary: Vec<String>,
    allergies: Vec<Line<30>>,
    questions: Vec<ModelQuestion>,
    request: Option<ModelRequest>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ModelQuestion {
    Address,
    Phone,
    Price,
    Hours,
    Fees,
    Cuisine,
    Menu,
    Cheapest,
    Nearest,
    Recommendation,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ModelRequest {
    OtherRestaurants,
    OtherTimes,
    Cancel,
}

impl Dialogue {
    /// The acts that the model finds and `intent` lacks. Its whole answer is dropped if any part is
    /// out of bounds. A message with the diner's own details is never sent.
    pub(super) async fn ask_model(&self, text: &str, intent: &Intent) -> Vec<Act> {
        let model = self.maitre.feature::<Integrations>().and_then(|it| it.model.as_ref());
        let has_gaps = intent.has_unread_words() || intent.is_blank();
        let Some(model) = model.filter(|_| has_gaps && intent.details.is_empty()) else {
            return Vec::new();
        };
        let now = self.local_now();
        let instructions = format!(
            "A diner wrote this about a restaurant booking. It is now {}. Reply with one JSON object, \
             with only those of these keys that the message states: date (YYYY-MM-DD), time (HH:MM), \
             party_size, minutes_later and more_people (negative for earlier or fewer), option_number, \
             restaurant (its name), request (other_restaurants, other_times or cancel), and lists of \
             lower-case English words: cuisines, dietary (of {}), allergies (such as {}), questions (of \
             address, phone, price, hours, fees, cuisine, menu, cheapest, nearest, recommendation).",
            now.strftime("%A %Y-%m-%d %H:%M"),
            DIETS.join(", "),
            ALLERGENS.join(", "),
        );
        let answer = model.complete(&instructions, text).await;
        let answer =
            answer.inspect_err(|cause| tracing::warn!("the model did not answer: {cause}"));
        let reading = answer.ok().and_then(|json| serde_json::from_str::<ModelReading>(&json).ok());
        let is_choosing = self.conversation.asked.contains(&Asked::Choice);
        (reading.filter(|reading| reading.is_within_bounds(now.date())))
            .map(|reading| reading.acts_beyond(intent, text, is_choosing))
            .unwrap_or_default()
    }
}

impl ModelReading {
    fn is_within_bounds(&self, today: Date) -> bool {
        let is_word = |word: &Line<30>| {
            word.bytes().all(|byte| byte.is_ascii_lowercase() || b" _".contains(&byte))
        };
        let lists =
            [self.cuisines.len(), self.allergies.len(), self.dietary.len(), self.questions.len()];
        self.date.is_none_or(|date| {
            (0..=MOST_DAYS_AHEAD * 24).contains(&date.duration_since(today).as_hours())
        }) && self.minutes_later.is_none_or(|minutes| minutes.unsigned_abs() <= 12 * 60)
            && lists.iter().sum::<usize>() <= MOST_WORDS
            && self.cuisines.iter().chain(&self.allergies).all(is_word)
            && self.dietary.iter().all(|diet| DIETS.contains(&diet.as_str()))
    }

    /// The reader's own acts always win.
    fn acts_beyond(self, intent: &Intent, text: &str, is_choosing: bool) -> Vec<Act> {
        let name = |name: Line<100>| Name { name: name.to_string(), said: text.into() };
        let changes = [
            self.date.map(|date| Change::Days(vec![date])),
            (self.time.map(Change::Time))
                .or(self.minutes_later.map(|n| Change::MinutesLater(n.into()))),
            (self.party_size.map(|size| Change::PartySize(size.get())))
                .or(self.more_people.map(|n| Change::MorePeople(n.into()))),
            self.restaurant.map(name).map(Change::Restaurant),
        ];
        let is_new = |new: &Change| intent.changes.iter().all(|own| subject(own) != subject(new));
        let mut acts: Vec<Act> =
            changes.into_iter().flatten().filter(is_new).map(Act::Change).collect();

        let position = self.option_number.filter(|_| is_choosing && intent.pick.is_none());
        acts.extend(
            position.map(|_| Act::Choose(Pick::Listed(Choice { position, ..Choice::default() }))),
        );
        let words = |lines: Vec<Line<30>>| lines.iter().map(ToString::to_string).collect();
        let wishes = Preferences {
            cuisines: if intent.wishes.cuisines.is_empty() {
                words(self.cuisines)
            } else {
                Vec::new()
            },
            allergies: words(self.allergies),
            dietary: self.dietary,
            ..Preferences::default()
        };
        acts.extend((!wishes.is_empty()).then_some(Act::Wish(wishes)));
        let topics = self.questions.into_iter().map(Topic::from);
        let topics = topics.filter(|topic| intent.questions.iter().all(|own| own.topic != *topic));
        acts.extend(
            topics.map(|topic| Act::Ask(Question { topic, position: None, restaurant: None })),
        );
        acts.extend(self.request.map(|request| match request {
            ModelRequest::OtherRestaurants => Act::Request(Request::MoreOptions),
            ModelRequest::OtherTimes => Act::Request(Request::OtherTimes),
            ModelRequest::Cancel => Act::Cancel(Cancelling::Implied),
        }));
        acts
    }
}

/// What a change is about: the day, the time, the size or the restaurant.
fn subject(change: &Change) -> Asked {
    match change {
        Change::Days(_) | Change::AnyDay | Change::DaysLater(_) => Asked::Date,
        Change::PartySize(_) | Change::MorePeople(_) => Asked::PartySize,
        Change::Restaurants(_) | Change::NotRestaurants(_) | Change::Restaurant(_) => Asked::Choice,
        Change::Place(_) => Asked::Place,
        _ => Asked::Time,
    }
}

impl From<ModelQuestion> for Topic {
    fn from(question: ModelQuestion) -> Topic {
        match question {
            ModelQuestion::Address => Topic::Address,
            ModelQuestion::Phone => Topic::Phone,
            ModelQuestion::Price => Topic::Price,
            ModelQuestion::Hours => Topic::Hours(None),
            ModelQuestion::Fees => Topic::Fees,
            ModelQuestion::Cuisine => Topic::Cuisine,
            ModelQuestion::Menu => Topic::Menu,
            ModelQuestion::Cheapest => Topic::Best(Criterion::Cheapest),
            ModelQuestion::Nearest => Topic::Best(Criterion::Nearest),
            ModelQuestion::Recommendation => Topic::Best(Criterion::Recommended),
        }
    }
}
