//! Finds what a message says for the restaurant: notes, lateness, health, and whatever was not read.

use std::{collections::HashSet, ops::Range};

use super::{
    act::{Note, NoteKind},
    allergy_corrections::Correction,
    clauses::Clause,
    questions::is_disclaimer,
    reactions::REACTIONS,
    refusals, unread,
};
use crate::{
    text::{Phrases, Sentence},
    when::OUTINGS,
};

/// The rest of the sentence is for the restaurant.
static TELLING: Phrases = Phrases::new(
    "a note, note :, note that, please note, the notes, special request, tell them, \
     tell the restaurant, can they hide, can they put, can they bring, could they put, \
     could they bring, tell the chef, tell the kitchen, tell the staff, tell the host, \
     let them know, let the restaurant know, let the chef know, let the kitchen know, \
     let the staff know, inform them, inform the, warn them, warn the, mention that, ask them to, \
     ask them for, ask for a, pass on, pass along, pass that on, they should know, heads up, \
     make sure they, fyi, message them, message the restaurant",
);
static LATE: Phrases = Phrases::new(
    "running late, be late, are late, am late, were late, im late, minutes late, hours late, \
     bit late, little late, arrive late, arriving late, slightly late, tad late, running behind, \
     minutes behind, bit behind, little behind, behind schedule, delayed, held up, stuck, traffic, \
     on our way, on my way, on the way, en route, almost there, nearly there, be there in, \
     be there shortly, be there soon, minutes away, minutes out, hold the table, hold our table, \
     hold my table, still coming, looking for parking, wont be on time, not be on time, \
     omw, expect us, expect me, after our time, past our time, our table away, wrong turn, got lost, \
     missed the train, missed the bus, missed our train, missed our bus, keep our table, \
     save our table, not on time, behind time, tardy, delay of",
);
/// "7:30 is a bit late" speaks of the table's time.
static NOT_LATE: Phrases = Phrases::new(
    "is a, thats a, its a, seems a, was a, is, thats, work, too, would, thatll, itll, that will",
);
static HEALTH: Phrases = Phrases::new(
    "doesnt eat, does not eat, dont eat, do not eat, cant see, cant hear, cant sit, cant stand for, \
     cant walk, cant drink, blind, deaf, asthma, asthmatic, autistic, autism, epilepsy, epileptic, \
     dementia, medication, medical, disease, disorder, surgery, chemo, insulin, ibs, crohns, \
     fodmap, nuts, nut",
);
const HEALTH_STEMS: [&str; 10] = [
    "allerg",
    "anaph",
    "intoleran",
    "syndrome",
    "coeliac",
    "celiac",
    "diabet",
    "pregnan",
    "peanut",
    "sensitiv",
];

/// What one clause holds for the restaurant.
#[derive(Clone, Default)]
pub(super) struct Remark {
    pub kind: Option<NoteKind>,
    pub unread: Vec<usize>,
    /// A grammar claimed some of its words, or it asks to cancel.
    pub is_read: bool,
    /// It says when the party must leave.
    pub is_deadline: bool,
    /// It has a number that may be a change, but was not read as one.
    pub has_lone_number: bool,
}

/// What a message says, apart from its remarks.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub only_asks: &'a [bool],
    pub correction: &'a Correction,
    pub changes_table: bool,
    pub has_deadline: bool,
}

/// One remark for each clause. `whole` has no claims, and `left` has those of every grammar.
pub(super) fn remarks(
    whole: &Sentence,
    left: &Sentence,
    clauses: &[Clause],
    setting: Setting,
) -> Vec<Remark> {
    let has_question = setting.only_asks.contains(&true);
    let sentences_with = |test: &dyn Fn(Range<usize>) -> bool| -> HashSet<usize> {
        clauses.iter().filter(|it| test(it.span.clone())).map(|it| it.sentence).collect()
    };
    // "Just curious" and "never mind" take back the unread words of their sentence.
    let idle = sentences_with(&|span| {
        has_question && is_disclaimer(whole, span.clone()) || refusals::gives_up(whole, span)
    });
    let mut telling_in = None;
    let remark = |(clause, only_asks): (&Clause, &bool)| {
        let span = || clause.span.clone();
        if TELLING.is_in(whole, span()) && !only_asks {
            telling_in = Some(clause.sentence);
        }
        let unread = unread::find(left, span(), setting.changes_table);
        let is_deadline =
            setting.has_deadline && (LEAVING.is_in(whole, span()) || OUTINGS.is_in(whole, span()));
        let is_denied = has_question && is_disclaimer(whole, span());
        let kind = match () {
            () if setting.correction.touches(&clause.span) => Some(NoteKind::Health),
            () if *only_asks => None,
            () if is_of_health(whole, span()) && !is_denied => Some(NoteKind::Health),
            () if is_late(whole, span()) => Some(NoteKind::Late),
            () if telling_in == Some(clause.sentence) || is_deadline => Some(NoteKind::Asked),
            () if idle.contains(&clause.sentence) => None,
            () => (!unread.is_empty()).then_some(NoteKind::Unread),
        };
        Remark {
            kind,
            is_read: span().any(|at| left.is_claimed(at) || left.word(at) == "cancel"),
            is_deadline,
            has_lone_number: kind == Some(NoteKind::Unread)
                && unread::has_lone_number(left, &unread),
            unread,
        }
    };
    clauses.iter().zip(setting.only_asks).map(remark).collect()
}

static LEAVING: Phrases = Phrases::new("by, leave");

fn is_of_health(s: &Sentence, span: Range<usize>) -> bool {
    REACTIONS.is_in(s, span.clone())
        || HEALTH.is_in(s, span.clone())
        || span.into_iter().any(|at| HEALTH_STEMS.iter().any(|stem| s.word(at).starts_with(stem)))
}

fn is_late(s: &Sentence, mut span: Range<usize>) -> bool {
    let is_counted = |at: usize| s.number(at).is_some() && s.word(at + 1) == "late";
    span.any(|at| {
        is_counted(at)
            || LATE.starts(s, at) && !(s.word(at + 1) == "late" && NOT_LATE.precedes(s, at))
    })
}

/// One note for each sentence that has a remark. It leaves out the clauses at either end that were
/// read, or only ask.
pub(super) fn notes(s: &Sentence, clauses: &[Clause], remarks: &[Remark]) -> Vec<Note> {
    let all: Vec<(&Clause, &Remark)> = clauses.iter().zip(remarks).collect();
    let sentences = all.chunk_by(|one, next| one.0.sentence == next.0.sentence);
    let note = |sentence: &[(&Clause, &Remark)]| {
        let kind = sentence.iter().filter_map(|(_, remark)| remark.kind).max()?;
        let is_kept = |(_, remark): &&(&Clause, &Remark)| remark.kind.is_some() || !remark.is_read;
        let first = sentence.iter().position(|(_, remark)| remark.kind.is_some())?;
        let last = sentence.iter().rposition(|(_, remark)| remark.kind.is_some())?;
        let before = sentence[..first].iter().rev().take_while(is_kept).count();
        let after = sentence[last + 1..].iter().take_while(is_kept).count();
        let span = sentence[first - before].0.span.start..sentence[last + after].0.span.end;
        let unread = sentence.iter().flat_map(|(_, remark)| &remark.unread);
        Some(Note {
            kind,
            text: s.typed(span).trim().trim_end_matches([',', ';', ':', '-', ' ']).into(),
            unread: unread.take(16).map(|at| s.typed(*at..at + 1).into()).collect(),
        })
    };
    sentences.filter_map(note).collect()
}
