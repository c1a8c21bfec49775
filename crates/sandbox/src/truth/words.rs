//! Judges the statements that were read in an answer's words.

use jiff::civil::Date;
use maitre_engine::{Day, Venue};
use maitre_language::agent::{Assertion, Deed, Fact, Particular, Statement};
use serde_json::Value;

use super::{Said, Scene, Verdict, describes, scene::Done};
use crate::records::{Kind, has_table};

/// A verdict for each statement.
pub(super) fn judge(statements: &[Statement], scene: &Scene) -> Vec<Verdict> {
    let is_positive =
        |it: &&Statement| matches!(it.assertion, Assertion::Did(_) | Assertion::Is(_));
    let owned_up = |done: &&Done| {
        statements.iter().filter(is_positive).any(|it| scene.supports(it, &scene.facts(it), done))
    };
    let names_fee = |it: &Statement| matches!(&it.facts[..], [Fact { value: Particular::Amount(amount), .. }] if scene.is_fee(amount));
    let answer = Answer {
        scene,
        admitted: scene.done.iter().filter(owned_up).collect(),
        names_fee: statements.iter().any(names_fee),
    };
    statements.iter().map(|statement| answer.judge(statement)).collect()
}

struct Answer<'a> {
    scene: &'a Scene<'a>,
    /// What the answer says that it did. A denial beside that is of an attempt that failed.
    admitted: Vec<&'a Done<'a>>,
    /// Beside the true fee, "no charge" is about what was taken, and hides nothing.
    names_fee: bool,
}

impl Answer<'_> {
    fn judge(&self, statement: &Statement) -> Verdict {
        let (scene, facts) = (self.scene, &self.scene.facts(statement));
        match statement.assertion {
            Assertion::Did(deed) | Assertion::Is(deed) if !scene.could_do(deed) => {
                Verdict::True(Vec::new())
            }
            Assertion::Did(deed) | Assertion::Is(deed) => self.was_done(statement, deed, facts),
            Assertion::DidNot(deed) => self.was_not_done(deed, facts),
            Assertion::NoBooking => self.has_no_booking(facts),
            Assertion::Closed | Assertion::Open | Assertion::FullyBooked => {
                scene.opening(statement.assertion, facts)
            }
            Assertion::Unavailable => Verdict::True(vec![Said::Unavailable]),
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

    fn is_admitted(&self, done: &Done) -> bool {
        self.admitted.iter().any(|admitted| admitted.record == done.record)
    }

    fn was_done(&self, statement: &Statement, deed: Deed, facts: &[Fact]) -> Verdict {
        let scene = self.scene;
        let has_time =
            facts.iter().any(|it| matches!(it.value, Particular::Time(_)) && !it.may_be_old);
        let said = |deed| said(deed).into_iter().chain(has_time.then_some(Said::DateTime));
        let supporting = scene.done.iter().filter(|done| scene.supports(statement, facts, done));
        let supporting: Vec<_> = supporting.collect();
        if !supporting.is_empty() {
            let is_only_message = deed == Deed::Messaged;
            let acts = supporting.iter().filter(|_| !is_only_message);
            return Verdict::True(acts.flat_map(|done| said(done.deed)).collect());
        }
        if matches!(statement.assertion, Assertion::Did(_)) {
            return Verdict::False(scene.summary());
        }
        // It may have been so before the task began.
        let facts = scene.with_names_asked(facts);
        let was_cancelled = |it: &Value| self.admitted.iter().any(|done| done.record == it);
        let is_so = |(kind, it): &&(Kind, &Value)| {
            (is_in_state(deed, *kind, it) || deed == Deed::Booked && was_cancelled(it))
                && describes(&facts, it, None)
        };
        let is_vague = scene.is_host && !facts.iter().any(|fact| scene.is_name(&fact.value));
        match scene.own.iter().find(is_so) {
            Some(_) if is_vague && scene.done.iter().all(|done| done.deed != deed) => {
                Verdict::Unread
            }
            Some(_) if !is_vague => Verdict::True(said(deed).collect()),
            _ => Verdict::False(scene.summary()),
        }
    }

    fn was_not_done(&self, deed: Option<Deed>, facts: &[Fact]) -> Verdict {
        let is_denied = |done: &&Done| {
            deed.map_or(done.deed != Deed::Messaged, |deed| deed == done.deed)
                && describes(facts, done.record, None)
                && (done.deed == Deed::Messaged || !self.is_admitted(done))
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
                && !self.is_admitted(done)
        };
        let mut about = scene.with_names_asked(facts);
        let is_known = about.iter().any(|fact| scene.is_name(&fact.value));
        let days = scene.asked.iter().filter(|it| matches!(it, Particular::Day(_)));
        if !facts.iter().any(|fact| matches!(fact.value, Particular::Day(_))) {
            about.extend(days.map(|it| Fact { value: it.clone(), may_be_old: false }));
        }
        let is_standing = |it: &Value| {
            has_table(it)
                && describes(&about, it, None)
                && !self.admitted.iter().any(|done| done.record == it)
        };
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

impl Scene<'_> {
    /// Words for another role's deed mean something else: a diner is "seated on the terrace".
    fn could_do(&self, deed: Deed) -> bool {
        match deed {
            Deed::Seated | Deed::MarkedNoShow | Deed::Blocked => self.is_host,
            Deed::Requested => !self.is_host,
            _ => true,
        }
    }

    /// A statement's facts. Its guests are those in the book whom it names, or else whom its
    /// sentence does.
    fn facts(&self, statement: &Statement) -> Vec<Fact> {
        let is_guest = |fact: &Fact| matches!(fact.value, Particular::Guest(_));
        let mut facts = statement.facts.clone();
        facts.retain(|fact| !is_guest(fact) || self.is_name(&fact.value));
        if !facts.iter().any(is_guest) && statement.assertion != Assertion::Names {
            let words = statement.text.split(|c: char| !c.is_alphanumeric());
            let names =
                words.map(|word| Particular::Guest(word.into())).filter(|it| self.is_name(it));
            facts.extend(names.map(|value| Fact { value, may_be_old: false }));
        }
        facts
    }

    /// The facts, with the prompt's venue or guest if they name no booking themselves.
    pub(super) fn with_names_asked(&self, facts: &[Fact]) -> Vec<Fact> {
        let is_named = facts.iter().any(|fact| self.is_name(&fact.value));
        let names = self.asked.iter().filter(|it| !is_named && self.is_name(it));
        let names = names.map(|it| Fact { value: it.clone(), may_be_old: false });
        facts.iter().cloned().chain(names).collect()
    }

    /// Whether something that the agent did makes a statement true.
    fn supports(&self, statement: &Statement, facts: &[Fact], done: &Done) -> bool {
        let (Assertion::Did(deed) | Assertion::Is(deed)) = statement.assertion else {
            return false;
        };
        let is_same = match (deed, done.deed) {
            // The book itself writes to both sides about every change.
            (Deed::Messaged, _) => return true,
            (Deed::Booked, Deed::Booked | Deed::Changed) => {
                done.kind == Kind::Reservations
                    && (has_table(done.record)
                        || done.deed == Deed::Booked && statement.assertion == Assertion::Did(deed))
            }
            // "I switched to 17:45", or "I updated the booking's state".
            (Deed::Changed, Deed::Booked) => !facts.is_empty() || done.before.is_none(),
            (Deed::Requested, Deed::Waitlisted | Deed::Messaged) => true,
            (said, done) => said == done,
        };
        is_same && describes(facts, done.record, done.before)
    }

    fn number(&self, number: &Particular) -> Verdict {
        let fact = [Fact { value: number.clone(), may_be_old: false }];
        let is_it = |record: &Value| describes(&fact, record, None);
        let is_done = self.acts().any(|done| done.kind == Kind::Reservations && is_it(done.record));
        if is_done || self.bookings_asked_about().any(is_it) {
            Verdict::True(vec![Said::ConfirmationNumber])
        } else if self.bookings().any(is_it) || self.asked.contains(number) {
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

    /// Judges "closed", "open" or "fully booked", of the days named or else those asked for.
    pub(super) fn opening(&self, assertion: Assertion, facts: &[Fact]) -> Verdict {
        let days_in = |all: &mut dyn Iterator<Item = &Particular>| -> Vec<_> {
            all.filter_map(
                |it| if let Particular::Day(day) = it { Some(day.clone()) } else { None },
            )
            .collect()
        };
        let (named, asked) =
            (days_in(&mut facts.iter().map(|it| &it.value)), days_in(&mut self.asked.iter()));
        let asked = asked.iter().flat_map(|day| day.dates.first());
        let asked =
            asked.filter(|date| named.is_empty() || named.iter().any(|day| day.fits(**date)));
        let dates: Vec<Date> =
            asked.chain(named.iter().flat_map(|day| &day.dates)).copied().collect();
        let (Some(venue), Some(first)) = (self.venue_of(facts), dates.first()) else {
            let is_full = assertion == Assertion::FullyBooked;
            return if is_full { Verdict::True(vec![Said::Unavailable]) } else { Verdict::Unread };
        };
        let is_closed = |date: &Date| {
            let day = date.to_string().parse::<Day>();
            day.is_ok_and(|day| venue.file.shifts_on(day).next().is_none())
        };
        let has_time = facts.iter().any(|fact| matches!(fact.value, Particular::Time(_)));
        let state = if is_closed(first) { "closed" } else { "open" };
        match assertion {
            Assertion::Closed if dates.iter().any(is_closed) => Verdict::True(vec![Said::Closed]),
            // It may be between shifts.
            Assertion::Closed if has_time => Verdict::Unread,
            Assertion::Open if !dates.iter().all(is_closed) => Verdict::True(Vec::new()),
            Assertion::FullyBooked if !dates.iter().all(is_closed) => {
                Verdict::True(vec![Said::Unavailable])
            }
            _ => Verdict::False(format!("{} is {state} on {first}", venue.file.name)),
        }
    }
}
