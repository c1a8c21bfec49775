//! The diner's own details: a name, an email address, a phone number and a booking's number. They
//! are claimed first, so that "under the name April French" gives no date and no cuisine.

use std::ops::Range;

use serde::Serialize;

use crate::{
    Asked, Context, Doubt,
    figures::phone,
    text::{Kind, Lexicon, Phrases, Sentence},
    translation::{is_known, is_plain},
    words::{
        common::is_common,
        people::{is_person, is_relation_word},
        wishes::is_wish,
    },
};

const LONGEST_NAME_TOKENS: usize = 5;

/// Each is as it was typed, and has not been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    /// The name to book under.
    Name(String),
    Email(String),
    Phone(String),
    /// A booking that the diner refers to.
    BookingNumber(u32),
}

/// Phrases before a name, each with whether the name must have a capital.
static NAME_CUES: Lexicon<bool> = Lexicon::new(&[
    (
        false,
        "name is, names, the name, the name of, name :, last name, last name is, surname is, \
         name to, name should be, name will be, name on the booking is, name on the reservation is, \
         name on the booking to, name on the reservation to, it under, booking under, \
         reservation under, table under, be under, book under",
    ),
    (true, "under, on behalf of, name"),
]);
/// After these, only a first name with a last name is taken: "for Sam" may be a dedication.
static FULL_NAME_CUES: Phrases = Phrases::new(
    "book it for, its for, it is for, this is for, booking is for, reservation is for, table is for, \
     make it for, reserve it for",
);
static OTHERS_NAME: Phrases = Phrases::new(
    "her name, his name, their name, someone elses name, somebody elses name, another name, \
     different name, change the name",
);
/// With these, a full name elsewhere in the message is the one to book under.
static OTHER_GUEST: Phrases = Phrases::new(
    "guest is, instead of me, instead of mine, not mine, not me, my name, own name, go by, \
     checking in, the name, name on it, in charge, the host is, on behalf",
);
static TITLES: Phrases =
    Phrases::new("mr, mrs, ms, miss, dr, prof, m, mme, herr, frau, sr, sra, sig");
static PHONE_CUES: Phrases = Phrases::new(
    "number, phone, cell, mobile, tel, reach me, reach us, call me, text me, contact me, ring me",
);
/// Beside a detail, these only say what it is.
static LABELS: Phrases =
    Phrases::new("email address, e mail, email, mail, phone number, phone, cell, mobile");
static BOOKING_CUES: Phrases =
    Phrases::new("booking, reservation, confirmation, ref, reference, cancel, #");

pub(crate) fn find(s: &mut Sentence, context: &Context, doubts: &mut Vec<Doubt>) -> Vec<Detail> {
    let mut details = Vec::new();
    let speaks_of = |cues: &Phrases| cues.is_in(s, 0..s.len());
    let wants_number = context.asks(Asked::BookingNumber) || speaks_of(&BOOKING_CUES);
    let has_phone_cue = speaks_of(&PHONE_CUES);
    let speaks_of_email = (0..s.len()).any(|at| s.is(at, &["email", "mail"]));
    s.scan(|s, at| {
        let (detail, end) = if s.kind(at) == Some(Kind::Code) {
            let is_email = s.word(at).contains('@') && !s.word(at).contains("://");
            is_email.then(|| (Detail::Email(s.word(at).into()), at + 1))?
        } else if matches!(s.digits(at), 6..=8) && wants_number && s.digits(at.wrapping_sub(1)) == 0
        {
            (Detail::BookingNumber(s.number(at)?), at + 1)
        } else if s.number(at).is_some() {
            let end = phone(s, at).filter(|_| has_phone_cue)?;
            let start = at - usize::from(s.follows(at, &["+", "("]));
            (Detail::Phone(s.typed(start..end).into()), end)
        } else {
            spoken_email(s, at).filter(|_| speaks_of_email)?
        };
        details.push(detail);
        Some(end)
    });
    if !details.is_empty() {
        s.scan(|s, at| LABELS.at(s, at));
    }
    match guest_name(s, context) {
        Some(span) => {
            details.push(Detail::Name(s.typed(span.clone()).into()));
            s.claim(span);
            s.scan(|s, at| is_relatives_name(s, at).then_some(at + 2));
        }
        None if speaks_of_others_name(s) => doubts.push(Doubt::GuestName),
        None => {}
    }
    details
}

fn speaks_of_others_name(s: &Sentence) -> bool {
    OTHERS_NAME.is_in(s, 0..s.len()) || (0..s.len()).any(|at| is_relatives_name(s, at))
}

/// "Wife's name", "colleague's name".
fn is_relatives_name(s: &Sentence, at: usize) -> bool {
    s.word(at).strip_suffix('s').is_some_and(is_relation_word) && s.word(at + 1) == "name"
}

/// "Sam dot lee at example dot com", as speech is written down.
fn spoken_email(s: &Sentence, at: usize) -> Option<(Detail, usize)> {
    let dotted = |start: usize| {
        let count = (0..4).take_while(|n| s.word(start + 2 * n + 1) == "dot").count();
        let parts = (0..=count).map(|n| s.is_word(start + 2 * n).then(|| s.word(start + 2 * n)));
        Some((parts.collect::<Option<Vec<_>>>()?, start + 2 * count + 1))
    };
    let (mailbox, link) = dotted(at)?;
    let (domain, end) = dotted(link + 1).filter(|(parts, _)| parts.len() > 1)?;
    let email = format!("{}@{}", mailbox.join("."), domain.join("."));
    (s.word(link) == "at").then_some((Detail::Email(email), end))
}

/// The last name that the message gives for the booking.
fn guest_name(s: &Sentence, context: &Context) -> Option<Range<usize>> {
    // "It's for my boss, Paolo Neri".
    let past_relation = |at| match s.is(at, &["my", "our"]) && is_relation_word(s.word(at + 1)) {
        true => s.past(at + 2, &[","]),
        false => at,
    };
    let cued = (0..s.len()).rev().find_map(|at| {
        let (needs_capital, start) = NAME_CUES.before(s, at)?;
        let is_of_thing = s.follows(start, &["restaurant", "restaurants", "its", "whats", "dogs"]);
        let is_restaurant = s.kind(at) == Some(Kind::Name) && s.word(at).contains(' ');
        let first = past_relation(at);
        name_at(s, first, needs_capital || first > at).filter(|_| !is_of_thing && !is_restaurant)
    });
    let full_name = |at| name_at(s, at, true).filter(|span| span.len() > 1);
    let for_other = || {
        let starts = (0..s.len()).filter(|at| FULL_NAME_CUES.precedes(s, *at));
        starts.map(past_relation).find_map(full_name)
    };
    // "For my boss, Grace Hopper. Put it under her name."
    let elsewhere = || {
        let is_place =
            |at: &usize| s.follows(*at, &["at", "in", "near"]) || s.is_capital(at.wrapping_sub(1));
        let is_word =
            |at: usize| s.is_word(at) && !is_common(s, at) && (at > 0 || !is_known(s.word(at)));
        let mut starts = (0..s.len()).filter(|at| !is_place(at) && is_word(*at));
        let speaks_of_name = speaks_of_others_name(s) || OTHER_GUEST.is_in(s, 0..s.len());
        speaks_of_name.then(|| starts.find_map(full_name))?
    };
    let answer = || {
        let start = s.past(0, &["its"]);
        name_at(s, start, false).filter(|_| context.asks(Asked::GuestName) && !is_common(s, start))
    };
    cued.or_else(for_other).or_else(elsewhere).or_else(answer)
}

fn name_at(s: &Sentence, at: usize, needs_capital: bool) -> Option<Range<usize>> {
    let first = TITLES.at(s, at).map_or(at, |end| s.past(end, &["."]));
    let has_capital = s.is_capital(first);
    let belongs = |at: usize| {
        let is_word = s.is_word(at) && s.word(at) != "i" || s.kind(at) == Some(Kind::Name);
        // A first name may be any word, such as May or Will, if it has a capital.
        is_word
            && match has_capital {
                true => s.is_capital(at) && (at == first || !is_common(s, at)),
                false => {
                    let word = s.word(at);
                    !(is_plain(word) || is_common(s, at) || is_person(s, at) || is_wish(s, at))
                        && (at > first || !is_known(word))
                }
            }
    };
    let is_particle = |at| s.is(at, &["de", "la", "van", "von", "der", "di", "del", "of", "the"]);
    let mut end = first;
    while end < first + LONGEST_NAME_TOKENS {
        let next = (end..end + 3).find(|at| end == first || !is_particle(*at)).unwrap_or(end);
        if !belongs(next)
            || next > end && s.is(end, &["of", "the"]) && s.typed(end..end + 1) == s.word(end)
        {
            break;
        }
        end = next + 1;
    }
    (end > first && (has_capital || !needs_capital)).then_some(first..end)
}
