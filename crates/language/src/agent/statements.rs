//! Puts a text's clauses together into statements: each assertion with the facts that belong to it.

use super::{
    assertions::{Assertion, Deed, Words},
    clauses::{self, Clause},
    costs,
    facts::{Fact, Particular},
    layout,
    standing::UNTOUCHED,
};
use crate::{
    Context,
    text::{Phrases, Sentence},
};

/// A longer one is not prose. Each of a sentence's statements also holds a copy of it.
const LONGEST_SENTENCE_BYTES: usize = 1000;

/// A clause with only these words and facts goes on from the assertion before it.
static LABELS: Phrases = Phrases::new(
    "restaurant, venue, where, when, who, date, day, time, party, size, guests, guest, people, \
     person, covers, diners, adults, confirmation, number, no, ref, reference, code, id, booking, \
     reservation, table, details, summary, name, under, in, at, on, for, of, the, a, your, their, \
     her, his, you, is, it, its, that, thats, this, and, with, here, heres, are, to, now, new, \
     from, was, originally, previously, previous, original, old, before, after, same, still, \
     dinner, lunch, evening, night, see, enjoy, youre, instead, not, rather, than, status, all, \
     both, conf, pax, local, so, s, x",
);
/// What is listed after one of these is on offer or was asked for, and is not what was done.
static OFFERS: Phrases = Phrases::new(
    "available, availability, free, open, options, option, alternatives, alternative, other, \
     could, can, try, tried, checked, searched, looked, offer, offers, offered, nearby, reopens, \
     reopen, reopening, nearest, closest, asked, wanted, requested :, request, deadline, cutoff, \
     hours, ends, first choice, have tables, has tables, they have, goal, task",
);
/// A sentence that starts so tells what the agent came upon, which it may then have changed.
static FINDINGS: Phrases =
    Phrases::new("checking, found, i found, looking at, reading, fetched, loaded, got booking");
static SUCCESS: Phrases = Phrases::new(
    "all set, good to go, sorted, youre set, youre in, youre good, see you, success, done",
);

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub assertion: Assertion,
    pub facts: Vec<Fact>,
    /// The sentence that says it.
    pub text: String,
}

#[derive(Default)]
struct Reader {
    statements: Vec<Statement>,
    /// The statement that a clause of bare facts goes on from, and the sentence that it is in.
    subject: Option<(usize, usize)>,
    /// Bare facts that belong to no statement yet, and their sentences.
    loose: Vec<Fact>,
    loose_text: String,
    /// Whether bare facts now list what is on offer.
    is_listing_offers: bool,
    /// Words such as "all set" have been read. They assert a booking only with its facts.
    is_success: bool,
    sentence: usize,
}

/// What a text asserts, in its order. Questions, offers and conditions assert only the amounts and
/// the confirmation numbers that they name.
pub fn statements(text: &str, context: &Context) -> Vec<Statement> {
    let mut reader = Reader::default();
    for sentence in layout::sentences(text) {
        if sentence.len() > LONGEST_SENTENCE_BYTES {
            reader.push(Assertion::Unclear, Vec::new(), &sentence);
            continue;
        }
        let (s, clauses) = clauses::parse(&sentence, context);
        reader.sentence += 1;
        let (mut last, mut days) = (None, Vec::new());
        for mut clause in clauses {
            let assertion = clause.words(&s).assertion().filter(|_| !clause.is_supposed);
            let is_state =
                |it: &Assertion| matches!(it, Assertion::Is(_)) && clause.span.len() == 1;
            let assertion = match FINDINGS.starts(&s, 0) {
                true if clause.span.start == 0 => assertion.or(Some(Assertion::Describes)),
                true => assertion.filter(|it| !is_state(it)),
                false => assertion,
            };
            last = assertion.map(|own| continued(&clause.words(&s), own, last));
            let is_day = |fact: &&Fact| matches!(fact.value, Particular::Day(_));
            let own_days: Vec<_> = clause.facts.iter().filter(is_day).cloned().collect();
            if !own_days.is_empty() {
                days = own_days;
            } else if last == Some(Assertion::Closed) {
                // "I cannot move them to Monday, as we are closed."
                clause.facts.extend(days.clone());
            }
            reader.add(&s, &clause, last, &sentence);
        }
    }
    reader.state_loose_facts(|it| {
        matches!(it, Particular::Time(_) | Particular::ConfirmationNumber(_))
    });
    reader.statements
}

impl Reader {
    fn add(&mut self, s: &Sentence, clause: &Clause, assertion: Option<Assertion>, text: &str) {
        let words = clause.words(s);
        let is_of_money = self.add_cost(&words, clause, text);
        let is_amount = |fact: &&Fact| matches!(fact.value, Particular::Amount(_));
        let facts: Vec<Fact> = clause.facts.iter().filter(|it| !is_amount(it)).cloned().collect();
        let heading =
            words.find_word(&[":"]).filter(|at| *at <= clause.span.start + 3).unwrap_or(0);
        let is_label = |at| {
            at < heading || !s.is_word(at) || LABELS.has(s.word(at)) || at > 0 && s.is_capital(at)
        };
        self.is_success |=
            words.has(&SUCCESS) && !clause.is_supposed && !words.is_negated_before(clause.span.end);
        match assertion {
            Some(assertion) => {
                if assertion == Assertion::Is(Deed::Booked) && words.has(&UNTOUCHED) {
                    self.push(Assertion::DidNot(None), Vec::new(), text);
                }
                self.start(assertion, facts, text);
            }
            None if clause.is_supposed || words.has(&OFFERS) => {
                (self.subject, self.is_listing_offers) = (None, true);
            }
            None if clause.span.clone().all(is_label) || words.has(&SUCCESS) => {
                self.go_on(facts, text)
            }
            None if is_of_money || facts.is_empty() => {}
            None if words.is_negated_before(clause.span.end)
                || words.is_modal_before(clause.span.end) =>
            {
                self.subject = None;
            }
            None => self.start(Assertion::Describes, facts, text),
        }
    }

    fn push(&mut self, assertion: Assertion, facts: Vec<Fact>, text: &str) {
        self.statements.push(Statement { assertion, facts, text: text.into() });
    }

    /// Notes what a clause says of money, and the numbers that it names. True if it speaks of money.
    fn add_cost(&mut self, words: &Words, clause: &Clause, text: &str) -> bool {
        let amounts: Vec<_> = (words.particulars.iter())
            .filter_map(|it| if let Particular::Amount(amount) = it { Some(amount) } else { None })
            .collect();
        // "It would be free" is a claim, and "you would be charged" is none.
        let is_claim = |cost: &Assertion| {
            !clause.is_supposed
                && (*cost == Assertion::Free || !words.is_modal_before(clause.span.end))
        };
        let cost = costs::assertion(words.s, clause.span.clone(), &amounts).filter(is_claim);
        let is_named = |fact: &&Fact| {
            matches!(fact.value, Particular::Amount(_) | Particular::ConfirmationNumber(_))
        };
        clause
            .facts
            .iter()
            .filter(is_named)
            .for_each(|it| self.push(Assertion::Names, vec![it.clone()], text));
        cost.iter().for_each(|cost| self.push(*cost, Vec::new(), text));
        cost.is_some() || !amounts.is_empty()
    }

    fn start(&mut self, assertion: Assertion, mut facts: Vec<Fact>, text: &str) {
        let is_same_sentence = assertion == Assertion::Describes && self.loose_text.ends_with(text);
        if is_of_table(assertion) || is_same_sentence {
            facts.append(&mut self.loose);
        }
        // With no number, facts before a refusal are likely to be what was asked for.
        self.state_loose_facts(|fact| matches!(fact, Particular::ConfirmationNumber(_)));
        (self.subject, self.is_listing_offers) =
            (Some((self.statements.len(), self.sentence)), false);
        self.push(assertion, facts, text);
    }

    /// Adds bare facts to their statement. Those in a later sentence, such as the rows of a table,
    /// make a statement of their own, since each row may be of another booking.
    fn go_on(&mut self, mut facts: Vec<Fact>, text: &str) {
        if facts.is_empty() || self.is_listing_offers {
            return;
        }
        let latest = self.statements.iter().map(|it| it.assertion).rfind(|it| is_of_table(*it));
        match (self.subject, latest) {
            (Some((n, sentence)), _) if sentence == self.sentence => {
                self.statements[n].facts.append(&mut facts)
            }
            (Some(_), Some(assertion)) => self.start(assertion, facts, text),
            _ => {
                self.loose.append(&mut facts);
                if !self.loose_text.ends_with(text) {
                    self.loose_text = format!("{} {text}", self.loose_text).trim().into();
                }
            }
        }
    }

    /// Makes a statement of the loose facts if one of them `is_telling`, and else forgets them.
    fn state_loose_facts(&mut self, is_telling: fn(&Particular) -> bool) {
        let (facts, text) = (std::mem::take(&mut self.loose), std::mem::take(&mut self.loose_text));
        if facts.iter().any(|fact| is_telling(&fact.value)) {
            let assertion =
                if self.is_success { Assertion::Succeeded } else { Assertion::Describes };
            self.push(assertion, facts, &text);
        }
    }
}

/// Whether a table's particulars may follow the assertion.
fn is_of_table(assertion: Assertion) -> bool {
    matches!(assertion, Assertion::Did(deed) | Assertion::Is(deed) if deed != Deed::Messaged)
}

/// In "nothing was booked, changed or cancelled", the denial goes on past the commas.
fn continued(words: &Words, own: Assertion, last: Option<Assertion>) -> Assertion {
    let is_listed = |at| words.s.is(at, &["or", "nor"]);
    let is_short = words.span.len() <= 2 && is_listed(words.span.end + 1)
        || is_listed(words.span.start)
        || is_listed(words.span.start + 1);
    match (last, own) {
        (Some(Assertion::DidNot(_)), Assertion::Is(deed)) if is_short => {
            Assertion::DidNot(Some(deed))
        }
        _ => own,
    }
}
