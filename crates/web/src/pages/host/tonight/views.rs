//! The timeline and the floor plan.

use askama::{Template, filters::HtmlSafe};
use maitre_engine::{LocalTime, State};

use super::{
    Tonight,
    night::{Block, Party},
};
use crate::pages::host::plan::{Plan, Spot};

const PIXELS_A_MINUTE: i64 = 2;

/// A table is shown as taken from this long before its party is due.
const SOON_MINUTES: i64 = 45;

pub(super) struct Lane<'a> {
    /// Empty for the parties that have no table.
    table: String,
    seats: u16,
    parties: Vec<&'a Party>,
    blocks: Vec<&'a Block>,
}

#[derive(Template)]
#[template(path = "host/timeline.html")]
pub(super) struct Timeline<'a> {
    page: &'a Tonight,
    lanes: Vec<Lane<'a>>,
    /// In minutes into the day, on the hour.
    from: i64,
    to: i64,
}

#[derive(Template)]
#[template(path = "host/floor.html")]
pub(super) struct Floor<'a> {
    page: &'a Tonight,
    plan: Plan,
}

impl HtmlSafe for Timeline<'_> {}
impl HtmlSafe for Floor<'_> {}

impl Tonight {
    fn lane(&self, table: &str, seats: u16) -> Lane<'_> {
        let is_on = |tables: &[String]| {
            tables.iter().any(|id| id == table) || tables.is_empty() && table.is_empty()
        };
        let parties = self.night.dining().filter(|party| is_on(&party.tables)).collect();
        Lane {
            table: table.into(),
            seats,
            parties,
            blocks: self.night.blocks.iter().filter(|block| is_on(&block.tables)).collect(),
        }
    }

    pub(super) fn timeline(&self) -> Timeline<'_> {
        let night = &self.night;
        let seatings = night
            .pacing
            .iter()
            .map(|interval| interval.date_time.minutes_into(night.date))
            .map(|start| (start, start + 90));
        let spans: Vec<_> = seatings
            .chain(
                night.dining().map(|party| (party.start(), party.start() + party.duration_minutes)),
            )
            .collect();
        let from = spans.iter().map(|span| span.0).min().unwrap_or(17 * 60).div_euclid(60) * 60;
        let to =
            (spans.iter().map(|span| span.1).max().unwrap_or(23 * 60) + 59).div_euclid(60) * 60;
        let mut homeless = self.lane("", 0);
        homeless.parties.retain(|party| party.state.has_table());
        let homeless = Some(homeless).filter(|lane| !lane.parties.is_empty());
        let lanes = homeless
            .into_iter()
            .chain(
                self.stand.venue.tables.iter().map(|table| self.lane(&table.id, table.max.get())),
            )
            .collect();
        Timeline { page: self, lanes, from, to }
    }

    pub(super) fn floor(&self) -> Floor<'_> {
        Floor { page: self, plan: Plan::new(&self.stand.venue.tables) }
    }
}

impl Timeline<'_> {
    fn x(&self, minute: impl std::borrow::Borrow<i64>) -> i64 {
        (minute.borrow() - self.from) * PIXELS_A_MINUTE
    }

    fn hours(&self) -> Vec<(i64, String)> {
        (self.from..self.to)
            .step_by(60)
            .map(|minute| (self.x(minute), LocalTime::after(self.page.night.date, minute).clock()))
            .collect()
    }

    /// What a drag snaps to.
    fn step(&self) -> i64 {
        let gap = |pair: &[super::night::Interval]| {
            pair[1].date_time.minutes_into(self.page.night.date)
                - pair[0].date_time.minutes_into(self.page.night.date)
        };
        self.page.night.pacing.windows(2).map(gap).filter(|&gap| gap > 0).min().unwrap_or(15)
    }
}

/// A table at this moment.
pub(super) struct Use {
    look: &'static str,
    link: String,
    name: String,
    detail: String,
}

impl Floor<'_> {
    fn use_of(&self, spot: &Spot) -> Use {
        let (night, lane) = (&self.page.night, self.page.lane(&spot.id, spot.seats));
        let is_blocked = |block: &&Block| {
            (0..block.duration_minutes)
                .contains(&(night.now() - block.date_time.minutes_into(night.date)))
        };
        let seated = lane.parties.iter().find(|party| party.state == State::Seated);
        let next = lane
            .parties
            .iter()
            .find(|party| party.state.is_expected() && party.minutes_late < party.duration_minutes);
        let table: String = form_urlencoded::byte_serialize(spot.id.as_bytes()).collect();
        let free = |look, name: &str| Use {
            look,
            link: format!(
                "{}&new={}&tables={table}",
                self.page.here(),
                if night.date == night.today { "walk-in" } else { "booking" }
            ),
            name: name.into(),
            detail: next
                .map(|party| format!("till {}", party.date_time.clock()))
                .unwrap_or_default(),
        };
        match seated.or(next.filter(|party| party.minutes_late > -SOON_MINUTES)) {
            Some(party) => Use {
                look: party.look(),
                link: self.page.open(party),
                name: party.who.short().chars().take(10).collect(),
                detail: format!("{} · {}", party.party_size, party.date_time.clock()),
            },
            None if lane.blocks.iter().any(is_blocked) => free("blocked", "Blocked"),
            None => free("free", &format!("{} seats", spot.seats)),
        }
    }
}
