//! The naive book: plain lists, and a search that tries everything. Times are minutes from 18:00.

use std::{collections::BTreeSet, ops::Range};

use serde_json::json;

pub(super) const INTERVAL: i64 = 30;
pub(super) const SHIFT: Range<i64> = 0..7 * INTERVAL;
const LARGEST_AT_COUNTER: u16 = 3;

pub(super) fn clock(minutes: i64) -> String {
    let minutes = 18 * 60 + minutes;
    format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60)
}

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
    /// All of its tables are on the patio.
    pub patio: bool,
    pub touches_patio: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Patio {
    pub opt_in: bool,
    /// Its first and last seatings. None if it is out of season.
    pub hours: Option<(i64, i64)>,
}

impl Patio {
    pub(super) const ALWAYS: Patio = Patio { opt_in: false, hours: Some((-60, 600)) };

    fn is_open(&self, start: i64) -> bool {
        self.hours.is_some_and(|(first, last)| (first..=last).contains(&start))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Counter {
    pub seats: u16,
    /// If so, the floor has nothing else, and the counter is its patio.
    pub no_lone_seat: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Floor {
    pub seats: Vec<Seat>,
    pub patio: Patio,
    counter: Option<Counter>,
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
            touches_patio: patio || n == 0,
        };
        let mut seats: Vec<Seat> = tables.iter().enumerate().map(seat).collect();
        let pair = Seat {
            tables: vec!["T0".into(), "T1".into()],
            sizes: (4, 6),
            patio: seats[1].patio,
            touches_patio: true,
        };
        seats.extend(joined.then_some(pair));
        Floor { seats, patio: Patio::ALWAYS, counter: None, pacing, cap, reset }
    }

    pub(super) fn with(mut self, patio: Patio, counter: Option<Counter>) -> Floor {
        (self.patio, self.counter) = (patio, counter);
        let Some(Counter { seats, no_lone_seat }) = counter else { return self };
        if no_lone_seat {
            (self.seats, self.patio) = (Vec::new(), Patio::ALWAYS);
        }
        let stools: Vec<String> = (1..=seats).map(|n| format!("C{n}")).collect();
        for size in 1..=LARGEST_AT_COUNTER {
            self.seats.extend(stools.windows(size.into()).map(|run| Seat {
                tables: run.to_vec(),
                sizes: (size, size),
                patio: no_lone_seat,
                touches_patio: no_lone_seat,
            }));
        }
        self
    }

    pub(super) fn yaml(&self) -> String {
        let (single, joined): (Vec<_>, Vec<_>) = self
            .seats
            .iter()
            .filter(|s| s.tables[0].starts_with('T'))
            .partition(|s| s.tables.len() == 1);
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
        let counter = |Counter { seats, no_lone_seat }| {
            let area = if no_lone_seat { "patio" } else { "bar" };
            json!({"id": "C", "seats": seats, "max": LARGEST_AT_COUNTER, "area": area, "no_lone_seat": no_lone_seat})
        };
        let counters = json!(Vec::from_iter(self.counter.map(counter)));
        let patio = json!({
            "name": "patio",
            "opt_in": self.patio.opt_in,
            "season": self.patio.hours.is_none().then(|| json!({"from": "11-14", "to": "11-11"})),
            "first_seating": self.patio.hours.map(|(first, _)| clock(first)),
            "last_seating": self.patio.hours.map(|(_, last)| clock(last)),
        });
        format!(
            "tables: {tables}\ncombinations: {pairs}\ncounters: {counters}\nareas: [{patio}]\n\
             shifts: [{shift}]\nbooking: {rules}"
        )
    }

    /// When the table of a party that is booked for `start` can next be used.
    pub(super) fn free_again(&self, start: i64, party: u16) -> i64 {
        start + turn(party) + self.reset
    }

    /// Where a host may put a party.
    pub(super) fn options(&self, party: u16, patio: bool) -> Vec<Vec<String>> {
        let suits = |s: &&Seat| (s.sizes.0..=s.sizes.1).contains(&party) && (s.patio || !patio);
        self.seats.iter().filter(suits).map(|seat| seat.tables.clone()).collect()
    }

    /// Where the book may put a party by itself.
    pub(super) fn options_for(&self, claim: &Claim) -> Vec<Vec<String>> {
        let may_use_patio =
            self.patio.is_open(claim.span.start) && (claim.patio || !self.patio.opt_in);
        let mut options = self.options(claim.party, claim.patio);
        options.retain(|tables| may_use_patio || !self.touches_patio(tables));
        options
    }

    pub(super) fn touches_patio(&self, tables: &[String]) -> bool {
        self.seats.iter().any(|seat| seat.tables == tables && seat.touches_patio)
    }

    pub(super) fn patio_tables(&self) -> Vec<String> {
        let single = self.seats.iter().filter(|seat| seat.patio && seat.tables.len() == 1);
        single.map(|seat| seat.tables[0].clone()).collect()
    }

    /// Whether the counter's rule refuses `new`, because one seat would be left at its fullest.
    pub(super) fn leaves_lone_seat(&self, claims: &[Claim], new: &Claim) -> bool {
        let taken_at = |minute| {
            let present = || claims.iter().filter(move |claim| claim.span.contains(&minute));
            let fixed: BTreeSet<_> = present().flat_map(|it| it.fixed.iter().flatten()).collect();
            let others = present().filter(|claim| claim.fixed.is_none());
            fixed.len() as u16 + others.map(|claim| claim.party).sum::<u16>()
        };
        let fullest = new.span.clone().map(taken_at).max().unwrap_or(0) + new.party;
        self.counter.is_some_and(|counter| counter.no_lone_seat && counter.seats == fullest + 1)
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
        let options = claim.fixed.clone().map_or_else(|| self.options_for(claim), |t| vec![t]);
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
