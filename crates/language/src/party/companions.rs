//! Counts the people who join or leave a party: "my friend Tom and his wife", "Tom and Sue".

use super::sums::term;
use crate::{
    text::{Phrases, Sentence},
    translation::is_english,
    words::{
        common::is_common,
        people::{COUNTED, Role, is_person},
        wishes::is_wish,
    },
};

const MAX_LISTED: usize = 12;

static LINKS: Phrases = Phrases::new("and, plus, +, with, along with, together with, as well as");
/// First names that are also everyday words. They count only with a capital.
static EVERYDAY_NAMES: Phrases = Phrases::new("will, may, april, june, bill, mark, max, rose, pat");
static TITLES: Phrases = Phrases::new("mr, mrs, ms, dr, mr ., mrs ., ms ., dr .");
/// These may need no seat, so the diner is asked.
static BABIES: Phrases = Phrases::new("baby, babies, infant, infants, newborn");

#[derive(Clone, Copy)]
pub(crate) struct Companions {
    /// None for "Tom and his kids".
    pub count: Option<u32>,
    pub end: usize,
}

/// Which unknown words are taken for first names.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Names {
    Never,
    Capitalized,
    /// Also those in small letters, if they are in a list.
    AnyCase,
}

/// The list of people that starts at `at`. Children alone make none, and nor does the speaker.
pub(crate) fn companions(s: &Sentence, at: usize, names: Names) -> Option<Companions> {
    if term(s, at).is_some_and(|first| first.role == Role::Children || first.count.is_none())
        && named_group(s, at).is_none()
    {
        return None;
    }
    let mut so_far = member(s, named_group(s, at).unwrap_or(at), names)?;
    let is_lone_small_name = !s.is_capital(at) && term(s, at).is_none() && so_far.end == at + 1;
    let mut list = Some(so_far).filter(|_| !is_lone_small_name);
    let later_names = if names == Names::Never { Names::Capitalized } else { names };
    for _ in 0..MAX_LISTED {
        let after_comma = s.past(so_far.end, &[","]);
        let link = LINKS.at(s, after_comma);
        let next_at = link.unwrap_or(after_comma);
        let Some(next) = member(s, next_at, later_names).filter(|_| next_at > so_far.end) else {
            break;
        };
        let count = so_far.count.zip(next.count).map(|(some, more)| some.saturating_add(more));
        so_far = Companions { count, end: next.end };
        // Commas make a list only if an "and" closes it.
        list = link.map(|_| so_far).or(list);
    }
    list
}

/// Where the names start in "my friends Tom and Sue".
fn named_group(s: &Sentence, at: usize) -> Option<usize> {
    let group = term(s, at).filter(|group| group.count.is_none())?;
    first_name(s, group.end, Names::Capitalized).map(|_| group.end)
}

/// One item of the list: "two friends", "my friend Tom", "Tom", "Tom's wife".
fn member(s: &Sentence, at: usize, names: Names) -> Option<Companions> {
    if let Some(end) = TITLES.at(s, at).filter(|_| names != Names::Never) {
        return Some(Companions { count: Some(1), end: end + usize::from(s.is_capital(end)) });
    }
    let name_end = first_name(s, at, names);
    let owner_end = name_end.filter(|end| s.previous(*end).ends_with('s') && is_person(s, *end));
    let Some(term) = term(s, owner_end.unwrap_or(at)) else {
        // "Tom and kids".
        let uncounted = COUNTED.at(s, at).filter(|_| s.follows(at, &["and"]));
        return (name_end.map(|end| Companions { count: Some(1), end }))
            .or(uncounted.map(|(_, end)| Companions { count: None, end }));
    };
    if term.role == Role::Speaker {
        return None;
    }
    let count = term.count.filter(|_| !BABIES.precedes(s, term.end));
    // "My friend, Tom, is joining".
    if s.word(term.end) == ","
        && let Some(end) = first_name(s, term.end + 1, Names::Capitalized)
        && s.word(end) == ","
        && s.is(end + 1, &["is", "has", "will", "would", "wants", "cant"])
    {
        return Some(Companions { count, end: end + 1 });
    }
    let mut end = term.end;
    // The names in "my two friends Tom and Sue" add nobody.
    for n in 0..count.unwrap_or(0).min(MAX_LISTED as u32) {
        let name_at = if n == 0 { end } else { s.past(s.past(end, &[","]), &["and"]) };
        let Some(name_end) = first_name(s, name_at, Names::AnyCase) else { break };
        end = name_end;
    }
    Some(Companions { count, end })
}

/// The end of a first name, and of the surname after it.
fn first_name(s: &Sentence, at: usize, names: Names) -> Option<usize> {
    let is_name = |at| match s.is_capital(at) {
        _ if !s.is_word(at) || is_person(s, at) || is_wish(s, at) => false,
        true if EVERYDAY_NAMES.starts(s, at) => !s.is(at + 1, &["i", "we", "you", "it", "be"]),
        true => !is_english(s.word(at)),
        false => {
            let is_verb = ["ing", "ed", "ly"].iter().any(|ending| s.word(at).ends_with(ending));
            let is_everyday = is_english(s.word(at)) || is_common(s, at);
            names == Names::AnyCase && !is_verb && !is_everyday
        }
    };
    let has_surname = s.is_capital(at + 1) && is_name(at + 1);
    (names != Names::Never && is_name(at)).then_some(at + 1 + usize::from(has_surname))
}
