//! Reads a message into acts, against what was just said.
//!
//! The message is cut into clauses. Those that only ask are claimed first, so that "is it halal?"
//! states no need. The grammars then read the rest, and what they leave becomes notes. If a note's
//! own words were taken for a change, as in "bring the cake out at 9", the message is read again
//! without them.

mod act;
mod allergy_corrections;
mod asides;
mod called_off;
mod cancelling;
mod clauses;
mod fees;
mod findings;
mod flexibility;
mod food_lists;
mod headcount;
mod openers;
mod picks;
mod questions;
mod reactions;
mod refusals;
mod relative;
mod remarks;
mod subjects;
mod topic_words;
mod unread;
mod waiting;

use std::ops::Range;

pub use act::{
    Act, Cancelling, Change, Consent, Criterion, Name, Note, NoteKind, Pick, Question, Subject,
    Topic, Utterance,
};
use findings::Findings;
use remarks::Setting;
pub use subjects::keywords;

use crate::{
    Context, Doubt, Preferences, Stage,
    consent::{is_approval, is_plain_yes, is_thanks},
    preferences::add,
    text::{Phrases, Sentence},
    translation::translate,
    wishes::allergies,
};

/// A yes with one of these agrees to a booking, and so cannot agree to cancel it.
static BOOKING_WORDS: Phrases = Phrases::new(
    "book, booking, booked, reserve, reserved, reservation, reservations, table, seat, seats, spot, \
     lock, take, see you, cant wait, looking forward, count me in, count us in, im in",
);
static FIRM_YESES: Phrases = Phrases::new(
    "yes, yeah, yep, yup, y, go ahead, do it, please do, confirm, confirmed, correct, sure, proceed, 👍",
);

/// Reads one message of a conversation, in time that grows linearly with its length.
pub fn understand(text: &str, context: &Context) -> Utterance {
    let translated = translate(text, context);
    let (context, s) = (&translated.adjust(context), &translated.sentence);
    let acts = match translated.answer_in {
        None => in_other_language(text, s, context),
        Some(_) if translated.may_consent() && cancelling::is_firm(s) => {
            vec![Act::Cancel(Cancelling::Firm)]
        }
        Some(_) if translated.may_consent() && is_plain_yes(s) => vec![Act::Consent(consent(s))],
        Some(_) if translated.may_consent() && cancelling::is_regretful_yes(s) => {
            vec![Act::Consent(Consent::ToCancel)]
        }
        Some(_) => acts_of(s, context),
    };
    Utterance { language: translated.answer_in, acts }
}

/// Whether a message, in any of the languages, has one of these English words.
pub fn has_any_word(text: &str, context: &Context, words: &[&str]) -> bool {
    let s = translate(text, context).sentence;
    (0..s.len()).any(|at| s.is(at, words))
}

fn consent(s: &Sentence) -> Consent {
    let all = || 0..s.len();
    let only_thanks = all().any(|at| is_thanks(s, at)) && !FIRM_YESES.is_in(s, all());
    if only_thanks || BOOKING_WORDS.is_in(s, all()) { Consent::ToBook } else { Consent::Plain }
}

/// All of it is passed on. Only ids and allergies are taken from it, since half a change is worse
/// than none.
fn in_other_language(text: &str, s: &Sentence, context: &Context) -> Vec<Act> {
    let mut acts = acts_of(s, context);
    acts.retain_mut(|act| match act {
        Act::Choose(Pick::Listed(choice)) => choice.position.is_none(),
        Act::Wish(wishes) => {
            *wishes = Preferences { allergies: wishes.allergies.clone(), ..Default::default() };
            !wishes.is_empty()
        }
        _ => false,
    });
    let (text, unread) = (text.trim().to_owned(), vec![text.chars().take(100).collect()]);
    acts.push(Act::Note(Note { kind: NoteKind::Unread, text, unread }));
    acts
}

fn acts_of(whole: &Sentence, context: &Context) -> Vec<Act> {
    let clauses = clauses::clauses(whole);
    let mut stated = whole.clone();
    let foods = food_lists::find(whole, context.allergies);
    let correction = allergy_corrections::find(whole, &clauses, &foods, context.allergies);
    correction.claim(&mut stated);
    let asked = questions::find(&mut stated, &clauses, context);
    let read = |hidden: &[Range<usize>]| {
        let mut left = stated.clone();
        hidden.iter().for_each(|span| left.claim(span.clone()));
        let findings = Findings::of(&mut left, &clauses, context);
        let setting = Setting {
            only_asks: &asked.only_asks,
            correction: &correction,
            changes_table: findings.changes_table(),
            has_deadline: findings.reading.finish_by.is_some(),
        };
        (findings, remarks::remarks(whole, &left, &clauses, setting))
    };
    let (mut findings, mut remarks) = read(&[]);
    let hidden = asides::find(whole, &clauses, &remarks, context);
    if hidden.contains(&true) {
        let spans =
            clauses.iter().zip(&hidden).filter(|(_, is)| **is).map(|(it, _)| it.span.clone());
        let first = std::mem::replace(&mut findings, read(&spans.collect::<Vec<_>>()).0);
        findings.keep_needs_of(first);
        for (remark, _) in remarks.iter_mut().zip(&hidden).filter(|(_, is_hidden)| **is_hidden) {
            remark.kind = remark.kind.or(Some(NoteKind::Unread));
        }
    }
    for food in &correction.right {
        allergies::record(whole, food, true, &mut findings.reading);
    }
    for allergen in reactions::allergens(whole, &clauses, &asked.only_asks, &foods, &correction) {
        add(&mut findings.reading.preferences.allergies, allergen);
    }

    // In "knock two off and start at 6", the time must not change without the size.
    let is_shown =
        |(remark, is_hidden): (&remarks::Remark, &bool)| remark.has_lone_number && !is_hidden;
    if context.stage == Stage::Settled
        && findings.changes_time_only()
        && remarks.iter().zip(&hidden).any(is_shown)
    {
        findings.reading.doubts.push(Doubt::PartySize(Vec::new()));
    }

    let mut acts: Vec<Act> = asked.questions.into_iter().map(Act::Ask).collect();
    let notes = remarks::notes(whole, &clauses, &remarks);
    findings.add_acts(&mut acts, whole, &clauses, context.now.date());
    acts.extend(notes.into_iter().map(Act::Note));
    let all = || 0..stated.len();
    acts.extend(
        all()
            .any(|at| is_thanks(&stated, at) || FAREWELLS.starts(&stated, at))
            .then_some(Act::Thank),
    );
    let is_denied = DENIALS.is_in(&stated, all());
    acts.extend((all().any(|at| is_approval(&stated, at)) && !is_denied).then_some(Act::Approve));
    acts
}

static FAREWELLS: Phrases = Phrases::new(
    "bye, goodbye, thats all, that is all, that will be all, thatll be all, all i need, all i needed, \
     appreciated, grateful, thankful, see you, have a good, have a great, have a nice, good night",
);
static DENIALS: Phrases =
    Phrases::new("not, dont, doesnt, isnt, wont, no good, never, unsure, maybe, hmm");
