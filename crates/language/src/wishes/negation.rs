//! Whether a wish is wanted, refused or taken back.

use std::ops::Range;

use crate::text::{Lexicon, Phrases, Sentence};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stance {
    Wanted,
    /// "Not sushi".
    Refused,
    /// "No need for the terrace", which does not ask to sit indoors.
    Withdrawn,
}

static CUES: Lexicon<Stance> = Lexicon::new(&[
    (
        Stance::Refused,
        "no, not, non, nothing, nowhere, never, dont, doesnt, cant, cannot, wont, isnt, arent, \
         without, except, excluding, avoid, avoids, avoiding, hate, hates, dislike, dislikes, \
         neither, nor, anything but, anywhere but, everything but, other than, rather than, \
         instead of, apart from, besides, tired of, sick of, bored of, enough, skip, had, too, \
         less, free of, free from, away from, none of us, nobody, no one",
    ),
    (
        Stance::Withdrawn,
        "no need, dont need, do not need, doesnt need, wont need, no longer, forget, never mind, \
         nevermind, drop, scrap, remove, cancel, dont care, doesnt have to, doesnt need to, \
         does not have to, does not need to, need not",
    ),
    (Stance::Wanted, "why not, if not, not only, not just"),
]);
static CUES_AFTER: Lexicon<Stance> = Lexicon::new(&[
    (Stance::Refused, "is out, is a no, is not ok, wont work, doesnt work, is off the table"),
    (
        Stance::Withdrawn,
        "is not needed, isnt needed, not needed, not required, is not required, isnt necessary, \
         is not necessary, not necessary, doesnt matter",
    ),
]);
/// Words that may stand between a cue and its wish: "don't really feel like any sushi".
static FILLERS: Phrases = Phrases::new(
    "a, an, the, any, anything, anywhere, something, somewhere, too, very, so, that, thats, \
     really, super, overly, crazy, ridiculously, terribly, insanely, particularly, has, much, \
     more, want, wanna, like, likes, fancy, feel like, eat, eats, drink, drinks, do, have, be, \
     to, for, of, about, into, keen on, fan of, big fan of, in the mood for, interested in, \
     looking for, sit, sitting, seated, on, in, by, near, stand, manage, climb, handle, need, is, \
     are, place",
);

/// Remembers the stance on the previous wish, since one "no" covers all of "no sushi or ramen".
#[derive(Default)]
pub(super) struct Stances {
    last: Option<(Stance, usize)>,
}

impl Stances {
    pub(super) fn of(&mut self, s: &Sentence, span: Range<usize>) -> Stance {
        let stance = self.carried(s, &span).or_else(|| stated(s, &span)).unwrap_or(Stance::Wanted);
        self.last = Some((stance, span.end));
        stance
    }

    fn carried(&self, s: &Sentence, span: &Range<usize>) -> Option<Stance> {
        let (stance, end) = self.last.filter(|(stance, _)| *stance != Stance::Wanted)?;
        let link = s.past(end, &["food", "places", "restaurants"]);
        let is_next =
            s.past(link, &[","]) + 1 == span.start && s.follows(span.start, &["or", "nor", "/"]);
        // "No sushi and Italian would be nice" is no list, but "no sushi, ramen or Thai" is.
        let is_last = s.word(link) == "and" && s.is_break(span.end);
        let is_inner = s.word(link) == ","
            && s.is(s.past(span.end, &[","]), &["or", "nor"])
            && s.is_break(span.end + 2);
        (is_next || link + 1 == span.start && (is_last || is_inner)).then_some(stance)
    }
}

pub(super) fn stated(s: &Sentence, span: &Range<usize>) -> Option<Stance> {
    let mut at = span.start;
    for _ in 0..6 {
        // In "no I want sushi" the "I" ends the search, and in "Thai too" nothing is refused.
        if let Some((stance, _)) =
            CUES.before(s, at).filter(|_| s.previous(at) != "too" || at == span.start)
        {
            let is_needless = stance == Stance::Refused
                && (span.end..span.end + 2)
                    .any(|at| s.is(at, &["needed", "required", "necessary"]));
            return Some(if is_needless { Stance::Withdrawn } else { stance });
        }
        let Some(start) = FILLERS.before(s, at) else { break };
        at = start;
    }
    CUES_AFTER.at(s, span.end).map(|(stance, _)| stance)
}
