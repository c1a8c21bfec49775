//! A reservation, with the words and the colour that the host stand gives it.

use std::ops::Deref;

use maitre_booking::{GuestView, Progress, ReservationForStaff, ReservationView};
use maitre_engine::{Alert, Extras, LocalTime, State, Strand};
use maitre_runtime::{Error, Result};
use maitre_text::Locale;

use super::labels::{Label, in_words, tables_in_short, with_commas, without};

/// From this many minutes after its time, a party is called "Never seated" and not late.
const NEVER_SEATED_MINUTES: i64 = 600;

pub(super) struct Party<'a> {
    reservation: &'a ReservationView,
    pub staff: &'a ReservationForStaff,
    pub state: State,
    locale: Locale,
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
    /// The key of its message.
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
    pub(super) fn new(reservation: &'a ReservationView, locale: Locale) -> Result<Party<'a>> {
        let (Some(staff), Some(state)) = (&reservation.staff, reservation.state.known()) else {
            return Err(Error::internal("the host stand got a booking from another book"));
        };
        let now = reservation.date_time;
        Ok(Party { reservation, staff, state, locale, now, guest: None, unanswered: Vec::new() })
    }

    pub(super) fn all(
        reservations: impl IntoIterator<Item = &'a ReservationView>,
        locale: Locale,
    ) -> Result<Vec<Party<'a>>> {
        reservations.into_iter().map(|reservation| Party::new(reservation, locale)).collect()
    }

    pub(super) fn name(&self) -> String {
        self.contact.whole_name().map_or_else(|| self.short_name(), |name| name.to_string())
    }

    /// One word, where there is little room.
    pub(super) fn short_name(&self) -> String {
        let name = self.contact.last_name.as_ref().or(self.contact.first_name.as_ref());
        name.map_or_else(|| self.locale.say("service-walk-in").into(), ToString::to_string)
    }

    pub(super) fn tables_in_short(&self) -> String {
        tables_in_short(&self.tables)
    }

    /// Such as "Ada Lovelace, 2 at 19:00 on T4".
    pub(super) fn summary(&self) -> String {
        let has_table = self.state.has_table() && !self.tables.is_empty();
        let words =
            self.locale.say(if has_table { "service-party-on" } else { "service-party-at" });
        let words = words
            .with("name", self.name())
            .count(self.party_size)
            .with("tables", self.tables_in_short());
        words.with("time", self.locale.clock(&self.date_time)).into()
    }

    /// Where its booking came from. Sources are stored in English.
    pub(super) fn source(&self) -> String {
        let (kind, detail) = self.staff.source.split_once(':').unwrap_or((&self.staff.source, ""));
        let key = match kind {
            "Host stand" => "service-source-stand",
            "Booking page" => "service-source-page",
            "Walk-in" => "service-walk-in",
            "Waitlist" => "service-waitlist",
            "Request" => "service-source-request",
            _ => return self.staff.source.to_string(),
        };
        format!("{}{}{detail}", self.locale.say(key), if detail.is_empty() { "" } else { ":" })
    }

    pub(super) fn progress(&self) -> Progress {
        self.progress_at(self.now)
    }

    /// The CSS class that gives it its colour.
    pub(super) fn class(&self) -> &'static str {
        match self.progress() {
            Progress::Due => "due",
            Progress::Late => "late",
            Progress::Arrived => "arrived",
            Progress::Seated => "seated",
            Progress::BillPaid => "paid",
            Progress::Overstaying => "over",
            Progress::Ended => "done",
        }
    }

    pub(super) fn status(&self) -> String {
        let minutes_late = self.minutes_late(self.now);
        let key = match (self.progress(), self.state) {
            (Progress::Late, _) if minutes_late < NEVER_SEATED_MINUTES => "service-minutes-late",
            (Progress::Late, _) => "service-never-seated",
            (Progress::Arrived, _) => "service-arrived",
            (Progress::BillPaid, _) => "service-bill-paid",
            (Progress::Overstaying, _) => "service-over-time",
            (_, State::Booked) => "service-unconfirmed",
            (_, State::Confirmed) => "service-confirmed",
            (_, State::Seated) => "service-seated",
            (_, State::Completed) => "service-finished",
            (_, State::Cancelled) => "service-cancelled",
            (_, State::NoShow) => "service-no-show",
        };
        self.locale.say(key).count(minutes_late).into()
    }

    /// For a seated party: how much of its turn has gone, from 0 to 100.
    pub(super) fn percent_of_turn(&self) -> Option<i64> {
        let (stay, now) = (self.stay(self.now), self.now.minutes_into(self.service_day));
        self.is_seated()
            .then(|| (100 * (now - stay.start) / (stay.end - stay.start).max(1)).clamp(0, 100))
    }

    /// Whether its status says more than its colour does.
    pub(super) fn shows_status(&self) -> bool {
        !matches!(self.progress(), Progress::Due | Progress::Seated) || self.state == State::Booked
    }

    /// Whether its table will still be taken when it is due.
    pub(super) fn waits_for_table(&self) -> bool {
        self.staff.alert == Some(Alert::TableOccupied)
    }

    pub(super) fn may_become(&self, next: State) -> bool {
        self.state != next && self.state.to(next).is_some()
    }

    /// The panel's extra button, which confirms the booking or takes back its last step.
    pub(super) fn correction(&self) -> Option<StateButton> {
        let (state, label) = match self.state {
            State::Booked => (State::Confirmed, "service-confirm"),
            State::Confirmed => return None,
            State::Seated if self.visit().bill_paid_at.is_some() => return None,
            State::Seated => (State::Confirmed, "service-unseat"),
            State::Completed => (State::Seated, "service-seat-again"),
            State::Cancelled | State::NoShow => (State::Confirmed, "service-restore"),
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
        with_commas(self.extras.allergies.iter().chain(on_record), self.locale)
    }

    /// The allergies that only the guest's earlier bookings name.
    pub(super) fn earlier_allergies(&self) -> String {
        let Some(earlier) = &self.staff.earlier_bookings else { return String::new() };
        let shown = [&self.extras.allergies[..], self.allergies_on_record()];
        with_commas(without(&earlier.allergies, &shown), self.locale)
    }

    /// The diets and needs that only the guest's earlier bookings name.
    pub(super) fn earlier_labels(&self) -> String {
        let Some(earlier) = &self.staff.earlier_bookings else { return String::new() };
        let shown = [&self.extras.dietary[..], &self.extras.needs];
        with_commas(
            [without(&earlier.dietary, &shown), without(&earlier.needs, &shown)].concat(),
            self.locale,
        )
    }

    pub(super) fn has_allergy(&self) -> bool {
        !self.allergies().is_empty() || !self.earlier_allergies().is_empty()
    }

    /// The allergies, diets and needs on this booking alone.
    pub(super) fn own_labels(&self) -> String {
        let Extras { allergies, dietary, needs, .. } = &self.extras;
        with_commas(allergies.iter().chain(dietary.iter()).chain(needs.iter()), self.locale)
    }

    /// Its needs, its diets, its guest's tags and its upgrades.
    pub(super) fn labels(&self) -> Vec<String> {
        // Allergies and the request are shown apart from these.
        let Extras { dietary, needs, upgrades, .. } = &self.extras;
        let tags = self.guest.into_iter().flat_map(|guest| guest.tags.iter());
        let upgrades = upgrades.iter().map(|one| format!("{} × {}", one.quantity, one.name));
        let labels = needs.iter().chain(dietary.iter()).chain(tags);
        labels.map(|label| in_words(label, self.locale)).chain(upgrades).collect()
    }

    /// The guest's request, and the staff's notes on the booking and on the guest.
    pub(super) fn remarks(&self) -> String {
        let request = self.extras.special_request.as_deref();
        let all = [request, self.staff.notes.as_deref(), Some(self.guest_notes())];
        all.into_iter().flatten().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn why_stranded(&self) -> Option<String> {
        let key = self.staff.stranded.map(|strand| match strand {
            Strand::Closed => "service-stranded-closed",
            Strand::AreaGone => "service-stranded-area",
            Strand::AccessGone => "service-stranded-access",
            Strand::TableGone | Strand::NoTable => "service-no-table",
        });
        key.map(|key| self.locale.say(key).into())
    }
}
