//! The words that open a question.

use crate::text::{Lexicon, Phrases, Sentence};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opener {
    /// "Do they", "where". It asks to be told something.
    Inquiry,
    /// "Can we", "how about". It usually asks for something to be done.
    Proposal,
}

static OPENERS: Lexicon<Opener> = Lexicon::new(&[
    (
        Opener::Inquiry,
        "what, whats, where, wheres, when, whens, why, who, whos, which, how, hows, do they, do you, \
         does, did you, did they, is, isnt, are, arent, will there, will they, will it, will i, \
         will we, would they, have they, has it, have you, do i, do we, tell me, give me, get me, \
         let me know, i wonder, im wondering, i was wondering, wondering, any idea, \
         i want to know, id like to know, i would like to know, i need to know, can you tell me, \
         could you tell me, can you please tell me, could you please tell me, can you check if, \
         can you check whether, can you find out, could you find out, find out, check if, \
         may i know, can i know, any chance they, can they, should i, should we, am i, remind me, \
         you can tell me, you can me tell, whether, see if, see whether, check whether, check out whether, \
         i just need to know, i should ask if, id love to know, curious if, im curious, ask if",
    ),
    (
        Opener::Proposal,
        "can we, could we, can i, could i, may i, may we, can you, could you, would you, will you, \
         you can, is it possible, would it be possible, is it ok, is it alright, would it be ok, \
         any chance, how about, what about, what if, why not, shall we, can it, could it, \
         is there any way, is there a way, are you able, could they",
    ),
]);
static LEAD_INS: Phrases = Phrases::new(
    "¿, and, but, also, so, plus, or, then, oh, ok, yes, yeah, yep, well, now, hmm, um, please, \
     by the way, thanks, sorry, just, first, great, perfect, good, sure, hi, hello, hey, actually, \
     wait, no, alright, cool, quick question, one more thing, like, btw, \
     and also, out of interest, in, from, at, on, under, to, of",
);

pub(super) fn opener(s: &Sentence, at: usize) -> Option<Opener> {
    let exclaims = s.word(at) == "what" && s.is(at + 1, &["a", "an"]);
    // Spanish and Italian put the verb first: "se une Tom" is "is joining us Tom".
    let is_verb_first = s.word(at) == "is" && s.word(at + 1) == "joining";
    OPENERS.at(s, at).map(|(opener, _)| opener).filter(|_| !exclaims && !is_verb_first)
}

/// The first token after a clause's opener, or the first of all if it has none.
pub(super) fn after_opener(s: &Sentence) -> usize {
    let start = skip_lead_ins(s, 0);
    OPENERS.at(s, start).map_or(0, |(_, end)| end)
}

/// The first token of a clause after words such as "oh, and".
pub(super) fn skip_lead_ins(s: &Sentence, at: usize) -> usize {
    LEAD_INS.skip(s, at)
}
