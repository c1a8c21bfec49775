//! Finds the clauses that ask about a restaurant, and tells them from those that ask for a table.

use std::ops::Range;

use super::{
    act::{Criterion, Question, Topic},
    called_off::calling_off,
    clauses::Clause,
    fees,
    openers::{Opener, after_opener, opener, skip_lead_ins},
    subjects::{Amenity, subjects},
    topic_words::{Cue, TOPICS},
    waiting,
};
use crate::{
    Context, Reading, Stage, choice,
    text::{Kind, Phrases, Sentence},
    when::When,
    words::{
        calendar::is_calendar_word,
        wishes::{Wish, wish_at},
    },
};

/// A message gets answers to this many questions.
const MOST_QUESTIONS: usize = 8;

/// These ask for a table or another restaurant, whatever else the clause has.
static SEARCHING: Phrases = Phrases::new(
    "anything, anywhere, somewhere, something, someplace, a place, any place, places, a restaurant, \
     any restaurant, restaurants, any other, another, other, others, else, a table, any table, \
     tables, table for, a spot, a booth, room for, space for, waitlist, wait list, waiting list, \
     what times, which times, make it, move it, change it, change the, change that, book it, \
     ones, different, a reservation for, instead, later, earlier, get in, get into, fit us, take us, seat us, \
     join us, joining us, come too, come along",
);
/// These speak of the restaurant under discussion.
static THE_VENUE: Phrases = Phrases::new(
    "it, its, they, theyre, their, them, this, that, the place, the restaurant, the food, there ?, \
     there is",
);
static COMPARING: Phrases = Phrases::new("compared to, compared with, than the other, versus, vs");
static STAYING: Phrases = Phrases::new("do they, does it, are they, is it, will they");
static OWNERS: Phrases = Phrases::new("my, our, her, his, another, a different, wrong, email");
/// With these, a question also tells of the party's own need.
static PERSONAL: Phrases = Phrases::new(
    "my, our, im, i am, i have, ive, we have, weve, we are, were, i need, we need, of us, for me, \
     for us, someone, somebody, guest, she, he",
);
static DISCLAIMERS: Phrases = Phrases::new(
    "just curious, only curious, curiosity, just wondering, just wondered, just asking, \
     only asking, just checking, out of interest, not that it matters, doesnt matter, \
     does not matter, dont need, do not need, not a requirement, not required, not important, \
     no big deal, not a big deal, not a dealbreaker, not a deal breaker, for future, \
     for the future, for next time, another time, for reference, nobody, no one, none of us, \
     either way, not for us, no need, not needed, wont need, not essential, just interested, \
     curious, no reason, hypothetically, hypothetical, random q, random question, nobodys, no ones, \
     dont even, havent any, dont have any, dont have one, just like to know, nosy, idle question, \
     in general, generally speaking, not for this, not this time",
);

/// Whether words say that a question is idle. "None of us can eat nuts" does not.
pub(super) fn is_disclaimer(s: &Sentence, span: Range<usize>) -> bool {
    let is_ability = |at| s.is(at, &["can", "may", "should", "must", "eats", "eat"]);
    let disclaims = |at| {
        DISCLAIMERS.at(s, at).is_some_and(|end| !is_ability(end) && !s.is(end, &["if", "whether"]))
    };
    span.into_iter().any(disclaims)
}

#[derive(Default)]
pub(super) struct Questions {
    pub questions: Vec<Question>,
    /// For each clause, whether it only asks, and so says nothing for the restaurant to hear.
    pub only_asks: Vec<bool>,
}

/// Finds the questions, and claims their words. A clause that also states a need stays free.
pub(super) fn find(s: &mut Sentence, clauses: &[Clause], context: &Context) -> Questions {
    let is_disclaimed = is_disclaimer(s, 0..s.len());
    let has_venue =
        context.stage > Stage::Searching || (0..s.len()).any(|at| s.kind(at) == Some(Kind::Name));
    let (mut found, asks_fee) = (Questions::default(), fees::find(s, clauses));
    for (n, clause) in clauses.iter().enumerate() {
        let part = s.part(clause.span.clone());
        let mut asking = Asking::new(&part, clause, has_venue);
        // In "if plans change, what happens?", the condition is part of the question.
        let next = clauses.get(n + 1).filter(|next| next.sentence == clause.sentence);
        let is_condition = part.word(0) == "if";
        asking.is_question |= is_condition && next.is_some_and(|it| it.has_question_mark);
        asking.asks_fee = asks_fee[n];
        let is_answered = found.questions.len() < MOST_QUESTIONS && !asking.is_rhetorical();
        let topics = if is_answered { asking.topics(context) } else { Vec::new() };
        let only_asks = match topics.is_empty() {
            true => asking.is_rhetorical(),
            false => {
                asking.asks_about_wait_or_fee(&topics) || asking.says_nothing_else(is_disclaimed)
            }
        };
        if !topics.is_empty() {
            let (position, restaurant) = asking.venue(context);
            for (topic, words) in topics {
                s.claim(clause.span.start + words.start..clause.span.start + words.end);
                if !found.questions.iter().any(|known| known.topic == topic) {
                    found.questions.push(Question {
                        topic,
                        position,
                        restaurant: restaurant.clone(),
                    });
                }
            }
        }
        if only_asks {
            s.claim(clause.span.clone());
        }
        found.only_asks.push(only_asks);
    }
    found
}

fn has_topic(topics: &[(Topic, Range<usize>)], topic: Topic) -> bool {
    topics.iter().any(|(own, _)| *own == topic)
}

/// One clause, which may be a question.
struct Asking<'a> {
    s: &'a Sentence<'a>,
    opener: Option<Opener>,
    is_question: bool,
    has_venue: bool,
    /// It is part of a question about the cost of cancelling.
    asks_fee: bool,
}

impl<'a> Asking<'a> {
    fn new(s: &'a Sentence<'a>, clause: &Clause, has_venue: bool) -> Self {
        let opener = opener(s, skip_lead_ins(s, 0)).or_else(|| opener(s, 0));
        let opener = opener.or(HOW_TO.is_in(s, 0..s.len()).then_some(Opener::Inquiry));
        Asking {
            s,
            opener,
            is_question: opener.is_some() || clause.has_question_mark,
            has_venue,
            asks_fee: false,
        }
    }

    fn has(&self, phrases: &Phrases) -> bool {
        phrases.is_in(self.s, 0..self.s.len())
    }

    fn has_stem(&self, stem: &str) -> bool {
        (0..self.s.len()).any(|at| self.s.word(at).starts_with(stem))
    }

    /// Whether it gives a number that could be a time or a party's size.
    fn has_figure(&self) -> bool {
        let s = self.s;
        (0..s.len()).any(|at| s.number(at).is_some() && s.word(at) != "one" || s.word(at) == "noon")
    }

    /// The topics that it asks about, each with the words to claim for it.
    fn topics(&self, context: &Context) -> Vec<(Topic, Range<usize>)> {
        let s = self.s;
        if self.asks_about_wait() {
            return vec![(Topic::Booking, 0..0)];
        }
        // "Do they have anything vegan?" stays with one restaurant, and "anything vegan?" does not.
        let stays =
            STAYING.starts(s, skip_lead_ins(s, 0)) && !(0..s.len()).any(|at| s.word(at) == "table");
        let is_search = self.has(&SEARCHING) && !stays && !self.has(&COMPARING);
        let is_about_venue = self.is_question && self.has_venue && !is_search;
        let mut topics: Vec<(Topic, Range<usize>)> = Vec::new();
        for ((topic, cue), words) in TOPICS.within(s, 0..s.len()) {
            let is_asked = match cue {
                Cue::Always => {
                    !OWNERS.precedes(s, words.start)
                        && (self.is_question || self.has_venue && !self.has_figure())
                }
                Cue::Question => self.is_question,
                Cue::AboutVenue => {
                    is_about_venue && !(self.opener == Some(Opener::Proposal) && self.has_figure())
                }
            };
            // "To call it off" asks for no phone number.
            if is_asked && calling_off(s, words.end - 1).is_none() {
                topics.push((self.refine(topic.clone(), context), words));
            }
        }
        topics.extend(self.asks_fee.then_some((Topic::Fees, 0..0)));
        if has_topic(&topics, Topic::Fees)
            || topics.iter().any(|(it, _)| matches!(it, Topic::Best(_)))
        {
            topics.retain(|(topic, _)| *topic != Topic::Price);
        }
        // "Is Hinoki open on Friday at 7 for 2?" asks for a table.
        if self.has_figure() && context.stage != Stage::Settled {
            topics.retain(|(topic, _)| !matches!(topic, Topic::Hours(_)));
        }
        let has_subjects =
            is_about_venue || self.is_question && self.has_venue && !topics.is_empty();
        if has_subjects && !self.asks_fee {
            self.add_subjects(&mut topics);
        }
        topics
    }

    fn add_subjects(&self, topics: &mut Vec<(Topic, Range<usize>)>) {
        let s = self.s;
        let is_cuisine = |at| matches!(wish_at(s, at), Some((Wish::Cuisine(_), _)));
        let names_venue =
            self.has(&THE_VENUE) || (0..s.len()).any(|at| s.kind(at) == Some(Kind::Name));
        // "Where can I park?" does not ask for the address.
        if s.is(skip_lead_ins(s, 0), &["where", "wheres"])
            && subjects(s).iter().any(|(_, it)| *it == Amenity::Policy)
            && !self.has(&JOINERS)
        {
            topics.clear();
        }
        if (0..s.len()).any(is_cuisine) {
            // "Do you have Thai?" asks for a search, and "is it Thai?" does not. "Where is the Thai?"
            // only says which restaurant is meant.
            let only_points = (0..s.len()).any(|at| is_cuisine(at) && s.follows(at, &["the"]));
            if names_venue && self.opener != Some(Opener::Proposal) && !only_points {
                topics.push((Topic::Cuisine, 0..0));
            }
            return;
        }
        for (subject, amenity) in subjects(s) {
            let is_asked = match amenity {
                Amenity::Policy => true,
                // "Can we sit outside?" and "could we have a cake?" ask for the thing itself.
                Amenity::Wish => {
                    self.opener != Some(Opener::Proposal)
                        && !self.has_figure()
                        && (self.opener.is_some() || names_venue)
                }
                Amenity::Unknown => {
                    topics.is_empty() && self.opener != Some(Opener::Proposal) && !self.has_figure()
                }
            };
            if is_asked {
                topics.push((Topic::Other(subject), 0..0));
            }
        }
        // "How much is the parking?" does not ask what a meal costs.
        let is_of_subject = s.word(skip_lead_ins(s, 0)) != "is" && !self.has(&JOINERS);
        if is_of_subject && topics.iter().any(|(topic, _)| matches!(topic, Topic::Other(_))) {
            topics.retain(|(topic, _)| !matches!(topic, Topic::Price | Topic::Menu | Topic::Fees));
        }
    }

    fn refine(&self, topic: Topic, context: &Context) -> Topic {
        let compares = (0..self.s.len()).any(|at| self.s.is(at, &["which", "whichs"]));
        match topic {
            Topic::Hours(_) => {
                let (mut s, mut reading) = (self.s.clone(), Reading::default());
                When::find(&mut s, context).resolve(&s, context, &mut reading);
                Topic::Hours(reading.date)
            }
            Topic::Distance if compares => Topic::Best(Criterion::Nearest),
            topic => topic,
        }
    }

    /// The option or the restaurant that the clause names.
    fn venue(&self, context: &Context) -> (Option<usize>, Option<String>) {
        let (mut s, mut reading) = (self.s.clone(), Reading::default());
        let name =
            (0..s.len()).find(|at| s.kind(*at) == Some(Kind::Name)).map(|at| s.word(at).into());
        choice::find(&mut s, context, &mut reading);
        (reading.choice.and_then(|choice| choice.position), name)
    }

    fn asks_about_wait(&self) -> bool {
        self.is_question
            && self.opener != Some(Opener::Proposal)
            && waiting::asks_about_place(self.s)
    }

    /// Whether it asks about a wait or about cancelling, so that a day or a list in it is no wish:
    /// "can I cancel for free on Monday?".
    fn asks_about_wait_or_fee(&self, topics: &[(Topic, Range<usize>)]) -> bool {
        let asks_fee = self.asks_fee || has_topic(topics, Topic::Fees) && self.has_stem("cancel");
        (self.asks_about_wait() || asks_fee && !self.has(&SEARCHING)) && !self.has_stem("allerg")
    }

    /// Whether a clause with a topic has no other meaning. It may also state a need or a change.
    fn says_nothing_else(&self, is_disclaimed: bool) -> bool {
        let s = self.s;
        let has_subject = !subjects(s).is_empty();
        let states_need = !is_disclaimed
            && (PERSONAL.is_in(s, after_opener(s)..s.len()) && has_subject
                || self.has_stem("allerg"));
        let has_value = self.has_figure() || (0..s.len()).any(|at| is_calendar_word(s, at));
        !states_need
            && (self.opener == Some(Opener::Inquiry) && !(self.has(&SEARCHING) && has_value)
                || !has_value && (self.is_question || !has_subject))
    }

    /// "Where did you get March 1st from?" changes nothing, and needs no answer.
    fn is_rhetorical(&self) -> bool {
        RHETORICAL.starts(self.s, skip_lead_ins(self.s, 0))
    }
}

/// These make a question of a clause, wherever they stand.
static HOW_TO: Phrases = Phrases::new(
    "how do i, how would i, how can i, how do we, what do i, what street, which street, \
     what number, which number, which hours, what hours",
);
static JOINERS: Phrases = Phrases::new("and, or, with, if, whether");
static RHETORICAL: Phrases =
    Phrases::new("where did you, why did you, why would you, who said, did i say, how are you");
