//! Which of the words that no grammar read may matter to a restaurant.

use std::ops::Range;

use crate::{
    requests::REQUESTS,
    text::{Kind, Phrases, Sentence},
    translation::is_plain,
    words::{calendar::is_calendar_word, wishes::wish_end},
};

/// Beside a change to the table, these only give its reason.
static REASONS: Phrases = Phrases::new(
    "busy, calendar, conflict, diary, meeting, appointment, friend, friends, couple, invite, invited, \
     inviting, join, joining, joined, text, texted, confused, mixed, mix, messed, mess, typo, misspoke, \
     misread, alone, solo, bringing, bring, company, available, unavailable, emergency, sitter, \
     babysitter, came up, family, shift, boss, office, class, wife, husband, partner, dropped, \
     cancelled, life, home, hurry, rush, sudden, suddenly, remembered, learned, changed",
);

/// Sayings that only put off an answer or fill a pause, though their words are not plain.
static IDIOMS: Phrases = Phrases::new(
    "in two minds, hold your horses, sleep on it, on the fence, mull it over, bear with me, \
     second thoughts, ask my wife, ask my husband, ask my partner, ask to my wife, \
     ask to my husband, check with my wife, check with my husband, check with my partner, \
     talk to my wife, talk to my husband, check my calendar, check my diary, on reflection, \
     on the wallet, a bit tight, after all, by the way, to be honest, no rush, fingers crossed",
);
/// Shortly before a word, these show that it names a thing or a state.
static ATTACHING: Phrases = Phrases::new(
    "a, an, the, my, our, his, her, their, some, any, no, not, with, without, near, by, next to, \
     have, has, need, needs, bring, bringing, is, are, am, im, were, hes, shes, and, but, of, in, on",
);

/// After these stands a noun or an adjective. "Anziano" is then no form of "anzi".
static DESCRIBING: Phrases =
    Phrases::new("a, an, the, my, our, his, her, their, is, are, am, very, of");

/// The free tokens that may matter.
pub(super) fn find(s: &Sentence, span: Range<usize>, changes_table: bool) -> Vec<usize> {
    let (mut unread, mut at) = (Vec::new(), span.start);
    while at < span.end {
        let reason = || REASONS.at(s, at).filter(|_| changes_table);
        let request = || REQUESTS.at(s, at).map(|(_, end)| end).or(IDIOMS.at(s, at));
        if let Some(end) = wish_end(s, at).or_else(request).or_else(reason) {
            at = end;
            continue;
        }
        let matters = match s.kind(at) {
            Some(Kind::Word) => {
                let word = s.word(at);
                let is_reason =
                    changes_table && word.strip_suffix('s').is_some_and(|it| REASONS.has(it));
                let may_be_other_word = s.is_guessed(at) && DESCRIBING.precedes(s, at);
                !(is_plain(word) && !may_be_other_word || is_calendar_word(s, at) || is_reason)
            }
            Some(Kind::Number(_)) => s.word(at) != "one",
            Some(Kind::Code) => s.word(at).contains('.'),
            _ => false,
        };
        unread.extend(matters.then_some(at));
        at += 1;
    }
    match unread[..] {
        [only] if leads_in(s, only, span.end) => Vec::new(),
        _ => unread,
    }
}

/// Whether a clause's one unread word only leads up to what was read, as the verb of "gizza table
/// for two" does.
fn leads_in(s: &Sentence, at: usize, end: usize) -> bool {
    let is_attached = (at.saturating_sub(1)..=at).any(|at| ATTACHING.precedes(s, at));
    s.is_word(at) && !is_attached && (at..end).any(|at| s.is_claimed(at))
}

/// Whether one of them is a small number that counts no unread thing.
pub(super) fn has_lone_number(s: &Sentence, unread: &[usize]) -> bool {
    let counts_thing = |at: &usize| (1..=2).any(|ahead| unread.contains(&(at + ahead)));
    let is_small = |at: &usize| s.number(*at).is_some_and(|number| number < 10);
    unread.iter().any(|at| is_small(at) && !counts_thing(at) && !s.is_attached(at + 1))
}
