//! The quick refusal: at some minute, the parties present need more tables than there are.
//!
//! Every table has a weight. A party needs at least the weight of its lightest seat, so if the
//! needs add up to more than the floor weighs, no plan exists. That holds for any weights, so
//! several sets of them (the scales of `weights.rs`) are checked at once.

use std::ops::Range;

use crate::{
    Demand, Night, Span,
    weights::{FloorWeights, SCALES, Weights, add},
};

/// Only sampled minutes are checked, since a shortage at any minute proves that there is no room.
/// Most bookings start on a quarter-hour, so this gap misses few.
const SAMPLE_GAP_MINUTES: u64 = 15;
const SAMPLES: usize = 16;

pub(crate) fn rules_out(night: &Night, demand: &Demand) -> bool {
    let FloorWeights { by_table, by_party_size, whole_floor } = &night.floor.weights;
    let mut changes = [[0; SCALES]; SAMPLES + 1];
    let mut count = |samples: Range<usize>, weights: &Weights| {
        add(&mut changes[samples.start], weights, 1);
        add(&mut changes[samples.end], weights, -1);
    };
    let present = night.parties.iter().filter(|party| party.demand.span.overlaps(demand.span));
    // A party squeezed onto a seat outside its sizes may need less than its size says.
    let seats = night.floor.seats();
    let present = present.filter(|party| seats[party.seat].takes(party.demand.size));
    for party in present.map(|party| &party.demand).chain([demand]) {
        if let Some(need) = by_party_size.get(usize::from(party.size)) {
            count(samples_in(party.span, demand.span), need);
        }
    }
    // Fixed spans may overlap each other, and a table must be counted only once.
    let mut counted = vec![0_u32; if night.fixed.is_empty() { 0 } else { by_table.len() }];
    for &(table, span) in night.fixed.iter().filter(|(_, span)| span.overlaps(demand.span)) {
        let samples = samples_in(span, demand.span);
        let bits = (1 << samples.end) - (1 << samples.start);
        if counted[table] & bits == 0 {
            counted[table] |= bits;
            count(samples, &by_table[table]);
        }
    }
    let mut spare = *whole_floor;
    changes.iter().any(|change| {
        add(&mut spare, change, -1);
        spare.iter().fold(0, |signs, weight| signs | weight) < 0
    })
}

/// Which of the minutes sampled from `request` fall in `span`, which overlaps it.
fn samples_in(span: Span, request: Span) -> Range<usize> {
    let first_from = |minute: i64| {
        let offset = minute.clamp(request.start, request.end).abs_diff(request.start);
        offset.div_ceil(SAMPLE_GAP_MINUTES).min(SAMPLES as u64) as usize
    };
    first_from(span.start)..first_from(span.end)
}
