//! The quick refusal: at some minute, the parties present need more tables than there are.
//!
//! A scale gives every table a weight. A party needs at least the weight of its lightest seat, so
//! if the needs add up to more than the floor weighs, no plan exists. That holds for any weights;
//! the useful ones count the tables that serve some range of party sizes.

use std::array::from_fn;
use std::collections::BTreeSet;
use std::ops::Range;

use crate::{Demand, Night, Seat, Span};

const SCALES: usize = 16;
/// Divides evenly among combinations of up to six tables.
const WHOLE_TABLE: i32 = 60;
/// Larger parties count as needing nothing, which is safe.
const LARGEST_COUNTED_PARTY: u16 = 24;
/// Any minutes will do for a proof. Most books run on quarter-hours, and those are all seen.
const SAMPLE_GAP_MINUTES: u64 = 15;
const SAMPLES: usize = 16;

/// One weight on each scale.
type Weights = [i32; SCALES];

#[derive(Debug)]
pub(crate) struct Headcount {
    by_table: Vec<Weights>,
    by_party_size: Vec<Weights>,
    whole_floor: Weights,
}

impl Headcount {
    pub fn new(table_count: usize, seats: &[Seat]) -> Headcount {
        let scales = choose_scales(table_count, seats);
        let by_table: Vec<Weights> = (0..table_count)
            .map(|table| from_fn(|scale| scales.get(scale).map_or(0, |weights| weights[table])))
            .collect();
        let weigh = |seat: &Seat| total(seat.tables.iter().map(|&t| &by_table[usize::from(t)]));
        let need = |size| {
            let weights = seats.iter().filter(|seat| seat.takes(size)).map(weigh);
            weights.reduce(|a, b| from_fn(|scale| a[scale].min(b[scale]))).unwrap_or_default()
        };
        let by_party_size = (0..=LARGEST_COUNTED_PARTY).map(need).collect();
        Headcount { whole_floor: total(by_table.iter()), by_party_size, by_table }
    }

    pub fn rules_out(&self, night: &Night, demand: &Demand) -> bool {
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
            if let Some(need) = self.by_party_size.get(usize::from(party.size)) {
                count(samples_in(party.span, demand.span), need);
            }
        }
        // Fixed spans may overlap each other, and a table must be counted only once.
        let mut counted = vec![0_u32; if night.fixed.is_empty() { 0 } else { self.by_table.len() }];
        for &(table, span) in night.fixed.iter().filter(|(_, span)| span.overlaps(demand.span)) {
            let samples = samples_in(span, demand.span);
            let bits = (1 << samples.end) - (1 << samples.start);
            if counted[table] & bits == 0 {
                counted[table] |= bits;
                count(samples, &self.by_table[table]);
            }
        }
        let mut spare = self.whole_floor;
        changes.iter().any(|change| {
            add(&mut spare, change, -1);
            spare.iter().fold(0, |signs, weight| signs | weight) < 0
        })
    }
}

/// Which of the minutes sampled from `request` fall in `span`, which overlaps it.
fn samples_in(span: Span, request: Span) -> Range<usize> {
    let first_from = |minute: i64| {
        let offset = minute.clamp(request.start, request.end).abs_diff(request.start);
        offset.div_ceil(SAMPLE_GAP_MINUTES).min(SAMPLES as u64) as usize
    };
    first_from(span.start)..first_from(span.end)
}

/// Ranges open at one end come first, as they are the ones that usually fill.
fn choose_scales(table_count: usize, seats: &[Seat]) -> Vec<Vec<i32>> {
    let sizes = || 1..=LARGEST_COUNTED_PARTY;
    let ranges = (sizes().map(|from| (from, u16::MAX)))
        .chain(sizes().map(|to| (1, to)))
        .chain(sizes().flat_map(|to| (2..=to).map(move |from| (from, to))));
    // Ranges that the same seats serve give the same scale.
    let mut seen_seats = BTreeSet::new();
    let mut scales = Vec::new();
    for (from, to) in ranges {
        let serves = |seat: &Seat| seat.min <= to && from <= seat.max;
        if scales.len() < SCALES && seen_seats.insert(seats.iter().map(serves).collect::<Vec<_>>())
        {
            let scale = scale_for(table_count, seats.iter().filter(|seat| serves(seat)).collect());
            if scale.iter().any(|&weight| weight > 0) && !scales.contains(&scale) {
                scales.push(scale);
            }
        }
    }
    scales
}

/// Light weights under which each of these seats weighs at least one whole table.
fn scale_for(table_count: usize, mut seats: Vec<&Seat>) -> Vec<i32> {
    seats.sort_by_key(|seat| seat.tables.len());
    let mut weights = vec![0; table_count];
    for seat in seats {
        let tables = || seat.tables.iter().map(|&table| usize::from(table));
        let missing = WHOLE_TABLE - tables().map(|table| weights[table]).sum::<i32>();
        let share = usize::try_from(missing).unwrap_or(0).div_ceil(seat.tables.len().max(1));
        tables().for_each(|table| weights[table] += share as i32);
    }
    weights
}

fn total<'a>(all: impl Iterator<Item = &'a Weights>) -> Weights {
    let mut sum = [0; SCALES];
    all.for_each(|weights| add(&mut sum, weights, 1));
    sum
}

fn add(sum: &mut Weights, weights: &Weights, sign: i32) {
    sum.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += sign * weight);
}
