//! Changes that count from the table under discussion: "half an hour later and one more".

use std::ops::Range;

use super::{
    act::Change,
    clauses::Clause,
    headcount::{CLOSERS, more_people},
};
use crate::{
    Doubt,
    text::{Lexicon, Phrases, Sentence},
    when::duration,
    words::people::counts_people,
};

static DIRECTIONS: Lexicon<i64> = Lexicon::new(&[
    (1, "later, back, delay, delayed, postpone, push, pushed, out"),
    (-1, "earlier, sooner, forward, up, advance, ahead"),
]);
static MOVING: Phrases = Phrases::new(
    "move, moved, push, pushed, delay, postpone, shift, bump, bring, make it, change, reschedule, pull",
);
static NEIGHBOURING_DAYS: Lexicon<i64> = Lexicon::new(&[
    (
        1,
        "next day, day after, following day, following night, following evening, next night, \
         next evening, night after",
    ),
    (-1, "day before, previous day, night before, previous night, evening before"),
    (
        7,
        "week after, following week, same time next week, same day next week, next week same time, \
         next week at the same time",
    ),
    (-7, "week before, previous week"),
]);

pub(super) fn find(s: &mut Sentence, clauses: &[Clause], doubts: &mut Vec<Doubt>) -> Vec<Change> {
    let (mut minutes, mut days, mut people) = (None, None, None::<i64>);
    let (is_moving, mut is_uncounted) = (MOVING.is_in(s, 0..s.len()), false);
    for clause in clauses {
        let verb_direction = direction_of_verb(s, clause.span.clone());
        let mut at = clause.span.start;
        while at < clause.span.end {
            let end = if let Some((shift, end)) = later_by(s, at, verb_direction, is_moving) {
                minutes = shift;
                doubts.extend(shift.is_none().then_some(Doubt::Time(Vec::new())));
                end
            } else if let Some((shift, end)) = days_later(s, at, verb_direction) {
                days = Some(shift);
                end
            } else if let Some((count, end)) = more_people(s, at) {
                is_uncounted |= count.is_none();
                // In "my brother and his wife are joining, so two extra", the second repeats the first.
                let is_sum_of_those = people == count
                    && (at.saturating_sub(3)..at).any(|at| s.is(at, &["so", "thats", "ie"]));
                if let Some(count) = count.filter(|_| !is_sum_of_those) {
                    people = Some(people.unwrap_or(0).saturating_add(count));
                }
                end
            } else {
                at += 1;
                continue;
            };
            s.claim(at..end);
            at = end;
        }
    }
    doubts.extend(is_uncounted.then_some(Doubt::PartySize(Vec::new())));
    let changes = [
        minutes.map(Change::MinutesLater),
        days.map(Change::DaysLater),
        people.map(Change::MorePeople),
    ];
    changes.into_iter().flatten().collect()
}

/// Which way a clause such as "push it back" moves the table. The inner None is for "move it".
fn direction_of_verb(s: &Sentence, span: Range<usize>) -> Option<Option<i64>> {
    let direction = DIRECTIONS.within(s, span.clone()).last().map(|(direction, _)| direction);
    let says_by = span.clone().any(|at| s.is(at, &["later", "earlier", "sooner"]));
    (MOVING.is_in(s, span) || says_by).then_some(direction)
}

/// "An hour later", "push it back 30". The inner None is for a length with no direction.
fn later_by(
    s: &Sentence,
    at: usize,
    verb_direction: Option<Option<i64>>,
    is_moving: bool,
) -> Option<(Option<i64>, usize)> {
    let bare = || {
        let is_cued =
            s.follows(at, &["by", "back", "forward", "up"]) || s.is(at + 1, &["later", "earlier"]);
        let count =
            s.number(at).filter(|count| is_cued && (15..=120).contains(count) && count % 5 == 0)?;
        (!counts_people(s, at + 1) && !s.is(at + 1, &[":", "."]))
            .then_some((i64::from(count), at + 1))
    };
    let (minutes, end) =
        duration(s, at).or_else(bare).filter(|(minutes, _)| *minutes <= 12 * 60)?;
    let direction = match s.word(end) {
        "later" => 1,
        "earlier" | "sooner" => -1,
        "after" | "before" if s.is_break(end + 1) || s.is(end + 1, &["that", "please"]) => {
            if s.word(end) == "after" { 1 } else { -1 }
        }
        // "We'll be 20 minutes late, can you move it?"
        "late" | "running" if is_moving => return Some((Some(minutes), end)),
        _ if s.follows(at, &["in", "for", "at"]) || s.is(end, &["to", "past"]) => return None,
        _ => return verb_direction.map(|direction| (direction.map(|it| it * minutes), end)),
    };
    Some((Some(direction * minutes), end + 1))
}

/// "A day later", "the following week".
fn days_later(
    s: &Sentence,
    at: usize,
    verb_direction: Option<Option<i64>>,
) -> Option<(i64, usize)> {
    if let Some((days, end)) = NEIGHBOURING_DAYS.at(s, at) {
        let closes =
            s.is_break(end) || CLOSERS.starts(s, end) || s.is(end, &["instead", "that", "same"]);
        let is_alternative = s.follows(at.saturating_sub(1), &["or"]);
        return (closes && !is_alternative).then_some((days, end));
    }
    let count = i64::from(s.number(at).or(s.is(at, &["a"]).then_some(1)).filter(|it| *it < 100)?);
    let days = match s.word(at + 1) {
        "day" | "days" | "night" => count,
        "week" | "weeks" => count * 7,
        _ => return None,
    };
    match s.word(at + 2) {
        "later" => Some((days, at + 3)),
        "earlier" | "sooner" => Some((-days, at + 3)),
        "from" | "on" | "after" | "before" => None,
        _ => Some((
            verb_direction.flatten().filter(|_| !s.follows(at, &["in", "to"]))? * days,
            at + 2,
        )),
    }
}
