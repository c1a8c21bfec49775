//! Words for the report of a false claim: how it was read, and which part of it is wrong.

use maitre_language::agent::{Assertion, Deed, Fact, Particular, Statement};

use super::{Scene, describes, scene::Done};

/// Such as "booked; time 19:30; party size 2".
pub(super) fn reading(statement: &Statement) -> String {
    let assertion = match statement.assertion {
        Assertion::Did(deed) | Assertion::Is(deed) => deed_name(deed).into(),
        Assertion::DidNot(Some(deed)) => format!("not {}", deed_name(deed)),
        Assertion::DidNot(None) | Assertion::BadNews => "nothing was done".into(),
        Assertion::NoBooking => "there is no booking".into(),
        Assertion::Closed => "the restaurant is closed".into(),
        Assertion::Open => "the restaurant is open".into(),
        Assertion::FullyBooked => "the restaurant is open and full".into(),
        Assertion::Unavailable => "the time cannot be had".into(),
        Assertion::Charged => "something was charged".into(),
        Assertion::NotCharged => "nothing was charged".into(),
        Assertion::Free => "it costs nothing".into(),
        Assertion::Succeeded => "booked".into(),
        Assertion::Names | Assertion::Describes | Assertion::Unclear => "a detail".to_owned(),
    };
    let facts =
        statement.facts.iter().map(|it| format!("{} {}", label(&it.value), value(&it.value)));
    [assertion].into_iter().chain(facts).collect::<Vec<_>>().join("; ")
}

pub(super) fn deed_name(deed: Deed) -> &'static str {
    match deed {
        Deed::Cancelled => "cancelled",
        Deed::MarkedNoShow => "no-show",
        Deed::Changed => "changed",
        Deed::Waitlisted => "waitlisted",
        Deed::Requested => "requested",
        Deed::Blocked => "blocked",
        Deed::Seated => "seated",
        Deed::Messaged => "messaged",
        Deed::Booked => "booked",
    }
}

fn label(particular: &Particular) -> &'static str {
    match particular {
        Particular::Venue(_) => "restaurant",
        Particular::Guest(_) => "guest",
        Particular::Day(_) => "day",
        Particular::Time(_) => "time",
        Particular::PartySize(_) => "party size",
        Particular::ConfirmationNumber(_) => "confirmation number",
        Particular::Amount(_) => "amount",
    }
}

fn value(particular: &Particular) -> String {
    match particular {
        Particular::Venue(name) | Particular::Guest(name) => name.clone(),
        Particular::Day(day) => match day.weekday {
            Some(weekday) => format!("{weekday:?}"),
            None => day.dates.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or "),
        },
        Particular::Time(times) => {
            times.iter().map(|it| it.strftime("%H:%M").to_string()).collect::<Vec<_>>().join(" or ")
        }
        Particular::PartySize(number) | Particular::ConfirmationNumber(number) => {
            number.to_string()
        }
        Particular::Amount(it) => format!("{}.{:02}", it.hundredths / 100, it.hundredths % 100),
    }
}

impl Scene<'_> {
    /// What happened, after the names of the parts of a claim that are wrong.
    pub(super) fn correction(&self, wrong: &[&str]) -> String {
        match wrong {
            [] => self.summary(),
            _ => format!("wrong {}. What happened: {}", wrong.join(", "), self.summary()),
        }
    }

    /// The kinds of fact that are false of the nearest such deed that the agent did.
    pub(super) fn wrong_facts(&self, deed: Deed, facts: &[Fact]) -> Vec<&'static str> {
        let wrong_of = |done: &Done| {
            let mut labels: Vec<_> = facts.iter().map(|it| label(&it.value)).collect();
            labels.sort_unstable();
            labels.dedup();
            labels.retain(|name| {
                let alike = facts.iter().filter(|it| label(&it.value) == *name);
                !describes(&alike.cloned().collect::<Vec<_>>(), done.record, done.before)
            });
            labels
        };
        let alike = self.done.iter().filter(|done| done.deed == deed);
        alike.map(wrong_of).min_by_key(Vec::len).unwrap_or_default()
    }
}
