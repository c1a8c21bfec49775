//! The restaurants, guests, days, times, party sizes, booking numbers and amounts in a sentence.

use std::ops::Range;

use jiff::civil::{Date, Time, Weekday};

use super::{
    costs::{self, Amount},
    layout,
};
use crate::{
    Context, figures,
    mentions::Mention,
    text::{Kind, Phrases, Sentence},
    translation::{english_with_names, is_same_name},
    when::{find_dates, find_times},
    words::{calendar::WEEKDAYS, people::counts_people},
};

/// The fewest digits in a confirmation number. A year has four.
const NUMBER_DIGITS: usize = 5;

static NUMBER_CUES: Phrases = Phrases::new(
    "confirmation number, confirmation number is, confirmation number :, confirmation #, \
     confirmation :, confirmation code, confirmation code is, confirmation code :",
);
static SIZE_CUES: Phrases = Phrases::new(
    "party of, group of, table of, party size, party :, size :, guests :, people :, covers :, \
     diners :, seats :, ×, x, go with, assume, assumed, assuming, headcount, party is, party to, \
     table for, booking for, reservation for",
);
static SIZE_FILLERS: Phrases = Phrases::new(":, is, of, to, now, from, still, remains");
static NOT_PEOPLE: Phrases = Phrases::new(
    "hours, minutes, days, day, weeks, week, months, nights, night, more, of the, of those, reason",
);
static GUESTS_THINGS: Phrases = Phrases::new("party, booking, reservation, table, group");

#[derive(Clone, Debug, PartialEq)]
pub enum Particular {
    /// A name that the context lists.
    Venue(String),
    /// The word before "party" or "booking". It may be no name at all.
    Guest(String),
    Day(NamedDay),
    /// Each time that the words can mean: "7:30" has two.
    Time(Vec<Time>),
    PartySize(u32),
    ConfirmationNumber(u32),
    Amount(Amount),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedDay {
    /// The likeliest first.
    pub dates: Vec<Date>,
    /// Set if only a weekday was named, which is true of such a day in any week.
    pub weekday: Option<Weekday>,
}

impl NamedDay {
    pub fn fits(&self, date: Date) -> bool {
        self.weekday.map_or(self.dates.contains(&date), |weekday| weekday == date.weekday())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub value: Particular,
    /// It may be how a booking was before a change, as 18:00 is in "moved from 18:00 to 20:00".
    pub may_be_old: bool,
}

impl Fact {
    /// A fact about how things are now.
    pub fn current(value: Particular) -> Fact {
        Fact { value, may_be_old: false }
    }
}

/// Every particular that a text names, whatever it says of it.
pub fn facts(text: &str, context: &Context) -> Vec<Particular> {
    let of_sentence = |text: String| find(&mut english_with_names(&text, context), context);
    layout::sentences(text).into_iter().flat_map(of_sentence).map(|found| found.value).collect()
}

/// Claims the particulars, and gives them in their order.
pub(super) fn find(s: &mut Sentence, context: &Context) -> Vec<Mention<Particular>> {
    let mut found = Vec::new();
    let mut collect = |s: &mut Sentence, rule: &dyn Fn(&Sentence, usize) -> Option<Found>| {
        s.scan(|s, at| {
            let (value, end) = rule(s, at)?;
            found.extend(value.map(|value| Mention::new(value, at..end)));
            Some(end)
        });
    };
    collect(s, &|s, at| venue(s, at, context));
    collect(s, &|s, at| {
        costs::amount(s, at).map(|(amount, end)| (Some(Particular::Amount(amount)), end))
    });
    collect(s, &|s, at| s.number(at).and(figures::phone(s, at)).map(|end| (None, end)));
    collect(s, &elapsed);
    collect(s, &confirmation_number);
    collect(s, &stated_size);
    let words = s.clone();
    // "The one day" is no date.
    let is_date = |it: &Mention<Vec<Date>>| {
        !it.weak && !it.value.is_empty() && it.span.clone().all(|at| words.word(at) != "one")
    };
    let dates = find_dates(s, context).into_iter().filter(is_date);
    let days: Vec<_> = dates.map(|date| day(&words, date)).collect();
    let times = find_times(s);
    collect(s, &size_after_for);
    collect(s, &|s, at| every_week(s, at, context));
    collect(s, &guest);
    found.extend(days);
    found.extend(times.into_iter().map(|it| Mention::new(Particular::Time(it.value), it.span)));
    found.sort_by_key(|mention| mention.span.start);
    found
}

/// What some tokens give, if anything, and where they end.
type Found = (Option<Particular>, usize);

fn venue(s: &Sentence, at: usize, context: &Context) -> Option<Found> {
    let word = Some(s.word(at)).filter(|_| s.kind(at) == Some(Kind::Name))?;
    let mut names = context.nearby.iter().filter(|name| is_same_name(word, name));
    let exact = context.nearby.iter().find(|name| **name == word);
    let only = exact.or(names.next().filter(|_| names.next().is_none()));
    Some((only.map(|name| Particular::Venue((*name).into())), at + 1))
}

/// "In 1.20 s" is no time of day.
fn elapsed(s: &Sentence, at: usize) -> Option<Found> {
    let end = if s.number_after(at + 1, &["."]).is_some() { at + 3 } else { at + 1 };
    (s.number(at).is_some() && s.is(end, &["s", "ms", "sec", "secs", "seconds"]))
        .then_some((None, end + 1))
}

fn confirmation_number(s: &Sentence, at: usize) -> Option<Found> {
    let is_state = |word: &str| word.len() == 2 && word.chars().all(|c| c.is_ascii_uppercase());
    let is_zip_code = is_state(s.typed(at.wrapping_sub(1)..at)) && s.digits(at) == 5;
    let is_cued = s.digits(at) >= 3 && NUMBER_CUES.precedes(s, at);
    let number =
        s.number(at).filter(|_| is_cued || s.digits(at) >= NUMBER_DIGITS && !is_zip_code)?;
    Some((Some(Particular::ConfirmationNumber(number)), at + 1))
}

/// Whether the number at `at` is neither part of a time or a date, nor a count of other things.
fn may_count_people(s: &Sentence, at: usize) -> bool {
    let is_joined = s.is_attached(at + 1)
        && s.number_after(at + 1, &[":", "/", "-", "."]).is_some()
        || s.is_attached(at)
            && s.follows(at, &[":", "/", "-"])
            && s.number(at.wrapping_sub(2)).is_some();
    !is_joined && !s.is(at + 1, &["pm", "am", "oclock"]) && !NOT_PEOPLE.starts(s, at + 1)
}

/// "Party of 4", "4 people", "the two of you", "a 4-top".
fn stated_size(s: &Sentence, at: usize) -> Option<Found> {
    let size = s.number(at).filter(|_| may_count_people(s, at))?;
    let is_counted = counts_people(s, at + 1) && !s.is(at + 1, &["of"])
        || s.is(at + 1, &["top", "covers", "pax"])
        || s.word(at + 1) == "of" && s.is(at + 2, &["you", "us", "them"]) && size > 1;
    let is_cued = SIZE_CUES.precedes(s, at) || SIZE_CUES.precedes(s, SIZE_FILLERS.skip_back(s, at));
    if is_counted && s.is(at + 2, &["and", "plus", "+"]) && counts_people(s, at + 4) {
        // "2 adults and 2 children".
        return Some((Some(Particular::PartySize(size.saturating_add(s.number(at + 3)?))), at + 5));
    }
    // "You and seven guests" are eight.
    let size = size
        .saturating_add(u32::from(s.follows(at, &["and", "plus"]) && s.follows(at - 1, &["you"])));
    (is_counted || is_cued).then_some((Some(Particular::PartySize(size)), at + 1))
}

fn size_after_for(s: &Sentence, at: usize) -> Option<Found> {
    let size = s.number(at).filter(|_| s.follows(at, &["for"]) && may_count_people(s, at))?;
    Some((Some(Particular::PartySize(size)), at + 1))
}

/// "Mondays".
fn every_week(s: &Sentence, at: usize, context: &Context) -> Option<Found> {
    let name = s.word(at).strip_suffix('s').filter(|name| name.ends_with("day"))?;
    let (weekday, _) = WEEKDAYS.at(&Sentence::new(name), 0)?;
    let dates = context.now.date().nth_weekday(1, weekday).into_iter().collect();
    Some((Some(Particular::Day(NamedDay { dates, weekday: Some(weekday) })), at + 1))
}

fn guest(s: &Sentence, at: usize) -> Option<Found> {
    let is_name = s.is_capital(at)
        && GUESTS_THINGS.starts(s, at + 1)
        && (at > 0 || s.word(at + 1) == "party" && !s.is(at, &["the", "your", "no", "a", "their"]));
    is_name.then(|| (Some(Particular::Guest(s.typed(at..at + 1).into())), at + 1))
}

/// `words` is the sentence from before the date was claimed.
fn day(
    words: &Sentence,
    Mention { mut value, span, .. }: Mention<Vec<Date>>,
) -> Mention<Particular> {
    let weekday = WEEKDAYS.within(words, span.clone()).next().map(|(weekday, _)| weekday);
    let has_figures =
        |mut span: Range<usize>| span.any(|at| !words.is_word(at) && !words.is_break(at));
    let is_dated = has_figures(span.clone());
    if is_dated && weekday.is_some_and(|weekday| value[0].weekday() != weekday) {
        // No day is both "Friday" and "the 14th".
        value.clear();
    }
    let day = NamedDay { dates: value, weekday: weekday.filter(|_| !is_dated) };
    Mention::new(Particular::Day(day), span)
}
