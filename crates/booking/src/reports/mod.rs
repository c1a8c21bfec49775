//! A venue's figures over some days.

pub(crate) mod group;
pub(crate) mod money;
mod summing;

use std::ops::RangeInclusive;

use maitre_engine::Day;
use maitre_runtime::{
    Access, Effect, Error, Operation, Query, Reader, Result, Spec, VenueRef,
    limits::DAYS_IN_A_REPORT,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::reports::{money::Takings, summing::sum_up};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetReport {
    pub venue: VenueRef,
    /// Four weeks before to_date if left out.
    pub from_date: Option<Day>,
    /// Today if left out.
    pub to_date: Option<Day>,
}

#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct Report {
    pub total: Figures,
    pub days: Vec<DayFigures>,
    /// Each over all the days, earliest in the day first.
    pub shifts: Vec<ShiftFigures>,
    /// Most covers first.
    pub sources: Vec<Source>,
}

/// The sums over some bookings. Money counts for its booking's day, whenever it was paid.
#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct Figures {
    /// These two leave out cancellations and no-shows.
    pub parties: i64,
    pub covers: i64,
    pub no_shows: i64,
    pub cancellations: i64,
    pub money: Takings,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct ShiftFigures {
    /// Its name, or else its hours.
    #[schemars(extend("x-untrusted" = true))]
    pub shift: String,
    #[serde(flatten)]
    pub figures: Figures,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct DayFigures {
    pub date: Day,
    #[serde(flatten)]
    pub figures: Figures,
    pub seat_minutes: i64,
    /// Every seat, from a shift's first seating to the end of its last turn, by that day's settings.
    pub open_seat_minutes: i64,
    /// Covers that asked and found no room. A caller counts once an hour for one day and size.
    pub turned_away: i64,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Source {
    #[schemars(extend("x-untrusted" = true))]
    pub source: String,
    pub covers: i64,
}

/// Rounded to the nearest whole number.
fn percent(part: i64, whole: i64) -> i64 {
    (200 * part + whole) / (2 * whole).max(1)
}

impl DayFigures {
    /// Overrides and changed settings can fill more seat time than was open. The excess is left out.
    fn filled_seat_minutes(&self) -> i64 {
        self.seat_minutes.min(self.open_seat_minutes)
    }

    pub fn occupancy_percent(&self) -> i64 {
        percent(self.filled_seat_minutes(), self.open_seat_minutes)
    }
}

impl Report {
    /// The sum of one figure over all the days.
    pub fn sum(&self, figure: fn(&DayFigures) -> i64) -> i64 {
        self.days.iter().map(figure).sum()
    }

    pub fn occupancy_percent(&self) -> i64 {
        let open = self.sum(|day| day.open_seat_minutes);
        percent(self.sum(DayFigures::filled_seat_minutes), open)
    }

    /// No-shows as a share of the parties that did not cancel.
    pub fn no_show_percent(&self) -> i64 {
        percent(self.total.no_shows, self.total.parties + self.total.no_shows)
    }

    /// A source's share of all the covers.
    pub fn percent_from(&self, source: &Source) -> i64 {
        percent(source.covers, self.total.covers)
    }
}

impl Operation for GetReport {
    const SPEC: Spec = Spec {
        name: "get_report",
        description: "Sum up to a year of days: covers, occupancy, no-shows, money by day and \
                      by shift, sources, and demand that was turned away. It names no guest.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = Report;
}

impl Query for GetReport {
    fn run(&self, reader: &mut Reader) -> Result<Report> {
        let venue = reader.own_venue(&self.venue)?;
        let period = period(self.from_date, self.to_date, venue.today(reader.now))?;
        reader.read(|tx| sum_up(tx, &venue, &period))
    }
}

fn period(from: Option<Day>, to: Option<Day>, today: Day) -> Result<RangeInclusive<Day>> {
    let last = to.unwrap_or(today);
    let first = from.unwrap_or(last.plus(-27));
    if !(0..DAYS_IN_A_REPORT).contains(&last.days_since(first)) {
        let problem = "must be no later than the last day, and within a year of it";
        return Err(Error::invalid("from_date", problem));
    }
    Ok(first..=last)
}
