//! A service day with its parties, and the links within its page.

use std::{borrow::Borrow, collections::HashMap, fmt};

use maitre_app::{GetService, Interval, ServiceView};
use maitre_booking::{OpenMessages, Progress, ReservationView};
use maitre_engine::Day;
use maitre_runtime::Result;

use crate::pages::{
    Form, Page,
    host::{party::Party, stand::Stand},
};

/// The height of a full bar in the pacing strip, in SVG units.
pub(super) const FULL_BAR: u32 = 24;

/// A way to show the day's book.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    List,
    Timeline,
    Floor,
}

impl View {
    pub(super) const ALL: [View; 3] = [View::List, View::Timeline, View::Floor];

    pub(super) fn from_query(query: &Form) -> View {
        let is_named = |view: &View| view.to_string() == query.get("view");
        View::ALL.into_iter().find(is_named).unwrap_or(View::List)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            View::List => "list",
            View::Timeline => "timeline",
            View::Floor => "floor",
        })
    }
}

pub(super) struct ServiceDay<'a> {
    pub stand: &'a Stand,
    pub service: &'a ServiceView,
    pub view: View,
    pub parties: Vec<Party<'a>>,
}

/// A heading in the list view, with its parties.
pub(super) struct Stage<'a> {
    pub title: &'static str,
    pub parties: Vec<&'a Party<'a>>,
}

/// Reads the day that the query names. After a booking is made or moved, `on` has the booking's
/// day, which is then shown in place of `date`.
pub(super) async fn read_service(page: &mut Page<'_>, stand: &Stand) -> Result<ServiceView> {
    let on = page.query.has("on").then(|| Form::default().with("date", page.query.get("on")));
    let date = on.as_ref().unwrap_or(&page.query).optional("date")?;
    page.run(GetService { venue: stand.venue_ref(), date }).await
}

impl<'a> ServiceDay<'a> {
    pub(super) fn new(stand: &'a Stand, service: &'a ServiceView, view: View) -> Result<Self> {
        let guests: HashMap<_, _> = service.guests.iter().map(|one| (one.gpid, one)).collect();
        let mut parties = Party::all(&service.reservations)?;
        for party in &mut parties {
            let number = party.confirmation_number;
            let is_own = |open: &&OpenMessages| open.reservation.confirmation_number == number;
            let unanswered = service.unanswered.iter().filter(is_own);
            party.unanswered = unanswered.flat_map(OpenMessages::texts).collect();
            party.guest = party.gpid.and_then(|gpid| guests.get(&gpid).copied());
            party.now = service.local_time;
        }
        Ok(ServiceDay { stand, service, view, parties })
    }

    pub(super) fn is_today(&self) -> bool {
        self.service.date == self.service.today
    }

    pub(super) fn is_past(&self) -> bool {
        self.service.date < self.service.today
    }

    pub(super) fn is_stopped_online(&self) -> bool {
        self.service.shifts.iter().all(|shift| shift.stopped)
    }

    /// The time now, in minutes from the start of the day that is shown.
    pub(super) fn now(&self) -> i64 {
        self.service.local_time.minutes_into(self.service.date)
    }

    /// The party whose confirmation number is `number`, as a query has it.
    pub(super) fn party(&self, number: &str) -> Option<&Party<'a>> {
        self.parties.iter().find(|party| party.confirmation_number.to_string() == number)
    }

    pub(super) fn dining(&self) -> impl Iterator<Item = &Party<'a>> {
        self.parties.iter().filter(|party| party.is_dining())
    }

    pub(super) fn stages(&self) -> [Stage<'_>; 3] {
        let stage = |title, among: &[Progress]| Stage {
            title,
            parties: self
                .parties
                .iter()
                .filter(|party| among.contains(&party.progress()))
                .collect(),
        };
        [
            stage("To come", &[Progress::Due, Progress::Late]),
            stage("Seated", &[Progress::Seated, Progress::Overstaying]),
            stage("Finished or cancelled", &[Progress::Ended]),
        ]
    }

    /// An interval's covers as a share of its cap, or with no cap, of the busiest interval's.
    pub(super) fn bar_height(&self, interval: &Interval) -> u32 {
        let busiest = self.service.pacing.iter().map(|other| other.covers).max();
        let full = interval.max_covers.map(|cap| cap.get().into()).or(busiest).unwrap_or(0);
        (interval.covers * FULL_BAR).div_ceil(full.max(1)).min(FULL_BAR)
    }

    /// Today's link has no date, so that a page left open moves on to the next day by itself.
    pub(super) fn link(&self, date: impl Borrow<Day>, view: &View) -> String {
        let date = Some(date.borrow()).filter(|&&date| date != self.service.today);
        let date = date.map(|date| format!("&date={date}")).unwrap_or_default();
        format!("{}?view={view}{date}", self.stand.home)
    }

    /// The link to this page with its panel closed.
    pub(super) fn here(&self) -> String {
        self.link(self.service.date, &self.view)
    }

    /// The link that opens a booking in the panel, on the booking's own day.
    pub(super) fn link_to(&self, booking: &ReservationView) -> String {
        let day = self.link(booking.service_day, &self.view);
        format!("{day}&party={}", booking.confirmation_number)
    }
}
