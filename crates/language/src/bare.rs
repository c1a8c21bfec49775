//! Gives a meaning to the numbers that no grammar claimed: "7", "for 4", "no, make it 8".

use std::ops::Range;

use crate::mentions::{Mention, corrects, is_refused};
use crate::names::is_common;
use crate::party::{MAX_PARTY, Size};
use crate::text::{Phrases, Sentence};
use crate::when::{Clock, When, next_day_of_month};
use crate::{Asked, Context, Doubt};

static HEDGES: Phrases = Phrases::new(
    "just, only, about, around, roughly, maybe, like, us, all, the, a, say, approximately, exactly",
);
/// These propose a number without saying what it counts.
static PROPOSALS: Phrases = Phrases::new(
    "make it, make that, it to, that to, change to, changed to, reservation to, booking to, how about, \
     what about, do, try, go with, prefer, move to",
);
/// Only after these is "one" a number and not a pronoun.
static COUNTING_ONE: Phrases =
    Phrases::new("for, just, only, make it, to, its, said, meant, no, yes, not");

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Party,
    Time,
    Date,
    Unclear,
}

pub fn find(
    s: &mut Sentence,
    context: &Context,
    when: &mut When,
    sizes: &mut Vec<Size>,
    doubts: &mut Vec<Doubt>,
) {
    // What ends at each token, so that "at 7, no, 8" corrects the time.
    let mut ending: Vec<Option<(Slot, Range<usize>)>> = vec![None; s.len() + 1];
    let times = when.times.iter().map(|time| (Slot::Time, time.span.clone()));
    for (slot, span) in times.chain(sizes.iter().map(|size| (Slot::Party, size.span.clone()))) {
        if let Some(entry) = ending.get_mut(span.end) {
            *entry = Some((slot, span));
        }
    }
    let mut unclear = Vec::new();
    let mut has_size =
        sizes.iter().any(|size| size.value.is_some() && !size.weak && !is_refused(s, &size.span));
    s.scan(|s, at| {
        let number = s
            .number(at)
            .filter(|number| (1..=MAX_PARTY).contains(number) && stands_alone(s, at))?;
        let span = at..at + 1;
        let earlier = ending[at.saturating_sub(7)..=at].iter().rev().flatten().next();
        let corrected = earlier.filter(|(_, earlier)| {
            corrects(s, earlier, &span) || is_refused(s, earlier) || s.follows(at, &["or", "not"])
        });
        let is_for = s.follows(HEDGES.skip_back(s, at), &["for"]);
        let has_time = !when.times.is_empty();
        let slot = match corrected {
            Some((slot, _)) if !is_for || *slot == Slot::Party => *slot,
            _ if is_for => slot_after_for(number, context, has_size, has_time),
            _ => slot_alone(s, at, context, has_size, has_time)?,
        };
        let weak = !is_for && corrected.is_none() && !context.asks(Asked::PartySize);
        match slot {
            Slot::Party => sizes.push(Mention { value: Some(number), span: span.clone(), weak }),
            Slot::Time => when.times.push(Mention::new(Clock::on_the_hour(number)?, span.clone())),
            Slot::Date => {
                let date = next_day_of_month(context.now.date(), number)?;
                when.dates.push(Mention::new(vec![date], span.clone()));
            }
            Slot::Unclear => unclear.push(Mention::new(u16::try_from(number).ok()?, span.clone())),
        }
        has_size |= slot == Slot::Party && !weak && !is_refused(s, &span);
        ending[at + 1] = Some((slot, span));
        Some(at + 1)
    });
    doubts.extend(crate::mentions::settle(s, unclear).into_iter().map(Doubt::Number));
}

/// Whether the number is neither a pronoun nor the count of some other thing.
fn stands_alone(s: &Sentence, at: usize) -> bool {
    if s.follows(HEDGES.skip_back(s, at), &["for"]) && !s.follows(at, &["the", "a"]) {
        return !(s.word(at + 1) == "of"
            || s.word(at) == "one" && s.is(at + 1, &["that", "which"])
            || s.word(at) == "one"
                && s.follows(at - 1, &["looking", "look", "search", "searching"]));
    }
    let opens = s.is_break(at.wrapping_sub(1));
    let closes = s.is_break(at + 1) || s.is(at + 1, &["please", "thanks", "only"]);
    if s.word(at) == "one" {
        return closes && (opens || COUNTING_ONE.precedes(s, at));
    }
    let is_part = s.is_glued(at) && s.follows(at, &[":", "/", "#", "-"])
        || s.is_glued(at + 1) && (s.is_word(at + 1) || s.is(at + 1, &[":", "/"]));
    !is_part
        && (opens || is_common(s, at - 1))
        && (closes || s.number(at + 1).is_some() || is_common(s, at + 1) && s.word(at + 1) != "of")
}

/// "For 4" is the party, unless the party is known and the time is not: "4 people for 7".
fn slot_after_for(number: u32, context: &Context, has_size: bool, has_time: bool) -> Slot {
    let is_hour = !has_time && number <= 12;
    match context.asked {
        _ if is_hour && has_size => Slot::Time,
        [Asked::Time] if is_hour && number >= 5 => Slot::Time,
        _ => Slot::Party,
    }
}

fn slot_alone(
    s: &Sentence,
    at: usize,
    context: &Context,
    has_size: bool,
    has_time: bool,
) -> Option<Slot> {
    let number = s.number(at)?;
    let may_be_hour = !has_time && number <= 12;
    let asks_size = context.asks(Asked::PartySize) && !has_size;
    let asks_time =
        !has_time && number < 24 && (context.asks(Asked::Time) || context.asks(Asked::Choice));
    // "Friday 7" and "tomorrow, 8": a number right after what another grammar claimed.
    let before = at.wrapping_sub(if s.follows(at, &[","]) { 2 } else { 1 });
    let follows_fact = before < s.len() && s.kind(before).is_none();
    let is_dinner_hour = may_be_hour && (5..=9).contains(&number);
    Some(match (asks_size, asks_time) {
        (true, true) if may_be_hour => Slot::Unclear,
        (true, _) => Slot::Party,
        (false, true) => Slot::Time,
        _ if context.asked == [Asked::Date] && number <= 31 && !follows_fact => Slot::Date,
        _ if has_size => Some(Slot::Time).filter(|_| may_be_hour && follows_fact)?,
        _ if may_be_hour
            && context.asks(Asked::Confirmation)
            && !s.follows(at, &["just", "only"]) =>
        {
            Slot::Unclear
        }
        _ if is_dinner_hour && (follows_fact || PROPOSALS.precedes(s, at) || s.len() == 1) => {
            Slot::Unclear
        }
        _ if number <= 99 => Slot::Party,
        _ => return None,
    })
}
