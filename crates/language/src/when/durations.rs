//! Lengths of time.

use jiff::{SignedDuration, civil::Date};

use super::clock::{Clock, clock_at};
use crate::{
    Context,
    mentions::Mention,
    text::{Lexicon, Sentence},
};

/// "In an hour" and "45 minutes from now" give a date and a time. Other lengths of time are claimed
/// and ignored.
pub(super) fn find(
    s: &mut Sentence,
    context: &Context,
    dates: &mut Vec<Mention<Vec<Date>>>,
    times: &mut Vec<Mention<Clock>>,
) {
    s.scan(|s, at| {
        let (minutes, end) = duration(s, at)?;
        let is_from_now = s.word(end) == "from" && s.word(end + 1) == "now";
        let is_in = s.follows(at - usize::from(s.follows(at, &["about"])), &["in"]);
        if (is_from_now || is_in) && !s.is(end, &["walk", "drive", "of"]) {
            let then = context.now.checked_add(SignedDuration::from_mins(minutes)).ok()?;
            dates.push(Mention::new(vec![then.date()], at..end));
            times.push(Mention::new(Clock::exactly(then.time()), at..end));
            return Some(end);
        }
        // "1900 hours", "19:00 hrs" and "10 minutes past 7" are times of day.
        let is_clock = s.digits(at) > 2
            || s.follows(at, &[":"])
            || clock_at(s, at).is_some_and(|phrase| phrase.end > end);
        (!is_clock).then_some(end)
    });
}

/// Lengths that have no number, in minutes.
static LENGTHS: Lexicon<i64> = Lexicon::new(&[
    (15, "a quarter of an hours, quarter of an hours, a quarter hours, quarter hours"),
    (30, "half an hours, half a hours, a half hours, half hours, a half an hours"),
    (45, "three quarters of an hours"),
    (90, "hours and a half, 1 . 5 hours"),
    (120, "a couple of hours, a couple hours"),
]);

/// The length in minutes that starts at `at`, and its end.
pub(crate) fn duration(s: &Sentence, at: usize) -> Option<(i64, usize)> {
    if let Some(length) = LENGTHS.at(s, at) {
        return Some(length);
    }
    let count = i64::from(s.number(at).or(s.is(at, &["an"]).then_some(1))?);
    let and_a_half =
        |from| (from..).zip(["and", "a", "half"]).all(|(ahead, word)| s.word(at + ahead) == word);
    match s.word(at + 1) {
        "minutes" => Some((count, at + 2)),
        "hours" if and_a_half(2) => Some((count * 60 + 30, at + 5)),
        "hours" => Some((count * 60, at + 2)),
        "and" if and_a_half(1) && s.word(at + 4) == "hours" => Some((count * 60 + 30, at + 5)),
        _ => None,
    }
}
