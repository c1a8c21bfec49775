//! Where a name ends.

use crate::{
    text::{Kind, Phrases, Sentence},
    words::{
        calendar::{is_calendar_word, is_month},
        common::is_common,
        people::{counts_people, is_person},
        wishes::wish_end,
    },
};

const MAX_NAME_TOKENS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NameKind {
    Place,
    Restaurant,
}

/// Small words inside a name: "Isle of Man", "Stratford upon Avon".
static PARTICLES: Phrases = Phrases::new("of, of the, the, upon, and, de, del, la, le, di, da, du");
/// Names with a word that would otherwise end them.
pub(super) static FIXED_NAMES: Phrases = Phrases::new(
    "times square, times sq, little italy, french quarter, latin quarter, covent garden, \
     garden district, madison square garden, upper west side, upper east side, lower east side, \
     old town, long island, ruby tuesday, ruby tuesdays, tgi friday, business district",
);

/// The end of the name that starts at `first`.
pub(super) fn name_end(
    s: &Sentence,
    first: usize,
    is_capital: bool,
    kind: NameKind,
) -> Option<usize> {
    if s.word(first) == "quarter" && s.is(first + 1, &["past", "after", "to"]) {
        return None;
    }
    let belongs = |at| word_belongs(s, at, first, is_capital);
    let mut end = first;
    while end < first + MAX_NAME_TOKENS {
        let is_numeral = matches!(s.kind(end), Some(Kind::Number(_) | Kind::Ordinal(_)));
        let next =
            PARTICLES.at(s, end).filter(|_| end > first && (is_capital || s.word(end) == "of"));
        end = match (FIXED_NAMES.at(s, end), next) {
            (Some(after), _) => after,
            _ if belongs(end) => end + 1,
            (_, Some(next)) if belongs(next) && wish_end(s, next).is_none() => next,
            _ if s.word(end) == "." && s.follows(end, &["st", "ft", "mt"]) && belongs(end + 1) => {
                end + 1
            }
            _ if is_numeral && numeral_belongs(s, end, first, kind) => end + 1,
            _ => break,
        };
    }
    // "In Italian" and "at a Thai place" are wishes, though they have capitals.
    let is_wish = wish_end(s, first)
        .is_some_and(|after| s.past(after, &["restaurant", "food", "place"]) >= end)
        && !FIXED_NAMES.starts(s, first);
    (end > first && !is_wish).then_some(end)
}

/// A name that starts with a capital goes on while the capitals do.
fn word_belongs(s: &Sentence, at: usize, first: usize, is_capital: bool) -> bool {
    let is_plain = s.is_word(at) && s.word(at).len() > 1 && !is_common(s, at) && !is_person(s, at);
    if !is_capital {
        return is_plain && wish_end(s, at).is_none();
    }
    let is_exempt = if at == first {
        // After a plain "in" or "at", a capital makes a name of any word: "in Nice", "at Per Se".
        let is_cued = s.follows(at, &["in", "at", "near"]) && !s.is_capital(at - 1);
        is_cued && s.is_word(at) && s.word(at).len() > 2 && !is_calendar_word(s, at)
    } else {
        s.is(at, &["place", "table", "restaurant", "town", "area", "food", "guys"])
    };
    s.is_capital(at) && (is_plain || is_exempt)
}

/// The number in "Eleven Madison Park", "21 Club" or "Bistro 33", but not in "at 7 Friday".
fn numeral_belongs(s: &Sentence, at: usize, first: usize, kind: NameKind) -> bool {
    let is_spelled = s.digits(at) == 0;
    if at == first {
        let is_hour =
            s.number(at).is_some_and(|number| number <= 12 || number >= 100) && !is_spelled;
        let is_proper = s.is_capital(at + 1)
            && s.is_word(at + 1)
            && !is_common(s, at + 1)
            && wish_end(s, at + 1).is_none();
        return is_proper
            && !is_hour
            && !s.follows(at, &["for"])
            && (s.is_capital(at) || !is_spelled && !counts_people(s, at + 1));
    }
    let goes_on = counts_people(s, at + 1)
        || s.is(at + 1, &[":", "/", "-", "am", "pm", "oclock", "ish", "of", "or", "to"])
        || s.number_after(at + 1, &["."]).is_some()
        || s.number(at + 1).is_some();
    let is_label = s.number(at).is_some_and(|number| number > 12 && number < 100)
        || is_spelled && s.is_capital(at);
    kind == NameKind::Restaurant && is_label && !goes_on && !is_month(s, at + 1)
}

/// Extends a name that ends at `end` over its region: the ", Maine" of "Portland, Maine".
pub(super) fn with_region(s: &Sentence, end: usize, is_asked: bool) -> usize {
    (0..2).fold(end, |end, _| {
        let is_capital = s.is_capital(end + 1);
        // "ME", "IN" and "OR" are states when they are written so.
        let typed = s.typed(end + 1..end + 2);
        let is_code = is_capital
            && typed.len() == 2
            && typed.bytes().all(|byte| byte.is_ascii_uppercase())
            && typed != "OK";
        match s.word(end) {
            "," if is_code => end + 2,
            "," if (is_capital || is_asked) && s.is_word(end + 1) && s.word(end + 2) != "and" => {
                name_end(s, end + 1, is_capital, NameKind::Place).unwrap_or(end)
            }
            _ => end,
        }
    })
}
