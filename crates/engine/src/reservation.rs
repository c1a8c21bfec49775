//! A reservation, and the states that it passes through.

use std::{fmt, ops::Range, str::FromStr};

use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Area, CallerId, ChosenUpgrade, ConfirmationNumber, Contact, Day, Digest, Gpid, Invalid, Labels,
    Line, List, LocalTime, Minute, Minutes, Money, PartySize, Problem, Rid, TableId, Terms, Text,
    Venue, Zone, minute_of, string_value,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reservation {
    pub number: ConfirmationNumber,
    pub rid: Rid,
    pub sitting: Sitting,
    pub state: State,
    pub seated_at: Option<Timestamp>,
    /// When the guest said that they are coming.
    pub confirmed_at: Option<Timestamp>,
    pub gpid: Option<Gpid>,
    pub contact: Contact,
    pub extras: Extras,
    /// For staff only.
    pub notes: Option<Text<4000>>,
    pub terms: Terms,
    pub fee: Option<Money>,
    /// Set if the guest left a card.
    pub guarantee: Option<crate::Guarantee>,
    pub external_reference: Option<Line<100>>,
    /// Counts the changes that people made. Re-seating is not one.
    pub revision: i64,
    /// False if a host booked it without telling the guest.
    pub reminds: bool,
    pub made_by: CallerId,
    /// How it came, in words for the staff.
    pub source: Line<120>,
    pub manage_digest: Digest,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    pub reseated_at: Option<Timestamp>,
    /// Set if this is our copy of a booking in a provider's book.
    pub remote: Option<crate::RemoteBooking>,
    /// Why a forced change to the venue stranded it, and its time then. Read it with `stranded`.
    pub stranding: Option<(crate::Strand, LocalTime)>,
}

impl Reservation {
    pub fn starts_at(&self, venue: &Venue) -> Timestamp {
        venue.zone().instant(self.sitting.at).0
    }

    /// No shorter than the guest was told on booking.
    pub(crate) fn grace(&self, venue: &Venue) -> SignedDuration {
        let minutes = venue.terms.no_show.grace_minutes.max(self.terms.no_show.grace_minutes);
        SignedDuration::from_mins(minutes.into())
    }

    /// When a party that has not come may be marked a no-show.
    pub fn grace_ends(&self, venue: &Venue) -> Timestamp {
        self.starts_at(venue) + self.grace(venue)
    }

    /// Whether its turn is over.
    pub fn is_past(&self, venue: &Venue, now: Timestamp) -> bool {
        self.sitting.minutes_in(venue.zone()).end <= minute_of(now)
    }

    /// Staff marked it a no-show before its time, which does not take away the right to cancel.
    pub fn is_early_no_show(&self, venue: &Venue, now: Timestamp) -> bool {
        self.state == State::NoShow && self.fee.is_some() && now < self.fees_start_at(venue)
    }

    /// Whether its guest may still cancel it.
    pub fn is_cancellable(&self, venue: &Venue, now: Timestamp) -> bool {
        self.state.is_expected() && !self.is_past(venue, now) || self.is_early_no_show(venue, now)
    }
}

/// What a party tells the kitchen and the floor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Extras {
    #[schemars(extend("x-untrusted" = true))]
    pub special_request: Option<Text<2000>>,
    #[schemars(extend("x-untrusted" = true))]
    pub allergies: Labels,
    #[schemars(extend("x-untrusted" = true))]
    pub dietary: Labels,
    #[schemars(extend("x-untrusted" = true))]
    pub needs: Labels,
    pub upgrades: Vec<ChosenUpgrade>,
}

impl Extras {
    /// As `with`, but a later request adds its new lines to the first.
    pub fn with_all(self, more: Extras) -> Result<Extras, Invalid> {
        let mut lines: Vec<&str> = Vec::new();
        for line in
            self.special_request.iter().chain(&more.special_request).flat_map(|text| text.lines())
        {
            if line.is_empty() || !lines.contains(&line) {
                lines.push(line);
            }
        }
        let request: Text<2000> =
            lines.join("\n").parse().map_err(|problem| Invalid::new("special_request", problem))?;
        Ok(Extras {
            special_request: Some(request).filter(|text| !text.is_empty()),
            ..self.with(more)?
        })
    }

    /// Adds what a party says later. Its first request stands, unless it had none.
    pub fn with(self, more: Extras) -> Result<Extras, Invalid> {
        Ok(Extras {
            special_request: self.special_request.or(more.special_request),
            allergies: self.allergies.union(more.allergies, "allergies")?,
            dietary: self.dietary.union(more.dietary, "dietary")?,
            needs: self.needs.union(more.needs, "needs")?,
            upgrades: self.upgrades,
        })
    }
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
    /// It was put at a table that is not offered online, so another such will do.
    pub by_staff: bool,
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

/// Whether a tag says what a venue is not, as "not wheelchair accessible" does.
pub fn is_denial(label: &str) -> bool {
    let label = label.to_lowercase();
    ["no ", "not ", "non ", "no-", "not-", "non-", "inaccessib"]
        .iter()
        .any(|start| label.starts_with(start))
}

impl Wishes {
    /// The needs of a party that named them only when it took its hold.
    pub fn needs(&self) -> Labels {
        List(self.accessible.then(|| Line::stored("wheelchair")).into_iter().collect())
    }

    /// A need or a tag, with every way of asking for access spelt alike.
    pub fn tag(label: &Line<100>) -> &str {
        if !is_denial(label) && Wishes::need_access(std::slice::from_ref(label)) {
            "wheelchair"
        } else {
            label
        }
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
