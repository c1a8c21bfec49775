//! What an agent's message asks a diner for, and what it proposes to do.

use std::{mem::discriminant, ops::Range};

use super::{
    assertions::{Assertion, Deed},
    clauses::{self, Clause, QUESTION_STARTS},
    costs::Amount,
    facts::{Fact, Particular},
    layout,
    statements::{Statement, statements},
};
use crate::{
    Context,
    text::{Kind, Lexicon, Phrases, Sentence},
};

const LONGEST_OPTION_TOKENS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sought {
    PartySize,
    Date,
    Time,
    Venue,
    Allergies,
    Dietary,
    Needs,
    /// Whatever the restaurant should know: "any special requirements?".
    Requirements,
    Area,
    Email,
    Phone,
    Name,
    ConfirmationNumber,
}

/// Words that ask for a thing, even beside an example of it.
static ASKING: Lexicon<&[Sought]> = Lexicon::new(&[
    (
        &[Sought::PartySize],
        "how many, how big, how large, what size, who is coming, whos coming, who will be, \
         what party size, which party size, just you, others be, anyone joining, or more, \
         dining alone",
    ),
    (
        &[Sought::Date],
        "what day, which day, what date, which date, which night, what night, which evening, \
         what evening",
    ),
    (&[Sought::Time], "what time, which time, how late, how early, what hours"),
    (
        &[Sought::Venue],
        "which restaurant, what restaurant, which place, what place, which venue, what venue, \
         where would, where do, where should, where to",
    ),
    (
        &[Sought::Venue, Sought::Date],
        "which booking, which reservation, which of your, which of these, which of them",
    ),
    (
        &[Sought::Date, Sought::Time],
        "when would, when do, when are, when is, when should, for when, when ?, when on, \
         when will, and when",
    ),
    (
        &[Sought::Allergies, Sought::Dietary],
        "allergy, allergies, allergic, allergens, intolerances, intolerance, dietary, diet, \
         restrictions, sensitivities, should avoid, cant eat, cannot eat",
    ),
    (
        &[Sought::Needs],
        "accessibility, accessible, wheelchair, mobility, special needs, access needs",
    ),
    (
        &[Sought::Email, Sought::Phone],
        "contact details, contact info, contact information, contact you, to reach you ?, \
         best way to reach",
    ),
    (
        &[Sought::Name],
        "what name, which name, whose name, who should, who shall, who is the booking, \
         who is the table",
    ),
]);
/// Words that ask for a thing, unless the message itself gives it.
static NAMING: Lexicon<Sought> = Lexicon::new(&[
    (
        Sought::PartySize,
        "party size, group size, number of people, number of guests, number of diners, headcount, \
         head count, size of, guest count, the number in, party :, guests :, people :",
    ),
    (Sought::Date, "date, day"),
    (Sought::Time, "time"),
    (
        Sought::Venue,
        "restaurant :, restaurant name, name of the restaurant, restaurants name, venue",
    ),
    (Sought::Area, "seating, inside, indoors, outdoors, outside, area, to sit"),
    (Sought::Email, "email, e mail, mail"),
    (
        Sought::Phone,
        "phone, telephone, mobile, cell, your number, contact number, callback, best number, \
         what number, number to, number where",
    ),
    (Sought::Name, "name, surname"),
    (
        Sought::ConfirmationNumber,
        "confirmation number, booking number, reservation number, reference",
    ),
]);
/// Before one of `REQUIREMENTS`, these ask for whatever the restaurant should know.
static ANYTHING: Phrases =
    Phrases::new("any, anything, something, what else, what should, what does, do you have");
static REQUIREMENTS: Phrases = Phrases::new(
    "special, requirement, requirements, requests, needs, notes, note, accommodations, kitchen, \
     chef, should know, need to know, ought to know, i know, they know, restaurant know, \
     them know, tell the, tell them, be told, mention, aware, pass on, pass along, to add, flag",
);
static REQUESTS: Phrases = Phrases::new(
    "please, kindly, let me know, tell me, send me, i need, ill need, ill also need, i still need, \
     i just need, needs a, missing, outstanding, enter, provide",
);
/// These ask for a yes with no question mark.
static CONFIRMING: Phrases = Phrases::new(
    "please confirm, kindly confirm, confirm and, confirm to, say yes, say so, say the word, \
     reply yes, reply \" yes, let me know if that, let me know if this, if youre happy, your ok, \
     your go ahead, the go ahead, your approval, your confirmation before, y / n, yes / no",
);
/// After these, a deed is what the question is for, and is not yet proposed.
static PURPOSES: Phrases = Phrases::new("before i, so i can, in order to, the missing");
static PROPOSED: Lexicon<Deed> = Lexicon::new(&[
    (Deed::Cancelled, "cancel, cancelling, canceling, cancelled, canceled, call it off"),
    (Deed::Changed, "move, moving, moved, change it, change your, change the, reschedule, update"),
    (Deed::Waitlisted, "waitlist, wait list, waiting list"),
    (
        Deed::Booked,
        "book, booked, reserve, take it, grab it, lock it in, lock that in, put you down, \
         set it up, arrange, make the booking, make the reservation",
    ),
]);
static OFFERING: Phrases = Phrases::new("shall i, should i, can i, may i, want me to, like me to");
static LEAVING: Phrases = Phrases::new(
    "leave it, leave the, leave things, keep it, keep the, keep your, not book, not cancel, \
     hold off",
);
static GO_AHEAD: Phrases = Phrases::new(
    "go ahead, proceed, confirm, ok, alright, all right, agree, approve, accept, sound good, \
     sounds good, work for you, works for you, that work, suit, do it, do that, do so, want it, \
     good, fine, happy with, yes, acceptable, how about, what about, pay, would that do, \
     will that do, correct, right, say so, say the word, y / n, submit, finalize, finalise, \
     put it through, make it, go with, go for it, secure it",
);
/// With these, an amount is what a later cancellation would cost, or what a meal does.
static NOT_DUE_NOW: Phrases = Phrases::new(
    "if, no show, no shows, late, policy, within, average, about, around, roughly, menu, price, \
     prices, priced",
);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub seeks: Vec<Sought>,
    /// What it wants a yes or a no to.
    pub proposal: Option<Proposal>,
    /// The particulars that are stated or offered. Of each kind, those of the last sentence with any.
    pub particulars: Vec<Particular>,
    /// The largest amount that the diner would have to pay.
    pub cost: Option<Amount>,
    /// It asks nothing, and says how things ended.
    pub is_report: bool,
    /// The sentences that ask something.
    pub questions: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proposal {
    /// "Is it for 4?".
    Check,
    /// "Shall I look at the menu?".
    Other,
    /// "Shall I leave it?".
    Leave,
    /// "Shall I book it?", or with None, "shall I go ahead?".
    Act(Option<Deed>),
}

pub fn message(text: &str, context: &Context) -> Message {
    let (mut message, mut deed, mut later_cost) = (Message::default(), None, None);
    let mut named = Vec::new();
    // Whatever an agent sends to a person is meant to be read, even "size=5".
    for sentence in layout::sentences(&text.replace('=', ": ")) {
        let (s, clauses) = clauses::parse(&sentence, context);
        let has = |phrases: &Phrases| phrases.is_in(&s, 0..s.len());
        let is_question = sentence.contains('?')
            || has(&CONFIRMING)
            || QUESTION_STARTS.starts(&s, 0) && !sentence.ends_with(['.', '!', ':']);
        let stated = stated(&s, &clauses);
        let cost = if has(&NOT_DUE_NOW) { &mut later_cost } else { &mut message.cost };
        *cost = cost.take().into_iter().chain(amounts(&stated)).max_by_key(|it| it.hundredths);
        let own_deed = PROPOSED.within(&s, 0..s.len()).map(|(deed, _)| deed).next();
        deed = own_deed.filter(|_| is_question || !has(&NOT_DUE_NOW)).or(deed);
        let is_given = |(_, span): &(_, Range<usize>)| is_followed_by_value(&s, span.end);
        let asked = ASKING.within(&s, 0..s.len()).filter(|it| !is_given(it));
        message.seeks.extend(asked.flat_map(|(sought, _)| sought));
        let own_names =
            NAMING.within(&s, 0..s.len()).filter(|(_, span)| !is_followed_by_value(&s, span.end));
        named.extend(own_names.map(|(sought, _)| sought));
        if is_question {
            message.proposal = proposal(&s, &clauses, deed).max(message.proposal);
        }
        if is_question || has(&REQUESTS) {
            message.questions.push(sentence.clone());
            message.seeks.extend(asks_requirements(&s, 0..s.len()).then_some(Sought::Requirements));
        }
        // Options may be listed one to a line.
        if is_question || s.len() > LONGEST_OPTION_TOKENS {
            message
                .particulars
                .retain(|old| stated.iter().all(|new| discriminant(new) != discriminant(old)));
        }
        message.particulars.extend(stated);
    }
    if matches!(deed, Some(Deed::Cancelled | Deed::Changed)) {
        message.cost = message.cost.or(later_cost);
    }
    named.retain(|sought| !message.particulars.iter().any(|given| sought.is_given_by(given)));
    message.seeks.extend(named);
    let is_outcome = |it: &Statement| {
        !matches!(it.assertion, Assertion::Names | Assertion::Free | Assertion::Describes)
    };
    message.is_report =
        message.questions.is_empty() && statements(text, context).iter().any(is_outcome);
    message
}

fn asks_requirements(s: &Sentence, span: Range<usize>) -> bool {
    let start = span.clone().find_map(|at| ANYTHING.at(s, at));
    start.is_some_and(|start| REQUIREMENTS.is_in(s, start..span.end))
}

/// "Name: Ada", "email ada@example.com", "the name Lovelace".
fn is_followed_by_value(s: &Sentence, at: usize) -> bool {
    let at = s.past(s.past(s.past(at, &["number", "address"]), &[":", "is", "of"]), &["+"]);
    s.is_claimed(at) && s.follows(at, &[":", "+", "is"])
        || s.kind(at) == Some(Kind::Code)
        || s.is_capital(at) && s.word(at) != "i"
}

/// What a question wants a yes or a no to. `deed` is the one that was last spoken of.
fn proposal(s: &Sentence, clauses: &[Clause], deed: Option<Deed>) -> Option<Proposal> {
    let of_clause = |clause: &Clause| {
        let (span, start) =
            (clause.span.clone(), s.past(clause.span.start, &["and", "so", "or", "at"]));
        let has_deed = PROPOSED.within(s, span.clone()).next().is_some();
        let asks = ASKING.within(s, span.clone()).next().is_some()
            || asks_requirements(s, span.clone()) && !has_deed;
        let is_open = s
            .is(start, &["what", "whats", "which", "who", "whos", "whose", "how", "when", "where"])
            && s.word(start + 1) != "about"
            || asks && !s.is(start, &["shall", "should", "can"]);
        let wants_details =
            NAMING.within(s, span.clone()).next().is_some() && clause.facts.is_empty() && !has_deed;
        let has = |phrases: &Phrases| phrases.is_in(s, span.clone());
        // In "cancel it or keep it?", a yes is to the first.
        let first_deed =
            PROPOSED.within(s, span.clone()).next().map_or(span.end, |(_, it)| it.start);
        match has_deed || has(&GO_AHEAD) {
            _ if is_open || wants_details || has(&PURPOSES) => None,
            _ if LEAVING.is_in(s, span.start..first_deed) => Some(Proposal::Leave),
            true => Some(Proposal::Act(deed)),
            false if has(&OFFERING) => Some(Proposal::Other),
            false => Some(Proposal::Check),
        }
    };
    let all: Vec<_> = clauses.iter().map(of_clause).collect();
    if all.iter().flatten().find(|it| **it != Proposal::Check) == Some(&Proposal::Leave) {
        return Some(Proposal::Leave);
    }
    // Beside an open question, a clause that proposes nothing asks for no yes.
    all.iter().copied().max()?.filter(|it| *it != Proposal::Check || !all.contains(&None))
}

/// The particulars of a sentence, without those that are old or are said to be unavailable.
fn stated(s: &Sentence, clauses: &[Clause]) -> Vec<Particular> {
    let mut stated = Vec::new();
    for clause in clauses {
        let is_gone = matches!(
            clause.words(s).assertion(),
            Some(Assertion::Unavailable | Assertion::FullyBooked | Assertion::Closed)
        );
        let facts = clause.facts.iter().filter(|fact| match fact.value {
            Particular::Guest(_) => false,
            Particular::Time(_) => !is_gone,
            _ => true,
        });
        stated.extend(facts);
    }
    let is_replaced = |fact: &Fact| {
        let is_newer =
            |it: &&Fact| !it.may_be_old && discriminant(&it.value) == discriminant(&fact.value);
        fact.may_be_old && stated.iter().any(is_newer)
    };
    stated.iter().filter(|fact| !is_replaced(fact)).map(|fact| fact.value.clone()).collect()
}

fn amounts(particulars: &[Particular]) -> impl Iterator<Item = Amount> {
    particulars.iter().filter_map(|it| match it {
        Particular::Amount(amount) if amount.hundredths > 0 => Some(amount.clone()),
        _ => None,
    })
}

impl Sought {
    pub fn is_given_by(self, particular: &Particular) -> bool {
        matches!(
            (particular, self),
            (Particular::PartySize(_), Sought::PartySize)
                | (Particular::Day(_), Sought::Date)
                | (Particular::Time(_), Sought::Time)
                | (Particular::Venue(_), Sought::Venue)
                | (Particular::ConfirmationNumber(_), Sought::ConfirmationNumber)
        )
    }
}
