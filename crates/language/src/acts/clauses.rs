//! Cuts a message into sentences, and those into clauses.

use std::ops::Range;

use super::openers::{opener, skip_lead_ins};
use crate::text::{Phrases, Sentence};

#[derive(Clone)]
pub(super) struct Clause {
    /// Its tokens, with the mark that ends it.
    pub span: Range<usize>,
    /// The number of its sentence in the message.
    pub sentence: usize,
    /// It ends with a question mark, or starts with Spanish's.
    pub has_question_mark: bool,
}

static CONJUNCTIONS: Phrases = Phrases::new("and, but, also, so, plus, or, then, because");
static SUBJECTS: Phrases = Phrases::new(
    "i, im, id, ill, ive, we, were, wed, weve, my, our, please, its, she, he, shes, hes",
);
static ABBREVIATIONS: Phrases = Phrases::new("mr, mrs, ms, dr, st, ave, ft, mt, ca, about");
/// These open a question even with no mark or conjunction before them.
static PLAIN_OPENERS: Phrases = Phrases::new(
    "what is, whats, where is, wheres, where are, how much, do they, is there, are there, does it, hows the",
);

pub(super) fn clauses(s: &Sentence) -> Vec<Clause> {
    let (mut clauses, mut start, mut sentence) = (Vec::new(), 0, 0);
    for at in 0..s.len() {
        let ends_sentence = ends_sentence(s, at);
        if ends_sentence
            || ends_clause(s, at)
            || starts_clause(s, start, at + 1)
            || at + 1 == s.len()
        {
            let has_question_mark = s.word(at) == "?" || s.word(start) == "¿";
            clauses.push(Clause { span: start..at + 1, sentence, has_question_mark });
            (start, sentence) = (at + 1, sentence + usize::from(ends_sentence));
        }
    }
    clauses
}

/// Whether a mark stands between two parts of a number, as in "7.30" or "1,200".
fn is_in_number(s: &Sentence, at: usize) -> bool {
    s.is_attached(at) && s.is_attached(at + 1) && s.digits(at + 1) > 0
}

fn ends_sentence(s: &Sentence, at: usize) -> bool {
    let is_end = match s.word(at) {
        "." => !is_in_number(s, at) && !ABBREVIATIONS.precedes(s, at),
        word => matches!(word, "!" | "?" | ";"),
    };
    is_end && !s.is(at + 1, &[".", "!", "?"])
}

fn ends_clause(s: &Sentence, at: usize) -> bool {
    match s.word(at) {
        "," | ":" => !is_in_number(s, at),
        "-" => !s.is_attached(at + 1) && s.number(at + 1).is_none(),
        _ => false,
    }
}

/// Whether a new clause starts at `at`, though no mark ends the one that began at `start`.
fn starts_clause(s: &Sentence, start: usize, at: usize) -> bool {
    if s.word(at) == "¿" {
        return true;
    }
    let first = skip_lead_ins(s, start);
    if let Some(next) = CONJUNCTIONS.at(s, at).filter(|_| first < at) {
        // "My wife and I" and "me and my wife" are lists of people.
        let is_list = s.is(at, &["and", "plus"])
            && s.is(next, &["i", "my", "our"])
            && !s.is(next + 1, &["need", "want", "would", "have", "am"]);
        return opener(s, s.past(next, &["also", "please"])).is_some()
            || SUBJECTS.starts(s, next) && !is_list;
    }
    first < at
        && PLAIN_OPENERS.starts(s, at)
        && opener(s, first).is_none()
        && !s.follows(at, &["know", "me", "if"])
}
