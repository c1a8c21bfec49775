//! Decides whether a reply is a plain yes.
//!
//! A reply consents only if all of it parses as clauses of agreement or courtesy, and one of them
//! agrees, or if every word of it is one that cannot hedge. Whatever is not understood is not a yes.

mod loose;
mod slips;
mod vocabulary;

use Part::{Any, Maybe, One};
use vocabulary::{
    ACTS, ACTS_ON, ADVERBS, AUXILIARIES, BE, CONTENT, COURTESIES, DEGREES, GOOD, GOT, LEAD_INS,
    OBJECTS, RIGHTLY, SPEAKERS, SUBJECTS, TAILS, THANKS, THANKS_TAILS, WANT, WANTED, WHAT_I, WILL,
    WORKS, YES,
};

use crate::text::{Phrases, Sentence};

/// One bit for each position in the reply. A longer reply than that is no plain yes.
type Positions = u64;

/// Marks that leave a yes a yes. Any other, such as a question mark or a frown, may change the
/// meaning.
static HARMLESS: Phrases = Phrases::new(
    "., !, ¡, ;, -, /, \", ', *, 🙏, 😊, 🙂, 😀, 😃, 😄, 😁, 😍, 🥰, 😋, 🎉, 🥳, 🙌, 👏, ❤, 🥂, \u{fe0f}, \
     🏻, 🏼, 🏽, 🏾, 🏿",
);

enum Part {
    One(&'static Phrases),
    Maybe(&'static Phrases),
    Any(&'static Phrases),
}

static AGREEMENTS: &[&[Part]] = &[
    // "Yes", "go for it".
    &[One(&YES)],
    // "That all sounds just right to me". The order of words keeps "is that right" out.
    &[
        Maybe(&SUBJECTS),
        Any(&ADVERBS),
        Maybe(&WILL),
        Maybe(&BE),
        Any(&DEGREES),
        One(&GOOD),
        Any(&TAILS),
    ],
    // "That will work for us".
    &[Maybe(&SUBJECTS), Any(&ADVERBS), One(&WORKS), Any(&TAILS)],
    // "That is the one", "that is exactly what I asked for".
    &[One(&SUBJECTS), Maybe(&BE), Any(&DEGREES), One(&WANTED)],
    &[One(&SUBJECTS), Maybe(&BE), Any(&DEGREES), One(&WHAT_I), Any(&AUXILIARIES), One(&WANT)],
    // "I am happy with that".
    &[One(&SPEAKERS), Any(&DEGREES), One(&CONTENT), One(&OBJECTS)],
    // "You got it all right".
    &[One(&GOT), Maybe(&OBJECTS), Any(&DEGREES), One(&RIGHTLY)],
    // "You can book the table".
    &[Maybe(&LEAD_INS), One(&ACTS), Maybe(&OBJECTS), Any(&TAILS)],
    &[Maybe(&LEAD_INS), One(&ACTS_ON), One(&OBJECTS), Any(&TAILS)],
];

/// "Thank you so much for all your kind help".
static THANKING: &[Part] = &[One(&THANKS), Any(&THANKS_TAILS), Any(&THANKS_TAILS)];

pub(crate) fn is_plain_yes(s: &Sentence) -> bool {
    let agrees = |s: &Sentence| {
        !trails_off(s) && (parses_as_yes(s) || loose::agrees(s)) && !vocabulary::is_lookalike(s)
    };
    s.len() < Positions::BITS as usize
        && (agrees(s) || slips::without_slips(s).is_some_and(|s| agrees(&s)))
}

/// Whether a word of agreement or praise stands at `at`.
pub(crate) fn is_approval(s: &Sentence, at: usize) -> bool {
    [&YES, &GOOD, &WORKS, &loose::AGREEING].iter().any(|words| words.starts(s, at))
}

pub(crate) fn is_thanks(s: &Sentence, at: usize) -> bool {
    THANKS.starts(s, at)
}

fn is_harmless(s: &Sentence, at: usize) -> bool {
    s.word(at) == "," || HARMLESS.starts(s, at)
}

fn parses_as_yes(s: &Sentence) -> bool {
    // The positions up to which the reply parses: as courtesies alone, and with an agreement.
    let (mut polite, mut agreed): (Positions, Positions) = (1, 0);
    for at in 0..s.len() {
        let here = 1 << at;
        if (polite | agreed) & here == 0 {
            continue;
        }
        let courteous = step(s, &COURTESIES, here)
            | parse(s, THANKING, here)
            | if is_harmless(s, at) { here << 1 } else { 0 };
        *(if agreed & here == 0 { &mut polite } else { &mut agreed }) |= courteous;
        for parts in AGREEMENTS {
            agreed |= parse(s, parts, here);
        }
    }
    agreed >> s.len() & 1 == 1
}

/// "Ok..." hesitates, and "yes and" was sent too soon.
fn trails_off(s: &Sentence) -> bool {
    s.follows(s.len(), &["and", "-"])
        || s.follows(s.len(), &["."]) && s.follows(s.len() - 1, &["."])
}

fn parse(s: &Sentence, parts: &[Part], from: Positions) -> Positions {
    parts.iter().fold(from, |from, part| advance(s, part, from))
}

fn advance(s: &Sentence, part: &Part, from: Positions) -> Positions {
    match part {
        One(phrases) => step(s, phrases, from),
        Maybe(phrases) => from | step(s, phrases, from),
        Any(phrases) => (0..3).fold(from, |from, _| from | step(s, phrases, from)),
    }
}

/// The positions reached by reading one of the phrases from any of the given ones.
fn step(s: &Sentence, phrases: &Phrases, from: Positions) -> Positions {
    let starts = (0..s.len()).filter(|at| from >> at & 1 == 1);
    starts.flat_map(|at| phrases.ends(s, at)).fold(0, |reached, end| reached | 1 << end)
}
