//! What the concierge says. A turn's message is enough to be read aloud, so it may quote the diner
//! and the venue.

use maitre_booking::MenuView;
use maitre_engine::{LocalTime, PartySize, State, Terms};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::diner::GuestDetails;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Turn {
    Question(Words),
    Message(Words),
    LocationOptions {
        #[schemars(extend("x-untrusted" = true))]
        message: String,
        locations: Vec<Location>,
    },
    Options {
        #[schemars(extend("x-untrusted" = true))]
        message: String,
        options: Vec<ListedOption>,
        more_available: usize,
    },
    ConfirmationRequired {
        #[schemars(extend("x-untrusted" = true))]
        message: String,
        confirmation_prompt: Box<Prompt>,
    },
    Confirmation {
        #[schemars(extend("x-untrusted" = true))]
        message: String,
        confirmation: Confirmation,
    },
    Cancellation {
        #[schemars(extend("x-untrusted" = true))]
        message: String,
        cancellation: Cancellation,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Words {
    #[schemars(extend("x-untrusted" = true))]
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error_code: Option<Trouble>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Trouble {
    BookingRejected,
    BookingUnknown,
    DinerEmailRequired,
    DinerPhoneInvalid,
    UpstreamUnavailable,
}

impl Turn {
    pub(crate) fn ask(message: impl Into<String>) -> Turn {
        Turn::Question(Words { message: message.into(), error_code: None })
    }

    pub(crate) fn say(message: impl Into<String>) -> Turn {
        Turn::Message(Words { message: message.into(), error_code: None })
    }

    pub(crate) fn ask_because(code: Trouble, message: String) -> Turn {
        Turn::Question(Words { message, error_code: Some(code) })
    }

    pub(crate) fn message_mut(&mut self) -> &mut String {
        match self {
            Turn::Question(Words { message, .. })
            | Turn::Message(Words { message, .. })
            | Turn::LocationOptions { message, .. }
            | Turn::Options { message, .. }
            | Turn::ConfirmationRequired { message, .. }
            | Turn::Confirmation { message, .. }
            | Turn::Cancellation { message, .. } => message,
        }
    }

    pub(crate) fn trouble(code: Trouble, message: impl Into<String>) -> Turn {
        Turn::Message(Words { message: message.into(), error_code: Some(code) })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Location {
    pub location_id: String,
    #[schemars(extend("x-untrusted" = true))]
    pub label: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ListedOption {
    pub option_id: String,
    #[schemars(extend("x-untrusted" = true))]
    pub name: String,
    #[schemars(extend("x-untrusted" = true))]
    pub address: String,
    #[schemars(extend("x-untrusted" = true))]
    pub cuisines: Vec<String>,
    pub available_times: Vec<OfferedTime>,
    /// Why it matches.
    pub fit: Vec<String>,
    /// What was asked for, but is not known of it or is not so.
    pub caveats: Vec<String>,
    #[schemars(extend("x-untrusted" = true))]
    pub tags: Vec<String>,
    pub price_label: Option<String>,
    #[schemars(extend("x-untrusted" = true))]
    pub cover_photo_url: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct OfferedTime {
    pub time_id: String,
    pub date_time: LocalTime,
}

/// Exactly what a yes would book.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Prompt {
    #[schemars(extend("x-untrusted" = true))]
    pub restaurant: String,
    #[schemars(extend("x-untrusted" = true))]
    pub address: String,
    pub date_time: LocalTime,
    pub party_size: PartySize,
    pub option_id: String,
    pub time_id: String,
    pub diner: GuestDetails,
    /// The allergies, diets and needs that the restaurant will be told of.
    #[schemars(extend("x-untrusted" = true))]
    pub needs: Vec<String>,
    /// The diner's other words for the restaurant, as they were typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub notes: Vec<String>,
    pub caveats: Vec<String>,
    /// What every guest has at this time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub menu: Option<MenuView>,
    pub terms: Terms,
    /// Terms of another provider's, or of a restaurant there. Show them to the diner.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Confirmation {
    pub confirmation_number: String,
    #[schemars(extend("x-untrusted" = true))]
    pub restaurant: String,
    pub date_time: LocalTime,
    pub party_size: PartySize,
    pub status: State,
    /// It is made from the conversation's id when it is shown, and is never stored. It is empty
    /// for a booking that was made elsewhere.
    pub manage_url: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Cancellation {
    pub confirmation_number: String,
    pub status: State,
}
