//! The timeline view: a lane for each table, with its parties and blocks through the day.

use std::{borrow::Borrow, ops::Range};

use askama::{Template, filters::HtmlSafe};
use maitre_app::Interval;
use maitre_booking::BlockView;
use maitre_engine::{LocalTime, State, Table, TableId};

use super::day::ServiceDay;
use crate::pages::host::{labels::DisplayName, party::Party};

const PIXELS_A_MINUTE: i64 = 2;
/// How far the timeline goes past the last seating.
const MINUTES_AFTER_SEATING: i64 = 90;

#[derive(Template)]
#[template(path = "host/service/timeline.html")]
pub(super) struct Timeline<'a> {
    day: &'a ServiceDay<'a>,
    lanes: Vec<Lane<'a>>,
    /// Its first and last hour, in minutes from the start of the day.
    from: i64,
    to: i64,
}

struct Lane<'a> {
    /// None for the lane of the parties that have no table.
    table: Option<&'a Table>,
    parties: Vec<&'a Party<'a>>,
    blocks: Vec<&'a BlockView>,
}

impl HtmlSafe for Timeline<'_> {}

impl<'a> Lane<'a> {
    fn of_table(day: &'a ServiceDay<'a>, table: &'a Table) -> Lane<'a> {
        Lane {
            table: Some(table),
            parties: day.dining().filter(|party| party.tables.contains(&table.id)).collect(),
            blocks: day
                .service
                .blocks
                .iter()
                .filter(|one| one.tables.contains(&table.id))
                .collect(),
        }
    }

    /// None if every party has a table.
    fn of_unassigned(day: &'a ServiceDay<'a>) -> Option<Lane<'a>> {
        let is_unassigned = |party: &&Party| party.state.has_table() && party.tables.is_empty();
        let parties: Vec<_> = day.parties.iter().filter(is_unassigned).collect();
        (!parties.is_empty()).then_some(Lane { table: None, parties, blocks: Vec::new() })
    }

    fn table_name(&self) -> &str {
        self.table.map_or("", |table| &table.id)
    }

    /// A party at joined tables is in several lanes, and only the first of them has its HTML id.
    fn is_first_of(&self, tables: &[TableId]) -> bool {
        tables.first() == self.table.map(|table| &table.id)
    }
}

impl<'a> Timeline<'a> {
    pub(super) fn new(day: &'a ServiceDay<'a>) -> Timeline<'a> {
        let starts =
            day.service.pacing.iter().map(|one| one.date_time.minutes_into(day.service.date));
        let seatings = starts.map(|start| start..start + MINUTES_AFTER_SEATING);
        let spans: Vec<_> = seatings.chain(day.dining().map(|party| party.minutes())).collect();
        let first = spans.iter().map(|span| span.start).min().unwrap_or(17 * 60);
        let last = spans.iter().map(|span| span.end).max().unwrap_or(23 * 60);
        let tables = day.stand.settings.tables.iter().map(|table| Lane::of_table(day, table));
        Timeline {
            day,
            lanes: Lane::of_unassigned(day).into_iter().chain(tables).collect(),
            from: first.div_euclid(60) * 60,
            to: (last + 59).div_euclid(60) * 60,
        }
    }

    fn x(&self, minute: impl Borrow<i64>) -> i64 {
        (minute.borrow() - self.from) * PIXELS_A_MINUTE
    }

    /// A block's minutes, from no earlier than the timeline begins.
    fn span_of(&self, block: &BlockView) -> Range<i64> {
        let start = block.date_time.minutes_into(self.day.service.date);
        start.max(self.from)..(start + i64::from(block.duration_minutes)).max(self.from)
    }

    /// The start of each hour on the ruler, in minutes.
    fn hours(&self) -> impl Iterator<Item = i64> {
        (self.from..self.to).step_by(60)
    }

    fn clock(&self, minute: &i64) -> String {
        self.day.stand.locale.clock(&LocalTime::after(self.day.service.date, *minute))
    }

    /// The minutes that a drag snaps to: the shortest gap between two seatings.
    fn step(&self) -> i64 {
        let start = |interval: &Interval| interval.date_time.minutes_into(self.day.service.date);
        let gaps = self.day.service.pacing.windows(2).map(|pair| start(&pair[1]) - start(&pair[0]));
        gaps.filter(|&gap| gap > 0).min().unwrap_or(15)
    }
}
