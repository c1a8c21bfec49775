//! Decides what a message means when it names a thing twice, rules it out or corrects itself.

use std::ops::Range;

use crate::text::{Phrases, Sentence};

/// The most candidates in one doubt. A question that listed more would not help the diner.
const MAX_CANDIDATES: usize = 7;

static LEAD_INS: Phrases = Phrases::new(
    "on, at, for, the, this, a, do, make, make it, be, come, want, of, party, table, it, around, \
     just, only",
);
static REFUSALS: Phrases = Phrases::new(
    "not, cant, cannot, dont, wont, isnt, instead, rather than, except, other than, never, \
     anything but, any day but, any night but, any time but, busy, away, forget, skip, didnt say, \
     did not say, never said",
);
static REFUSALS_AFTER: Phrases = Phrases::new(
    "doesnt, does not, wont, will not, isnt, is not, is no good, no good, is too, was too, \
     is out, is bad, is wrong, is impossible, is a bit, is full, was full, cant, cannot, \
     dropped out, cancelled, canceled, backed out, pulled out",
);
static CORRECTIONS: Phrases = Phrases::new(
    "no, nope, actually, wait, sorry, oops, i mean, meant, make it, make that, scratch that, \
     or rather, instead, change, changed, correction, on second thought, on second thoughts, now",
);
static CHANGES: Phrases = Phrases::new(
    "change, changed, changing, move, moved, moving, switch, push, shift, reschedule, update, \
     increase, reduce, bump, went, gone, grown, down, up",
);

/// A value, and the tokens that gave it.
#[derive(Clone, Debug)]
pub(crate) struct Mention<T> {
    pub value: T,
    pub span: Range<usize>,
    /// A weak mention is dropped in favour of one that is not weak, unless it corrects that one.
    pub weak: bool,
}

impl<T> Mention<T> {
    pub(crate) fn new(value: T, span: Range<usize>) -> Self {
        Self { value, span, weak: false }
    }
}

/// The distinct values that are neither refused nor corrected. One value is the answer, and several
/// are a doubt.
pub(crate) fn resolve<T: Clone + PartialEq>(s: &Sentence, mut mentions: Vec<Mention<T>>) -> Vec<T> {
    mentions.sort_by_key(|mention| mention.span.start);
    mentions.retain(|mention| !is_refused(s, &mention.span));
    let mut candidates = Vec::new();
    let mut last: Option<&Mention<T>> = None;
    for mention in &mentions {
        match last {
            Some(last) if corrects(s, &last.span, &mention.span) => candidates.clear(),
            Some(last) if last.weak && !mention.weak => candidates.clear(),
            Some(last) if mention.weak && !last.weak => continue,
            _ => {}
        }
        if candidates.len() < MAX_CANDIDATES && !candidates.contains(&mention.value) {
            candidates.push(mention.value.clone());
        }
        last = Some(mention);
    }
    candidates
}

/// The only value, or else none and a call to `doubt` if there were several.
pub(crate) fn only<T>(mut values: Vec<T>, doubt: impl FnOnce(Vec<T>)) -> Option<T> {
    if values.len() > 1 {
        doubt(values);
        return None;
    }
    values.pop()
}

/// Whether the message rules out what `span` says: "not on Friday", "7 is too late".
pub(crate) fn is_refused(s: &Sentence, span: &Range<usize>) -> bool {
    let refusal = REFUSALS.before(s, LEAD_INS.skip_back(s, span.start));
    // "Instead of 7" refuses and "instead, 7" does not. "Why not Friday" and "if not, 8" propose.
    let refuses = refusal.is_some_and(|at| match s.word(at) {
        "instead" => s.word(at + 1) == "of",
        _ => !s.follows(at, &["why", "if"]),
    });
    refuses || REFUSALS_AFTER.starts(s, span.end)
}

/// Whether the later span takes the place of the earlier one.
pub(crate) fn corrects(s: &Sentence, earlier: &Range<usize>, later: &Range<usize>) -> bool {
    let from = earlier.end.max(later.start.saturating_sub(12));
    let is_cue = |at| CORRECTIONS.starts(s, at) && !(s.word(at) == "no" && is_no_something(s, at));
    let moves_to = s.follows(LEAD_INS.skip_back(s, later.start), &["to"]);
    earlier.end <= later.start
        && ((from..later.start).any(is_cue)
            || (s.word(later.end) == "instead" && s.word(later.end + 1) != "of")
            || (moves_to && speaks_of_change(s, earlier.start)))
}

/// Whether the "no" at `at` negates a noun, as in "no sushi", and so corrects nothing.
fn is_no_something(s: &Sentence, at: usize) -> bool {
    s.is_word(at + 1)
        && !LEAD_INS.starts(s, at + 1)
        && !s.is(at + 1, &["its", "lets", "just", "only"])
}

/// Whether a verb of changing stands shortly before: "move it from 7 to 8" is not a range.
pub(crate) fn speaks_of_change(s: &Sentence, at: usize) -> bool {
    (at.saturating_sub(7)..at).any(|at| CHANGES.starts(s, at))
}
