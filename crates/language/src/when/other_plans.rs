//! Tells the table's day and time from those of the diner's other plans: "at 7pm, we land at 5".

use std::ops::Range;

use crate::{
    mentions::Mention,
    text::{Kind, Phrases, Sentence},
    translation::is_plain,
    words::{calendar::is_calendar_word, people::is_person, wishes::is_wish},
};

/// How many tokens before a time may say what it is the time of.
const FARTHEST_BEFORE: usize = 8;
const FARTHEST_AFTER: usize = 3;

/// The time of one of these is never the table's, even if the message gives no other.
static ELSEWHERE: Phrases = Phrases::new(
    "land, lands, landing, touch down, touches down, fly in, flies in, flying in, fly out, \
     flying out, finish work, finishes work, get off work, gets off work, leave work, leaves work, \
     clock off, clock out, knock off work",
);
/// The time of one of these may be the table's, as in "we arrive at 7".
static ACTIVITIES: Phrases = Phrases::new(
    "arrive, arrives, arriving, arrival, get in, gets in, getting in, get into, get to, get back, \
     gets back, be back, get off, gets off, get out, gets out, finish, finishes, finished, end, ends, \
     leave, leaves, leaving, set off, check in, checking in, check out, pick up, picking up, drop off, \
     i work, we work, at work, off work, working, in town, fly, flying, flight, train, plane, bus, \
     ferry, hotel, airport, station, meeting, appointment, conference, class, drinks, a call",
);
static OF_THE_TABLE: Phrases = Phrases::new(
    "table, dinner, lunch, supper, brunch, breakfast, eat, dine, book, booking, reserve, \
     reservation, people, how about, what about, make it, move, prefer, instead, or, either",
);
/// These start a new statement, as a mark does.
static JOINTS: Phrases = Phrases::new("and, but, so, as, since, because, then, though, although");

/// Whether the time at `span` is certainly not the table's.
pub(super) fn is_elsewhere(s: &Sentence, span: &Range<usize>) -> bool {
    let before = words_before(s, span.start);
    !is_of_table(s, before.clone())
        && s.follows(span.start, &["at", "around", "about"])
        && ELSEWHERE.is_in(s, before)
}

/// Weakens the days that go with an activity, so that a day for the table wins over them.
pub(super) fn weaken_days<T>(s: &Sentence, days: &mut [Mention<T>]) {
    // A day that is alone has nothing to yield to.
    if days.len() > 1 {
        days.iter_mut().for_each(|day| day.weak |= is_of_activity(s, &day.span));
    }
}

/// Weakens the times that go with an activity, or with words that no grammar knows.
pub(super) fn weaken_times<T>(s: &Sentence, times: &mut [Mention<T>]) {
    let is_unknown = |at| {
        s.is_word(at)
            && !s.is_capital(at)
            && !(is_plain(s.word(at))
                || is_calendar_word(s, at)
                || is_wish(s, at)
                || is_person(s, at))
    };
    for time in times {
        let mut before = words_before(s, time.span.start);
        let is_of_unknown = !is_of_table(s, before.clone()) && before.any(is_unknown);
        time.weak |= is_of_unknown || is_of_activity(s, &time.span);
    }
}

fn is_of_activity(s: &Sentence, span: &Range<usize>) -> bool {
    let before = words_before(s, span.start);
    let has_activity = |at| ACTIVITIES.starts(s, at) || ELSEWHERE.starts(s, at);
    // German puts the verb last, and "the 5pm train" its noun.
    let after = (span.end..span.end + FARTHEST_AFTER)
        .take_while(|at| !ends_statement(s, *at) && !s.is(*at, &["i", "we", "my", "our", "the"]));
    !is_of_table(s, before.clone()) && before.chain(after).any(has_activity)
}

fn is_of_table(s: &Sentence, mut words: Range<usize>) -> bool {
    words.any(|at| OF_THE_TABLE.starts(s, at) || s.word(at) == "for" && s.number(at + 1).is_some())
}

/// The words that lead up to `at` in its statement. They start at its subject, if it has one, since
/// the comma of "for 2 at 7pm, we land at 5" is often left out.
fn words_before(s: &Sentence, at: usize) -> Range<usize> {
    let farthest = at.saturating_sub(FARTHEST_BEFORE);
    let starts = |at: &usize| {
        s.is(*at, &["i", "im", "we", "were", "he", "she", "they"])
            && !s.follows(*at, &["can", "could"])
            || ends_statement(s, at.wrapping_sub(1))
    };
    (farthest..=at).rev().find(starts).unwrap_or(farthest)..at
}

fn ends_statement(s: &Sentence, at: usize) -> bool {
    s.kind(at) == Some(Kind::Mark) || JOINTS.starts(s, at)
}
