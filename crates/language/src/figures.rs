//! Claims the numbers that are no part of a booking (phones, ages, ratings, distances), so that no
//! later grammar reads them as a time or a party size.

use crate::{
    text::{Phrases, Sentence},
    words::people::is_relation,
};

static UNITS: Phrases = Phrases::new(
    "star, stars, michelin, %, percent, mile, miles, mi, km, kms, kilometers, kilometres, meters, \
     metres, block, blocks, feet, ft, year, years, yr, yrs, yo, y / o, month old, months old, \
     course, courses, times, table, tables, bottle, bottles, booth, booths, reviews, options, \
     restaurants, places, choices, thing, things, question, questions, moment, sec, second, \
     seconds, cars, dog, dogs, out of",
);
static LABELS: Phrases = Phrases::new(
    "rated, rating, rating of, age, aged, ages, turning, turns, turned, room, suite, apt, floor, \
     route, highway, terminal, gate, pier, exit, zip, zip code, code, ext, extension, ref, \
     reference, confirmation number, booking number, reservation number, table number, out of, \
     ending in, ending, shes, hes, who is, whos, she is, he is, kids are, children are, under, \
     over",
);
static PHONE_CUES: Phrases = Phrases::new(
    "+, phone, phone is, number is, cell, cell is, mobile, mobile is, tel, call, text",
);

pub(crate) fn claim_unrelated(s: &mut Sentence) {
    s.scan(|s, at| {
        s.number(at)?;
        phone(s, at).or_else(|| measure(s, at)).or_else(|| labelled(s, at))
    });
}

/// Seven digits or more in groups, unless they are a date.
pub(crate) fn phone(s: &Sentence, at: usize) -> Option<usize> {
    if s.is_attached(at) && s.number(at.wrapping_sub(2)).is_some() {
        return None;
    }
    let (mut next, mut end, mut groups) = (at, at, Vec::new());
    while s.number(next).is_some() && s.digits(next) > 0 && groups.len() < 6 {
        // In "555 0123 7pm" the last number is a time.
        if s.is(next + 1, &["pm", "am", ":", "people"]) {
            break;
        }
        groups.push(s.digits(next));
        end = next + 1;
        next = s.past(s.past(end, &[")"]), &["-", ".", "("]);
    }
    let is_date = matches!(groups[..], [4, 1 | 2, 1 | 2, ..] | [1 | 2, 1 | 2, 4, ..]);
    let is_time_range = matches!(groups[..], [4, 4]) && s.number(at) < Some(2400);
    let is_long = groups.iter().sum::<usize>() >= 7;
    let is_grouped = groups.iter().any(|digits| *digits >= 3) || groups.len() >= 5;
    let is_cued = PHONE_CUES.precedes(s, at);
    (is_long && (is_cued || (is_grouped && !is_date && !is_time_range))).then_some(end)
}

/// "4.5 stars", "2 miles", "a 5 year old". The unit stays free for the grammars that follow.
fn measure(s: &Sentence, at: usize) -> Option<usize> {
    let is_decimal = s.number_after(at + 1, &["."]).is_some() && s.digits(at + 2) == 1;
    let end = if is_decimal { at + 3 } else { at + 1 };
    let is_dotted_date =
        s.number_after(end, &["."]).is_some() || s.follows(at, &["."]) && s.is_attached(at);
    // "For 2 table by the window" has only lost its comma.
    let has_unit = UNITS.starts(s, end) && !(s.word(end) == "table" && s.number(at) != Some(1));
    let is_minutes = s.follows(at, &[":"]) && s.is_attached(at);
    (((is_decimal && !is_dotted_date) || has_unit) && !is_minutes).then_some(end)
}

/// "Room 12", "aged 5 and 7".
fn labelled(s: &Sentence, at: usize) -> Option<usize> {
    let is_own_age = s.follows(at, &["im"]) && s.number(at) > Some(12);
    let is_age = is_own_age || s.follows(at, &["is"]) && is_relation(s, at.wrapping_sub(2));
    if !(is_age || LABELS.precedes(s, at)) || s.is(at + 1, &["people", "guests", "pm", "am", ":"]) {
        return None;
    }
    let mut end = at + 1;
    while s.follows(at, &["aged", "ages", "age", "are"])
        && s.is(end, &["and", ","])
        && s.number(end + 1).is_some()
        && !s.is(end + 2, &["people", "adults", "pm", "am", ":"])
    {
        end += 2;
    }
    Some(end)
}
