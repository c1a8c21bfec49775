//! A service day with its parties, as every view of it is drawn.

use std::collections::HashMap;

use maitre_app::{GetService, Interval, ServiceView};
use maitre_booking::{EnquiryView, GuestView, OpenMessages, Progress, ReservationView};
use maitre_engine::{Gpid, LocalTime};
use maitre_runtime::Result;
use maitre_text::Message;

use super::address::Address;
use crate::pages::{
    Page,
    host::{party::Party, stand::Stand},
};

/// The height of a full bar in the pacing strip, in SVG units.
pub(super) const FULL_BAR: u32 = 24;

pub(super) struct ServiceDay<'a> {
    pub stand: &'a Stand,
    pub service: &'a ServiceView,
    pub here: Address,
    /// Those that were carried over from yesterday come first.
    pub parties: Vec<Party<'a>>,
    guests: HashMap<Gpid, &'a GuestView>,
}

/// A heading in the list, with its parties.
pub(super) struct Stage<'a> {
    /// The key of its message.
    pub title: &'static str,
    pub parties: Vec<&'a Party<'a>>,
}

/// The wait of a party at the door, in minutes.
pub(super) struct Wait {
    pub so_far: i64,
    pub quoted: i64,
}

pub(super) async fn read_service(
    page: &mut Page<'_>,
    stand: &Stand,
    here: &Address,
) -> Result<ServiceView> {
    page.run(GetService { venue: stand.venue_ref(), date: Some(here.date) }).await
}

pub(super) fn covers<'a>(parties: impl IntoIterator<Item = &'a Party<'a>>) -> u32 {
    parties.into_iter().map(|party| u32::from(party.party_size.get())).sum()
}

impl<'a> ServiceDay<'a> {
    pub(super) fn new(stand: &'a Stand, service: &'a ServiceView, here: Address) -> Result<Self> {
        let guests = service.guests.iter().map(|one| (one.gpid, one)).collect();
        let mut day = ServiceDay { stand, service, here, parties: Vec::new(), guests };
        day.parties =
            service.parties().map(|booking| day.as_party(booking)).collect::<Result<_>>()?;
        Ok(day)
    }

    /// A booking of this day or of any other, with what this page knows of it.
    pub(super) fn as_party<'b>(&self, booking: &'b ReservationView) -> Result<Party<'b>>
    where
        'a: 'b,
    {
        let mut party = Party::new(booking, self.stand.locale)?;
        let is_own = |open: &&OpenMessages| {
            open.reservation.confirmation_number == booking.confirmation_number
        };
        party.unanswered =
            self.service.unanswered.iter().filter(is_own).flat_map(OpenMessages::texts).collect();
        party.guest = booking.gpid.and_then(|gpid| self.guests.get(&gpid).copied());
        party.now = self.service.local_time;
        Ok(party)
    }

    pub(super) fn say(&self, key: &'static str) -> Message {
        self.stand.say(key)
    }

    pub(super) fn clock(&self, at: &LocalTime) -> String {
        self.stand.locale.clock(at)
    }

    pub(super) fn is_today(&self) -> bool {
        self.service.date == self.service.today
    }

    pub(super) fn is_past(&self) -> bool {
        self.service.date < self.service.today
    }

    /// In minutes from the start of the day that is shown.
    pub(super) fn minute(&self, at: &LocalTime) -> i64 {
        at.minutes_into(self.service.date)
    }

    pub(super) fn now(&self) -> i64 {
        self.minute(&self.service.local_time)
    }

    pub(super) fn wait(&self, at_door: &EnquiryView) -> Wait {
        let came = self.minute(&self.stand.local(&at_door.created_at));
        Wait { so_far: self.now() - came, quoted: self.minute(&at_door.date_time) - came }
    }

    /// The party whose confirmation number is `number`, as a query has it.
    pub(super) fn party(&self, number: impl ToString) -> Option<&Party<'a>> {
        let number: i64 = number.to_string().parse().ok()?;
        self.parties.iter().find(|party| party.confirmation_number.0 == number)
    }

    pub(super) fn is_own(&self, party: &ReservationView) -> bool {
        party.service_day == self.service.date
    }

    /// Whether a party can be seated now: it is today's, or its turn from yesterday is not over.
    pub(super) fn may_seat(&self, party: &ReservationView) -> bool {
        let days_ahead = party.service_day.days_since(self.service.today);
        let is_in_turn =
            party.minutes_late(self.service.local_time) < party.duration_minutes.into();
        party.is_expected() && (days_ahead == 0 || days_ahead == -1 && is_in_turn)
    }

    /// The parties that count towards the covers of the day, or of the shift that is shown.
    pub(super) fn dining(&self) -> impl Iterator<Item = &Party<'a>> {
        self.parties
            .iter()
            .filter(|party| party.is_dining() && self.is_own(party) && self.shows(&party.date_time))
    }

    pub(super) fn covers(&self) -> u32 {
        covers(self.dining())
    }

    pub(super) fn covers_seated(&self) -> u32 {
        covers(self.parties.iter().filter(|party| party.is_seated()))
    }

    /// A party that is at its table, or was carried over, is listed whichever shift is shown.
    pub(super) fn stages(&self) -> [Stage<'_>; 3] {
        let stage = |title, is_in: fn(&Party) -> bool| {
            let is_listed = |party: &&Party| {
                party.is_seated() || !self.is_own(party) || self.shows(&party.date_time)
            };
            Stage {
                title,
                parties: self
                    .parties
                    .iter()
                    .filter(|party| is_in(party))
                    .filter(is_listed)
                    .collect(),
            }
        };
        [
            stage("service-to-come", |party| party.is_expected()),
            stage("service-stage-seated", |party| party.is_seated()),
            stage("service-ended", |party| party.progress() == Progress::Ended),
        ]
    }

    /// For a party whose table is still taken: when those at it are due to leave, unless that has passed.
    pub(super) fn table_free_at(&self, party: &Party) -> Option<LocalTime> {
        if !party.waits_for_table() {
            return None;
        }
        let at_table = self
            .parties
            .iter()
            .filter(|other| other.tables.iter().any(|id| party.tables.contains(id)));
        let last =
            at_table.filter_map(|other| other.staff.turn_ends).max_by_key(|end| self.minute(end));
        last.filter(|end| self.minute(end) > self.now())
    }

    pub(super) fn pacing(&self) -> impl Iterator<Item = &Interval> {
        self.service.pacing.iter().filter(|interval| self.shows(&interval.date_time))
    }

    /// An interval's covers as a share of its cap, or with no cap, of the busiest interval's.
    pub(super) fn bar_height(&self, interval: &Interval) -> u32 {
        let busiest = self.service.pacing.iter().map(|other| other.covers).max();
        let full = interval.max_covers.map(|cap| cap.get().into()).or(busiest).unwrap_or(0);
        (interval.covers * FULL_BAR).div_ceil(full.max(1)).min(FULL_BAR)
    }

    /// The link that opens a booking in the panel.
    pub(super) fn link_to(&self, booking: &ReservationView) -> Address {
        self.here.with_panel("party", booking.confirmation_number)
    }
}
