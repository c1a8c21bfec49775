//! The naive book: plain lists, and a search that tries everything. Times are minutes from 18:00.

use std::ops::Range;

use serde_json::json;

pub(super) const INTERVAL: i64 = 30;
pub(super) const SHIFT: Range<i64> = 0..7 * INTERVAL;

pub(super) fn turn(party: u16) -> i64 {
    if party <= 2 { 60 } else { 90 }
}

pub(super) fn overlap(a: &Range<i64>, b: &Range<i64>) -> bool {
    a.start < b.end && b.start < a.end
}

#[derive(Clone, Debug)]
pub(super) struct Seat {
    pub tables: Vec<String>,
    pub sizes: (u16, u16),
    pub patio: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Floor {
    pub seats: Vec<Seat>,
    pub pacing: Option<u16>,
    pub cap: Option<u16>,
    /// The minutes for which a table stays empty after a party.
    pub reset: i64,
}

/// A party, hold or block. One with `fixed` tables cannot be anywhere else.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub span: Range<i64>,
    pub party: u16,
    pub patio: bool,
    pub fixed: Option<Vec<String>>,
}

impl Floor {
    pub(super) fn new(
        tables: &[((u16, u16), bool)],
        joined: bool,
        pacing: Option<u16>,
        cap: Option<u16>,
        reset: i64,
    ) -> Floor {
        let seat = |(n, &(sizes, patio))| Seat {
            tables: vec![format!("T{n}")],
            sizes,
            patio: patio || n == 0,
        };
        let mut seats: Vec<Seat> = tables.iter().enumerate().map(seat).collect();
        let pair =
            Seat { tables: vec!["T0".into(), "T1".into()], sizes: (4, 6), patio: seats[1].patio };
        seats.extend(joined.then_some(pair));
        Floor { seats, pacing, cap, reset }
    }

    pub(super) fn yaml(&self) -> String {
        let (single, joined): (Vec<_>, Vec<_>) =
            self.seats.iter().partition(|s| s.tables.len() == 1);
        let area = |seat: &Seat| if seat.patio { "patio" } else { "main" };
        let table = |s: &&Seat| json!({"id": s.tables[0], "min": s.sizes.0, "max": s.sizes.1, "area": area(s)});
        let pair = |s: &&Seat| json!({"tables": s.tables, "min": s.sizes.0, "max": s.sizes.1});
        let shift = json!({
            "first_seating": "18:00",
            "last_seating": "21:00",
            "interval_minutes": INTERVAL,
            "turn_times": [{"up_to": 2, "minutes": turn(2)}, {"up_to": 6, "minutes": turn(6)}],
            "max_covers": self.cap,
            "max_covers_per_interval": self.pacing,
        });
        let tables = json!(single.iter().map(table).collect::<Vec<_>>());
        let pairs = json!(joined.iter().map(pair).collect::<Vec<_>>());
        let rules = json!({"reset_minutes": self.reset});
        format!("tables: {tables}\ncombinations: {pairs}\nshifts: [{shift}]\nbooking: {rules}")
    }

    /// When the table of a party that is booked for `start` can next be used.
    pub(super) fn free_again(&self, start: i64, party: u16) -> i64 {
        start + turn(party) + self.reset
    }

    pub(super) fn options(&self, party: u16, patio: bool) -> Vec<Vec<String>> {
        let suits = |s: &&Seat| (s.sizes.0..=s.sizes.1).contains(&party) && (s.patio || !patio);
        self.seats.iter().filter(suits).map(|seat| seat.tables.clone()).collect()
    }

    /// Whether these `(arrival, covers)` keep to pacing and the covers cap.
    pub(super) fn within_caps(&self, arrivals: &[(i64, u16)]) -> bool {
        let within = |cap: Option<u16>, period: Range<i64>| {
            let covers =
                arrivals.iter().filter(|(at, _)| period.contains(at)).map(|(_, covers)| covers);
            cap.is_none_or(|cap| covers.sum::<u16>() <= cap)
        };
        let paced =
            SHIFT.step_by(INTERVAL as usize).all(|at| within(self.pacing, at..at + INTERVAL));
        paced && within(self.cap, SHIFT)
    }

    pub(super) fn can_seat(&self, mut claims: Vec<Claim>) -> bool {
        claims.sort_by_key(|claim| (claim.fixed.is_none(), claim.span.start));
        self.extend(&claims, &mut Vec::new())
    }

    fn extend(&self, claims: &[Claim], placed: &mut Vec<(Range<i64>, u16, Vec<String>)>) -> bool {
        let Some((claim, rest)) = claims.split_first() else { return true };
        let options =
            claim.fixed.clone().map_or_else(|| self.options(claim.party, claim.patio), |t| vec![t]);
        options.into_iter().any(|tables| {
            let clashes = |(span, party, taken): &(Range<i64>, u16, Vec<String>)| {
                let are_blocks = claim.party == 0 && *party == 0;
                !are_blocks
                    && overlap(span, &claim.span)
                    && taken.iter().any(|table| tables.contains(table))
            };
            if placed.iter().any(clashes) {
                return false;
            }
            placed.push((claim.span.clone(), claim.party, tables));
            let done = self.extend(rest, placed);
            placed.pop();
            done
        })
    }
}
