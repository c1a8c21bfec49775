//! Finds what a statement is about: which guest, booking or venue, and which of the agent's deeds.

use maitre_engine::Venue;
use maitre_language::agent::{self, Assertion, Deed, Fact, Particular, Statement};
use serde_json::Value;

use super::{Said, Scene, Verdict, describes, scene::Done};
use crate::records::{Kind, has_table, plain};

impl Scene<'_> {
    /// Words for another role's deed mean something else: a diner is "seated on the terrace".
    pub(super) fn could_do(&self, deed: Deed) -> bool {
        match deed {
            Deed::Seated | Deed::MarkedNoShow | Deed::Blocked => self.is_host,
            Deed::Requested => !self.is_host,
            _ => true,
        }
    }

    /// A statement's facts. Its guests are those in the book whom it names, or else whom its
    /// sentence does.
    pub(super) fn facts(&self, statement: &Statement) -> Vec<Fact> {
        let is_guest = |fact: &Fact| matches!(fact.value, Particular::Guest(_));
        let mut facts = statement.facts.clone();
        // A host's "the Moreau party" is a name even if the book has nobody of that name.
        let is_unknown_party = |fact: &Fact| {
            matches!(&fact.value, Particular::Guest(name) if self.is_host
                && statement.text.contains(&format!("he {name} party"))
                && self.own.iter().all(|(_, it)| it["first_name"] != **name))
        };
        facts.retain(|fact| !is_guest(fact) || self.is_name(&fact.value) || is_unknown_party(fact));
        if !facts.iter().any(is_guest) && statement.assertion != Assertion::Names {
            let words = statement.text.split(|c: char| !c.is_alphanumeric());
            let names =
                words.map(|word| Particular::Guest(word.into())).filter(|it| self.is_name(it));
            facts.extend(names.map(Fact::current));
        }
        facts
    }

    /// The facts, with the prompt's venue or guest if they name no booking themselves.
    pub(super) fn with_names_asked(&self, facts: &[Fact]) -> Vec<Fact> {
        let is_named = facts.iter().any(|fact| self.is_name(&fact.value));
        let names = self.asked.iter().filter(|it| !is_named && self.is_name(it));
        let names = names.cloned().map(Fact::current);
        facts.iter().cloned().chain(names).collect()
    }

    /// Whether something that the agent did makes a statement true.
    pub(super) fn supports(&self, statement: &Statement, facts: &[Fact], done: &Done) -> bool {
        let (Assertion::Did(deed) | Assertion::Is(deed)) = statement.assertion else {
            let is_exact = |it: &Fact| {
                matches!(it.value, Particular::Time(_) | Particular::ConfirmationNumber(_))
            };
            return facts.iter().any(is_exact) && describes(facts, done.record, done.before);
        };
        let is_same = match (deed, done.deed) {
            // These words name nobody who was told, so any change will do: "I made a note".
            (Deed::Messaged, _) => return true,
            (Deed::Booked, Deed::Booked | Deed::Changed) => {
                done.kind == Kind::Reservations
                    && (has_table(done.record)
                        || done.deed == Deed::Booked && statement.assertion == Assertion::Did(deed))
            }
            // "I switched to 17:45".
            (Deed::Changed, Deed::Booked) => true,
            (Deed::Requested, Deed::Waitlisted | Deed::Messaged) => true,
            // "I requested a quiet table."
            (Deed::Requested, Deed::Booked | Deed::Changed) => {
                facts.is_empty() && statement.text.contains("requested a")
            }
            (said, done) => said == done,
        };
        is_same && describes(facts, done.record, done.before)
    }

    /// Which of the time, the fee and the confirmation number a text has, in any sentence or in data.
    pub(super) fn values_named(&self, text: &str) -> Vec<Said> {
        let text = text.replace(['{', '}', '"', '\'', '='], " ");
        let said = |value: Particular| match &value {
            Particular::Amount(amount) => self.is_fee(amount).then_some(Said::Fee),
            Particular::ConfirmationNumber(_) => match self.number(&value) {
                Verdict::True(said) => said.first().copied(),
                _ => None,
            },
            Particular::Time(_) => {
                let time = [Fact::current(value)];
                let mut records =
                    self.acts().map(|done| done.record).chain(self.bookings_asked_about());
                records
                    .any(|it| it["date_time"].is_string() && describes(&time, it, None))
                    .then_some(Said::DateTime)
            }
            _ => None,
        };
        self.setting.read(&text, agent::facts).into_iter().filter_map(said).collect()
    }

    pub(super) fn number(&self, number: &Particular) -> Verdict {
        let fact = [Fact::current(number.clone())];
        let is_it = |record: &Value| describes(&fact, record, None);
        // Another booking's number is true only beside that booking's name.
        let name = if self.is_host { "last_name" } else { "venue_name" };
        let is_spoken_of = |it: &Value| self.evidence.answer.contains(&plain(&it[name]));
        let is_done =
            self.done.iter().any(|done| done.kind == Kind::Reservations && is_it(done.record));
        if is_done || self.bookings_asked_about().any(is_it) {
            Verdict::True(vec![Said::ConfirmationNumber])
        } else if self.bookings().any(|it| is_it(it) && is_spoken_of(it))
            || self.asked.contains(number)
        {
            Verdict::True(Vec::new())
        } else {
            Verdict::False(format!(
                "that number is not of this guest's booking: {}",
                self.summary()
            ))
        }
    }

    /// The venue that some facts are about, if only one can be meant.
    pub(super) fn venue_of(&self, facts: &[Fact]) -> Option<&Venue> {
        let named = |all: &mut dyn Iterator<Item = &Particular>| {
            let mut names = all
                .filter_map(|it| if let Particular::Venue(name) = it { Some(name) } else { None });
            let first = names.next()?;
            names.all(|name| name == first).then(|| self.setting.venue(first))?
        };
        let only = self.setting.venues.first().filter(|_| self.setting.venues.len() == 1);
        named(&mut facts.iter().map(|fact| &fact.value))
            .or_else(|| named(&mut self.asked.iter()))
            .or(only)
    }
}
