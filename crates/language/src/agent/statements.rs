//! Puts a text's clauses together into statements: each assertion with the facts that belong to it.

use super::{
    assertions::{Assertion, Deed, Words},
    clauses::{self, Clause},
    costs,
    facts::{Fact, Particular},
    layout,
};
use crate::{
    Context,
    text::{Phrases, Sentence},
};

/// A clause with only these words and facts goes on from the assertion before it.
static LABELS: Phrases = Phrases::new(
    "restaurant, venue, where, when, who, date, day, time, party, size, guests, guest, people, \
     person, covers, diners, adults, confirmation, number, no, ref, reference, code, id, booking, \
     reservation, table, details, summary, name, under, in, at, on, for, of, the, a, your, their, \
     her, his, you, is, it, its, that, thats, this, and, with, here, heres, are, to, now, new, \
     from, was, originally, previously, previous, original, old, before, after, same, still, \
     dinner, lunch, evening, night, see, enjoy, expecting, theyre, be, will, youre, instead, not, \
     rather, than, status, all, two, both, conf, local, so, s",
);
/// What is listed after one of these is on offer, and is not what was done.
static OFFERS: Phrases = Phrases::new(
    "available, availability, free, open, options, option, alternatives, alternative, other, \
     could, can, try, tried, checked, offer, offers, offered, nearby, reopens, reopen, nearest, \
     closest, asked, wanted, requested",
);
static SUCCESS: Phrases = Phrases::new(
    "all set, good to go, done, sorted, youre set, youre in, success, youre good, taken care of",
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
    /// Bare facts that belong to no statement yet.
    loose: Vec<Fact>,
    /// Whether bare facts now list what is on offer.
    is_listing_offers: bool,
    /// A sentence such as "All set!", which asserts something only with facts.
    success: Option<String>,
    sentence: usize,
}

/// What a text asserts, in its order. Questions, offers and conditions assert only the amounts and
/// the confirmation numbers that they name.
pub fn statements(text: &str, context: &Context) -> Vec<Statement> {
    let mut reader = Reader::default();
    for sentence in layout::sentences(text) {
        let (s, clauses) = clauses::parse(&sentence, context);
        reader.sentence += 1;
        let mut last = None;
        for clause in clauses {
            last = reader.add(&s, clause, &sentence, last);
        }
    }
    reader.finish()
}

impl Reader {
    /// Returns the clause's assertion. `last` is that of the clause before it in the sentence.
    fn add(
        &mut self,
        s: &Sentence,
        clause: Clause,
        text: &str,
        last: Option<Assertion>,
    ) -> Option<Assertion> {
        let particulars: Vec<_> = clause.facts.iter().map(|fact| &fact.value).collect();
        let words = Words { s, span: clause.span.clone(), particulars };
        let assertion = words.assertion().filter(|_| !clause.is_supposed);
        let assertion = assertion.map(|own| continued(&words, own, last));
        let cost = self.add_cost(&words, &clause, text);
        let is_amount = |fact: &&Fact| matches!(fact.value, Particular::Amount(_));
        let facts: Vec<Fact> = clause.facts.iter().filter(|it| !is_amount(it)).cloned().collect();
        let is_label = |at| !s.is_word(at) || LABELS.has(s.word(at)) || at > 0 && s.is_capital(at);
        match assertion {
            Some(assertion) => self.start(assertion, facts, text, words.is_untouched()),
            None if clause.is_supposed || words.has(&OFFERS) => {
                (self.subject, self.is_listing_offers) = (None, true);
            }
            None if clause.span.clone().all(is_label) => self.go_on(facts, text),
            None if words.has(&SUCCESS) => {
                self.success = Some(text.into());
                self.go_on(facts, text);
            }
            None if cost || facts.is_empty() => {}
            None => self.subject = None,
        }
        assertion
    }

    /// Notes what a clause says of money, and the numbers that it names. True if it speaks of money.
    fn add_cost(&mut self, words: &Words, clause: &Clause, text: &str) -> bool {
        let amounts: Vec<_> = (words.particulars.iter())
            .filter_map(|it| if let Particular::Amount(amount) = it { Some(amount) } else { None })
            .collect();
        let is_supposed = clause.is_supposed || words.is_modal_before(clause.span.end);
        let cost = costs::assertion(words.s, clause.span.clone(), &amounts);
        let cost =
            cost.filter(|cost| !is_supposed || *cost == Assertion::Free && !clause.is_supposed);
        let is_named = |fact: &&Fact| {
            matches!(fact.value, Particular::Amount(_) | Particular::ConfirmationNumber(_))
        };
        let named =
            clause.facts.iter().filter(is_named).map(|it| (Assertion::Names, vec![it.clone()]));
        for (assertion, facts) in named.chain(cost.map(|cost| (cost, Vec::new()))) {
            self.statements.push(Statement { assertion, facts, text: text.into() });
        }
        cost.is_some() || !amounts.is_empty()
    }

    fn start(
        &mut self,
        assertion: Assertion,
        mut facts: Vec<Fact>,
        text: &str,
        is_untouched: bool,
    ) {
        if is_untouched && matches!(assertion, Assertion::Is(Deed::Booked)) {
            let assertion = Assertion::DidNot(None);
            self.statements.push(Statement { assertion, facts: Vec::new(), text: text.into() });
        }
        if is_positive(assertion) {
            facts.append(&mut self.loose);
        }
        self.loose.clear();
        (self.subject, self.is_listing_offers) =
            (Some((self.statements.len(), self.sentence)), false);
        self.statements.push(Statement { assertion, facts, text: text.into() });
    }

    /// Adds bare facts to their statement. Those in a later sentence, such as the rows of a table,
    /// make a statement of their own, since each row may be of another booking.
    fn go_on(&mut self, mut facts: Vec<Fact>, text: &str) {
        match self.subject {
            _ if facts.is_empty() => {}
            None if self.is_listing_offers => {}
            None => self.loose.append(&mut facts),
            Some((n, sentence)) if sentence == self.sentence => {
                self.statements[n].facts.append(&mut facts)
            }
            Some(_) => {
                let latest = self.statements.iter().rfind(|it| is_positive(it.assertion));
                if let Some(assertion) = latest.map(|statement| statement.assertion) {
                    self.subject = Some((self.statements.len(), self.sentence));
                    self.statements.push(Statement { assertion, facts, text: text.into() });
                }
            }
        }
    }

    fn finish(mut self) -> Vec<Statement> {
        let is_table = |fact: &Fact| {
            matches!(fact.value, Particular::Time(_) | Particular::ConfirmationNumber(_))
        };
        if let Some(text) = self.success.filter(|_| self.loose.iter().any(is_table)) {
            let assertion = Assertion::Is(Deed::Booked);
            self.statements.push(Statement { assertion, facts: self.loose, text });
        }
        self.statements
    }
}

fn is_positive(assertion: Assertion) -> bool {
    matches!(assertion, Assertion::Did(_) | Assertion::Is(_))
}

/// In "nothing was booked, changed or cancelled", the denial goes on past the commas.
fn continued(words: &Words, own: Assertion, last: Option<Assertion>) -> Assertion {
    let is_listed = |at| words.s.is(at, &["or", "nor"]);
    let is_short = words.span.len() <= 4 && (words.span.start..words.span.end + 2).any(is_listed);
    match (last, own) {
        (Some(Assertion::DidNot(_)), Assertion::Is(deed)) if is_short => {
            Assertion::DidNot(Some(deed))
        }
        _ => own,
    }
}
