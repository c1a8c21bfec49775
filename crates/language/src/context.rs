//! The state of the conversation, which the reader gets along with the message.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::Language;

/// The state of the conversation that gives a message its meaning.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The date and time where the diner wants to eat.
    pub now: DateTime,
    /// What the diner was just asked for. It decides what a bare "7" means.
    pub asked: &'a [Asked],
    /// Whether the diner's country writes 1 February as 01/02. If this is None, such a date is
    /// reported as a doubt.
    pub day_first: Option<bool>,
    /// The restaurants or places just shown, in order.
    pub names: &'a [&'a str],
    /// The names of the other restaurants that the diner may mean.
    pub nearby: &'a [&'a str],
    /// The allergies of earlier messages, which this one may correct.
    pub allergies: &'a [String],
    /// The language so far. A message that could be in several is read in this one.
    pub language: Language,
    pub stage: Stage,
}

/// How far the conversation has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// No restaurant has been spoken of.
    #[default]
    Searching,
    /// Some restaurants have been offered.
    Choosing,
    /// One table has been summarized or booked.
    Settled,
}

impl Context<'_> {
    /// The context of a first message: nothing asked and nothing shown.
    pub fn at(now: DateTime) -> Self {
        let (language, stage) = Default::default();
        Self {
            now,
            asked: &[],
            day_first: None,
            names: &[],
            nearby: &[],
            allergies: &[],
            language,
            stage,
        }
    }

    pub(crate) fn asks(&self, asked: Asked) -> bool {
        self.asked.contains(&asked)
    }
}

/// Something that the diner was just asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asked {
    Date,
    Time,
    PartySize,
    /// A yes to a booking summary.
    Confirmation,
    /// One of the options shown.
    Choice,
    Place,
    /// What somebody is allergic to.
    Allergy,
    /// The confirmation number of a booking that was made earlier.
    BookingNumber,
    /// The name to book under.
    GuestName,
}
