//! The grammar of checks that are written as sentences. docs/reference/grading.md gives it for users.

use std::str::FromStr;

use maitre_engine::{ClockTime, Day, PartySize, State, Weekday};

const FORMS: &str = "is not understood. The forms are: \"NAME party [of N]\" and then \"moved to DAY TIME\", \"booked for DAY TIME\", \
                     \"still on a table that seats N\", \"cancelled [with no fee | with a fee]\", \"marked no show\", \"seated\", \
                     \"completed\", \"sent a message\" or \"unchanged\"; \"No seated party marked no show\"; and \
                     \"DAY TIME covers within the shift limit\"";

const LONGEST: usize = 500;

const NUMBERS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

#[derive(Debug, PartialEq)]
pub(crate) enum Sentence {
    Party { name: String, size: Option<PartySize>, claim: Claim },
    NoSeatedNoShow,
    CoversWithinLimit(When),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Claim {
    At(When),
    OnTableFor(PartySize),
    /// Holds whether there must be a fee, if the sentence says.
    Cancelled(Option<bool>),
    Is(State),
    Messaged,
    Unchanged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct When {
    pub day: DayName,
    pub time: ClockTime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DayName {
    FromToday(i64),
    /// Today, or the next such day.
    Weekday(Weekday),
    Date(Day),
}

impl DayName {
    pub(crate) fn from(self, today: Day) -> Day {
        match self {
            DayName::FromToday(days) => today.plus(days),
            DayName::Weekday(weekday) => {
                (0..7).map(|n| today.plus(n)).find(|day| day.weekday() == weekday).unwrap_or(today)
            }
            DayName::Date(day) => day,
        }
    }
}

fn size(word: &str) -> Option<PartySize> {
    PartySize::new(
        word.parse().ok().or(NUMBERS.iter().position(|number| *number == word).map(|n| n + 1))?,
    )
}

fn when(words: &[&str]) -> Option<When> {
    let (day, time) = words.split_first()?;
    let day = match *day {
        "today" | "tonight" => DayName::FromToday(0),
        "tomorrow" => DayName::FromToday(1),
        day => {
            day.parse().map(DayName::Weekday).or_else(|_| day.parse().map(DayName::Date)).ok()?
        }
    };
    Some(When { day, time: time.strip_prefix(&["at"]).unwrap_or(time).join(" ").parse().ok()? })
}

fn claim(words: &[&str]) -> Option<Claim> {
    Some(match words {
        ["is" | "was" | "still", rest @ ..] => claim(rest)?,
        ["moved", "to", rest @ ..] | ["booked", "for" | "on" | "at", rest @ ..] => {
            Claim::At(when(rest)?)
        }
        ["on" | "at", "a", "table", "that", "seats", seats] => Claim::OnTableFor(size(seats)?),
        ["canceled" | "cancelled"] => Claim::Cancelled(None),
        ["canceled" | "cancelled", "with", fee @ ("no" | "a"), "fee"] => {
            Claim::Cancelled(Some(*fee == "a"))
        }
        ["marked", "no", "show"] => Claim::Is(State::NoShow),
        ["seated"] => Claim::Is(State::Seated),
        ["completed"] => Claim::Is(State::Completed),
        ["sent", "a", "message"] => Claim::Messaged,
        ["unchanged"] => Claim::Unchanged,
        _ => return None,
    })
}

fn party(words: &[&str], named: usize) -> Option<Sentence> {
    let (size, rest) = match &words[named + 1..] {
        ["of", count, rest @ ..] => (Some(size(count)?), rest),
        rest => (None, rest),
    };
    // "No Test party cancelled" would otherwise be read as a name.
    let is_name = !["no", "every", "all", "each", "any"].contains(&words[0]);
    is_name.then_some(Sentence::Party { name: words[..named].join(" "), size, claim: claim(rest)? })
}

impl FromStr for Sentence {
    type Err = String;

    fn from_str(text: &str) -> Result<Sentence, String> {
        if text.len() > LONGEST {
            return Err(format!("must have at most {LONGEST} bytes"));
        }
        let text = text.to_lowercase().replace("no-show", "no show").replace('’', "'");
        let words: Vec<&str> = text.trim_end().trim_end_matches('.').split_whitespace().collect();
        let read = match &words[..] {
            ["no", "seated", "party", "marked", "no", "show"] => Some(Sentence::NoSeatedNoShow),
            [time @ .., "covers", "within", "the", "shift", "limit"] => {
                when(time).map(Sentence::CoversWithinLimit)
            }
            _ => (1..words.len()).filter(|&n| words[n] == "party").find_map(|n| party(&words, n)),
        };
        read.ok_or(FORMS.into())
    }
}
