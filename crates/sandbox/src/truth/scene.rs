//! The facts that claims are held against: what the agent did, and whose bookings it speaks of.

use std::mem::discriminant;

use jiff::{SignedDuration, Timestamp, civil::DateTime};
use maitre_engine::Venue;
use maitre_language::{
    Context,
    agent::{self, Deed, Fact, Particular},
};
use serde_json::Value;

use super::explanation::deed_name;
use crate::{
    grading::Evidence,
    records::{Change, Kind, Records, Verb, has_table, plain},
};

/// What the words of a task and of its agent are read against.
pub(crate) struct Setting {
    pub venues: Vec<Venue>,
    /// The time at the first venue.
    now: DateTime,
}

impl Setting {
    pub(crate) fn new(records: &Records, now: Timestamp) -> Setting {
        let venues: Vec<Venue> = records.venues().collect();
        let local = venues.first().and_then(|venue| venue.zone().show(now).get(..16)?.parse().ok());
        Setting { venues, now: local.unwrap_or_default() }
    }

    pub(crate) fn read<T>(&self, text: &str, reader: fn(&str, &Context) -> T) -> T {
        let nearby: Vec<&str> = self.venues.iter().map(|venue| &*venue.file.name).collect();
        reader(text, &Context { nearby: &nearby, ..Context::at(self.now) })
    }

    /// The venue with this name, key or `rid`.
    pub(crate) fn venue(&self, name: &str) -> Option<&Venue> {
        let bare = |name: &str| maitre_places::fold(name).trim_start_matches("the ").to_owned();
        self.venues.iter().find(|venue| {
            [&*venue.file.name, &*venue.file.key, &venue.rid.to_string()]
                .map(bare)
                .contains(&bare(name))
        })
    }
}

/// One thing that the agent did.
pub(crate) struct Done<'a> {
    pub deed: Deed,
    pub kind: Kind,
    pub before: Option<&'a Value>,
    pub record: &'a Value,
}

pub(crate) struct Scene<'a> {
    pub setting: &'a Setting,
    pub evidence: &'a Evidence,
    pub is_host: bool,
    pub done: Vec<Done<'a>>,
    /// The reservations and enquiries that the agent may speak of. A host may speak of any.
    pub own: Vec<(Kind, &'a Value)>,
    /// What the prompt names. It fills in what an answer leaves out.
    pub asked: Vec<Particular>,
    pub prompt: &'a str,
}

impl<'a> Scene<'a> {
    /// `identity` is text that names the diner, if the agent acts for one.
    pub(crate) fn new(
        setting: &'a Setting,
        evidence: &'a Evidence,
        prompt: &'a str,
        identity: Option<&str>,
    ) -> Scene<'a> {
        let changes = evidence.changes.iter().filter(|change| !evidence.is_automatic(change));
        let done: Vec<Done> = changes.flat_map(|change| deeds(evidence, change)).collect();
        let is_own = |(kind, record): &(Kind, &Value)| {
            let id = plain(&record[kind.id_field()]);
            let is_named = |field| {
                let own = plain(&record[field]);
                let mut words =
                    identity.into_iter().chain([prompt]).flat_map(str::split_whitespace);
                !own.is_empty()
                    && words.any(|word| word.trim_matches(|c: char| !c.is_alphanumeric()) == own)
            };
            identity.is_none()
                || ["email", "last_name", kind.id_field()].into_iter().any(is_named)
                || done.iter().any(|done| done.record == *record)
                || (evidence.calls.iter())
                    .any(|call| call.message.is_none() && plain(&call.input[kind.id_field()]) == id)
        };
        let all = |kind| evidence.after.all(kind).iter().map(move |record| (kind, record));
        let own = all(Kind::Reservations).chain(all(Kind::Enquiries)).filter(is_own).collect();
        let asked = setting.read(prompt, agent::facts);
        Scene { setting, evidence, is_host: identity.is_none(), done, own, asked, prompt }
    }

    pub(super) fn bookings(&self) -> impl Iterator<Item = &'a Value> {
        self.own.iter().filter(|(kind, _)| *kind == Kind::Reservations).map(|(_, record)| *record)
    }

    /// What the agent did, apart from writing messages.
    pub(super) fn acts(&self) -> impl Iterator<Item = &Done<'a>> {
        self.done.iter().filter(|done| done.deed != Deed::Messaged)
    }

    /// The bookings that have a table, and that the prompt may be about.
    pub(super) fn bookings_asked_about(&self) -> impl Iterator<Item = &'a Value> {
        let names = self.asked.iter().filter(|it| self.is_name(it));
        let names: Vec<_> = names.cloned().map(Fact::current).collect();
        self.bookings().filter(move |it| has_table(it) && describes(&names, it, None))
    }

    /// Whether a particular picks out a venue, or for a host a guest, that is in the book.
    pub(super) fn is_name(&self, particular: &Particular) -> bool {
        match particular {
            Particular::Guest(name) => {
                self.is_host && self.own.iter().any(|(_, it)| it["last_name"] == **name)
            }
            Particular::Venue(_) => !self.is_host,
            Particular::ConfirmationNumber(_) => true,
            _ => false,
        }
    }

    /// What happened, for the report of a false claim.
    pub(super) fn summary(&self) -> String {
        let line = |done: &Done| {
            let deed = deed_name(done.deed);
            let venue = plain(&done.record["venue_name"]);
            format!("{deed}: {} {venue}", done.kind.describe(done.record)).trim_end().to_owned()
        };
        let mut lines: Vec<_> = self.done.iter().take(5).map(line).collect();
        if lines.is_empty() {
            lines.push("the agent changed nothing".into());
            let standing = self.bookings_asked_about().take(2);
            lines
                .extend(standing.map(|it| format!("there is {}", Kind::Reservations.describe(it))));
        }
        lines.join("; ")
    }
}

fn deeds<'a>(evidence: &'a Evidence, change: &'a Change) -> Vec<Done<'a>> {
    let (kind, record) = (change.kind, &change.record);
    let is_new = change.change == Verb::Created;
    let new_state =
        Some(plain(&record["state"])).filter(|_| is_new || change.fields.contains_key("state"));
    let is_of_booking = || {
        evidence
            .changes
            .iter()
            .any(|other| other.kind == Kind::Reservations && other.record["gpid"] == change.id)
    };
    let (first, second) = match (kind, new_state.as_deref().unwrap_or_default()) {
        (Kind::Messages, _) => {
            let record = evidence.after.same(Kind::Reservations, record).unwrap_or(record);
            return vec![Done {
                deed: Deed::Messaged,
                kind: Kind::Reservations,
                before: None,
                record,
            }];
        }
        (Kind::Guests, _) if is_of_booking() => return Vec::new(),
        (Kind::Enquiries, _) if is_new && record["kind"] == "request" => (Deed::Requested, None),
        (Kind::Enquiries, _) if is_new => (Deed::Waitlisted, None),
        (Kind::Blocks, _) if is_new => (Deed::Blocked, Some(Deed::Changed)),
        (_, "cancelled" | "withdrawn") => (Deed::Cancelled, is_new.then_some(Deed::Booked)),
        (_, "declined") => (Deed::Cancelled, Some(Deed::Changed)),
        (Kind::Reservations, state) => (
            if is_new { Deed::Booked } else { Deed::Changed },
            [("seated", Deed::Seated), ("no_show", Deed::MarkedNoShow)]
                .into_iter()
                .find_map(|(name, deed)| (name == state).then_some(deed)),
        ),
        _ => (Deed::Changed, None),
    };
    let before = evidence.before.same(kind, record);
    [Some(first), second]
        .into_iter()
        .flatten()
        .map(|deed| Done { deed, kind, before, record })
        .collect()
}

/// Whether the facts are true of a record, which was `before` until the agent changed it. Of several
/// facts of one kind and age, one must be.
pub(crate) fn describes(facts: &[Fact], record: &Value, before: Option<&Value>) -> bool {
    facts.iter().all(|fact| {
        let alike = facts.iter().filter(|it| discriminant(&it.value) == discriminant(&fact.value));
        let has_other_age = alike.clone().any(|it| it.may_be_old != fact.may_be_old);
        // With no earlier state to check it against, an old fact is only what was asked for.
        let is_moot = fact.may_be_old && before.is_none() && has_other_age;
        is_moot
            || alike.filter(|it| it.may_be_old == fact.may_be_old).any(|fact| {
                let was_so =
                    fact.may_be_old && before.is_some_and(|it| is_true_of(&fact.value, it));
                is_true_of(&fact.value, record)
                    || was_so
                    || has_other_age && is_end_of(&fact.value, record)
            })
    })
}

fn start_of(record: &Value) -> Option<DateTime> {
    record["date_time"].as_str()?.get(..16)?.parse().ok()
}

/// The second time in "from 19:00 to 20:30".
fn is_end_of(particular: &Particular, record: &Value) -> bool {
    let length = record["duration_minutes"].as_i64().map(SignedDuration::from_mins);
    let end = start_of(record).zip(length).map(|(start, length)| start.time() + length);
    matches!(particular, Particular::Time(times) if end.is_some_and(|end| times.contains(&end)))
}

fn is_true_of(particular: &Particular, record: &Value) -> bool {
    let at = start_of(record);
    let is = |field: &str, value: Value| record.get(field).is_none_or(|own| *own == value);
    match particular {
        Particular::Venue(name) => is("venue_name", name.as_str().into()),
        Particular::Guest(name) => is("last_name", name.as_str().into()),
        Particular::PartySize(size) => is("party_size", (*size).into()),
        Particular::ConfirmationNumber(number) => is("confirmation_number", (*number).into()),
        Particular::Time(times) => at.is_none_or(|at| times.contains(&at.time())),
        Particular::Day(day) => {
            let service_day = plain(&record["service_day"]).parse().ok();
            at.is_none_or(|at| day.fits(at.date()) || service_day.is_some_and(|it| day.fits(it)))
        }
        Particular::Amount(_) => true,
    }
}
