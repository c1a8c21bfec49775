//! A venue's figures over some days.

use std::collections::BTreeMap;

use maitre_engine::{Day, State};
use maitre_runtime::{
    Access, Effect, Error, Operation, Query, Reader, Result, Spec, VenueRef,
    limits::DAYS_IN_A_REPORT,
};
use maitre_store::{Total, tables::reports};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
    pub days: Vec<DayFigures>,
    /// Most covers first.
    pub sources: Vec<Source>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct DayFigures {
    pub date: Day,
    /// These three leave out cancellations and no-shows.
    pub parties: i64,
    pub covers: i64,
    pub seat_minutes: i64,
    /// Every seat, from a shift's first seating to the end of its last turn, by today's settings.
    pub open_seat_minutes: i64,
    pub no_shows: i64,
    pub cancellations: i64,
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
    pub fn total(&self, figure: fn(&DayFigures) -> i64) -> i64 {
        self.days.iter().map(figure).sum()
    }

    pub fn occupancy_percent(&self) -> i64 {
        let open = self.total(|day| day.open_seat_minutes);
        percent(self.total(DayFigures::filled_seat_minutes), open)
    }

    /// No-shows as a share of the parties that did not cancel.
    pub fn no_show_percent(&self) -> i64 {
        percent(self.total(|day| day.no_shows), self.total(|day| day.parties + day.no_shows))
    }

    /// A source's share of all the covers.
    pub fn percent_from(&self, source: &Source) -> i64 {
        percent(source.covers, self.total(|day| day.covers))
    }
}

impl Operation for GetReport {
    const SPEC: Spec = Spec {
        name: "get_report",
        description: "Sum up to a year of days: covers, occupancy, no-shows, sources and demand that was turned \
                      away. It names no guest.",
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
        let last = self.to_date.unwrap_or(venue.today(reader.now));
        let first = self.from_date.unwrap_or(last.plus(-27));
        if !(0..DAYS_IN_A_REPORT).contains(&last.days_since(first)) {
            return Err(Error::invalid(
                "from_date",
                "must be no later than the last day, and within a year of it",
            ));
        }
        let blank = |date| {
            let (parties, covers, seat_minutes, no_shows, cancellations, turned_away) =
                Default::default();
            DayFigures {
                date,
                parties,
                covers,
                seat_minutes,
                open_seat_minutes: venue.seat_minutes(date),
                no_shows,
                cancellations,
                turned_away,
            }
        };
        let mut days: Vec<_> = (0..=last.days_since(first)).map(|n| blank(first.plus(n))).collect();
        let mut sources = BTreeMap::<String, i64>::new();
        for Total { day, state, source, parties, covers, seat_minutes } in
            reader.read(|tx| reports::totals(tx, venue.rid, &(first..=last)))?
        {
            let figures = &mut days[day.days_since(first) as usize];
            match state {
                State::Cancelled => figures.cancellations += parties,
                State::NoShow => figures.no_shows += parties,
                _ => {
                    figures.parties += parties;
                    figures.covers += covers;
                    figures.seat_minutes += seat_minutes;
                    *sources.entry(source).or_default() += covers;
                }
            }
        }
        for (day, covers) in
            reader.read(|tx| reports::turned_away(tx, venue.rid, &(first..=last)))?
        {
            days[day.days_since(first) as usize].turned_away = covers;
        }
        let mut sources: Vec<_> =
            sources.into_iter().map(|(source, covers)| Source { source, covers }).collect();
        sources.sort_by_key(|source| -source.covers);
        Ok(Report { days, sources })
    }
}
