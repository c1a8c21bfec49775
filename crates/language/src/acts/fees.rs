//! Tells a question about the cost of cancelling from one about the price of a meal.

use std::ops::Range;

use super::{
    act::Topic,
    called_off::calling_off,
    clauses::Clause,
    openers::{Opener, opener, skip_lead_ins},
    topic_words::TOPICS,
};
use crate::text::{Phrases, Sentence};

/// How many tokens may stand between "if we" and its verb.
const FARTHEST_VERB: usize = 7;

static SUPPOSING: Phrases = Phrases::new(
    "if i, if we, if id, if wed, if im, if were, if the booking, if the reservation, if it, if its, \
     if our, if nobody, case i, case we, case of, suppose i, suppose we, \
     supposing i, supposing we, say i, say we, were i to, were we to, i might, we might, \
     i may, we may",
);
static NOT_COMING: Phrases = Phrases::new(
    "back out, backed out, backing out, pull out, pulled out, pulling out, drop out, dropped out, \
     dropping out, bail, bailed, bailing, no show, no showed, dont show, didnt show, not show, \
     not showing, dont turn up, didnt turn up, not turn up, not turning up, dont come, didnt come, \
     not come, not coming, cant come, couldnt come, cant make it, couldnt make it, dont make it, \
     didnt make it, dont go, didnt go, fall through, fell through, falls through, plans change, \
     plans changed",
);
/// Besides the words for a price.
static PAYING: Phrases = Phrases::new(
    "charges, charged, billed, pay, owe, lose, forfeit, is it free, be free, is free, still free, \
     is cancelling free, is canceling free, is cancellation free",
);

/// For each clause, whether it is part of a question about what cancelling would bring. Both
/// clauses of "if I cancel on Monday, what will it cost?" are.
pub(super) fn find(s: &Sentence, clauses: &[Clause]) -> Vec<bool> {
    let is_question = |clause: &Clause| {
        let start = skip_lead_ins(s, clause.span.start);
        clause.has_question_mark || opener(s, start) == Some(Opener::Inquiry)
    };
    // "I might have to cancel. What would that cost?"
    let is_supposed = clauses.iter().any(|it| supposes_cancelling(s, it.span.clone()));
    let sentences = clauses.chunk_by(|one, next| one.sentence == next.sentence);
    let of_sentence = |sentence: &[Clause]| -> Vec<bool> {
        let asks = sentence.iter().any(is_question);
        let is_part = |clause: &Clause| {
            let span = || clause.span.clone();
            let names_cancelling = span().any(|at| is_cancelling(s, at));
            let asks_cost = is_question(clause) && speaks_of_cost(s, span());
            asks && supposes_cancelling(s, span()) || asks_cost && (is_supposed || names_cancelling)
        };
        sentence.iter().map(is_part).collect()
    };
    sentences.flat_map(of_sentence).collect()
}

fn speaks_of_cost(s: &Sentence, span: Range<usize>) -> bool {
    PAYING.is_in(s, span.clone())
        || TOPICS.within(s, span).any(|((topic, _), _)| *topic == Topic::Price)
}

/// "If we had to cancel".
fn supposes_cancelling(s: &Sentence, span: Range<usize>) -> bool {
    let has_verb = |from: usize| {
        (from..span.end.min(from + FARTHEST_VERB))
            // "I wonder if I can cancel" asks to do it.
            .take_while(|at| !s.is(*at, &["can", "could", "may", "someone", "somebody"]))
            .any(|at| is_cancelling(s, at))
    };
    // Spanish and Italian leave the subject out.
    let is_direct = |at| s.word(at) == "if" && is_cancelling(s, at + 1);
    span.clone().any(|at| is_direct(at) || SUPPOSING.at(s, at).is_some_and(has_verb))
}

fn is_cancelling(s: &Sentence, at: usize) -> bool {
    // "If we can't make it at 7" is about the time.
    let is_of_time = |end| s.is(end, &["at", "by", "until", "before", "in", "for"]);
    s.word(at).starts_with("cancel")
        || NOT_COMING.at(s, at).is_some_and(|end| !is_of_time(end))
        || calling_off(s, at).is_some()
}
