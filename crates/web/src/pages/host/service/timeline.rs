//! The timeline view: a lane for each table, with its parties and blocks through the day.

use std::{borrow::Borrow, iter, ops::Range};

use askama::{Template, filters::HtmlSafe};
use maitre_booking::BlockView;
use maitre_engine::{LocalTime, Table, TableId};

use super::day::ServiceDay;
use crate::pages::host::party::Party;

const PIXELS_A_MINUTE: i64 = 2;
/// How far the timeline goes past the last seating.
const MINUTES_AFTER_SEATING: i64 = 90;
/// A party that is still seated is drawn at least this far past the present.
const MINUTES_TO_LEAVE: i64 = 10;
const SHORTEST_MINUTES: i64 = 5;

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
    /// Those that are at the table come last, and so are drawn on top.
    parties: Vec<&'a Party<'a>>,
    blocks: Vec<&'a BlockView>,
}

/// Where something is drawn in its lane, in pixels.
struct Bar {
    x: i64,
    width: i64,
}

impl HtmlSafe for Timeline<'_> {}

impl<'a> Lane<'a> {
    fn of_table(day: &'a ServiceDay<'a>, table: &'a Table) -> Lane<'a> {
        let mut parties: Vec<_> = day
            .parties
            .iter()
            .filter(|it| it.is_dining() && !it.waits_for_table() && it.tables.contains(&table.id))
            .collect();
        parties.sort_by_key(|party| (party.is_seated(), party.is_expected()));
        let blocks =
            day.service.blocks.iter().filter(|one| one.tables.contains(&table.id)).collect();
        Lane { table: Some(table), parties, blocks }
    }

    /// A lane for each party that has no table, since they may be at the same time.
    fn of_unassigned(day: &'a ServiceDay<'a>) -> impl Iterator<Item = Lane<'a>> {
        let unassigned =
            day.parties.iter().filter(|party| party.state.has_table() && party.tables.is_empty());
        unassigned.map(|party| Lane { table: None, parties: vec![party], blocks: Vec::new() })
    }

    /// A second lane of a table for each party that would be hidden behind the one that is at it.
    fn of_kept_waiting(
        day: &'a ServiceDay<'a>,
        table: &'a Table,
    ) -> impl Iterator<Item = Lane<'a>> {
        let waiting =
            day.parties.iter().filter(|it| it.waits_for_table() && it.tables.contains(&table.id));
        waiting.map(|party| Lane { table: Some(table), parties: vec![party], blocks: Vec::new() })
    }

    fn table_name(&self) -> &str {
        self.table.map_or("", |table| &table.id)
    }

    /// A party at joined tables is in several lanes, and only the first of them has its HTML id.
    fn is_first_of(&self, tables: &[TableId]) -> bool {
        tables.first() == self.table.map(|table| &table.id)
    }
}

/// When a party is really at its table, in minutes from the start of the day that is shown.
fn stay(day: &ServiceDay, party: &Party) -> Range<i64> {
    let (Range { start, end }, offset) =
        (party.stay(party.now), day.minute(&LocalTime::after(party.service_day, 0)));
    let lingers = party.is_seated() && day.is_today();
    let at_least =
        if lingers { day.now() + MINUTES_TO_LEAVE } else { start + offset + SHORTEST_MINUTES };
    // A party that nobody ever finished does not stretch a past day up to the present.
    let end =
        if party.is_seated() && !day.is_today() { party.stay(party.date_time).end } else { end };
    start + offset..(end + offset).max(at_least)
}

impl<'a> Timeline<'a> {
    pub(super) fn new(day: &'a ServiceDay<'a>) -> Timeline<'a> {
        let starts = day.pacing().map(|interval| day.minute(&interval.date_time));
        let mut spans: Vec<_> = starts.map(|start| start..start + MINUTES_AFTER_SEATING).collect();
        spans.extend(day.dining().map(|party| stay(day, party)));
        // Of a party from yesterday or from another shift, only the last hour matters.
        let others = day
            .parties
            .iter()
            .filter(|party| day.is_today() && (party.is_seated() || !day.is_own(party)));
        spans.extend(
            others
                .map(|party| stay(day, party))
                .map(|span| span.start.max(day.now() - 60)..span.end),
        );
        let first = spans.iter().map(|span| span.start).min().unwrap_or(17 * 60).max(-60);
        let last = spans.iter().map(|span| span.end).max().unwrap_or(23 * 60).min(48 * 60);
        let tables = day.stand.settings.tables.iter().flat_map(|table| {
            iter::once(Lane::of_table(day, table)).chain(Lane::of_kept_waiting(day, table))
        });
        Timeline {
            day,
            lanes: Lane::of_unassigned(day).chain(tables).collect(),
            from: first.div_euclid(60) * 60,
            to: (last + 59).div_euclid(60) * 60,
        }
    }

    fn x(&self, minute: impl Borrow<i64>) -> i64 {
        (minute.borrow() - self.from) * PIXELS_A_MINUTE
    }

    /// None if none of it is within the timeline.
    fn bar(&self, Range { start, end }: Range<i64>) -> Option<Bar> {
        let (x, right) = (self.x(start.max(self.from)), self.x(end.min(self.to)));
        (x < right).then_some(Bar { x, width: right - x - 1 })
    }

    fn bar_of_party(&self, party: &Party) -> Option<Bar> {
        self.bar(stay(self.day, party))
    }

    fn bar_of_block(&self, block: &BlockView) -> Option<Bar> {
        let start = self.day.minute(&block.date_time);
        self.bar(start..start + i64::from(block.duration_minutes))
    }

    /// The start of each hour on the ruler, in minutes.
    fn hours(&self) -> impl Iterator<Item = i64> {
        (self.from..self.to).step_by(60)
    }

    fn clock(&self, minute: impl Borrow<i64>) -> String {
        self.day.clock(&LocalTime::after(self.day.service.date, *minute.borrow()))
    }

    fn has_24_hours(&self) -> bool {
        self.clock(19 * 60).contains("19")
    }

    /// The minutes that a drag snaps to: the shortest gap between two seatings.
    fn step(&self) -> i64 {
        let pairs = self.day.service.pacing.windows(2);
        let gaps = pairs
            .map(|pair| self.day.minute(&pair[1].date_time) - self.day.minute(&pair[0].date_time));
        gaps.filter(|&gap| gap > 0).min().unwrap_or(15)
    }
}
