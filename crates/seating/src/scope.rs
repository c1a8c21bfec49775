//! The part of a night that a request can affect, and the minutes at which tables can run out.

use std::ops::Range;

use crate::{Demand, Night, PartyIx, Span};

/// Bounds the size of a search. Parties further from the request than these keep their seats.
const MOST_MOVABLE_PARTIES: usize = 1000;

pub(crate) struct Scope {
    /// The parties that may move, in order of arrival.
    pub movable: Vec<PartyIx>,
    /// Fixed stays that begin after some party has left, so that they close their table to only
    /// some of the parties.
    pub blocks: Vec<(usize, Span)>,
    /// For each table, when it becomes free of the fixed stays that begin before any party has
    /// left.
    pub free_from: Vec<i64>,
    /// The minutes at which tables can run out: the last arrival before each departure. No other
    /// minute is fuller than these.
    peaks: Vec<i64>,
}

impl Scope {
    pub(crate) fn new(night: &Night, request: &Demand) -> Scope {
        let span_of = |party: PartyIx| night.parties[party].demand.span;
        let (mut movable, window) = connected_parties(night, request.span);
        let mut staying = Vec::new();
        if movable.len() > MOST_MOVABLE_PARTIES {
            movable.sort_by_key(|&party| span_of(party).start.abs_diff(request.span.start));
            staying = movable.split_off(MOST_MOVABLE_PARTIES);
            movable.sort_by_key(|&party| span_of(party).start);
        }
        let staying = staying.into_iter().flat_map(|party| {
            night.floor.tables_of(night.seat_of(party)).map(move |table| (table, span_of(party)))
        });

        let spans = || movable.iter().map(|&party| span_of(party)).chain([request.span]);
        let mut ends: Vec<i64> = spans().map(|span| span.end).collect();
        let first_departure = ends.iter().copied().fold(i64::MAX, i64::min);
        let mut free_from = vec![i64::MIN; night.floor.table_count()];
        let mut blocks = Vec::new();
        let fixed = night.fixed.iter().copied().chain(staying);
        for (table, span) in fixed.filter(|(_, span)| span.overlaps(window)) {
            if span.start < first_departure {
                free_from[table] = free_from[table].max(span.end);
            } else {
                blocks.push((table, span));
            }
        }
        ends.extend(free_from.iter().filter(|&&minute| minute > i64::MIN));
        let peaks = find_peaks(spans().map(|span| span.start).collect(), ends);
        Scope { movable, blocks, free_from, peaks }
    }

    pub(crate) fn peaks(&self) -> &[i64] {
        &self.peaks
    }

    pub(crate) fn peaks_before(&self, minute: i64) -> usize {
        self.peaks.partition_point(|&peak| peak < minute)
    }

    pub(crate) fn peaks_in(&self, span: Span) -> Range<usize> {
        self.peaks_before(span.start)..self.peaks_before(span.end)
    }
}

/// The parties linked to `request` by a chain of overlaps, and the span they cover with it.
fn connected_parties(night: &Night, request: Span) -> (Vec<PartyIx>, Span) {
    let spans = night.parties.iter().map(|party| party.demand.span).chain([request]);
    let mut spans: Vec<_> = spans.zip(0..).filter(|(span, _)| !span.is_empty()).collect();
    spans.sort_by_key(|(span, _)| span.start);
    let mut parties = Vec::with_capacity(spans.len());
    let mut window = Span { start: i64::MIN, end: i64::MIN };
    for (span, party) in spans {
        if span.start >= window.end {
            if window.overlaps(request) {
                break;
            }
            parties.clear();
            window = span;
        }
        window.end = window.end.max(span.end);
        if party < night.parties.len() {
            parties.push(party);
        }
    }
    (parties, window)
}

fn find_peaks(mut starts: Vec<i64>, mut ends: Vec<i64>) -> Vec<i64> {
    starts.sort();
    ends.sort_unstable();
    let mut peaks = Vec::new();
    let mut arrived = 0;
    for end in ends {
        let before = arrived;
        arrived += starts[arrived..].iter().take_while(|&&start| start < end).count();
        if arrived > before {
            peaks.push(starts[arrived - 1]);
        }
    }
    peaks
}
