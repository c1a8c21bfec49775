//! A reservation, with the words and the colour that the host stand gives it.

use std::ops::Deref;

use maitre_booking::{GuestView, Progress, ReservationForStaff, ReservationView};
use maitre_engine::{Extras, LocalTime, State, Strand, TableId};
use maitre_runtime::{Error, Result};

use super::labels::{Label, spaced, with_commas, without};
use crate::pages::wording::capitalised;

/// From this many minutes after its time, a party is called "Never seated" and not late.
const NEVER_SEATED_MINUTES: i64 = 600;

pub(super) struct Party<'a> {
    reservation: &'a ReservationView,
    pub staff: &'a ReservationForStaff,
    pub state: State,
    /// The time against which it is late or not.
    pub now: LocalTime,
    /// The guest's record.
    pub guest: Option<&'a GuestView>,
    /// The guest's messages that have no answer, oldest first.
    pub unanswered: Vec<&'a str>,
}

/// A button that changes a party's state.
pub(super) struct StateButton {
    pub state: State,
    pub label: &'static str,
}

impl Deref for Party<'_> {
    type Target = ReservationView;

    fn deref(&self) -> &ReservationView {
        self.reservation
    }
}

impl<'a> Party<'a> {
    /// A party apart from its service day: never shown as late, and without its guest's record.
    pub(super) fn new(reservation: &'a ReservationView) -> Result<Party<'a>> {
        let (Some(staff), Some(state)) = (&reservation.staff, reservation.state.known()) else {
            return Err(Error::internal("the host stand got a booking from another book"));
        };
        let now = reservation.date_time;
        Ok(Party { reservation, staff, state, now, guest: None, unanswered: Vec::new() })
    }

    pub(super) fn all(reservations: &'a [ReservationView]) -> Result<Vec<Party<'a>>> {
        reservations.iter().map(Party::new).collect()
    }

    /// Three or more tables in a row are given by their ends, as in "B1–B4".
    pub(super) fn tables_in_short(&self) -> String {
        let split = |id: &TableId| {
            let row = id.trim_end_matches(|c: char| c.is_ascii_digit());
            Some((row.to_owned(), id[row.len()..].parse::<u64>().ok()?))
        };
        let are_neighbours = |pair: &[TableId]| {
            split(&pair[0])
                .zip(split(&pair[1]))
                .is_some_and(|(a, b)| a.0 == b.0 && b.1.checked_sub(a.1) == Some(1))
        };
        match &self.tables[..] {
            all @ [first, _, .., last] if all.windows(2).all(are_neighbours) => {
                format!("{first}–{last}")
            }
            all => all.iter().map(|id| &**id).collect::<Vec<_>>().join("+"),
        }
    }

    pub(super) fn progress(&self) -> Progress {
        self.progress_at(self.now)
    }

    /// The CSS class that gives it its colour.
    pub(super) fn class(&self) -> &'static str {
        progress_class(self.progress())
    }

    pub(super) fn status(&self) -> String {
        let minutes_late = self.minutes_late(self.now);
        match (self.progress(), self.state) {
            (Progress::Late, _) if minutes_late < NEVER_SEATED_MINUTES => {
                format!("{minutes_late} min late")
            }
            (Progress::Late, _) => "Never seated".into(),
            (Progress::Overstaying, _) => "Over time".into(),
            (_, State::Booked) => "Unconfirmed".into(),
            (_, State::Completed) => "Finished".into(),
            (_, state) => capitalised(&state.name().replace('_', "-")),
        }
    }

    /// Whether its status says more than its colour does.
    pub(super) fn shows_status(&self) -> bool {
        !matches!(self.progress(), Progress::Due | Progress::Seated) || self.state == State::Booked
    }

    pub(super) fn may_become(&self, next: State) -> bool {
        self.state != next && self.state.to(next).is_some()
    }

    /// The panel's extra button, which confirms the booking or takes back its last step.
    pub(super) fn correction(&self) -> Option<StateButton> {
        let (state, label) = match self.state {
            State::Booked => (State::Confirmed, "Confirm"),
            State::Confirmed => return None,
            State::Seated => (State::Confirmed, "Not here yet"),
            State::Completed => (State::Seated, "Seat again"),
            State::Cancelled | State::NoShow => (State::Confirmed, "Restore"),
        };
        self.may_become(state).then_some(StateButton { state, label })
    }

    /// The guest's number of visits, or None if they are not a regular.
    pub(super) fn visits_of_regular(&self) -> Option<i64> {
        self.guest.filter(|guest| guest.is_regular()).map(|guest| guest.visits)
    }

    pub(super) fn guest_notes(&self) -> &str {
        self.guest.map_or("", |guest| &guest.notes)
    }

    fn allergies_on_record(&self) -> &[Label] {
        self.guest.map_or(&[], |guest| &guest.allergies)
    }

    /// The allergies on the booking, then those that only the guest's record has.
    pub(super) fn allergies(&self) -> String {
        let on_record = without(self.allergies_on_record(), &[&self.extras.allergies]);
        with_commas(self.extras.allergies.iter().chain(on_record))
    }

    /// The allergies that only the guest's earlier bookings name.
    pub(super) fn earlier_allergies(&self) -> String {
        let Some(earlier) = &self.staff.earlier_bookings else { return String::new() };
        let shown = [&self.extras.allergies[..], self.allergies_on_record()];
        with_commas(without(&earlier.allergies, &shown))
    }

    /// The diets and needs that only the guest's earlier bookings name.
    pub(super) fn earlier_labels(&self) -> String {
        let Some(earlier) = &self.staff.earlier_bookings else { return String::new() };
        let shown = [&self.extras.dietary[..], &self.extras.needs];
        with_commas([without(&earlier.dietary, &shown), without(&earlier.needs, &shown)].concat())
    }

    pub(super) fn has_allergy(&self) -> bool {
        !self.allergies().is_empty() || !self.earlier_allergies().is_empty()
    }

    /// The allergies, diets and needs on this booking alone.
    pub(super) fn own_labels(&self) -> String {
        let Extras { allergies, dietary, needs, .. } = &self.extras;
        with_commas(allergies.iter().chain(dietary.iter()).chain(needs.iter()))
    }

    /// Its needs, its diets, its guest's tags and its upgrades.
    pub(super) fn labels(&self) -> Vec<String> {
        // Allergies and the request are shown apart from these.
        let Extras { dietary, needs, upgrades, .. } = &self.extras;
        let tags = self.guest.into_iter().flat_map(|guest| guest.tags.iter());
        let upgrades = upgrades.iter().map(|one| format!("{} × {}", one.quantity, one.name));
        needs.iter().chain(dietary.iter()).chain(tags).map(spaced).chain(upgrades).collect()
    }

    /// The guest's request, and the staff's notes on the booking and on the guest.
    pub(super) fn remarks(&self) -> String {
        let request = self.extras.special_request.as_deref();
        let all = [request, self.staff.notes.as_deref(), Some(self.guest_notes())];
        all.into_iter().flatten().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn why_stranded(&self) -> Option<&'static str> {
        self.staff.stranded.map(|strand| match strand {
            Strand::Closed => "We are closed then",
            Strand::AreaGone => "Its area is gone or closed",
            Strand::AccessGone => "No accessible table",
            Strand::TableGone | Strand::NoTable => "No table",
        })
    }
}

pub(super) fn progress_class(progress: Progress) -> &'static str {
    match progress {
        Progress::Due => "due",
        Progress::Late => "late",
        Progress::Seated => "seated",
        Progress::Overstaying => "over",
        Progress::Ended => "done",
    }
}
