//! Finds what a message says for the restaurant: notes, lateness, health, and whatever was not read.

use std::ops::Range;

use super::{
    act::{Note, NoteKind},
    clauses::Clause,
    questions::DISCLAIMERS,
};
use crate::{
    requests::REQUESTS,
    text::{Kind, Phrases, Sentence},
    translation::is_plain,
    words::{calendar::is_calendar_word, preferences::ALLERGENS, wishes::wish_end},
};

/// The rest of the sentence is for the restaurant.
static TELLING: Phrases = Phrases::new(
    "a note, note :, note that, please note, the notes, special request, tell them, \
     tell the restaurant, tell the chef, tell the kitchen, tell the staff, tell the host, \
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
     hold my table, still coming, looking for parking, wont be on time, not be on time",
);
/// "7:30 is a bit late" speaks of the table's time.
static NOT_LATE: Phrases = Phrases::new(
    "is a, thats a, its a, seems a, was a, is, thats, work, too, would, thatll, itll, that will",
);
/// With an allergen in the same sentence, these make it an allergy.
pub(super) static REACTIONS: Phrases = Phrases::new(
    "swell, swells, swelling, swollen, rash, hives, throat, sick, ill with, makes me ill, hospital, \
     kill, kills, die, deadly, fatal, breathe, breathing, dangerous, must not, mustnt, cant eat, \
     cannot eat, can not eat, cant have, cannot have, cant go near, cant touch, cant tolerate, \
     cant be near, cant be around, epipen, epi pen, reacts, react, reaction, breaks out, vomit, \
     vomits, throws up, itchy, shock, away from, contamination, not safe, unsafe",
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
/// Beside a change to the table, these only give its reason.
static REASONS: Phrases = Phrases::new(
    "busy, calendar, conflict, diary, meeting, appointment, friend, friends, couple, invite, invited, \
     inviting, join, joining, joined, text, texted, confused, mixed, mix, messed, mess, typo, misspoke, \
     misread, alone, solo, bringing, bring, company, available, unavailable, emergency, sitter, \
     babysitter, came up, family, shift, boss, office, class, wife, husband, partner, dropped, \
     cancelled, life, home, hurry, rush, sudden, suddenly, remembered, learned, changed",
);

/// What one clause holds for the restaurant.
#[derive(Clone, Default)]
pub(super) struct Remark {
    pub kind: Option<NoteKind>,
    pub unread: Vec<usize>,
    /// A grammar claimed some of its words.
    pub is_read: bool,
}

/// What a message says, apart from its remarks.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub only_asks: &'a [bool],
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
    let (mut telling_in, mut disclaimed_in) = (None, None);
    let has_question = setting.only_asks.contains(&true);
    let remark = |(clause, only_asks): (&Clause, &bool)| {
        let span = clause.span.clone();
        if has_question && DISCLAIMERS.is_in(whole, span.clone()) {
            disclaimed_in = Some(clause.sentence);
        }
        if TELLING.is_in(whole, span.clone()) && !only_asks {
            telling_in = Some(clause.sentence);
        }
        let unread = unread(left, span.clone(), setting.changes_table);
        let is_disclaimed = disclaimed_in == Some(clause.sentence);
        let kind = match () {
            () if *only_asks => None,
            () if is_of_health(whole, span.clone())
                && !(is_disclaimed && DISCLAIMERS.is_in(whole, span.clone())) =>
            {
                Some(NoteKind::Health)
            }
            () if is_late(whole, span.clone()) => Some(NoteKind::Late),
            () if is_disclaimed => None,
            () if telling_in == Some(clause.sentence) => Some(NoteKind::Asked),
            () if setting.has_deadline && LEAVING.is_in(whole, span.clone()) => {
                Some(NoteKind::Asked)
            }
            () => (!unread.is_empty()).then_some(NoteKind::Unread),
        };
        Remark { kind, unread, is_read: span.clone().any(|at| left.is_claimed(at)) }
    };
    clauses.iter().zip(setting.only_asks).map(remark).collect()
}

static LEAVING: Phrases =
    Phrases::new("by, show, leave, theatre, theater, concert, movie, opera, play, game");

fn is_of_health(s: &Sentence, span: Range<usize>) -> bool {
    REACTIONS.is_in(s, span.clone())
        || HEALTH.is_in(s, span.clone())
        || span.into_iter().any(|at| HEALTH_STEMS.iter().any(|stem| s.word(at).starts_with(stem)))
}

fn is_late(s: &Sentence, mut span: Range<usize>) -> bool {
    span.any(|at| LATE.starts(s, at) && !(s.word(at + 1) == "late" && NOT_LATE.precedes(s, at)))
}

/// The free tokens that may matter.
fn unread(s: &Sentence, span: Range<usize>, changes_table: bool) -> Vec<usize> {
    let (mut unread, mut at) = (Vec::new(), span.start);
    while at < span.end {
        let reason = || REASONS.at(s, at).filter(|_| changes_table);
        let request = || REQUESTS.at(s, at).map(|(_, end)| end);
        if let Some(end) = wish_end(s, at).or_else(request).or_else(reason) {
            at = end;
            continue;
        }
        let matters = match s.kind(at) {
            Some(Kind::Word) => {
                let word = s.word(at);
                let is_reason =
                    changes_table && word.strip_suffix('s').is_some_and(|it| REASONS.has(it));
                !(is_plain(word) || is_calendar_word(s, at) || is_reason)
            }
            Some(Kind::Number(_)) => s.word(at) != "one",
            Some(Kind::Code) => s.word(at).contains('.'),
            _ => false,
        };
        unread.extend(matters.then_some(at));
        at += 1;
    }
    unread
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

/// The allergens in the sentences that tell of a reaction: "my son swells up near sesame".
pub(super) fn allergens_with_reactions(
    s: &Sentence,
    clauses: &[Clause],
    only_asks: &[bool],
) -> Vec<&'static str> {
    let stated: Vec<&Clause> =
        clauses.iter().zip(only_asks).filter(|(_, asks)| !**asks).map(|(it, _)| it).collect();
    let sentences = stated.chunk_by(|one, next| one.sentence == next.sentence);
    let spans = sentences.map(|clauses| clauses[0].span.start..clauses[clauses.len() - 1].span.end);
    let is_weary = |at| s.word(at) == "sick" && s.word(at + 1) == "of";
    let reacting =
        spans.filter(|span| span.clone().any(|at| REACTIONS.starts(s, at) && !is_weary(at)));
    // In "he can't eat nuts but loves fish", the fish is no allergen.
    let listed = reacting.flat_map(|span| {
        let reaction = span.clone().find(|at| REACTIONS.starts(s, *at)).unwrap_or(span.start);
        let end =
            (reaction..span.end).find(|at| s.is(*at, &["but", "though", "so"])).unwrap_or(span.end);
        ALLERGENS.within(s, span.start..end)
    });
    listed.flat_map(|(allergens, _)| allergens.iter().copied()).collect()
}
