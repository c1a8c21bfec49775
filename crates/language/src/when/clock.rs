//! One time of day as it is said, and which half of the day it means.

use jiff::civil::Time;

use crate::{
    Meal,
    text::{Lexicon, Phrases, Sentence},
    words::people::counts_people,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Half {
    Am,
    Pm,
    /// "At night": the evening, or else the small hours.
    Night,
}

static HALVES_AFTER: Lexicon<Half> = Lexicon::new(&[
    (Half::Am, "am, a m, in the morning, in morning, morning"),
    (Half::Pm, "pm, p m, in the afternoon, in afternoon, afternoon, in the pm, noon"),
    (Half::Night, "in the evening, in evening, evening, at night, in the night, night, midnight"),
]);
static HALVES_BEFORE: Lexicon<Half> =
    Lexicon::new(&[(Half::Am, "morning"), (Half::Pm, "afternoon"), (Half::Night, "evening")]);
static SUFFIXES: Phrases = Phrases::new("oclock, o clock, clock, ish, sharp, on the dot");

/// A time of day that may not yet say which half of the day it is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    hour: u32,
    /// Negative for "ten to".
    minutes: i32,
    pub half: Option<Half>,
}

/// What else in the message tells morning from evening.
#[derive(Clone, Copy)]
pub(crate) struct Hint {
    pub meal: Option<Meal>,
    pub not_before: Option<Time>,
}

/// A time of day as a sentence gives it, and where its words end.
pub(super) struct ClockPhrase {
    pub clock: Clock,
    pub end: usize,
    /// Whether it can only be a time: "7pm" and "7:30", but not "7".
    pub certain: bool,
}

impl Clock {
    pub(crate) fn on_the_hour(hour: u32) -> Option<Self> {
        (1..=23).contains(&hour).then_some(Self { hour, minutes: 0, half: None })
    }

    pub(crate) fn exactly(time: Time) -> Self {
        let half = if time.hour() < 12 { Half::Am } else { Half::Pm };
        Self {
            hour: time.hour().unsigned_abs().into(),
            minutes: time.minute().into(),
            half: Some(half),
        }
    }

    /// Each time that it can mean, the likeliest first.
    pub(super) fn readings(self) -> Vec<Time> {
        let hint = Hint { meal: None, not_before: None };
        let (likeliest, in_half) = (self.time(hint), |half| Self { half, ..self }.time(hint));
        let others = [Half::Am, Half::Pm].map(|half| in_half(self.half.or(Some(half))));
        [likeliest].into_iter().chain(others.into_iter().filter(|it| *it != likeliest)).collect()
    }

    /// With nothing else to go by, 10 and 11 are in the morning and the rest from noon on.
    pub(crate) fn time(self, hint: Hint) -> Time {
        let at = |hour: u32| {
            let minutes = i64::from(hour) * 60 + i64::from(self.minutes);
            Time::midnight().wrapping_add(jiff::SignedDuration::from_mins(minutes))
        };
        let (am, pm) = (at(self.hour % 12), at(self.hour % 12 + 12));
        let is_morning = match (self.half, hint.meal) {
            _ if self.hour == 0 || self.hour > 12 => return at(self.hour),
            // "Quarter to 12 in the morning" is before noon.
            (Some(Half::Am), Some(Meal::Breakfast)) if self.hour == 12 => false,
            (Some(Half::Am), _) => true,
            (Some(Half::Pm), _) => false,
            (Some(Half::Night), _) => matches!(self.hour, 12 | 1 | 2),
            (None, Some(Meal::Breakfast | Meal::Brunch)) => (5..=11).contains(&self.hour),
            (None, Some(Meal::Dinner)) => self.hour == 12,
            (None, Some(Meal::LateNight)) => matches!(self.hour, 12 | 1 | 2),
            (None, _) => {
                am.hour() >= 10 && self.hour != 12 && hint.not_before.is_none_or(|now| am >= now)
            }
        };
        if is_morning { am } else { pm }
    }
}

/// The clock that starts at `at`, with the words after it that say which half of the day.
pub(super) fn clock_at(s: &Sentence, at: usize) -> Option<ClockPhrase> {
    let mut phrase = fraction(s, at).or_else(|| named(s, at)).or_else(|| figures(s, at))?;
    let mut end = SUFFIXES.skip(s, phrase.end);
    let is_verb =
        s.word(end) == "am" && s.is(end + 1, &["i"]) && !s.is_attached(end) && !phrase.certain;
    // In "for three in the morning 11:30" the morning belongs to the later number.
    let is_its_own = |&(_, after): &(Half, usize)| {
        !is_verb
            && (phrase.certain
                || HALVES_BEFORE.before(s, after).is_none()
                || s.number_after(after + 1, &[":"]).is_none())
    };
    if let Some((half, after)) = HALVES_AFTER.at(s, end).filter(is_its_own) {
        phrase.clock.half = Some(half);
        end = SUFFIXES.skip(s, after);
    } else if s.is(end, &["p", "a"]) && s.is_attached(end) {
        phrase.clock.half = Some(if s.word(end) == "p" { Half::Pm } else { Half::Am });
        end += 1;
    } else if let Some((half, _)) = HALVES_BEFORE.before(s, at) {
        phrase.clock.half = phrase.clock.half.or(Some(half));
        phrase.certain |= !counts_people(s, end);
    }
    phrase.certain |= end > phrase.end || s.word(at).ends_with("ish");
    phrase.end = end;
    Some(phrase)
}

fn named(s: &Sentence, at: usize) -> Option<ClockPhrase> {
    let half = match s.word(at) {
        "noon" => Half::Pm,
        "midnight" => Half::Am,
        _ => return None,
    };
    Some(ClockPhrase {
        clock: Clock { hour: 12, minutes: 0, half: Some(half) },
        end: at + 1,
        certain: true,
    })
}

/// "Half past 7", "quarter to eight", "ten past 6", "half seven".
fn fraction(s: &Sentence, at: usize) -> Option<ClockPhrase> {
    let minutes = match s.word(at) {
        "half" => 30,
        "quarter" => 15,
        _ => s.number(at).filter(|minutes| (1..=30).contains(minutes))?,
    };
    let link = s.past(at + 1, &["minutes"]);
    let is_plain = s.number(at).is_none() || link > at + 1;
    // "5 to 7" is a range and "for 10 after 8" a party, so bare figures count only with "past".
    let is_idiom = minutes % 5 == 0
        && (s.follows(at, &["at"]) && minutes > 5
            || s.digits(at) == 0 && !s.follows(at, &["from", "for", "of"]));
    let (sign, hour_at) = match s.word(link) {
        "past" => (1, link + 1),
        "after" if is_plain || is_idiom => (1, link + 1),
        "to" | "until" | "before" | "of" if is_plain || is_idiom => (-1, link + 1),
        _ if s.word(at) == "half" => (1, link),
        _ => return None,
    };
    let on_the_hour = || {
        Some(Clock { hour: s.number(hour_at).filter(|hour| *hour <= 24)?, minutes: 0, half: None })
    };
    let clock = named(s, hour_at).map(|phrase| phrase.clock).or_else(on_the_hour)?;
    let clock = Clock { minutes: sign * i32::try_from(minutes).ok()?, ..clock };
    Some(ClockPhrase { clock, end: hour_at + 1, certain: true })
        .filter(|_| !s.is(hour_at + 1, &["people", "guests"]))
}

/// "7", "7:30", "7.30", "19h30", "730", "seven thirty".
fn figures(s: &Sentence, at: usize) -> Option<ClockPhrase> {
    let first = s.number(at)?;
    let is_pair = |at| s.digits(at) == 2;
    let (hour, minutes, end, certain) = if let Some(minutes) =
        s.number_after(at + 1, &[":", ".", "h", ";"]).filter(|_| is_pair(at + 2))
    {
        let seconds = s.number_after(at + 3, &[":"]).map_or(0, |_| 2);
        (first, minutes, at + 3 + seconds, true)
    } else if matches!(s.digits(at), 3 | 4) {
        (first / 100, first % 100, s.past(at + 1, &["hours", "h"]), s.is(at + 1, &["hours", "h"]))
    } else if let Some((minutes, end)) = spoken_minutes(s, at) {
        (first, minutes, end, true)
    } else if s.word(at + 1) == "h" && s.is_attached(at + 1) && first > 6 {
        (first, 0, at + 2, true)
    } else {
        (Some(first).filter(|hour| *hour > 0)?, 0, at + 1, false)
    };
    // "08:30" is on a 24-hour clock, so it is in the morning. "01:15" is not taken that way, since
    // nobody dines then.
    let half = (s.word(at).starts_with('0') && hour >= 6).then_some(Half::Am);
    let clock = Clock { hour, minutes: minutes.try_into().ok()?, half };
    (hour < 24 && minutes < 60).then_some(ClockPhrase { clock, end, certain })
}

/// The "thirty" of "seven thirty", the "30" of "7 30" and the "oh five" of "seven oh five".
fn spoken_minutes(s: &Sentence, hour_at: usize) -> Option<(u32, usize)> {
    if s.is(hour_at + 1, &["oh", "o"]) {
        return s
            .number(hour_at + 2)
            .filter(|minutes| *minutes < 10)
            .map(|minutes| (minutes, hour_at + 3));
    }
    let at = if s.digits(hour_at) == 0 { s.past(hour_at + 1, &["-"]) } else { hour_at + 1 };
    let minutes = s.number(at).filter(|minutes| minutes % 5 == 0 && *minutes < 60)?;
    let is_alike = (s.digits(hour_at) == 0) == (s.digits(at) == 0);
    let counts = s.is(at + 1, &["people", "guests", "of", "persons", "adults", ":", "minutes"]);
    (is_alike && !counts && (minutes > 10 || s.word(at) == "00")).then_some((minutes, at + 1))
}
