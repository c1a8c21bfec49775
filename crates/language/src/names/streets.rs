//! Street addresses, whose numbers are neither times nor dates.

use crate::{
    text::{Phrases, Sentence},
    words::{common::is_common, people::counts_people},
};

static STREETS: Phrases = Phrases::new(
    "street, st, avenue, ave, av, road, rd, boulevard, blvd, lane, ln, broadway, parkway, \
     arrondissement",
);

/// The end of "350 5th Avenue", "12 Baker Street" or "5th Avenue and 42nd Street".
pub(super) fn address(s: &Sentence, at: usize) -> Option<usize> {
    let is_house =
        s.digits(at) > 0 && s.number(at).is_some() && !s.follows(at, &["for", "of", ":"]);
    let is_compass =
        s.is(at, &["east", "west", "north", "south", "e", "w"]) && s.ordinal(at + 1).is_some();
    let end = match s.ordinal(at) {
        _ if is_house || is_compass => street(s, at + 1)?,
        Some(_) => street(s, at).or_else(|| corner(s, at))?,
        None => return None,
    };
    Some(if s.word(end) == "and" { street(s, end + 1).unwrap_or(end) } else { end })
}

/// Up to three words and the kind of street.
fn street(s: &Sentence, start: usize) -> Option<usize> {
    for at in start..start + 4 {
        if let Some(end) = STREETS.at(s, at).filter(|_| at > start || s.word(at) == "broadway") {
            return Some(end);
        }
        if s.ordinal(at).is_none() && (!s.is_word(at) || is_common(s, at) || counts_people(s, at)) {
            break;
        }
    }
    None
}

/// "Near 5th and 42nd", "at 3rd and Main".
fn corner(s: &Sentence, at: usize) -> Option<usize> {
    let is_street = s.ordinal(at + 2).is_some() || s.is_capital(at + 2) && !is_common(s, at + 2);
    let is_corner = s.follows(at, &["near", "at", "around", "by", "of"])
        && s.word(at + 1) == "and"
        && is_street;
    is_corner.then(|| street(s, at + 2).unwrap_or(at + 3))
}

/// "In 10001".
pub(super) fn postcode(s: &Sentence, at: usize, is_asked: bool) -> Option<usize> {
    let is_cued = is_asked || s.follows(at, &["in", "near"]) && !s.follows(at - 1, &["ending"]);
    (matches!(s.digits(at), 5 | 6) && is_cued).then_some(at + 1)
}
