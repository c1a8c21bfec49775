//! What one row says, checked so that the book can take it whatever else is in it.

use jiff::Timestamp;
use maitre_engine::{
    Aliases, Answers, Area, ChosenUpgrade, ConfirmationNumber, Consents, Contact, Extras, Gpid,
    Labels, Language, Line, LocalTime, Minutes, Money, PartySize, State, TableId, Terms, Text,
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub line: u64,
    /// The row's fingerprint, which is the same in any file that is imported at this venue.
    pub mark: i64,
    /// A hash of everything that the row says.
    #[serde(default)]
    pub content: i64,
    /// Identifies the file: it is the same for all of its rows.
    #[serde(default)]
    pub sheet: i64,
    /// None for a party with no name, as a walk-in is.
    pub guest: Option<Person>,
    /// None in a file of guests.
    pub party: Option<Party>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Person {
    /// The guest's fingerprint, made from the other system's id for them, or from their name if the
    /// row has no email or phone.
    pub mark: Option<i64>,
    /// The id in the Maitre that exported it.
    pub gpid: Option<Gpid>,
    pub contact: Contact,
    /// From the last column of Maitre's own list of guests.
    #[serde(default, skip_serializing_if = "Aliases::is_empty")]
    pub aliases: Aliases,
    pub notes: Text<4000>,
    pub allergies: Labels,
    pub tags: Labels,
    pub visits: Option<i64>,
    pub marketing_consent: Option<bool>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Party {
    pub at: LocalTime,
    pub size: PartySize,
    pub state: State,
    pub contact: Contact,
    pub extras: Extras,
    pub area: Option<Area>,
    pub tables: Vec<TableId>,
    pub minutes: Option<Minutes>,
    pub notes: Option<Text<4000>>,
    pub external_reference: Option<Line<100>>,
    pub source: Option<Line<120>>,
    pub created_at: Option<Timestamp>,
    /// For a row of a Maitre export: its confirmation number there, and its last column.
    pub own: Option<(ConfirmationNumber, Own)>,
}

/// What only Maitre's own exports have. It is the JSON in their last column.
#[derive(Debug, Serialize, Deserialize)]
pub struct Own {
    /// The guest's record, where it differs from what was typed for the booking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<Contact>,
    pub terms: Terms,
    pub fee: Option<Money>,
    pub upgrades: Vec<ChosenUpgrade>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub answers: Answers,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    #[serde(default, skip_serializing_if = "Consents::is_empty")]
    pub consents: Consents,
    pub pinned: bool,
    pub seated_at: Option<Timestamp>,
    pub confirmed_at: Option<Timestamp>,
}
