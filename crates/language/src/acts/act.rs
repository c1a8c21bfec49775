//! What a diner can do with a message.

use jiff::civil::{Date, Time};
use serde::Serialize;

use crate::{Choice, Detail, Doubt, Language, Meal, Preferences, Request, Window};

/// One message, as it was understood.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Utterance {
    /// The language to answer in. None if the message is in one that is not read.
    pub language: Option<Language>,
    pub acts: Vec<Act>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// The whole message is a yes. No other act comes with this one.
    Consent(Consent),
    /// It has a word of agreement among other things. That may choose an option, and never books.
    Approve,
    Thank,
    Choose(Pick),
    Change(Change),
    Wish(Preferences),
    Identify(Detail),
    Ask(Question),
    Note(Note),
    Request(Request),
    Cancel(Cancelling),
    /// It asks for a table besides the one that is booked.
    AddTable,
    /// It asks for another restaurant, without naming one.
    GoElsewhere,
    /// Something can be read in two ways.
    Clarify(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Consent {
    /// "Yes", "go ahead". It agrees to whatever was asked.
    Plain,
    /// "Book it", "great, thanks". It does not agree to cancel.
    ToBook,
    /// "Yes, I'm afraid so". It agrees only to give something up.
    ToCancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cancelling {
    /// "Yes, cancel it", with nothing else. It answers the question whether to cancel.
    Firm,
    /// "Could you cancel?".
    Asked,
    /// "We can't make it". It may be meant otherwise, so it only ever leads to a question.
    Implied,
}

/// Which of the options the diner points at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    Listed(Choice),
    /// "That one", or "the Indian one" together with its wish.
    That,
    /// "The other one".
    Other,
    Best(Criterion),
    EarliestTime,
    LatestTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Criterion {
    Cheapest,
    Dearest,
    Nearest,
    Recommended,
}

/// A new value for the table that is sought.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// Any one of these would do.
    Days(Vec<Date>),
    AnyDay,
    DaysLater(i64),
    Time(Time),
    Window(Window),
    Meal(Meal),
    AnyTime,
    /// The first table of the day.
    EarliestTime,
    /// As soon as possible today.
    Now,
    FinishBy(Time),
    MinutesLater(i64),
    PartySize(u16),
    MorePeople(i64),
    /// Restaurants that the context lists. Any one of them would do.
    Restaurants(Vec<String>),
    NotRestaurants(Vec<String>),
    /// Words that stand where a place would, and may be none.
    Place(Name),
    /// Words that stand where a restaurant would, but are not listed.
    Restaurant(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name {
    pub name: String,
    /// The sentence that it stands in, to be passed on if it names nothing.
    pub said: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Question {
    pub topic: Topic,
    /// The option or the restaurant that the question itself names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restaurant: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Address,
    Phone,
    Price,
    /// On one day, or in the whole week.
    Hours(Option<Date>),
    Fees,
    Cuisine,
    Menu,
    Photos,
    Description,
    Distance,
    /// The diner's own booking, wait or request.
    Booking,
    /// What the concierge can do.
    Help,
    Best(Criterion),
    /// Anything else, such as parking.
    Other(Subject),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Subject {
    /// As [`keywords`](crate::keywords) gives them.
    pub keywords: Vec<String>,
    pub typed: String,
    /// It is a diet, an allergy or an access need, which the diner may have or only ask about.
    pub may_be_need: bool,
}

/// Words for the restaurant, as they were typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
    /// The words in it that were not understood.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
}

/// From the least sure to matter, to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    /// It has words that were not understood.
    Unread,
    /// The diner asked for it to be passed on.
    Asked,
    Late,
    Health,
}
