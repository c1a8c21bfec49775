//! Finds the clauses that are wholly for the restaurant, so that their numbers and names change
//! nothing: "bring the cake out at 9".

use super::{act::NoteKind, clauses::Clause, remarks::Remark};
use crate::{
    Context, Stage,
    text::{Phrases, Sentence},
};

/// A clause with one of these is about the table, whatever else it has.
static CHANGE_WORDS: Phrases = Phrases::new(
    "no, nope, actually, change, changed, make it, make that, move, push, instead, rather, book, \
     booking, reserve, reservation, table for, switch, prefer, how about, what about, people, \
     reschedule, party of, of us, we are, we will be, well be, should be",
);
/// Beside an unread word, these give the time of that thing and not of the table.
static SERVICES: Phrases = Phrases::new(
    "bring, brought, serve, served, ready, delivered, arrives, arriving, comes, picks, lands",
);
static MOVING_WORDS: Phrases = Phrases::new(
    "move, push, change, reschedule, make it, instead, can we do, could we do, delay, cancel",
);

/// For each clause, whether it is an aside.
pub(super) fn find(
    s: &Sentence,
    clauses: &[Clause],
    remarks: &[Remark],
    context: &Context,
) -> Vec<bool> {
    let is_settled = context.stage == Stage::Settled;
    let is_late = remarks.iter().any(|remark| remark.kind == Some(NoteKind::Late));
    let only_late = is_settled && is_late && !MOVING_WORDS.is_in(s, 0..s.len());
    let corrects = s.is(0, &["no", "nope", "actually"]);
    let is_aside = |(clause, remark): (&Clause, &Remark)| {
        let span = || clause.span.clone();
        let has = |words: &[&str]| span().any(|at| s.is(at, words));
        let is_of_table = corrects && clause.sentence == 0 || CHANGE_WORDS.is_in(s, span());
        let has_unread = !remark.unread.is_empty();
        match remark.kind {
            _ if only_late => remark.is_read || remark.kind.is_some(),
            Some(NoteKind::Asked) if is_settled => has_unread || !is_of_table,
            Some(NoteKind::Asked) => has_unread && !is_of_table && !remark.is_deadline,
            Some(NoteKind::Late) => {
                is_settled && !MOVING_WORDS.is_in(s, span()) && !has(&["minutes", "hours"])
            }
            Some(NoteKind::Health) => {
                context.stage > Stage::Searching && !is_of_table && has_unread
            }
            Some(NoteKind::Unread) => {
                // "Freezing out today" does not ask for today.
                let is_small_talk =
                    has(&["today", "tonight"]) && span().all(|at| s.number(at).is_none());
                let is_of_other = remark.unread.len() > 1 || SERVICES.is_in(s, span());
                is_settled && !is_of_table && (is_of_other || is_small_talk)
            }
            None => false,
        }
    };
    clauses.iter().zip(remarks).map(is_aside).collect()
}
