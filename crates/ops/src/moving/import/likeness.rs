//! Whether a row that has not been seen before is a corrected form of an imported reservation.
//!
//! A wrong yes moves somebody's booking, which is worse than making it twice. So the more that has
//! changed, the more else has to show that the file is a new version of an earlier one.

use maitre_engine::{Contact, Day, Reservation, State};
use maitre_language::is_one_slip;
use maitre_sheets::Party;

/// Further apart than this, two bookings may be one guest's lunch and dinner.
const SAME_MEAL_MINUTES: i64 = 3 * 60;
const AM_FOR_PM_MINUTES: i64 = 12 * 60;

/// A row, and an imported reservation that no row of the file is known to be.
pub(super) struct Pair<'a> {
    pub row: &'a Party,
    pub day: Day,
    pub stored: &'a Reservation,
    /// The reservation came from a file that this one repeats in part.
    pub is_from_same_sheet: bool,
    /// It came in next to the reservation that the row above, or below, is known to be.
    pub is_in_place: bool,
}

/// The surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Change {
    KeptItsId,
    Details,
    Contact,
    Time { minutes: i64 },
    Date { days: i64 },
}

/// One name may be the other, or the other with one letter mistyped.
pub(in crate::moving) fn are_names_close(one: &Contact, other: &Contact) -> bool {
    let (one, other) = (one.name(), other.name());
    one.may_be(&other) || is_one_slip(one.key().as_bytes(), other.key().as_bytes())
}

fn have_different_addresses(one: &Contact, other: &Contact) -> bool {
    let both_have = one.email.is_some() && other.email.is_some()
        || one.phone.is_some() && other.phone.is_some();
    both_have && !one.shares_an_address(other)
}

impl Pair<'_> {
    /// What was corrected. None if these are two bookings.
    pub fn change(&self) -> Option<Change> {
        let Pair { row, day, stored, is_from_same_sheet, is_in_place } = *self;
        let (new, old) = (&row.contact, &stored.contact);
        let has_same_id = match (&row.external_reference, &stored.external_reference) {
            (Some(new), Some(old)) if new != old => return None,
            (new, old) => new.is_some() && old.is_some(),
        };
        let is_nameless = *new == Contact::default();
        if is_nameless != (*old == Contact::default()) {
            return None;
        }
        let minutes = (row.at.minutes_into(day) - stored.sitting.at.minutes_into(day)).abs();
        let (days, has_same_size) =
            (day.days_since(stored.sitting.day).abs(), row.size == stored.sitting.party);
        let (has_same_name, has_close_name, shares_an_address) =
            (new.is_same_person(old), are_names_close(new, old), new.shares_an_address(old));
        let is_same_guest = match shares_an_address {
            _ if is_nameless => is_from_same_sheet && (minutes == 0 || is_in_place),
            true => has_close_name,
            false => has_same_name && !have_different_addresses(new, old),
        };
        let is_cancelled = |state| state == State::Cancelled;
        let is_same_meal = (minutes <= SAME_MEAL_MINUTES || minutes == AM_FOR_PM_MINUTES)
            && is_cancelled(row.state) == is_cancelled(stored.state);
        let has_same_clock = row.at.clock() == stored.sitting.at.clock();
        let is_recontacted = !is_nameless
            && match is_from_same_sheet {
                true => has_close_name && (has_same_name || is_in_place) || shares_an_address,
                false => has_same_name && has_same_size,
            };
        // Two files may both count their ids from 1, so an id alone is never enough.
        let confirms_id = !is_nameless && (has_close_name || shares_an_address)
            || is_from_same_sheet && (minutes == 0 || is_in_place);
        if has_same_id && confirms_id {
            Some(Change::KeptItsId)
        } else if minutes == 0 && is_same_guest {
            Some(Change::Details)
        } else if minutes == 0 && is_recontacted {
            Some(Change::Contact)
        } else if days == 0 {
            let is_moved = is_same_guest && (is_from_same_sheet || is_same_meal);
            (is_moved || is_in_place && has_same_name).then_some(Change::Time { minutes })
        } else {
            let is_alike = has_same_clock || has_same_size;
            (is_same_guest && is_from_same_sheet && is_alike && !is_nameless)
                .then_some(Change::Date { days })
        }
    }
}
