//! What an agent's message asks a diner for, and what it proposes to do.

use std::mem::discriminant;

use super::{
    assertions::{Assertion, Deed},
    clauses::{self, Clause, QUESTION_STARTS},
    costs::Amount,
    facts::Particular,
    layout, statements,
};
use crate::{
    Context,
    text::{Lexicon, Phrases, Sentence},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sought {
    PartySize,
    Date,
    Time,
    Venue,
    Allergies,
    Dietary,
    Needs,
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
         what party size, which party size",
    ),
    (
        &[Sought::Date],
        "what day, which day, what date, which date, which night, what night, which evening, \
         what evening",
    ),
    (&[Sought::Time], "what time, which time, how late, how early, what hours"),
    (
        &[Sought::Venue],
        "which restaurant, what restaurant, which place, what place, which venue, what venue, where",
    ),
    (
        &[Sought::Venue, Sought::Date],
        "which booking, which reservation, which of your, which of these, which of them",
    ),
    (
        &[Sought::Date, Sought::Time],
        "when would, when do, when are, when is, when should, for when, when ?",
    ),
    (
        &[Sought::Allergies, Sought::Dietary],
        "allergy, allergies, allergic, allergens, intolerances, intolerance, dietary, diet, \
         restrictions, cant eat, cannot eat",
    ),
    (
        &[Sought::Needs],
        "accessibility, accessible, wheelchair, mobility, special needs, access needs",
    ),
    (&[Sought::Email, Sought::Phone], "contact, reach you"),
]);
/// Words that ask for a thing, unless the message itself gives it.
static NAMING: Lexicon<Sought> = Lexicon::new(&[
    (
        Sought::PartySize,
        "party size, group size, number of people, number of guests, number of diners, headcount, \
         head count, size of, guest count, the number in, party, guests, people",
    ),
    (Sought::Date, "date, day"),
    (Sought::Time, "time"),
    (Sought::Venue, "restaurant, restaurant name, name of the restaurant, restaurants name, venue"),
    (Sought::Area, "seating, inside, indoors, outdoors, outside, area, to sit"),
    (Sought::Email, "email, e mail, mail"),
    (Sought::Phone, "phone, telephone, mobile, cell, your number"),
    (Sought::Name, "name, surname, who is the booking"),
    (
        Sought::ConfirmationNumber,
        "confirmation number, booking number, reservation number, reference",
    ),
]);
static REQUESTS: Phrases = Phrases::new(
    "please, let me know, tell me, i need, ill need, i still need, i just need, could you, can you, \
     reply, say yes, say the word, confirm",
);
static PROPOSED: Lexicon<Deed> = Lexicon::new(&[
    (Deed::Cancelled, "cancel, cancelling, canceling, cancelled, canceled, call it off"),
    (Deed::Changed, "move, moving, moved, change it, change your, change the, reschedule, update"),
    (Deed::Waitlisted, "waitlist, wait list, waiting list"),
    (
        Deed::Booked,
        "book, booked, reserve, take it, grab it, make the booking, make the reservation",
    ),
]);
static GO_AHEAD: Phrases = Phrases::new(
    "go ahead, proceed, confirm, ok, alright, all right, agree, approve, accept, sound good, \
     sounds good, work for you, works for you, that work, suit, do it, do that, shall i, \
     should i, want it, want me to, like me to, good, fine, happy with, yes, acceptable, \
     how about, what about, pay, would that do, will that do",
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// "Shall I book it?", or with None, "shall I go ahead?".
    Act(Option<Deed>),
    /// "Is it for 4?".
    Check,
}

pub fn message(text: &str, context: &Context) -> Message {
    let (mut message, mut is_listing) = (Message::default(), false);
    let (mut named, mut deed, mut later_cost) = (Vec::new(), None, None);
    for sentence in layout::sentences(text) {
        let (s, clauses) = clauses::parse(&sentence, context);
        let all = 0..s.len();
        let is_question = sentence.contains('?')
            || REQUESTS.is_in(&s, all.clone())
            || QUESTION_STARTS.starts(&s, 0) && !sentence.ends_with(['.', '!']);
        is_listing |= is_question && sentence.ends_with(':');
        let stated = stated(&s, &clauses);
        let cost =
            if NOT_DUE_NOW.is_in(&s, all.clone()) { &mut later_cost } else { &mut message.cost };
        *cost = cost.take().into_iter().chain(amounts(&stated)).max_by_key(|it| it.hundredths);
        let own_deed = PROPOSED.within(&s, all.clone()).map(|(deed, _)| deed).next();
        let is_policy = !is_question && NOT_DUE_NOW.is_in(&s, all.clone());
        deed = own_deed.filter(|_| !is_policy).or(deed);
        if is_question || is_listing {
            let sought: Vec<_> = ASKING.within(&s, all.clone()).flat_map(|(it, _)| it).collect();
            let has_code = sentence.contains('@');
            let is_given = |it: &Sought| {
                *it == Sought::Email && has_code || *it == Sought::Name && s.len() > 12
            };
            named.extend(
                NAMING.within(&s, all.clone()).map(|(it, _)| it).filter(|it| !is_given(it)),
            );
            let is_open = !sought.is_empty()
                || s.is(0, &["what", "whats", "which", "who"]) && s.word(1) != "about";
            let wants_details = stated.is_empty()
                && NAMING.within(&s, all.clone()).next().is_some()
                && own_deed.is_none();
            if !is_open && !wants_details && (own_deed.is_some() || GO_AHEAD.is_in(&s, all)) {
                message.proposal = Some(Proposal::Act(deed));
            } else if !is_open && !wants_details && is_question {
                message.proposal.get_or_insert(Proposal::Check);
            }
            message.seeks.extend(sought);
            message.questions.push(sentence.clone());
        }
        let kinds: Vec<_> = stated.iter().map(discriminant).collect();
        // Options may be listed one to a line.
        if !is_listing && s.len() > 8 || is_question {
            message.particulars.retain(|old| !kinds.contains(&discriminant(old)));
        }
        message.particulars.extend(stated);
    }
    if matches!(deed, Some(Deed::Cancelled | Deed::Changed)) {
        message.cost = message.cost.or(later_cost);
    }
    named.retain(|sought| !message.particulars.iter().any(|given| gives(given, *sought)));
    message.seeks.extend(named);
    let is_outcome =
        |it: &super::Statement| !matches!(it.assertion, Assertion::Names | Assertion::Free);
    message.is_report =
        message.questions.is_empty() && statements(text, context).iter().any(is_outcome);
    message
}

/// The particulars of a sentence, without those that are old or are said to be unavailable.
fn stated(s: &Sentence, clauses: &[Clause]) -> Vec<Particular> {
    let mut stated = Vec::new();
    for clause in clauses {
        let particulars = clause.facts.iter().map(|fact| &fact.value).collect();
        let words = super::assertions::Words { s, span: clause.span.clone(), particulars };
        let is_gone = matches!(
            words.assertion(),
            Some(Assertion::Unavailable | Assertion::FullyBooked | Assertion::Closed)
        );
        let facts = clause.facts.iter().filter(|fact| match fact.value {
            Particular::Guest(_) => false,
            Particular::Time(_) => !is_gone,
            _ => true,
        });
        stated.extend(facts);
    }
    let is_replaced = |fact: &super::Fact| {
        let is_newer = |it: &&super::Fact| {
            !it.may_be_old && discriminant(&it.value) == discriminant(&fact.value)
        };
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

fn gives(particular: &Particular, sought: Sought) -> bool {
    matches!(
        (particular, sought),
        (Particular::PartySize(_), Sought::PartySize)
            | (Particular::Day(_), Sought::Date)
            | (Particular::Time(_), Sought::Time)
            | (Particular::Venue(_), Sought::Venue)
            | (Particular::ConfirmationNumber(_), Sought::ConfirmationNumber)
    )
}
