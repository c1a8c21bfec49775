//! The states that a reservation passes through.

use std::{fmt, str::FromStr};

use crate::{Problem, string_value};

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
    pub const WITH_TABLE: [State; 3] = [State::Booked, State::Confirmed, State::Seated];

    pub fn name(self) -> &'static str {
        STATES[self as usize].1
    }

    /// The party has yet to arrive.
    pub fn is_expected(self) -> bool {
        matches!(self, State::Booked | State::Confirmed)
    }

    pub fn has_table(self) -> bool {
        State::WITH_TABLE.contains(&self)
    }

    /// None if the change is not allowed.
    pub fn to(self, next: State) -> Option<Transition> {
        use State::{Booked, Cancelled, Completed, Confirmed, NoShow, Seated};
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
        state.ok_or(Problem::NotState)
    }
}
