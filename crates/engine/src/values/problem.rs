//! Why a value is refused. The text crate puts these into words.

use serde::{Deserialize, Serialize, de};

use super::{LocalTime, PartySize, Slug, TableId, VenueProblem};

/// What is wrong with a value. It has no `Display`, so that none can be shown without words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    // Numbers and flags.
    NotWholeNumber {
        min: i64,
        max: i64,
    },
    NotDegrees {
        max: i16,
    },
    NotDistance {
        max: u16,
    },
    NotFlag,
    NotAmount,
    NotPercent,
    NotCurrency,

    // Text and lists.
    Blank,
    TooLong {
        max: usize,
    },
    /// The character's code point.
    ControlCharacter(u32),
    NotSlug,
    NotList,
    TooManyItems {
        max: usize,
    },
    /// The list would be too long once the items already stored are added.
    TooManyWithStored,
    /// The words that are allowed.
    NotOneOf(Vec<String>),

    // Dates and times.
    NotDate,
    YearOutOfRange {
        first: i16,
        last: i16,
    },
    NotMonthDay,
    NotWeekday,
    NotTimeOfDay,
    NotInstant,
    NotDateTime,
    ZoneWithoutOffset,
    /// The clocks go back, so the time could be either of these.
    RepeatedTime {
        first: LocalTime,
        second: LocalTime,
    },
    /// The clocks go forward over the time.
    SkippedTime,
    NotTimeZone,

    // Contact details.
    NotEmail,
    NotPhone,
    PhoneWithoutCountry,
    NotCountry,
    NotLanguage,
    NotLocale,
    NotColour,

    // What a booking asks for.
    NotState,
    UnknownArea,
    UnknownTable(TableId),
    TableInTwoSections(TableId),
    StayTooLong,
    UnknownUpgrade,
    RepeatedUpgrade,
    TooFewUpgrades {
        needed: i64,
        category: Slug,
    },
    /// A party with a mix of menus has shrunk to this size, and has not said which it keeps.
    MenusNotChosen {
        party: PartySize,
    },
    UpgradesInOtherCurrency,

    /// One that only a venue file can have.
    Venue(VenueProblem),
}

/// A field whose value is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    pub field: String,
    pub problem: Problem,
}

impl Invalid {
    pub fn new(field: impl Into<String>, problem: Problem) -> Invalid {
        Invalid { field: field.into(), problem }
    }
}

/// Serde's errors carry only a string, so a problem travels in one as this prefix and its JSON.
const SERDE_PREFIX: &str = "maitre-problem:";

/// An error of `FromStr` that can be reported while serde reads a value.
pub trait IntoSerdeError {
    fn into_serde_error<E: de::Error>(self) -> E;
}

/// The error's message is a code. Whoever shows it must first have the text crate word it.
impl IntoSerdeError for Problem {
    fn into_serde_error<E: de::Error>(self) -> E {
        match serde_json::to_string(&self) {
            Ok(json) => E::custom(format_args!("{SERDE_PREFIX}{json}")),
            Err(error) => E::custom(error),
        }
    }
}

/// For the types of other crates, which word their own errors.
impl IntoSerdeError for &'static str {
    fn into_serde_error<E: de::Error>(self) -> E {
        E::custom(self)
    }
}

impl Problem {
    /// The problem in the message of a serde error, and what the reader added after it, such as a
    /// line number. It is None for serde's own messages.
    pub fn from_serde_message(message: &str) -> Option<(Problem, &str)> {
        let json = message.strip_prefix(SERDE_PREFIX)?;
        let mut values = serde_json::Deserializer::from_str(json).into_iter();
        Some((values.next()?.ok()?, &json[values.byte_offset()..]))
    }
}
