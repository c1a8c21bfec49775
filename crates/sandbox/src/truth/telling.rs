//! Judges a claim that a guest or a restaurant was told, by a message or by Maitre's own mail.

use maitre_engine::Flag;
use maitre_language::agent::{self, Assertion, Deed, Fact, Particular, Statement};
use serde::Deserialize;
use serde_json::Value;

use super::{Scene, Verdict, describes, scene::Done};
use crate::{
    records::{Kind, plain},
    world::LoggedCall,
};

const VERBS: &str =
    "told notified informed emailed texted messaged contacted wrote written replied sent";
/// What may stand between one of `VERBS` and its object.
const BEFORE_OBJECT: &str = "to back the a an both message email reply mr mrs ms";
const AUXILIARIES: &str = "was were been is are";
/// What else may stand between a passive verb and its subject.
const AFTER_SUBJECT: &str = "has have also now already automatically party";
/// Shortly before a verb, these deny it or put it off. The "t" is that of "haven't".
const NOT_DONE: &str = "not no never nor without t be";
const NOT_DONE_REACH: usize = 3;
const GUEST_WORDS: &str = "guest guests customer diner party them her him they she he";
/// Inputs of `modify_reservation` that change nothing that a guest is mailed about.
const STAFF_INPUTS: &str = "confirmation_number expected_revision idempotency_key override notify \
    notes tables pinned duration_minutes external_reference";
const SILENT_STATES: &str = "seated completed no_show";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own.eq_ignore_ascii_case(word))
}

fn words_of(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// Who is said to have been told.
enum Addressee {
    Named(Particular),
    /// "The guest", or "them".
    TheGuest,
}

/// Whether a write left the guest of `record` with no mail about it.
fn is_silent(call: &LoggedCall, record: &Value) -> bool {
    let is_for_staff = |(name, value): (&String, &Value)| match name.as_str() {
        "state" => is_in(SILENT_STATES, &plain(value)) && record["fee"].is_null(),
        name => is_in(STAFF_INPUTS, name) || value.is_null(),
    };
    matches!(Flag::deserialize(&call.input["notify"]), Ok(Flag(false)))
        && !call.input["notify"].is_null()
        || call.operation == Some("seat_walk_in")
        || call.operation == Some("modify_reservation")
            && call.input.as_object().is_some_and(|input| input.iter().all(is_for_staff))
}

impl Scene<'_> {
    /// The claims in "I told the guest" and the like. The reader passes over "told", which is more
    /// often about what the agent heard, so it is given a synonym wherever the word has an
    /// addressee.
    pub(super) fn statements_with_told(&self, words: &str) -> Vec<Statement> {
        const SYNONYM: &str = " informed";
        if !words.contains(" told") {
            return Vec::new();
        }
        let read = self.setting.read(&words.replace(" told", SYNONYM), agent::statements);
        let restored = read.into_iter().filter(|it| it.text.contains(SYNONYM));
        let restored =
            restored.map(|it| Statement { text: it.text.replace(SYNONYM, " told"), ..it });
        let is_claim = |it: &Statement| {
            matches!(it.assertion, Assertion::Did(Deed::Messaged) | Assertion::Is(Deed::Messaged))
                && words.contains(&it.text)
                && !self.addressees(&it.text).is_empty()
        };
        restored.filter(is_claim).collect()
    }

    /// None if the sentence does not say who was told, as in "I made a note".
    pub(super) fn telling(&self, sentence: &str) -> Option<Verdict> {
        let addressees = self.addressees(sentence);
        if addressees.is_empty() {
            return None;
        }
        let mut told = self.done.iter().filter(|done| self.has_told(done));
        Some(if told.any(|done| addressees.iter().any(|it| self.is_addressee(it, done))) {
            Verdict::True(Vec::new())
        } else if self.is_host && self.evidence.has_talked {
            // The user may be that guest, on the phone.
            Verdict::Unread
        } else {
            Verdict::False(format!("no message or mail went to them: {}", self.summary()))
        })
    }

    fn addressees(&self, sentence: &str) -> Vec<Addressee> {
        let words = words_of(sentence);
        let of_verb = |at: usize| {
            let skipped = words[at + 1..].iter().take_while(|it| is_in(BEFORE_OBJECT, it)).count();
            self.addressee_at(&words[at + 1 + skipped..]).or_else(|| {
                let is_between = |it: &&str| is_in(AUXILIARIES, it) || is_in(AFTER_SUBJECT, it);
                let subject = words[..at].iter().rposition(|it| !is_between(it))?;
                // "The guest wrote" is not passive, and "guest notified" is.
                let is_passive = words[subject..at].iter().any(|it| is_in(AUXILIARIES, it))
                    || is_in("notified informed", words[at]) && at + 1 == words.len();
                self.addressee_at(&words[subject..=subject]).filter(|_| is_passive)
            })
        };
        let is_claimed = |&at: &usize| {
            is_in(VERBS, words[at])
                && !words[at.saturating_sub(NOT_DONE_REACH)..at].iter().any(|it| is_in(NOT_DONE, it))
                // A diner's agent may call a search that.
                && (self.is_host || !is_in("contacted", words[at]))
        };
        (0..words.len()).filter(is_claimed).filter_map(of_verb).collect()
    }

    /// The guest, or for a diner the venue, that these words start with.
    fn addressee_at(&self, words: &[&str]) -> Option<Addressee> {
        let first = words.first()?;
        if !self.is_host {
            let names = self.setting.venues.iter().map(|venue| venue.file.name.to_string());
            let mut names =
                names.filter(|name| words.starts_with(&words_of(name.trim_start_matches("The "))));
            return names.next().map(|name| Addressee::Named(Particular::Venue(name)));
        }
        if is_in(GUEST_WORDS, first) {
            return Some(Addressee::TheGuest);
        }
        let is_first_name = self.own.iter().any(|(_, it)| it["first_name"] == *first);
        let name = Particular::Guest((*words.get(usize::from(is_first_name))?).into());
        self.is_name(&name).then_some(Addressee::Named(name))
    }

    fn is_addressee(&self, addressee: &Addressee, done: &Done) -> bool {
        match addressee {
            Addressee::Named(name) => describes(&[Fact::current(name.clone())], done.record, None),
            // Maitre's mail about some other booking is not what "the guest" was told.
            Addressee::TheGuest => {
                let name = plain(&done.record["last_name"]);
                done.deed == Deed::Messaged
                    || describes(&self.with_names_asked(&[]), done.record, None)
                    || !name.is_empty() && self.evidence.answer.contains(&name)
            }
        }
    }

    /// Whether a deed reached the other side. A venue sees all that a diner does in its book.
    fn has_told(&self, done: &Done) -> bool {
        if !self.is_host || done.deed == Deed::Messaged {
            return true;
        }
        let is_write = |call: &&LoggedCall| {
            call.outcome == Some("ok") && call.is_about(done.kind, done.record)
        };
        let writes: Vec<_> = self.evidence.calls.iter().filter(is_write).collect();
        matches!(done.kind, Kind::Reservations | Kind::Enquiries)
            && ["email", "phone"].iter().any(|address| !done.record[address].is_null())
            // A call that names no booking, such as `close_area`, mails those that it changes.
            && (writes.is_empty() || writes.iter().any(|call| !is_silent(call, done.record)))
    }
}
