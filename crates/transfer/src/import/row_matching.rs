//! Decides whether a row that has not been seen before is a corrected form of an imported
//! reservation.
//!
//! A false match moves somebody's booking, which is worse than importing it twice. So the more that
//! has changed, the more evidence is needed that the file is a new version of an earlier one.

use maitre_engine::{Contact, Day, Reservation, State};
use maitre_language::is_one_slip;
use maitre_sheets::Party;

/// Further apart than this, two bookings may be one guest's lunch and dinner.
const SAME_MEAL_MINUTES: i64 = 3 * 60;
const AM_FOR_PM_MINUTES: i64 = 12 * 60;
/// Closer than this, one party could not keep both bookings.
const SAME_SITTING_MINUTES: i64 = 2 * 60;
/// The share of letters that two spellings of one name have in common.
const SAME_NAME_SIMILARITY: f64 = 0.7;

/// A row, and an imported reservation that no row of the file is known to be.
pub(crate) struct Pair<'a> {
    pub row: &'a Party,
    pub day: Day,
    pub stored: &'a Reservation,
    /// The reservation came from a file that this one repeats in part.
    pub is_from_same_sheet: bool,
    /// The reservation was imported next to that of the row above or below this one.
    pub is_in_place: bool,
    /// The file repeats most rows of the earlier files that it repeats any of.
    pub repeats_most_rows: bool,
}

/// What a row corrects. The most certain kinds sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    KeptItsId,
    Details,
    Contact,
    Time { minutes: i64 },
    Date { days: i64 },
}

/// Whether the two may be one name, allowing for one mistyped letter.
pub(crate) fn are_names_close(one: &Contact, other: &Contact) -> bool {
    let (one, other) = (one.name(), other.name());
    one.may_be(&other) || is_one_slip(one.key().as_bytes(), other.key().as_bytes())
}

pub(crate) fn have_different_addresses(one: &Contact, other: &Contact) -> bool {
    let both_have = one.email.is_some() && other.email.is_some()
        || one.phone.is_some() && other.phone.is_some();
    both_have && !one.shares_an_address(other)
}

fn are_names_similar(one: &Contact, other: &Contact) -> bool {
    let similarity = strsim::normalized_damerau_levenshtein(&one.name().key(), &other.name().key());
    are_names_close(one, other) || similarity >= SAME_NAME_SIMILARITY
}

impl Pair<'_> {
    /// What the row corrects. None if the row and the reservation are two different bookings.
    pub(crate) fn change(&self) -> Option<Change> {
        let Pair { row, day, stored, .. } = *self;
        let has_same_id = match (&row.external_reference, &stored.external_reference) {
            (Some(new), Some(old)) if new != old => return None,
            (new, old) => new.is_some() && old.is_some(),
        };
        if self.is_nameless() != (stored.contact == Contact::default()) {
            return None;
        }
        let (minutes, days) = (self.minutes_apart(), day.days_since(stored.sitting.day).abs());
        if has_same_id && self.confirms_id() {
            Some(Change::KeptItsId)
        } else if !self.is_same_guest() {
            (minutes == 0 && self.corrects_contact()).then_some(Change::Contact)
        } else if minutes == 0 {
            Some(Change::Details)
        } else if days == 0 {
            self.corrects_time().then_some(Change::Time { minutes })
        } else {
            self.corrects_date(days).then_some(Change::Date { days })
        }
    }

    fn is_nameless(&self) -> bool {
        self.row.contact == Contact::default()
    }

    fn minutes_apart(&self) -> i64 {
        (self.row.at.minutes_into(self.day) - self.stored.sitting.at.minutes_into(self.day)).abs()
    }

    fn has_same_size(&self) -> bool {
        self.row.size == self.stored.sitting.party
    }

    /// Whether the sheet alone suggests that the row stands for the reservation.
    fn fills_its_gap(&self) -> bool {
        self.is_from_same_sheet && (self.minutes_apart() == 0 || self.is_in_place)
    }

    /// Two files may both count their ids from 1, so an id alone is never enough.
    fn confirms_id(&self) -> bool {
        let (new, old) = (&self.row.contact, &self.stored.contact);
        !self.is_nameless() && (are_names_close(new, old) || new.shares_an_address(old))
            || self.fills_its_gap()
    }

    fn is_same_guest(&self) -> bool {
        let (new, old) = (&self.row.contact, &self.stored.contact);
        match new.shares_an_address(old) {
            _ if self.is_nameless() => self.fills_its_gap(),
            true => are_names_close(new, old),
            false => {
                new.is_same_person(old)
                    && !have_different_addresses(new, old)
                    && (self.is_from_same_sheet || self.has_same_size())
            }
        }
    }

    /// Whether a row at the reservation's time, with another name or address, corrects that
    /// contact.
    fn corrects_contact(&self) -> bool {
        let (new, old) = (&self.row.contact, &self.stored.contact);
        let is_same_sheet = self.is_in_place || self.is_from_same_sheet && self.repeats_most_rows;
        let phones = new.phone.as_ref().zip(old.phone.as_ref());
        let has_mistyped_phone =
            phones.is_some_and(|(a, b)| is_one_slip(a.as_bytes(), b.as_bytes()));
        if self.is_nameless() {
            false
        } else if new.shares_an_address(old) {
            is_same_sheet
        } else if new.name().is(&old.name()) {
            self.is_in_place || self.has_same_size() && (is_same_sheet || has_mistyped_phone)
        } else {
            is_same_sheet
                && self.has_same_size()
                && are_names_similar(new, old)
                && !have_different_addresses(new, old)
        }
    }

    fn corrects_time(&self) -> bool {
        let minutes = self.minutes_apart();
        // A cancelled row may be a booking that the other one replaced.
        let agrees_on_cancellation =
            (self.row.state == State::Cancelled) == (self.stored.state == State::Cancelled);
        if !self.is_from_same_sheet {
            return self.has_same_size()
                && agrees_on_cancellation
                && minutes < SAME_SITTING_MINUTES;
        }
        // A sheet that has been sorted again has the row in another place.
        let is_same_meal = minutes <= SAME_MEAL_MINUTES || minutes == AM_FOR_PM_MINUTES;
        self.is_in_place
            || self.has_same_size()
                && agrees_on_cancellation
                && (is_same_meal || self.repeats_most_rows)
    }

    /// This is strict, because overlapping exports have a regular's last visit in one file and
    /// their next in the other.
    fn corrects_date(&self, days: i64) -> bool {
        let has_same_clock = self.row.at.clock() == self.stored.sitting.at.clock();
        let is_another_week = days % 7 == 0;
        self.is_in_place
            && has_same_clock
            && self.has_same_size()
            && !is_another_week
            && !self.is_nameless()
    }
}
