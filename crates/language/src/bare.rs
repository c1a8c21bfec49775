//! Gives a meaning to the numbers that no grammar claimed: "7", "for 4", "no, make it 8".

use std::ops::Range;

use jiff::civil::Date;

use crate::{
    Asked, Context, Doubt, Language,
    mentions::{Mention, corrects, is_refused, resolve},
    party::{MAX_PARTY, Size},
    text::{Kind, Phrases, Sentence},
    when::{Clock, When, next_day_of_month},
    words::common::is_common,
};

static HEDGES: Phrases = Phrases::new(
    "just, only, about, around, roughly, maybe, like, us, all, the, a, say, approximately, exactly",
);
/// These propose a number without saying what it counts.
static PROPOSALS: Phrases = Phrases::new(
    "make it, make that, it to, that to, change to, changed to, reservation to, booking to, \
     how about, what about, do, try, go with, prefer, from",
);
/// Only after these is "one" a number and not a pronoun.
static COUNTING_ONE: Phrases =
    Phrases::new("for, just, only, make it, to, its, said, meant, no, yes, not");
static ALTERNATIVE_CUES: Phrases = Phrases::new("might be, may be, could be, possibly");
static REPLACING: Phrases = Phrases::new("instead of, rather than");
static PARTY_TOPICS: Phrases = Phrases::new(
    "group, party, size, number, headcount, people, guests, someone, coming, joining, increase, \
     reduce, seated, chairs",
);
static TIME_TOPICS: Phrases =
    Phrases::new("move, push, reschedule, earlier, later, arrive, the time, too early, too late");

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Party,
    Time,
    Date,
    Unclear,
}

/// What the rest of the message tells of a bare number.
struct Clues<'a> {
    context: &'a Context<'a>,
    has_size: bool,
    has_time: bool,
    /// `Party` or `Time`, if the message speaks of only one of them.
    topic: Option<Meaning>,
}

pub(crate) fn find(
    s: &mut Sentence,
    context: &Context,
    when: &mut When,
    sizes: &mut Vec<Size>,
    doubts: &mut Vec<Doubt>,
) {
    let mut earlier = EarlierNumbers(vec![None; s.len() + 1]);
    when.times.iter().for_each(|time| earlier.note(Meaning::Time, &time.span));
    sizes.iter().for_each(|size| earlier.note(Meaning::Party, &size.span));
    let has_size = sizes.iter().any(|size| size.value.is_some() && !is_refused(s, &size.span));
    let mut clues = Clues { context, has_size, has_time: !when.times.is_empty(), topic: topic(s) };
    let mut unclear = Vec::new();
    s.scan(|s, at| {
        let number = s
            .number(at)
            .filter(|number| (1..=MAX_PARTY).contains(number) && stands_alone(s, at))?;
        let span = at..at + 1;
        if let Some(date) =
            when.dates.iter_mut().find(|it| names_day_of_month(it, at, number, context))
        {
            date.value = vec![next_day_of_month(context.now.date(), number)?];
            return Some(span.end);
        }
        let corrected = earlier.revised_by(s, at).or_else(|| replaced_time(s, at, when));
        let is_for = s.follows(HEDGES.skip_back(s, at), &["for"]);
        let meaning = match corrected {
            Some(meaning) if !is_for || meaning == Meaning::Party => meaning,
            _ if is_for => clues.meaning_after_for(s, at, number),
            _ => clues.meaning_alone(s, at, number)?,
        };
        let weak = !is_for && corrected.is_none() && !context.asks(Asked::PartySize);
        match meaning {
            Meaning::Party => sizes.push(Mention { value: Some(number), span: span.clone(), weak }),
            Meaning::Time => {
                when.times.push(Mention::new(Clock::on_the_hour(number)?, span.clone()))
            }
            Meaning::Date => {
                let date = next_day_of_month(context.now.date(), number)?;
                when.dates.push(Mention::new(vec![date], span.clone()));
            }
            Meaning::Unclear => {
                unclear.push(Mention::new(u16::try_from(number).ok()?, span.clone()))
            }
        }
        clues.has_size |= meaning == Meaning::Party && !weak && !is_refused(s, &span);
        clues.has_time |= meaning == Meaning::Time;
        earlier.note(meaning, &span);
        Some(span.end)
    });
    doubts.extend(resolve(s, unclear).into_iter().map(Doubt::Number));
}

/// Outside English, "samedi 9" is Saturday the 9th, if the 9th is a Saturday.
fn names_day_of_month(
    weekday: &Mention<Vec<Date>>,
    at: usize,
    number: u32,
    context: &Context,
) -> bool {
    let day = next_day_of_month(context.now.date(), number).map(|date| date.weekday());
    context.language != Language::English
        && weekday.span.end == at
        && weekday.value.first().is_some_and(|date| Some(date.weekday()) == day)
}

/// A number that takes the place of a time is a time: "8 instead of 7:30".
fn replaced_time(s: &Sentence, at: usize, when: &When) -> Option<Meaning> {
    let next = REPLACING.at(s, at + 1).map(|end| s.past(end, &["at"]))?;
    when.times
        .iter()
        .any(|time| (at + 1..=next).contains(&time.span.start))
        .then_some(Meaning::Time)
}

/// The numbers read so far, by the position where each ends.
struct EarlierNumbers(Vec<Option<(Meaning, Range<usize>)>>);

impl EarlierNumbers {
    fn note(&mut self, meaning: Meaning, span: &Range<usize>) {
        if let Some(entry) = self.0.get_mut(span.end) {
            *entry = Some((meaning, span.clone()));
        }
    }

    /// A number that corrects the one just before it, or offers an alternative, has the same
    /// meaning: "at 7, no, 8".
    fn revised_by(&self, s: &Sentence, at: usize) -> Option<Meaning> {
        let (meaning, span) =
            self.0.get(at.saturating_sub(7)..=at)?.iter().rev().flatten().next()?;
        let revises = corrects(s, span, &(at..at + 1))
            || is_refused(s, span)
            || s.follows(at, &["or", "not"])
            || ALTERNATIVE_CUES.precedes(s, at) && *meaning == Meaning::Party
            || is_refused(s, &(at..at + 1));
        revises.then_some(*meaning)
    }
}

fn topic(s: &Sentence) -> Option<Meaning> {
    let speaks_of = |topics: &Phrases| (0..s.len()).any(|at| topics.starts(s, at));
    match (speaks_of(&PARTY_TOPICS), speaks_of(&TIME_TOPICS)) {
        (true, false) => Some(Meaning::Party),
        (false, true) => Some(Meaning::Time),
        _ => None,
    }
}

/// Whether the number is neither a pronoun nor the count of some other thing.
fn stands_alone(s: &Sentence, at: usize) -> bool {
    let is_one = s.word(at) == "one";
    if s.follows(HEDGES.skip_back(s, at), &["for"]) && !s.follows(at, &["the", "a"]) {
        let is_sought = s.is(at + 1, &["that", "which"])
            || s.follows(at - 1, &["looking", "look", "search", "searching"]);
        return s.word(at + 1) != "of" && !(is_one && is_sought);
    }
    let closes = s.is_break(at + 1) || s.is(at + 1, &["please", "thanks", "only"]);
    if is_one {
        let opens = at == 0 || s.kind(at - 1) == Some(Kind::Mark);
        return closes && (opens || COUNTING_ONE.precedes(s, at));
    }
    let is_part = s.is_attached(at) && s.follows(at, &[":", "/", "#", "-"])
        || s.is_attached(at + 1) && (s.is_word(at + 1) || s.is(at + 1, &[":", "/"]));
    let is_followed_well = closes
        || s.number(at + 1).is_some()
        || is_common(s, at + 1) && !s.is(at + 1, &["of", "day", "days", "weeks", "months"]);
    !is_part && is_followed_well && (s.is_break(at.wrapping_sub(1)) || is_common(s, at - 1))
}

impl Clues<'_> {
    /// "For 4" is the party, unless the party is known and the time is not: "4 people for 7".
    fn meaning_after_for(&self, s: &Sentence, at: usize, number: u32) -> Meaning {
        let is_hour = !self.has_time && (5..=12).contains(&number);
        let is_table = s.follows(at - 1, &["table", "room", "space", "seats", "seating"]);
        let wants_time = self.has_size || self.context.asked == [Asked::Time];
        if is_hour && wants_time && !is_table { Meaning::Time } else { Meaning::Party }
    }

    fn meaning_alone(&self, s: &Sentence, at: usize, number: u32) -> Option<Meaning> {
        let context = self.context;
        let may_be_hour = !self.has_time && number <= 12;
        let asks_size = context.asks(Asked::PartySize) && !self.has_size;
        let asks_time = !self.has_time
            && number < 24
            && (context.asks(Asked::Time) || context.asks(Asked::Choice));
        // "Friday 7" and "tomorrow, 8": a number right after what another grammar claimed.
        let before = at.wrapping_sub(if s.follows(at, &[","]) { 2 } else { 1 });
        let follows_claimed = before < s.len() && s.kind(before).is_none();
        let is_unlabelled = follows_claimed
            || PROPOSALS.precedes(s, at)
            || s.is(at + 1, &["available", "free", "works", "work", "ok", "possible"])
            || at == 0 && (s.is_break(1) || s.is(1, &["or"]));
        Some(match (asks_size, asks_time) {
            _ if self.topic == Some(Meaning::Party) && !self.has_size && number <= 99 => {
                Meaning::Party
            }
            _ if self.topic == Some(Meaning::Time) && may_be_hour && !asks_size => Meaning::Time,
            (true, true) if may_be_hour => Meaning::Unclear,
            (true, _) => Meaning::Party,
            // Nobody asks for a table at 4 with "make that 4".
            (false, true) if (3..=4).contains(&number) && s.follows(at - at.min(1), &["make"]) => {
                Meaning::Party
            }
            (false, true) => Meaning::Time,
            _ if context.asked == [Asked::Date] && number <= 31 && !follows_claimed => {
                Meaning::Date
            }
            _ if self.has_size => Some(Meaning::Time).filter(|_| {
                may_be_hour
                    && follows_claimed
                    && !s.is(at + 1, &["is", "are", "has", "have", "will", "needs", "in", "with"])
            })?,
            _ if s.follows(at, &["just", "only"]) => Meaning::Party,
            _ if may_be_hour && context.asks(Asked::Confirmation) => Meaning::Unclear,
            _ if may_be_hour && (5..=11).contains(&number) && is_unlabelled => Meaning::Unclear,
            _ if number <= 99 => Meaning::Party,
            _ => return None,
        })
    }
}
