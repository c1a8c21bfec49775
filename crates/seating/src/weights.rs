//! The table weights that `headcount.rs` adds up, worked out once for each floor.
//!
//! A scale is one way to give every table a weight. The useful scales count the tables that serve
//! some range of party sizes. A floor with counters also has one that counts covers.

use std::{array::from_fn, collections::BTreeSet};

use crate::{Seat, stools::find_stools};

pub(crate) const SCALES: usize = 16;
/// Divides evenly among combinations of up to six tables.
const WHOLE_TABLE: i32 = 60;
/// Larger parties count as needing nothing, which is safe.
const LARGEST_COUNTED_PARTY: u16 = 128;
/// No range of party sizes has a bound above this.
const LARGEST_RANGE_BOUND: u16 = 24;

/// One weight on each scale.
pub(crate) type Weights = [i32; SCALES];

#[derive(Debug)]
pub(crate) struct FloorWeights {
    pub by_table: Vec<Weights>,
    pub by_party_size: Vec<Weights>,
    pub whole_floor: Weights,
}

impl FloorWeights {
    pub(crate) fn new(table_count: usize, seats: &[Seat]) -> FloorWeights {
        let scales = choose_scales(table_count, seats);
        let by_table: Vec<Weights> = (0..table_count)
            .map(|table| from_fn(|scale| scales.get(scale).map_or(0, |weights| weights[table])))
            .collect();
        let weigh = |seat: &Seat| total(seat.tables.iter().map(|&t| &by_table[usize::from(t)]));
        let need = |size| {
            let weights = seats.iter().filter(|seat| seat.takes(size)).map(weigh);
            weights.reduce(|a, b| from_fn(|scale| a[scale].min(b[scale]))).unwrap_or_default()
        };
        let largest = seats.iter().map(|seat| seat.max).max().unwrap_or(0);
        let by_party_size = (0..=largest.min(LARGEST_COUNTED_PARTY)).map(need).collect();
        FloorWeights { whole_floor: total(by_table.iter()), by_party_size, by_table }
    }
}

/// One scale for each range of party sizes, up to `SCALES`. Ranges that are open at one end come
/// first, as their tables usually run out first.
fn choose_scales(table_count: usize, seats: &[Seat]) -> Vec<Vec<i32>> {
    let sizes = || 1..=LARGEST_RANGE_BOUND;
    let ranges = (sizes().map(|from| (from, u16::MAX)))
        .chain(sizes().map(|to| (1, to)))
        .chain(sizes().flat_map(|to| (2..=to).map(move |from| (from, to))));
    // Ranges that the same seats serve give the same scale.
    let mut seen_seats = BTreeSet::new();
    let mut scales = Vec::new();
    if find_stools(table_count, seats).contains(&true) {
        scales.push(covers_scale(table_count, seats));
    }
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

/// Each table weighs the most guests that it takes by itself, so a stool weighs 1.
fn covers_scale(table_count: usize, seats: &[Seat]) -> Vec<i32> {
    let mut weights = vec![0; table_count];
    for seat in seats {
        if let [table] = seat.tables[..] {
            weights[usize::from(table)] = seat.max.min(LARGEST_COUNTED_PARTY).into();
        }
    }
    weights
}

/// Small weights under which each of these seats weighs at least `WHOLE_TABLE`.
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

pub(crate) fn add(sum: &mut Weights, weights: &Weights, sign: i32) {
    sum.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += sign * weight);
}
