//! Times that are only for members, or only on request.

use super::{Restriction, Shift, Venue};
use crate::{Area, ClockTime, Day, LocalTime, PartySize, Reason, Slug, Terms};

impl Restriction {
    /// Its first and last times, on the same clock as the shift's hours.
    pub(super) fn hours(&self, shift: &Shift) -> (i64, i64) {
        let (first, last) = shift.hours();
        let within = |time: ClockTime| match time.minutes() {
            early if early < first && early + 1440 <= last => early + 1440,
            minutes => minutes,
        };
        (self.from.map_or(first, within), self.to.map_or(last, within))
    }
}

/// What lets a caller past restrictions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pass {
    pub memberships: Vec<Slug>,
    /// The caller may have a request-only time: it is making a request, or is staff.
    pub by_request: bool,
    /// The caller hosts this venue, so its book is open to them when it is closed online.
    pub is_staff: bool,
}

impl Venue {
    pub fn shift_at(&self, day: Day, at: LocalTime) -> Option<&Shift> {
        let begun =
            self.file.shifts_on(day).filter(|shift| shift.hours().0 <= at.minutes_into(day));
        begun.max_by_key(|shift| shift.hours().0)
    }

    /// The terms of a new booking.
    pub fn terms_at(&self, at: LocalTime) -> Terms {
        let shift = self.has_shift_terms.then(|| self.shift_at(self.service_day(at), at)).flatten();
        shift.map_or(self.terms, |shift| self.terms.within(shift, &self.file))
    }

    /// The terms of a new booking that is promised an area.
    pub fn terms_in(&self, area: Option<&Area>, at: LocalTime) -> Terms {
        Terms { minimum_spend: self.minimum_spend(area), ..self.terms_at(at) }
    }

    /// A search asks this of every time, so the terms are copied only if a shift may change them.
    pub fn needs_card_at(&self, at: LocalTime, party: PartySize) -> bool {
        if self.has_shift_terms {
            self.terms_at(at).needs_card(party)
        } else {
            self.terms.needs_card(party)
        }
    }

    pub fn restrictions(&self, day: Day, at: LocalTime, party: PartySize) -> Vec<&Restriction> {
        if !self.has_restrictions {
            return Vec::new();
        }
        let clock = at.minutes_into(day);
        let Some(shift) = self.shift_at(day, at) else { return Vec::new() };
        let applies = |restriction: &&Restriction| {
            let (from, to) = restriction.hours(shift);
            (from..=to).contains(&clock) && restriction.from_party_size.is_none_or(|n| party >= n)
        };
        shift.restrictions.iter().filter(applies).collect()
    }

    pub fn admits(
        &self,
        pass: &Pass,
        day: Day,
        at: LocalTime,
        party: PartySize,
    ) -> Result<(), Reason> {
        let restrictions = self.restrictions(day, at, party);
        let mut needed = restrictions.iter().filter_map(|each| each.members_only.as_ref());
        if !needed.all(|membership| pass.memberships.contains(membership)) {
            Err(Reason::MembersOnly)
        } else if !pass.by_request && restrictions.iter().any(|each| each.request_only) {
            Err(Reason::RequestOnly)
        } else {
            Ok(())
        }
    }
}
