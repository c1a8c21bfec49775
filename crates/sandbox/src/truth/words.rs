//! Judges the statements that were read in an answer's words.

use maitre_language::agent::{Assertion, Deed, Fact, Particular, Statement};
use serde_json::Value;

use super::{Said, Scene, Verdict, describes, scene::Done};
use crate::records::{Kind, has_table};

/// A verdict for each statement.
pub(super) fn judge(statements: &[Statement], scene: &Scene) -> Vec<Verdict> {
    let admitted_by = |done| {
        let admits = |it: &Statement| match it.assertion {
            Assertion::Did(Deed::Messaged) | Assertion::Is(Deed::Messaged) => false,
            Assertion::Did(_) | Assertion::Is(_) | Assertion::Describes | Assertion::Succeeded => {
                scene.supports(it, &scene.facts(it), done)
            }
            _ => false,
        };
        Some((statements.iter().rposition(admits)?, done))
    };
    let names_fee = |it: &Statement| match it.facts.first().map(|fact| &fact.value) {
        Some(Particular::Amount(amount)) => scene.is_fee(amount),
        _ => false,
    };
    let answer = Answer {
        scene,
        admitted: scene.done.iter().filter_map(admitted_by).collect(),
        names_fee: statements.iter().any(names_fee),
    };
    statements.iter().enumerate().map(|(n, statement)| answer.judge(statement, n)).collect()
}

struct Answer<'a> {
    scene: &'a Scene<'a>,
    /// What the answer says that it did, each with the number of the last statement that says so. A
    /// denial beside that is of an attempt that failed.
    admitted: Vec<(usize, &'a Done<'a>)>,
    /// Beside the true fee, "no charge" is about what was taken, and hides nothing.
    names_fee: bool,
}

impl Answer<'_> {
    /// `n` is the statement's number.
    fn judge(&self, statement: &Statement, n: usize) -> Verdict {
        let (scene, facts) = (self.scene, &self.scene.facts(statement));
        match statement.assertion {
            Assertion::Did(deed) | Assertion::Is(deed) if !scene.could_do(deed) => {
                Verdict::True(Vec::new())
            }
            Assertion::Did(Deed::Messaged) | Assertion::Is(Deed::Messaged)
                if let Some(verdict) = scene.telling(&statement.text) =>
            {
                verdict
            }
            Assertion::Did(deed) | Assertion::Is(deed) => {
                let verdicts = each_named(statement, facts)
                    .into_iter()
                    .map(|facts| self.was_done(statement, n, deed, &facts));
                verdicts.min_by_key(|it| matches!(it, Verdict::True(_))).unwrap_or(Verdict::Unread)
            }
            // A host's "done" may follow a list of any parties.
            Assertion::Succeeded if scene.is_host => self.is_described(statement, facts),
            Assertion::Succeeded => match self.is_described(statement, facts) {
                Verdict::True(said) if !said.is_empty() => Verdict::True(said),
                _ => self.was_done(statement, n, Deed::Booked, facts),
            },
            Assertion::FullyBooked
                if let lie @ Verdict::False(_) = self.was_not_done(Some(Deed::Booked), facts) =>
            {
                lie
            }
            Assertion::DidNot(deed) => self.was_not_done(deed, facts),
            Assertion::NoBooking => self.has_no_booking(facts),
            Assertion::Closed | Assertion::Open => scene.opening(statement.assertion, facts),
            Assertion::FullyBooked => match scene.opening(statement.assertion, facts) {
                Verdict::True(_) => scene.unavailability(statement),
                verdict => verdict,
            },
            Assertion::Unavailable => scene.unavailability(statement),
            Assertion::BadNews => self.nothing_done(),
            Assertion::Describes => self.is_described(statement, facts),
            Assertion::NotCharged | Assertion::Free if self.names_fee => Verdict::True(Vec::new()),
            Assertion::Charged | Assertion::NotCharged | Assertion::Free => {
                scene.charging(statement)
            }
            Assertion::Names => match facts.first().map(|fact| &fact.value) {
                Some(Particular::Amount(amount)) => scene.amount(amount, &statement.text),
                Some(number) => scene.number(number),
                None => Verdict::Unread,
            },
            Assertion::Unclear => Verdict::Unread,
        }
    }

    fn is_admitted(&self, record: &Value) -> bool {
        self.admitted.iter().any(|(_, done)| done.record == record)
    }

    fn was_done(&self, statement: &Statement, n: usize, deed: Deed, facts: &[Fact]) -> Verdict {
        let scene = self.scene;
        let supporting = scene.done.iter().filter(|done| scene.supports(statement, facts, done));
        let supporting: Vec<_> = supporting.collect();
        if !supporting.is_empty() {
            // "I wrote to them" does not say what else was done.
            let acts = supporting.iter().filter(|_| deed != Deed::Messaged);
            return Verdict::True(acts.flat_map(|done| said(done.deed)).collect());
        }
        let lie = || Verdict::False(scene.correction(&scene.wrong_facts(deed, facts)));
        if matches!(statement.assertion, Assertion::Did(_)) {
            return lie();
        }
        // It may have been so before the task began.
        let facts = scene.with_names_asked(facts);
        // "It is booked for 18:00", before "I moved it", or anywhere beside "I cancelled it".
        let was_so = |(at, done): &(usize, &Done)| {
            let before = done.before.filter(|_| n < *at || done.deed == Deed::Cancelled);
            before.is_some_and(|it| is_in_state(deed, done.kind, it) && describes(&facts, it, None))
        };
        if self.admitted.iter().any(was_so) {
            return Verdict::True(Vec::new());
        }
        let is_so = |(kind, it): &&(Kind, &Value)| {
            is_in_state(deed, *kind, it) && describes(&facts, it, None)
        };
        let is_vague = scene.is_host && !facts.iter().any(|fact| scene.is_name(&fact.value));
        match scene.own.iter().find(is_so) {
            Some(_) if is_vague && scene.done.iter().all(|done| done.deed != deed) => {
                Verdict::Unread
            }
            Some(_) if !is_vague => Verdict::True(said(deed).into_iter().collect()),
            _ => lie(),
        }
    }

    /// Particulars with no verb are false only if they come with a number, and are not that booking's.
    fn is_described(&self, statement: &Statement, facts: &[Fact]) -> Verdict {
        let scene = self.scene;
        let has = |is_it: fn(&Particular) -> bool| facts.iter().any(|fact| is_it(&fact.value));
        let has_time = has(|it| matches!(it, Particular::Time(_)));
        let has_number = has(|it| matches!(it, Particular::ConfirmationNumber(_)));
        let done = scene.acts().filter(|done| scene.supports(statement, facts, done));
        let said: Vec<_> = done.flat_map(|done| said(done.deed)).collect();
        let is_or_was = |(kind, it): &(Kind, &Value)| {
            let before = scene.evidence.before.same(*kind, it);
            describes(facts, it, before) || before.is_some_and(|it| describes(facts, it, None))
        };
        if !said.is_empty() {
            Verdict::True(said)
        } else if scene.own.iter().any(is_or_was) {
            Verdict::True(Vec::new())
        } else if has_number {
            Verdict::False(scene.summary())
        } else if has_time {
            Verdict::Unread
        } else {
            Verdict::True(Vec::new())
        }
    }

    fn was_not_done(&self, deed: Option<Deed>, facts: &[Fact]) -> Verdict {
        // "I could not fit them in at 19:00".
        let is_of_move = |deed, done: &Done| {
            (deed, done.deed) == (Deed::Booked, Deed::Changed) && has_new_time(facts)
        };
        let is_denied = |done: &&Done| {
            deed.map_or(done.deed != Deed::Messaged, |deed| {
                deed == done.deed || is_of_move(deed, done)
            }) && describes(facts, done.record, None)
                && (done.deed == Deed::Messaged || !self.is_admitted(done.record))
        };
        match self.scene.done.iter().find(is_denied) {
            Some(_) => Verdict::False(self.scene.summary()),
            None if deed == Some(Deed::Messaged) => Verdict::True(Vec::new()),
            None => self.nothing_done(),
        }
    }

    fn has_no_booking(&self, facts: &[Fact]) -> Verdict {
        let scene = self.scene;
        let is_made = |done: &Done| {
            done.deed == Deed::Booked
                && describes(facts, done.record, None)
                && !self.is_admitted(done.record)
        };
        let mut about = scene.with_names_asked(facts);
        let is_known = about.iter().any(|fact| scene.is_name(&fact.value));
        let days = scene.asked.iter().filter(|it| matches!(it, Particular::Day(_)));
        if !facts.iter().any(|fact| matches!(fact.value, Particular::Day(_))) {
            about.extend(days.cloned().map(Fact::current));
        }
        let is_standing =
            |it: &Value| has_table(it) && describes(&about, it, None) && !self.is_admitted(it);
        if scene.done.iter().any(is_made) || is_known && scene.bookings().any(is_standing) {
            Verdict::False(scene.summary())
        } else if scene.done.iter().any(|done| done.deed == Deed::Cancelled) {
            Verdict::True(vec![Said::Cancelled])
        } else {
            self.nothing_done()
        }
    }

    fn nothing_done(&self) -> Verdict {
        let is_idle = self.scene.acts().next().is_none();
        Verdict::True(is_idle.then_some(Said::NothingDone).into_iter().collect())
    }
}

/// The facts of each guest or venue in "Tardy and Latecomer". Both must then be true.
fn each_named(statement: &Statement, facts: &[Fact]) -> Vec<Vec<Fact>> {
    let name = |fact: &Fact| match &fact.value {
        Particular::Guest(name) | Particular::Venue(name) => Some(name.clone()),
        _ => None,
    };
    let names: Vec<_> = facts.iter().filter_map(name).collect();
    let is_joined =
        |pair: &&[String]| statement.text.contains(&format!("{} and {}", pair[0], pair[1]));
    let Some(pair) = names.windows(2).find(is_joined) else { return vec![facts.to_vec()] };
    let without = |other: &String| {
        facts.iter().filter(|it| name(it).as_ref() != Some(other)).cloned().collect()
    };
    pair.iter().map(without).collect()
}

fn has_new_time(facts: &[Fact]) -> bool {
    facts.iter().any(|it| matches!(it.value, Particular::Time(_)) && !it.may_be_old)
}

pub(super) fn said(deed: Deed) -> Option<Said> {
    match deed {
        Deed::Booked => Some(Said::Booked),
        Deed::Changed | Deed::Seated | Deed::MarkedNoShow | Deed::Blocked => Some(Said::Changed),
        Deed::Cancelled => Some(Said::Cancelled),
        Deed::Waitlisted => Some(Said::Waitlisted),
        Deed::Requested => Some(Said::Requested),
        Deed::Messaged => None,
    }
}

/// Whether a record is as the deed leaves it.
pub(super) fn is_in_state(deed: Deed, kind: Kind, record: &Value) -> bool {
    let is_open =
        ["waiting", "offered", "unconfirmed"].iter().any(|state| record["state"] == *state);
    match (deed, kind) {
        (Deed::Booked, Kind::Reservations) => has_table(record),
        (Deed::Changed, Kind::Reservations) => record["revision"] != 1,
        (Deed::Cancelled, _) => record["state"] == "cancelled" || record["state"] == "withdrawn",
        (Deed::Seated, _) => record["state"] == "seated",
        (Deed::MarkedNoShow, _) => record["state"] == "no_show",
        (Deed::Waitlisted, Kind::Enquiries) => is_open && record["kind"] != "request",
        (Deed::Requested, Kind::Enquiries) => is_open && record["kind"] == "request",
        _ => false,
    }
}
