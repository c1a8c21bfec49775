//! Changes that count from the table under discussion: "half an hour later and one more".

use std::ops::Range;

use super::{act::Change, clauses::Clause};
use crate::{
    Doubt,
    party::companions,
    text::{Lexicon, Phrases, Sentence},
    translation::is_known,
    when::duration,
    words::people::{counts_people, is_relation_word},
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
static MORE_AFTER: Lexicon<i64> =
    Lexicon::new(&[(1, "more, extra, additional"), (-1, "less, fewer, down, short, off")]);
static MORE_BEFORE: Lexicon<i64> = Lexicon::new(&[
    (
        1,
        "add, adding, add on, add in, plus, +, another, an extra, an additional, bringing, up by, \
         increase by, increase it by, squeeze in another, add another, add an extra",
    ),
    (
        -1,
        "remove, minus, drop, lose, lost, take off, subtract, down, down by, reduce by, reduce it by",
    ),
]);
static COMING: Lexicon<i64> = Lexicon::new(&[
    (
        1,
        "joining, join, joins, coming too, coming along, coming as well, coming with, also coming, \
         come too, come along, come as well, tagging along, tag along, coming after all, \
         wants to come, want to come, wants in",
    ),
    (
        -1,
        "cant make it, cannot make it, cant come, cannot come, can no longer, wont make it, \
         wont be coming, wont be joining, wont be able, isnt coming, arent coming, not coming, \
         no longer coming, isnt joining, not joining, cant join, cant be there, dropped out, \
         dropping out, drop out, cancelled, canceled, bailed, pulled out, backed out, is out, \
         are out, had to cancel",
    ),
]);
static AUXILIARIES: Phrases = Phrases::new(
    "is, are, will, be, has, have, had, to, just, now, also, sadly, unfortunately, would, like, \
     wants, want, decided, shes, hes, theyre, she, he, they, going, actually, might, of us, \
     of them, people, person",
);
static BEFORE_SUBJECT: Phrases = Phrases::new("us, also, too, still, now, is, are");
/// After a count, these show that it counts people.
static CLOSERS: Phrases = Phrases::new(
    "to, is, are, will, coming, joining, please, and, at, on, for, now, if, thanks, in, then, \
     than, so, as well, too",
);

pub(super) fn find(s: &mut Sentence, clauses: &[Clause], doubts: &mut Vec<Doubt>) -> Vec<Change> {
    let (mut minutes, mut days, mut people) = (None, None, None::<i64>);
    let is_moving = MOVING.is_in(s, 0..s.len());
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
                // In "my brother and his wife are joining, so two extra", the second repeats the first.
                let is_sum_of_those = people == Some(count)
                    && (at.saturating_sub(3)..at).any(|at| s.is(at, &["so", "thats", "ie"]));
                people =
                    Some(people.filter(|_| !is_sum_of_those).unwrap_or(0).saturating_add(count));
                end
            } else {
                at += 1;
                continue;
            };
            s.claim(at..end);
            at = end;
        }
    }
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

fn more_people(s: &Sentence, at: usize) -> Option<(i64, usize)> {
    let counts = |end| {
        s.is_break(end)
            || counts_people(s, end)
            || CLOSERS.starts(s, end)
            || s.is(end, &["chair", "place", "friend"])
    };
    let past_noun =
        |end| end + usize::from(counts_people(s, end) || s.is(end, &["chair", "place", "friend"]));
    let number = |at| match s.word(at) {
        "a" if s.word(at + 1) == "couple" => Some((2, at + 2)),
        _ => s.number(at).filter(|count| *count < 100).map(|count| (i64::from(count), at + 1)),
    };
    // "Me and two more" is the whole party.
    let is_sum = s.follows(at, &["and", "plus", "+"]) && s.follows(at - 1, &["me", "myself", "i"]);
    if let Some((count, after)) = number(at).filter(|_| !is_sum)
        && let Some((sign, end)) = MORE_AFTER.at(s, past_noun(after))
    {
        let is_of_party = s.word(end) == "the"
            && s.is(end + 1, &["headcount", "party", "booking", "number", "count"]);
        return (counts(end) || is_of_party).then(|| (sign * count, past_noun(end)));
    }
    if let Some((sign, start)) = MORE_BEFORE.at(s, at) {
        let is_joined = s.is(at, &["plus", "+"])
            && !s.is_break(at.wrapping_sub(1))
            && !s.follows(at, &["a", "and", "its", "were"]);
        let is_time = |end| s.word(end) == "to" && s.number(end + 1).is_some();
        let counted =
            number(start).map(|(count, end)| (count, s.past(end, &["more"]))).filter(|(_, end)| {
                counts(*end)
                    && !is_time(*end)
                    && !(s.word(at) == "another" && s.word(start) == "one")
            });
        let named = || companions(s, start).map(|(count, end)| (i64::from(count), end));
        let noun = s.past(start, &["a"]);
        let one = || {
            s.is(noun, &["person", "guest", "seat", "chair", "adult", "diner", "friend", "someone"])
                .then_some((1, noun + 1))
        };
        let (count, end) =
            counted.map(|(count, end)| (count, past_noun(end))).or_else(named).or_else(one)?;
        return (!is_joined).then_some((sign * count, end));
    }
    // "Joining us are two friends".
    if let Some((1, verb_end)) = COMING.at(s, at)
        && let Some((count, end)) = companions(s, BEFORE_SUBJECT.skip(s, verb_end))
        && s.follows(at, &["is", "are"])
        && s.is_break(at.wrapping_sub(2))
    {
        return Some((count.into(), end));
    }
    let someone = s.is(at, &["someone", "somebody"]).then(|| (1, s.past(at + 1, &["else"])));
    let is_first_name = s.is_word(at)
        && s.is_capital(at)
        && !is_known(s.word(at))
        && !s.word(at + 1).starts_with("cancel");
    let someone = someone.or((is_first_name && !s.follows(at, &["and"])).then_some((1, at + 1)));
    let named = companions(s, at).map(|(count, end)| (i64::from(count), end));
    // "My brother's tagging along".
    let is_contraction = s.word(at).strip_suffix('s').is_some_and(is_relation_word)
        && s.number(at.wrapping_sub(1)).is_none()
        && (s.word(at + 1).ends_with("ing") || s.is(at + 1, &["decided", "not", "also", "now"]));
    let (count, after) =
        is_contraction.then_some((1, at + 1)).or(named).or(someone).or_else(|| number(at))?;
    let verb_at = (0..3).fold(after, |at, _| {
        if COMING.at(s, at).is_some() { at } else { AUXILIARIES.at(s, at).unwrap_or(at) }
    });
    let (sign, end) = COMING.at(s, verb_at)?;
    // "My wife can't make it at 7" is about the time.
    let is_of_time = sign < 0 && s.is(end, &["at", "until", "before", "by", "till"]);
    (!is_of_time && !s.is(end, &["later", "late"])).then_some((sign * count, end))
}
