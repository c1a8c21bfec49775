//! Words that turn down what was proposed, wherever they stand in a message.

use std::ops::Range;

use crate::text::{Phrases, Sentence};

static GIVING_UP: Phrases = Phrases::new(
    "never mind, nevermind, nvm, forget it, forget about it, dont book, do not book, dont reserve, \
     do not reserve, not bother, dont bother, hard no, thats a no, its a no, a negative, \
     id rather not, i would rather not, rather not, prefer not, ill pass, well pass, \
     i will pass, we will pass, not interested, scrap that, skip it, leave it for now, \
     not this time, no thanks, no thank you, book nothing, not book",
);

pub(super) fn gives_up(s: &Sentence, mut span: Range<usize>) -> bool {
    // "I'd rather not sit outside" and "never mind the price" turn down only that.
    let closes = |end| {
        s.is_break(end)
            || s.is(
                end,
                &[
                    "it", "that", "after", "then", "from", "anything", "yet", "for", "i", "we",
                    "thanks", "please",
                ],
            )
    };
    span.any(|at| GIVING_UP.at(s, at).is_some_and(closes))
}
