//! A reservation, and the states that it passes through.

use std::{fmt, ops::Range, str::FromStr};

use jiff::Timestamp;

use crate::{
    Area, CallerId, ConfirmationNumber, Contact, Day, Digest, Gpid, Labels, Line, List, LocalTime,
    Minute, Minutes, Money, PartySize, Problem, Rid, TableId, Terms, Text, Zone, string_value,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reservation {
    pub number: ConfirmationNumber,
    pub rid: Rid,
    pub sitting: Sitting,
    pub state: State,
    pub seated_at: Option<Timestamp>,
    pub gpid: Option<Gpid>,
    pub contact: Contact,
    pub special_request: Option<Text<2000>>,
    pub allergies: Labels,
    pub needs: Labels,
    /// For staff only.
    pub notes: Option<Text<4000>>,
    pub terms: Terms,
    pub fee: Option<Money>,
    pub external_reference: Option<Line<100>>,
    /// Counts the changes that people made. Re-seating is not one.
    pub revision: i64,
    pub made_by: CallerId,
    pub manage_digest: Digest,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    pub reseated_at: Option<Timestamp>,
}

/// When a party comes, and where the book plans to put it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub day: Day,
    pub at: LocalTime,
    pub party: PartySize,
    pub minutes: Minutes,
    /// A host chose the length, so it outlasts changes of time and size.
    pub custom_minutes: bool,
    pub wishes: Wishes,
    /// Empty while the party is unassigned.
    pub tables: Vec<TableId>,
    pub pinned: bool,
}

impl Sitting {
    pub fn minutes_in(&self, zone: &Zone) -> Range<Minute> {
        let start = zone.minute(self.at);
        start..start + i64::from(self.minutes)
    }
}

/// What was promised about the table. Re-seating keeps to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub area: Option<Area>,
    pub accessible: bool,
}

impl Wishes {
    /// The needs of a party that named them only when it took its hold.
    pub fn needs(&self) -> Labels {
        List(self.accessible.then(|| Line::stored("wheelchair")).into_iter().collect())
    }

    /// Whether any of a party's needs calls for an accessible table.
    pub fn need_access(needs: &[Line<100>]) -> bool {
        needs.iter().any(|need| {
            let need: String = need.to_lowercase().matches(char::is_alphabetic).collect();
            ["wheelchair", "accessib", "stepfree"].iter().any(|word| need.contains(word))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// The guest has yet to confirm.
    Booked,
    Confirmed,
    Seated,
    Completed,
    Cancelled,
    NoShow,
}

/// What a change of state asks of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    /// The party keeps the room that it has, or gives it up.
    Plain,
    /// The party sits down, which needs a table with nobody at it.
    Seat,
    /// A wrong state is undone, which needs room again.
    Restore,
}

const STATES: [(State, &str); 6] = [
    (State::Booked, "booked"),
    (State::Confirmed, "confirmed"),
    (State::Seated, "seated"),
    (State::Completed, "completed"),
    (State::Cancelled, "cancelled"),
    (State::NoShow, "no_show"),
];

string_value!([] State, {"type": "string", "enum": STATES.map(|(_, name)| name)});

impl State {
    pub fn name(self) -> &'static str {
        STATES[self as usize].1
    }

    /// The party has yet to arrive.
    pub fn is_expected(self) -> bool {
        matches!(self, State::Booked | State::Confirmed)
    }

    pub fn has_table(self) -> bool {
        self.is_expected() || self == State::Seated
    }

    /// None if the change is not allowed.
    pub fn to(self, next: State) -> Option<Transition> {
        use State::*;
        match (self, next) {
            _ if self == next => Some(Transition::Plain),
            (Booked | Confirmed, Booked | Confirmed | Cancelled | NoShow) => {
                Some(Transition::Plain)
            }
            (Seated, Booked | Confirmed | Completed) => Some(Transition::Plain),
            (Booked | Confirmed | Completed | NoShow, Seated) => Some(Transition::Seat),
            (Cancelled | NoShow, Booked | Confirmed) => Some(Transition::Restore),
            _ => None,
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for State {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.trim().to_ascii_lowercase().replace(['-', ' '], "_");
        let text = if text == "canceled" { "cancelled" } else { &text };
        let state = STATES.iter().find(|(_, name)| *name == text).map(|&(state, _)| state);
        state.ok_or("must be booked, confirmed, seated, completed, cancelled or no_show".into())
    }
}
