//! Cuts a sentence into clauses, each with its facts, and says which of them only ask or suppose.

use std::ops::Range;

use super::{
    assertions::Words,
    facts::{self, Fact, Particular},
    layout::ARROW,
};
use crate::{
    Context,
    mentions::Mention,
    text::{Kind, Phrases, Sentence},
    translation::english_with_names,
};

static JOINTS: Phrases = Phrases::new(
    "but, so, because, since, although, though, however, while, whereas, which, and, then, \
     therefore, meaning, as the, as it, as its, as they, as there, as that, as you, as i, due to",
);
static NOT_JOINTS: Phrases =
    Phrases::new("so far, as it was ., as it is ., as they were, as they are ., as it stands");
static CONDITIONS: Phrases = Phrases::new(
    "if, once, unless, whether, when, whenever, in case, as soon as, should you, should a, had i, \
     had we, had you, had it, until, otherwise",
);
pub(super) static QUESTION_STARTS: Phrases = Phrases::new(
    "would, shall, should, do, does, did, can, could, may, is, are, will, want, what, whats, \
     which, how, when, where, who, any, anything, need",
);
/// What follows these is not how the booking is.
static ASIDES: Phrases = Phrases::new(
    "instead of, rather than, in place of, not, than, until, by, closest to, nearest to, close to, \
     you asked for, you wanted, requested, unlike, as of, valid",
);
static OLD: Phrases =
    Phrases::new("from, was, originally, previously, previous, formerly, original, old, before");
static NEW: Phrases = Phrases::new("to, now, after, new, →");
static LEAD_INS: Phrases =
    Phrases::new("at, on, for, the, a, your, :, party, of, table, time, day");
static BOOKINGS: Phrases = Phrases::new("booking, reservation, table, slot");

pub(super) struct Clause {
    pub span: Range<usize>,
    pub facts: Vec<Fact>,
    /// It is a question, or stands under a condition.
    pub is_supposed: bool,
}

impl Clause {
    pub(super) fn words<'a>(&'a self, s: &'a Sentence) -> Words<'a> {
        let particulars = self.facts.iter().map(|fact| &fact.value).collect();
        Words { s, span: self.span.clone(), particulars }
    }
}

/// "When:" is a label.
fn is_condition(s: &Sentence, at: usize) -> bool {
    CONDITIONS.at(s, at).is_some_and(|end| s.word(end) != ":")
}

/// A sentence with its facts claimed, and its clauses.
pub(super) fn parse<'a>(text: &'a str, context: &Context) -> (Sentence<'a>, Vec<Clause>) {
    let mut s = english_with_names(text, context);
    let mentions = facts::find(&mut s, context);
    let spans = spans(&s);
    let asks_from = text.trim_end_matches(['"', ')']).ends_with('?').then(|| {
        let asks = |span: &Range<usize>| QUESTION_STARTS.starts(&s, JOINTS.skip(&s, span.start));
        let is_own_report = |span: &Range<usize>| s.is(span.start, &["i", "ive", "your", "youre"]);
        let first = usize::from(spans.len() > 1 && is_own_report(&spans[0]));
        spans.iter().position(asks).unwrap_or(first * spans.len().saturating_sub(1))
    });
    let mut facts = facts_with_roles(&s, mentions).into_iter().peekable();
    let (mut clauses, mut is_conditional) = (Vec::new(), false);
    for (n, span) in spans.into_iter().enumerate() {
        // A condition that opens a sentence governs the rest of it.
        let opens = n == 0 || s.follows(span.start, &[";", "-"]) || s.is(span.start, &["but"]);
        let is_own_condition = is_condition(&s, JOINTS.skip(&s, span.start));
        is_conditional = if opens { is_own_condition } else { is_conditional };
        let own = std::iter::from_fn(|| facts.next_if(|(at, _)| *at < span.end));
        let facts = own.map(|(_, fact)| fact).collect();
        let is_supposed =
            is_conditional || is_own_condition || asks_from.is_some_and(|first| n >= first);
        clauses.push(Clause { span, facts, is_supposed });
    }
    (s, clauses)
}

fn spans(s: &Sentence) -> Vec<Range<usize>> {
    let (mut spans, mut start) = (Vec::new(), 0);
    for at in 0..=s.len() {
        let is_mark = s.is(at, &[",", ";", "(", ")", "|", "·", "•", "\"", "“", "”"])
            || s.word(at) == "-" && s.typed(at..at + 1) != "-"
            || s.word(at) == "-" && !s.is_attached(at)
            || s.word(at) == ":"
                && s.is(at + 1, &["i", "ive", "you", "youre", "your", "it", "they"]);
        // "Tardy and Latecomer".
        let joins_names = at > 1
            && [at - 1, at + 1].iter().all(|at| s.is_capital(*at) && !s.is(*at, &["i", "ive"]));
        let is_joint = JOINTS.starts(s, at) && !NOT_JOINTS.starts(s, at) && !joins_names;
        if at == s.len() || is_mark || is_joint || is_condition(s, at) {
            spans.push(start..at);
            start = at + usize::from(is_mark);
        }
    }
    spans.retain(|span| span.clone().any(|at| s.kind(at) != Some(Kind::Mark)));
    spans
}

/// The facts with their positions. Those that are only asides are left out.
fn facts_with_roles(s: &Sentence, mentions: Vec<Mention<Particular>>) -> Vec<(usize, Fact)> {
    let lead = |mention: &Mention<_>| LEAD_INS.skip_back(s, mention.span.start);
    let is_new = |mention: &&Mention<_>| NEW.precedes(s, lead(mention));
    let last_new = mentions.iter().rfind(is_new).map_or(0, |mention| mention.span.start);
    let (mut facts, mut last_end, mut is_aside, mut is_old) = (Vec::new(), 0, false, false);
    for mention in &mentions {
        let (start, end) = (lead(mention), mention.span.end);
        // In "instead of Friday at 19:00", the time has the role of the day.
        if start > last_end {
            is_aside = ASIDES.precedes(s, start)
                || ASIDES.precedes(s, s.past(start, &["of"]))
                || s.follows(start, &["-"]) && s.is_attached(start);
            is_old = OLD.precedes(s, start);
        }
        last_end = end;
        let may_be_old =
            is_old || end <= last_new || BOOKINGS.starts(s, end) || s.word(end) == ARROW;
        if !is_aside || matches!(mention.value, Particular::Amount(_)) {
            facts.push((mention.span.start, Fact { value: mention.value.clone(), may_be_old }));
        }
    }
    facts
}
