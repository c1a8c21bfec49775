//! Adds up a list of people.

use super::{cues::SOME, size::Size};
use crate::{
    mentions::Mention,
    text::{Phrases, Sentence},
    words::{
        common::is_common,
        people::{ADJECTIVES, COUNTED, CROWDS, OWNERS, RELATIONS, Role, SPEAKERS},
        wishes::{is_need, is_wish},
    },
};

const MAX_TERMS: usize = 12;

static LINKS: Phrases = Phrases::new("and, plus, +, with, n, along with, as well as");
static BRINGING: Phrases = Phrases::new("with, taking, take, bringing, bring, meeting, treating");
static AMONG: Phrases = Phrases::new("including, incl, includes, of which, of whom");

/// One item in a list of people.
#[derive(Clone, Copy)]
pub(super) struct Term {
    /// None for "my kids".
    pub count: Option<u32>,
    pub role: Role,
    pub end: usize,
}

/// Adults and children who are counted in different parts of a message.
#[derive(Default)]
pub(super) struct SeparateCounts {
    adults: Option<Size>,
    children: Option<u32>,
}

impl SeparateCounts {
    /// In "we are 2 adults, can we bring 3 kids?" the party may as well be 5.
    pub(super) fn combined(self) -> Option<Size> {
        let adults = self.adults?;
        Some(Mention { value: Some(adults.value?.saturating_add(self.children?)), ..adults })
    }
}

/// Reads the list that starts at `at` and gives its end.
pub(super) fn sum(
    s: &Sentence,
    at: usize,
    sizes: &mut Vec<Size>,
    separate: &mut SeparateCounts,
) -> Option<usize> {
    let first = term(s, at).or_else(|| bare_head(s, at)).or_else(|| name(s, at))?;
    let mut terms = vec![first];
    let mut end = first.end;
    while let Some(next) = next_term(s, &terms, at, end).filter(|_| terms.len() < MAX_TERMS) {
        terms.push(next);
        end = next.end;
    }
    let has = |role| terms.iter().any(|term| term.role == role);
    let total = terms.iter().try_fold(0u32, |total, term| Some(total.saturating_add(term.count?)));
    let is_some_of_them = AMONG.precedes(s, at)
        || terms.len() == 1 && !s.follows(at, &["for"]) && describes_some(s, at, end);
    let (value, weak) = match first.role {
        _ if is_some_of_them => return s.number(at).map(|_| end),
        Role::Speaker | Role::Everyone if terms.len() == 1 && s.number(at).is_none() => {
            return None;
        }
        Role::Everyone => (total, false),
        _ if has(Role::Speaker) || has(Role::Adults) => (total, true),
        Role::Companions if BRINGING.precedes(s, at) && brings_along(s, at) => {
            (total.map(|total| total.saturating_add(1)), true)
        }
        Role::Companions if s.number(at).is_some() => (total, true),
        Role::Children if s.number(at).is_some() => {
            separate.children = total;
            return Some(end);
        }
        _ => return None,
    };
    if has(Role::Adults) && !has(Role::Children) {
        separate.adults = Some(Mention { value, span: at..end, weak });
    }
    sizes.push(Mention { value, span: at..end, weak });
    Some(end)
}

/// Whether the people after "with" or "take" join the party. In "check with my wife" they do not.
fn brings_along(s: &Sentence, at: usize) -> bool {
    let verbs = [
        "check", "checking", "talk", "speak", "confirm", "discuss", "it", "this", "that",
        "consult", "ok", "fine",
    ];
    !s.follows(at - 1, &verbs)
}

/// "Two of us are vegan", "one person in a wheelchair", "one of us is turning 90".
fn describes_some(s: &Sentence, at: usize, end: usize) -> bool {
    SOME.at(s, end).is_some_and(|after| {
        let is_one_of_us =
            s.number(at) == Some(1) && s.word(at + 1) == "of" && !s.follows(at, &["only", "just"]);
        // An allergy has been claimed already.
        let is_allergic = s.is_claimed(after) && s.follows(after, &["is", "are", "has", "have"]);
        is_one_of_us
            || is_allergic
            || (after..after + 3)
                .take_while(|at| !s.is(*at, &[",", ".", "for", "table", "at"]))
                .any(|at| is_need(s, at))
    })
}

fn next_term(s: &Sentence, terms: &[Term], start: usize, end: usize) -> Option<Term> {
    let after_comma = s.past(end, &[","]);
    let link = LINKS.at(s, after_comma);
    let at = link.unwrap_or(after_comma);
    let has_speaker = terms.iter().any(|term| term.role == Role::Speaker);
    let last = terms.last()?;
    let starts_clause = s.is_break(start.wrapping_sub(1)) || s.follows(start, &["for"]);
    let more = || {
        let count = s.number(at).filter(|_| has_speaker && link.is_some())?;
        Some(Term { count: Some(count), role: Role::Companions, end: s.past(at + 1, &["more"]) })
    };
    let uncounted = || {
        let (role, end) = COUNTED.at(s, at).filter(|_| link.is_some() && s.is_break(at + 1))?;
        Some(Term { count: None, role, end })
    };
    let next = term(s, at)
        .or_else(more)
        .or_else(uncounted)
        .or_else(|| name(s, at).filter(|_| at > end))?;
    let is_added = match (last.role, next.role) {
        // In "I forgot the kids, 2 adults and 2 children", the list starts after the comma.
        _ if terms.len() == 1 && last.count.is_none() && link.is_none() => false,
        // "In Oslo and I would like" lists nobody.
        (_, Role::Speaker) if s.word(at) == "i" && name(s, start).is_some() && !starts_clause => {
            false
        }
        // "And I want a booth" starts a new clause, but "my wife and I want" does not.
        (Role::Companions | Role::Children, Role::Speaker) => {
            !has_speaker && (link.is_some() || s.word(at) != "i")
        }
        (_, Role::Speaker) => !has_speaker && link.is_some() && s.word(at) != "i",
        // "4 people, 2 kids" and "4 people with 2 kids" may well count the children already.
        (Role::Everyone, _) => {
            link.is_some()
                && s.word(after_comma) != "with"
                && next.role != Role::Everyone
                && !s.is(next.end, &["is", "are", "has", "will", "needs", "wants"])
        }
        // "Book me 4 seats", "get me a guest table".
        (Role::Speaker, _) => {
            link.is_some() || next.role != Role::Everyone && (at > end || s.is(at, &["my"]))
        }
        (_, Role::Everyone) => link.is_some() && has_speaker,
        _ => true,
    };
    is_added.then_some(next)
}

pub(super) fn term(s: &Sentence, at: usize) -> Option<Term> {
    if let Some(end) = SPEAKERS.at(s, at) {
        return Some(Term { count: Some(1), role: Role::Speaker, end });
    }
    let count_at = OWNERS.at(s, at).unwrap_or(at);
    let count = s.number(count_at);
    if count.is_none() && count_at == at {
        let (count, end) = RELATIONS.at(s, at)?;
        return Some(Term { count: Some(count), role: Role::Companions, end });
    }
    let after = count_at + usize::from(count.is_some());
    if let (Some(count), "couples") = (count, s.word(after)) {
        return Some(Term {
            count: Some(count.saturating_mul(2)),
            role: Role::Adults,
            end: after + 1,
        });
    }
    let after =
        if s.word(after) == "of" && s.is(after + 1, &["my", "our"]) { after + 2 } else { after };
    let is_noun = |at: &usize| {
        COUNTED.at(s, *at).is_some() || RELATIONS.at(s, *at).is_some() || CROWDS.starts(s, *at)
    };
    let noun = [ADJECTIVES.skip(s, after), after].into_iter().find(is_noun)?;
    if let (Some(_), Some((role, end))) = (count, COUNTED.at(s, noun)) {
        // "The 4 of us" is read from its number.
        return Some(Term { count, role, end })
            .filter(|_| count_at == at || role != Role::Everyone);
    }
    if let Some((each, end)) = RELATIONS.at(s, noun) {
        return Some(Term { count: count.or(Some(each)), role: Role::Companions, end });
    }
    if let Some(end) = CROWDS.at(s, noun) {
        return Some(Term { count: None, role: Role::Companions, end })
            .filter(|_| count.is_none() && s.word(end) != "of");
    }
    let (role, end) = COUNTED.at(s, noun).filter(|(role, _)| *role != Role::Everyone)?;
    let last = s.word(end - 1);
    let is_plural = last.ends_with('s') || last.ends_with("en");
    Some(Term { count: (!is_plural).then_some(1), role, end })
}

/// The "2" of "for 2 and a baby" or "for 4 plus 2 kids".
fn bare_head(s: &Sentence, at: usize) -> Option<Term> {
    let count = s.number(at).filter(|_| s.is(at + 1, &["and", "plus", "+"]))?;
    let next = term(s, at + 2).filter(|next| next.role == Role::Children)?;
    Some(Term { count: Some(count), role: Role::Everyone, end: at + 1 })
        .filter(|_| !s.is(next.end, &["seat", "chair"]))
}

/// A first name in a list: "Ana, Tom and me".
fn name(s: &Sentence, at: usize) -> Option<Term> {
    let is_listed = s.is(at + 1, &[",", "and"]) || s.follows(at, &["and"]);
    let is_name =
        is_listed && s.is_word(at) && s.is_capital(at) && !is_common(s, at) && !is_wish(s, at);
    is_name.then_some(Term { count: Some(1), role: Role::Companions, end: at + 1 })
}
