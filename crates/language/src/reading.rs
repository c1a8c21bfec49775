//! What was read in one message.

use jiff::civil::{Date, Time, time};
use serde::{Serialize, Serializer};

use crate::Preferences;

/// What one message says. Whatever it does not say, or says ambiguously, is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Reading {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "clock")]
    pub time: Option<Time>,
    /// A range of times that the message states. For a meal's times, see [`Meal::window`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<Window>,
    /// When the meal must be over, as for a show.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "clock")]
    pub finish_by: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meal: Option<Meal>,
    /// From 1 to 999.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party_size: Option<u16>,
    /// Set only when a confirmation was asked for: true for a plain yes, false for all else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub consent: Option<bool>,
    /// The words that name a place, as typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// The words that name a restaurant, as typed, unless it is one of those shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restaurant: Option<String>,
    #[serde(skip_serializing_if = "Preferences::is_empty")]
    pub preferences: Preferences,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<Choice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub requests: Vec<Request>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
    /// The dates of a doubt were offered, as in "Friday or Saturday", and are not two readings of
    /// the same words.
    #[serde(skip)]
    pub(crate) would_take_any_date: bool,
}

/// A range of times with at least one end. `to` is before `from` if it runs past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Window {
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "clock")]
    pub from: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "clock")]
    pub to: Option<Time>,
}

/// A meal, or the part of the day that stands for it: "tonight" is dinner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Meal {
    Breakfast,
    Brunch,
    Lunch,
    Afternoon,
    Dinner,
    LateNight,
}

impl Meal {
    /// The first and the last time at which one sits down to this meal.
    pub fn window(self) -> (Time, Time) {
        let at = |hour, minute| time(hour, minute, 0, 0);
        match self {
            Self::Breakfast => (at(7, 0), at(11, 0)),
            Self::Brunch => (at(10, 0), at(14, 0)),
            Self::Lunch => (at(11, 30), at(14, 30)),
            Self::Afternoon => (at(12, 0), at(17, 0)),
            Self::Dinner => (at(17, 0), at(22, 0)),
            Self::LateNight => (at(21, 30), at(23, 45)),
        }
    }
}

/// The option that the diner points at. With a [`Request`], it is what the request is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Choice {
    /// The option's place in the list, from 1. It may be past the end. None if an id names the
    /// option.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub option_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location_id: Option<String>,
}

/// Something that the diner wants done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    MoreOptions,
    Photos,
    Details,
    OtherTimes,
    Earlier,
    Later,
    Waitlist,
    LeaveWaitlist,
    /// Ask the staff for a table that cannot be booked online.
    SendRequest,
    OtherDays,
    /// Take back the notes for the restaurant.
    DropNotes,
    /// Say the last thing again.
    Repeat,
    Cancel,
    /// A reply that opens with a no, as opposed to one that is merely not a yes.
    Decline,
}

/// Something to ask about. Candidates are empty when the words suggest none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "about", content = "candidates", rename_all = "snake_case")]
pub enum Doubt {
    /// "01/02", "Friday or Saturday", "next week", "30 February".
    Date(Vec<Date>),
    /// A date before today.
    PastDate(Date),
    /// "7 or 8".
    Time(#[serde(serialize_with = "clocks")] Vec<Time>),
    /// "4 or 5 of us", "me and my kids", "two more people".
    PartySize(Vec<u16>),
    /// A number that may be an hour or a party size: "make it 8".
    Number(u16),
    /// Words that fit several of the options shown, by position.
    Choice(Vec<usize>),
    /// Several places or several restaurants: "in Brooklyn or Queens".
    Name(Vec<String>),
    /// A sign of an allergy, but no allergen that could be read.
    Allergy,
    /// A booking is for somebody else, whose name could not be read.
    GuestName,
}

fn hours_and_minutes(time: &Time) -> String {
    format!("{:02}:{:02}", time.hour(), time.minute())
}

pub(crate) fn clock<S: Serializer>(time: &Option<Time>, serializer: S) -> Result<S::Ok, S::Error> {
    time.as_ref().map(hours_and_minutes).serialize(serializer)
}

fn clocks<S: Serializer>(times: &[Time], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(times.iter().map(hours_and_minutes))
}
